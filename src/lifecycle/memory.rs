//! What one process remembers about one object between reconciles.
//!
//! Losing it is always safe: every timer starts again, so a restart only makes the operator wait longer.

use std::{mem::Discriminant, time::Duration};

use super::{
    CreateIntent, Finished, Goal, Object, Operation, Outcome, Phase, Plan, ReadResult, StateSummary, Wire,
};

const MAX_BACKOFF: Duration = Duration::from_secs(60);
/// Two false misses can lie a window apart when nothing was read between them, as in a frozen process.
pub(super) const MIN_MISSES: u32 = 3;
/// How often the same drift is repaired at once. Further repairs come after a pause.
const PROMPT_REPAIRS: u32 = 3;
/// The first such pause. It doubles, up to 32 times this.
const DRIFT_PAUSE: Duration = Duration::from_secs(3600);
/// Drift that has stayed away for this long counts as new.
const DRIFT_MEMORY: Duration = Duration::from_secs(3 * 3600);
/// Stands for the drift of a resource that has been deleted.
pub(super) const MISSING: &str = "missing";

/// A reading of this process's monotonic clock. It is never stored, so clocks need not agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub Duration);

impl Moment {
    /// The time since `earlier`, or zero.
    pub fn since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

/// A run of like events.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Streak {
    pub count: u32,
    pub last: Moment,
}

impl Streak {
    fn extend(&mut self, now: Moment) {
        *self = Self { count: self.count + 1, last: now };
    }

    fn drift_pause(&self) -> Option<Duration> {
        Some(DRIFT_PAUSE * (1 << self.count.checked_sub(PROMPT_REPAIRS)?.min(5)))
    }

    /// What is left of the pause after the last event: one second, doubling with each.
    pub fn pause(&self, now: Moment) -> Option<Duration> {
        let pause = Duration::from_secs(1 << self.count.checked_sub(1)?.min(6)).min(MAX_BACKOFF);
        pause.checked_sub(now.since(self.last)).filter(|left| !left.is_zero())
    }
}

/// What has come of destroying the deposed resource.
#[derive(Clone, Debug, Default)]
pub(super) struct Retirement {
    pub is_destroyed: bool,
    pub failures: Streak,
    pub error: Option<String>,
    /// Since when every read has missed it, and how many those were.
    pub missing_since: Option<Moment>,
    pub misses: u32,
    id: Option<String>,
}

impl Retirement {
    pub fn read(&mut self, is_missing: bool, now: Moment) {
        self.missing_since = is_missing.then(|| self.missing_since.unwrap_or(now));
        self.misses = if is_missing { self.misses.saturating_add(1) } else { 0 };
    }
}

/// The running operation, its outcome until that is saved, and the timers.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    pub(super) running: Option<Operation>,
    /// The error that the running operation keeps getting from the cloud.
    pub(super) retrying: Option<String>,
    pub(super) finished: Option<Finished>,
    /// Whether no reconcile has begun since.
    pub(super) has_just_finished: bool,
    /// An attempt that this process made up and has not sent.
    pub(super) unsent: Option<String>,
    /// Since when, as far as this process knows, nobody has sent a creating request. Windows run from here.
    pub(super) quiet_since: Moment,
    /// The same for the writes of the saved update or destroy.
    pub(super) change_since: Moment,
    /// Since when the journal has stood still with its creating write unanswered, and at which save.
    pub(super) unanswered: Option<(Moment, u64)>,
    /// Since when every read has come back empty.
    pub(super) missing_since: Option<Moment>,
    /// How many reads those were.
    pub(super) misses: u32,
    /// Operations that failed in a row.
    pub(super) failures: Streak,
    /// The last operation, and its error if it had one.
    pub(super) last: Option<(Operation, Option<String>)>,
    /// Updates that succeeded without ending the diff that they were for.
    pub(super) updates: Streak,
    /// Destroys that succeeded.
    pub(super) removals: Streak,
    /// What the gate saw of the last of them, and when it began.
    pub(super) removal: Option<(Wire, Moment)>,
    /// Whether a read has shown the resource since.
    pub(super) outlived_removal: bool,
    /// Untags that succeeded.
    pub(super) untags: Streak,
    /// Whether the last operation to start was an update that goes before a delete.
    pub(super) adjusted: bool,
    /// How many of those succeeded.
    pub(super) adjustments: u32,
    /// Since when this process has known the held resource.
    pub(super) held_since: Moment,
    /// Since when it has known that the object is being deleted.
    pub(super) deleting_since: Option<Moment>,
    pub(super) deposed: Retirement,
    held: Option<(String, String)>,
    began: Moment,
    diff: Option<String>,
    /// The drift that was last repaired, and how often in a row.
    repaired: Option<(String, Streak)>,
    change: Option<(String, u64)>,
    inputs: Option<(String, bool, bool)>,
    history: Option<(String, Discriminant<Phase>, Option<String>)>,
}

