//! Turns a kind's watch into index rows, wake-ups and triggers. Whole objects are not kept: a pass fetches its own.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use futures::{Stream, StreamExt, TryStreamExt, future::ready};
use jiff::Timestamp;
use kube::{
    Api,
    api::{DynamicObject, ObjectMeta},
    runtime::{
        WatchStreamExt,
        reflector::{ObjectRef, Store, store::Writer},
        watcher::{self, Event},
    },
};

use super::{
    milestones::seconds_since,
    object::{Managed, hold},
    schedule::doze,
};
use crate::{
    api::annotations::EXTERNAL_NAME,
    operator::{
        context::Context,
        index::Row,
        key::{Key, api_resource},
        metrics::gvk,
        registry::ManagedKind,
        triggers::once_stored,
        wakeups::{Topic, Wakeups},
        writes::has_code,
    },
};

/// Small pages keep the peak low when a kind has thousands of objects.
const PAGE: u32 = 100;

/// The objects whose wishes have changed, and a store of their stubs.
pub fn changes(
    context: Arc<Context>,
    kind: &ManagedKind,
) -> (impl Stream<Item = watcher::Result<DynamicObject>> + use<>, Store<DynamicObject>) {
    let api = api_resource(&kind.name);
    let mut writer = Writer::new(api.clone());
    let store = writer.as_reader();
    context.index.set_listing(&kind.resource, true);
    let events = watcher::watcher(
        Api::all_with(context.watcher.clone(), &api),
        watcher::Config::default().page_size(PAGE),
    );
    let (shared, resource) = (Arc::clone(&context), Arc::clone(&kind.resource));
    let note_failure = move |error: &watcher::Error| {
        tracing::warn!(%error, "cannot watch a managed kind");
        // A kind whose CRD is gone has no objects.
        if matches!(error, watcher::Error::InitialListFailed(error) if has_code(error, 404)) {
            shared.index.set_listing(&resource, false);
        }
    };
    let mut watch = Watch { context, resource: Arc::clone(&kind.resource), listed: HashSet::new() };
    let stored = store.clone();
    let events = events.default_backoff().inspect_err(note_failure).map_ok(move |event| watch.digest(event));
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

/// A fingerprint of all that a user can change. A predicate on the generation alone would miss annotations.
pub fn wish(metadata: &ObjectMeta) -> u64 {
    let ObjectMeta { uid, generation, annotations, finalizers, deletion_timestamp, .. } = metadata;
    hash(&(uid, generation, annotations, finalizers, deletion_timestamp.is_some()))
}

pub fn wish_of_stub(stub: &DynamicObject) -> u64 {
    stub.data.as_u64().unwrap_or_default()
}

pub fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

struct Watch {
    context: Arc<Context>,
    resource: Arc<str>,
    /// The objects of the list that is under way.
    listed: HashSet<Key>,
}

impl Watch {
    /// Indexes an event's object, and leaves only its stub.
    fn digest(&mut self, event: Event<DynamicObject>) -> Event<DynamicObject> {
        match event {
            Event::Init => {
                self.listed.clear();
                Event::Init
            }
            Event::InitApply(object) => {
                self.listed.insert(Key::of(&self.resource, &object.metadata));
                Event::InitApply(self.index(object))
            }
            Event::InitDone => {
                let listed = std::mem::take(&mut self.listed);
                forget_all(&self.context, &self.resource, |key| listed.contains(key));
                self.context.index.set_listing(&self.resource, false);
                Event::InitDone
            }
            Event::Apply(object) => Event::Apply(self.index(object)),
            Event::Delete(object) => {
                forget(&self.context, &Key::of(&self.resource, &object.metadata));
                self.time_deletion(&object.metadata);
                Event::Delete(object)
            }
        }
    }

    fn time_deletion(&self, metadata: &ObjectMeta) {
        let Context { registry, metrics, .. } = &*self.context;
        if let Some((kind, asked)) =
            registry.managed(&self.resource).zip(metadata.deletion_timestamp.as_ref())
        {
            metrics.crossplane.deletion.with_label_values(&[gvk(&kind.name)]).observe(seconds_since(asked));
        }
    }

    fn index(&self, object: DynamicObject) -> DynamicObject {
        let ObjectMeta { name, namespace, uid, resource_version, .. } = &object.metadata;
        let metadata = ObjectMeta {
            name: name.clone(),
            namespace: namespace.clone(),
            uid: uid.clone(),
            resource_version: resource_version.clone(),
            ..Default::default()
        };
        let stub = DynamicObject { types: None, metadata, data: wish(&object.metadata).into() };
        let key = Key::of(&self.resource, &stub.metadata);
        if let Some(kind) = self.context.registry.managed(&self.resource) {
            let index = || {
                let object = Managed::parse(key.clone(), object).ok();
                object.iter().for_each(|object| doze(&self.context, &kind, object));
                update(&self.context, &key, object.map(|object| row(&self.context, &kind, &object)));
            };
            if catch_unwind(AssertUnwindSafe(index)).is_err() {
                tracing::error!(object = %key, "panicked while indexing");
            }
        }
        stub
    }
}

fn row(context: &Context, kind: &ManagedKind, object: &Managed) -> Row {
    let (conditions, metadata) = (&object.status.conditions, &object.raw.metadata);
    let annotated = object.annotated();
    let claim = annotated.claim().filter(|claim| claim.marker.owner == object.owner(context, kind));
    let (ready, deleting) = (conditions.holds("Ready"), metadata.deletion_timestamp.is_some());
    let namespace = object.key.namespace.as_deref();
    let targets =
        object.status.references.iter().map(|it| Key::new(it.resource.as_str(), namespace, &it.name));
    let name = object.annotation(EXTERNAL_NAME);
    let working = conditions.get("Reconciling");
    let creating = conditions.get("Ready").filter(|it| it.reason == "Creating" && working.is_some());
    Row {
        outputs: hash(&(
            &object.status.at_provider,
            name,
            &metadata.labels,
            metadata.generation,
            ready,
            deleting,
        )),
        config: object.config(kind),
        hold: claim.and_then(|claim| hold(kind, claim)),
        targets: targets.collect(),
        synced: conditions.holds("Synced"),
        stalled: conditions.get("Stalled").map(|condition| condition.reason.clone()),
        failing: working.is_some() && !conditions.holds("Synced"),
        creating_since: creating
            .and_then(|it| it.last_transition_time.parse().map(Timestamp::as_second).ok()),
        deleting,
        ready,
    }
}

/// Stores a row, and wakes whoever the change concerns.
fn update(context: &Context, key: &Key, new: Option<Row>) {
    let old = context.index.put(key, new.clone());
    let differs = |part: fn(&Row) -> u64| old.as_ref().map(part) != new.as_ref().map(part);
    let both = || old.iter().chain(&new);
    if differs(|row| hash(&(row.outputs, &row.hold))) {
        let tell = if old.is_some() { Wakeups::announce } else { Wakeups::introduce };
        tell(&context.wakeups, &Topic::Object(key.clone()));
        tell(&context.wakeups, &Topic::Kind(Arc::clone(&key.resource)));
    }
    if differs(|row| hash(&row.config)) {
        both().for_each(|row| context.wakeups.wake(&row.config));
    }
    if differs(|row| hash(&(&row.targets, row.hold.is_some(), row.deleting))) {
        both()
            .flat_map(|row| &row.targets)
            .for_each(|it| context.wakeups.announce(&Topic::Dependants(it.clone())));
    }
}

fn forget(context: &Context, key: &Key) {
    update(context, key, None);
    context.wakeups.reset(key);
    context.tracker.forget(key);
}

/// Forgets the objects of a kind, but for those that are kept.
pub fn forget_all(context: &Context, resource: &str, keep: impl Fn(&Key) -> bool) {
    let mut gone = Vec::new();
    context
        .index
        .for_each(|key, _| gone.extend((*key.resource == *resource && !keep(key)).then(|| key.clone())));
    gone.iter().for_each(|key| forget(context, key));
}
