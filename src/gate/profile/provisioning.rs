//! What a resource's own description says of its last change, which a provider may not pass on.

use serde::Deserialize;

use super::{document::Node, pattern::Patterns};
use crate::gate::journal::Progress;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Provisioning {
    /// Its path in the reply to a read.
    field: String,
    running: Patterns,
    failed: Patterns,
}

impl Provisioning {
    pub fn read(&self, body: &Node) -> Progress {
        match body.at(&self.field) {
            Some(state) if self.failed.matches(state) => Progress::Failed,
            Some(state) if self.running.matches(state) => Progress::Running,
            _ => Progress::Succeeded,
        }
    }
}
