//! `make soak`: a thousand objects keep changing while calls fail and processes are killed. At the end the cloud's
//! own listings must match the cluster.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use holdfast_e2e::operator::Operator;
use holdfast_e2e::prelude::*;
use holdfast_e2e::wait::eventually_within;
use tokio::time::{MissedTickBehavior, interval, sleep};

use crate::fleet;

/// One kind without an ownership tag, one with, and one whose id the cloud assigns. Each has its share in tenths.
const FLEET: [(Kind, usize); 3] = [(aws::IAM_GROUP, 7), (aws::IAM_ROLE, 2), (aws::VPC, 1)];
const CHANGE_EVERY: Duration = Duration::from_millis(500);
const RECOVERY: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
pub struct Soak {
    /// How long the changes and faults go on.
    #[arg(long, default_value_t = 20)]
    minutes: u64,
    /// With more than one, they are sharded, and there are twice as many accounts.
    #[arg(long, default_value_t = 1)]
    replicas: usize,
    /// How many objects there are.
    #[arg(long, default_value_t = 1000)]
    objects: usize,
    /// Picks the changes, the faults and the kills [default: a random one].
    #[arg(long)]
    seed: Option<u64>,
}

struct Run {
    s: Private,
    /// The replicas beside the cluster's first.
    others: Vec<Arc<Operator>>,
    accounts: Vec<Account<Aws>>,
    seed: u64,
    length: Duration,
}

/// An object, with its kind and the number of its account.
type Member = (Kind, usize, Object);

impl Soak {
    pub async fn run(self) -> Result<()> {
        let s = fleet::cluster(&FLEET.map(|(kind, _)| kind)).await?;
        let (seed, length) =
            (self.seed.unwrap_or_else(|| fastrand::u64(..1 << 32)), Duration::from_secs(60 * self.minutes));
        let mut run = Run { s, others: Vec::new(), accounts: Vec::new(), seed, length };
        for _ in 1..self.replicas {
            run.others.push(run.s.second_operator().await?);
        }
        for replica in run.replicas() {
            if self.replicas > 1 {
                replica.flag("--sharding", "").flag("--lease-duration", "30s");
            }
            replica.flag("--poll", "2m").restart().await?;
        }
        let (mut objects, accounts) = (Vec::new(), if self.replicas > 1 { 2 * self.replicas } else { 1 });
        for account in 0..accounts {
            let aws = run.s.aws().await?;
            aws.configure(json!({"settleWindow": "30s"})).await?;
            for (kind, tenths) in FLEET {
                let applied = fleet::apply(&aws, kind, 0..self.objects * tenths / 10 / accounts).await?;
                objects.extend(applied.into_iter().map(|it| (kind, account, it)));
            }
            run.accounts.push(aws);
        }
        let (replicas, count) = (run.replicas(), objects.len() as f64);
        let are_ready = || async {
            Ok((fleet::total(&replicas, "holdfast_resources_ready").await == count).then_some(()))
        };
        eventually_within(RECOVERY, "every object is Ready", are_ready).await?;
        println!("{count} objects are Ready. The seed is {seed}.");
        run.run(objects).await
    }
}

impl Run {
    fn replicas(&self) -> Vec<&Operator> {
        [self.s.operator()].into_iter().chain(self.others.iter().map(|it| &**it)).collect()
    }

    fn take_calls(&self) -> Vec<Call> {
        self.accounts.iter().flat_map(|aws| aws.take_calls()).collect()
    }

    async fn run(&self, mut objects: Vec<Member>) -> Result<()> {
        // The calls that made the fleet met no fault, and are not counted.
        drop(self.take_calls());
        self.accounts.iter().for_each(|aws| self.break_calls(aws));
        let (changes, kills, (memory, calls)) =
            tokio::try_join!(self.change(&mut objects), self.kill(), self.watch())?;
        self.accounts.iter().for_each(|aws| aws.heal());
        println!(
            "{changes} changes. {} of {} cloud calls were faulted. Killed: {kills:?}.",
            calls.1, calls.0
        );

        let settled = || async { Ok(self.stuck().await?.is_empty().then_some(())) };
        let began = Instant::now();
        eventually_within(RECOVERY, "every object is at rest", settled).await.ok();
        let stuck = self.stuck().await?;
        println!("Stuck after {:.0?} without faults: {}", began.elapsed(), stuck.len());
        stuck.iter().for_each(|object| println!("{object}"));
        let mut wrong = stuck.len();
        for (kind, _) in FLEET {
            wrong += self.compare(kind).await?;
        }
        let (earlier, later) = memory;
        println!(
            "The operator's own memory: {earlier:.1} MB in the third quarter, {later:.1} MB in the fourth."
        );
        ensure!(
            wrong == 0,
            "the cloud does not match the cluster; the log is {:?}",
            self.s.operator().process()?.log()
        );
        ensure!(later <= earlier * 1.1, "the operator's memory is not flat");
        Ok(())
    }

    /// One call in twenty.
    fn break_calls(&self, aws: &Aws) {
        let some = |number| aws.on("*").fraction(0.0102, self.seed + number);
        some(0).lose_reply(Loss::Reset);
        some(1).lose_reply(Loss::GatewayTimeout);
        some(2).lose_request(Loss::BadGateway);
        some(3).refuse(aws::throttling());
        some(4).commit_then_fail(CloudError::new(500, "InternalFailure", "An internal error has occurred."));
    }

