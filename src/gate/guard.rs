//! Guards one Apply, and reports what the gate saw of it.

use std::{sync::Arc, time::Duration};

use super::apply::{ActiveApply, Attribution, Failure, JournalStore, OnAccepted};
use super::journal::{Creating, Journal};
use super::shared::Shared;
use crate::sync::lock;

/// How to guard one Apply.
#[derive(Clone)]
pub struct GuardOptions {
    /// Which requests are this Apply's. Once the guard has ended they may not write, until a new guard
    /// takes the same attribution.
    pub attribution: Attribution,
    /// A text to add to the User-Agent of its requests, for a provider that cannot.
    pub token: Option<String>,
    /// Whether it is a create, rather than an update or a destroy.
    pub is_create: bool,
    /// Whether the reply to the creating write may be saved a moment late, and so most often with the outcome.
    pub may_defer_reply: bool,
    /// Whether it may send other writes than the creating one.
    pub takes_steps: bool,
    /// Whether the listener's API profile was written for this provider.
    pub has_profile: bool,
    /// The name of the creating operation. By default it is the first write.
    pub creating_write: Option<String>,
    /// The owner part of the ownership tag. The journal notes whether the creating write has it.
    pub owner: Option<String>,
    /// Empty for a first Apply; the earlier journal for a replay.
    pub journal: Journal,
    /// Where the journal is kept.
    pub store: Arc<dyn JournalStore>,
    /// The longest time from the start of a save to the send that it allows, and the oldest reply that is given again.
    pub max_delay: Duration,
    /// Is shown the writes that succeed.
    pub on_accepted: Option<OnAccepted>,
}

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
            self.listener.keep_reads(token, std::mem::take(&mut observed.last_reads));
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
