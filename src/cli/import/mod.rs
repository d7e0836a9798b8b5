//! `holdfast import`: a Terraform or OpenTofu state, as manifests that adopt its resources.
//!
//! It calls no cloud and no cluster. Start reading at [`convert`].

mod address;
mod adoptee;
mod arguments;
mod convert;
mod findings;
mod inline;
mod links;
mod manifest;
mod options;
mod provider;
mod state;
mod trim;
mod versions;

use std::{
    error::Error,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Args;
use serde_json::Value as Json;

use self::{
    convert::{Conversion, convert},
    findings::Severity,
    options::Options,
    state::State,
};
use super::{installation::Providers, manifests, progress, report::EXIT_CODES};
use crate::operator::DEFAULT_NAMESPACE;

/// The whole state is held in memory, at several times its size.
const MAX_STATE_BYTES: u64 = 256 << 20;

#[derive(Args)]
#[command(after_help = EXIT_CODES)]
pub struct Import {
    /// A Terraform or OpenTofu state, or - for standard input.
    #[arg(value_name = "STATEFILE")]
    state: PathBuf,
    /// The Providers that the cluster runs. May be repeated [default: the latest of each in --provider-mirror].
    #[arg(short, long = "filename", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write manifests that change nothing in the cloud, and show how it differs from them.
    #[arg(long)]
    observe_only: bool,
    /// Write manifests that never delete their resources.
    #[arg(long)]
    orphan: bool,
    /// The config for a provider block, such as aws.west=prod. May be repeated [default: its alias, or "default"].
    #[arg(long, value_name = "PROVIDER=NAME", value_parser = parse_config)]
    provider_config: Vec<(String, String)>,
    /// Put this before every name, to keep several states apart in one cluster.
    #[arg(long, value_name = "TEXT", value_parser = parse_name)]
    name_prefix: Option<String>,
    /// Write namespaced kinds, in this namespace.
    #[arg(short, long, value_parser = parse_name)]
    namespace: Option<String>,
    /// Write the Secrets that the manifests refer to into this file, which only you can read.
    #[arg(long, value_name = "FILE")]
    secrets_file: Option<PathBuf>,
    /// The namespace of the Secrets of cluster-scoped kinds.
    #[arg(long, value_name = "NAMESPACE", default_value = DEFAULT_NAMESPACE, value_parser = parse_name, conflicts_with = "namespace")]
    secret_namespace: String,
    #[command(flatten)]
    providers: Providers,
}

fn parse_name(text: &str) -> Result<String, &'static str> {
    let is_valid = text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-.".contains(c));
    is_valid.then(|| text.into()).ok_or("use lower-case letters, digits and hyphens")
}

fn parse_config(text: &str) -> Result<(String, String), &'static str> {
    let (provider, name) =
        text.rsplit_once('=').ok_or("write PROVIDER=NAME, such as aws=prod or aws.west=prod-west")?;
    Ok((provider.into(), parse_name(name)?))
}

impl Import {
    pub async fn run(self) -> Result<ExitCode, Box<dyn Error>> {
        let text = manifests::text(&self.state, MAX_STATE_BYTES).map_err(|error| error.to_string());
        let state = text.and_then(|text| State::parse(&text));
        let state = state.map_err(|problem| format!("{}: {problem}", self.state.display()))?;
        let mut providers = versions::load(&state, &self.files, &self.providers.installer()).await?;
        let bar = progress::steps("Converting", state.size());
        let conversion = convert(&state, &mut providers, &self.options(), || bar.inc(1)).await;
        bar.finish_and_clear();
        self.write(conversion?)
    }

    fn options(&self) -> Options {
        Options {
            name_prefix: self.name_prefix.clone().unwrap_or_default(),
            namespace: self.namespace.clone(),
            secret_namespace: self.secret_namespace.clone(),
            configs: self.provider_config.iter().cloned().collect(),
            observe_only: self.observe_only,
            orphan: self.orphan,
        }
    }

    fn write(
        &self,
        Conversion { objects, secrets, mut findings }: Conversion,
    ) -> Result<ExitCode, Box<dyn Error>> {
        if let Some(file) = &self.secrets_file {
            write_private(file, &secrets)
                .map_err(|error| format!("cannot write {}: {error}", file.display()))?;
        }
        for secret in secrets.iter().filter(|_| self.secrets_file.is_none()) {
            let name = secret["metadata"]["name"].as_str().unwrap_or_default();
            findings.add(Severity::Need, "these Secrets must exist; --secrets-file writes them", name);
        }
        manifests::print(&objects)?;
        Ok(findings.report().finish(objects.len())?)
    }
}

/// A temporary file has mode 0600, whatever the one that it replaces had.
fn write_private(path: &Path, secrets: &[Json]) -> io::Result<()> {
    let mut text = Vec::new();
    manifests::write(&mut text, secrets)?;
    // A pipe, such as /dev/fd/3, must be written to and not replaced.
    if path.symlink_metadata().is_ok_and(|it| !it.is_file()) {
        return fs::write(path, text);
    }
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(&text)?;
    Ok(file.persist(path).map(drop)?)
}
