//! Small writes to objects of any kind, each a compare-and-swap.

use std::fmt::Debug;

use kube::{
    Api, Resource, ResourceExt,
    api::{Patch, PatchParams, PostParams},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value as Json, json};

pub const FIELD_MANAGER: &str = "holdfast";

pub fn post() -> PostParams {
    PostParams { field_manager: Some(FIELD_MANAGER.into()), ..PostParams::default() }
}

/// Merges `metadata` into the object, if it is still the version that we have.
pub async fn patch_metadata<K>(api: &Api<K>, object: &K, mut metadata: Json) -> kube::Result<K>
where
    K: Resource + Clone + DeserializeOwned + Debug,
{
    metadata["resourceVersion"] = json!(object.resource_version());
    let params = PatchParams { field_manager: Some(FIELD_MANAGER.into()), ..PatchParams::default() };
    api.patch(&object.name_any(), &params, &Patch::Merge(json!({"metadata": metadata}))).await
}

/// The object's finalizers, with or without `finalizer`.
pub fn finalizers<'a>(object: &'a impl Resource, finalizer: &'a str, present: bool) -> Vec<&'a str> {
    let others = object.finalizers().iter().map(String::as_str).filter(|it| *it != finalizer);
    others.chain(present.then_some(finalizer)).collect()
}

pub fn has_finalizer(object: &impl Resource, finalizer: &str) -> bool {
    object.finalizers().iter().any(|it| it == finalizer)
}

/// Adds or removes a finalizer, unless that is already so.
pub async fn set_finalizer<K>(api: &Api<K>, object: &K, finalizer: &str, present: bool) -> kube::Result<K>
where
    K: Resource + Clone + DeserializeOwned + Debug,
{
    if has_finalizer(object, finalizer) == present {
        return Ok(object.clone());
    }
    patch_metadata(api, object, json!({"finalizers": finalizers(object, finalizer, present)})).await
}

pub async fn replace_status<K>(api: &Api<K>, object: &K) -> kube::Result<K>
where
    K: Resource + Clone + Serialize + DeserializeOwned + Debug,
{
    api.replace_status(&object.name_any(), &post(), object).await
}
