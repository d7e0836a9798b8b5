//! The envelope that every managed resource shares.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    AdoptionPolicy, Allowed, Conditions, DeletionPolicy, FieldSource, IllegalPolicies, Input,
    ManagementAction, Output, PartialCreatePolicy, RecreatePolicy, ResolvedReference,
};

/// What the cloud resource should be, and what Holdfast may do about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ManagedSpec {
    /// The enforced arguments. Each CRD types them from its provider's schema.
    #[serde(default)]
    #[schemars(skip)]
    pub for_provider: serde_json::Value,
    /// Arguments that count only for the create.
    #[serde(default)]
    #[schemars(skip)]
    pub init_provider: serde_json::Value,
    /// The objects that expressions read, each as `inputs.NAME`. This object is created after them and deleted first.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub inputs: BTreeMap<String, Input>,
    /// Fields of `forProvider` that take their values from expressions or from other objects.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fields_from: Vec<FieldSource>,
    /// Values to write to ConfigMaps and Secrets, one key each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outputs: Vec<Output>,
    /// The config that says which account to use.
    #[serde(default)]
    pub provider_config_ref: ConfigReference,
    /// `Orphan` leaves the cloud resource when this object is deleted, whatever `managementPolicies` lists.
    #[serde(default)]
    pub deletion_policy: DeletionPolicy,
    /// What Holdfast may do in the cloud. `[Observe]` only reads, and `[]` pauses.
    #[serde(default = "everything")]
    pub management_policies: Vec<ManagementAction>,
    /// `IfUnowned` takes over an existing resource of the same name, unless another object has tagged it.
    #[serde(default)]
    pub adoption_policy: AdoptionPolicy,
    /// `Resume` finishes a half-finished create in place. `Hold` waits until the
    /// `crossplane.io/external-create-failed` annotation is removed.
    #[serde(default)]
    pub partial_create_policy: PartialCreatePolicy,
    /// What to do when the resource was deleted outside Holdfast. `Always` creates it again, and `Never` asks a
    /// person. Unset is `Never` for kinds that hold data, and `Always` for the others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recreate_policy: Option<RecreatePolicy>,
    /// The Secret that receives the resource's sensitive attributes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub write_connection_secret_to_ref: Option<ConnectionSecret>,
}

fn everything() -> Vec<ManagementAction> {
    vec![ManagementAction::All]
}

impl ManagedSpec {
    /// What the two policies, taken together, allow.
    pub fn allowed(&self) -> Result<Allowed, IllegalPolicies> {
        Allowed::from_policies(&self.management_policies, self.deletion_policy)
    }

    /// Whether it has inputs, outputs or expressions, which only a full reconcile keeps up to date.
    pub fn has_inputs_or_outputs(&self) -> bool {
        !self.inputs.is_empty()
            || !self.outputs.is_empty()
            || self.fields_from.iter().any(|source| source.expression.is_some())
    }
}

/// Names a config.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ConfigReference {
    /// For namespaced resources: a `ProviderConfig` in their namespace, or a `ClusterProviderConfig`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<ConfigKind>,
    /// The config's name.
    pub name: String,
}

impl Default for ConfigReference {
    fn default() -> Self {
        Self { kind: None, name: "default".into() }
    }
}

/// The kinds of config.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[expect(missing_docs, reason = "variant docs would turn the CRD's enum into a oneOf")]
pub enum ConfigKind {
    ProviderConfig,
    ClusterProviderConfig,
}

/// Where connection details go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ConnectionSecret {
    /// The Secret's name.
    pub name: String,
    /// The Secret's namespace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namespace: Option<String>,
}

/// What the cloud resource is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct ManagedStatus {
    /// The generation that this status describes.
    pub observed_generation: i64,
    /// The resource's attributes, less the sensitive ones. Each CRD types them from its provider's schema.
    #[serde(skip_serializing_if = "serde_json::Value::is_null")]
    #[schemars(skip)]
    pub at_provider: serde_json::Value,
    /// The state of the resource and of the work on it.
    #[serde(skip_serializing_if = "Conditions::is_empty")]
    pub conditions: Conditions,
    /// What each reference and selector resolved to.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub references: Vec<ResolvedReference>,
    /// The changes that would bring the cloud in line with the spec.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub plan: Vec<Change>,
    /// The last `crossplane.io/reconcile-requested-at` that was acted on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_handled_reconcile_at: Option<String>,
}

/// One field that differs between the cloud and the spec.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Change {
    /// The field, as `forProvider` spells it.
    pub field: String,
    /// Its value in the cloud.
    pub from: String,
    /// The value that it would get.
    pub to: String,
    /// Whether the resource would have to be destroyed and made again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub requires_replacement: bool,
}
