//! The kinds that a cluster serves.

use std::collections::BTreeMap;

use kube::{
    Api, Client, ResourceExt,
    api::{ApiResource, DynamicObject, GroupVersionKind, ListParams},
    core::discovery::v2::APIResourceDiscovery,
};

use crate::{
    api::{DOMAIN, Provider, ProviderSpec},
    k8s::describe,
    schema::VERSION,
};

/// What objects of a kind are. A fault in an earlier one explains faults in the later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Provider,
    Config,
    Lookup,
    Managed,
}

impl Role {
    /// Whether a Provider serves it for one of its Terraform types.
    pub fn has_terraform_type(self) -> bool {
        matches!(self, Self::Lookup | Self::Managed)
    }
}

#[derive(Clone, Debug)]
pub struct Kind {
    pub api: ApiResource,
    pub role: Role,
    pub namespaced: bool,
}

impl Kind {
    fn discovered(group: &str, version: &str, resource: APIResourceDiscovery) -> Option<Self> {
        let (kind, plural) = (resource.response_kind?.kind?, resource.resource?);
        let is_in = |category: &str| resource.categories.iter().any(|it| it == category);
        let role = match kind.as_str() {
            "Provider" if group == DOMAIN => Role::Provider,
            "ProviderConfig" | "ClusterProviderConfig" if is_in("providerconfig") => Role::Config,
            _ if is_in("lookups") => Role::Lookup,
            _ => is_in("managed").then_some(Role::Managed)?,
        };
        let api = ApiResource::from_gvk_with_plural(&GroupVersionKind::gvk(group, version, &kind), &plural);
        Some(Self { api, role, namespaced: resource.scope.as_deref() == Some("Namespaced") })
    }

    /// Its name for kubectl.
    pub fn resource(&self) -> String {
        format!("{}.{}", self.api.plural, self.api.group)
    }

    /// Its objects in one namespace, or in all.
    pub fn objects(&self, client: &Client, namespace: Option<&str>) -> Api<DynamicObject> {
        match namespace.filter(|_| self.namespaced) {
            Some(namespace) => Api::namespaced_with(client.clone(), namespace, &self.api),
            None => Api::all_with(client.clone(), &self.api),
        }
    }
}

pub(super) async fn discover(client: &Client) -> Result<(Vec<Kind>, Vec<(String, ProviderSpec)>), String> {
    let groups = client.list_api_groups_aggregated().await;
    let groups = groups.map_err(|error| format!("cannot list the cluster's kinds: {}", describe(&error)))?;
    let mut kinds = BTreeMap::new();
    for group in groups.items {
        let name = group.metadata.and_then(|it| it.name).unwrap_or_default();
        for version in group.versions {
            let served = version.version.unwrap_or_default();
            for kind in version.resources.into_iter().filter_map(|it| Kind::discovered(&name, &served, it)) {
                // Where a kind has several versions, this is the one that the operator uses.
                let key = (name.clone(), kind.api.kind.clone());
                if served == VERSION || !kinds.contains_key(&key) {
                    kinds.insert(key, kind);
                }
            }
        }
    }
    if !kinds.values().any(|kind| kind.role == Role::Provider) {
        return Err("Holdfast is not installed in this cluster; check --context".into());
    }
    // Crossplane's kinds are in the same categories. Only the Providers tell which domains are ours.
    let Ok(providers) = Api::<Provider>::all(client.clone()).list(&ListParams::default()).await else {
        return Ok((kinds.into_values().collect(), Vec::new()));
    };
    let domains: Vec<_> = providers.iter().map(|it| it.spec.api_domain.as_str()).chain([DOMAIN]).collect();
    kinds.retain(|(group, _), _| domains.iter().any(|domain| group.ends_with(domain)));
    Ok((kinds.into_values().collect(), providers.into_iter().map(|it| (it.name_any(), it.spec)).collect()))
}
