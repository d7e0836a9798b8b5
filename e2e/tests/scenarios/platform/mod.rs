//! What a whole platform needs: values that pass between objects, safe changes, and the commands around them.

mod changes;
mod chart;
mod cluster_auth;
mod inputs;
mod lookups;
mod other_clouds;
mod tools;

use holdfast_e2e::{operator::holdfast, prelude::*, scenario::Case};

pub fn cases() -> Vec<Case> {
    [
        chart::cases,
        cluster_auth::cases,
        lookups::cases,
        other_clouds::cases,
        inputs::cases,
        changes::cases,
        tools::cases,
    ]
    .into_iter()
    .flat_map(|cases| cases())
    .collect()
}

/// One tree of `holdfast explain`, without configs: each object at its top, with its state.
async fn explained(s: &Private, tree: &str, arguments: &[&str]) -> Result<Vec<String>> {
    let mut explain = holdfast()?;
    explain.args(["explain", "-o", "json", "--kubeconfig"]).arg(s.cluster().kubeconfig()).args(arguments);
    let report: Value = serde_json::from_slice(&explain.output().await?.stdout)?;
    let nodes = report[tree].as_array().into_iter().flatten().filter(|it| it["field"] != "providerConfigRef");
    Ok(nodes
        .filter_map(|it| Some(format!("{}: {}", it["object"].as_str()?, it["state"].as_str()?)))
        .collect())
}
