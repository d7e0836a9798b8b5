//! What a Lookup has that a managed resource lacks.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Resolve;

/// What the Terraform type of a Lookup's CRD starts with.
pub const DATA_PREFIX: &str = "data.";

/// The fields of a Lookup's spec that are its own.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct LookupSpec {
    /// `IfNotPresent` pins the first result until the arguments change. The default, `Always`, reads at each poll.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resolve: Option<Resolve>,
}

/// Why a data source that must match one thing has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// Nothing matches.
    None,
    /// More than one thing does.
    Several,
}
