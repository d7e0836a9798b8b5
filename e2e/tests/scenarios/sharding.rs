//! Several replicas that all work, each on its share of the accounts.

use std::sync::Arc;

use holdfast_e2e::{operator::Operator, prelude::*};

use crate::verdicts::one_each;

scenarios![
    replicas_are_added_killed_and_removed_during_creates,
    references_and_deletion_cross_shards_after_a_single_leader,
];

const LABEL: &str = "/metadata/labels/holdfast.dev~1shard";

/// It has the default poll, so that no poll makes up for a missed wake-up.
async fn replica(s: &Private) -> Result<Arc<Operator>> {
    let operator = s.second_operator().await?;
    operator.flag("--sharding", "").flag("--poll", "10m").flag("--lease-duration", "15s").start().await?;
    Ok(operator)
}

async fn stop(operator: &Operator) -> Result<()> {
    operator.terminate()?;
    ensure!(operator.ended().await?.success(), "{}", operator.process()?.log_tail());
    Ok(())
}

/// The replica that works on an object, by the Lease of its shard.
async fn holder(s: &Private, object: &Object) -> Result<Value> {
    let labelled = object.wait_until("it is in a shard", |it| it.at(LABEL).is_string()).await?;
    let shard = labelled.at(LABEL).as_str().unwrap_or_default().trim_end_matches("-shared").to_owned();
    let name = format!("holdfast-shard-{shard}");
    let lease = s.cluster().object("coordination.k8s.io/v1", "Lease", Some(NAMESPACE), &name).await?;
    Ok(lease.get().await?.at("/spec/holderIdentity").clone())
}