impl Memory {
    /// Takes in the end of the running operation.
    pub fn finish(&mut self, finished: Finished, now: Moment) {
        (self.running, self.retrying, self.has_just_finished) = (None, None, true);
        self.last = Some((finished.operation, finished.error.clone()));
        // A slow delete of one resource says nothing of the one that has taken its place meanwhile.
        let current = self.history.as_ref().is_some_and(|(attempt, ..)| *attempt == finished.attempt);
        match (finished.operation, finished.error.is_some()) {
            (Operation::DestroyDeposed, failed) if current => {
                self.deposed.failures.extend(now);
                (self.deposed.is_destroyed, self.deposed.error) = (!failed, finished.error.clone());
            }
            (_, true) => self.failures.extend(now),
            (Operation::Update, false) if self.adjusted => self.adjustments += 1,
            (Operation::Update, false) => self.updates.extend(now),
            (Operation::Destroy, false) if current => {
                self.removals.extend(now);
                (self.removal, self.outlived_removal) = (Some((finished.wire, self.began)), false);
            }
            (Operation::Untag, false) if current => self.untags.extend(now),
            (_, false) => {}
        }
        if finished.error.is_none() {
            self.failures = Streak::default();
        }
        if matches!(finished.operation, Operation::Create | Operation::Replay) {
            self.quiet_since = now;
        } else {
            self.change_since = now;
        }
        self.finished = Some(finished).filter(|finished| finished.outcome != Outcome::Unchanged);
    }

    /// Notes the error that the running operation keeps getting from the cloud, or that it no longer does.
    pub fn note_retrying(&mut self, error: Option<String>) {
        self.retrying = error;
    }

    /// The operation that is running.
    pub fn running(&self) -> Option<Operation> {
        self.running
    }

    /// Whether an operation is running, or has ended and is not saved yet.
    pub fn is_busy(&self) -> bool {
        self.running.is_some() || self.finished.is_some()
    }

    /// An edit, a deletion or a lifted hold deserves a prompt try.
    pub(super) fn begin(&mut self, object: &Object, now: Moment) {
        self.deleting_since = object.removal.map(|_| self.deleting_since.unwrap_or(now));
        let inputs = (object.spec.clone(), object.removal.is_some(), object.failed_stamp);
        let lifted =
            |old: &(String, bool, bool)| old.0 != inputs.0 || old.1 != inputs.1 || (old.2 && !inputs.2);
        if self.inputs.as_ref().is_some_and(lifted) {
            (self.failures, self.updates, self.repaired) = Default::default();
            (self.adjusted, self.adjustments) = Default::default();
        }
        self.inputs = Some(inputs);
    }

