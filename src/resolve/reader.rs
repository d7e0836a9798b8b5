//! Reads the objects that another depends on, and has that one woken when they change.

use std::{collections::HashMap, sync::Arc};

use kube::{Client, api::DynamicObject};

use crate::{
    k8s::Key,
    queue::{Topic, Wakeups},
};

pub struct ObjectReader {
    pub client: Client,
    pub wakeups: Arc<Wakeups>,
    /// Set for `holdfast plan`, which writes nothing: the manifests that it was given.
    pub unapplied: Option<HashMap<Key, DynamicObject>>,
}

impl ObjectReader {
    /// Call this before reading `target`, so that no change falls between the two.
    pub fn follow(&self, follower: &Key, target: &Key) {
        self.wakeups.follow(follower, Topic::Object(target.clone()));
    }

    pub fn manifest(&self, key: &Key) -> Option<&DynamicObject> {
        self.unapplied.as_ref()?.get(key)
    }
}
