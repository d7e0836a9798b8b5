//! What [`decide`](super::decide()) can ask for.

use std::time::Duration;

use super::{Claim, Diff, Stall};

/// The one thing to do next. A step that fails ends the pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Find out which account, region and endpoint the spec points at.
    Locate,
    /// Look for a resource that is not held.
    Search(Lookup),
    /// Read the held resource, rebuilding its state from the cloud if the record is lost.
    Read,
    /// Ask the provider for a plan.
    Plan(Goal),
    /// Write the claim, the finalizer, the external name and the stamps to the object, by compare-and-swap.
    Annotate(Claim),
    /// Write the claim and these contents to the record, by compare-and-swap.
    Save(Claim, Contents),
    /// Start an operation in the background. Its end wakes the object.
    Start(Operation),
    /// Drop the outcome of an attempt that has been overtaken, and say so.
    Discard,
    /// Let the object go, and end the pass.
    Release(Release),
    /// End the pass.
    Rest(Rest),
}

/// What a released object leaves behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    /// Nothing: there is no resource. Its record and its connection Secret are deleted.
    Gone,
    /// The resource and its connection Secret.
    Orphaned,
    /// The resource, its connection Secret and its record.
    Retained,
}

/// How to look for a resource.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup {
    /// In the kind's own way, by key or by marker. A pending attempt is looked for with its frozen arguments.
    Own,
    /// By an id that a person gave.
    Id(String),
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
    /// Taking our marker off it and changing nothing else.
    Unmark,
}

/// What a record holds beside the claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// What it held. A frozen plan and journal last only while the claim is pending or partial.
    Same,
    /// This pass's create plan, frozen, and an empty journal. Saving it allows the create to start.
    FrozenPlan,
    /// What it held. Saving it fences any earlier sender, and allows a replay to start.
    Replay,
    /// The state and journal that the finished operation left.
    Outcome,
    /// The state that this pass read.
    Read,
    /// The state of the candidate with this id.
    Found(String),
}

/// A call that changes the cloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Apply the frozen plan.
    Create,
    /// Apply it again, with the gate answering from the journal.
    Replay,
    /// Apply this pass's plan.
    Update,
    /// Apply this pass's plan, which removes our marker.
    Unmark,
    /// Destroy the held resource.
    Destroy,
}

/// The end of a pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rest {
    /// Where things stand.
    pub verdict: Verdict,
    /// When to look again, if that is sooner than the next poll.
    pub wake: Option<Duration>,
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
    /// Somebody else to create the resource.
    Existence,
    /// These objects, which refer to this one, to be deleted.
    Dependants(Vec<String>),
}

impl Step {
    pub(super) fn rest(verdict: Verdict) -> Self {
        Self::Rest(Rest { verdict, wake: None })
    }

    /// Asks a person. If they have answered this very question, [`decide`](super::decide()) acts on that instead.
    pub(super) fn stall(stall: Stall) -> Self {
        Self::rest(Verdict::Stalled(stall))
    }

    pub(super) fn wait(wait: Wait, wake: Duration) -> Self {
        Self::Rest(Rest { verdict: Verdict::Waiting(wait), wake: Some(wake) })
    }

    /// If this ends the pass, makes sure that the next one comes within `limit`.
    pub(super) fn waking_within(mut self, limit: Duration) -> Self {
        if let Self::Rest(Rest { wake, .. }) = &mut self {
            *wake = Some(wake.map_or(limit, |wake| wake.min(limit)));
        }
        self
    }
}
