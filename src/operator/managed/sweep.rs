//! Finishes what a crash left half done: deletes released records, and the credentials of configs that are gone.
//!
//! Any other record without an object stays, since its object may yet return. The list also shows which records
//! were lost or edited, so that no poll needs to read its own.

use std::{collections::HashMap, sync::Arc};

use k8s_openapi::api::core::v1::Secret;
use kube::{Api, ResourceExt};

use super::{left_over::list_stored, shelf::Shelf};
use crate::{
    api::annotations::{CREDENTIALS_LABEL, PART_LABEL, RECORD_LABEL, RELEASED_LABEL},
    operator::{account::RetainedCredentials, context::Context, key::Key, writes::describe},
};

pub async fn sweep_records(context: Arc<Context>) {
    loop {
        tokio::time::sleep(context.poll).await;
        if let Err(error) = sweep(&context).await {
            tracing::warn!("cannot clean up stored state: {}", describe(&error));
        }
    }
}

async fn sweep(context: &Context) -> kube::Result<()> {
    let (client, namespace) = (&context.client, &context.installation.namespace);
    let api = Api::<Secret>::namespaced(client.clone(), namespace);
    let is_gone = async |key: &Key| matches!(key.api(client).get_metadata_opt(&key.name).await, Ok(None));
    let mut versions = HashMap::new();
    for (key, secret) in list_stored(&api, &format!("{RECORD_LABEL},!{PART_LABEL}")).await? {
        if secret.labels().contains_key(RELEASED_LABEL) && is_gone(&key).await {
            let shelf = Shelf::new(client, namespace, &key);
            let stored = shelf.load().await?;
            if stored.version == secret.resource_version() {
                shelf.delete(&stored).await?;
            }
        }
        versions.extend(secret.resource_version().map(|version| (key, version)));
    }
    context.tracker.check_records(&versions);
    for (config, _) in list_stored(&api, CREDENTIALS_LABEL).await? {
        if context.accounts.cached(&config).is_none() && is_gone(&config).await {
            RetainedCredentials::new(client, namespace, &config).delete().await?;
        }
    }
    Ok(())
}
