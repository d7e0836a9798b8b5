//! The guide's road for running side by side, in a cluster that still has Crossplane's CRDs and objects.

use holdfast_e2e::prelude::*;

use super::{created, exported, manifest, migrate, provider};
use crate::by_hand::{PAUSED, TRUST_POLICY, make_vpc, reconcile_now, tag};

scenarios![live_objects_are_observed_then_adopted_and_lose_nothing];

const CONNECTION: &str = "connection.crossplane.io/v1alpha1";

/// A CRD as another controller would install it.
fn crossplanes(group: &str, kind: &str) -> Value {
    let (plural, group) = (format!("{}s", kind.to_lowercase()), format!("{group}.aws.upbound.io"));
    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{plural}.{group}")},
        "spec": {
            "group": group, "scope": "Cluster", "names": {"kind": kind, "plural": plural},
            "versions": [{"name": "v1beta1", "served": true, "storage": true, "schema": schema}],
        },
    })
}

/// Makes a role as Upjet would have, and returns its manifest and its object, which has two more fields.
async fn upjets_role(aws: &Account<Aws>, name: &str) -> Result<(Value, Value)> {
    let parameters = json!({
        "RoleName": name, "AssumeRolePolicyDocument": TRUST_POLICY, "MaxSessionDuration": 7200,
        "Tags": [{"Key": "crossplane-name", "Value": name}, {"Key": "team", "Value": "shop"}],
    });
    aws.call("iam", "CreateRole", parameters).await?;
    let mut in_git = manifest(
        "iam/v1beta1/Role",
        name,
        json!({"assumeRolePolicy": TRUST_POLICY, "tags": {"team": "shop"}}),
    );
    in_git["spec"]["providerConfigRef"] = aws.config().reference();
    let mut live = exported(in_git.clone(), created(name));
    live["spec"]["forProvider"]["maxSessionDuration"] = json!(7200);
    live["spec"]["forProvider"]["tags"]["crossplane-name"] = json!(name);
    Ok((in_git, live))
}

async fn role_is_whole(aws: &Aws, name: &str) -> Result<()> {
    let role = &aws.call("iam", "GetRole", json!({"RoleName": name})).await?["Role"];
    assert!(role["MaxSessionDuration"] == 7200 && tag(role, "crossplane-name") == Some(name), "{role}");
    Ok(())
}

async fn apply_all(s: &Scenario, flags: &[&str], text: &str) -> Result<Vec<Object>> {
    let (migrated, mut objects) = (migrate(Some(s), text, flags).await?, Vec::new());
    assert_eq!(migrated.code, 0, "{migrated:?}");
    for manifest in migrated.objects()? {
        objects.push(s.apply(&manifest).await?);
    }
    Ok(objects)
}

async fn live_objects_are_observed_then_adopted_and_lose_nothing(s: Private) -> Result<()> {
    s.discard_cluster();
    let aws = s.aws().await?;
    let crd = s.apply(&crossplanes("iam", "Role")).await?;
    s.apply(&crossplanes("ec2", "VPC")).await?;
    let definition = crd.get().await?.at("/spec").clone();
    s.apply(&provider::<Aws>("upbound.io", &["aws_iam_role"]))
        .await?
        .says("belongs to another controller")
        .await?;

    let (role_in_git, role) = upjets_role(&aws, "app").await?;
    let id = make_vpc(&aws).await?;
    let arguments = json!({"region": "us-east-1", "cidrBlock": "10.0.0.0/16", "tags": {"team": "shop"}});
    let mut vpc_in_git = manifest("ec2/v1beta1/VPC", "main", arguments);
    vpc_in_git["spec"]["providerConfigRef"] = aws.config().reference();
    vpc_in_git["spec"]["writeConnectionSecretToRef"] = json!({"namespace": NAMESPACE, "name": "main"});
    let old = [s.apply(&role).await?, s.apply(&exported(vpc_in_git.clone(), created(&id))).await?];
    let secret = upjets_secret(&s, &old[1]).await?;
    let owner = async || anyhow::Ok(secret.get().await?.at("/metadata/ownerReferences/0/apiVersion").clone());

    let new = apply_all(&s, &["--live", "--observe-only"], "").await?;
    let seen = all_ready(&new).await?;
    assert_eq!(seen.iter().map(Snapshot::external_name).collect::<Vec<_>>(), [&id, "app"]);
    assert!(
        seen[0].at("/status/plan/0/field") == "tags.team" && seen[1].is("UpToDate"),
        "{}{}",
        seen[0],
        seen[1]
    );
    assert!(aws.writes().is_empty() && owner().await? == "ec2.aws.upbound.io/v1beta1");

    for object in &old {
        object.annotate(PAUSED, "true").await?;
    }
    all_ready(&apply_all(&s, &["--live", "--unpause"], "").await?).await?;
    // Deleting Upjet's object must no longer take the Secret along.
    assert_eq!(owner().await?, Value::Null);
    assert_eq!(secret.get().await?.annotation("holdfast.dev/object"), Some("vpcs.ec2.aws.holdfast.dev/main"));

    // Git's manifests take the place of the exports, and have none of what Upjet filled in.
    all_ready(&apply_all(&s, &["--live"], &format!("{role_in_git}\n---\n{vpc_in_git}")).await?).await?;
    assert!(reconcile_now(&new[1]).await?.at("/spec/forProvider/maxSessionDuration").is_null());
    role_is_whole(&aws, "app").await?;
    an_export_that_is_applied_by_hand_loses_nothing_either(&s, &aws).await?;

    assert!(aws.sent("CreateVpc|CreateRole") == 0 && aws.calls_where(aws::is_delete).is_empty());
    assert_eq!(*crd.get().await?.at("/spec"), definition);
    assert!(old[0].operator_writes().is_empty() && old[1].operator_writes().is_empty());
    Ok(())
}

async fn upjets_secret(s: &Scenario, owner: &Object) -> Result<Object> {
    let owner = json!({
        "apiVersion": "ec2.aws.upbound.io/v1beta1", "kind": owner.kind(), "name": owner.name(), "controller": true,
        "uid": owner.get().await?.at("/metadata/uid"),
    });
    let metadata = json!({"namespace": NAMESPACE, "name": "main", "ownerReferences": [owner]});
    s.apply(&json!({"apiVersion": "v1", "kind": "Secret", "type": CONNECTION, "metadata": metadata})).await
}

/// What is declared after the takeover is cleared as usual.
async fn an_export_that_is_applied_by_hand_loses_nothing_either(
    s: &Scenario,
    aws: &Account<Aws>,
) -> Result<()> {
    let (_, mut export) = upjets_role(aws, "by-hand").await?;
    export["apiVersion"] = json!("iam.aws.holdfast.dev/v1beta1");
    let role = s.apply(&export).await?;
    role.ready().await?;
    role.edit(json!({"forceDetachPolicies": true})).await?;
    assert_eq!(role.ready().await?.at_provider("forceDetachPolicies"), true);
    role.edit(
        json!({"forceDetachPolicies": null, "maxSessionDuration": null, "tags": {"crossplane-name": null}}),
    )
    .await?;
    assert_eq!(role.ready().await?.at_provider("forceDetachPolicies"), false);
    role_is_whole(aws, "by-hand").await
}
