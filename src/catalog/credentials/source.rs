//! The parts of `spec.credentials` that Upjet's providers share.

use schemars::JsonSchema;
use serde::Deserialize;

use super::settings::{Credentials, CredentialsLocation, Form, StoredCredentials};
use crate::api::SecretKey;

pub const NO_UPBOUND: &str =
    "spec.credentials.source: Upbound works only in Upbound's control planes; pick another";

#[derive(Deserialize, JsonSchema)]
pub struct ReconciliationPolicy {
    #[serde(rename = "exponentialFailureRateLimiter")]
    _rate_limiter: Option<RateLimiter>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[expect(dead_code, reason = "Upjet's manifests may have it")]
struct RateLimiter {
    base_delay: Option<String>,
    max_delay: Option<String>,
}

/// The three places that Crossplane lets any provider keep credentials in.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Locations {
    /// For the source `Secret`.
    pub secret_ref: Option<SecretKey>,
    /// For the source `Environment`: a variable of the operator's.
    env: Option<Named>,
    /// For the source `Filesystem`: a file of the operator's.
    pub fs: Option<File>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct Named {
    pub name: String,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct File {
    pub path: String,
}

impl Locations {
    pub fn secret(self, form: Form) -> Result<Credentials, String> {
        fetched("spec.credentials.secretRef", self.secret_ref.map(CredentialsLocation::Secret), form)
    }

    pub fn environment(self, form: Form) -> Result<Credentials, String> {
        fetched("spec.credentials.env", self.env.map(|it| CredentialsLocation::Environment(it.name)), form)
    }

    pub fn file(self, form: Form) -> Result<Credentials, String> {
        fetched("spec.credentials.fs", self.fs.map(|it| CredentialsLocation::File(it.path)), form)
    }
}

pub fn fetched(
    field: &'static str,
    location: Option<CredentialsLocation>,
    form: Form,
) -> Result<Credentials, String> {
    let location = required(field, location)?;
    let ambient = (!matches!(location, CredentialsLocation::Secret(_))).then_some(field);
    Ok(Credentials {
        stored: Some(StoredCredentials { field, location, form, expected: String::new() }),
        ambient,
        ..Credentials::default()
    })
}

pub fn required<T>(field: &str, value: Option<T>) -> Result<T, String> {
    value.ok_or_else(|| format!("{field}: this source needs it; set it"))
}

/// The operator's own identity, which the provider finds by itself.
pub fn ambient() -> Credentials {
    Credentials { ambient: Some("spec.credentials.source"), ..Credentials::default() }
}
