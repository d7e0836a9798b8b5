//! A resource seems to be gone, or not to be there yet.

use holdfast_e2e::cloud::consul::{ACL_POLICY, CONFIG_ENTRY};
use holdfast_e2e::prelude::*;

use super::{observed, says_unless};
use crate::by_hand::*;

scenarios![
    a_lost_table_waits_for_a_person_to_adopt_or_create,
    recreate_policy_overrides_what_the_kind_does,
    a_revoked_consul_token_is_not_taken_for_absence,
    a_lagging_secondary_does_not_overwrite_anothers_config_entry,
];

fn table() -> Value {
    json!({"billingMode": "PAY_PER_REQUEST", "hashKey": "id", "attribute": [{"name": "id", "type": "S"}]})
}

/// Deletes the Ready objects' tables and groups in the console, with a window that is soon outwaited.
async fn delete_outside(aws: &Account<Aws>, tables: &[&Object], groups: &[&Object]) -> Result<()> {
    for object in tables.iter().chain(groups) {
        object.ready().await?;
    }
    aws.configure(json!({"settleWindow": "4s"})).await?;
    for table in tables {
        aws.call("dynamodb", "DeleteTable", json!({"TableName": table.name()})).await?;
    }
    for group in groups {
        aws.call("iam", "DeleteGroup", json!({"GroupName": group.name()})).await?;
    }
    Ok(())
}

async fn creates(aws: &Aws, operation: &str, count: usize) -> Result<()> {
    let probe = || async { Ok((aws.committed(operation) >= count).then_some(())) };
    eventually(&format!("the cloud has carried out {count} of {operation}"), probe).await
}

async fn a_lost_table_waits_for_a_person_to_adopt_or_create(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let restored = aws.create(aws::DYNAMODB_TABLE, "restored", table()).await?;
    let emptied = aws.create(aws::DYNAMODB_TABLE, "emptied", table()).await?;
    let dropped = aws.create(aws::DYNAMODB_TABLE, "dropped", table()).await?;
    let group = aws.create(aws::IAM_GROUP, "staff", json!({})).await?;
    delete_outside(&aws, &[&restored, &emptied, &dropped], &[&group]).await?;

    for table in [&restored, &emptied, &dropped] {
        says_unless(table, "is gone from", || aws.sent("CreateTable") > 3).await?;
        assert_eq!(aws.sent("CreateTable"), 3, "a table was made again, empty");
        assert!(reconcile_now(table).await?.is("Ready=False"));
    }
    creates(&aws, "CreateGroup", 2).await?;
    aws.holds_one(aws::IAM_GROUP, &group).await?;
    dropped.delete().await?;

    // A table comes back from a backup without its tags.
    let adopt = offer_to_adopt(&restored.stalled("ResourceLost").await?, restored.name())?;
    let backup = json!({
        "TableName": restored.name(), "BillingMode": "PAY_PER_REQUEST",
        "KeySchema": [{"AttributeName": "id", "KeyType": "HASH"}],
        "AttributeDefinitions": [{"AttributeName": "id", "AttributeType": "S"}],
    });
    aws.call("dynamodb", "CreateTable", backup).await?;
    reconcile_now(&restored).await?;
    paste(&s, &adopt).await?;
    aws.holds_one(aws::DYNAMODB_TABLE, &restored).await?;
    assert_eq!(aws.sent("CreateTable"), 3);

    paste(&s, &offer(&emptied.stalled("ResourceLost").await?, "create")?).await?;
    emptied.ready().await?;
    assert_eq!(aws.ids(aws::DYNAMODB_TABLE).await?, [emptied.name(), restored.name()]);
    assert_eq!(aws.sent("DeleteTable"), 0);
    Ok(())
}

