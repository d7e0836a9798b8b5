//! Plans manifests that are not applied yet, by the operator's own logic, and writes nothing.

mod moves;

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use kube::{
    Api, Client, ResourceExt,
    api::{DynamicObject, ListParams},
};
use serde::Deserialize;
use serde_json::Value as Json;

use self::moves::{Mover, Moves};
use super::{error::Error, installation::Installation};
use crate::{
    api::{DOMAIN, Provider, Scope},
    controllers::{family, register},
    k8s::{Key, describe, has_code},
    pool::WorkerLimits,
    reconcile::{Action, Connector, Forecast, forecast},
    resolve::ObjectReader,
    resource::{ManagedObject, Registry, Served},
    telemetry::Metrics,
};

/// A cluster, seen as if some manifests had been applied to it.
pub struct Preview {
    connector: Connector,
    /// The API groups that the Providers' groups end in.
    families: Vec<String>,
    /// The objects in the manifests.
    wanted: HashSet<Key>,
    moves: Moves,
}

impl Preview {
    /// Loads the cluster's Providers. Providers, configs and Secrets among `objects` take the place of its own. `base`
    /// has the manifests as they were before.
    pub async fn open(installation: Installation, objects: &[Json], base: &[Json]) -> Result<Self, Error> {
        let (client, registry) = (installation.cluster.client().await?, Arc::new(Registry::default()));
        let mut families = Vec::new();
        for provider in providers(&client, objects, base).await? {
            let name = provider.name_any();
            let loaded = register(&registry, &installation.installer, &provider).await;
            families.push(loaded.map_err(|error| Error::LoadProvider(name, error.to_string()))?);
        }
        let keyed = objects.iter().filter_map(|object| {
            Some((key_of(&registry, &client, object)?, DynamicObject::deserialize(object).ok()?))
        });
        let mut unapplied: HashMap<_, _> = keyed.collect();
        let wanted = objects.iter().filter_map(|object| key_of(&registry, &client, object)).collect();
        let moves = moves::find(&client, &registry, &unapplied).await?;
        // What refers to a renamed object will get the values that the old one has now.
        for (key, old) in moves.iter().filter(|(key, old)| moves::consents(old, key)) {
            let Some(new) = unapplied.get_mut(key) else { continue };
            let mut successor = old.raw.clone();
            successor.annotations_mut().extend(new.annotations().clone());
            successor.metadata.labels = new.metadata.labels.take();
            (successor.metadata.name, successor.metadata.namespace) =
                (Some(key.name.clone()), key.namespace.clone());
            *new = successor;
        }
        let objects = ObjectReader { unapplied: Some(unapplied), client, wakeups: Arc::default() };
        let connector =
            installation.connector(objects, registry, Metrics::new()?.into(), None, WorkerLimits::default());
        Ok(Self { connector: connector.await?, families, wanted, moves })
    }

    /// What applying `object` would lead to, unless it is not a managed resource.
    pub async fn forecast(&self, object: &Json) -> Option<Forecast> {
        let Some(key) = self.key_of(object) else { return self.unserved(object, Action::Error) };
        let kind = self.connector.registry.managed(&key.resource).filter(|kind| !kind.is_lookup)?;
        Some(match (DynamicObject::deserialize(object), self.moves.get(&key)) {
            (Ok(manifest), Some(old)) => {
                let mover = Mover { connector: &self.connector, moves: &self.moves, wanted: &self.wanted };
                mover.forecast(&key, manifest, old).await
            }
            (Ok(manifest), None) => forecast(&self.connector, &kind, &key, manifest).await,
            (Err(error), _) => Forecast::new(&key, Action::Error, Some(format!("metadata: {error}"))),
        })
    }

    /// Those of the earlier manifests whose objects would be pruned, and hand their resource to no other. Each comes once.
    pub fn only_in_base<'a, T>(&self, base: &'a [T], object: impl Fn(&T) -> &Json) -> Vec<&'a T> {
        let moved = self.moves.iter().filter(|(key, old)| moves::consents(old, key));
        let mut seen: HashSet<_> = moved.map(|(_, old)| &old.key).chain(&self.wanted).cloned().collect();
        base.iter().filter(|it| self.key_of(object(it)).is_none_or(|key| seen.insert(key))).collect()
    }

    /// What deleting `object` would lead to, unless it is not a managed resource.
    pub async fn forecast_deletion(&self, object: &Json) -> Option<Forecast> {
        // A kind that was taken out of its Provider is served for as long as it has objects.
        let Some(key) = self.key_of(object) else { return self.unserved(object, Action::Wait) };
        let kind = self.connector.registry.managed(&key.resource).filter(|kind| !kind.is_lookup)?;
        let live = match key.api(&self.connector.objects.client).get_opt(&key.name).await {
            Ok(None) => return Some(Forecast::new(&key, Action::None, None)),
            Ok(Some(live)) => ManagedObject::parse(&kind, live).map_err(|error| error.to_string()),
            Err(error) => Err(describe(&error)),
        };
        Some(match live {
            Ok(live) => Forecast::of_deletion(&self.connector, &live).await,
            Err(error) => Forecast::new(&key, Action::Error, Some(error)),
        })
    }

    fn key_of(&self, object: &Json) -> Option<Key> {
        key_of(&self.connector.registry, &self.connector.objects.client, object)
    }

    /// A complaint, if an object of an unknown kind is in one of our groups.
    fn unserved(&self, object: &Json, action: Action) -> Option<Forecast> {
        let version = object["apiVersion"].as_str()?;
        let is_ours = self.families.iter().any(|family| version.contains(family))
            || version.contains(&format!(".{DOMAIN}/"));
        let name = [&object["kind"], &object["metadata"]["name"]].map(|it| it.as_str().unwrap_or_default());
        let note = format!("no Provider serves this kind in {version}; see its spec.resources");
        is_ours.then(|| Forecast::new(&name.join("/"), action, Some(note)))
    }
}

async fn providers(client: &Client, objects: &[Json], base: &[Json]) -> Result<Vec<Provider>, Error> {
    let mut providers = match Api::<Provider>::all(client.clone()).list(&ListParams::default()).await {
        Err(error) if has_code(&error, 404) => Vec::new(),
        listed => listed.map_err(|error| Error::ListProviders(describe(&error)))?.items,
    };
    for object in objects.iter().filter(|object| Provider::is_kind_of(object)) {
        let name = object["metadata"]["name"].as_str().unwrap_or_default();
        let mut provider = Provider::deserialize(object)
            .map_err(|error| Error::LoadProvider(name.into(), error.to_string()))?;
        // One change may remove a kind's last objects, and the kind.
        for live in providers.extract_if(.., |it| it.name_any() == name).filter(|_| !base.is_empty()) {
            provider.spec.resources.extend(live.spec.resources);
            provider.spec.scopes.extend(live.spec.scopes);
        }
        providers.push(provider);
    }
    // A machine that plans for one cloud need not have the others' binaries.
    let versions: Vec<_> =
        objects.iter().chain(base).filter_map(|object| object["apiVersion"].as_str()).collect();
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
    if (version, kind) == ("v1", "ConfigMap") {
        return Some(Key::new("configmaps", Some(namespace), name));
    }
    let served: Served = registry.named(version, kind)?;
    let namespace = (served.name().scope == Scope::Namespaced).then_some(namespace);
    Some(Key::new(Arc::clone(served.resource()), namespace, name))
}
