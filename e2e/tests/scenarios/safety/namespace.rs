//! A tenant's namespace, and the configs that its objects use.

use holdfast_e2e::prelude::*;

use super::S3_OBJECT;
use crate::credentials::{at_testenv, credentials_file};

const VERSION: &str = "aws.m.holdfast.dev/v1beta1";

pub struct Namespace {
    pub s: Scenario,
    pub object: Object,
}

impl Namespace {
    /// A new namespace in the cluster that tenants' scenarios share.
    pub async fn shared(context: TestContext) -> Result<Self> {
        let types = [aws::SUBNET, aws::IAM_GROUP, S3_OBJECT].map(|kind| kind.terraform_type);
        Self::new(&Scenario::namespaced(context, &types).await?).await
    }

    pub async fn new(s: &Scenario) -> Result<Self> {
        let manifest = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": s.name("team")}});
        Ok(Self { s: s.clone(), object: s.cluster().apply(&manifest).await? })
    }

    pub fn name(&self) -> &str {
        self.object.name()
    }

    pub async fn apply(&self, api_version: &str, kind: &str, name: &str, mut rest: Value) -> Result<Object> {
        (rest["apiVersion"], rest["kind"]) = (json!(api_version), json!(kind));
        rest["metadata"]["name"] = json!(self.s.name(name));
        rest["metadata"]["namespace"] = json!(self.name());
        self.s.apply(&rest).await
    }

    /// Applies a managed resource, given its `spec` and any `metadata`.
    pub async fn create(&self, config: &Object, kind: Kind, name: &str, mut rest: Value) -> Result<Object> {
        rest["spec"]["providerConfigRef"] = json!({"kind": config.kind(), "name": config.name()});
        self.apply(&format!("{}.{VERSION}", kind.group), kind.kind, name, rest).await
    }

    pub async fn group(&self, config: &Object, name: &str) -> Result<Object> {
        self.create(config, aws::IAM_GROUP, name, json!({"spec": {"forProvider": {}}})).await
    }

    /// The tenant's own Secret with the keys to an account.
    pub async fn keys(&self, aws: &Aws) -> Result<Object> {
        self.apply("v1", "Secret", "keys", json!({"stringData": {"file": credentials_file(aws)}})).await
    }

    /// The tenant's own ProviderConfig. `edit` changes a spec that leads to the tests' AWS.
    pub async fn config(&self, name: &str, keys: &Object, edit: impl FnOnce(&mut Value)) -> Result<Object> {
        let mut spec = with_keys(json!({"name": keys.name(), "key": "file"}));
        edit(&mut spec);
        self.apply(VERSION, "ProviderConfig", name, json!({"spec": spec})).await
    }

    /// An administrator's ClusterProviderConfig for an account, likewise.
    pub async fn cluster_config(&self, aws: &Aws, edit: impl FnOnce(&mut Value)) -> Result<Object> {
        let name = self.s.name("shared");
        self.s.cluster().secret(&name, json!({"file": credentials_file(aws)})).await?;
        let mut spec = with_keys(json!({"namespace": NAMESPACE, "name": name, "key": "file"}));
        edit(&mut spec);
        let kind = "ClusterProviderConfig";
        self.s
            .apply(&json!({"apiVersion": VERSION, "kind": kind, "metadata": {"name": name}, "spec": spec}))
            .await
    }

    /// Sets the AWS Provider's `spec.tenantEndpoints`.
    pub async fn allow_endpoints(&self, endpoints: &[&str]) -> Result<()> {
        let patch = json!({"spec": {"tenantEndpoints": endpoints}}).to_string();
        let arguments = ["patch", "providers.holdfast.dev", "aws", "--type=merge", "-p", &patch];
        self.s.cluster().kubectl(&arguments).await.map(drop)
    }
}

fn with_keys(secret: Value) -> Value {
    let credentials = json!({"source": "Secret", "secretRef": secret});
    at_testenv(json!({"credentials": credentials, "config": {"region": "us-east-1"}, "settleWindow": "10s"}))
}
