//! Upjet's `spec.credentials`, turned into the provider's own settings.
//!
//! No credential is exchanged here. The provider assumes roles and reads tokens itself, so it also refreshes
//! them itself, in the middle of an hour-long create too.

mod aws;
mod google;
mod openstack;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value as Json;

use super::Catalog;
use crate::{
    api::SecretKey,
    schema::{Type, Value, schema_of},
};

/// What a config's `spec.credentials` asks for.
#[derive(Debug, Default)]
pub struct Credentials {
    /// The settings that need nothing fetched, by their Terraform names.
    settings: Json,
    /// What must be fetched first.
    pub material: Option<Material>,
    /// The field by which it asks for the operator's own identity, files or environment, if it does.
    pub ambient: Option<&'static str>,
    /// A setting that the provider cannot start without, and a value that will do, if each resource gives its own.
    pub stand_in: Option<StandIn>,
}

/// A text to fetch, and how to make settings of it.
#[derive(Debug)]
pub struct Material {
    /// The field that names it.
    pub field: &'static str,
    /// Where it is.
    pub place: Place,
    read: fn(&str) -> Result<Json, String>,
}

/// Where credentials are kept.
#[derive(Debug, PartialEq, Eq)]
pub enum Place {
    /// In a Secret.
    Secret(SecretKey),
    /// In this variable of the operator's environment.
    Environment(String),
    /// In this file of the operator's.
    File(String),
}

/// A value for a setting that nothing else gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StandIn {
    /// The setting, which is also the name of a fact and of an argument.
    pub setting: &'static str,
    /// A variable that, in the operator's environment, gives a better value.
    pub variable: &'static str,
    /// The value.
    pub value: &'static str,
}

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

impl Credentials {
    /// The settings, of the provider's type `ty`, given the text of the material.
    pub fn settings(&self, text: &str, ty: &Type) -> Result<Value, String> {
        let mut settings = typed(&self.settings, ty).map_err(|problem| format!("spec: {problem}"))?;
        if let Some(material) = &self.material {
            let fetched = material.parse(text).and_then(|json| typed(&json, ty));
            settings.overlay(fetched.map_err(|problem| format!("{}: {problem}", material.field))?);
        }
        Ok(settings)
    }

    /// The secrets in the material's text.
    pub fn secrets(&self, text: &str) -> Value {
        let fetched =
            self.material.as_ref().and_then(|material| material.parse(text).ok()).unwrap_or_default();
        let secrets = fetched.as_object().into_iter().flatten().filter(|(name, _)| is_secret(name));
        let secrets = secrets.filter_map(|(_, secret)| Value::from_manifest(secret, &Type::Dynamic));
        Value::List(secrets.chain([text.into()]).collect())
    }
}

impl Material {
    /// Editors on Windows put a byte order mark first.
    fn parse(&self, text: &str) -> Result<Json, String> {
        (self.read)(text.trim_start_matches('\u{feff}'))
    }
}

/// Whether a setting that was fetched is a secret. An address or a region beside it is worth seeing in a message.
fn is_secret(name: &str) -> bool {
    ["credential", "key", "password", "secret", "token"].iter().any(|word| name.contains(word))
}

fn typed(json: &Json, ty: &Type) -> Result<Value, String> {
    match unknown_name(json, ty) {
        Some(name) => Err(format!("the provider has no setting or service named {name}")),
        None => Value::from_json(json, ty).map_err(|error| error.to_string()),
    }
}

fn unknown_name<'a>(json: &'a Json, ty: &Type) -> Option<&'a str> {
    match (json, ty) {
        (Json::Array(items), Type::List(ty) | Type::Set(ty)) => {
            items.iter().find_map(|it| unknown_name(it, ty))
        }
        (Json::Object(entries), Type::Object(types)) => entries.iter().find_map(|(name, entry)| {
            types.get(name).map_or(Some(name.as_str()), |ty| unknown_name(entry, ty))
        }),
        _ => None,
    }
}

const NO_UPBOUND: &str =
    "spec.credentials.source: Upbound works only in Upbound's control planes; pick another";

#[derive(Deserialize, JsonSchema)]
struct ReconciliationPolicy {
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
struct Places {
    /// For the source `Secret`.
    secret_ref: Option<SecretKey>,
    /// For the source `Environment`: a variable of the operator's.
    env: Option<Named>,
    /// For the source `Filesystem`: a file of the operator's.
    fs: Option<File>,
}

#[derive(Debug, Deserialize, JsonSchema)]
struct Named {
    name: String,
}

#[derive(Debug, Deserialize, JsonSchema)]
struct File {
    path: String,
}

impl Places {
    fn secret(self, read: fn(&str) -> Result<Json, String>) -> Result<Credentials, String> {
        fetched("spec.credentials.secretRef", self.secret_ref.map(Place::Secret), read)
    }

    fn environment(self, read: fn(&str) -> Result<Json, String>) -> Result<Credentials, String> {
        fetched("spec.credentials.env", self.env.map(|it| Place::Environment(it.name)), read)
    }

    fn file(self, read: fn(&str) -> Result<Json, String>) -> Result<Credentials, String> {
        fetched("spec.credentials.fs", self.fs.map(|it| Place::File(it.path)), read)
    }
}

fn fetched(
    field: &'static str,
    place: Option<Place>,
    read: fn(&str) -> Result<Json, String>,
) -> Result<Credentials, String> {
    let place = required(field, place)?;
    let ambient = (!matches!(place, Place::Secret(_))).then_some(field);
    Ok(Credentials { material: Some(Material { field, place, read }), ambient, ..Credentials::default() })
}

fn required<T>(field: &str, value: Option<T>) -> Result<T, String> {
    value.ok_or_else(|| format!("{field}: this source needs it; set it"))
}

/// The operator's own identity, which the provider finds by itself.
fn ambient() -> Credentials {
    Credentials { ambient: Some("spec.credentials.source"), ..Credentials::default() }
}

#[cfg(test)]
mod tests;
