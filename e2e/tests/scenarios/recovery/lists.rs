//! Kinds whose id the cloud assigns and that no tag can find, but whose collection can be listed.

use holdfast_e2e::cloud::gcp::MONITORING_GROUP as GROUP;
use holdfast_e2e::prelude::*;

use super::searches::history;
use crate::by_hand::{lose, resolve};

scenarios![
    the_only_new_resource_with_the_arguments_is_taken_from_any_page,
    #[long]
    a_stranger_with_the_same_name_makes_it_offer_both,
    #[long]
    a_list_shows_absence_only_once_it_has_shown_a_new_resource,
    a_list_that_is_denied_stops_no_create_and_settles_nothing,
    #[long]
    after_a_rebuild_it_asks_about_a_resource_with_its_arguments,
    #[long]
    a_secret_in_a_lost_reply_needs_a_person,
];

const NEW_GROUP: &str = "POST */groups";
const FILTER: &str = r#"resource.type = "gce_instance""#;

async fn group(gcp: &Account<Gcp>, name: &str) -> Result<Object> {
    gcp.create(GROUP, name, json!({"displayName": name, "filter": FILTER})).await
}

/// Makes a group at the console, and returns its id.
async fn group_by_hand(gcp: &Gcp, name: &str) -> Result<String> {
    let (path, body) =
        (format!("v3/projects/{}/groups", gcp.project_id()), json!({"displayName": name, "filter": FILTER}));
    let made = gcp.call("POST", "monitoring", &path, body).await?;
    Ok(made["name"].as_str().context("the group has no name")?.into())
}

async fn the_only_new_resource_with_the_arguments_is_taken_from_any_page(s: Scenario) -> Result<()> {
    let gcp = s.gcp().await?;
    for other in 0..7 {
        group_by_hand(&gcp, &format!("other-{other}")).await?;
    }
    gcp.on(NEW_GROUP).times(2).lose_reply(Loss::Reset);
    // The list cannot tell these two apart, so they take turns.
    let arguments = json!({"displayName": "web", "filter": FILTER});
    let twins =
        [gcp.create(GROUP, "one", arguments.clone()).await?, gcp.create(GROUP, "two", arguments).await?];
    let (one, two) = tokio::try_join!(twins[0].wait("Ready"), twins[1].wait("Ready"))?;

    assert_ne!(one.external_name(), two.external_name());
    assert_eq!((gcp.sent(NEW_GROUP), gcp.count(GROUP).await?), (2, 9));
    assert!(gcp.calls("GET */groups").iter().any(|list| list.query.contains("pageToken")));
    tokio::try_join!(twins[0].delete(), twins[1].delete())?;
    assert_eq!(gcp.count(GROUP).await?, 7);
    Ok(())
}

async fn a_stranger_with_the_same_name_makes_it_offer_both(s: Scenario) -> Result<()> {
    let gcp = s.gcp().await?;
    let reply = gcp.on(NEW_GROUP).once().hold_reply();
    let web = group(&gcp, "web").await?;
    reply.hit().await?;
    let (ours, theirs) = (gcp.only(GROUP).await?.id, group_by_hand(&gcp, "web").await?);
    reply.discard();

    let asked = web.stalled("CreateOutcomeUnknown").await?;
    assert!(asked.says(&ours) && asked.says(&theirs), "{}", asked.message("Stalled"));
    resolve(&s, &web, &["adopt", &ours]).await?;
    web.wait("Ready").await?;
    web.delete().await?;
    assert_eq!(gcp.only(GROUP).await?.id, theirs);
    Ok(())
}

async fn a_list_shows_absence_only_once_it_has_shown_a_new_resource(s: Scenario) -> Result<()> {
    let gcp = s.gcp().await?;
    gcp.on(NEW_GROUP).once().lose_request(Loss::Reset);
    let lost = group(&gcp, "lost").await?;
    assert!(lost.stalled("CreateOutcomeUnknown").await?.says("does not settle"));

    group(&gcp, "whole").await?.ready().await?;
    assert_eq!(history(&s, gcp.project_id(), GROUP).await?["found"], 1);
    lost.wait("Ready").await?;
    assert_eq!(gcp.count(GROUP).await?, 2);
    Ok(())
}

async fn a_list_that_is_denied_stops_no_create_and_settles_nothing(s: Scenario) -> Result<()> {
    let gcp = s.gcp().await?;
    let denied = gcp.on("GET */groups").refuse(CloudError::new(403, "forbidden", "Permission denied"));
    group(&gcp, "whole").await?.ready().await?;
    let theirs = group_by_hand(&gcp, "lost").await?;
    gcp.on(NEW_GROUP).once().lose_request(Loss::Reset);
    let lost = group(&gcp, "lost").await?;
    lost.stalled("CreateOutcomeUnknown").await?;

    // Nothing says that this one was not there before.
    denied.release();
    lost.says(&theirs).await?;
    gcp.sees_more("GET */groups", 4).await?;
    assert!(lost.get().await?.is("Stalled"));
    assert_eq!(gcp.count(GROUP).await?, 2);
    Ok(())
}

async fn after_a_rebuild_it_asks_about_a_resource_with_its_arguments(s: Private) -> Result<()> {
    let gcp = s.gcp().await?;
    let web = group(&gcp, "web").await?;
    let id = web.ready().await?.external_name().to_owned();
    lose(&s, &web).await?;

    let web = group(&gcp, "web").await?;
    assert!(web.stalled("CreateOutcomeUnknown").await?.says(&format!("adopt:{id}")));
    resolve(&s, &web, &["adopt"]).await?;
    gcp.holds_one(GROUP, &web).await?;
    assert_eq!(gcp.sent(NEW_GROUP), 1);
    Ok(())
}

async fn a_secret_in_a_lost_reply_needs_a_person(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let user = aws.create(aws::IAM_USER, "app", json!({})).await?;
    aws.on("CreateAccessKey").once().lose_reply(Loss::Reset);
    let key = aws.create(aws::IAM_ACCESS_KEY, "app", json!({"userRef": user.reference()})).await?;
    let asked = key.stalled("CreateOutcomeUnknown").await?;
    assert!(asked.says(&format!("it may be {}", aws.only(aws::IAM_ACCESS_KEY).await?.id)));
    Ok(())
}