async fn recreate_policy_overrides_what_the_kind_does(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let manifest =
        |policy: &str, arguments| json!({"spec": {"recreatePolicy": policy, "forProvider": arguments}});
    let cache = aws.create_with(aws::DYNAMODB_TABLE, "cache", manifest("Always", table())).await?;
    let group = aws.create_with(aws::IAM_GROUP, "staff", manifest("Never", json!({}))).await?;
    delete_outside(&aws, &[&cache], &[&group]).await?;

    group.stalled("ResourceLost").await?;
    creates(&aws, "CreateTable", 2).await?;
    aws.holds_one(aws::DYNAMODB_TABLE, &cache).await?;
    assert_eq!(aws.count(aws::IAM_GROUP).await?, 0);

    group.patch(json!({"spec": {"recreatePolicy": null}})).await?;
    aws.holds_one(aws::IAM_GROUP, &group).await.map(drop)
}

/// Consul says "ACL not found" both of a policy that it lacks and of the token that asks.
async fn a_revoked_consul_token_is_not_taken_for_absence(s: Scenario) -> Result<()> {
    let cloud = s.tenant::<Consul>().await?.through_primary();
    let consul = s.connect(&cloud, "consul").await?;
    let token = cloud.call("PUT", "acl/token", json!({"Policies": [{"Name": "global-management"}]})).await?;
    consul.secret().patch(json!({"stringData": {"token": token["SecretID"]}})).await?;
    let is_used = || cloud.calls_where(|call| token["SecretID"] == call.header("x-consul-token")).pop();
    let policy =
        consul.create(ACL_POLICY, "read", json!({"name": "read", "rules": "acl = \"read\""})).await?;
    let id = consul.holds_one(ACL_POLICY, &policy).await?.id;
    consul.configure(json!({"settleWindow": "1s"})).await?;
    observed(consul.config()).await?;
    eventually("the new token is used", || async { Ok(is_used()) }).await?;

    let accessor = token["AccessorID"].as_str().context("the token has no accessor")?;
    cloud.call("DELETE", &format!("acl/token/{accessor}"), Value::Null).await?;
    policy.begin_delete().await?;
    let (read, past_the_window) = (format!("GET /v1/acl/policy/{id}"), jiff::SignedDuration::from_secs(3));
    let outlasts_the_window = async {
        let since = jiff::Timestamp::now() + past_the_window;
        eventually("a read comes after the window", || async {
            Ok(cloud.calls(&read).pop().filter(|call| call.at > since))
        })
        .await?;
        reconcile_now(&policy).await
    };
    let seen = tokio::select! {
        seen = outlasts_the_window => seen?,
        gone = policy.gone() => return gone.and(Err(anyhow::anyhow!("{policy} is gone, and its policy is not"))),
    };
    assert!(seen.is("Synced=False") && seen.says("ACL not found"), "{seen}");

    // A write must be journalled within a quarter of the window.
    consul.configure(json!({"settleWindow": "30s"})).await?;
    consul.rotate_credentials(&cloud).await?;
    policy.gone().await?;
    assert_eq!(cloud.ids(ACL_POLICY).await?, [""; 0]);
    Ok(())
}

async fn a_lagging_secondary_does_not_overwrite_anothers_config_entry(s: Scenario) -> Result<()> {
    let consul = s.consul().await?;
    consul.pause_replication().await?;
    consul
        .call("PUT", "config", json!({"Kind": "service-defaults", "Name": "web", "Protocol": "grpc"}))
        .await?;
    let theirs = consul.only(CONFIG_ENTRY).await?.document;
    let arguments =
        json!({"kind": "service-defaults", "name": "web", "configJson": r#"{"Protocol": "http"}"#});
    let entry = consul.create(CONFIG_ENTRY, "web", arguments).await?;

    consul.has_committed("PUT /v1/config").await?;
    assert_eq!(consul.only(CONFIG_ENTRY).await?.document, theirs);

    consul.resume_replication().await?;
    super::refused(&entry, "AlreadyExists").await?;
    entry.delete().await?;
    assert_eq!(consul.only(CONFIG_ENTRY).await?.document, theirs);
    Ok(())
}
