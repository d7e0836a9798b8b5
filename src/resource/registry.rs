//! The kinds that are being served, and their controllers.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use tokio::task::AbortHandle;

use super::kind::{InstalledProvider, ManagedKind, ProviderConfigKind, Served};
use crate::sync::lock;

/// Controllers look their kind up on every reconcile, so a new provider version needs no new controller.
#[derive(Default)]
pub struct Registry(Mutex<BTreeMap<Arc<str>, (Served, AbortHandle)>>);

impl Registry {
    /// Serves a kind, starting its controller unless one is running.
    pub fn serve(&self, served: Served, start: impl FnOnce() -> AbortHandle) {
        let mut kinds = lock(&self.0);
        let running = kinds.remove(served.resource()).map(|(_, controller)| controller);
        let controller = running.filter(|it| !it.is_finished()).unwrap_or_else(start);
        kinds.insert(Arc::clone(served.resource()), (served, controller));
    }

    /// Stops those of a Provider's kinds that are not to be kept, and returns them.
    pub fn retain(&self, provider: &str, keep: impl Fn(&str) -> bool) -> Vec<Served> {
        let mut kinds = lock(&self.0);
        let unwanted = kinds
            .extract_if(.., |resource, (served, _)| served.provider().name == provider && !keep(resource));
        let stop = |(_, (served, controller)): (_, (Served, AbortHandle))| {
            controller.abort();
            served
        };
        unwanted.map(stop).collect()
    }

    pub fn get(&self, resource: &str) -> Option<Served> {
        lock(&self.0).get(resource).map(|(served, _)| served.clone())
    }

    pub fn managed(&self, resource: &str) -> Option<Arc<ManagedKind>> {
        if let Served::Managed(kind) = self.get(resource)? { Some(kind) } else { None }
    }

    pub fn managed_kinds(&self) -> Vec<Arc<ManagedKind>> {
        let managed = |(served, _): &(Served, _)| {
            if let Served::Managed(kind) = served { Some(Arc::clone(kind)) } else { None }
        };
        lock(&self.0).values().filter_map(managed).collect()
    }

    pub fn is_serving(&self) -> bool {
        !lock(&self.0).is_empty()
    }

    pub fn config(&self, resource: &str) -> Option<Arc<ProviderConfigKind>> {
        if let Served::Config(kind) = self.get(resource)? { Some(kind) } else { None }
    }

    /// The kind that a manifest would name so.
    pub fn named(&self, api_version: &str, kind: &str) -> Option<Served> {
        let (group, version) = api_version.split_once('/')?;
        let is_it = |served: &&Served| {
            served.name().group == group && served.name().kind == kind && served.has_version(version)
        };
        lock(&self.0).values().map(|(served, _)| served).find(is_it).cloned()
    }

    /// The provider that a `Provider` object is running.
    pub fn installed(&self, provider: &str) -> Option<Arc<InstalledProvider>> {
        lock(&self.0).values().map(|(served, _)| served.provider()).find(|it| it.name == provider).cloned()
    }
}
