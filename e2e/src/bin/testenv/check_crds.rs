//! The start of `make sweep`: does a real API server take the CRD of every resource type?

use std::collections::HashMap;

use futures::{StreamExt, stream};
use holdfast_e2e::{
    cloud::Provider,
    cluster::Cluster,
    host::{Toolset, cache_dir},
    prelude::*,
};
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube::{
    Api,
    api::{Patch, PatchParams},
};

/// Whole, their schemas would not fit in etcd.
const OVERSIZED: [&str; 6] = [
    "aws_quicksight_analysis",
    "aws_quicksight_dashboard",
    "aws_quicksight_template",
    "aws_wafv2_rule_group",
    "aws_wafv2_web_acl",
    "aws_wafv2_web_acl_rule",
];

/// A dry run does not reach etcd, so this many of the largest are installed too.
const LARGEST: usize = 3;

pub async fn run() -> Result<()> {
    let (cluster, mut faults) = (Cluster::start().await?, Vec::new());
    for provider in [Aws::PROVIDER, Azure::PROVIDER, Consul::PROVIDER, Gcp::PROVIDER, OpenStack::PROVIDER] {
        for (domain, scope) in [("holdfast.dev", "Cluster"), ("upbound.io", "Namespaced")] {
            let crds = generate(provider, domain, scope).await?;
            let (installed, refused) = offer(&cluster, &crds).await;
            let types = crds.iter().filter_map(terraform_type).count();
            let (source, count) = (provider.source, refused.len());
            println!("{source}, {domain}, {scope}: {types} types, {installed} installed, {count} refused");
            faults.extend(refused.into_iter().chain(collisions(&crds)));
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

/// The largest first.
async fn generate(provider: Provider, domain: &str, scope: &str) -> Result<Vec<Value>> {
    let Provider { name, source, version, .. } = provider;
    let spec = json!({"source": source, "version": version, "resources": ["*"], "dataSources": ["*"], "scopes": [scope], "apiDomain": domain});
    let provider = holdfast::api::Provider::new(name, serde_json::from_value(spec)?);
    let (mirror, cache) = (Toolset::provider_mirror().await?, cache_dir()?.join("operator"));
    let mut crds = holdfast::controllers::generated_crds(&provider, &mirror, &cache).await?;
    crds.sort_by_cached_key(|crd| std::cmp::Reverse(crd.to_string().len()));
    Ok(crds)
}

/// How many were really installed, and why any was refused.
async fn offer(cluster: &Cluster, crds: &[Value]) -> (usize, Vec<String>) {
    let offers = stream::iter(crds.iter().enumerate()).map(|(at, crd)| async move {
        let applied = apply(cluster, crd, is_real(at, crd)).await;
        applied.err().map(|error| format!("{}: {error:#}", name(crd)))
    });
    let refused: Vec<_> = offers.buffer_unordered(2).collect().await;
    let installed = crds.iter().enumerate().filter(|(at, crd)| is_real(*at, crd)).count();
    (installed, refused.into_iter().flatten().collect())
}

fn is_real(rank: usize, crd: &Value) -> bool {
    rank < LARGEST || terraform_type(crd).is_some_and(|ty| OVERSIZED.contains(&ty))
}

/// Applies it as the operator does.
async fn apply(cluster: &Cluster, crd: &Value, really: bool) -> Result<()> {
    let how = PatchParams { dry_run: !really, ..PatchParams::apply("testenv").validation_strict() };
    let api = Api::<CustomResourceDefinition>::all(cluster.client());
    api.patch_metadata(name(crd), &how, &Patch::Apply(crd)).await?;
    if really {
        let text = |pointer| crd.pointer(pointer).and_then(Value::as_str).unwrap_or_default();
        let version = format!("{}/{}", text("/spec/group"), text("/spec/versions/0/name"));
        cluster.list(&version, text("/spec/names/kind"), None).await?;
    }
    Ok(())
}

/// The API server finds a clash only between CRDs that are installed.
fn collisions(crds: &[Value]) -> Vec<String> {
    let (mut holders, mut found) = (HashMap::new(), Vec::new());
    for (at, crd) in crds.iter().enumerate() {
        for part in ["kind", "listKind", "plural", "singular"] {
            let taken = (&crd["spec"]["group"], &crd["spec"]["names"][part]);
            if let Some(other) = holders.insert(taken, at).filter(|other| *other != at) {
                found.push(format!("{} and {} are both called {}", name(&crds[other]), name(crd), taken.1));
            }
        }
    }
    found
}

fn name(crd: &Value) -> &str {
    crd["metadata"]["name"].as_str().unwrap_or_default()
}

fn terraform_type(crd: &Value) -> Option<&str> {
    crd["metadata"]["annotations"][holdfast::api::annotations::TERRAFORM_TYPE].as_str()
}
