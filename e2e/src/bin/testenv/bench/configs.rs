//! Fifty accounts on a few provider processes.

use holdfast_e2e::prelude::*;

use super::{meter, report::Report};
use crate::fleet;

const CONFIGS: usize = 50;
const EACH: usize = 4;
const WORKERS: usize = 8;
const POLL: Duration = Duration::from_secs(90);

pub async fn run(report: &mut Report) -> Result<()> {
    let s = fleet::cluster(&[aws::IAM_GROUP]).await?;
    s.operator().flag("--max-workers", &WORKERS.to_string()).flag("--poll", &format!("{}s", POLL.as_secs()));
    s.operator().kill().await?;
    let mut accounts = Vec::new();
    for _ in 0..CONFIGS {
        let aws = s.aws().await?;
        fleet::apply(&aws, aws::IAM_GROUP, 0..EACH).await?;
        accounts.push(aws);
    }
    // The meter empties the request log that it is given.
    let nobody = s.tenant::<Aws>().await?;
    let calls = || accounts.iter().map(|aws| aws.take_calls().len()).sum::<usize>() as f64;
    let creating = meter::from_start(&s, &nobody, fleet::ready(&s, CONFIGS * EACH)).await?;
    let creating = meter::Usage { cloud_calls: calls(), ..creating };
    let polling = meter::window(&s, &nobody, POLL * 6 / 5).await?;
    let starved = accounts.iter().filter(|aws| aws.sent("GetGroup") < EACH).count();
    let polling = meter::Usage { cloud_calls: calls(), ..polling };

    let work = format!("{CONFIGS} configs on {WORKERS} workers");
    report.add(&format!("{work}: create {}", CONFIGS * EACH), "Holdfast", &[creating]);
    report.add(&format!("{work}: 1.2 poll periods"), "Holdfast", &[polling]);
    report.at_most(
        &format!("{work}: most processes"),
        creating.providers.max(polling.providers),
        WORKERS as f64,
    );
    report.at_most(&format!("{work}: configs that missed a poll"), starved as f64, 0.0);
    s.finish(false).await
}
