//! provider-openstack's ProviderConfig.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value as Json;

use super::{
    settings::Credentials,
    source::{Locations, ambient},
};

#[derive(Deserialize, JsonSchema)]
pub struct Spec {
    /// Where to find the provider's settings, as one JSON object under their Terraform names.
    credentials: Option<Identity>,
}

#[derive(Deserialize, JsonSchema)]
struct Identity {
    /// `InjectedIdentity` is the operator's own OS_* variables.
    source: Source,
    #[serde(flatten)]
    locations: Locations,
}

#[derive(Deserialize, JsonSchema)]
enum Source {
    None,
    Secret,
    InjectedIdentity,
    Environment,
    Filesystem,
}

impl Spec {
    pub fn translate(self) -> Result<Credentials, String> {
        let Some(Identity { source, locations }) = self.credentials else {
            return Ok(Credentials::default());
        };
        match source {
            Source::None => Ok(Credentials::default()),
            Source::Secret => locations.secret(settings),
            Source::Environment => locations.environment(settings),
            Source::Filesystem => locations.file(settings),
            Source::InjectedIdentity => Ok(ambient()),
        }
    }
}

/// People fill in a template, and leave what they do not need as an empty string.
fn settings(text: &str) -> Result<Json, String> {
    match serde_json::from_str(text) {
        Ok(Json::Object(entries)) => Ok(entries.into_iter().filter(|(_, value)| value != "").collect()),
        _ => Err(r#"it must hold a JSON object such as {"auth_url": "...", "user_name": "..."}"#.into()),
    }
}
