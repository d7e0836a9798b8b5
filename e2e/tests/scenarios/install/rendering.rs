//! What the chart renders, with no cluster.

use std::collections::BTreeSet;
use std::fs;

use holdfast_e2e::cluster::{chart, helm, render};
use holdfast_e2e::host::{output, repository};
use holdfast_e2e::operator::holdfast;
use holdfast_e2e::prelude::*;

use super::printed;

scenarios![
    no_role_has_a_wildcard_group_or_a_way_to_more_rights,
    the_chart_and_holdfast_rbac_name_the_same_groups,
    bad_values_are_refused_by_name,
    every_flag_of_the_operator_has_a_value,
    monitoring_is_optional_and_carries_the_alerts_and_the_dashboard,
    the_values_in_the_docs_and_examples_render,
];

fn of_kind<'a>(objects: &'a [Value], kind: &str) -> Result<&'a Value> {
    objects.iter().find(|it| it["kind"] == kind).with_context(|| format!("there is no {kind}"))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// All that the rules of these objects list in a field.
fn listed<'a>(objects: &'a [Value], field: &str) -> BTreeSet<&'a str> {
    let rules = objects.iter().flat_map(|it| items(&it["rules"]));
    rules.flat_map(|rule| items(&rule[field])).filter_map(Value::as_str).collect()
}

async fn no_role_has_a_wildcard_group_or_a_way_to_more_rights(_: TestContext) -> Result<()> {
    output(helm(&["lint", "--strict"]).await?.arg(chart())).await?;
    let objects = render("holdfast", &json!({})).await?;
    let plain = ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"];
    assert_eq!(listed(&objects, "verbs"), plain.into());
    let groups = listed(&objects, "apiGroups");
    let others: Vec<_> = groups.iter().copied().filter(|group| !group.ends_with("holdfast.dev")).collect();
    assert_eq!(others, ["", "apiextensions.k8s.io", "coordination.k8s.io", "events.k8s.io"]);
    assert!(groups.iter().all(|group| !group.contains('*')) && groups.contains("ec2.aws.m.holdfast.dev"));

    let pod = &of_kind(&objects, "Deployment")?["spec"]["template"]["spec"];
    assert_eq!(pod["containers"][0]["securityContext"]["readOnlyRootFilesystem"], true);
    Ok(())
}

async fn the_chart_and_holdfast_rbac_name_the_same_groups(_: TestContext) -> Result<()> {
    let both = ["Cluster", "Namespaced"];
    for spec in [
        json!({"source": "hashicorp/openstack", "version": "1.31.0", "resources": ["*"], "dataSources": ["*"], "apiDomain": "crossplane.io", "scopes": both}),
        json!({"source": "hashicorp/consul", "version": "2.23.0", "resources": ["*"], "dataSources": ["*"], "apiDomain": "corp.test"}),
        json!({"source": "hashicorp/tls", "version": "4.3.0", "resources": ["tls_private_key", "tls_cert_*"], "scopes": ["Namespaced"]}),
        json!({"source": "hashicorp/random", "version": "3.9.0", "resources": ["random_pet"]}),
    ] {
        let values = json!({"providers": {"it": spec}, "rbac": {"providers": null}});
        let (of_chart, text) = (render("holdfast", &values).await?, printed("rbac", "it", &spec).await?);
        let mut groups = listed(&of_chart, "apiGroups");
        groups.retain(|group| !["", "holdfast.dev"].contains(group) && !group.ends_with(".k8s.io"));
        assert_eq!(groups, listed(&serde_saphyr::from_multiple(&text)?, "apiGroups"), "{spec}");
    }
    Ok(())
}

async fn bad_values_are_refused_by_name(_: TestContext) -> Result<()> {
    let provider = |version: Value, pattern: &str| json!({"providers": {"tls": {"source": "hashicorp/tls", "version": version, "resources": [pattern]}}});
    let pem = "-----BEGIN CERTIFICATE-----";
    for (values, complaint) in [
        (json!({"clusterID": "prod"}), "clusterID"),
        (json!({"poll": "ten minutes"}), "/poll"),
        (json!({"proxy": {"https": "proxy.test:3128"}}), "/proxy/https"),
        (json!({"caBundle": {"pem": pem, "configMap": "ours"}}), "keep one"),
        (provider(json!(4.3), "tls_private_key"), "/providers/tls/version"),
        (provider(json!("4.3.0"), "tls_*"), "rbac.providers.tls"),
    ] {
        let refusal =
            render("holdfast", &values).await.err().with_context(|| format!("{values} was accepted"))?;
        assert!(refusal.to_string().contains(complaint), "{refusal}");
    }
    Ok(())
}

