//! Runs the operator: connects, waits for the lease, starts the controllers, and stops in good order.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use tokio::{
    signal::unix::{SignalKind, signal},
    sync::watch,
    time::{sleep, timeout},
};

use super::{
    controllers::start_controllers, error::Error, installation::Installation, limits, membership::Membership,
    probes::Probes,
};
use crate::{
    controllers::{ManagedReconciler, Prefetcher, Scheduler, Supervisor, Tracker, Versions, prepare_cluster},
    k8s::{Clients, Cluster, ConnectError},
    pool::WorkerLimits,
    queue::{ReconcileQueues, Wakeups},
    resolve::ObjectReader,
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
    let membership = Membership::new(&lease, &installation.namespace, &options.identity, options.sharding);
    let leadership = Arc::clone(&membership.own);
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

    let mut member = tokio::select! {
        member = membership.join(options.lease_duration, &connector, &metrics, is_ready) => member,
        () = &mut stop => return Ok(()),
    };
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

    let work = async {
        stop.await;
        leadership.drain();
        drain(&scheduler.tracker, &scheduler.wakeups, options.shutdown_grace).await;
    };
    tokio::select! {
        reason = member.keep(&scheduler) => return Err(Error::LoseLease(reason)),
        () = work => {}
    }
    member.release().await;
    Ok(())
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
