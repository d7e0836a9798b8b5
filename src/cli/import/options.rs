//! The choices that the flags of `holdfast import` make.

use std::collections::BTreeMap;

use super::{
    address::{ProviderRef, slug},
    state::State,
};
use crate::api::Scope;

/// How the manifests are to be written.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Put before every name.
    pub name_prefix: String,
    /// Write namespaced kinds, in this namespace.
    pub namespace: Option<String>,
    /// Where the Secrets of cluster-scoped objects go.
    pub secret_namespace: String,
    /// The names of configs, by the provider configurations that they stand for, such as `aws.west`.
    pub configs: BTreeMap<String, String>,
    /// Whether nothing may be written to the cloud.
    pub observe_only: bool,
    /// Whether nothing may be deleted from it.
    pub orphan: bool,
}

impl Options {
    pub(super) fn scope(&self) -> Scope {
        if self.namespace.is_some() { Scope::Namespaced } else { Scope::Cluster }
    }

    pub(super) fn config(&self, provider: &ProviderRef) -> String {
        let by_alias = || Some(slug(&provider.label)).filter(|name| !name.is_empty());
        self.configs.get(&provider.display).cloned().or_else(by_alias).unwrap_or_else(|| "default".into())
    }

    /// A mistyped or shared name would send resources to another account, where those with names are created.
    pub(super) fn check_configs(&self, state: &State) -> Result<(), String> {
        let used = state.instances.iter().filter_map(|it| it.provider.as_ref());
        let used: BTreeMap<_, _> = used.map(|it| (it.display.as_str(), it)).collect();
        if let Some(unknown) = self.configs.keys().find(|it| !used.contains_key(it.as_str())) {
            let known = Vec::from_iter(used.keys().copied()).join(", ");
            return Err(format!("--provider-config: the state has no provider {unknown}, only {known}"));
        }
        let mut taken = BTreeMap::new();
        for (display, provider) in used.iter().filter(|(display, _)| !self.configs.contains_key(**display)) {
            if let Some(other) = taken.insert((&provider.source, self.config(provider)), display) {
                return Err(format!(
                    "{other} and {display} would share a config; name one with --provider-config"
                ));
            }
        }
        Ok(())
    }
}
