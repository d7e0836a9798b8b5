//! `deletion.yaml`: the arguments that forbid a delete or say how to carry it out, and the outputs that show it done.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;
use wildmatch::WildMatch;

use super::Entry;
use crate::schema::{Declared, Form, Layout, Path, Role, Segment, Type, Value};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    protections: Vec<String>,
    lifted: Vec<String>,
    options: Vec<String>,
    deleted: BTreeMap<String, Vec<String>>,
}

/// Empty if the file is broken, which a test rules out.
static RULES: LazyLock<Rules> =
    LazyLock::new(|| serde_saphyr::from_str(include_str!("../../catalog/deletion.yaml")).unwrap_or_default());

fn any(patterns: &[String], text: &str) -> bool {
    patterns.iter().any(|it| WildMatch::new(it).matches(text))
}

/// Whether an argument of this name forbids a delete, or says how to carry it out.
pub fn governs_delete(name: &str) -> bool {
    any(&RULES.protections, name) || any(&RULES.options, name)
}

impl Entry {
    /// Whether the cloud only shows this resource as one that has been deleted.
    pub fn is_deleted(&self, state: &Value) -> bool {
        let is_output = |name: &str| self.layout.slot(name).is_some_and(|slot| slot.role == Role::Output);
        RULES
            .deleted
            .iter()
            .any(|(name, values)| is_output(name) && values.contains(&state.get(name).to_text()))
    }

    /// The arguments that govern the delete and that `state` does not have as `wanted` says, each with the value to
    /// give it. `applied` names the fields that were enforced until now.
    ///
    /// No other argument is sent to a resource that is being deleted, since that could undo the first steps of a
    /// delete that failed half way.
    pub fn delete_arguments(&self, wanted: &Value, state: &Value, applied: &Declared) -> Vec<(Path, Value)> {
        let mut changes = Vec::new();
        let mut note = |path: Path, field: &str, name: &str| {
            let (wanted, current) = (wanted.at(&path), state.at(&path));
            let is_asked = if wanted.is_null() { applied.contains(field) } else { wanted.is_known() };
            if is_asked && wanted != current && governs(name, wanted) {
                changes.push((path, wanted.clone()));
            }
        };
        single_values(&self.layout, state, &Path::default(), "", &mut note);
        changes
    }
}

/// Whoever lifted a protection in the cloud wants the delete to go on, so none is ever put back.
fn governs(name: &str, wanted: &Value) -> bool {
    if any(&RULES.protections, name) {
        wanted.is_null() || any(&RULES.lifted, &wanted.to_text().to_lowercase())
    } else {
        any(&RULES.options, name)
    }
}

/// Visits each plain argument that occurs once in `state`, with its path, that path without positions, and its name.
fn single_values(
    layout: &Layout,
    state: &Value,
    at: &Path,
    parent: &str,
    visit: &mut impl FnMut(Path, &str, &str),
) {
    for slot in layout.slots.iter().filter(|slot| slot.role.is_input() && !slot.secret) {
        let (path, field) = (at.join(Segment::Name(slot.name.clone())), format!("{parent}{}", slot.name));
        let (inner, path) = match &slot.form {
            Form::Plain(Type::Bool | Type::Number | Type::String) => {
                visit(path, &field, &slot.name);
                continue;
            }
            Form::Object(inner) => (inner, path),
            Form::Wrapped(inner) => (inner, path.join(Segment::Index(0))),
            _ => continue,
        };
        if !state.at(&path).is_null() {
            single_values(inner, state, &path, &format!("{field}."), visit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_protection_is_lifted_and_never_set() {
        for name in
            ["deletion_protection", "enable_deletion_protection", "disable_api_termination", "temporary_hold"]
        {
            assert!(governs(name, &false.into()) && !governs(name, &true.into()), "{name}");
        }
        assert!(governs("delete_protection_state", &"DELETE_PROTECTION_DISABLED".into()));
        assert!(!governs("deletion_protection", &"ACTIVE".into()));
    }

    #[test]
    fn an_option_is_sent_either_way_and_an_ordinary_argument_never() {
        for value in [true.into(), false.into()] {
            assert!(governs("skip_final_snapshot", &value) && governs("force_destroy", &value));
            assert!(!governs("enabled", &value) && !governs("multi_az", &value));
        }
    }
}
