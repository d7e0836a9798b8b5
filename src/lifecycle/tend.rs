//! A held resource: is it still there, still ours, and the only one?

use super::{
    Candidate, Claim, Class, Contents, Doubt, Facts, Held, Lookup, Mark, Marking, Moment, Mystery, Phase,
    Reading, Release, Removal, Sighting, Stall, Step, Wait,
    converge::converge,
    recover::{close_attempt, never_shown, repeat_create, repeatable},
    remove::{destroy, orphan, replace, vacate, without_reading},
};

/// Two false misses can lie a window apart when nothing was read between them, as in a frozen process.
const MIN_MISSES: u32 = 3;

pub(super) fn tend(facts: &Facts, claim: &Claim, held: &Held) -> Step {
    if let Some(name) = facts.object.external_name.as_ref().filter(|name| **name != held.resource.name) {
        return Step::stall(Stall::ExternalNameChanged {
            from: held.resource.name.clone(),
            to: name.clone(),
        });
    }
    if let Some(step) = without_reading(facts, claim) {
        return step;
    }
    let Some(reading) = &facts.reading else { return Step::Read };
    let Reading::Present { candidate, recorded } = &reading.answer else {
        return by_marker(facts, claim, held).unwrap_or_else(|| missing(facts, claim, held, reading.at));
    };
    let mark = match whose(facts, claim, held, candidate) {
        Ok(mark) => mark,
        Err(step) => return *step,
    };
    let shown = Held { resource: candidate.resource.clone(), seen: true, mark };
    if shown != *held {
        return Step::Save(claim.then(claim.phase.holding(shown)), Contents::Read);
    }
    if !recorded {
        return Step::Save(claim.clone(), Contents::Read);
    }
    match facts.object.removal {
        Some(Removal::Destroy) => destroy(facts),
        Some(_) => orphan(facts, candidate),
        None if matches!(claim.phase, Phase::Replacing(_)) => replace(facts, claim, held),
        None if facts.owes_search(claim) => look_for_twins(facts, claim, held),
        None => converge(facts, claim, held),
    }
}

/// What the read says of the marker, or what to do if it says that the resource is not ours.
fn whose(facts: &Facts, claim: &Claim, held: &Held, candidate: &Candidate) -> Result<Mark, Box<Step>> {
    let (id, kind) = (held.resource.id.clone(), facts.setting.kind);
    let step = match (&candidate.marker, &held.mark) {
        (Some(marker), _) if marker.owner == facts.object.owner => return Ok(Mark::Shown),
        (Some(marker), Mark::TakenFrom(owner)) if marker.owner == *owner && facts.is_trusted(claim) => {
            return Ok(held.mark.clone());
        }
        (Some(_), _) if facts.object.removal.is_some() => Step::Release(Release::Orphaned),
        (Some(other), _) => Step::stall(Stall::OwnedElsewhere { id, owner: other.owner.clone() }),
        (None, _) if facts.object.removal == Some(Removal::Orphan) => Step::Release(Release::Orphaned),
        (None, _) if !facts.is_trusted(claim) => Step::stall(Stall::AdoptionNotAllowed(id)),
        // The marker may have been wiped, or the resource deleted and another made under its name.
        (None, Mark::Shown) if kind.reusable_id => Step::stall(Stall::MarkerLost(id)),
        // An id that the provider made up before it called may name what was there already.
        (None, Mark::Awaited) if kind.reusable_id && kind.marking == Marking::AtCreate && !held.seen => {
            Step::stall(Stall::MarkerLost(id))
        }
        (None, _) => return Ok(held.mark.clone()),
    };
    Err(Box::new(step))
}

