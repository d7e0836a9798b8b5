//! An operator does not act on what it cannot know: that it still leads, or that it has seen every object.

use holdfast_e2e::prelude::*;

use super::says_unless;
use crate::by_hand::*;

scenarios![a_deposed_leader_sends_no_update_and_no_delete, a_destroy_waits_until_every_kind_is_listed];

/// The operator renews its lease so seldom that it does not learn of its successor by itself.
async fn a_deposed_leader_sends_no_update_and_no_delete(s: Private) -> Result<()> {
    s.operator().flag("--lease-duration", "10h").restart().await?;
    let aws = s.aws().await?;
    let group = aws.create(aws::IAM_GROUP, "staff", json!({})).await?;
    group.ready().await?;

    while_deposed(&s, &aws, group.edit(json!({"path": "/new/"}))).await?;
    aws.has_committed("UpdateGroup").await?;
    group.ready().await?;

    while_deposed(&s, &aws, group.begin_delete()).await?;
    group.gone().await?;
    assert_eq!(aws.writes(), ["CreateGroup", "UpdateGroup", "DeleteGroup"]);
    Ok(())
}

/// Gives the lease away, makes a change, and checks that its write is not sent. Then the operator leads again.
async fn while_deposed(s: &Private, aws: &Aws, change: impl Future<Output = Result<()>>) -> Result<()> {
    let lease = s.cluster().object("coordination.k8s.io/v1", "Lease", Some(NAMESPACE), "holdfast").await?;
    let writes = aws.writes();
    lease.patch(json!({"spec": {"holderIdentity": "successor"}})).await?;
    change.await?;
    let has_tried = || async {
        let withheld = s.metric("holdfast_cloud_calls_total", &[("result", "withheld")]).await;
        let has_stopped = withheld.is_ok_and(|count| count > 0.0) || !s.operator().is_running();
        Ok((has_stopped || aws.writes() != writes).then_some(()))
    };
    eventually("the write is sent or withheld", has_tried).await?;
    s.operator().kill().await?;
    assert_eq!(aws.writes(), writes);
    lease.delete().await?;
    s.operator().start().await
}

async fn a_destroy_waits_until_every_kind_is_listed(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let vpc = aws.create(aws::VPC, "main", network()).await?;
    let subnet = aws
        .create(aws::SUBNET, "a", json!({"vpcIdRef": vpc.reference(), "cidrBlock": "10.0.1.0/24"}))
        .await?;
    subnet.ready().await?;

    s.operator().kill().await?;
    vpc.begin_delete().await?;
    let outage = CloudError::new(500, "InternalError", "The storage is not ready.");
    let list = s.api_server().on("GET /apis/ec2.aws.holdfast.dev/v1beta1/subnets").refuse(outage);
    s.operator().start().await?;

    says_unless(&vpc, "subnets.ec2.aws.holdfast.dev", || aws.sent("DeleteVpc") > 0).await?;
    assert_eq!(aws.sent("DeleteVpc"), 0, "the VPC was destroyed while its subnet's kind could not be listed");
    list.release();
    vpc.says(subnet.name()).await?;

    subnet.delete().await?;
    vpc.gone().await?;
    assert_eq!((aws.sent("DeleteVpc"), aws.count(aws::VPC).await?), (1, 0));
    Ok(())
}
