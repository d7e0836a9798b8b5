//! The manifests in `examples/`, applied to a tenant of the test environment.

use std::fs;

use anyhow::{Context, Result};
use futures::future::try_join_all;
use serde_json::{Value, json};

use super::Account;
use crate::cloud::Cloud;
use crate::cluster::{Object, Snapshot};
use crate::host::repository;

/// One provider's folder in `examples/`.
pub struct Examples {
    /// Its Provider.
    pub provider: Value,
    /// Its ProviderConfig, which leads to a real cloud. The test environment uses its own.
    pub config: Value,
    /// Its managed resources.
    pub resources: Vec<Value>,
}

impl Examples {
    /// Reads a cloud's examples.
    pub fn of<C: Cloud>() -> Result<Self> {
        let folder = repository().join("examples").join(C::PROVIDER.name);
        let mut files: Vec<_> = fs::read_dir(&folder)?.flatten().map(|entry| entry.path()).collect();
        files.sort();
        let mut resources: Vec<Value> = Vec::new();
        for file in files.iter().filter(|file| file.extension().is_some_and(|it| it == "yaml")) {
            let documents = serde_saphyr::from_multiple::<Value>(&fs::read_to_string(file)?);
            resources.extend(documents.with_context(|| format!("reading {}", file.display()))?);
        }
        let mut take = |kind: &str| {
            let place = resources.iter().position(|manifest| manifest["kind"] == kind);
            place
                .map(|place| resources.remove(place))
                .with_context(|| format!("{} has no {kind}", folder.display()))
        };
        Ok(Self { provider: take("Provider")?, config: take("ProviderConfig")?, resources })
    }
}

impl<C: Cloud> Account<C> {
    /// Applies the managed resources of the cloud's examples, under this scenario's names and ProviderConfig.
    pub async fn apply_examples(&self) -> Result<Vec<Object>> {
        let mut objects = Vec::new();
        for mut manifest in Examples::of::<C>()?.resources {
            let rename =
                |name: &mut Value| *name = json!(self.scenario.name(name.as_str().unwrap_or_default()));
            rename(&mut manifest["metadata"]["name"]);
            rename_targets(&mut manifest["spec"]["forProvider"], &rename);
            manifest["spec"]["providerConfigRef"] = self.config().reference();
            objects.push(self.scenario.apply(&manifest).await?);
        }
        Ok(objects)
    }
}

/// Renames whatever the `...Ref` and `...Refs` fields among these point at.
pub fn rename_targets(fields: &mut Value, rename: &impl Fn(&mut Value)) {
    for (key, value) in fields.as_object_mut().into_iter().flatten() {
        match value {
            Value::Array(references) if key.ends_with("Refs") => {
                references.iter_mut().for_each(|reference| rename(&mut reference["name"]));
            }
            Value::Array(blocks) => blocks.iter_mut().for_each(|block| rename_targets(block, rename)),
            _ if key.ends_with("Ref") => rename(&mut value["name"]),
            _ => rename_targets(value, rename),
        }
    }
}

/// Waits until each object is [ready](Object::ready).
pub async fn all_ready(objects: &[Object]) -> Result<Vec<Snapshot>> {
    let mut seen = Vec::new();
    for object in objects {
        seen.push(object.ready().await?);
    }
    Ok(seen)
}

/// Deletes the objects all at once, as `kubectl delete -f` does, and waits until they are gone.
pub async fn delete_all(objects: &[Object]) -> Result<()> {
    try_join_all(objects.iter().map(Object::begin_delete)).await?;
    for object in objects {
        object.gone().await?;
    }
    Ok(())
}
