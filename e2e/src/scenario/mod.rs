//! What a scenario is handed. The type of its argument says what it needs:
//!
//! - [`Scenario`]: the cluster and the operator that most scenarios share.
//! - [`Private`]: a cluster and an operator of its own, to kill, freeze or cut off.
//! - [`TestContext`]: clouds alone.

mod account;
mod conformance;
mod context;
mod examples;
mod runner;
mod test_cluster;

use std::ops::Deref;
use std::sync::Arc;

use anyhow::Result;
use serde_json::Value;

pub use self::account::Account;
pub(crate) use self::account::lower_camel;
pub use self::conformance::{
    CatalogEntry, Example, ExampleSet, Outcome, Row, Table, draw_types, drawn_types,
};
pub use self::context::TestContext;
pub use self::examples::{Examples, all_ready, delete_all, rename_targets};
pub use self::runner::{Case, Fixture, main};
use self::test_cluster::TestCluster;
use crate::cloud::Cloud;
use crate::cloud::aws::Aws;
use crate::cloud::consul::Consul;
use crate::cloud::gcp::Gcp;
use crate::cloud::openstack::OpenStack;
use crate::cluster::{ApiProxy, Cluster, Object};
use crate::host::Run;
use crate::operator::Operator;

/// A scenario's view of a cluster with a running operator.
#[derive(Clone)]
pub struct Scenario {
    context: TestContext,
    test_cluster: Arc<TestCluster>,
    operator: Arc<Operator>,
}

impl Scenario {
    /// Joins the shared cluster whose AWS kinds are namespaced. The first caller's `resources` are served.
    pub async fn namespaced(context: TestContext, resources: &[&str]) -> Result<Self> {
        let (test_cluster, operator) = TestCluster::namespaced(resources).await?;
        context.note_operator(&operator);
        Ok(Self { context, test_cluster, operator })
    }

    /// A new AWS account, with its ProviderConfig.
    pub async fn aws(&self) -> Result<Account<Aws>> {
        self.account().await
    }

    /// A new Google Cloud project, with its ProviderConfig.
    pub async fn gcp(&self) -> Result<Account<Gcp>> {
        self.account().await
    }

    /// A new OpenStack project, with its ProviderConfig.
    pub async fn openstack(&self) -> Result<Account<OpenStack>> {
        self.account().await
    }

    /// A new Consul federation, reached through its secondary datacenter, with its ProviderConfig.
    pub async fn consul(&self) -> Result<Account<Consul>> {
        self.account().await
    }

    /// A new tenant of any cloud, with its ProviderConfig.
    pub async fn account<C: Cloud>(&self) -> Result<Account<C>> {
        let cloud = self.tenant::<C>().await?;
        self.connect(&cloud, &format!("{}{}", C::PROVIDER.name, Run::current()?.serial())).await
    }

    /// A further ProviderConfig for a tenant, or the same one again with other settings.
    pub async fn connect<C: Cloud>(&self, cloud: &C, name: &str) -> Result<Account<C>> {
        Account::connect(self.clone(), cloud.clone(), &self.name(name)).await
    }

    /// Applies any manifest as it is, and erases the object when the scenario ends.
    pub async fn apply(&self, manifest: &Value) -> Result<Object> {
        // Its CRDs outlast it, and the cluster's next scenario would meet them.
        if manifest["kind"] == "Provider" {
            self.context.discard_cluster();
        }
        let object = self.cluster().apply(manifest).await?;
        self.context.note_object(&object);
        Ok(object)
    }

    /// The cluster.
    pub fn cluster(&self) -> &Cluster {
        &self.test_cluster.cluster
    }

    /// The text of the operator's `/metrics`.
    pub async fn metrics(&self) -> Result<String> {
        self.operator.get("/metrics").await
    }

    /// The sum of a metric's series that have all of these labels.
    pub async fn metric(&self, name: &str, labels: &[(&str, &str)]) -> Result<f64> {
        self.operator.metric(name, labels).await
    }

    /// All that the operator has logged.
    pub fn operator_log(&self) -> Result<String> {
        self.operator.log_text()
    }
}

impl Deref for Scenario {
    type Target = TestContext;

    fn deref(&self) -> &TestContext {
        &self.context
    }
}

/// A [`Scenario`] whose cluster and operator are its own.
#[derive(Clone)]
pub struct Private(Scenario);

impl Private {
    /// Leases a cluster and starts an operator in it.
    pub async fn start(context: TestContext) -> Result<Self> {
        let test_cluster = TestCluster::lease().await?;
        context.note_lease(&test_cluster);
        let operator = new_operator(&context, &test_cluster).await?;
        operator.start().await?;
        Ok(Self(Scenario { context, test_cluster, operator }))
    }

    /// The operator. To change its flags: `s.operator().flag("--poll", "1s").restart()`.
    pub fn operator(&self) -> &Operator {
        &self.0.operator
    }

    /// The API server as the operator meets it.
    pub fn api_server(&self) -> &ApiProxy {
        self.cluster().api_proxy()
    }

    /// A second operator for this cluster, with another name, not yet started.
    pub async fn second_operator(&self) -> Result<Arc<Operator>> {
        new_operator(&self.0.context, &self.0.test_cluster).await
    }

    /// A second cluster with its own operator. Names are made as in this one, so a backup fits.
    pub async fn second_cluster(&self) -> Result<Self> {
        Self::start(self.0.context.clone()).await
    }

    /// Sets a Provider's `resources` to these and no others, and returns the Provider.
    pub async fn serve_only<C: Cloud>(&self, resources: &[&str]) -> Result<Object> {
        self.discard_cluster();
        self.0.test_cluster.serve_only(C::PROVIDER, resources).await
    }

    /// Keeps the cluster from being used again. Call it before deleting a Provider or a CRD, and before
    /// making objects through anything but this scenario and its accounts.
    pub fn discard_cluster(&self) {
        self.0.context.discard_cluster();
    }
}

impl Deref for Private {
    type Target = Scenario;

    fn deref(&self) -> &Scenario {
        &self.0
    }
}

async fn new_operator(context: &TestContext, test_cluster: &TestCluster) -> Result<Arc<Operator>> {
    let name = context.name(&format!("holdfast{}", Run::current()?.serial()));
    let operator = Arc::new(Operator::new(&test_cluster.cluster, &name).await?);
    context.note_operator(&operator);
    Ok(operator)
}
