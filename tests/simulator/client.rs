//! The operator's way to the model cloud.

use std::collections::BTreeSet;

use holdfast::external::{ExternalClient, StepInput};
use holdfast::lifecycle::{
    Candidate, CreateIntent, Creation, Diff, FoundBy, Goal, Listing, Location, Lookup, Operation,
    OwnershipTag, Phase, Plan, ReadResult, ReconcileError, SearchResult, Tagging,
};
use holdfast::resolve::{Resolved, Resolver};
use holdfast::schema::Declared;
use holdfast::state::PlannedChange;

use crate::actor::Actor;
use crate::cloud::{State, View};
use crate::cluster::{Site, Spec};
use crate::provider::Job;
use crate::scenario::{Quirk, Sabotage};
use crate::world::{World, note};

/// A model object's arguments refer to nothing.
impl Resolver for Spec {
    fn resolved(&self) -> Option<&Resolved> {
        None
    }

    fn reset(&mut self) {}

    async fn generate_secrets(&self) -> Result<(), ReconcileError> {
        Ok(())
    }
}

type Input<'a, 'm> = StepInput<'a, 'm, ModelClient>;

pub struct ModelClient {
    actor: Actor,
    found: Vec<View>,
    listed: Option<BTreeSet<String>>,
    read: Option<View>,
    deposed: Option<View>,
    /// The arguments of the last plan.
    planned: Option<Spec>,
    /// What that plan changes apart from the ordinary arguments: the last step of a create, or the protection.
    besides: Option<&'static str>,
}

impl ModelClient {
    pub fn new(actor: Actor) -> Self {
        Self {
            actor,
            found: Vec::new(),
            listed: None,
            read: None,
            deposed: None,
            planned: None,
            besides: None,
        }
    }

    fn has(&self, quirk: Quirk) -> bool {
        self.actor.with(|world| world.scenario.has(quirk))
    }

    fn key(&self, name: u8) -> Option<String> {
        self.actor.with(|world| world.scenario.kind.found_by == FoundBy::Name).then(|| name.to_string())
    }

    fn candidate(&self, view: &View, ours: &OwnershipTag) -> Candidate {
        let unchecked = self.actor.with(|world| world.sabotage == Some(Sabotage::TagCheck));
        let tag = if unchecked { Some(ours.clone()) } else { view.state.tag.clone() };
        self.actor.with(|world| note!(world, "p{}   sees {view:?}", self.actor.process()));
        Candidate {
            resource: view.resource.clone(),
            tag,
            at_tag_limit: self.has(Quirk::AtTagLimit),
            key: self.key(view.name),
            provisioning: view.state.provisioning,
        }
    }
}

impl ExternalClient for ModelClient {
    type Resolver = Spec;
    type Resource = View;
    type Plan = Spec;
    type Apply = (Operation, CreateIntent, Job);

    async fn locate(&mut self, input: Input<'_, '_>) -> Result<Location, ReconcileError> {
        Ok(input.resolver.location())
    }

    async fn search(
        &mut self,
        lookup: &Lookup,
        input: Input<'_, '_>,
    ) -> Result<SearchResult, ReconcileError> {
        if *lookup == Lookup::Deposed {
            let id = input.facts.intent().unwrap().deposed.as_ref().unwrap().held.resource.id.clone();
            let region = input.resolver.region;
            self.deposed = self.actor.effect(move |world| world.get(region, &id)).await?;
            let found = self.deposed.iter().map(|view| self.candidate(view, &input.facts.tag()));
            return Ok(SearchResult::Found(found.collect()));
        }
        let pending = input
            .stored()
            .filter(|_| input.facts.intent().is_some_and(|intent| intent.phase == Phase::Pending));
        let sent = pending.and_then(|stored| stored.create.as_ref()).map_or(*input.resolver, |it| it.plan);
        let (spec, ours) = (Spec { name: sent.name, ..*input.resolver }, input.facts.tag());
        let sought = if *lookup == Lookup::Former { input.facts.former_tag() } else { ours.clone() };
        let (process, asked, owner) = (self.actor.process(), lookup.clone(), sought.owner);
        let change =
            input.stored().and_then(|stored| stored.change.clone()).filter(|_| *lookup == Lookup::Updated);
        let held =
            input.facts.intent().and_then(|intent| intent.phase.held()).map(|held| held.resource.id.clone());
        let search = move |world: &mut World| match change.zip(held) {
            Some((change, held)) => find_updated(world, &change.planned, &held, &owner),
            None => find(world, process, &asked, spec, &owner),
        };
        let found = self.actor.effect(search).await?;
        let singular = self.has(Quirk::SingularSearch);
        Ok(match found {
            None => SearchResult::Impossible,
            Some(found) if found.len() > 1 && singular => SearchResult::Several,
            Some(found) => {
                self.found.extend(found.iter().cloned());
                SearchResult::Found(found.iter().map(|view| self.candidate(view, &ours)).collect())
            }
        })
    }

