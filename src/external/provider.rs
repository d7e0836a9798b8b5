//! The [`ExternalClient`] that drives a Terraform provider.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    apply::Apply,
    client::{ExternalClient, StepInput},
    cloud::Cloud,
    find::Found,
    local_files::refuse_local_files,
    location::{check_location, location_arguments},
    plan::{Desired, Prepared, summarise_plan},
};
use crate::{
    api::annotations::MOVED_FROM,
    lifecycle::{
        Creation, Facts, Goal, Listing, Location, Lookup, Operation, Phase, Plan, ReadResult, ReconcileError,
        SearchResult,
    },
    plugin::{self, State},
    pool::{Instances, ResolvedConfig},
    resolve::{Arguments, KubeResolver, Resolver},
    resource::ManagedObject,
    schema::{Declared, Value},
    state::{PlannedChange, ProviderState, ResourceState, SavedChange, SavedCreate, SavedPlan, Sender},
    telemetry::Redactor,
};

type Input<'a, 'm> = StepInput<'a, 'm, ProviderClient>;

/// What earlier reconciles of the object have learnt.
#[derive(Clone, Default)]
pub struct Hints {
    /// An id that the cloud named when it refused a create, and the spec that it was about.
    pub conflict: Option<(String, String)>,
    /// Whether the object needs a provider process of its own.
    pub isolated: bool,
}

pub struct ProviderClient {
    pub object: Arc<ManagedObject>,
    pub config: Result<Arc<ResolvedConfig>, ReconcileError>,
    instances: Arc<Instances>,
    hints: Hints,
    /// Every secret that this reconcile has met.
    pub redactor: Redactor,
    /// Set by `locate`.
    pub cloud: Option<Cloud>,
    /// What searches found.
    found: Vec<State>,
    /// What the last list held.
    listed: Option<BTreeSet<String>>,
    /// The resource, as this reconcile last saw it.
    pub state: Option<State>,
    pub plan: Option<Prepared>,
    /// The deposed resource, as this reconcile saw it.
    deposed: Option<State>,
}

pub(super) fn failed(error: impl std::fmt::Display) -> ReconcileError {
    ReconcileError::Failed(format!("observe failed: {error}"))
}

impl Cloud {
    /// The resource that a create would make, for a search to go by.
    async fn describe(&self, desired: &Desired<'_>) -> Result<State, ReconcileError> {
        if self.kind.entry.generated_name().is_some()
            && let Ok(plan) = self.plan_create(desired).await
        {
            return Ok(plan.planned);
        }
        let config = self.new_config(desired);
        // The plan adds the provider's defaults, but an object that only observes may be too bare for one.
        match self.plan(None, &config).await {
            Err(ReconcileError::Invalid(_)) => Ok(State { value: config, ..State::default() }),
            planned => Ok(planned?.state),
        }
    }
}

impl ProviderClient {
    pub fn new(
        object: Arc<ManagedObject>,
        config: Result<Arc<ResolvedConfig>, ReconcileError>,
        instances: Arc<Instances>,
        hints: Hints,
    ) -> Self {
        let redactor = config.as_ref().map(|config| config.redactor.clone()).unwrap_or_default();
        Self {
            object,
            config,
            instances,
            hints,
            redactor,
            cloud: None,
            found: Vec::new(),
            listed: None,
            state: None,
            plan: None,
            deposed: None,
        }
    }

    pub(super) fn is_isolated(&self) -> bool {
        self.hints.isolated
    }

    pub fn cloud(&self) -> Result<Cloud, ReconcileError> {
        self.cloud.clone().ok_or_else(|| {
            ReconcileError::Failed("a step came before Locate; this is a bug in Holdfast".into())
        })
    }

    async fn arguments(
        &mut self,
        cloud: &Cloud,
        input: &mut Input<'_, '_>,
    ) -> Result<Arc<Arguments>, ReconcileError> {
        let exists = input.facts.intent().is_some_and(|intent| intent.phase != Phase::Vacant);
        let current = self.state.as_ref().map_or(&Value::Null, |state| &state.value);
        let arguments = input.resolver.arguments(exists, current).await?;
        self.redactor.merge(&arguments.redactor);
        if self.object.key.namespace.is_some() {
            refuse_local_files(&cloud.instance.sandbox, &cloud.kind.entry.layout, &arguments)?;
        }
        Ok(arguments)
    }

