//! Runs the operator: connects, waits for the lease, starts the controllers, and stops in good order.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use futures::future::OptionFuture;
use kube::Client;
use tokio::{
    signal::unix::{SignalKind, signal},
    sync::watch,
    time::{sleep, timeout},
};

use super::{
    election::Election,
    error::Error,
    installation::Installation,
    limits,
    probes::Probes,
    sharding::{Sharding, lease_of},
};
use crate::{
    controllers::{
        ConfigController, Indexer, KindControllers, KindServer, ManagedController, ManagedReconciler,
        Prefetcher, ProviderController, Scheduler, Supervisor, Tracker, Versions, collect_garbage,
        prepare_cluster, watch_secrets,
    },
    k8s::{Clients, Cluster, ConnectError, LEASE, Leadership},
    pool::WorkerLimits,
    queue::{ReconcileQueues, Wakeups},
    reconcile::Connector,
    resolve::ObjectReader,
    resource::Share,
    telemetry::{Events, Metrics},
};

/// How the operator runs.
#[derive(Clone, Debug)]
pub struct Options {
    /// How often a settled resource is read.
    pub poll: Duration,
    /// Where metrics and probes are served.
    pub listen: SocketAddr,
    /// This replica's name in the lease.
    pub identity: String,
    /// How long a lease lasts without being renewed.
    pub lease_duration: Duration,
    /// How long running operations may take to finish after SIGTERM.
    pub shutdown_grace: Duration,
    /// Whether every replica works, each on a share of the accounts.
    pub sharding: bool,
    /// The limits on provider processes.
    pub workers: WorkerLimits,
}

/// Runs until a signal arrives or the lease is lost. The caller must then exit, which kills the providers.
pub async fn run(installation: Installation, options: Options) -> Result<(), Error> {
    limits::raise_open_files();
    let mut stop = std::pin::pin!(stop_signal()?);
    let (metrics, supervisor) = (Arc::new(Metrics::new()?), Arc::new(Supervisor::default()));
    let (readiness, is_ready) = watch::channel(Err("connecting to the cluster".to_owned()));
    let probes =
        Probes::serve(options.listen, Arc::clone(&metrics), Arc::clone(&supervisor), is_ready.clone())
            .await?;
    let Clients { requests: client, watches: watcher, lease } = tokio::select! {
        clients = connect_patiently(&installation.cluster) => clients?,
        () = &mut stop => return Ok(()),
    };
    let hold = |name: &str| Leadership::new(&lease, &installation.namespace, name, &options.identity);
    // The right to work in the cloud is the leader's Lease, or with sharding one of the replica's own.
    let (leadership, leading) = match options.sharding {
        true => (Arc::new(hold(&lease_of(&options.identity))), Some(hold(LEASE))),
        false => (Arc::new(hold(LEASE)), None),
    };
    let workers = options.workers.within(limits::memory());
    let objects = ObjectReader { client: client.clone(), wakeups: Arc::default(), unapplied: None };
    let fence = Some(Arc::clone(&leadership) as _);
    let connector =
        installation.connector(objects, Arc::default(), Arc::clone(&metrics), fence, workers).await?;
    prepare_cluster(&client, &installation.namespace).await;
    probes.report_on(connector.clone());
    let versions =
        Arc::new(Versions::new(client.clone(), Arc::clone(&connector.registry), installation.installer));
    let prefetcher =
        Arc::new(Prefetcher { watcher: watcher.clone(), versions: Arc::clone(&versions), readiness });
    tokio::spawn(supervisor.supervise("downloads", move || Arc::clone(&prefetcher).run()));

    let mut election =
        Election::new(&leadership, options.lease_duration, leading.is_none().then_some(&metrics.leader));
    let mut leader =
        leading.as_ref().map(|it| Election::new(it, options.lease_duration, Some(&metrics.leader)));
    let join = async {
        if options.sharding {
            connector.index.shards().set(Share::default());
            // The others keep their shards until this replica can run their providers.
            drop(timeout(options.lease_duration, is_ready.clone().wait_for(Result::is_ok)).await);
        }
        election.acquire(|| is_ready.borrow().is_ok()).await;
    };
    tokio::select! {
        () = join => tracing::info!(cluster = connector.cluster_id, "{}", if options.sharding { "joined" } else { "leading" }),
        () = &mut stop => return Ok(()),
    }
    let scheduler = Arc::new(Scheduler {
        poll: options.poll,
        cluster_id: connector.cluster_id.clone(),
        configs: Arc::clone(&connector.configs),
        instances: Arc::clone(&connector.instances),
        wakeups: Arc::clone(&connector.objects.wakeups),
        tracker: Arc::default(),
        queues: ReconcileQueues::default(),
    });
    let reconciler = ManagedReconciler {
        connector: connector.clone(),
        scheduler: Arc::clone(&scheduler),
        leadership: Arc::clone(&leadership),
        events: Events::new(client, &options.identity),
        metrics: Arc::clone(&metrics),
        search_checks: Default::default(),
    };
    start_controllers(reconciler, watcher, versions, &supervisor);

    let sharding = Sharding {
        own: &leadership,
        connector: &connector,
        tracker: Arc::clone(&scheduler.tracker),
        metrics: &metrics,
    };
    let shards = OptionFuture::from(leader.as_mut().map(|leader| sharding.run(leader)));
    let work = async {
        stop.await;
        leadership.drain();
        drain(&scheduler.tracker, &scheduler.wakeups, options.shutdown_grace).await;
    };
    tokio::select! {
        reason = election.keep(|| scheduler.tracker.hurry_unsaved(&scheduler.wakeups)) => return Err(Error::LoseLease(reason)),
        Some(reason) = shards => return Err(Error::LoseLease(reason)),
        () = work => {}
    }
    OptionFuture::from(leader.map(Election::release)).await;
    election.release().await;
    Ok(())
}

