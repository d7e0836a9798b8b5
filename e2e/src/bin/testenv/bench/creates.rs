//! Creating 200 resources, from the start of the process.

use holdfast_e2e::host::Run;
use holdfast_e2e::prelude::*;
use holdfast_e2e::tofu::Tofu;

use super::{declare, meter, report::Report};
use crate::fleet;

const COUNT: usize = 200;

/// `delay` is added to every call of the cloud.
pub async fn compare(
    report: &mut Report,
    kind: Kind,
    noun: &str,
    delay: Duration,
    repeats: usize,
) -> Result<()> {
    let (s, mut theirs, mut ours) = (fleet::cluster(&[kind]).await?, Vec::new(), Vec::new());
    for _ in 0..repeats {
        let cloud = s.tenant::<Aws>().await?;
        let tofu = Tofu::new(&cloud, "").await?;
        declare(&tofu, kind, COUNT, "/")?;
        let _slow = cloud.on("*").delay(delay);
        theirs.push(meter::to_end(&cloud, tofu.begin_untuned(&["apply", "-auto-approve"])).await?);
        fleet::holds(&cloud, kind, COUNT).await?;

        let aws = s.aws().await?;
        aws.config().ready().await?;
        s.operator().kill().await?;
        let (objects, _slow) = (fleet::apply(&aws, kind, 0..COUNT).await?, aws.on("*").delay(delay));
        ours.push(meter::from_start(&s, &aws, fleet::ready(&s, COUNT)).await?);
        fleet::holds(&aws, kind, COUNT).await?;
        s.operator().kill().await?;
        for object in objects.iter().chain([aws.config()]) {
            object.erase().await?;
        }
        s.operator().start().await?;
    }
    let work = format!("Create {noun}");
    let (theirs, ours) = (report.add(&work, "OpenTofu", &theirs), report.add(&work, "Holdfast", &ours));
    report.share(&format!("{work}: CPU"), (ours.cpu, theirs.cpu), 0.7);
    report.share(&format!("{work}: peak memory"), (ours.peak, theirs.peak), 0.5);
    report.at_most(
        &format!("{work}: time, over OpenTofu's"),
        ours.wall / theirs.wall,
        if delay.is_zero() { 1.0 } else { 0.5 },
    );
    report.at_most(
        &format!("{work}: cloud calls, over OpenTofu's"),
        ours.cloud_calls / theirs.cloud_calls,
        1.35,
    );
    report.at_most(&format!("{work}: API-server writes for each"), ours.api_writes / COUNT as f64, 7.0);
    s.finish(false).await
}

pub async fn cold_start(report: &mut Report) -> Result<()> {
    let s = fleet::cluster(&[aws::IAM_GROUP]).await?;
    let aws = s.aws().await?;
    aws.config().ready().await?;
    s.operator().flag("--cache-dir", &Run::current()?.folder("cache")?.to_string_lossy());
    for (count, cache) in [(1, "empty"), (2, "warm")] {
        s.operator().kill().await?;
        fleet::apply(&aws, aws::IAM_GROUP, count..count + 1).await?;
        let usage = meter::from_start(&s, &aws, fleet::ready(&s, count)).await?;
        report.add(&format!("Start and create one, schema cache {cache}"), "Holdfast", &[usage]);
    }
    s.finish(false).await
}
