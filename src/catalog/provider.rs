//! One provider's folder in `catalog/`.

use super::{Manual, Tenants, credentials::Declared};
use crate::schema::Value;

/// One provider's files.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Files {
    manual: &'static str,
    tenants: &'static str,
    wire: &'static str,
    pub names: &'static str,
    pub lookups: &'static str,
    pub effects: &'static str,
    pub arguments: &'static str,
    pub references: &'static str,
    pub spellings: &'static str,
    pub optional: Optional,
}

/// The files of a provider that Upjet has too.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Optional {
    pub upjet: &'static str,
    pub versions: &'static str,
    credentials: &'static str,
}

impl Optional {
    const NONE: Self = Self { upjet: "", versions: "", credentials: "" };
}

/// Each provider, with the files that not every folder has.
macro_rules! folders {
    ($($provider:literal [$($field:ident = $file:literal),*]),*) => {
        [$(($provider, Files {
            manual: include_str!(concat!("../../catalog/", $provider, "/provider.yaml")),
            tenants: include_str!(concat!("../../catalog/", $provider, "/tenants.yaml")),
            wire: include_str!(concat!("../../catalog/", $provider, "/wire.yaml")),
            names: include_str!(concat!("../../catalog/", $provider, "/names.tsv")),
            lookups: include_str!(concat!("../../catalog/", $provider, "/lookups.tsv")),
            effects: include_str!(concat!("../../catalog/", $provider, "/effects.tsv")),
            arguments: include_str!(concat!("../../catalog/", $provider, "/arguments.tsv")),
            references: concat!(
                include_str!(concat!("../../catalog/", $provider, "/references.tsv")),
                include_str!(concat!("../../catalog/", $provider, "/guessed.tsv")),
            ),
            spellings: include_str!(concat!("../../catalog/", $provider, "/spellings.tsv")),
            optional: Optional {
                $($field: include_str!(concat!("../../catalog/", $provider, "/", $file)),)*
                ..Optional::NONE
            },
        })),*]
    };
}

#[expect(clippy::needless_update, reason = "some folders have every file")]
pub(super) static FOLDERS: [(&str, Files); 5] = folders!(
    "aws" [upjet = "upjet.yaml", versions = "versions.tsv"],
    "azurerm" [upjet = "upjet.yaml", versions = "versions.tsv", credentials = "credentials.yaml"],
    "consul" [],
    "google" [upjet = "upjet.yaml", versions = "versions.tsv", credentials = "credentials.yaml"],
    "openstack" [upjet = "upjet.yaml", credentials = "credentials.yaml"]
);

/// Everything that is known about one provider.
#[derive(Debug)]
pub struct Catalog {
    pub(super) provider: String,
    pub(super) files: Files,
    pub(super) declared: Declared,
    /// The address of its docs.
    pub(super) docs: Option<String>,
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
        let files = folder
            .map_or_else(|| Files { wire: shared_wire(provider), ..Files::default() }, |(_, files)| *files);
        let (manual, tenants) = (parse(provider, files.manual)?, parse(provider, files.tenants)?);
        let declared = parse(provider, files.optional.credentials)?;
        Ok(Self { provider: provider.into(), files, declared, docs: None, manual, tenants })
    }

    /// The provider's part of its API groups, which is also its category in kubectl.
    pub fn family(&self) -> &str {
        self.manual.family.as_deref().unwrap_or(&self.provider)
    }

    /// Checks the settings of a namespaced config.
    pub fn check_tenant(&self, settings: &Value) -> Result<(), String> {
        self.tenants.check(settings, &self.manual.transport)
    }

    /// The YAML that tells the gate how this cloud speaks.
    pub fn wire(&self) -> Option<&'static str> {
        Some(self.files.wire).filter(|text| !text.is_empty())
    }
}

/// A provider such as `google-beta` speaks to the same cloud as the one that it is a preview of.
fn shared_wire(provider: &str) -> &'static str {
    let folder = FOLDERS.iter().find(|(name, _)| provider.strip_suffix("-beta") == Some(name));
    folder.map_or("", |(_, files)| files.wire)
}

pub(super) fn parse<T: serde::de::DeserializeOwned + Default>(
    provider: &str,
    yaml: &str,
) -> Result<T, ParseCatalogError> {
    let parsed = if yaml.is_empty() { Ok(T::default()) } else { serde_saphyr::from_str(yaml) };
    parsed.map_err(|error| ParseCatalogError { provider: provider.into(), reason: error.to_string() })
}
