//! What users write and read: our CRDs, the managed-resource envelope, conditions and annotations.

mod about;
pub mod annotations;
mod conditions;
mod config;
mod digest;
mod duration;
mod lookup;
mod managed;
mod outputs;
mod policies;
mod provider;
mod references;

pub use about::{About, Recovery};
pub use conditions::{Condition, ConditionStatus, ConditionUpdate, Conditions};
pub use config::{ConfigSpec, ConfigStatus, GateMode};
pub use digest::digest;
pub use duration::GoDuration;
pub use lookup::{DATA_PREFIX, LookupSpec, Mismatch};
pub use managed::{Change, ConfigKind, ConfigReference, ConnectionSecret, ManagedSpec, ManagedStatus};
pub use outputs::{Output, OutputKey};
pub use policies::{
    AdoptionPolicy, Allowed, DeletionPolicy, IllegalPolicies, ManagementAction, PartialCreatePolicy,
    RecreatePolicy,
};
pub use provider::{DOMAIN, Provider, ProviderSpec, ProviderStatus, Scope};
pub use references::{
    ALLOWED_NAMESPACES, FieldSource, Input, Reference, ReferencePolicy, Resolution, Resolve,
    ResolvedReference, SecretKey, SecretName, Selector, is_granted,
};
