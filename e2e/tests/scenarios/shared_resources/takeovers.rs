//! Creates that act on what exists, and ids that many resources share.

use holdfast_e2e::prelude::*;

use super::{defaults, owners};

scenarios![
    a_second_object_for_a_default_stalls_and_changes_nothing,
    an_accepter_leaves_the_owners_tag,
    objects_with_a_constant_id_are_told_apart_by_their_arguments,
];

const PEERING: Kind = Kind::new("aws_vpc_peering_connection", "ec2", "VPCPeeringConnection");
const ACCEPTER: Kind =
    Kind::new("aws_vpc_peering_connection_accepter", "ec2", "VPCPeeringConnectionAccepter");
const KEYS: Kind = Kind::new("consul_keys", "consul", "Keys");

async fn a_second_object_for_a_default_stalls_and_changes_nothing(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let vpc = aws.create(aws::VPC, "yard", json!({"cidrBlock": "10.44.0.0/16"})).await?;
    let first = defaults(&aws, "first", &vpc, json!({})).await?;
    all_ready(&first).await?;
    let before = (aws.writes(), owners(&aws).await?);

    let second = defaults(&aws, "second", &vpc, json!({"Name": "rival"})).await?;
    for (rival, owner) in second.iter().zip(&first) {
        assert!(rival.stalled("OwnedElsewhere").await?.says(owner.name()));
    }
    assert_eq!((aws.writes(), owners(&aws).await?), before);

    delete_all(&first).await?;
    for heir in &second {
        assert_eq!(heir.wait("Ready").await?.at_provider("tags")["Name"], "rival");
    }
    delete_all(&[second, vec![vpc]].concat()).await
}

async fn an_accepter_leaves_the_owners_tag(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let left = aws.create(aws::VPC, "left", json!({"cidrBlock": "10.21.0.0/16"})).await?;
    let right = aws.create(aws::VPC, "right", json!({"cidrBlock": "10.22.0.0/16"})).await?;
    let arguments = json!({"vpcIdRef": left.reference(), "peerVpcIdRef": right.reference()});
    let peering = aws.create(PEERING, "both", arguments).await?;
    peering.ready().await?;
    let before = owners(&aws).await?;
    let connection = async || {
        let all = aws.call("ec2", "DescribeVpcPeeringConnections", json!({})).await?;
        anyhow::Ok(all["VpcPeeringConnections"][0].clone())
    };

    let arguments = json!({"vpcPeeringConnectionIdRef": peering.reference(), "autoAccept": true});
    let accepter = aws.create(ACCEPTER, "both", arguments).await?;
    accepter.ready().await?;
    accepter.edit(json!({"tags": {"Side": "accepter"}})).await?;
    accepter.wait_until("shows its tag", |seen| seen.at_provider("tags")["Side"] == "accepter").await?;
    assert_eq!(connection().await?["Status"]["Code"], "active");
    assert_eq!(owners(&aws).await?, before);

    accepter.delete().await?;
    assert_eq!(owners(&aws).await?, before);
    delete_all(&[peering, left, right]).await?;
    assert_eq!(connection().await?["Status"]["Code"], "deleted");
    Ok(())
}

async fn objects_with_a_constant_id_are_told_apart_by_their_arguments(s: Scenario) -> Result<()> {
    let primary = s.tenant::<Consul>().await?.through_primary();
    let consul = s.connect(&primary, &s.name("primary")).await?;
    let path = |name: &str| format!("{}/{name}", s.name("flags"));
    let key = |name: &str| json!({"key": [{"path": path(name), "value": "1", "delete": true}]});
    let stored = async || consul.call("GET", &format!("kv/{}?keys", path("")), Value::Null).await;
    let both = [consul.create(KEYS, "a", key("a")).await?, consul.create(KEYS, "b", key("b")).await?];
    all_ready(&both).await?;
    assert_eq!(stored().await?, json!([path("a"), path("b")]));

    let rival = consul.create(KEYS, "rival", key("a")).await?;
    assert!(rival.stalled("OwnedElsewhere").await?.says(both[0].name()));
    both[0].edit(key("c")).await?;
    rival.wait("Ready").await?;
    both[1].delete().await?;
    assert_eq!(stored().await?, json!([path("a"), path("c")]));
    delete_all(&[both[0].clone(), rival]).await
}
