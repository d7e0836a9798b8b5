//! The cheap poll: one read of the cloud, compared with the last. It asks nothing of the API server, plans nothing,
//! writes nothing and decides nothing. Any difference or error leads to a full reconcile.

use std::time::{Duration, Instant};

use kube::api::ObjectMeta;

use crate::{
    external::ProviderClient,
    k8s::Key,
    lifecycle::Provisioning,
    plugin::{Fingerprint, State},
    pool::{Instance, ResolvedConfig},
    resolve::Arguments,
    resource::ManagedKind,
    schema::Value,
    state::KubeStore,
};

/// A few plans depend on the clock too, as when a certificate is due for renewal.
const LIFETIME: Duration = Duration::from_secs(3600);
/// A larger state is not kept in memory, and its polls are full reconciles.
const MAX_BYTES: usize = 16 << 10;

/// What a reconcile saw when it found nothing to do.
pub struct LastObserved {
    /// A reconcile that wrote the object's status is out of date at once.
    object_version: Option<String>,
    pub state_version: Option<String>,
    pub config: Key,
    settings: Fingerprint,
    /// As msgpack, which is a tenth of the size of its values.
    value: Box<[u8]>,
    private: Box<[u8]>,
    identity: Option<Value>,
    pub period: Duration,
    since: Instant,
}

impl LastObserved {
    pub fn new(
        client: &ProviderClient,
        store: &KubeStore,
        arguments: &Arguments,
        period: Duration,
    ) -> Option<Box<Self>> {
        let (object, State { value, private, identity }) = (&store.object, client.state.as_ref()?);
        // The operator may be allowed to read Secrets but not to watch them.
        if !arguments.secret_versions.is_empty() || object.spec.write_connection_secret_to_ref.is_some() {
            return None;
        }
        let provisioning =
            client.cloud.as_ref()?.instance.provisioning(&object.kind.entry.id_of(value, None));
        if object.spec.has_inputs_or_outputs() || provisioning == Provisioning::Failed {
            return None;
        }
        let value =
            value.to_msgpack(&object.kind.ty.schema.block.ty()).ok().filter(|it| it.len() <= MAX_BYTES)?;
        Some(Box::new(Self {
            object_version: object.raw.metadata.resource_version.clone(),
            state_version: store.loaded.version.clone(),
            config: object.config(),
            settings: client.config.as_ref().ok()?.fingerprint,
            value: value.into(),
            private: private.as_slice().into(),
            identity: identity.clone(),
            period,
            since: Instant::now(),
        }))
    }

    /// Whether the object, at the version that its watch shows, and its config are as they were.
    pub fn is_current(&self, object: &ObjectMeta, config: &ResolvedConfig) -> bool {
        self.object_version == object.resource_version
            && self.settings == config.fingerprint
            && self.since.elapsed() < LIFETIME
    }

    /// Whether the resource is too. There is no answer if it cannot be read.
    pub async fn matches_cloud(&self, kind: &ManagedKind, instance: &Instance) -> Option<bool> {
        let value = Value::from_msgpack(&self.value, &kind.ty.schema.block.ty()).ok()?;
        let before = State { value, private: self.private.to_vec(), identity: self.identity.clone() };
        let now =
            instance.unless_failing(kind, instance.worker.read(&kind.ty, &before)).await.ok()?.ok()??;
        // A provider may return a set in any order.
        let is_same = now == before || kind.entry.layout.differences(&before.value, &now.value).is_empty();
        Some(is_same && instance.provisioning(&kind.entry.id_of(&now.value, None)) != Provisioning::Failed)
    }
}
