//! The step that changes the cloud: an operation runs in the background and hands in its outcome.

use std::{sync::Arc, time::Instant};

use futures::{FutureExt, future::BoxFuture};
use k8s_openapi::api::core::v1::ObjectReference;
use tokio::sync::{Mutex, watch};
use tracing::Instrument;

use super::{
    pass::{Halt, Pass},
    record::{Record, StoredState},
    shelf::{Shelf, Stored},
    slot::{Permit, Slot},
    tracker::Tracked,
};
use crate::{
    gate::{Journal, JournalStore},
    lifecycle::{Claim, Event, Facts, Finished, Operation, Outcome, Wire},
    operator::{
        cloud::{Applied, Cloud, Guarding, Retrying},
        context::Context,
        key::Key,
        redact::Redactor,
        registry::ManagedKind,
        supervisor::catch_panic,
        wakeups::Urgency,
        writes::{describe, has_code},
    },
    plugin::State,
    schema::{Declared, Value},
};

/// What an operation left for the record.
pub struct Ended {
    state: Option<StoredState>,
    id: Option<String>,
    journal: Option<Journal>,
    /// The fields that an update tried to set, and whether it succeeded.
    declared: Option<(Declared, bool)>,
}

impl Ended {
    pub fn write_into(&self, record: &mut Record) {
        if self.id.as_ref() == record.claim.phase.held().map(|held| &held.resource.id) {
            record.state.clone_from(&self.state);
        }
        if let Some((create, journal)) = record.create.as_mut().zip(self.journal.as_ref()) {
            create.journal = journal.clone();
        }
        match &self.declared {
            Some((declared, true)) => record.declared.clone_from(declared),
            Some((declared, false)) => record.declared.extend(declared.iter().cloned()),
            None => {}
        }
    }
}

impl Pass<'_> {
    /// Nothing is awaited once it has its slot, so the operation cannot be running without the lifecycle knowing.
    pub async fn start(&mut self, facts: &Facts<'_>, operation: Operation) -> Result<Event, Halt> {
        let creates = matches!(operation, Operation::Create | Operation::Replay);
        // A create took its slot before its claim, and a claim that is left unsent would have to be recovered.
        if !creates {
            self.take_slot(false).await?;
        }
        let (cloud, claim) = (self.cloud()?, facts.claim().cloned().ok_or(Halt::Overtaken)?);
        let (retrying, retries) = watch::channel(None);
        let work = self.work(cloud.clone(), &claim, operation, retrying).ok_or(Halt::Overtaken)?;
        let Slot::Held(slot) = std::mem::take(&mut self.notes.slot) else { return Err(Halt::Overtaken) };
        if !(creates && cloud.creates_alone()) {
            cloud.session.board.post(&slot.pin);
        }
        let running = Running {
            context: Arc::clone(self.context),
            key: self.object.key.clone(),
            reference: self.object.reference(&self.kind),
            tracked: Arc::clone(self.tracked),
            redactor: self.redactor.clone(),
            declared: self
                .plan
                .as_ref()
                .filter(|_| operation == Operation::Update)
                .map(|plan| plan.declared.clone()),
            kind: Arc::clone(&self.kind),
            claim,
            operation,
            _slot: slot,
        };
        tracing::info!(?operation, attempt = running.claim.attempt, "starting");
        self.notes.began = Some(Instant::now());
        tokio::spawn(running.run(work, retries).in_current_span());
        Ok(Event::Started(operation))
    }

    fn work(
        &mut self,
        cloud: Cloud,
        claim: &Claim,
        operation: Operation,
        retrying: Retrying,
    ) -> Option<BoxFuture<'static, Applied>> {
        Some(match operation {
            Operation::Create | Operation::Replay => {
                let frozen = self.stored.of_attempt(claim)?.create.as_ref()?;
                let (config, planned) = frozen.thaw(&self.kind)?;
                self.kind.entry.layout.secrets(&config).into_iter().for_each(|(_, it)| self.redactor.add(it));
                let guarding = Guarding {
                    token: format!("holdfast-create/{}.{}.0", claim.attempt, claim.revision),
                    journal: frozen.journal.clone(),
                    store: Arc::new(RecordJournal {
                        shelf: self.shelf.clone(),
                        claim: claim.clone(),
                        stored: Mutex::new(self.stored.clone()),
                    }),
                };
                let context = Arc::clone(self.context);
                async move { cloud.create(&context, &planned, &config, guarding, &retrying).await }.boxed()
            }
            Operation::Update | Operation::Unmark => {
                let (prior, plan) = (self.state.clone()?, self.plan.clone()?);
                async move {
                    let mut applied =
                        cloud.change(&prior, Some(&plan.planned), &plan.config, &retrying).await;
                    if applied.evidence.error.is_some() {
                        take_back_arguments(&cloud, &prior, &mut applied);
                    }
                    applied
                }
                .boxed()
            }
            Operation::Destroy => {
                let prior = self.state.clone()?;
                async move { cloud.change(&prior, None, &Value::Null, &retrying).await }.boxed()
            }
        })
    }

    /// If the dropped outcome names a resource that the object does not hold, this event is its only trace.
    pub fn discard(&mut self, facts: &Facts<'_>) -> Event {
        let held = facts.claim().and_then(|claim| claim.phase.held()).map(|held| &held.resource.id);
        if let Some(id) = self.notes.ended.take().and_then(|ended| ended.id).filter(|id| Some(id) != held) {
            let note =
                format!("an attempt that had been given up made {id}, which this object does not hold");
            self.context.events.warning(&self.object.reference(&self.kind), "LateCreate", &note);
        }
        Event::Discarded
    }
}

