//! Something comes between the create intent and the saved id, and the cloud still ends up with one resource.

use holdfast_e2e::prelude::*;

use crate::by_hand::*;

scenarios![
    a_frozen_leader_that_thinks_it_still_leads_is_fenced,
    a_frozen_leader_loses_its_lease_and_not_its_resource,
    a_kill_just_before_the_cloud_call_makes_one,
    a_kill_just_after_the_commit_makes_one,
    policies_without_late_initialize_survive_a_restart,
    deleting_while_the_outcome_is_unknown_leaves_nothing,
    conflicts_on_every_write_during_a_slow_create_make_one,
    a_commit_that_is_answered_400_makes_one,
    a_denied_egress_revoke_is_repaired_without_the_gate,
];

/// One kind that is found by its ownership tag, and one that is found by its name.
async fn vpc_and_group(aws: &Account<Aws>) -> Result<(Object, Object)> {
    Ok((
        aws.create(aws::VPC, "main", network()).await?,
        aws.create(aws::IAM_GROUP, "staff", json!({})).await?,
    ))
}

async fn each_is_made_once(aws: &Account<Aws>, (vpc, group): (Object, Object)) -> Result<()> {
    aws.holds_one(aws::VPC, &vpc).await?;
    aws.holds_one(aws::IAM_GROUP, &group).await?;
    aws.deletes_clean(aws::VPC, &vpc).await?;
    aws.deletes_clean(aws::IAM_GROUP, &group).await?;
    assert_eq!((aws.committed("CreateVpc"), aws.committed("CreateGroup")), (1, 1));
    Ok(())
}

async fn a_kill_just_before_the_cloud_call_makes_one(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let requests = aws.on("CreateVpc|CreateGroup").times(2).hold();
    let objects = vpc_and_group(&aws).await?;

    requests.hit_times(2).await?;
    s.operator().kill().await?;
    requests.discard();
    s.operator().start().await?;

    each_is_made_once(&aws, objects).await
}

async fn a_kill_just_after_the_commit_makes_one(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let replies = aws.on("CreateVpc|CreateGroup").times(2).hold_reply();
    let objects = vpc_and_group(&aws).await?;

    replies.hit_times(2).await?;
    s.operator().restart().await?;

    each_is_made_once(&aws, objects).await?;
    assert_eq!(aws.sent("CreateVpc|CreateGroup"), 2);
    Ok(())
}

async fn policies_without_late_initialize_survive_a_restart(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let spec =
        json!({"managementPolicies": ["Observe", "Create", "Update", "Delete"], "forProvider": network()});
    let vpc = aws.create_with(aws::VPC, "main", json!({"spec": spec})).await?;
    vpc.ready().await?;

    s.operator().restart().await?;
    reconcile_now(&vpc).await?;

    aws.holds_one(aws::VPC, &vpc).await?;
    assert_eq!(aws.sent("CreateVpc"), 1);
    aws.deletes_clean(aws::VPC, &vpc).await
}

async fn a_frozen_leader_loses_its_lease_and_not_its_resource(s: Private) -> Result<()> {
    s.operator().flag("--lease-duration", "15s").restart().await?;
    let aws = s.aws().await?;
    let reply = aws.on("CreateVpc").once().hold_reply();
    let vpc = aws.create(aws::VPC, "main", network()).await?;

    reply.hit().await?;
    s.operator().freeze()?;
    s.second_operator().await?.start().await?;
    aws.holds_one(aws::VPC, &vpc).await?;
    reply.release();
    s.operator().thaw()?;

    assert!(!s.operator().ended().await?.success());
    assert!(s.operator_log()?.contains("lost the lease"));
    aws.holds_one(aws::VPC, &vpc).await?;
    assert_eq!(aws.sent("CreateVpc"), 1);
    aws.deletes_clean(aws::VPC, &vpc).await
}

