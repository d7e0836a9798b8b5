//! A thousand IAM groups, and then ten thousand: checking, editing and restarting.

use std::time::Instant;

use futures::FutureExt;
use holdfast_e2e::prelude::*;
use holdfast_e2e::tofu::Tofu;
use jiff::Timestamp;
use tokio::time::sleep;

use super::meter::{self, Usage, median, window};
use super::{declare, report::Report};
use crate::fleet;

const KIND: Kind = aws::IAM_GROUP;
const SMALL: usize = 1_000;
const LARGE: usize = 10_000;
/// A thousand polls take this long at either size, so that both run at one rate, which moto can keep up.
const WINDOW: Duration = Duration::from_secs(20);

pub struct Fleet {
    s: Private,
    aws: Account<Aws>,
    first: Object,
    creating: Usage,
    first_check: Usage,
    check: Usage,
}

impl Fleet {
    pub async fn of_a_thousand(report: &mut Report, repeats: usize) -> Result<Self> {
        let s = fleet::cluster(&[KIND]).await?;
        let aws = fleet::account(&s).await?;
        let first = fleet::apply(&aws, KIND, 0..1).await?.remove(0);
        let creating = report.add("Create 1,000", "Holdfast", &[fill(&s, &aws, 1, SMALL).await?]);

        s.operator().flag("--poll", &format!("{}s", WINDOW.as_secs())).restart().await?;
        // The first stretch has the cost of starting, and the last has some objects' second polls.
        let starting = window(&s, &aws, WINDOW / 5).await?;
        let first_check = polls(&s, &aws, WINDOW * 7 / 10).await?;
        let mixed = window(&s, &aws, WINDOW / 4).await?;
        let mut checks = Vec::new();
        for _ in 0..repeats {
            checks.push(polls(&s, &aws, WINDOW).await?);
        }
        report.add("Check 1,000, first after a start", "Holdfast", &[first_check]);
        let check = report.add("Check 1,000", "Holdfast", &checks);
        let writes = [starting, first_check, mixed].iter().chain(&checks).map(|it| it.api_writes).sum();
        report.at_most("Check 1,000: API-server writes", writes, 0.0);
        report.at_most(
            "Check 1,000: own CPU over the provider's",
            check.own_cpu / (check.cpu - check.own_cpu),
            0.25,
        );
        report.at_most("Own memory with 1,000, MB", check.own_peak.max(creating.own_peak), 60.0);
        s.operator().flag("--poll", "10m").restart().await?;
        Ok(Self { s, aws, first, creating, first_check, check })
    }

    pub async fn compare(&self, report: &mut Report, repeats: usize) -> Result<()> {
        let cloud = self.s.tenant::<Aws>().await?;
        let tofu = Tofu::new(&cloud, "").await?;
        declare(&tofu, KIND, SMALL, "/")?;
        let apply = || tofu.begin_untuned(&["apply", "-auto-approve"]);
        meter::to_end(&cloud, apply()).await?;
        let (mut checks, mut theirs, mut ours) = (Vec::new(), Vec::new(), Vec::new());
        for round in 0..repeats {
            checks.push(meter::to_end(&cloud, tofu.begin_untuned(&["plan", "-detailed-exitcode"])).await?);
            let path = format!("/edit-{round}/");
            declare(&tofu, KIND, SMALL, &path)?;
            theirs.push(until_updated(&cloud, async { apply().await?.ended().await.map(drop) }).await?);
            ours.push(until_updated(&self.aws, self.first.edit(json!({"path": path}))).await?);
        }
        let check = report.add("Check 1,000", "OpenTofu", &checks);
        report.share("Check 1,000: CPU", (self.check.cpu, check.cpu), 0.4);
        report.at_most("Check 1,000: cloud calls", self.check.cloud_calls, check.cloud_calls);
        report.share("One edit among 1,000: time", (median(ours), median(theirs)), 0.05);
        Ok(())
    }

