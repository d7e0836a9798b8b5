//! A real Kubernetes control plane, used as a person with kubectl would use it.

mod access;
mod api_proxy;
mod helm;
mod object;
mod servers;
mod snapshot;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use kube::api::{ApiResource, DynamicObject, GroupVersionKind};
use kube::config::{KubeConfigOptions, Kubeconfig};
use kube::core::GroupVersion;
use kube::{Api, Client};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::OnceCell;

pub use self::api_proxy::ApiProxy;
pub use self::helm::{chart, helm, render, values_file};
pub use self::object::Object;
use self::servers::Servers;
pub use self::snapshot::{Condition, Event, Snapshot};
use crate::host::{Process, Run, Toolset, command, output};
use crate::wait::eventually;

/// The operator's namespace, which every cluster of the test environment has.
pub const NAMESPACE: &str = "holdfast-system";

/// etcd and kube-apiserver. They stop when the last clone is dropped.
#[derive(Clone)]
pub struct Cluster(Arc<Inner>);

struct Inner {
    servers: Servers,
    kubeconfig: PathBuf,
    client: Client,
    api_proxy: ApiProxy,
    plurals: Mutex<HashMap<GroupVersionKind, String>>,
    controller_manager: Mutex<Option<Process>>,
    operator_kubeconfig: OnceCell<PathBuf>,
}

impl Cluster {
    /// Starts an empty cluster.
    pub async fn start() -> Result<Self> {
        let servers = Servers::start().await?;
        let kubeconfig = servers.kubeconfig(&servers.url, &servers.token)?;
        let options = KubeConfigOptions::default();
        let mut config =
            kube::Config::from_custom_kubeconfig(Kubeconfig::read_from(&kubeconfig)?, &options).await?;
        // kube takes this from the user's environment.
        config.proxy_url = None;
        let client = Client::try_from(config)?;
        let api_proxy = ApiProxy::start(&servers.name, &servers.url).await?;
        let (plurals, controller_manager, operator_kubeconfig) = Default::default();
        let inner = Inner {
            servers,
            kubeconfig,
            client,
            api_proxy,
            plurals,
            controller_manager,
            operator_kubeconfig,
        };
        let cluster = Self(Arc::new(inner));
        cluster.namespace(NAMESPACE).await?;
        Ok(cluster)
    }

    /// The name that this cluster's logs bear.
    pub fn name(&self) -> &str {
        &self.0.servers.name
    }

    /// An administrator's kubeconfig.
    pub fn kubeconfig(&self) -> &Path {
        &self.0.kubeconfig
    }

    /// Writes a kubeconfig that goes through the [`ApiProxy`], with a service account's token or else as administrator.
    pub fn kubeconfig_through_proxy(&self, token: Option<&str>) -> Result<PathBuf> {
        self.0.servers.kubeconfig(self.0.api_proxy.url(), token.unwrap_or(&self.0.servers.token))
    }

    /// An administrator's client.
    pub fn client(&self) -> Client {
        self.0.client.clone()
    }

    /// The API server as the operator meets it.
    pub fn api_proxy(&self) -> &ApiProxy {
        &self.0.api_proxy
    }

    /// Starts the garbage collector and the namespace controller, which foreground and cascading deletes need.
    /// The controllers that aggregate roles and make a Deployment's pods come with them.
    pub async fn collect_garbage(&self) -> Result<()> {
        let manager = self.0.servers.controller_manager(self.kubeconfig()).await?;
        self.0.controller_manager.lock().get_or_insert(manager);
        Ok(())
    }

    /// `kill -9` for the API server, then starts it again on the same etcd.
    pub async fn restart_api_server(&self) -> Result<()> {
        self.0.servers.restart_api_server().await
    }

    /// Runs the real kubectl. A failure carries its standard error.
    pub async fn kubectl(&self, arguments: &[&str]) -> Result<String> {
        let mut kubectl = command(Toolset::Kubernetes.program("kubectl").await?)?;
        // A cache of its own each time: kinds come and go faster than kubectl's discovery cache expires.
        kubectl.env("KUBECONFIG", self.kubeconfig()).env("KUBECACHEDIR", Run::current()?.folder("kubectl")?);
        output(kubectl.args(arguments)).await
    }

    /// Runs the real `kubectl apply` on this text.
    pub async fn kubectl_apply(&self, manifests: &str) -> Result<String> {
        let file = Run::current()?.folder("apply")?.join("manifests.yaml");
        fs::write(&file, manifests)?;
        self.kubectl(&["apply", "-f", &file.to_string_lossy()]).await
    }

    /// Applies a manifest on the server's side, once its kind is served. Unknown fields are refused.
    pub async fn apply(&self, manifest: &Value) -> Result<Object> {
        let text = |pointer| manifest.pointer(pointer).and_then(Value::as_str);
        let needed =
            |pointer| text(pointer).with_context(|| format!("a manifest lacks {pointer}: {manifest}"));
        let (api_version, kind, name) = (needed("/apiVersion")?, needed("/kind")?, needed("/metadata/name")?);
        let object = self.object(api_version, kind, text("/metadata/namespace"), name).await?;
        object.apply(manifest).await?;
        Ok(object)
    }

    /// Creates or replaces a Secret in the operator's namespace.
    pub async fn secret(&self, name: &str, strings: Value) -> Result<Object> {
        let metadata = json!({"name": name, "namespace": NAMESPACE});
        self.apply(
            &json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": strings}),
        )
        .await
    }

    /// Applies a namespace.
    pub async fn namespace(&self, name: &str) -> Result<Object> {
        self.apply(&json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}})).await
    }

    /// A handle on an object, which need not exist. Waits until its kind is served.
    pub async fn object(
        &self,
        api_version: &str,
        kind: &str,
        namespace: Option<&str>,
        name: &str,
    ) -> Result<Object> {
        Ok(Object::new(self.clone(), self.resource(api_version, kind).await?, namespace, name))
    }

    /// Every object of a kind, in one namespace or in all. Waits until the kind is served.
    pub async fn list(
        &self,
        api_version: &str,
        kind: &str,
        namespace: Option<&str>,
    ) -> Result<Vec<Snapshot>> {
        let api = self.api(&self.resource(api_version, kind).await?, namespace);
        api.list(&Default::default()).await?.into_iter().map(Snapshot::of).collect()
    }

    fn api(&self, resource: &ApiResource, namespace: Option<&str>) -> Api<DynamicObject> {
        match namespace {
            Some(namespace) => Api::namespaced_with(self.client(), namespace, resource),
            None => Api::all_with(self.client(), resource),
        }
    }

    async fn resource(&self, api_version: &str, kind: &str) -> Result<ApiResource> {
        let gvk = api_version.parse::<GroupVersion>()?.with_kind(kind);
        let known = self.0.plurals.lock().get(&gvk).cloned();
        let what = format!("the API server serves {kind} in {api_version}");
        let plural = match known {
            Some(plural) => plural,
            None => eventually(&what, || async { Ok(self.discover(&gvk).await) }).await?,
        };
        self.0.plurals.lock().insert(gvk.clone(), plural.clone());
        Ok(ApiResource::from_gvk_with_plural(&gvk, &plural))
    }

    async fn discover(&self, gvk: &GroupVersionKind) -> Option<String> {
        let served = match gvk.group.as_str() {
            "" => self.0.client.list_core_api_resources(&gvk.version).await,
            _ => self.0.client.list_api_group_resources(&gvk.api_version()).await,
        };
        let mut resources = served.ok()?.resources.into_iter();
        Some(resources.find(|resource| resource.kind == gvk.kind && !resource.name.contains('/'))?.name)
    }
}
