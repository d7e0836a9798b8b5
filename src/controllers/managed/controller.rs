//! Runs the controller of one kind, and gives each object that is due a drift check or a full reconcile.

use std::{
    convert::Infallible,
    sync::Arc,
    time::{Duration, Instant},
};

use futures::{FutureExt, StreamExt, future::BoxFuture};
use kube::{
    Client, Resource,
    api::DynamicObject,
    runtime::{Controller, controller::Action, reflector::ObjectRef},
};
use tracing::Instrument;

use super::{
    reconcile::ManagedReconciler,
    tracker::{Due, Local},
    watch::{Indexer, input_hash_of},
};
use crate::{
    controllers::supervisor::catch_panic,
    k8s::{Key, api_resource},
    queue::{Priority, Ticket},
    resource::ManagedKind,
};

const AFTER_PANIC: Duration = Duration::from_secs(60);

pub struct ManagedController {
    /// For watches, which are silent for minutes.
    pub watcher: Client,
    pub indexer: Arc<Indexer>,
    pub reconciler: ManagedReconciler,
}

impl ManagedController {
    pub fn run(self: Arc<Self>, kind: &Arc<ManagedKind>) -> BoxFuture<'static, ()> {
        let (resource, api) = (Arc::clone(&kind.resource), api_resource(&kind.name));
        let (changes, store) = Arc::clone(&self.indexer).watch(self.watcher.clone(), kind);
        let woken = self.reconciler.scheduler.wakeups.queue(&resource, api.clone());
        let controller = Controller::for_stream_with(changes, store.clone(), api.clone()).reconcile_on(woken);
        let reconcile = move |stub: Arc<DynamicObject>, this: Arc<Self>| {
            let (store, reference) = (store.clone(), ObjectRef::from_obj_with(&*stub, api.clone()));
            let (key, object) = (Key::of(&resource, &stub.metadata), stub.object_ref(&api));
            async move {
                let next = catch_panic(this.dispatch(&key, || store.get(&reference))).await.unwrap_or_else(
                    |panic| {
                        this.reconciler.events.warning(&object, "InternalError", &panic.to_string());
                        Some(AFTER_PANIC)
                    },
                );
                Ok::<_, Infallible>(next.map_or_else(Action::await_change, Action::requeue))
            }
        };
        controller.run(reconcile, |_, never, _| match *never {}, self).for_each(async |_| {}).boxed()
    }

    /// Does nothing if the only news is our own last write. Returns when to look again.
    async fn dispatch(
        &self,
        key: &Key,
        stub: impl FnOnce() -> Option<Arc<DynamicObject>>,
    ) -> Option<Duration> {
        let ManagedReconciler { connector, scheduler, metrics, .. } = &self.reconciler;
        let tracked = scheduler.tracker.get(key);
        let mut local = tracked.lock().await;
        // An object that has left the store is never triggered again, so it must keep no ticket.
        let ticket = local.ticket.take();
        let (kind, stub) = connector.registry.managed(&key.resource).zip(stub())?;
        if !connector.index.shards().owns(connector.index.label_of(key)) && !local.memory.is_busy() {
            // Whatever is known of it here would be out of date, should its shard come back.
            *local = Local::default();
            return None;
        }
        let priority = match local.due(input_hash_of(&stub), scheduler.wakeups.woken(key)) {
            Due::Now(priority) => priority,
            Due::In(left) => return Some(left),
        };
        let queue =
            scheduler.queue(&kind, connector.index.config_of(key).unwrap_or_else(|| key.clone()), priority);
        let _turn = Ticket::ask(ticket, queue, &scheduler.wakeups.trigger(key))
            .map_err(|it| local.ticket = Some(it))
            .ok()?;
        if priority == Priority::Poll {
            metrics.poll_lag.observe(local.lag().as_secs_f64());
            if let Some(next) = Box::pin(self.check_drift(&kind, key, &stub, &mut local)).await {
                return Some(next);
            }
        }
        local.cached.take_if(|cached| !cached.is_current(&stub));
        let (began, span) = (Instant::now(), tracing::info_span!("reconcile", object = %key));
        let next =
            Box::pin(self.reconciler.reconcile(&kind, key, &tracked, &mut local)).instrument(span).await;
        metrics.reconcile_seconds.with_label_values(&[&*key.resource]).observe(began.elapsed().as_secs_f64());
        next
    }

    /// Returns when the next poll is due, if all is as the last reconcile left it.
    async fn check_drift(
        &self,
        kind: &ManagedKind,
        key: &Key,
        stub: &DynamicObject,
        local: &mut Local,
    ) -> Option<Duration> {
        let ManagedReconciler { connector, scheduler, leadership, metrics, .. } = &self.reconciler;
        let last = local
            .last_observed
            .take()
            .filter(|_| scheduler.wakeups.woken(key).is_none() && leadership.is_active())?;
        let config = connector
            .configs
            .current(&last.config)
            .filter(|config| last.is_current(&stub.metadata, config))?;
        let instance = connector.instances.shared(&config).await.ok()?;
        last.matches_cloud(kind, &instance).await.filter(|matches| *matches)?;
        let next = scheduler.next_poll(&last.config, key, last.period, input_hash_of(stub));
        local.last_observed = Some(last);
        local.milestones.still_matches();
        metrics.reconciles.with_label_values(&[&*key.resource, "ok"]).inc();
        Some(local.schedule(Some(next), scheduler.poll))
    }
}
