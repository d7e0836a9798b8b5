//! `holdfast migrate` on files.

use holdfast_e2e::prelude::*;

use super::{created, exported, manifest, migrate};
use crate::by_hand::{EXTERNAL_NAME, PAUSED};

scenarios![
    every_form_becomes_a_manifest_that_our_groups_take,
    an_export_keeps_its_history_and_says_which_fields_upjet_filled_in,
    a_cluster_config_stays_open_to_the_namespaces_that_could_use_it,
    a_cluster_auth_keeps_its_spec,
    azures_kinds_keep_their_groups_even_where_that_is_the_configs,
    whatever_is_left_out_is_listed,
    bad_input_is_refused_and_prints_no_manifest,
];

const INHERITED: &str = "holdfast.dev/inherited";

fn list(objects: &[Value]) -> String {
    objects.iter().map(|object| format!("---\n{object}\n")).collect()
}

async fn every_form_becomes_a_manifest_that_our_groups_take(_: TestContext) -> Result<()> {
    let forms = include_str!("forms.yaml");
    let migrated = migrate(None, forms, &[]).await?;
    let objects = migrated.objects()?;
    assert_eq!(objects.len(), forms.matches("\nkind: ").count());
    assert!(
        migrated.code == 2 && migrated.report.ends_with(" converted, 1 left out.\n"),
        "{}",
        migrated.report
    );
    assert!(migrated.report.contains("FlowLog.ec2.aws.upbound.io/retired: spec.forProvider.logGroupName: "));
    for (name, pointer, value) in [
        ("lists-inside-lists", "/apiVersion", json!("eks.aws.holdfast.dev/v1beta1")),
        ("lists-inside-lists", "/spec/initProvider/vpcConfig", json!({"subnetIdRefs": [{"name": "a"}]})),
        ("namespaced", "/apiVersion", json!("eks.aws.m.holdfast.dev/v1beta1")),
        ("numbers-as-strings", "/spec/forProvider/rule/0/filter/0/objectSizeGreaterThan", json!(100)),
        (
            "limits-that-the-schema-does-not-give",
            "/spec/forProvider/rule/0/filter/0/and",
            json!([{"prefix": "a"}]),
        ),
        ("renamed", "/spec/forProvider/dbName", json!("shop")),
        ("renamed", "/spec/forProvider/autoGeneratePassword", json!(true)),
        ("unpacked", "/spec/forProvider/numNodeGroups", json!(2)),
        ("google-as-it-was", "/spec/forProvider/dnssecConfig", json!({"state": "on"})),
        ("openstack", "/apiVersion", json!("networking.openstack.holdfast.dev/v1beta1")),
    ] {
        let object = objects.iter().find(|it| it["metadata"]["name"] == name).context(name)?;
        assert_eq!(object.pointer(pointer), Some(&value), "{object}");
    }
    let providers = migrate(None, forms, &["--providers-only"]).await?.objects()?;
    assert_eq!(providers[0]["spec"]["scopes"], json!(["Cluster", "Namespaced"]));
    assert_eq!(providers[1]["spec"]["resources"], json!(["google_dns_managed_zone"]));
    Ok(())
}

