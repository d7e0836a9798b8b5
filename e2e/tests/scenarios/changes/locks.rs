//! Operations that a provider's own locks would serialise under Terraform.

use futures::future::try_join_all;
use holdfast_e2e::prelude::*;

scenarios![
    twenty_routes_that_are_applied_at_once_all_reach_their_router,
    a_new_provider_process_waits_for_the_old_one_in_the_same_service,
];

const ROUTE: Kind = Kind::new("openstack_networking_router_route_v2", "networking", "RouterRouteV2");

/// Each create reads the router's routes and writes them all back.
async fn twenty_routes_that_are_applied_at_once_all_reach_their_router(s: Scenario) -> Result<()> {
    let project = s.openstack().await?;
    let make = async |collection: &str, singular: &str, body: Value| -> Result<Value> {
        Ok(project.neutron("POST", collection, json!({singular: body})).await?[singular]["id"].clone())
    };
    let network = make("networks", "network", json!({})).await?;
    let subnet =
        make("subnets", "subnet", json!({"network_id": network, "ip_version": 4, "cidr": "10.0.0.0/24"}))
            .await?;
    let router = make("routers", "router", json!({})).await?;
    let path = format!("routers/{}", router.as_str().context("no id")?);
    project.neutron("PUT", &format!("{path}/add_router_interface"), json!({"subnet_id": subnet})).await?;
    let count = async || -> Result<usize> {
        Ok(project.neutron("GET", &path, Value::Null).await?["router"]["routes"]
            .as_array()
            .context("no routes")?
            .len())
    };

    let route = async |index| -> Result<Object> {
        let arguments = json!({"routerId": router, "destinationCidr": format!("10.1.{index}.0/24"), "nextHop": "10.0.0.9"});
        let metadata = json!({"annotations": {"crossplane.io/poll-interval": "10m"}});
        let manifest = json!({"metadata": metadata, "spec": {"forProvider": arguments}});
        Ok(project
            .create_with(ROUTE, &format!("route{index}"), manifest)
            .await?
            .within(Duration::from_secs(600)))
    };
    let routes = try_join_all((0..20).map(route)).await?;
    all_ready(&routes).await?;
    assert_eq!((count().await?, project.sent("PUT */routers/*")), (20, 20));
    delete_all(&routes).await?;
    assert_eq!((count().await?, project.sent("PUT */routers/*")), (0, 40));
    Ok(())
}

async fn a_new_provider_process_waits_for_the_old_one_in_the_same_service(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let held = aws.on("CreateGroup").once().hold();
    let first = aws.create(aws::IAM_GROUP, "first", json!({})).await?;
    held.hit().await?;
    aws.configure(json!({"config": {"maxRetries": 7}})).await?;
    aws.config().wait_until("is current", Snapshot::is_current).await?;

    let second = aws.create(aws::IAM_GROUP, "second", json!({})).await?;
    aws.create(aws::SNS_TOPIC, "elsewhere", json!({})).await?.ready().await?;
    let seen =
        second.wait_until("waits or is Ready", |seen| seen.says("the same lock") || seen.is("Ready")).await?;
    assert_eq!(aws.sent("CreateGroup"), 1, "{seen}");
    held.release();
    all_ready(&[first, second]).await.map(drop)
}
