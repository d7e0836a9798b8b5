//! Which objects and configs this replica works on. Without sharding, that is all of them.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Mutex,
};

use kube::api::DynamicObject;
use serde::Deserialize;
use tokio::sync::watch;

use super::{
    object::ManagedObject,
    shard::{Shard, ShardLabel},
};
use crate::{
    api::{ConfigStatus, annotations::SHARD_LABEL},
    k8s::Key,
    lifecycle::Phase,
    sync::lock,
};

/// What one of several replicas holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// The leader also has the objects that are in no shard yet.
    pub leads: bool,
    pub held: BTreeSet<Shard>,
}

impl Share {
    /// The label selector for its own objects and the shared ones.
    pub fn selector(&self) -> Option<String> {
        let unshared = |shard| ShardLabel { shard, shared: false };
        let (operator, labels): (_, Vec<_>) = if self.leads {
            ("notin", Shard::all().filter(|it| !self.held.contains(it)).map(unshared).collect())
        } else {
            let shared = Shard::all().map(|shard| ShardLabel { shard, shared: true });
            ("in", self.held.iter().copied().map(unshared).chain(shared).collect())
        };
        let values: Vec<_> = labels.iter().map(ToString::to_string).collect();
        (!values.is_empty()).then(|| format!("{SHARD_LABEL} {operator} ({})", values.join(",")))
    }
}

#[derive(Default)]
pub struct Shards {
    /// Absent without sharding.
    share: watch::Sender<Option<Share>>,
    /// Every config, with its shard if it has told its account.
    configs: Mutex<HashMap<Key, Option<Shard>>>,
}

impl Shards {
    pub fn share(&self) -> Option<Share> {
        self.share.borrow().clone()
    }

    pub fn subscribe(&self) -> watch::Receiver<Option<Share>> {
        self.share.subscribe()
    }

    pub fn set(&self, share: Share) {
        self.share.send_replace(Some(share));
    }

    pub fn is_enabled(&self) -> bool {
        self.share.borrow().is_some()
    }

    pub fn leads(&self) -> bool {
        self.share.borrow().as_ref().is_none_or(|it| it.leads)
    }

    /// Whether this replica works on an object with this label.
    pub fn owns(&self, label: Option<ShardLabel>) -> bool {
        let share = self.share.borrow();
        share.as_ref().is_none_or(|share| label.map_or(share.leads, |it| share.held.contains(&it.shard)))
    }

    /// Whether this replica checks a config, and writes to it.
    pub fn owns_config(&self, config: &DynamicObject) -> bool {
        let shard = shard_of(config).unwrap_or(Shard::of_account(None));
        self.owns(Some(ShardLabel { shard, shared: false }))
    }

    /// Takes in a config's latest version, or its end.
    pub fn put_config(&self, key: &Key, config: Option<&DynamicObject>) {
        match config {
            Some(config) => lock(&self.configs).insert(key.clone(), shard_of(config)),
            None => lock(&self.configs).remove(key),
        };
    }

    pub fn configs(&self) -> Vec<Key> {
        lock(&self.configs).keys().cloned().collect()
    }

    pub fn of_config(&self, config: &Key) -> Option<Shard> {
        *lock(&self.configs).get(config)?
    }

    /// The shard that an object belongs in, if it is not there. Its config's is a guess, until it has an intent.
    pub fn destination(&self, object: &ManagedObject) -> Option<Shard> {
        let (annotated, now) = (object.annotated(), ShardLabel::of(&object.raw.metadata).map(|it| it.shard));
        let intended =
            annotated.intent().filter(|it| it.phase != Phase::Vacant).map(|it| Shard::of(&it.location));
        let home = intended.or(now).or_else(|| self.of_config(&object.config()));
        home.filter(|home| self.is_enabled() && Some(*home) != now)
    }
}

fn shard_of(config: &DynamicObject) -> Option<Shard> {
    let ConfigStatus { account, conditions, .. } = ConfigStatus::deserialize(&config.data["status"]).ok()?;
    (account.is_some() || conditions.holds("Ready")).then(|| Shard::of_account(account.as_deref()))
}
