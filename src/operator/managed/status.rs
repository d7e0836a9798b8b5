//! The one place where a managed resource's status is written, and the events that go with its changes.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::json;

use super::{
    pass::{Halt, Pass},
    size,
};
use crate::{
    api::{GoDuration, ManagedStatus, Statement, annotations::RECONCILE_REQUESTED},
    lifecycle::{Claim, Ending, Phase, Step, Trouble, Verdict},
    operator::writes::{has_code, replace_status},
};

/// An operation is never cancelled, but after this long the object says that it is slow.
const OVERRUN: Duration = Duration::from_secs(3600);

impl Pass<'_> {
    pub async fn write_status(
        &mut self,
        statements: Vec<Statement>,
        end: Result<&Verdict, &Trouble>,
    ) -> Result<(), Halt> {
        let status = self.status(statements);
        if status != self.object.status {
            self.replace_status(&status, end).await?;
        }
        self.time_milestones(&status, end == Ok(&Verdict::Settled));
        Ok(())
    }

    async fn replace_status(
        &self,
        status: &ManagedStatus,
        end: Result<&Verdict, &Trouble>,
    ) -> Result<(), Halt> {
        let mut raw = self.object.raw.clone();
        raw.data["status"] = json!(status);
        raw.metadata.managed_fields = None;
        match replace_status(&self.object.key.api(&self.context.client), &raw).await {
            Err(error) if !has_code(&error, 404) => return Err(Halt::api("write the status", &error)),
            _ => self.announce_status(status, end),
        }
        Ok(())
    }

    fn status(&self, statements: Vec<Statement>) -> ManagedStatus {
        let (generation, now) = (self.object.raw.metadata.generation, Timestamp::now());
        let mut status = self.object.status.clone();
        status.observed_generation = generation.unwrap_or_default();
        status.last_handled_reconcile_at =
            self.object.annotation(RECONCILE_REQUESTED).map(Into::into).or(status.last_handled_reconcile_at);
        for statement in statements.into_iter().chain(self.overrun()) {
            let statement = match statement {
                Statement::Set(kind, holds, reason, message) => {
                    Statement::Set(kind, holds, reason, self.redactor.clean_long(&message))
                }
                clear => clear,
            };
            status.conditions.apply(statement, generation, now);
        }
        // What a read showed is this object's business only if the resource turned out to be its own.
        let foreign = status
            .conditions
            .get("Stalled")
            .is_some_and(|it| ["OwnedElsewhere", "AlreadyExists"].contains(&&*it.reason));
        if let Some(state) = self.state.as_ref().filter(|_| !foreign) {
            let spec = &self.object.spec;
            status.at_provider =
                self.kind.entry.layout.show_for(&state.value, [&spec.for_provider, &spec.init_provider]);
        }
        if let Some(arguments) = &self.arguments {
            status.references.clone_from(&arguments.references);
        }
        if let Some(plan) = &self.plan {
            status.plan = plan.changes.iter().map(|change| self.redactor.clean_change(change)).collect();
        }
        size::trim(&mut status, &self.object.raw);
        status
    }

    fn overrun(&self) -> Option<Statement> {
        let message = format!("it has run for more than {}, and is left to finish", GoDuration(OVERRUN));
        (self.notes.began?.elapsed() > OVERRUN).then_some(Statement::Set(
            "AsyncOperation",
            false,
            "Ongoing",
            message,
        ))
    }

    /// Operations announce themselves. This is for what else a person would want to hear of, once.
    fn announce_status(&self, status: &ManagedStatus, end: Result<&Verdict, &Trouble>) {
        let (events, object) = (&self.context.events, &self.object.reference(&self.kind));
        let request = status.last_handled_reconcile_at.as_ref();
        if let Some(token) =
            request.filter(|_| request != self.object.status.last_handled_reconcile_at.as_ref())
        {
            events.normal(object, "ReconcileRequestHandled", &format!("handled the request {token}"));
        }
        let said = |status: &ManagedStatus| {
            status.conditions.get("Synced").map(|it| (it.reason.clone(), it.message.clone()))
        };
        let Some((_, message)) = said(status).filter(|now| Some(now) != said(&self.object.status).as_ref())
        else {
            return;
        };
        let reason = match (status.conditions.get("Stalled"), end, &self.failed_at) {
            (Some(stalled), _, _) => stalled.reason.as_str(),
            (None, Ok(Verdict::Paused), _) => {
                return events.normal(object, "ReconciliationPaused", "nothing is done while paused");
            }
            (None, Ok(_) | Err(Trouble::NotYet(_)), _) => return,
            (None, _, Some(Step::Locate)) => "CannotConnectToProvider",
            (None, Err(Trouble::Missing(_)), _) => "CannotResolveResourceReferences",
            (None, _, Some(Step::Search(_) | Step::Read | Step::Plan(_))) => "CannotObserveExternalResource",
            (None, _, _) => "CannotUpdateManagedResource",
        };
        events.warning(object, reason, &message);
    }

    /// Tells of the turns in a resource's history that no operation announces.
    pub fn announce_phase(&self, before: Option<&Claim>, now: &Claim) {
        let (events, object) = (&self.context.events, &self.object.reference(&self.kind));
        let same_attempt = before.filter(|before| before.attempt == now.attempt);
        match (same_attempt.map(|claim| &claim.phase), &now.phase) {
            (None, Phase::Pending) => {
                events.normal(object, "PendingExternalResource", &format!("creating in {}", now.location))
            }
            (None, Phase::Complete(held, Ending::Adopted)) => {
                events.normal(object, "AdoptedExternalResource", &format!("adopted {}", held.resource.id));
            }
            (Some(Phase::Pending), Phase::Partial(held)) => {
                let note = format!("{} exists, but its create did not finish", held.resource.id);
                events.warning(object, "TaintedExternalResource", &note);
            }
            (Some(Phase::Complete(held, _)), Phase::Vacant) if !self.object.is_deleting() => {
                events.warning(
                    object,
                    "LostExternalResource",
                    &format!("{} is gone from the cloud", held.resource.id),
                );
            }
            _ => {}
        }
    }
}
