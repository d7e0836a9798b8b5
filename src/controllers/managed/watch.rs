//! Turns a kind's watch into index rows, wake-ups and triggers. Whole objects are not kept: a reconcile fetches its own.

use std::{
    collections::HashSet,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use futures::{Stream, StreamExt, TryStreamExt, future::ready, stream};
use kube::{
    Api, Client,
    api::{DynamicObject, ObjectMeta},
    runtime::{
        WatchStreamExt,
        reflector::{ObjectRef, Store, store::Writer},
        watcher::{self, Event},
    },
};

use tokio::sync::watch;

use super::{milestones::seconds_since, schedule::Scheduler};
use crate::{
    api::{
        ALLOWED_NAMESPACES,
        annotations::{EXTERNAL_NAME, MANAGED_FINALIZER},
    },
    k8s::{Key, api_resource, has_code, has_finalizer, once_stored},
    queue::{Topic, Wakeups},
    resource::{Index, ManagedKind, ManagedObject, Registry, Row, ShardLabel, Share, hash, input_hash},
    telemetry::{Health, Metrics, gvk},
};

/// Small pages keep the peak low when a kind has thousands of objects.
const PAGE: u32 = 100;

pub struct Indexer {
    pub registry: Arc<Registry>,
    pub index: Arc<Index>,
    pub scheduler: Arc<Scheduler>,
    pub metrics: Arc<Metrics>,
}

/// A stub has only an object's name and versions, and this.
pub fn input_hash_of(stub: &DynamicObject) -> u64 {
    stub.data.as_u64().unwrap_or_default()
}

/// Watches this replica's objects, and begins again with a list whenever its share changes.
fn watch_share(
    api: Api<DynamicObject>,
    share: watch::Receiver<Option<Share>>,
) -> impl Stream<Item = watcher::Result<Event<DynamicObject>>> {
    stream::repeat(share).flat_map(move |mut share| {
        let label_selector = share.borrow_and_update().as_ref().and_then(Share::selector);
        let config = watcher::Config { label_selector, ..watcher::Config::default().page_size(PAGE) };
        watcher::watcher(api.clone(), config)
            .default_backoff()
            .take_until(async move { share.changed().await })
    })
}

impl Indexer {
    /// The objects of a kind whose inputs have changed, and a store of their stubs.
    pub fn watch(
        self: Arc<Self>,
        client: Client,
        kind: &Arc<ManagedKind>,
    ) -> (impl Stream<Item = watcher::Result<DynamicObject>> + use<>, Store<DynamicObject>) {
        let api = api_resource(&kind.name);
        let mut writer = Writer::new(api.clone());
        let (store, stored, mut listed) = (writer.as_reader(), writer.as_reader(), HashSet::new());
        self.index.begin_listing(kind);
        let (index, resource) = (Arc::clone(&self.index), Arc::clone(&kind.resource));
        let note_failure = move |error: &watcher::Error| {
            tracing::warn!(%error, "cannot watch a managed kind");
            // A kind whose CRD is gone has no objects.
            if matches!(error, watcher::Error::InitialListFailed(error) if has_code(error, 404)) {
                index.end_listing(&resource);
            }
        };
        let resource = Arc::clone(&kind.resource);
        let events = watch_share(Api::all_with(client, &api), self.index.shards().subscribe())
            .inspect_err(note_failure)
            .map_ok(move |event| self.take_in(&resource, &mut listed, event));
        // A change of status alone is stored, but triggers nothing.
        let is_news = move |event: &Event<DynamicObject>| {
            let known = |stub| stored.get(&ObjectRef::from_obj_with(stub, api.clone()));
            let is_old =
                matches!(event, Event::Apply(stub) if known(stub).is_some_and(|it| it.data == stub.data));
            writer.apply_watcher_event(event);
            ready(!is_old)
        };
        (once_stored(events.try_filter(is_news)).boxed(), store)
    }

    /// Forgets the objects of a kind, but for those to keep.
    pub fn forget_all(&self, resource: &str, keep: impl Fn(&Key) -> bool) {
        self.index
            .keys_where(|key| *key.resource == *resource && !keep(key))
            .iter()
            .for_each(|key| self.forget(key));
        self.index.end_listing(resource);
    }

    /// Indexes an event's object, and leaves only its stub. `listed` has the objects of the list that is under way.
    fn take_in(
        &self,
        resource: &Arc<str>,
        listed: &mut HashSet<Key>,
        event: Event<DynamicObject>,
    ) -> Event<DynamicObject> {
        match event {
            Event::Init => {
                listed.clear();
                Event::Init
            }
            Event::InitApply(object) => {
                listed.insert(Key::of(resource, &object.metadata));
                Event::InitApply(self.index(resource, object))
            }
            Event::InitDone => {
                let listed = std::mem::take(listed);
                self.forget_all(resource, |key| listed.contains(key));
                Event::InitDone
            }
            Event::Apply(object) => Event::Apply(self.index(resource, object)),
            Event::Delete(object) if self.is_expected_back(resource, &object) => Event::Delete(object),
            Event::Delete(object) => {
                self.forget(&Key::of(resource, &object.metadata));
                if let Some((kind, asked)) =
                    self.registry.managed(resource).zip(object.metadata.deletion_timestamp.as_ref())
                {
                    self.metrics
                        .crossplane
                        .deletion
                        .with_label_values(&[gvk(&kind.name)])
                        .observe(seconds_since(asked));
                }
                Event::Delete(object)
            }
        }
    }

    /// An object whose label somebody has changed leaves the watch, and is labelled again. The outcome of its operation
    /// must not be forgotten meanwhile. `last` is as it was before the change.
    fn is_expected_back(&self, resource: &Arc<str>, last: &DynamicObject) -> bool {
        let is_held = has_finalizer(last, MANAGED_FINALIZER) && last.metadata.deletion_timestamp.is_none();
        let was_in_place = || {
            let object = ManagedObject::parse(&self.registry.managed(resource)?, last.clone()).ok()?;
            ShardLabel::of(&last.metadata).filter(|_| self.index.shards().destination(&object).is_none())
        };
        is_held
            && self.scheduler.tracker.is_busy(&Key::of(resource, &last.metadata))
            && was_in_place().is_some()
    }

    fn index(&self, resource: &Arc<str>, object: DynamicObject) -> DynamicObject {
        self.metrics.watch_events.with_label_values(&[resource]).inc();
        let ObjectMeta { name, namespace, uid, resource_version, .. } = &object.metadata;
        let metadata = ObjectMeta {
            name: name.clone(),
            namespace: namespace.clone(),
            uid: uid.clone(),
            resource_version: resource_version.clone(),
            ..Default::default()
        };
        let stub = DynamicObject { types: None, metadata, data: input_hash(&object.metadata).into() };
        let key = Key::of(resource, &stub.metadata);
        let index = || {
            let object = ManagedObject::parse(&self.registry.managed(resource)?, object).ok();
            let placed = object.iter().filter(|it| self.index.shards().destination(it).is_none());
            placed.for_each(|object| self.scheduler.introduce(object));
            self.update_claims(&key, object.as_ref());
            self.update(&key, object.map(|object| row(&object, &self.scheduler.cluster_id)));
            Some(())
        };
        if catch_unwind(AssertUnwindSafe(index)).is_err() {
            tracing::error!(object = %key, "panicked while indexing");
        }
        stub
    }

    /// Stores a row, and wakes whoever the change concerns.
    fn update(&self, key: &Key, new: Option<Row>) {
        let wakeups = &self.scheduler.wakeups;
        let old = self.index.put(key, new.clone());
        let differs = |part: fn(&Row) -> u64| old.as_ref().map(part) != new.as_ref().map(part);
        let both = || old.iter().chain(&new);
        if differs(|row| hash(&(row.outputs, &row.hold))) {
            let tell = if old.is_some() { Wakeups::announce } else { Wakeups::introduce };
            tell(wakeups, &Topic::Object(key.clone()));
            both().flat_map(|row| &row.labels).for_each(|it| tell(wakeups, &Topic::Label(*it)));
        }
        if differs(|row| hash(&row.config)) {
            both().for_each(|row| wakeups.wake(&row.config));
        }
        if differs(|row| hash(&(&row.targets, row.hold.is_some(), row.deleting))) {
            wakeups.announce(&Topic::Targets(key.clone()));
            both()
                .flat_map(|row| &row.targets)
                .for_each(|it| wakeups.announce(&Topic::Dependants(it.clone())));
        }
    }

    fn update_claims(&self, key: &Key, object: Option<&ManagedObject>) {
        for predecessor in self.index.claims().put(key, object, &self.scheduler.cluster_id) {
            if self.index.config_of(&predecessor).is_some() {
                self.scheduler.wakeups.wake(&predecessor);
            }
        }
    }

    fn forget(&self, key: &Key) {
        self.update_claims(key, None);
        self.update(key, None);
        self.scheduler.wakeups.reset(key);
        self.scheduler.tracker.forget(key);
    }
}

fn row(object: &ManagedObject, cluster_id: &str) -> Row {
    let (status, metadata, annotated) = (&object.status, &object.raw.metadata, object.annotated());
    let intent = annotated.intent().filter(|intent| intent.tag.owner == object.owner(cluster_id));
    let (name, ready, deleting) =
        (object.annotation(EXTERNAL_NAME), status.conditions.holds("Ready"), object.is_deleting());
    let (own, allowed) = (object.key.namespace.as_deref(), object.annotation(ALLOWED_NAMESPACES));
    let labels = metadata.labels.iter().flatten().map(Some).chain([None]);
    Row {
        outputs: hash(&(
            &status.at_provider,
            name,
            &metadata.labels,
            metadata.generation,
            ready,
            deleting,
            allowed,
        )),
        allowed_namespaces: allowed.map(Into::into),
        labels: labels.map(|it| Topic::label(&object.key.resource, own, it)).collect(),
        shard: ShardLabel::of(metadata),
        config: object.config(),
        hold: intent.and_then(|intent| object.kind.hold(intent)),
        targets: status.references.iter().map(|it| object.key.target(it)).collect(),
        health: Health::of(&status.conditions),
        deleting,
    }
}
