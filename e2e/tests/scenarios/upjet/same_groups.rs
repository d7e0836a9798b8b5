//! Upjet's own groups and versions, served by Holdfast.

use holdfast_e2e::{host::repository, prelude::*};

use super::{created, databases, exported, manifest, provider};
use crate::{
    by_hand::{TRUST_POLICY, reconcile_now},
    credentials::{at_testenv, credentials_file},
};

scenarios![upjets_manifests_and_exports_apply_unchanged];

const AWS_TYPES: [&str; 18] = [
    "aws_autoscaling_attachment",
    "aws_cloudfront_function",
    "aws_db_instance",
    "aws_dynamodb_table",
    "aws_eks_cluster",
    "aws_elasticache_replication_group",
    "aws_elasticache_user",
    "aws_flow_log",
    "aws_glue_connection",
    "aws_iam_role",
    "aws_identitystore_group",
    "aws_lb_listener",
    "aws_rds_cluster",
    "aws_rds_cluster_instance",
    "aws_rds_cluster_role_association",
    "aws_s3_bucket",
    "aws_s3_bucket_lifecycle_configuration",
    "aws_vpclattice_target_group",
];

async fn upjets_manifests_and_exports_apply_unchanged(s: Private) -> Result<()> {
    s.discard_cluster();
    let mut of_aws = provider::<Aws>("upbound.io", &AWS_TYPES);
    of_aws["spec"]["scopes"] = json!(["Cluster", "Namespaced"]);
    for provider in [
        of_aws,
        provider::<Gcp>("upbound.io", &["google_dns_managed_zone"]),
        provider::<OpenStack>("crossplane.io", &["openstack_networking_port_v2"]),
    ] {
        s.apply(&provider).await?.ready().await?;
    }
    let aws = s.tenant::<Aws>().await?;
    configure(&s, &aws).await?;
    let the_rest = async {
        strict_validation_takes_every_form(&s).await?;
        a_table_is_the_same_at_every_version(&s, &aws).await?;
        a_namespaced_role_goes_ready(&s).await?;
        a_connection_secret_has_upjets_keys(&s).await?;
        an_external_name_may_be_the_end_of_an_id(&s, &aws).await
    };
    tokio::try_join!(databases::old_manifests_and_exports_go_ready(&s, &aws), the_rest).map(drop)
}

async fn configure(s: &Scenario, aws: &Aws) -> Result<()> {
    s.cluster().secret("keys", json!({"credentials": credentials_file(aws)})).await?;
    let secret = json!({"namespace": NAMESPACE, "name": "keys", "key": "credentials"});
    let mut spec = at_testenv(json!({
        "credentials": {"source": "Secret", "secretRef": secret}, "skip_metadata_api_check": true,
        "reconciliationPolicy": {"exponentialFailureRateLimiter": {"baseDelay": "1s", "maxDelay": "60s"}},
    }));
    spec["endpoint"]["services"] =
        json!(["dynamodb", "iam", "identitystore", "kms", "rds", "s3", "s3control"]);
    let mut for_tenants = spec.clone();
    for_tenants["allowedNamespaces"] = json!(["*"]);
    for (group, kind, spec) in [
        ("aws.upbound.io", "ProviderConfig", spec),
        ("aws.m.upbound.io", "ClusterProviderConfig", for_tenants),
    ] {
        let api_version = format!("{group}/v1beta1");
        s.apply(
            &json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "default"}, "spec": spec}),
        )
        .await?;
    }
    Ok(())
}

async fn strict_validation_takes_every_form(s: &Scenario) -> Result<()> {
    let file = repository().join("e2e/tests/scenarios/upjet/forms.yaml");
    let arguments = ["apply", "--dry-run=server", "--validate=strict", "-f", &file.to_string_lossy()];
    let forms = std::fs::read_to_string(&file)?.matches("\nkind: ").count();
    assert_eq!(s.cluster().kubectl(&arguments).await?.matches("created (server dry run)").count(), forms);

    let mut listed = manifest("eks/v1beta1/Cluster", "a", json!({"vpcConfig": [{}]}));
    listed["apiVersion"] = json!("eks.aws.m.upbound.io/v1beta1");
    listed["metadata"]["namespace"] = json!("default");
    let eks = |arguments| manifest("eks/v1beta1/Cluster", "a", arguments);
    for (wrong, field) in [
        (listed, "vpcConfig"),
        (eks(json!({"roleArm": "a"})), "roleArm"),
        (eks(json!({"vpcConfig": [{"subnetIds": "a"}]})), "subnetIds"),
    ] {
        let refusal =
            s.cluster().apply(&wrong).await.err().with_context(|| format!("{wrong} was accepted"))?;
        assert!(format!("{refusal:#}").contains(field), "{refusal:#}");
    }
    let deep = s
        .apply(&eks(json!({"region": "us-east-1", "encryptionConfig": [{"provider": [{"keyArm": "a"}]}]})))
        .await?;
    assert!(deep.stalled("InvalidSpec").await?.says("encryptionConfig[0].provider[0].keyArm: "));
    Ok(())
}

