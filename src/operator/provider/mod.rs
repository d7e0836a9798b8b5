//! The `Provider` controller: installs a provider's CRDs and starts their controllers.

mod configs;
mod controllers;
mod definitions;
mod delivery;
mod offer;
mod own;
mod permissions;
mod progress;
mod serving;
mod upgrade;
mod usage;

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use futures::{FutureExt, StreamExt};
use kube::{
    Api, ResourceExt,
    runtime::{Controller, controller, controller::Action, reflector::ObjectRef, watcher},
};

use self::{
    controllers::stop,
    definitions::Definition,
    progress::Progress,
    serving::{Memory, serve},
    usage::{in_use, release_configs},
};
pub use self::{
    offer::{LoadProviderError, family, generated_crds, register, supplied_crds},
    own::{own_crds, prepare_cluster},
};
use super::{
    context::Context,
    supervisor::catch_panic,
    writes::{describe, has_code, replace_status, set_finalizer},
};
use crate::api::{
    Provider,
    annotations::{IN_USE_FINALIZER, PROVIDER_LABEL},
};

/// Nothing announces a binary's arrival, or the end of a kind's last object.
const RETRY: Duration = Duration::from_secs(5);
const RECHECK: Duration = Duration::from_secs(600);

pub async fn control(context: Arc<Context>) {
    let memory = Arc::new(Memory::default());
    let definitions = Api::<Definition>::all(context.watcher.clone());
    let owner = |crd: Definition| crd.labels().get(PROVIDER_LABEL).map(|name| ObjectRef::new(name));
    let retry = |provider: Arc<Provider>, error: &kube::Error, _| {
        tracing::warn!(provider = provider.name_any(), "cannot reconcile: {}", describe(error));
        Action::requeue(Duration::from_secs(1))
    };
    Controller::new(Api::<Provider>::all(context.watcher.clone()), watcher::Config::default())
        .watches(definitions, watcher::Config::default().labels(PROVIDER_LABEL), owner)
        .run(
            |provider, context| {
                let reconciled = catch_panic(reconcile(provider, context, Arc::clone(&memory)));
                reconciled.map(|result| result.unwrap_or(Ok(Action::requeue(RETRY))))
            },
            retry,
            context,
        )
        .for_each(async |outcome| {
            // Without these watches there is no pass, and so no status that could say it.
            if let Err(controller::Error::QueueError(error)) = outcome {
                tracing::warn!(%error, "cannot watch Providers or CRDs");
            }
        })
        .await;
}

async fn reconcile(
    provider: Arc<Provider>,
    context: Arc<Context>,
    memory: Arc<Memory>,
) -> kube::Result<Action> {
    let api = Api::<Provider>::all(context.client.clone());
    let name = provider.name_any();
    let Some(mut provider) = api.get_opt(&name).await? else {
        retire(&context, &memory, &name);
        return Ok(Action::await_change());
    };
    let progress = match pass(&context, &memory, &mut provider).await {
        Ok(Some(progress)) => progress,
        Ok(None) => return Ok(Action::await_change()),
        Err(error) if has_code(&error, 403) => Progress::forbidden(&provider, describe(&error)),
        Err(error) => return Err(error),
    };
    let status = Some(progress.status(&provider));
    context.metrics.note_provider(&name, !status.as_ref().is_some_and(|it| it.conditions.holds("Ready")));
    if status != provider.status {
        replace_status(&api, &Provider { status, ..provider }).await?;
    }
    Ok(Action::requeue(if progress.is_settled() { RECHECK } else { RETRY }))
}

fn retire(context: &Context, memory: &Memory, provider: &str) {
    memory.deliveries.cancel_all(provider);
    stop(context, provider, &BTreeSet::new());
    context.metrics.note_provider(provider, false);
}

/// Returns nothing once a deleted Provider has been let go.
async fn pass(
    context: &Arc<Context>,
    memory: &Memory,
    provider: &mut Provider,
) -> kube::Result<Option<Progress>> {
    let (api, name) = (Api::<Provider>::all(context.client.clone()), provider.name_any());
    let deleting = provider.metadata.deletion_timestamp.is_some();
    let ours = definitions::of_provider(context, &name).await?;
    let remaining = if deleting { in_use(context, &ours, |_| true).await? } else { Vec::new() };
    if deleting && remaining.is_empty() {
        retire(context, memory, &name);
        release_configs(context, &name, &ours).await?;
        set_finalizer(&api, provider, IN_USE_FINALIZER, false).await?;
        return Ok(None);
    }
    if !deleting {
        *provider = set_finalizer(&api, provider, IN_USE_FINALIZER, true).await?;
    }
    let mut progress = serve(context, memory, provider, &ours).await?;
    progress.problems.extend(own::outdated(context).await?.map(|problem| ("CannotInstallCRD", problem)));
    if deleting {
        let kinds: Vec<_> = remaining.iter().map(|crd| crd.name_any()).collect();
        let problem = format!("delete the remaining objects first: {}", kinds.join(", "));
        progress.problems.insert(0, ("InUse", problem));
    }
    Ok(Some(progress))
}
