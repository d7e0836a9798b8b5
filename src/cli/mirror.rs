//! `holdfast mirror`.

use std::{io::Write, path::PathBuf};

use clap::Args;

use super::{downloads::Downloads, manifests, output::CommandResult};
use crate::{
    download::{PackageMetadata, Requirement},
    plugin::platform,
};

#[derive(Args)]
pub struct Mirror {
    /// A manifest with Providers, a folder of them, or - for standard input. May be repeated.
    #[arg(short, long = "filename", value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The folder to fill, for --provider-mirror. What it already has intact is kept.
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The platforms to download for.
    #[arg(long, value_name = "OS_ARCH,...", value_delimiter = ',', value_parser = parse_platform, default_values_t = [platform()])]
    platform: Vec<String>,
    #[command(flatten)]
    downloads: Downloads,
}

/// Takes Docker's `linux/arm64` too.
fn parse_platform(text: &str) -> Result<String, &'static str> {
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_alphanumeric());
    let parts = text.split_once(['_', '/']).filter(|(os, arch)| is_word(os) && is_word(arch));
    parts.map(|(os, arch)| format!("{os}_{arch}")).ok_or("write OS_ARCH, such as linux_arm64")
}

impl Mirror {
    pub async fn run(self) -> CommandResult {
        let (requirements, sources, mut failures) = (self.requirements()?, self.downloads.sources(), 0);
        for requirement in &requirements {
            for platform in &self.platform {
                let what = format!("{} for {platform}", requirement.address);
                match sources.download(requirement, platform, &self.folder).await {
                    Ok(PackageMetadata { archive, contents, provenance }) => {
                        writeln!(std::io::stdout(), "{what}: {provenance}\n  - {contents}\n  - {archive}")?;
                    }
                    Err(error) => {
                        eprintln!("{what}: {error}");
                        failures += 1;
                    }
                }
            }
        }
        let total = requirements.len() * self.platform.len();
        if failures == 0 { Ok(()) } else { Err(format!("{failures} of {total} downloads failed").into()) }
    }

    fn requirements(&self) -> Result<Vec<Requirement>, String> {
        let providers = manifests::providers(&self.files)?.into_iter();
        providers
            .map(|(origin, it)| Requirement::of(&it.spec).map_err(|error| format!("{origin}: {error}")))
            .collect()
    }
}
