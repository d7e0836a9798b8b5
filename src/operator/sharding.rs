//! Keeps a replica's share of the shards.
//!
//! A replica renews one Lease of its own. A shard's Lease only names its holder, and is free once the holder's own is
//! gone. Whoever sees that one run out deletes it, and a replica that finds it gone stops.

use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use k8s_openapi::api::coordination::v1::{Lease, LeaseSpec};
use kube::{
    ResourceExt,
    api::{DeleteParams, ListParams, ObjectMeta, Preconditions},
};
use tokio::time::{Instant, sleep};

use super::{balance::Leases, election::Election};
use crate::{
    api::digest,
    controllers::Tracker,
    k8s::{LEASE, Leadership, describe, has_code, post},
    reconcile::Connector,
    resource::{SHARDS, Shard, Share},
    telemetry::Metrics,
};

const REPLICA: &str = "holdfast-replica-";
const PAUSE: Duration = Duration::from_secs(2);

/// The name of a replica's own Lease.
pub fn lease_of(identity: &str) -> String {
    format!("{REPLICA}{}", digest(12, &[identity]))
}

fn lease_name(shard: Shard) -> String {
    format!("holdfast-shard-{shard}")
}

fn holder(lease: &Lease) -> Option<String> {
    lease.spec.as_ref()?.holder_identity.clone().filter(|it| !it.is_empty())
}

pub struct Sharding<'a> {
    /// This replica's own Lease.
    pub own: &'a Leadership,
    pub connector: &'a Connector,
    pub tracker: &'a Tracker,
    pub metrics: &'a Metrics,
}

/// Since when, on our own clock, each version of a replica's Lease has been seen.
type Sightings = HashMap<Option<String>, Instant>;

impl Sharding<'_> {
    /// Takes and gives up shards, and leads if nobody else does. Returns only when it has lost one or the other.
    pub async fn run(&self, leader: &mut Election<'_>, is_ready: impl Fn() -> bool) -> String {
        let lead = async {
            leader.acquire(is_ready).await;
            tracing::info!("leading");
            self.publish(|share| share.leads = true);
            leader.keep(|| ()).await
        };
        tokio::select! { reason = lead => reason, reason = self.balance() => reason }
    }

    async fn balance(&self) -> String {
        let mut sightings = Sightings::new();
        loop {
            match self.round(&mut sightings).await {
                Ok(Some(lost)) => return format!("another replica has taken shard {lost}"),
                Ok(None) => {}
                Err(error) => {
                    tracing::warn!("cannot balance the shards: {}", describe(&error));
                    // The others may not have reached the API server either.
                    sightings.clear();
                }
            }
            sleep(PAUSE).await;
        }
    }

    /// Returns a shard that this replica has lost, if there is one.
    async fn round(&self, sightings: &mut Sightings) -> kube::Result<Option<Shard>> {
        let listed = self.own.api.list(&ListParams::default()).await?;
        let all: HashMap<_, _> = listed.into_iter().map(|it| (it.name_any(), it)).collect();
        let (leader, identity) = (all.get(LEASE).and_then(holder), &self.own.identity);
        let leases = Leases {
            replicas: self.live_replicas(&all, leader.as_ref(), sightings).await?,
            shards: Shard::all().filter_map(|it| Some((it, holder(all.get(&lease_name(it))?)))).collect(),
            leader,
        };
        let (mut held, before) = (leases.held_by(identity), self.connector.index.shards().share());
        if let Some(lost) = before.unwrap_or_default().held.difference(&held).next() {
            return Ok(Some(*lost));
        }
        if !self.own.is_active() {
            return Ok(None);
        }
        for shard in [leases.new_for(identity), leases.to_take(identity)].concat() {
            held.extend(self.write(shard, &all, Some(identity)).await?.then_some(shard));
        }
        // Work on a shard ends before its Lease says so.
        let surplus = leases.to_give_up(identity, &self.busy(&held));
        self.publish(|share| share.held = &held - &surplus.iter().copied().collect());
        for shard in surplus {
            self.write(shard, &all, None).await?;
        }
        Ok(None)
    }

    /// Deletes the Leases of the others. The leader's stays until another leads, since it shows that it shards.
    async fn live_replicas(
        &self,
        all: &HashMap<String, Lease>,
        leader: Option<&String>,
        sightings: &mut Sightings,
    ) -> kube::Result<BTreeSet<String>> {
        let (earlier, mut live) = (std::mem::take(sightings), BTreeSet::new());
        for (name, lease) in all.iter().filter(|(name, _)| name.starts_with(REPLICA)) {
            let (resource_version, holder) = (lease.resource_version(), holder(lease));
            let since = earlier.get(&resource_version).copied().unwrap_or_else(Instant::now);
            sightings.insert(resource_version.clone(), since);
            let seconds = lease.spec.as_ref().and_then(|it| it.lease_duration_seconds).unwrap_or_default();
            let is_renewed = since.elapsed() < Duration::from_secs(seconds.unsigned_abs().into());
            if holder.is_none() || !(is_renewed || holder.as_ref() == leader || *name == self.own.lease) {
                let unchanged =
                    DeleteParams::default().preconditions(Preconditions { resource_version, uid: None });
                match self.own.api.delete(name, &unchanged).await {
                    Err(error) if has_code(&error, 409) => {}
                    Err(error) if !has_code(&error, 404) => return Err(error),
                    _ => continue,
                }
            }
            live.extend(holder);
        }
        Ok(live)
    }

    /// Returns whether the shard's Lease was still as listed.
    async fn write(
        &self,
        shard: Shard,
        all: &HashMap<String, Lease>,
        holder: Option<&String>,
    ) -> kube::Result<bool> {
        let (name, spec) =
            (lease_name(shard), Some(LeaseSpec { holder_identity: holder.cloned(), ..LeaseSpec::default() }));
        let written = match all.get(&name) {
            Some(old) => self.own.api.replace(&name, &post(), &Lease { spec, ..old.clone() }).await,
            None => {
                let metadata = ObjectMeta { name: Some(name), ..ObjectMeta::default() };
                self.own.api.create(&post(), &Lease { metadata, spec }).await
            }
        };
        written.map(|_| true).or_else(|error| if has_code(&error, 409) { Ok(false) } else { Err(error) })
    }

    /// The shards that must stay. After a single leader, that is all of them until it has labelled what it had.
    fn busy(&self, held: &BTreeSet<Shard>) -> BTreeSet<Shard> {
        let index = &self.connector.index;
        if held.len() == usize::from(SHARDS) && !(self.connector.registry.is_serving() && index.is_labelled())
        {
            return held.clone();
        }
        self.tracker.busy().iter().filter_map(|key| Some(index.label_of(key)?.shard)).collect()
    }

    fn publish(&self, change: impl FnOnce(&mut Share)) {
        let Connector { index, registry, searches, objects, .. } = self.connector;
        let before = index.shards().share().unwrap_or_default();
        let mut share = before.clone();
        change(&mut share);
        if share == before {
            return;
        }
        tracing::info!(shards = share.held.len(), "this replica's share has changed");
        self.metrics.shards.set(share.held.len() as i64);
        // Nothing may rest on the index until it has the objects of the new shards.
        registry.managed_kinds().iter().for_each(|kind| index.begin_listing(kind));
        searches.forget();
        index.shards().set(share);
        index.shards().configs().iter().for_each(|config| objects.wakeups.wake(config));
    }
}
