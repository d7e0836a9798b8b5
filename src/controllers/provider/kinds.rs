//! Starts and stops the controllers of generated kinds.

use std::{collections::BTreeSet, sync::Arc};

use crate::{
    controllers::{managed::ManagedController, provider_config::ConfigController, supervisor::Supervisor},
    queue::Topic,
    resource::{Registry, Served},
};

pub struct KindControllers {
    pub registry: Arc<Registry>,
    pub supervisor: Arc<Supervisor>,
    pub managed: Arc<ManagedController>,
    pub configs: Arc<ConfigController>,
}

impl KindControllers {
    /// Serves these kinds. No controller runs before every kind is known, so none mistakes another's absence for an answer.
    pub fn start(&self, kinds: &[Served]) {
        let (wakeups, (go, wait)) = (&self.configs.wakeups, tokio::sync::watch::channel(()));
        let new: Vec<_> =
            kinds.iter().map(Served::resource).filter(|it| self.registry.get(it).is_none()).collect();
        for kind in kinds {
            self.registry.serve(kind.clone(), || {
                let (managed, configs, served) =
                    (Arc::clone(&self.managed), Arc::clone(&self.configs), kind.clone());
                let controller = self.supervisor.supervise(kind.resource(), move || match &served {
                    Served::Managed(kind) => Arc::clone(&managed).run(kind),
                    Served::Config(kind) => Arc::clone(&configs).run(kind),
                });
                let mut wait = wait.clone();
                let task = async move {
                    wait.changed().await.ok();
                    controller.await;
                };
                tokio::spawn(task).abort_handle()
            });
            if matches!(kind, Served::Config(_)) {
                self.configs.configs.outdated(kind).iter().for_each(|config| wakeups.wake(config));
            }
        }
        drop(go);
        new.into_iter().for_each(|resource| wakeups.announce(&Topic::Kind(Arc::clone(resource))));
    }

    /// Stops serving a Provider's kinds, but for those to keep.
    pub fn stop(&self, provider: &str, keep: &BTreeSet<String>) {
        for kind in self.registry.retain(provider, |resource| keep.contains(resource)) {
            self.managed.indexer.forget_all(kind.resource(), |_| false);
            self.configs.forget_all(kind.resource());
        }
    }
}
