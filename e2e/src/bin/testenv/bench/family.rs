//! Many objects that pick one parent with a selector, and are deleted with it.

use futures::{StreamExt, TryStreamExt, stream};
use holdfast_e2e::prelude::*;

use super::{
    meter::{self, Usage},
    report::Report,
};
use crate::fleet;

const CHILD: Kind = Kind::new("aws_iam_instance_profile", "iam", "InstanceProfile");

/// A tenth as many children should cost as much for each.
pub async fn run(report: &mut Report, count: usize) -> Result<()> {
    let (few, many) = (live(report, count / 10).await?, live(report, count).await?);
    for (work, few, many) in
        [("create by one selector", few.0, many.0), ("delete under one parent", few.1, many.1)]
    {
        let what = format!("Own CPU for each {work}, of {count} over of {}", count / 10);
        report.at_most(&what, many.own_cpu / 10.0 / few.own_cpu, 1.2);
    }
    Ok(())
}

async fn live(report: &mut Report, count: usize) -> Result<(Usage, Usage)> {
    let s = fleet::cluster(&[aws::IAM_ROLE, CHILD]).await?;
    // Polls grow with the objects and with the time, so they would count for ten times as much in the longer run.
    s.operator().flag("--poll", "24h").restart().await?;
    let aws = fleet::account(&s).await?;
    let manifest = json!({"metadata": {"labels": {"role": "parent"}}, "spec": {"forProvider": fleet::arguments(aws::IAM_ROLE, 0)}});
    let parent = aws.create_with(aws::IAM_ROLE, "parent", manifest).await?;
    parent.ready().await?;
    let arguments = json!({"roleSelector": {"matchLabels": {"role": "parent"}}});
    let mut children = Vec::new();
    let created = async {
        let child = async |number| aws.create(CHILD, &format!("child-{number}"), arguments.clone()).await;
        children = stream::iter(0..count).map(child).buffered(8).try_collect().await?;
        fleet::ready(&s, count + 1).await
    };
    let creating = meter::during(&s, &aws, created).await?;
    let deleted = async {
        parent.begin_delete().await?;
        stream::iter(&children).map(Object::begin_delete).buffered(8).try_collect::<()>().await?;
        parent.within(Duration::from_secs(300 + count as u64 / 2)).gone().await
    };
    let deleting = meter::during(&s, &aws, deleted).await?;
    fleet::holds(&aws, aws::IAM_ROLE, 0).await?;
    report.add(&format!("Create {count} by one selector"), "Holdfast", &[creating]);
    report.add(&format!("Delete {count} and their parent"), "Holdfast", &[deleting]);
    s.finish(false).await.map(|()| (creating, deleting))
}
