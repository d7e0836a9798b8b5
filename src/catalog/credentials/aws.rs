//! provider-upjet-aws's ProviderConfig.

use ini::{Ini, ParseOption};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use super::{
    settings::{Credentials, CredentialsLocation, Form, Placeholder},
    source::{Locations, NO_UPBOUND, ReconciliationPolicy, ambient, fetched, required},
};

#[derive(Deserialize, JsonSchema)]
pub struct Spec {
    /// Where the credentials come from. With this, `config.region` may be left out if each resource sets its own.
    credentials: Option<Identity>,
    /// Roles to assume, each with the credentials of the one before.
    #[serde(default, rename = "assumeRoleChain")]
    assume_role_chain: Vec<Role>,
    /// Another address for some services.
    endpoint: Option<Endpoint>,
    /// As `config.skipCredentialsValidation`.
    skip_credentials_validation: Option<bool>,
    /// As `config.skipMetadataApiCheck`.
    skip_metadata_api_check: Option<bool>,
    /// As `config.skipRegionValidation`.
    skip_region_validation: Option<bool>,
    /// As `config.skipRequestingAccountId`.
    skip_requesting_account_id: Option<bool>,
    /// As `config.s3UsePathStyle`.
    s3_use_path_style: Option<bool>,
    /// Accepted and ignored: Holdfast has its own backoff.
    #[serde(rename = "reconciliationPolicy")]
    _reconciliation_policy: Option<ReconciliationPolicy>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Identity {
    /// `Secret` holds a credentials file with a `[default]` profile. `IRSA` and `PodIdentity` are the operator's own.
    source: Source,
    /// For the source `WebIdentity`.
    web_identity: Option<WebIdentity>,
    /// For the source `Upbound`, which works only in Upbound's own control planes.
    #[serde(rename = "upbound")]
    _upbound: Option<Upbound>,
    #[serde(flatten)]
    locations: Locations,
}

#[derive(Deserialize, JsonSchema)]
struct Upbound {
    #[serde(rename = "webIdentity")]
    _web_identity: Option<WebIdentity>,
}

#[derive(Deserialize, JsonSchema)]
enum Source {
    None,
    Secret,
    #[serde(rename = "IRSA")]
    Irsa,
    WebIdentity,
    PodIdentity,
    Upbound,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct WebIdentity {
    #[serde(rename = "roleARN")]
    role_arn: String,
    role_session_name: Option<String>,
    /// Where the token is. Without this, it is in the file that AWS_WEB_IDENTITY_TOKEN_FILE names.
    token_config: Option<Token>,
}

#[derive(Deserialize, JsonSchema)]
struct Token {
    source: TokenSource,
    #[serde(flatten)]
    locations: Locations,
}

#[derive(Deserialize, JsonSchema)]
enum TokenSource {
    Secret,
    Filesystem,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Role {
    #[serde(rename = "roleARN")]
    role_arn: String,
    #[serde(rename = "externalID")]
    external_id: Option<String>,
    #[serde(default)]
    tags: Vec<Tag>,
    transitive_tag_keys: Option<Vec<String>>,
}

#[derive(Deserialize, JsonSchema)]
struct Tag {
    key: String,
    value: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[expect(dead_code, reason = "Upjet's manifests have fields that only its own SDK clients use")]
struct Endpoint {
    url: Url,
    /// The services, by the provider's names for them, that `url.static` is for. STS is always among them.
    #[serde(default)]
    services: Vec<String>,
    partition_id: Option<String>,
    /// Accepted and ignored.
    hostname_immutable: Option<bool>,
    /// Accepted and ignored.
    signing_name: Option<String>,
    /// Accepted and ignored.
    signing_region: Option<String>,
    /// Accepted and ignored.
    signing_method: Option<String>,
    /// Accepted and ignored.
    source: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
struct Url {
    r#type: UrlType,
    r#static: Option<String>,
    /// For the type `Dynamic`, which the provider has no setting for.
    #[serde(rename = "dynamic")]
    _dynamic: Option<DynamicUrl>,
}

#[derive(Deserialize, JsonSchema)]
#[expect(dead_code, reason = "it is there so that the config can say why it does not work")]
struct DynamicUrl {
    protocol: String,
    host: String,
}

#[derive(Deserialize, JsonSchema)]
enum UrlType {
    Static,
    Dynamic,
    Auto,
}

impl Spec {
    pub fn translate(self) -> Result<Credentials, String> {
        let partition = self.endpoint.as_ref().and_then(|endpoint| endpoint.partition_id.as_deref());
        let value = match partition {
            Some("aws-cn") => "cn-north-1",
            Some("aws-us-gov") => "us-gov-west-1",
            _ => "us-east-1",
        };
        let placeholder = self.credentials.is_some().then_some(Placeholder {
            setting: "region",
            variable: "AWS_REGION",
            value,
        });
        let mut credentials = self.credentials.map(Identity::translate).transpose()?.unwrap_or_default();
        let roles: Vec<_> = self.assume_role_chain.into_iter().map(Role::setting).collect();
        for (name, value) in [
            ("assume_role", json!(Some(roles).filter(|roles| !roles.is_empty()))),
            ("endpoints", self.endpoint.map(Endpoint::setting).transpose()?.unwrap_or_default()),
            ("skip_credentials_validation", json!(self.skip_credentials_validation)),
            ("skip_metadata_api_check", json!(self.skip_metadata_api_check)),
            ("skip_region_validation", json!(self.skip_region_validation)),
            ("skip_requesting_account_id", json!(self.skip_requesting_account_id)),
            ("s3_use_path_style", json!(self.s3_use_path_style)),
        ] {
            credentials.settings[name] = value;
        }
        Ok(Credentials { placeholder, ..credentials })
    }
}

impl Identity {
    fn translate(self) -> Result<Credentials, String> {
        match self.source {
            Source::None => Ok(Credentials::default()),
            Source::Secret => self.locations.secret(Form::Parsed(default_profile)),
            Source::Irsa | Source::PodIdentity => Ok(ambient()),
            Source::Upbound => Err(NO_UPBOUND.into()),
            Source::WebIdentity => required("spec.credentials.webIdentity", self.web_identity)?.translate(),
        }
    }
}

impl WebIdentity {
    fn translate(self) -> Result<Credentials, String> {
        let mut block = json!({"role_arn": self.role_arn, "session_name": self.role_session_name});
        let credentials = match self.token_config {
            None => ambient(),
            Some(Token { source: TokenSource::Secret, locations }) => fetched(
                "spec.credentials.webIdentity.tokenConfig.secretRef",
                locations.secret_ref.map(CredentialsLocation::Secret),
                Form::Parsed(|token| {
                    Ok(json!({"assume_role_with_web_identity": [{"web_identity_token": token.trim()}]}))
                }),
            )?,
            // The provider is given the path, so that it reads the token anew when that has been rotated.
            Some(Token { source: TokenSource::Filesystem, locations }) => {
                let field = "spec.credentials.webIdentity.tokenConfig.fs";
                block["web_identity_token_file"] = required(field, locations.fs)?.path.into();
                Credentials { ambient: Some(field), ..Credentials::default() }
            }
        };
        Ok(Credentials { settings: json!({"assume_role_with_web_identity": [block]}), ..credentials })
    }
}

impl Role {
    fn setting(self) -> Json {
        let tags: Map<_, _> = self.tags.into_iter().map(|tag| (tag.key, tag.value.into())).collect();
        json!({
            "role_arn": self.role_arn,
            "external_id": self.external_id,
            "tags": tags,
            "transitive_tag_keys": self.transitive_tag_keys,
        })
    }
}

impl Endpoint {
    fn setting(self) -> Result<Json, String> {
        match self.url.r#type {
            UrlType::Static => {}
            UrlType::Auto => return Ok(Json::Null),
            UrlType::Dynamic => {
                let advice = "use Auto, or give each service's address in spec.config.endpoints";
                return Err(format!("spec.endpoint.url.type: Dynamic is not supported; {advice}"));
            }
        }
        let url = self.url.r#static.ok_or("spec.endpoint.url.static: the type Static needs it; set it")?;
        if self.services.is_empty() {
            return Err(
                "spec.endpoint.services: list the services that use this address, such as [ec2, iam]".into(),
            );
        }
        let services = self.services.into_iter().chain(["sts".into()]);
        Ok(json!([services.map(|service| (service, url.clone().into())).collect::<Map<_, _>>()]))
    }
}

/// The keys in the `[default]` profile of a credentials file.
fn default_profile(file: &str) -> Result<Json, String> {
    const EXPECTED: &str =
        "it must hold a [default] profile with aws_access_key_id and aws_secret_access_key";
    // rust-ini takes an indented comment, or a line of stray text, for the start of the next key.
    let lines: Vec<_> = file.lines().map(str::trim).filter(|line| line.contains(['[', '='])).collect();
    let verbatim = ParseOption { enabled_quote: false, enabled_escape: false, ..ParseOption::default() };
    let ini = Ini::load_from_str_opt(&lines.join("\n"), verbatim).map_err(|_| EXPECTED)?;
    let get = |key| Some(ini.get_from(Some("default"), key)?.trim_matches('"')).filter(|it| !it.is_empty());
    let (id, secret) = get("aws_access_key_id").zip(get("aws_secret_access_key")).ok_or(EXPECTED)?;
    Ok(json!({"access_key": id, "secret_key": secret, "token": get("aws_session_token")}))
}
