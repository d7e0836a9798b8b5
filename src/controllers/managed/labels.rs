//! Labels objects with their shards, so that each is watched by the replicas that must know of it.

use std::collections::BTreeSet;

use kube::{Client, api::DynamicObject};
use serde_json::json;

use crate::{
    api::annotations::SHARD_LABEL,
    k8s::{Key, patch_metadata, request_failed},
    lifecycle::ReconcileError,
    reconcile::Connector,
    resource::{ManagedObject, Shard, ShardLabel},
};

/// Moves an object to another shard, which ends its reconcile here.
pub async fn move_to(client: &Client, object: &ManagedObject, shard: Shard) -> ReconcileError {
    let shared = ShardLabel::of(&object.raw.metadata).is_some_and(|it| it.shared);
    write(client, &object.key, &object.raw, ShardLabel { shard, shared })
        .await
        .err()
        .unwrap_or(ReconcileError::Stale)
}

/// Shares an object whose config is in another shard, and both ends of each reference between shards. Returns whether
/// this replica now watches all that the object's last reconcile has read.
///
/// A label stays shared, since nothing says when the last object elsewhere has lost interest.
pub async fn share(connector: &Connector, key: &Key) -> Result<bool, ReconcileError> {
    let Connector { objects, index, registry, .. } = connector;
    let Some(own) = index.label_of(key).filter(|_| index.shards().is_enabled()) else { return Ok(true) };
    let config = index.config_of(key).and_then(|config| index.shards().of_config(&config));
    let (mut crosses, mut is_watched) = (config.is_some_and(|it| it != own.shard), true);
    let others: BTreeSet<_> =
        objects.wakeups.followed(key).into_iter().chain(index.targets_of(key)).collect();
    for other in others.iter().filter(|it| registry.managed(&it.resource).is_some()) {
        let label = match index.label_of(other).filter(|it| it.shard == own.shard || it.shared) {
            Some(label) => Some(label),
            None => share_unless_in(&objects.client, other, Some(own.shard)).await?,
        };
        crosses |= label.is_some_and(|it| it.shard != own.shard);
        is_watched &= label.is_some();
    }
    if crosses && !own.shared {
        share_unless_in(&objects.client, key, None).await?;
    }
    Ok(is_watched)
}

/// Returns the object's label, if it exists and has one.
async fn share_unless_in(
    client: &Client,
    key: &Key,
    shard: Option<Shard>,
) -> Result<Option<ShardLabel>, ReconcileError> {
    let object = key.api(client).get_opt(&key.name).await;
    let Some(object) = object.map_err(|error| request_failed(&format!("read {key}"), &error))? else {
        return Ok(None);
    };
    let label = ShardLabel::of(&object.metadata);
    if let Some(label) = label.filter(|it| Some(it.shard) != shard && !it.shared) {
        write(client, key, &object, ShardLabel { shared: true, ..label }).await?;
    }
    Ok(label)
}

async fn write(
    client: &Client,
    key: &Key,
    object: &DynamicObject,
    label: ShardLabel,
) -> Result<(), ReconcileError> {
    let written =
        patch_metadata(&key.api(client), object, json!({"labels": {SHARD_LABEL: label.to_string()}})).await;
    written.map(drop).map_err(|error| request_failed(&format!("label {key} with its shard"), &error))
}
