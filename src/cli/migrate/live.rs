//! Reads Upjet's objects from the cluster, and writes nothing.

use std::error::Error;

use kube::{Api, discovery};
use serde_json::{Value as Json, json};

use super::families::Families;
use crate::{cli::cluster::list_all, k8s::Cluster};

/// Every config and managed resource, each once.
pub async fn objects(cluster: &Cluster, families: &Families) -> Result<Vec<Json>, Box<dyn Error>> {
    let client = cluster.client().await?;
    let mut groups: Vec<_> = client.list_api_groups().await?.groups.into_iter().map(|it| it.name).collect();
    groups.retain(|group| families.of_group(group).is_some());
    groups.sort();
    let mut objects = Vec::new();
    for group in groups {
        let mut kinds = discovery::group(&client, &group).await?.resources_by_stability();
        kinds.retain(|(resource, _)| !resource.kind.ends_with("ProviderConfigUsage"));
        kinds.sort_by(|(a, _), (b, _)| a.kind.cmp(&b.kind));
        for (resource, _) in kinds {
            let listed = list_all(Api::all_with(client.clone(), &resource), |object| json!(object)).await;
            objects
                .extend(listed.map_err(|error| format!("cannot list {}.{group}: {error}", resource.plural))?);
        }
    }
    Ok(objects)
}
