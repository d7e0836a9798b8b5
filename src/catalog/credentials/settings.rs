//! What a config's credentials ask for, and the provider settings that they become.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::{
    api::SecretKey,
    schema::{Type, Value},
};

/// What a config's `spec.credentials` asks for.
#[derive(Debug, Default)]
pub struct Credentials {
    /// The settings that need nothing fetched, by their Terraform names.
    pub(super) settings: Json,
    /// What must be fetched first.
    pub stored: Option<StoredCredentials>,
    /// The field by which it asks for the operator's own identity, files or environment, if it does.
    pub ambient: Option<&'static str>,
    /// A setting that the provider cannot start without, and a value that will do, if each resource gives its own.
    pub placeholder: Option<Placeholder>,
    /// The operator's variable for each setting that is otherwise left unset.
    pub variables: BTreeMap<String, String>,
}

/// A text to fetch, and how to make settings of it.
#[derive(Debug)]
pub struct StoredCredentials {
    /// The field that names it.
    pub field: &'static str,
    /// Where it is.
    pub location: CredentialsLocation,
    pub(super) form: Form,
    /// That form, in words.
    pub(super) expected: String,
}

/// What a stored text holds.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Form {
    /// The value of this setting.
    Text(String),
    /// The same, which must be a JSON object.
    Object(String),
    /// A JSON object of settings.
    Settings,
    /// A JSON object with these names for settings, or a list of which the first counts.
    Keys(BTreeMap<String, String>),
    #[serde(skip)]
    Parsed(fn(&str) -> Result<Json, String>),
}

/// Where credentials are kept.
#[derive(Debug, PartialEq, Eq)]
pub enum CredentialsLocation {
    /// In a Secret.
    Secret(SecretKey),
    /// In this variable of the operator's environment.
    Environment(String),
    /// In this file of the operator's.
    File(String),
}

/// A value for a setting that nothing else gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placeholder {
    /// The setting, which is also the name of a fact and of an argument.
    pub setting: &'static str,
    /// A variable that, in the operator's environment, gives a better value.
    pub variable: &'static str,
    /// The value.
    pub value: &'static str,
}

impl Credentials {
    /// The settings, of the provider's type `ty`, given the stored text. The fields of the spec go before that.
    pub fn settings(&self, text: &str, ty: &Type) -> Result<Value, String> {
        let mut settings = Value::Null;
        if let Some(stored) = &self.stored {
            let fetched = stored.parse(text).and_then(|json| typed(&json, ty));
            settings.overlay(fetched.map_err(|problem| format!("{}: {problem}", stored.field))?);
        }
        settings.overlay(typed(&self.settings, ty).map_err(|problem| format!("spec: {problem}"))?);
        Ok(settings)
    }

    /// The secrets in the stored text.
    pub fn secrets(&self, text: &str) -> Value {
        let fetched = self.stored.as_ref().and_then(|stored| stored.parse(text).ok()).unwrap_or_default();
        let secrets = fetched.as_object().into_iter().flatten().filter(|(name, _)| is_secret(name));
        let secrets = secrets.filter_map(|(_, secret)| Value::from_manifest(secret, &Type::Dynamic));
        Value::List(secrets.chain([text.into()]).collect())
    }
}

impl StoredCredentials {
    /// Editors on Windows put a byte order mark first.
    fn parse(&self, text: &str) -> Result<Json, String> {
        let text = text.trim_start_matches('\u{feff}');
        let json = serde_json::from_str::<Json>(text).unwrap_or_default();
        // People fill in a template, and leave what they do not need as an empty string.
        let filled =
            |json: &Json| json.as_object().map(|it| it.clone().into_iter().filter(|(_, value)| value != ""));
        let settings = match &self.form {
            Form::Parsed(parse) => return parse(text),
            Form::Text(setting) => Some(json!({setting: text.trim()})),
            Form::Object(setting) => json.is_object().then(|| json!({setting: text})),
            Form::Settings => filled(&json).map(Iterator::collect),
            Form::Keys(names) => filled(json.get(0).unwrap_or(&json))
                .map(|entries| entries.filter_map(|(key, value)| Some((names.get(&key)?, value))).collect())
                .filter(|settings| *settings != json!({})),
        };
        settings.ok_or_else(|| format!("it must hold {}", self.expected))
    }
}

/// Whether a setting that was fetched is a secret. An address or a region beside it is worth seeing in a message.
fn is_secret(name: &str) -> bool {
    ["certificate", "credential", "key", "password", "secret", "token"].iter().any(|word| name.contains(word))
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
