//! A provider that is ready to run, and the kinds that are generated from it.

use std::{
    collections::BTreeSet,
    sync::{Arc, OnceLock},
};

use crate::{
    api::{Scope, digest},
    catalog::{Catalog, ClusterAuth, DeleteEffect, Entry, Find},
    gate::ApiProfile,
    k8s::Key,
    lifecycle::{CreateIntent, Deletion, FoundBy, Kind, Listable, Location, OwnershipTag, Phase, Tagging},
    plugin::{self, Binary, ResourceType, Schemas},
    schema::{KindName, Layout, Role, VERSION},
};

/// One version of one provider, ready to be run.
pub struct InstalledProvider {
    /// The name of its `Provider` object.
    pub name: String,
    /// The domain of its API groups.
    pub domain: String,
    pub binary: Binary,
    pub schemas: Arc<Schemas>,
    pub catalog: Catalog,
    pub profile: Arc<ApiProfile>,
    /// How a config spells the provider's settings.
    pub settings: Layout,
    /// The `Provider`'s `spec.tenantEndpoints`.
    pub tenant_endpoints: Vec<String>,
    /// The services that its API groups are named after. Only an outage needs them.
    pub services: OnceLock<BTreeSet<String>>,
}

impl InstalledProvider {
    /// A data source as its Lookup has it.
    pub fn lookup_type(&self, name: &str) -> Result<(ResourceType, Entry), plugin::Error> {
        let schema = match ClusterAuth::named(name) {
            Some(auth) => auth.schema(&self.schemas.data_source(&auth.cluster)?.block).into(),
            None => self.schemas.data_source(name)?,
        };
        let entry = self.catalog.lookup_entry(name, &schema);
        Ok((ResourceType { name: name.into(), schema }, entry))
    }
}

/// A kind of managed resource, or of Lookup.
pub struct ManagedKind {
    /// Whether `ty` is a data source.
    pub is_lookup: bool,
    pub provider: Arc<InstalledProvider>,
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
        let InstalledProvider { catalog, domain, schemas, services, .. } = &*self.provider;
        let of_type = |ty| service_of(&catalog.kind_name(ty, domain, Scope::Cluster)).to_owned();
        service == self.service()
            || !services.get_or_init(|| schemas.resource_types().map(of_type).collect()).contains(service)
    }

    /// What the lifecycle needs to know of a kind, for an object with these arguments.
    pub fn traits(&self, arguments: &serde_json::Value) -> Kind {
        let (entry, notes) = (&self.entry, &self.entry.notes);
        let is_set = |name: &String| {
            entry
                .layout
                .slot(name)
                .is_some_and(|slot| !arguments[&slot.spelled].is_null() && arguments[&slot.spelled] != false)
        };
        let (slots, place) = (&entry.layout.slots, &self.provider.catalog.manual.location.arguments);
        let mut declared = slots.iter().filter(|slot| slot.role == Role::Required || is_set(&slot.name));
        let secret_in_reply = slots.iter().any(|slot| slot.secret && slot.role == Role::Output);
        let identifies = declared.any(|slot| !place.contains(&slot.name)) && !secret_in_reply;
        Kind {
            secret_in_reply,
            list: entry.list.as_ref().map(|_| Listable { identifies, shows_absence: false }),
            found_by: match entry.find {
                Find::Never => FoundBy::Nothing,
                Find::Tagged(_) => FoundBy::Tag { tested: entry.is_search_trusted() },
                _ => FoundBy::Name,
            },
            tagging: match entry.own_tag_field() {
                Some(_) if notes.tagged_at_create => Tagging::AtCreate,
                Some(_) => Tagging::Later,
                None => Tagging::Never,
            },
            named: entry.naming_argument.is_some(),
            reusable_id: matches!(entry.find, Find::Import(_) | Find::Identity(_) | Find::Read(_)),
            overwrites: self.provider.profile.tells_provisioning(),
            setting: notes.setting,
            editable_key: !entry.effects.key.is_empty(),
            deletion: match entry.effects.delete(&entry.layout, arguments) {
                DeleteEffect::Removes => Deletion::Removes,
                DeleteEffect::Edits => Deletion::Edits,
                DeleteEffect::Nothing => Deletion::Nothing,
            },
            stateful: entry.stateful,
            repairable: notes.repair.is_some() && !notes.unrepairable.iter().any(is_set),
        }
    }

    /// The owner part of the ownership tag of one of its objects.
    pub fn owner(&self, cluster: &str, object: &Key) -> String {
        OwnershipTag::owner(
            cluster,
            &self.ty.name,
            object.namespace.as_deref().unwrap_or_default(),
            &object.name,
        )
    }

    /// Names the cloud resource that an intent holds, alike for a type's cluster-scoped and namespaced kinds.
    pub fn hold(&self, intent: &CreateIntent) -> Option<String> {
        let holds = intent.holds().or((intent.phase == Phase::Pending).then_some(&intent.attempt))?;
        Some(self.hold_of(&intent.location, holds))
    }

    /// The same, for the resource with this key or id.
    pub fn hold_of(&self, location: &Location, key: &str) -> String {
        digest(24, &[&self.ty.name, &location.to_string(), key])
    }
}

fn service_of(name: &KindName) -> &str {
    name.group.split('.').next().unwrap_or_default()
}

/// A kind of config.
pub struct ProviderConfigKind {
    /// The scope of the managed resources that use it.
    pub serves: Scope,
    pub provider: Arc<InstalledProvider>,
    pub name: KindName,
    pub resource: Arc<str>,
}

/// A generated kind.
#[derive(Clone)]
pub enum Served {
    Managed(Arc<ManagedKind>),
    Config(Arc<ProviderConfigKind>),
}

impl Served {
    pub fn provider(&self) -> &Arc<InstalledProvider> {
        match self {
            Self::Managed(kind) => &kind.provider,
            Self::Config(kind) => &kind.provider,
        }
    }

    pub fn name(&self) -> &KindName {
        match self {
            Self::Managed(kind) => &kind.name,
            Self::Config(kind) => &kind.name,
        }
    }

    pub(super) fn has_version(&self, version: &str) -> bool {
        let Self::Managed(kind) = self else { return version == VERSION };
        let versions = kind.entry.layout.compat.versions.get(&kind.name.scope);
        versions.map_or(version == VERSION, |versions| versions.iter().any(|it| it == version))
    }

    pub fn resource(&self) -> &Arc<str> {
        match self {
            Self::Managed(kind) => &kind.resource,
            Self::Config(kind) => &kind.resource,
        }
    }
}
