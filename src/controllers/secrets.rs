//! Wakes the objects that read or write a Secret or a ConfigMap when it changes.

use std::{fmt::Debug, sync::Arc};

use futures::StreamExt;
use k8s_openapi::api::core::v1::{ConfigMap, Secret};
use kube::{
    Api, Client, Resource, ResourceExt,
    core::PartialObjectMeta,
    runtime::{
        WatchStreamExt,
        watcher::{self, Event},
    },
};

use super::outputs::collect_outputs;
use crate::{
    api::annotations::STATE_LABEL,
    k8s::Key,
    queue::{Topic, Wakeups},
    state::OUTPUTS,
};

/// Watches Secrets and ConfigMaps, and removes old outputs from them.
pub async fn watch_secrets(client: Client, wakeups: Arc<Wakeups>) {
    tokio::select! {
        () = collect_outputs(client.clone(), Arc::clone(&wakeups)) => {}
        () = watch::<Secret>(client.clone(), &wakeups) => {}
        () = watch::<ConfigMap>(client, &wakeups) => {}
    }
}

/// Watches metadata only and keeps none of it, so the number of objects in the cluster costs no memory.
async fn watch<K: Resource<DynamicType = ()> + Clone + Debug + Send + 'static>(
    client: Client,
    wakeups: &Wakeups,
) {
    let api = Api::<PartialObjectMeta<K>>::all(client);
    let config = watcher::Config::default().labels(&format!("!{STATE_LABEL}"));
    let mut events = watcher::watcher(api, config).default_backoff().boxed();
    let tell = |object: PartialObjectMeta<K>, how: fn(&Wakeups, &Topic)| {
        let key = Key::of(&K::plural(&()).into(), &object.metadata);
        if object.annotations().contains_key(OUTPUTS) {
            wakeups.wake(&key);
        }
        how(wakeups, &Topic::Object(key));
    };
    let mut last_error = String::new();
    while let Some(next) = events.next().await {
        match next {
            Ok(Event::InitApply(object)) => tell(object, Wakeups::introduce),
            Ok(Event::Apply(object) | Event::Delete(object)) => tell(object, Wakeups::announce),
            Ok(Event::Init | Event::InitDone) => {}
            // A role that is limited to some namespaces is refused every time.
            Err(error) if error.to_string() == last_error => {}
            Err(error) => {
                tracing::warn!(%error, "cannot watch {}s; changes to them wait for the next poll", K::kind(&()));
                last_error = error.to_string();
            }
        }
    }
}
