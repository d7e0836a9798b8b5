//! Durations have bounds, and a concurrency limit holds while it is changed.

use holdfast_e2e::prelude::*;

use super::{POLL_INTERVAL, observed, says_unless};
use crate::by_hand::reconcile_now;

scenarios![
    a_bad_poll_interval_leaves_the_default_poll,
    a_settle_window_of_over_a_year_is_refused,
    a_concurrency_limit_counts_the_operations_that_are_running,
];

async fn a_bad_poll_interval_leaves_the_default_poll(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let mut groups = Vec::new();
    for (index, interval) in ["2562047788015215h"; 4].into_iter().chain(["soon", "-1s"]).enumerate() {
        let metadata = json!({"annotations": {POLL_INTERVAL: interval}});
        let manifest = json!({"metadata": metadata, "spec": {"forProvider": {"path": "/"}}});
        groups.push(aws.create_with(aws::IAM_GROUP, &format!("group{index}"), manifest).await?);
    }
    all_ready(&groups).await?;
    for group in &groups {
        let drift = json!({"GroupName": group.name(), "NewGroupName": group.name(), "NewPath": "/drifted/"});
        aws.call("iam", "UpdateGroup", drift).await?;
    }
    let is_undone = || async { Ok((aws.committed("UpdateGroup") == groups.len()).then_some(())) };
    eventually("polls have undone the drift", is_undone).await?;
    for group in &groups {
        let event = group.event("InvalidPollInterval").await?;
        assert!(event.r#type == "Warning" && event.message.contains(POLL_INTERVAL), "{event:?}");
    }
    delete_all(&groups).await?;
    assert_eq!(aws.count(aws::IAM_GROUP).await?, 0);
    Ok(())
}

async fn a_settle_window_of_over_a_year_is_refused(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.configure(json!({"settleWindow": "8761h"})).await?;
    let seen = observed(aws.config()).await?;
    assert!(seen.is("Ready=False") && seen.says("spec.settleWindow"), "{seen}");

    aws.configure(json!({"settleWindow": "8760h"})).await?;
    let group = aws.create(aws::IAM_GROUP, "staff", json!({})).await?;
    aws.holds_one(aws::IAM_GROUP, &group).await.map(drop)
}

async fn a_concurrency_limit_counts_the_operations_that_are_running(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let limit = async |count: u32| {
        aws.configure(json!({"maxConcurrentOperations": count, "settleWindow": "10m"})).await?;
        observed(aws.config()).await
    };
    let group = |name| aws.create(aws::IAM_GROUP, name, json!({}));
    let waits = async |group: &Object, sent: usize| {
        says_unless(group, "waiting its turn", || aws.sent("CreateGroup") > sent).await?;
        reconcile_now(group).await?;
        ensure!(aws.sent("CreateGroup") == sent, "more than {sent} creates were sent by the turn of {group}");
        Ok(())
    };
    let first = aws.on("CreateGroup").mentioning(&s.name("first")).hold();
    let others = aws.on("CreateGroup").hold();
    limit(10).await?;
    let mut groups = vec![group("first").await?, group("second").await?];
    first.hit().await?;
    others.hit().await?;

    limit(2).await?;
    groups.push(group("after-lowering").await?);
    waits(&groups[2], 2).await?;

    limit(3).await?;
    others.hit_times(2).await?;
    groups.push(group("after-raising").await?);
    waits(&groups[3], 3).await?;

    // A config that breaks and is mended with other credentials is loaded anew, with a new provider process.
    aws.secret().patch(json!({"data": {"access_key": null}})).await?;
    aws.config().wait("Ready=False").await?;
    aws.rotate_credentials(&aws.with_new_key().await?).await?;
    aws.config().ready().await?;
    groups.push(group("after-reloading").await?);
    waits(&groups[4], 3).await?;

    // With three running under a limit of two, the end of one makes no room.
    limit(2).await?;
    first.release();
    groups[0].ready().await?;
    waits(&groups[3], 3).await?;
    waits(&groups[4], 3).await?;

    others.release();
    all_ready(&groups).await?;
    assert_eq!((aws.sent("CreateGroup"), aws.count(aws::IAM_GROUP).await?), (5, 5));
    Ok(())
}
