//! Destroying or orphaning a resource that a read has just shown to be ours.

use super::{
    Candidate, Claim, Contents, Doubt, Ending, Facts, Goal, Held, Operation, Phase, Plan, Release, Removal,
    Stall, Step, Wait, converge::insist,
};

/// The removals that a read can neither confirm nor speed up.
pub(super) fn without_reading(facts: &Facts, claim: &Claim) -> Option<Step> {
    let (object, removed) = (&facts.object, facts.memory.removals.count > 0);
    let destroying =
        object.removal.map_or(matches!(claim.phase, Phase::Replacing(_)), |it| it == Removal::Destroy);
    if object.removal == Some(Removal::Orphan) && removed {
        Some(Step::Release(Release::Orphaned))
    } else if destroying && removed && facts.setting.kind.setting {
        Some(vacate(facts, claim))
    } else if object.removal == Some(Removal::Destroy) && !object.dependants.is_empty() {
        Some(Step::wait(Wait::Dependants(object.dependants.clone()), facts.setting.window))
    } else {
        None
    }
}

/// Destroys the resource, again if need be: only a read that misses it ends this.
pub(super) fn destroy(facts: &Facts) -> Step {
    insist(facts, Operation::Destroy, facts.memory.removals, Stall::Undeletable)
}

/// Goes on with a replacement only while its approval stands and still fits the plan. The phase alone is not
/// enough: a backup taken in it would destroy the successor when restored.
pub(super) fn replace(facts: &Facts, claim: &Claim, held: &Held) -> Step {
    match facts.planned(Goal::Converge) {
        None => Step::Plan(Goal::Converge),
        Some(Plan::Replace(diff)) => Step::stall(Stall::RequiresReplacement(diff.clone())),
        Some(_) => {
            Step::Save(claim.then(Phase::Complete(held.clone(), Ending::RepairedUnverified)), Contents::Same)
        }
    }
}

/// Takes our marker off, where that can be done in place, so that another object may adopt the resource.
pub(super) fn orphan(facts: &Facts, candidate: &Candidate) -> Step {
    if !facts.is_marked(candidate) {
        return Step::Release(Release::Orphaned);
    }
    match facts.planned(Goal::Unmark) {
        None => Step::Plan(Goal::Unmark),
        Some(Plan::Update(_)) => insist(facts, Operation::Unmark, facts.memory.removals, Stall::Undeletable),
        Some(_) => Step::Release(Release::Orphaned),
    }
}

/// The held resource is gone. What follows is a new incarnation, or the object's release.
pub(super) fn vacate(facts: &Facts, claim: &Claim) -> Step {
    let twins_possible = facts.owes_search(claim);
    if facts.object.removal.is_some() && !twins_possible {
        return Step::Release(Release::Gone);
    }
    let next = if twins_possible {
        claim.given_up(facts.setting.kind.class, Doubt::Possible)
    } else {
        Claim { marker: facts.fresh_marker(), doubt: Doubt::None, ..claim.then(Phase::Vacant) }
    };
    let former = claim.phase.held().map(|held| held.resource.id.clone());
    Step::Save(Claim { former, ..next }, Contents::Same)
}
