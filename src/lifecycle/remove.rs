//! Destroying or orphaning a resource that a read has just shown to be ours.

use std::time::Duration;

use super::{
    Candidate, Completion, Contents, CreateIntent, Deletion, Doubt, Facts, Goal, Heir, Held, Moment,
    Operation, Phase, Plan, Release, Removal, Stall, Step, TagStatus, Tagging, Verdict, Wait, Wire,
    converge::{MAX_REPEATS, write_again},
    memory::{MIN_MISSES, Streak},
};

/// How long a read gets to contradict a delete that has succeeded.
const CONFIRMATION: Duration = Duration::from_secs(5);
/// How long after a prune the apply of the same sync may come.
const SYNC: Duration = Duration::from_secs(30);

impl Facts<'_> {
    /// How long a read may take before it counts as a miss, if there is such a limit. Some reads ask for a missing
    /// resource for minutes, in case it is new.
    pub fn read_limit(&self) -> Option<Duration> {
        let has_returned = self.intent().is_some_and(|intent| {
            intent.phase.held().is_some_and(|held| intent.former.as_ref() == Some(&held.resource.id))
        });
        let kind = self.settings.kind;
        let may_stay = sent_nothing(self) || kind.setting || (has_returned && !kind.reusable_id);
        (self.has_unsaved_outcome() || (self.awaits_absence() && !may_stay)).then_some(CONFIRMATION)
    }

    /// How long a read may take before the last one stands in for it. A delete that has begun is then simply sent
    /// again, which is harmless if no other resource can have the id.
    pub fn read_patience(&self) -> Option<Duration> {
        let has_begun =
            self.saved_change().is_some_and(|it| it.destroys || (it.unanswered && !it.may_change_id));
        let is_deleting = self.object.removal == Some(Removal::Destroy);
        (is_deleting && has_begun && !self.settings.kind.reusable_id).then_some(CONFIRMATION)
    }
}

pub(super) fn is_destroying(facts: &Facts, intent: &CreateIntent) -> bool {
    facts.object.removal.map_or(matches!(intent.phase, Phase::Replacing(_)), |it| it == Removal::Destroy)
}

/// The removals that a read can neither confirm nor speed up.
pub(super) fn without_reading(facts: &Facts, intent: &CreateIntent) -> Option<Step> {
    let (object, kind) = (&facts.object, facts.settings.kind);
    let (removed, untagged) = (facts.memory.removals.count > 0, facts.memory.untags.count > 0);
    let is_leaving = intent.phase.held().is_some_and(|held| held.tag_status == TagStatus::Leaving);
    let is_done = (removed && kind.setting && kind.tagging == Tagging::Never) || (is_leaving && untagged);
    if object.removal == Some(Removal::Orphan) && untagged {
        Some(Step::Release(Release::Orphaned))
    } else if is_destroying(facts, intent) && is_done {
        Some(note_gone(facts, intent))
    } else if object.removal == Some(Removal::Destroy)
        && !object.dependants.is_empty()
        && !object.protected
        && heir(facts).is_none()
    {
        Some(Step::wait(Wait::Dependants(object.dependants.clone()), facts.settings.window))
    } else {
        None
    }
}

/// The object that the resource is kept for, unless it is too late for that.
pub(super) fn heir<'f>(facts: &'f Facts) -> Option<&'f Heir> {
    facts.succession.heir.as_ref().filter(|_| !facts.awaits_absence())
}

/// What keeps the resource of a deleted object as it is: its protection, or the window in which a renamed object may
/// still come for it, or a person call the delete off.
pub(super) fn hold_back(facts: &Facts, intent: &CreateIntent) -> Option<Step> {
    if facts.object.protected && facts.object.removal == Some(Removal::Destroy) {
        return Some(Step::stall(Stall::Protected));
    }
    let has_begun = facts.saved_change().is_some_and(|change| change.destroys);
    let grace = match intent.phase {
        Phase::Complete(..) if facts.settings.kind.stateful => facts.settings.window,
        Phase::Complete(..) if facts.object.pruned_first => facts.settings.window.min(SYNC),
        _ => return None,
    };
    let left = grace.saturating_sub(facts.now.since(facts.memory.deleting_since?));
    (!has_begun && !left.is_zero()).then(|| Step::wait(Wait::Grace, left))
}

/// Sends the arguments that govern the delete, such as a protection that the spec has lifted. Returns nothing when it
/// is the destroy's turn: an update that fails or has no effect must not hold that up for good.
pub(super) fn adjust(facts: &Facts) -> Option<Step> {
    let memory = &facts.memory;
    let had_its_turn = memory.adjusted && !(1..MAX_REPEATS).contains(&memory.failures.count);
    if !facts.object.allowed.update
        || had_its_turn
        || memory.adjustments >= MAX_REPEATS
        || (facts.awaits_absence() && memory.failures.count == 0)
    {
        return None;
    }
    match facts.planned(Goal::BeforeDelete) {
        None => Some(Step::Plan(Goal::BeforeDelete)),
        Some(Plan::Update(diff)) => {
            Some(write_again(facts, Operation::Update, Streak::default(), Stall::UpdateLoop(diff.clone())))
        }
        Some(_) => None,
    }
}

