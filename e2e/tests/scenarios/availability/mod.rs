//! Two replicas, restarts and an API server that is away, each in the middle of many creates.

mod fleet;
pub mod load;

use std::sync::Arc;

use holdfast_e2e::{host::usage::is_alive, operator::Operator, prelude::*};

use self::fleet::{CREATES, Fleet};
use crate::by_hand::*;

scenarios![
    an_api_server_that_is_away_for_a_minute_costs_no_create,
    rolling_restarts_finish_what_they_began_and_begin_nothing,
    a_frozen_leader_is_replaced_and_adds_nothing_when_it_thaws,
    sigterm_stops_a_pass_short_of_its_create_and_insists_on_saving,
];

/// A replica with the default poll, so that no poll makes up for a missed wake-up. It is not started yet.
async fn replica(s: &Private, lease: &str) -> Result<Arc<Operator>> {
    let operator = s.second_operator().await?;
    operator.flag("--poll", "10m").flag("--lease-duration", lease).flag("--shutdown-grace", "10m");
    Ok(operator)
}

async fn first_leader(s: &Private, lease: &str) -> Result<Arc<Operator>> {
    s.operator().terminate()?;
    s.operator().ended().await?;
    let leader = replica(s, lease).await?;
    leader.start().await?;
    leads(&leader, true).await?;
    Ok(leader)
}

async fn standby(s: &Private, lease: &str) -> Result<Arc<Operator>> {
    let standby = replica(s, lease).await?;
    standby.start().await?;
    logs(&standby, "holds it").await?;
    Ok(standby)
}

pub async fn leads(operator: &Operator, leads: bool) -> Result<()> {
    let shows =
        || async { Ok((operator.metric("holdfast_leader", &[]).await? == f64::from(leads)).then_some(())) };
    eventually(&format!("holdfast_leader is {}", u8::from(leads)), shows).await
}

pub async fn logs(operator: &Operator, text: &str) -> Result<()> {
    let has_it = || async { Ok(operator.log_text()?.contains(text).then_some(())) };
    eventually(&format!("the operator logs {text:?}"), has_it).await
}

async fn rolling_restarts_finish_what_they_began_and_begin_nothing(s: Private) -> Result<()> {
    const AT_ONCE: usize = 10;
    let mut leader = first_leader(&s, "1h").await?;
    let aws = s.aws().await?;
    let (mut fleet, mut replies) = (Fleet::new(&aws, AT_ONCE, "10m").await?, aws.on(CREATES).hold_reply());
    fleet.apply(|_| true).await?;

    for round in 1..=3 {
        let successor = standby(&s, "1h").await?;
        replies.hit_times(AT_ONCE).await?;
        leader.terminate()?;
        logs(&leader, "stopping").await?;
        // A create that the old leader began now would be held, and keep it from ending.
        std::mem::replace(&mut replies, aws.on(CREATES).hold_reply()).release();

        assert!(leader.ended().await?.success());
        assert_eq!(fleet.count(|seen| seen.annotation(SUCCEEDED).is_some()).await?, round * AT_ONCE);
        // The next standby could otherwise take the lease first.
        leads(&successor, true).await?;
        leader = successor;
    }
    replies.release();

    fleet.is_made_once().await?;
    assert_eq!(aws.sent(CREATES), 100);
    assert_eq!(fleet.count(|seen| seen.annotation(FAILED).is_some()).await?, 0, "some had to be recovered");
    Ok(())
}

