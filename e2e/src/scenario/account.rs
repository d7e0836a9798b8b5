//! A tenant of a cloud together with the ProviderConfig that leads to it.

use std::ops::Deref;

use anyhow::{Result, ensure};
use serde_json::{Map, Value, json};

use super::Scenario;
use crate::cloud::{Cloud, Kind, Resource};
use crate::cluster::{NAMESPACE, Object};

/// Short, so that scenarios can outwait it.
const SETTLE_WINDOW: &str = "10s";

/// Makes managed resources in one tenant. It derefs to the cloud, and through that to the request log and faults.
#[derive(Clone)]
pub struct Account<C> {
    pub(super) scenario: Scenario,
    cloud: C,
    config: Object,
    secret: Object,
}

impl<C: Cloud> Account<C> {
    pub(super) async fn connect(scenario: Scenario, cloud: C, name: &str) -> Result<Self> {
        scenario.test_cluster.serve(C::PROVIDER, &[]).await?;
        let secret = scenario.cluster().secret(name, secrets(&cloud)).await?;
        scenario.note_object(&secret);
        let config = json!({
            "apiVersion": format!("{}.holdfast.dev/v1beta1", C::PROVIDER.name),
            "kind": "ProviderConfig",
            "metadata": {"name": name},
            "spec": {"settleWindow": SETTLE_WINDOW, "config": config(&cloud, name)},
        });
        let config = scenario.apply(&config).await?;
        Ok(Self { scenario, cloud, config, secret })
    }

    /// The tenant.
    pub fn cloud(&self) -> &C {
        &self.cloud
    }

    /// The ProviderConfig. Its settle window is ten seconds.
    pub fn config(&self) -> &Object {
        &self.config
    }

    /// The Secret with the credentials, each under its setting's Terraform name.
    pub fn secret(&self) -> &Object {
        &self.secret
    }

    /// Merges fields into the ProviderConfig's spec, such as `{"gate": "Disabled"}`.
    pub async fn configure(&self, spec: Value) -> Result<()> {
        self.config.patch(json!({"spec": spec})).await
    }

    /// Puts another tenant's credentials in the Secret.
    pub async fn rotate_credentials(&self, to: &C) -> Result<()> {
        self.secret.patch(json!({"stringData": secrets(to)})).await
    }

    /// The same tenant under the same ProviderConfig name, in another cluster.
    pub async fn in_cluster(&self, other: &Scenario) -> Result<Self> {
        Self::connect(other.clone(), self.cloud.clone(), self.config.name()).await
    }

    /// Applies a managed resource with this `spec.forProvider`. Its name is [made unique](super::TestContext::name).
    pub async fn create(&self, kind: Kind, name: &str, for_provider: Value) -> Result<Object> {
        self.create_with(kind, name, json!({"spec": {"forProvider": for_provider}})).await
    }

    /// Like [`Account::create`], given more of the manifest: its `spec`, and any `metadata`.
    pub async fn create_with(&self, kind: Kind, name: &str, manifest: Value) -> Result<Object> {
        self.scenario.test_cluster.serve(C::PROVIDER, &[kind.terraform_type]).await?;
        self.scenario.apply(&self.manifest(kind, name, manifest)).await
    }

    /// The manifest that [`Account::create_with`] would apply.
    pub fn manifest(&self, kind: Kind, name: &str, mut manifest: Value) -> Value {
        manifest["apiVersion"] = json!(api_version::<C>(kind));
        manifest["kind"] = json!(kind.kind);
        manifest["metadata"]["name"] = json!(self.scenario.name(name));
        if manifest["spec"]["providerConfigRef"].is_null() {
            manifest["spec"]["providerConfigRef"] = self.config.reference();
        }
        manifest
    }

    /// A handle on an object that is yet to be created, so that a fault can lie in wait for it.
    pub async fn object(&self, kind: Kind, name: &str) -> Result<Object> {
        self.scenario.test_cluster.serve(C::PROVIDER, &[kind.terraform_type]).await?;
        self.scenario
            .cluster()
            .object(&api_version::<C>(kind), kind.kind, None, &self.scenario.name(name))
            .await
    }

    /// Waits until the object is Ready, then checks that the cloud holds one resource of the kind and that the
    /// object has its id.
    pub async fn holds_one(&self, kind: Kind, object: &Object) -> Result<Resource> {
        let seen = object.ready().await?;
        let resource = self.cloud.only(kind).await?;
        let (name, id) = (seen.external_name(), seen.at_provider("id"));
        let is_recorded = !name.is_empty() && (name == resource.id || *id == resource.id);
        ensure!(
            is_recorded,
            "the cloud holds {}, but {object} has the external name {name:?} and id {id}",
            resource.id
        );
        Ok(resource)
    }

    /// Deletes the object, then checks that the cloud holds nothing of the kind.
    pub async fn deletes_clean(&self, kind: Kind, object: &Object) -> Result<()> {
        object.delete().await?;
        let left = self.cloud.ids(kind).await?;
        ensure!(left.is_empty(), "{object} is gone, but the cloud still holds {left:?}");
        Ok(())
    }
}

impl<C> Deref for Account<C> {
    type Target = C;

    fn deref(&self) -> &C {
        &self.cloud
    }
}

fn api_version<C: Cloud>(kind: Kind) -> String {
    format!("{}.{}.holdfast.dev/v1beta1", kind.group, C::PROVIDER.name)
}

fn secrets<C: Cloud>(cloud: &C) -> Value {
    let settings = cloud.settings();
    C::PROVIDER.secrets.iter().map(|key| (*key, settings[key].clone())).collect()
}

/// The tenant's settings as a ProviderConfig spells them.
fn config<C: Cloud>(cloud: &C, secret: &str) -> Value {
    let mut config = Map::new();
    for (key, value) in cloud.settings().as_object().into_iter().flatten() {
        if C::PROVIDER.secrets.contains(&key.as_str()) {
            let reference = json!({"namespace": NAMESPACE, "name": secret, "key": key});
            config.insert(format!("{}SecretRef", lower_camel(key)), reference);
        } else {
            config.insert(lower_camel(key), value.clone());
        }
    }
    config.into()
}

pub(crate) fn lower_camel(snake: &str) -> String {
    let mut words = snake.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |camel, word| camel + &word[..1].to_uppercase() + &word[1..])
}