fn start_controllers(
    reconciler: ManagedReconciler,
    watcher: Client,
    versions: Arc<Versions>,
    supervisor: &Arc<Supervisor>,
) {
    let Connector { objects, registry, index, configs, instances, namespace, .. } =
        reconciler.connector.clone();
    let (client, wakeups) = (objects.client.clone(), Arc::clone(&objects.wakeups));
    let (scheduler, metrics) = (Arc::clone(&reconciler.scheduler), Arc::clone(&reconciler.metrics));
    let indexer = Arc::new(Indexer {
        registry: Arc::clone(&registry),
        index: Arc::clone(&index),
        scheduler: Arc::clone(&scheduler),
        metrics: Arc::clone(&metrics),
    });
    let configs = Arc::new(ConfigController {
        client: client.clone(),
        watcher: watcher.clone(),
        registry: Arc::clone(&registry),
        wakeups: Arc::clone(&wakeups),
        poll: scheduler.poll,
        index,
        configs,
        instances,
    });
    let managed = Arc::new(ManagedController { watcher: watcher.clone(), indexer, reconciler });
    let kinds = KindControllers { registry, supervisor: Arc::clone(supervisor), managed, configs };
    let server = KindServer::new(client.clone(), namespace.clone(), versions, kinds);
    let providers =
        Arc::new(ProviderController { client: client.clone(), watcher: watcher.clone(), server, metrics });

    tokio::spawn(supervisor.supervise("providers", move || Arc::clone(&providers).run()));
    tokio::spawn(
        supervisor.supervise("secrets", move || watch_secrets(watcher.clone(), Arc::clone(&wakeups))),
    );
    tokio::spawn(supervisor.supervise("stored state", move || {
        collect_garbage(client.clone(), namespace.clone(), Arc::clone(&scheduler))
    }));
}

/// Waits for the running operations to end and be saved.
async fn drain(tracker: &Tracker, wakeups: &Wakeups, grace: Duration) {
    tracing::info!(running = tracker.busy().len(), "stopping");
    let idle = async {
        while !tracker.busy().is_empty() {
            // A backoff of up to a minute could otherwise outlast the grace, with an id still unsaved.
            tracker.hurry_unsaved(wakeups);
            sleep(Duration::from_millis(200)).await;
        }
    };
    if timeout(grace, idle).await.is_err() {
        tracing::warn!(running = tracker.busy().len(), "leaving operations for the next leader to recover");
    }
}

/// A pod that exited here would sit in a crash loop's backoff for minutes after the API server was back.
async fn connect_patiently(cluster: &Cluster) -> Result<Clients, ConnectError> {
    loop {
        match cluster.clients().await {
            Err(ConnectError::ReachCluster(url, cause)) => {
                tracing::warn!("waiting for the cluster at {url}: {cause}")
            }
            connected => return connected,
        }
        sleep(Duration::from_secs(2)).await;
    }
}

fn stop_signal() -> Result<impl Future<Output = ()>, Error> {
    let mut terminate = signal(SignalKind::terminate()).map_err(Error::CatchSignals)?;
    let mut interrupt = signal(SignalKind::interrupt()).map_err(Error::CatchSignals)?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}
