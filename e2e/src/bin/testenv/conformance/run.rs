//! One provider's conformance run, from its clusters to its rows.

use futures::future::{join_all, try_join_all};
use holdfast_e2e::host::Run;
use holdfast_e2e::prelude::*;
use tokio::sync::oneshot;

use super::checks::holds_none;
use super::clouds::TestedCloud;
use super::create::Creates;
use super::faults::Disruption;
use super::group::{Group, TIMEOUT};
use super::plan::{Plan, batches};
use super::{Options, Tally};

pub async fn run_provider<C: TestedCloud>(options: &Options) -> Result<Tally> {
    let mut all = Tally::default();
    for types in batches(C::PROVIDER, options).await? {
        all.add(run_batch::<C>(Plan::new(C::PROVIDER, &types).await?, options).await?);
    }
    Ok(all)
}

async fn run_batch<C: TestedCloud>(plan: Plan, options: &Options) -> Result<Tally> {
    plan.say(&format!("{} examples; logs are in {}", plan.wanted.len(), Run::current()?.logs().display()));
    let context = TestContext::with_prefix("");
    let outcome = if options.quick {
        quickly::<C>(&plan, &context).await
    } else {
        fully::<C>(&plan, &context, options.rate).await
    };
    context.finish(false).await?;
    outcome.inspect_err(|error| plan.say(&format!("nothing is recorded: {error:#}")))?;
    if !options.quick && !options.rate {
        plan.record()?;
    }
    Ok(plan.tally())
}

async fn quickly<C: TestedCloud>(plan: &Plan, context: &TestContext) -> Result<()> {
    let scenario = start::<C>(plan, context).await?;
    let undisturbed = Group::<C>::open(Disruption::None, plan, &scenario).await?;
    join_all(undisturbed.create_all(&Creates::new()).into_values()).await;
    undisturbed.save_request_log()?;
    restore(&undisturbed).await?;
    undisturbed.delete_all().await;
    close(&[undisturbed])
}

/// Groups with no kill share one cluster, and those with a kill another, so that one kill serves a whole level.
async fn fully<C: TestedCloud>(plan: &Plan, context: &TestContext, loses_requests: bool) -> Result<()> {
    let (stable, restarted) = tokio::try_join!(start::<C>(plan, context), start::<C>(plan, context))?;
    let open = |disruption: Disruption| {
        Group::<C>::open(disruption, plan, if disruption.is_kill() { &restarted } else { &stable })
    };
    let control = match C::CONTROL {
        Some(terraform_type) => Some((open(Disruption::Doubled).await?, terraform_type)),
        None => None,
    };
    let groups =
        [Disruption::None, Disruption::LostReply, Disruption::KillAfterFirst, Disruption::KillAfterLast];
    let groups = groups.into_iter().chain(loses_requests.then_some(Disruption::LostRequest));
    let groups = try_join_all(groups.map(open)).await?;
    let ([undisturbed, lost, killed @ ..], unsent) = groups.split_at(4) else { return Ok(()) };

    // The other groups follow the undisturbed one, since they are held to what its creates did.
    let ahead = undisturbed.create_all(&Creates::new());
    let (tell_found, updates_found) = oneshot::channel();
    let without_kills = async {
        let behind = unsent.iter().chain([lost]).flat_map(|group| group.create_all(&ahead).into_values());
        join_all(ahead.values().cloned().chain(behind)).await;
        if let Some((group, terraform_type)) = &control {
            check_the_count(group, terraform_type).await?;
        }
        restore(undisturbed).await?;
        undisturbed.find_updates().await;
        tell_found.send(()).ok();
        let changes = lost.losing_replies(async {
            lost.update_all().await;
            lost.delete_all().await;
        });
        tokio::join!(join_all(unsent.iter().chain([undisturbed]).map(Group::delete_all)), changes);
        anyhow::Ok(())
    };
    let with_kills = async {
        for level in 0..plan.levels() {
            join_all(plan.at_level(level).map(|at| ahead[&at].clone())).await;
            for examples in plan.in_turns(level) {
                create_through_a_kill(killed, &examples).await?;
            }
            plan.say(&format!("level {level} has come through its kill"));
        }
        let [first, last] = killed else { return Ok(()) };
        first.delete_all().await;
        updates_found.await?;
        let changes = async {
            last.update_all().await;
            last.delete_all().await;
        };
        last.killing(changes).await
    };
    tokio::try_join!(without_kills, with_kills)?;
    close(&groups)
}

