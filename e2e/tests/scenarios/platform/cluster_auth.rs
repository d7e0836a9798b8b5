//! A kubeconfig for a new cluster.

use holdfast_e2e::prelude::*;
use kube::config::Kubeconfig;

use crate::by_hand::reconcile_now;

scenarios![a_new_cluster_yields_a_kubeconfig_that_is_kept_fresh];

const EKS: Kind = Kind::new("aws_eks_cluster", "eks", "Cluster");
const GKE: Kind = Kind::new("google_container_cluster", "container", "Cluster");

async fn a_new_cluster_yields_a_kubeconfig_that_is_kept_fresh(s: Private) -> Result<()> {
    let (aws, gcp) = (s.aws().await?, s.gcp().await?);
    s.serve_only::<Aws>(&[EKS.terraform_type]).await?.ready().await?;
    s.serve_only::<Gcp>(&[GKE.terraform_type]).await?.ready().await?;
    tokio::try_join!(of_eks(&s, &aws), of_gke(&s, &gcp)).map(drop)
}

/// A ClusterAuth, and its Secret.
async fn sign_in<C: Cloud>(
    s: &Scenario,
    account: &Account<C>,
    cluster: Kind,
    arguments: Value,
) -> Result<(Object, Object)> {
    let (kind, name) =
        (Kind::new(cluster.terraform_type, cluster.group, "ClusterAuth"), s.name(cluster.group));
    let target = json!({"namespace": NAMESPACE, "name": name});
    let spec =
        json!({"forProvider": arguments, "writeConnectionSecretToRef": target, "deletionPolicy": "Delete"});
    let auth = s.apply(&account.manifest(kind, "auth", json!({"spec": spec}))).await?;
    auth.ready().await?;
    Ok((auth, s.cluster().object("v1", "Secret", Some(NAMESPACE), &name).await?))
}

/// The server and the token in a Secret's kubeconfig.
fn server_and_token(secret: &Snapshot) -> (String, String) {
    let config = json!(Kubeconfig::from_yaml(&secret.secret_text("kubeconfig")).ok());
    let text = |pointer| config.pointer(pointer).and_then(Value::as_str).unwrap_or_default().to_owned();
    (text("/clusters/0/cluster/server"), text("/users/0/user/token"))
}

async fn of_eks(s: &Scenario, aws: &Account<Aws>) -> Result<()> {
    let role = format!("arn:aws:iam::{}:role/cluster", aws.account_id());
    let arguments = json!({"roleArn": role, "vpcConfig": {"subnetIds": ["subnet-1", "subnet-2"]}});
    let cluster = aws.create(EKS, "shop", arguments).await?;
    let (auth, secret) =
        sign_in(s, aws, EKS, json!({"region": "us-east-1", "clusterNameRef": cluster.reference()})).await?;
    let first = secret.get().await?;
    let (server, token) = server_and_token(&first);
    assert_eq!(*cluster.get().await?.at_provider("endpoint"), server);
    assert!(token.starts_with("k8s-aws-v1.") && first.secret_text("clusterCA").starts_with("-----BEGIN"));
    assert!(!auth.get().await?.at("").to_string().contains(&token));

    // Writing the Secret wakes the object, which must not then make another token, and so on without end.
    let reads = || aws.calls_where(|call| call.is("GetCallerIdentity")).len();
    let before = reads();
    secret.patch(json!({"data": {"endpoint": ""}})).await?;
    secret.wait_until("is mended", |it| it.secret_text("endpoint") == server).await?;
    assert_eq!((server_and_token(&secret.get().await?).1, reads()), (token.clone(), before));

    auth.edit(json!({"refreshPeriod": "11m"})).await?;
    assert!(auth.stalled("InvalidSpec").await?.says("spec.forProvider.refreshPeriod"));
    auth.edit(json!({"refreshPeriod": "3s"})).await?;
    reconcile_now(&auth).await?;
    let second = server_and_token(&secret.get().await?).1;
    secret.wait_until("has a new token", |it| server_and_token(it).1 != second).await?;
    auth.delete().await
}

async fn of_gke(s: &Scenario, gcp: &Account<Gcp>) -> Result<()> {
    let arguments = json!({"location": "us-central1", "initialNodeCount": 1, "deletionProtection": false});
    let cluster = gcp.create(GKE, "shop", arguments).await?;
    let (_, secret) =
        sign_in(s, gcp, GKE, json!({"location": "us-central1", "clusterNameRef": cluster.reference()}))
            .await?;
    let (server, token) = server_and_token(&secret.get().await?);
    assert_eq!(server, "https://203.0.113.20");
    let is_signed_with_it = |call: &Call| call.header("authorization") == format!("Bearer {token}");
    assert!(!gcp.calls_where(is_signed_with_it).is_empty());
    Ok(())
}
