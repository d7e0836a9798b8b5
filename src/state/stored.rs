//! What is stored about one object's resource. docs/reference/api.md has the format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    api::ResolvedReference,
    gate::{Creating, Journal},
    lifecycle::{CreateIntent, CreateSummary, Object, StateSummary},
    schema::Declared,
};

/// The state of one object. `R` is the provider's state of a resource, and `P` its plan for a create.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredState<R, P> {
    /// The object that it was last written for.
    pub uid: String,
    /// Its copy of the create intent.
    #[serde(rename = "claim")]
    pub intent: CreateIntent,
    /// The object's `-pending` annotation at the time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stamp: Option<String>,
    /// The resource, as it was last seen.
    #[serde(rename = "state", skip_serializing_if = "Option::is_none")]
    pub resource: Option<R>,
    /// The fields that have been enforced, and so are cleared if they are removed.
    #[serde(default)]
    pub declared: Declared,
    /// What its references came to.
    #[serde(default, rename = "picks")]
    pub references: Vec<ResolvedReference>,
    /// The create, while it is unfinished.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub create: Option<SavedCreate<P>>,
    /// The namespace and name of every connection Secret that the object has asked for.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub connection_secrets: BTreeSet<(String, String)>,
    /// Whether a tenant's own config has been used for this attempt.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub own_config: bool,
    /// Whether the resource was destroyed or orphaned, and the state is about to be deleted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub released: bool,
}

/// What an unfinished create needs in order to be looked for and replayed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedCreate<P> {
    /// The object that planned it.
    pub uid: String,
    /// The plan.
    #[serde(flatten)]
    pub plan: P,
    /// What the gate has sent for it.
    pub journal: Journal,
    /// Makes every save of the journal a change, which is how another replica sees that a sender is alive.
    pub saves: u64,
}

/// The state as it was read or last written.
#[derive(Clone)]
pub struct Loaded<R, P> {
    /// The version to compare and swap by. It is absent when nothing is stored.
    pub version: Option<String>,
    /// Absent also when what is stored is damaged. It is then rebuilt from the cloud.
    pub state: Option<StoredState<R, P>>,
    /// The format, if only a later release can read it.
    pub newer: Option<u32>,
    /// The names of its parts, if it is too large for one Secret.
    pub parts: Vec<String>,
}

impl<R, P> Default for Loaded<R, P> {
    fn default() -> Self {
        Self { version: None, state: None, newer: None, parts: Vec::new() }
    }
}

impl<R: Clone, P: Clone> Loaded<R, P> {
    /// Whether something is stored that cannot be read.
    pub fn is_damaged(&self) -> bool {
        self.version.is_some() && self.state.is_none()
    }

    /// The state, if it belongs to this attempt.
    pub fn of_attempt(&self, intent: Option<&CreateIntent>) -> Option<&StoredState<R, P>> {
        self.state
            .as_ref()
            .filter(|state| intent.is_some_and(|intent| intent.attempt == state.intent.attempt))
    }

    /// The state to write for `intent`, with what this one holds if it is of the same attempt.
    pub fn carry_over(&self, object: &Object, intent: &CreateIntent) -> StoredState<R, P> {
        let old = self.of_attempt(Some(intent));
        StoredState {
            uid: object.uid.clone(),
            intent: intent.clone(),
            stamp: object.pending_stamp.clone(),
            resource: old.and_then(|old| old.resource.clone()),
            declared: old.map(|old| old.declared.clone()).unwrap_or_default(),
            references: old.map(|old| old.references.clone()).unwrap_or_default(),
            create: old.and_then(|old| old.create.clone()),
            connection_secrets: self.state.iter().flat_map(|it| it.connection_secrets.clone()).collect(),
            own_config: old.is_some_and(|old| old.own_config),
            released: false,
        }
    }

    /// The state with a later journal, unless it has moved on from the intent that the create began under.
    pub fn with_journal(&self, intent: &CreateIntent, journal: &Journal) -> Option<StoredState<R, P>> {
        let mut state = self.state.clone().filter(|state| state.intent == *intent)?;
        let create = state.create.as_mut()?;
        (create.journal, create.saves) = (journal.clone(), create.saves + 1);
        Some(state)
    }

    /// What the lifecycle needs to know of it.
    pub fn summary(&self, can_replay: impl Fn(&P) -> bool) -> Option<StateSummary> {
        let state = self.state.as_ref()?;
        let saved_create =
            state.create.as_ref().map(|SavedCreate { uid, plan, journal, .. }| CreateSummary {
                uid: uid.clone(),
                sent: matches!(journal.creating(), Creating::Unknown | Creating::Acknowledged),
                acknowledged: journal.creating() == Creating::Acknowledged && !journal.rolled_back(),
                replayable: journal.can_replay() && can_replay(plan),
            });
        Some(StateSummary {
            version: self.version.clone()?,
            uid: state.uid.clone(),
            intent: state.intent.clone(),
            stamp: state.stamp.clone(),
            released: state.released,
            by_own_config: state.own_config,
            saved_create,
        })
    }
}
