//! Values that an object hands to applications.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One key of a ConfigMap or a Secret, and its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Output {
    /// Where a value that is not secret goes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub config_map: Option<OutputKey>,
    /// Where any value goes. Only here can the expression read sensitive attributes and Secrets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<OutputKey>,
    /// A CEL expression, such as `self.status.atProvider.arn`.
    pub expression: String,
}

/// Where an output goes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OutputKey {
    /// Its name. It is created if need be.
    pub name: String,
    /// Its namespace. A namespaced object has only its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
    /// The key in its data.
    pub key: String,
    /// Labels to give it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub labels: BTreeMap<String, String>,
}