/// Destroys the resource, again if need be: only a read that misses it, or [`leave`], ends this.
pub(super) fn destroy(facts: &Facts) -> Step {
    if !sent_nothing(facts) {
        return write_again(facts, Operation::Destroy, facts.memory.removals, Stall::Undeletable);
    }
    if facts.outlasted(facts.memory.held_since, facts.now) {
        write_again(facts, Operation::Destroy, Streak::default(), Stall::Undeletable)
    } else {
        Step::wait(Wait::Effect, facts.pace(facts.memory.held_since))
    }
}

/// A read has missed the resource after its destroy. If the cloud accepted no write, both may have been too early to
/// see a resource that is new, and if a read has shown it in between, the destroy proves nothing.
pub(super) fn after_delete(facts: &Facts, intent: &CreateIntent, asked_at: Moment) -> Step {
    let memory = &facts.memory;
    let is_unsent = matches!(memory.removal, Some((Wire::Refused, _)));
    let (since, misses) = match memory.missing_since.filter(|_| memory.outlived_removal) {
        Some(since) => (since, MIN_MISSES),
        None => (memory.held_since, 1),
    };
    if is_unsent && (!facts.outlasted(since, asked_at) || memory.misses < misses) {
        Step::wait(Wait::Reappearance, facts.pace(since))
    } else {
        note_gone(facts, intent)
    }
}

/// Whether the last destroy succeeded without a write. Out of the gate's sight, the catalog must say.
fn sent_nothing(facts: &Facts) -> bool {
    match facts.memory.removal {
        Some((Wire::Unseen { .. }, _)) => facts.settings.kind.deletion == Deletion::Nothing,
        removal => matches!(removal, Some((Wire::Refused, _))),
    }
}

/// Whether a destroy has done all that it ever will, though the resource is still there.
fn outlives_delete(facts: &Facts) -> bool {
    let (kind, memory) = (facts.settings.kind, &facts.memory);
    let Some((_, began)) = memory.removal else { return false };
    if sent_nothing(facts) {
        // A provider that looks before it deletes may just have missed a resource that is new.
        return kind.setting
            || kind.deletion == Deletion::Nothing
            || facts.outlasted(memory.held_since, began);
    }
    // An edit may remove the resource too, as from a policy, so it gets as many tries as any delete.
    let is_in_vain =
        || matches!(destroy(facts), Step::End(end) if matches!(end.verdict, Verdict::Stalled(_)));
    kind.setting || (kind.deletion == Deletion::Edits && is_in_vain())
}

/// Lets go of a resource that its delete leaves in place, as Terraform does. Our tag comes off first, so that another
/// object may take the resource.
pub(super) fn leave(
    facts: &Facts,
    intent: &CreateIntent,
    held: &Held,
    candidate: &Candidate,
) -> Option<Step> {
    let is_leaving = held.tag_status == TagStatus::Leaving;
    if !is_destroying(facts, intent) || !(is_leaving || outlives_delete(facts)) {
        return None;
    }
    let is_tagged = facts.is_tagged(candidate);
    if is_tagged && facts.object.allowed.update {
        if !is_leaving {
            // Saved first, lest a crash should make the missing tag look like somebody else's doing.
            let held = Held { tag_status: TagStatus::Leaving, ..held.clone() };
            return Some(Step::Save(intent.then(intent.phase.holding(held)), Contents::Same));
        }
        if let Some(step) = untag(facts) {
            return Some(step);
        }
    }
    Some(if is_tagged && facts.owes_search(intent) {
        // The search for twins would find this one again.
        Step::stall(Stall::Undeletable)
    } else {
        note_gone(facts, intent)
    })
}

/// Goes on with a replacement only while its approval stands and still fits the plan. The phase alone is not
/// enough: a backup taken in it would destroy the successor when restored.
pub(super) fn replace(facts: &Facts, intent: &CreateIntent, held: &Held) -> Step {
    match facts.planned(Goal::Converge) {
        None => adjust(facts).filter(|_| !facts.object.protected).unwrap_or(Step::Plan(Goal::Converge)),
        Some(Plan::Replace(diff) | Plan::Revise(diff)) => {
            Step::stall(Stall::RequiresReplacement(diff.clone()))
        }
        Some(_) => {
            let next = intent.then(Phase::Complete(held.clone(), Completion::RepairedUnverified));
            Step::Save(CreateIntent { replaced_for: None, ..next }, Contents::Same)
        }
    }
}

/// Takes our tag off, where that can be done in place, so that another object may adopt the resource.
pub(super) fn orphan(facts: &Facts, candidate: &Candidate) -> Step {
    let is_formers =
        facts.intent().zip(candidate.tag.as_ref()).is_some_and(|(intent, tag)| intent.was_owned_by(tag));
    let is_tagged = facts.is_tagged(candidate) || is_formers;
    is_tagged.then(|| untag(facts)).flatten().unwrap_or(Step::Release(Release::Orphaned))
}

/// The next step in taking our tag off, unless that cannot be done in place.
fn untag(facts: &Facts) -> Option<Step> {
    match facts.planned(Goal::Untag) {
        None => Some(Step::Plan(Goal::Untag)),
        Some(Plan::Update(_)) => {
            Some(write_again(facts, Operation::Untag, facts.memory.untags, Stall::Undeletable))
        }
        Some(_) => None,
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
