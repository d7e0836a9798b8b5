//! `credentials.yaml`: a ProviderConfig of Upjet's whose fields map to the provider's settings one by one.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::{
    settings::{Credentials, Form},
    source::{Locations, NO_UPBOUND, ReconciliationPolicy, ambient, required},
};
use crate::schema::{lower_camel, schema_of};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Declared {
    /// What `credentials.source` says of its values.
    description: String,
    sources: BTreeMap<String, Source>,
    /// By their paths in `spec`.
    fields: BTreeMap<String, Field>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Source {
    /// The field that says where a text is kept, and what that text holds.
    from: Option<Place>,
    holds: Option<Form>,
    expected: String,
    ambient: bool,
    settings: BTreeMap<String, Json>,
    /// The operator's variable for each setting that is otherwise left unset.
    variables: BTreeMap<String, String>,
    /// A field that must be set.
    needs: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Place {
    SecretRef,
    Env,
    Fs,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Field {
    /// A path through blocks.
    setting: String,
    #[serde(default)]
    boolean: bool,
    /// The only source under which it counts.
    source: Option<String>,
}

impl Declared {
    /// The schemas of the fields that it adds to a config's spec.
    pub fn properties(&self) -> Json {
        if self.sources.is_empty() {
            return Json::Null;
        }
        let (mut credentials, mut ignored) = (schema_of::<Locations>(), schema_of::<ReconciliationPolicy>());
        credentials["description"] = "Where the credentials come from.".into();
        credentials["required"] = json!(["source"]);
        credentials["properties"]["source"] = json!({"type": "string", "enum": Vec::from_iter(self.sources.keys()), "description": self.description});
        ignored["description"] = "Accepted and ignored: Holdfast has its own backoff.".into();
        let mut spec = json!({"properties": {"credentials": credentials, "reconciliationPolicy": ignored}});
        for (path, Field { setting, boolean, .. }) in &self.fields {
            let schema = path.split('.').fold(&mut spec, |parent, name| {
                parent["type"] = "object".into();
                &mut parent["properties"][name]
            });
            let setting = setting.split('.').map(lower_camel).collect::<Vec<_>>().join(".");
            let ty = if *boolean { "boolean" } else { "string" };
            *schema = json!({"type": ty, "description": format!("As `config.{setting}`.")});
        }
        spec["properties"].take()
    }

    pub fn translate(&self, spec: &Json) -> Result<Credentials, String> {
        let given =
            |path: &str| Some(path.split('.').fold(spec, |at, name| &at[name])).filter(|it| !it.is_null());
        let name = spec["credentials"]["source"].as_str().filter(|_| !self.sources.is_empty());
        let mut credentials = match name.map(|name| (name, self.sources.get(name))) {
            None => Credentials::default(),
            Some(("Upbound", _)) => return Err(NO_UPBOUND.into()),
            Some((name, None)) => {
                let known = Vec::from_iter(self.sources.keys().map(String::as_str)).join(", ");
                return Err(format!("spec.credentials.source: there is no {name}; pick one of {known}"));
            }
            Some((_, Some(source))) => {
                source
                    .needs
                    .iter()
                    .try_for_each(|it| required(&format!("spec.{it}"), given(it)).map(drop))?;
                source.credentials(&spec["credentials"])?
            }
        };
        let fields =
            self.fields.iter().filter(|(_, it)| it.source.as_deref().is_none_or(|only| Some(only) == name));
        for (field, value) in fields.filter_map(|(path, field)| Some((field, given(path)?))) {
            let (top, inner) = field.setting.split_once('.').unwrap_or((&field.setting, ""));
            let blocks = inner.rsplit_terminator('.');
            credentials.settings[top] = blocks.fold(value.clone(), |value, name| json!([{name: value}]));
        }
        Ok(credentials)
    }
}

impl Source {
    fn credentials(&self, spec: &Json) -> Result<Credentials, String> {
        let locations = Locations::deserialize(spec).map_err(|error| format!("spec.credentials: {error}"))?;
        let mut credentials = match self.from.zip(self.holds.clone()) {
            Some((Place::SecretRef, form)) => locations.secret(form)?,
            Some((Place::Env, form)) => locations.environment(form)?,
            Some((Place::Fs, form)) => locations.file(form)?,
            None if self.ambient => ambient(),
            None => Credentials::default(),
        };
        credentials.stored.iter_mut().for_each(|stored| stored.expected.clone_from(&self.expected));
        Ok(Credentials { settings: json!(self.settings), variables: self.variables.clone(), ..credentials })
    }
}
