//! The state and the Secrets of the object that another was moved from.

use k8s_openapi::{ByteString, api::core::v1::Secret};
use kube::{Api, Client, ResourceExt};

use super::{
    resource::{LoadedState, ProviderState},
    secret::StateSecret,
};
use crate::{
    api::annotations::OWNER_OBJECT,
    k8s::{Key, has_code, post, request_failed},
    lifecycle::ReconcileError,
    resolve::namespace_for,
    resource::ManagedObject,
    schema::{Need, Source},
};

/// The object that another was moved from, and its state.
pub struct MovedFrom {
    pub key: Key,
    pub secret: StateSecret,
    pub loaded: LoadedState,
}

impl MovedFrom {
    /// Gives `heir` the Secrets that go with this state. Doing so again changes nothing.
    pub async fn pass_secrets(&self, client: &Client, heir: &ManagedObject) -> Result<(), ReconcileError> {
        let Some(state) = &self.loaded.state else { return Ok(()) };
        let failed = |error| request_failed(&format!("take over the Secrets of {}", self.key), &error);
        for (namespace, name) in &state.connection_secrets {
            self.pass_connection(&Api::namespaced(client.clone(), namespace), name, heir)
                .await
                .map_err(failed)?;
        }
        for json in [&heir.spec.for_provider, &heir.spec.init_provider] {
            let needs = heir.kind.entry.layout.read(json, "").unwrap_or_default().needs;
            for need in needs.iter().filter(|need| need.may_generate) {
                pass_password(client, state, heir, need).await.map_err(failed)?;
            }
        }
        Ok(())
    }

    async fn pass_connection(&self, api: &Api<Secret>, name: &str, heir: &ManagedObject) -> kube::Result<()> {
        let secret = match api.get_opt(name).await {
            // Then it was never written either.
            Err(error) if has_code(&error, 403) => None,
            secret => secret?,
        };
        let is_owned =
            |secret: &Secret| secret.annotations().get(OWNER_OBJECT) == Some(&self.key.to_string());
        let Some(mut secret) = secret.filter(is_owned) else { return Ok(()) };
        secret.annotations_mut().insert(OWNER_OBJECT.into(), heir.key.to_string());
        api.replace(name, &post(), &secret).await.map(drop)
    }
}

/// Where the heir would have a password generated, it gets the one that the resource has.
async fn pass_password(
    client: &Client,
    state: &ProviderState,
    heir: &ManagedObject,
    need: &Need,
) -> kube::Result<()> {
    let Source::SecretKey(target) = &need.source else { return Ok(()) };
    let resource =
        state.resource.as_ref().and_then(|resource| resource.decode(&heir.kind)).unwrap_or_default();
    let password = resource.value.at(&need.path).as_str().filter(|it| !it.is_empty());
    let namespace = namespace_for(&heir.key, target.namespace.as_deref(), &need.field).ok();
    let Some((password, namespace)) = password.zip(namespace) else { return Ok(()) };
    let api = Api::<Secret>::namespaced(client.clone(), namespace);
    let mut secret = api.get_opt(&target.name).await?.unwrap_or_default();
    let ByteString(value) = secret.data.get_or_insert_default().entry(target.key.clone()).or_default();
    if !value.is_empty() {
        return Ok(());
    }
    *value = password.into();
    match secret.metadata.name.replace(target.name.clone()) {
        Some(_) => api.replace(&target.name, &post(), &secret).await.map(drop),
        None => api.create(&post(), &secret).await.map(drop),
    }
}
