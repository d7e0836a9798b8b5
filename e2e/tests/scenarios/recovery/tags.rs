//! Resources that have no room for the ownership tag, or cannot be given it later.

use holdfast_e2e::prelude::*;

use crate::by_hand::{EXTERNAL_NAME, reconcile_now};

scenarios![
    the_ownership_tag_takes_only_the_room_that_is_left,
    a_lost_create_with_no_room_for_the_tag_is_not_repeated,
    labels_that_cannot_change_are_no_reason_to_replace_what_is_adopted,
];

const TEMPLATE: Kind = Kind::new("google_compute_instance_template", "compute", "InstanceTemplate");

fn tags(count: usize) -> Value {
    (0..count).map(|at| (format!("key{at}"), json!("value"))).collect()
}

async fn the_ownership_tag_takes_only_the_room_that_is_left(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let user = aws.create(aws::IAM_USER, "robot", json!({"tags": tags(50)})).await?;
    let holds = async |own: usize, ours: &[&str]| {
        let shows_all = |seen: &Snapshot| {
            let count = seen.at_provider("tagsAll").as_object().map_or(0, |tags| tags.len());
            seen.is_current() && seen.is("UpToDate") && seen.is("Ready") && count > 0
        };
        user.wait_until("is up to date", shows_all).await?;
        assert!(reconcile_now(&user).await?.is("Synced"));
        let all = aws.call("iam", "ListUserTags", json!({"UserName": user.name()})).await?["Tags"].take();
        let keys = all.as_array().into_iter().flatten().filter_map(|tag| tag["Key"].as_str());
        let (mut found, theirs): (Vec<_>, Vec<_>) = keys.partition(|key| key.starts_with("holdfast-"));
        found.sort_unstable();
        assert_eq!((theirs.len(), &found[..]), (own, ours));
        anyhow::Ok(())
    };
    holds(50, &[]).await?;
    user.edit(json!({"tags": {"key49": null}})).await?;
    holds(49, &["holdfast-owner"]).await?;
    user.edit(json!({"tags": {"key48": null}})).await?;
    holds(48, &["holdfast-nonce", "holdfast-owner"]).await?;
    user.edit(json!({"tags": tags(50)})).await?;
    holds(50, &[]).await?;
    aws.deletes_clean(aws::IAM_USER, &user).await
}

async fn a_lost_create_with_no_room_for_the_tag_is_not_repeated(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.configure(json!({"settleWindow": "5s"})).await?;
    aws.on("CreateVpc").once().lose_reply(Loss::Reset);
    let vpc = aws.create(aws::VPC, "main", json!({"cidrBlock": "10.0.0.0/16", "tags": tags(50)})).await?;

    assert!(vpc.stalled("CreateOutcomeUnknown").await?.says("left no room"));
    assert_eq!(aws.count(aws::VPC).await?, 1);
    Ok(())
}

async fn labels_that_cannot_change_are_no_reason_to_replace_what_is_adopted(s: Scenario) -> Result<()> {
    let gcp = s.gcp().await?;
    let id = format!("projects/{}/global/instanceTemplates/web", gcp.project_id());
    let properties = json!({
        "machineType": "e2-small", "labels": {"team": "shop"},
        "disks": [{"source": "data", "boot": true, "autoDelete": true, "type": "PERSISTENT", "mode": "READ_WRITE"}],
    });
    let link = format!("https://compute.gcp.test/compute/v1/{id}");
    let template = json!({"id": "1", "name": "web", "selfLink": link, "properties": properties});
    gcp.on("GET */instanceTemplates/web").answer(Reply::json(200, &template));
    let arguments = json!({"name": "web", "machineType": "e2-small", "disk": [{"source": "data"}]});
    let manifest =
        json!({"metadata": {"annotations": {EXTERNAL_NAME: id}}, "spec": {"forProvider": arguments}});

    let seen = gcp.create_with(TEMPLATE, "web", manifest).await?.ready().await?;
    assert!(seen.is("UpToDate"), "{seen}");
    assert_eq!(gcp.writes(), [""; 0]);
    Ok(())
}
