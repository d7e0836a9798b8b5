//! One operator process: runs the real step loop against the models, again and again.

use std::{collections::BTreeMap, time::Duration};

use holdfast::external::ApplyOutput;
use holdfast::lifecycle::{
    Annotated, Facts, Memory, Names, Phase, ReconcileError, Settings, Step, Verdict, report,
};
use holdfast::reconcile::{Reconciled, Reconciler};
use jiff::Timestamp;

use crate::actor::{Actor, Lost};
use crate::checker::{self, Promise};
use crate::client::ModelClient;
use crate::cloud::View;
use crate::cluster::{Manifest, Secret};
use crate::scenario::{Millis, POLL, Sabotage, WINDOW};
use crate::store::{ModelAdmission, ModelStore};
use crate::world::{Apply, World, note};
use crate::{changes, coverage, provider};

impl From<Lost> for ReconcileError {
    fn from(_: Lost) -> Self {
        Self::Failed("no reply".into())
    }
}

/// What a process keeps about each object, by UID.
type Kept = BTreeMap<String, (Memory, Option<Box<ApplyOutput<View>>>)>;

/// One process's controller for one name.
pub async fn control(actor: Actor, site: usize) {
    let (mut kept, mut backoff, process) = (Kept::new(), 500, actor.process());
    loop {
        actor.with(|world| {
            for (uid, finished, state) in std::mem::take(&mut world.processes[process].finished) {
                let (memory, left) = kept.get_mut(&uid).unwrap();
                memory.finish(finished, world.clock(process));
                *left = Some(Box::new(state));
            }
        });
        if !actor.with(|world| world.processes[process].has_shard) {
            // An operation is seen through wherever it began, and all else is forgotten.
            kept.retain(|_, (memory, _)| memory.is_busy());
            if kept.is_empty() {
                actor.with(|world| world.processes[process].woken = false);
                actor.sleep_until_woken(POLL).await;
                continue;
            }
        }
        let end = pass(&actor, site, &mut kept).await;
        backoff = if end.is_ok() { 500 } else { POLL.min(backoff * 2) };
        let pause = end.map_or(backoff, |requeue_after| {
            requeue_after.map_or(POLL, |it| (it.as_millis() as Millis).clamp(50, POLL))
        });
        actor
            .sleep_until_woken(actor.with(|world| (pause * 100).div_ceil(world.processes[process].rate)))
            .await;
    }
}

/// Returns when to look again.
async fn pass(actor: &Actor, site: usize, kept: &mut Kept) -> Result<Option<Duration>, ReconcileError> {
    let process = actor.process();
    let (began, (version, manifest)) = actor.with(|world| (world.now, world.cached(process)));
    let cached = actor.with(|world| {
        let (seen, secret) = &world.applies[world.processes[process].created.take()?].left;
        (*seen == version).then(|| secret.clone())
    });
    let Some(mut manifest) = manifest else { return Ok(None) };
    let (memory, left) = kept.entry(manifest.object.uid.clone()).or_default();
    let mut secret = match cached {
        Some(secret) => secret,
        None => actor.effect(move |world| world.sites[site].secret.clone()).await?,
    };
    let succession = actor.with(|world| changes::succession(world, site));
    let inherited = match succession.predecessor {
        Some(_) => actor.effect(|world| world.sites[0].secret.clone()).await?,
        None => Secret::default(),
    };
    let settings = actor.with(|world| {
        if world.sabotage == Some(Sabotage::Intent) && !memory.is_busy() {
            hide_pending(world, &mut manifest, &mut secret);
        }
        let window = if world.sabotage == Some(Sabotage::Window) { 0 } else { WINDOW };
        Settings {
            kind: world.scenario.catalog_kind(),
            cluster: world.sites[site].cluster.into(),
            window: Duration::from_millis(window),
            entropy: world.rng.u64(..).to_string(),
        }
    });
    let (uid, now) = (manifest.object.uid.clone(), || actor.with(|world| world.clock(process)));
    let mut reconciler = Reconciler {
        client: ModelClient::new(actor.clone()),
        resolver: manifest.spec,
        store: ModelStore {
            actor: actor.clone(),
            site,
            began,
            version,
            manifest,
            secret,
            succession,
            inherited,
        },
        admission: ModelAdmission { actor: actor.clone(), site },
    };
    let mut facts = reconciler.facts(settings, memory, now());
    let Reconciled { result, steps, failed_step, apply } = reconciler.run(&mut facts, left, now).await;
    if let Some((operation, intent, job)) = apply {
        let index = actor.with(|world| {
            checker::starting(world, operation, facts.object());
            changes::destroying(world, site, operation, facts.object(), began);
            let (uid, decided) = (uid.clone(), began);
            world.applies.push(Apply {
                site,
                process,
                uid,
                attempt: intent.attempt.clone(),
                operation,
                decided,
                left: (reconciler.store.version, reconciler.store.secret.clone()),
                ended: false,
                resent: false,
                overdue: false,
            });
            world.applies.len() - 1
        });
        actor.spawn(provider::apply(actor.clone(), index, intent, job));
    }
    actor.with(|world| {
        note!(world, "p{process} site {site}: {result:?}");
        if result.is_err() && failed_step.is_none() {
            world.violate(Promise::NoWedge, "a reconcile does not end".into());
        }
        for step in steps.into_iter().chain(result.clone().map(Step::End)) {
            coverage::reach(&mut world.reached, &step);
        }
        publish(world, site, &uid, &facts, result.as_ref().map(|end| &end.verdict));
    });
    result.map(|end| end.requeue_after)
}

fn hide_pending(world: &World, manifest: &mut Manifest, secret: &mut Secret) {
    if manifest.intent().is_some_and(|intent| intent.phase == Phase::Pending) {
        let bare = Manifest::new(&world.scenario, String::new(), manifest.spec).object;
        (manifest.object.annotated, manifest.object.crossplane_history) =
            (Annotated::Nothing, bare.crossplane_history);
        secret.state = None;
    }
}

fn publish(world: &mut World, site: usize, uid: &str, facts: &Facts, end: Result<&Verdict, &ReconcileError>) {
    if world.sites[site].manifest().is_none_or(|it| it.object.uid != uid) {
        return;
    }
    let status = &mut world.sites[site];
    let before = status.conditions.clone();
    for statement in report(facts, end, &before, &Names::default()) {
        status.conditions.apply(statement, None, Timestamp::UNIX_EPOCH);
    }
    status.offered = if let Ok(Verdict::Stalled(stall)) = end { stall.answers(facts) } else { Vec::new() };
    status.end = Some(end.cloned().map_err(ReconcileError::clone));
    if status.conditions != before {
        world.last_write = world.now;
        checker::published(world, site);
    }
}
