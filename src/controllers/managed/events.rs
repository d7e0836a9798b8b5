//! The events and counters that tell of an object's history.

use std::sync::Arc;

use k8s_openapi::api::core::v1::ObjectReference;

use crate::{
    api::ManagedStatus,
    lifecycle::{
        Completion, Contents, CreateIntent, Finished, Operation, Outcome, Phase, ReconcileError, Step,
        Verdict,
    },
    resource::ManagedObject,
    telemetry::{Events, Metrics},
};

/// Reports on one object.
#[derive(Clone)]
pub struct Recorder {
    pub events: Events,
    pub metrics: Arc<Metrics>,
    pub object: ObjectReference,
    pub resource: Arc<str>,
}

impl Recorder {
    pub fn normal(&self, reason: &str, note: &str) {
        self.events.normal(&self.object, reason, note);
    }

    pub fn warning(&self, reason: &str, note: &str) {
        self.events.warning(&self.object, reason, note);
    }

    /// Tells of what a reconcile's steps wrote down. `object` is as it was before them.
    pub fn steps(&self, object: &ManagedObject, steps: &[Step]) {
        let annotated = object.annotated();
        let mut current = annotated.intent();
        for step in steps {
            let (Step::Annotate(next) | Step::Save(next, _)) = step else { continue };
            let before = current.filter(|before| before.attempt == next.attempt).map(|before| &before.phase);
            let Step::Save(_, contents) = step else {
                self.phase(before, next, object.is_deleting());
                current = Some(next);
                continue;
            };
            if let Some((result, note)) = before.and_then(|before| recovery(before, &next.phase, contents)) {
                self.metrics.recoveries.with_label_values(&[&*self.resource, result]).inc();
                self.normal("RecoveredCreate", note);
            }
        }
    }

    fn phase(&self, before: Option<&Phase>, now: &CreateIntent, deleting: bool) {
        match (before, &now.phase) {
            (None, phase) if let Some(held) = phase.held().filter(|_| now.former_owner.is_some()) => {
                self.normal("MovedExternalResource", &format!("took {} over", held.resource.id));
            }
            (None, Phase::Complete(held, Completion::Adopted)) => {
                self.normal("AdoptedExternalResource", &format!("adopted {}", held.resource.id))
            }
            (Some(Phase::Complete(..) | Phase::Partial(_)), Phase::Replacing(held)) => {
                self.normal("ReplacingExternalResource", &format!("replacing {}", held.resource.id));
            }
            (Some(Phase::Pending), Phase::Partial(held)) => {
                self.warning(
                    "TaintedExternalResource",
                    &format!("{} exists, but its create did not finish", held.resource.id),
                );
            }
            (Some(Phase::Complete(held, _)), Phase::Vacant) if !deleting && now.heir.is_none() => {
                self.warning("LostExternalResource", &format!("{} is gone from the cloud", held.resource.id));
            }
            _ => {}
        }
    }

    /// Tells of a create that is running, unless the last status has.
    pub fn pending(&self, old: &ManagedStatus, intent: &CreateIntent) {
        if old.conditions.get("AsyncOperation").is_none_or(|it| it.reason != "Ongoing") {
            self.normal("PendingExternalResource", &format!("creating in {}", intent.location));
        }
    }

    pub fn operation(&self, finished: &Finished, unguarded: bool) {
        let (operation, done, cannot) = match finished.operation() {
            Operation::Create => ("create", "CreatedExternalResource", "CannotCreateExternalResource"),
            Operation::Replay => ("replay", "CreatedExternalResource", "CannotCreateExternalResource"),
            Operation::Update => ("update", "UpdatedExternalResource", "CannotUpdateExternalResource"),
            Operation::Untag => ("orphan", "UpdatedExternalResource", "CannotUpdateExternalResource"),
            Operation::Destroy | Operation::DestroyDeposed => {
                ("delete", "DeletedExternalResource", "CannotDeleteExternalResource")
            }
        };
        let outcome = match (finished.outcome(), finished.error()) {
            (Outcome::Partial(_), _) => "partial",
            (Outcome::Refused, _) => "refused",
            (Outcome::Unknown, _) => "unknown",
            (_, Some(_)) => "failed",
            (_, None) => "done",
        };
        self.metrics.operations.with_label_values(&[&*self.resource, operation, outcome]).inc();
        match finished.error() {
            None => self.normal(done, &format!("the {operation} succeeded")),
            Some(error) => self.warning(cannot, &format!("{operation} {outcome}: {error}")),
        }
        if unguarded {
            self.metrics.unguarded.with_label_values(&[&*self.resource]).inc();
            let note = "the gate did not see all of this create's traffic, so it could not prevent a re-send";
            self.warning("Unguarded", note);
        }
    }

    /// Tells, once, of what else in a new status a person would want to hear of.
    pub fn status(
        &self,
        old: &ManagedStatus,
        new: &ManagedStatus,
        end: Result<&Verdict, &ReconcileError>,
        failed_step: Option<&Step>,
    ) {
        let request = new.last_handled_reconcile_at.as_ref();
        if let Some(token) = request.filter(|_| request != old.last_handled_reconcile_at.as_ref()) {
            self.normal("ReconcileRequestHandled", &format!("handled the request {token}"));
        }
        let said = |status: &ManagedStatus| {
            status.conditions.get("Synced").map(|it| (it.reason.clone(), it.message.clone()))
        };
        let Some((_, message)) = said(new).filter(|now| Some(now) != said(old).as_ref()) else { return };
        let reason = match (new.conditions.get("Stalled"), end, failed_step) {
            (Some(stalled), _, _) => stalled.reason.as_str(),
            (None, Ok(Verdict::Paused), _) => {
                return self.normal("ReconciliationPaused", "nothing is done while paused");
            }
            (None, Ok(_) | Err(ReconcileError::NotYet(_)), _) => return,
            (None, _, Some(Step::Locate)) => "CannotConnectToProvider",
            (None, Err(ReconcileError::Missing(_)), _) => "CannotResolveResourceReferences",
            (None, _, Some(Step::Search(_) | Step::Read | Step::Plan(_))) => "CannotObserveExternalResource",
            (None, _, _) => "CannotUpdateManagedResource",
        };
        self.warning(reason, &message);
    }
}

/// The metric's label and the event's note, if this turn is part of a recovery.
fn recovery(before: &Phase, after: &Phase, contents: &Contents) -> Option<(&'static str, &'static str)> {
    use Phase::{Complete, Partial, Pending, Vacant};
    Some(match (before, after, contents) {
        (Pending, Partial(_), Contents::Found(_)) => ("found", "a search found what the create made"),
        (Pending, Vacant, Contents::Same) => ("absent", "the interrupted create made nothing"),
        (Pending | Partial(_), Complete(_, Completion::Resumed), _) => {
            ("resumed", "a replay of its journal finished the create")
        }
        (Partial(_), Complete(_, Completion::Repaired), _) => {
            ("repaired", "the create was finished in place")
        }
        (Partial(_), Complete(_, Completion::RepairedUnverified), _) => {
            ("unverified", "the create was finished in place, as far as a plan shows")
        }
        _ => return None,
    })
}