async fn every_flag_of_the_operator_has_a_value(_: TestContext) -> Result<()> {
    let values = json!({
        "clusterId": "a", "allowedSources": ["a/*"], "networkMirror": "https://mirror.test/",
        "strictSignatures": true, "noDownloads": true, "sharding": true,
        "providerReadable": ["/a"], "providerWritable": ["/b"], "providerEnv": ["C_*"],
    });
    let objects = render("holdfast", &values).await?;
    let arguments = &of_kind(&objects, "Deployment")?["spec"]["template"]["spec"]["containers"][0]["args"];
    let given = items(arguments).filter_map(Value::as_str).skip(1).filter_map(|it| it.split('=').next());
    let help = output(holdfast()?.args(["run", "--help"])).await?;
    let known =
        help.lines().filter_map(|line| line.split_whitespace().next()).filter(|it| it.starts_with("--"));
    // The first comes from POD_NAME, and the others are for running outside a cluster.
    assert_eq!(
        BTreeSet::from_iter(given.chain(["--identity", "--kubeconfig", "--context"])),
        known.collect()
    );
    Ok(())
}

async fn monitoring_is_optional_and_carries_the_alerts_and_the_dashboard(_: TestContext) -> Result<()> {
    let plain = render("holdfast", &json!({})).await?;
    assert!(
        ["ServiceMonitor", "PrometheusRule", "ConfigMap"].iter().all(|kind| of_kind(&plain, kind).is_err())
    );

    let rule = json!({"enabled": true, "runbookBaseUrl": "https://git.test/holdfast/"});
    let monitor = json!({"enabled": true, "labels": {"release": "metrics"}});
    let values = json!({"serviceMonitor": monitor, "prometheusRule": rule, "dashboard": {"enabled": true}});
    let objects = render("holdfast", &values).await?;
    let file = |name: &str| fs::read_to_string(chart().join("files").join(name));
    let alerts = file("alerts.yaml")?.replace("runbook_url: ", "runbook_url: https://git.test/holdfast/");
    assert_eq!(of_kind(&objects, "PrometheusRule")?["spec"], serde_saphyr::from_str::<Value>(&alerts)?);
    let dashboard = of_kind(&objects, "ConfigMap")?["data"]["holdfast.json"].as_str().map(str::trim_end);
    assert_eq!(dashboard, Some(file("dashboard.json")?.trim_end()));

    let (monitor, service) = (of_kind(&objects, "ServiceMonitor")?, of_kind(&objects, "Service")?);
    assert_eq!(monitor["metadata"]["labels"]["release"], "metrics");
    assert_eq!(monitor["spec"]["endpoints"][0]["port"], service["spec"]["ports"][0]["name"]);
    let selector = monitor["spec"]["selector"]["matchLabels"].as_object().context("there is no selector")?;
    assert!(selector.iter().all(|(label, value)| service["metadata"]["labels"][label] == *value));
    Ok(())
}

async fn the_values_in_the_docs_and_examples_render(_: TestContext) -> Result<()> {
    let read = |path: &str| fs::read_to_string(repository().join(path));
    let mut all = Vec::new();
    for page in ["docs/guides/install.md", "docs/guides/providers.md", "docs/guides/tenants.md"] {
        let page = read(page)?;
        for block in
            page.split("```yaml\n# values.yaml\n").skip(1).filter_map(|rest| rest.split("```").next())
        {
            all.push(serde_saphyr::from_str(block)?);
        }
    }
    assert!(!all.is_empty());
    for (file, pointer) in [
        ("examples/argocd/holdfast.yaml", "/spec/source/helm/valuesObject"),
        ("examples/flux/holdfast.yaml", "/spec/values"),
    ] {
        let objects: Vec<Value> = serde_saphyr::from_multiple(&read(file)?)?;
        all.push(objects.iter().find_map(|it| it.pointer(pointer)).context("there are no values")?.clone());
    }
    for values in all {
        render("holdfast", &values).await.with_context(|| values.to_string())?;
    }
    Ok(())
}