/// The lease runs out for everybody but the leader, as when its machine was suspended, clock and all.
async fn a_frozen_leader_that_thinks_it_still_leads_is_fenced(s: Private) -> Result<()> {
    s.operator().flag("--lease-duration", "1h").restart().await?;
    let aws = s.aws().await?;
    // A state is first replaced to journal the creating request, which the provider has sent by then.
    let journal = s.api_server().on("PUT */secrets/holdfast-record-*").once().hold();
    let vpc = aws.create(aws::VPC, "main", network()).await?;

    journal.hit().await?;
    s.operator().freeze()?;
    assert!(vpc.get().await?.annotation(CREATE_INTENT).is_some());
    assert_eq!(aws.sent("CreateVpc"), 0);
    let lease = s.cluster().object("coordination.k8s.io/v1", "Lease", Some(NAMESPACE), "holdfast").await?;
    lease.patch(json!({"spec": {"leaseDurationSeconds": 1}})).await?;
    s.second_operator().await?.start().await?;
    aws.holds_one(aws::VPC, &vpc).await?;

    journal.release();
    s.operator().thaw()?;
    let creates = || s.metric("holdfast_operations_total", &[("operation", "create")]);
    eventually("the old leader's create ends", || async { Ok((creates().await? > 0.0).then_some(())) })
        .await?;

    aws.holds_one(aws::VPC, &vpc).await?;
    assert_eq!(aws.sent("CreateVpc"), 1);
    aws.deletes_clean(aws::VPC, &vpc).await
}

async fn deleting_while_the_outcome_is_unknown_leaves_nothing(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let request = aws.on("CreateVpc").once().land_late(Loss::GatewayTimeout);
    // A window that cannot run out, until the request has landed.
    aws.configure(json!({"settleWindow": "1h"})).await?;
    aws.config().ready().await?;
    let vpc = aws.create(aws::VPC, "main", network()).await?;
    vpc.says("may have reached the cloud").await?;

    vpc.begin_delete().await?;
    assert!(reconcile_now(&vpc).await?.is("Ready=False/Deleting"));
    request.release();
    aws.has_committed("CreateVpc").await?;
    aws.configure(json!({"settleWindow": "5s"})).await?;

    vpc.gone().await?;
    assert_eq!(aws.ids(aws::VPC).await?, [""; 0]);
    assert_eq!(aws.sent("CreateVpc"), 1);
    Ok(())
}

async fn conflicts_on_every_write_during_a_slow_create_make_one(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let reply = aws.on("CreateVpc").once().hold_reply();
    let vpc = aws.create(aws::VPC, "main", network()).await?;
    reply.hit().await?;

    let id = aws.only(aws::VPC).await?.id;
    let with_the_id = vpc.on_operator_writes().mentioning(&id).refuse(CloudError::conflict());
    let others = vpc.on_operator_writes().refuse(CloudError::conflict());
    reply.release();
    with_the_id.hit_times(4).await?;
    assert_eq!(vpc.get().await?.external_name(), "");
    with_the_id.release();
    others.release();

    aws.holds_one(aws::VPC, &vpc).await?;
    assert_eq!(aws.sent("CreateVpc"), 1);
    aws.deletes_clean(aws::VPC, &vpc).await
}

/// The VPC's error is one that is believed to mean that nothing was made. The group's is not.
async fn a_commit_that_is_answered_400_makes_one(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.on("CreateVpc").once().commit_then_fail(CloudError::new(400, "InvalidParameterValue", "Bad value."));
    aws.on("CreateGroup").once().commit_then_fail(CloudError::new(400, "Surprise", "Something went wrong."));
    each_is_made_once(&aws, vpc_and_group(&aws).await?).await
}

async fn a_denied_egress_revoke_is_repaired_without_the_gate(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.configure(json!({"gate": "Disabled"})).await?;
    aws.config().ready().await?;
    let denial = aws.on("RevokeSecurityGroupEgress").refuse(aws::unauthorized());
    let arguments = json!({"region": "us-east-1", "name": "web", "vpcId": make_vpc(&aws).await?});
    let group = aws.create(aws::SECURITY_GROUP, "web", arguments).await?;

    denial.hit_times(2).await?;
    let tainted = group.wait("Tainted=True/PartialCreate").await?;
    assert!(tainted.message("Tainted").contains("UnauthorizedOperation"), "{tainted}");
    assert!(tainted.is("Ready=False") && tainted.annotation(FAILED).is_some(), "{tainted}");
    assert_ne!(aws.count(aws::SECURITY_GROUP_RULE).await?, 0);
    denial.release();

    assert_eq!(aws.holds_one(aws::SECURITY_GROUP, &group).await?.id, tainted.external_name());
    assert_eq!(aws.ids(aws::SECURITY_GROUP_RULE).await?, [""; 0]);
    let healed = group.get().await?;
    assert!(healed.is("Tainted=False/Repaired") && healed.is("LastAsyncOperation"), "{healed}");
    assert_eq!((aws.sent("CreateSecurityGroup"), aws.sent("DeleteSecurityGroup")), (1, 0));
    aws.deletes_clean(aws::SECURITY_GROUP, &group).await
}
