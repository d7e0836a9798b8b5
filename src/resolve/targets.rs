//! The objects that another may take values from: those of its own namespace, and those that are granted to it.

use std::{fmt, sync::Arc};

use k8s_openapi::api::core::v1::{ConfigMap, Secret};
use kube::{
    Api, Client, ResourceExt,
    api::{ApiResource, DynamicObject},
};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::reader::ObjectReader;
use crate::{
    api::{ALLOWED_NAMESPACES, Conditions, Input, Reference, Scope, annotations::EXTERNAL_NAME, is_granted},
    k8s::{Key, describe, is_name},
    lifecycle::ReconcileError,
    queue::Topic,
    resource::{ManagedKind, ManagedObject, Registry, Served},
    schema::{KindName, Link},
};

pub const CONFIG_MAPS: &str = "configmaps";
pub const SECRETS: &str = "secrets";

/// An object to take values from.
pub struct Target {
    pub key: Key,
    kind: String,
    /// Whether a tenant names it from outside, which takes a grant.
    is_foreign: bool,
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.key.name)
    }
}

impl Target {
    /// What may be read of it. A grant covers what it is, and not how its owner wrote it.
    pub fn view(&self, object: &DynamicObject) -> Json {
        if !self.is_foreign {
            return json!(object);
        }
        let name = object.annotations().get_key_value(EXTERNAL_NAME);
        let metadata = json!({
            "name": self.key.name,
            "namespace": self.key.namespace,
            "labels": object.labels(),
            "annotations": name.into_iter().map(|(key, value)| (key, json!(value))).collect::<Json>(),
        });
        json!({"metadata": metadata, "status": {"atProvider": object.data["status"]["atProvider"]}})
    }
}

/// Finds and reads the targets of one object.
#[derive(Clone, Copy)]
pub struct Reach<'a> {
    pub objects: &'a ObjectReader,
    pub registry: &'a Registry,
    pub from: &'a ManagedObject,
}

