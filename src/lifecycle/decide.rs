//! The top of the decision: bring the stored history up to date, then go by its phase.

use super::{
    Annotated, CreateIntent, End, Facts, Location, Phase, Release, Removal, Stall, Step, UnknownReason,
    Verdict,
    create::look_before_create,
    deposed::{before_release, give_up},
    moves::{after_offer, change_owner, close_offer},
    obey::obey,
    observe::observe_held,
    recover::recover,
    save_outcome::save_outcome,
};

/// The one thing to do next.
pub fn decide(facts: &Facts) -> Step {
    match with_answer(facts, next_step(facts)) {
        Step::Release(release) => before_release(facts, release).unwrap_or(Step::Release(release)),
        step => step,
    }
}

/// What to do in place of a stall that a person has answered.
fn with_answer(facts: &Facts, step: Step) -> Step {
    let Step::End(End { verdict: Verdict::Stalled(stall), requeue_after }) = &step else { return step };
    let Some(choice) = stall.answered(facts) else { return step };
    requeue_after.iter().fold(obey(facts, stall, choice), |step, limit| step.requeue_within(*limit))
}

fn next_step(facts: &Facts) -> Step {
    if let Some(operation) = facts.memory.running {
        return Step::end(Verdict::Working(operation));
    }
    if let Some(step) = save_what_is_known(facts) {
        return step;
    }
    if let Some(operation) = facts.permitted {
        return Step::Start(operation);
    }
    if facts.object.paused || !facts.object.allowed.observe {
        return Step::end(Verdict::Paused);
    }
    if facts.object.removal.is_some() && !facts.object.finalizer {
        return Step::end(Verdict::Released);
    }
    if let Some(step) = after_offer(facts).or_else(|| close_offer(facts, facts.intent()?)) {
        return step;
    }
    match facts.object.removal {
        // The heir takes the state that is left.
        Some(Removal::Abandon) if facts.succession.heir.is_some() => return Step::Release(Release::Retained),
        Some(Removal::Abandon) => return Step::Release(Release::Orphaned),
        Some(Removal::Retain) => return Step::Release(Release::Retained),
        Some(_) => {}
        None if let Some(stall) = misdescribed(facts) => return Step::stall(stall),
        None => {}
    }
    match &facts.object.annotated {
        Annotated::Nothing if facts.own_state().is_none() => match names_another(facts) {
            Some(conflict) => Step::stall(conflict),
            None => look_before_create(facts),
        },
        Annotated::Intent(intent) => by_phase(facts, intent),
        Annotated::Nothing | Annotated::Damaged => {
            Step::stall(Stall::OutcomeUnknown(UnknownReason::DamagedIntent))
        }
        Annotated::Newer(format) => Step::stall(Stall::NewerFormat(*format)),
    }
}

fn misdescribed(facts: &Facts) -> Option<Stall> {
    let invalid = facts.object.invalid.clone().map(Stall::InvalidAnnotation);
    invalid.or_else(|| facts.succession.namesake.clone().map(Stall::SameIdentity))
}

/// Writes down what is already known. This goes on while paused, because it is how an id is kept.
fn save_what_is_known(facts: &Facts) -> Option<Step> {
    let Facts { object, stored, .. } = facts;
    if object.removal.is_some() && !object.finalizer {
        return facts.memory.finished.as_ref().map(|_| Step::Discard);
    }
    match (&object.annotated, stored) {
        (Annotated::Nothing | Annotated::Damaged, Some(stored)) if can_restore(facts) => {
            return Some(Step::Annotate(stored.intent.clone()));
        }
        (Annotated::Intent(intent), Some(stored)) if stored.intent.follows(intent) => {
            return Some(Step::Annotate(stored.intent.clone()));
        }
        _ => {}
    }
    facts.memory.finished.as_ref().map(|finished| save_outcome(facts, finished))
}

/// Whether the state can stand in for a lost intent, or is there for an object that has returned.
///
/// Compare-and-swap cannot tell stored state that was never written from one that was deleted, so a process that
/// thaws may put an old attempt where a lost state was. Each attempt's `-pending` stamp gives that away.
fn can_restore(facts: &Facts) -> bool {
    let stamps = facts
        .stored
        .as_ref()
        .and_then(|stored| stored.stamp.as_ref())
        .zip(facts.object.pending_stamp.as_ref());
    let is_ours =
        facts.own_state().is_some() || (facts.left_over().is_some() && names_another(facts).is_none());
    is_ours && stamps.is_none_or(|(then, now)| then == now)
}

/// Set if an earlier object's state holds another resource than this one names. Going on would overwrite it.
fn names_another(facts: &Facts) -> Option<Stall> {
    let (held, named) =
        (&facts.left_over()?.intent.phase.held()?.resource, facts.object.external_name.as_ref()?);
    (*named != held.name && *named != held.id)
        .then(|| Stall::LeftOver { holds: held.name.clone(), named: named.clone() })
}

fn by_phase(facts: &Facts, intent: &CreateIntent) -> Step {
    let object = &facts.object;
    if intent.tag.owner != object.owner {
        // A copy, in another cluster or under another name. The original may be alive and well.
        let copy = Stall::ForeignIntent { cluster: intent.cluster.clone() };
        return if object.removal.is_some() { Step::Release(Release::Orphaned) } else { Step::stall(copy) };
    }
    let unnamed = intent.phase.held().is_some() && object.external_name.is_none();
    if !object.finalizer || unnamed {
        return Step::Annotate(intent.clone());
    }
    if let Some(step) = give_up(facts, intent) {
        return step;
    }
    if intent.phase == Phase::Vacant && !facts.owes_search(intent) {
        return change_owner(facts, intent).unwrap_or_else(|| look_before_create(facts));
    }
    let Some(location) = &facts.location else { return Step::Locate };
    if *location != intent.location {
        return moved(facts, intent, location);
    }
    match &intent.phase {
        Phase::Vacant => look_before_create(facts),
        Phase::Pending => recover(facts, intent),
        Phase::Partial(held) | Phase::Complete(held, _) | Phase::Replacing(held) => {
            observe_held(facts, intent, held)
        }
    }
}

/// The resource is not where the spec now points, which must never be taken for its being gone.
fn moved(facts: &Facts, intent: &CreateIntent, location: &Location) -> Step {
    if facts.object.removal == Some(Removal::Orphan) {
        return Step::Release(Release::Orphaned);
    }
    Step::stall(Stall::LocationChanged { from: intent.location.clone(), to: location.clone() })
}