/// Some kinds cannot be read by their id alone, so without a record a miss may only mean that. The search for
/// the marker gives the state back.
fn by_marker(facts: &Facts, claim: &Claim, held: &Held) -> Option<Step> {
    if has_state(facts) || !matches!(facts.setting.kind.class, Class::Marked { .. }) {
        return None;
    }
    let Some(sighting) = facts.sighting(&Lookup::Own) else { return Some(Step::Search(Lookup::Own)) };
    let Sighting::Found(found) = &sighting.answer else { return None };
    let is_there = found.iter().any(|candidate| candidate.resource == held.resource);
    is_there.then(|| Step::Save(claim.clone(), Contents::Found(held.resource.id.clone())))
}

fn has_state(facts: &Facts) -> bool {
    facts.record().is_some_and(|record| record.claim.phase.held().is_some())
}

fn missing(facts: &Facts, claim: &Claim, held: &Held, asked_at: Moment) -> Step {
    let kind = facts.setting.kind;
    let since = facts.memory.missing_since.unwrap_or(facts.now);
    // A provider may return an id for a create that failed. For a keyed kind, trying again is harmless.
    let unfinished = kind.class == Class::Keyed && matches!(claim.phase, Phase::Partial(_));
    let unacknowledged = claim.doubt.is_none() && facts.frozen().is_some_and(|frozen| !frozen.acknowledged);
    let maybe_never_made = unfinished && (unacknowledged || repeatable(facts, claim));
    if held.seen && facts.memory.removals.count > 0 {
        vacate(facts, claim)
    } else if !held.seen && !maybe_never_made {
        never_shown(facts)
    } else if !facts.outlasted(since, asked_at) || facts.memory.misses < MIN_MISSES {
        Step::wait(if held.seen { Wait::Reappearance } else { Wait::FirstSight }, facts.pace(since))
    } else if !held.seen && unacknowledged {
        close_attempt(facts, claim)
    } else if !held.seen {
        repeat_create(facts, claim, Doubt::Acknowledged)
    } else if !has_state(facts) && matches!(kind.class, Class::Blind | Class::Marked { tested: false }) {
        // Without the state, "not found" may only mean that the provider cannot read this kind by its id.
        Step::stall(Stall::OutcomeUnknown(Mystery::RecordLost))
    } else if is_data_loss(facts, claim) {
        Step::stall(Stall::ResourceLost(Some(held.resource.id.clone())))
    } else {
        vacate(facts, claim)
    }
}

/// Whether creating the missing resource again would pass an empty one off as the one that was in use.
fn is_data_loss(facts: &Facts, claim: &Claim) -> bool {
    matches!(claim.phase, Phase::Complete(..)) && facts.object.removal.is_none() && !facts.recreates()
}

/// If a create's outcome was unknown, searches by tag again one settle window later, to catch a late duplicate.
fn look_for_twins(facts: &Facts, claim: &Claim, held: &Held) -> Step {
    let quiet = facts.now.since(facts.memory.quiet_since);
    if let Some(left) = facts.setting.window.checked_sub(quiet).filter(|left| !left.is_zero()) {
        return converge(facts, claim, held).waking_within(left);
    }
    let Some(sighting) = facts.sighting(&Lookup::Own) else { return Step::Search(Lookup::Own) };
    if !facts.outlasted(facts.memory.quiet_since, sighting.at) {
        return converge(facts, claim, held).waking_within(facts.pace(facts.now));
    }
    let is_twin = |it: &&Candidate| {
        it.resource != held.resource && it.marker.as_ref().is_some_and(|it| it.owner == claim.marker.owner)
    };
    let twins: Vec<_> = match &sighting.answer {
        Sighting::Found(found) => found.iter().filter(is_twin).map(|it| it.resource.id.clone()).collect(),
        Sighting::Several => return Step::stall(Stall::Duplicate(Vec::new())),
        Sighting::Impossible => Vec::new(),
    };
    if twins.is_empty() {
        Step::Save(Claim { doubt: Doubt::None, ..claim.then(claim.phase.clone()) }, Contents::Same)
    } else {
        Step::stall(Stall::Duplicate([vec![held.resource.id.clone()], twins].concat()))
    }
}
