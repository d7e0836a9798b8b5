//! What this process keeps for each object between reconciles.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use backon::{BackoffBuilder, ExponentialBuilder};

use super::{
    admission::PermitRequest, cached::Cached, drift_check::LastObserved, milestones::Milestones,
    search_check::NewResource,
};
use crate::{
    external::{ApplyOutput, Hints},
    k8s::Key,
    lifecycle::Memory,
    pool::ResolvedConfig,
    queue::{Priority, Ticket, Wakeups},
    schema::Value,
    state::ResourceState,
    sync::lock,
};

/// The delay after a first reconcile that was stale, which is most often a conflict.
const FIRST_RETRY: Duration = Duration::from_millis(200);
/// The delay after a first reconcile that ended in an error.
const FIRST_BACKOFF: Duration = Duration::from_millis(700);
/// Jitter adds up to as much again.
const MAX_BACKOFF: Duration = Duration::from_secs(30);
/// A Go panic ends the whole process, with every create that runs in it. Nothing says whose call caused it, so it
/// counts against each object whose call was cut short. The innocent then settle, and the guilty one crashes again.
const CRASHES_BEFORE_ISOLATION: u8 = 2;

/// Held by a reconcile while it runs, and by an operation while it hands in its outcome.
pub type Tracked = Arc<tokio::sync::Mutex<Local>>;

#[derive(Default)]
pub struct Local {
    /// The object that this is about.
    pub uid: String,
    pub memory: Memory,
    /// What the finished operation left, until that is saved.
    pub output: Option<Box<ApplyOutput<ResourceState>>>,
    /// See [`Hints::conflict`].
    pub conflict: Option<(String, String)>,
    /// How many provider processes have crashed under it since it was last settled.
    pub crashes: u8,
    /// When the running operation began.
    pub began: Option<Instant>,
    pub new_resource: Option<NewResource>,
    pub permit: PermitRequest,
    pub cached: Option<Box<Cached>>,
    pub last_observed: Option<Box<LastObserved>>,
    pub last_result: Option<Box<LastResult>>,
    pub milestones: Milestones,
    /// Its place in a queue, while it waits to be reconciled.
    pub ticket: Option<Ticket>,
    /// Reconciles in a row that did not succeed.
    failures: u8,
    next: Option<(NextReconcile, Instant)>,
}

/// When an object is to be reconciled again, unless it changes first.
#[derive(Clone, Copy)]
pub struct NextReconcile {
    /// The object as the last reconcile left it.
    pub input_hash: u64,
    /// Whether that one ended in an error, so that the next comes sooner.
    pub failed: bool,
    pub after: Duration,
    pub priority: Priority,
}

/// A Lookup's result, which stands until its poll. Some results differ at each read, and publishing one brings another
/// reconcile.
pub struct LastResult {
    pub input_hash: u64,
    pub config: Arc<ResolvedConfig>,
    pub arguments: Value,
    pub value: Value,
    pub until: Instant,
}

/// When an object needs a reconcile.
pub enum Due {
    Now(Priority),
    In(Duration),
}

impl Local {
    /// Whether this process has not reconciled it, and is not about to.
    pub fn is_untouched(&self) -> bool {
        self.uid.is_empty() && self.ticket.is_none()
    }

    fn has_unsaved_outcome(&self) -> bool {
        self.memory.is_busy() && self.memory.running().is_none()
    }

    /// Forgets everything if `uid` is another object of the same name.
    pub fn attend(&mut self, uid: &str) {
        if self.uid != uid {
            *self = Self { uid: uid.into(), ..Self::default() };
        }
    }

    pub fn hints(&self) -> Hints {
        Hints {
            conflict: self.conflict.clone(),
            isolated: self.crashes >= CRASHES_BEFORE_ISOLATION,
            crashes_alone: self.crashes > CRASHES_BEFORE_ISOLATION,
        }
    }

    /// Ends a reconcile, and returns when the next is due. One that could not finish has not said.
    pub fn schedule(&mut self, next: Option<NextReconcile>, poll: Duration) -> Duration {
        let backoff = |first| {
            let delays = ExponentialBuilder::new().with_min_delay(first).with_max_delay(MAX_BACKOFF);
            delays.without_max_times().with_jitter().build().nth(self.failures.into()).unwrap_or(MAX_BACKOFF)
        };
        let (delay, failed) = match next {
            Some(NextReconcile { failed: false, after, .. }) => (after, false),
            Some(NextReconcile { after, .. }) => (backoff(FIRST_BACKOFF).min(after), true),
            None => (backoff(FIRST_RETRY).min(poll), true),
        };
        self.failures = if failed { self.failures.saturating_add(1) } else { 0 };
        self.next = next.map(|next| (next, Instant::now() + delay));
        delay
    }

    /// `input_hash` is the object as the watch shows it, which may be no more than our own last write.
    pub fn due(&self, input_hash: u64, woken: Option<Priority>) -> Due {
        let next = self.next.filter(|(next, _)| next.input_hash == input_hash);
        let own = match next {
            _ if self.has_unsaved_outcome() => Priority::Underway,
            None => Priority::Change,
            Some((next, _)) => next.priority,
        };
        match next.filter(|_| woken.is_none()).and_then(|(_, at)| at.checked_duration_since(Instant::now())) {
            Some(left) => Due::In(left),
            None => Due::Now(woken.map_or(own, |woken| woken.max(own))),
        }
    }

    /// How long ago the reconcile that is now beginning was due.
    pub fn lag(&self) -> Duration {
        self.next.map(|(_, at)| at.elapsed()).unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Tracker(Mutex<HashMap<Key, Tracked>>);

impl Tracker {
    pub fn get(&self, key: &Key) -> Tracked {
        Arc::clone(lock(&self.0).entry(key.clone()).or_default())
    }

    pub fn knows(&self, key: &Key) -> bool {
        lock(&self.0).contains_key(key)
    }

    pub fn forget(&self, key: &Key) {
        lock(&self.0).remove(key);
    }

    /// Makes the next poll a full reconcile for each object whose state is not at the version that it last saw.
    pub fn check_state_versions(&self, versions: &HashMap<Key, String>) {
        for (key, tracked) in lock(&self.0).iter() {
            if let Ok(mut local) = tracked.try_lock() {
                local.last_observed.take_if(|last| last.state_version.as_ref() != versions.get(key));
            }
        }
    }

    /// Cuts short the backoff of each object whose operation has ended and is not saved yet.
    pub fn hurry_unsaved(&self, wakeups: &Wakeups) {
        for (key, tracked) in lock(&self.0).iter() {
            if tracked.try_lock().is_ok_and(|it| it.has_unsaved_outcome()) {
                wakeups.wake_as(key, Priority::Underway);
            }
        }
    }

    /// The objects that are being reconciled, or have an operation that is running or not saved yet.
    pub fn busy(&self) -> Vec<Key> {
        lock(&self.0).iter().filter(|(_, it)| is_busy(it)).map(|(key, _)| key.clone()).collect()
    }

    pub fn is_busy(&self, key: &Key) -> bool {
        lock(&self.0).get(key).is_some_and(is_busy)
    }
}

fn is_busy(tracked: &Tracked) -> bool {
    tracked.try_lock().map_or(true, |local| local.memory.is_busy())
}
