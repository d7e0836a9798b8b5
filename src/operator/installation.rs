//! One installation of Holdfast, and the parts that the operator and `holdfast plan` both make from it.

use std::sync::Arc;

use k8s_openapi::api::core::v1::Namespace;
use kube::{Api, Client};

use super::error::Error;
use crate::{
    download::Installer,
    gate::{Fence, Gate, Upstream},
    k8s::{Cluster, describe},
    pool::{Configs, Instances, Launcher, SandboxGrants, WorkerLimits},
    reconcile::Connector,
    resolve::ObjectReader,
    resource::Registry,
    state::Searches,
    telemetry::Metrics,
};

/// The namespace of the state and the lease, unless another is given.
pub const DEFAULT_NAMESPACE: &str = "holdfast-system";

/// Which Holdfast this is, and where its providers are.
#[derive(Clone, Debug)]
pub struct Installation {
    /// The cluster that it runs in.
    pub cluster: Cluster,
    /// Where its providers come from.
    pub installer: Installer,
    /// What confined providers get besides what their configs name.
    pub grants: SandboxGrants,
    /// The namespace of the state and the lease.
    pub namespace: String,
    /// The cluster's part of every ownership tag, if not the UID of `kube-system`.
    pub cluster_id: Option<String>,
}

impl Installation {
    pub(super) async fn connector(
        &self,
        objects: ObjectReader,
        registry: Arc<Registry>,
        metrics: Arc<Metrics>,
        fence: Option<Arc<dyn Fence>>,
        limits: WorkerLimits,
    ) -> Result<Connector, Error> {
        let cluster_id = match &self.cluster_id {
            Some(id) => id.clone(),
            None => cluster_id(&objects.client).await?,
        };
        let own_paths =
            [Some(&self.installer.cache), Some(&self.installer.mirror), self.cluster.kubeconfig.as_ref()];
        let private_paths = own_paths.into_iter().flatten().cloned().collect();
        let launcher = Launcher {
            gate: Gate::start(Upstream::from_env(), metrics)?,
            fence,
            grants: self.grants.clone(),
            private_paths,
        };
        let (objects, namespace) = (Arc::new(objects), self.namespace.clone());
        let configs = Arc::new(Configs::new(Arc::clone(&objects), Arc::clone(&registry), namespace.clone()));
        let instances = Arc::new(Instances::new(Arc::clone(&configs), launcher, limits));
        let (index, searches) = (Arc::default(), Arc::new(Searches::new(&objects.client, &namespace)));
        Ok(Connector { objects, registry, index, configs, instances, searches, namespace, cluster_id })
    }
}

async fn cluster_id(client: &Client) -> Result<String, Error> {
    let namespace = Api::<Namespace>::all(client.clone()).get("kube-system").await;
    let namespace = namespace.map_err(|error| Error::ReadClusterId(describe(&error)))?;
    namespace.metadata.uid.ok_or_else(|| Error::ReadClusterId("it has none".into()))
}