async fn replicas_are_added_killed_and_removed_during_creates(s: Private) -> Result<()> {
    s.aws().await?.config().ready().await?;
    stop(s.operator()).await?;
    let (first, second) = (replica(&s).await?, replica(&s).await?);
    Operator::balanced(&[&first, &second]).await?;
    // Accounts are added until both replicas have one. In each, a create is made and its reply is held.
    let (mut accounts, mut holders) = (Vec::new(), Vec::new());
    while !holders.iter().any(|it| *it != holders[0]) {
        let aws = s.aws().await?;
        aws.configure(json!({"settleWindow": "20s"})).await?;
        let reply = aws.on("CreateVpc").once().hold_reply();
        let vpc =
            aws.create(aws::VPC, &format!("first-{}", accounts.len()), crate::by_hand::network()).await?;
        reply.hit().await?;
        holders.push(holder(&s, &vpc).await?);
        accounts.push((aws, reply, vec![vpc]));
    }
    for replica in [&first, &second] {
        assert!(replica.log_text()?.contains(r#""operation":"Create""#), "a replica does no work");
    }

    // A newcomer gets shards, but none in which a create is under way.
    let third = replica(&s).await?;
    let has_some = || async { Ok((third.metric("holdfast_shards", &[]).await? > 0.0).then_some(())) };
    eventually("the newcomer has shards", has_some).await?;
    for ((_, _, vpcs), before) in accounts.iter().zip(&holders) {
        assert_eq!(holder(&s, &vpcs[0]).await?, *before);
    }

    // The leader dies, and the other is stopped, while more objects come.
    first.kill().await?;
    second.terminate()?;
    for (number, (aws, reply, vpcs)) in accounts.iter_mut().enumerate() {
        vpcs.push(aws.create(aws::VPC, &format!("second-{number}"), crate::by_hand::network()).await?);
        reply.release();
    }
    assert!(second.ended().await?.success());
    Operator::balanced(&[&third]).await?;
    for (aws, _, vpcs) in &accounts {
        one_each(aws.cloud(), aws::VPC, vpcs).await?;
        assert_eq!((aws.committed("CreateVpc"), aws.sent("Delete*")), (2, 0));
    }
    assert_eq!(third.metric("holdfast_leader", &[]).await?, 1.0);
    Ok(())
}

async fn references_and_deletion_cross_shards_after_a_single_leader(s: Private) -> Result<()> {
    let home = s.aws().await?;
    let parent = home.create(aws::IAM_GROUP, "parent", json!({"path": "/one/"})).await?;
    let bystander = home.create(aws::IAM_GROUP, "bystander", json!({})).await?;
    assert!(parent.ready().await?.at(LABEL).is_null() && bystander.ready().await?.at(LABEL).is_null());
    // The upgrade is a rolling update, with no other step.
    let (first, second) = (replica(&s).await?, replica(&s).await?);
    stop(s.operator()).await?;
    Operator::balanced(&[&first, &second]).await?;

    let source = json!({
        "field": "path", "apiVersion": "iam.aws.holdfast.dev/v1beta1", "kind": "Group", "name": parent.name(),
        "fieldPath": "status.atProvider.path",
    });
    let (mut children, spec) = (Vec::new(), json!({"spec": {"forProvider": {}, "fieldsFrom": [source]}}));
    let (abroad, child) = loop {
        let aws = s.aws().await?;
        let child =
            aws.create_with(aws::IAM_GROUP, &format!("child-{}", children.len()), spec.clone()).await?;
        assert_eq!(child.ready().await?.at_provider("path"), "/one/");
        if holder(&s, &child).await? != holder(&s, &parent).await? {
            break (aws, child);
        }
        children.push((aws, child));
    };
    for (_, other) in &children {
        other.delete().await?;
    }
    let is_shared = |it: &Snapshot| it.at(LABEL).as_str().is_some_and(|it| it.ends_with("-shared"));
    parent.wait_until("it is shared", is_shared).await?;
    child.wait_until("it is shared", is_shared).await?;
    assert!(bystander.get().await?.at(LABEL).is_string() && !is_shared(&bystander.get().await?));

    parent.edit(json!({"path": "/two/"})).await?;
    child.wait_until("it follows the parent", |it| it.at_provider("path") == "/two/").await?;

    // A create goes on while somebody changes its label.
    home.call("iam", "CreateUser", json!({"UserName": "robot"})).await?;
    let reply = home.on("CreateAccessKey").hold_reply();
    let key = home.create(aws::IAM_ACCESS_KEY, "key", json!({"user": "robot"})).await?;
    reply.hit().await?;
    key.patch(json!({"metadata": {"labels": {"holdfast.dev/shard": child.get().await?.at(LABEL).as_str().map(|it| it.trim_end_matches("-shared"))}}})).await?;
    let usual = bystander.get().await?.at(LABEL).clone();
    key.wait_until("it is back in its shard", |it| *it.at(LABEL) == usual).await?;
    reply.release();
    home.holds_one(aws::IAM_ACCESS_KEY, &key).await?;
    assert!(key.get().await?.condition("Tainted").is_none(), "it had to be recovered");

    // A label that somebody has changed does not let a second object take the resource.
    let elsewhere = child.get().await?.at(LABEL).clone();
    let annotations = json!({"crossplane.io/external-name": bystander.get().await?.external_name()});
    let metadata = json!({"labels": {"holdfast.dev/shard": elsewhere}, "annotations": annotations});
    let manifest = json!({"metadata": metadata, "spec": {"forProvider": {}, "adoptionPolicy": "IfUnowned"}});
    let rival = home.create_with(aws::IAM_GROUP, "rival", manifest).await?;
    assert!(rival.stalled("OwnedElsewhere").await?.says(bystander.name()));
    rival.delete().await?;

    parent.begin_delete().await?;
    parent.says(child.name()).await?;
    assert_eq!(home.sent("DeleteGroup"), 0);
    abroad.deletes_clean(aws::IAM_GROUP, &child).await?;
    parent.gone().await?;
    home.holds_one(aws::IAM_GROUP, &bystander).await?;
    abroad.config().delete().await
}
