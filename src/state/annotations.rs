//! How the lifecycle sees an object, and the metadata that stores a create intent on it.

use jiff::{SignedDuration, Timestamp};
use kube::ResourceExt;
use serde_json::{Value as Json, json};

use crate::{
    api::{
        Allowed,
        annotations::{
            ARGO_CD_TRACKING, CREATE_FAILED, CREATE_INTENT, CREATE_PENDING, CREATE_SUCCEEDED, EXTERNAL_NAME,
            INHERITED, MANAGED_FINALIZER, PAUSED, RESOLVE,
        },
    },
    k8s::{finalizers, has_finalizer},
    lifecycle::{Annotated, CreateIntent, CrossplaneHistory, Object, Phase, Removal, Stamp, TagStatus},
    resource::ManagedObject,
};

/// What bears on an object from outside it.
#[derive(Clone, Default)]
pub struct Circumstances {
    /// The owner part of its ownership tag.
    pub owner: String,
    /// Its config makes the whole account read-only.
    pub observe_only: bool,
    /// Its config lets it take over a resource that it did not create.
    pub may_adopt: bool,
    /// It is being deleted only because its CRD is.
    pub crd_deleted: bool,
    /// The objects that must be deleted before it.
    pub dependants: Vec<String>,
}

pub fn summarise(object: &ManagedObject, around: &Circumstances) -> Object {
    // With illegal policies a reconcile only writes down what is known, as if paused.
    let allowed = object.spec.allowed().unwrap_or(Allowed { observe: false, ..Allowed::OBSERVE });
    // A read-only account keeps an object that should destroy its resource, until it may.
    let removal = match allowed {
        _ if around.crd_deleted => Removal::Retain,
        Allowed { delete: true, .. } => Removal::Destroy,
        Allowed { update: true, .. } if !around.observe_only => Removal::Orphan,
        _ => Removal::Abandon,
    };
    Object {
        uid: object.uid().into(),
        owner: around.owner.clone(),
        spec: object.fingerprint(),
        annotated: object.annotated().clone(),
        external_name: object.annotation(EXTERNAL_NAME).map(Into::into),
        crossplane_history: object.crossplane_history(),
        pending_stamp: object.annotation(CREATE_PENDING).map(Into::into),
        failed_stamp: object.annotation(CREATE_FAILED).is_some(),
        finalizer: has_finalizer(&object.raw, MANAGED_FINALIZER),
        paused: object.annotation(PAUSED) == Some("true"),
        removal: object.is_deleting().then_some(removal),
        answer: object.annotation(RESOLVE).and_then(|text| text.parse().ok()),
        allowed: if around.observe_only {
            Allowed { observe: allowed.observe, ..Allowed::OBSERVE }
        } else {
            allowed
        },
        adoption: object.spec.adoption_policy,
        may_adopt: around.may_adopt,
        recreate: object.spec.recreate_policy,
        partial: object.spec.partial_create_policy,
        dependants: around.dependants.clone(),
        protected: object.is_protected(),
        pruned_first: object.annotation(ARGO_CD_TRACKING).is_some(),
        replacement: object.replacement(),
        invalid: object.invalid_annotation(),
    }
}

/// The metadata that stores `intent`, and mirrors it in Crossplane's annotations.
pub fn intent_patch(object: &ManagedObject, intent: &CreateIntent) -> Json {
    let (named, now) = (object.kind.entry.naming_argument.is_some(), Timestamp::now());
    let annotated = object.annotated();
    let mut annotations = json!({CREATE_INTENT: intent.encode()});
    if let Some(stamp) = intent.stamp(annotated.intent()) {
        // Stamps have whole seconds and come from several clocks, yet their order must be the events'.
        let [pending, succeeded, failed] = object.stamps();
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
    let name_in = |intent: &CreateIntent| intent.phase.held().map(|held| held.resource.name.clone());
    let (before, shown) = (annotated.intent().and_then(name_in), object.annotation(EXTERNAL_NAME));
    match name_in(intent) {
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
    if !object.is_deleting() {
        patch["finalizers"] = json!(finalizers(&object.raw, MANAGED_FINALIZER, true));
    }
    patch
}

/// The new value of the `inherited` annotation, if writing `intent` changes it. Null removes it.
///
/// Upjet copies the cloud's defaults into `spec`. When the manifest from Git takes that spec's place they all vanish
/// at once, though nobody asked for them to be cleared. So the fields that came from Crossplane never count as applied.
pub fn inherited_fields(object: &ManagedObject, intent: &CreateIntent, has_state: bool) -> Option<Json> {
    let is_listed = object.raw.annotations().contains_key(INHERITED);
    let Some(held) = intent.phase.held() else {
        // A resource that is about to be made here inherits nothing.
        return (is_listed && intent.phase == Phase::Pending).then_some(Json::Null);
    };
    let is_takeover = matches!(object.annotated(), Annotated::Nothing)
        && !has_state
        && object.crossplane_history() != CrossplaneHistory::None
        && held.tag_status != TagStatus::Shown;
    (is_takeover && !is_listed).then(|| {
        Vec::from_iter(object.kind.entry.layout.declared_by(&object.spec.for_provider)).join(",").into()
    })
}
