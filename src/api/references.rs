//! The ways in which a field takes its value from another object.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wildmatch::WildMatch;

/// On an object that others take values from: the namespaces that may, with commas between and `*` as a wildcard.
pub const ALLOWED_NAMESPACES: &str = "holdfast.dev/allowed-namespaces";

/// Whether a value of [`ALLOWED_NAMESPACES`] lists this namespace.
pub fn is_granted(allowed: Option<&str>, namespace: &str) -> bool {
    allowed.unwrap_or_default().split(',').any(|pattern| WildMatch::new(pattern.trim()).matches(namespace))
}

/// Names the managed resource or lookup that supplies a field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Reference {
    /// The object's name.
    pub name: String,
    /// The kind that the field refers to, which is the default, or its lookup.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// Set it to refer to the other scope.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub api_version: Option<String>,
    /// The object's namespace, if it is not this object's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    /// When to resolve, and whether that may fail.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub policy: Option<ReferencePolicy>,
}

/// Picks the managed resources that supply a field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Selector {
    /// Labels that the object must have.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub match_labels: BTreeMap<String, String>,
    /// Only objects with the same controlling owner as this one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub match_controller_ref: bool,
    /// Accepted only when it is this object's own namespace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    /// When to resolve, and whether that may fail.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub policy: Option<ReferencePolicy>,
}

/// When a reference is resolved, and whether that may fail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ReferencePolicy {
    /// Unset keeps the target and follows its value. `IfNotPresent` keeps the first value. `Always` also
    /// lets a selector pick anew.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resolve: Option<Resolve>,
    /// `Optional` leaves the field unset when there is no target.
    #[serde(default)]
    pub resolution: Resolution,
}

/// When a reference is resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[expect(missing_docs, reason = "variant docs would turn the CRD's enum into a oneOf")]
pub enum Resolve {
    Always,
    IfNotPresent,
}

/// Whether a reference must resolve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[expect(missing_docs, reason = "variant docs would turn the CRD's enum into a oneOf")]
pub enum Resolution {
    #[default]
    Required,
    Optional,
}

/// Fills any field, from an expression or from one field of another object.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct FieldSource {
    /// The field to fill, relative to `forProvider`, such as `tags.vpc` or `cidrBlocks[0]`. The path may go on into
    /// a JSON document.
    pub field: String,
    /// A CEL expression over `inputs`, `self`, `account` and `region`, in place of a source.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expression: Option<String>,
    /// The source's API version.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub api_version: String,
    /// The source's kind.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub kind: String,
    /// The source's name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The source's namespace, if it is not this object's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    /// Where the value is in the source, such as `status.atProvider.arn`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub field_path: String,
}

/// A managed resource, lookup, ConfigMap or Secret that expressions can read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Input {
    /// Its API version, which is `v1` for a ConfigMap or a Secret.
    pub api_version: String,
    /// Its kind.
    pub kind: String,
    /// Its name.
    pub name: String,
    /// Its namespace, if it is not this object's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
}

impl Input {
    /// Whether it is a Secret.
    pub fn is_secret(&self) -> bool {
        self.api_version == "v1" && self.kind == "Secret"
    }
}

/// One key of a Secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SecretKey {
    /// The Secret's name.
    pub name: String,
    /// The Secret's namespace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    /// The key in its data.
    pub key: String,
}

/// A whole Secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SecretName {
    /// The Secret's name.
    pub name: String,
    /// The Secret's namespace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
}

/// The object that a field took its value from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ResolvedReference {
    /// The field, as `forProvider` spells it.
    pub field: String,
    /// The target's resource and group, such as `vpcs.ec2.aws.holdfast.dev`.
    pub resource: String,
    /// The target's name.
    pub name: String,
    /// The target's namespace, if it is not this object's own. It is empty for a cluster-scoped target.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    /// The value taken. For an entry of `fieldsFrom` it is JSON, and for an input it is the external name.
    pub value: String,
}

impl ResolvedReference {
    /// The target's namespace, given that of the object which refers to it.
    pub fn namespace_for<'a>(&'a self, own: Option<&'a str>) -> Option<&'a str> {
        self.namespace.as_deref().or(own).filter(|namespace| !namespace.is_empty())
    }
}
