//! A pending claim: carry it out if it is this pass's own, and otherwise find out what became of it.

use super::{
    Candidate, Claim, Class, Contents, Doubt, Facts, Held, Lookup, Mark, Marking, Mystery, Phase, Sighting,
    Stall, Step, Wait, create::claim_attempt,
};

/// Replays that may end badly before the journal is given up in favour of lookup and repair.
pub(super) const MAX_STRIKES: u32 = 4;

pub(super) fn recover(facts: &Facts, claim: &Claim) -> Step {
    if facts.just_made(claim) {
        // The new revision must be copied to the object before the create starts. That shows the claim still
        // stands: an absent record may also be one that came and went while this process was frozen.
        return Step::Save(claim.then(Phase::Pending), Contents::FrozenPlan);
    }
    if facts.memory.unsent.as_ref() == Some(&claim.attempt) && claim.doubt.is_none() {
        return Step::Save(claim.then(Phase::Vacant), Contents::Same);
    }
    let kind = facts.setting.kind;
    let edited = claim.spec != facts.object.spec;
    if edited && facts.frozen().is_none() {
        // The arguments that were sent are lost. A search with today's could find somebody else's resource.
        return by_marker_alone(facts, claim);
    }
    let Some(sighting) = facts.sighting(&Lookup::Own) else { return Step::Search(Lookup::Own) };
    let window_over = facts.outlasted(facts.memory.quiet_since, sighting.at);
    let keep_looking = || Step::wait(Wait::Outcome, facts.pace(facts.memory.quiet_since));
    match &sighting.answer {
        Sighting::Found(found) => match found.iter().find(|candidate| is_ours(facts, claim, candidate)) {
            Some(candidate) => take(claim, candidate),
            None if !window_over => keep_looking(),
            // It may be this attempt's, so giving the attempt up could leak it.
            None if let Some(candidate) = found.iter().find(|it| may_be_ours(facts, claim, it)) => {
                Step::stall(Stall::AdoptionNotAllowed(candidate.resource.id.clone()))
            }
            // Another resource has the key, so this attempt's cannot.
            None if !found.is_empty() && kind.class == Class::Keyed => close_attempt(facts, claim),
            None => not_found(facts, claim),
        },
        Sighting::Several => Step::stall(Stall::Duplicate(Vec::new())),
        // Repeating it cannot duplicate, and the cloud's complaint may name what is there.
        Sighting::Impossible if repeatable(facts, claim) && !window_over => keep_looking(),
        Sighting::Impossible if repeatable(facts, claim) => {
            replay_unread(facts, claim).unwrap_or_else(|| repeat_create(facts, claim, Doubt::Unchecked))
        }
        Sighting::Impossible => unknowable(facts, claim),
    }
}

/// Only our own marker can settle it, and finding none proves nothing.
fn by_marker_alone(facts: &Facts, claim: &Claim) -> Step {
    let Some(sighting) = facts.sighting(&Lookup::Own) else { return Step::Search(Lookup::Own) };
    let found = if let Sighting::Found(found) = &sighting.answer { found.as_slice() } else { &[] };
    match found.iter().find(|it| it.marker.is_some() && is_ours(facts, claim, it)) {
        Some(candidate) => take(claim, candidate),
        None => Step::stall(Stall::OutcomeUnknown(Mystery::ArgumentsLost)),
    }
}

/// Whether this attempt made it. For an object that may not adopt, that takes our marker or the journal's word.
fn is_ours(facts: &Facts, claim: &Claim, candidate: &Candidate) -> bool {
    let was_sent = facts.is_trusted(claim) && facts.frozen().is_some_and(|it| it.sent);
    may_be_ours(facts, claim, candidate) && (candidate.marker.is_some() || facts.object.may_adopt || was_sent)
}

/// An unmarked resource with our key is ours only because we looked first, and only if ours could be unmarked.
fn may_be_ours(facts: &Facts, claim: &Claim, candidate: &Candidate) -> bool {
    match &candidate.marker {
        _ if facts.is_former(candidate) && !facts.setting.kind.reusable_id => false,
        Some(marker) => *marker == claim.marker,
        None => facts.setting.kind.marking != Marking::AtCreate,
    }
}

