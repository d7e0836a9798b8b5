//! Before a create: look first, adopt what is ours, and otherwise claim an attempt.

use super::{
    Candidate, Claim, Class, Contents, Doubt, Ending, Facts, Goal, Held, Heritage, Location, Lookup, Mark,
    Mystery, Phase, Plan, Release, Sighting, Stall, Step, Verdict, Wait,
};
use crate::api::AdoptionPolicy;

/// The object holds no resource, and no attempt is open.
pub(super) fn look_first(facts: &Facts) -> Step {
    let object = &facts.object;
    let owed = facts.claim().filter(|claim| facts.owes_search(claim));
    if object.removal.is_some() && owed.is_none() && heritage(facts) == Heritage::None {
        return Step::Release(if facts.claim().is_some() { Release::Gone } else { Release::Orphaned });
    }
    let Some(location) = &facts.location else { return Step::Locate };
    let given = object.external_name.clone().filter(|_| !facts.setting.kind.named && owed.is_none());
    if given.is_none() && object.removal.is_none() && object.allowed.create {
        // Planning comes before the search, so that a bad spec is reported whatever the cloud says.
        match facts.planned(Goal::Create) {
            None => return Step::Plan(Goal::Create),
            Some(_) if facts.setting.kind.setting => return claim_attempt(facts, location, facts.doubt()),
            Some(_) => {}
        }
    }
    let lookup = given.map_or(Lookup::Own, Lookup::Id);
    let Some(sighting) = facts.sighting(&lookup) else { return Step::Search(lookup) };
    let window_over = facts.outlasted(facts.memory.quiet_since, sighting.at);
    match (&sighting.answer, &lookup) {
        (Sighting::Several, _) => Step::stall(Stall::Duplicate(Vec::new())),
        (Sighting::Found(found), _) if !window_over && found.iter().any(|it| facts.is_former(it)) => {
            Step::wait(Wait::Effect, facts.pace(facts.memory.quiet_since))
        }
        (Sighting::Found(found), _) if !found.is_empty() => judge(facts, location, found, &lookup),
        _ if !object.allowed.create && object.removal.is_none() => {
            Step::wait(Wait::Existence, facts.setting.window)
        }
        (_, Lookup::Id(id)) => Step::stall(Stall::NoSuchResource(id.clone())),
        (_, Lookup::Own) => match owed {
            Some(claim) if window_over => {
                Step::Save(Claim { doubt: Doubt::None, ..claim.then(Phase::Vacant) }, Contents::Same)
            }
            Some(_) if object.removal.is_some() => {
                Step::wait(Wait::Outcome, facts.pace(facts.memory.quiet_since))
            }
            _ => nothing_there(facts, location),
        },
    }
}

/// Crossplane's stamps speak only for an object that has no claim of ours.
fn heritage(facts: &Facts) -> Heritage {
    if facts.claim().is_some() { Heritage::None } else { facts.object.heritage }
}

fn nothing_there(facts: &Facts, location: &Location) -> Step {
    if heritage(facts) != Heritage::None && facts.setting.kind.class != Class::Keyed {
        // Whoever made that attempt left no marker for the search to find.
        return Step::stall(Stall::OutcomeUnknown(Mystery::Inherited));
    }
    if facts.object.removal.is_some() {
        Step::Release(Release::Gone)
    } else if heritage(facts) == Heritage::Created && !facts.recreates() {
        Step::stall(Stall::ResourceLost(facts.object.external_name.clone()))
    } else {
        claim_attempt(facts, location, facts.doubt())
    }
}

/// Writing the claim is what grants the right to call the cloud.
pub(super) fn claim_attempt(facts: &Facts, location: &Location, doubt: Doubt) -> Step {
    let Some(Plan::Create(key)) = facts.planned(Goal::Create) else { return Step::Plan(Goal::Create) };
    match facts.memory.failures.pause(facts.now) {
        Some(pause) => Step::wait(Wait::Backoff, pause),
        None => Step::Annotate(Claim { doubt, ..facts.new_attempt(Phase::Pending, location, key.clone()) }),
    }
}

/// Something is there already. Whose is it?
fn judge(facts: &Facts, location: &Location, found: &[Candidate], lookup: &Lookup) -> Step {
    let object = &facts.object;
    let [candidate, others @ ..] = found else { return nothing_there(facts, location) };
    if !others.is_empty() && object.removal.is_none() {
        return Step::stall(Stall::Duplicate(found.iter().map(|it| it.resource.id.clone()).collect()));
    }
    if !object.allowed.writes() {
        return observe(facts);
    }
    let invited = matches!(lookup, Lookup::Id(_))
        || object.adoption == AdoptionPolicy::IfUnowned
        || heritage(facts) != Heritage::None
        || facts.setting.kind.setting;
    let id = candidate.resource.id.clone();
    match &candidate.marker {
        Some(marker) if marker.owner == object.owner => adopt(facts, location, candidate),
        None if invited && object.may_adopt => adopt(facts, location, candidate),
        _ if object.removal.is_some() => Step::Release(Release::Orphaned),
        None if !object.may_adopt => Step::stall(Stall::AdoptionNotAllowed(id)),
        Some(other) => Step::stall(Stall::OwnedElsewhere { id, owner: other.owner.clone() }),
        None => Step::stall(Stall::AlreadyExists(id)),
    }
}

/// Takes an existing resource, under a new attempt.
pub(super) fn adopt(facts: &Facts, location: &Location, candidate: &Candidate) -> Step {
    let (ours, theirs) = match candidate.marker.clone() {
        Some(marker) if marker.owner == facts.object.owner => (Some(marker), None),
        other => (None, other),
    };
    let unfinished = facts.claim().map_or(facts.object.heritage == Heritage::Unfinished, |claim| {
        claim.phase == Phase::Pending
            || (claim.phase == Phase::Vacant && !claim.doubt.is_none() && ours.is_some())
    });
    let own_mark = if ours.is_some() { Mark::Shown } else { Mark::Awaited };
    let mark = theirs.map_or(own_mark, |theirs| Mark::TakenFrom(theirs.owner));
    let held = Held { resource: candidate.resource.clone(), seen: true, mark };
    let phase = if unfinished { Phase::Partial(held) } else { Phase::Complete(held, Ending::Adopted) };
    let claim = facts.new_attempt(phase, location, candidate.key.clone());
    // An object that has lost its claim has lost its doubts with it, and a lookup by id shows no twins.
    let forgot = facts.claim().is_none() && facts.object.external_name.is_some() && ours.is_some();
    let doubt = if forgot { Doubt::Possible } else { claim.doubt };
    Step::Annotate(Claim { marker: ours.unwrap_or_else(|| facts.marker()), doubt, ..claim })
}

/// An observe-only object shows what it found, and stores and writes nothing.
fn observe(facts: &Facts) -> Step {
    match facts.planned(Goal::Converge) {
        None => Step::Plan(Goal::Converge),
        Some(Plan::Update(diff) | Plan::Replace(diff)) => Step::rest(Verdict::Restricted(diff.clone())),
        Some(Plan::NoChange | Plan::Create(_)) => Step::rest(Verdict::Settled),
    }
}
