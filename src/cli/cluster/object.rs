//! A Provider, a config or a managed resource.

use kube::{
    ResourceExt,
    api::{DynamicObject, ListParams, ObjectMeta},
};
use serde::Deserialize;
use serde_json::Value as Json;

use super::{Cluster, Kind, Role, connection::did_you_mean};
use crate::{
    api::{Change, Conditions, ResolvedReference},
    k8s::{Key, describe},
};

pub struct Object {
    pub key: Key,
    pub role: Role,
    pub metadata: ObjectMeta,
    /// For following references. It is never printed, since a person may have put a secret in it.
    pub spec: Json,
    pub status: Status,
}

/// What the statuses of all three have in common, or may lack.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Status {
    pub observed_generation: Option<i64>,
    pub conditions: Conditions,
    pub references: Vec<ResolvedReference>,
    pub plan: Vec<Change>,
}

impl Object {
    pub fn new(kind: &Kind, mut raw: DynamicObject) -> Self {
        Self {
            key: Key::new(kind.resource(), raw.metadata.namespace.as_deref(), &raw.name_any()),
            role: kind.role,
            spec: raw.data["spec"].take(),
            status: Status::deserialize(&raw.data["status"]).unwrap_or_default(),
            metadata: ObjectMeta { managed_fields: None, ..raw.metadata },
        }
    }

    pub fn annotation(&self, name: &str) -> Option<&str> {
        self.metadata.annotations.as_ref()?.get(name).map(String::as_str)
    }
}

impl Cluster {
    /// The object that a person named as `KIND/NAME`.
    pub async fn object_named(
        &self,
        typed: &str,
        namespace: Option<&str>,
    ) -> Result<(&Kind, Object), String> {
        let parts = typed.split_once('/').filter(|(kind, name)| !kind.is_empty() && !name.is_empty());
        let (kind, name) = parts.ok_or_else(|| {
            format!(
                "name the object as KIND/NAME; `{}` lists those that are not Ready",
                self.flags.holdfast("status -A")
            )
        })?;
        let kind = self.kind_named(kind, namespace.is_some())?;
        let namespace = kind.namespaced.then(|| namespace.unwrap_or(self.client.default_namespace()));
        let (key, api) = (Key::new(kind.resource(), namespace, name), kind.objects(&self.client, namespace));
        match api.get_opt(name).await {
            Ok(Some(raw)) => Ok((kind, Object::new(kind, raw))),
            Ok(None) => Err(format!("{key} does not exist; {}", self.instead_of(kind, &key).await)),
            Err(error) => Err(format!("cannot read {key}: {}", describe(&error))),
        }
    }

    /// What to try in place of an object that does not exist.
    async fn instead_of(&self, kind: &Kind, key: &Key) -> String {
        let list = async |namespace| {
            let listed = kind.objects(&self.client, namespace).list_metadata(&ListParams::default()).await;
            listed.map(|list| list.items)
        };
        let all = match list(None).await {
            Ok(all) => all,
            Err(_) => list(key.namespace.as_deref()).await.unwrap_or_default(),
        };
        if let Some(namespace) = all.iter().find(|it| it.name_any() == key.name).and_then(|it| it.namespace())
        {
            return format!("did you mean -n {namespace}?");
        }
        let near = all.iter().filter(|it| it.metadata.namespace == key.namespace);
        did_you_mean(&key.name, near.filter_map(|it| it.metadata.name.as_deref())).unwrap_or_else(|| {
            let everywhere = if kind.namespaced { " -A" } else { "" };
            format!(
                "`{}` lists those that do",
                self.flags.kubectl(&format!("get {}{everywhere}", key.resource))
            )
        })
    }
}
