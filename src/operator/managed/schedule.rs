//! When an object's next pass comes, and whom it must let go first.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use tokio::sync::OwnedSemaphorePermit;

use super::{object::Managed, place::Place, tracker::Ending, watch::wish};
use crate::{
    api::{
        GoDuration, Resolve,
        annotations::{EXTERNAL_NAME, MANAGED_FINALIZER, PAUSED, POLL_INTERVAL, RECONCILE_REQUESTED},
    },
    lifecycle::{Annotated, Phase},
    operator::{
        context::Context,
        key::Key,
        registry::ManagedKind,
        wakeups::{Topic, Urgency},
        writes::has_finalizer,
    },
    schema::Source,
};

const MIN_POLL: Duration = Duration::from_secs(1);

/// A turn among the passes of the object's config, or its place in the queue for one.
pub fn turn(
    context: &Context,
    kind: &ManagedKind,
    key: &Key,
    urgency: Urgency,
    held: Option<Place>,
) -> Result<OwnedSemaphorePermit, Place> {
    let config = context.index.config_of(key).unwrap_or_else(|| key.clone());
    Place::ask(held, context.accounts.turns(&config, kind.service(), urgency), &context.wakeups.trigger(key))
}

/// How often the object is polled.
pub fn period(context: &Context, object: &Managed) -> Duration {
    own_period(object).and_then(Result::ok).map_or(context.poll, |own| own.0.max(MIN_POLL))
}

/// The object's `poll-interval` annotation, if it has one.
pub fn own_period(object: &Managed) -> Option<Result<GoDuration, String>> {
    object.annotation(POLL_INTERVAL).map(str::parse)
}

/// The time until an object's next poll.
pub fn next_poll(context: &Context, config: &Key, object: &Key, period: Duration) -> Duration {
    let phase = phase(config, object, context.accounts.share_of_time());
    until(phase, period, SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
}

/// Where in each period an object is polled, from 0 to 1. Objects that were applied together are spread evenly
/// over their config's `share` of the period, and keep their places across restarts.
fn phase(config: &Key, object: &Key, share: f64) -> f64 {
    let fraction = |key| super::watch::hash(key) as f64 / u64::MAX as f64;
    (fraction(config) + fraction(object) * share).fract()
}

fn until(phase: f64, period: Duration, now: Duration) -> Duration {
    // The polls of one second run together, which costs far less CPU than waking for each.
    let seconds = period.as_secs_f64().max(1.0);
    let gone = (now.div_duration_f64(period) - (phase * seconds).floor() / seconds).rem_euclid(1.0);
    // A pass that ended just before its time stands for that poll.
    Duration::try_from_secs_f64(period.as_secs_f64() * if gone > 0.95 { 2.0 - gone } else { 1.0 - gone })
        .unwrap_or(period)
}

/// Lets an object that an earlier process left settled sleep until its poll, so that a restart is no burst of
/// cloud calls. It listens for what a pass would have listened for.
pub fn doze(context: &Context, kind: &ManagedKind, object: &Managed) {
    let tracked = context.tracker.get(&object.key);
    let Some(mut local) = tracked.try_lock().ok().filter(|local| local.is_untouched()) else { return };
    let Some(topics) = is_settled(context, kind, object).then(|| inputs(kind, object)).flatten() else {
        return;
    };
    context.wakeups.doze(&object.key, topics);
    local.attend(object.uid());
    let pause = next_poll(context, &object.config(kind), &object.key, period(context, object));
    let wish = wish(&object.raw.metadata);
    local.rest(Some(Ending { wish, troubled: false, pause, urgency: Urgency::Poll }), context.poll);
}

fn is_settled(context: &Context, kind: &ManagedKind, object: &Managed) -> bool {
    let (status, request) = (&object.status, object.annotation(RECONCILE_REQUESTED));
    let is_held = match object.annotated() {
        Annotated::Claim(claim) => {
            let name = object.annotation(EXTERNAL_NAME);
            matches!(&claim.phase, Phase::Complete(held, _) if Some(&*held.resource.name) == name)
                && claim.doubt.is_none()
                && claim.marker.owner == object.owner(context, kind)
                && has_finalizer(&object.raw, MANAGED_FINALIZER)
        }
        // An object that only observes has no claim, and any other has lost it.
        Annotated::Nothing => {
            let account = context.accounts.cached(&object.config(kind)).and_then(Result::ok);
            account.is_some_and(|it| it.spec.observe_only)
                || object.spec.allowed().is_ok_and(|it| !it.writes())
        }
        Annotated::Damaged | Annotated::Newer(_) => false,
    };
    is_held
        && object.raw.metadata.generation == Some(status.observed_generation)
        && ["Ready", "Synced"].into_iter().all(|it| status.conditions.holds(it))
        && !["Reconciling", "Stalled"].into_iter().any(|it| status.conditions.holds(it))
        && !object.is_deleting()
        && object.annotation(PAUSED) != Some("true")
        && request.is_none_or(|it| Some(it) == status.last_handled_reconcile_at.as_deref())
}

/// What the object depends on, if its spec and status tell all of that.
fn inputs(kind: &ManagedKind, object: &Managed) -> Option<Vec<Topic>> {
    let own = object.key.namespace.as_deref();
    let secret =
        |named: &Option<String>, name: &str| Key::secret(own.or(named.as_deref()).unwrap_or_default(), name);
    let mut keys = vec![object.config(kind)];
    keys.extend(object.status.references.iter().map(|it| Key::new(it.resource.as_str(), own, &it.name)));
    keys.extend(object.spec.write_connection_secret_to_ref.iter().map(|it| secret(&it.namespace, &it.name)));
    for need in kind.entry.layout.read(&object.spec.for_provider, "").ok()?.needs {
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
