//! The operator as a process: its workers, its endpoints, its logs and its end.

use holdfast_e2e::host::usage::is_alive;
use holdfast_e2e::prelude::*;

use crate::by_hand::*;

scenarios![
    workers_start_when_needed_come_back_and_die_with_the_operator,
    sigterm_lets_a_running_create_finish,
    probes_metrics_and_logs_tell_what_happens,
];

/// Waits until the operator has exactly this many providers, and returns their process ids.
async fn workers(s: &Private, count: usize) -> Result<Vec<u32>> {
    let running = || async { Ok(Some(s.operator().provider_pids()?).filter(|pids| pids.len() == count)) };
    eventually(&format!("{count} providers are running"), running).await
}

async fn workers_start_when_needed_come_back_and_die_with_the_operator(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    aws.config().ready().await?;
    workers(&s, 0).await?;

    let group = aws.create(aws::IAM_GROUP, "staff", json!({})).await?;
    all_ready(&[group.clone(), aws.create(aws::IAM_GROUP, "guests", json!({})).await?]).await?;
    let first = workers(&s, 1).await?;

    s.operator().kill_providers()?;
    group.delete().await?;
    assert_eq!(aws.ids(aws::IAM_GROUP).await?, [s.name("guests")]);
    let second = workers(&s, 1).await?;
    assert_ne!(first, second);

    s.operator().kill().await?;
    eventually("the provider has died", || async { Ok((!is_alive(second[0])).then_some(())) }).await
}

async fn sigterm_lets_a_running_create_finish(s: Private) -> Result<()> {
    s.operator().flag("--shutdown-grace", "10m").restart().await?;
    let aws = s.aws().await?;
    let reply = aws.on("CreateVpc").hold_reply();
    let vpc = aws.create(aws::VPC, "main", network()).await?;

    reply.hit().await?;
    s.operator().terminate()?;
    let is_draining = || async { Ok(s.operator_log()?.contains("stopping").then_some(())) };
    eventually("the operator says that it is stopping", is_draining).await?;
    reply.release();
    assert!(s.operator().ended().await?.success());

    let left = vpc.get().await?;
    assert_eq!(left.external_name(), aws.only(aws::VPC).await?.id);
    assert!(left.annotation(SUCCEEDED).is_some() && left.annotation(FAILED).is_none(), "{left}");
    let lease = s.cluster().object("coordination.k8s.io/v1", "Lease", Some(NAMESPACE), "holdfast").await?;
    assert!(lease.get().await?.at("/spec/holderIdentity").is_null());
    Ok(())
}

async fn probes_metrics_and_logs_tell_what_happens(s: Private) -> Result<()> {
    let operator = s.operator();
    operator.kill().await?;
    let first_contact = s.api_server().on_reads().hold();
    operator.spawn()?;
    eventually("/healthz answers", || async { Ok(operator.get("/healthz").await.ok()) }).await?;
    assert!(operator.get("/readyz").await.is_err());
    first_contact.release();
    eventually("/readyz answers", || async { Ok(operator.get("/readyz").await.ok()) }).await?;

    let aws = s.aws().await?;
    let group = aws.create(aws::IAM_GROUP, "staff", json!({})).await?;
    aws.create(aws::IAM_GROUP, "bad", json!({"name": "no spaces"})).await?.stalled("InvalidSpec").await?;
    group.ready().await?;
    let kind = ("kind", "groups.iam.aws.holdfast.dev");
    for (name, labels, value) in [
        ("holdfast_resources", vec![kind], 2.0),
        ("holdfast_resources_ready", vec![kind], 1.0),
        ("holdfast_resources_stalled", vec![kind, ("reason", "InvalidSpec")], 1.0),
        ("holdfast_operations_total", vec![kind, ("operation", "create"), ("outcome", "done")], 1.0),
        ("holdfast_workers", vec![], 1.0),
    ] {
        let has_it = || async { Ok((s.metric(name, &labels).await? == value).then_some(())) };
        eventually(&format!("{name} is {value}"), has_it).await?;
    }
    assert!(!s.metrics().await?.contains(group.name()));

    let (text, lines) = (operator.log_text()?, operator.logs()?);
    assert_eq!(lines.len(), text.lines().count(), "not every line is JSON:\n{text}");
    assert!(
        lines.iter().all(|line| ["timestamp", "level", "message"].iter().all(|key| line[key].is_string()))
    );
    let is_the_create =
        |line: &Value| line["reason"] == "CreatedExternalResource" && line.to_string().contains(group.name());
    assert!(lines.iter().any(is_the_create) && !text.contains(aws::SECRET_KEY), "{text}");
    Ok(())
}
