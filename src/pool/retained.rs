//! The operator's copy of the Secrets that a config reads.
//!
//! Deleting a namespace or a folder of manifests takes the credentials first, and the resources in it still need
//! them in order to be destroyed. The copy serves nothing else, and goes with its config.

use k8s_openapi::{ByteString, api::core::v1::Secret};
use kube::{
    Api, Client,
    api::{DeleteParams, ObjectMeta},
};

use crate::{
    api::{
        annotations::{CREDENTIALS_LABEL, OWNER_OBJECT},
        digest,
    },
    k8s::{Key, post, unless_gone},
    resolve::SecretValues,
};

const SECRET_TYPE: &str = "holdfast.dev/credentials";

/// Where one config's copy is kept.
pub struct RetainedCredentials {
    api: Api<Secret>,
    name: String,
    config: String,
}

impl RetainedCredentials {
    pub fn new(client: &Client, namespace: &str, config: &Key) -> Self {
        let config = config.to_string();
        let name = format!("holdfast-credentials-{}", digest(24, &[&config]));
        Self { api: Api::namespaced(client.clone(), namespace), name, config }
    }

    /// The copy, if it was made for the config with this UID and not for an earlier one of its name.
    pub async fn load(&self, uid: &str) -> kube::Result<Option<SecretValues>> {
        let data = self.api.get_opt(&self.name).await?.and_then(|secret| secret.data).unwrap_or_default();
        Ok(data.get(uid).and_then(|json| serde_json::from_slice(&json.0).ok()))
    }

    pub async fn save(&self, uid: &str, values: &SecretValues) -> kube::Result<()> {
        let json = serde_json::to_vec(values).map_err(kube::Error::SerdeError)?;
        let data = Some([(uid.to_owned(), ByteString(json))].into());
        match self.api.get_opt(&self.name).await? {
            Some(secret) if secret.data == data => Ok(()),
            Some(secret) => self.api.replace(&self.name, &post(), &Secret { data, ..secret }).await.map(drop),
            None => {
                let metadata = ObjectMeta {
                    name: Some(self.name.clone()),
                    labels: Some([(CREDENTIALS_LABEL.into(), "true".into())].into()),
                    annotations: Some([(OWNER_OBJECT.into(), self.config.clone())].into()),
                    ..ObjectMeta::default()
                };
                let secret = Secret { metadata, data, type_: Some(SECRET_TYPE.into()), ..Secret::default() };
                self.api.create(&post(), &secret).await.map(drop)
            }
        }
    }

    pub async fn delete(&self) -> kube::Result<()> {
        unless_gone(self.api.delete(&self.name, &DeleteParams::default()).await)
    }
}
