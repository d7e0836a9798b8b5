//! Looking first: whose is the resource that is there already?

use holdfast_e2e::prelude::*;

use super::WINDOW;
use crate::by_hand::*;

scenarios![
    a_backup_in_a_second_cluster_takes_and_deletes_nothing,
    git_alone_finds_our_resources_given_the_cluster_id,
    a_denied_search_is_never_absence,
    a_table_of_that_name_is_somebody_elses,
    anothers_ownership_tag_outweighs_the_external_name,
    if_unowned_adopts_and_tags_what_has_no_owner,
    two_objects_never_hold_one_resource,
    nor_do_two_of_different_scopes_while_one_kind_is_still_being_listed,
    crossplanes_stamps_are_honoured,
];

fn role() -> Value {
    json!({"assumeRolePolicy": TRUST_POLICY})
}

async fn a_backup_in_a_second_cluster_takes_and_deletes_nothing(s: Private) -> Result<()> {
    let (aws, second) = tokio::try_join!(s.aws(), s.second_cluster())?;
    let vpc = aws.create(aws::VPC, "main", network()).await?;
    let group = aws.create(aws::IAM_GROUP, "staff", json!({})).await?;
    aws.in_cluster(&second).await?;
    let originals = [vpc.clone(), group.clone()];
    all_ready(&originals).await?;
    let writes = aws.writes();

    for original in &originals {
        second.apply(&state_secret_of(&s, original).await?.get().await?.backup()).await?;
        let copy = second.apply(&original.get().await?.backup()).await?;
        assert!(copy.stalled("OwnedElsewhere").await?.says("--cluster-id"));
        copy.delete().await?;
    }

    assert_eq!(aws.writes(), writes);
    aws.holds_one(aws::VPC, &vpc).await?;
    aws.holds_one(aws::IAM_GROUP, &group).await.map(drop)
}

async fn git_alone_finds_our_resources_given_the_cluster_id(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let vpc = aws.create(aws::VPC, "main", network()).await?;
    let app = aws.create(aws::IAM_ROLE, "app", role()).await?;
    for object in [&vpc, &app] {
        object.ready().await?;
        lose(&s, object).await?;
    }
    let writes = aws.writes();

    s.operator().flag("--cluster-id", "rebuilt").restart().await?;
    aws.create(aws::IAM_ROLE, "app", role()).await?.stalled("OwnedElsewhere").await?;

    let system = s.cluster().object("v1", "Namespace", None, "kube-system").await?.get().await?;
    let old_id = system.at("/metadata/uid").as_str().context("kube-system has no UID")?;
    s.operator().flag("--cluster-id", old_id).restart().await?;
    aws.create(aws::VPC, "main", network()).await?;
    aws.holds_one(aws::VPC, &vpc).await?;
    aws.holds_one(aws::IAM_ROLE, &app).await?;
    assert_eq!(aws.writes(), writes);
    aws.deletes_clean(aws::VPC, &vpc).await?;
    aws.deletes_clean(aws::IAM_ROLE, &app).await
}

async fn a_denied_search_is_never_absence(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let first_look = aws.on("DescribeVpcs").refuse(aws::unauthorized());
    let vpc = aws.create(aws::VPC, "main", network()).await?;
    assert!(vpc.says("UnauthorizedOperation").await?.is("Synced=False"));
    first_look.hit_times(3).await?;
    assert_eq!(aws.writes(), [""; 0]);

    aws.on("CreateVpc").once().lose_reply(Loss::Reset);
    let recovery = aws.on("DescribeVpcs").after("CreateVpc").refuse(aws::unauthorized());
    first_look.release();
    let since = recovery.hit().await?.at;
    let late_searches = || aws.calls_where(|call| call.is("DescribeVpcs") && call.at > since + WINDOW).len();
    eventually("two searches come after the window", || async { Ok((late_searches() >= 2).then_some(())) })
        .await?;
    assert_eq!(aws.writes(), ["CreateVpc"]);

    recovery.release();
    aws.holds_one(aws::VPC, &vpc).await.map(drop)
}

