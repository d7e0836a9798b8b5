//! Present, now absent.

use futures::future::try_join_all;
use holdfast_e2e::prelude::*;
use holdfast_e2e::regressions::absent;

use super::{PROVIDER_PATIENCE, none_left_after_deleting, one_each};

scenarios![what_stays_hidden_until_the_provider_gives_up_is_kept];

async fn what_stays_hidden_until_the_provider_gives_up_is_kept(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let faults = absent::inject(&aws);
    let deployed = absent::stack().deploy(&s, &aws, |_| json!({})).await?;

    let outlast_the_provider = absent::HIDDEN.iter().zip(&faults).map(async |((kind, name), fault)| {
        let seen = deployed.get(*kind, name)?.within(PROVIDER_PATIENCE).wait("Tainted").await?;
        assert!(!seen.is("Ready") && !seen.external_name().is_empty(), "{seen}");
        // The operator's own reads find nothing either.
        fault.hit_times(fault.hits() + 2).await?;
        fault.release();
        anyhow::Ok(())
    });
    try_join_all(outlast_the_provider).await?;

    one_each(&aws, &deployed).await?;
    assert_eq!(aws.committed("CreateTable"), 2);
    none_left_after_deleting(&aws, &deployed.objects()).await
}
