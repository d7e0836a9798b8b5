//! Whether an operator is at work. Without one, every status is only the last that was written.

use jiff::{SignedDuration, Timestamp};
use k8s_openapi::api::coordination::v1::Lease;
use kube::{Api, api::ListParams};
use serde::Serialize;

use super::Cluster;
use crate::{k8s::LEASE, operator::DEFAULT_NAMESPACE};

/// How far this machine's clock may be ahead of the leader's.
const SKEW: SignedDuration = SignedDuration::from_secs(30);

#[derive(Serialize)]
pub struct Leader {
    /// Whether a replica holds the lease and has renewed it in time.
    pub live: bool,
    pub identity: Option<String>,
    pub namespace: String,
    pub renewed: Option<Timestamp>,
}

impl Cluster {
    /// Nothing, if the lease may not be read.
    pub async fn leader(&self) -> Option<Leader> {
        let named = ListParams::default().fields(&format!("metadata.name={LEASE}"));
        let lease = match Api::<Lease>::all(self.client.clone()).list(&named).await {
            Ok(leases) => leases.into_iter().max_by_key(renewed).unwrap_or_default(),
            Err(_) => Api::namespaced(self.client.clone(), DEFAULT_NAMESPACE).get(LEASE).await.ok()?,
        };
        let (renewed, spec) = (renewed(&lease), lease.spec.unwrap_or_default());
        let identity = spec.holder_identity.filter(|it| !it.is_empty());
        let lasts = SignedDuration::from_secs(spec.lease_duration_seconds.unwrap_or_default().into()) + SKEW;
        Some(Leader {
            live: identity.is_some() && renewed.is_some_and(|at| Timestamp::now().duration_since(at) < lasts),
            namespace: lease.metadata.namespace.unwrap_or_else(|| DEFAULT_NAMESPACE.into()),
            identity,
            renewed,
        })
    }
}

fn renewed(lease: &Lease) -> Option<Timestamp> {
    Some(lease.spec.as_ref()?.renew_time.as_ref()?.0)
}