async fn a_table_of_that_name_is_somebody_elses(s: Scenario) -> Result<()> {
    let (aws, name) = (s.aws().await?, s.name("orders"));
    let theirs = json!({
        "TableName": name, "BillingMode": "PAY_PER_REQUEST",
        "KeySchema": [{"AttributeName": "id", "KeyType": "HASH"}],
        "AttributeDefinitions": [{"AttributeName": "id", "AttributeType": "S"}],
    });
    aws.call("dynamodb", "CreateTable", theirs).await?;
    let ours = json!({
        "region": "us-east-1", "billingMode": "PAY_PER_REQUEST",
        "hashKey": "id", "attribute": [{"name": "id", "type": "S"}],
    });
    let table = aws.create(aws::DYNAMODB_TABLE, "orders", ours).await?;

    let stalled = table.stalled("AlreadyExists").await?;
    assert!(stalled.says(&name) && stalled.at_provider("arn").is_null(), "{stalled}");
    table.delete().await?;
    assert_eq!(aws.ids(aws::DYNAMODB_TABLE).await?, [name]);
    assert_eq!(aws.writes(), [""; 0]);
    Ok(())
}

async fn anothers_ownership_tag_outweighs_the_external_name(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let id = make_vpc(&aws).await?;
    set_tag(&aws, &id, "holdfast-owner", "somebody").await?;
    let mut manifest = annotated_network(json!({EXTERNAL_NAME: id}));
    manifest["spec"]["adoptionPolicy"] = json!("IfUnowned");

    let vpc = aws.create_with(aws::VPC, "main", manifest.clone()).await?;
    assert!(vpc.stalled("OwnedElsewhere").await?.says(&id));
    vpc.delete().await?;
    assert_eq!(aws.writes(), [""; 0]);

    // Only a person's word takes it over.
    let vpc = aws.create_with(aws::VPC, "main", manifest).await?;
    paste(&s, &offer(&vpc.stalled("OwnedElsewhere").await?, "adopt")?).await?;
    let taken = aws.holds_one(aws::VPC, &vpc).await?;
    assert!(taken.id == id && tag(&taken.document, "holdfast-owner").is_some_and(|it| it != "somebody"));
    aws.deletes_clean(aws::VPC, &vpc).await
}

async fn if_unowned_adopts_and_tags_what_has_no_owner(s: Scenario) -> Result<()> {
    let (aws, name) = (s.aws().await?, s.name("app"));
    aws.call("iam", "CreateRole", json!({"RoleName": name, "AssumeRolePolicyDocument": TRUST_POLICY}))
        .await?;
    let app = aws.create(aws::IAM_ROLE, "app", role()).await?;
    assert!(app.stalled("AlreadyExists").await?.says("adoptionPolicy: IfUnowned"));
    assert_eq!(aws.writes(), [""; 0]);

    app.patch(json!({"spec": {"adoptionPolicy": "IfUnowned"}})).await?;
    aws.holds_one(aws::IAM_ROLE, &app).await?;
    app.event("AdoptedExternalResource").await?;
    assert_eq!(aws.writes(), ["TagRole"]);
    assert!(
        tag(&aws.call("iam", "ListRoleTags", json!({"RoleName": name})).await?, "holdfast-owner").is_some()
    );
    aws.deletes_clean(aws::IAM_ROLE, &app).await
}