async fn azures_kinds_keep_their_groups_even_where_that_is_the_configs(_: TestContext) -> Result<()> {
    let object = |api_version: &str, kind: &str, spec: Value| json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "shop"}, "spec": spec});
    let pool =
        json!({"forProvider": {"resourceGroupNameSelector": {}, "defaultNodePool": [{"name": "system"}]}});
    let objects = [
        object(
            "azure.upbound.io/v1beta1",
            "ProviderConfig",
            json!({"credentials": {"source": "OIDCTokenFile"}}),
        ),
        object(
            "azure.upbound.io/v1beta1",
            "ResourceGroup",
            json!({"forProvider": {"location": "West Europe"}}),
        ),
        object("containerservice.azure.upbound.io/v1beta1", "KubernetesCluster", pool),
    ];
    let migrated = migrate(None, &list(&objects), &[]).await?;
    let converted = migrated.objects()?;
    let groups: Vec<_> =
        converted.iter().filter_map(|it| it["apiVersion"].as_str()?.split('/').next()).collect();
    assert_eq!(
        groups,
        ["azure.holdfast.dev", "azure.holdfast.dev", "containerservice.azure.holdfast.dev"],
        "{}",
        migrated.report
    );
    assert_eq!(converted[2]["spec"]["forProvider"]["defaultNodePool"], json!({"name": "system"}));
    let providers = migrate(None, &list(&objects), &["--providers-only"]).await?.objects()?;
    assert_eq!(
        providers[0]["spec"]["resources"],
        json!(["azurerm_kubernetes_cluster", "azurerm_resource_group"])
    );
    Ok(())
}

async fn an_export_keeps_its_history_and_says_which_fields_upjet_filled_in(_: TestContext) -> Result<()> {
    let in_git = manifest("ec2/v1beta1/VPC", "main", json!({"cidrBlock": "10.0.0.0/16"}));
    let mut export = exported(in_git.clone(), created("vpc-1"));
    export["spec"]["forProvider"]["enableDnsSupport"] = json!(true);
    export["metadata"]["annotations"]["argocd.argoproj.io/tracking-id"] =
        json!("shop:ec2.aws.upbound.io/VPC:/main");
    export["metadata"]["annotations"][PAUSED] = json!("true");
    let (mut managed, mut applied) = (export.clone(), export.clone());
    let owns = |field: &str| json!({"f:spec": {"f:forProvider": {field: {}}}});
    managed["metadata"]["managedFields"] = json!([
        {"manager": "argocd-controller", "fieldsV1": owns("f:cidrBlock")},
        {"manager": "provider", "fieldsV1": owns("f:enableDnsSupport")},
        {"manager": "provider", "subresource": "status", "fieldsV1": {"f:status": {}}},
    ]);
    applied["metadata"]["annotations"]["kubectl.kubernetes.io/last-applied-configuration"] =
        json!(in_git.to_string());
    for (input, inherited) in [
        (list(&[managed]), "enable_dns_support"),
        (list(&[applied]), "enable_dns_support"),
        (list(&[export.clone()]), "cidr_block,enable_dns_support"),
        (list(&[export.clone(), in_git.clone()]), ""),
    ] {
        let mut annotations = created("vpc-1");
        annotations[INHERITED] = json!(inherited);
        let objects = migrate(None, &input, &["--unpause"]).await?.objects()?;
        assert_eq!(objects[0]["metadata"], json!({"name": "main", "annotations": annotations}), "{input}");
    }
    let same = migrate(None, &list(&[export]), &["--same-groups"]).await?;
    let object = &same.objects()?[0];
    assert!(
        object["apiVersion"] == in_git["apiVersion"] && object["metadata"]["annotations"][PAUSED] == "true"
    );
    assert!(same.report.contains("--unpause") && object["metadata"]["annotations"][EXTERNAL_NAME] == "vpc-1");
    assert!(migrate(None, &list(&[in_git]), &[]).await?.report.contains("applying it makes a new resource"));
    Ok(())
}

async fn a_cluster_config_stays_open_to_the_namespaces_that_could_use_it(_: TestContext) -> Result<()> {
    let config = |allowed: Option<Value>| {
        let mut config = json!({
            "apiVersion": "aws.m.upbound.io/v1beta1", "kind": "ClusterProviderConfig",
            "metadata": {"name": "default"}, "spec": {"credentials": {"source": "IRSA"}},
        });
        if let Some(allowed) = allowed {
            config["spec"]["allowedNamespaces"] = allowed;
        }
        list(&[config])
    };
    for (given, written) in [(None, json!(["*"])), (Some(json!(["shop"])), json!(["shop"]))] {
        let is_opened = given.is_none();
        let migrated = migrate(None, &config(given), &[]).await?;
        assert_eq!(migrated.objects()?[0]["spec"]["allowedNamespaces"], written, "{migrated:?}");
        assert_eq!(migrated.report.contains("allowedNamespaces"), is_opened, "{migrated:?}");
    }
    Ok(())
}

