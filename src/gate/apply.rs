//! One Apply that is under way, as its requests see it. This keeps its journal saved.

use std::sync::{Arc, Mutex, MutexGuard};
use std::{collections::BTreeSet, fmt, time::Duration};

use futures::future::BoxFuture;
use tokio::sync::{Notify, RwLock, RwLockReadGuard};
use tokio::time::{Instant, sleep, timeout};

use super::rules::{Call, Decision, Rules, SendResult, Ticket};
use super::{journal::Journal, last_reads::LastReads, profile::Refusal};
use crate::sync::lock;

/// The pauses before each try at a save.
const SAVE_PAUSES: [Duration; 3] = [Duration::ZERO, Duration::from_millis(200), Duration::from_millis(800)];
const SAVE_TIMEOUT: Duration = Duration::from_secs(30);
/// How often a save may turn out too slow for `max_delay` before the write is withheld.
const FENCE_TRIES: usize = 3;
/// How long the reply to a creating write may go unsaved, where it may at all.
const DEFERRAL: Duration = Duration::from_secs(1);
/// How long a write's reply is awaited once the provider has stopped waiting for it.
pub(super) const ORPHAN_GRACE: Duration = Duration::from_secs(120);

/// Where a journal is kept.
pub trait JournalStore: Send + Sync {
    /// Replaces the stored journal, by compare-and-swap. This must ask the store even if nothing has changed,
    /// and fail if the attempt is no longer ours. Calls for one guard never overlap.
    fn save<'a>(&'a self, journal: &'a Journal) -> BoxFuture<'a, Result<(), String>>;
}

/// Takes the body of each write that the cloud has accepted.
pub type OnAccepted = Arc<dyn Fn(&[u8]) + Send + Sync>;

/// Which requests of a listener belong to an Apply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attribution {
    /// Those with this text in their User-Agent, next to no other letter or digit.
    Token(String),
    /// Those about this [resource](super::ApiProfile::resource_in), and the polls of the operations that they begin.
    Resource(String),
    /// All of them: the process serves this Apply alone.
    WholeListener,
}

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

/// An error reply from the cloud.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The operation's name.
    pub operation: String,
    /// The HTTP status.
    pub status: u16,
    /// Which listed refusal it is.
    pub refusal: Option<Refusal>,
    /// The cloud's error code.
    pub code: Option<String>,
    /// The id to quote to the cloud's support.
    pub request_id: Option<String>,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} got HTTP {}", self.operation, self.status)?;
        self.code.iter().try_for_each(|code| write!(f, " {code}"))?;
        self.request_id.iter().try_for_each(|id| write!(f, ", request id {id}"))
    }
}

/// What has happened around an Apply, apart from its journal.
#[derive(Default)]
pub(super) struct Observations {
    pub seen: bool,
    pub tunnelled: bool,
    /// The listener carried a write that belonged to no guard.
    pub stray_write: bool,
    pub blocked: bool,
    pub ended: bool,
    pub last_failure: Option<Failure>,
    /// The paths at which a read has found nothing, since the last write that was accepted.
    pub missed: BTreeSet<String>,
    pub withheld: Option<String>,
    pub last_reads: LastReads,
    /// The journal has a reply that no save has taken yet.
    is_deferred: bool,
}

/// An Apply that is under way. Its guard and its requests share it.
pub(super) struct ActiveApply {
    pub attribution: Attribution,
    pub rules: Mutex<Rules>,
    pub on_accepted: Option<OnAccepted>,
    pub owner: Option<String>,
    pub token: Option<String>,
    observed: Mutex<Observations>,
    /// The lock serialises saves. The store is gone once the guard has finished.
    store: tokio::sync::Mutex<Option<Arc<dyn JournalStore>>>,
    max_delay: Duration,
    may_defer_reply: bool,
    settled: Notify,
    /// Each write holds this for reading, so that `finish` can wait for them all.
    writing: RwLock<()>,
}

