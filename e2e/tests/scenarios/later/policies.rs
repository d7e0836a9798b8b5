//! What an object lets the operator do, and when.

use holdfast_e2e::prelude::*;

use super::{
    EXTERNAL_NAME, POLL_INTERVAL, TRUST, console_vpc, observing, reconciled, role_in_cloud, shows, unpolled,
};

scenarios![
    an_observer_finds_by_id_or_by_name_and_writes_nothing,
    each_policy_withholds_its_own_action,
    a_change_that_is_not_allowed_is_shown_and_not_made,
    the_poll_interval_and_a_request_say_when_to_look,
    timeouts_reach_the_provider,
];

async fn an_observer_finds_by_id_or_by_name_and_writes_nothing(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let id = console_vpc(&aws, "10.7.0.0/16").await?;
    aws.call("iam", "CreateRole", json!({"RoleName": "theirs", "AssumeRolePolicyDocument": TRUST})).await?;
    let by_id = aws.create_with(aws::VPC, "by-id", observing(&id)).await?;
    let by_name = aws.create_with(aws::IAM_ROLE, "by-name", observing("theirs")).await?;
    let early = aws.create_with(aws::IAM_GROUP, "early", observing("late")).await?;

    let seen = by_id.ready().await?;
    assert_eq!(seen.at_provider("cidrBlock"), "10.7.0.0/16");
    assert!(seen.is("UpToDate"), "{seen}");
    let arn = format!("arn:aws:iam::{}:role/theirs", aws.account_id());
    assert_eq!(*by_name.ready().await?.at_provider("arn"), arn);

    let seen = early.says("does not exist").await?;
    assert!(seen.is("Synced=False") && seen.is("Ready=False"), "{seen}");
    aws.call("iam", "CreateGroup", json!({"GroupName": "late"})).await?;
    early.ready().await?;

    delete_all(&[by_id, by_name, early]).await?;
    assert_eq!(aws.writes(), [""; 0]);
    assert_eq!(aws.inventory().await?.len(), 3);
    Ok(())
}

async fn each_policy_withholds_its_own_action(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let group = async |name, policies: Value| {
        let spec = json!({"managementPolicies": policies, "forProvider": {}});
        aws.create_with(aws::IAM_GROUP, name, json!({"spec": spec})).await
    };
    let illegal = [json!(["Create"]), json!(["*", "Observe"]), json!(["Observe", "Update", "Delete"])];
    for (name, policies) in ["blind", "mixed", "no-create"].into_iter().zip(illegal) {
        let seen = group(name, policies).await?.stalled("InvalidSpec").await?;
        assert!(seen.says("spec.managementPolicies"), "{seen}");
    }
    group("paused", json!([])).await?.wait("Synced=False/ReconcilePaused").await?;
    group("absent", json!(["Observe", "Update"])).await?.says("may not create it").await?;
    assert_eq!(aws.writes(), [""; 0]);

    let kept = group("kept", json!(["Observe", "Create", "Update", "LateInitialize"])).await?;
    let seen = kept.ready().await?;
    assert_eq!(seen.at_provider("path"), "/");
    assert_eq!((seen.at("/spec/forProvider"), seen.at("/metadata/generation")), (&json!({}), &json!(1)));
    kept.delete().await?;
    assert_eq!(aws.ids(aws::IAM_GROUP).await?, [kept.name()]);

    // Without Create, an imported resource is still updated, and an orphan loses its ownership tag.
    let id = console_vpc(&aws, "10.7.0.0/16").await?;
    let spec = json!({"managementPolicies": ["Observe", "Update"], "forProvider": {"tags": {"team": "a"}}});
    let manifest = json!({"metadata": {"annotations": {EXTERNAL_NAME: id}}, "spec": spec});
    let vpc = aws.create_with(aws::VPC, "imported", manifest).await?;
    shows(&vpc, "tags/team", json!("a")).await?;
    vpc.delete().await?;
    assert_eq!(aws.only(aws::VPC).await?.document["Tags"], json!([{"Key": "team", "Value": "a"}]));
    assert_eq!(aws.sent("CreateVpc|DeleteVpc|DeleteGroup"), 0);
    Ok(())
}

