//! Clusters with Holdfast's CRDs: the two that scenarios share, and the pool that they lease from.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;
use parking_lot::Mutex;
use serde_json::json;
use tokio::sync::OnceCell;

use crate::cloud::{Cloud, Provider, aws::Aws};
use crate::cluster::{Cluster, NAMESPACE, Object};
use crate::host::output;
use crate::operator::{Operator, holdfast};

static IDLE: Mutex<Vec<Arc<TestCluster>>> = Mutex::new(Vec::new());

type Shared = OnceCell<Result<(Arc<TestCluster>, Arc<Operator>)>>;

/// A cluster that is ready for an operator.
pub(super) struct TestCluster {
    pub cluster: Cluster,
    /// The `resources` of each Provider that the test environment has applied.
    served: tokio::sync::Mutex<BTreeMap<&'static str, BTreeSet<String>>>,
}

impl TestCluster {
    async fn start() -> Result<Arc<Self>> {
        let cluster = Cluster::start().await?;
        cluster.kubectl_apply(&output(holdfast()?.arg("crds")).await?).await?;
        cluster.list("holdfast.dev/v1alpha1", "Provider", None).await?;
        Ok(Arc::new(Self { cluster, served: Default::default() }))
    }

    /// The cluster and the operator of the scenarios that disturb neither.
    pub async fn shared() -> Result<(Arc<Self>, Arc<Operator>)> {
        static SHARED: Shared = OnceCell::const_new();
        let start = || Self::start_with_operator("shared");
        SHARED.get_or_init(start).await.as_ref().cloned().map_err(|error| anyhow::anyhow!("{error:#}"))
    }

    /// Like [`TestCluster::shared`], for the scenarios of tenants: it serves these AWS types as namespaced kinds.
    pub async fn namespaced(resources: &[&str]) -> Result<(Arc<Self>, Arc<Operator>)> {
        static SHARED: Shared = OnceCell::const_new();
        let start = || async {
            let (test_cluster, operator) = Self::start_with_operator("namespaced").await?;
            let provider = test_cluster.serve_only(Aws::PROVIDER, resources).await?;
            provider.patch(json!({"spec": {"scopes": ["Namespaced"]}})).await?;
            provider.ready().await?;
            Ok((test_cluster, operator))
        };
        SHARED.get_or_init(start).await.as_ref().cloned().map_err(|error| anyhow::anyhow!("{error:#}"))
    }

    async fn start_with_operator(name: &str) -> Result<(Arc<Self>, Arc<Operator>)> {
        let test_cluster = Self::start().await?;
        let operator = Operator::new(&test_cluster.cluster, name).await?;
        operator.start().await?;
        Ok((test_cluster, Arc::new(operator)))
    }

    /// A cluster that nobody else is using.
    pub async fn lease() -> Result<Arc<Self>> {
        let idle = IDLE.lock().pop();
        match idle {
            Some(test_cluster) => Ok(test_cluster),
            None => Self::start().await,
        }
    }

    /// Hands a leased cluster back, once its operators are dead and its scenario's objects erased.
    pub async fn give_back(self: Arc<Self>) -> Result<()> {
        self.cluster.api_proxy().bring_back();
        self.cluster.api_proxy().reset();
        for (api_version, kind) in [("v1", "Secret"), ("coordination.k8s.io/v1", "Lease")] {
            for left in self.cluster.list(api_version, kind, Some(NAMESPACE)).await? {
                self.cluster.object(api_version, kind, Some(NAMESPACE), left.name()).await?.erase().await?;
            }
        }
        IDLE.lock().push(self);
        Ok(())
    }

    /// Sees to it that the Provider exists and that its `resources` include these.
    pub async fn serve(&self, provider: Provider, resources: &[&str]) -> Result<()> {
        let mut served = self.served.lock().await;
        let usual = || provider.kinds.iter().map(|kind| kind.terraform_type.to_owned()).collect();
        let mut wanted = served.get(provider.name).cloned().unwrap_or_else(usual);
        wanted.extend(resources.iter().map(|&resource| resource.to_owned()));
        if served.get(provider.name) != Some(&wanted) {
            self.apply_provider(provider, &wanted).await?;
            served.insert(provider.name, wanted);
        }
        Ok(())
    }

    /// Sets the Provider's `resources` to these and no others.
    pub async fn serve_only(&self, provider: Provider, resources: &[&str]) -> Result<Object> {
        let wanted = resources.iter().map(|&resource| resource.to_owned()).collect();
        let object = self.apply_provider(provider, &wanted).await?;
        self.served.lock().await.insert(provider.name, wanted);
        Ok(object)
    }

    async fn apply_provider(&self, provider: Provider, resources: &BTreeSet<String>) -> Result<Object> {
        let manifest = json!({
            "apiVersion": "holdfast.dev/v1alpha1", "kind": "Provider", "metadata": {"name": provider.name},
            "spec": {"source": provider.source, "version": provider.version, "resources": resources},
        });
        self.cluster.apply(&manifest).await
    }
}