    async fn list(&mut self, input: Input<'_, '_>) -> Result<Option<Listing>, ReconcileError> {
        let saved = input.stored().and_then(|stored| stored.create.as_ref());
        let spec = saved.map_or(*input.resolver, |saved| saved.plan);
        let own = self.actor.with(|world| world.processes[self.actor.process()].site);
        let list = move |world: &mut World| {
            let held =
                |(at, site): (usize, &Site)| Some((at, site.intent()?.phase.held()?.resource.id.clone()));
            let held: Vec<_> = world.sites.iter().enumerate().filter_map(held).collect();
            (world.look(|it, _| it.region == spec.region), held)
        };
        self.listed = None;
        let Ok((all, held)) = self.actor.effect(list).await else { return Ok(None) };
        self.listed = Some(all.iter().map(|view| view.resource.id.clone()).collect());
        let was_there = |id| saved.and_then(|saved| saved.listed.as_ref()).is_some_and(|it| it.contains(id));
        let mut listing = Listing { by_name: true, ..Listing::default() };
        for view in all.iter().filter(|it| it.name == spec.name) {
            let has_own_tag =
                view.state.tag.as_ref().is_some_and(|tag| tag.owner == input.facts.object().owner);
            let is_held =
                held.iter().any(|(site, id)| *id == view.resource.id && (*site == own || !has_own_tag));
            if !was_there(&view.resource.id) && !is_held {
                let is_alike = (view.state.size, view.state.shape) == (spec.size, spec.shape);
                let candidate = self.candidate(view, &input.facts.tag());
                if is_alike { &mut listing.alike } else { &mut listing.unlike }.push(candidate);
                self.found.push(view.clone());
            }
        }
        Ok(Some(listing))
    }

    async fn read(&mut self, input: Input<'_, '_>) -> Result<ReadResult, ReconcileError> {
        let held = || &input.facts.intent().unwrap().phase.held().unwrap().resource;
        let id = input.unsaved.map_or_else(held, |view| &view.resource).id.clone();
        let region = input.resolver.region;
        let limit = input.facts.read_limit().filter(|_| self.has(Quirk::SlowToConfirm));
        if let Some(limit) = limit {
            self.actor.sleep(limit.as_millis().try_into().unwrap()).await;
        }
        let read = move |world: &mut World| {
            if std::mem::take(&mut world.cloud.blink) || limit.is_some() {
                None
            } else {
                world.get(region, &id)
            }
        };
        self.read = self.actor.effect(read).await?;
        let is_stored =
            input.stored().is_some_and(|it| it.resource == self.read && it.uid == input.facts.object().uid);
        let present =
            |view| ReadResult::Present { candidate: self.candidate(view, &input.facts.tag()), is_stored };
        Ok(self.read.as_ref().map_or(ReadResult::Missing, present))
    }

    async fn plan(&mut self, goal: Goal, input: Input<'_, '_>) -> Result<Plan, ReconcileError> {
        let (spec, ours, kind) =
            (*input.resolver, input.facts.tag(), self.actor.with(|world| world.scenario.kind));
        self.planned = Some(spec);
        if goal == Goal::Create {
            return Ok(Plan::Create(Creation {
                key: self.key(spec.name),
                likeness: Some(spec.name.to_string()),
                untagged: self.has(Quirk::AtTagLimit),
                readopted_parent: self.has(Quirk::ReadoptedParent).then(|| "parent".into()),
            }));
        }
        let View { name, state, .. } = self.read.as_ref().or(self.found.last()).unwrap();
        let diff = |field: &str| Diff {
            fields: vec![field.into()],
            digest: spec.fingerprint() + field,
            keeps_id: false,
        };
        let tag = Some(ours).filter(|_| kind.tagging != Tagging::Never);
        let finish = goal == Goal::Repair && kind.repairable && !state.finished;
        self.besides =
            if goal == Goal::BeforeDelete { Some("protection") } else { finish.then_some("finish") };
        let renames = self.has(Quirk::Renames);
        Ok(match goal {
            Goal::Untag => Plan::Update(diff("marker")),
            Goal::BeforeDelete if state.protected && spec.unprotected => Plan::Update(diff("protection")),
            Goal::BeforeDelete => Plan::NoChange,
            _ if *name != spec.name && !renames => Plan::Replace(diff("name")),
            _ if state.shape != spec.shape && !kind.setting && self.has(Quirk::ReplacesAsRevision) => {
                Plan::Revise(diff("shape"))
            }
            _ if state.shape != spec.shape && !kind.setting => Plan::Replace(diff("shape")),
            _ if *name != spec.name => Plan::Update(diff("name")),
            _ if state.size != spec.size => Plan::Update(diff("size")),
            _ if state.tag != tag => Plan::Update(diff("marker")),
            _ if finish => Plan::Update(diff("repair")),
            _ => Plan::NoChange,
        })
    }

