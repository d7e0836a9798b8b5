//! Holdfast's own CRD, which Helm installs but never upgrades.

use std::collections::BTreeSet;

use k8s_openapi::{
    api::core::v1::Namespace, apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition,
};
use kube::{
    Api, Client, CustomResourceExt,
    api::{ObjectMeta, Patch, PatchParams},
};
use serde_json::{Value as Json, json};

use crate::{
    api::Provider,
    k8s::{FIELD_MANAGER, describe, has_code, post},
};

const SCHEMA: &str = "/spec/versions/0/schema/openAPIV3Schema";

/// Holdfast's own CRDs.
pub fn own_crds() -> Vec<Json> {
    vec![provider_crd()]
}

fn provider_crd() -> Json {
    let mut crd = json!(Provider::crd());
    // Without a status, Argo CD and kstatus would call a new object healthy.
    crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["status"]["default"] =
        json!({"observedGeneration": -1});
    crd
}

/// Makes our namespace and brings our CRD up to date, as far as we may, so that `holdfast run` works on a bare cluster.
pub async fn prepare_cluster(client: &Client, namespace: &str) {
    let results = [make_namespace(client, namespace).await, upgrade(client).await];
    for error in
        results.into_iter().filter_map(Result::err).filter(|it| !has_code(it, 409) && !has_code(it, 403))
    {
        tracing::warn!("cannot prepare the cluster: {}", describe(&error));
    }
}

async fn make_namespace(client: &Client, name: &str) -> kube::Result<()> {
    let api = Api::all(client.clone());
    if api.get_opt(name).await?.is_some() {
        return Ok(());
    }
    let metadata = ObjectMeta { name: Some(name.into()), ..ObjectMeta::default() };
    api.create(&post(), &Namespace { metadata, ..Namespace::default() }).await.map(drop)
}

async fn upgrade(client: &Client) -> kube::Result<()> {
    let (ours, installed) = (provider_crd(), installed(client).await?);
    // After a rollback the CRD is a later release's. Ours would drop that release's fields from every Provider.
    if installed.pointer(SCHEMA) == ours.pointer(SCHEMA) || !fields(&installed).is_subset(&fields(&ours)) {
        return Ok(());
    }
    let (api, apply) = (definitions(client), PatchParams::apply(FIELD_MANAGER).force());
    api.patch_metadata(Provider::crd_name(), &apply, &Patch::Apply(ours)).await.map(drop)
}

/// What to say if the cluster's CRD lacks fields that this release has.
pub async fn outdated_crd(client: &Client) -> kube::Result<Option<String>> {
    let lacking = Vec::from_iter(&fields(&provider_crd()) - &fields(&installed(client).await?));
    Ok((!lacking.is_empty()).then(|| {
        format!(
            "the CRD {} lacks {}; apply what `holdfast crds` prints",
            Provider::crd_name(),
            lacking.join(", ")
        )
    }))
}

fn definitions(client: &Client) -> Api<CustomResourceDefinition> {
    Api::all(client.clone())
}

async fn installed(client: &Client) -> kube::Result<Json> {
    Ok(json!(definitions(client).get_opt(Provider::crd_name()).await?))
}

/// Such as `spec.version`.
fn fields(crd: &Json) -> BTreeSet<String> {
    fn below(schema: &Json) -> Vec<String> {
        let properties = schema["properties"].as_object().into_iter().flatten();
        let with_children = |(name, schema): (&String, &Json)| -> Vec<String> {
            below(schema).iter().map(|child| format!("{name}.{child}")).chain([name.clone()]).collect()
        };
        properties.flat_map(with_children).chain(schema.get("items").into_iter().flat_map(below)).collect()
    }
    crd.pointer(SCHEMA).into_iter().flat_map(below).collect()
}
