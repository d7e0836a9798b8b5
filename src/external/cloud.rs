//! One kind in one place: how its states map to ids, keys and ownership tags.

use std::sync::Arc;

use crate::{
    catalog::{Facts, Scope, TagValue},
    lifecycle::{Candidate, Location, OwnershipTag, Resource},
    plugin::State,
    pool::{Instance, ResolvedConfig},
    resource::ManagedKind,
    schema::Value,
};

/// A kind, an account, and the part of that account which one object's arguments point at.
#[derive(Clone)]
pub struct Cloud {
    pub kind: Arc<ManagedKind>,
    pub config: Arc<ResolvedConfig>,
    pub instance: Arc<Instance>,
    /// The external name that the object has so far.
    pub external_name: Option<String>,
    /// The account's facts, with those that the object's own arguments replace.
    pub(super) facts: Facts,
}

impl Cloud {
    pub fn new(
        kind: Arc<ManagedKind>,
        config: Arc<ResolvedConfig>,
        instance: Arc<Instance>,
        arguments: &Value,
    ) -> Self {
        let mut facts = instance.facts.clone();
        for name in &kind.provider.catalog.manual.location.arguments {
            if let Some(text) = arguments.get(name).as_str().filter(|text| !text.is_empty()) {
                facts.insert(name.clone(), text.into());
            }
        }
        Self { kind, config, instance, external_name: None, facts }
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
        let witness = || {
            if unknown { format!("{}{}", Location::OF_CONFIG, self.config.key.name) } else { String::new() }
        };
        Location {
            account: part(&rule.account).unwrap_or_else(witness),
            region: part(&rule.region).unwrap_or_default(),
            endpoint: self.kind.entry.endpoint(&rule.endpoint, &self.config.settings),
        }
    }

    pub(super) fn scope<'a>(&'a self, value: &'a Value) -> Scope<'a> {
        Scope { value, facts: &self.facts }
    }

    /// The natural key of the resource with these arguments.
    pub fn key(&self, value: &Value) -> Option<String> {
        self.kind.entry.key(self.scope(value))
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

    /// A state as the lifecycle sees it. Where the kind's ownership tag has no nonce, it counts as having `ours`.
    pub fn candidate(&self, state: &State, ours: &OwnershipTag) -> Candidate {
        let field = self.kind.entry.own_tag_field();
        let tag = |TagValue { owner, nonce }| OwnershipTag {
            owner,
            nonce: nonce.unwrap_or_else(|| ours.nonce.clone()),
        };
        let resource = self.resource(state);
        Candidate {
            provisioning: self.instance.provisioning(&resource.id),
            resource,
            tag: field.and_then(|field| field.read(&state.value)).map(tag),
            at_tag_limit: field.is_some_and(|field| field.is_at_limit(&state.value)),
            key: self.key(&state.value),
        }
    }
}

pub fn mark(tag: &OwnershipTag) -> TagValue {
    TagValue { owner: tag.owner.clone(), nonce: Some(tag.nonce.clone()) }
}