/// crossplane/upjet#327, crossplane/crossplane#1805.
async fn a_change_that_is_not_allowed_is_shown_and_not_made(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let spec = json!({
        "managementPolicies": ["Observe", "Create", "Delete"],
        "forProvider": {"assumeRolePolicy": TRUST, "description": "ours"},
    });
    let role = aws.create_with(aws::IAM_ROLE, "app", json!({"spec": spec})).await?;
    role.ready().await?;
    let writes = aws.writes();

    aws.call("iam", "UpdateRoleDescription", json!({"RoleName": role.name(), "Description": "drifted"}))
        .await?;
    role.edit(json!({"maxSessionDuration": 7200})).await?;
    let seen = reconciled(&role).await?;
    assert!(seen.is("UpToDate=False/UpdateRestricted") && seen.is("Ready") && seen.is("Synced"), "{seen}");
    assert!(seen.says("description, maxSessionDuration"), "{seen}");
    let plan = json!([
        {"field": "description", "from": "\"drifted\"", "to": "\"ours\""},
        {"field": "maxSessionDuration", "from": "3600", "to": "7200"},
    ]);
    assert_eq!(*reconciled(&role).await?.at("/status/plan"), plan);
    assert_eq!(aws.writes(), writes);

    role.patch(json!({"spec": {"managementPolicies": ["*"]}})).await?;
    let seen = role.wait("UpToDate").await?;
    assert_eq!(*seen.at("/status/plan"), Value::Null);
    assert_eq!(role_in_cloud(&aws, &role).await?["MaxSessionDuration"], 7200);
    Ok(())
}

async fn the_poll_interval_and_a_request_say_when_to_look(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let slow = aws.create_with(aws::IAM_GROUP, "slow", unpolled(json!({"forProvider": {}}))).await?;
    let usual = aws.create(aws::IAM_GROUP, "usual", json!({})).await?;
    all_ready(&[slow.clone(), usual.clone()]).await?;
    aws.config().ready().await?;
    reconciled(&slow).await?;
    let reads = |group: &Object| aws.calls_where(|it| it.is("GetGroup") && it.mentions(group.name())).len();
    let is_read = async |group: &Object, times| {
        let wanted = reads(group) + times;
        eventually("the group is polled", || async { Ok((reads(group) >= wanted).then_some(())) }).await
    };

    is_read(&usual, 1).await?;
    let before = reads(&slow);
    is_read(&usual, 2).await?;
    assert_eq!(reads(&slow), before);

    reconciled(&slow).await?;
    assert!(reads(&slow) > before);
    slow.event("ReconcileRequestHandled").await?;

    // A value that does not parse is ignored.
    slow.annotate(POLL_INTERVAL, "soon").await?;
    is_read(&slow, 2).await
}

/// The provider's own limits are 10 minutes for this create and 20 for this delete.
async fn timeouts_reach_the_provider(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let vpc = console_vpc(&aws, "10.0.0.0/16").await?;
    let pending = aws.on("DescribeSubnets").replace(">available<", ">pending<");
    let timeouts = json!({"create": "4s", "delete": "4s"});
    let arguments = json!({"vpcId": vpc, "cidrBlock": "10.0.1.0/24", "timeouts": timeouts});
    let subnet = aws.create(aws::SUBNET, "slow", arguments).await?;
    subnet.says("timeout: 4s").await?;
    pending.release();
    aws.holds_one(aws::SUBNET, &subnet).await?;

    let busy = aws.on("DeleteSubnet").refuse(CloudError::new(400, "DependencyViolation", "It is in use."));
    subnet.begin_delete().await?;
    subnet.wait("LastAsyncOperation=False/DestroyFailure").await?;
    busy.release();
    subnet.gone().await?;
    assert_eq!(aws.count(aws::SUBNET).await?, 0);
    Ok(())
}
