//! A managed resource object: parsed at the edge, and seen as the lifecycle sees it.

use jiff::{SignedDuration, Timestamp};
use k8s_openapi::api::core::v1::ObjectReference;
use kube::{ResourceExt, api::DynamicObject};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::{
    api::{Allowed, ConfigKind, ManagedSpec, ManagedStatus, Scope, annotations::*, digest},
    lifecycle::{Annotated, Claim, Heritage, Marker, Object, Removal, Stamp},
    operator::{
        context::Context,
        key::Key,
        registry::ManagedKind,
        writes::{finalizers, has_finalizer},
    },
};

pub struct Managed {
    pub key: Key,
    pub raw: DynamicObject,
    pub spec: ManagedSpec,
    pub status: ManagedStatus,
}

/// What bears on an object from outside it.
#[derive(Clone, Default)]
pub struct Surroundings {
    /// Its config makes the whole account read-only.
    pub observe_only: bool,
    /// It is being deleted only because its CRD is.
    pub crd_deleted: bool,
    pub dependants: Vec<String>,
    /// A kind that may have more dependants, which are not known yet.
    pub unlisted: Option<std::sync::Arc<str>>,
    /// Its config lets it take over a resource that it did not create.
    pub may_adopt: bool,
}

impl Managed {
    /// A status that does not parse is as good as none: all of it can be observed again.
    pub fn parse(key: Key, raw: DynamicObject) -> serde_json::Result<Self> {
        let spec = ManagedSpec::deserialize(&raw.data["spec"])?;
        let status = ManagedStatus::deserialize(&raw.data["status"]).unwrap_or_default();
        Ok(Self { key, raw, spec, status })
    }

    pub fn annotation(&self, name: &str) -> Option<&str> {
        self.raw.annotations().get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn annotated(&self) -> Annotated {
        Annotated::decode(self.raw.annotations().get(CLAIM).map(String::as_str))
    }

    pub fn uid(&self) -> &str {
        self.raw.metadata.uid.as_deref().unwrap_or_default()
    }

    pub fn is_deleting(&self) -> bool {
        self.raw.metadata.deletion_timestamp.is_some()
    }

    pub fn owner(&self, context: &Context, kind: &ManagedKind) -> String {
        Marker::owner(
            &context.cluster,
            &kind.ty.name,
            self.key.namespace.as_deref().unwrap_or_default(),
            &self.key.name,
        )
    }

    pub fn reference(&self, kind: &ManagedKind) -> ObjectReference {
        kube::Resource::object_ref(&self.raw, &crate::operator::key::api_resource(&kind.name))
    }

    /// The config that it names.
    pub fn config(&self, kind: &ManagedKind) -> Key {
        let reference = &self.spec.provider_config_ref;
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
        digest(12, &[&json!([spec.for_provider, spec.init_provider, spec.fields_from]).to_string()])
    }

    pub fn view(&self, owner: String, allowed: Allowed, around: &Surroundings) -> Object {
        // A read-only account keeps an object that should destroy its resource, until it may.
        let removal = match allowed {
            _ if around.crd_deleted => Removal::Retain,
            Allowed { delete: true, .. } => Removal::Destroy,
            Allowed { update: true, .. } if !around.observe_only => Removal::Orphan,
            _ => Removal::Abandon,
        };
        Object {
            uid: self.uid().into(),
            owner,
            spec: self.fingerprint(),
            annotated: self.annotated(),
            external_name: self.annotation(EXTERNAL_NAME).map(Into::into),
            heritage: self.heritage(),
            pending_stamp: self.annotation(CREATE_PENDING).map(Into::into),
            failed_stamp: self.annotation(CREATE_FAILED).is_some(),
            finalizer: has_finalizer(&self.raw, MANAGED_FINALIZER),
            paused: self.annotation(PAUSED) == Some("true"),
            removal: self.is_deleting().then_some(removal),
            answer: self.annotation(RESOLVE).and_then(|text| text.parse().ok()),
            allowed: if around.observe_only {
                Allowed { observe: allowed.observe, ..Allowed::OBSERVE }
            } else {
                allowed
            },
            adoption: self.spec.adoption_policy,
            may_adopt: around.may_adopt,
            recreate: self.spec.recreate_policy,
            partial: self.spec.partial_create_policy,
            dependants: around.dependants.clone(),
        }
    }

    fn stamps(&self) -> [Option<Timestamp>; 3] {
        [CREATE_PENDING, CREATE_SUCCEEDED, CREATE_FAILED].map(|name| self.annotation(name)?.parse().ok())
    }

    /// Crossplane's rule: a create is unfinished when it began strictly after the last success and failure.
    ///
    /// Upjet manages whatever its external name stands for, even if it made only half of it, or none. Its finalizer
    /// shows that it had begun to.
    pub fn heritage(&self) -> Heritage {
        let was_managed =
            self.annotation(EXTERNAL_NAME).is_some() && has_finalizer(&self.raw, MANAGED_FINALIZER);
        match self.stamps() {
            [pending, succeeded, failed] if pending > succeeded.max(failed) => Heritage::Unfinished,
            [_, Some(succeeded), failed] if Some(succeeded) >= failed => Heritage::Created,
            [_, _, Some(_)] if was_managed => Heritage::Unfinished,
            _ if was_managed => Heritage::Created,
            _ => Heritage::None,
        }
    }

    /// The metadata that stores `claim`, and mirrors it in Crossplane's annotations.
    pub fn claim_patch(&self, claim: &Claim, named: bool, now: Timestamp) -> Json {
        let annotated = self.annotated();
        let mut annotations = json!({CLAIM: claim.encode()});
        if let Some(stamp) = claim.stamp(annotated.claim()) {
            // Stamps have whole seconds and come from several clocks, yet their order must be the events'.
            let [pending, succeeded, failed] = self.stamps();
            let (name, earliest) = match stamp {
                Stamp::Pending => (
                    CREATE_PENDING,
                    succeeded.max(failed).and_then(|at| at.checked_add(SignedDuration::from_secs(1)).ok()),
                ),
                Stamp::Succeeded => (CREATE_SUCCEEDED, pending.max(failed)),
                Stamp::Failed => (CREATE_FAILED, pending),
            };
            annotations[name] = format!("{:.0}", earliest.map_or(now, |earliest| earliest.max(now))).into();
        }
        let name_in = |claim: &Claim| claim.phase.held().map(|held| held.resource.name.clone());
        let (before, shown) = (annotated.claim().and_then(name_in), self.annotation(EXTERNAL_NAME));
        match name_in(claim) {
            Some(name) if shown.is_none() || before.as_ref() != Some(&name) => {
                annotations[EXTERNAL_NAME] = name.into()
            }
            // The id of a resource that is gone would be taken for a request to import it.
            None if !named && shown.is_some() && shown == before.as_deref() => {
                annotations[EXTERNAL_NAME] = Json::Null
            }
            _ => {}
        }
        let mut patch = json!({"annotations": annotations});
        if !self.is_deleting() {
            patch["finalizers"] = json!(finalizers(&self.raw, MANAGED_FINALIZER, true));
        }
        patch
    }
}

/// Names the cloud resource that a claim holds, alike for a type's cluster-scoped and namespaced kinds.
pub fn hold(kind: &ManagedKind, claim: &Claim) -> Option<String> {
    let holds =
        claim.holds().or((claim.phase == crate::lifecycle::Phase::Pending).then_some(&claim.attempt))?;
    Some(digest(24, &[&kind.ty.name, &claim.location.to_string(), holds]))
}
