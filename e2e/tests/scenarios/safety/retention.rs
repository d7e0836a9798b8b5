//! Resources, connection Secrets, state and credentials stay for as long as something needs them.

use holdfast_e2e::prelude::*;

use super::{namespace::Namespace, observed, secrets_labelled};
use crate::by_hand::*;

scenarios![
    a_deleted_namespace_takes_its_resources_along_despite_a_restart,
    an_object_takes_up_its_state_after_its_crd_was_deleted,
    state_without_an_object_stays_until_gc,
    orphan_wins_over_a_listed_delete,
    a_connection_secret_goes_only_with_its_resource,
];

const ORPHANED: &str = "holdfast.dev/orphaned";
/// An access key's secret, which only its create returns.
const SECRET: &str = "attribute.secret";

async fn orphan_wins_over_a_listed_delete(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let policies = ["Observe", "Create", "Update", "Delete"];
    let spec = json!({"deletionPolicy": "Orphan", "managementPolicies": policies, "forProvider": {}});
    let group = aws.create_with(aws::IAM_GROUP, "staff", json!({"spec": spec})).await?;
    group.ready().await?;
    group.delete().await?;
    assert_eq!(aws.ids(aws::IAM_GROUP).await?, [group.name()]);
    Ok(())
}

/// Applies an access key of the user `robot`. Returns it and its connection Secret, once that is written.
async fn published_key(
    s: &Scenario,
    aws: &Account<Aws>,
    name: &str,
    policy: &str,
) -> Result<(Object, Object)> {
    let secret = s.cluster().object("v1", "Secret", Some(NAMESPACE), &s.name(name)).await?;
    let spec = json!({
        "deletionPolicy": policy, "forProvider": {"user": "robot"},
        "writeConnectionSecretToRef": {"namespace": NAMESPACE, "name": secret.name()},
    });
    let key = aws.create_with(aws::IAM_ACCESS_KEY, name, json!({"spec": spec})).await?;
    key.ready().await?;
    secret.wait_until("has the key's secret", |seen| !seen.secret_text(SECRET).is_empty()).await?;
    Ok((key, secret))
}

async fn a_connection_secret_goes_only_with_its_resource(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.call("iam", "CreateUser", json!({"UserName": "robot"})).await?;
    let (orphan, kept) = published_key(&s, &aws, "orphan", "Orphan").await?;
    let (id, before) = (orphan.get().await?.external_name().to_owned(), kept.get().await?);
    let state = state_secret_of(&s, &orphan).await?;
    orphan.delete().await?;
    let after = kept.get().await?;
    // With an owner, Kubernetes would collect it now.
    assert_eq!(*after.at("/metadata/ownerReferences"), Value::Null);
    assert_eq!((after.annotation(ORPHANED), after.at("/data")), (Some(&*id), before.at("/data")));
    state.gone().await?;

    let (key, secret) = published_key(&s, &aws, "key", "Delete").await?;
    let denial = aws.on("DeleteAccessKey").refuse(aws::access_denied());
    key.begin_delete().await?;
    key.wait("LastAsyncOperation=False/DestroyFailure").await?;
    secret.get().await?;
    denial.release();
    key.gone().await?;
    secret.gone().await?;
    assert_eq!(aws.ids(aws::IAM_ACCESS_KEY).await?, [id]);
    kept.delete().await
}

async fn an_object_takes_up_its_state_after_its_crd_was_deleted(s: Private) -> Result<()> {
    s.serve_only::<Aws>(&[aws::IAM_ACCESS_KEY.terraform_type]).await?;
    let aws = s.aws().await?;
    aws.call("iam", "CreateUser", json!({"UserName": "robot"})).await?;
    let (key, secret) = published_key(&s, &aws, "key", "Delete").await?;
    let (id, before) = (key.get().await?.external_name().to_owned(), secret.get().await?);

    let name = "accesskeys.iam.aws.holdfast.dev";
    let crd = s.cluster().object("apiextensions.k8s.io/v1", "CustomResourceDefinition", None, name).await?;
    let uid = crd.get().await?.at("/metadata/uid").clone();
    crd.begin_delete().await?;
    key.gone().await?;
    let left = secret.get().await?;
    s.operator().restart().await?;
    crd.wait_until("is back", |seen| *seen.at("/metadata/uid") != uid && seen.is("Established")).await?;

    // Only the state can give the secret back now.
    secret.delete().await?;
    published_key(&s, &aws, "key", "Delete").await?;
    assert_eq!(aws.ids(aws::IAM_ACCESS_KEY).await?, [id.as_str()]);
    assert_eq!(secret.get().await?.secret_text(SECRET), before.secret_text(SECRET));
    assert_eq!((left.annotation(ORPHANED), left.at("/data")), (Some(&*id), before.at("/data")));
    aws.deletes_clean(aws::IAM_ACCESS_KEY, &key).await
}