/// Most providers return the planned arguments even from an update that failed. One that no read shows, such as a
/// password, would then count as applied. The next read brings back those that did take effect.
fn take_back_arguments(cloud: &Cloud, prior: &State, applied: &mut Applied) {
    let is_same = |state: &&mut State| cloud.resource(state).id == cloud.resource(prior).id;
    let Some(state) = applied.state.as_mut().filter(is_same) else { return };
    for slot in cloud.kind.entry.layout.slots.iter().filter(|slot| slot.role.is_input()) {
        state.value.set(&slot.name, prior.value.get(&slot.name).clone());
    }
    applied.evidence.resource = Some(cloud.resource(state));
}

/// An operation under way.
struct Running {
    context: Arc<Context>,
    key: Key,
    reference: ObjectReference,
    tracked: Tracked,
    redactor: Redactor,
    declared: Option<Declared>,
    kind: Arc<ManagedKind>,
    claim: Claim,
    operation: Operation,
    _slot: Permit,
}

impl Running {
    async fn run(self, work: BoxFuture<'static, Applied>, mut retries: watch::Receiver<Option<String>>) {
        let show_retries = async {
            while retries.changed().await.is_ok() {
                let error = retries.borrow_and_update().clone();
                self.tracked.lock().await.memory.note_retrying(error);
                self.context.wakeups.wake_as(&self.key, Urgency::Underway);
            }
        };
        let (applied, ()) = tokio::join!(catch_panic(work), show_retries);
        self.hand_in(applied.unwrap_or_else(|panic| Applied::unknown(panic.to_string()))).await;
    }

