//! Updates, and changes that an update cannot make.

use holdfast_e2e::prelude::*;

use super::{TRUST, reconciled, role_in_cloud, shows};

scenarios![
    a_replacement_happens_once_across_a_crash_at_each_step,
    an_approval_is_good_for_one_plan,
    a_diff_that_survives_every_update_is_stopped,
    only_declared_fields_are_enforced,
];

const RESOLVE: &str = "holdfast.dev/resolve";

/// Waits until the object asks for a replacement, and returns the answer that its message offers.
async fn approval(object: &Object) -> Result<String> {
    let message = object.stalled("RequiresReplacement").await?.message("Stalled");
    let (_, answer) = message.split_once(&format!("'{RESOLVE}=")).context("no answer is offered")?;
    Ok(answer.trim_end_matches('\'').to_owned())
}

/// crossplane/crossplane-runtime#772. Each VPC is stopped at another step, and then the operator is killed.
async fn a_replacement_happens_once_across_a_crash_at_each_step(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let mut vpcs = Vec::new();
    for step in 0..7 {
        vpcs.push(aws.create(aws::VPC, &format!("step{step}"), json!({"cidrBlock": "10.9.0.0/16"})).await?);
    }
    let old = all_ready(&vpcs).await?;
    let network = |step: usize| format!("10.{step}.0.0");
    let intent = |step: usize| vpcs[step].on_operator_writes().when(|call| call.method == "PATCH");
    let faults = [
        intent(0).mentioning("Replacing").hold(),
        aws.on("DeleteVpc").mentioning(old[1].external_name()).hold(),
        aws.on("DeleteVpc").mentioning(old[2].external_name()).hold_reply(),
        intent(3).mentioning("Vacant").hold(),
        aws.on("CreateVpc").mentioning(&network(4)).hold(),
        aws.on("CreateVpc").mentioning(&network(5)).hold_reply(),
        intent(6).mentioning("external-create-succeeded").hold(),
    ];
    for (step, vpc) in vpcs.iter().enumerate() {
        vpc.edit(json!({"cidrBlock": network(step) + "/16"})).await?;
        let answer = approval(vpc).await?;
        vpc.annotate(RESOLVE, &answer).await?;
    }
    for fault in &faults {
        fault.hit().await?;
    }
    s.operator().kill().await?;
    faults.iter().for_each(|fault| fault.discard());
    s.operator().start().await?;

    let mut ids = Vec::new();
    for (step, vpc) in vpcs.iter().enumerate() {
        ids.push(shows(vpc, "cidrBlock", json!(network(step) + "/16")).await?.external_name().to_owned());
    }
    ids.sort();
    assert_eq!(aws.ids(aws::VPC).await?, ids);
    assert_eq!((aws.committed("DeleteVpc"), aws.committed("CreateVpc")), (7, 14));
    Ok(())
}

async fn an_approval_is_good_for_one_plan(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let role = aws.create(aws::IAM_ROLE, "app", json!({"assumeRolePolicy": TRUST, "path": "/a/"})).await?;
    role.ready().await?;
    let writes = aws.writes();

    // The harmless part of the edit waits with the rest.
    role.edit(json!({"path": "/b/", "description": "new"})).await?;
    let for_b = approval(&role).await?;
    let seen = role.get().await?;
    assert!(seen.says("differ in path, which only destroying") && seen.is("Ready"), "{seen}");
    let change = json!({"field": "path", "from": "\"/a/\"", "to": "\"/b/\"", "requiresReplacement": true});
    assert_eq!(*seen.at("/status/plan/1"), change);

    role.edit(json!({"path": "/c/"})).await?;
    role.annotate(RESOLVE, &for_b).await?;
    assert!(reconciled(&role).await?.is("Stalled=True/RequiresReplacement"));
    role.edit(json!({"path": "/a/", "description": null})).await?;
    role.ready().await?;
    assert_eq!(aws.writes(), writes);

    role.edit(json!({"path": "/c/"})).await?;
    role.annotate(RESOLVE, &approval(&role).await?).await?;
    shows(&role, "path", json!("/c/")).await?;

    // An answer that is left in Git approves nothing more.
    role.edit(json!({"path": "/a/"})).await?;
    approval(&role).await?;
    assert!(reconciled(&role).await?.is("Stalled=True/RequiresReplacement"));
    assert_eq!(role_in_cloud(&aws, &role).await?["Path"], "/c/");
    assert_eq!((aws.sent("DeleteRole"), aws.sent("CreateRole")), (1, 2));
    Ok(())
}

/// crossplane/upjet#306.
async fn a_diff_that_survives_every_update_is_stopped(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let role = aws.create(aws::IAM_ROLE, "app", json!({"assumeRolePolicy": TRUST})).await?;
    role.ready().await?;
    aws.on("GetRole").replace("quietly", "LOUDLY");

    role.edit(json!({"description": "quietly"})).await?;
    let seen = role.stalled("UpdateLoop").await?;
    assert!(seen.says("description still differs") && seen.is("Ready"), "{seen}");
    assert!(reconciled(&role).await?.is("Stalled=True/UpdateLoop"));
    assert_eq!(aws.sent("UpdateRole*"), 3);

    role.edit(json!({"description": seen.at_provider("description")})).await?;
    assert!(role.ready().await?.is("UpToDate"));
    assert_eq!(aws.sent("UpdateRole*"), 3);
    Ok(())
}

/// crossplane-contrib/provider-upjet-aws#763.
async fn only_declared_fields_are_enforced(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let spec = json!({
        "forProvider": {"hashKey": "id", "attribute": [{"name": "id", "type": "S"}], "writeCapacity": 2},
        "initProvider": {"readCapacity": 3, "writeCapacity": 9},
    });
    let table = aws.create_with(aws::DYNAMODB_TABLE, "orders", json!({"spec": spec})).await?;
    let role =
        aws.create(aws::IAM_ROLE, "app", json!({"assumeRolePolicy": TRUST, "description": "a"})).await?;
    role.ready().await?;
    let seen = table.ready().await?;
    assert_eq!((seen.at_provider("readCapacity"), seen.at_provider("writeCapacity")), (&json!(3), &json!(2)));
    let writes = aws.writes();

    let scaled = json!({"ReadCapacityUnits": 40, "WriteCapacityUnits": 2});
    aws.call("dynamodb", "UpdateTable", json!({"TableName": table.name(), "ProvisionedThroughput": scaled}))
        .await?;
    let tamper = async |description: &str| {
        let update = json!({"RoleName": role.name(), "MaxSessionDuration": 7200, "Description": description});
        aws.call("iam", "UpdateRole", update).await?;
        reconciled(&role).await
    };
    tamper("a").await?;
    assert!(shows(&table, "readCapacity", json!(40)).await?.is("UpToDate"));
    assert!(shows(&role, "maxSessionDuration", json!(7200)).await?.is("UpToDate"));
    assert_eq!(aws.writes(), writes);

    // Drift in a declared field is undone, and that update leaves the other field alone.
    tamper("drifted").await?;
    aws.has_committed("UpdateRoleDescription").await?;
    shows(&role, "description", json!("a")).await?;
    assert_eq!(role_in_cloud(&aws, &role).await?["MaxSessionDuration"], 7200);

    // A field that was applied and is then removed is cleared.
    role.edit(json!({"maxSessionDuration": 4000})).await?;
    shows(&role, "maxSessionDuration", json!(4000)).await?;
    role.edit(json!({"maxSessionDuration": null})).await?;
    shows(&role, "maxSessionDuration", json!(3600)).await?;
    assert_eq!(aws.sent("UpdateTable"), 0);
    Ok(())
}
