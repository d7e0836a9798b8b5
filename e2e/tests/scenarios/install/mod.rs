//! The chart, and the permissions that it gives.

mod container;
mod helm;
mod node;
mod permissions;
mod pod;
mod rendering;
mod rollout;

use holdfast_e2e::cluster::{Cluster, chart, values_file};
use holdfast_e2e::host::{Run, Toolset, cache_dir, output};
use holdfast_e2e::operator::holdfast;
use holdfast_e2e::pki::Authority;
use holdfast_e2e::prelude::*;
use holdfast_e2e::proxy::Proxy;
use holdfast_e2e::scenario::{Case, Fixture};

pub use self::node::Node;
pub use self::pod::serves_more_kinds_than_open_files;

pub fn cases() -> Vec<Case> {
    [helm::cases, permissions::cases, pod::cases, rollout::cases, rendering::cases]
        .into_iter()
        .flat_map(|cases| cases())
        .collect()
}

/// A cluster that has never seen Holdfast, and whose namespace admits only restricted pods.
pub struct Bare {
    pub context: TestContext,
    pub cluster: Cluster,
    pub node: Node,
}

impl Fixture for Bare {
    const IS_PRIVATE: bool = true;

    async fn prepare(context: TestContext) -> Result<Self> {
        let cluster = Cluster::start().await?;
        let namespace = cluster.object("v1", "Namespace", None, NAMESPACE).await?;
        namespace
            .patch(json!({"metadata": {"labels": {"pod-security.kubernetes.io/enforce": "restricted"}}}))
            .await?;
        Ok(Self { context, node: Node::join(&cluster).await?, cluster })
    }
}

/// Adds the values that lead a release to the test environment's clouds and to nobody else.
pub async fn in_testenv(mut values: Value) -> Result<Value> {
    values["caBundle"]["pem"] = std::fs::read_to_string(Authority::shared()?.file())?.into();
    values["volumes"]["cache"] = json!({"persistentVolumeClaim": {"claimName": "schemas"}});
    values["leaseDuration"] = "60s".into();
    let mut others = Vec::new();
    for (name, value) in Proxy::shared().await?.environment()? {
        match name {
            "HTTP_PROXY" => values["proxy"]["http"] = value.into(),
            "HTTPS_PROXY" => values["proxy"]["https"] = value.into(),
            "NO_PROXY" => values["proxy"]["noProxy"] = value.split(',').collect(),
            "SSL_CERT_FILE" | "SSL_CERT_DIR" => {}
            _ => others.push(json!({"name": name, "value": value})),
        }
    }
    values["extraEnv"] = others.into();
    Ok(values)
}

/// The spec of a Provider of these types, whose config `default` leads to this account with the Secret `aws`.
pub fn provider_spec(aws: &Aws, resources: &[&str]) -> Value {
    let key = |key| json!({"namespace": NAMESPACE, "name": "aws", "key": key});
    let config = json!({
        "region": "us-east-1", "skipMetadataApiCheck": "true", "endpoints": aws.settings()["endpoints"],
        "accessKeySecretRef": key("id"), "secretKeySecretRef": key("secret"),
    });
    json!({
        "source": Aws::PROVIDER.source, "version": Aws::PROVIDER.version, "resources": resources,
        "providerConfigs": {"default": {"settleWindow": "10s", "config": config}},
    })
}

impl Node {
    /// `helm install` or `helm upgrade` of the release `holdfast`, and then until only its new pods run.
    pub async fn helm(&self, arguments: &[&str], values: &Value) -> Result<String> {
        let mut helm = self.cluster().helm(arguments).await?;
        helm.arg("holdfast").arg(chart()).arg("--values").arg(values_file(values)?);
        self.runs_pods_during(async {
            let said = output(&mut helm).await?;
            self.rolled_out().await?;
            Ok(said)
        })
        .await
    }

    /// `helm uninstall --wait`, and then until the pods have ended.
    pub async fn uninstall(&self) -> Result<String> {
        let mut helm = self.cluster().helm(&["uninstall", "holdfast", "--wait", "--timeout=2m"]).await?;
        let said = output(&mut helm).await?;
        self.emptied().await?;
        // The pods lost their role before they could give the lease up. A person would wait for it to run out.
        let lease =
            self.cluster().object("coordination.k8s.io/v1", "Lease", Some(NAMESPACE), "holdfast").await?;
        lease.erase().await?;
        Ok(said)
    }
}

/// What `holdfast crds` or `holdfast rbac` prints for a Provider, with no cluster.
async fn printed(subcommand: &str, name: &str, spec: &Value) -> Result<String> {
    let provider = json!({"apiVersion": "holdfast.dev/v1alpha1", "kind": "Provider", "metadata": {"name": name}, "spec": spec});
    let file = Run::current()?.folder("provider")?.join("provider.json");
    std::fs::write(&file, provider.to_string())?;
    let mut command = holdfast()?;
    command
        .args([subcommand, "-f"])
        .arg(file)
        .arg("--provider-mirror")
        .arg(Toolset::provider_mirror().await?);
    output(command.arg("--cache-dir").arg(cache_dir()?.join("operator"))).await
}
