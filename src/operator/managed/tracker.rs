//! What this process keeps for each object between passes.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, atomic::Ordering},
    time::{Duration, Instant},
};

use super::{
    glance::Calm, milestones::Milestones, operation::Ended, place::Place, slot::Slot, suspicion::Suspicion,
};
use crate::{
    lifecycle::Memory,
    operator::{context::Context, key::Key, lock, wakeups::Urgency},
};

/// The pause after a first pass that could not finish, which is most often a conflict.
const FIRST_RETRY: Duration = Duration::from_millis(250);
/// The pause after a first pass that ended in trouble.
const FIRST_BACKOFF: Duration = Duration::from_secs(1);
const MAX_BACKOFF: Duration = Duration::from_secs(60);

/// Held by a pass while it runs, and by an operation while it hands in its outcome.
pub type Tracked = Arc<tokio::sync::Mutex<Local>>;

#[derive(Default)]
pub struct Local {
    /// The object that this is about.
    pub uid: String,
    pub memory: Memory,
    pub notes: Notes,
    /// Its place in a queue, while its pass waits for a turn.
    pub place: Option<Place>,
    /// Passes in a row that ended in trouble.
    troubles: u32,
    resting: Option<Resting>,
}

/// The object as the last pass left it, and the next pass.
#[derive(Clone, Copy)]
struct Resting {
    wish: u64,
    until: Instant,
    urgency: Urgency,
}

/// When an object needs a pass.
pub enum Due {
    Now(Urgency),
    In(Duration),
}

/// What steps leave for later steps.
#[derive(Default)]
pub struct Notes {
    /// What the finished operation left, until that is saved.
    pub ended: Option<Box<Ended>>,
    /// An id that the cloud named when it refused a create, and the spec that it was about.
    pub hint: Option<(String, String)>,
    pub slot: Slot,
    /// When the running operation began.
    pub began: Option<Instant>,
    pub calm: Option<Box<Calm>>,
    pub milestones: Milestones,
    pub suspicion: Suspicion,
}

/// How a pass left the object.
pub struct Ending {
    pub wish: u64,
    pub troubled: bool,
    /// The longest time until the next pass.
    pub pause: Duration,
    pub urgency: Urgency,
}

impl Local {
    /// Whether it has had no pass in this process, and waits for none.
    pub fn is_untouched(&self) -> bool {
        self.uid.is_empty() && self.place.is_none()
    }

    /// Forgets everything if `uid` is another object of the same name.
    pub fn attend(&mut self, uid: &str) {
        if self.uid != uid {
            *self = Self { uid: uid.into(), ..Self::default() };
        }
    }

    /// Ends a pass, which has no ending if it could not finish, and returns when the next is due.
    pub fn rest(&mut self, ending: Option<Ending>, poll: Duration) -> Duration {
        if matches!(self.notes.slot, Slot::Held(_)) {
            self.notes.slot = Slot::None;
        }
        let doubled = |first: Duration| (first * (1 << self.troubles.min(8))).min(MAX_BACKOFF);
        let (pause, troubles) = match &ending {
            Some(Ending { troubled: false, pause, .. }) => (*pause, 0),
            Some(Ending { pause, .. }) => (doubled(FIRST_BACKOFF).min(*pause), self.troubles + 1),
            None => (doubled(FIRST_RETRY).min(poll), self.troubles + 1),
        };
        let until = Instant::now() + pause;
        self.troubles = troubles;
        self.resting = ending.map(|Ending { wish, urgency, .. }| Resting { wish, until, urgency });
        pause
    }

    /// `wish` is the object as the watch shows it, which may be no more than our own last write.
    pub fn due(&self, wish: u64, woken: Option<Urgency>) -> Due {
        let own = match self.resting.filter(|resting| resting.wish == wish) {
            _ if self.memory.is_busy() => Urgency::Underway,
            None => Urgency::Change,
            Some(resting) => resting.urgency,
        };
        let left = self.resting.filter(|resting| resting.wish == wish && woken.is_none());
        match left.and_then(|resting| resting.until.checked_duration_since(Instant::now())) {
            Some(left) => Due::In(left),
            None => Due::Now(woken.map_or(own, |woken| woken.max(own))),
        }
    }

    /// How long ago the pass that is now beginning was due.
    pub fn lag(&self) -> Duration {
        self.resting.map(|resting| resting.until.elapsed()).unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Tracker(Mutex<HashMap<Key, Tracked>>);

impl Tracker {
    pub fn get(&self, key: &Key) -> Tracked {
        Arc::clone(lock(&self.0).entry(key.clone()).or_default())
    }

    pub fn forget(&self, key: &Key) {
        lock(&self.0).remove(key);
    }

    /// Makes the next poll a whole pass for each object whose record is not at the version that it last saw.
    pub fn check_records(&self, versions: &HashMap<Key, String>) {
        for (key, tracked) in lock(&self.0).iter() {
            if let Ok(mut local) = tracked.try_lock() {
                local.notes.calm.take_if(|calm| calm.record.as_ref() != versions.get(key));
            }
        }
    }

    fn busy(&self) -> usize {
        lock(&self.0).values().filter(|it| it.try_lock().map_or(true, |local| local.memory.is_busy())).count()
    }
}

/// Starts nothing new, and waits for the running operations to end and be saved.
pub async fn drain(context: &Context, grace: Duration) {
    context.draining.store(true, Ordering::Relaxed);
    tracing::info!(running = context.tracker.busy(), "stopping");
    let idle = async {
        while context.tracker.busy() > 0 {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    if tokio::time::timeout(grace, idle).await.is_err() {
        tracing::warn!(running = context.tracker.busy(), "leaving operations for the next leader to recover");
    }
}
