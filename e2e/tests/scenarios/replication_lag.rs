//! A secondary Consul datacenter forwards a write to the primary, and cannot read it back until it is replicated.

use futures::future::try_join_all;
use holdfast_e2e::cloud::consul::{ACL_POLICY, ACL_ROLE, ACL_TOKEN, CONFIG_ENTRY};
use holdfast_e2e::prelude::*;

use crate::verdicts::{examples_go_ready, guarded_and_deleted_clean, one_each};

scenarios![
    a_lag_within_the_window_is_waited_out_with_one_write_each,
    a_lag_beyond_the_window_still_ends_as_one_each,
    a_lost_reply_ends_as_one_each,
    a_taken_name_and_bad_rules_are_told_from_a_lag,
    the_consul_examples_go_ready_and_are_deleted_clean,
];

/// Each kind, and the request that creates it.
const KINDS: [(Kind, &str); 4] = [
    (ACL_POLICY, "PUT /v1/acl/policy"),
    (ACL_ROLE, "PUT /v1/acl/role"),
    (ACL_TOKEN, "PUT /v1/acl/token"),
    (CONFIG_ENTRY, "PUT /v1/config"),
];

/// One object of each of [`KINDS`]. None refers to another, so that all are written during a lag.
async fn create_all(consul: &Account<Consul>, name: &str) -> Result<Vec<Object>> {
    let arguments = |kind| match kind {
        ACL_POLICY => json!({"name": name, "rules": r#"node_prefix "" { policy = "read" }"#}),
        ACL_ROLE => json!({"name": name, "serviceIdentities": [{"serviceName": name}]}),
        ACL_TOKEN => json!({"description": name}),
        _ => json!({"kind": "service-defaults", "name": name, "configJson": r#"{"Protocol": "http"}"#}),
    };
    try_join_all(KINDS.map(|(kind, _)| consul.create(kind, name, arguments(kind)))).await
}

async fn holds_one_of_each(consul: &Consul, objects: &[Object]) -> Result<()> {
    for ((kind, _), object) in KINDS.into_iter().zip(objects.chunks(1)) {
        one_each(consul, kind, object).await?;
    }
    Ok(())
}

/// Waits until the primary has every resource and each create has come back empty-handed, and checks that the
/// objects are still Creating.
async fn all_are_creating(consul: &Consul, objects: &[Object]) -> Result<()> {
    let written = || async { Ok((consul.inventory().await?.len() == objects.len()).then_some(())) };
    eventually("the primary has every resource", written).await?;
    for object in objects {
        object.event("CannotCreateExternalResource").await?;
        let seen = object.wait("Ready=False/Creating").await?;
        assert!(!seen.is("Stalled"), "{seen}");
    }
    Ok(())
}

async fn a_lag_within_the_window_is_waited_out_with_one_write_each(s: Scenario) -> Result<()> {
    let consul = s.consul().await?;
    consul.configure(json!({"settleWindow": "2m"})).await?;
    consul.pause_replication().await?;
    let objects = create_all(&consul, "web").await?;
    all_are_creating(consul.cloud(), &objects).await?;
    consul.sees_more("GET /v1/acl/*", 6).await?;

    consul.resume_replication().await?;
    holds_one_of_each(consul.cloud(), &objects).await?;
    assert_eq!(KINDS.map(|(_, write)| consul.sent(write)), [1; 4]);
    assert_eq!(consul.sent("DELETE *"), 0);
    guarded_and_deleted_clean(consul.cloud(), &objects).await
}

async fn a_lag_beyond_the_window_still_ends_as_one_each(s: Scenario) -> Result<()> {
    let consul = s.consul().await?;
    consul.pause_replication().await?;
    let (kept, dropped) = (create_all(&consul, "web").await?, create_all(&consul, "old").await?);
    let all = [&kept[..], &dropped].concat();
    all_are_creating(consul.cloud(), &all).await?;
    // During the lag, the secondary would answer a delete with success and delete nothing.
    try_join_all(dropped.iter().map(Object::begin_delete)).await?;
    // A create is repeated only once a whole window has shown nothing.
    let repeated = |write| consul.calls(write).iter().filter(|call| call.mentions("web")).count() >= 2;
    eventually("the window has passed for each kind", || async {
        Ok(KINDS.iter().all(|(_, write)| repeated(write)).then_some(()))
    })
    .await?;
    try_join_all(kept.iter().map(|object| object.wait("Ready=False/Creating"))).await?;
    try_join_all(dropped.iter().map(|object| object.wait("Ready=False/Deleting"))).await?;
    assert_eq!((consul.inventory().await?.len(), consul.sent("DELETE *")), (all.len(), 0));

    consul.resume_replication().await?;
    try_join_all(dropped.iter().map(Object::gone)).await?;
    holds_one_of_each(consul.cloud(), &kept).await?;
    assert_eq!(consul.committed("DELETE *"), dropped.len());
    guarded_and_deleted_clean(consul.cloud(), &kept).await
}

async fn a_lost_reply_ends_as_one_each(s: Scenario) -> Result<()> {
    let consul = s.consul().await?;
    for (_, write) in KINDS {
        consul.on(write).once().lose_reply(Loss::Reset);
    }
    // The window must cover the test environment's own replication, however busy the machine.
    consul.configure(json!({"settleWindow": "2m"})).await?;
    let objects = create_all(&consul, "web").await?;

    holds_one_of_each(consul.cloud(), &objects).await?;
    assert_eq!(KINDS.map(|(_, write)| consul.sent(write)), [1; 4]);
    guarded_and_deleted_clean(consul.cloud(), &objects).await
}

/// Consul answers both with a 500, which by its status alone would leave the outcome unknown.
async fn a_taken_name_and_bad_rules_are_told_from_a_lag(s: Scenario) -> Result<()> {
    let consul = s.consul().await?;
    consul.configure(json!({"settleWindow": "1h"})).await?;
    consul.pause_replication().await?;
    consul.call("PUT", "acl/policy", json!({"Name": "theirs"})).await?;
    let theirs = consul.only(ACL_POLICY).await?;
    let taken =
        consul.create(ACL_POLICY, "taken", json!({"name": "theirs", "rules": "acl = \"read\""})).await?;
    let bad = consul.create(ACL_POLICY, "bad", json!({"name": "bad", "rules": "acl = \"maybe\""})).await?;
    taken.says("already exists").await?;
    bad.says("Invalid acl policy").await?;

    consul.resume_replication().await?;
    taken.stalled("AlreadyExists").await?;
    delete_all(&[taken, bad]).await?;
    assert_eq!(consul.only(ACL_POLICY).await?.document, theirs.document);
    Ok(())
}

async fn the_consul_examples_go_ready_and_are_deleted_clean(s: Scenario) -> Result<()> {
    let consul = s.consul().await?;
    let objects = examples_go_ready(&s, &consul).await?;
    holds_one_of_each(consul.cloud(), &objects).await?;
    assert_eq!(consul.only(ACL_ROLE).await?.document["Policies"][0]["Name"], "read-settings");
    assert_eq!(consul.only(ACL_TOKEN).await?.document["Roles"][0]["Name"], "web");

    for object in &objects[..3] {
        object.edit(json!({"description": "Edited"})).await?;
    }
    holds_one_of_each(consul.cloud(), &objects).await?;
    for kind in [ACL_POLICY, ACL_ROLE, ACL_TOKEN] {
        let description = consul.only(kind).await?.document["Description"].to_string();
        assert!(description.contains("Edited [holdfast:"), "{description}");
    }
    guarded_and_deleted_clean(consul.cloud(), &objects).await
}
