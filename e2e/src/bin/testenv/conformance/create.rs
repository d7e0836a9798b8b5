//! Creating the examples in a group, under its fault.

use std::collections::BTreeMap;

use anyhow::bail;
use futures::FutureExt;
use futures::future::{LocalBoxFuture, Shared, join_all, try_join_all};
use holdfast_e2e::prelude::*;
use holdfast_e2e::proxy::Fault;
use holdfast_e2e::wait::eventually_within;

use super::checks::{Baseline, Evidence, ended_well};
use super::clouds::TestedCloud;
use super::faults::{Disruption, Injector};
use super::group::{Group, TIMEOUT};
use super::rate::Recovery;

/// The end of each example's create in one group.
pub type Creates<'r> = BTreeMap<usize, Shared<LocalBoxFuture<'r, ()>>>;

/// Some creates that have begun.
pub struct Batch {
    objects: Vec<(usize, Object)>,
    injector: Injector,
    faults: Vec<Fault>,
}

impl Batch {
    /// Ends the faults. Whatever they hold is lost.
    pub fn end_faults(&self) {
        self.faults.iter().for_each(Fault::discard);
    }
}

impl<C: TestedCloud> Group<'_, C> {
    /// Creates each example as soon as what it needs is there, and it has been tried in the group `ahead`.
    /// This is for a group whose operator stays alive.
    pub fn create_all<'r>(&'r self, ahead: &Creates<'r>) -> Creates<'r> {
        let mut creates = Creates::new();
        for at in (0..self.plan.levels()).flat_map(|level| self.plan.at_level(level)) {
            let needs = self.plan.example(at).needs.iter().map(|need| &creates[need]);
            let before = join_all(needs.chain(ahead.get(&at)).cloned().collect::<Vec<_>>());
            let create = async move {
                before.await;
                self.finish(self.begin(self.due([at])).await).await;
            };
            creates.insert(at, create.boxed_local().shared());
        }
        creates
    }

    /// Those of these examples that can be created. One that failed without any fault is not tried with one.
    pub fn due(&self, examples: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let plan = self.plan;
        let is_due = |&at: &usize| {
            if self.disruption != Disruption::None && plan.baseline(at).is_none() {
                return false;
            }
            let lacking = plan.example(at).needs.iter().find(|need| !self.ready.lock().contains(need));
            lacking
                .inspect(|it| plan.fail(at, "a prerequisite", &plan.example(**it).terraform_type))
                .is_none()
        };
        examples.into_iter().filter(is_due).collect()
    }

    pub async fn begin(&self, due: Vec<usize>) -> Batch {
        let targeted = due.iter().filter(|at| self.plan.tested.contains(at));
        let baselines = targeted.filter_map(|&at| Some((at, self.plan.baseline(at)?)));
        let injector = Injector::new(self.disruption, &self.owners, baselines);
        let faults = injector.set(self.disruption, &self.cloud, self.scenario.api_server());
        let mut objects = Vec::new();
        for at in due {
            match self.apply(at).await {
                Ok(object) => objects.push((at, object)),
                Err(error) => self.fail(at, self.disruption.step(), &error),
            }
        }
        Batch { objects, injector, faults }
    }

    /// Waits until it is time for the kill: each create is caught, or is only a prerequisite and has ended.
    pub async fn catch(&self, batch: &Batch) -> Result<()> {
        let Batch { objects, injector, faults } = batch;
        let wait = async |(at, object): &(usize, Object)| {
            if !injector.targets(*at) {
                return at_rest(object, true).await.map(drop);
            }
            let caught = || async { Ok((!injector.awaits(*at)).then_some(())) };
            // One that is never caught fails by itself, later.
            eventually_within(TIMEOUT, "it is caught", caught).await.or(Ok(()))
        };
        try_join_all(objects.iter().map(wait)).await?;
        if let (Disruption::KillAfterLast, [held], caught @ 1..) =
            (self.disruption, &faults[..], injector.caught())
        {
            held.hit_times(caught).await?;
        }
        Ok(())
    }

    /// Sees each create to its end, and checks what the cloud holds.
    pub async fn finish(&self, batch: Batch) {
        let finish =
            async |(at, object): &(usize, Object)| match self.check(*at, object, &batch.injector).await {
                Ok(recovery) => self.plan.note_recovery(*at, self.disruption, recovery),
                Err((step, error)) => {
                    self.fail(*at, step, &error);
                    if !self.ready.lock().contains(at) {
                        object.annotate("crossplane.io/paused", "true").await.ok();
                    }
                }
            };
        join_all(batch.objects.iter().map(finish)).await;
        batch.end_faults();
    }

    async fn check(
        &self,
        at: usize,
        object: &Object,
        injector: &Injector,
    ) -> Result<Recovery, (&'static str, anyhow::Error)> {
        let (step, entry) = (|error| (self.disruption.step(), error), self.plan.entry(at));
        let is_setting = self.plan.example(at).is_setting;
        let (seen, recovery) = self.settle(at, object, injector.targets(at)).await.map_err(step)?;
        if seen.is("UpToDate=False") {
            return Err(("no diff", anyhow::anyhow!(seen.message("UpToDate"))));
        }
        self.ready.lock().insert(at);
        // A setting may be finished by an update, which then makes the thing anew.
        let evidence = Evidence { things: self.evidence_with_updates(at).things, ..self.evidence(at) };
        let Some(baseline) = self.plan.baseline(at) else {
            let id = seen.at_provider("id").as_str().unwrap_or(seen.external_name());
            self.plan.set_baseline(at, Baseline::of(&evidence, &entry, is_setting, id).map_err(step)?);
            return ended_well(&seen, self.disruption, &entry).map(|()| recovery).map_err(step);
        };
        if injector.awaits(at) {
            return Err(step(anyhow::anyhow!("its create never met the fault")));
        }
        if injector.targets(at) {
            ended_well(&seen, self.disruption, &entry).map_err(step)?;
        }
        baseline.holds_one(&evidence, is_setting).map(|()| recovery).map_err(step)
    }

    /// Waits until the object is Ready. Only a kind that cannot be searched for may ask a person on the way.
    async fn settle(&self, at: usize, object: &Object, disturbed: bool) -> Result<(Snapshot, Recovery)> {
        let (mut seen, mut recovery) = (at_rest(object, !disturbed).await?, Recovery::Alone);
        if disturbed && seen.is("Stalled=True/CreateOutcomeUnknown") && !self.plan.entry(at).search() {
            let choice = match self.disruption {
                Disruption::LostRequest => Some("create".into()),
                _ => self
                    .plan
                    .baseline(at)
                    .and_then(|it| Some(format!("adopt:{}", it.id_in(&self.evidence(at))?))),
            };
            let question = seen.message("Stalled");
            let token = question.split_once("holdfast.dev/resolve=").and_then(|(_, it)| it.split(':').next());
            let (token, choice) =
                token.zip(choice).with_context(|| format!("there is no answer to: {question}"))?;
            object.annotate("holdfast.dev/resolve", &format!("{token}:{choice}")).await?;
            object.wait_until("takes the answer", |seen| seen.message("Stalled") != question).await?;
            (seen, recovery) = (at_rest(object, false).await?, Recovery::Helped);
        }
        if !seen.is("UpToDate=False") && !is_ready(&seen) {
            bail!("{}", state(&seen));
        }
        Ok((seen, recovery))
    }
}

/// Waits until an object is Ready, or shows that it will not be. If it is to be `flawless`, any error or diff does.
async fn at_rest(object: &Object, flawless: bool) -> Result<Snapshot> {
    let is_flawed = |seen: &Snapshot| seen.is("Synced=False") || seen.is("UpToDate=False");
    let is_over = |seen: &Snapshot| is_ready(seen) || seen.is("Stalled") || (flawless && is_flawed(seen));
    match object.wait_until("is at rest", is_over).await {
        Ok(seen) => Ok(seen),
        Err(_) => object.get().await,
    }
}

pub fn is_ready(seen: &Snapshot) -> bool {
    ["Ready", "Synced", "UpToDate"].iter().all(|it| seen.is(it)) && !seen.is("Reconciling")
}

/// What is wrong with an object, in its own words.
pub fn state(seen: &Snapshot) -> String {
    let mut messages = ["Synced", "Reconciling", "UpToDate"].map(|it| seen.message(it)).to_vec();
    messages.dedup();
    format!("{:.900}", messages.join(" ").split_whitespace().collect::<Vec<_>>().join(" "))
}
