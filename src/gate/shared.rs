//! What the connections of one listener share.

use std::sync::Arc;

use futures::future::BoxFuture;
use tokio::sync::watch;

use super::{ApiProfile, Digest, RateLimit, authority::Authority, observer::CallCounter};
use super::{
    active_applies::ActiveApplies, collection::AwaitedReads, last_reads::KeptReads, outage::Outages,
    unfinished::Unfinished, upstream::Dialer,
};

/// Says whether this operator may still write to the cloud.
pub trait Fence: Send + Sync {
    /// Fails, with the reason, if another operator may have taken over. The write is sent at once otherwise.
    fn check(&self) -> BoxFuture<'_, Result<(), String>>;
}

pub(super) struct Shared {
    pub provider: String,
    pub profile: Arc<ApiProfile>,
    pub rate_limit: Option<Arc<RateLimit>>,
    pub dialer: Dialer,
    pub fence: Option<Arc<dyn Fence>>,
    pub outages: Outages,
    pub unfinished: Unfinished,
    pub authority: Arc<Authority>,
    pub counter: Arc<CallCounter>,
    pub applies: Arc<ActiveApplies>,
    pub awaited_reads: AwaitedReads,
    pub kept_reads: Arc<KeptReads>,
    /// The hash of the right `Proxy-Authorization`. Comparing hashes leaks nothing through timing.
    pub authorization: Digest,
    pub closed: watch::Receiver<()>,
}

impl Shared {
    /// Runs a task until it ends or the listener is dropped.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        let mut closed = self.closed.clone();
        tokio::spawn(async move {
            tokio::select! {
                biased;
                _ = closed.changed() => {}
                () = task => {}
            }
        });
    }
}
