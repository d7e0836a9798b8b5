//! The objects that selectors chose. It is kept on the object, since a restore may bring back neither status nor state.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::{
    api::{Selector, annotations::RESOLVED_SELECTORS, digest},
    resource::ManagedObject,
};

/// The choice for each field, as the manifest spells it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ResolvedSelectors(BTreeMap<String, Choice>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Choice {
    /// A fingerprint of what the selector asked for. Asking for something else ends the choice.
    selector: String,
    names: Vec<String>,
}

impl ResolvedSelectors {
    /// An annotation that does not parse is as good as none: the resource's state shows the choices too.
    pub(crate) fn of(object: &ManagedObject) -> Self {
        object
            .annotation(RESOLVED_SELECTORS)
            .and_then(|text| serde_json::from_str(text).ok())
            .unwrap_or_default()
    }

    /// The annotation's value for a merge patch, in which null removes it.
    pub(crate) fn to_annotation(&self) -> Json {
        if self.0.is_empty() { Json::Null } else { json!(self).to_string().into() }
    }

    /// Whether any selector has chosen for this field.
    pub(crate) fn covers(&self, field: &str) -> bool {
        self.0.contains_key(field)
    }

    /// What this very selector chose for the field.
    pub(crate) fn get(&self, field: &str, selector: &Selector) -> Option<&[String]> {
        self.0
            .get(field)
            .filter(|choice| choice.selector == fingerprint(selector))
            .map(|choice| &*choice.names)
    }

    pub(crate) fn insert(&mut self, field: &str, selector: &Selector, names: &[String]) {
        if !names.is_empty() {
            self.0.insert(field.into(), Choice { selector: fingerprint(selector), names: names.into() });
        }
    }
}

fn fingerprint(selector: &Selector) -> String {
    digest(8, &[&json!([selector.match_labels, selector.match_controller_ref]).to_string()])
}
