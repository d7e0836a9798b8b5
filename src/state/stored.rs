//! What is stored about one object's resource. docs/reference/api.md has the format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    api::ResolvedReference,
    gate::{Creating, Journal},
    lifecycle::{ChangeSummary, CreateIntent, CreateSummary, Deposed, Object, Phase, StateSummary},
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
    /// The last update or destroy, until it is known what that did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub change: Option<SavedChange<R, P>>,
    /// The resource that is being replaced, while its successor is made first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deposed: Option<SavedDeposed<R>>,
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

/// What the state held when its resource was deposed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedDeposed<R> {
    /// Which resource it is. Only the state's own resource is ever put here, so this vouches for the intent's copy.
    #[serde(flatten)]
    pub deposed: Deposed,
    /// The resource, as it was last seen.
    #[serde(rename = "state")]
    pub resource: Option<R>,
    /// The fields that had been enforced.
    pub declared: Declared,
}

impl<R, P> StoredState<R, P> {
    /// Sets the resource aside, as the intent says.
    pub fn depose(&mut self) {
        let (resource, declared) = (self.resource.take(), std::mem::take(&mut self.declared));
        self.deposed =
            self.intent.deposed.clone().map(|it| SavedDeposed { deposed: *it, resource, declared });
    }

    /// Holds a deposed resource again.
    pub fn restore(&mut self, saved: SavedDeposed<R>) {
        (self.resource, self.declared) = (saved.resource, saved.declared);
    }

    /// Drops what the intent has no more use for. Without its saved create or change, no sender can go on.
    pub fn trim(&mut self) {
        let (phase, is_offered) = (&self.intent.phase, self.intent.heir.is_some());
        self.resource.take_if(|_| phase.held().is_none());
        self.change.take_if(|_| is_offered || phase.held().is_none());
        self.create.take_if(|_| is_offered || !matches!(phase, Phase::Pending | Phase::Partial(_)));
        self.deposed.take_if(|_| self.intent.deposed.is_none());
    }
}

/// What an unfinished create needs in order to be looked for and replayed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedCreate<P> {
    /// The object that planned it.
    pub uid: String,
    /// The plan.
    #[serde(flatten)]
    pub plan: P,
    /// A digest of each id in the kind's list just before, if it was listed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub listed: Option<BTreeSet<String>>,
    /// What the gate has sent for it.
    pub journal: Journal,
    /// Makes every save of the journal a change, which is how another replica sees that a sender is alive.
    pub saves: u64,
}

/// An update or a destroy, as it is saved before it begins.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedChange<R, P> {
    /// Tells this run of it from any other. Only the sender that has this id may save the journal.
    pub id: String,
    /// The object that planned it.
    pub uid: String,
    /// What it does.
    #[serde(flatten)]
    pub planned: PlannedChange<R, P>,
    /// Whether the provider has returned from it, with an error.
    pub failed: bool,
    /// How often it has been replayed.
    pub replays: u32,
    /// What the gate has sent for it.
    pub journal: Journal,
    /// As in [`SavedCreate`].
    pub saves: u64,
}

/// The way from a resource to its next state.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PlannedChange<R, P> {
    /// The id of the resource before the change, and its state.
    pub prior: (String, R),
    /// Absent for a destroy.
    pub plan: Option<P>,
    /// The fields that it sets.
    pub declared: Declared,
    /// Whether it may leave the resource under another id.
    pub may_change_id: bool,
    /// Whether the catalog can make up the reply to a write that makes a revision.
    pub knows_reply: bool,
}

/// A replay that is cut short may be replayed once more.
const MAX_REPLAYS: u32 = 2;

impl<R, P> SavedChange<R, P> {
    fn summary(&self, state: &StoredState<R, P>) -> ChangeSummary {
        let holds_prior =
            state.intent.phase.held().is_some_and(|held| held.resource.id == self.planned.prior.0);
        let may_replay = holds_prior && self.uid == state.uid && self.replays < MAX_REPLAYS;
        ChangeSummary {
            version: (self.id.clone(), self.saves),
            may_change_id: self.planned.may_change_id,
            holds_prior,
            destroys: holds_prior && self.planned.plan.is_none(),
            sent: self.journal.has_changed(),
            unanswered: self.journal.has_unanswered(),
            cut_short: !self.failed,
            replayable: may_replay && !self.failed && self.journal.can_replay_change(),
            replayable_if_found: may_replay && self.planned.knows_reply && self.journal.has_unanswered(),
        }
    }
}

/// Whose journal is being saved.
#[derive(Clone)]
pub enum Sender {
    /// The create or replay that began under this intent.
    Create(Box<CreateIntent>),
    /// The update or destroy with this id.
    Change(String),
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
            change: old.and_then(|old| old.change.clone()),
            deposed: self.state.as_ref().and_then(|it| it.deposed.clone()),
            connection_secrets: self.state.iter().flat_map(|it| it.connection_secrets.clone()).collect(),
            own_config: old
                .or(self.state.as_ref().filter(|it| it.deposed.is_some()))
                .is_some_and(|it| it.own_config),
            released: false,
        }
    }

    /// The state with a later journal, unless it has moved on from the operation that sends it.
    pub fn with_journal(&self, sender: &Sender, journal: &Journal) -> Option<StoredState<R, P>> {
        let mut state = self.state.clone()?;
        let (saved, saves) = match sender {
            Sender::Create(intent) => state
                .create
                .as_mut()
                .filter(|_| state.intent == **intent)
                .map(|it| (&mut it.journal, &mut it.saves))?,
            Sender::Change(id) => {
                state.change.as_mut().filter(|it| it.id == *id).map(|it| (&mut it.journal, &mut it.saves))?
            }
        };
        (*saved, *saves) = (journal.clone(), *saves + 1);
        Some(state)
    }

    /// What the lifecycle needs to know of it.
    pub fn summary(&self, can_replay: impl Fn(&P, bool) -> bool) -> Option<StateSummary> {
        let state = self.state.as_ref()?;
        let saved_create =
            state.create.as_ref().map(|SavedCreate { uid, plan, listed, journal, saves }| CreateSummary {
                listed: listed.is_some(),
                uid: uid.clone(),
                sent: matches!(
                    journal.creating(),
                    Creating::Failed | Creating::Unknown | Creating::Acknowledged
                ),
                acknowledged: journal.creating() == Creating::Acknowledged && !journal.rolled_back(),
                resent: journal.has_created_again(),
                unanswered_at: (journal.creating() == Creating::Unknown).then_some(*saves),
                running: journal.is_running() && !journal.rolled_back(),
                failed: journal.creating() == Creating::Failed,
                described: !journal.was_only_accepted() && !journal.rolled_back(),
                tagged: journal.carried_tag(),
                // No kind needs testing for a replay that has no other write to repeat than the creating one.
                replayable: journal.can_replay() && can_replay(plan, !journal.has_changed()),
                repeatable: journal.has_every_read()
                    && !journal.has_changed()
                    && !journal.rolled_back()
                    && can_replay(plan, true),
            });
        Some(StateSummary {
            version: self.version.clone()?,
            uid: state.uid.clone(),
            intent: state.intent.clone(),
            stamp: state.stamp.clone(),
            released: state.released,
            by_own_config: state.own_config,
            saved_change: state.change.as_ref().map(|change| change.summary(state)),
            saved_create,
            deposed: state.deposed.as_ref().map(|saved| saved.deposed.clone()),
        })
    }
}
