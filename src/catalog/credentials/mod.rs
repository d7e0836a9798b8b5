//! Upjet's `spec.credentials`, turned into the provider's own settings.
//!
//! No credential is exchanged here. The provider assumes roles and reads tokens itself, so it also refreshes
//! them itself, in the middle of an hour-long create too.

mod aws;
mod google;
mod openstack;
mod settings;
mod source;

use serde::Deserialize;
use serde_json::Value as Json;

pub use self::settings::{Credentials, CredentialsLocation, Placeholder, StoredCredentials};
use super::Catalog;
use crate::schema::schema_of;

impl Catalog {
    /// The schemas of the fields that this provider's configs have beside `config`.
    pub fn credential_fields(&self) -> Json {
        let mut schema = match self.provider.as_str() {
            "aws" => schema_of::<aws::Spec>(),
            "google" => schema_of::<google::Spec>(),
            "openstack" => schema_of::<openstack::Spec>(),
            _ => return Json::Null,
        };
        schema["properties"].take()
    }

    /// Reads those fields from a config's spec.
    pub fn credentials(&self, spec: &Json) -> Result<Credentials, String> {
        let malformed = |error| format!("spec: {error}");
        match self.provider.as_str() {
            "aws" => aws::Spec::deserialize(spec).map_err(malformed)?.translate(),
            "google" => google::Spec::deserialize(spec).map_err(malformed)?.translate(),
            "openstack" => openstack::Spec::deserialize(spec).map_err(malformed)?.translate(),
            _ => Ok(Credentials::default()),
        }
    }
}

#[cfg(test)]
mod tests;
