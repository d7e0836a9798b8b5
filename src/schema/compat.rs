//! What Upjet's manifests may say about a kind beyond the provider's own arguments.
//!
//! There is no conversion webhook, and the API server prunes an object by the schema of each version that it
//! passes through. So all versions of a kind share one schema, which takes whatever any of them takes.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::openapi::anything;
use crate::api::Scope;

/// A kind's versions and further fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UpjetCompat {
    /// The versions to serve in each scope. There are none outside Upjet's groups.
    pub versions: BTreeMap<Scope, Vec<String>>,
    /// The further fields, by their paths in a manifest without positions, like `defaultAction.index`.
    pub extras: BTreeMap<String, Extra>,
    /// Whether the provider does not say which blocks hold one item, so that Upjet went by a list of its own.
    pub limits_unknown: bool,
}

/// What a field means that the provider does not have, or has in another form.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Extra {
    /// If true, the Secret that this field beside it names gets a random value.
    Generates(String),
    /// It is now this field, whose path starts in the same block.
    Renamed(String),
    /// It has had another type: a number or a boolean in place of a string, or the reverse.
    Retyped,
    /// It was a block, whose fields are now beside it.
    Unpacked,
    /// It changes nothing in the cloud, for this reason.
    Inert(String),
    /// The provider no longer has it. This says what to do.
    Retired(String),
}

impl UpjetCompat {
    /// Whether the kind is served in Upjet's groups.
    pub fn is_upjets(&self) -> bool {
        !self.versions.is_empty()
    }

    /// The fields that ask for a generated secret, each with the `...SecretRef` that it is about.
    pub(super) fn generators(&self) -> impl Iterator<Item = (&str, &str)> {
        self.extras.iter().filter_map(|(name, extra)| match extra {
            Extra::Generates(target) => Some((name.as_str(), target.as_str())),
            _ => None,
        })
    }

    /// Adds the further fields to the schema of the arguments.
    pub(super) fn extend(&self, mut arguments: Json) -> Json {
        for (path, extra) in &self.extras {
            add(&mut arguments, path, extra);
        }
        arguments
    }
}

/// A block may be described twice, as an object and as a list. One that is cut off is not described at all.
fn add(schema: &mut Json, path: &str, extra: &Extra) {
    if let Some(items) = schema.get_mut("items") {
        add(items, path, extra);
    }
    let Some(properties) = schema.get_mut("properties") else { return };
    match path.split_once('.') {
        None => properties[path] = extra.schema(),
        Some((block, rest)) => properties.get_mut(block).into_iter().for_each(|it| add(it, rest, extra)),
    }
}

impl Extra {
    fn schema(&self) -> Json {
        let (mut schema, description) = match self {
            Self::Generates(target) => (
                json!({"type": "boolean"}),
                format!("Before the create, puts a random value where {target} points, if none is there."),
            ),
            Self::Renamed(name) => (anything(), format!("An older name for {name}.")),
            Self::Retyped => (anything(), "Takes its value with or without quotes.".into()),
            Self::Unpacked => (anything(), "As a list, an older place for the fields in it.".into()),
            Self::Inert(reason) => (anything(), format!("Has no effect: {reason}.")),
            Self::Retired(advice) => (anything(), format!("Stalls the object: {}.", retired(advice))),
        };
        schema["description"] = description.into();
        schema
    }
}

pub(super) fn retired(advice: &str) -> String {
    format!("the provider no longer has this argument; {advice}")
}
