//! A resource belongs to one account and one region.

use holdfast_e2e::prelude::*;

use crate::by_hand::*;

scenarios![
    editing_the_region_or_the_config_makes_no_second_resource,
    every_request_has_its_own_key_and_region
];

async fn editing_the_region_or_the_config_makes_no_second_resource(s: Scenario) -> Result<()> {
    let (aws, other) = (s.aws().await?, s.aws().await?);
    let vpc = aws.create(aws::VPC, "main", network()).await?;
    vpc.ready().await?;
    let writes = aws.writes();

    vpc.edit(json!({"region": "eu-west-1"})).await?;
    let stalled = vpc.stalled("LocationChanged").await?;
    assert!(stalled.says("us-east-1") && stalled.says("eu-west-1"), "{stalled}");
    vpc.edit(json!({"region": "us-east-1"})).await?;
    aws.holds_one(aws::VPC, &vpc).await?;

    vpc.patch(json!({"spec": {"providerConfigRef": other.config().reference()}})).await?;
    let stalled = vpc.stalled("LocationChanged").await?;
    assert!(stalled.says(aws.account_id()) && stalled.says(other.account_id()), "{stalled}");
    // Not finding it in the other account must not pass for having deleted it.
    vpc.begin_delete().await?;
    assert!(reconcile_now(&vpc).await?.is("Stalled=True/LocationChanged"));
    assert_eq!((aws.writes(), other.writes()), (writes, Vec::new()));

    vpc.patch(json!({"spec": {"providerConfigRef": aws.config().reference()}})).await?;
    vpc.gone().await?;
    assert_eq!(aws.ids(aws::VPC).await?, [""; 0]);
    Ok(())
}

async fn every_request_has_its_own_key_and_region(s: Scenario) -> Result<()> {
    let accounts = [s.aws().await?, s.aws().await?];
    let places: Vec<_> = accounts.iter().flat_map(|aws| [(aws, "us-east-1"), (aws, "eu-west-1")]).collect();
    let mut vpcs = Vec::new();
    for (number, (aws, region)) in places.iter().enumerate() {
        let arguments = json!({"region": region, "cidrBlock": format!("10.{number}.0.0/16")});
        vpcs.push(aws.create(aws::VPC, &format!("net{number}"), arguments).await?);
    }

    let mut ids = Vec::new();
    for ((aws, region), vpc) in places.iter().zip(&vpcs) {
        let ready = vpc.ready().await?;
        assert_eq!(aws.in_region(region).ids(aws::VPC).await?, [ready.external_name()]);
        ids.push(ready.external_name().to_owned());
    }
    delete_all(&vpcs).await?;

    for (number, ((aws, region), id)) in places.iter().zip(&ids).enumerate() {
        let is_about_it = |call: &Call| call.mentions(id) || call.mentions(&format!("10.{number}.0.0"));
        let calls: Vec<_> = accounts.iter().flat_map(|account| account.calls_where(is_about_it)).collect();
        assert!(
            calls.iter().any(|call| call.is("CreateVpc")) && calls.iter().any(|call| call.is("DeleteVpc"))
        );
        for call in calls {
            assert_eq!((&*call.credential, &*call.region), (aws.access_key(), *region), "{call}");
        }
        assert_eq!(aws.in_region(region).ids(aws::VPC).await?, [""; 0]);
    }
    Ok(())
}