    fn desired<'d>(&'d self, facts: &'d Facts, arguments: Option<&'d Arguments>) -> Desired<'d> {
        let object = facts.object();
        Desired {
            enforced: arguments.map_or(&Value::Null, |it| &it.enforced),
            initial: arguments.map_or(&Value::Null, |it| &it.initial),
            tag: facts.tag(),
            external_name: object.external_name.as_deref(),
            object_name: self.object.default_name(),
            writable: object.allowed.update || object.allowed.create,
        }
    }

    /// The best description there is of the resource to look for: its state, what was sent, or the spec.
    async fn basis(
        &mut self,
        cloud: &Cloud,
        input: &mut Input<'_, '_>,
        needs_arguments: bool,
    ) -> Result<State, ReconcileError> {
        let exists = input.facts.intent().is_some_and(|intent| intent.phase != Phase::Vacant);
        let sent = input.stored().and_then(|stored| stored.create.as_ref()?.plan.basis(&cloud.kind));
        let planned = self.plan.as_ref().map(|plan| plan.planned.clone());
        if let Some(basis) = self.state.clone().or(sent).filter(|_| exists).or(planned) {
            return Ok(basis);
        }
        let arguments = match self.arguments(cloud, input).await {
            Err(error) if needs_arguments => return Err(error),
            arguments => arguments.ok(),
        };
        cloud.describe(&self.desired(input.facts, arguments.as_deref())).await
    }

    fn found_as(&self, cloud: &Cloud, id: &str) -> Option<State> {
        self.found.iter().find(|state| cloud.is_named(state, id)).cloned()
    }

    async fn own_search(
        &self,
        cloud: &Cloud,
        input: &Input<'_, '_>,
        basis: &State,
    ) -> Result<Found, plugin::Error> {
        let (intent, object) = (input.facts.intent(), input.facts.object());
        let is_current = |(_, spec): &&(String, String)| {
            intent.is_some_and(|it| it.spec == *spec) && (self.plan.is_none() || *spec == object.spec)
        };
        let hint = self.hints.conflict.as_ref().filter(is_current).map(|(id, _)| id.as_str());
        let found = cloud.search(basis, &object.owner, hint).await?;
        // After a restore, what the journal names may be another's by now.
        let pending = input.stored().filter(|_| intent.is_some_and(|it| it.phase == Phase::Pending));
        match pending.and_then(|stored| stored.create.as_ref()).filter(|create| create.uid == object.uid) {
            Some(create) => cloud.or_named_in(found, &create.journal, basis).await,
            None => Ok(found),
        }
    }

    /// Searches as the object that this one was moved from would have, with its name as the default.
    async fn former_search(
        &mut self,
        cloud: &Cloud,
        input: &mut Input<'_, '_>,
    ) -> Result<Found, ReconcileError> {
        let Some(from) = self.object.moved(MOVED_FROM) else { return Ok(Found::Impossible) };
        let arguments = match self.arguments(cloud, input).await {
            Err(error) if cloud.kind.entry.find.needs_arguments() => return Err(error),
            arguments => arguments.ok(),
        };
        let (tag, own) = (input.facts.former_tag(), self.desired(input.facts, arguments.as_deref()));
        let basis = cloud.describe(&Desired { object_name: &from.name, tag: tag.clone(), ..own }).await?;
        cloud.search(&basis, &tag.owner, None).await.map_err(failed)
    }

    async fn read_deposed(&mut self, cloud: &Cloud, input: &Input<'_, '_>) -> Result<Found, ReconcileError> {
        let deposed =
            input.facts.intent().and_then(|it| it.deposed.as_deref()).ok_or(ReconcileError::Stale)?;
        let saved = input.loaded.state.as_ref().and_then(|state| state.deposed.as_ref());
        let prior = match saved.filter(|it| it.deposed == *deposed).and_then(|it| it.resource.as_ref()) {
            Some(resource) => cloud.upgrade(resource).await?,
            None => None,
        };
        prior.iter().for_each(|prior| self.redactor.add_sensitive(&cloud.kind.entry.layout, &prior.value));
        let (id, basis) = (&deposed.held.resource.id, self.state.clone().unwrap_or_default());
        let read = match prior {
            Some(prior) => cloud.read(&prior).await,
            None => cloud.by_own_id(id, &basis).await,
        };
        // Some reads go by a name that the new resource has too.
        self.deposed = read.map_err(failed)?.filter(|state| cloud.resource(state).id == *id);
        Ok(Found::These(self.deposed.iter().cloned().collect()))
    }

    async fn search_in(
        &mut self,
        cloud: &Cloud,
        lookup: &Lookup,
        mut input: Input<'_, '_>,
    ) -> Result<SearchResult, ReconcileError> {
        let needs_arguments = *lookup == Lookup::Own && cloud.kind.entry.find.needs_arguments();
        let basis = match lookup {
            Lookup::Updated | Lookup::Former | Lookup::Deposed => State::default(),
            _ => self.basis(cloud, &mut input, needs_arguments).await?,
        };
        let found = match lookup {
            Lookup::Own => self.own_search(cloud, &input, &basis).await.map_err(failed)?,
            Lookup::Updated => self.updated_search(cloud, &input).await?,
            Lookup::Former => self.former_search(cloud, &mut input).await?,
            Lookup::Deposed => self.read_deposed(cloud, &input).await?,
            Lookup::Id(id) => Found::These(match self.found_as(cloud, id) {
                Some(state) => vec![state],
                None => cloud.by_given_id(id, &basis).await.map_err(failed)?.into_iter().collect(),
            }),
        };
        Ok(match found {
            Found::These(states) => {
                if states.is_empty() {
                    cloud.confirm_absence().await.map_err(failed)?;
                }
                let candidates =
                    states.iter().map(|state| cloud.candidate(state, &input.facts.tag())).collect();
                self.found.extend(states);
                SearchResult::Found(candidates)
            }
            Found::Several => SearchResult::Several,
            Found::Impossible => SearchResult::Impossible,
        })
    }

    async fn list_in(
        &mut self,
        cloud: &Cloud,
        input: Input<'_, '_>,
    ) -> Result<Option<Listing>, ReconcileError> {
        let pending = input.facts.intent().is_some_and(|intent| intent.phase == Phase::Pending);
        let saved = input.stored().and_then(|stored| stored.create.as_ref());
        let create = match pending {
            true => saved.and_then(|saved| saved.plan.unpack(&cloud.kind)),
            false => self.plan.as_ref().map(|plan| (plan.config.clone(), plan.planned.clone())),
        };
        let Some((config, planned)) = create else { return Ok(None) };
        let before = saved.and_then(|saved| saved.listed.clone()).unwrap_or_default();
        let thorough = pending
            || cloud.kind.entry.own_tag_field().is_some() && input.facts.intent().is_none()
            || input.resolver.resolved().is_some_and(|it| it.readopted_parent.is_some());
        let listed = cloud.list((&config, &planned), &before, thorough).await?;
        self.listed = Some(listed.digests);
        let Some(possible) = listed.possible else { return Ok(None) };
        let mut listing = Listing { by_name: listed.by_name, ..Listing::default() };
        for (state, is_alike) in possible {
            let candidate = cloud.candidate(&state, &input.facts.tag());
            if !input.resolver.index.is_held(&cloud.kind.hold_of(&cloud.location(), &candidate.resource.id)) {
                if is_alike { &mut listing.alike } else { &mut listing.unlike }.push(candidate);
                self.found.push(state);
            }
        }
        Ok(Some(listing))
    }

    async fn read_in(
        &mut self,
        cloud: &Cloud,
        mut input: Input<'_, '_>,
    ) -> Result<ReadResult, ReconcileError> {
        let (kind, facts, stored) = (&cloud.kind, input.facts, input.stored());
        let resource = stored.and_then(|stored| stored.resource.as_ref());
        let prior = match resource {
            Some(resource) => cloud.upgrade(resource).await?,
            None => None,
        };
        prior.iter().for_each(|prior| self.redactor.add_sensitive(&kind.entry.layout, &prior.value));
        self.state = match prior {
            Some(prior) => cloud.read_in_time(&prior, facts).await.map_err(failed)?,
            None => self.rebuild(cloud, &mut input).await?,
        };
        if self.state.is_some() && facts.awaits_absence() && cloud.read_is_an_echo().await {
            // The state was all that there was of it.
            self.state = None;
        }
        let Some(state) = &self.state else {
            return cloud.confirm_absence().await.map(|()| ReadResult::Missing).map_err(failed);
        };
        self.redactor.add_sensitive(&kind.entry.layout, &state.value);
        let is_stored = stored.is_some_and(|it| it.uid == facts.object().uid)
            && resource.is_some_and(|it| it.is_like(kind, state));
        Ok(ReadResult::Present { candidate: cloud.candidate(state, &facts.tag()), is_stored })
    }

    /// Reads the held resource with nothing but its id and the spec.
    async fn rebuild(
        &mut self,
        cloud: &Cloud,
        input: &mut Input<'_, '_>,
    ) -> Result<Option<State>, ReconcileError> {
        let Some(held) = input.facts.intent().and_then(|intent| intent.phase.held()) else { return Ok(None) };
        // The arguments that no read returns come from the spec, so wait for them unless it is too late to matter.
        let basis = self.basis(cloud, input, !self.object.is_deleting()).await?;
        // Selectors can see what they chose once there is a state.
        input.resolver.reset();
        match self.found_as(cloud, &held.resource.id) {
            Some(state) => Ok(Some(state)),
            None => cloud.by_own_id(&held.resource.id, &basis).await.map_err(failed),
        }
    }

    async fn plan_in(
        &mut self,
        cloud: &Cloud,
        goal: Goal,
        mut input: Input<'_, '_>,
    ) -> Result<Plan, ReconcileError> {
        let facts = input.facts;
        if goal == Goal::Create {
            let arguments = self.arguments(cloud, &mut input).await?;
            let mut desired = self.desired(facts, Some(&arguments));
            let name = format!("{}-{}", desired.object_name, desired.tag.incarnation());
            if facts.intent().is_some_and(|it| it.deposed.is_some()) && cloud.kind.entry.may_make_up_name() {
                // The deposed resource still has the usual name.
                (desired.external_name, desired.object_name) = (None, &name);
            }
            let plan = cloud.plan_create(&desired).await?;
            let Prepared { config, planned, .. } = self.plan.insert(plan);
            return Ok(Plan::Create(Creation {
                key: cloud.key(&planned.value),
                likeness: cloud.likeness(config),
                untagged: cloud.kind.entry.own_tag_field().is_some_and(|field| field.read(config).is_none()),
                readopted_parent: arguments.resolved.readopted_parent.clone(),
            }));
        }
        // An object that only observes holds nothing, and plans against what its search found.
        self.state = self.state.take().or_else(|| self.found.first().cloned());
        let prior = self.state.clone().ok_or(ReconcileError::Stale)?;
        if goal == Goal::BeforeDelete {
            let applied = input.stored().map(|it| it.declared.clone()).unwrap_or_default();
            self.plan = cloud.plan_before_delete(&self.object.spec.for_provider, &prior, &applied).await?;
            return Ok(self.plan.as_ref().map_or(Plan::NoChange, |plan| summarise_plan(plan, &[])));
        }
        let (plan, versions) = if goal == Goal::Untag {
            (cloud.plan_untag(&prior).await?, String::new())
        } else {
            let (arguments, none) = (self.arguments(cloud, &mut input).await?, Declared::new());
            let (desired, applied) =
                (self.desired(facts, Some(&arguments)), input.stored().map_or(&none, |it| &it.declared));
            (
                cloud.plan_update(&desired, &prior, applied, goal == Goal::Repair).await?,
                arguments.secret_versions.join(","),
            )
        };
        Ok(match summarise_plan(self.plan.insert(plan), &[&facts.object().spec, &versions]) {
            Plan::Replace(diff) if cloud.kind.entry.is_revision(&diff.fields) => Plan::Revise(diff),
            plan => plan,
        })
    }

    async fn updated_search(&self, cloud: &Cloud, input: &Input<'_, '_>) -> Result<Found, ReconcileError> {
        let unpack = |change: &SavedChange<ResourceState, SavedPlan>| {
            let (plan, prior) = (change.planned.plan.as_ref()?, change.planned.prior.1.decode(&cloud.kind)?);
            Some((
                prior,
                plan.basis(&cloud.kind)?,
                plan.unpack(&cloud.kind).map(|(config, _)| config).unwrap_or_default(),
            ))
        };
        let held = input.facts.intent().and_then(|intent| intent.phase.held());
        let Some(((prior, planned, config), held)) =
            input.stored().and_then(|it| unpack(it.change.as_ref()?)).zip(held)
        else {
            return Ok(Found::Impossible);
        };
        let held = (&*held.resource.id, self.state.is_some());
        cloud.search_updated((&prior, &planned, &config), held, input.facts).await.map_err(failed)
    }

    /// An operation runs exactly what was saved for it.
    fn saved_apply(&self, operation: Operation, stored: &ProviderState) -> Option<Apply> {
        let (kind, intent) = (&self.object.kind, stored.intent.clone());
        let (sender, prior, plan, journal) = if matches!(operation, Operation::Create | Operation::Replay) {
            let SavedCreate { plan, journal, .. } = stored.create.as_ref()?;
            (Sender::Create(intent.clone().into()), None, Some(plan), journal)
        } else {
            let SavedChange { id, planned, journal, .. } = stored.change.as_ref()?;
            (Sender::Change(id.clone()), Some(planned.prior.1.decode(kind)?), planned.plan.as_ref(), journal)
        };
        let plan = match plan {
            Some(plan) => Some(plan.unpack(kind)?),
            None => None,
        };
        let (cloud, mut redactor) = (self.cloud.clone()?, self.redactor.clone());
        plan.iter().for_each(|(config, _)| redactor.add_sensitive(&kind.entry.layout, config));
        Some(Apply { operation, intent, sender, cloud, prior, plan, journal: journal.clone(), redactor })
    }

    fn saved_plan(&self) -> Result<(SavedPlan, &Prepared), ReconcileError> {
        let plan = self.plan.as_ref().ok_or(ReconcileError::Stale)?;
        let saved = SavedPlan::new(&self.object.kind, &plan.config, &plan.planned);
        Ok((saved.map_err(|error| ReconcileError::Failed(format!("cannot store the plan: {error}")))?, plan))
    }
}

