//! Tainted, and killed while the provider waits: the provider's own waiter resumes on the same resource.

use anyhow::bail;
use futures::future::try_join_all;
use holdfast_e2e::prelude::*;
use holdfast_e2e::regressions::{Deployed, Stack, tainted};

use super::{PROVIDER_PATIENCE, none_left_after_deleting, one_each};

scenarios![
    a_tainted_resource_resumes_and_is_ready_only_when_the_cloud_is,
    under_hold_a_tainted_resource_waits_for_the_failed_annotation_to_go,
    a_kill_while_a_database_or_a_zone_is_being_created_resumes_each,
];

const FAILED: &str = "crossplane.io/external-create-failed";

/// A resource whose create fails after the cloud has made it.
struct Victim {
    kind: Kind,
    stall: Transition,
    /// What the cloud says that fails the create.
    complaint: &'static str,
    write: &'static str,
    read: &'static str,
}

const VICTIMS: [Victim; 3] = [
    Victim {
        kind: aws::RDS_CLUSTER_INSTANCE,
        stall: Transition::ActivityStream,
        complaint: "configuring-activity-stream",
        write: "CreateDBInstance",
        read: "DescribeDBInstances",
    },
    Victim {
        kind: aws::RDS_ROLE_ASSOCIATION,
        stall: Transition::RoleAssociation,
        complaint: "PENDING",
        write: "AddRoleToDBCluster",
        read: "DescribeDBClusters",
    },
    Victim {
        kind: aws::ROUTE53_DNSSEC,
        stall: Transition::ZoneSigning,
        complaint: "AccessDenied",
        write: "POST */enable-dnssec",
        read: "GET */dnssec",
    },
];

async fn a_tainted_resource_resumes_and_is_ready_only_when_the_cloud_is(s: Scenario) -> Result<()> {
    taint_and_recover(&s, "Resume", async |aws, victim, object| {
        unready_during(object, resumes_in_vain(aws, object, victim.read)).await?;
        aws.finish(victim.stall).await
    })
    .await
}

async fn under_hold_a_tainted_resource_waits_for_the_failed_annotation_to_go(s: Scenario) -> Result<()> {
    taint_and_recover(&s, "Hold", async |aws, victim, object| {
        let seen = object.stalled("PartialCreate").await?;
        assert!(seen.message("Stalled").contains(FAILED), "{seen}");
        aws.finish(victim.stall).await?;
        tokio::select! {
            seen = object.wait_until("moves on", |seen| is_resuming(seen) || !seen.is("Stalled")) => {
                bail!("{object} did not hold:\n{}", seen?)
            }
            polls = aws.sees_more(victim.read, 6) => polls?,
        }
        object.remove_annotation(FAILED).await
    })
    .await
}

/// Lets each victim be tainted, and then `mend` it, all side by side.
async fn taint_and_recover<M>(s: &Scenario, policy: &str, mend: M) -> Result<()>
where
    M: AsyncFn(&Aws, &Victim, &Object) -> Result<()>,
{
    let aws = s.aws().await?;
    tainted::inject(&aws).await?;
    let deployed = tainted::stack().deploy(s, &aws, |_| json!({"partialCreatePolicy": policy})).await?;
    let [instance, association, dnssec] = &VICTIMS;
    let follow = async |victim: &Victim| {
        let object = deployed.get(victim.kind, "main")?.within(PROVIDER_PATIENCE);
        let seen = unready_during(&object, object.wait("Tainted=True/PartialCreate")).await?;
        assert!(seen.says(victim.complaint) && seen.annotation(FAILED).is_some(), "{seen}");
        assert!(!seen.external_name().is_empty(), "{seen}");
        mend(&aws, victim, &object).await?;
        assert_eq!(resumed(&aws, &object, victim.write).await?.external_name(), seen.external_name());
        anyhow::Ok(())
    };
    tokio::try_join!(follow(instance), follow(association), follow(dnssec))?;
    one_each(&aws, &deployed).await?;
    none_left_after_deleting(&aws, &deployed.objects()).await
}

