//! Listing a kind, and comparing what is new in the list with the arguments of a create.

use std::collections::BTreeSet;

use super::{cloud::Cloud, find::mentions, query::last_part};
use crate::{
    api::digest,
    catalog::{Query, Scope, fill, gather},
    gate::Item,
    lifecycle::ReconcileError,
    plugin::{Error, State},
    schema::{Role, Value},
};

/// The arguments that name a resource to people, where the cloud gives it another id. The first that is set counts.
const NAMES: [&str; 3] = ["display_name", "name", "short_name"];
/// The saved plan keeps a digest of each listed id.
const MAX_LISTED: usize = 5000;
/// The most resources that are read to compare them.
const MAX_READS: usize = 25;

/// A list, and those of its resources that may be the one that a create makes.
pub(super) struct Listed {
    /// A digest of each id.
    pub digests: BTreeSet<String>,
    /// Absent if there are too many. Each comes with whether it has the arguments.
    pub possible: Option<Vec<(State, bool)>>,
    /// Whether the arguments name the resource.
    pub by_name: bool,
}

impl Cloud {
    /// Lists where `planned` would be, and reads what has its name and is not among the digests from `before`.
    /// With no name, it reads only if `thorough`.
    pub(super) async fn list(
        &self,
        (config, planned): (&Value, &State),
        before: &BTreeSet<String>,
        thorough: bool,
    ) -> Result<Listed, ReconcileError> {
        let (items, name) = (self.items(planned).await?, name_in(config));
        let digest = |item: &Item| digest(10, &[&item.id]);
        let may_be_it = |item: &&Item| match name {
            _ if before.contains(&digest(item)) => false,
            Some((_, name)) => item.texts.is_empty() || item.texts.iter().any(|text| is_called(text, name)),
            None => thorough,
        };
        let unread: Vec<_> = items.iter().filter(may_be_it).collect();
        let possible = match unread.len() {
            ..=MAX_READS => Some(self.compare(&unread, config, planned).await?),
            _ => None,
        };
        Ok(Listed { digests: items.iter().map(digest).collect(), possible, by_name: name.is_some() })
    }

    /// Whether the list shows the resource with this id. There is no answer if it fails.
    pub(super) async fn list_shows(&self, id: &str, state: &State) -> Option<bool> {
        let items = self.items(state).await.ok()?;
        for item in items.iter().filter(|item| id.contains(last_part(&item.id))) {
            if self.read_item(item, state).await.ok()?.is_some_and(|it| self.is_named(&it, id)) {
                return Some(true);
            }
        }
        Some(false)
    }

    /// What two creates have in common if a list could not tell their resources apart.
    pub(super) fn likeness(&self, config: &Value) -> Option<String> {
        let entry = &self.kind.entry;
        let required = entry.layout.slots.iter().filter(|slot| slot.role == Role::Required);
        let parts = match name_in(config) {
            Some((_, name)) => vec![name.to_owned()],
            None => required.map(|slot| config.get(&slot.name).to_text()).collect(),
        };
        entry.list.as_ref().map(|_| digest(16, &parts.iter().map(String::as_str).collect::<Vec<_>>()))
    }

    async fn compare(
        &self,
        items: &[&Item],
        config: &Value,
        planned: &State,
    ) -> Result<Vec<(State, bool)>, ReconcileError> {
        let mut compared = Vec::new();
        for item in items {
            let state = self.read_item(item, planned).await.map_err(failed)?;
            let state = state.ok_or_else(|| failed(format!("{} is listed, but cannot be read", item.id)))?;
            let has_name =
                |(field, name)| state.value.get(field).as_str().is_none_or(|it| is_called(it, name));
            if name_in(config).is_none_or(has_name) {
                let is_alike = self.has_arguments(&state, config).await?;
                compared.push((state, is_alike));
            }
        }
        Ok(compared)
    }

    /// Only the provider's plan knows which spellings of a value mean the same. Tags may come in a later request.
    async fn has_arguments(&self, state: &State, config: &Value) -> Result<bool, ReconcileError> {
        let entry = &self.kind.entry;
        let is_tags = |name: &str| entry.tag_field.as_ref().is_some_and(|it| it.field == name);
        let is_declared = |name: String| !is_tags(&name) && !config.get(&name).is_empty();
        let planned = self.plan(Some(state), config).await?.state;
        let differences = entry.layout.differences(&state.value, &planned.value);
        Ok(!differences.iter().filter_map(|it| it.path.0.first()).any(|it| is_declared(it.to_string())))
    }

    async fn items(&self, basis: &State) -> Result<Vec<Item>, ReconcileError> {
        let query = self.kind.entry.list.as_ref().ok_or_else(|| failed("this kind has no list"))?;
        let arguments = fill(&query.arguments, self.scope(&basis.value));
        let arguments = arguments.ok_or_else(|| failed("an argument that the list needs is not set"))?;
        let items = match query.collection {
            true => self.collection(query, &arguments, basis).await?,
            false => match self.instance.worker.read_data(&query.source, arguments).await {
                Err(error) if mentions(&error, query.none.iter()) => Vec::new(),
                answer => {
                    let ids = gather(&answer.map_err(failed)?, &query.ids);
                    ids.into_iter().map(|id| Item { id, texts: Vec::new() }).collect()
                }
            },
        };
        (items.len() <= MAX_LISTED)
            .then_some(items)
            .ok_or_else(|| failed(format!("there are over {MAX_LISTED}")))
    }

    async fn collection(
        &self,
        query: &Query,
        arguments: &Value,
        basis: &State,
    ) -> Result<Vec<Item>, ReconcileError> {
        let listener = self.instance.listener.as_ref().ok_or_else(|| failed("the gate is off"))?;
        // Digits, since some providers parse the id.
        let made_up = fastrand::u64(10_u64.pow(17)..10_u64.pow(18)).to_string();
        let id = self.id_for(query, &made_up, basis).ok_or_else(|| failed("a part of the id is not set"))?;
        let parameters: Vec<_> = match arguments {
            Value::Map(entries) => entries.iter().map(|(name, it)| (name.clone(), it.to_text())).collect(),
            _ => Vec::new(),
        };
        listener.collection_of(&made_up).list(self.by_own_id(&id, basis), &parameters).await.map_err(failed)
    }

    async fn read_item(&self, item: &Item, basis: &State) -> Result<Option<State>, Error> {
        let id = self.kind.entry.list.as_ref().and_then(|query| self.id_for(query, &item.id, basis));
        self.by_own_id(id.as_ref().unwrap_or(&item.id), basis).await
    }

    /// The id of the resource that a query has named, if the query has a template for it.
    pub(super) fn id_for(&self, query: &Query, name: &str, basis: &State) -> Option<String> {
        let mut facts = self.facts.clone();
        facts.insert("found".into(), last_part(name).into());
        query.id.as_ref()?.render(Scope { value: &basis.value, facts: &facts })
    }
}

/// The argument that names the resource, and its value.
fn name_in(config: &Value) -> Option<(&'static str, &str)> {
    NAMES.into_iter().find_map(|field| Some((field, config.get(field).as_str().filter(|it| !it.is_empty())?)))
}

/// A cloud may change a name's case, put its parents before it, or end a domain with a dot.
fn is_called(text: &str, name: &str) -> bool {
    let [text, name] = [text, name].map(|it| it.trim().trim_end_matches('.').to_lowercase());
    text == name || last_part(&text) == last_part(&name)
}

fn failed(reason: impl ToString) -> ReconcileError {
    ReconcileError::Failed(reason.to_string())
}