/// A cluster that serves the plan's types, and an operator that never polls.
async fn start<C: TestedCloud>(plan: &Plan, context: &TestContext) -> Result<Private> {
    let scenario = Private::start(context.clone()).await?;
    scenario.operator().flag("--poll", "24h").flag("--max-workers", "500").flag("--lease-duration", "10m");
    // A process that is being replaced would wait for the creates that are held until the kill.
    scenario.operator().flag("--max-worker-memory", "8000").restart().await?;
    let types: Vec<_> = plan.wanted.iter().map(|at| plan.example(*at).terraform_type.as_str()).collect();
    scenario.serve_only::<C>(&types).await?.within(TIMEOUT).ready().await?;
    Ok(scenario)
}

async fn create_through_a_kill<C: TestedCloud>(groups: &[Group<'_, C>], examples: &[usize]) -> Result<()> {
    let batches = join_all(groups.iter().map(|group| group.begin(group.due(examples.iter().copied())))).await;
    try_join_all(groups.iter().zip(&batches).map(|(group, batch)| group.catch(batch))).await?;
    let operator = groups.first().context("there is no group")?.scenario.operator();
    operator.kill().await?;
    batches.iter().for_each(|batch| batch.end_faults());
    operator.start().await?;
    join_all(groups.iter().zip(batches).map(|(group, batch)| group.finish(batch))).await;
    Ok(())
}

async fn restore<C: TestedCloud>(group: &Group<'_, C>) -> Result<()> {
    let (plan, operator) = (group.plan, group.scenario.operator());
    operator.kill().await?;
    let (backups, writes) = (group.restore().await?, group.cloud.writes());
    let expected: usize = plan.wanted.iter().filter_map(|at| plan.baseline(*at)).map(|it| it.writes).sum();
    ensure!(writes.len() == expected || plan.has_failures(), "something wrote after its create: {writes:?}");
    operator.start().await?;
    group.check_restored(backups, writes.len()).await?;
    plan.say("the objects are restored");
    Ok(())
}

/// A count that could not fail would prove nothing. Here it must find a duplicate, and after the delete a leak.
async fn check_the_count<C: TestedCloud>(group: &Group<'_, C>, terraform_type: &str) -> Result<()> {
    let plan = group.plan;
    let mut controls = plan.tested.iter().filter(|at| plan.example(**at).terraform_type == terraform_type);
    let Some((at, baseline)) = controls.find_map(|&at| Some((at, plan.baseline(at)?))) else { return Ok(()) };
    group.begin(vec![at]).await;
    let object = group.objects().remove(&at).context("the control was not applied")?;
    object.ready().await?;
    let duplicate =
        baseline.holds_one(&group.evidence(at), false).err().context("the count missed a duplicate")?;
    object.delete().await?;
    let leak = holds_none(&group.evidence(at), false).err().context("the count missed a leak")?;
    plan.say(&format!(
        "the count can fail, on a duplicate ({:.60}) and a leak ({:.60})",
        duplicate.to_string(),
        leak.to_string()
    ));
    Ok(())
}

fn close<C: TestedCloud>(groups: &[Group<'_, C>]) -> Result<()> {
    groups.iter().try_for_each(Group::save_request_log)?;
    for group in groups {
        let strays = group.strays();
        if !strays.is_empty() {
            group.plan.say(&format!("no object answers for these in {}: {strays:?}", group.cloud.name()));
            ensure!(group.plan.has_failures(), "the cloud holds what no object made");
        }
    }
    Ok(())
}
