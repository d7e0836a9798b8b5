//! Many objects, many configs, and providers that grow. `make bench` has the figures; these show who goes first.

use futures::future::try_join_all;
use holdfast_e2e::host::usage::is_alive;
use holdfast_e2e::prelude::*;

use crate::by_hand::network;

scenarios![
    a_poll_asks_only_the_cloud_and_still_repairs_drift_status_and_state,
    a_restart_leaves_settled_objects_alone_until_something_changes,
    a_create_and_an_edit_go_before_a_backlog_of_polls,
    a_provider_that_has_grown_is_replaced_but_never_in_mid_create,
    objects_that_have_lost_two_providers_take_turns_in_their_own,
    configs_share_few_workers_though_one_has_a_slow_create,
];

async fn groups(aws: &Account<Aws>, prefix: &str, count: usize) -> Result<Vec<Object>> {
    let one = async |number| {
        aws.create(aws::IAM_GROUP, &format!("{prefix}-{number:02}"), json!({"path": "/"})).await
    };
    let groups = try_join_all((0..count).map(one)).await?;
    all_ready(&groups).await.map(|_| groups)
}

async fn a_poll_asks_only_the_cloud_and_still_repairs_drift_status_and_state(s: Private) -> Result<()> {
    s.operator().flag("--poll", "1s").restart().await?;
    let aws = s.aws().await?;
    let group = groups(&aws, "staff", 1).await?.remove(0);
    let requests = || s.api_server().calls_where(|call| call.path.contains(group.name())).len();
    let is_calm = || async {
        let before = requests();
        aws.sees_more("GetGroup", 3).await.map(|()| (requests() == before).then_some(()))
    };
    let calm = || eventually("polls leave the API server alone", is_calm);

    calm().await?;
    aws.call("iam", "UpdateGroup", json!({"GroupName": group.name(), "NewPath": "/drifted/"})).await?;
    aws.has_committed("UpdateGroup").await?;
    assert_eq!(aws.only(aws::IAM_GROUP).await?.document["Path"], "/");

    calm().await?;
    let wipe = r#"{"status": {"conditions": null}}"#;
    let name = format!("groups.iam.aws.holdfast.dev/{}", group.name());
    s.cluster().kubectl(&["patch", &name, "--subresource=status", "--type=merge", "-p", wipe]).await?;
    group.ready().await?;

    calm().await?;
    let states = ["secrets", "-n", NAMESPACE, "-l", "holdfast.dev/record", "-o", "name"];
    let deleted = s.cluster().kubectl(&[&["delete"], &states[..]].concat()).await?;
    let is_back = || async {
        Ok((s.cluster().kubectl(&[&["get"], &states[..]].concat()).await? == deleted).then_some(()))
    };
    assert_eq!(deleted.lines().count(), 1);
    eventually("the state is rebuilt", is_back).await
}

async fn a_restart_leaves_settled_objects_alone_until_something_changes(s: Private) -> Result<()> {
    s.operator().flag("--poll", "24h").restart().await?;
    let aws = s.aws().await?;
    let [source, asked, idle] = &groups(&aws, "old", 3).await?[..] else { anyhow::bail!("three groups") };
    let from = json!({
        "field": "path", "apiVersion": "iam.aws.holdfast.dev/v1beta1", "kind": "Group", "name": source.name(),
        "fieldPath": "status.atProvider.path",
    });
    let spec = json!({"spec": {"forProvider": {}, "fieldsFrom": [from]}});
    let follower = aws.create_with(aws::IAM_GROUP, "follower", spec).await?;
    follower.ready().await?;

    s.operator().kill().await?;
    let calls = |object: &Object| aws.calls_where(|call| call.mentions(object.name())).len();
    let traffic = || [source, idle, &follower].map(|it| (calls(it), it.operator_writes().len()));
    let before = traffic();
    asked.annotate("crossplane.io/reconcile-requested-at", "while away").await?;
    s.operator().start().await?;
    asked
        .wait_until("the request is handled", |it| it.at("/status/lastHandledReconcileAt") == "while away")
        .await?;
    groups(&aws, "new", 1).await?;
    assert_eq!(traffic(), before);

    source.edit(json!({"path": "/moved/"})).await?;
    follower.wait_until("it follows its source", |it| it.at_provider("path") == "/moved/").await.map(drop)
}

