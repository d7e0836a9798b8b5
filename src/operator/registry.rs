//! The kinds that are being served, and their controllers.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex, OnceLock},
};

use tokio::task::AbortHandle;

use super::lock;
use crate::{
    api::Scope,
    catalog::{Catalog, Entry},
    gate::Dialect,
    plugin::{Binary, ResourceType, Schemas},
    schema::{KindName, Layout, VERSION},
};

/// One version of one provider, ready to be run.
pub struct Installed {
    /// The name of its `Provider` object.
    pub name: String,
    /// The domain of its API groups.
    pub domain: String,
    pub binary: Binary,
    pub schemas: Arc<Schemas>,
    pub catalog: Catalog,
    pub dialect: Arc<Dialect>,
    /// How a config spells the provider's settings.
    pub settings: Layout,
    /// The `Provider`'s `spec.tenantEndpoints`.
    pub tenant_endpoints: Vec<String>,
    /// The services that its API groups are named after. Only an outage needs them.
    pub services: OnceLock<BTreeSet<String>>,
}

/// A kind of managed resource.
pub struct ManagedKind {
    pub provider: Arc<Installed>,
    pub name: KindName,
    pub resource: Arc<str>,
    pub ty: ResourceType,
    pub entry: Entry,
}

impl ManagedKind {
    /// The cloud's service, as the kind's API group names it.
    pub fn service(&self) -> &str {
        service_of(&self.name)
    }

    /// Whether its calls may go to a service that the gate knows by this name. The two names often differ, so only
    /// the name of another API group rules that out.
    pub fn may_call(&self, service: &str) -> bool {
        let Installed { catalog, domain, schemas, services, .. } = &*self.provider;
        let of_type = |ty| service_of(&catalog.kind_name(ty, domain, Scope::Cluster)).to_owned();
        service == self.service()
            || !services.get_or_init(|| schemas.resource_types().map(of_type).collect()).contains(service)
    }
}

fn service_of(name: &KindName) -> &str {
    name.group.split('.').next().unwrap_or_default()
}

/// A kind of config.
pub struct AccountKind {
    /// The scope of the managed resources that use it.
    pub serves: Scope,
    pub provider: Arc<Installed>,
    pub name: KindName,
    pub resource: Arc<str>,
}

/// A generated kind.
#[derive(Clone)]
pub enum Served {
    Managed(Arc<ManagedKind>),
    Account(Arc<AccountKind>),
}

impl Served {
    pub fn provider(&self) -> &Arc<Installed> {
        match self {
            Self::Managed(kind) => &kind.provider,
            Self::Account(kind) => &kind.provider,
        }
    }

    pub fn name(&self) -> &KindName {
        match self {
            Self::Managed(kind) => &kind.name,
            Self::Account(kind) => &kind.name,
        }
    }

    fn has_version(&self, version: &str) -> bool {
        let Self::Managed(kind) = self else { return version == VERSION };
        let versions = kind.entry.layout.idiom.versions.get(&kind.name.scope);
        versions.map_or(version == VERSION, |versions| versions.iter().any(|it| it == version))
    }

    pub fn resource(&self) -> &Arc<str> {
        match self {
            Self::Managed(kind) => &kind.resource,
            Self::Account(kind) => &kind.resource,
        }
    }
}

/// Controllers look their kind up on every pass, so a new provider version needs no new controller.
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

    pub fn account(&self, resource: &str) -> Option<Arc<AccountKind>> {
        if let Served::Account(kind) = self.get(resource)? { Some(kind) } else { None }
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
    pub fn installed(&self, provider: &str) -> Option<Arc<Installed>> {
        lock(&self.0).values().map(|(served, _)| served.provider()).find(|it| it.name == provider).cloned()
    }
}
