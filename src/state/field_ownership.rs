//! Makes the operator a field manager of the annotations that it depends on.
//!
//! A restored object has them under the name of whoever restored it. Flux takes over the fields of every manager
//! named `kubectl*`, and then removes those that are not in Git and have no other manager.

use kube::{
    Api, ResourceExt,
    api::{DynamicObject, ObjectMeta, Patch, PatchParams},
};
use serde_json::{Map, json};

use crate::{
    api::annotations::{
        CREATE_FAILED, CREATE_INTENT, CREATE_PENDING, CREATE_SUCCEEDED, EXTERNAL_NAME, INHERITED,
        MANAGED_FINALIZER, PINNED, RESOLVED_SELECTORS,
    },
    k8s::{FIELD_MANAGER, has_finalizer},
};

/// Only the operator writes these, so one that it does not manage shows a restore.
const OWN: [&str; 3] = [CREATE_INTENT, RESOLVED_SELECTORS, PINNED];
/// These may also come from a manifest, and are then left to it.
const BESIDE: [&str; 5] = [EXTERNAL_NAME, CREATE_PENDING, CREATE_SUCCEEDED, CREATE_FAILED, INHERITED];

/// Whether the object has an annotation of the operator's that only others manage.
pub fn is_disowned(metadata: &ObjectMeta) -> bool {
    let ours =
        metadata.managed_fields.iter().flatten().filter(|it| it.manager.as_deref() == Some(FIELD_MANAGER));
    let managed: Vec<_> =
        ours.flat_map(|it| &it.fields_v1).map(|it| &it.0["f:metadata"]["f:annotations"]).collect();
    let is_present = |name: &&&str| metadata.annotations.as_ref().is_some_and(|all| all.contains_key(**name));
    OWN.iter().filter(is_present).any(|name| managed.iter().all(|it| it.get(format!("f:{name}")).is_none()))
}

/// Applies the values that the object has, which changes nothing but their managers.
pub async fn own_fields(api: &Api<DynamicObject>, object: DynamicObject) -> kube::Result<DynamicObject> {
    if !is_disowned(&object.metadata) {
        return Ok(object);
    }
    let value = |name: &&str| Some((name.to_string(), json!(object.annotations().get(*name)?)));
    let mut applied = json!(object.types);
    applied["metadata"] = json!({
        "name": object.name_any(),
        "uid": object.uid(),
        "resourceVersion": object.resource_version(),
        "annotations": OWN.iter().chain(&BESIDE).filter_map(value).collect::<Map<_, _>>(),
    });
    if has_finalizer(&object, MANAGED_FINALIZER) {
        applied["metadata"]["finalizers"] = json!([MANAGED_FINALIZER]);
    }
    api.patch(&object.name_any(), &PatchParams::apply(FIELD_MANAGER), &Patch::Apply(applied)).await
}
