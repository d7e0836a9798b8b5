//! The provider processes: one for each config in use, and one for each piece of work that must run alone.

use std::{sync::Arc, time::Duration};

use futures::TryFutureExt;

use super::{
    capacity::{Capacity, WorkerLimits},
    config::ResolvedConfig,
    configs::Configs,
    instance::{Instance, Launcher},
};
use crate::queue::Locks;
use crate::{k8s::Key, lifecycle::ReconcileError, plugin::Pool};

/// Longer than the default poll, so that a process in use is not started anew for each.
const IDLE: Duration = Duration::from_secs(15 * 60);
/// How often a wait for a provider to start looks whether it is still wanted.
const RECHECK: Duration = Duration::from_secs(1);

pub struct Instances {
    configs: Arc<Configs>,
    launcher: Launcher,
    pool: Pool<Instance>,
    pub capacity: Arc<Capacity>,
    pub locks: Arc<Locks>,
}

impl Instances {
    pub fn new(configs: Arc<Configs>, launcher: Launcher, limits: WorkerLimits) -> Self {
        Self {
            configs,
            launcher,
            pool: Pool::new(IDLE),
            capacity: Capacity::new(limits).into(),
            locks: Arc::default(),
        }
    }

    /// The part of a poll period that one config's polls should fill. Where configs must share processes, each
    /// does its polls together, and so needs one start in a period rather than one for each poll.
    pub fn share_of_time(&self) -> f64 {
        let (configs, workers) = (self.configs.count(), self.capacity.limits.count);
        if configs <= workers { 1.0 } else { workers as f64 / configs as f64 / 4.0 }
    }

    /// Whether the config can have a process without another's being stopped for it.
    pub fn has_room_for(&self, config: &Key) -> bool {
        self.capacity.has_room() || self.pool.has(&config.to_string())
    }

    /// The process that the config's objects share, started if need be.
    pub async fn shared(&self, config: &ResolvedConfig) -> Result<Arc<Instance>, ReconcileError> {
        let (name, start) = (config.key.to_string(), || self.start_located(config));
        self.connect(config, self.pool.get(&name, config.fingerprint, start)).await
    }

    /// A process that nobody else uses, and that ends when it is dropped.
    pub async fn isolated(&self, config: &ResolvedConfig) -> Result<Arc<Instance>, ReconcileError> {
        self.connect(config, self.start_located(config).map_ok(Arc::new)).await
    }

    /// The same, for work that already knows which account it is in.
    pub async fn start(&self, config: &ResolvedConfig) -> Result<Instance, String> {
        let permit = self.capacity.process_permit(&self.pool).await;
        Instance::start(&self.launcher, config, permit, self.capacity.limits.memory).await
    }

    /// Stops the shared process, once its work has ended.
    pub fn stop(&self, config: &Key) {
        self.pool.remove(&config.to_string());
    }

    async fn start_located(&self, config: &ResolvedConfig) -> Result<Instance, String> {
        self.start(config).await?.locate(config).await
    }

    /// A provider that is given a wrong address retries for minutes. The edit that mends it must not wait for that.
    async fn connect(
        &self,
        config: &ResolvedConfig,
        start: impl Future<Output = Result<Arc<Instance>, String>>,
    ) -> Result<Arc<Instance>, ReconcileError> {
        let edited = async {
            while self.configs.current(&config.key).is_none_or(|now| now.fingerprint == config.fingerprint) {
                tokio::time::sleep(RECHECK).await;
            }
        };
        let failed = |error: String| {
            ReconcileError::Failed(format!(
                "connect failed: ProviderConfig {}: {}",
                config.key,
                config.redactor.clean(&error)
            ))
        };
        tokio::select! {
            instance = start => instance.map_err(failed),
            () = edited => Err(ReconcileError::NotYet(format!("{} has changed", config.key))),
        }
    }
}
