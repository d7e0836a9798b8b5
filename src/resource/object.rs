//! A managed resource object: parsed at the edge, and seen as the lifecycle sees it.

use std::{
    hash::{BuildHasher as _, BuildHasherDefault, DefaultHasher, Hash},
    sync::Arc,
};

use jiff::{SignedDuration, Timestamp};
use k8s_openapi::api::core::v1::ObjectReference;
use kube::{
    ResourceExt,
    api::{DynamicObject, ObjectMeta},
};
use serde::Deserialize;
use serde_json::json;

use super::{kind::ManagedKind, shard::ShardLabel};
use crate::{
    api::{
        ConfigKind, GoDuration, ManagedSpec, ManagedStatus, Scope,
        annotations::{
            CREATE_FAILED, CREATE_INTENT, CREATE_PENDING, CREATE_SUCCEEDED, EXTERNAL_NAME, MANAGED_FINALIZER,
            POLL_INTERVAL,
        },
        digest,
    },
    k8s::{Key, api_resource, has_finalizer},
    lifecycle::{Annotated, CrossplaneHistory, ReconcileError},
};

/// How long it may take to apply all of a cluster's objects again.
const REBUILD: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone)]
pub struct ManagedObject {
    pub kind: Arc<ManagedKind>,
    pub key: Key,
    pub raw: DynamicObject,
    pub spec: ManagedSpec,
    pub status: ManagedStatus,
    annotated: Annotated,
}

impl ManagedObject {
    /// A status that does not parse is as good as none: all of it can be observed again.
    pub fn parse(kind: &Arc<ManagedKind>, raw: DynamicObject) -> Result<Self, ReconcileError> {
        let spec = ManagedSpec::deserialize(&raw.data["spec"])
            .map_err(|error| ReconcileError::Invalid(format!("spec: {error}")))?;
        let status = ManagedStatus::deserialize(&raw.data["status"]).unwrap_or_default();
        let annotated = Annotated::decode(raw.annotations().get(CREATE_INTENT).map(String::as_str));
        Ok(Self {
            annotated,
            kind: Arc::clone(kind),
            key: Key::of(&kind.resource, &raw.metadata),
            raw,
            spec,
            status,
        })
    }

    pub fn annotation(&self, name: &str) -> Option<&str> {
        self.raw.annotations().get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn annotated(&self) -> &Annotated {
        &self.annotated
    }

    pub fn uid(&self) -> &str {
        self.raw.metadata.uid.as_deref().unwrap_or_default()
    }

    pub fn is_deleting(&self) -> bool {
        self.raw.metadata.deletion_timestamp.is_some()
    }

    pub fn reference(&self) -> ObjectReference {
        kube::Resource::object_ref(&self.raw, &api_resource(&self.kind.name))
    }

    /// The config that it names.
    pub fn config(&self) -> Key {
        let (kind, reference) = (&self.kind, &self.spec.provider_config_ref);
        let config_kind = match kind.name.scope {
            Scope::Cluster => ConfigKind::ProviderConfig,
            Scope::Namespaced => reference.kind.unwrap_or(ConfigKind::ClusterProviderConfig),
        };
        let name = kind.provider.catalog.config_name(config_kind, &kind.provider.domain, kind.name.scope);
        let namespace = self.key.namespace.as_deref().filter(|_| name.scope == Scope::Namespaced);
        Key::new(name.resource(), namespace, &reference.name)
    }

    /// A fingerprint of its arguments.
    pub fn fingerprint(&self) -> String {
        let spec = &self.spec;
        let mut parts = vec![json!(spec.for_provider), json!(spec.init_provider), json!(spec.fields_from)];
        parts.extend((!spec.inputs.is_empty()).then(|| json!(spec.inputs)));
        digest(12, &[&json!(parts).to_string()])
    }

    /// The times in its `-pending`, `-succeeded` and `-failed` annotations.
    pub fn stamps(&self) -> [Option<Timestamp>; 3] {
        [CREATE_PENDING, CREATE_SUCCEEDED, CREATE_FAILED].map(|name| self.annotation(name)?.parse().ok())
    }

    /// Crossplane's rule: a create is unfinished when it began strictly after the last success and failure.
    ///
    /// Upjet manages whatever its external name stands for, even if it made only half of it, or none. Its finalizer
    /// shows that it had begun to.
    pub fn crossplane_history(&self) -> CrossplaneHistory {
        let was_managed =
            self.annotation(EXTERNAL_NAME).is_some() && has_finalizer(&self.raw, MANAGED_FINALIZER);
        match self.stamps() {
            [pending, succeeded, failed] if pending > succeeded.max(failed) => CrossplaneHistory::Unfinished,
            [_, Some(succeeded), failed] if Some(succeeded) >= failed => CrossplaneHistory::Created,
            [_, _, Some(_)] if was_managed => CrossplaneHistory::Unfinished,
            _ if was_managed => CrossplaneHistory::Created,
            _ => CrossplaneHistory::None,
        }
    }

    /// Whether it found its resource already there, and `other` may have come in the same rebuild of the cluster.
    pub fn was_readopted_with(&self, other: &Self) -> bool {
        let created = |object: &Self| object.raw.creation_timestamp().map_or_else(Timestamp::now, |it| it.0);
        self.annotated().intent().is_some_and(|intent| intent.readopted)
            && created(other).duration_since(created(self)) < REBUILD
    }

    /// What its `poll-interval` annotation says, if it has one.
    pub fn poll_interval(&self) -> Option<Result<GoDuration, String>> {
        self.annotation(POLL_INTERVAL).map(str::parse)
    }

    /// A hash of all that a user can change. The generation alone would miss annotations.
    pub fn input_hash(&self) -> u64 {
        input_hash(&self.raw.metadata)
    }
}

/// See [`ManagedObject::input_hash`].
pub fn input_hash(metadata: &ObjectMeta) -> u64 {
    let ObjectMeta { uid, generation, annotations, finalizers, deletion_timestamp, .. } = metadata;
    hash(&(uid, generation, annotations, finalizers, deletion_timestamp.is_some(), ShardLabel::of(metadata)))
}

pub fn hash(value: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
