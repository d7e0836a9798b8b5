//! Guards one Apply, and reports what the gate saw of it.

use std::sync::Arc;

use super::apply::{ActiveApply, Attribution, Failure, GuardOptions};
use super::journal::{Creating, Journal};
use super::shared::Shared;
use crate::sync::lock;

/// What the gate saw of one Apply.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The journal, with any reply that could not be saved.
    pub journal: Journal,
    /// Whether the journal can be believed: the gate saw this Apply's traffic, and the listener had no tunnel open
    /// meanwhile. A journal that says "not sent" also needs every write on the listener to have had a known owner.
    pub guarded: bool,
    /// Whether the gate saw none of its traffic, and nothing that may have been. A provider that is known to use the
    /// gate then sent nothing.
    pub silent: bool,
    /// Whether a write was withheld because it could not be journalled.
    pub blocked: bool,
    /// Whether a replay met a creating write that it could not match, and refused it.
    pub diverged: bool,
    /// Why the gate last refused to send a write.
    pub withheld: Option<String>,
    /// The last error from the cloud that no retry fixed. A read's "not found" does not count.
    pub last_failure: Option<Failure>,
}

/// Guards one Apply until it is finished or dropped.
#[must_use]
pub struct Guard {
    apply: Arc<ActiveApply>,
    listener: Arc<Shared>,
}

impl Guard {
    pub(super) fn new(listener: Arc<Shared>, options: GuardOptions) -> Self {
        let apply = Arc::new(ActiveApply::new(options));
        listener.applies.add(apply.clone());
        Self { apply, listener }
    }

    /// Ends the guard. If the provider left a write in flight, this waits up to two minutes for its reply.
    /// Once it returns, the store is not called again.
    pub async fn finish(self) -> Report {
        self.listener.applies.retire(&self.apply);
        self.apply.finish().await;
        let (rules, mut observed) = (lock(&self.apply.rules), self.apply.observed());
        if let Attribution::Token(token) = &self.apply.attribution {
            self.listener.kept_reads.keep(token, std::mem::take(&mut observed.last_reads));
        }
        let unproven = observed.stray_write && rules.journal().creating() == Creating::NotSent;
        Report {
            journal: rules.journal().clone(),
            guarded: observed.seen && !observed.tunnelled && !unproven,
            silent: !observed.seen && !observed.tunnelled && !observed.stray_write,
            blocked: observed.blocked,
            withheld: observed.withheld.clone(),
            diverged: rules.diverged(),
            last_failure: observed.last_failure.clone(),
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.listener.applies.retire(&self.apply);
    }
}
