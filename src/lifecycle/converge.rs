//! Bringing a resource in line with its spec, which includes finishing a create that stopped half way.

use super::{
    Completion, Contents, CreateIntent, Facts, Goal, Held, Operation, Phase, Plan, Provisioning, Stall, Step,
    Verdict, Wait,
    memory::Streak,
    recover::{close_attempt, repeatable, replay},
};
use crate::api::PartialCreatePolicy;

/// How often a write that succeeds and changes nothing is tried.
pub(super) const MAX_REPEATS: u32 = 3;
/// Failures to finish a create after which a person is told. The tries go on.
const FAILURES_BEFORE_STALLING: u32 = 10;

pub(super) fn converge(facts: &Facts, intent: &CreateIntent, held: &Held) -> Step {
    match intent.phase {
        Phase::Partial(_) => finish(facts, intent, held),
        _ => follow_plan(facts, Goal::Converge).unwrap_or_else(|| match facts.saved_change() {
            None if facts.provisioning() == Provisioning::Running => {
                Step::end(Verdict::Settled).requeue_within(facts.pace(facts.memory.held_since))
            }
            None => Step::end(Verdict::Settled),
            // A write that is still on its way could change the resource again.
            Some(_) if facts.awaits_change() => {
                Step::end(Verdict::Settled).requeue_within(facts.settings.window)
            }
            Some(_) => Step::Save(intent.clone(), Contents::ChangeSettled),
        }),
    }
}

/// Finishes the same resource: by replay where the journal allows it, otherwise by an update in place.
fn finish(facts: &Facts, intent: &CreateIntent, held: &Held) -> Step {
    if facts.object.partial == PartialCreatePolicy::Hold && facts.object.failed_stamp {
        return Step::stall(Stall::PartialCreate { held: true });
    }
    let unedited = intent.spec == facts.object.spec;
    let step = unedited
        .then(|| create_again(facts, intent).or_else(|| replay(facts, intent)))
        .flatten()
        .unwrap_or_else(|| repair(facts, intent, held));
    match step {
        Step::End(end) if facts.memory.failures.count >= FAILURES_BEFORE_STALLING => {
            let stalled = Step::stall(Stall::PartialCreate { held: false });
            stalled.requeue_within(end.requeue_after.unwrap_or(facts.settings.window))
        }
        step => step,
    }
}

/// A create that failed in the cloud and left its resource is sent again, where that overwrites the resource.
fn create_again(facts: &Facts, intent: &CreateIntent) -> Option<Step> {
    let create =
        facts.own_create().filter(|it| it.sent && it.repeatable && facts.settings.kind.overwrites)?;
    let has_failed = match facts.provisioning() {
        Provisioning::Succeeded => create.failed,
        Provisioning::Running => false,
        Provisioning::Failed => true,
    };
    (has_failed && repeatable(facts, intent)).then(|| match facts.memory.failures.pause(facts.now) {
        Some(pause) => Step::wait(Wait::Backoff, pause),
        None => await_resent(facts)
            .unwrap_or(Step::Save(intent.then(intent.phase.clone()), Contents::CreateAgain)),
    })
}

/// A create that was sent again and has no answer may still be on its way. It would bring back a resource that had
/// been destroyed or renamed meanwhile.
fn await_resent(facts: &Facts) -> Option<Step> {
    let is_resent = facts.saved_create()?.resent || facts.intent()?.strikes > 0;
    let (since, _) = facts.memory.unanswered.filter(|_| is_resent)?;
    (!facts.outlasted(since, facts.now)).then(|| Step::wait(Wait::Outcome, facts.pace(since)))
}

