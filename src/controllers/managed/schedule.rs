//! When an object's next reconcile comes, and whom it must let go first.

use std::{
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use tokio::sync::Semaphore;

use super::{
    cached::Cached,
    tracker::{NextReconcile, Tracker},
};
use crate::{
    api::{
        Resolve,
        annotations::{EXTERNAL_NAME, MANAGED_FINALIZER, PAUSED, RECONCILE_REQUESTED},
    },
    k8s::{Key, has_finalizer},
    lifecycle::{Annotated, Phase},
    pool::{Configs, Instances},
    queue::{Priority, QueueKey, ReconcileQueues, Topic, Wakeups},
    resource::{ManagedKind, ManagedObject, hash},
    schema::Source,
    state::is_disowned,
};

const MIN_POLL: Duration = Duration::from_secs(1);

pub struct Scheduler {
    /// How often a settled resource is read.
    pub poll: Duration,
    pub cluster_id: String,
    pub configs: Arc<Configs>,
    pub instances: Arc<Instances>,
    pub wakeups: Arc<Wakeups>,
    pub tracker: Arc<Tracker>,
    pub queues: ReconcileQueues,
}

impl Scheduler {
    /// The queue that an object of this kind and config waits in.
    pub fn queue(&self, kind: &ManagedKind, config: Key, priority: Priority) -> Arc<Semaphore> {
        let rate_limit = self.configs.current(&config).and_then(|config| config.spec.rate_limit);
        self.queues.get(QueueKey { config, service: kind.service().into(), priority, rate_limit })
    }

    /// How often the object is polled.
    pub fn period(&self, object: &ManagedObject) -> Duration {
        object.poll_interval().and_then(Result::ok).map_or(self.poll, |own| own.0.max(MIN_POLL))
    }

    /// An object's next poll.
    pub fn next_poll(&self, config: &Key, object: &Key, period: Duration, input_hash: u64) -> NextReconcile {
        let phase = phase(config, object, self.instances.share_of_time());
        let after = until(phase, period, SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default());
        NextReconcile { input_hash, failed: false, after, priority: Priority::Poll }
    }

    /// The same, at its usual period.
    pub fn poll_of(&self, object: &ManagedObject) -> NextReconcile {
        self.next_poll(&object.config(), &object.key, self.period(object), object.input_hash())
    }

    /// Takes in an object that this process has not reconciled yet.
    ///
    /// One that an earlier process left settled is deferred until its poll, so that a restart is no burst of cloud
    /// calls. It listens for what a reconcile would have listened for.
    pub fn introduce(&self, object: &ManagedObject) {
        let tracked = self.tracker.get(&object.key);
        let Some(mut local) = tracked.try_lock().ok().filter(|local| local.is_untouched()) else { return };
        let is_new = object.status.conditions.is_empty() && *object.annotated() == Annotated::Nothing;
        local.cached = is_new.then(|| Cached::new(&object.raw, None)).flatten();
        let Some(topics) = self.is_settled(object).then(|| inputs(object)).flatten() else { return };
        self.wakeups.defer(&object.key, topics);
        local.attend(object.uid());
        let next = self.poll_of(object);
        local.schedule(Some(next), self.poll);
    }

    fn is_settled(&self, object: &ManagedObject) -> bool {
        let (status, request) = (&object.status, object.annotation(RECONCILE_REQUESTED));
        let is_held = match object.annotated() {
            Annotated::Intent(intent) => {
                let name = object.annotation(EXTERNAL_NAME);
                matches!(&intent.phase, Phase::Complete(held, _) if Some(&*held.resource.name) == name)
                    && intent.doubt.is_none()
                    && intent.tag.owner == object.owner(&self.cluster_id)
                    && has_finalizer(&object.raw, MANAGED_FINALIZER)
            }
            // An object that only observes has no intent, and any other has lost it.
            Annotated::Nothing => {
                let config = self.configs.current(&object.config());
                config.is_some_and(|it| it.spec.observe_only)
                    || object.spec.allowed().is_ok_and(|it| !it.writes())
            }
            Annotated::Damaged | Annotated::Newer(_) => false,
        };
        is_held
            && object.raw.metadata.generation == Some(status.observed_generation)
            && ["Ready", "Synced"].into_iter().all(|it| status.conditions.holds(it))
            && !["Reconciling", "Stalled"].into_iter().any(|it| status.conditions.holds(it))
            && !object.is_deleting()
            && !is_disowned(&object.raw.metadata)
            && object.invalid_annotation().is_none()
            && object.annotation(PAUSED) != Some("true")
            && request.is_none_or(|it| Some(it) == status.last_handled_reconcile_at.as_deref())
    }
}

/// Where in each period an object is polled, from 0 to 1. Objects that were applied together are spread evenly
/// over their config's `share` of the period, and keep their places across restarts.
fn phase(config: &Key, object: &Key, share: f64) -> f64 {
    let fraction = |key| hash(key) as f64 / u64::MAX as f64;
    (fraction(config) + fraction(object) * share).fract()
}

fn until(phase: f64, period: Duration, now: Duration) -> Duration {
    // The polls of one second run together, which costs far less CPU than waking for each.
    let seconds = period.as_secs_f64().max(1.0);
    let gone = (now.div_duration_f64(period) - (phase * seconds).floor() / seconds).rem_euclid(1.0);
    // A reconcile that ended just before its time stands for that poll.
    Duration::try_from_secs_f64(period.as_secs_f64() * if gone > 0.95 { 2.0 - gone } else { 1.0 - gone })
        .unwrap_or(period)
}

/// What the object depends on, if its spec and status tell all of that.
fn inputs(object: &ManagedObject) -> Option<Vec<Topic>> {
    if object.spec.has_inputs_or_outputs() {
        return None;
    }
    let own = object.key.namespace.as_deref();
    let secret =
        |named: &Option<String>, name: &str| Key::secret(own.or(named.as_deref()).unwrap_or_default(), name);
    let mut keys = vec![object.config()];
    keys.extend(object.status.references.iter().map(|it| object.key.target(it)));
    keys.extend(object.spec.write_connection_secret_to_ref.iter().map(|it| secret(&it.namespace, &it.name)));
    for need in object.kind.entry.layout.read(&object.spec.for_provider, "").ok()?.needs {
        match need.source {
            Source::SecretKey(it) => keys.push(secret(&it.namespace, &it.name)),
            Source::SecretKeys(all) => keys.extend(all.iter().map(|it| secret(&it.namespace, &it.name))),
            Source::Secret(it) => keys.push(secret(&it.namespace, &it.name)),
            Source::Selector(_, it) if it.policy.unwrap_or_default().resolve == Some(Resolve::Always) => {
                return None;
            }
            Source::Selector(..) | Source::References(..) => {}
        }
    }
    Some(keys.into_iter().map(Topic::Object).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERIOD: Duration = Duration::from_secs(600);

    fn phases(share: f64) -> impl Iterator<Item = f64> {
        let key = |name: &str| Key::new("things.example", None, name);
        (0..10_000).map(move |n| phase(&key("config"), &key(&format!("thing-{n}")), share))
    }

    fn tenths(phases: impl Iterator<Item = f64>) -> [usize; 10] {
        let mut counts = [0; 10];
        phases.for_each(|phase| counts[(phase * 10.0) as usize] += 1);
        counts
    }

    #[test]
    fn polls_are_spread_evenly_over_their_configs_share_of_the_period() {
        assert!(tenths(phases(1.0)).iter().all(|count| (850..1150).contains(count)));
        assert!(tenths(phases(0.1)).iter().filter(|count| **count > 0).count() <= 2);
    }

    #[test]
    fn an_object_is_polled_once_in_each_period_whenever_its_pass_ends() {
        let wait = |second: u64| until(0.5, PERIOD, PERIOD * 1000 + Duration::from_secs(second));
        assert_eq!(
            [0, 299, 301, 599].map(|second| wait(second).as_secs_f64().round()),
            [300., 601., 599., 301.]
        );
    }
}
