//! Wakes the objects that read a Secret when it changes.

use std::sync::Arc;

use futures::StreamExt;
use k8s_openapi::api::core::v1::Secret;
use kube::{
    Api, Client, ResourceExt,
    core::PartialObjectMeta,
    runtime::{
        WatchStreamExt,
        watcher::{self, Event},
    },
};

use crate::{
    api::annotations::STATE_LABEL,
    k8s::Key,
    queue::{Topic, Wakeups},
};

/// Watches metadata only and keeps none of it, so the number of Secrets in the cluster costs no memory.
pub async fn watch_secrets(client: Client, wakeups: Arc<Wakeups>) {
    let api = Api::<PartialObjectMeta<Secret>>::all(client);
    let config = watcher::Config::default().labels(&format!("!{STATE_LABEL}"));
    let mut events = watcher::watcher(api, config).default_backoff().boxed();
    let topic = |secret: PartialObjectMeta<Secret>| {
        Topic::Object(Key::secret(&secret.namespace().unwrap_or_default(), &secret.name_any()))
    };
    let mut last_error = String::new();
    while let Some(next) = events.next().await {
        match next {
            Ok(Event::InitApply(secret)) => wakeups.introduce(&topic(secret)),
            Ok(Event::Apply(secret) | Event::Delete(secret)) => wakeups.announce(&topic(secret)),
            Ok(Event::Init | Event::InitDone) => {}
            // A role that is limited to some namespaces is refused every time.
            Err(error) if error.to_string() == last_error => {}
            Err(error) => {
                tracing::warn!(%error, "cannot watch Secrets; changes to them wait for the next poll");
                last_error = error.to_string();
            }
        }
    }
}
