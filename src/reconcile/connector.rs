//! Sets up a reconcile against the cluster and a provider.

use std::{sync::Arc, time::Duration};

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube::Api;

use super::{reconciler::Reconciler, relatives::Relatives};
use crate::{
    api::{ResolvedReference, annotations::PAUSED},
    catalog::Facts,
    external::{Hints, ProviderClient},
    k8s::{Key, request_failed},
    lifecycle::{FoundBy, Kind, Names, ReconcileError, Settings, Stall, Verdict},
    pool::{Configs, Instances, ResolvedConfig},
    queue::Topic,
    resolve::{KubeResolver, ObjectReader},
    resource::{Index, ManagedObject, Registry},
    state::{Circumstances, KubeStore, LoadedState, Searches, StateSecret},
    telemetry::Events,
};

const FEW_DEPENDANTS: usize = 32;

/// Makes the client, the store and the resolver for one object.
#[derive(Clone)]
pub struct Connector {
    pub objects: Arc<ObjectReader>,
    pub registry: Arc<Registry>,
    pub index: Arc<Index>,
    pub configs: Arc<Configs>,
    pub instances: Arc<Instances>,
    pub searches: Arc<Searches>,
    /// The operator's namespace.
    pub namespace: String,
    pub cluster_id: String,
}

impl Connector {
    /// Reads the object's state, unless it is given.
    pub async fn connect<A>(
        &self,
        object: ManagedObject,
        state: Option<LoadedState>,
        hints: Hints,
        events: Events,
        admission: A,
    ) -> Result<(Reconciler<ProviderClient, KubeStore, A>, Settings), ReconcileError> {
        let (object, client) = (Arc::new(object), self.objects.client.clone());
        let (kind, key) = (&object.kind, &object.key);
        let config = self.configs.get(&object.config(), key, object.is_deleting()).await;
        let mut circumstances = Circumstances {
            owner: object.owner(&self.cluster_id),
            observe_only: config.as_ref().is_ok_and(|it| it.spec.observe_only),
            may_adopt: config.as_ref().map_or(key.namespace.is_none(), |it| it.allows_adoption()),
            ..Circumstances::default()
        };
        if object.is_deleting() {
            let crd =
                Api::<CustomResourceDefinition>::all(client.clone()).get_metadata_opt(&kind.resource).await;
            let crd = crd.map_err(|error| request_failed("read the CRD", &error))?;
            circumstances.crd_deleted = crd.is_none_or(|crd| crd.metadata.deletion_timestamp.is_some());
            circumstances.dependants = self.await_dependants(key).iter().map(ToString::to_string).collect();
        }
        let secret = StateSecret::new(&client, &self.namespace, key);
        let loaded = match state {
            Some(loaded) => loaded,
            None => secret.load().await.map_err(|error| request_failed("read the state", &error))?,
        };
        let relatives = Relatives {
            objects: &self.objects,
            registry: &self.registry,
            index: &self.index,
            namespace: &self.namespace,
            cluster: &self.cluster_id,
            object: &object,
        };
        let (succession, moved_from) = relatives.succession().await?;
        if object.annotated().intent().is_some_and(|intent| intent.deposed.is_some()) && !object.is_deleting()
        {
            circumstances.dependants = relatives.users_of_deposed(loaded.state.as_ref()).await?;
        }
        let window = config.as_ref().map_or(Duration::from_secs(120), |config| config.spec.settle_window.0);
        let settings = Settings {
            kind: self.traits(&object, window).await,
            cluster: self.cluster_id.clone(),
            window,
            entropy: format!("{:x}{}", fastrand::u128(..), object.uid()),
        };
        let references = loaded.state.as_ref().map(|state| state.references.clone()).unwrap_or_default();
        let resolver = self.resolver(&object, &config, references, events).await;
        let store = KubeStore {
            client,
            object: Arc::clone(&object),
            circumstances,
            secret,
            loaded,
            succession,
            moved_from,
        };
        let client = ProviderClient::new(object, config, Arc::clone(&self.instances), hints);
        Ok((Reconciler { client, store, resolver, admission }, settings))
    }

    /// The objects that must be deleted first. Of very many, only the last one's end brings another look.
    fn await_dependants(&self, key: &Key) -> Vec<Key> {
        let dependants = self.index.dependants(key);
        let topic = match dependants.get(FEW_DEPENDANTS..).and_then(<[_]>::last) {
            Some(last) => Topic::Targets(last.clone()),
            None => Topic::Dependants(key.clone()),
        };
        // No watch can come between the look and this, since the operator has one thread.
        self.objects.wakeups.follow(key, topic);
        dependants
    }

    /// `stored_references` is what the object's references came to when its state was last saved.
    pub async fn resolver(
        &self,
        object: &Arc<ManagedObject>,
        config: &Result<Arc<ResolvedConfig>, ReconcileError>,
        stored_references: Vec<ResolvedReference>,
        events: Events,
    ) -> KubeResolver {
        KubeResolver {
            objects: Arc::clone(&self.objects),
            registry: Arc::clone(&self.registry),
            index: Arc::clone(&self.index),
            object: Arc::clone(object),
            arguments: None,
            facts: self.facts(object, config).await,
            stored_references,
            events,
        }
    }

    /// Asked before the object has a provider process, since asking with one in hand could wait for itself.
    async fn facts(
        &self,
        object: &ManagedObject,
        config: &Result<Arc<ResolvedConfig>, ReconcileError>,
    ) -> Result<Facts, ReconcileError> {
        if !object.spec.has_inputs_or_outputs() || object.annotation(PAUSED) == Some("true") {
            return Ok(Facts::new());
        }
        Ok(self.instances.shared(config.as_ref().map_err(Clone::clone)?).await?.facts.clone())
    }

    /// What the catalog says of the kind, corrected by what its search has shown where the object's attempt was made.
    async fn traits(&self, object: &ManagedObject, window: Duration) -> Kind {
        let mut kind = object.kind.traits(&object.spec.for_provider);
        let tested = match &mut kind.found_by {
            FoundBy::Tag { tested } => Some(tested),
            _ => kind.list.as_mut().map(|list| &mut list.shows_absence),
        };
        if let Some(tested) = tested
            && let Some(intent) = object.annotated().intent()
        {
            let history = self.searches.get(&intent.location, &object.kind.ty.name).await;
            *tested = history.is_ok_and(|it| it.shows_absence(window, *tested));
        }
        kind
    }

    /// How messages name an object, and the object of this cluster whose resource is in its way.
    pub fn names(&self, object: &ManagedObject, verdict: Result<&Verdict, &ReconcileError>) -> Names {
        let other_owner = match verdict {
            Ok(Verdict::Stalled(Stall::OwnedElsewhere { owner, .. })) => self
                .index
                .keys_where(|key| object.kind.owner(&self.cluster_id, key) == *owner)
                .into_iter()
                .chain(self.index.claims().with_owner(owner))
                .find(|key| {
                    self.registry.managed(&key.resource).is_some_and(|it| it.ty.name == object.kind.ty.name)
                }),
            _ => None,
        };
        let related = match verdict {
            Ok(Verdict::Stalled(Stall::RepeatedDrift(_))) => {
                let targets =
                    object.status.references.iter().map(|it| format!("{}/{}", it.resource, it.name));
                self.index.dependants(&object.key).iter().map(ToString::to_string).chain(targets).collect()
            }
            _ => Vec::new(),
        };
        Names { object: object.key.to_string(), other_owner: other_owner.map(|key| key.to_string()), related }
    }
}
