//! Upjet's `spec.credentials`, turned into the provider's own settings.
//!
//! No credential is exchanged here. The provider assumes roles and reads tokens itself, so it also refreshes
//! them itself, in the middle of an hour-long create too.
//!
//! The fields are `declared` in a provider's folder. Those of AWS take code, for its credentials file and its roles.

mod aws;
mod declared;
mod settings;
mod source;

use serde::Deserialize;
use serde_json::Value as Json;

pub(super) use self::declared::Declared;
pub use self::settings::{Credentials, CredentialsLocation, Placeholder, StoredCredentials};
use super::Catalog;
use crate::schema::schema_of;

impl Catalog {
    /// The schemas of the fields that this provider's configs have beside `config`.
    pub fn credential_fields(&self) -> Json {
        match self.provider.as_str() {
            "aws" => schema_of::<aws::Spec>()["properties"].take(),
            _ => self.declared.properties(),
        }
    }

    /// Reads those fields from a config's spec.
    pub fn credentials(&self, spec: &Json) -> Result<Credentials, String> {
        match self.provider.as_str() {
            "aws" => aws::Spec::deserialize(spec).map_err(|error| format!("spec: {error}"))?.translate(),
            _ => self.declared.translate(spec),
        }
    }
}

#[cfg(test)]
mod tests;
