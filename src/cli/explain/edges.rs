//! What each object needs: its config or Provider, and the objects that it takes values from.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::Deserialize;
use serde_json::Value as Json;

use crate::{
    api::{ConfigKind, DOMAIN, ManagedSpec, Reference, Selector},
    catalog::Catalog,
    cli::cluster::{Cluster, Inventory, Kind, Object, Role},
    k8s::Key,
};

/// Objects, each with the field that leads there.
pub type Edges = BTreeMap<Key, String>;

/// The field that leads to a config.
pub const CONFIG: &str = "providerConfigRef";

pub struct Tracer<'a> {
    cluster: &'a Cluster,
    inventory: &'a Inventory,
    catalogs: Vec<Catalog>,
    /// Each Provider's name, by the start of its configs' API groups.
    providers: Vec<(String, &'a str)>,
    /// The kinds that a field of a kind points at.
    targets: HashMap<(String, String), BTreeSet<String>>,
}

impl<'a> Tracer<'a> {
    pub fn new(cluster: &'a Cluster, inventory: &'a Inventory) -> Self {
        let providers = cluster.providers.iter().filter_map(|(name, spec)| {
            Some((format!("{}.", Catalog::of(spec.provider_name()).ok()?.family()), name.as_str()))
        });
        let catalogs = Catalog::providers().filter_map(|name| Catalog::of(name).ok()).collect();
        Self { cluster, inventory, catalogs, providers: providers.collect(), targets: HashMap::new() }
    }

    pub fn needs(&mut self, object: &Object) -> Edges {
        match (object.role, ManagedSpec::deserialize(&object.spec)) {
            (Role::Config, _) => self.provider_of(&object.key).into_iter().collect(),
            (Role::Managed | Role::Lookup, Ok(spec)) => self.targets_of(object, &spec),
            _ => Edges::new(),
        }
    }

    fn provider_of(&self, config: &Key) -> Option<(Key, String)> {
        let (_, group) = config.resource.split_once('.')?;
        let (_, name) = self.providers.iter().find(|(family, _)| group.starts_with(family))?;
        Some((Key::new(format!("providers.{DOMAIN}"), None, name), "apiVersion".into()))
    }

    /// The status has the references only once all of them have resolved, and those that have not matter most.
    fn targets_of(&mut self, object: &Object, spec: &ManagedSpec) -> Edges {
        let own = object.key.namespace.as_deref();
        let resolved = object.status.references.iter();
        let mut edges: Edges = resolved.map(|it| (object.key.target(it), it.field.clone())).collect();
        let sources = (spec.fields_from.iter())
            .map(|it| ("fieldsFrom".into(), &it.api_version, &it.kind, &it.namespace, &it.name));
        let inputs = (spec.inputs.iter())
            .map(|(name, it)| (format!("inputs.{name}"), &it.api_version, &it.kind, &it.namespace, &it.name));
        for (field, version, kind, namespace, name) in sources.chain(inputs) {
            let kind = self
                .cluster
                .kinds
                .iter()
                .find(|it| it.api.group == group_of(version) && it.api.kind == *kind);
            edges.extend(kind.map(|kind| (locate(kind, namespace.as_deref().or(own), name), field)));
        }
        for (field, value) in [&spec.for_provider, &spec.init_provider].into_iter().flat_map(pointers) {
            edges.extend(self.follow(object, field, value).into_iter().map(|key| (key, field.into())));
        }
        let root = self.catalogs.iter().find_map(|it| it.root_of(&object.key.resource));
        edges.extend(config_of(&object.key, root, spec).map(|key| (key, CONFIG.into())));
        edges
    }

    fn follow(&mut self, from: &Object, field: &str, value: &Json) -> Vec<Key> {
        let (Key { resource, namespace, .. }, objects) = (&from.key, &self.inventory.objects);
        let kinds = self
            .targets
            .entry((resource.to_string(), field.into()))
            .or_insert_with(|| self.catalogs.iter().flat_map(|it| it.targets(resource, field)).collect());
        if let Ok(reference) = Reference::deserialize(value) {
            let keys =
                kinds.iter().map(|kind| referred(self.cluster, kind, &reference, namespace.as_deref()));
            return keys.min_by_key(|key| !objects.contains_key(key)).into_iter().collect();
        }
        // A selector that has picked is in the status. One that has not may pick any of these.
        let selector = Selector::deserialize(value).ok().filter(|_| from.status.references.is_empty());
        let Some(Selector { match_labels, .. }) = selector else { return Vec::new() };
        let matches = |it: &&Object| {
            let has =
                |(label, value)| it.metadata.labels.as_ref().and_then(|all| all.get(label)) == Some(value);
            kinds.contains(&*it.key.resource)
                && it.key.namespace == *namespace
                && match_labels.iter().all(has)
        };
        objects.values().filter(matches).map(|it| it.key.clone()).filter(|key| *key != from.key).collect()
    }
}

/// The target of a reference whose field points at `resource`. It may name the other scope, or that kind's lookup.
fn referred(cluster: &Cluster, resource: &str, reference: &Reference, own: Option<&str>) -> Key {
    let (plural, group) = resource.split_once('.').unwrap_or_default();
    let group = reference.api_version.as_deref().map_or(group, group_of);
    let is_named = |it: &&Kind| match &reference.kind {
        Some(kind) => it.api.kind == *kind,
        None => it.api.plural == plural,
    };
    let (namespace, name) = (reference.namespace.as_deref().or(own), &reference.name);
    let served = cluster.kinds.iter().filter(|it| it.api.group == group).find(is_named);
    served.map_or_else(|| Key::new(resource, namespace, name), |kind| locate(kind, namespace, name))
}

fn locate(kind: &Kind, namespace: Option<&str>, name: &str) -> Key {
    Key::new(kind.resource(), namespace.filter(|_| kind.namespaced), name)
}

fn group_of(api_version: &str) -> &str {
    api_version.split('/').next().unwrap_or_default()
}

/// Every reference and selector in some arguments, with its field's name.
fn pointers(arguments: &Json) -> Vec<(&str, &Json)> {
    let mut found = Vec::new();
    for (field, value) in arguments.as_object().into_iter().flatten() {
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        if ["Ref", "Refs", "Selector"].iter().any(|suffix| field.ends_with(suffix)) {
            found.extend(items.iter().map(|item| (field.as_str(), item)));
        }
        found.extend(items.iter().flat_map(pointers));
    }
    found
}

fn config_of(key: &Key, root: Option<&str>, spec: &ManagedSpec) -> Option<Key> {
    let (root, reference) = (root.or(key.resource.splitn(3, '.').nth(2))?, &spec.provider_config_ref);
    let (plural, namespace) = match (key.namespace.as_deref(), reference.kind) {
        (Some(_), None | Some(ConfigKind::ClusterProviderConfig)) => ("clusterproviderconfigs", None),
        (namespace, _) => ("providerconfigs", namespace),
    };
    Some(Key::new(format!("{plural}.{root}"), namespace, &reference.name))
}
