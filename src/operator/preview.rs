//! Plans manifests that are not applied yet, by the operator's own logic, and writes nothing.

use std::sync::Arc;

use kube::{
    Api, Client, ResourceExt,
    api::{DynamicObject, ListParams},
};
use serde::Deserialize;
use serde_json::Value as Json;

use super::{error::Error, installation::Installation};
use crate::{
    api::{DOMAIN, Provider, Scope},
    controllers::{family, register},
    k8s::{Key, describe, has_code},
    pool::WorkerLimits,
    reconcile::{Action, Connector, Forecast, forecast},
    resolve::ObjectReader,
    resource::{Registry, Served},
    telemetry::Metrics,
};

/// A cluster, seen as if some manifests had been applied to it.
pub struct Preview {
    connector: Connector,
    /// The API groups that the Providers' groups end in.
    families: Vec<String>,
}

impl Preview {
    /// Loads the cluster's Providers. Providers, configs and Secrets among `objects` take the place of its own.
    pub async fn open(installation: Installation, objects: &[Json]) -> Result<Self, Error> {
        let (client, registry) = (installation.cluster.client().await?, Arc::new(Registry::default()));
        let mut families = Vec::new();
        for provider in providers(&client, objects).await? {
            let name = provider.name_any();
            let loaded = register(&registry, &installation.installer, &provider).await;
            families.push(loaded.map_err(|error| Error::LoadProvider(name, error.to_string()))?);
        }
        let keyed = objects.iter().filter_map(|object| {
            Some((key_of(&registry, &client, object)?, DynamicObject::deserialize(object).ok()?))
        });
        let objects = ObjectReader { unapplied: Some(keyed.collect()), client, wakeups: Arc::default() };
        let connector =
            installation.connector(objects, registry, Metrics::new()?.into(), None, WorkerLimits::default());
        Ok(Self { connector: connector.await?, families })
    }

    /// What applying `object` would lead to, unless it is not a managed resource.
    pub async fn forecast(&self, object: &Json) -> Option<Forecast> {
        let refuse = |note| {
            let name =
                [&object["kind"], &object["metadata"]["name"]].map(|it| it.as_str().unwrap_or_default());
            Some(Forecast {
                object: name.join("/"),
                action: Action::Error,
                changes: Vec::new(),
                note: Some(note),
            })
        };
        let Some(key) = key_of(&self.connector.registry, &self.connector.objects.client, object) else {
            let version = object["apiVersion"].as_str()?;
            let ours = self.families.iter().any(|family| version.contains(family))
                || version.contains(&format!(".{DOMAIN}/"));
            return refuse(
                ours.then(|| format!("no Provider serves this kind in {version}; see its spec.resources"))?,
            );
        };
        let kind = self.connector.registry.managed(&key.resource)?;
        match DynamicObject::deserialize(object) {
            Ok(manifest) => Some(forecast(&self.connector, &kind, &key, manifest).await),
            Err(error) => refuse(format!("metadata: {error}")),
        }
    }
}

async fn providers(client: &Client, objects: &[Json]) -> Result<Vec<Provider>, Error> {
    let mut providers = match Api::<Provider>::all(client.clone()).list(&ListParams::default()).await {
        Err(error) if has_code(&error, 404) => Vec::new(),
        listed => listed.map_err(|error| Error::ListProviders(describe(&error)))?.items,
    };
    for object in objects.iter().filter(|object| Provider::is_kind_of(object)) {
        let name = object["metadata"]["name"].as_str().unwrap_or_default();
        providers.retain(|provider| provider.name_any() != name);
        providers.push(
            Provider::deserialize(object)
                .map_err(|error| Error::LoadProvider(name.into(), error.to_string()))?,
        );
    }
    // A machine that plans for one cloud need not have the others' binaries.
    let versions: Vec<_> = objects.iter().filter_map(|object| object["apiVersion"].as_str()).collect();
    providers.retain(|provider| {
        family(&provider.spec).is_none_or(|it| versions.iter().any(|version| version.contains(&it)))
    });
    Ok(providers)
}

fn key_of(registry: &Registry, client: &Client, object: &Json) -> Option<Key> {
    let (version, kind, name) =
        (object["apiVersion"].as_str()?, object["kind"].as_str()?, object["metadata"]["name"].as_str()?);
    let namespace = object["metadata"]["namespace"].as_str().unwrap_or(client.default_namespace());
    if (version, kind) == ("v1", "Secret") {
        return Some(Key::secret(namespace, name));
    }
    let served: Served = registry.named(version, kind)?;
    let namespace = (served.name().scope == Scope::Namespaced).then_some(namespace);
    Some(Key::new(Arc::clone(served.resource()), namespace, name))
}