/// A group has no room for an ownership tag, so only the operator can keep the two apart.
async fn two_objects_never_hold_one_resource(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let manifest = json!({"spec": {"adoptionPolicy": "IfUnowned", "forProvider": {"name": "staff"}}});
    let apply = |name| aws.create_with(aws::IAM_GROUP, name, manifest.clone());
    let (one, other) = tokio::try_join!(apply("one"), apply("other"))?;

    let is_decided = |seen: &Snapshot| seen.is("Ready") || seen.is("Stalled");
    let won = one.wait_until("has won or lost", is_decided).await?.is("Ready");
    let (winner, loser) = if won { (one, other) } else { (other, one) };
    aws.holds_one(aws::IAM_GROUP, &winner).await?;
    let stalled = reconcile_now(&loser).await?;
    assert!(stalled.is("Stalled=True/OwnedElsewhere") && stalled.says(winner.name()), "{stalled}");

    loser.delete().await?;
    assert_eq!(aws.writes(), ["CreateGroup"]);
    aws.deletes_clean(aws::IAM_GROUP, &winner).await
}

async fn nor_do_two_of_different_scopes_while_one_kind_is_still_being_listed(s: Private) -> Result<()> {
    let provider = s.serve_only::<Aws>(&[aws::IAM_GROUP.terraform_type]).await?;
    provider.patch(json!({"spec": {"scopes": ["Cluster", "Namespaced"]}})).await?;
    provider.ready().await?;
    let aws = s.aws().await?;
    let holder = aws.create(aws::IAM_GROUP, "holder", json!({"name": "staff"})).await?;
    holder.ready().await?;

    s.operator().kill().await?;
    let (metadata, mut spec) = (json!({"name": "same"}), aws.config().get().await?.at("/spec").clone());
    (spec["allowedNamespaces"], spec["allowAdoption"]) = (json!(["default"]), json!(true));
    let api_version = "aws.m.holdfast.dev/v1beta1";
    s.apply(&json!({"apiVersion": api_version, "kind": "ClusterProviderConfig", "metadata": metadata, "spec": spec})).await?;
    let rival = json!({
        "apiVersion": format!("iam.{api_version}"), "kind": "Group", "metadata": {"name": "rival", "namespace": "default"},
        "spec": {
            "adoptionPolicy": "IfUnowned", "forProvider": {"name": "staff"},
            "providerConfigRef": {"kind": "ClusterProviderConfig", "name": "same"},
        },
    });
    let rival = s.apply(&rival).await?;
    let list = s.api_server().on("GET /apis/iam.aws.holdfast.dev/v1beta1/groups").hold();
    s.operator().start().await?;

    let seen =
        rival.wait_until("it waits, or has taken it", |it| it.says("the list of") || it.is("Ready")).await?;
    assert!(!seen.is("Ready"), "{seen}");
    list.release();
    assert!(rival.stalled("OwnedElsewhere").await?.says(holder.name()));
    Ok(())
}

async fn crossplanes_stamps_are_honoured(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let (began, ended) = ("2024-05-01T10:00:00Z", "2024-05-01T10:00:05Z");
    let inherit = |name, annotations| aws.create_with(aws::VPC, name, annotated_network(annotations));

    let unfinished = inherit("unfinished", json!({PENDING: began})).await?;
    let id = make_vpc(&aws).await?;
    let made = inherit("made", json!({PENDING: began, SUCCEEDED: ended, EXTERNAL_NAME: id})).await?;
    aws.call("iam", "CreateGroup", json!({"GroupName": "staff"})).await?;
    let stamps = json!({PENDING: began, SUCCEEDED: ended, EXTERNAL_NAME: "staff"});
    let manifest = json!({"metadata": {"annotations": stamps}, "spec": {"forProvider": {}}});
    let group = aws.create_with(aws::IAM_GROUP, "named", manifest).await?;

    assert!(unfinished.stalled("CreateOutcomeUnknown").await?.says(began));
    aws.holds_one(aws::VPC, &made).await?;
    aws.holds_one(aws::IAM_GROUP, &group).await?;
    assert_eq!(made.get().await?.annotation(SUCCEEDED), Some(ended));
    assert_eq!(aws.sent("CreateVpc|CreateGroup"), 0);

    inherit("refused", json!({PENDING: began, FAILED: ended})).await?.ready().await?;
    assert_eq!(aws.sent("CreateVpc"), 1);
    Ok(())
}
