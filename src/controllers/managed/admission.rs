//! Lets an object go ahead if this process leads, no other object holds its resource, and its config has room.

use std::{sync::Arc, time::Duration};

use futures::FutureExt;
use tokio::{sync::oneshot, task::unconstrained, time::timeout};

use crate::{
    external::{Cloud, ProviderClient},
    k8s::{Key, Leadership},
    lifecycle::{CreateIntent, Operation, ReconcileError},
    pool::{ApplyPermit, Instances},
    queue::{LockGuard, LockRequest, Permit, Priority, Topic, Wakeups},
    reconcile::Admission,
    resource::{Index, ManagedKind, Shard},
};

/// How long a reconcile waits for a permit before it ends and says so. It must then plan and look again, so a short
/// wait is cheaper.
const PATIENCE: Duration = Duration::from_secs(5);

/// The right to run one operation.
pub struct OperationPermit {
    pub locks: LockGuard,
    _config: Option<Permit>,
    pub process: Arc<ApplyPermit>,
}

/// An object's request for one.
#[derive(Default)]
pub enum PermitRequest {
    #[default]
    None,
    Queued(oneshot::Receiver<OperationPermit>),
    Granted(OperationPermit),
}

impl PermitRequest {
    /// Takes the request, with the permit if that has come. A reconcile that has no use for it drops it.
    pub fn take(&mut self) -> Self {
        match std::mem::take(self) {
            Self::Queued(mut queued) => queued.try_recv().map_or(Self::Queued(queued), Self::Granted),
            request => request,
        }
    }
}

pub struct ClusterAdmission {
    pub leadership: Arc<Leadership>,
    pub index: Arc<Index>,
    pub wakeups: Arc<Wakeups>,
    pub instances: Arc<Instances>,
    pub kind: Arc<ManagedKind>,
    pub key: Key,
    /// A kind that may refer to the object, and whose objects were not known when the reconcile began.
    pub unlisted: Option<Arc<str>>,
    pub request: PermitRequest,
    /// The shard that the object is in.
    pub shard: Option<Shard>,
    /// The shard of the account that it turned out to point at, if that is another.
    pub destination: Option<Shard>,
}

impl ClusterAdmission {
    async fn ask(&self, cloud: &Cloud, locks: LockRequest) -> PermitRequest {
        let (limiter, shared) = (Arc::clone(&cloud.config.limiter), Arc::clone(&cloud.instance.apply_permit));
        let (name, service) = (cloud.config.key.to_string(), self.kind.service().to_owned());
        let (instances, alone) = (Arc::clone(&self.instances), locks.process.is_none());
        let mut permit = Box::pin(unconstrained(async move {
            let (capacity, locks) = (&instances.capacity, Arc::clone(&instances.locks).acquire(locks).await);
            let _config = limiter.acquire(&service).await;
            let process = match alone {
                true => capacity.own_apply_permit(&format!("{name} {service}")).await,
                false => capacity.shared_apply_permit(&shared, &name).await,
            };
            OperationPermit { locks, _config, process }
        }));
        // Where others have given up already, operations are slow, and waiting would only hold up more reconciles.
        let is_slow = Arc::weak_count(&cloud.config.queued) > 0;
        let prompt =
            if is_slow { (&mut permit).now_or_never() } else { timeout(PATIENCE, &mut permit).await.ok() };
        if let Some(permit) = prompt {
            return PermitRequest::Granted(permit);
        }
        let (sender, receiver) = oneshot::channel();
        let (key, wakeups, queued) =
            (self.key.clone(), Arc::clone(&self.wakeups), Arc::downgrade(&cloud.config.queued));
        tokio::spawn(async move {
            if sender.send(permit.await).is_ok() {
                wakeups.wake_as(&key, Priority::Underway);
            }
            drop(queued);
        });
        PermitRequest::Queued(receiver)
    }
}

impl Admission<ProviderClient> for ClusterAdmission {
    fn check_leader(&self) -> Result<(), ReconcileError> {
        self.leadership.is_active().then_some(()).ok_or(ReconcileError::Stale)
    }

    fn reserve(&mut self, intent: &CreateIntent) -> Result<(), ReconcileError> {
        // Only the index of the account's own shard knows who holds the resource.
        self.destination = Some(Shard::of(&intent.location))
            .filter(|it| self.index.shards().is_enabled() && Some(*it) != self.shard);
        if self.destination.is_some() {
            return Err(ReconcileError::Stale);
        }
        // A type has a kind for each scope, and an object of either may hold the resource.
        if let Some(other) = self.index.unlisted(|other| other.ty.name == self.kind.ty.name) {
            return Err(ReconcileError::NotYet(format!("waiting for the list of {other}")));
        }
        let Some(hold) = self.kind.hold(intent) else { return Ok(()) };
        self.index.reserve(&self.key, hold).map_err(|holder| {
            self.wakeups.follow(&self.key, Topic::Object(holder.clone()));
            match intent.likeness {
                Some(_) => ReconcileError::NotYet(format!(
                    "waiting for the create of {holder}, since a list could not tell the two resources apart"
                )),
                None => ReconcileError::Taken(format!(
                    "{holder} already holds this resource. Delete one of the two objects, or make them differ."
                )),
            }
        })
    }

    fn unreserve(&mut self) {
        self.index.unreserve(&self.key);
    }

    async fn permit(&mut self, operation: Operation, client: &ProviderClient) -> Result<(), ReconcileError> {
        let (config, cloud) = (client.config.clone()?, client.cloud()?);
        if config.spec.observe_only {
            return Err(ReconcileError::NotYet(format!(
                "waiting until {} no longer sets spec.observeOnly",
                config.key
            )));
        }
        if let Some(kind) = self
            .unlisted
            .as_ref()
            .filter(|_| matches!(operation, Operation::Destroy | Operation::DestroyDeposed))
        {
            return Err(ReconcileError::NotYet(format!(
                "waiting for the list of {kind}, which may refer to it"
            )));
        }
        let locks = client.locks(&cloud, operation);
        // The process or the arguments may have changed since the permit was asked for.
        if matches!(&self.request, PermitRequest::Granted(permit) if permit.locks.request != locks) {
            self.request = PermitRequest::None;
        }
        if matches!(self.request, PermitRequest::None) {
            self.request = self.ask(&cloud, locks.clone()).await;
        }
        self.check_leader()?;
        let limit = match &self.request {
            PermitRequest::Granted(_) if locks.process.is_none() => return Ok(()),
            PermitRequest::Granted(permit) => {
                cloud.instance.apply_permit.set(&permit.process);
                return Ok(());
            }
            _ if config.limiter.is_full_for(self.kind.service()) => {
                format!("{} runs {} operations at once", config.key, config.spec.max_concurrent_operations)
            }
            _ if !self.instances.locks.is_free_for(&locks) => {
                "another operation is running that may take the same lock inside the provider".into()
            }
            _ => "other operations fill the provider processes that --max-workers allows".into(),
        };
        Err(ReconcileError::NotYet(format!("waiting its turn: {limit}")))
    }
}
