//! What each managed resource's controller must know about all the others, kept from the watches.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    sync::{Arc, Mutex},
};

use super::{claims::Claims, kind::ManagedKind, shard::ShardLabel, share::Shards};
use crate::{api::is_granted, k8s::Key, sync::lock, telemetry::Health};

/// The little that is kept of one object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// A fingerprint of what others may take from it.
    pub outputs: u64,
    pub config: Key,
    /// The cloud resource that it holds or is making.
    pub hold: Option<String>,
    /// The objects that it takes values from.
    pub targets: Vec<Key>,
    /// The other namespaces whose objects may take values from it.
    pub allowed_namespaces: Option<Box<str>>,
    /// Its labels, as selectors follow them.
    pub labels: Box<[u64]>,
    pub shard: Option<ShardLabel>,
    pub deleting: bool,
    pub health: Health,
}

#[derive(Default)]
pub struct Index(Mutex<Inner>, Claims, Shards);

#[derive(Default)]
struct Inner {
    rows: HashMap<Key, Row>,
    holders: HashMap<String, Key>,
    /// The objects that hold a resource and take values from each object.
    referrers: HashMap<Key, BTreeSet<Key>>,
    /// How many objects name each config.
    users: HashMap<Key, usize>,
    /// Holds that are being written, and that the watch has not shown yet.
    reserved: HashMap<String, Key>,
    /// The object whose readiness each one is waiting for.
    blocked_on: HashMap<Key, Key>,
    /// The kinds whose first list is not complete.
    listing: HashMap<Arc<str>, Arc<ManagedKind>>,
}

impl Inner {
    fn link(&mut self, key: &Key, row: &Row) {
        *self.users.entry(row.config.clone()).or_default() += 1;
        for target in row.targets.iter().filter(|_| row.hold.is_some()) {
            self.referrers.entry(target.clone()).or_default().insert(key.clone());
        }
    }

    fn unlink(&mut self, key: &Key, row: &Row) {
        if let Some((config, count)) = self.users.remove_entry(&row.config).filter(|(_, count)| *count > 1) {
            self.users.insert(config, count - 1);
        }
        for target in &row.targets {
            if self.referrers.get_mut(target).is_some_and(|them| them.remove(key) && them.is_empty()) {
                self.referrers.remove(target);
            }
        }
    }
}

impl Index {
    pub fn claims(&self) -> &Claims {
        &self.1
    }

    pub fn shards(&self) -> &Shards {
        &self.2
    }

    /// Sets or removes an object's row, and returns the one before.
    pub fn put(&self, key: &Key, row: Option<Row>) -> Option<Row> {
        let inner = &mut *lock(&self.0);
        let old = inner.rows.remove(key);
        old.iter().for_each(|old| inner.unlink(key, old));
        row.iter().for_each(|row| inner.link(key, row));
        if let Some(hold) =
            old.as_ref().and_then(|old| old.hold.as_ref()).filter(|it| inner.holders.get(*it) == Some(key))
        {
            inner.holders.remove(hold);
        }
        match row {
            Some(row) => {
                if let Some(hold) = &row.hold {
                    inner.holders.entry(hold.clone()).or_insert_with(|| key.clone());
                    inner.reserved.retain(|reserved, by| reserved != hold || by != key);
                }
                inner.rows.insert(key.clone(), row);
            }
            None => {
                inner.reserved.retain(|_, by| by != key);
                inner.blocked_on.remove(key);
            }
        }
        old
    }

    /// Lets `key` hold a cloud resource, or names the object that does.
    pub fn reserve(&self, key: &Key, hold: String) -> Result<(), Key> {
        let mut inner = lock(&self.0);
        let mut holders = inner.holders.get(&hold).into_iter().chain(inner.reserved.get(&hold));
        if let Some(other) = holders.find(|holder| *holder != key) {
            return Err(other.clone());
        }
        inner.reserved.insert(hold, key.clone());
        Ok(())
    }

    pub fn holder(&self, hold: &str) -> Option<Key> {
        let inner = lock(&self.0);
        inner.holders.get(hold).or(inner.reserved.get(hold)).cloned()
    }

    pub fn unreserve(&self, key: &Key) {
        lock(&self.0).reserved.retain(|_, by| by != key);
    }

    /// The objects that must be deleted before `key`. A cycle of deletions does not wait for itself.
    pub fn dependants(&self, key: &Key) -> Vec<Key> {
        let inner = lock(&self.0);
        let mut upstream = HashSet::from([key]);
        let mut frontier = vec![key];
        while let Some(next) = frontier.pop() {
            let targets = inner.rows.get(next).filter(|row| row.deleting).map_or(&[][..], |row| &row.targets);
            frontier.extend(targets.iter().filter(|target| upstream.insert(target)));
        }
        // A tenant whose grant was revoked does not hold the owner up.
        let allowed = inner.rows.get(key).and_then(|row| row.allowed_namespaces.as_deref());
        let may_refer = |other: &Key| {
            other.namespace == key.namespace
                || other.namespace.as_deref().is_none_or(|it| is_granted(allowed, it))
        };
        let is_in_cycle =
            |other: &Key| upstream.contains(other) && inner.rows.get(other).is_some_and(|it| it.deleting);
        inner
            .referrers
            .get(key)
            .into_iter()
            .flatten()
            .filter(|it| may_refer(it) && !is_in_cycle(it))
            .cloned()
            .collect()
    }

