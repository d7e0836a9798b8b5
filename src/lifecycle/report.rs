//! The conditions that the end of a reconcile calls for.

use super::{
    Completion, Facts, Goal, Names, Operation, Phase, Plan, Provisioning, ReadResult, ReconcileError, Stall,
    Verdict, Wait,
    messages::{list, stall_message, wait_message},
};
use crate::api::{ConditionUpdate, Conditions};

const FAILED: &str = "the cloud reports that the last change of the resource failed";

/// What to say after a reconcile. `before` is what the object says now.
pub fn report(
    facts: &Facts,
    end: Result<&Verdict, &ReconcileError>,
    before: &Conditions,
    names: &Names,
) -> Vec<ConditionUpdate> {
    let settled = matches!(end, Ok(Verdict::Settled | Verdict::Restricted(_)));
    let failure = failure(facts, before).filter(|_| !settled);
    let mut statements = match end {
        Err(ReconcileError::Invalid(message)) => stalled("InvalidSpec", message.clone()),
        Err(ReconcileError::Taken(message)) => stalled("OwnedElsewhere", message.clone()),
        Err(ReconcileError::NotYet(message)) => progressing(None, message.clone()),
        Err(ReconcileError::Missing(message) | ReconcileError::Failed(message)) => {
            progressing(Some(message.clone()), message.clone())
        }
        Err(ReconcileError::Stale) | Ok(Verdict::Released) => return Vec::new(),
        Ok(Verdict::Paused) => return paused(before),
        Ok(Verdict::Settled | Verdict::Restricted(_)) => at_rest(synced(None)),
        Ok(Verdict::Stalled(stall)) => {
            let explains = matches!(
                stall,
                Stall::PartialCreate { .. }
                    | Stall::CreateRejected(_)
                    | Stall::OutcomeUnknown(_)
                    | Stall::UpdateOutcomeUnknown(_)
            );
            let cause = failure.as_ref().filter(|_| explains).map(|error| format!("{error}\n"));
            stalled(stall.reason(), cause.unwrap_or_default() + &stall_message(facts, stall, names))
        }
        Ok(Verdict::Working(operation)) => {
            let error = facts.memory.retrying.clone().or(failure.clone());
            progressing(error, format!("{} is running", noun(*operation)))
        }
        Ok(Verdict::Waiting(wait)) => {
            let message = wait_message(facts, wait, names);
            let error = (*wait == Wait::Existence).then(|| message.clone());
            let error = error.or(facts.memory.deposed.error.as_ref().map(|_| message.clone()));
            progressing(error.or(failure.clone()), message)
        }
    };
    let note = statements.iter().find_map(|statement| match statement {
        ConditionUpdate::Set("Reconciling" | "Stalled", _, _, message) => message.lines().next(),
        _ => None,
    });
    let ready = ready(facts, settled, before, note.unwrap_or_default());
    statements.splice(0..0, ready);
    statements.extend(operations(facts, settled, before));
    statements.extend(tainted(facts, failure, before));
    statements.extend(up_to_date(facts, end));
    statements
}

pub(super) fn synced(error: Option<String>) -> ConditionUpdate {
    match error {
        Some(error) => ConditionUpdate::Set("Synced", false, "ReconcileError", error),
        None => ConditionUpdate::Set("Synced", true, "ReconcileSuccess", String::new()),
    }
}

pub(super) fn at_rest(synced: ConditionUpdate) -> Vec<ConditionUpdate> {
    vec![synced, ConditionUpdate::Clear("Reconciling"), ConditionUpdate::Clear("Stalled")]
}

/// What to say of a paused object.
pub fn paused(before: &Conditions) -> Vec<ConditionUpdate> {
    // kstatus takes an object that has no Ready condition for a ready one.
    let unread =
        ConditionUpdate::Set("Ready", false, "Unavailable", "it was paused before it was first read".into());
    let ready = before.get("Ready").is_none().then_some(unread);
    ready
        .into_iter()
        .chain(at_rest(ConditionUpdate::Set("Synced", false, "ReconcilePaused", String::new())))
        .collect()
}

pub(super) fn progressing(error: Option<String>, message: String) -> Vec<ConditionUpdate> {
    let reason = if error.is_some() { "ProgressingWithRetry" } else { "Progressing" };
    vec![
        synced(error),
        ConditionUpdate::Set("Reconciling", true, reason, message),
        ConditionUpdate::Clear("Stalled"),
    ]
}

pub(super) fn stalled(reason: &'static str, message: String) -> Vec<ConditionUpdate> {
    let stalled = ConditionUpdate::Set("Stalled", true, reason, message.clone());
    vec![synced(Some(message)), ConditionUpdate::Clear("Reconciling"), stalled]
}

fn noun(operation: Operation) -> &'static str {
    match operation {
        Operation::Create | Operation::Replay => "create",
        Operation::Update | Operation::Untag => "update",
        Operation::Destroy | Operation::DestroyDeposed => "delete",
    }
}

/// The last operation's error. After a restart only the object remembers it.
fn failure(facts: &Facts, before: &Conditions) -> Option<String> {
    if facts.memory.last.is_none() {
        let condition = before.get("LastAsyncOperation").filter(|_| !before.holds("LastAsyncOperation"));
        return condition.map(|condition| condition.message.clone());
    }
    facts.memory.failure().map(|(operation, error)| format!("{} failed: {error}", noun(operation)))
}

