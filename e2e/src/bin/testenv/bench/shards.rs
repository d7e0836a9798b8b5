//! What a replica keeps and is sent, alone and as one of three.

use futures::{StreamExt, TryStreamExt, stream};
use holdfast_e2e::operator::Operator;
use holdfast_e2e::prelude::*;
use holdfast_e2e::wait::eventually_within;

use super::{meter::megabytes, report::Report};
use crate::fleet;

const ACCOUNTS: usize = 12;

/// The objects are paused, so that many can be had quickly. A replica lists and indexes them like any other.
pub async fn run(report: &mut Report, count: usize) -> Result<()> {
    let s = fleet::cluster(&[aws::IAM_GROUP]).await?;
    let mut accounts = Vec::new();
    for _ in 0..ACCOUNTS {
        accounts.push(s.aws().await?);
        accounts[accounts.len() - 1].config().ready().await?;
    }
    s.operator().flag("--sharding", "").flag("--max-workers", "2");
    let (second, third) = (s.second_operator().await?, s.second_operator().await?);
    let replicas = [s.operator(), &*second, &*third];
    s.operator().restart().await?;
    Operator::balanced(&replicas[..1]).await?;
    let empty = megabytes(s.operator().process()?.pid());
    let manifest =
        json!({"metadata": {"annotations": {"crossplane.io/paused": "true"}}, "spec": {"forProvider": {}}});
    let apply = async |number: usize| {
        accounts[number % ACCOUNTS]
            .create_with(aws::IAM_GROUP, &format!("group-{number}"), manifest.clone())
            .await
            .map(drop)
    };
    stream::iter(0..count).map(apply).buffered(8).try_collect::<()>().await?;
    at_rest(&replicas[..1], count).await?;
    for running in [&replicas[..1], &replicas] {
        for replica in running {
            replica.flag("--sharding", "").flag("--poll", "10m").restart().await?;
        }
        Operator::balanced(running).await?;
        // Each starts again under its own name, and so has never seen more than its share.
        for replica in running.iter().filter(|_| running.len() > 1) {
            replica.restart().await?;
        }
        at_rest(running, count).await?;
        for replica in running {
            let (own, sent) =
                (objects(replica).await?, replica.metric("holdfast_watch_events_total", &[]).await?);
            let more = megabytes(replica.process()?.pid()) - empty;
            let work = format!("One of {} replicas, with {own} of {count} objects", running.len());
            report.note(
                &work,
                &format!("{more:.1} MB more than with none; {sent} objects were listed or watched"),
            );
        }
    }
    s.finish(false).await
}

async fn objects(replica: &Operator) -> Result<f64> {
    replica.metric("holdfast_resources", &[]).await
}

/// Waits until every object is counted, and no replica has reconciled one for two seconds.
async fn at_rest(replicas: &[&Operator], count: usize) -> Result<()> {
    let reconciles = || fleet::total(replicas, "holdfast_passes_total");
    let is_quiet = || async {
        let before = reconciles().await;
        tokio::time::sleep(Duration::from_secs(2)).await;
        let counted = fleet::total(replicas, "holdfast_resources").await;
        Ok((counted == count as f64 && reconciles().await == before).then_some(()))
    };
    eventually_within(Duration::from_secs(300 + count as u64 / 10), "the replicas are at rest", is_quiet)
        .await
}
