//! Reconciles Providers.

use std::{sync::Arc, time::Duration};

use futures::{FutureExt, StreamExt};
use kube::{
    Api, Client, ResourceExt,
    runtime::{
        Controller,
        controller::{self, Action},
        reflector::ObjectRef,
        watcher,
    },
};

use super::{
    definitions::{Definition, definitions_of},
    own_crd::outdated_crd,
    progress::Progress,
    serving::KindServer,
    usage::{in_use, release_configs},
};
use crate::{
    api::{
        Provider,
        annotations::{IN_USE_FINALIZER, PROVIDER_LABEL},
    },
    controllers::supervisor::catch_panic,
    k8s::{describe, has_code, replace_status, set_finalizer},
    telemetry::Metrics,
};

/// Nothing announces a binary's arrival, or the end of a kind's last object.
const RETRY: Duration = Duration::from_secs(5);
const RECHECK: Duration = Duration::from_secs(600);

pub struct ProviderController {
    pub client: Client,
    /// For watches, which are silent for minutes.
    pub watcher: Client,
    pub server: KindServer,
    pub metrics: Arc<Metrics>,
}

impl ProviderController {
    pub async fn run(self: Arc<Self>) {
        // A new leader has every Provider to look at again.
        tokio::select! {
            () = Arc::clone(&self).control() => {}
            () = self.server.promotion() => Arc::clone(&self).control().await,
        }
    }

    async fn control(self: Arc<Self>) {
        let definitions = Api::<Definition>::all(self.watcher.clone());
        let owner = |crd: Definition| crd.labels().get(PROVIDER_LABEL).map(|name| ObjectRef::new(name));
        let retry = |provider: Arc<Provider>, error: &kube::Error, _| {
            tracing::warn!(provider = provider.name_any(), "cannot reconcile: {}", describe(error));
            Action::requeue(Duration::from_secs(1))
        };
        Controller::new(Api::<Provider>::all(self.watcher.clone()), watcher::Config::default())
            .watches(definitions, watcher::Config::default().labels(PROVIDER_LABEL), owner)
            .run(
                |provider, this| {
                    catch_panic(this.reconcile(provider.name_any()))
                        .map(|it| it.unwrap_or(Ok(Action::requeue(RETRY))))
                },
                retry,
                self,
            )
            .for_each(async |outcome| {
                // Without these watches there is no reconcile, and so no status that could say it.
                if let Err(controller::Error::QueueError(error)) = outcome {
                    tracing::warn!(%error, "cannot watch Providers or CRDs");
                }
            })
            .await;
    }

    async fn reconcile(self: Arc<Self>, name: String) -> kube::Result<Action> {
        let api = Api::<Provider>::all(self.client.clone());
        let Some(mut provider) = api.get_opt(&name).await? else {
            self.retire(&name);
            return Ok(Action::await_change());
        };
        let progress = match self.serve(&mut provider).await {
            Ok(Some(progress)) => progress,
            Ok(None) => return Ok(Action::await_change()),
            Err(error) if has_code(&error, 403) => Progress::forbidden(&provider, describe(&error)),
            Err(error) => return Err(error),
        };
        let next = Action::requeue(if progress.is_settled() { RECHECK } else { RETRY });
        if !self.server.leads() {
            return Ok(next);
        }
        let status = Some(progress.status(&provider));
        self.metrics.note_provider(&name, !status.as_ref().is_some_and(|it| it.conditions.holds("Ready")));
        if status != provider.status {
            replace_status(&api, &Provider { status, ..provider }).await?;
        }
        Ok(next)
    }

    fn retire(&self, provider: &str) {
        self.server.stop(provider);
        self.metrics.note_provider(provider, false);
    }

    /// Returns nothing once a deleted Provider has been let go.
    async fn serve(&self, provider: &mut Provider) -> kube::Result<Option<Progress>> {
        let (api, name) = (Api::<Provider>::all(self.client.clone()), provider.name_any());
        let deleting = provider.metadata.deletion_timestamp.is_some();
        let ours = definitions_of(&self.client, &name).await?;
        let remaining = if deleting { in_use(&self.client, &ours, |_| true).await? } else { Vec::new() };
        if deleting && remaining.is_empty() && self.server.leads() {
            self.retire(&name);
            release_configs(&self.client, &name, &ours).await?;
            set_finalizer(&api, provider, IN_USE_FINALIZER, false).await?;
            return Ok(None);
        }
        if !deleting && self.server.leads() {
            *provider = set_finalizer(&api, provider, IN_USE_FINALIZER, true).await?;
        }
        let mut progress = self.server.serve(provider, &ours).await?;
        progress
            .problems
            .extend(outdated_crd(&self.client).await?.map(|problem| ("CannotInstallCRD", problem)));
        if deleting {
            let kinds: Vec<_> = remaining.iter().map(|crd| crd.name_any()).collect();
            let problem = format!("delete the remaining objects first: {}", kinds.join(", "));
            progress.problems.insert(0, ("InUse", problem));
        }
        Ok(Some(progress))
    }
}