    async fn prepare(
        &mut self,
        operation: Operation,
        input: Input<'_, '_>,
    ) -> Result<Self::Apply, ReconcileError> {
        let job = match operation {
            Operation::Create | Operation::Replay => {
                Job::Create(input.stored().unwrap().create.clone().unwrap())
            }
            _ => Job::Change(input.stored().unwrap().change.clone().unwrap()),
        };
        Ok((operation, input.facts.intent().unwrap().clone(), job))
    }

    fn last_read(&self) -> Option<View> {
        self.read.clone()
    }

    fn found(&self, id: &str) -> Option<View> {
        self.found.iter().find(|view| view.resource.id == id).cloned()
    }

    fn listed(&self) -> Option<BTreeSet<String>> {
        self.listed.clone()
    }

    fn create_plan(&self) -> Result<(Spec, Declared), ReconcileError> {
        Ok((self.planned.unwrap(), Declared::new()))
    }

    fn change_plan(&self, operation: Operation) -> Result<PlannedChange<View, Spec>, ReconcileError> {
        let prior = if operation == Operation::DestroyDeposed { &self.deposed } else { &self.read };
        let (prior, plan) = (prior.clone().unwrap(), self.planned.filter(|_| operation == Operation::Update));
        let scenario = self.actor.with(|world| world.scenario.clone());
        let moves = |spec: Spec| {
            spec.name != prior.name || (scenario.has(Quirk::Revisions) && spec.size != prior.state.size)
        };
        Ok(PlannedChange {
            may_change_id: plan.is_some_and(moves) && self.besides != Some("protection"),
            knows_reply: scenario.has(Quirk::Revisions) && scenario.tested_for_replay,
            declared: self.besides.map(Into::into).into_iter().collect(),
            prior: (prior.resource.id.clone(), prior),
            plan,
        })
    }

    fn reply_naming(&self, id: &str) -> Option<(String, serde_json::Value)> {
        Some(("Register".into(), id.into()))
    }

    fn can_replay(&self, _: &Spec, is_only_write: bool) -> bool {
        self.actor.with(|world| (world.scenario.tested_for_replay || is_only_write) && world.scenario.gate)
    }

    fn reset(&mut self) {
        *self = Self::new(self.actor.clone());
    }
}

/// What a search finds, if there is a way to look.
fn find(world: &mut World, process: usize, lookup: &Lookup, spec: Spec, owner: &str) -> Option<Vec<View>> {
    let unnamed =
        world.scenario.has(Quirk::NamedByConflict) && world.processes[process].conflict != Some(spec.name);
    match (lookup, world.scenario.kind.found_by) {
        (Lookup::Id(id), _) => Some(world.get(spec.region, id).into_iter().collect()),
        (_, FoundBy::Nothing) => world.scenario.has(Quirk::AtTagLimit).then(Vec::new),
        (_, FoundBy::Name) if unnamed => None,
        (_, FoundBy::Name) if world.scenario.kind.setting => {
            Some(world.get(spec.region, &world.identify(spec.name).id).into_iter().collect())
        }
        (_, FoundBy::Name) => Some(world.look(|it, _| (it.region, it.name) == (spec.region, spec.name))),
        (_, FoundBy::Tag { .. }) => Some(world.look(|it, state| {
            it.region == spec.region && state.tag.as_ref().is_some_and(|tag| tag.owner == owner)
        })),
    }
}

/// What an update has left besides the held resource.
fn find_updated(
    world: &mut World,
    change: &PlannedChange<View, Spec>,
    held: &str,
    owner: &str,
) -> Option<Vec<View>> {
    let spec = change.plan?;
    let mut found = if change.prior.0 != held {
        return Some(world.get(spec.region, &change.prior.0).into_iter().collect());
    } else if world.scenario.has(Quirk::Renames) {
        world.look(|it, _| (it.region, it.name) == (spec.region, spec.name))
    } else {
        let is_ours = |state: &State| state.tag.as_ref().is_some_and(|tag| tag.owner == owner);
        world.look(|it, state| it.region == spec.region && state.size == spec.size && is_ours(state))
    };
    found.retain(|view| view.resource.id != held);
    Some(found)
        .filter(|found| !found.is_empty() || world.scenario.kind.found_by != FoundBy::Tag { tested: false })
}