fn repair(facts: &Facts, intent: &CreateIntent, held: &Held) -> Step {
    if facts.provisioning() == Provisioning::Running {
        return Step::wait(Wait::Provisioning, facts.pace(facts.memory.quiet_since));
    }
    if is_unapplied_setting(facts, intent) {
        return match facts.outlasted(facts.memory.quiet_since, facts.read_at()) {
            true => close_attempt(facts, intent),
            false => Step::wait(Wait::Outcome, facts.pace(facts.memory.quiet_since)),
        };
    }
    let own = facts.own_create().is_some();
    let completion = if own && facts.settings.kind.repairable {
        Completion::Repaired
    } else {
        Completion::RepairedUnverified
    };
    follow_plan(facts, if own { Goal::Repair } else { Goal::Converge })
        .unwrap_or_else(|| Step::Save(intent.then(Phase::Complete(held.clone(), completion)), Contents::Same))
}

/// A setting is found whether or not its create arrived. If only a create can give it its values, none has.
fn is_unapplied_setting(facts: &Facts, intent: &CreateIntent) -> bool {
    facts.settings.kind.setting
        && matches!(facts.planned(Goal::Repair), Some(Plan::Replace(_)))
        && facts.own_create().is_some_and(|create| !create.acknowledged)
        && repeatable(facts, intent)
}

/// The next step towards `goal`, or nothing when the cloud is already there.
fn follow_plan(facts: &Facts, goal: Goal) -> Option<Step> {
    // Finishing a create is part of creating.
    let allowed = facts.object.allowed.update || (goal == Goal::Repair && facts.object.allowed.create);
    Some(match facts.planned(goal) {
        None => Step::Plan(goal),
        Some(Plan::NoChange | Plan::NotCleared(_) | Plan::Create(_)) => return None,
        Some(Plan::Update(diff) | Plan::Replace(diff) | Plan::Revise(diff)) if !allowed => {
            Step::end(Verdict::Restricted(diff.clone()))
        }
        Some(Plan::Update(diff)) => repeated_drift(facts, &diff.digest, &diff.fields).unwrap_or_else(|| {
            write_again(facts, Operation::Update, facts.memory.updates, Stall::UpdateLoop(diff.clone()))
        }),
        Some(Plan::Replace(diff) | Plan::Revise(diff)) => {
            Step::stall(Stall::RequiresReplacement(diff.clone()))
        }
    })
}

/// Pauses a repair that keeps being undone. Two objects that want different things would otherwise fight for ever.
pub(super) fn repeated_drift(facts: &Facts, drift: &str, fields: &[String]) -> Option<Step> {
    let pause = facts.memory.drift_pause(drift, facts.now).filter(|_| facts.object.removal.is_none())?;
    Some(Step::stall(Stall::RepeatedDrift(fields.into())).requeue_within(pause))
}

/// Starts a write that may already have succeeded `streak` times without showing any effect.
pub(super) fn write_again(facts: &Facts, operation: Operation, streak: Streak, in_vain: Stall) -> Step {
    if streak.count >= MAX_REPEATS {
        // Until a window has passed, the lack of effect may be no more than a stale read.
        let asked_at = facts.read_result.as_ref().map_or(facts.now, |read_result| read_result.at);
        return if facts.outlasted(streak.last, asked_at) {
            Step::stall(in_vain)
        } else {
            Step::wait(Wait::Effect, facts.pace(streak.last))
        };
    }
    if let Some(step) = await_resent(facts) {
        return step;
    }
    let Some(intent) = facts.intent().filter(|_| !facts.awaits_change()) else {
        return Step::wait(Wait::ChangeOutcome, facts.pace(facts.memory.change_since));
    };
    match (streak.pause(facts.now), facts.memory.failures.pause(facts.now)) {
        (_, Some(pause)) => Step::wait(Wait::Backoff, pause),
        (Some(pause), None) => Step::wait(Wait::Effect, pause),
        // Only a new revision fences a create or a replay that may still be alive.
        (None, None) if matches!(intent.phase, Phase::Partial(_)) => {
            Step::Save(intent.then(intent.phase.clone()), Contents::Change(operation))
        }
        (None, None) => Step::Save(intent.clone(), Contents::Change(operation)),
    }
}
