//! The flags that say which Holdfast this is, where its providers are, and what they may reach.

use std::path::PathBuf;

use clap::Args;

use super::{cluster::ClusterFlags, downloads::Downloads};
use crate::{
    download::{Installer, Sources},
    operator,
};

/// Where providers and their schemas are.
#[derive(Args)]
pub struct Providers {
    /// A folder of providers, laid out as HOST/NAMESPACE/NAME/VERSION/OS_ARCH/terraform-provider-NAME.
    #[arg(long, value_name = "DIR", env = "HOLDFAST_PROVIDER_MIRROR", default_value = "/providers")]
    provider_mirror: PathBuf,
    /// Where to keep provider schemas and downloads [default: the user's cache folder].
    #[arg(long, value_name = "DIR", env = "HOLDFAST_CACHE_DIR")]
    cache_dir: Option<PathBuf>,
    /// Use only the providers in --provider-mirror.
    #[arg(long, env = "HOLDFAST_NO_DOWNLOADS")]
    no_downloads: bool,
    #[command(flatten)]
    downloads: Downloads,
}

impl Providers {
    pub fn installer(&self) -> Installer {
        let sources = Sources { no_downloads: self.no_downloads, ..self.downloads.sources() };
        Installer { mirror: self.provider_mirror.clone(), cache: self.cache_dir(), sources }
    }

    pub fn cache_dir(&self) -> PathBuf {
        let user = std::env::var_os("XDG_CACHE_HOME")
            .map(PathBuf::from)
            .or(std::env::home_dir().map(|it| it.join(".cache")));
        self.cache_dir
            .clone()
            .unwrap_or_else(|| user.unwrap_or_else(std::env::temp_dir).join("holdfast/schemas"))
    }
}

/// Which Holdfast this is.
#[derive(Args)]
pub struct Installation {
    #[command(flatten)]
    cluster: ClusterFlags,
    #[command(flatten)]
    providers: Providers,
    /// The operator's namespace, for stored state and the lease.
    #[arg(long, default_value = operator::DEFAULT_NAMESPACE)]
    namespace: String,
    /// This cluster's part of every ownership tag. Give a restored cluster the old one [default: the UID of
    /// kube-system].
    #[arg(long, value_name = "ID", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    cluster_id: Option<String>,
    #[command(flatten)]
    grants: SandboxGrants,
}

impl Installation {
    pub fn cluster(&self) -> &ClusterFlags {
        &self.cluster
    }
}

impl From<Installation> for operator::Installation {
    fn from(Installation { cluster, providers, namespace, cluster_id, grants }: Installation) -> Self {
        Self {
            installer: providers.installer(),
            namespace,
            cluster_id,
            cluster: cluster.into(),
            grants: grants.into(),
        }
    }
}

/// What the providers of administrators' configs get, besides what those configs name.
#[derive(Args)]
struct SandboxGrants {
    /// Further files and folders that providers may read, and so that manifests can upload.
    #[arg(long, value_name = "PATH,...", env = "HOLDFAST_PROVIDER_READABLE", value_delimiter = ',', value_parser = existing)]
    provider_readable: Vec<PathBuf>,
    /// Files and folders that providers may write.
    #[arg(long, value_name = "PATH,...", env = "HOLDFAST_PROVIDER_WRITABLE", value_delimiter = ',', value_parser = existing)]
    provider_writable: Vec<PathBuf>,
    /// Further variables that providers inherit, such as ARM_*.
    #[arg(long, value_name = "NAME,...", env = "HOLDFAST_PROVIDER_ENV", value_delimiter = ',')]
    provider_env: Vec<String>,
}

/// Landlock passes over a path that is not there, and a typo would show only as a denial much later.
fn existing(text: &str) -> std::io::Result<PathBuf> {
    std::fs::metadata(text).map(|_| text.into())
}

impl From<SandboxGrants> for crate::pool::SandboxGrants {
    fn from(flags: SandboxGrants) -> Self {
        Self {
            variables: flags.provider_env,
            readable: flags.provider_readable,
            writable: flags.provider_writable,
        }
    }
}
