//! A managed resource from its create to its deletion.

use holdfast_e2e::prelude::*;

use crate::by_hand::*;

scenarios![
    a_create_saves_its_intent_first_and_is_reported_throughout,
    a_settled_object_causes_no_write,
    only_declared_fields_are_enforced,
    a_change_that_needs_replacement_is_not_carried_out,
    a_delete_is_done_when_a_read_confirms_it,
    an_orphan_loses_its_ownership_tag_and_nothing_else,
    an_external_name_imports_and_a_wrong_one_creates_nothing,
    a_paused_object_is_neither_updated_nor_deleted,
];

async fn a_create_saves_its_intent_first_and_is_reported_throughout(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let intent = aws.object(aws::VPC, "main").await?.on_operator_writes().mentioning(CREATE_INTENT).hold();
    let request = aws.on("CreateVpc").hold();
    let vpc = aws.create(aws::VPC, "main", network()).await?;
    intent.hit().await?;
    assert_eq!(aws.writes(), [""; 0]);
    intent.release();

    let sent = request.hit().await?;
    assert!(sent.mentions("holdfast-owner") && sent.mentions("holdfast-nonce"));
    let pending = vpc.get().await?;
    assert!(
        pending.annotation(CREATE_INTENT).is_some_and(|intent| intent.contains(aws.account_id())),
        "{pending}"
    );
    assert!(pending.annotation(PENDING).is_some() && pending.annotation(SUCCEEDED).is_none(), "{pending}");
    assert_eq!(*pending.at("/metadata/finalizers"), json!(["finalizer.managedresource.crossplane.io"]));
    let running = vpc.wait("AsyncOperation=False/Ongoing").await?;
    assert!(running.is("Ready=False/Creating") && running.is("Reconciling"), "{running}");
    assert_eq!(vpc.event("PendingExternalResource").await?.r#type, "Normal");

    let refusal = aws.on("CreateVpc").refuse(aws::unauthorized());
    let second = aws.create(aws::VPC, "second", network()).await?;
    request.release();
    let refused = second.wait("LastAsyncOperation=False/ApplyFailure").await?;
    assert!(refused.says("UnauthorizedOperation") && refused.annotation(FAILED).is_some(), "{refused}");
    assert_eq!(second.event("CannotCreateExternalResource").await?.r#type, "Warning");

    let made = aws.holds_one(aws::VPC, &vpc).await?;
    let ready = vpc.get().await?;
    for condition in [
        "Ready=True/Available",
        "Synced=True/ReconcileSuccess",
        "AsyncOperation=True/Finished",
        "LastAsyncOperation=True/Success",
        "UpToDate",
    ] {
        assert!(ready.is(condition), "not {condition}: {ready}");
    }
    assert!(ready.annotation(SUCCEEDED) >= ready.annotation(PENDING) && ready.annotation(FAILED).is_none());
    assert_eq!(
        (ready.at_provider("id"), ready.at_provider("ownerId")),
        (&json!(made.id), &json!(aws.account_id()))
    );

    vpc.event("CreatedExternalResource").await?;

    refusal.release();
    assert!(second.ready().await?.is("LastAsyncOperation=True/Success"));
    assert_eq!(aws.count(aws::VPC).await?, 2);
    Ok(())
}

async fn a_settled_object_causes_no_write(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let vpc = aws.create(aws::VPC, "main", network()).await?;
    vpc.ready().await?;
    vpc.event("CreatedExternalResource").await?;
    aws.config().wait_until("has its user", |seen| *seen.at("/status/users") == 1).await?;
    let (state, prefix) = (state_secret_of(&s, &vpc).await?, s.name(""));
    // The prefix is in the name of the object, of its events and of its config.
    let is_for_it = |call: &Call| call.write && (call.mentions(&prefix) || call.mentions(state.name()));
    let writes = || (s.cluster().api_proxy().calls_where(is_for_it).len(), aws.writes());

    let before = writes();
    aws.sees_more("DescribeVpcs", 3).await?;
    assert_eq!(writes(), before);
    Ok(())
}

async fn only_declared_fields_are_enforced(s: Scenario) -> Result<()> {
    let (aws, name) = (s.aws().await?, s.name("app"));
    let arguments =
        json!({"assumeRolePolicy": TRUST_POLICY, "description": "first", "tags": {"team": "web"}});
    let app = aws.create(aws::IAM_ROLE, "app", arguments).await?;
    let in_cloud = async || {
        reconcile_now(&app).await?;
        app.ready().await?;
        anyhow::Ok(aws.call("iam", "GetRole", json!({"RoleName": name})).await?["Role"].take())
    };
    app.ready().await?;

    app.edit(json!({"description": "second"})).await?;
    assert_eq!(in_cloud().await?["Description"], "second");
    app.event("UpdatedExternalResource").await?;

    // Nothing but the poll tells of drift.
    let drift = json!({"RoleName": name, "Description": "meddled", "MaxSessionDuration": 7200});
    let undone = aws.on("UpdateRole*").delay(Duration::ZERO);
    aws.call("iam", "UpdateRole", drift).await?;
    undone.hit().await?;
    let role = in_cloud().await?;
    assert_eq!((&role["Description"], &role["MaxSessionDuration"]), (&json!("second"), &json!(7200)));

    app.edit(json!({"description": null, "tags": null})).await?;
    let role = in_cloud().await?;
    assert_eq!((role["Description"].as_str().unwrap_or_default(), tag(&role, "team")), ("", None));
    assert!(role["MaxSessionDuration"] == 7200 && tag(&role, "holdfast-owner").is_some(), "{role}");

    // Once cleared, it is a field like any other that is not set.
    aws.call("iam", "UpdateRoleDescription", json!({"RoleName": name, "Description": "theirs"})).await?;
    assert_eq!(in_cloud().await?["Description"], "theirs");
    assert_eq!((aws.sent("CreateRole"), aws.sent("DeleteRole")), (1, 0));
    Ok(())
}

async fn a_change_that_needs_replacement_is_not_carried_out(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let vpc = aws.create(aws::VPC, "main", network()).await?;
    vpc.ready().await?;
    let writes = aws.writes();

    vpc.edit(json!({"cidrBlock": "10.9.0.0/16"})).await?;
    assert!(vpc.stalled("RequiresReplacement").await?.message("Stalled").contains("cidrBlock"));
    reconcile_now(&vpc).await?;
    vpc.edit(network()).await?;
    aws.holds_one(aws::VPC, &vpc).await?;
    assert_eq!(aws.writes(), writes);
    Ok(())
}

async fn a_delete_is_done_when_a_read_confirms_it(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let key = access_key(&aws).await?;
    key.ready().await?;
    let state = state_secret_of(&s, &key).await?;

    let denial = aws.on("DeleteAccessKey").refuse(aws::access_denied());
    let success = Reply::new(200, "text/xml", "<DeleteAccessKeyResponse/>");
    let hollow = aws.on("DeleteAccessKey").once().answer(success);
    key.begin_delete().await?;
    let denied = key.wait("LastAsyncOperation=False/DestroyFailure").await?;
    assert!(denied.is("Ready=False/Deleting") && denied.says("AccessDenied"), "{denied}");
    denial.release();

    key.gone().await?;
    assert_eq!((hollow.hits(), aws.count(aws::IAM_ACCESS_KEY).await?), (1, 0));
    state.gone().await
}

async fn an_orphan_loses_its_ownership_tag_and_nothing_else(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let mut spec = json!({"deletionPolicy": "Orphan", "forProvider": network()});
    spec["forProvider"]["tags"] = json!({"team": "web"});
    spec["forProvider"]["enableDnsHostnames"] = json!(true);
    let vpc = aws.create_with(aws::VPC, "main", json!({"spec": spec})).await?;
    assert!(tag(&aws.holds_one(aws::VPC, &vpc).await?.document, "holdfast-owner").is_some());
    let before = aws.writes().len();

    vpc.delete().await?;
    assert_eq!(aws.only(aws::VPC).await?.document["Tags"], json!([{"Key": "team", "Value": "web"}]));
    assert_eq!(aws.writes()[before..], ["DeleteTags"]);
    Ok(())
}

async fn an_external_name_imports_and_a_wrong_one_creates_nothing(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let id = make_vpc(&aws).await?;
    set_tag(&aws, &id, "team", "web").await?;
    let vpc =
        aws.create_with(aws::VPC, "main", annotated_network(json!({EXTERNAL_NAME: "vpc-00000000"}))).await?;
    assert!(vpc.stalled("InvalidSpec").await?.says("vpc-00000000"));
    assert_eq!(aws.writes(), [""; 0]);

    vpc.annotate(EXTERNAL_NAME, &id).await?;
    let imported = aws.holds_one(aws::VPC, &vpc).await?.document;
    assert!(
        tag(&imported, "holdfast-owner").is_some() && tag(&imported, "team") == Some("web"),
        "{imported}"
    );
    assert_eq!(aws.writes(), ["CreateTags"]);
    aws.deletes_clean(aws::VPC, &vpc).await
}

async fn a_paused_object_is_neither_updated_nor_deleted(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let vpc = aws.create_with(aws::VPC, "main", annotated_network(json!({PAUSED: "true"}))).await?;
    vpc.wait("Synced=False/ReconcilePaused").await?;
    assert_eq!(aws.sent("*Vpc*"), 0);
    vpc.remove_annotation(PAUSED).await?;
    vpc.ready().await?;

    vpc.annotate(PAUSED, "true").await?;
    vpc.wait("Synced=False/ReconcilePaused").await?;
    let calls = aws.sent("*");
    vpc.edit(json!({"tags": {"team": "web"}})).await?;
    reconcile_now(&vpc).await?;
    vpc.begin_delete().await?;
    assert!(reconcile_now(&vpc).await?.is("Synced=False/ReconcilePaused"));
    assert_eq!(aws.sent("*"), calls);

    vpc.remove_annotation(PAUSED).await?;
    vpc.gone().await?;
    assert_eq!(aws.ids(aws::VPC).await?, [""; 0]);
    Ok(())
}