fn ready(facts: &Facts, settled: bool, before: &Conditions, note: &str) -> Option<ConditionUpdate> {
    let not = |reason| Some(ConditionUpdate::Set("Ready", false, reason, note.into()));
    let available = Some(ConditionUpdate::Set("Ready", true, "Available", String::new()));
    let read_result = facts.read_result.as_ref().map(|read_result| &read_result.answer);
    let intent = facts.intent().filter(|intent| intent.tag.owner == facts.object.owner);
    match (intent.map(|intent| &intent.phase), read_result) {
        _ if facts.object.removal.is_some() => not("Deleting"),
        _ if intent.is_some_and(|intent| intent.heir.is_some()) => not("Unavailable"),
        (Some(Phase::Complete(held, _)), _) if !held.seen => not("Creating"),
        (None | Some(Phase::Complete(..)), _) if facts.provisioning() == Provisioning::Failed => {
            Some(ConditionUpdate::Set("Ready", false, "Unavailable", FAILED.into()))
        }
        (Some(Phase::Complete(..)), _)
            if facts.provisioning() == Provisioning::Running && !before.holds("Ready") =>
        {
            not("Unavailable")
        }
        (Some(Phase::Complete(..)), Some(ReadResult::Present { .. })) => available,
        // A reconcile that read nothing has no news.
        (Some(Phase::Complete(..)), None) if before.get("Ready").is_some() => None,
        (Some(Phase::Complete(..) | Phase::Replacing(_)), _) => not("Unavailable"),
        (Some(Phase::Pending | Phase::Partial(_)), _) => not("Creating"),
        (None | Some(Phase::Vacant), _) if settled => available,
        (None | Some(Phase::Vacant), _) if facts.object.allowed.create && intent == facts.intent() => {
            not("Creating")
        }
        (None | Some(Phase::Vacant), _) => not("Unavailable"),
    }
}

fn operations(facts: &Facts, settled: bool, before: &Conditions) -> Vec<ConditionUpdate> {
    let memory = &facts.memory;
    let current = match memory.running {
        Some(_) => Some(ConditionUpdate::Set("AsyncOperation", false, "Ongoing", String::new())),
        None if memory.last.is_none() && before.get("AsyncOperation").is_none() => None,
        None => Some(ConditionUpdate::Set("AsyncOperation", true, "Finished", String::new())),
    };
    let success = ConditionUpdate::Set("LastAsyncOperation", true, "Success", String::new());
    let last = match (memory.failure(), failure(facts, before)) {
        (_, Some(_)) if settled => Some(success),
        (Some((operation, _)), Some(message)) => {
            let reason = if operation == Operation::Destroy { "DestroyFailure" } else { "ApplyFailure" };
            Some(ConditionUpdate::Set("LastAsyncOperation", false, reason, message))
        }
        _ => memory.last.as_ref().map(|_| success),
    };
    current.into_iter().chain(last).collect()
}

fn tainted(facts: &Facts, failure: Option<String>, before: &Conditions) -> Option<ConditionUpdate> {
    let healed = |reason, message: &str| ConditionUpdate::Set("Tainted", false, reason, message.into());
    let had_failed = before.get("Tainted").is_some_and(|it| it.reason == "ProvisioningFailed");
    Some(match facts.intent()?.phase {
        Phase::Complete(..) if facts.provisioning() == Provisioning::Failed => {
            ConditionUpdate::Set("Tainted", true, "ProvisioningFailed", FAILED.into())
        }
        Phase::Complete(..)
            if had_failed
                && (facts.read_result.is_none() || facts.provisioning() == Provisioning::Running) =>
        {
            return None;
        }
        Phase::Partial(_) => {
            let cause = failure.unwrap_or_else(|| {
                "the outcome of the create was lost, and a search found the resource".into()
            });
            let message = format!("{cause}\nThe resource exists, but its create did not finish.");
            ConditionUpdate::Set("Tainted", true, "PartialCreate", message)
        }
        Phase::Complete(_, Completion::Resumed) => healed("Resumed", "the create was resumed and finished"),
        Phase::Complete(_, Completion::Repaired) => healed("Repaired", "the resource was finished in place"),
        Phase::Complete(_, Completion::Accepted) => {
            healed("Accepted", "a person accepted the resource as it is")
        }
        Phase::Complete(_, Completion::RepairedUnverified) => healed(
            "RepairedUnverified",
            "the resource matches its spec, but its create may have had steps that a plan does not show",
        ),
        _ => ConditionUpdate::Clear("Tainted"),
    })
}

fn up_to_date(facts: &Facts, end: Result<&Verdict, &ReconcileError>) -> Option<ConditionUpdate> {
    let diff = match &facts.plan.as_ref().filter(|(goal, _)| *goal != Goal::BeforeDelete)?.1 {
        Plan::Create(_) => return Some(ConditionUpdate::Clear("UpToDate")),
        Plan::NoChange => {
            return Some(ConditionUpdate::Set("UpToDate", true, "ObserveMatched", String::new()));
        }
        Plan::NotCleared(diff) => {
            let message = format!(
                "the cloud still differs in {}, which the provider cannot clear. Set the value that you want in \
                 spec.forProvider, or move the field to spec.initProvider to keep the present one.",
                list(&diff.fields)
            );
            return Some(ConditionUpdate::Set("UpToDate", false, "NotCleared", message));
        }
        Plan::Update(diff) | Plan::Replace(diff) | Plan::Revise(diff) => diff,
    };
    let reason = match end {
        Ok(Verdict::Restricted(_) | Verdict::Stalled(_)) => "UpdateRestricted",
        _ if facts.memory.failure().is_some() => "UpdateFailed",
        _ => "UpdateRequested",
    };
    Some(ConditionUpdate::Set(
        "UpToDate",
        false,
        reason,
        format!("the cloud differs in {}", list(&diff.fields)),
    ))
}