impl Reach<'_> {
    /// The target of a `...Ref` field.
    pub fn referred(&self, link: &Link, reference: &Reference, at: &str) -> Result<Target, ReconcileError> {
        let invalid = |problem: String| ReconcileError::Invalid(format!("{at}.{problem}"));
        let mut name = self.kind_name(link, self.from.kind.name.scope);
        if let Some(version) = &reference.api_version {
            let both = [Scope::Cluster, Scope::Namespaced].map(|scope| self.kind_name(link, scope));
            let groups = format!("{} or {}", both[0].group, both[1].group);
            let named = both.into_iter().find(|it| version.split('/').next() == Some(&it.group));
            name = named.ok_or_else(|| invalid(format!("apiVersion: the group must be {groups}")))?;
        }
        let lookup = format!("{}Lookup", name.kind);
        let list = match &reference.kind {
            Some(kind) if *kind == lookup => {
                (name.plural, name.kind) = (format!("{}s", lookup.to_lowercase()), lookup);
                "dataSources"
            }
            Some(kind) if *kind != name.kind => {
                return Err(invalid(format!(
                    "kind: this must be {} or {lookup}; use spec.fieldsFrom for any other",
                    name.kind
                )));
            }
            _ => "resources",
        };
        if self.registry.get(&name.resource()).is_none() {
            return Err(self.unserved(link, &name, list, at));
        }
        self.target(&name, reference.namespace.as_deref(), &reference.name, at)
    }

    /// The kind that a selector picks from.
    pub fn sibling_kind(&self, link: &Link, at: &str) -> Result<Arc<ManagedKind>, ReconcileError> {
        let name = self.kind_name(link, self.from.kind.name.scope);
        self.registry.managed(&name.resource()).ok_or_else(|| self.unserved(link, &name, "resources", at))
    }

    /// An object of this object's own scope and namespace.
    pub fn sibling(&self, kind: &ManagedKind, name: &str) -> Target {
        let key = Key::new(Arc::clone(&kind.resource), self.from.key.namespace.as_deref(), name);
        Target { key, kind: kind.name.kind.clone(), is_foreign: false }
    }

    /// A managed resource or a lookup.
    pub fn served(&self, input: &Input, at: &str) -> Result<Target, ReconcileError> {
        let Input { api_version, kind, name, namespace } = input;
        match self.registry.named(api_version, kind) {
            Some(Served::Config(_)) => Err(ReconcileError::Invalid(format!(
                "{at}: a {kind} cannot be read; expressions have its account and region as variables"
            ))),
            Some(served) => self.target(served.name(), namespace.as_deref(), name, at),
            None => Err(ReconcileError::Missing(format!("{at}: no Provider serves {kind} in {api_version}"))),
        }
    }

    pub fn config_map(&self, input: &Input, at: &str) -> Result<Target, ReconcileError> {
        self.located(
            (CONFIG_MAPS, "ConfigMap", Scope::Namespaced),
            input.namespace.as_deref(),
            &input.name,
            at,
        )
    }

    /// Reads a target. One that is not granted is refused alike whether it exists or not.
    pub async fn read(&self, target: &Target, at: &str) -> Result<DynamicObject, ReconcileError> {
        let (key, manifest) = (&target.key, self.objects.manifest(&target.key));
        self.objects.follow(&self.from.key, key);
        let live = api_for(&self.objects.client, key).get_opt(&key.name).await;
        let live = live.map_err(|error| ReconcileError::Failed(format!("{at}: {}", describe(&error))))?;
        let allowed =
            manifest.into_iter().chain(&live).find_map(|it| it.annotations().get(ALLOWED_NAMESPACES));
        let own = self.from.key.namespace.as_deref().unwrap_or_default();
        if target.is_foreign && !is_granted(allowed.map(String::as_str), own) {
            let place =
                key.namespace.as_ref().map_or("the cluster scope".into(), |it| format!("namespace {it}"));
            return Err(ReconcileError::Invalid(format!(
                "{at}: {place} is out of reach: {target} is not granted to namespace {own}, or does not exist. Its \
                 owner can grant it with: kubectl annotate --field-manager=holdfast {key} {ALLOWED_NAMESPACES}={own}"
            )));
        }
        match (live, manifest) {
            (_, Some(manifest)) if *key.resource == *CONFIG_MAPS => Ok(manifest.clone()),
            (Some(mut live), Some(manifest)) => {
                live.data["spec"] = manifest.data["spec"].clone();
                Ok(live)
            }
            (Some(live), None) => Ok(live),
            // A plan has an object that is to be renamed under its new name.
            (None, Some(moved)) if moved.metadata.uid.is_some() => Ok(moved.clone()),
            (None, Some(_)) => Err(ReconcileError::NotYet(format!("{at}: {target} does not exist"))),
            (None, None) => Err(ReconcileError::Missing(format!("{at}: {target} does not exist"))),
        }
    }

    /// The argument that the external name of a link's type stands for. Only its lookup need be served.
    pub fn naming_argument(&self, link: &Link) -> Option<String> {
        let provider = &self.from.kind.provider;
        match self.registry.managed(&self.kind_name(link, self.from.kind.name.scope).resource()) {
            Some(kind) => kind.entry.naming_argument.clone(),
            None => {
                provider
                    .catalog
                    .entry(&link.target, &*provider.schemas.resource(&link.target).ok()?)
                    .naming_argument
            }
        }
    }

    fn kind_name(&self, link: &Link, scope: Scope) -> KindName {
        let provider = &self.from.kind.provider;
        provider.catalog.kind_name(&link.target, &provider.domain, scope)
    }

    fn unserved(&self, link: &Link, name: &KindName, list: &str, at: &str) -> ReconcileError {
        self.objects.wakeups.follow(&self.from.key, Topic::Kind(name.resource().into()));
        let scope = match name.scope == self.from.kind.name.scope {
            true => String::new(),
            false => format!(", and {:?} to its spec.scopes", name.scope),
        };
        let provider = &self.from.kind.provider.name;
        ReconcileError::Missing(format!(
            "{at}: add {} to spec.{list} of Provider {provider}{scope}",
            link.target
        ))
    }

    fn target(
        &self,
        kind: &KindName,
        namespace: Option<&str>,
        name: &str,
        at: &str,
    ) -> Result<Target, ReconcileError> {
        self.located((&kind.resource(), &kind.kind, kind.scope), namespace, name, at)
    }

    fn located(
        &self,
        (resource, kind, scope): (&str, &str, Scope),
        namespace: Option<&str>,
        name: &str,
        at: &str,
    ) -> Result<Target, ReconcileError> {
        let own = self.from.key.namespace.as_deref();
        let required = || ReconcileError::Invalid(format!("{at}.namespace: this is required; set it"));
        let namespace = match scope {
            Scope::Cluster => None,
            Scope::Namespaced => Some(namespace.filter(|it| !it.is_empty()).or(own).ok_or_else(required)?),
        };
        check_names(namespace, name, at)?;
        let is_foreign = own.is_some() && namespace != own;
        Ok(Target { key: Key::new(resource, namespace, name), kind: kind.into(), is_foreign })
    }
}

pub fn is_ready(object: &DynamicObject) -> bool {
    let conditions = Conditions::deserialize(&object.data["status"]["conditions"]);
    conditions.is_ok_and(|it| it.holds("Ready")) && object.metadata.deletion_timestamp.is_none()
}

pub fn check_names(namespace: Option<&str>, name: &str, at: &str) -> Result<(), ReconcileError> {
    match [("name", Some(name)), ("namespace", namespace)].into_iter().find(|(_, it)| !it.is_none_or(is_name))
    {
        Some((field, _)) => Err(ReconcileError::Invalid(format!(
            "{at}.{field}: nothing can have this name; use lower-case letters, digits, - and ."
        ))),
        None => Ok(()),
    }
}

/// The API of a ConfigMap, a Secret, or an object of a generated kind.
pub fn api_for(client: &Client, key: &Key) -> Api<DynamicObject> {
    let resource = match &*key.resource {
        CONFIG_MAPS => ApiResource::erase::<ConfigMap>(&()),
        SECRETS => ApiResource::erase::<Secret>(&()),
        _ => return key.api(client),
    };
    Api::namespaced_with(client.clone(), key.namespace.as_deref().unwrap_or_default(), &resource)
}
