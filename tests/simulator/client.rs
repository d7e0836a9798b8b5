//! The operator's way to the model cloud.

use holdfast::external::{ExternalClient, StepInput};
use holdfast::lifecycle::{
    Candidate, Claim, Class, Diff, Goal, Location, Lookup, Marker, Marking, Operation, Phase, Plan, Reading,
    Sighting, Trouble,
};
use holdfast::resolve::{Resolved, Resolver};
use holdfast::schema::Declared;

use crate::actor::Actor;
use crate::cloud::{Change, View};
use crate::cluster::Spec;
use crate::provider::Job;
use crate::scenario::{Quirk, Sabotage};
use crate::world::{World, note};

/// A model object's arguments refer to nothing.
impl Resolver for Spec {
    fn resolved(&self) -> Option<&Resolved> {
        None
    }

    fn reset(&mut self) {}

    async fn generate_secrets(&self) -> Result<(), Trouble> {
        Ok(())
    }
}

type Input<'a, 'm> = StepInput<'a, 'm, ModelClient>;

pub struct ModelClient {
    actor: Actor,
    found: Vec<View>,
    read: Option<View>,
    /// The arguments of the last plan of a create.
    planned: Option<Spec>,
    /// The write that the last plan of an update calls for.
    change: Option<Change>,
}

impl ModelClient {
    pub fn new(actor: Actor) -> Self {
        Self { actor, found: Vec::new(), read: None, planned: None, change: None }
    }

    fn key(&self, name: u8) -> Option<String> {
        self.actor.with(|world| world.scenario.kind.class == Class::Keyed).then(|| name.to_string())
    }

    fn candidate(&self, view: &View, ours: &Marker) -> Candidate {
        let unchecked = self.actor.with(|world| world.sabotage == Some(Sabotage::MarkerCheck));
        let marker = if unchecked { Some(ours.clone()) } else { view.state.marker.clone() };
        self.actor.with(|world| note!(world, "p{}   sees {view:?}", self.actor.process()));
        Candidate { resource: view.resource.clone(), marker, key: self.key(view.name) }
    }
}

impl ExternalClient for ModelClient {
    type Resolver = Spec;
    type Resource = View;
    type Plan = Spec;
    type Apply = (Operation, Claim, Job);

    async fn locate(&mut self, input: Input<'_, '_>) -> Result<Location, Trouble> {
        Ok(input.resolver.location())
    }

    async fn search(&mut self, lookup: &Lookup, input: Input<'_, '_>) -> Result<Sighting, Trouble> {
        let pending =
            input.stored().filter(|_| input.facts.claim().is_some_and(|claim| claim.phase == Phase::Pending));
        let sent = pending.and_then(|stored| stored.create.as_ref()).map_or(*input.resolver, |it| it.plan);
        let (spec, ours) = (Spec { name: sent.name, ..*input.resolver }, input.facts.marker());
        let (process, asked, owner) = (self.actor.process(), lookup.clone(), ours.owner.clone());
        let found = self.actor.effect(move |world| find(world, process, &asked, spec, &owner)).await?;
        let singular = self.actor.with(|world| world.scenario.has(Quirk::SingularSearch));
        Ok(match found {
            None => Sighting::Impossible,
            Some(found) if found.len() > 1 && singular => Sighting::Several,
            Some(found) => {
                self.found.extend(found.iter().cloned());
                Sighting::Found(found.iter().map(|view| self.candidate(view, &ours)).collect())
            }
        })
    }

    async fn read(&mut self, input: Input<'_, '_>) -> Result<Reading, Trouble> {
        let id = input.facts.claim().unwrap().phase.held().unwrap().resource.id.clone();
        let region = input.resolver.region;
        let read = move |world: &mut World| {
            if std::mem::take(&mut world.cloud.blink) { None } else { world.get(region, &id) }
        };
        self.read = self.actor.effect(read).await?;
        let recorded =
            input.stored().is_some_and(|it| it.resource == self.read && it.uid == input.facts.object().uid);
        let present =
            |view| Reading::Present { candidate: self.candidate(view, &input.facts.marker()), recorded };
        Ok(self.read.as_ref().map_or(Reading::Missing, present))
    }

