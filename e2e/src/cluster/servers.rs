//! etcd, kube-apiserver and kube-controller-manager.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use serde_json::{Value, json};

use crate::host::{Process, Run, Toolset, command, free_port};
use crate::pki::Authority;
use crate::wire;

/// A running control plane.
pub(super) struct Servers {
    pub name: String,
    pub folder: PathBuf,
    pub url: String,
    pub token: String,
    port: u16,
    etcd_url: String,
    api_server: tokio::sync::Mutex<Option<Process>>,
    _etcd: Process,
}

impl Servers {
    pub async fn start() -> Result<Self> {
        let run = Run::current()?;
        let name = format!("cluster{}", run.serial());
        let folder = run.folder(&name)?;
        let token = format!("{:032x}", fastrand::u128(..));
        let (etcd, etcd_url) = etcd(&name, &folder).await?;
        let port = free_port()?;
        let url = format!("https://127.0.0.1:{port}");
        let servers =
            Self { name, folder, url, token, port, etcd_url, api_server: Default::default(), _etcd: etcd };
        servers.restart_api_server().await.map(|()| servers)
    }

    pub async fn restart_api_server(&self) -> Result<()> {
        let mut running = self.api_server.lock().await;
        if let Some(old) = running.take() {
            old.kill_with_children().await?;
        }
        let new = api_server(&self.name, &self.folder, &self.etcd_url, self.port, &self.token).await?;
        let bearer = format!("Bearer {}", self.token);
        let probe = || async {
            for path in ["readyz", "api/v1/namespaces/default", "api/v1/namespaces/kube-system"] {
                let url = format!("{}/{path}", self.url);
                wire::fetch("GET", &url, &[("authorization", &bearer)], &Value::Null).await?;
            }
            Ok(())
        };
        running.insert(new).started(probe).await
    }

    /// Writes a kubeconfig that reaches `url` with `token`.
    pub fn kubeconfig(&self, url: &str, token: &str) -> Result<PathBuf> {
        let file = self.folder.join(format!("kubeconfig-{}", Run::current()?.serial()));
        let cluster = json!({"server": url, "certificate-authority": Authority::shared()?.file()});
        let config = json!({
            "apiVersion": "v1", "kind": "Config", "current-context": "testenv",
            "clusters": [{"name": "testenv", "cluster": cluster}],
            "users": [{"name": "testenv", "user": {"token": token}}],
            "contexts": [{"name": "testenv", "context": {"cluster": "testenv", "user": "testenv", "namespace": "default"}}],
        });
        fs::write(&file, config.to_string())?;
        Ok(file)
    }

    pub async fn controller_manager(&self, kubeconfig: &Path) -> Result<Process> {
        let mut manager = command(Toolset::Kubernetes.program("kube-controller-manager").await?)?;
        manager.arg("--kubeconfig").arg(kubeconfig).args(["--leader-elect=false", "--secure-port=0"]);
        manager.arg(
            "--controllers=garbagecollector,namespace,serviceaccount,clusterrole-aggregation,\
             deployment,replicaset,disruption",
        );
        Process::spawn(&format!("{}-controller-manager", self.name), &mut manager)
    }
}

/// The API server's watch cache needs progress notifications that the pinned etcd lacks. It is on only with this one.
fn newer_etcd() -> Option<PathBuf> {
    env::var_os("TESTENV_ETCD").map(PathBuf::from)
}

async fn etcd(name: &str, folder: &Path) -> Result<(Process, String)> {
    let client = format!("http://127.0.0.1:{}", free_port()?);
    let peer = format!("http://127.0.0.1:{}", free_port()?);
    let mut etcd = command(newer_etcd().unwrap_or(Toolset::Kubernetes.program("etcd").await?))?;
    etcd.current_dir(folder).args(["--data-dir=etcd", "--unsafe-no-fsync"]).args([
        format!("--listen-client-urls={client}"),
        format!("--advertise-client-urls={client}"),
        format!("--listen-peer-urls={peer}"),
        format!("--initial-advertise-peer-urls={peer}"),
        format!("--initial-cluster=default={peer}"),
    ]);
    let etcd = Process::spawn_urgent(&format!("{name}-etcd"), &mut etcd)?;
    let health = format!("{client}/health");
    etcd.started(|| wire::get(&health)).await?;
    Ok((etcd, client))
}

async fn api_server(name: &str, folder: &Path, etcd: &str, port: u16, token: &str) -> Result<Process> {
    // The key also signs service accounts' tokens, which must outlast a restart.
    if !folder.join("tls.key").exists() {
        let (certificate, key) = Authority::shared()?.issue("127.0.0.1")?;
        fs::write(folder.join("tls.crt"), certificate.pem())?;
        fs::write(folder.join("tls.key"), key.serialize_pem())?;
    }
    fs::write(folder.join("tokens.csv"), format!("{token},admin,admin,system:masters\n"))?;
    let mut server = command(Toolset::Kubernetes.program("kube-apiserver").await?)?;
    // Memory is cheaper than CPU here.
    server.current_dir(folder).env("GOGC", "300");
    server.arg(format!("--watch-cache={}", newer_etcd().is_some()));
    server.args([format!("--etcd-servers={etcd}"), format!("--secure-port={port}")]).args([
        "--bind-address=127.0.0.1",
        // With no default route the address must be given, and a loopback one rules out the reconciler.
        "--advertise-address=127.0.0.1",
        "--endpoint-reconciler-type=none",
        // As on OpenShift.
        "--enable-admission-plugins=OwnerReferencesPermissionEnforcement",
        "--tls-cert-file=tls.crt",
        "--tls-private-key-file=tls.key",
        "--token-auth-file=tokens.csv",
        "--authorization-mode=RBAC",
        "--service-cluster-ip-range=10.0.0.0/24",
        "--service-account-issuer=https://kubernetes.test",
        "--service-account-key-file=tls.crt",
        "--service-account-signing-key-file=tls.key",
    ]);
    Process::spawn_urgent(&format!("{name}-apiserver"), &mut server)
}
