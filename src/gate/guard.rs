//! Guards one Apply of a create, and reports what the gate saw of it.

use std::{sync::Arc, time::Duration};

use super::create::{ActiveCreate, Attribution, Failure, JournalStore};
use super::journal::{Creating, Journal};
use super::{active_creates::ActiveCreates, rules::Rules};
use crate::sync::lock;

/// How to guard one Apply.
#[derive(Clone)]
pub struct GuardOptions {
    /// Which requests are this Apply's. Once the guard has ended they may not write, until a new guard
    /// takes the same attribution.
    pub attribution: Attribution,
    /// The name of the creating operation. By default it is the first write.
    pub creating_write: Option<String>,
    /// Empty for a first Apply; the earlier journal for a replay.
    pub journal: Journal,
    /// Where the journal is kept.
    pub store: Arc<dyn JournalStore>,
    /// The longest time from the start of a save to the send that it allows.
    pub max_delay: Duration,
}

/// What the gate saw of one Apply.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The journal, with any reply that could not be saved.
    pub journal: Journal,
    /// Whether the journal can be believed: the gate saw this Apply's traffic, and the listener had no tunnel open
    /// meanwhile. A journal that says "not sent" also needs every write on the listener to have had a known owner.
    pub guarded: bool,
    /// Whether a write was withheld because it could not be journalled.
    pub blocked: bool,
    /// Whether a replay met a creating write that it could not match, and refused it.
    pub diverged: bool,
    /// The last error from the cloud that no retry fixed. A read's "not found" does not count.
    pub last_failure: Option<Failure>,
}

/// Guards one Apply until it is finished or dropped.
#[must_use]
pub struct Guard {
    create: Arc<ActiveCreate>,
    creates: Arc<ActiveCreates>,
}

impl Guard {
    pub(super) fn new(creates: Arc<ActiveCreates>, options: GuardOptions) -> Self {
        let rules = Rules::new(options.journal, options.creating_write);
        let create =
            Arc::new(ActiveCreate::new(options.attribution, rules, options.store, options.max_delay));
        creates.add(create.clone());
        Self { create, creates }
    }

    /// Ends the guard. If the provider left a write in flight, this waits up to two minutes for its reply.
    /// Once it returns, the store is not called again.
    pub async fn finish(self) -> Report {
        self.creates.retire(&self.create);
        self.create.finish().await;
        let (rules, observed) = (lock(&self.create.rules), self.create.observed());
        let unproven = observed.stray_write && rules.journal().creating() == Creating::NotSent;
        Report {
            journal: rules.journal().clone(),
            guarded: observed.seen && !observed.tunnelled && !unproven,
            blocked: observed.blocked,
            diverged: rules.diverged(),
            last_failure: observed.last_failure.clone(),
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.creates.retire(&self.create);
    }
}
