//! Whether this process may work in the cloud. What is already known may be saved at any time.

use std::{
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use futures::{FutureExt, future::BoxFuture};
use k8s_openapi::api::coordination::v1::Lease;
use kube::{Api, Client};
use tokio::time::{Instant, timeout};

use crate::{gate::Fence, sync::lock};

/// The name of the leader's Lease, which is in the operator's namespace.
pub const LEASE: &str = "holdfast";
/// How long a write waits for the API server's word on the lease.
const CHECK_TIMEOUT: Duration = Duration::from_secs(2);

/// This replica's hold on a Lease: the leader's, or with sharding its own.
pub struct Leadership {
    pub api: Api<Lease>,
    pub lease: String,
    pub identity: String,
    /// On our own clock, which runs on while the process is frozen.
    valid_until: Mutex<Instant>,
    /// Set by SIGTERM: running operations go on, but nothing new begins.
    draining: AtomicBool,
    /// When the lease was last asked for on behalf of a write, and its holder if the API server said.
    last_check: tokio::sync::Mutex<Option<(Instant, Option<Option<String>>)>>,
}

impl Leadership {
    pub fn new(client: &Client, namespace: &str, lease: &str, identity: &str) -> Self {
        let api = Api::namespaced(client.clone(), namespace);
        Self {
            api,
            lease: lease.into(),
            identity: identity.into(),
            valid_until: Mutex::new(Instant::now()),
            draining: false.into(),
            last_check: Default::default(),
        }
    }

    pub fn valid_until(&self) -> Instant {
        *lock(&self.valid_until)
    }

    pub fn extend(&self, until: Instant) {
        *lock(&self.valid_until) = until;
    }

    pub fn drain(&self) {
        self.draining.store(true, Ordering::Relaxed);
    }

    /// Whether new work may begin.
    pub fn is_active(&self) -> bool {
        self.is_valid() && !self.draining.load(Ordering::Relaxed)
    }

    fn is_valid(&self) -> bool {
        Instant::now() < self.valid_until()
    }

    /// The holder, by a request that began after this call did. Writes that come together share one.
    async fn holder(&self) -> Option<Option<String>> {
        let (asked, mut last) = (Instant::now(), self.last_check.lock().await);
        if let Some((_, holder)) = last.as_ref().filter(|(began, _)| *began >= asked) {
            return holder.clone();
        }
        let (began, lease) = (Instant::now(), timeout(CHECK_TIMEOUT, self.api.get_opt(&self.lease)).await);
        let holder = lease.ok().and_then(Result::ok).map(|it| it?.spec?.holder_identity);
        last.insert((began, holder)).1.clone()
    }
}

impl Fence for Leadership {
    /// The clock stands still in a suspended machine, and a person can give the lease away, so the API server is
    /// asked too. If it does not answer, nobody can take the lease before it runs out.
    fn check(&self) -> BoxFuture<'_, Result<(), String>> {
        async {
            match self.holder().await {
                Some(holder) if holder.as_ref() != Some(&self.identity) => {
                    Err("this operator is no longer the leader".into())
                }
                _ if !self.is_valid() => Err("this operator's lease has run out".into()),
                _ => Ok(()),
            }
        }
        .boxed()
    }
}
