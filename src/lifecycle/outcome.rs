//! What the result of an operation proves.

use super::{CreateIntent, Doubt, Operation, Resource};

/// What there is to go on after an Apply.
#[derive(Clone, Debug)]
pub struct Evidence {
    /// The resource in the state that the provider returned.
    pub resource: Option<Resource>,
    /// The provider's error, or why it gave no answer.
    pub error: Option<String>,
    /// What is known of the creating request.
    pub wire: Wire,
}

/// What is known of the creating request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wire {
    /// It did not pass through the gate.
    Unseen {
        /// Whether the provider's error reads like a listed refusal.
        sounds_refused: bool,
    },
    /// It was never sent, or every send got a listed refusal.
    Refused,
    /// The same, but the cloud found fault with the request itself. Some services do so after they have acted.
    Rejected {
        /// Whether the error is one that is known to come before the cloud acts.
        listed: bool,
    },
    /// The cloud accepted it, and then reported that carrying it out failed.
    Failed,
    /// The cloud said that such a resource exists already.
    Conflict,
    /// It was sent, and no usable reply came.
    Unanswered,
    /// The cloud accepted it.
    Acknowledged {
        /// Whether every later write got an answer too, and nothing was rolled back.
        clean: bool,
    },
    /// A replay sent a creating request that is not the one in the journal, and the gate refused it.
    Diverged,
}

/// What an operation is known to have done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The create finished.
    Done(Resource),
    /// The resource exists, but the create did not finish.
    Partial(Resource),
    /// Nothing was made.
    Refused,
    /// Something may have been made.
    Unknown,
    /// An update left new state, whether or not it failed.
    Changed(Resource),
    /// There is nothing to write down. The next read shows what happened.
    Unchanged,
}

/// An operation that has ended.
#[derive(Clone, Debug)]
pub struct Finished {
    pub(super) operation: Operation,
    pub(super) attempt: String,
    /// The resource that was held when it began.
    pub(super) prior: Option<Resource>,
    pub(super) outcome: Outcome,
    pub(super) error: Option<String>,
    pub(super) wire: Wire,
}

impl Finished {
    /// Sorts the evidence of an operation that ran under `intent`.
    pub fn new(operation: Operation, intent: &CreateIntent, evidence: Evidence) -> Self {
        let Evidence { resource, mut error, wire } = evidence;
        let outcome = match operation {
            Operation::Create | Operation::Replay => sort(resource, error.is_some(), wire, intent.doubt),
            Operation::Update | Operation::Untag => resource.map_or(Outcome::Unchanged, Outcome::Changed),
            Operation::Destroy | Operation::DestroyDeposed => Outcome::Unchanged,
        };
        if outcome == Outcome::Unknown {
            error.get_or_insert_with(|| "the provider returned neither a resource nor an error".into());
        }
        let prior = intent.phase.held().map(|held| held.resource.clone());
        Self { operation, attempt: intent.attempt.clone(), prior, outcome, error, wire }
    }

    /// Which operation it was.
    pub fn operation(&self) -> Operation {
        self.operation
    }

    /// What it did.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Why it failed.
    pub fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }
}

fn sort(resource: Option<Resource>, failed: bool, wire: Wire, earlier: Doubt) -> Outcome {
    match (resource, failed, wire) {
        (Some(resource), false, _) => Outcome::Done(resource),
        // Some providers fill in the id before they call. What exists is ours only if we may have made it.
        (_, true, Wire::Conflict) if earlier.is_none() => Outcome::Refused,
        (_, true, Wire::Conflict) => Outcome::Unknown,
        (_, true, Wire::Refused | Wire::Rejected { .. })
        | (None, true, Wire::Unseen { sounds_refused: true }) => Outcome::Refused,
        (Some(resource), true, _) => Outcome::Partial(resource),
        (None, _, _) => Outcome::Unknown,
    }
}