    /// Edits an object, or deletes one and makes another. Some changes follow on the heels of the last.
    async fn change(&self, objects: &mut [Member]) -> Result<usize> {
        let (mut random, began, mut tick) =
            (fastrand::Rng::with_seed(self.seed), Instant::now(), interval(CHANGE_EVERY));
        tick.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut count, mut last) = (0, 0);
        while began.elapsed() < self.length {
            tick.tick().await;
            last = if random.u8(..4) == 0 { last } else { random.usize(..objects.len()) };
            let ((kind, account, object), replace) = (&mut objects[last], random.bool());
            let number = 1000 + count;
            let changed = || async {
                if !replace {
                    return object.edit(edit(*kind, number)).await.map(|()| object.clone());
                }
                // An earlier try may have got this far before the API server was killed.
                if object.get_if_exists().await?.is_some() {
                    object.begin_delete().await?;
                }
                fleet::apply(&self.accounts[*account], *kind, number..number + 1)
                    .await
                    .map(|mut it| it.remove(0))
            };
            *object =
                eventually("the API server takes a change", || async { Ok(changed().await.ok()) }).await?;
            count += 1;
        }
        Ok(count)
    }

    /// The operator is spared in the second half, so that one process lives long enough to show growth.
    async fn kill(&self) -> Result<BTreeMap<&'static str, usize>> {
        let (mut random, began, mut kills) =
            (fastrand::Rng::with_seed(!self.seed), Instant::now(), BTreeMap::new());
        while began.elapsed() < self.length {
            sleep(Duration::from_secs(random.u64(5..45))).await;
            let replica = random.choice(self.replicas()).context("there is no replica")?;
            let victim = match random.u8(..5) {
                _ if began.elapsed() < self.length / 2 && !self.others.is_empty() => {
                    // It stays away until the others have its shards, and then gets some back.
                    replica.kill().await?;
                    Operator::balanced(&Vec::from_iter(
                        self.replicas().into_iter().filter(|it| it.is_running()),
                    ))
                    .await?;
                    replica.start().await.map(|()| "replica")
                }
                0..=1 if began.elapsed() < self.length / 2 => replica.restart().await.map(|()| "operator"),
                2 => self.s.cluster().restart_api_server().await.map(|()| "API server"),
                _ => replica.kill_providers().map(|()| "provider"),
            };
            *kills.entry(victim?).or_default() += 1;
        }
        Ok(kills)
    }

    /// The operator's mean memory in the last two quarters; and the cloud calls, all and faulted.
    async fn watch(&self) -> Result<((f64, f64), (usize, usize))> {
        let (began, mut quarters, mut calls) = (Instant::now(), <[Vec<f64>; 4]>::default(), (0, 0));
        while let Some(samples) =
            quarters.get_mut((4.0 * began.elapsed().div_duration_f64(self.length)) as usize)
        {
            samples.extend(self.s.operator().rss().ok().map(|bytes| bytes as f64 / 1e6));
            let (cloud, _) = (self.take_calls(), self.s.api_server().take_calls());
            calls =
                (calls.0 + cloud.len(), calls.1 + cloud.iter().filter(|call| call.fault.is_some()).count());
            sleep(Duration::from_secs(2)).await;
        }
        let mean = |samples: &[f64]| samples.iter().sum::<f64>() / samples.len() as f64;
        Ok(((mean(&quarters[2]), mean(&quarters[3])), calls))
    }

    async fn stuck(&self) -> Result<Vec<Snapshot>> {
        let mut all = Vec::new();
        for (kind, _) in FLEET {
            all.extend(fleet::objects(&self.s, kind).await?);
        }
        let is_at_rest = |it: &Snapshot| {
            it.is_current()
                && ["Ready=True", "Synced=True", "UpToDate=True"].iter().all(|wanted| it.is(wanted))
                && it.at("/metadata/deletionTimestamp").is_null()
        };
        all.retain(|it| !is_at_rest(it));
        Ok(all)
    }

    /// Counts what is wrong. A resource that was made twice shows as one that no object holds.
    async fn compare(&self, kind: Kind) -> Result<usize> {
        let mut cloud = BTreeMap::new();
        for aws in &self.accounts {
            cloud.extend(aws.list(kind).await?.into_iter().map(|it| (it.id, it.document)));
        }
        let (objects, mut missing, mut behind) =
            (fleet::objects(&self.s, kind).await?, Vec::new(), Vec::new());
        for object in &objects {
            let spec = object.at("/spec/forProvider");
            let wanted = [&spec["path"], &spec["description"], &spec["tags"]["edit"]]
                .into_iter()
                .find(|it| !it.is_null());
            match cloud.remove(object.external_name()) {
                None => missing.push(object.name()),
                Some(found) if wanted.is_some_and(|it| !found.to_string().contains(&it.to_string())) => {
                    behind.push(object.name());
                }
                Some(_) => {}
            }
        }
        let extra: Vec<_> = cloud.keys().collect();
        println!(
            "{}: {} objects; leaked or doubled {extra:?}; missing {missing:?}; without their last edit {behind:?}",
            kind.terraform_type,
            objects.len()
        );
        Ok(extra.len() + missing.len() + behind.len())
    }
}

fn edit(kind: Kind, number: usize) -> Value {
    match kind {
        aws::VPC => json!({"tags": {"edit": format!("edit-{number}")}}),
        aws::IAM_ROLE => json!({"description": format!("edit-{number}")}),
        _ => json!({"path": format!("/edit-{number}/")}),
    }
}
