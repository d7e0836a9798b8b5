//! As many kinds as AWS has, and a thousand creates on an API server that has little room for them.

use futures::{StreamExt, TryStreamExt, stream};
use holdfast_e2e::prelude::*;

use super::first_leader;
use crate::install::serves_more_kinds_than_open_files;

scenarios![
    every_aws_kind_is_served_from_a_start_with_1024_open_files,
    the_lease_is_kept_through_a_thousand_creates
];

async fn every_aws_kind_is_served_from_a_start_with_1024_open_files(s: Private) -> Result<()> {
    serves_more_kinds_than_open_files(&s, 1024, &["aws_*"]).await
}

async fn the_lease_is_kept_through_a_thousand_creates(s: Private) -> Result<()> {
    const COUNT: usize = 1000;
    s.discard_cluster();
    // What a busy cluster leaves a service account: a few seats, none to borrow, and one short queue.
    let level = s
        .cluster()
        .object("flowcontrol.apiserver.k8s.io/v1", "PriorityLevelConfiguration", None, "workload-low")
        .await?;
    let queuing = json!({"queues": 1, "handSize": 1, "queueLengthLimit": 10});
    level.patch(json!({
        "metadata": {"annotations": {"apf.kubernetes.io/autoupdate-spec": "false"}},
        "spec": {"limited": {"nominalConcurrencyShares": 1, "borrowingLimitPercent": 0, "limitResponse": {"queuing": queuing}}},
    })).await?;
    let leader = first_leader(&s, "10s").await?;
    let aws = s.aws().await?;
    aws.configure(json!({"settleWindow": "1m"})).await?;

    let create = async |n| aws.create(aws::IAM_GROUP, &format!("group{n}"), json!({})).await;
    let groups: Vec<_> = stream::iter(0..COUNT).map(create).buffered(8).try_collect().await?;
    for group in groups {
        group.within(Duration::from_secs(800)).ready().await?;
    }
    assert_eq!((aws.committed("CreateGroup"), aws.count(aws::IAM_GROUP).await?), (COUNT, COUNT));
    let log = leader.log_text()?;
    assert!(!log.contains("the lease has run out") && !log.contains("cannot renew the lease"));
    let metrics = s.cluster().kubectl(&["get", "--raw", "/metrics"]).await?;
    let counted = |series: &str| {
        metrics.lines().any(|line| line.starts_with(&format!("apiserver_flowcontrol_{series}")))
    };
    assert!(
        counted(r#"rejected_requests_total{flow_schema="service-accounts""#),
        "there was room for everything"
    );
    assert!(counted(r#"dispatched_requests_total{flow_schema="testenv-holdfast-leader-election""#));
    Ok(())
}