    /// Restarts the timers when the stored history moves.
    pub(super) fn follow(
        &mut self,
        intent: Option<&CreateIntent>,
        stored: Option<&StateSummary>,
        now: Moment,
    ) {
        let history = intent.map(|intent| {
            // A pending state changes with each journalled write, so a sender that is still alive holds
            // the window open.
            let journal = stored.filter(|_| intent.phase == Phase::Pending).map(|it| it.version.clone());
            (intent.attempt.clone(), std::mem::discriminant(&intent.phase), journal)
        });
        let saves = stored.and_then(|stored| stored.saved_create.as_ref()?.unanswered_at);
        self.unanswered =
            saves.map(|saves| self.unanswered.filter(|it| it.1 == saves).unwrap_or((now, saves)));
        let change = stored.and_then(|stored| stored.saved_change.as_ref()).map(|change| &change.version);
        if change != self.change.as_ref() {
            (self.change, self.change_since) = (change.cloned(), now);
        }
        if history.as_ref().zip(self.history.as_ref()).is_some_and(|(new, old)| new.0 != old.0) {
            // The object still shows that error, unless another process has had a later one.
            self.last.take_if(|(_, error)| error.is_some());
        }
        if history != self.history {
            self.history = history;
            self.quiet_since = now;
            (self.missing_since, self.misses, self.removals) = Default::default();
            (self.removal, self.untags, self.adjustments) = Default::default();
        }
        let held = intent.and_then(|it| Some((it.attempt.clone(), it.phase.held()?.resource.id.clone())));
        let id = intent.and_then(|it| Some(it.deposed.as_ref()?.held.resource.id.clone()));
        if id != self.deposed.id {
            self.deposed = Retirement { id, ..Retirement::default() };
        }
        if held != self.held {
            (self.held, self.held_since) = (held, now);
        }
    }

    pub(super) fn read(&mut self, read_result: &ReadResult, now: Moment) {
        self.missing_since = (*read_result == ReadResult::Missing).then(|| self.missing_since.unwrap_or(now));
        self.misses = if self.missing_since.is_some() { self.misses.saturating_add(1) } else { 0 };
        self.outlived_removal |= self.misses == 0;
    }

    pub(super) fn planned(&mut self, plan: &Plan, now: Moment, window: Duration) {
        match plan {
            Plan::Update(diff) if self.diff.as_ref() == Some(&diff.digest) => {}
            Plan::NoChange | Plan::NotCleared(_) => {
                if let Some(drift) = self.diff.clone().filter(|_| self.updates.count > 0) {
                    self.note_repair(drift, now, window);
                }
                (self.updates, self.failures) = Default::default();
                self.last = self.last.take().map(|(operation, _)| (operation, None));
            }
            _ => self.updates = Streak::default(),
        }
    }

    /// Drift that is back within a window may be a stale read, so it counts once.
    pub(super) fn note_repair(&mut self, drift: String, now: Moment, window: Duration) {
        let is_recent = |streak: &Streak| {
            now.since(streak.last) < DRIFT_MEMORY + streak.drift_pause().unwrap_or_default()
        };
        let earlier = self.repaired.take().filter(|(last, streak)| *last == drift && is_recent(streak));
        let mut streak = earlier.map(|(_, streak)| streak).unwrap_or_default();
        if streak.count == 0 || now.since(streak.last) >= window {
            streak.extend(now);
        }
        self.repaired = Some((drift, streak));
    }

    /// What is left of the pause before this drift is repaired again.
    pub(super) fn drift_pause(&self, drift: &str, now: Moment) -> Option<Duration> {
        let (_, streak) = self.repaired.as_ref().filter(|(last, _)| last == drift)?;
        streak.drift_pause()?.checked_sub(now.since(streak.last))
    }

    pub(super) fn started(&mut self, operation: Operation, plan: Option<&(Goal, Plan)>, now: Moment) {
        (self.running, self.began) = (Some(operation), now);
        self.unsent = None;
        self.adjusted = operation == Operation::Update && matches!(plan, Some((Goal::BeforeDelete, _)));
        if let Some((_, Plan::Update(diff))) = plan {
            self.diff = Some(diff.digest.clone());
        }
    }

    pub(super) fn filed(&mut self) {
        self.finished = None;
    }

    /// The last operation, if it failed, and its error.
    pub(super) fn failure(&self) -> Option<(Operation, &str)> {
        let (operation, error) = self.last.as_ref()?;
        Some((*operation, error.as_deref()?))
    }
}
