//! The [`ExternalClient`](super::ExternalClient) that drives a Terraform provider.

mod observe;
mod search;
mod steps;

use std::{collections::BTreeSet, sync::Arc};

use super::{
    client::StepInput,
    cloud::Cloud,
    local_files::refuse_local_files,
    plan::{Desired, Prepared},
};
use crate::{
    lifecycle::{Facts, Operation, Phase, ReconcileError},
    plugin::State,
    pool::{Instances, ResolvedConfig},
    queue::LockRequest,
    resolve::Arguments,
    resource::ManagedObject,
    schema::Value,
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
    /// Whether it has crashed that one too. The ids in a reply are then not tried, since a wrong one may be the cause.
    pub crashes_alone: bool,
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

    /// The locks that an operation needs, from what this reconcile has seen and planned.
    pub fn locks(&self, cloud: &Cloud, operation: Operation) -> LockRequest {
        let planned = self.plan.as_ref().map(|plan| &plan.planned);
        let states = match operation {
            Operation::Create => [planned, None],
            Operation::DestroyDeposed => [self.deposed.as_ref(), self.state.as_ref()],
            _ => [self.state.as_ref(), planned],
        };
        let request =
            cloud.locks(&states.into_iter().flatten().map(|state| &state.value).collect::<Vec<_>>());
        // Each reconcile of an isolated object has a new process, so a turn for that process would never be used.
        LockRequest { process: request.process.filter(|_| !self.is_isolated()), ..request }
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
}
