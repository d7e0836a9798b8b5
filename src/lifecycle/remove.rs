//! Destroying or orphaning a resource that a read has just shown to be ours.

use super::{
    Candidate, Completion, Contents, CreateIntent, Doubt, Facts, Goal, Held, Operation, Phase, Plan, Release,
    Removal, Stall, Step, Wait, converge::write_again,
};

/// The removals that a read can neither confirm nor speed up.
pub(super) fn without_reading(facts: &Facts, intent: &CreateIntent) -> Option<Step> {
    let (object, removed) = (&facts.object, facts.memory.removals.count > 0);
    let destroying =
        object.removal.map_or(matches!(intent.phase, Phase::Replacing(_)), |it| it == Removal::Destroy);
    if object.removal == Some(Removal::Orphan) && removed {
        Some(Step::Release(Release::Orphaned))
    } else if destroying && removed && facts.settings.kind.setting {
        Some(note_gone(facts, intent))
    } else if object.removal == Some(Removal::Destroy) && !object.dependants.is_empty() {
        Some(Step::wait(Wait::Dependants(object.dependants.clone()), facts.settings.window))
    } else {
        None
    }
}

/// Destroys the resource, again if need be: only a read that misses it ends this.
pub(super) fn destroy(facts: &Facts) -> Step {
    write_again(facts, Operation::Destroy, facts.memory.removals, Stall::Undeletable)
}

/// Goes on with a replacement only while its approval stands and still fits the plan. The phase alone is not
/// enough: a backup taken in it would destroy the successor when restored.
pub(super) fn replace(facts: &Facts, intent: &CreateIntent, held: &Held) -> Step {
    match facts.planned(Goal::Converge) {
        None => Step::Plan(Goal::Converge),
        Some(Plan::Replace(diff)) => Step::stall(Stall::RequiresReplacement(diff.clone())),
        Some(_) => Step::Save(
            intent.then(Phase::Complete(held.clone(), Completion::RepairedUnverified)),
            Contents::Same,
        ),
    }
}

/// Takes our tag off, where that can be done in place, so that another object may adopt the resource.
pub(super) fn orphan(facts: &Facts, candidate: &Candidate) -> Step {
    if !facts.is_tagged(candidate) {
        return Step::Release(Release::Orphaned);
    }
    match facts.planned(Goal::Untag) {
        None => Step::Plan(Goal::Untag),
        Some(Plan::Update(_)) => {
            write_again(facts, Operation::Untag, facts.memory.removals, Stall::Undeletable)
        }
        Some(_) => Step::Release(Release::Orphaned),
    }
}

/// The held resource is gone. What follows is a new incarnation, or the object's release.
pub(super) fn note_gone(facts: &Facts, intent: &CreateIntent) -> Step {
    let twins_possible = facts.owes_search(intent);
    if facts.object.removal.is_some() && !twins_possible {
        return Step::Release(Release::Gone);
    }
    let next = if twins_possible {
        intent.given_up(facts.settings.kind.found_by, Doubt::Possible)
    } else {
        CreateIntent { tag: facts.fresh_tag(), doubt: Doubt::None, ..intent.then(Phase::Vacant) }
    };
    let former = intent.phase.held().map(|held| held.resource.id.clone());
    Step::Save(CreateIntent { former, ..next }, Contents::Same)
}
