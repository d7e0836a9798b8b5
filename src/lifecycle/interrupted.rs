//! An update that was cut short, or that failed after it had written: what did it do?
//!
//! Most updates need only a new plan. One that renames the resource or makes a revision of it may have left it under
//! an id that nothing has stored, and repeating that one would make a second.

use super::{
    Candidate, Contents, CreateIntent, Facts, FoundBy, Held, Lookup, OwnershipTag, SearchResult, Stall, Step,
    TagStatus, Wait, memory::MIN_MISSES,
};

/// The held resource is still there. Returns nothing once the next plan can be followed.
pub(super) fn beside_held(facts: &Facts, intent: &CreateIntent, held: &Held) -> Option<Step> {
    let change = facts.saved_change().filter(|change| change.may_change_id)?;
    if !change.holds_prior && facts.settings.kind.reusable_id {
        // A rename leaves nothing behind, and the old name may be another's by now.
        return Some(Step::Save(intent.clone(), Contents::ChangeSettled));
    }
    if change.replayable && may_replay(facts) {
        return Some(Step::Save(intent.clone(), Contents::ReplayUpdate(None)));
    }
    let Some(search) = facts.search_result(&Lookup::Updated) else {
        return Some(Step::Search(Lookup::Updated));
    };
    let is_ours = |it: &&Candidate| match change.holds_prior {
        // An untagged one beside ours may be what made the cloud refuse the rename.
        true => it.resource != held.resource && facts.is_tagged(it),
        // This is the one that was held before, which may never have got our tag.
        false => may_be_held(facts, held, it),
    };
    let other = candidates(&search.answer).iter().find(is_ours);
    let may_have_moved = change.unanswered || (change.sent && change.cut_short && change.holds_prior);
    let unknowable =
        (search.answer == SearchResult::Impossible || is_untagged(facts, held)) && may_have_moved;
    Some(match other.map(|it| it.resource.id.clone()) {
        Some(id) if change.replayable_if_found && may_replay(facts) => {
            Step::Save(intent.clone(), Contents::ReplayUpdate(Some(id)))
        }
        // Either read may be stale.
        _ if facts.awaits_change() => Step::wait(Wait::ChangeOutcome, facts.pace(facts.memory.change_since)),
        id if id.is_some() || unknowable || search.answer == SearchResult::Several => {
            Step::stall(Stall::UpdateOutcomeUnknown(id))
        }
        _ => Step::Save(intent.clone(), Contents::ChangeSettled),
    })
}

/// The held resource is missing. Returns nothing if the update does not explain that.
pub(super) fn instead_of_held(facts: &Facts, intent: &CreateIntent, held: &Held) -> Option<Step> {
    let change = facts.saved_change().filter(|change| change.may_change_id && change.holds_prior)?;
    let Some(search) = facts.search_result(&Lookup::Updated) else {
        return Some(Step::Search(Lookup::Updated));
    };
    let found = candidates(&search.answer).iter().find(|it| may_be_held(facts, held, it));
    // With no tag to go by, it takes a write of ours and more than one miss to show that this is the same resource.
    let is_proved =
        |it: &&Candidate| facts.is_tagged(it) || (change.sent && facts.memory.misses >= MIN_MISSES);
    if let Some(candidate) = found.filter(is_proved) {
        return Some(follow(intent, held, candidate));
    }
    let is_unsearchable =
        !matches!(search.answer, SearchResult::Found(_)) || (change.sent && is_untagged(facts, held));
    if found.is_none() && change.replayable && may_replay(facts) && !facts.settings.kind.reusable_id {
        Some(Step::Save(intent.clone(), Contents::ReplayUpdate(None)))
    } else if facts.awaits_change() || facts.memory.misses < MIN_MISSES {
        Some(Step::wait(Wait::ChangeOutcome, facts.pace(facts.memory.change_since)))
    } else if found.is_some() || is_unsearchable {
        Some(Step::stall(Stall::UpdateOutcomeUnknown(found.map(|it| it.resource.id.clone()))))
    } else {
        None
    }
}

/// Another resource has the held id. Returns nothing unless the update has moved ours, and so freed that id.
pub(super) fn displaced(facts: &Facts, intent: &CreateIntent, held: &Held) -> Option<Step> {
    facts.saved_change().filter(|change| change.may_change_id && change.holds_prior)?;
    let Some(search) = facts.search_result(&Lookup::Updated) else {
        return Some(Step::Search(Lookup::Updated));
    };
    let moved =
        candidates(&search.answer).iter().find(|it| it.resource != held.resource && facts.is_tagged(it));
    moved.map(|candidate| follow(intent, held, candidate))
}

fn follow(intent: &CreateIntent, held: &Held, Candidate { resource, key, .. }: &Candidate) -> Step {
    let next =
        CreateIntent { key: key.clone(), ..intent.then(intent.phase.holding(held.moved_to(resource))) };
    Step::Save(next, Contents::Found(resource.id.clone()))
}

/// A revision may take its tags from the one before. If that did not have ours yet, no search would show it.
fn is_untagged(facts: &Facts, held: &Held) -> bool {
    facts.settings.kind.found_by != FoundBy::Name && held.tag_status != TagStatus::Shown
}

fn candidates(result: &SearchResult) -> &[Candidate] {
    if let SearchResult::Found(found) = result { found } else { &[] }
}

/// Whether it carries no tag but the one that the held resource may have had. A cloud may drop tags in a rename.
fn may_be_held(facts: &Facts, held: &Held, candidate: &Candidate) -> bool {
    let is_former_owner = |tag: &OwnershipTag| held.tag_status == TagStatus::TakenFrom(tag.owner.clone());
    candidate.resource != held.resource
        && (facts.is_tagged(candidate) || candidate.tag.as_ref().is_none_or(is_former_owner))
}

fn may_replay(facts: &Facts) -> bool {
    facts.object.allowed.update && facts.memory.failures.count <= 1
}
