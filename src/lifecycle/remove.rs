//! Destroying or orphaning a resource that a read has just shown to be ours.

use super::{
    Candidate, Claim, Contents, Ending, Facts, Goal, Held, Operation, Phase, Plan, Release, Removal, Stall,
    Step, Wait, converge::insist, stall::stall, tend::vacate,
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
        Some(Plan::Replace(diff)) => stall(facts, Stall::RequiresReplacement(diff.clone())),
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
