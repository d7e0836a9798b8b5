//! The `Provider` kind.

use std::collections::BTreeMap;

use kube::CustomResource;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use super::Conditions;

/// The API group of our own kinds, and the default domain of generated ones.
pub const DOMAIN: &str = "holdfast.dev";

/// A Terraform provider, and which of its resource types to serve as kinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, CustomResource)]
#[kube(
    group = "holdfast.dev",
    version = "v1alpha1",
    kind = "Provider",
    status = "ProviderStatus",
    category = "holdfast",
    validation = Rule::new("has(self.spec.resources) && size(self.spec.resources) > 0 || has(self.spec.dataSources) && size(self.spec.dataSources) > 0")
        .message("list at least one type in spec.resources or spec.dataSources"),
    doc = "A Terraform provider, and which of its resource types to serve as kinds.",
    printcolumn = r#"{"name":"READY","type":"string","jsonPath":".status.conditions[?(@.type=='Ready')].status"}"#,
    printcolumn = r#"{"name":"SOURCE","type":"string","jsonPath":".spec.source"}"#,
    printcolumn = r#"{"name":"VERSION","type":"string","jsonPath":".spec.version"}"#,
    printcolumn = r#"{"name":"KINDS","type":"integer","jsonPath":".status.kinds"}"#,
    printcolumn = r#"{"name":"AGE","type":"date","jsonPath":".metadata.creationTimestamp"}"#
)]
#[serde(rename_all = "camelCase")]
pub struct ProviderSpec {
    /// The provider's registry address, such as `hashicorp/aws`.
    #[schemars(regex(pattern = r"^([A-Za-z0-9][A-Za-z0-9.:-]*/)?[A-Za-z0-9][\w-]*/[a-z0-9][a-z0-9-]*$"))]
    pub source: String,
    /// The exact version, such as `6.46.0`.
    #[schemars(regex(pattern = r"^[0-9]+\.[0-9]+\.[0-9]+[\w.+-]*$"))]
    pub version: String,
    /// The package must match one of these `zh:` or `h1:` checksums, as a lock file has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(inner(regex(pattern = r"^(zh:[0-9A-Fa-f]{64}|h1:[A-Za-z0-9+/]{43}=)$")))]
    pub checksums: Vec<String>,
    /// The Terraform types that get CRDs and controllers. `*` matches any run of characters.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub resources: Vec<String>,
    /// The data sources that are served as Lookups, by the same patterns.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub data_sources: Vec<String>,
    /// Which forms of each kind to serve. `Namespaced` adds groups like `ec2.aws.m.holdfast.dev`.
    #[serde(default = "cluster_only")]
    #[schemars(length(min = 1))]
    pub scopes: Vec<Scope>,
    /// The domain of the generated API groups.
    #[serde(default = "own_domain")]
    #[schemars(regex(pattern = r"^[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)+$"))]
    pub api_domain: String,
    /// The hosts that tenants' own configs may reach besides the cloud's, each as `HOST`, `HOST:PORT` or a URL.
    /// `*` matches any run of characters in a host.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(inner(regex(
        pattern = r"^(https?://)?([A-Za-z0-9*._-]+|\[[0-9A-Fa-f:]+\])(:[0-9]{1,5})?(/.*)?$"
    )))]
    pub tenant_endpoints: Vec<String>,
    /// The specs of ProviderConfigs to make once their CRD exists, by name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(schema_with = "specs_by_name")]
    pub provider_configs: BTreeMap<String, serde_json::Value>,
    /// Likewise for ClusterProviderConfigs, which need the scope `Namespaced`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(schema_with = "specs_by_name")]
    pub cluster_provider_configs: BTreeMap<String, serde_json::Value>,
}

/// A config's schema comes from the provider, so it is checked only when the config is made.
fn specs_by_name(_: &mut SchemaGenerator) -> Schema {
    json_schema!({
        "type": "object",
        "additionalProperties": {"type": "object", "x-kubernetes-preserve-unknown-fields": true},
    })
}

fn cluster_only() -> Vec<Scope> {
    vec![Scope::Cluster]
}

fn own_domain() -> String {
    DOMAIN.into()
}

impl Provider {
    /// Whether a manifest is of this kind. Crossplane has a kind of the same name.
    pub fn is_kind_of(manifest: &serde_json::Value) -> bool {
        manifest["kind"] == "Provider"
            && manifest["apiVersion"] == *<Self as kube::Resource>::api_version(&())
    }
}

impl ProviderSpec {
    /// The last part of the source, such as `aws`.
    pub fn provider_name(&self) -> &str {
        self.source.rsplit('/').next().unwrap_or_default()
    }
}

/// Whether a kind's objects live in namespaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[expect(missing_docs, reason = "variant docs would turn the CRD's enum into a oneOf")]
pub enum Scope {
    Cluster,
    Namespaced,
}

/// What the operator made of a Provider.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct ProviderStatus {
    /// The generation that this status describes.
    pub observed_generation: i64,
    /// `Ready` is true when every selected type is served.
    #[serde(skip_serializing_if = "Conditions::is_empty")]
    pub conditions: Conditions,
    /// How many kinds are served.
    pub kinds: i64,
    /// The version that is running, which stays when a change of `spec.version` is refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// The pins that the running version was accepted under, which hold if it must be downloaded again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub checksums: Vec<String>,
}