impl ExternalClient for ProviderClient {
    type Resolver = KubeResolver;
    type Resource = ResourceState;
    type Plan = SavedPlan;
    type Apply = Apply;

    async fn locate(&mut self, input: Input<'_, '_>) -> Result<Location, ReconcileError> {
        let (config, kind) = (self.config.clone()?, Arc::clone(&self.object.kind));
        if !Arc::ptr_eq(&config.provider, &kind.provider) {
            // The provider's version is changing, and the config's controller will wake us.
            return Err(ReconcileError::Stale);
        }
        let place = location_arguments(input.facts, input.resolver).await?;
        check_location(&kind, &config, &place)?;
        let instance = match self.hints.isolated {
            true => self.instances.isolated(&config).await?,
            false => self.instances.shared(&config).await?,
        };
        self.redactor.merge(&instance.redactor);
        let cloud = self.cloud.insert(Cloud::new(kind, config, instance, &place));
        cloud.external_name.clone_from(&input.facts.object().external_name);
        Ok(cloud.location())
    }

    async fn search(
        &mut self,
        lookup: &Lookup,
        input: Input<'_, '_>,
    ) -> Result<SearchResult, ReconcileError> {
        let cloud = self.cloud()?;
        cloud
            .instance
            .unless_failing(&cloud.kind, Box::pin(self.search_in(&cloud, lookup, input)))
            .await
            .map_err(failed)?
    }

