//! Keeps every Provider's binary and schemas at hand, on a standby too, and removes the downloads that none needs.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use futures::{StreamExt, future::join_all};
use kube::{
    Api, Client, ResourceExt,
    runtime::{WatchStreamExt, reflector, watcher},
};
use tokio::{sync::watch, time::timeout};

use super::upgrade::Versions;
use crate::{api::Provider, download::Kept, plugin::Address};

/// Nothing announces a binary's arrival.
const RETRY: Duration = Duration::from_secs(2);

pub struct Prefetcher {
    /// For watches, which are silent for minutes.
    pub watcher: Client,
    pub versions: Arc<Versions>,
    /// What this replica lacks in order to take over. Once it lacks nothing, that stays: a Provider that is added
    /// later is no reason to take every pod out of service.
    pub readiness: watch::Sender<Result<(), String>>,
}

impl Prefetcher {
    pub async fn run(self: Arc<Self>) {
        let (store, writer) = reflector::store();
        let providers = watcher(Api::<Provider>::all(self.watcher.clone()), watcher::Config::default());
        let mut events = providers.default_backoff().reflect(writer).boxed();
        let (mut is_listed, mut known, mut _kept) = (false, BTreeSet::new(), Kept::default());
        let mut pause = Duration::MAX;
        loop {
            match timeout(pause, events.next()).await {
                Ok(None) => return,
                Ok(Some(Err(error))) if !is_listed => {
                    self.report(Err(format!("cannot list Providers: {error}")))
                }
                Ok(Some(Ok(watcher::Event::InitDone))) => is_listed = true,
                Ok(Some(_)) | Err(_) => {}
            }
            if !is_listed {
                continue;
            }
            let providers = store.state();
            let names: BTreeSet<_> = providers.iter().map(|it| it.name_any()).collect();
            known.difference(&names).for_each(|gone| self.versions.forget(gone));
            known = names;
            pause = if self.fetch(&providers).await { Duration::MAX } else { RETRY };
            _kept = self.prune(&providers, std::mem::take(&mut _kept)).await;
        }
    }

    /// Returns whether every version is at hand.
    async fn fetch(&self, providers: &[Arc<Provider>]) -> bool {
        let results = join_all(providers.iter().map(|it| self.versions.prefetch(it))).await;
        // A Provider that has never run is no worse off with this replica than with another.
        let has_run = |provider: &Provider| provider.status.as_ref().is_some_and(|it| it.version.is_some());
        let mut lacking = providers.iter().zip(&results).filter(|(provider, _)| has_run(provider));
        self.report(lacking.try_for_each(|(provider, versions)| match &versions[..] {
            [Err(problem)] | [Err(problem), Err(_)] => {
                Err(format!("Provider {}: {problem}", provider.name_any()))
            }
            _ => Ok(()),
        }));
        results.iter().flatten().all(Result::is_ok)
    }

    fn report(&self, readiness: Result<(), String>) {
        self.readiness.send_if_modified(|before| {
            let is_news = before.is_err() && *before != readiness;
            if is_news {
                readiness.as_ref().inspect_err(|problem| tracing::info!("not ready: {problem}")).ok();
                *before = readiness;
            }
            is_news
        });
    }

    async fn prune(&self, providers: &[Arc<Provider>], before: Kept) -> Kept {
        let addresses = |provider: &Arc<Provider>| {
            let running = provider.status.as_ref().and_then(|it| it.version.as_ref());
            let versions = running.into_iter().chain([&provider.spec.version]);
            versions.flat_map(|version| Address::parse(&provider.spec.source, version)).collect::<Vec<_>>()
        };
        let wanted: Vec<_> = providers.iter().flat_map(addresses).collect();
        let installer = self.versions.installer.clone();
        let prune = move || {
            drop(before);
            installer.prune(&wanted)
        };
        tokio::task::spawn_blocking(prune).await.unwrap_or_default()
    }
}
