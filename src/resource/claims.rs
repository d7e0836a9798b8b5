//! The objects that say they were moved from another, or that have an identity. Few do, so they are kept apart.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Mutex,
};

use super::object::ManagedObject;
use crate::{
    api::annotations::{IDENTITY, MOVED_FROM},
    k8s::Key,
    lifecycle::Annotated,
    sync::lock,
};

/// An object that is waiting for another's resource.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claimant {
    pub from: Key,
    /// Whether it has found no resource of its own.
    pub asks: bool,
    pub protected: bool,
}

#[derive(Default)]
pub struct Claims(Mutex<Inner>);

#[derive(Default)]
struct Inner {
    claimants: BTreeMap<Key, Claimant>,
    owners: HashMap<Key, String>,
    by_owner: HashMap<String, BTreeSet<Key>>,
}

impl Claims {
    /// Takes in an object's latest version, or its end. Returns the objects whose heirs have changed.
    pub fn put(&self, key: &Key, object: Option<&ManagedObject>, cluster: &str) -> Vec<Key> {
        let inner = &mut *lock(&self.0);
        if let Some(owner) = inner.owners.remove(key)
            && inner.by_owner.get_mut(&owner).is_some_and(|keys| keys.remove(key) && keys.is_empty())
        {
            inner.by_owner.remove(&owner);
        }
        if let Some(owner) = object.and_then(|object| identity(object, cluster)) {
            inner.by_owner.entry(owner.clone()).or_default().insert(key.clone());
            inner.owners.insert(key.clone(), owner);
        }
        let (old, new) = (inner.claimants.remove(key), object.and_then(claimant));
        inner.claimants.extend(new.clone().map(|new| (key.clone(), new)));
        if old == new { Vec::new() } else { old.into_iter().chain(new).map(|it| it.from).collect() }
    }

    /// The objects that are waiting for this one's resource.
    pub fn claimants(&self, from: &Key) -> Vec<(Key, Claimant)> {
        let inner = lock(&self.0);
        let waiting = inner.claimants.iter().filter(|(_, claimant)| claimant.from == *from);
        waiting.map(|(key, claimant)| (key.clone(), claimant.clone())).collect()
    }

    /// The objects whose identity gives them this owner.
    pub fn with_owner(&self, owner: &str) -> BTreeSet<Key> {
        lock(&self.0).by_owner.get(owner).cloned().unwrap_or_default()
    }
}

fn identity(object: &ManagedObject, cluster: &str) -> Option<String> {
    object.annotation(IDENTITY)?;
    object.annotated().intent().is_none_or(|intent| intent.heir.is_none()).then(|| object.owner(cluster))
}

/// Once an object has a history of its own, its annotation means nothing more.
fn claimant(object: &ManagedObject) -> Option<Claimant> {
    let from = object.moved(MOVED_FROM).filter(|_| !object.is_deleting())?;
    let asks = match object.annotated() {
        Annotated::Intent(intent) if intent.asks => true,
        Annotated::Intent(_) => return None,
        Annotated::Nothing | Annotated::Damaged | Annotated::Newer(_) => false,
    };
    Some(Claimant { from, asks, protected: object.is_protected() })
}
