//! What all the controllers share.

use std::{
    collections::HashMap,
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use k8s_openapi::api::core::v1::Namespace;
use kube::{Api, Client, api::DynamicObject};

use super::{
    Error, Installation,
    account::{Accounts, WorkerLimits},
    events::Events,
    fence::LeaseFence,
    index::Index,
    key::Key,
    managed::Tracker,
    metrics::Metrics,
    registry::{ManagedKind, Registry},
    supervisor::Supervisor,
    wakeups::Wakeups,
    writes::describe,
};
use crate::{
    gate::{Gate, Upstream},
    lifecycle::Moment,
};

pub struct Context {
    pub installation: Installation,
    /// How often a settled resource is read.
    pub poll: Duration,
    pub cluster: String,
    /// For single requests.
    pub client: Client,
    /// For watches, which are silent for minutes.
    pub watcher: Client,
    pub gate: Gate,
    pub metrics: Arc<Metrics>,
    pub events: Events,
    pub registry: Registry,
    pub accounts: Accounts,
    pub index: Index,
    pub tracker: Tracker,
    pub wakeups: Wakeups,
    /// Set by SIGTERM: outcomes are still saved, but nothing new is begun.
    pub draining: AtomicBool,
    /// Absent for `holdfast plan`, which takes no lease.
    pub fence: Option<Arc<LeaseFence>>,
    pub supervisor: Arc<Supervisor>,
    /// The manifests that `holdfast plan` was given. The operator has none.
    pub unapplied: HashMap<Key, DynamicObject>,
    started: Instant,
}

impl Context {
    /// A context that publishes no events and does not poll.
    pub async fn connect(installation: Installation, metrics: Arc<Metrics>) -> Result<Self, Error> {
        let (client, watcher) = installation.cluster.clients().await?;
        let cluster = match &installation.cluster_id {
            Some(id) => id.clone(),
            None => cluster_id(&client).await?,
        };
        Ok(Self {
            gate: Gate::start(Upstream::from_env(), Arc::clone(&metrics) as _)?,
            events: Events::default(),
            poll: Duration::ZERO,
            registry: Registry::default(),
            accounts: Accounts::new(WorkerLimits::default()),
            index: Index::default(),
            tracker: Tracker::default(),
            wakeups: Wakeups::default(),
            draining: AtomicBool::new(false),
            fence: None,
            supervisor: Arc::default(),
            unapplied: HashMap::new(),
            started: Instant::now(),
            installation,
            cluster,
            client,
            watcher,
            metrics,
        })
    }

    /// One of these kinds whose first list has not come, so that the index may lack its objects.
    pub fn unlisted(&self, among: impl Fn(&ManagedKind) -> bool) -> Option<Arc<str>> {
        self.index
            .unlisted()
            .into_iter()
            .find(|it| self.registry.managed(it).is_some_and(|kind| among(&kind)))
    }

    pub fn now(&self) -> Moment {
        Moment(self.started.elapsed())
    }
}

async fn cluster_id(client: &Client) -> Result<String, Error> {
    let namespace = Api::<Namespace>::all(client.clone()).get("kube-system").await;
    let namespace = namespace.map_err(|error| Error::ReadClusterId(describe(&error)))?;
    namespace.metadata.uid.ok_or_else(|| Error::ReadClusterId("it has none".into()))
}
