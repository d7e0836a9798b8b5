//! Finishes what a crash left half done: deletes released state, and the credentials of configs that are gone.
//!
//! Any other state without an object stays, since its object may yet return. The list also shows which state was lost
//! or edited, so that no poll needs to read its own.

use std::sync::Arc;

use k8s_openapi::api::core::v1::Secret;
use kube::{Api, Client, ResourceExt, api::ObjectMeta};

use super::managed::{Scheduler, Tracker};
use crate::{
    api::annotations::{CREDENTIALS_LABEL, PART_LABEL, RELEASED_LABEL, STATE_LABEL},
    k8s::{Key, describe},
    pool::Configs,
    state::{StateSecret, list_stored},
};

pub async fn collect_garbage(client: Client, namespace: String, scheduler: Arc<Scheduler>) {
    loop {
        tokio::time::sleep(scheduler.poll).await;
        if let Err(error) = collect(&client, &namespace, &scheduler.tracker, &scheduler.configs).await {
            tracing::warn!("cannot clean up stored state: {}", describe(&error));
        }
    }
}

async fn collect(client: &Client, namespace: &str, tracker: &Tracker, configs: &Configs) -> kube::Result<()> {
    let api = Api::<Secret>::namespaced(client.clone(), namespace);
    let is_gone = async |key: &Key| matches!(key.api(client).get_metadata_opt(&key.name).await, Ok(None));
    let is_released = |secret: &ObjectMeta| secret.labels.iter().any(|it| it.contains_key(RELEASED_LABEL));
    let is_wanted = |key: &Key, secret: &ObjectMeta| tracker.knows(key) || is_released(secret);
    let stored = list_stored(&api, &format!("{STATE_LABEL},!{PART_LABEL}"), is_wanted).await?;
    tracker.check_state_versions(
        &stored.iter().filter_map(|(key, it)| Some((key.clone(), it.resource_version()?))).collect(),
    );
    for (key, secret) in stored.iter().filter(|(_, it)| is_released(&it.metadata)) {
        if is_gone(key).await {
            let state = StateSecret::new(client, namespace, key);
            let stored = state.load().await?;
            if stored.version == secret.resource_version() {
                state.delete(&stored).await?;
            }
        }
    }
    for (config, _) in list_stored(&api, CREDENTIALS_LABEL, |_, _| true).await? {
        if configs.current(&config).is_none() && is_gone(&config).await {
            configs.retained_credentials(&config).delete().await?;
        }
    }
    Ok(())
}