/// A restore may bring state back long before its objects.
async fn state_without_an_object_stays_until_gc(s: Private) -> Result<()> {
    s.operator().flag("--poll", "1s").restart().await?;
    let aws = s.aws().await?;
    let (mut groups, mut states) = (Vec::new(), Vec::new());
    for name in ["live", "late", "first", "second"] {
        let group = aws.create(aws::IAM_GROUP, name, json!({})).await?;
        group.ready().await?;
        states.push(state_secret_of(&s, &group).await?);
        groups.push(group);
    }
    for group in &groups[1..] {
        group.erase().await?;
    }
    let remaining = async || {
        let found = futures::future::try_join_all(states.iter().map(Object::get_if_exists)).await?;
        anyhow::Ok(found.iter().map(Option::is_some).collect::<Vec<_>>())
    };
    aws.sees_more("GetGroup", 6).await?;
    assert_eq!(remaining().await?, [true; 4]);

    let holdfast = async |arguments: &[&str]| run_holdfast(&s, arguments).await;
    let left_over = async || {
        anyhow::Ok(
            serde_json::from_str::<Value>(&holdfast(&["status", "-o", "json"]).await?)?["leftOverState"]
                .take(),
        )
    };
    assert_eq!(left_over().await?, 3);
    assert!(holdfast(&["status"]).await?.contains("left over"));

    aws.create(aws::IAM_GROUP, "late", json!({})).await?.ready().await?;
    let listed = holdfast(&["gc", "--namespace", NAMESPACE]).await?;
    let is_listed = groups.iter().map(|group| listed.contains(group.name()));
    assert_eq!(is_listed.collect::<Vec<_>>(), [false, false, true, true], "{listed}");
    assert_eq!(remaining().await?, [true; 4]);

    let first = format!("groups.iam.aws.holdfast.dev/{}", groups[2].name());
    holdfast(&["gc", "--namespace", NAMESPACE, "--yes", &first]).await?;
    assert_eq!(remaining().await?, [true, true, false, true]);
    holdfast(&["gc", "--namespace", NAMESPACE, "--yes"]).await?;
    assert_eq!((remaining().await?, left_over().await?), (vec![true, true, false, false], json!(0)));
    assert_eq!(aws.writes(), ["CreateGroup"; 4]);
    Ok(())
}

async fn a_deleted_namespace_takes_its_resources_along_despite_a_restart(s: Private) -> Result<()> {
    let provider = s.serve_only::<Aws>(&[aws::IAM_GROUP.terraform_type]).await?;
    provider.patch(json!({"spec": {"scopes": ["Namespaced"]}})).await?;
    let (aws, team) = (s.tenant::<Aws>().await?, Namespace::new(&s).await?);
    team.allow_endpoints(&["aws.test"]).await?;
    observed(&provider).await?;
    let keys = team.keys(&aws).await?;
    let config = team.config("own", &keys, |_| ()).await?;
    let group = team.group(&config, "staff").await?;
    group.ready().await?;
    config.wait_until("has one user", |seen| seen.at("/status/users") == 1).await?;
    s.cluster().collect_garbage().await?;

    // The operator's copy is no way round taking the credentials away.
    keys.delete().await?;
    assert!(config.wait("Ready=False").await?.says(keys.name()));
    assert!(reconcile_now(&group).await?.is("Synced=False"));
    team.keys(&aws).await?;
    config.ready().await?;

    let copies = async || secrets_labelled(&s, "holdfast.dev/credentials").await;
    let before = copies().await?;
    s.operator().kill().await?;
    team.object.begin_delete().await?;
    keys.gone().await?;
    s.operator().start().await?;

    group.gone().await?;
    assert_eq!((aws.ids(aws::IAM_GROUP).await?, before.len()), (vec![], 1));
    team.object.gone().await?;
    eventually("the copy is deleted", || async { Ok(copies().await?.is_empty().then_some(())) }).await
}
