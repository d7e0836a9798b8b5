//! Searches, reads, plans and applies for one kind in one place. It decides nothing.

mod apply;
mod find;
mod named;
mod plan;
mod query;

use std::sync::Arc;

pub use self::{
    apply::{Applied, Guarding, Retrying},
    find::Found,
    plan::{Intent, Prepared},
};
use super::{
    account::{Account, Session},
    registry::ManagedKind,
};
use crate::{
    catalog::{Facts, Find, Mark, Scope},
    lifecycle::{Candidate, Class, Kind, Location, Marker, Marking, Resource},
    plugin::State,
    schema::Value,
};

/// A kind, an account, and the part of that account which one object's arguments point at.
#[derive(Clone)]
pub struct Cloud {
    pub kind: Arc<ManagedKind>,
    pub account: Arc<Account>,
    pub session: Arc<Session>,
    /// The external name that the object has so far.
    pub external_name: Option<String>,
    /// The account's facts, with those that the object's own arguments replace.
    facts: Facts,
}

impl Cloud {
    pub fn new(
        kind: Arc<ManagedKind>,
        account: Arc<Account>,
        session: Arc<Session>,
        arguments: &Value,
    ) -> Self {
        let mut facts = session.facts.clone();
        for name in &kind.provider.catalog.manual.location.arguments {
            if let Some(text) = arguments.get(name).as_str().filter(|text| !text.is_empty()) {
                facts.insert(name.clone(), text.into());
            }
        }
        Self { kind, account, session, external_name: None, facts }
    }

    pub fn location(&self) -> Location {
        let rule = &self.kind.provider.catalog.manual.location;
        let applies =
            |fact: &&String| !rule.arguments.contains(fact) || self.kind.entry.layout.slot(fact).is_some();
        let part =
            |fact: &Option<String>| fact.as_ref().filter(applies).and_then(|it| self.facts.get(it)).cloned();
        // Where the account cannot be known, the config's name is the best witness that it is the same one.
        let unknown =
            rule.account.as_ref().map_or(rule.endpoint.is_empty(), |it| !self.facts.contains_key(it));
        let config =
            || if unknown { format!("of ProviderConfig {}", self.account.key.name) } else { String::new() };
        Location {
            account: part(&rule.account).unwrap_or_else(config),
            region: part(&rule.region).unwrap_or_default(),
            endpoint: self.kind.entry.endpoint(&rule.endpoint, &self.account.settings),
        }
    }

    fn scope<'a>(&'a self, value: &'a Value) -> Scope<'a> {
        Scope { value, facts: &self.facts }
    }

    /// The natural key of the resource with these arguments.
    pub fn key(&self, value: &Value) -> Option<String> {
        self.kind.entry.find.key(self.scope(value))
    }

    pub fn resource(&self, state: &State) -> Resource {
        let id = self.kind.entry.id_of(&state.value, state.identity.as_ref());
        Resource {
            name: self.kind.entry.name_of(&state.value).unwrap_or_else(|| self.name_for(&id, state)),
            id,
        }
    }

    /// Upjet leaves the start of some ids off the external name. An object that has the whole id keeps it.
    fn name_for(&self, id: &str, state: &State) -> String {
        let short =
            id.strip_prefix(&self.id_prefix(state)).filter(|_| self.external_name.as_deref() != Some(id));
        short.unwrap_or(id).into()
    }

    /// The id that an external name stands for.
    pub fn whole_id(&self, name: &str, basis: &State) -> String {
        let prefix = self.id_prefix(basis);
        let is_whole = prefix.chars().last().is_none_or(|separator| name.contains(separator));
        if is_whole { name.into() } else { prefix + name }
    }

    fn id_prefix(&self, state: &State) -> String {
        self.kind.provider.catalog.upjet().id_prefix(&self.kind.ty.name, self.scope(&state.value))
    }

    /// A state as the lifecycle sees it. Where the kind's marker has no nonce, it counts as having `ours`.
    pub fn candidate(&self, state: &State, ours: &Marker) -> Candidate {
        let mark = self.kind.entry.marker.as_ref().and_then(|field| field.read(&state.value));
        let marker =
            |Mark { owner, nonce }| Marker { owner, nonce: nonce.unwrap_or_else(|| ours.nonce.clone()) };
        Candidate { resource: self.resource(state), marker: mark.map(marker), key: self.key(&state.value) }
    }
}

fn mark(marker: &Marker) -> Mark {
    Mark { owner: marker.owner.clone(), nonce: Some(marker.nonce.clone()) }
}

/// What the lifecycle needs to know of a kind, for an object with these arguments.
pub fn traits(kind: &ManagedKind, arguments: &serde_json::Value) -> Kind {
    let (entry, notes) = (&kind.entry, &kind.entry.notes);
    let is_set = |name: &String| {
        entry
            .layout
            .slot(name)
            .is_some_and(|slot| !arguments[&slot.spelled].is_null() && arguments[&slot.spelled] != false)
    };
    Kind {
        class: match entry.find {
            Find::Never => Class::Blind,
            Find::Marked(_) => Class::Marked { tested: entry.is_search_tested() },
            _ => Class::Keyed,
        },
        marking: match entry.marker {
            Some(_) if notes.marked_at_create => Marking::AtCreate,
            Some(_) => Marking::Later,
            None => Marking::Never,
        },
        named: entry.naming_argument.is_some(),
        reusable_id: matches!(entry.find, Find::Import(_) | Find::Identity(_) | Find::Read(_)),
        setting: notes.setting,
        stateful: entry.stateful,
        repairable: notes.repair.is_some() && !notes.unrepairable.iter().any(is_set),
    }
}
