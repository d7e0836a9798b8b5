//! Writes that the cloud accepts first and carries out later, and the replies that tell how they end.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{document::Node, pattern::Patterns};
use crate::gate::journal::{Digest, LongRunning, Progress};

/// Paths in a body, each with the values that it must have.
type Fields = BTreeMap<String, Patterns>;

/// How to know the replies that describe one sort of long-running operation.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Shape {
    /// Patterns on `service:operation`: the calls that get such replies.
    pub operations: Patterns,
    /// The path of what the write's reply and the later reads have in common.
    id: String,
    #[serde(default)]
    when: Fields,
    /// Each list has alternatives.
    done: Vec<Fields>,
    failed: Vec<Fields>,
}

impl Shape {
    pub fn read(&self, body: &Node) -> Option<LongRunning> {
        let holds = |fields: &Fields| {
            fields.iter().all(|(path, values)| body.at(path).is_some_and(|text| values.matches(text)))
        };
        let id = body.at(&self.id).filter(|_| holds(&self.when))?;
        let progress = match (self.done.iter().any(holds), self.failed.iter().any(holds)) {
            (false, _) => Progress::Running,
            (true, false) => Progress::Succeeded,
            (true, true) => Progress::Failed,
        };
        // Some APIs give the name in full in one reply, and only its end in another.
        Some(LongRunning { id: Digest::of(id.rsplit('/').next()), progress })
    }
}
