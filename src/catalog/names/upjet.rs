//! What Upjet's provider does differently: its groups and versions, and the fields that only it has.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use serde::Deserialize;

use super::rows;
use crate::{
    api,
    catalog::{
        Catalog, Entry, Facts, ParseCatalogError, Scope, Template,
        provider::{FOLDERS, Files, parse},
    },
    schema::{Extra, ResourceSchema, UpjetCompat, VERSION, Value},
};

/// `upjet.yaml`. It is empty for a provider that Upjet does not have.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Upjet {
    /// The domain of its API groups.
    pub domain: String,
    /// The Terraform provider behind it.
    pub source: String,
    /// The version of that provider which these facts were checked against.
    pub version: String,
    /// The arguments that it takes from Secrets although the provider does not call them sensitive.
    pub secrets: BTreeMap<String, BTreeSet<String>>,
    /// The start of an id that it leaves off the external name.
    pub id_prefixes: BTreeMap<String, Template>,
    /// Its further keys in each type's connection Secret.
    pub connection: BTreeMap<String, BTreeMap<String, Template>>,
    /// Each type's further fields.
    pub fields: BTreeMap<String, BTreeMap<String, Extra>>,
    /// The further fields of every type that has no argument of that name.
    everywhere: BTreeMap<String, Extra>,
    /// The versions of its namespaced kinds, and of those that `versions.tsv` does not list.
    versions: Vec<String>,
    tags: Tags,
    #[serde(skip)]
    cluster_versions: &'static str,
}

/// The tags that it puts on every resource.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tags {
    field: String,
    keys: Vec<String>,
}

impl Catalog {
    /// What Upjet does differently.
    pub fn upjet(&self) -> &'static Upjet {
        // A test holds the files to parsing.
        static ALL: LazyLock<Vec<Upjet>> =
            LazyLock::new(|| FOLDERS.iter().map(|it| Upjet::parse(it).unwrap_or_default()).collect());
        static NONE: LazyLock<Upjet> = LazyLock::new(Upjet::default);
        FOLDERS.iter().position(|it| it.0 == self.provider).map_or(&NONE, |at| &ALL[at])
    }

    /// A type as the groups of this domain serve it. In Upjet's, it takes all that Upjet's kind takes.
    pub fn entry_in(&self, domain: &str, terraform_type: &str, schema: &ResourceSchema) -> Entry {
        let mut entry = self.entry(terraform_type, schema);
        if self.upjet().domain == domain {
            entry.layout.adopt(&self.upjet().compat(terraform_type));
        }
        entry
    }
}

impl Upjet {
    fn parse((provider, files): &(&str, Files)) -> Result<Self, ParseCatalogError> {
        Ok(Self { cluster_versions: files.optional.versions, ..parse(provider, files.optional.upjet)? })
    }

    pub(super) fn secret_twins(&self, terraform_type: &str) -> BTreeSet<String> {
        self.secrets.get(terraform_type).cloned().unwrap_or_default()
    }

    /// Our own groups have one version and one name for each thing. They keep only what adds an ability.
    pub(super) fn own_compat(&self, terraform_type: &str) -> UpjetCompat {
        let mut extras = self.fields.get(terraform_type).cloned().unwrap_or_default();
        extras.retain(|_, extra| matches!(extra, Extra::Generates(_)));
        UpjetCompat { extras, ..UpjetCompat::default() }
    }

    fn compat(&self, terraform_type: &str) -> UpjetCompat {
        let mut extras = self.fields.get(terraform_type).cloned().unwrap_or_default();
        extras.extend(self.everywhere.clone());
        let usual = || self.versions.iter().map(String::as_str).collect();
        let listed = rows(self.cluster_versions, terraform_type).next();
        let cluster = listed.map_or_else(usual, |[versions]| versions.split(',').collect());
        let versions =
            [(api::Scope::Cluster, with_ours(cluster)), (api::Scope::Namespaced, with_ours(usual()))];
        UpjetCompat { versions: versions.into(), extras, ..UpjetCompat::default() }
    }

    /// Keeps the tags that Upjet put on a resource. No manifest in Git has them, yet policies may rely on them.
    pub fn keep_tags(&self, config: &mut Value, state: &Value) {
        let Tags { field, keys } = &self.tags;
        let mut tags = config.get(field).clone();
        for key in keys.iter().filter(|key| !state.get(field).get(key).is_null()) {
            if tags.get(key).is_null() && tags != Value::Unknown {
                tags.set(key, state.get(field).get(key).clone());
                config.set(field, tags.clone());
            }
        }
    }

    /// What it puts in the connection Secret besides the sensitive attributes.
    pub fn connection_details(&self, terraform_type: &str, state: &Value) -> BTreeMap<String, String> {
        let scope = Scope { value: state, facts: &Facts::new() };
        let keys = self.connection.get(terraform_type).into_iter().flatten();
        keys.filter_map(|(key, template)| Some((key.clone(), template.render(scope)?))).collect()
    }

    /// The start of this resource's id that is no part of its external name.
    pub fn id_prefix(&self, terraform_type: &str, scope: Scope) -> String {
        self.id_prefixes.get(terraform_type).and_then(|prefix| prefix.render(scope)).unwrap_or_default()
    }
}

/// The operator reaches every kind by one version.
fn with_ours(mut versions: BTreeSet<&str>) -> Vec<String> {
    versions.insert(VERSION);
    versions.into_iter().map(Into::into).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_parses() {
        for files in FOLDERS.iter().filter(|it| !it.1.optional.upjet.is_empty()) {
            assert!(!Upjet::parse(files).unwrap().domain.is_empty());
        }
    }
}
