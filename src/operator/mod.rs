//! The controllers: gather facts, ask the lifecycle, carry out one step.
//!
//! | Module | Job |
//! |---|---|
//! | `provider` | Turns a `Provider` into CRDs and running controllers. |
//! | `account` | Turns a `ProviderConfig` into settings and a provider process. |
//! | `managed` | Runs the lifecycle's passes over managed resources. |
//! | `cloud` | Searches, reads, plans and applies through a provider. |
//! | `index`, `wakeups`, `registry` | What the controllers know about each other. |

mod account;
mod client;
mod cloud;
mod context;
mod duty;
mod events;
mod fence;
mod index;
mod key;
mod kubeconfig;
mod leader;
mod managed;
mod metrics;
mod preview;
mod probes;
mod provider;
mod random;
mod redact;
mod registry;
mod secrets;
mod supervisor;
mod triggers;
mod wakeups;
mod writes;

use std::{net::SocketAddr, path::PathBuf, sync::Arc, time::Duration};

use tokio::signal::unix::{SignalKind, signal};

use self::{
    account::Accounts, context::Context, events::Events, fence::LeaseFence, leader::Leadership,
    metrics::Metrics, probes::Probes,
};
pub use self::{
    account::{Allowance, WorkerLimits},
    client::clients,
    fence::LEASE,
    key::Key,
    kubeconfig::Cluster,
    managed::{Action, Forecast, LeftOver, left_over},
    preview::Preview,
    provider::{LoadProviderError, generated_crds, own_crds, supplied_crds},
    writes::{describe, has_code},
};
use crate::download::{Sources, Supply};

/// The namespace of the records and the lease, unless another is given.
pub const DEFAULT_NAMESPACE: &str = "holdfast-system";

/// Which Holdfast this is, and where its providers are.
#[derive(Clone, Debug)]
pub struct Installation {
    /// The cluster that it runs in.
    pub cluster: Cluster,
    /// Where provider binaries are.
    pub provider_mirror: PathBuf,
    /// Where provider schemas and downloads are kept.
    pub cache_dir: PathBuf,
    /// Which providers may run, and where they are downloaded from.
    pub sources: Sources,
    /// What confined providers get besides what their configs name.
    pub allowance: Allowance,
    /// The namespace of the records and the lease.
    pub namespace: String,
    /// The cluster's part of every marker, if not the UID of `kube-system`.
    pub cluster_id: Option<String>,
}

impl Installation {
    fn supply(&self) -> Supply {
        Supply {
            mirror: self.provider_mirror.clone(),
            cache: self.cache_dir.clone(),
            sources: self.sources.clone(),
        }
    }
}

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
    /// The limits on provider processes.
    pub workers: WorkerLimits,
}

/// Why the operator could not start, or had to stop.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// There is no usable kubeconfig.
    #[error("cannot find a cluster: {0}")]
    FindCluster(String),
    /// The kubeconfig's user has no credentials that work.
    #[error("cannot sign in as the kubeconfig's user: {0}; sign in again, or try another --context")]
    SignIn(String),
    /// The API server at this address gave no answer, or a server's error.
    #[error("cannot reach the cluster at {0}: {1}; check the context, and the network or VPN")]
    ReachCluster(String, String),
    /// The kubeconfig could not be turned into a client.
    #[error("cannot make a Kubernetes client: {0}")]
    MakeClient(#[source] Box<kube::Error>),
    /// The `kube-system` namespace could not be read.
    #[error("cannot read the UID of kube-system; allow that, or give --cluster-id: {0}")]
    ReadClusterId(String),
    /// The address is taken or not ours.
    #[error("cannot listen on {0}; give --listen another address: {1}")]
    Listen(SocketAddr, #[source] std::io::Error),
    /// The gate's CA could not be made.
    #[error("cannot start the gate: {0}")]
    StartGate(#[from] crate::gate::Error),
    /// Two metrics clash.
    #[error("cannot register the metrics: {0}")]
    RegisterMetrics(#[from] prometheus::Error),
    /// Signals cannot be caught.
    #[error("cannot listen for signals: {0}")]
    CatchSignals(#[source] std::io::Error),
    /// The cluster's Providers could not be read.
    #[error("cannot list the cluster's Providers: {0}")]
    ListProviders(String),
    /// A Provider cannot be run here.
    #[error("Provider {0}: {1}")]
    LoadProvider(String, String),
    /// Another replica may be leading.
    #[error("lost the lease: {0}")]
    LoseLease(String),
}

/// Runs until a signal arrives or the lease is lost. The caller must then exit, which kills the providers.
pub async fn run(installation: Installation, options: Options) -> Result<(), Error> {
    let mut stop = std::pin::pin!(stop_signal()?);
    let metrics = Arc::new(Metrics::new()?);
    let probes = Probes::serve(options.listen, Arc::clone(&metrics)).await?;
    let mut context = tokio::select! {
        context = connect_patiently(&installation, &metrics) => context?,
        () = &mut stop => return Ok(()),
    };
    (context.poll, context.events) = (options.poll, Events::new(context.client.clone(), &options.identity));
    context.accounts = Accounts::new(options.workers);
    let fence = Arc::new(LeaseFence::new(&context.client, &installation.namespace, &options.identity));
    context.fence = Some(Arc::clone(&fence));
    let context = Arc::new(context);
    provider::prepare_cluster(&context).await;
    probes.ready(&context);

    let mut leadership = Leadership::new(&context, &fence, &options);
    tokio::select! {
        () = leadership.acquire() => tracing::info!(cluster = context.cluster, "leading"),
        () = &mut stop => return Ok(()),
    }
    spawn_supervised(&context, "providers", provider::control);
    spawn_supervised(&context, "secrets", secrets::watch);
    spawn_supervised(&context, "stored state", managed::sweep_records);
    let work = async {
        stop.await;
        context.go_off_duty(options.shutdown_grace).await;
    };
    tokio::select! {
        reason = leadership.keep() => return Err(Error::LoseLease(reason)),
        () = work => {}
    }
    leadership.release().await;
    Ok(())
}

fn spawn_supervised<T>(context: &Arc<Context>, name: &str, task: fn(Arc<Context>) -> T)
where
    T: Future<Output = ()> + Send + 'static,
{
    let shared = Arc::clone(context);
    tokio::spawn(context.supervisor.supervise(name, move || task(Arc::clone(&shared))));
}

/// A pod that exited here would sit in a crash loop's backoff for minutes after the API server was back.
async fn connect_patiently(installation: &Installation, metrics: &Arc<Metrics>) -> Result<Context, Error> {
    loop {
        match Context::connect(installation.clone(), Arc::clone(metrics)).await {
            Err(Error::ReachCluster(url, cause)) => {
                tracing::warn!("waiting for the cluster at {url}: {cause}")
            }
            connected => return connected,
        }
        tokio::time::sleep(Duration::from_secs(2)).await;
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

/// No lock here is held across a step that can leave its data half changed, so poison means nothing.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