    async fn hand_in(mut self, Applied { mut evidence, state, journal, died }: Applied) {
        let kind = Arc::clone(&self.kind);
        let secrets = state.iter().flat_map(|state| kind.entry.layout.secrets(&state.value));
        secrets.for_each(|(_, secret)| self.redactor.add(secret));
        evidence.error = evidence.error.map(|error| self.redactor.clean(&error));
        let hint = evidence.error.as_deref().and_then(|error| kind.entry.find.id_in(error));
        let unguarded = journal.is_some() && matches!(evidence.wire, Wire::Unseen { .. });
        let ended = Ended {
            state: state.map(|state| StoredState::new(&kind, &state)),
            id: evidence.resource.as_ref().map(|resource| resource.id.clone()),
            declared: self.declared.take().map(|declared| (declared, evidence.error.is_none())),
            journal,
        };
        let finished = Finished::new(self.operation, &self.claim, evidence);
        self.announce(&finished, unguarded);

        let mut local = self.tracked.lock().await;
        if Some(&local.uid) == self.reference.uid.as_ref() {
            local.notes.ended = (*finished.outcome() != Outcome::Unchanged).then(|| ended.into());
            local.notes.hint = hint.map(|id| (id, self.claim.spec.clone())).or(local.notes.hint.take());
            local.notes.began = None;
            if died {
                local.notes.suspicion.note_death();
            }
            local.memory.finish(finished, self.context.now());
        }
        self.context.wakeups.wake_as(&self.key, Urgency::Underway);
    }

    fn announce(&self, finished: &Finished, unguarded: bool) {
        let Context { events, metrics, .. } = &*self.context;
        let (operation, done, cannot) = match self.operation {
            Operation::Create => ("create", "CreatedExternalResource", "CannotCreateExternalResource"),
            Operation::Replay => ("replay", "CreatedExternalResource", "CannotCreateExternalResource"),
            Operation::Update => ("update", "UpdatedExternalResource", "CannotUpdateExternalResource"),
            Operation::Unmark => ("orphan", "UpdatedExternalResource", "CannotUpdateExternalResource"),
            Operation::Destroy => ("delete", "DeletedExternalResource", "CannotDeleteExternalResource"),
        };
        let outcome = match (finished.outcome(), finished.error()) {
            (Outcome::Partial(_), _) => "partial",
            (Outcome::Refused, _) => "refused",
            (Outcome::Unknown, _) => "unknown",
            (_, Some(_)) => "failed",
            (_, None) => "done",
        };
        metrics.operations.with_label_values(&[&*self.key.resource, operation, outcome]).inc();
        match finished.error() {
            None => events.normal(&self.reference, done, &format!("the {operation} succeeded")),
            Some(error) => {
                events.warning(&self.reference, cannot, &format!("{operation} {outcome}: {error}"))
            }
        }
        if unguarded {
            metrics.unguarded.with_label_values(&[&*self.key.resource]).inc();
            let note = "the gate did not see all of this create's traffic, so it could not prevent a re-send";
            events.warning(&self.reference, "Unguarded", note);
        }
    }
}

/// Keeps a create's journal in its record, for as long as the record is still that create's.
struct RecordJournal {
    shelf: Shelf,
    claim: Claim,
    stored: Mutex<Stored>,
}

impl RecordJournal {
    async fn write(&self, stored: &Stored, journal: &Journal) -> Option<kube::Result<Stored>> {
        let mut record = stored.record.clone().filter(|record| record.claim == self.claim)?;
        let create = record.create.as_mut()?;
        (create.journal, create.saves) = (journal.clone(), create.saves + 1);
        Some(self.shelf.save(record, stored).await)
    }
}

impl JournalStore for RecordJournal {
    fn save<'a>(&'a self, journal: &'a Journal) -> BoxFuture<'a, Result<(), String>> {
        async move {
            let mut stored = self.stored.lock().await;
            let mut result = self.write(&stored, journal).await;
            // A conflict may be an earlier write of ours whose reply was lost. The claim tells.
            if matches!(&result, Some(Err(error)) if has_code(error, 409)) {
                *stored = self.shelf.load().await.map_err(|error| describe(&error))?;
                result = self.write(&stored, journal).await;
            }
            *stored = result.ok_or("the attempt has been taken over")?.map_err(|error| describe(&error))?;
            Ok(())
        }
        .boxed()
    }
}
