//! The chart's admission policy in both scopes, and what one namespace can take from another.

use holdfast_e2e::{cluster::render, prelude::*};

use super::words::*;
use crate::credentials::{at_testenv, credentials_file};

scenarios![
    #[long]
    a_protected_database_moves_to_another_namespace_only_by_consent
];

/// The provider sleeps while it creates a database.
const PATIENCE: Duration = Duration::from_secs(4 * 60);

async fn apply(
    s: &Scenario,
    kind: Kind,
    at: (&str, &str),
    annotations: Value,
    arguments: Value,
) -> Result<Object> {
    let manifest = json!({
        "apiVersion": format!("{}.aws.m.holdfast.dev/v1beta1", kind.group), "kind": kind.kind,
        "metadata": {"namespace": at.0, "name": at.1, "annotations": annotations},
        "spec": {
            "providerConfigRef": {"kind": "ClusterProviderConfig", "name": "shared"}, "forProvider": arguments,
            "writeConnectionSecretToRef": {"name": format!("{}-details", at.1)},
        },
    });
    Ok(s.apply(&manifest).await?.within(PATIENCE))
}

async fn secret(s: &Scenario, namespace: &str, name: &str) -> Result<Snapshot> {
    s.cluster().object("v1", "Secret", Some(namespace), name).await?.get().await
}

async fn is_refused(object: &Object) -> bool {
    let dry_run = kube::api::DeleteParams::default().dry_run();
    object.begin_delete_with(&dry_run).await.is_err_and(|error| format!("{error:#}").contains(PROTECT))
}

async fn a_protected_database_moves_to_another_namespace_only_by_consent(s: Private) -> Result<()> {
    let aws = s.tenant::<Aws>().await?;
    let provider = s.serve_only::<Aws>(&[aws::VPC.terraform_type, aws::RDS_CLUSTER.terraform_type]).await?;
    provider.patch(json!({"spec": {"scopes": ["Cluster", "Namespaced"]}})).await?;
    provider.ready().await?;
    for object in render("holdfast", &json!({})).await? {
        if object["apiVersion"] == "admissionregistration.k8s.io/v1" {
            s.cluster().apply(&object).await?;
        }
    }
    for name in ["red", "blue"] {
        s.cluster().namespace(name).await?;
    }
    s.cluster().secret("shared", json!({"file": credentials_file(&aws)})).await?;
    let keys =
        json!({"source": "Secret", "secretRef": {"namespace": NAMESPACE, "name": "shared", "key": "file"}});
    let spec = json!({"credentials": keys, "config": {"region": "us-east-1"}, "allowedNamespaces": ["*"]});
    let mut spec = at_testenv(spec);
    spec["endpoint"]["services"] = json!(["ec2", "rds"]);
    let config = json!({
        "apiVersion": "aws.m.holdfast.dev/v1beta1", "kind": "ClusterProviderConfig", "metadata": {"name": "shared"},
        "spec": spec,
    });
    s.apply(&config).await?;

    let arguments = json!({
        "engine": "aurora-postgresql", "masterUsername": "app", "skipFinalSnapshot": true,
        "autoGeneratePassword": true, "masterPasswordSecretRef": {"name": "password", "key": "password"},
    });
    let old =
        apply(&s, aws::RDS_CLUSTER, ("red", "shop"), json!({PROTECT: "true"}), arguments.clone()).await?;
    the_api_server_refuses_to_delete(&s, &old).await?;
    an_identity_stays_in_its_namespace(&s, &aws).await?;
    old.ready().await?;

    let new =
        apply(&s, aws::RDS_CLUSTER, ("blue", "store"), json!({MOVED_FROM: "red/shop"}), arguments).await?;
    assert!(new.stalled("MoveRefused").await?.says(MOVED_TO));
    old.annotate(MOVED_TO, "blue/store").await?;
    new.annotate("crossplane.io/reconcile-requested-at", "now").await?;
    new.says("is protected, and this object is not").await?;
    new.annotate(PROTECT, "true").await?;
    assert_eq!(new.ready().await?.external_name(), "shop");
    old.stalled("Moved").await?;
    old.delete().await?;

    let password = secret(&s, "red", "password").await?.secret_text("password");
    assert_eq!(password.len(), 27);
    assert_eq!(secret(&s, "blue", "password").await?.secret_text("password"), password);
    assert_eq!(secret(&s, "blue", "store-details").await?.secret_text("attribute.master_password"), password);
    assert_eq!(
        (aws.sent("CreateDBCluster"), aws.sent("ModifyDBCluster"), aws.sent("DeleteDBCluster")),
        (1, 0, 0)
    );
    assert!(is_refused(&new).await);
    Ok(())
}

async fn the_api_server_refuses_to_delete(s: &Scenario, namespaced: &Object) -> Result<()> {
    eventually("the policy is in force", || async { Ok(is_refused(namespaced).await.then_some(())) }).await?;
    let vpc = json!({
        "apiVersion": "ec2.aws.holdfast.dev/v1beta1", "kind": "VPC", "metadata": {"name": "never-made"},
        "spec": {"forProvider": {"cidrBlock": "10.0.0.0/16"}},
    });
    let vpc = s.apply(&vpc).await?;
    assert!(!is_refused(&vpc).await);
    for value in ["true", "True", "no", "False", ""] {
        vpc.annotate(PROTECT, value).await?;
        assert!(is_refused(&vpc).await, "{value}");
    }
    let all = s.cluster().kubectl(&["delete", "--raw", "/apis/ec2.aws.holdfast.dev/v1beta1/vpcs"]).await;
    assert!(all.is_err_and(|error| error.to_string().contains(PROTECT)));
    vpc.annotate(PROTECT, "false").await?;
    vpc.delete().await?;

    let unrelated = s.cluster().secret("unrelated", json!({})).await?;
    unrelated.annotate(PROTECT, "true").await?;
    unrelated.delete().await
}

async fn an_identity_stays_in_its_namespace(s: &Scenario, aws: &Aws) -> Result<()> {
    for namespace in ["red", "blue"] {
        let (annotations, arguments) = (json!({IDENTITY: "network"}), json!({"cidrBlock": "10.0.0.0/16"}));
        apply(s, aws::VPC, (namespace, "main"), annotations, arguments).await?.ready().await?;
    }
    assert_eq!(aws.count(aws::VPC).await?, 2);
    Ok(())
}
