//! What is stored gets damaged or lost, or the cloud misleads: nothing is created or deleted on that account.

use futures::future::try_join_all;
use holdfast_e2e::prelude::*;

use super::WINDOW;
use crate::by_hand::*;

scenarios![
    a_resource_deleted_behind_our_back_is_made_again_after_the_window,
    a_damaged_intent_name_or_state_is_rebuilt,
    a_restore_without_status_or_state_creates_nothing,
    damage_to_both_intent_and_state_asks_a_person,
    an_edited_external_name_deletes_nothing,
    one_false_not_found_changes_nothing,
];

/// A Ready object of each recovery class: found by tag, found by name, and one that cannot be looked up.
async fn one_of_each_class(aws: &Account<Aws>) -> Result<[(Kind, Object); 3]> {
    let objects = [
        (aws::VPC, aws.create(aws::VPC, "main", network()).await?),
        (aws::IAM_GROUP, aws.create(aws::IAM_GROUP, "staff", json!({})).await?),
        (aws::IAM_ACCESS_KEY, access_key(aws).await?),
    ];
    try_join_all(objects.iter().map(|(_, object)| object.ready())).await?;
    Ok(objects)
}

async fn a_restore_without_status_or_state_creates_nothing(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let objects = one_of_each_class(&aws).await?;
    let writes = aws.writes();

    for (kind, object) in &objects {
        let before = object.get().await?;
        lose(&s, object).await?;
        s.apply(&before.backup()).await?;
        assert_eq!(aws.holds_one(*kind, object).await?.id, before.external_name());
        assert_ne!(object.get().await?.at("/metadata/uid"), before.at("/metadata/uid"));
    }
    assert_eq!(aws.writes(), writes);
    try_join_all(objects.iter().map(|(kind, object)| aws.deletes_clean(*kind, object))).await.map(drop)
}

async fn a_damaged_intent_name_or_state_is_rebuilt(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let objects = one_of_each_class(&aws).await?;
    let writes = aws.writes();

    try_join_all(objects.iter().map(|(_, object)| damage_each_in_turn(&s, object))).await?;
    assert_eq!(aws.writes(), writes);
    try_join_all(objects.iter().map(|(kind, object)| aws.deletes_clean(*kind, object))).await.map(drop)
}

async fn damage_each_in_turn(s: &Scenario, object: &Object) -> Result<()> {
    let before = object.get().await?;
    let (name, intent) =
        (before.external_name(), before.annotation(CREATE_INTENT).context("there is no create intent")?);
    let is_whole_again = async || {
        let seen = reconcile_now(object).await?;
        let has_intent = seen.annotation(CREATE_INTENT).is_some_and(|intent| intent.contains(name));
        ensure!(
            seen.is("Ready") && seen.is("Synced") && has_intent && seen.external_name() == name,
            "{seen}"
        );
        Ok(())
    };
    for annotations in [
        json!({CREATE_INTENT: "{\"format\": 1, \"pha"}),
        json!({CREATE_INTENT: intent.replace(name, "another")}),
        json!({CREATE_INTENT: null}),
        json!({EXTERNAL_NAME: null}),
        json!({CREATE_INTENT: null, EXTERNAL_NAME: null, PENDING: null, SUCCEEDED: null}),
    ] {
        object.patch(json!({"metadata": {"annotations": annotations}})).await?;
        is_whole_again().await.with_context(|| format!("after {annotations}"))?;
    }

    let state = state_secret_of(s, object).await?;
    state.patch(json!({"stringData": {"record": "{}"}})).await?;
    is_whole_again().await.context("after damage to the state")?;
    object.event("RebuiltRecord").await?;
    state.begin_delete().await?;
    is_whole_again().await.context("after the loss of the state")?;
    state.get().await.map(drop)
}

async fn damage_to_both_intent_and_state_asks_a_person(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let [(_, vpc), _, (_, key)] = one_of_each_class(&aws).await?;
    let writes = aws.writes();

    for (object, intent) in [(&vpc, json!("oops")), (&key, Value::Null)] {
        object.annotate(PAUSED, "true").await?;
        object.wait("Synced=False/ReconcilePaused").await?;
        state_secret_of(&s, object).await?.delete().await?;
        let annotations = json!({CREATE_INTENT: intent, EXTERNAL_NAME: null, PAUSED: null});
        object.patch(json!({"metadata": {"annotations": annotations}})).await?;
        object.stalled("CreateOutcomeUnknown").await?;
    }
    vpc.begin_delete().await?;
    let stalled = reconcile_now(&vpc).await?;
    assert!(stalled.says("holdfast.dev/create annotation is damaged"), "{stalled}");
    assert_eq!(aws.writes(), writes);

    paste(&s, &offer_to_adopt(&stalled, &aws.only(aws::VPC).await?.id)?).await?;
    vpc.gone().await?;
    assert_eq!(aws.ids(aws::VPC).await?, [""; 0]);
    resolve(&s, &key, &["adopt", &aws.only(aws::IAM_ACCESS_KEY).await?.id]).await?;
    aws.holds_one(aws::IAM_ACCESS_KEY, &key).await.map(drop)
}

async fn an_edited_external_name_deletes_nothing(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let vpc = aws.create(aws::VPC, "main", network()).await?;
    let ours = aws.holds_one(aws::VPC, &vpc).await?.id;
    let (theirs, writes) = (make_vpc(&aws).await?, aws.writes());

    for name in ["vpc-00000000", &theirs] {
        vpc.annotate(EXTERNAL_NAME, name).await?;
        let stalled = vpc.says(name).await?;
        assert!(stalled.is("Stalled=True/InvalidSpec") && stalled.says(&ours), "{stalled}");
    }
    vpc.begin_delete().await?;
    assert!(reconcile_now(&vpc).await?.is("Stalled"));
    assert_eq!(aws.writes(), writes);

    vpc.annotate(EXTERNAL_NAME, &ours).await?;
    vpc.gone().await?;
    assert_eq!(aws.ids(aws::VPC).await?, [theirs]);
    Ok(())
}

async fn one_false_not_found_changes_nothing(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let objects = one_of_each_class(&aws).await?;
    let writes = aws.writes();

    let lies =
        ["DescribeVpcs", "GetGroup", "ListAccessKeys"].map(|read| aws.on(read).once().answer_not_found());
    for (lie, (kind, object)) in lies.iter().zip(&objects) {
        let attempt = object.get().await?.annotation(CREATE_INTENT).map(str::to_owned);
        lie.hit().await?;
        reconcile_now(object).await?;
        aws.holds_one(*kind, object).await?;
        assert_eq!(object.get().await?.annotation(CREATE_INTENT), attempt.as_deref());
    }
    assert_eq!(aws.writes(), writes);
    Ok(())
}

async fn a_resource_deleted_behind_our_back_is_made_again_after_the_window(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let vpc = aws.create(aws::VPC, "main", network()).await?;
    let first = aws.holds_one(aws::VPC, &vpc).await?.id;

    let deleted_at = jiff::Timestamp::now();
    aws.call("ec2", "DeleteVpc", json!({"VpcId": first})).await?;
    assert!(vpc.event("LostExternalResource").await?.message.contains(&first));
    vpc.wait_until("has a new VPC", |seen| !["", &first].contains(&seen.external_name())).await?;

    aws.holds_one(aws::VPC, &vpc).await?;
    let creates = aws.calls("CreateVpc");
    assert!(creates.len() == 2 && creates[1].at >= deleted_at + WINDOW, "{}", aws.tail(30));
    aws.deletes_clean(aws::VPC, &vpc).await
}
