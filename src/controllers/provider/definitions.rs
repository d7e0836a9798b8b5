//! Installs CRDs. None is ever deleted, owned by reference, or taken from another controller.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube::{
    Api, Client, ResourceExt,
    api::{ListParams, Patch, PatchParams},
    core::PartialObjectMeta,
};

use super::selection::Wanted;
use crate::{
    api::{
        Provider, Scope,
        annotations::{DEFINITION, PROVIDER_LABEL, TERRAFORM_TYPE},
    },
    k8s::{FIELD_MANAGER, api_of, describe, has_code},
    resource::{InstalledProvider, Registry, Served},
    sync::lock,
};

/// A CRD's metadata. Whole CRDs are large, and a cluster may have hundreds.
pub type Definition = PartialObjectMeta<CustomResourceDefinition>;

pub async fn definitions_of(client: &Client, provider: &str) -> kube::Result<Vec<Definition>> {
    let selector = ListParams::default().labels(&format!("{PROVIDER_LABEL}={provider}"));
    Ok(Api::<Definition>::all(client.clone()).list(&selector).await?.items)
}

/// The type behind the CRD of a managed kind.
pub fn terraform_type(crd: &Definition) -> Option<&str> {
    crd.annotations().get(TERRAFORM_TYPE).map(String::as_str)
}

/// The digest of the CRD that each kind should have, so that an unchanged one is not generated on every reconcile.
#[derive(Default)]
pub struct Digests(Mutex<HashMap<String, String>>);

/// What became of a kind's CRD.
pub enum CrdStatus {
    /// It is as we would write it.
    Current(Served),
    /// It differs, and we may not write it. Stopping the kind would be worse than lacking its new fields.
    Outdated(Served),
    /// There is none, and we may not write it.
    Absent,
}

/// Installs the CRDs of one provider.
pub struct CrdInstaller<'a> {
    pub client: &'a Client,
    pub registry: &'a Registry,
    pub provider: &'a Arc<InstalledProvider>,
    pub digests: &'a Digests,
    pub may_write: bool,
}

impl CrdInstaller<'_> {
    /// Makes sure that the API server serves the kind. `known` is its CRD, if that is labelled as this Provider's.
    pub async fn install(&self, kind: &Wanted, known: Option<&Definition>) -> Result<CrdStatus, String> {
        let (client, resource) = (self.client, kind.resource(self.provider));
        if let Some(standing) = known.and_then(|crd| self.unchanged(kind, crd)) {
            return Ok(standing);
        }
        let api = Api::<Definition>::all(client.clone());
        let existing = match known {
            Some(known) => Some(known.clone()),
            None => api.get_opt(&resource).await.map_err(|error| describe(&error))?,
        };
        if existing.is_none() && !self.may_write {
            return Ok(CrdStatus::Absent);
        }
        let (served, crd) = kind.generate(self.provider).map_err(|error| error.to_string())?;
        let wanted = |key: &str| crd["metadata"]["annotations"][key].as_str();
        lock(&self.digests.0).insert(resource.clone(), wanted(DEFINITION).unwrap_or_default().into());
        if let Some(existing) = &existing {
            check_ours(client, self.provider, existing, wanted(TERRAFORM_TYPE)).await?;
            let current = existing.annotations().get(DEFINITION).map(String::as_str) == wanted(DEFINITION);
            // One that is being deleted is served until its objects have let go of their resources.
            if (current && known.is_some()) || existing.metadata.deletion_timestamp.is_some() {
                return Ok(CrdStatus::Current(served));
            }
        }
        if !self.may_write {
            return Ok(CrdStatus::Outdated(served));
        }
        let apply = PatchParams::apply(FIELD_MANAGER).force();
        let whole = Api::<CustomResourceDefinition>::all(client.clone());
        whole
            .patch_metadata(&resource, &apply, &Patch::Apply(&crd))
            .await
            .map_err(|error| describe(&error))?;
        established(client, &resource).await?;
        Ok(CrdStatus::Current(served))
    }

    /// The standing of a kind that is running already, unless its CRD needs work.
    fn unchanged(&self, kind: &Wanted, crd: &Definition) -> Option<CrdStatus> {
        let served = self.registry.get(&crd.name_any())?;
        let same_type = !matches!(&served, Served::Managed(it) if Wanted::of_kind(it) != *kind);
        if !same_type || !Arc::ptr_eq(served.provider(), self.provider) {
            return None;
        }
        if lock(&self.digests.0).get(&crd.name_any()) == Some(crd.annotations().get(DEFINITION)?) {
            return Some(CrdStatus::Current(served));
        }
        (!self.may_write).then_some(CrdStatus::Outdated(served))
    }
}

async fn check_ours(
    client: &Client,
    provider: &InstalledProvider,
    crd: &Definition,
    ty: Option<&str>,
) -> Result<(), String> {
    if !crd.annotations().contains_key(DEFINITION) {
        return Err("this CRD belongs to another controller; remove that, or change spec.apiDomain".into());
    }
    if let Some(other) = terraform_type(crd).filter(|other| Some(*other) != ty) {
        return Err(format!("this CRD already serves {other}; select only one of the two types"));
    }
    let Some(owner) = crd.labels().get(PROVIDER_LABEL).filter(|owner| **owner != provider.name) else {
        return Ok(());
    };
    match Api::<Provider>::all(client.clone()).get_metadata_opt(owner).await {
        Ok(None) => Ok(()),
        Ok(Some(_)) => Err(format!("Provider {owner} serves this CRD; use one Provider for each provider")),
        Err(error) => Err(describe(&error)),
    }
}

/// A new CRD is served a moment after it is written, and never if its names clash with another's.
async fn established(client: &Client, resource: &str) -> Result<(), String> {
    let api = api_of(client, resource, None);
    for pause in (0..10).map(|doublings| Duration::from_millis(10 << doublings)) {
        match api.list_metadata(&ListParams::default().limit(1)).await {
            Err(error) if has_code(&error, 404) => tokio::time::sleep(pause).await,
            result => return result.map(drop).map_err(|error| describe(&error)),
        }
    }
    Err("the API server does not serve it; see the CRD's conditions".into())
}

/// The managed kind that an installed CRD stands for.
pub fn kind_behind(provider: &InstalledProvider, crd: &Definition) -> Option<Wanted> {
    let ty = terraform_type(crd)?;
    let kinds = [Scope::Cluster, Scope::Namespaced].map(|scope| Wanted::of_type(scope, ty));
    kinds.into_iter().find(|kind| kind.resource(provider) == crd.name_any())
}
