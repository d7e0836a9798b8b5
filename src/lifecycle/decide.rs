//! The top of the decision: bring the stored history up to date, then go by its phase.

use super::{
    Annotated, Claim, Facts, Location, Mystery, Phase, Release, Removal, Rest, Stall, Step, Verdict,
    create::look_first, obey::obey, recover::recover, save_outcome::save_outcome, tend::tend,
};

/// The one thing to do next.
pub fn decide(facts: &Facts) -> Step {
    let step = next_step(facts);
    let Step::Rest(Rest { verdict: Verdict::Stalled(stall), wake }) = &step else { return step };
    let Some(choice) = stall.answered(facts) else { return step };
    let step = obey(facts, stall, choice);
    wake.iter().fold(step, |step, limit| step.waking_within(*limit))
}

fn next_step(facts: &Facts) -> Step {
    if let Some(operation) = facts.memory.running {
        return Step::rest(Verdict::Working(operation));
    }
    if let Some(step) = keep_books(facts) {
        return step;
    }
    if let Some(operation) = facts.licence {
        return Step::Start(operation);
    }
    if facts.object.paused || !facts.object.allowed.observe {
        return Step::rest(Verdict::Paused);
    }
    match facts.object.removal {
        Some(_) if !facts.object.finalizer => return Step::rest(Verdict::Released),
        Some(Removal::Abandon) => return Step::Release(Release::Orphaned),
        Some(Removal::Retain) => return Step::Release(Release::Retained),
        _ => {}
    }
    match &facts.object.annotated {
        Annotated::Nothing if facts.own_record().is_none() => match names_another(facts) {
            Some(conflict) => Step::stall(conflict),
            None => look_first(facts),
        },
        Annotated::Claim(claim) => by_phase(facts, claim),
        Annotated::Nothing | Annotated::Damaged => Step::stall(Stall::OutcomeUnknown(Mystery::DamagedClaim)),
        Annotated::Newer(format) => Step::stall(Stall::NewerFormat(*format)),
    }
}

/// Writes down what is already known. This goes on while paused, because it is how an id is kept.
fn keep_books(facts: &Facts) -> Option<Step> {
    let Facts { object, record, .. } = facts;
    if object.removal.is_some() && !object.finalizer {
        return facts.memory.finished.as_ref().map(|_| Step::Discard);
    }
    match (&object.annotated, record) {
        (Annotated::Nothing | Annotated::Damaged, Some(record)) if can_restore(facts) => {
            return Some(Step::Annotate(record.claim.clone()));
        }
        (Annotated::Claim(claim), Some(record)) if record.claim.follows(claim) => {
            return Some(Step::Annotate(record.claim.clone()));
        }
        _ => {}
    }
    facts.memory.finished.as_ref().map(|finished| save_outcome(facts, finished))
}

/// Whether the record can stand in for a lost claim, or is there for an object that has returned.
///
/// Compare-and-swap cannot tell a record that was never written from one that was deleted, so a process that
/// thaws may put an old attempt where a lost record was. Each attempt's `-pending` stamp gives that away.
fn can_restore(facts: &Facts) -> bool {
    let stamps = facts
        .record
        .as_ref()
        .and_then(|record| record.stamp.as_ref())
        .zip(facts.object.pending_stamp.as_ref());
    let is_ours =
        facts.own_record().is_some() || (facts.left_over().is_some() && names_another(facts).is_none());
    is_ours && stamps.is_none_or(|(then, now)| then == now)
}

/// Set if an earlier object's record holds another resource than this one names. Going on would overwrite it.
fn names_another(facts: &Facts) -> Option<Stall> {
    let (held, named) =
        (&facts.left_over()?.claim.phase.held()?.resource, facts.object.external_name.as_ref()?);
    (*named != held.name && *named != held.id)
        .then(|| Stall::LeftOver { holds: held.name.clone(), named: named.clone() })
}

fn by_phase(facts: &Facts, claim: &Claim) -> Step {
    let object = &facts.object;
    if claim.marker.owner != object.owner {
        // A copy, in another cluster or under another name. The original may be alive and well.
        let copy = Stall::ForeignClaim { cluster: claim.cluster.clone() };
        return if object.removal.is_some() { Step::Release(Release::Orphaned) } else { Step::stall(copy) };
    }
    let unnamed = claim.phase.held().is_some() && object.external_name.is_none();
    if !object.finalizer || unnamed {
        return Step::Annotate(claim.clone());
    }
    if claim.phase == Phase::Vacant && !facts.owes_search(claim) {
        return look_first(facts);
    }
    let Some(location) = &facts.location else { return Step::Locate };
    if *location != claim.location {
        return moved(facts, claim, location);
    }
    match &claim.phase {
        Phase::Vacant => look_first(facts),
        Phase::Pending => recover(facts, claim),
        Phase::Partial(held) | Phase::Complete(held, _) | Phase::Replacing(held) => tend(facts, claim, held),
    }
}

/// The resource is not where the spec now points, which must never be taken for its being gone.
fn moved(facts: &Facts, claim: &Claim, location: &Location) -> Step {
    if facts.object.removal == Some(Removal::Orphan) {
        return Step::Release(Release::Orphaned);
    }
    Step::stall(Stall::LocationChanged { from: claim.location.clone(), to: location.clone() })
}
