//! The Leases by which a replica may work: the leader's, or with sharding one of its own.

use std::{sync::Arc, time::Duration};

use futures::future::OptionFuture;
use kube::Client;
use tokio::{sync::watch, time::timeout};

use super::{
    election::Election,
    sharding::{Sharding, lease_of},
};
use crate::{
    controllers::Scheduler,
    k8s::{LEASE, Leadership},
    reconcile::Connector,
    resource::Share,
    telemetry::Metrics,
};

/// Whether this replica has its providers, or why not.
type Readiness = watch::Receiver<Result<(), String>>;

pub struct Membership {
    /// The right to work in the cloud.
    pub own: Arc<Leadership>,
    /// The leader's Lease, where that is another.
    leader: Option<Leadership>,
}

/// A replica that may work.
pub struct Member<'a> {
    membership: &'a Membership,
    own: Election<'a>,
    leader: Option<Election<'a>>,
    connector: &'a Connector,
    metrics: &'a Metrics,
    readiness: Readiness,
}

impl Membership {
    pub fn new(client: &Client, namespace: &str, identity: &str, is_sharded: bool) -> Self {
        let hold = |name: &str| Leadership::new(client, namespace, name, identity);
        match is_sharded {
            true => Self { own: hold(&lease_of(identity)).into(), leader: Some(hold(LEASE)) },
            false => Self { own: hold(LEASE).into(), leader: None },
        }
    }

    /// Waits for the right to work.
    pub async fn join<'a>(
        &'a self,
        duration: Duration,
        connector: &'a Connector,
        metrics: &'a Metrics,
        mut readiness: Readiness,
    ) -> Member<'a> {
        let leader = self.leader.as_ref().map(|it| Election::new(it, duration, Some(&metrics.leader)));
        let mut own = Election::new(&self.own, duration, leader.is_none().then_some(&metrics.leader));
        if leader.is_some() {
            connector.index.shards().set(Share::default());
            // The others keep their shards until this replica can run their providers.
            drop(timeout(duration, readiness.wait_for(Result::is_ok)).await);
        }
        own.acquire(|| readiness.borrow().is_ok()).await;
        tracing::info!(
            cluster = connector.cluster_id,
            "{}",
            if leader.is_some() { "joined" } else { "leading" }
        );
        Member { membership: self, own, leader, connector, metrics, readiness }
    }
}

impl Member<'_> {
    /// Renews its Leases, and with sharding keeps its share. Returns only when it has lost one, and says why.
    pub async fn keep(&mut self, scheduler: &Scheduler) -> String {
        let Self { membership, own, leader, connector, metrics, readiness } = self;
        let sharding = Sharding { own: &membership.own, connector, tracker: &scheduler.tracker, metrics };
        let shards = leader.as_mut().map(|leader| sharding.run(leader, || readiness.borrow().is_ok()));
        tokio::select! {
            reason = own.keep(|| scheduler.tracker.hurry_unsaved(&scheduler.wakeups)) => reason,
            Some(reason) = OptionFuture::from(shards) => reason,
        }
    }

    pub async fn release(self) {
        OptionFuture::from(self.leader.map(Election::release)).await;
        self.own.release().await;
    }
}
