//! The pinned result of a Lookup. It is an annotation, since a status does not survive a restore.

use kube::{
    Client,
    api::{Patch, PatchParams},
};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::{
    api::{LookupSpec, Resolve, annotations::PINNED, digest},
    k8s::{FIELD_MANAGER, request_failed},
    lifecycle::ReconcileError,
    resource::ManagedObject,
    schema::Value,
};

/// Half of what an object's annotations may take.
const MAX_BYTES: usize = 128 * 1024;

#[derive(Serialize, Deserialize)]
struct Stored {
    /// A digest of what was asked.
    arguments: String,
    /// Terraform's JSON, without the sensitive attributes.
    result: Json,
}

/// A Lookup's pin, for the arguments that it has now.
pub struct Pin<'a> {
    object: &'a ManagedObject,
    arguments: String,
}

impl<'a> Pin<'a> {
    /// There is none for a Lookup that follows the poll.
    pub fn of(object: &'a ManagedObject, arguments: &Value) -> Result<Option<Self>, ReconcileError> {
        let spec = LookupSpec::deserialize(&object.raw.data["spec"]).unwrap_or_default();
        if spec.resolve != Some(Resolve::IfNotPresent) {
            return Ok(None);
        }
        if object.spec.write_connection_secret_to_ref.is_some() {
            let problem = "a pinned result has no sensitive attributes; remove this, or spec.resolve";
            return Err(ReconcileError::Invalid(format!("spec.writeConnectionSecretToRef: {problem}")));
        }
        let asked = [object.config().to_string(), object.kind.entry.layout.show(arguments).to_string()];
        Ok(Some(Self { object, arguments: digest(16, &asked.each_ref().map(String::as_str)) }))
    }

    pub fn result(&self) -> Option<Value> {
        let stored: Stored = serde_json::from_str(self.object.annotation(PINNED)?).ok()?;
        let block = &self.object.kind.ty.schema.block;
        let mut result = stored.result;
        // Another version of the provider may have had more.
        result.as_object_mut()?.retain(|name, _| block.fields.contains_key(name));
        Value::from_json(&result, &block.ty()).ok().filter(|_| stored.arguments == self.arguments)
    }

    /// The annotation's text for this result.
    pub fn encode(&self, mut result: Value) -> Result<String, ReconcileError> {
        let kind = &self.object.kind;
        let secrets: Vec<_> = kind.entry.layout.secrets(&result).into_iter().map(|(path, _)| path).collect();
        secrets.iter().for_each(|path| result.put(path, Value::Null));
        let stored =
            Stored { arguments: self.arguments.clone(), result: result.to_json(&kind.ty.schema.block.ty()) };
        Some(json!(stored).to_string()).filter(|text| text.len() <= MAX_BYTES).ok_or_else(|| {
            let problem =
                "a result of over 128 KiB cannot be pinned; narrow spec.forProvider, or remove this";
            ReconcileError::Invalid(format!("spec.resolve: {problem}"))
        })
    }
}

/// Sets or removes the annotation. That brings another reconcile, so this one ends as stale.
pub async fn write_pin(client: &Client, object: &ManagedObject, text: Option<String>) -> ReconcileError {
    let version = &object.raw.metadata.resource_version;
    let patch =
        Patch::Merge(json!({"metadata": {"resourceVersion": version, "annotations": {PINNED: text}}}));
    let params = PatchParams { field_manager: Some(FIELD_MANAGER.into()), ..PatchParams::default() };
    match object.key.api(client).patch(&object.key.name, &params, &patch).await {
        Ok(_) => ReconcileError::Stale,
        Err(error) => request_failed("pin the result", &error),
    }
}