async fn a_table_is_the_same_at_every_version(s: &Scenario, aws: &Aws) -> Result<()> {
    let table = |version: &str, recovery: Value| {
        manifest(
            &format!("dynamodb/{version}/Table"),
            "orders",
            json!({
                "region": "us-east-1", "billingMode": "PAY_PER_REQUEST", "hashKey": "id",
                "attribute": [{"name": "id", "type": "S"}], "pointInTimeRecovery": recovery,
            }),
        )
    };
    let writes = || aws.sent("CreateTable|UpdateTable|UpdateContinuousBackups");
    let older = s.apply(&table("v1beta1", json!([{"enabled": true}]))).await?;
    assert_eq!(older.ready().await?.at("/status/atProvider/pointInTimeRecovery/enabled"), true);
    let (newer, before) =
        (s.cluster().object("dynamodb.aws.upbound.io/v1beta2", "Table", None, "orders").await?, writes());

    for (version, recovery) in
        [("v1beta1", json!([{"enabled": true}])), ("v1beta2", json!({"enabled": true}))]
    {
        let written = table(version, recovery);
        s.apply(&written).await?;
        for reader in [&older, &newer] {
            let seen = reconcile_now(reader).await?;
            assert!(
                seen.is("UpToDate") && *seen.at("/spec/forProvider") == written["spec"]["forProvider"],
                "{seen}"
            );
        }
    }
    assert_eq!(writes(), before);

    s.apply(&table("v1beta1", json!([{"enable": false}]))).await?;
    assert!(older.stalled("InvalidSpec").await?.says("spec.forProvider.pointInTimeRecovery[0].enable: "));
    let mut stored = table("v1beta1", json!([{"enabled": false}]));
    stored["spec"]["publishConnectionDetailsTo"] = json!({"name": "orders"});
    assert!(s.apply(&stored).await?.stalled("InvalidSpec").await?.says("spec.publishConnectionDetailsTo"));
    s.apply(&table("v1beta1", json!([{"enabled": false}]))).await?;
    assert_eq!(older.ready().await?.at("/status/atProvider/pointInTimeRecovery/enabled"), false);
    Ok(())
}

async fn a_namespaced_role_goes_ready(s: &Scenario) -> Result<()> {
    let role = json!({
        "apiVersion": "iam.aws.m.upbound.io/v1beta1", "kind": "Role", "metadata": {"name": "team", "namespace": "default"},
        "spec": {"forProvider": {"assumeRolePolicy": TRUST_POLICY, "region": "us-east-1"}},
    });
    assert_eq!(s.apply(&role).await?.ready().await?.external_name(), "team");
    Ok(())
}

async fn a_connection_secret_has_upjets_keys(s: &Scenario) -> Result<()> {
    let name = s.name("files");
    let mut bucket = manifest("s3/v1beta2/Bucket", &name, json!({"region": "us-east-1"}));
    bucket["spec"]["writeConnectionSecretToRef"] = json!({"namespace": NAMESPACE, "name": "files"});
    s.apply(&bucket).await?.ready().await?;
    let template = "--template={{.data.id | base64decode}}";
    assert_eq!(s.cluster().kubectl(&["get", "secret", "files", "-n", NAMESPACE, template]).await?, name);
    Ok(())
}

async fn an_external_name_may_be_the_end_of_an_id(s: &Scenario, aws: &Aws) -> Result<()> {
    let store = "d-1234567890";
    let made = aws
        .call("identitystore", "CreateGroup", json!({"IdentityStoreId": store, "DisplayName": "staff"}))
        .await?;
    let id = made["GroupId"].as_str().context("the group has no id")?;
    let arguments = json!({"region": "us-east-1", "identityStoreId": store, "displayName": "staff"});
    let group =
        s.apply(&exported(manifest("identitystore/v1beta1/Group", "staff", arguments), created(id))).await?;
    group.wait_until("has been looked for", |it| it.is("Ready") || it.is("Synced=False")).await?;
    let seen = reconcile_now(&group).await?;
    assert!(seen.external_name() == id && *seen.at_provider("id") == format!("{store}/{id}"), "{seen}");
    Ok(())
}
