//! Which version of a provider runs: a new one only if it can take over the objects that exist.
//!
//! A CRD that loses a field makes the API server drop it from every object, without a word.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use kube::{Client, ResourceExt, api::ListParams};
use serde_json::Value as Json;

use super::{
    definitions::{Definition, terraform_type},
    downloads::{Delay, Downloads, Which},
    progress::{DOWNLOADING, Progress},
    selection::{LoadProviderError, load_provider},
};
use crate::{
    api::{DATA_PREFIX, Provider, ProviderSpec, ProviderStatus},
    download::{Installer, Package, Requirement},
    k8s::{Key, api_of, has_code},
    resource::{InstalledProvider, Registry},
    schema::Layout,
    sync::lock,
};

/// Enough to act on. The rest show once these are mended.
const MAX_OBJECTIONS: usize = 10;

/// A version that is ready to run.
struct Candidate {
    installed: Arc<InstalledProvider>,
    /// Its pins and its package, unless it was running already.
    package: Option<(Vec<String>, Package)>,
}

/// The reason and the message for the Ready condition.
type Problem = (&'static str, String);

/// Finds and loads the versions of providers.
pub struct Versions {
    client: Client,
    registry: Arc<Registry>,
    pub(super) installer: Installer,
    downloads: Downloads,
    loaded: Mutex<HashMap<(String, Which), Arc<InstalledProvider>>>,
}

impl Versions {
    pub fn new(client: Client, registry: Arc<Registry>, installer: Installer) -> Self {
        Self { client, registry, installer, downloads: Downloads::default(), loaded: Mutex::default() }
    }

    /// Loads the version that the spec asks for, and the one that is running if that is another.
    pub(super) async fn prefetch(&self, provider: &Provider) -> Vec<Result<(), String>> {
        let name = provider.name_any();
        let mut versions = vec![self.prepare((&name, Which::Wanted), &provider.spec).await];
        match running_spec(provider) {
            Some(spec) => versions.push(self.running(&name, &spec).await),
            None => self.release(&name, Which::Running),
        }
        versions.into_iter().map(|it| it.map(drop).map_err(|(_, problem)| problem)).collect()
    }

    pub(super) fn forget(&self, provider: &str) {
        [Which::Wanted, Which::Running].into_iter().for_each(|which| self.release(provider, which));
    }

    fn release(&self, provider: &str, which: Which) {
        self.downloads.cancel(provider, which);
        lock(&self.loaded).remove(&(provider.to_owned(), which));
    }

    /// The version that the spec asks for, unless that is missing or unfit: then the one that was running.
    pub(super) async fn choose(
        &self,
        provider: &Provider,
        crds: &[Definition],
        progress: &mut Progress,
    ) -> kube::Result<Option<Arc<InstalledProvider>>> {
        let (name, spec) = (provider.name_any(), &provider.spec);
        progress.version = provider.status.as_ref().and_then(|it| it.version.clone());
        let new = self.prepare((&name, Which::Wanted), spec).await;
        let old = match running_spec(provider) {
            Some(spec) => Some((self.running(&name, &spec).await, spec.version)),
            None => None,
        };
        let (problems, chosen) = match (new, old) {
            (Ok(new), None) => (vec![], Some(new)),
            (Err(problem), None) => (vec![problem], self.still_running(&name, spec)),
            (Err(problem), Some((Ok(old), _))) => (vec![problem], Some(old)),
            (Err(problem), Some((Err((reason, also)), version))) => (
                vec![problem, (reason, format!("{version}, which was running, is missing too: {also}"))],
                None,
            ),
            // Only the old version can tell whether the new one is able to read its state.
            (Ok(_), Some((Err(problem @ (DOWNLOADING, _)), _))) => (vec![problem], None),
            (Ok(new), Some((old, version))) => {
                let old = old.ok();
                match objections(&self.client, old.as_ref().map(|it| &*it.installed), &new.installed, crds)
                    .await?
                    .join("\n")
                {
                    none if none.is_empty() => (vec![], Some(new)),
                    these => {
                        let problem = format!(
                            "{version} stays, because {} would lose what is in use:\n{these}",
                            spec.version
                        );
                        (vec![("UpgradeRefused", problem)], old)
                    }
                }
            }
        };
        progress.problems.extend(problems);
        Ok(chosen.map(|Candidate { installed, package }| {
            progress.package = package;
            installed
        }))
    }

    async fn prepare(&self, (name, which): (&str, Which), spec: &ProviderSpec) -> Result<Candidate, Problem> {
        let problem = |error: LoadProviderError| (error.reason(), error.to_string());
        let requirement = Requirement::of(spec).map_err(|error| problem(error.into()))?;
        let (address, installer) = (requirement.address.clone(), &self.installer);
        let package =
            self.downloads.get(installer, (name, which), requirement).await.map_err(|delay| match delay {
                Delay::Underway => (DOWNLOADING, format!("downloading and verifying {address}")),
                Delay::Failed(error, next) => {
                    let (reason, message) = problem(error.into());
                    (
                        reason,
                        message
                            + &next.map(|at| format!("\nthe next attempt is at {at:.0}")).unwrap_or_default(),
                    )
                }
            })?;
        let key = (name.to_owned(), which);
        let is_it = |it: &Arc<InstalledProvider>| it.binary == package.binary;
        let known =
            self.registry.installed(name).filter(is_it).or_else(|| lock(&self.loaded).get(&key).cloned());
        let installed = load_provider(name, spec, package.binary.clone(), &installer.cache, known)
            .await
            .map_err(problem)?;
        lock(&self.loaded).insert(key, Arc::clone(&installed));
        Ok(Candidate { installed, package: Some((spec.checksums.clone(), package)) })
    }

    /// The version that was running, which after a restart has to be found again.
    async fn running(&self, name: &str, spec: &ProviderSpec) -> Result<Candidate, Problem> {
        match self.still_running(name, spec) {
            Some(candidate) => Ok(candidate),
            None => self.prepare((name, Which::Running), spec).await,
        }
    }

    /// What this process already runs as that provider and version. Its status goes on saying what vouched for it.
    fn still_running(&self, name: &str, spec: &ProviderSpec) -> Option<Candidate> {
        let is_it = |it: &Arc<InstalledProvider>| {
            it.binary.version == spec.version
                && it.binary.name == spec.provider_name()
                && it.binary.path.is_file()
        };
        Some(Candidate { installed: self.registry.installed(name).filter(is_it)?, package: None })
    }
}

/// The spec of the version that is running, if that is not the one that the Provider now asks for.
fn running_spec(provider: &Provider) -> Option<ProviderSpec> {
    let ProviderStatus { version, checksums, .. } = provider.status.clone()?;
    let version = version.filter(|running| *running != provider.spec.version)?;
    Some(ProviderSpec { version, checksums, ..provider.spec.clone() })
}

/// What stands in the way of running `new` in place of `old`.
async fn objections(
    client: &Client,
    old: Option<&InstalledProvider>,
    new: &InstalledProvider,
    crds: &[Definition],
) -> kube::Result<Vec<String>> {
    let mut objections = Vec::new();
    for crd in crds {
        let resource = crd.name_any().into();
        let (layout, parts) = match terraform_type(crd) {
            Some(ty) => (layout_of(ty, old, new), ["forProvider", "initProvider"].as_slice()),
            None => (Ok(new.settings.clone()), ["config"].as_slice()),
        };
        let mut params = ListParams::default().limit(100);
        while objections.len() < MAX_OBJECTIONS {
            let page = match api_of(client, &crd.name_any(), None).list(&params).await {
                Err(error) if has_code(&error, 403) => {
                    objections.push(format!(
                        "{resource}: the operator may not list it; allow that, or delete the CRD"
                    ));
                    break;
                }
                page => page?,
            };
            for object in &page.items {
                let problem = layout
                    .as_ref()
                    .map_or_else(|it| Some(it.clone()), |it| misfit(it, &object.data["spec"], parts));
                objections.extend(
                    problem.map(|problem| format!("{}: {problem}", Key::of(&resource, &object.metadata))),
                );
            }
            let Some(token) = page.metadata.continue_.filter(|token| !token.is_empty()) else { break };
            params = params.continue_token(&token);
        }
    }
    objections.truncate(MAX_OBJECTIONS);
    Ok(objections)
}

fn layout_of(ty: &str, old: Option<&InstalledProvider>, new: &InstalledProvider) -> Result<Layout, String> {
    if let Some(ty) = ty.strip_prefix(DATA_PREFIX) {
        let (_, entry) = new.lookup_type(ty).map_err(|_| format!("that version has no data source {ty}"))?;
        return Ok(entry.layout);
    }
    let schema = new.schemas.resource(ty).map_err(|_| format!("that version has no {ty}"))?;
    if old.and_then(|old| old.schemas.resource(ty).ok()).is_some_and(|old| old.version > schema.version) {
        return Err(format!("that version cannot read the state of {ty} that this one wrote"));
    }
    Ok(new.catalog.entry_in(&new.domain, ty, &schema).layout)
}

fn misfit(layout: &Layout, spec: &Json, parts: &[&str]) -> Option<String> {
    let errors = parts.iter().filter_map(|part| layout.read(&spec[part], &format!("spec.{part}")).err());
    errors.map(|error| error.to_string()).next()
}
