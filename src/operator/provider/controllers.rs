//! Starts and stops the controllers of generated kinds.

use std::{collections::BTreeSet, sync::Arc};

use crate::operator::{account, context::Context, managed, registry::Served, wakeups::Topic};

/// Serves these kinds. No controller runs before every kind is known, so
/// none mistakes another's absence for an answer.
pub fn start(context: &Arc<Context>, kinds: Vec<Served>) {
    let new: Vec<_> =
        kinds.iter().map(Served::resource).filter(|it| context.registry.get(it).is_none()).cloned().collect();
    let (go, wait) = tokio::sync::watch::channel(());
    for kind in kinds {
        context.registry.serve(kind.clone(), || {
            let (shared, kind) = (Arc::clone(context), kind.clone());
            let controller =
                context.supervisor.supervise(&Arc::clone(kind.resource()), move || match &kind {
                    Served::Managed(kind) => managed::control(Arc::clone(&shared), kind),
                    Served::Account(kind) => account::control(Arc::clone(&shared), kind),
                });
            let mut wait = wait.clone();
            tokio::spawn(async move {
                wait.changed().await.ok();
                controller.await;
            })
            .abort_handle()
        });
        if matches!(kind, Served::Account(_)) {
            context.accounts.outdated(&kind).iter().for_each(|config| context.wakeups.wake(config));
        }
    }
    drop(go);
    new.into_iter().for_each(|resource| context.wakeups.announce(&Topic::Kind(resource)));
}

/// Stops serving a Provider's kinds, but for those to keep.
pub fn stop(context: &Context, provider: &str, keep: &BTreeSet<String>) {
    for kind in context.registry.retain(provider, |resource| keep.contains(resource)) {
        context.index.set_listing(kind.resource(), false);
        managed::forget_all(context, kind.resource(), |_| false);
        context.accounts.forget_all(kind.resource());
    }
}
