//! What a provider's schema does not say: names, references, and how to find a lost resource.
//!
//! The data is in `catalog/`, one folder a provider, and is compiled in. A provider without a folder works
//! with default names and with whatever can be derived from its schemas.

mod credentials;
mod entry;
mod find;
mod lookups;
mod manual;
mod marker;
mod names;
mod naming;
mod stateful;
mod template;
mod tenants;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use credentials::{Credentials, Material, Place, StandIn};
pub use entry::Entry;
pub use find::{Find, Query};
pub use lookups::Derived;
pub use manual::{Fact, KindNotes, LocationRule, Manual, Transport};
pub use marker::{Mark, MarkerField};
pub use naming::Names;
pub use template::{Scope, Template, fill, gather};
pub use tenants::Tenants;

use crate::schema::ResourceSchema;

/// One provider's files.
#[derive(Clone, Copy, Debug, Default)]
struct Files {
    manual: &'static str,
    tenants: &'static str,
    wire: &'static str,
    names: &'static str,
    lookups: &'static str,
    references: &'static str,
    spellings: &'static str,
}

macro_rules! folders {
    ($($provider:literal),*) => {
        [$(($provider, Files {
            manual: include_str!(concat!("../../catalog/", $provider, "/provider.yaml")),
            tenants: include_str!(concat!("../../catalog/", $provider, "/tenants.yaml")),
            wire: include_str!(concat!("../../catalog/", $provider, "/wire.yaml")),
            names: include_str!(concat!("../../catalog/", $provider, "/names.tsv")),
            lookups: include_str!(concat!("../../catalog/", $provider, "/lookups.tsv")),
            references: concat!(
                include_str!(concat!("../../catalog/", $provider, "/references.tsv")),
                include_str!(concat!("../../catalog/", $provider, "/guessed.tsv")),
            ),
            spellings: include_str!(concat!("../../catalog/", $provider, "/spellings.tsv")),
        })),*]
    };
}

static FOLDERS: [(&str, Files); 4] = folders!("aws", "consul", "google", "openstack");

/// Everything that is known about one provider.
#[derive(Debug)]
pub struct Catalog {
    provider: String,
    files: Files,
    /// What was written by hand.
    pub manual: Manual,
    /// What keeps tenants from the operator's own identity.
    pub tenants: Tenants,
}

/// A catalog file that does not parse.
#[derive(Debug, thiserror::Error)]
#[error("a file in catalog/{provider} is not valid: {reason}")]
pub struct ParseCatalogError {
    provider: String,
    reason: String,
}

impl Catalog {
    /// The providers that have a folder.
    pub fn providers() -> impl Iterator<Item = &'static str> {
        FOLDERS.iter().map(|(provider, _)| *provider)
    }

    /// The catalog of the provider with this name, such as `aws`. It is empty for one that has no folder.
    pub fn of(provider: &str) -> Result<Self, ParseCatalogError> {
        let folder = FOLDERS.iter().find(|(name, _)| *name == provider);
        let files = folder.map(|(_, files)| *files).unwrap_or_default();
        let (manual, tenants) = (parse(provider, files.manual)?, parse(provider, files.tenants)?);
        Ok(Self { provider: provider.into(), files, manual, tenants })
    }

    /// The provider's part of its API groups, which is also its category in kubectl.
    pub fn family(&self) -> &str {
        self.manual.family.as_deref().unwrap_or(&self.provider)
    }

    /// The YAML that tells the gate how this cloud speaks.
    pub fn wire(&self) -> Option<&'static str> {
        Some(self.files.wire).filter(|text| !text.is_empty())
    }

    /// Everything that is known about one resource type, or can be derived from its schema.
    pub fn entry(&self, terraform_type: &str, schema: &ResourceSchema) -> Entry {
        Entry::new(self, terraform_type, schema)
    }
}

fn parse<T: serde::de::DeserializeOwned + Default>(
    provider: &str,
    yaml: &str,
) -> Result<T, ParseCatalogError> {
    let parsed = if yaml.is_empty() { Ok(T::default()) } else { serde_saphyr::from_str(yaml) };
    parsed.map_err(|error| ParseCatalogError { provider: provider.into(), reason: error.to_string() })
}

/// What is known of an account: the values of the manual's facts, by name.
pub type Facts = BTreeMap<String, String>;
