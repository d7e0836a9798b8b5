//! The envelope that every provider's `ProviderConfig` shares.

use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Conditions, GoDuration};

/// How to reach one cloud account.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ConfigSpec {
    /// How long the cloud may take to show a write. A resource counts as absent only after this long.
    #[serde(default = "two_minutes")]
    pub settle_window: GoDuration,
    /// `Disabled` lets the provider reach the cloud directly: an SDK's duplicate is then found, not prevented.
    #[serde(default)]
    pub gate: GateMode,
    /// How many creates, updates and deletes may run at once. At the default, no one service takes them all.
    #[serde(default = "default_concurrency")]
    #[schemars(range(min = 1, max = 10_000))]
    pub max_concurrent_operations: u32,
    /// The most cloud requests to send in a second. It needs the gate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 1_000_000))]
    pub rate_limit: Option<u32>,
    /// Makes every resource that uses this config read-only.
    #[serde(default)]
    pub observe_only: bool,
    /// The namespaces whose resources may use this ClusterProviderConfig; `*` matches any run of characters.
    /// Unset allows none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub allowed_namespaces: Vec<String>,
    /// Lets those namespaces adopt, and so change and delete, resources that they did not create.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub allow_adoption: bool,
}

impl ConfigSpec {
    /// Whether `maxConcurrentOperations` is as nobody had set it.
    pub fn has_default_concurrency(&self) -> bool {
        self.max_concurrent_operations == default_concurrency()
    }
}

fn two_minutes() -> GoDuration {
    GoDuration(Duration::from_secs(120))
}

fn default_concurrency() -> u32 {
    64
}

/// Whether providers reach the cloud through the gate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[expect(missing_docs, reason = "variant docs would turn the CRD's enum into a oneOf")]
pub enum GateMode {
    #[default]
    Enabled,
    Disabled,
}

/// Whether a config works, and who relies on it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct ConfigStatus {
    /// The generation that this status describes.
    pub observed_generation: i64,
    /// `Ready` is true when the provider accepts the settings and the credentials.
    #[serde(skip_serializing_if = "Conditions::is_empty")]
    pub conditions: Conditions,
    /// The account that the credentials belong to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub account: Option<String>,
    /// How many managed resources use this config.
    pub users: i64,
}