    /// Notes what `key` is waiting for, and returns the cycle if that closes one.
    pub fn block(&self, key: &Key, on: Option<Key>) -> Option<Vec<Key>> {
        let mut inner = lock(&self.0);
        let Some(on) = on else { return inner.blocked_on.remove(key).and(None) };
        inner.blocked_on.insert(key.clone(), on);
        let chain = std::iter::successors(Some(key), |at| inner.blocked_on.get(*at));
        let length = chain.clone().skip(1).take(inner.blocked_on.len()).position(|at| at == key)?;
        Some(chain.take(length + 2).cloned().collect())
    }

    pub fn config_of(&self, key: &Key) -> Option<Key> {
        lock(&self.0).rows.get(key).map(|row| row.config.clone())
    }

    pub fn users_of(&self, config: &Key) -> usize {
        lock(&self.0).users.get(config).copied().unwrap_or_default()
    }

    pub fn targets_of(&self, key: &Key) -> Vec<Key> {
        lock(&self.0).rows.get(key).map(|row| row.targets.clone()).unwrap_or_default()
    }

    pub fn label_of(&self, key: &Key) -> Option<ShardLabel> {
        lock(&self.0).rows.get(key)?.shard
    }

    /// Whether each object that holds a resource would be seen by its own shard's replica, and by those of its targets.
    pub fn is_labelled(&self) -> bool {
        let inner = lock(&self.0);
        let is_seen = |row: &Row| {
            let mut targets = row.targets.iter().filter_map(|it| inner.rows.get(it)?.shard);
            row.shard.is_some_and(|own| targets.all(|it| own.sees(it)))
        };
        inner.listing.is_empty() && inner.rows.values().filter(|row| row.hold.is_some()).all(is_seen)
    }

    pub fn for_each(&self, mut visit: impl FnMut(&Key, &Row)) {
        lock(&self.0).rows.iter().for_each(|(key, row)| visit(key, row));
    }

    pub fn begin_listing(&self, kind: &Arc<ManagedKind>) {
        lock(&self.0).listing.insert(Arc::clone(&kind.resource), Arc::clone(kind));
    }

    pub fn end_listing(&self, resource: &str) {
        lock(&self.0).listing.remove(resource);
    }

    /// One of these kinds whose first list has not come, so that its objects may be missing here.
    pub fn unlisted(&self, among: impl Fn(&ManagedKind) -> bool) -> Option<Arc<str>> {
        lock(&self.0).listing.values().filter(|kind| among(kind)).map(|kind| Arc::clone(&kind.resource)).min()
    }

    /// The objects that reconcile a test.
    pub fn keys_where(&self, test: impl Fn(&Key) -> bool) -> Vec<Key> {
        lock(&self.0).rows.keys().filter(|key| test(key)).cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> Key {
        Key::new("things.example", None, name)
    }

    fn row(hold: &str, targets: &[&str], deleting: bool) -> Option<Row> {
        let (hold, targets) = (Some(hold.into()), targets.iter().map(|name| key(name)).collect());
        Some(Row {
            outputs: 0,
            config: key("config"),
            hold,
            targets,
            allowed_namespaces: None,
            labels: Box::default(),
            shard: None,
            deleting,
            health: Health::default(),
        })
    }

    #[test]
    fn one_resource_has_one_holder_before_and_after_the_watch_shows_it() {
        let index = Index::default();
        assert_eq!(index.reserve(&key("a"), "x".into()), Ok(()));
        assert_eq!(index.reserve(&key("b"), "x".into()), Err(key("a")));
        index.put(&key("a"), row("x", &[], false));
        assert_eq!(index.reserve(&key("b"), "x".into()), Err(key("a")));
        index.put(&key("a"), None);
        assert_eq!(index.reserve(&key("b"), "x".into()), Ok(()));
    }

    #[test]
    fn a_parent_waits_for_its_child_unless_both_are_deleted_in_a_cycle() {
        let index = Index::default();
        index.put(&key("a"), row("x", &["b"], true));
        index.put(&key("b"), row("y", &["a"], false));
        assert_eq!(index.dependants(&key("a")), [key("b")]);
        index.put(&key("b"), row("y", &["a"], true));
        assert_eq!(index.dependants(&key("a")), []);
    }

    #[test]
    fn an_edit_moves_a_child_to_its_new_parent_and_a_config_counts_each_user_once() {
        let index = Index::default();
        index.put(&key("child"), row("x", &["a", "a"], false));
        index.put(&key("child"), row("x", &["b"], false));
        assert_eq!((index.dependants(&key("a")), index.dependants(&key("b"))), (vec![], vec![key("child")]));
        assert_eq!(index.users_of(&key("config")), 1);
        index.put(&key("child"), None);
        assert_eq!((index.dependants(&key("b")), index.users_of(&key("config"))), (vec![], 0));
    }

    #[test]
    fn only_the_members_of_a_cycle_are_told_of_it() {
        let index = Index::default();
        assert_eq!(index.block(&key("a"), Some(key("b"))), None);
        assert_eq!(index.block(&key("b"), Some(key("a"))), Some(vec![key("b"), key("a"), key("b")]));
        assert_eq!(index.block(&key("c"), Some(key("a"))), None);
    }
}
