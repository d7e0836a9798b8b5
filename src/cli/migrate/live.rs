//! Reads Upjet's objects from the cluster, and writes nothing.

use std::error::Error;

use kube::{
    Api, Client,
    api::{ApiResource, DynamicObject, ListParams},
    discovery,
};
use serde_json::{Value as Json, json};

use super::families::Families;
use crate::k8s::Cluster;

const PAGE: u32 = 500;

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
            let listed = list(&client, &resource).await;
            objects
                .extend(listed.map_err(|error| format!("cannot list {}.{group}: {error}", resource.plural))?);
        }
    }
    Ok(objects)
}

async fn list(client: &Client, resource: &ApiResource) -> kube::Result<Vec<Json>> {
    let api = Api::<DynamicObject>::all_with(client.clone(), resource);
    let (mut objects, mut params) = (Vec::new(), ListParams::default().limit(PAGE));
    loop {
        let page = api.list(&params).await?;
        objects.extend(page.items.iter().map(|object| json!(object)));
        match page.metadata.continue_.filter(|token| !token.is_empty()) {
            Some(token) => params = params.continue_token(&token),
            None => return Ok(objects),
        }
    }
}
