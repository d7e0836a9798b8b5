//! Wakes an object when something that it depends on changes.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher as _, BuildHasherDefault, DefaultHasher},
    sync::{Arc, Mutex},
    task::{Wake, Waker},
};

use futures::{Stream, StreamExt, channel::mpsc};
use kube::{
    api::{ApiResource, DynamicObject},
    runtime::reflector::ObjectRef,
};

use crate::{k8s::Key, sync::lock};

/// Something that can change.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// One managed resource, config or Secret.
    Object(Key),
    /// Whether a kind is served.
    Kind(Arc<str>),
    /// Any object that has a label, by [`Topic::label`].
    Label(u64),
    /// The set of objects that refer to this one.
    Dependants(Key),
    /// The set of objects that this one refers to.
    Targets(Key),
}

impl Topic {
    /// What stands for the objects of a kind and a namespace that have this label, or for all of them.
    pub fn label(resource: &str, namespace: Option<&str>, label: Option<(&String, &String)>) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one((resource, namespace, label))
    }
}

/// Why an object needs a reconcile. Each sort has a queue of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Priority {
    /// Nothing is known to have changed.
    Poll,
    /// The object is new or edited, or something that it depends on is.
    Change,
    /// It has an outcome to save, or a permit to use.
    Underway,
}

#[derive(Default)]
pub struct Wakeups(Mutex<Inner>);

#[derive(Default)]
struct Inner {
    followers: HashMap<Topic, HashSet<Key>>,
    followed: HashMap<Key, Vec<Topic>>,
    queues: HashMap<Arc<str>, mpsc::UnboundedSender<Key>>,
    woken: HashMap<Key, Priority>,
    /// Followers that have had no reconcile in this process.
    deferred: HashSet<Key>,
}

impl Wakeups {
    /// The objects of one kind that are woken, for its controller.
    pub fn queue(
        &self,
        resource: &Arc<str>,
        api: ApiResource,
    ) -> impl Stream<Item = ObjectRef<DynamicObject>> + use<> {
        let (sender, receiver) = mpsc::unbounded();
        lock(&self.0).queues.insert(Arc::clone(resource), sender);
        receiver.map(move |key: Key| {
            let mut reference = ObjectRef::new_with(&key.name, api.clone());
            reference.namespace = key.namespace;
            reference
        })
    }

    /// Call this before reading the topic, so that no change falls between the two.
    pub fn follow(&self, follower: &Key, topic: Topic) {
        let mut inner = lock(&self.0);
        if inner.followers.entry(topic.clone()).or_default().insert(follower.clone()) {
            inner.followed.entry(follower.clone()).or_default().push(topic);
        }
    }

    /// Follows topics for an object whose first reconcile is put off.
    pub fn defer(&self, follower: &Key, topics: Vec<Topic>) {
        lock(&self.0).deferred.insert(follower.clone());
        topics.into_iter().for_each(|topic| self.follow(follower, topic));
    }

    /// Forgets what an object follows, and that it was woken. Each reconcile begins with this.
    pub fn reset(&self, follower: &Key) {
        let mut inner = lock(&self.0);
        inner.woken.remove(follower);
        inner.deferred.remove(follower);
        for topic in inner.followed.remove(follower).unwrap_or_default() {
            if inner.followers.get_mut(&topic).is_some_and(|them| them.remove(follower) && them.is_empty()) {
                inner.followers.remove(&topic);
            }
        }
    }

    /// The objects that one follows.
    pub fn followed(&self, follower: &Key) -> Vec<Key> {
        let object = |topic: &Topic| if let Topic::Object(key) = topic { Some(key.clone()) } else { None };
        lock(&self.0).followed.get(follower).into_iter().flatten().filter_map(object).collect()
    }

    /// Wakes whoever follows the topic. Until their reconciles follow it again, more news of it costs nothing.
    pub fn announce(&self, topic: &Topic) {
        let mut inner = lock(&self.0);
        for follower in inner.followers.remove(topic).unwrap_or_default() {
            inner.wake(follower, Priority::Change);
        }
    }

    pub fn announce_as(&self, topic: &Topic, priority: Priority) {
        let mut inner = lock(&self.0);
        for follower in inner.followers.get(topic).cloned().unwrap_or_default() {
            inner.wake(follower, priority);
        }
    }

    /// Announces what this process sees for the first time. That is no news to an object that was settled before.
    pub fn introduce(&self, topic: &Topic) {
        let mut inner = lock(&self.0);
        let followers = inner.followers.get(topic).into_iter().flatten();
        for follower in followers.filter(|it| !inner.deferred.contains(it)).cloned().collect::<Vec<_>>() {
            inner.wake(follower, Priority::Change);
        }
    }

    pub fn wake(&self, key: &Key) {
        self.wake_as(key, Priority::Change);
    }

    pub fn wake_as(&self, key: &Key, priority: Priority) {
        lock(&self.0).wake(key.clone(), priority);
    }

    /// Why the object was woken since its last reconcile began, if it was.
    pub fn woken(&self, key: &Key) -> Option<Priority> {
        lock(&self.0).woken.get(key).copied()
    }

    /// What makes the object's controller look at it again, without its counting as woken.
    pub fn trigger(&self, key: &Key) -> Waker {
        let queue = lock(&self.0).queues.get(&key.resource).cloned();
        Arc::new(Trigger { key: key.clone(), queue }).into()
    }
}

struct Trigger {
    key: Key,
    queue: Option<mpsc::UnboundedSender<Key>>,
}

impl Wake for Trigger {
    fn wake(self: Arc<Self>) {
        // The queue is closed only if the kind is no longer served.
        self.queue.iter().for_each(|queue| _ = queue.unbounded_send(self.key.clone()));
    }
}

impl Inner {
    fn wake(&mut self, key: Key, priority: Priority) {
        if self.queues.get(&key.resource).is_some_and(|queue| queue.unbounded_send(key.clone()).is_ok()) {
            self.woken.entry(key).and_modify(|known| *known = priority.max(*known)).or_insert(priority);
        }
    }
}