async fn a_frozen_leader_is_replaced_and_adds_nothing_when_it_thaws(s: Private) -> Result<()> {
    let leader = first_leader(&s, "20s").await?;
    let successor = standby(&s, "60s").await?;
    let aws = s.aws().await?;
    let mut fleet = Fleet::new(&aws, 12, "30s").await?;
    // Six are made and not yet known to be, and the freeze finds the others at whatever step they are.
    let replies = aws.on(CREATES).skip(10).times(6).hold_reply();
    let freeze = async { replies.hit_times(6).await.and_then(|_| leader.freeze()) };
    // No search finds an access key, so one whose reply is frozen with its leader needs a person.
    tokio::try_join!(fleet.apply(|kind| kind != aws::IAM_ACCESS_KEY), freeze)?;

    fleet.apply(|kind| kind == aws::IAM_ACCESS_KEY).await?;
    leads(&successor, true).await?;
    aws.sees_more(CREATES, 3).await?;
    replies.release();
    leader.thaw()?;
    assert!(!leader.ended().await?.success() && leader.log_text()?.contains("lost the lease"));

    fleet.is_made_once().await?;
    assert!(successor.metric("holdfast_recoveries_total", &[]).await? > 0.0);
    Ok(())
}

async fn an_api_server_that_is_away_for_a_minute_costs_no_create(s: Private) -> Result<()> {
    let leader = first_leader(&s, "30s").await?;
    let standby = standby(&s, "30s").await?;
    let aws = s.aws().await?;
    let mut fleet = Fleet::new(&aws, 12, "30s").await?;
    // These replies come while nothing can be saved. The leader's memory is then all that knows of the access keys.
    let keys = aws.on("CreateAccessKey").times(2).hold_reply();
    let others = aws.on("CreateGroup|CreateVpc|CreateSecurityGroup").times(4).hold_reply();
    fleet.apply(|_| true).await?;
    tokio::try_join!(keys.hit_times(2), others.hit_times(4))?;
    let lease = s.cluster().object("coordination.k8s.io/v1", "Lease", Some(NAMESPACE), "holdfast").await?;
    let (holder, providers) =
        (lease.get().await?.at("/spec/holderIdentity").clone(), leader.provider_pids()?);

    s.api_server().take_away();
    let minute = tokio::time::sleep(Duration::from_secs(60));
    keys.release();
    others.release();
    let newcomer = replica(&s, "30s").await?;
    newcomer.spawn()?;
    logs(&newcomer, "waiting for the cluster").await?;
    leads(&leader, false).await?;
    let are_dead = || async { Ok((!providers.iter().any(|pid| is_alive(*pid))).then_some(())) };
    eventually("the leader has killed its providers", are_dead).await?;
    minute.await;

    // The standby has had no sight of a renewal for two lease durations, and gets the first look.
    let renewal =
        s.api_server().on("PUT */leases/holdfast").mentioning(holder.as_str().unwrap_or("?")).hold();
    s.api_server().bring_back();
    s.api_server().sees_more("GET */leases/holdfast", 6).await?;
    renewal.release();

    fleet.is_made_once().await?;
    assert_eq!(*lease.get().await?.at("/spec/holderIdentity"), holder);
    leads(&leader, true).await?;
    assert!(!providers.is_empty() && standby.is_running() && newcomer.get("/readyz").await.is_ok());
    Ok(())
}

async fn sigterm_stops_a_pass_short_of_its_create_and_insists_on_saving(s: Private) -> Result<()> {
    let leader = first_leader(&s, "1h").await?;
    let aws = s.aws().await?;
    let (reply, look) = (aws.on("CreateAccessKey").hold_reply(), aws.on("GetGroup").hold());
    let (key, group) = (access_key(&aws).await?, aws.create(aws::IAM_GROUP, "staff", json!({})).await?);
    tokio::try_join!(reply.hit(), look.hit())?;
    let saves = s.api_server().on("PUT */secrets/holdfast-record-*").mentioning(key.name());
    let saves = saves.refuse(CloudError::new(500, "InternalError", "etcd is busy"));

    leader.terminate()?;
    logs(&leader, "stopping").await?;
    look.release();
    reply.release();
    // With the usual backoff, so many tries would take ten minutes.
    saves.hit_times(16).await?;
    saves.release();

    assert!(leader.ended().await?.success());
    assert_eq!(key.get().await?.external_name(), aws.only(aws::IAM_ACCESS_KEY).await?.id);
    assert_eq!((aws.sent("CreateGroup"), group.get().await?.annotation(CREATE_INTENT)), (0, None));
    Ok(())
}
