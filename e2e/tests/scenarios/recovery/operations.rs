//! Google accepts a create at once, and carries it out later or not at all.

use holdfast_e2e::cloud::gcp::{HEALTH_CHECK, INDEX_ENDPOINT};
use holdfast_e2e::prelude::*;

scenarios![
    an_operation_that_fails_and_leaves_nothing_is_a_rejection,
    #[long]
    an_operation_that_outlives_the_operator_is_followed,
    a_create_under_read_lag_makes_one_resource,
];

const NEW_CHECK: &str = "POST */httpHealthChecks";
const NEW_ENDPOINT: &str = "POST */indexEndpoints";

/// One whose name Google would refuse a second time, and one that it would make twice.
async fn check_and_endpoint(gcp: &Account<Gcp>) -> Result<[Object; 2]> {
    let endpoint = json!({"displayName": "products", "region": "us-central1"});
    Ok([
        gcp.create(HEALTH_CHECK, "web", json!({"requestPath": "/healthz"})).await?,
        gcp.create(INDEX_ENDPOINT, "products", endpoint).await?,
    ])
}

async fn one_of_each_is_deleted_clean(gcp: &Account<Gcp>, [check, endpoint]: &[Object; 2]) -> Result<()> {
    gcp.holds_one(HEALTH_CHECK, check).await?;
    gcp.holds_one(INDEX_ENDPOINT, endpoint).await?;
    tokio::try_join!(gcp.deletes_clean(HEALTH_CHECK, check), gcp.deletes_clean(INDEX_ENDPOINT, endpoint))?;
    Ok(())
}

async fn an_operation_that_fails_and_leaves_nothing_is_a_rejection(s: Scenario) -> Result<()> {
    let gcp = s.gcp().await?;
    gcp.fail_operations(true).await?;
    let objects = check_and_endpoint(&gcp).await?;
    for object in &objects {
        assert!(!object.says("does not have enough resources").await?.is("Ready"));
    }
    assert_eq!((gcp.count(HEALTH_CHECK).await?, gcp.count(INDEX_ENDPOINT).await?), (0, 0));
    gcp.fail_operations(false).await?;

    one_of_each_is_deleted_clean(&gcp, &objects).await
}

async fn an_operation_that_outlives_the_operator_is_followed(s: Private) -> Result<()> {
    let gcp = s.gcp().await?;
    gcp.stall_operations().await?;
    let objects = check_and_endpoint(&gcp).await?;
    let polls = ["GET /compute/*/operations/*", "GET /v1/*/operations/*"];
    tokio::try_join!(gcp.has_committed(polls[0]), gcp.has_committed(polls[1]))?;
    s.operator().restart().await?;
    tokio::try_join!(gcp.sees_more(polls[0], 1), gcp.sees_more(polls[1], 1))?;
    gcp.finish_operations().await?;

    one_of_each_is_deleted_clean(&gcp, &objects).await?;
    assert_eq!([NEW_CHECK, NEW_ENDPOINT].map(|write| gcp.sent(write)), [1, 1]);
    Ok(())
}

async fn a_create_under_read_lag_makes_one_resource(s: Scenario) -> Result<()> {
    let gcp = s.gcp().await?;
    // Within the settle window, as a cloud's lag must be.
    gcp.lag_reads(Duration::from_secs(5)).await?;
    let objects = check_and_endpoint(&gcp).await?;
    one_of_each_is_deleted_clean(&gcp, &objects).await?;

    let created = gcp.calls(NEW_CHECK).first().context("nothing was created")?.at;
    let reads = gcp.calls("GET */httpHealthChecks/*");
    assert!(reads.iter().any(|it| it.at > created && !it.committed()), "no read met the lag");
    assert_eq!([NEW_CHECK, NEW_ENDPOINT].map(|write| gcp.sent(write)), [1, 1]);
    Ok(())
}