async fn a_cluster_auth_keeps_its_spec(_: TestContext) -> Result<()> {
    let auth =
        manifest("eks/v1beta1/ClusterAuth", "shop", json!({"region": "us-east-1", "clusterName": "shop"}));
    let migrated = migrate(None, &auth.to_string(), &[]).await?;
    let printed = &migrated.objects()?[0];
    assert_eq!((migrated.code, &printed["spec"]), (0, &auth["spec"]), "{migrated:?}");
    assert_eq!(printed["apiVersion"], "eks.aws.holdfast.dev/v1beta1");
    Ok(())
}

async fn whatever_is_left_out_is_listed(_: TestContext) -> Result<()> {
    let group = |name: &str, pointer: [&str; 2], value: Value| {
        let mut group = exported(manifest("iam/v1beta1/Group", name, json!({})), created(name));
        group[pointer[0]][pointer[1]] = value;
        group
    };
    let other =
        |api_version, kind| json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "a"}});
    let cases = [
        (group("kept", ["spec", "forProvider"], json!({"path": "/", "newer": 1})), "spec.forProvider.newer"),
        (
            group("store", ["spec", "publishConnectionDetailsTo"], json!({})),
            "spec.publishConnectionDetailsTo",
        ),
        (
            group("composed", ["metadata", "ownerReferences"], json!([{"kind": "X", "name": "x"}])),
            "X/x does not own",
        ),
        (group("typo", ["spec", "deletionPolcy"], json!("Orphan")), "the whole object: spec.deletionPolcy"),
        (group("going", ["metadata", "deletionTimestamp"], json!("2022-09-01T10:00:00Z")), "being deleted"),
        (other("eks.aws.upbound.io/v1beta1", "Gadget"), "no resource type"),
        (other("apiextensions.crossplane.io/v1", "Composition"), "nothing in the place"),
    ];
    let mut input: Vec<_> = cases.iter().map(|(object, _)| object.clone()).collect();
    input.push(other("v1", "ConfigMap"));
    let migrated = migrate(None, &list(&input), &[]).await?;
    let lines: Vec<_> = migrated.report.lines().filter(|line| line.starts_with("left out: ")).collect();
    assert_eq!((migrated.code, lines.len()), (2, cases.len()), "{}", migrated.report);
    for (index, (line, (_, why))) in lines.iter().zip(&cases).enumerate() {
        assert!(line.contains(why) && line.contains(&format!("in.yaml:{}: ", 2 * index + 2)), "{line}");
    }
    let printed: Vec<_> = migrated.objects()?.iter().map(|it| it["metadata"]["name"].clone()).collect();
    assert_eq!(printed, ["kept", "store", "composed", "a"]);
    Ok(())
}

async fn bad_input_is_refused_and_prints_no_manifest(_: TestContext) -> Result<()> {
    let group = manifest("iam/v1beta1/Group", "a", json!({}));
    for (input, complaint) in [
        (list(&[group.clone(), group.clone()]), "is also at"),
        (
            format!("{}---\na: {}", list(&[group]), "[".repeat(100) + &"]".repeat(100)),
            "nested more than 64 deep",
        ),
        ("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}".into(), "no object of Upjet's"),
        ("#".repeat((64 << 20) + 1), "larger than 64 MiB"),
    ] {
        let refused = migrate(None, &input, &[]).await?;
        assert!(
            refused.code == 1 && refused.yaml.is_empty() && refused.report.contains(complaint),
            "{refused:?}"
        );
    }
    Ok(())
}
