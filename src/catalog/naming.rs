//! Fixing a resource's name before it is planned, so that every attempt asks for the same one.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::entry::{Entry, prefix_of};
use crate::{api::digest, schema::Value};

/// `naming.yaml`, by resource type.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    /// The ending that a name must have while a switch is on.
    suffixes: BTreeMap<String, BTreeMap<String, String>>,
    /// The names that the cloud keeps for itself.
    reserved: BTreeMap<String, Vec<String>>,
}

/// Empty if the file is broken, which a test rules out.
static RULES: LazyLock<Rules> =
    LazyLock::new(|| serde_saphyr::from_str(include_str!("../../catalog/naming.yaml")).unwrap_or_default());

/// What a name can be made from.
#[derive(Clone, Copy, Debug)]
pub struct Names<'a> {
    /// The external name, if the object has one.
    pub external: Option<&'a str>,
    /// The object's own name.
    pub object: &'a str,
    /// The ownership tag's owner.
    pub owner: &'a str,
    /// The part of the ownership tag's nonce that all attempts share.
    pub nonce: &'a str,
}

impl Entry {
    /// Names a resource that is about to be made. Given no name and no prefix, it is named after its object.
    pub fn name_new(&self, config: &mut Value, names: Names) {
        let is_reserved = RULES
            .reserved
            .get(&self.layout.terraform_type)
            .is_some_and(|all| all.iter().any(|it| it == names.object));
        if let Some(argument) = self.generated_name().filter(|_| !is_reserved)
            && config.get(argument).is_empty()
            && config.get(&prefix_of(argument)).is_empty()
        {
            config.set(argument, self.with_suffix(names.object, config).into());
        }
        self.name_generated(config, names);
    }

    /// The same, but a name that the provider would make up is made from the nonce, and not from the object's.
    pub fn name_generated(&self, config: &mut Value, names: Names) {
        self.name_by_default(config, names);
        for argument in
            self.generated.iter().filter(|argument| config.get(argument).is_empty()).collect::<Vec<_>>()
        {
            let prefix = config.get(&prefix_of(argument)).as_str().unwrap_or("holdfast-");
            config.set(argument, self.with_suffix(&format!("{prefix}{}", names.nonce), config).into());
            config.set(&prefix_of(argument), Value::Null);
        }
        for argument in &self.notes.uuids {
            if config.get(argument).is_empty() {
                config.set(argument, uuid(&digest(32, &[names.owner, argument])).into());
            }
        }
    }

    /// The argument that names the resource, where the provider would make it up and the external name is an id.
    pub fn generated_name(&self) -> Option<&str> {
        // Beside a `name`, another such argument names a part, such as a version.
        let is_own = |argument: &&str| *argument == "name" || self.layout.slot("name").is_none();
        self.generated.iter().map(String::as_str).find(is_own).filter(|_| self.naming_argument.is_none())
    }

    fn with_suffix(&self, name: &str, config: &Value) -> String {
        let mut suffixes = RULES.suffixes.get(&self.layout.terraform_type).into_iter().flatten();
        match suffixes.find(|(switch, _)| *config.get(switch) == true.into()) {
            Some((_, suffix)) if !name.ends_with(suffix) => format!("{name}{suffix}"),
            _ => name.into(),
        }
    }

    /// Names a resource that exists. A prefix that its name already has asks for nothing.
    pub fn name_existing(&self, config: &mut Value, names: Names, state: &Value) {
        for argument in &self.generated {
            let prefix = config.get(&prefix_of(argument)).as_str();
            if prefix.is_some_and(|prefix| state.get(argument).to_text().starts_with(prefix)) {
                config.set(&prefix_of(argument), Value::Null);
            }
        }
        self.name_by_default(config, names);
    }

    /// The naming argument defaults to the external name, then to the object's name.
    fn name_by_default(&self, config: &mut Value, names: Names) {
        let Some(argument) = &self.naming_argument else { return };
        if !config.get(argument).is_empty() {
            return;
        }
        let prefix = Some(config.get(&prefix_of(argument))).filter(|_| self.generated.contains(argument));
        let name = match (names.external, prefix.and_then(Value::as_str)) {
            (Some(name), Some(prefix)) if name.starts_with(prefix) => {
                config.set(&prefix_of(argument), Value::Null);
                name.into()
            }
            (_, Some(_)) => return,
            (name, None) => name.map_or_else(|| self.with_suffix(names.object, config), Into::into),
        };
        config.set(argument, format!("{}{name}", self.naming_prefix).into());
    }

    /// The id in a state. A provider need not call it `id`.
    pub fn id_of(&self, state: &Value, identity: Option<&Value>) -> String {
        let fields = ["id", "arn"].into_iter().chain(self.naming_argument.as_deref()).chain(["name"]);
        let candidates = fields.map(|name| state.get(name)).chain(identity).map(Value::to_text);
        candidates.into_iter().find(|id| !id.is_empty()).unwrap_or_else(|| "-".into())
    }

    /// The external name in a state, for a kind that has a naming argument.
    pub fn name_of(&self, state: &Value) -> Option<String> {
        let name = state.get(self.naming_argument.as_ref()?).as_str().filter(|name| !name.is_empty())?;
        Some(name.strip_prefix(&self.naming_prefix).unwrap_or(name).into())
    }
}

/// Thirty-two hex digits as a version 4 UUID.
fn uuid(hex: &str) -> String {
    format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}
