//! Deleting objects, and deleting Holdfast itself.

use holdfast_e2e::prelude::*;

use super::reconciled;
use crate::install::{Node, in_testenv};

scenarios![removing_holdfast_piece_by_piece_deletes_nothing, a_parent_waits_for_its_child_and_says_so];

/// crossplane/crossplane#6001.
async fn removing_holdfast_piece_by_piece_deletes_nothing(s: Private) -> Result<()> {
    let provider = s.serve_only::<Aws>(&["aws_vpc", "aws_iam_group"]).await?;
    let aws = s.aws().await?;
    let vpc = aws.create(aws::VPC, "main", json!({"cidrBlock": "10.0.0.0/16"})).await?;
    let group = aws.create(aws::IAM_GROUP, "staff", json!({})).await?;
    all_ready(&[vpc.clone(), group.clone()]).await?;
    let (writes, inventory) = (aws.writes(), aws.inventory().await?);

    // The chart takes over from the test environment's own operator, with fewer `resources`.
    s.operator().terminate()?;
    s.operator().ended().await?;
    let node = Node::join(s.cluster()).await?;
    let spec =
        json!({"source": Aws::PROVIDER.source, "version": Aws::PROVIDER.version, "resources": ["aws_vpc"]});
    let values = in_testenv(json!({"replicas": 1, "providers": {"aws": spec}})).await?;
    node.helm(&["install", "--wait", "--take-ownership", "--force-conflicts"], &values).await?;
    provider.says("still served while objects exist: groups.iam").await?;
    assert!(reconciled(&group).await?.is("Ready"));

    s.cluster().kubectl(&["delete", "crd", "groups.iam.aws.holdfast.dev", "--timeout=2m"]).await?;
    group.gone().await?;

    let kept =
        ["get", "crds,secrets,providers.holdfast.dev,providerconfigs.aws.holdfast.dev,vpcs", "-n", NAMESPACE];
    let columns = ["--selector=owner!=helm", "-o=custom-columns=:metadata.uid,:metadata.deletionTimestamp"];
    let what_is_kept = async || s.cluster().kubectl(&[&kept[..], &columns].concat()).await;
    let before = what_is_kept().await?;
    node.uninstall().await?;
    assert_eq!(what_is_kept().await?, before);
    node.helm(&["install", "--wait"], &values).await?;

    provider.begin_delete().await?;
    assert!(provider.wait("Ready=False/InUse").await?.says("vpcs.ec2"));
    assert!(reconciled(&vpc).await?.is("Ready"));

    // More than an uninstall takes: our own CRD, and all that is in the namespace.
    node.uninstall().await?;
    // The cluster may also have the Providers of the scenarios that used it before.
    for left in s.cluster().list("holdfast.dev/v1alpha1", "Provider", None).await? {
        s.cluster().object("holdfast.dev/v1alpha1", "Provider", None, left.name()).await?.erase().await?;
    }
    s.cluster().kubectl(&["delete", "crd", "providers.holdfast.dev", "--timeout=2m"]).await?;
    s.cluster().kubectl(&["delete", "secrets", "--all", "-n", NAMESPACE]).await?;

    node.helm(&["install", "--wait"], &values).await?;
    aws.in_cluster(&s).await?;
    reconciled(&vpc).await?;
    aws.holds_one(aws::VPC, &vpc).await?;
    assert_eq!((aws.writes(), aws.inventory().await?), (writes, inventory));

    aws.deletes_clean(aws::VPC, &vpc).await?;
    provider.delete().await
}

/// crossplane-contrib/provider-openstack#17.
async fn a_parent_waits_for_its_child_and_says_so(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let vpc = aws.create(aws::VPC, "main", json!({"cidrBlock": "10.0.0.0/16"})).await?;
    let arguments = json!({"vpcIdRef": vpc.reference(), "cidrBlock": "10.0.1.0/24"});
    let subnet = aws.create(aws::SUBNET, "a", arguments).await?;
    subnet.ready().await?;

    vpc.begin_delete().await?;
    vpc.says(&format!("subnets.ec2.aws.holdfast.dev/{}", subnet.name())).await?;
    let seen = reconciled(&subnet).await?;
    assert!(seen.is("Ready") && seen.is("Synced"), "{seen}");

    let slow = aws.on("DeleteSubnet").hold();
    subnet.begin_delete().await?;
    slow.hit().await?;
    assert!(reconciled(&vpc).await?.says(subnet.name()));
    assert_eq!(aws.sent("DeleteVpc"), 0);

    slow.release();
    vpc.gone().await?;
    subnet.gone().await?;
    assert_eq!((aws.sent("DeleteVpc"), aws.inventory().await?.len()), (1, 0));
    Ok(())
}
