//! An object as it was at one moment.

use std::fmt;

use anyhow::Result;
use k8s_openapi::ByteString;
use kube::api::DynamicObject;
use serde::Deserialize;
use serde_json::Value;

/// An object as it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot(Value);

/// One of an object's conditions.
#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct Condition {
    /// Its type, such as `Ready`.
    pub r#type: String,
    /// `True`, `False` or `Unknown`.
    pub status: String,
    /// The cause, in one word.
    pub reason: String,
    /// The cause, for people.
    pub message: String,
}

/// An event about an object.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Event {
    /// `Normal` or `Warning`.
    pub r#type: String,
    /// What happened, in one word.
    pub reason: String,
    /// What happened, for people.
    pub message: String,
}

impl Snapshot {
    pub(super) fn of(mut object: DynamicObject) -> Result<Self> {
        object.metadata.managed_fields = None;
        Ok(Self(serde_json::to_value(object)?))
    }

    /// The value at a JSON pointer, or null. The empty pointer is the whole object.
    pub fn at(&self, pointer: &str) -> &Value {
        self.0.pointer(pointer).unwrap_or(&Value::Null)
    }

    /// The object's name.
    pub fn name(&self) -> &str {
        self.0["metadata"]["name"].as_str().unwrap_or_default()
    }

    /// An annotation's value.
    pub fn annotation(&self, key: &str) -> Option<&str> {
        self.0["metadata"]["annotations"][key].as_str()
    }

    /// The `crossplane.io/external-name` annotation, or the empty string.
    pub fn external_name(&self) -> &str {
        self.annotation("crossplane.io/external-name").unwrap_or_default()
    }

    /// A field of `status.atProvider`, or null.
    pub fn at_provider(&self, field: &str) -> &Value {
        &self.0["status"]["atProvider"][field]
    }

    /// The text under a key of a Secret, or the empty string.
    pub fn secret_text(&self, key: &str) -> String {
        let bytes = ByteString::deserialize(&self.0["data"][key]).unwrap_or_default();
        String::from_utf8_lossy(&bytes.0).into_owned()
    }

    /// Every condition.
    pub fn conditions(&self) -> Vec<Condition> {
        Vec::deserialize(&self.0["status"]["conditions"]).unwrap_or_default()
    }

    /// The condition of a type.
    pub fn condition(&self, r#type: &str) -> Option<Condition> {
        self.conditions().into_iter().find(|condition| condition.r#type == r#type)
    }

    /// The message of the condition of a type, or the empty string.
    pub fn message(&self, r#type: &str) -> String {
        self.condition(r#type).unwrap_or_default().message
    }

    /// Whether any condition's message contains this text.
    pub fn says(&self, text: &str) -> bool {
        self.conditions().iter().any(|condition| condition.message.contains(text))
    }

    /// Whether the object has a condition, written `Ready`, `Ready=False` or `Ready=False/Creating`.
    pub fn is(&self, wanted: &str) -> bool {
        let (wanted, reason) =
            wanted.split_once('/').map_or((wanted, None), |(rest, reason)| (rest, Some(reason)));
        let (r#type, status) = wanted.split_once('=').unwrap_or((wanted, "True"));
        self.condition(r#type)
            .is_some_and(|has| has.status == status && reason.is_none_or(|it| it == has.reason))
    }

    /// Whether the status is about the present spec, as far as the object tells.
    pub fn is_current(&self) -> bool {
        let observed = self.at("/status/observedGeneration");
        observed.is_null() || observed == self.at("/metadata/generation")
    }

    /// The object as a backup would restore it: with no UID, version or status.
    pub fn backup(&self) -> Value {
        let mut manifest = self.0.clone();
        if let Some(fields) = manifest.as_object_mut() {
            fields.remove("status");
        }
        if let Some(metadata) = manifest["metadata"].as_object_mut() {
            metadata.retain(|key, _| {
                ["name", "namespace", "labels", "annotations", "finalizers"].contains(&&**key)
            });
        }
        manifest
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_saphyr::to_string(&self.0).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}/{}", self.r#type, self.status, self.reason)
    }
}
