//! What a provider's schema does not say: names, references, and how to find a lost resource.
//!
//! The data is in `catalog/`, one folder a provider, and is compiled in. A provider without a folder works
//! with default names and with whatever can be derived from its schemas.

mod cluster_auth;
mod credentials;
mod data_sources;
mod deletion;
mod docs;
mod effects;
mod entry;
mod find;
mod inline;
mod lookups;
mod manual;
mod names;
mod naming;
mod ownership_tag;
mod provider;
mod stateful;
mod template;
mod tenants;
#[cfg(test)]
mod tests;

pub use cluster_auth::ClusterAuth;
pub use credentials::{Credentials, CredentialsLocation, Placeholder, StoredCredentials};
pub use data_sources::{is_privileged, mismatch_in};
pub use deletion::governs_delete;
pub use effects::{CreateEffect, DeleteEffect, Effects};
pub use entry::Entry;
pub use find::{Find, Query};
pub use inline::Inline;
pub use lookups::Derived;
pub use manual::{Fact, KindNotes, LocationRule, Manual, Revisions, Transport};
pub use naming::Names;
pub use ownership_tag::{TagField, TagValue};
pub use provider::{Catalog, ParseCatalogError};
pub use template::{Facts, Scope, Template, fill, gather};
pub use tenants::Tenants;
