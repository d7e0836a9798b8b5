//! Reading a resource of which only the id and the arguments are left, so that it reads as it did with its state.

use super::{cloud::Cloud, query::last_part};
use crate::{
    catalog::governs_delete,
    plugin::{Error, State},
    schema::{Form, Role, Slot, Type, Value},
};

/// An id that no resource has.
pub(super) const NEVER_MADE: &str = "holdfast-never-made";

/// The same, in the form of `id`. Some importers crash on an id that lacks its parents.
pub(super) fn never_made_like(id: &str) -> String {
    format!("{}{NEVER_MADE}", id.strip_suffix(last_part(id)).unwrap_or_default())
}

impl Cloud {
    /// Reads the resource that a person has named, in any form of its id.
    pub(super) async fn by_given_id(&self, id: &str, basis: &State) -> Result<Option<State>, Error> {
        let named = self.by_name(id, basis).await.map(|found| self.unless_collection(found, id));
        // Some reads go by the arguments whatever the id, and would vouch for a mistyped one.
        if matches!(named, Ok(Some(_)))
            || !matches!(self.by_own_id(&never_made_like(id), basis).await, Ok(None))
        {
            return named;
        }
        self.by_own_id(id, basis).await
    }

    /// Reads the resource with an id that the provider's create gives. An importer may want another form of it, or
    /// misread this one, and a read may go by an output instead. Whichever way comes back with this very id counts.
    pub(super) async fn by_own_id(&self, id: &str, basis: &State) -> Result<Option<State>, Error> {
        let imported = self.by_name(id, basis).await;
        let has_id = |state: &State| self.resource(state).id == id;
        if imported.as_ref().map_or_else(|it| !matches!(it, Error::Rejected(_)), |it| it.iter().any(has_id)) {
            return imported;
        }
        let seed = self.with_id(self.seed(basis), id);
        let with_output = |slot: &Slot, text: &str| {
            let mut state = seed.clone();
            state.value.set(&slot.name, text.into());
            state
        };
        let outputs = self.kind.entry.layout.slots.iter().filter(|slot| may_hold_id(slot));
        let others: Vec<_> =
            outputs.flat_map(|it| [with_output(it, id), with_output(it, last_part(id))]).collect();
        let is_shortened = |state: &&State| id.ends_with(&format!("/{}", self.resource(state).id));
        let restored = imported.iter().flatten().find(is_shortened).map(|it| self.with_id(it.clone(), id));
        for state in restored.iter().chain([&seed]).chain(&others) {
            match self.read(state).await {
                Ok(Some(state)) if has_id(&state) => return Ok(Some(state)),
                // The cloud may refuse an address that was put together wrongly.
                Ok(_) | Err(Error::Rejected(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.unless_collection(imported?, id))
    }

    /// A read that lacks the last part of its address gets the collection, and may take that for the resource.
    fn unless_collection(&self, found: Option<State>, id: &str) -> Option<State> {
        found.filter(|state| id.ends_with('/') || !self.resource(state).id.ends_with('/'))
    }
}

fn may_hold_id(slot: &Slot) -> bool {
    let is_named_so = slot.name == "name" || slot.name.ends_with("_id") || slot.name.ends_with("fingerprint");
    is_named_so && slot.role == Role::Output && !slot.secret && matches!(slot.form, Form::Plain(Type::String))
}

/// Whether an argument as the spec has it goes before what an importer made of it. The read that follows has the last
/// word on whatever the cloud knows.
pub(super) fn outranks_import(name: &str, declared: &Value, imported: &Value) -> bool {
    let is_respelled = declared.as_str().zip(imported.as_str()).is_some_and(|(a, b)| is_same_path(a, b));
    imported.is_empty() || governs_delete(name) || (is_respelled && name != "id")
}

/// One may leave parents out, or have a number for a project's name.
fn is_same_path(a: &str, b: &str) -> bool {
    let is_number = |part: &str| part.parse::<u64>().is_ok();
    let mut parts = a.rsplit('/').zip(b.rsplit('/'));
    parts.next().is_some_and(|(a, b)| a == b) && parts.all(|(a, b)| a == b || is_number(a) != is_number(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_made_up_id_keeps_the_parents_of_a_real_one() {
        assert_eq!(never_made_like("folders/1/contacts/7"), format!("folders/1/contacts/{NEVER_MADE}"));
        assert_eq!(never_made_like("vpc-1"), NEVER_MADE);
    }

    #[test]
    fn the_spec_outranks_an_import_only_for_another_spelling_or_an_argument_of_the_delete() {
        for (name, declared, imported, outranks) in [
            ("cluster", "projects/shop/clusters/a", "a", true),
            ("secret", "projects/shop/secrets/a", "projects/1234/secrets/a", true),
            ("secret", "projects/shop/secrets/a", "projects/other/secrets/a", false),
            ("secret", "projects/shop/secrets/a", "projects/shop/secrets/b", false),
            ("version", "latest", "1", false),
            ("id", "shop/a", "a", false),
            ("deletion_protection", "false", "true", true),
        ] {
            assert_eq!(
                outranks_import(name, &declared.into(), &imported.into()),
                outranks,
                "{declared} {imported}"
            );
        }
    }
}
