//! What Holdfast cannot settle alone: it says so, and the command that it offers works.

use holdfast_e2e::prelude::*;

use crate::by_hand::*;

scenarios![
    create_again_works_once_for_each_answer,
    a_kind_that_may_have_lost_a_secret_stalls_until_its_resource_is_adopted,
    accepting_lets_a_deleted_object_go,
    a_resend_without_the_gate_stalls_until_the_twin_is_deleted,
    deleting_an_object_with_a_twin_removes_both,
    a_twin_can_be_accepted,
];

/// Has the provider's SDK make two VPCs in one Apply. Returns the object and the id that it does not hold.
async fn vpc_with_a_twin(aws: &Account<Aws>) -> Result<(Object, String)> {
    aws.configure(json!({"gate": "Disabled", "settleWindow": "2s"})).await?;
    aws.config().ready().await?;
    aws.on("CreateVpc").once().lose_reply(Loss::BadGateway);
    let vpc = aws.create(aws::VPC, "main", network()).await?;

    let stalled = vpc.stalled("Duplicate").await?;
    let ids = aws.ids(aws::VPC).await?;
    assert!(ids.len() == 2 && ids.iter().all(|id| stalled.says(id)), "{ids:?} {stalled}");
    assert!(stalled.says(&format!("Delete all but {}", stalled.external_name())), "{stalled}");
    Ok((vpc, ids.into_iter().find(|id| id != stalled.external_name()).context("there is no twin")?))
}

async fn a_resend_without_the_gate_stalls_until_the_twin_is_deleted(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let (vpc, twin) = vpc_with_a_twin(&aws).await?;

    aws.call("ec2", "DeleteVpc", json!({"VpcId": twin})).await?;
    aws.holds_one(aws::VPC, &vpc).await?;
    assert_eq!((aws.sent("CreateVpc"), aws.sent("DeleteVpc")), (2, 0));
    aws.deletes_clean(aws::VPC, &vpc).await
}

async fn deleting_an_object_with_a_twin_removes_both(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let (vpc, _) = vpc_with_a_twin(&aws).await?;
    aws.deletes_clean(aws::VPC, &vpc).await
}

async fn a_twin_can_be_accepted(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let (vpc, _) = vpc_with_a_twin(&aws).await?;

    resolve(&s, &vpc, &["accept"]).await?;
    vpc.ready().await?;
    assert!(!reconcile_now(&vpc).await?.is("Stalled"));
    assert_eq!(aws.count(aws::VPC).await?, 2);
    Ok(())
}

async fn a_kind_that_may_have_lost_a_secret_stalls_until_its_resource_is_adopted(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.on("CreateAccessKey").once().lose_reply(Loss::Reset);
    let key = access_key(&aws).await?;

    let stalled = key.stalled("CreateOutcomeUnknown").await?;
    let since = stalled.annotation(PENDING).context("there is no -pending annotation")?;
    assert!(stalled.says(aws.account_id()) && stalled.says(since), "{stalled}");
    assert!(resolve(&s, &key, &[]).await?.contains(&stalled.message("Stalled")));
    assert!(resolve(&s, &key, &["replace"]).await.is_err());

    // A slip of the finger leaves the question open.
    resolve(&s, &key, &["adopt", "AKIAMISTYPED00000000"]).await?;
    let stalled = key.says("AKIAMISTYPED00000000").await?;
    assert!(stalled.is("Stalled=True/CreateOutcomeUnknown"), "{stalled}");

    paste(&s, &offer(&stalled, &format!("adopt:{}", aws.only(aws::IAM_ACCESS_KEY).await?.id))?).await?;
    aws.holds_one(aws::IAM_ACCESS_KEY, &key).await?;
    let settled = reconcile_now(&key).await?;
    assert!(settled.is("Ready") && settled.annotation(RESOLVE).is_some(), "{settled}");
    assert_eq!(aws.writes(), ["CreateAccessKey"]);
    aws.deletes_clean(aws::IAM_ACCESS_KEY, &key).await
}

async fn create_again_works_once_for_each_answer(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let loss = aws.on("CreateAccessKey").times(2).lose_request(Loss::Reset);
    let key = access_key(&aws).await?;

    let first = offer(&key.stalled("CreateOutcomeUnknown").await?, "create")?;
    assert_eq!(aws.sent("CreateAccessKey"), 1);
    paste(&s, &first).await?;
    loss.hit_times(2).await?;
    key.wait_until("asks anew", |seen| offer(seen, "create").is_ok_and(|line| line != first)).await?;
    let stalled = reconcile_now(&key).await?;
    assert!(stalled.is("Stalled=True/CreateOutcomeUnknown") && stalled.annotation(RESOLVE).is_some());
    assert_eq!(aws.sent("CreateAccessKey"), 2);

    resolve(&s, &key, &["create"]).await?;
    aws.holds_one(aws::IAM_ACCESS_KEY, &key).await?;
    reconcile_now(&key).await?;
    assert_eq!(aws.sent("CreateAccessKey"), 3);
    aws.deletes_clean(aws::IAM_ACCESS_KEY, &key).await
}

async fn accepting_lets_a_deleted_object_go(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.on("CreateAccessKey").lose_reply(Loss::Reset);
    let key = access_key(&aws).await?;
    key.stalled("CreateOutcomeUnknown").await?;

    key.begin_delete().await?;
    let line = offer(&reconcile_now(&key).await?, "accept")?;
    paste(&s, &line).await?;
    key.gone().await?;
    assert_eq!(aws.count(aws::IAM_ACCESS_KEY).await?, 1);

    // The same answer says nothing to the next object of that name.
    let key = aws.create(aws::IAM_ACCESS_KEY, "key", json!({"user": "robot"})).await?;
    paste(&s, &line).await?;
    key.stalled("CreateOutcomeUnknown").await?;
    key.begin_delete().await?;
    assert!(reconcile_now(&key).await?.is("Stalled=True/CreateOutcomeUnknown"));
    assert_eq!(aws.writes(), ["CreateAccessKey"; 2]);
    Ok(())
}