impl ActiveApply {
    pub fn new(options: GuardOptions) -> Self {
        let rules = match options.is_create {
            true => Rules::new(options.journal, options.creating_write),
            false => Rules::for_change(options.journal),
        };
        let rules = if options.has_profile { rules } else { rules.without_profile() };
        Self {
            attribution: options.attribution,
            rules: Mutex::new(if options.takes_steps { rules } else { rules.without_steps() }),
            on_accepted: options.on_accepted,
            owner: options.owner,
            token: options.token,
            observed: Observations { last_reads: LastReads::new(options.max_delay), ..Default::default() }
                .into(),
            store: tokio::sync::Mutex::new(Some(options.store)),
            max_delay: options.max_delay,
            may_defer_reply: options.may_defer_reply,
            settled: Notify::new(),
            writing: RwLock::new(()),
        }
    }

    /// Waits for the writes in flight, and lets go of the store.
    pub async fn finish(&self) {
        // A write that is still in flight after that stays unknown in the journal.
        drop(timeout(ORPHAN_GRACE, self.writing.write()).await);
        self.store.lock().await.take();
    }

    pub fn observed(&self) -> MutexGuard<'_, Observations> {
        lock(&self.observed)
    }

    /// Keeps `finish` waiting. There is no such hold once the guard has ended.
    pub fn begin_write(&self) -> Option<RwLockReadGuard<'_, ()>> {
        self.writing.try_read().ok().filter(|_| !self.observed().ended)
    }

    pub fn decide(&self, call: &Call) -> Decision {
        lock(&self.rules).decide(call)
    }

    /// Decides once no write in flight stands in the way.
    pub async fn decide_when_unblocked(&self, call: &Call) -> Decision {
        loop {
            let settled = self.settled.notified();
            match self.decide(call) {
                Decision::Wait => settled.await,
                decision => return decision,
            }
        }
    }

    pub fn settle_read(&self, ticket: Ticket, result: SendResult) {
        lock(&self.rules).settle(ticket, result);
    }

    /// Settles a write and saves the result, if the store allows.
    pub async fn settle_write(&self, ticket: Ticket, result: SendResult) {
        let (is_known, has_created) =
            (result != SendResult::Unknown, ticket.is_creating() && matches!(result, SendResult::Done(_)));
        lock(&self.rules).settle(ticket, result);
        self.observed().last_reads.forget();
        if has_created && self.may_defer_reply && !lock(&self.rules).is_following() {
            self.observed().is_deferred = true;
        } else if is_known {
            self.save_result().await;
        }
        self.settled.notify_waiters();
    }

    /// Saves a reply that was deferred, unless the next write or the end of the Apply comes first.
    pub async fn save_deferred(&self) {
        let is_due = || matches!(*self.observed(), Observations { is_deferred: true, ended: false, .. });
        if is_due() {
            sleep(DEFERRAL).await;
        }
        if is_due() {
            self.save_result().await;
        }
    }

    async fn save_result(&self) {
        if let Err(error) = self.save().await {
            tracing::warn!(%error, "cannot journal how a write ended; the stored journal has it as unknown");
        }
    }

    /// Settles a write that the store would not take. Asking the store again would only delay the error.
    pub fn withhold(&self, ticket: Ticket) {
        lock(&self.rules).settle(ticket, SendResult::NotSent);
        self.observed().blocked = true;
        self.settled.notify_waiters();
    }

    /// Saves the journal so recently that no other leader can have taken the attempt over. Send at once.
    pub async fn fence(&self) -> Result<(), String> {
        for _ in 0..FENCE_TRIES {
            if self.save().await?.elapsed() <= self.max_delay {
                return Ok(());
            }
        }
        Err(format!("each save took longer than {:?}", self.max_delay))
    }

    /// Returns when the successful try began.
    async fn save(&self) -> Result<Instant, String> {
        let store = self.store.lock().await;
        let store = store.as_ref().ok_or("the operation has ended")?;
        let mut failure = String::new();
        for pause in SAVE_PAUSES {
            if !pause.is_zero() {
                sleep(pause).await;
            }
            self.observed().is_deferred = false;
            let journal = lock(&self.rules).journal().clone();
            let began = Instant::now();
            match timeout(SAVE_TIMEOUT, store.save(&journal)).await {
                Ok(Ok(())) => return Ok(began),
                Ok(Err(error)) => failure = error,
                Err(_) => return Err(format!("the store did not answer within {SAVE_TIMEOUT:?}")),
            }
        }
        Err(failure)
    }
}
