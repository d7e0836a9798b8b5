//! A stand-in for a kubelet.
//!
//! The real controllers turn the Deployment into pods. For each, this runs the binary with the pod's own arguments,
//! environment and service account, with folders for its volumes, and reports what its probes say. Under
//! `make image` it runs a container of the real image instead.

use std::collections::{BTreeMap, btree_map::Entry};
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use holdfast_e2e::cluster::Cluster;
use holdfast_e2e::host::{Run, Toolset, cache_dir};
use holdfast_e2e::operator::Operator;
use holdfast_e2e::prelude::*;
use holdfast_e2e::wait::eventually_within;
use k8s_openapi::api::core::v1::{Container, EnvVar, Pod, Probe, Volume};
use kube::ResourceExt;
use kube::api::{Api, Patch};
use tokio::sync::Mutex;

use super::container::{image, podman};

pub struct Node {
    cluster: Cluster,
    running: Mutex<BTreeMap<String, Operator>>,
}

impl Node {
    pub async fn join(cluster: &Cluster) -> Result<Self> {
        cluster.collect_garbage().await?;
        Ok(Self { cluster: cluster.clone(), running: Mutex::default() })
    }

    pub fn cluster(&self) -> &Cluster {
        &self.cluster
    }

    /// The names of the pods that are running.
    pub async fn pods(&self) -> Vec<String> {
        self.running.lock().await.keys().cloned().collect()
    }

    /// All that the running pods have logged.
    pub async fn logs(&self) -> Result<String> {
        self.running.lock().await.values().map(Operator::log_text).collect()
    }

