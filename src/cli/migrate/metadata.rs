//! What carries over of an object's metadata.

use std::fmt;

use serde_json::{Map, Value as Json};

use crate::api::annotations::{
    CREATE_FAILED, CREATE_INTENT, CREATE_PENDING, CREATE_SUCCEEDED, EXTERNAL_NAME, IN_USE_FINALIZER,
    MANAGED_FINALIZER, PAUSED,
};
use crate::cli::report::ObjectReport;

pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";
/// Where Upjet keeps the fields that the version being read does not have.
const OTHER_VERSIONS: &str = "internal.upjet.crossplane.io/field-conversions";
const BOOKKEEPING: [&str; 3] = [LAST_APPLIED, "upjet.crossplane.io/provider-meta", CREATE_INTENT];
/// Argo CD prunes whatever carries its mark and is not in Git, and a pruned object deletes its resource.
const ARGOS_MARKS: [(&str, &str); 3] = [
    ("annotations", "argocd.argoproj.io/tracking-id"),
    ("labels", "argocd.argoproj.io/instance"),
    ("labels", "app.kubernetes.io/instance"),
];
const SERVERS_OWN: [&str; 7] = [
    "uid",
    "resourceVersion",
    "generation",
    "creationTimestamp",
    "managedFields",
    "selfLink",
    "generateName",
];

/// What makes two objects the same one, whatever their versions.
#[derive(PartialEq, Eq, Hash)]
pub struct Identity {
    pub group: String,
    pub kind: String,
    namespace: String,
    name: String,
}

impl Identity {
    pub fn of(object: &Json) -> Self {
        let text = |json: &Json| json.as_str().unwrap_or_default().to_owned();
        let group = text(&object["apiVersion"]).rsplit_once('/').unwrap_or_default().0.to_owned();
        // The API server ignores a namespace on a cluster-scoped object, and Kustomize puts one there.
        let namespace =
            if group.contains(".m.") { text(&object["metadata"]["namespace"]) } else { String::new() };
        Self { group, kind: text(&object["kind"]), namespace, name: text(&object["metadata"]["name"]) }
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = format!("{}.{}", self.kind, self.group);
        write!(f, "{}/{}", kind.trim_end_matches('.'), self.name)?;
        if self.namespace.is_empty() { Ok(()) } else { write!(f, " -n {}", self.namespace) }
    }
}

/// Whether the object has been in a cluster.
pub fn is_exported(object: &Json) -> bool {
    let metadata = &object["metadata"];
    let is_held = metadata["finalizers"].as_array().is_some_and(|it| it.contains(&MANAGED_FINALIZER.into()));
    is_held
        || [&object["status"], &metadata["uid"], &metadata["resourceVersion"]].iter().any(|it| !it.is_null())
}

/// The new object's metadata. It always has a map of annotations.
pub fn new_metadata(
    object: &Json,
    export: Option<&Json>,
    unpause: bool,
    report: &mut ObjectReport,
) -> Result<Json, String> {
    let mut metadata = object["metadata"].clone();
    match &metadata["annotations"] {
        Json::Object(_) => {}
        Json::Null => metadata["annotations"] = Map::new().into(),
        _ => return Err("metadata.annotations must be a map".into()),
    }
    if export.unwrap_or(object)["metadata"].get("deletionTimestamp").is_some_and(|it| !it.is_null()) {
        return Err("it is being deleted".into());
    }
    if is_exported(object) {
        unbind(report, &mut metadata);
    }
    if let Some(export) = export {
        take_history(report, &mut metadata["annotations"], &export["metadata"]["annotations"]);
    }
    if metadata["annotations"][PAUSED] == "true" {
        if unpause {
            take(&mut metadata["annotations"], PAUSED);
        } else {
            report.note("it is paused, and stays so without --unpause");
        }
    }
    Ok(metadata)
}

/// Takes off what tied an export to the object that it was made from.
fn unbind(report: &mut ObjectReport, metadata: &mut Json) {
    SERVERS_OWN.into_iter().for_each(|name| drop(take(metadata, name)));
    BOOKKEEPING.into_iter().for_each(|name| drop(take(&mut metadata["annotations"], name)));
    if let Some(fields) = take(&mut metadata["annotations"], OTHER_VERSIONS) {
        report.left_out(format!("fields that this version lacks; export the newest version: {fields}"));
    }
    for (part, name) in ARGOS_MARKS {
        if metadata.get_mut(part).and_then(|part| take(part, name)).is_some() {
            report.note(format!(
                "metadata.{part}: {name} is dropped, so that Argo CD does not prune the new object"
            ));
        }
    }
    let list = |json: Option<Json>| json.and_then(|it| it.as_array().cloned()).unwrap_or_default();
    for finalizer in list(take(metadata, "finalizers")) {
        if finalizer != MANAGED_FINALIZER && finalizer != IN_USE_FINALIZER {
            report.left_out(format!("metadata.finalizers: {finalizer} is another controller's"));
        }
    }
    for owner in list(take(metadata, "ownerReferences")) {
        let [kind, name] = ["kind", "name"].map(|it| owner[it].as_str().unwrap_or_default());
        report.left_out(format!(
                "metadata.ownerReferences: {kind}/{name} does not own the new object, and may make the old one again"
            ));
    }
}

/// The cluster knows best which resource it is, and how its create went.
fn take_history(report: &mut ObjectReport, annotations: &mut Json, exported: &Json) {
    for name in [EXTERNAL_NAME, CREATE_PENDING, CREATE_SUCCEEDED, CREATE_FAILED] {
        let Some(value) = exported.get(name) else { continue };
        let before = std::mem::replace(&mut annotations[name], value.clone());
        if name == EXTERNAL_NAME && !before.is_null() && before != *value {
            report.note(format!("its external name is {value}, as in the cluster, and not {before}"));
        }
    }
}

/// Removes a field, if `json` is an object that has it.
pub fn take(json: &mut Json, name: &str) -> Option<Json> {
    json.as_object_mut()?.remove(name).filter(|value| !value.is_null())
}
