//! What fits in a Kubernetes object works, and what is past a limit never reaches the cloud.

use holdfast_e2e::prelude::*;

use super::{S3_OBJECT, refused, secrets_labelled};
use crate::by_hand::{reconcile_now, state_secret_of};

scenarios![
    a_large_argument_is_created_updated_and_deleted,
    an_object_that_leaves_no_room_for_its_status_is_refused,
    arguments_of_over_four_mebibytes_are_refused,
];

const CACHE_USER: Kind = Kind::new("aws_elasticache_user", "elasticache", "User");

/// Letters that no compression makes much smaller.
fn letters(count: usize) -> String {
    std::iter::repeat_with(fastrand::alphanumeric).take(count).collect()
}

/// Makes a bucket in the console, and applies an object in it.
async fn upload(s: &Scenario, aws: &Account<Aws>, size: usize) -> Result<Object> {
    aws.call("s3", "CreateBucket", json!({"Bucket": s.name("bucket")})).await?;
    aws.create(S3_OBJECT, "big", json!({"bucket": s.name("bucket"), "key": "big", "content": letters(size)}))
        .await
}

/// The sizes of the objects in the bucket.
async fn sizes(s: &Scenario, aws: &Aws) -> Result<Vec<Value>> {
    let listed = aws.call("s3", "ListObjectsV2", json!({"Bucket": s.name("bucket")})).await?;
    Ok(listed["Contents"].as_array().into_iter().flatten().map(|it| it["Size"].clone()).collect())
}

/// Like [`Object::ready`], but it fails at the first error, and does not print the whole object.
async fn saved(object: &Object) -> Result<()> {
    let is_at_rest = |seen: &Snapshot| seen.is_current() && seen.is("Ready") && !seen.is("Reconciling");
    let seen =
        object.wait_until("is Ready or fails", |seen| is_at_rest(seen) || seen.is("Synced=False")).await?;
    ensure!(seen.is("Synced"), "{object} has failed: {}", seen.message("Synced"));
    Ok(())
}

async fn a_large_argument_is_created_updated_and_deleted(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let object = upload(&s, &aws, 300_000).await?;
    saved(&object).await?;
    assert_eq!(sizes(&s, &aws).await?, [300_000]);

    object.edit(json!({"content": letters(1_100_000)})).await?;
    saved(&object).await?;
    // No read returns the content, so only saved state keeps it from being sent again.
    assert!(reconcile_now(&object).await?.is("UpToDate"));
    assert_eq!((sizes(&s, &aws).await?, aws.committed("PUT */big")), (vec![json!(1_100_000)], 2));

    let state = state_secret_of(&s, &object).await?;
    let parts = async || secrets_labelled(&s, &format!("holdfast.dev/part-of={}", state.name())).await;
    assert!(!parts().await?.is_empty());
    object.delete().await?;
    assert!(sizes(&s, &aws).await?.is_empty());
    state.gone().await?;
    eventually("the state's parts are deleted", || async { Ok(parts().await?.is_empty().then_some(())) })
        .await
}

async fn an_object_that_leaves_no_room_for_its_status_is_refused(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    // etcd takes 1,572,864 bytes.
    let object = upload(&s, &aws, 1_550_000).await?;
    let seen =
        object.wait_until("is Ready or fails", |seen| seen.is("Ready") || seen.is("Synced=False")).await?;
    assert!(
        seen.is("Stalled=True/InvalidSpec") && seen.says("spec.forProvider.content"),
        "{:?}",
        seen.conditions()
    );
    assert_eq!(aws.writes(), [""; 0]);

    object.edit(json!({"content": "small"})).await?;
    object.ready().await?;
    assert_eq!(sizes(&s, &aws).await?, [5]);
    Ok(())
}

async fn arguments_of_over_four_mebibytes_are_refused(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let mut passwords = Vec::new();
    for index in 0..5 {
        let metadata = json!({"namespace": NAMESPACE, "name": s.name(&format!("password{index}"))});
        let data = json!({"it": letters(900_000)});
        let secret = s
            .apply(&json!({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": data}))
            .await?;
        passwords.push(json!({"namespace": NAMESPACE, "name": secret.name(), "key": "it"}));
    }
    let arguments =
        json!({"userName": "u", "accessString": "on", "engine": "redis", "passwordsSecretRef": passwords});
    let user = aws.create(CACHE_USER, "cache", arguments).await?;

    let seen = refused(&user, "InvalidSpec").await?;
    assert!(
        seen.says("spec.forProvider.passwords") && seen.says("the limit is 4096 KiB"),
        "{:?}",
        seen.conditions()
    );
    assert_eq!(aws.writes(), [""; 0]);
    user.delete().await
}