async fn a_create_and_an_edit_go_before_a_backlog_of_polls(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let old = groups(&aws, "old", 20).await?;
    s.operator().kill().await?;
    aws.configure(json!({"rateLimit": 5})).await?;
    // The others' polls never end, so the first one's waits behind them.
    let (waiting, name) = (&old[0], old[0].name().to_owned());
    let stuck = aws.on("GetGroup").mentioning("old-").when(move |call| !call.mentions(&name)).hold();
    s.operator().flag("--poll", "1s").start().await?;
    stuck.hit_times(3).await?;

    groups(&aws, "new", 1).await?;
    waiting.edit(json!({"path": "/edited/"})).await?;
    waiting.wait_until("it shows the edit", |it| it.at_provider("path") == "/edited/").await?;
    assert!(stuck.hits() < old.len() - 1, "no poll was left waiting");
    stuck.release();
    aws.sees_more("GetGroup", 10).await
}

async fn a_provider_that_has_grown_is_replaced_but_never_in_mid_create(s: Private) -> Result<()> {
    // Every provider is past this limit.
    s.operator().flag("--max-worker-memory", "1").restart().await?;
    let aws = s.aws().await?;
    groups(&aws, "polled", 1).await?;
    let reply = aws.on("CreateVpc").hold_reply();
    let vpc = aws.create(aws::VPC, "main", network()).await?;
    reply.hit().await?;

    let before = s.operator().provider_pids()?;
    let has_successor =
        || async { Ok(s.operator().provider_pids()?.into_iter().find(|pid| !before.contains(pid))) };
    eventually("polls have a new provider", has_successor).await?;
    reply.release();
    aws.holds_one(aws::VPC, &vpc).await?;
    assert!(vpc.get().await?.condition("Tainted").is_none());
    let has_ended = || async { Ok((!before.iter().copied().any(is_alive)).then_some(())) };
    eventually("the grown provider has ended", has_ended).await
}

async fn objects_that_have_lost_two_providers_take_turns_in_their_own(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    aws.configure(json!({"settleWindow": "10m"})).await?;
    aws.config().ready().await?;
    let (looks, creates) = (aws.on("GetGroup").hold(), aws.on("CreateGroup").hold());
    let groups =
        try_join_all(["a", "b", "c"].map(|name| aws.create(aws::IAM_GROUP, name, json!({})))).await?;
    for round in 1..=2 {
        looks.hit_times(round * groups.len()).await?;
        s.operator().kill_providers()?;
    }
    looks.hit_times(3 * groups.len()).await?;
    assert!(s.operator().provider_pids()?.len() >= groups.len());

    looks.release();
    let first = creates.hit().await?;
    let others = groups.iter().filter(|group| !first.mentions(group.name()));
    try_join_all(others.map(|group| group.says("the same lock inside the provider"))).await?;
    creates.release();
    all_ready(&groups).await?;
    assert_eq!((aws.sent("CreateGroup"), aws.count(aws::IAM_GROUP).await?), (3, 3));
    Ok(())
}

async fn configs_share_few_workers_though_one_has_a_slow_create(s: Private) -> Result<()> {
    s.operator().flag("--max-workers", "3").restart().await?;
    let slow = s.aws().await?;
    let reply = slow.on("CreateVpc").hold_reply();
    let vpc = slow.create(aws::VPC, "slow", network()).await?;
    reply.hit().await?;

    let others = try_join_all((0..3).map(async |number| {
        let aws = s.aws().await?;
        groups(&aws, &format!("account{number}"), 1).await?;
        aws.sees_more("GetGroup", 1).await
    }));
    let too_many = || async { Ok(Some(s.operator().provider_pids()?).filter(|pids| pids.len() > 3)) };
    tokio::select! {
        done = others => drop(done?),
        Ok(pids) = eventually("there are too many providers", too_many) => anyhow::bail!("{pids:?} run at once"),
    }
    reply.release();
    slow.holds_one(aws::VPC, &vpc).await?;
    assert!(vpc.get().await?.condition("Tainted").is_none());
    Ok(())
}
