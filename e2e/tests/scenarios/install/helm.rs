//! A release from its first install to its removal, as docs/guides/install.md and operate.md tell it.

use std::fs;

use holdfast_e2e::host::Run;
use holdfast_e2e::prelude::*;

use super::{Bare, in_testenv, provider_spec};
use crate::by_hand::{CREATE_INTENT, network};

scenarios![one_helm_install_serves_a_cloud_and_no_upgrade_rebuild_or_removal_changes_it];

const ROLE: &str = "arn:aws:iam::111122223333:role/holdfast";

async fn values(aws: &Aws, resources: &[&str]) -> Result<Value> {
    let provider = provider_spec(aws, resources);
    let account = json!({"annotations": {"eks.amazonaws.com/role-arn": ROLE}});
    in_testenv(json!({"clusterId": "shop-prod", "serviceAccount": account, "providers": {"aws": provider}}))
        .await
}

/// The real `kubectl apply`, which leaves an annotation of its own.
async fn apply(s: &Bare, kind: Kind, name: &str, arguments: Value) -> Result<Object> {
    let api_version = format!("{}.aws.holdfast.dev/v1beta1", kind.group);
    let manifest = json!({
        "apiVersion": api_version, "kind": kind.kind, "metadata": {"name": name}, "spec": {"forProvider": arguments},
    });
    let object = s.cluster.object(&api_version, kind.kind, None, name).await?;
    s.cluster.kubectl_apply(&manifest.to_string()).await?;
    Ok(object)
}

async fn provider(s: &Bare) -> Result<Object> {
    s.cluster.object("holdfast.dev/v1alpha1", "Provider", None, "aws").await
}

async fn one_helm_install_serves_a_cloud_and_no_upgrade_rebuild_or_removal_changes_it(s: Bare) -> Result<()> {
    let aws = s.context.tenant::<Aws>().await?;
    s.cluster.secret("aws", json!({"id": aws.access_key(), "secret": aws::SECRET_KEY})).await?;
    s.node.helm(&["install", "--wait"], &values(&aws, &["aws_vpc"]).await?).await?;

    assert!(provider(&s).await?.get().await?.is("Ready"), "--wait did not wait for the Provider");
    let account = s.cluster.object("v1", "ServiceAccount", Some(NAMESPACE), "holdfast").await?;
    assert_eq!(account.get().await?.annotation("eks.amazonaws.com/role-arn"), Some(ROLE));
    let budget = s.cluster.object("policy/v1", "PodDisruptionBudget", Some(NAMESPACE), "holdfast").await?;
    budget.wait_until("spares one of two pods", |seen| seen.at("/status/disruptionsAllowed") == 1).await?;
    let vpc = apply(&s, aws::VPC, "shop", network()).await?;
    let intent = vpc.ready().await?.annotation(CREATE_INTENT).unwrap_or_default().to_owned();
    assert!(intent.contains("shop-prod"), "{intent}");
    aggregated_roles_reach_resources_but_no_administrators_config(&s).await?;
    let (writes, old_pods) = (aws.writes(), s.node.pods().await);

    let mut values = values(&aws, &["aws_vpc", "aws_iam_group"]).await?;
    values["poll"] = "5s".into();
    s.node.helm(&["upgrade", "--wait"], &values).await?;
    let pods = s.node.pods().await;
    assert!(pods.len() == 2 && pods.iter().all(|pod| !old_pods.contains(pod)), "{pods:?}");
    aws.sees_more("DescribeVpcs", 2).await?;
    assert_eq!(aws.writes(), writes);
    let group = apply(&s, aws::IAM_GROUP, "staff", json!({})).await?;
    group.ready().await?;

    let before = (aws.writes(), aws.inventory().await?);
    values["replicas"] = 1.into();
    a_rebuilt_cluster_finds_its_resources(&s, &values, &vpc, &group).await?;
    assert_eq!(vpc.get().await?.external_name(), aws.only(aws::VPC).await?.id);
    nothing_is_left_in_the_cluster(&s, &vpc).await?;
    assert_eq!((aws.writes(), aws.inventory().await?), before);
    Ok(())
}

