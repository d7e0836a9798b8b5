//! Lets an object go ahead if this process leads, no other object holds its resource, and its config has room.

use std::{sync::Arc, time::Duration};

use futures::FutureExt;
use tokio::{sync::oneshot, task::unconstrained, time::timeout};

use crate::{
    external::{Cloud, ProviderClient},
    k8s::{Key, Leadership},
    lifecycle::{Claim, Operation, Trouble},
    pool::{Capacity, Pin},
    queue::{Permit, Topic, Urgency, Wakeups},
    reconcile::Admission,
    resource::{Index, ManagedKind},
};

/// How long a reconcile waits for a permit before it ends and says so. It must then plan and look again, so a short
/// wait is cheaper.
const PATIENCE: Duration = Duration::from_secs(2);

/// The right to run one operation.
pub struct OperationPermit {
    _config: Option<Permit>,
    pub process: Arc<Pin>,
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
    pub capacity: Arc<Capacity>,
    pub kind: Arc<ManagedKind>,
    pub key: Key,
    /// A kind that may refer to the object, and whose objects were not known when the reconcile began.
    pub unlisted: Option<Arc<str>>,
    pub request: PermitRequest,
}

impl ClusterAdmission {
    async fn ask(&self, cloud: &Cloud, alone: bool) -> PermitRequest {
        let (limiter, shared) = (Arc::clone(&cloud.account.limiter), Arc::clone(&cloud.session.apply_permit));
        let (config, service) = (cloud.account.key.to_string(), self.kind.service().to_owned());
        let capacity = Arc::clone(&self.capacity);
        let mut permit = Box::pin(unconstrained(async move {
            let _config = limiter.acquire(&service).await;
            let process = match alone {
                true => capacity.own_pin(&format!("{config} {service}")).await,
                false => capacity.shared_pin(&shared, &config).await,
            };
            OperationPermit { _config, process }
        }));
        // Where others have given up already, operations are slow, and waiting would only hold up more reconciles.
        let is_slow = Arc::strong_count(&cloud.account.queued) > 1;
        let prompt =
            if is_slow { (&mut permit).now_or_never() } else { timeout(PATIENCE, &mut permit).await.ok() };
        if let Some(permit) = prompt {
            return PermitRequest::Granted(permit);
        }
        let (sender, receiver) = oneshot::channel();
        let (key, wakeups, queued) =
            (self.key.clone(), Arc::clone(&self.wakeups), Arc::clone(&cloud.account.queued));
        tokio::spawn(async move {
            if sender.send(permit.await).is_ok() {
                wakeups.wake_as(&key, Urgency::Underway);
            }
            drop(queued);
        });
        PermitRequest::Queued(receiver)
    }
}

impl Admission<ProviderClient> for ClusterAdmission {
    fn check_leader(&self) -> Result<(), Trouble> {
        self.leadership.is_active().then_some(()).ok_or(Trouble::Stale)
    }

    fn reserve(&mut self, claim: &Claim) -> Result<(), Trouble> {
        // A type has a kind for each scope, and an object of either may hold the resource.
        if let Some(other) = self.index.unlisted(|other| other.ty.name == self.kind.ty.name) {
            return Err(Trouble::NotYet(format!("waiting for the list of {other}")));
        }
        let Some(hold) = self.kind.hold(claim) else { return Ok(()) };
        self.index.reserve(&self.key, hold).map_err(|holder| {
            let message = format!(
                "{holder} already holds this resource. Delete one of the two objects, or make them differ."
            );
            self.wakeups.follow(&self.key, Topic::Object(holder));
            Trouble::Taken(message)
        })
    }

    fn unreserve(&mut self) {
        self.index.unreserve(&self.key);
    }

    async fn permit(&mut self, operation: Operation, client: &ProviderClient) -> Result<(), Trouble> {
        let (account, cloud) = (client.account.clone()?, client.cloud()?);
        if account.spec.observe_only {
            return Err(Trouble::NotYet(format!(
                "waiting until {} no longer sets spec.observeOnly",
                account.key
            )));
        }
        if let Some(kind) = self.unlisted.as_ref().filter(|_| operation == Operation::Destroy) {
            return Err(Trouble::NotYet(format!("waiting for the list of {kind}, which may refer to it")));
        }
        let alone = matches!(operation, Operation::Create | Operation::Replay) && cloud.creates_alone();
        if matches!(self.request, PermitRequest::None) {
            self.request = self.ask(&cloud, alone).await;
        }
        self.check_leader()?;
        let limit = match &self.request {
            PermitRequest::Granted(_) if alone => return Ok(()),
            PermitRequest::Granted(permit) => {
                // The process may have been replaced since the permit was asked for.
                cloud.session.apply_permit.set(&permit.process);
                return Ok(());
            }
            _ if account.limiter.is_full_for(self.kind.service()) => {
                format!("{} runs {} operations at once", account.key, account.spec.max_concurrent_operations)
            }
            _ => "other operations fill the provider processes that --max-workers allows".into(),
        };
        Err(Trouble::NotYet(format!("waiting its turn: {limit}")))
    }
}
