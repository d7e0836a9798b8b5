//! `holdfast crds`.

use std::{error::Error, io::Write, path::PathBuf};

use clap::Args;
use serde_json::Value as Json;

use super::{installation::Providers, manifests, output::CommandResult, progress};
use crate::{
    api::Provider,
    controllers::{own_crds, supplied_crds},
};

#[derive(Args)]
pub struct Crds {
    /// Print the CRDs of the Providers in these manifests instead.
    #[arg(short, long = "filename", value_name = "FILE", num_args = 1..)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    providers: Providers,
}

impl Crds {
    pub async fn run(self) -> CommandResult {
        let crds = if self.files.is_empty() {
            own_crds()
        } else {
            generate(&self.files, &self.providers).await?.into_iter().flat_map(|(_, crds)| crds).collect()
        };
        crds.iter().try_for_each(|crd| {
            self.output.write(crd["metadata"]["name"].as_str().unwrap_or_default(), [crd])
        })
    }
}

/// Each Provider in these files, with its CRDs.
pub async fn generate(
    files: &[PathBuf],
    providers: &Providers,
) -> Result<Vec<(Provider, Vec<Json>)>, Box<dyn Error>> {
    let mut generated = Vec::new();
    for (_, provider) in manifests::providers(files)? {
        let _progress =
            progress::spinner(format!("Loading {} {}", provider.spec.source, provider.spec.version));
        let crds = supplied_crds(&provider, &providers.installer()).await?;
        generated.push((provider, crds));
    }
    Ok(generated)
}

/// Where manifests go.
#[derive(Args)]
pub struct Output {
    /// Write files into this folder, instead of printing.
    #[arg(long, value_name = "DIR")]
    output_dir: Option<PathBuf>,
}

impl Output {
    /// Prints the objects, or writes them to `NAME.yaml`.
    pub fn write<'a>(&self, name: &str, objects: impl IntoIterator<Item = &'a Json>) -> CommandResult {
        let documents = objects.into_iter().map(serde_saphyr::to_string).collect::<Result<Vec<_>, _>>()?;
        let yaml = documents.join("---\n");
        let Some(folder) = &self.output_dir else { return Ok(write!(std::io::stdout(), "---\n{yaml}")?) };
        if name.contains('/') {
            return Err(format!("{name}: a name cannot have a slash; correct metadata.name").into());
        }
        let path = folder.join(format!("{name}.yaml"));
        let written = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&path, yaml));
        Ok(written.map_err(|error| format!("cannot write {}: {error}", path.display()))?)
    }
}
