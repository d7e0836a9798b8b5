//! Stored state whose object does not exist.

use std::collections::{BTreeMap, BTreeSet};

use k8s_openapi::api::core::v1::Secret;
use kube::{
    Api, Client, ResourceExt,
    api::{DeleteParams, ListParams, ObjectMeta, PartialObjectMeta, Preconditions},
};

use crate::{
    api::annotations::{OWNER_OBJECT, RELEASED_LABEL, STATE_LABEL},
    k8s::{Key, api_of, has_code, list_metadata, unless_gone},
};

/// The Secrets that hold the state of one object that does not exist.
pub struct LeftOver {
    /// The object.
    pub object: Key,
    api: Api<Secret>,
    secrets: Vec<PartialObjectMeta<Secret>>,
}

impl LeftOver {
    /// The name of the Secret that holds it, or its first part.
    pub fn secret(&self) -> String {
        self.secrets.first().map(ResourceExt::name_any).unwrap_or_default()
    }

    /// Deletes it. This fails with a conflict if the object has come back and written to it.
    pub async fn delete(&self) -> kube::Result<()> {
        for secret in &self.secrets {
            let unchanged = Preconditions { resource_version: secret.resource_version(), uid: None };
            unless_gone(
                self.api.delete(&secret.name_any(), &DeleteParams::default().preconditions(unchanged)).await,
            )?;
        }
        Ok(())
    }
}

/// The state in the operator's `namespace` that no object has. A kind that may not be listed counts as having all its objects.
pub async fn left_over(client: &Client, namespace: &str) -> kube::Result<Vec<LeftOver>> {
    let api = Api::<Secret>::namespaced(client.clone(), namespace);
    let mut stored = BTreeMap::<Key, Vec<_>>::new();
    for (key, secret) in list_stored(&api, &format!("{STATE_LABEL},!{RELEASED_LABEL}"), |_, _| true).await? {
        stored.entry(key).or_default().push(secret);
    }
    for resource in stored.keys().map(|key| key.resource.clone()).collect::<BTreeSet<_>>() {
        match list_metadata(&api_of(client, &resource, None), ListParams::default(), |_| true).await {
            Ok(objects) => objects.iter().for_each(|it| _ = stored.remove(&Key::of(&resource, &it.metadata))),
            Err(error) if has_code(&error, 404) => {}
            Err(error) if has_code(&error, 403) => stored.retain(|key, _| key.resource != resource),
            Err(error) => return Err(error),
        }
    }
    Ok(stored.into_iter().map(|(object, secrets)| LeftOver { object, api: api.clone(), secrets }).collect())
}

/// The Secrets with these labels, by name, each with the object that it belongs to.
pub async fn list_stored(
    api: &Api<Secret>,
    labels: &str,
    is_wanted: impl Fn(&Key, &ObjectMeta) -> bool,
) -> kube::Result<Vec<(Key, PartialObjectMeta<Secret>)>> {
    let owner = |secret: &ObjectMeta| {
        Key::parse(secret.annotations.as_ref()?.get(OWNER_OBJECT)?).filter(|key| is_wanted(key, secret))
    };
    let secrets = list_metadata(api, ListParams::default().labels(labels), |it| owner(it).is_some()).await?;
    Ok(secrets.into_iter().filter_map(|it| Some((owner(&it.metadata)?, it))).collect())
}
