//! The watches, status and events of Providers, provider configs and managed resources.

mod garbage;
mod managed;
mod outputs;
mod provider;
mod provider_config;
mod secrets;
mod supervisor;

pub(crate) use garbage::collect_garbage;
pub(crate) use managed::{Indexer, ManagedController, ManagedReconciler, Scheduler, Tracker};
pub(crate) use provider::{
    KindControllers, KindServer, Prefetcher, ProviderController, Versions, family, own_crds, prepare_cluster,
    register, supplied_crds,
};
pub use provider::{LoadProviderError, generated_crds};
pub(crate) use provider_config::ConfigController;
pub(crate) use secrets::watch_secrets;
pub(crate) use supervisor::Supervisor;
