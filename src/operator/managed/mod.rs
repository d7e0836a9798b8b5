//! The controller of a managed kind.
//!
//! `schedule` says when a pass runs, `place` holds it in a queue until then, and `glance` says whether a poll needs one.
//! `pass` is the loop that asks the lifecycle;
//! `observe`, `persist` and `operation` carry out its steps.

mod arguments;
mod connection;
mod generated;
mod glance;
mod inheritance;
mod left_over;
mod milestones;
mod object;
mod observe;
mod operation;
mod pass;
mod persist;
mod picks;
mod place;
mod record;
mod references;
mod rehearsal;
mod schedule;
mod shelf;
mod size;
mod slot;
mod status;
mod suspicion;
mod sweep;
mod tracker;
mod watch;

use std::{
    convert::Infallible,
    sync::Arc,
    time::{Duration, Instant},
};

use futures::{FutureExt, StreamExt, future::BoxFuture};
use kube::{
    Resource,
    api::DynamicObject,
    runtime::{Controller, controller, reflector::ObjectRef},
};
use tracing::Instrument;

use self::tracker::Due;
pub use self::{
    left_over::{LeftOver, left_over},
    rehearsal::{Action, Forecast, forecast},
    sweep::sweep_records,
    tracker::{Tracker, drain},
    watch::forget_all,
};
use super::{
    context::Context,
    key::{Key, api_resource},
    registry::ManagedKind,
    supervisor::catch_panic,
    wakeups::Urgency,
};

const AFTER_PANIC: Duration = Duration::from_secs(60);

pub fn control(context: Arc<Context>, kind: &ManagedKind) -> BoxFuture<'static, ()> {
    let (resource, api) = (Arc::clone(&kind.resource), api_resource(&kind.name));
    let (changes, store) = watch::changes(Arc::clone(&context), kind);
    let queue = context.wakeups.queue(&resource, api.clone());
    Controller::for_stream_with(changes, store.clone(), api.clone())
        .reconcile_on(queue)
        .run(
            move |stub, context| {
                let (store, reference) = (store.clone(), ObjectRef::from_obj_with(&*stub, api.clone()));
                let key = Key::of(&resource, &stub.metadata);
                let object = stub.object_ref(&api);
                async move {
                    let reconciled =
                        catch_panic(reconcile(key, move || store.get(&reference), Arc::clone(&context)));
                    reconciled.await.unwrap_or_else(|panic| {
                        context.events.warning(&object, "InternalError", &panic.to_string());
                        Ok(controller::Action::requeue(AFTER_PANIC))
                    })
                }
            },
            |_, never, _| match *never {},
            context,
        )
        .for_each(async |_| {})
        .boxed()
}

/// Runs a pass, unless the only news is our own last write.
async fn reconcile(
    key: Key,
    stub: impl FnOnce() -> Option<Arc<DynamicObject>>,
    context: Arc<Context>,
) -> Result<controller::Action, Infallible> {
    let tracked = context.tracker.get(&key);
    let mut local = tracked.lock().await;
    let held = local.place.take();
    // An object that has left the store is never triggered again, so it must keep no place.
    let Some((kind, stub)) = context.registry.managed(&key.resource).zip(stub()) else {
        return Ok(controller::Action::await_change());
    };
    let seen = watch::wish_of_stub(&stub);
    let urgency = match local.due(seen, context.wakeups.woken(&key)) {
        Due::Now(urgency) => urgency,
        Due::In(left) => return Ok(controller::Action::requeue(left)),
    };
    let _turn = match schedule::turn(&context, &kind, &key, urgency, held) {
        Ok(turn) => turn,
        Err(place) => {
            local.place = Some(place);
            return Ok(controller::Action::await_change());
        }
    };
    if urgency == Urgency::Poll {
        context.metrics.poll_lag.observe(local.lag().as_secs_f64());
        let watched = (stub.metadata.resource_version.clone(), seen);
        if let Some(next) = Box::pin(glance::glance(&context, &kind, &key, watched, &mut local)).await {
            return Ok(controller::Action::requeue(next));
        }
    }
    let (began, span) = (Instant::now(), tracing::info_span!("pass", object = %key));
    let next = Box::pin(pass::run(&context, kind, &key, &tracked, &mut local)).instrument(span).await;
    context.metrics.pass_seconds.with_label_values(&[&*key.resource]).observe(began.elapsed().as_secs_f64());
    Ok(next.map_or_else(controller::Action::await_change, controller::Action::requeue))
}
