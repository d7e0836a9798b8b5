//! Why the operator or a preview could not start, or had to stop.

use std::net::SocketAddr;

use crate::k8s::ConnectError;

/// Why the operator could not start, or had to stop.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// There is no client for the cluster.
    #[error(transparent)]
    Connect(#[from] ConnectError),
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
    /// An object that a plan depends on could not be read.
    #[error("cannot read {0}: {1}")]
    ReadObject(String, String),
    /// A Provider cannot be run here.
    #[error("Provider {0}: {1}")]
    LoadProvider(String, String),
    /// Another replica may be leading.
    #[error("lost the lease: {0}")]
    LoseLease(String),
}