    /// Starts and stops pods for as long as `work` takes.
    pub async fn runs_pods_during<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let done = AtomicBool::new(false);
        let work = async { work.await.inspect(|_| done.store(true, Ordering::Relaxed)) };
        let kubelet = eventually_within(Duration::from_secs(600), "the work is done", || async {
            let last = done.load(Ordering::Relaxed);
            self.sync().await?;
            Ok(last.then_some(()))
        });
        Ok(tokio::try_join!(work, kubelet)?.0)
    }

    /// Waits until the Deployment has only ready pods of its present template.
    pub async fn rolled_out(&self) -> Result<()> {
        let deployment = self.cluster.object("apps/v1", "Deployment", Some(NAMESPACE), "holdfast").await?;
        let is_done = |seen: &Snapshot| {
            let counts = ["/status/replicas", "/status/updatedReplicas", "/status/readyReplicas"];
            seen.is_current() && counts.iter().all(|count| seen.at(count) == seen.at("/spec/replicas"))
        };
        deployment.wait_until("has rolled out", is_done).await.map(drop)
    }

    /// Waits until no pod is left.
    pub async fn emptied(&self) -> Result<()> {
        let is_empty = || async { Ok(self.pods().await.is_empty().then_some(())) };
        self.runs_pods_during(eventually("the pods have ended", is_empty)).await
    }

    async fn sync(&self) -> Result<()> {
        let (api, mut running) =
            (Api::<Pod>::namespaced(self.cluster.client(), NAMESPACE), self.running.lock().await);
        let pods = api.list(&Default::default()).await?.items;
        let is_gone = |name: &String, _: &mut Operator| pods.iter().all(|pod| pod.name_any() != *name);
        for (name, operator) in running.extract_if(.., is_gone).collect::<Vec<_>>() {
            operator.terminate()?;
            ensure!(
                operator.ended().await?.success(),
                "{name} did not stop cleanly:\n{}",
                operator.log_text()?
            );
        }
        for pod in pods {
            if let Entry::Vacant(place) = running.entry(pod.name_any()) {
                place.insert(self.start(&pod).await?);
                let ready = json!({"type": "Ready", "status": "True", "lastTransitionTime": pod.creation_timestamp()});
                let status = json!({"status": {"phase": "Running", "conditions": [ready]}});
                api.patch_status(&pod.name_any(), &Default::default(), &Patch::Merge(status)).await?;
            }
        }
        Ok(())
    }

    async fn start(&self, pod: &Pod) -> Result<Operator> {
        let spec = pod.spec.as_ref().context("the pod has no spec")?;
        let (container, account) =
            (&spec.containers[0], spec.service_account_name.as_deref().unwrap_or_default());
        let mounts = self.mounts(container, spec.volumes.as_deref().unwrap_or_default()).await?;
        let mount_of =
            |text: &str| mounts.iter().find(|(path, _)| text.starts_with(path.as_str()) && image().is_none());
        let on_this_host = |text: &str| match mount_of(text) {
            Some((path, folder)) => text.replacen(path, &folder.to_string_lossy(), 1),
            None => text.to_owned(),
        };
        let operator = Operator::unconfigured(&pod.name_any())?;
        self.cluster.wait_until_allowed(account, "list", "providers.holdfast.dev").await?;
        let kubeconfig = self.cluster.kubeconfig_of(account).await?;
        match image() {
            Some(image) => operator.launch_with(podman(&image, pod, &mounts, &kubeconfig)?),
            None => operator.env("KUBECONFIG", &kubeconfig.to_string_lossy()).env("HOME", "/nonexistent"),
        };

        let mut arguments = container.args.clone().unwrap_or_default();
        ensure!(
            arguments.first().is_some_and(|it| it == "run"),
            "the container's arguments are {arguments:?}"
        );
        for variable in container.env.iter().flatten() {
            let value = value_of(variable, pod)?;
            arguments.iter_mut().for_each(|it| *it = it.replace(&format!("$({})", variable.name), &value));
            operator.env(&variable.name, &on_this_host(&value));
        }
        let port = container.ports.iter().flatten().next().context("the container has no port")?;
        for (flag, value) in arguments[1..].iter().map(|it| it.split_once('=').unwrap_or((it, ""))) {
            // Pods here share one address, so each keeps the port that the test environment gave it.
            if flag == "--listen" {
                ensure!(
                    value.ends_with(&format!(":{}", port.container_port)),
                    "{value} is not the pod's port"
                );
            } else {
                operator.flag(flag, &on_this_host(value));
            }
        }

        operator.start().await?;
        for probe in [&container.readiness_probe, &container.liveness_probe] {
            let Some(Probe { http_get: Some(get), .. }) = probe else { anyhow::bail!("a probe is missing") };
            ensure!(json!(get.port) == json!(port.name), "a probe names another port");
            operator.get(get.path.as_deref().unwrap_or_default()).await?;
        }
        Ok(operator)
    }

    /// The folder that stands for each of the container's paths.
    async fn mounts(&self, container: &Container, volumes: &[Volume]) -> Result<Vec<(String, PathBuf)>> {
        let mut mounts = vec![("/providers".to_owned(), Toolset::provider_mirror().await?)];
        for mount in container.volume_mounts.iter().flatten() {
            let volume = volumes.iter().find(|it| it.name == mount.name).context("a mount has no volume")?;
            let folder = match &volume.persistent_volume_claim {
                Some(_) if image().is_none() => cache_dir()?.join("operator"),
                _ => Run::current()?.folder("volume")?,
            };
            if let Some(source) = &volume.config_map {
                let map = self
                    .cluster
                    .object("v1", "ConfigMap", Some(NAMESPACE), &source.name)
                    .await?
                    .get()
                    .await?;
                for item in source.items.iter().flatten() {
                    let text = map.at("/data")[&item.key].as_str().context("the ConfigMap lacks a key")?;
                    fs::write(folder.join(&item.path), text)?;
                }
            }
            mounts.push((mount.mount_path.clone(), folder));
        }
        Ok(mounts)
    }
}

fn value_of(variable: &EnvVar, pod: &Pod) -> Result<String> {
    let Some(source) = &variable.value_from else { return Ok(variable.value.clone().unwrap_or_default()) };
    let field = &source.field_ref.as_ref().context("only a fieldRef can be resolved here")?.field_path;
    let value =
        json!(pod).pointer(&format!("/{}", field.replace('.', "/"))).and_then(Value::as_str).map(Into::into);
    value.with_context(|| format!("a pod has no {field}"))
}
