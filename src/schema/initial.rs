//! How `initProvider` fills the gaps in `forProvider`.
//!
//! Where both have a list, `forProvider` says which items there are, and `initProvider` adds fields to them.

use super::{Layout, Value, pairing::Other};

impl Layout {
    /// The arguments of a new resource.
    pub fn with_initial(&self, enforced: &Value, initial: &Value) -> Value {
        let mut config = enforced.clone();
        let arguments = self.arguments_beside(enforced, initial, Other::Initial);
        for argument in arguments.iter().filter(|it| !it.other.is_null()) {
            let mut value = argument.other.clone();
            value.overlay(argument.value.clone());
            config.set_at(&argument.path, value);
        }
        config
    }

    /// The arguments of a resource that exists: what only `initial` sets has the value that it has in `state`.
    /// A block that the resource does not have yet starts with its initial values.
    pub fn with_current(&self, enforced: &Value, initial: &Value, state: &Value) -> Value {
        let mut config = enforced.clone();
        if initial.is_empty() {
            return config;
        }
        let arguments = self.arguments_beside(enforced, initial, Other::Initial);
        let pairs = arguments.into_iter().zip(self.arguments(enforced, state));
        for (initial, current) in pairs.filter(|(initial, _)| !initial.other.is_null()) {
            let mut value = match (initial.other, initial.value) {
                _ if current.other_path.is_none() => initial.other.without_unknowns(),
                (Value::Map(keys), Value::Map(_)) => {
                    let entries = keys.keys().map(|key| (key, current.other.get(key).clone()));
                    entries.filter(|(_, value)| !value.is_null()).collect()
                }
                _ => current.slot.form.configuration_of(current.other),
            };
            value.overlay(initial.value.clone());
            config.set_at(&initial.path, value);
        }
        config
    }
}
