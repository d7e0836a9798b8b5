//! What follows once a group has all its examples: a restore, and deleting them.

use std::collections::BTreeMap;

use anyhow::{anyhow, bail};
use futures::FutureExt;
use futures::future::{LocalBoxFuture, Shared, join_all};
use holdfast_e2e::prelude::*;
use holdfast_e2e::scenario::Outcome;

use super::checks::holds_none;
use super::clouds::TestedCloud;
use super::create::{is_ready, state};
use super::group::Group;
use super::plan::Change;

/// Some providers spend three minutes on the read of a deleted resource, and each kill for another object cuts that short.
const DELETE_TIMEOUT: Duration = Duration::from_secs(1200);
/// How long to try a delete that something else's failure may be blocking.
const BLOCKED_TIMEOUT: Duration = Duration::from_secs(150);

impl<C: TestedCloud> Group<'_, C> {
    /// Puts each object back as a backup would, with a new UID, no status and no state. The operator is not running.
    pub async fn restore(&self) -> Result<BTreeMap<usize, Snapshot>> {
        let (cluster, mut backups) = (self.scenario.cluster(), BTreeMap::new());
        for (at, object) in self.objects() {
            if self.ready.lock().contains(&at) {
                let backup = object.get().await?;
                object.erase().await?;
                cluster.apply(&backup.backup()).await?;
                backups.insert(at, backup);
            }
        }
        let is_restored = |of: &str| backups.values().any(|it| of.ends_with(&format!("/{}", it.name())));
        let mut states = cluster.list("v1", "Secret", Some(NAMESPACE)).await?;
        states.retain(|secret| secret.annotation("holdfast.dev/object").is_some_and(is_restored));
        ensure!(states.len() >= backups.len(), "{} objects have {} states", backups.len(), states.len());
        for state in states {
            cluster.object("v1", "Secret", Some(NAMESPACE), state.name()).await?.begin_delete().await?;
        }
        Ok(backups)
    }

    /// Each restored object must come back to the same resource, and the cloud must see no more than `writes`.
    pub async fn check_restored(&self, backups: BTreeMap<usize, Snapshot>, writes: usize) -> Result<()> {
        let objects = self.objects();
        let check = async |at: usize, backup: &Snapshot| {
            let is_over =
                |seen: &Snapshot| is_ready(seen) || seen.is("Synced=False") || seen.says("no longer shows");
            let seen = objects[&at].wait_until("is at rest", is_over).await?;
            ensure!(is_ready(&seen), "{}", state(&seen));
            let (was, is) = (backup.external_name(), seen.external_name());
            ensure!(was == is, "it held {was}, and holds {is}");
            Ok(seen.condition("AsyncOperation").map(|_| at))
        };
        let checks = backups.iter().map(async |(at, backup)| {
            check(*at, backup).await.inspect_err(|error| self.fail(*at, "restore", error)).ok().flatten()
        });
        // A provider may update only its own state. An update does not say whose it is, so any write counts against all.
        let updated: Vec<_> = join_all(checks).await.into_iter().flatten().collect();
        let new = self.cloud.writes().split_off(writes);
        if !new.is_empty() {
            ensure!(!updated.is_empty() || self.plan.has_failures(), "the restore wrote {new:?}");
            updated
                .into_iter()
                .for_each(|at| self.fail(at, "restore", &anyhow!("it was updated, among {new:?}")));
        }
        Ok(())
    }

    /// Deletes each object as soon as those that refer to it are gone, and counts what it leaves.
    pub async fn delete_all(&self) {
        let mut objects: Vec<_> = self.objects().into_iter().collect();
        objects.sort_by_key(|(at, _)| std::cmp::Reverse(self.plan.example(*at).level));
        let mut deletes: Vec<(usize, Shared<LocalBoxFuture<bool>>)> = Vec::new();
        for (at, object) in objects {
            let above = deletes.iter().filter(|(it, _)| self.plan.example(*it).needs.contains(&at));
            let above = join_all(above.map(|(_, delete)| delete.clone()).collect::<Vec<_>>());
            let delete = async move { self.delete(at, &object, above.await.contains(&false)).await };
            deletes.push((at, delete.boxed_local().shared()));
        }
        join_all(deletes.into_iter().map(|(_, delete)| delete)).await;
    }

    /// Says whether the resource is out of its parents' way.
    async fn delete(&self, at: usize, object: &Object, is_blocked: bool) -> bool {
        let was_ready = self.ready.lock().contains(&at);
        let object = object.within(if was_ready && !is_blocked { DELETE_TIMEOUT } else { BLOCKED_TIMEOUT });
        let is_target = was_ready && self.plan.tested.contains(&at) && self.disruption.in_changes().is_some();
        if is_target {
            self.targets.add(at);
        }
        let outcome = deleted(&object, was_ready, self.disruption.in_changes().is_some()).await;
        let (is_gone, was_missed) = (outcome.is_ok(), self.targets.remove(at));
        if !is_gone {
            object.erase().await.ok();
        }
        let count = || holds_none(&self.evidence_with_updates(at), self.plan.example(at).outlives_delete);
        match outcome.map_err(|error| ("delete", error)).and_then(|()| count().map_err(|it| ("count", it))) {
            Err((_, error)) if is_target => self.fail_change(at, Change::Delete, &error),
            Err((step, error)) if was_ready => self.fail(at, step, &error),
            Ok(()) if is_target && was_missed => self.note_missed_delete(at),
            Ok(()) if is_target => self.plan.note(at, Change::Delete, Outcome::Passed),
            _ => {}
        }
        is_gone
    }

    /// Only a delete that leaves its resource may send nothing. Any other has sent a write that was not traced to it.
    fn note_missed_delete(&self, at: usize) {
        if self.plan.example(at).outlives_delete {
            self.plan.note(at, Change::Delete, Outcome::None);
        } else {
            self.fail_change(at, Change::Delete, &anyhow!("its delete never met the fault"));
        }
    }
}

/// Deletes an object. Under a fault it may report errors on the way, but must not ask for a person.
async fn deleted(object: &Object, was_ready: bool, is_disturbed: bool) -> Result<()> {
    object.begin_delete().await?;
    if !was_ready {
        object.remove_annotation("crossplane.io/paused").await.ok();
    }
    let is_stuck = |seen: &Snapshot| {
        seen.is("Ready=False/Deleting")
            && seen.is(if is_disturbed { "Stalled" } else { "Synced=False/ReconcileError" })
    };
    match object.gone_unless(is_stuck).await {
        Ok(None) => Ok(()),
        Ok(Some(seen)) => bail!("{}", state(&seen)),
        Err(_) => Err(anyhow!("it is still there: {}", state(&object.get().await?))),
    }
}