    async fn list(&mut self, input: Input<'_, '_>) -> Result<Option<Listing>, ReconcileError> {
        let cloud = self.cloud()?;
        if let Some(kind) = input.resolver.index.unlisted(|other| other.ty.name == cloud.kind.ty.name) {
            return Err(ReconcileError::NotYet(format!("waiting for the list of {kind}")));
        }
        self.listed = None;
        let listing = cloud.instance.unless_failing(&cloud.kind, Box::pin(self.list_in(&cloud, input))).await;
        Ok(listing.map_err(failed).flatten().unwrap_or_else(|error| {
            tracing::info!("cannot list {}: {}", cloud.kind.ty.name, self.redactor.clean(&error.to_string()));
            None
        }))
    }

    async fn read(&mut self, input: Input<'_, '_>) -> Result<ReadResult, ReconcileError> {
        let cloud = self.cloud()?;
        cloud
            .instance
            .unless_failing(&cloud.kind, Box::pin(self.read_in(&cloud, input)))
            .await
            .map_err(failed)?
    }

    async fn plan(&mut self, goal: Goal, input: Input<'_, '_>) -> Result<Plan, ReconcileError> {
        let cloud = self.cloud()?;
        cloud
            .instance
            .unless_failing(&cloud.kind, Box::pin(self.plan_in(&cloud, goal, input)))
            .await
            .map_err(failed)?
    }

