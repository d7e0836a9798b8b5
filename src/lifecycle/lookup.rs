//! The conditions of a Lookup, which only reads.

use super::{
    ReconcileError,
    report::{at_rest, progressing, stalled, synced},
};
use crate::api::{ConditionUpdate, Mismatch};

/// Why a Lookup has no new result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LookupError {
    /// The data source said, in these words, that it does not match exactly one thing.
    Mismatch(Mismatch, String),
    /// It could not be read, or its result could not be published.
    Reconcile(ReconcileError),
}

impl From<ReconcileError> for LookupError {
    fn from(error: ReconcileError) -> Self {
        Self::Reconcile(error)
    }
}

impl LookupError {
    /// Whether a result of the same spec still stands. A read that fails says nothing about the cloud.
    pub fn keeps_result(&self) -> bool {
        matches!(self, Self::Reconcile(ReconcileError::Failed(_) | ReconcileError::NotYet(_)))
    }
}

/// What to say after a Lookup's reconcile. `has_result` says whether its status shows one.
pub fn report_lookup(error: Option<&LookupError>, has_result: bool) -> Vec<ConditionUpdate> {
    let (reason, message) = match error {
        None => ("Unavailable", String::new()),
        Some(LookupError::Mismatch(Mismatch::None, words)) => {
            ("NoMatch", format!("{words}\nCorrect spec.forProvider, or wait until there is one."))
        }
        Some(LookupError::Mismatch(Mismatch::Several, words)) => {
            ("MultipleMatches", format!("{words}\nNarrow spec.forProvider until only one matches."))
        }
        Some(LookupError::Reconcile(error)) => ("Unavailable", error.to_string()),
    };
    let mut statements = match error {
        None => at_rest(synced(None)),
        Some(LookupError::Reconcile(ReconcileError::Invalid(_))) => stalled("InvalidSpec", message.clone()),
        Some(LookupError::Reconcile(ReconcileError::NotYet(_))) => progressing(None, message.clone()),
        Some(_) => progressing(Some(message.clone()), message.clone()),
    };
    let ready = match has_result {
        true => ConditionUpdate::Set("Ready", true, "Available", String::new()),
        false => ConditionUpdate::Set("Ready", false, reason, message),
    };
    statements.insert(0, ready);
    statements
}