/// Saves the id first. Whatever else the create had to do is in doubt, so the resource is tainted.
fn take(claim: &Claim, candidate: &Candidate) -> Step {
    let mark = if candidate.marker.is_some() { Mark::Shown } else { Mark::Awaited };
    let held = Held { resource: candidate.resource.clone(), seen: true, mark };
    let next = Claim { doubt: Doubt::Possible, ..claim.then(Phase::Partial(held)) };
    Step::Save(next, Contents::Found(candidate.resource.id.clone()))
}

/// A search made after the window has found nothing.
fn not_found(facts: &Facts, claim: &Claim) -> Step {
    let acknowledged =
        claim.doubt == Doubt::Acknowledged || facts.frozen().is_some_and(|frozen| frozen.acknowledged);
    match facts.setting.kind.class {
        Class::Blind | Class::Marked { tested: false } => unknowable(facts, claim),
        _ if !acknowledged => close_attempt(facts, claim),
        _ if repeatable(facts, claim) => repeat_create(facts, claim, Doubt::Acknowledged),
        _ => never_shown(facts),
    }
}

/// Ends an attempt that made nothing. Doing so in the record first fences a sender that may still be alive.
pub(super) fn close_attempt(facts: &Facts, claim: &Claim) -> Step {
    match facts.memory.failures.pause(facts.now) {
        Some(pause) => Step::wait(Wait::Outcome, pause),
        None => Step::Save(claim.given_up(facts.setting.kind.class, Doubt::Possible), Contents::Same),
    }
}

/// Whether the very same create can be sent again, which for a keyed kind cannot make a second resource.
pub(super) fn repeatable(facts: &Facts, claim: &Claim) -> bool {
    let object = &facts.object;
    facts.setting.kind.class == Class::Keyed
        && claim.spec == object.spec
        && object.removal.is_none()
        && object.allowed.create
        && facts.is_trusted(claim)
}

/// Goes straight to the next attempt. The claim is never vacant in between, since a deletion or an edit would
/// then take it that there is nothing to find.
pub(super) fn repeat_create(facts: &Facts, claim: &Claim, doubt: Doubt) -> Step {
    claim_attempt(facts, &claim.location, claim.doubt.max(doubt))
}

/// What the cloud acknowledged is not gone just because it has not been shown.
pub(super) fn never_shown(facts: &Facts) -> Step {
    let pace = facts.pace(facts.memory.quiet_since);
    if facts.out_of_patience() {
        Step::stall(Stall::OutcomeUnknown(Mystery::NeverShown)).waking_within(pace)
    } else {
        Step::wait(Wait::FirstSight, pace)
    }
}

/// No search can settle it, but the journal may still hold the reply that names the resource.
fn unknowable(facts: &Facts, claim: &Claim) -> Step {
    replay_unread(facts, claim).unwrap_or_else(|| Step::stall(Stall::OutcomeUnknown(Mystery::Unsearchable)))
}

/// Nothing has been read, so an id that can be reused may by now be somebody else's.
fn replay_unread(facts: &Facts, claim: &Claim) -> Option<Step> {
    replay(facts, claim).filter(|_| !facts.setting.kind.reusable_id)
}

/// The next step of a replay, if the journal allows one.
pub(super) fn replay(facts: &Facts, claim: &Claim) -> Option<Step> {
    let possible = facts.own_frozen()?.replayable
        && claim.strikes < MAX_STRIKES
        && facts.object.allowed.create
        && facts.is_trusted(claim);
    possible.then(|| match facts.memory.failures.pause(facts.now) {
        Some(pause) => Step::wait(Wait::Backoff, pause),
        None => {
            let next = Claim { strikes: claim.strikes + 1, ..claim.then(claim.phase.clone()) };
            Step::Save(next, Contents::Replay)
        }
    })
}
