//! Argo CD's real application controller and repository server, with Redis.

use holdfast_e2e::cluster::Cluster;
use holdfast_e2e::host::{Process, Run, Toolset, command, free_port, repository};
use holdfast_e2e::prelude::*;
use holdfast_e2e::proxy::Proxy;
use tokio::net::TcpStream;

pub struct ArgoCd {
    cluster: Cluster,
    _servers: [Process; 3],
}

impl ArgoCd {
    /// Starts it for a cluster, with the health script that we ship.
    pub async fn start(cluster: &Cluster) -> Result<Self> {
        cluster.kubectl_apply(include_str!("crds.yaml")).await?;
        let patch = repository().join("examples/argocd/argocd-cm.yaml");
        cluster
            .kubectl(&[
                "-n",
                "argocd",
                "patch",
                "configmap",
                "argocd-cm",
                "--patch-file",
                &patch.to_string_lossy(),
            ])
            .await?;
        let anything = json!([{"server": "*", "namespace": "*"}]);
        cluster.apply(&json!({
            "apiVersion": "argoproj.io/v1alpha1", "kind": "AppProject",
            "metadata": {"namespace": "argocd", "name": "default"},
            "spec": {"sourceRepos": ["*"], "destinations": anything, "clusterResourceWhitelist": [{"group": "*", "kind": "*"}]},
        })).await?;

        let (redis, repositories) = (free_port()?, free_port()?);
        let mut store = command(Toolset::ArgoCd.program("redis-server").await?)?;
        store.args(["--bind", "127.0.0.1", "--save", "", "--port", &redis.to_string()]);
        let store = listening(&format!("{}-redis", cluster.name()), &mut store, redis).await?;

        let mut server = program(cluster, "argocd-repo-server", redis, free_port()?).await?;
        server.args(["--disable-tls", "--address=127.0.0.1", "--metrics-address=127.0.0.1"]);
        server.arg(format!("--port={repositories}"));
        let server =
            listening(&format!("{}-argocd-repo-server", cluster.name()), &mut server, repositories).await?;

        let metrics = free_port()?;
        let mut controller = program(cluster, "argocd-application-controller", redis, metrics).await?;
        controller.arg(format!("--repo-server=127.0.0.1:{repositories}"));
        controller.args(["--repo-server-plaintext", "--namespace=argocd", "--persist-resource-health"]);
        let controller =
            listening(&format!("{}-argocd-controller", cluster.name()), &mut controller, metrics).await?;
        Ok(Self { cluster: cluster.clone(), _servers: [store, server, controller] })
    }

    pub async fn apply(&self, application: &Value) -> Result<Application> {
        Ok(Application(self.cluster.apply(application).await?))
    }
}

async fn program(cluster: &Cluster, name: &str, redis: u16, metrics: u16) -> Result<tokio::process::Command> {
    let (mut argocd, home) =
        (command(Toolset::ArgoCd.program("argocd").await?)?, Run::current()?.folder(name)?);
    argocd.args([format!("--redis=127.0.0.1:{redis}"), format!("--metrics-port={metrics}")]);
    argocd.envs(Proxy::shared().await?.environment()?).env("ARGOCD_BINARY_NAME", name);
    argocd.env("ARGOCD_FAKE_IN_CLUSTER", "true").env("KUBECONFIG", cluster.kubeconfig());
    argocd.env("ARGOCD_GPG_ENABLED", "false").env("GOGC", "200");
    for folder in
        ["HOME", "TMPDIR", "ARGOCD_PLUGINSOCKFILEPATH", "ARGOCD_SSH_DATA_PATH", "ARGOCD_TLS_DATA_PATH"]
    {
        argocd.env(folder, &home);
    }
    argocd.env("PATH", format!("/usr/bin:/bin:{}", Toolset::GitOps.prefix().await?.join("bin").display()));
    Ok(argocd)
}

async fn listening(name: &str, command: &mut tokio::process::Command, port: u16) -> Result<Process> {
    let process = Process::spawn(name, command)?;
    process.started(|| async { Ok(TcpStream::connect(("127.0.0.1", port)).await?) }).await?;
    Ok(process)
}

pub struct Application(pub Object);

impl Application {
    /// Has Argo CD look at Git and compare now, as a webhook would, and waits until it has.
    pub async fn refresh(&self) -> Result<Snapshot> {
        self.0.annotate("argocd.argoproj.io/refresh", "normal").await?;
        self.0
            .wait_until("is refreshed", |seen| seen.annotation("argocd.argoproj.io/refresh").is_none())
            .await
    }

    /// Waits until this commit is synced, no operation runs, and all is Healthy.
    pub async fn is_healthy_at(&self, revision: &str) -> Result<Snapshot> {
        self.refresh().await?;
        let is_at_rest = |seen: &Snapshot| {
            let said = ["/sync/revision", "/sync/status", "/health/status", "/operationState/phase"];
            said.map(|it| seen.at(&format!("/status{it}"))) == [revision, "Synced", "Healthy", "Succeeded"]
        };
        self.0.wait_until("is Synced and Healthy", is_at_rest).await
    }

    /// Waits until it gives the object of this name this health, and returns the message.
    pub async fn calls(&self, name: &str, status: &str) -> Result<String> {
        let message = |seen: &Snapshot| {
            let mut resources = seen.at("/status/resources").as_array()?.iter();
            let health =
                &resources.find(|it| it["name"] == name && it["health"]["status"] == status)?["health"];
            Some(health["message"].as_str().unwrap_or_default().to_owned())
        };
        let seen =
            self.0.wait_until(&format!("calls {name} {status}"), |seen| message(seen).is_some()).await?;
        Ok(message(&seen).unwrap_or_default())
    }

    /// Waits until its last sync has said this.
    pub async fn reports(&self, text: &str) -> Result<()> {
        let has_it = |seen: &Snapshot| seen.at("/status/operationState").to_string().contains(text);
        self.0.wait_until(&format!("reports {text:?}"), has_it).await.map(drop)
    }
}
