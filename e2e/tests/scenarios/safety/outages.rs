//! One service fails or hangs, and the others go on.
//!
//! The provider keeps its default retries, which last far longer than any wait here.

use futures::future::try_join_all;
use holdfast_e2e::prelude::*;

scenarios![
    a_service_whose_reads_fail_shows_its_error_and_delays_no_other,
    a_service_whose_writes_fail_shows_its_error_and_delays_no_other,
    a_service_that_hangs_delays_no_other,
    a_name_that_does_not_resolve_is_not_retried,
];

/// More than a config reconciles at once.
const DOZEN: usize = 12;

fn unavailable() -> CloudError {
    CloudError::new(503, "ServiceUnavailable", "The service is unavailable.")
}

async fn groups(aws: &Account<Aws>, prefix: &str) -> Result<Vec<Object>> {
    let names: Vec<_> = (0..DOZEN).map(|index| format!("{prefix}{index}")).collect();
    try_join_all(names.iter().map(|name| aws.create(aws::IAM_GROUP, name, json!({})))).await
}

async fn ready_groups(aws: &Account<Aws>) -> Result<Vec<Object>> {
    let groups = groups(aws, "group").await?;
    all_ready(&groups).await.map(|_| groups)
}

async fn edit_all(groups: &[Object]) -> Result<()> {
    try_join_all(groups.iter().map(|group| group.edit(json!({"path": "/new/"})))).await.map(drop)
}

async fn shows_the_error(group: &Object) -> Result<Snapshot> {
    let shows = |seen: &Snapshot| seen.is("Synced=False") && seen.message("Synced").contains("got HTTP 503");
    group.wait_until("shows the cloud's error", shows).await
}

/// Creates, edits and deletes an object of another service than IAM.
async fn a_topic_lives(aws: &Account<Aws>) -> Result<()> {
    let topic = aws.create(aws::SNS_TOPIC, "news", json!({})).await?;
    topic.ready().await?;
    topic.edit(json!({"displayName": "News"})).await?;
    topic.wait_until("is updated", |seen| seen.at_provider("displayName") == "News").await?;
    aws.deletes_clean(aws::SNS_TOPIC, &topic).await
}

async fn a_service_whose_reads_fail_shows_its_error_and_delays_no_other(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let settled = aws.create(aws::IAM_GROUP, "settled", json!({})).await?;
    settled.ready().await?;
    let outage = aws.on("*").when(|call| call.service == "iam").refuse(unavailable());
    let new = groups(&aws, "new").await?;
    outage.hit_times(DOZEN).await?;

    a_topic_lives(&aws).await?;
    try_join_all(new.iter().chain([&settled]).map(shows_the_error)).await?;
    assert_eq!(aws.sent("CreateGroup"), 1);
    Ok(())
}

async fn a_service_whose_writes_fail_shows_its_error_and_delays_no_other(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let groups = ready_groups(&aws).await?;
    let outage = aws.on("UpdateGroup").refuse(unavailable());
    edit_all(&groups).await?;
    outage.hit_times(DOZEN).await?;

    a_topic_lives(&aws).await?;
    try_join_all(groups.iter().map(shows_the_error)).await.map(drop)
}

async fn a_service_that_hangs_delays_no_other(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let old = ready_groups(&aws).await?;
    let writes = aws.on("UpdateGroup").hold();
    edit_all(&old).await?;
    writes.hit_times(DOZEN).await?;
    let reads = aws.on("GetGroup").hold();
    let new = groups(&aws, "new").await?;
    reads.hit().await?;

    a_topic_lives(&aws).await?;
    assert_eq!(aws.committed("UpdateGroup"), 0);

    aws.heal();
    all_ready(&[old, new].concat()).await?;
    assert_eq!((aws.count(aws::IAM_GROUP).await?, aws.committed("UpdateGroup")), (2 * DOZEN, DOZEN));
    Ok(())
}

async fn a_name_that_does_not_resolve_is_not_retried(s: Private) -> Result<()> {
    // A label this long fits in no DNS query, so the resolver says that there is no such name and asks nobody.
    let host = format!("{}.invalid", "x".repeat(64));
    s.operator().env("NO_PROXY", "127.0.0.1,localhost,.invalid").restart().await?;
    let aws = s.aws().await?;
    let mut endpoints = aws.settings()["endpoints"].take();
    endpoints[0]["iam"] = json!(format!("http://{host}"));
    aws.configure(json!({"config": {"endpoints": endpoints}})).await?;
    aws.config().ready().await?;

    let group = aws.create(aws::IAM_GROUP, "staff", json!({})).await?;
    // This is the provider's own error, which it gives only once it has stopped trying.
    let seen = group.says("operation error IAM").await?;
    assert!(seen.says(&format!("lookup {host}: no such host")), "{seen}");
    assert!(!seen.says("exceeded maximum number of attempts"), "{seen}");
    Ok(())
}
