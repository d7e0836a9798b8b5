//! The pinned tools, which `python/install.py` puts in the user's cache on first use.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use parking_lot::Mutex;

use super::{Run, repository};

/// Tools that are installed together. Each has its pins in `python/pins/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Toolset {
    /// etcd, the Kubernetes servers and kubectl.
    Kubernetes,
    /// The Terraform providers, as a filesystem mirror under `plugins/`.
    Providers,
    /// An earlier AWS provider, to upgrade from.
    OldProvider,
    /// OpenTofu.
    OpenTofu,
    /// moto, which stands in for AWS.
    Moto,
    /// Google's discovery documents, which drive the fake of Google Cloud.
    Discovery,
    /// Keystone, Neutron and Nova.
    OpenStack,
    /// Consul.
    Consul,
    /// Helm, Kustomize and the command line of Flux.
    GitOps,
    /// Argo CD and Redis.
    ArgoCd,
    /// Prometheus and promtool.
    Prometheus,
}

impl Toolset {
    /// The toolset's folder, after installing it if need be.
    pub async fn prefix(self) -> Result<PathBuf> {
        tokio::task::spawn_blocking(move || INSTALLER.lock().prefix(self)).await?
    }

    /// The path of one of the toolset's programs.
    pub async fn program(self, name: &str) -> Result<PathBuf> {
        Ok(self.prefix().await?.join("bin").join(name))
    }

    /// The folder that `--provider-mirror` takes.
    pub async fn provider_mirror() -> Result<PathBuf> {
        Ok(Self::Providers.prefix().await?.join("plugins"))
    }
}

static INSTALLER: LazyLock<Mutex<Installer>> = LazyLock::new(Mutex::default);

/// Starts the installer now, so that it keeps the network that this process is about to leave.
pub(super) fn start_installer() -> Result<()> {
    INSTALLER.lock().process().map(drop)
}

#[derive(Default)]
struct Installer {
    process: Option<Child>,
    installed: HashMap<Toolset, PathBuf>,
}

impl Installer {
    fn process(&mut self) -> Result<&mut Child> {
        let process = match self.process.take() {
            Some(process) => process,
            None => Command::new("python3")
                .arg(repository().join("e2e/python/install.py"))
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .process_group(Run::current()?.group())
                .spawn()
                .context(
                    "cannot run python3, which installs the test environment's tools: install Python 3.11 or later",
                )?,
        };
        Ok(self.process.insert(process))
    }

    fn prefix(&mut self, toolset: Toolset) -> Result<PathBuf> {
        if let Some(prefix) = self.installed.get(&toolset) {
            return Ok(prefix.clone());
        }
        let name = format!("{toolset:?}").to_lowercase();
        let failed = || format!("could not install {name}: see the installer's output above");
        let process = self.process()?;
        writeln!(process.stdin.as_mut().with_context(failed)?, "{name}").with_context(failed)?;
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().with_context(failed)?).read_line(&mut line)?;
        ensure!(!line.is_empty(), failed());
        Ok(self.installed.entry(toolset).or_insert(line.trim_end().into()).clone())
    }
}