async fn a_kill_while_a_database_or_a_zone_is_being_created_resumes_each(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    aws.stall(Transition::InstanceCreation).await?;
    aws.stall(Transition::ActivityStream).await?;
    let zone_waits = aws.on("GET */change/*").hold();
    let spare_made = aws.on("CreateDBCluster").mentioning("spare").hold_reply();
    let deployed = killed_stack().deploy(&s, &aws, |_| json!({})).await?;

    // Once a provider polls, it has had the reply to its write, and so has the journal.
    spare_made.hit().await?;
    let spare_waits = aws.on("DescribeDBClusters").mentioning("spare").hold();
    spare_made.release();
    tokio::try_join!(
        zone_waits.hit(),
        spare_waits.hit(),
        polls_after(&aws, "CreateDBInstance", "DescribeDBInstances", "main-1"),
        polls_after(&aws, "StartActivityStream", "DescribeDBClusters", "arn"),
    )?;
    s.operator().kill().await?;
    aws.heal();
    s.operator().start().await?;

    stays_unready_while_the_cloud_is(&aws, &deployed).await?;
    let resumptions = [
        (aws::RDS_CLUSTER_INSTANCE, "main", "CreateDBInstance"),
        (aws::RDS_ACTIVITY_STREAM, "main", "StartActivityStream"),
        (aws::ROUTE53_ZONE, "main", "POST */hostedzone"),
    ];
    for (kind, name, write) in resumptions {
        resumed(&aws, deployed.get(kind, name)?, write).await?;
    }
    deployed.get(aws::RDS_CLUSTER, "spare")?.wait("Tainted=False/Resumed").await?;
    assert_eq!(aws.sent("CreateDBCluster"), 2);
    one_each(&aws, &deployed).await?;
    none_left_after_deleting(&aws, &deployed.objects()).await
}

fn killed_stack() -> Stack {
    let with_spare = tainted::database().with(aws::RDS_CLUSTER, "spare", tainted::cluster("spare"));
    with_spare.with(aws::ROUTE53_ZONE, "main", json!({"name": "shop.example"}))
}

async fn stays_unready_while_the_cloud_is(aws: &Aws, deployed: &Deployed) -> Result<()> {
    let waits = [
        (aws::RDS_CLUSTER_INSTANCE, "DescribeDBInstances"),
        (aws::RDS_ACTIVITY_STREAM, "DescribeDBClusters"),
    ];
    let waits = waits.map(async |(kind, read)| {
        let object = deployed.get(kind, "main")?;
        unready_during(object, resumes_in_vain(aws, object, read)).await
    });
    try_join_all(waits).await?;
    aws.finish(Transition::ActivityStream).await?;
    aws.finish(Transition::InstanceCreation).await
}

fn is_resuming(seen: &Snapshot) -> bool {
    seen.is("Tainted") && seen.is("AsyncOperation=False/Ongoing")
}

/// Waits until the object's create has resumed and its waiter has twice found the cloud unready, or given up.
async fn resumes_in_vain(aws: &Aws, object: &Object, read: &str) -> Result<()> {
    let seen = object.wait_until("resumes", is_resuming).await?;
    let intent: Value = serde_json::from_str(seen.annotation("holdfast.dev/create").unwrap_or_default())?;
    // The reads of a create name its attempt in User-Agent, and the operator's own reads do not.
    let attempt = intent["attempt"].as_str().context("the create intent names no attempt")?.to_owned();
    let polls =
        aws.on(read).when(move |call| call.header("user-agent").contains(&attempt)).delay(Duration::ZERO);
    polls.hit().await?;
    tokio::select! {
        again = polls.hit_times(2) => again.map(drop),
        ended = object.wait("AsyncOperation=True") => ended.map(drop),
    }
}

async fn polls_after(aws: &Aws, write: &str, read: &str, mentioning: &str) -> Result<()> {
    aws.has_committed(write).await?;
    aws.on(read).mentioning(mentioning).once().delay(Duration::ZERO).hit().await.map(drop)
}

/// Fails if any version of the object is Ready before `meanwhile` ends.
async fn unready_during<T>(object: &Object, meanwhile: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::select! {
        Ok(seen) = object.wait("Ready") => bail!("{object} is Ready before the cloud is:\n{seen}"),
        outcome = meanwhile => outcome,
    }
}

async fn resumed(aws: &Aws, object: &Object, write: &str) -> Result<Snapshot> {
    let seen = object.ready().await?;
    assert!(seen.is("Tainted=False/Resumed") && !seen.is("LastAsyncOperation=False"), "{seen}");
    assert_eq!(aws.sent(write), 1, "{write}");
    Ok(seen)
}
