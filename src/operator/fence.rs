//! Keeps a leader that has been replaced from writing to the cloud.

use std::{sync::Mutex, time::Duration};

use futures::{FutureExt, future::BoxFuture};
use k8s_openapi::api::coordination::v1::Lease;
use kube::{Api, Client};
use tokio::time::{Instant, timeout};

use super::lock;
use crate::gate::Fence;

/// The name of the Lease, which is in the operator's namespace.
pub const LEASE: &str = "holdfast";
/// How long a write waits for the API server's word on the lease.
const CHECK_TIMEOUT: Duration = Duration::from_secs(2);

/// Open for as long as this replica's lease lasts.
pub struct LeaseFence {
    pub api: Api<Lease>,
    pub identity: String,
    /// On our own clock, which runs on while the process is frozen.
    open_until: Mutex<Instant>,
}

impl LeaseFence {
    pub fn new(client: &Client, namespace: &str, identity: &str) -> Self {
        let api = Api::namespaced(client.clone(), namespace);
        Self { api, identity: identity.into(), open_until: Mutex::new(Instant::now()) }
    }

    pub fn open_until(&self) -> Instant {
        *lock(&self.open_until)
    }

    pub fn extend(&self, until: Instant) {
        *lock(&self.open_until) = until;
    }

    pub fn is_open(&self) -> bool {
        Instant::now() < self.open_until()
    }
}

impl Fence for LeaseFence {
    /// The clock stands still in a suspended machine, and a person can give the lease away, so the API server is
    /// asked too. If it does not answer, nobody can take the lease before it runs out.
    fn check(&self) -> BoxFuture<'_, Result<(), String>> {
        async {
            let lease = timeout(CHECK_TIMEOUT, self.api.get(LEASE)).await.ok().and_then(Result::ok);
            match lease.map(|lease| lease.spec.unwrap_or_default().holder_identity) {
                Some(holder) if holder.as_ref() != Some(&self.identity) => {
                    Err("this operator is no longer the leader".into())
                }
                _ if !self.is_open() => Err("this operator's lease has run out".into()),
                _ => Ok(()),
            }
        }
        .boxed()
    }
}