    async fn plan(&mut self, goal: Goal, input: Input<'_, '_>) -> Result<Plan, Trouble> {
        let (spec, ours, kind) =
            (*input.resolver, input.facts.marker(), self.actor.with(|world| world.scenario.kind));
        if goal == Goal::Create {
            self.planned = Some(spec);
            return Ok(Plan::Create(self.key(spec.name)));
        }
        let View { name, state, .. } = self.read.as_ref().or(self.found.last()).unwrap();
        let diff = |field: &str| Diff { fields: vec![field.into()], digest: spec.fingerprint() + field };
        let marker = Some(ours).filter(|_| kind.marking != Marking::Never);
        let finish = goal == Goal::Repair && kind.repairable && !state.finished;
        self.change = Some(match goal {
            Goal::Unmark => Change::Mark(None),
            _ => Change::Update { size: spec.size, marker: marker.clone(), finish },
        });
        Ok(match goal {
            Goal::Unmark => Plan::Update(diff("marker")),
            _ if *name != spec.name => Plan::Replace(diff("name")),
            _ if state.shape != spec.shape && !kind.setting => Plan::Replace(diff("shape")),
            _ if state.size != spec.size => Plan::Update(diff("size")),
            _ if state.marker != marker => Plan::Update(diff("marker")),
            _ if finish => Plan::Update(diff("repair")),
            _ => Plan::NoChange,
        })
    }

    async fn prepare(&mut self, operation: Operation, input: Input<'_, '_>) -> Result<Self::Apply, Trouble> {
        let job = match operation {
            Operation::Create | Operation::Replay => {
                Job::Create(input.stored().unwrap().create.clone().unwrap())
            }
            Operation::Update | Operation::Unmark => {
                Job::Change(self.read.clone().unwrap(), self.change.take().unwrap())
            }
            Operation::Destroy => Job::Change(self.read.clone().unwrap(), Change::Delete),
        };
        Ok((operation, input.facts.claim().unwrap().clone(), job))
    }

    fn last_read(&self) -> Option<View> {
        self.read.clone()
    }

    fn found(&self, id: &str) -> Option<View> {
        self.found.iter().find(|view| view.resource.id == id).cloned()
    }

    fn create_plan(&self) -> Result<(Spec, Declared), Trouble> {
        Ok((self.planned.unwrap(), Declared::new()))
    }

    fn can_replay(&self, _: &Spec) -> bool {
        self.actor.with(|world| world.scenario.tested_for_replay && world.scenario.gate)
    }

    fn reset(&mut self) {
        *self = Self::new(self.actor.clone());
    }
}

/// What a search finds, if there is a way to look.
fn find(world: &mut World, process: usize, lookup: &Lookup, spec: Spec, owner: &str) -> Option<Vec<View>> {
    let unnamed =
        world.scenario.has(Quirk::NamedByConflict) && world.processes[process].conflict != Some(spec.name);
    match (lookup, world.scenario.kind.class) {
        (Lookup::Id(id), _) => Some(world.get(spec.region, id).into_iter().collect()),
        (_, Class::Blind) => None,
        (_, Class::Keyed) if unnamed => None,
        (_, Class::Keyed) if world.scenario.kind.setting => {
            Some(world.get(spec.region, &world.identify(spec.name).id).into_iter().collect())
        }
        (_, Class::Keyed) => Some(world.look(|it, _| (it.region, it.name) == (spec.region, spec.name))),
        (_, Class::Marked { .. }) => Some(world.look(|it, state| {
            it.region == spec.region && state.marker.as_ref().is_some_and(|marker| marker.owner == owner)
        })),
    }
}
