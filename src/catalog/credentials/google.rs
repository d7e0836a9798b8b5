//! provider-upjet-gcp's ProviderConfig.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::{
    settings::Credentials,
    source::{Locations, NO_UPBOUND, Named, ReconciliationPolicy, ambient, required},
};

#[derive(Deserialize, JsonSchema)]
pub struct Spec {
    /// Where the credentials come from.
    credentials: Option<Identity>,
    /// As `config.project`.
    #[serde(rename = "projectID")]
    project_id: Option<String>,
    /// Accepted and ignored: Holdfast has its own backoff.
    #[serde(rename = "reconciliationPolicy")]
    _reconciliation_policy: Option<ReconciliationPolicy>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Identity {
    /// `Secret`, `Environment` and `Filesystem` hold a JSON key, and `AccessToken` has a token in `secretRef`.
    /// `InjectedIdentity` is the operator's own.
    source: Source,
    /// For the source `ImpersonateServiceAccount`: whom the operator's own identity acts as.
    impersonate_service_account: Option<Named>,
    #[serde(flatten)]
    locations: Locations,
}

#[derive(Deserialize, JsonSchema)]
enum Source {
    None,
    Secret,
    AccessToken,
    ImpersonateServiceAccount,
    InjectedIdentity,
    Environment,
    Filesystem,
    Upbound,
}

impl Spec {
    pub fn translate(self) -> Result<Credentials, String> {
        let mut credentials = self.credentials.map(Identity::translate).transpose()?.unwrap_or_default();
        credentials.settings["project"] = json!(self.project_id);
        Ok(credentials)
    }
}

impl Identity {
    fn translate(self) -> Result<Credentials, String> {
        match self.source {
            Source::None => Ok(Credentials::default()),
            Source::Secret => self.locations.secret(key),
            Source::Environment => self.locations.environment(key),
            Source::Filesystem => self.locations.file(key),
            Source::AccessToken => self.locations.secret(|token| Ok(json!({"access_token": token.trim()}))),
            Source::Upbound => Err(NO_UPBOUND.into()),
            Source::InjectedIdentity => Ok(ambient()),
            Source::ImpersonateServiceAccount => {
                let account =
                    required("spec.credentials.impersonateServiceAccount", self.impersonate_service_account)?;
                Ok(Credentials {
                    settings: json!({"impersonate_service_account": account.name}),
                    ..ambient()
                })
            }
        }
    }
}

/// The provider would take anything that is not JSON for a file's path.
fn key(text: &str) -> Result<Json, String> {
    match serde_json::from_str(text) {
        Ok(Json::Object(_)) => Ok(json!({"credentials": text})),
        _ => Err("it must hold a JSON key, as gcloud writes one".into()),
    }
}
