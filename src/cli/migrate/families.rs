//! Upjet's providers, and what is needed to convert the kinds of each.

use std::{collections::BTreeMap, error::Error};

use serde_json::{Value as Json, json};

use super::metadata::Identity;
use crate::{
    api::{DOMAIN, Provider, ProviderSpec, Scope},
    catalog::{Catalog, Entry},
    cli::installation::Providers,
    download::Requirement,
    plugin::Schemas,
};

/// One of Upjet's providers.
pub struct Family {
    pub catalog: Catalog,
    name: &'static str,
    /// Which provider has its schemas.
    spec: ProviderSpec,
    schemas: Option<Schemas>,
    /// The types that have been met.
    entries: BTreeMap<&'static str, Entry>,
    scopes: Vec<Scope>,
}

/// Where an object's kind belongs.
pub struct Membership {
    family: usize,
    pub scope: Scope,
    /// The first part of its API group. A config has none.
    pub service: Option<String>,
}

pub struct Families(Vec<Family>);

impl Families {
    pub fn new() -> Result<Self, Box<dyn Error>> {
        let mut families = Vec::new();
        for name in Catalog::providers() {
            let catalog = Catalog::of(name)?;
            let upjet = catalog.upjet();
            if upjet.domain.is_empty() {
                continue;
            }
            let spec = serde_json::from_value(
                json!({"source": upjet.source, "version": upjet.version, "resources": []}),
            )?;
            let (entries, scopes) = (BTreeMap::new(), Vec::new());
            families.push(Family { catalog, name, spec, schemas: None, entries, scopes });
        }
        Ok(Self(families))
    }

    /// The API groups that Upjet's end in.
    pub fn roots(&self) -> Vec<String> {
        self.0.iter().flat_map(|it| [Scope::Cluster, Scope::Namespaced].map(|scope| it.root(scope))).collect()
    }

    pub fn of(&self, object: &Json) -> Option<Membership> {
        let Identity { group, kind, .. } = Identity::of(object);
        let mut membership = self.of_group(&group)?;
        // A few managed kinds are in the configs' group.
        let catalog = &self.0[membership.family].catalog;
        let own = catalog.type_of(catalog.family(), &kind).map(|_| catalog.family().into());
        membership.service = membership.service.or(own);
        Some(membership)
    }

    pub fn of_group(&self, group: &str) -> Option<Membership> {
        let mut candidates = (0..self.0.len()).flat_map(|at| [(at, Scope::Cluster), (at, Scope::Namespaced)]);
        candidates.find_map(|(family, scope)| {
            let service = match group.strip_suffix(&self.0[family].root(scope))? {
                "" => None,
                start => Some(start.strip_suffix('.')?.to_owned()),
            };
            Some(Membership { family, scope, service })
        })
    }

    /// The family of an object that is being converted.
    pub fn visit(&mut self, membership: &Membership) -> &mut Family {
        let family = &mut self.0[membership.family];
        if !family.scopes.contains(&membership.scope) {
            family.scopes.push(membership.scope);
            family.scopes.sort();
        }
        family
    }

    /// Loads the schemas that these objects need. A Provider among them says which version.
    pub async fn load(
        &mut self,
        objects: impl Iterator<Item = &Json> + Clone,
        providers: &Providers,
    ) -> Result<(), Box<dyn Error>> {
        for object in objects.clone().filter(|object| Provider::is_kind_of(object)) {
            let Provider { spec, .. } = serde_json::from_value(object.clone())
                .map_err(|error| format!("{}: {error}", Identity::of(object)))?;
            if let Some(family) = self.0.iter_mut().find(|it| it.name == spec.provider_name()) {
                family.spec = spec;
            }
        }
        for object in objects {
            let Some(Membership { family, service: Some(_), .. }) = self.of(object) else { continue };
            let family = &mut self.0[family];
            if family.schemas.is_none() {
                let binary = providers.installer().obtain(&Requirement::of(&family.spec)?).await?.binary;
                family.schemas = Some(Schemas::load(&binary, &providers.cache_dir()).await?);
            }
        }
        Ok(())
    }

    /// A Provider for each family whose kinds have been met.
    pub fn providers(&self, same_groups: bool) -> Vec<Json> {
        let provider = |family: &Family| {
            json!({
                "apiVersion": <Provider as kube::Resource>::api_version(&()),
                "kind": "Provider",
                "metadata": {"name": family.name},
                "spec": {
                    "source": family.spec.source,
                    "version": family.spec.version,
                    "resources": Vec::from_iter(family.entries.keys()),
                    "scopes": family.scopes,
                    "apiDomain": if same_groups { family.catalog.upjet().domain.as_str() } else { DOMAIN },
                },
            })
        };
        self.0.iter().filter(|family| !family.entries.is_empty()).map(provider).collect()
    }
}

impl Family {
    fn root(&self, scope: Scope) -> String {
        self.catalog.root_group(&self.catalog.upjet().domain, scope)
    }

    /// The type behind a kind, as Upjet's groups have it.
    pub fn entry(&mut self, service: &str, kind: &str) -> Result<&Entry, String> {
        let ty =
            self.catalog.type_of(service, kind).ok_or("no resource type is known to be behind this kind")?;
        if !self.entries.contains_key(ty) {
            let schema = self.schemas.as_ref().and_then(|schemas| schemas.resource(ty).ok());
            let schema =
                schema.ok_or_else(|| format!("{} {} has no {ty}", self.spec.source, self.spec.version))?;
            self.entries.insert(ty, self.catalog.entry_in(&self.catalog.upjet().domain, ty, &schema));
        }
        Ok(&self.entries[ty])
    }
}