    async fn prepare(&mut self, operation: Operation, input: Input<'_, '_>) -> Result<Apply, ReconcileError> {
        if matches!(operation, Operation::Destroy | Operation::DestroyDeposed | Operation::Untag)
            || self.plan.is_none()
            || self.object.is_deleting()
        {
            self.redactor.merge(&input.resolver.all_secrets().await);
        }
        input.stored().and_then(|stored| self.saved_apply(operation, stored)).ok_or(ReconcileError::Stale)
    }

    fn last_read(&self) -> Option<ResourceState> {
        Some(ResourceState::new(&self.object.kind, self.state.as_ref()?))
    }

    fn found(&self, id: &str) -> Option<ResourceState> {
        let cloud = self.cloud.as_ref()?;
        Some(ResourceState::new(&cloud.kind, self.found.iter().find(|state| cloud.resource(state).id == id)?))
    }

    fn listed(&self) -> Option<BTreeSet<String>> {
        self.listed.clone()
    }

    fn create_plan(&self) -> Result<(SavedPlan, Declared), ReconcileError> {
        self.saved_plan().map(|(saved, plan)| (saved, plan.declared.clone()))
    }

    fn change_plan(
        &self,
        operation: Operation,
    ) -> Result<PlannedChange<ResourceState, SavedPlan>, ReconcileError> {
        let prior = if operation == Operation::DestroyDeposed { &self.deposed } else { &self.state };
        let (cloud, prior) = (self.cloud()?, prior.as_ref().ok_or(ReconcileError::Stale)?);
        let destroys = matches!(operation, Operation::Destroy | Operation::DestroyDeposed);
        let (saved, plan) = (!destroys).then(|| self.saved_plan()).transpose()?.unzip();
        Ok(PlannedChange {
            prior: (cloud.resource(prior).id, ResourceState::new(&cloud.kind, prior)),
            declared: plan.map(|plan| plan.declared.clone()).unwrap_or_default(),
            may_change_id: operation == Operation::Update
                && plan.is_some_and(|it| cloud.may_change_id(prior, &it.planned)),
            knows_reply: cloud.revisions().is_some(),
            plan: saved,
        })
    }

    fn reply_naming(&self, id: &str) -> Option<(String, serde_json::Value)> {
        let cloud = self.cloud.as_ref()?;
        cloud.reply_naming(self.found.iter().find(|state| cloud.resource(state).id == id)?)
    }

    fn can_replay(&self, plan: &SavedPlan, is_only_write: bool) -> bool {
        let kind = &self.object.kind;
        (kind.entry.notes.replay || (is_only_write && kind.entry.notes.no_replay.is_none()))
            && plan.planned.is_current(kind)
            && self.config.as_ref().map_or(true, |it| it.is_gated())
    }

    fn reset(&mut self) {
        (self.state, self.plan, self.listed) = (None, None, None);
        self.found.clear();
    }
}
