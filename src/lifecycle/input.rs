//! What a reconcile begins with: the object and its state.

use std::time::Duration;

use super::{Annotated, Answer, CreateIntent, Deposed, Kind, Phase};
use crate::api::{AdoptionPolicy, Allowed, PartialCreatePolicy, RecreatePolicy};

/// The managed resource object, as far as the lifecycle cares.
#[derive(Clone, Debug)]
pub struct Object {
    /// Its UID, which a restore changes.
    pub uid: String,
    /// The owner part of its tag.
    pub owner: String,
    /// A fingerprint of its arguments.
    pub spec: String,
    /// Its `holdfast.dev/create` annotation.
    pub annotated: Annotated,
    /// Its `crossplane.io/external-name` annotation.
    pub external_name: Option<String>,
    /// What its Crossplane stamps say, which matters when it has no intent.
    pub crossplane_history: CrossplaneHistory,
    /// The time in its `-pending` stamp, for telling a person when to look.
    pub pending_stamp: Option<String>,
    /// Whether it carries the `-failed` stamp.
    pub failed_stamp: bool,
    /// Whether it carries our finalizer.
    pub finalizer: bool,
    /// Whether it is paused.
    pub paused: bool,
    /// Set once it is being deleted.
    pub removal: Option<Removal>,
    /// Its `holdfast.dev/resolve` annotation.
    pub answer: Option<Answer>,
    /// What may be done in the cloud.
    pub allowed: Allowed,
    /// Which existing resources it takes over.
    pub adoption: AdoptionPolicy,
    /// False for a tenant that may manage only what it created. Its annotations then prove nothing.
    pub may_adopt: bool,
    /// What it does about a resource that was deleted outside Holdfast, if not what its kind does.
    pub recreate: Option<RecreatePolicy>,
    /// What it does about a half-finished create.
    pub partial: PartialCreatePolicy,
    /// The objects that refer to it. Unless it is being deleted, only those that still use its deposed resource.
    pub dependants: Vec<String>,
    /// Whether its resource may be neither destroyed nor replaced.
    pub protected: bool,
    /// Whether whoever applies it prunes first, so that in a rename it is deleted a moment before its heir comes.
    pub pruned_first: bool,
    /// How its resource is replaced.
    pub replacement: Replacement,
    /// What is wrong with its annotations.
    pub invalid: Option<String>,
}

/// What an object says about replacing its resource. What it leaves out depends on the kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Replacement {
    /// Whether that needs no answer from a person.
    pub approved: Option<bool>,
    /// Whether the new resource is made before the old one is destroyed.
    pub create_first: Option<bool>,
}

/// What the `external-create-*` stamps say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrossplaneHistory {
    /// No create was made, or the last one failed.
    None,
    /// A create succeeded.
    Created,
    /// A create was started and never heard of again.
    Unfinished,
}

/// What deleting the object means for the cloud resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    /// Destroy it.
    Destroy,
    /// Leave it, without our tag.
    Orphan,
    /// Leave it exactly as it is, since we may not write to it.
    Abandon,
    /// Leave it and its state for the object's return: only its CRD is going away.
    Retain,
}

/// What is fixed for the length of a reconcile.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The object's kind.
    pub kind: Kind,
    /// This cluster's id.
    pub cluster: String,
    /// How long the cloud may take to show a write.
    pub window: Duration,
    /// Randomness that no other reconcile shares.
    pub entropy: String,
}

/// The object's state, as far as the lifecycle cares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateSummary {
    /// Changes with every write.
    pub version: String,
    /// The UID of the object that it was last written for.
    pub uid: String,
    /// Its copy of the intent.
    pub intent: CreateIntent,
    /// The object's `-pending` stamp when it was written, if it says.
    pub stamp: Option<String>,
    /// Whether its resource was destroyed or orphaned, so that no later object may take it up.
    pub released: bool,
    /// Whether it was written through a tenant's own config, where the tenant could adopt anything.
    pub by_own_config: bool,
    /// The saved plan, while a create is unfinished.
    pub saved_create: Option<CreateSummary>,
    /// The last update or destroy, until it is known what that did.
    pub saved_change: Option<ChangeSummary>,
    /// The deposed resource whose state it holds.
    pub deposed: Option<Deposed>,
}

impl StateSummary {
    /// Whether it may still have a resource.
    pub(super) fn is_open(&self) -> bool {
        let intent = &self.intent;
        !self.released
            && (intent.phase != Phase::Vacant || !intent.doubt.is_none() || intent.deposed.is_some())
    }
}

/// An update or a destroy that was saved before it began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChangeSummary {
    /// Tells it from any other, and counts the saves of its journal.
    pub version: (String, u64),
    /// Whether it is an update that may leave the resource under another id: a rename, or a new revision.
    pub may_change_id: bool,
    /// Whether the object still holds the resource that it began with.
    pub holds_prior: bool,
    /// Whether it destroys that resource.
    pub destroys: bool,
    /// Whether a write of it has or may have taken effect.
    pub sent: bool,
    /// Whether a write of it has an unknown outcome.
    pub unanswered: bool,
    /// Whether the provider never returned from it.
    pub cut_short: bool,
    /// Whether it was cut short, and can be applied again with the gate answering from its journal.
    pub replayable: bool,
    /// Whether it could be, once the revision that a lost reply named has been found.
    pub replayable_if_found: bool,
}

/// An unfinished create's saved plan and journal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CreateSummary {
    /// The UID of the object that saved it.
    pub uid: String,
    /// Whether the creating write was sent, and not refused.
    pub sent: bool,
    /// Whether the cloud acknowledged the creating write, and the provider did not roll it back.
    pub acknowledged: bool,
    /// Whether the creating write was sent again after it had failed.
    pub resent: bool,
    /// While the creating write has no answer, how often the journal has been saved.
    pub unanswered_at: Option<u64>,
    /// Whether it began a long-running operation that was not seen to end.
    pub running: bool,
    /// Whether that operation ended in an error.
    pub failed: bool,
    /// Whether the reply had said that the resource exists, and not only that the cloud would try to make it.
    pub described: bool,
    /// Whether the creating write carried the ownership tag, if the gate saw it.
    pub tagged: Option<bool>,
    /// Whether it says what the kind's list held before.
    pub listed: bool,
    /// Whether the create can be applied again, with the gate answering from its journal.
    pub replayable: bool,
    /// Whether it could be with the creating write sent again, since no other has followed that.
    pub repeatable: bool,
}
