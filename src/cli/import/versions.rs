//! Which version of each provider to convert for. A state names its providers, but not their versions.

use std::{error::Error, path::PathBuf};

use serde::Deserialize;
use serde_json::json;

use super::{
    provider::{Provider, Providers},
    state::State,
};
use crate::{
    api::ProviderSpec,
    catalog::Catalog,
    cli::manifests,
    download::{Installer, Requirement},
    plugin::{Mirror, Schemas},
};

/// The providers whose resources are nothing but their state. Adopting one would make up a new value.
const NO_CLOUD: [&str; 8] = ["archive", "external", "local", "null", "random", "terraform", "time", "tls"];

/// The state's providers: as the Providers in `files` ask, or else the latest in the filesystem mirror.
pub(super) async fn load(
    state: &State,
    files: &[PathBuf],
    installer: &Installer,
) -> Result<Providers, Box<dyn Error>> {
    let given = if files.is_empty() { Vec::new() } else { manifests::providers(files)? };
    let given: Vec<_> = given.into_iter().map(|(_, provider)| provider.spec).collect();
    let mut providers = Providers::new();
    for source in state.sources() {
        let provider = match choose(source, &given, installer) {
            Ok(spec) => {
                let binary = installer.obtain(&Requirement::of(&spec)?).await?.binary;
                let catalog = Catalog::of(&binary.name)?;
                let schemas = Schemas::load(&binary, &installer.cache).await?;
                Ok(Provider::new(spec, catalog, binary, schemas))
            }
            Err(reason) => Err(reason),
        };
        providers.insert(source.into(), provider);
    }
    Ok(providers)
}

fn choose(source: &str, given: &[ProviderSpec], installer: &Installer) -> Result<ProviderSpec, String> {
    let (namespace, name) = source.split_once('/').unwrap_or_default();
    if ["hashicorp", "builtin"].contains(&namespace) && NO_CLOUD.contains(&name) {
        return Err("it exists only in the state; the values taken from it are in the other manifests".into());
    }
    let same_source =
        |it: &&ProviderSpec| format!("/{}", it.source.to_lowercase()).ends_with(&format!("/{source}"));
    // Providers move between publishers, and their states keep the old one.
    let same_name = || given.iter().find(|it| it.provider_name() == name);
    let latest = || {
        let version = Mirror::new(&installer.mirror).latest(source)?;
        ProviderSpec::deserialize(json!({"source": source, "version": version, "resources": []})).ok()
    };
    given.iter().find(same_source).or_else(same_name).cloned().or_else(latest).ok_or_else(|| {
        format!(
            "no version of {source} is known; give its Provider with -f, or a --provider-mirror that has it"
        )
    })
}
