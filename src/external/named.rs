//! Finding a resource by the ids in the reply that created it, where no search can be relied on.

use super::{cloud::Cloud, find::Found, query::last_part, reread::never_made_like};
use crate::{
    catalog::Find,
    gate::Journal,
    plugin::{Error, State},
    schema::{Role, Value},
};

impl Cloud {
    /// What the kind's own search `found` or, if that is nothing, the one resource that the journal names.
    /// A kind that is tested for replay gets more from that: its secrets, and the rest of its create.
    pub async fn or_named_in(&self, found: Found, journal: &Journal, sent: &State) -> Result<Found, Error> {
        let entry = &self.kind.entry;
        let unreliable = match entry.find {
            Find::Never => true,
            Find::Tagged(_) => !entry.is_search_tested(),
            _ => false,
        };
        let mut ids = journal.ids_in_reply();
        // What the arguments name was there before the create, and may be of this very kind: a parent, a source.
        ids.retain(|id| !mentions(&sent.value, id));
        // A long-running operation has a name too, on which some reads crash.
        ids.retain(|id| !id.split('/').rev().skip(1).any(|part| part == "operations"));
        if !found.is_nothing() || !unreliable || entry.notes.replay || ids.is_empty() {
            return Ok(found);
        }
        let mut states = Vec::new();
        for id in &ids {
            let Some(state) = self.if_like(id, sent).await? else { continue };
            // Some reads go by the arguments whatever the id, and would vouch for somebody else's resource.
            if self.if_like(&never_made_like(id), sent).await?.is_some() {
                return Ok(found);
            }
            states.push(state);
        }
        states.dedup_by_key(|state| self.resource(state).id);
        // If two of them exist, the reply does not say which is new.
        Ok(if states.len() > 1 { found } else { Found::These(states) })
    }

    /// The resource with this id, if it has the required arguments that were sent. A provider may reject the id
    /// of another kind.
    async fn if_like(&self, id: &str, sent: &State) -> Result<Option<State>, Error> {
        let required = || self.kind.entry.layout.slots.iter().filter(|slot| slot.role == Role::Required);
        let is_like = |state: &State| {
            required().all(|slot| match sent.value.get(&slot.name) {
                // A cloud may lay a document out anew.
                Value::String(text) if !text.trim_start().starts_with('{') => {
                    state.value.get(&slot.name).as_str() == Some(text)
                }
                _ => true,
            })
        };
        match self.by_id(id, sent).await {
            Err(Error::Rejected(_)) => Ok(None),
            result => Ok(result?.filter(is_like)),
        }
    }
}

/// Whether a text anywhere in `value` is this id, or a longer or a shorter name for it.
fn mentions(value: &Value, id: &str) -> bool {
    match value {
        Value::String(text) => last_part(text) == last_part(id),
        Value::List(items) => items.iter().any(|it| mentions(it, id)),
        Value::Map(entries) => entries.values().any(|it| mentions(it, id)),
        _ => false,
    }
}
