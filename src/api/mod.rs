//! What users write and read: our CRDs, the managed-resource envelope, conditions and annotations.

mod about;
pub mod annotations;
mod conditions;
mod config;
mod digest;
mod duration;
mod managed;
mod policies;
mod provider;
mod references;

pub use about::{About, Recovery};
pub use conditions::{Condition, ConditionStatus, Conditions, Statement};
pub use config::{ConfigSpec, ConfigStatus, GateMode};
pub use digest::digest;
pub use duration::GoDuration;
pub use managed::{
    AdoptionPolicy, Change, ConfigKind, ConfigReference, ConnectionSecret, DeletionPolicy, ManagedSpec,
    ManagedStatus, PartialCreatePolicy, RecreatePolicy,
};
pub use policies::{Allowed, IllegalPolicies, ManagementAction};
pub use provider::{Provider, ProviderSpec, ProviderStatus, Scope};
pub use references::{
    FieldSource, Reference, ReferencePolicy, Resolution, Resolve, ResolvedReference, SecretKey, SecretName,
    Selector,
};

/// The API group of our own kinds, and the default domain of generated ones.
pub const DOMAIN: &str = "holdfast.dev";