/// The VPC comes back from Git alone. The group can carry no ownership tag, and comes back from a backup.
async fn a_rebuilt_cluster_finds_its_resources(
    s: &Bare,
    values: &Value,
    vpc: &Object,
    group: &Object,
) -> Result<()> {
    let file = Run::current()?.folder("backup")?.join("objects.yaml").to_string_lossy().into_owned();
    fs::write(&file, s.cluster.kubectl(&["get", "groups.iam.aws.holdfast.dev", "-o", "yaml"]).await?)?;

    // All that a new cluster would lack, but for kube-system's UID, which `clusterId` stands in for.
    s.node.uninstall().await?;
    let config = s.cluster.object("aws.holdfast.dev/v1beta1", "ProviderConfig", None, "default").await?;
    for object in [vpc, group, &config, &provider(s).await?] {
        object.erase().await?;
    }
    s.cluster.kubectl(&["delete", "secrets", "-n", NAMESPACE, "-l", "holdfast.dev/record"]).await?;

    s.node.helm(&["install", "--wait"], values).await?;
    let strip =
        ["annotate", "--local", "-f", &file, "kubectl.kubernetes.io/last-applied-configuration-", "-o=json"];
    fs::write(&file, s.cluster.kubectl(&strip).await?)?;
    s.cluster.kubectl(&["create", "-f", &file]).await?;
    apply(s, aws::IAM_GROUP, "staff", json!({})).await?.ready().await?;
    apply(s, aws::VPC, "shop", network()).await?.ready().await.map(drop)
}

async fn nothing_is_left_in_the_cluster(s: &Bare, vpc: &Object) -> Result<()> {
    let provider = provider(s).await?;
    provider.begin_delete().await?;
    provider.says("groups.iam").await?;
    // One CRD goes well before the others, as it would among hundreds.
    s.cluster.kubectl(&["delete", "crd", "groups.iam.aws.holdfast.dev", "--timeout=2m"]).await?;
    provider.wait_until("serves one kind", |seen| seen.at("/status/kinds") == 1).await?;
    vpc.get().await?;
    s.cluster.kubectl(&["delete", "crds", "--selector=holdfast.dev/provider", "--timeout=2m"]).await?;
    provider.gone().await?;
    s.node.uninstall().await?;
    s.cluster.kubectl(&["delete", "crd", "providers.holdfast.dev", "--timeout=2m"]).await?;
    let left = s.cluster.kubectl(&["get", "crds,clusterroles,clusterrolebindings", "-o=name"]).await?;
    assert!(!left.contains("holdfast"), "{left}");
    Ok(())
}

async fn aggregated_roles_reach_resources_but_no_administrators_config(s: &Bare) -> Result<()> {
    let (vpcs, configs) = ("vpcs.ec2.aws.holdfast.dev", "providerconfigs.aws.holdfast.dev");
    for (name, label) in [
        ("crossplane", "rbac.crossplane.io/aggregate-to-crossplane"),
        ("kro", "rbac.kro.run/aggregate-to-controller"),
    ] {
        let role = json!({
            "apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "metadata": {"name": name},
            "aggregationRule": {"clusterRoleSelectors": [{"matchLabels": {label: "true"}}]},
        });
        s.cluster.apply(&role).await?;
    }
    for (role, writes) in
        [("view", false), ("edit", true), ("admin", true), ("crossplane", true), ("kro", true)]
    {
        let binding = json!({
            "apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRoleBinding", "metadata": {"name": role},
            "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": role},
            "subjects": [{"kind": "ServiceAccount", "namespace": NAMESPACE, "name": role}],
        });
        s.cluster.apply(&binding).await?;
        s.cluster.wait_until_allowed(role, "list", vpcs).await?;
        if writes {
            s.cluster.wait_until_allowed(role, "create", vpcs).await?;
        }
        assert_eq!(s.cluster.allows(role, "delete", vpcs).await?, writes, "{role}");
        assert!(s.cluster.allows(role, "get", configs).await?, "{role}");
        assert!(!s.cluster.allows(role, "patch", configs).await?, "{role}");
        assert!(!s.cluster.allows(role, "create", "providers.holdfast.dev").await?, "{role}");
    }
    assert!(!s.cluster.allows("holdfast", "delete", vpcs).await?);
    assert!(!s.cluster.allows("holdfast", "delete", "customresourcedefinitions.apiextensions.k8s.io").await?);
    Ok(())
}