    /// Polls ask for ten times what the API allows, so hundreds are always waiting.
    pub async fn under_a_rate_limit(&self, report: &mut Report) -> Result<()> {
        let Self { s, aws, .. } = self;
        aws.configure(json!({"rateLimit": 5})).await?;
        s.operator().flag("--poll", &format!("{}s", WINDOW.as_secs())).restart().await?;
        sleep(WINDOW * 3 / 5).await;
        let one_more = aws.object(KIND, "one-more").await?;
        let created = async { aws.create(KIND, "one-more", json!({})).await?.ready().await.map(drop) };
        let usage = meter::during(s, aws, created).await?;
        report.add("Create one while 500 polls wait for 5 calls a second", "Holdfast", &[usage]);
        one_more.delete().await?;
        aws.configure(json!({"rateLimit": null})).await?;
        s.operator().flag("--poll", "10m").restart().await
    }

    pub async fn grow(&self, report: &mut Report, repeats: usize) -> Result<()> {
        let Self { s, aws, .. } = self;
        let creating = report.add("Create 9,000 more", "Holdfast", &[fill(s, aws, SMALL, LARGE).await?]);
        let growth = (creating.cpu / (LARGE - SMALL) as f64) / (self.creating.cpu / SMALL as f64);
        report.at_most("CPU for each create, up to 10,000 over up to 1,000", growth, 1.2);

        let period = WINDOW.as_secs() as usize * LARGE / SMALL;
        s.operator().flag("--poll", &format!("{period}s")).restart().await?;
        fleet::ready(s, LARGE).await?;
        sleep(WINDOW / 2).await;
        let check = polls(s, aws, WINDOW * 2).await?;
        report.add("Check 1,000 of 10,000, first after a start", "Holdfast", &[check]);
        report.at_most("CPU for each check, at 10,000 over at 1,000", check.cpu / self.first_check.cpu, 1.2);
        report.at_most("Own memory with 10,000, MB", check.own_peak.max(creating.own_peak), 200.0);
        self.restart(report, repeats).await
    }

    async fn restart(&self, report: &mut Report, repeats: usize) -> Result<()> {
        let Self { s, aws, .. } = self;
        s.operator().flag("--poll", "10m");
        let minute = Duration::from_secs(60);
        let quiet = meter::from_start(s, aws, sleep(minute).map(Ok)).await?;
        report.add("The first minute after a restart with 10,000", "Holdfast", &[quiet]);
        report.at_most("Restart with 10,000: API-server writes", quiet.api_writes, 0.0);
        report.at_most(
            "Restart with 10,000: cloud calls, over any other minute's",
            quiet.cloud_calls / 1000.0,
            1.1,
        );
        let (mut waits, mut lists) = (Vec::new(), Vec::new());
        for round in 0..repeats {
            s.operator().kill().await?;
            let began = Instant::now();
            fleet::objects(s, KIND).await?;
            lists.push(began.elapsed().as_secs_f64());
            let (object, began) =
                (aws.create(KIND, &format!("new-{round}"), json!({})).await?, Instant::now());
            s.operator().spawn()?;
            object.ready().await?;
            waits.push(began.elapsed().as_secs_f64());
        }
        report.time("List 10,000, with no operator", "The API server", median(lists));
        report.at_most("Restart with 10,000: seconds until a new object is Ready", median(waits), 5.0);
        Ok(())
    }
}

async fn fill(s: &Private, aws: &Account<Aws>, from: usize, to: usize) -> Result<Usage> {
    fleet::ready(s, from).await?;
    let created = async {
        fleet::apply(aws, KIND, from..to).await?;
        fleet::ready(s, to).await
    };
    let usage = meter::during(s, aws, created).await?;
    fleet::holds(aws, KIND, to).await.map(|()| usage)
}

/// Watches polls go by, and scales their cost to a thousand.
async fn polls(s: &Private, aws: &Aws, length: Duration) -> Result<Usage> {
    let count = || s.metric("holdfast_passes_total", &[]);
    let (before, usage) = (count().await?, window(s, aws, length).await?);
    let scale = SMALL as f64 / (count().await? - before);
    let [wall, own_cpu, cpu, calls] =
        [usage.wall, usage.own_cpu, usage.cpu, usage.cloud_calls].map(|it| it * scale);
    Ok(Usage { wall, own_cpu, cpu, cloud_calls: calls.round(), ..usage })
}

/// The seconds from the start of `edit` until the update reaches the cloud.
async fn until_updated(cloud: &Aws, edit: impl Future<Output = Result<()>>) -> Result<f64> {
    let (update, began) = (cloud.on("UpdateGroup").once().delay(Duration::ZERO), Timestamp::now());
    edit.await?;
    Ok(update.hit().await?.at.duration_since(began).as_secs_f64())
}
