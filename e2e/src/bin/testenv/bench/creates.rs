//! Creating resources, from the start of the process.

use futures::{StreamExt, TryStreamExt, stream};
use holdfast_e2e::host::Run;
use holdfast_e2e::prelude::*;
use holdfast_e2e::tofu::Tofu;

use super::{
    declare,
    meter::{self, Usage},
    report::Report,
};
use crate::fleet;

#[derive(Clone, Copy)]
pub struct Work {
    pub kind: Kind,
    pub count: usize,
    /// Is added to every call of the cloud.
    pub delay: Duration,
}

pub async fn compare(report: &mut Report, work: Work, repeats: usize, baseline: Option<&str>) -> Result<()> {
    let (s, Work { kind, count, delay }) = (fleet::cluster(&[work.kind]).await?, work);
    let (mut theirs, mut ours, mut earlier) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..repeats {
        theirs.push(with_opentofu(&s, work).await?);
        ours.push(with_holdfast(&s, work).await?);
    }
    if let Some(binary) = baseline {
        let s = fleet::cluster(&[kind]).await?;
        s.operator().launch_with([binary.to_owned()]).restart().await?;
        for _ in 0..repeats {
            earlier.push(with_holdfast(&s, work).await?);
        }
        s.finish(false).await?;
    }
    let away = if delay.is_zero() { String::new() } else { format!(", {delay:?} away") };
    let name = format!("Create {count} of {}{away}", kind.kind);
    let (theirs, ours) = (report.add(&name, "OpenTofu", &theirs), report.add(&name, "Holdfast", &ours));
    report.share(&format!("{name}: CPU"), (ours.cpu, theirs.cpu), 0.7);
    report.share(&format!("{name}: peak memory"), (ours.peak, theirs.peak), 0.5);
    report.share(&format!("{name}: time"), (ours.wall, theirs.wall), if delay.is_zero() { 1.0 } else { 0.5 });
    report.share(&format!("{name}: cloud calls"), (ours.cloud_calls, theirs.cloud_calls), 1.35);
    // To the hundredth that is printed. The config's first user costs one write.
    let writes = (ours.api_writes / count as f64 * 100.0).round() / 100.0;
    report.at_most(&format!("{name}: API-server writes for each"), writes, 7.0);
    if !earlier.is_empty() {
        let earlier = report.add(&name, "The baseline", &earlier);
        report.at_most(&format!("{name}: own CPU, over the baseline's"), ours.own_cpu / earlier.own_cpu, 0.5);
    }
    s.finish(false).await
}

async fn with_opentofu(s: &Private, Work { kind, count, delay }: Work) -> Result<Usage> {
    let cloud = s.tenant::<Aws>().await?;
    let tofu = Tofu::new(&cloud, "").await?;
    declare(&tofu, kind, count, "/")?;
    let _slow = cloud.on("*").delay(delay);
    let usage = meter::to_end(&cloud, tofu.begin_untuned(&["apply", "-auto-approve"])).await?;
    fleet::holds(&cloud, kind, count).await.map(|()| usage)
}

async fn with_holdfast(s: &Private, Work { kind, count, delay }: Work) -> Result<Usage> {
    let aws = fleet::account(s).await?;
    s.operator().kill().await?;
    let (objects, _slow) = (fleet::apply(&aws, kind, 0..count).await?, aws.on("*").delay(delay));
    let usage = meter::from_start(s, &aws, fleet::ready(s, count)).await?;
    fleet::holds(&aws, kind, count).await?;
    s.operator().kill().await?;
    stream::iter(objects.iter().chain([aws.config()]))
        .map(Object::erase)
        .buffered(8)
        .try_collect::<()>()
        .await?;
    s.operator().start().await.map(|()| usage)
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
