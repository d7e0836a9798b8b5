//! What [`decide`](super::decide()) can ask for.

use std::time::Duration;

use super::{CreateIntent, Diff, Stall};

/// The one thing to do next. A step that fails ends the reconcile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Find out which account, region and endpoint the spec points at.
    Locate,
    /// Look for a resource that is not held.
    Search(Lookup),
    /// List the kind, and compare what may be the object's with its arguments.
    List,
    /// Read the held resource, rebuilding its state from the cloud if the state is lost. Before an outcome is saved, it
    /// is the resource that the create returned.
    Read,
    /// Ask the provider for a plan.
    Plan(Goal),
    /// Write the intent, the finalizer, the external name and the stamps to the object, by compare-and-swap.
    Annotate(CreateIntent),
    /// Write the intent and these contents to the state, by compare-and-swap.
    Save(CreateIntent, Contents),
    /// Write this intent to the state of the object that this one was moved from, by compare-and-swap. A vacant one
    /// passes that object's Secrets on first.
    SavePredecessor(CreateIntent),
    /// Start an operation in the background. Its end wakes the object.
    Start(Operation),
    /// Drop the outcome of an attempt that has been overtaken, and say so.
    Discard,
    /// Let the object go, and end the reconcile.
    Release(Release),
    /// End the reconcile.
    End(End),
}

/// What a released object leaves behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    /// Nothing, or only what the provider's delete leaves. Its state and its connection Secret are deleted.
    Gone,
    /// The resource and its connection Secret.
    Orphaned,
    /// The resource, its connection Secret and its state.
    Retained,
    /// What it has handed to its heir, and its state until the heir has taken that.
    Moved,
}

/// How to look for a resource.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup {
    /// In the kind's own way, by key or by ownership tag. A pending attempt is looked for with its saved arguments.
    Own,
    /// By an id that a person gave.
    Id(String),
    /// For what the saved update made, or was to replace, apart from the held resource.
    Updated,
    /// In the kind's own way, as the object that this one was moved from would have.
    Former,
    /// For the deposed resource, by reading it.
    Deposed,
}

/// What a plan is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Making the resource.
    Create,
    /// Bringing it in line with the spec.
    Converge,
    /// The same, with the catalog's repairs for a create that stopped half way.
    Repair,
    /// Taking our tag off it and changing nothing else.
    Untag,
    /// Bringing the arguments that govern its delete in line with the spec, and changing nothing else.
    BeforeDelete,
}

/// What stored state holds beside the intent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// What it held. A saved plan and journal last only while the intent is pending or partial.
    Same,
    /// This reconcile's create plan, and an empty journal. Saving it allows the create to start, if the object is then
    /// still unchanged.
    CreatePlan,
    /// What it held. Saving it fences any earlier sender, and allows a replay to start.
    Replay,
    /// The same, but with the creating write put down as failed, so that the replay sends it again.
    CreateAgain,
    /// This update or destroy, with an empty journal. Saving it fences any earlier sender, and allows it to start.
    Change(Operation),
    /// The saved update, with a reply that names this revision in the place of the lost one. Saving it fences any earlier
    /// sender, and allows the update to start again.
    ReplayUpdate(Option<String>),
    /// What it held, without the saved update.
    ChangeSettled,
    /// The state and journal that the finished operation left.
    Outcome,
    /// The resource that a create has made, as this reconcile has read it since.
    OutcomeAsRead,
    /// The state that this reconcile read.
    Read,
    /// The state of the candidate with this id.
    Found(String),
    /// What the predecessor's state holds.
    Inherited,
    /// What it held, as the deposed resource's.
    Deposed,
    /// What it held for the deposed resource.
    Restored,
}

/// A call that changes the cloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Apply the saved plan.
    Create,
    /// Apply it again, with the gate answering from the journal.
    Replay,
    /// Apply this reconcile's plan.
    Update,
    /// Apply this reconcile's plan, which removes our tag.
    Untag,
    /// Destroy the held resource.
    Destroy,
    /// Destroy the deposed resource.
    DestroyDeposed,
}

/// The end of a reconcile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct End {
    /// Where things stand.
    pub verdict: Verdict,
    /// When to look again, if that is sooner than the next poll.
    pub requeue_after: Option<Duration>,
}

/// Where an object stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The resource exists and matches the spec.
    Settled,
    /// It differs from the spec, and updates are not allowed.
    Restricted(Diff),
    /// Nothing is done while the object is paused.
    Paused,
    /// An operation is running.
    Working(Operation),
    /// Time will tell.
    Waiting(Wait),
    /// A person is needed.
    Stalled(Stall),
    /// The object is being deleted and we no longer hold it.
    Released,
}

/// What is being waited for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wait {
    /// The pause after a failed operation.
    Backoff,
    /// The resource of an unknown outcome, or the end of the settle window.
    Outcome,
    /// The first sight of a resource that the cloud acknowledged.
    FirstSight,
    /// A resource that has gone missing, or the end of the settle window.
    Reappearance,
    /// The cloud to show a write that it accepted.
    Effect,
    /// The effect of an update or a destroy whose outcome is unknown, or the end of the settle window.
    ChangeOutcome,
    /// The cloud to finish making the resource.
    Provisioning,
    /// Somebody else to create the resource.
    Existence,
    /// These objects, which refer to this one, to be deleted.
    Dependants(Vec<String>),
    /// The end of the time in which a delete can be called off, or a renamed object come for the resource.
    Grace,
    /// This object, to take the resource over.
    Heir(String),
    /// This object, to hand its resource over.
    Predecessor(String),
    /// The time to destroy the deposed resource with this id, which these objects still use.
    Deposed(String, Vec<String>),
}

impl Step {
    pub(super) fn end(verdict: Verdict) -> Self {
        Self::End(End { verdict, requeue_after: None })
    }

    /// Asks a person. If they have answered this very question, [`decide`](super::decide()) acts on that instead.
    pub(super) fn stall(stall: Stall) -> Self {
        Self::end(Verdict::Stalled(stall))
    }

    pub(super) fn wait(wait: Wait, requeue_after: Duration) -> Self {
        Self::End(End { verdict: Verdict::Waiting(wait), requeue_after: Some(requeue_after) })
    }

    /// If this ends the reconcile, makes sure that the next one comes within `limit`.
    pub(super) fn requeue_within(mut self, limit: Duration) -> Self {
        if let Self::End(End { requeue_after, .. }) = &mut self {
            *requeue_after = Some(requeue_after.map_or(limit, |requeue_after| requeue_after.min(limit)));
        }
        self
    }
}
