//! A held resource: is it still there, still ours, and the only one?

use super::{
    Candidate, Contents, CreateIntent, Doubt, Facts, FoundBy, Heir, Held, Lookup, Moment, Phase, ReadResult,
    Release, Removal, SearchResult, Stall, Step, TagStatus, Tagging, UnknownReason, Verdict, Wait,
    converge::{converge, repeated_drift},
    deposed::retire,
    interrupted::{beside_held, displaced, instead_of_held},
    memory::{MIN_MISSES, MISSING},
    moves::{change_owner, offer},
    recover::{close_attempt, never_shown, repeat_create, repeatable},
    remove::{
        adjust, after_delete, destroy, heir, hold_back, is_destroying, leave, note_gone, orphan, replace,
        without_reading,
    },
};

pub(super) fn observe_held(facts: &Facts, intent: &CreateIntent, held: &Held) -> Step {
    if let Some(name) = facts.object.external_name.as_ref().filter(|name| **name != held.resource.name) {
        return Step::stall(Stall::ExternalNameChanged {
            from: held.resource.name.clone(),
            to: name.clone(),
        });
    }
    if let Some(step) = without_reading(facts, intent) {
        return step;
    }
    let Some(read_result) = &facts.read_result else { return Step::Read };
    let ReadResult::Present { candidate, is_stored } = &read_result.answer else {
        return instead_of_held(facts, intent, held)
            .or_else(|| by_tag(facts, intent, held))
            .unwrap_or_else(|| missing(facts, intent, held, read_result.at));
    };
    let tag_status = match whose(facts, intent, held, candidate) {
        Ok(tag_status) => tag_status,
        Err(step) => return displaced(facts, intent, held).unwrap_or(*step),
    };
    let shown = Held { resource: candidate.resource.clone(), seen: true, tag_status };
    // An update that changed the id has left the key to be read.
    let edited = candidate.key.clone().filter(|_| facts.settings.kind.editable_key);
    let key = edited.or(intent.key.clone()).or(candidate.key.clone());
    let untagged = lacks_room(intent, candidate);
    if shown != *held || key != intent.key || untagged != intent.untagged {
        let next = CreateIntent { key, untagged, ..intent.then(intent.phase.holding(shown)) };
        return Step::Save(next, Contents::Read);
    }
    if !is_stored {
        return Step::Save(intent.clone(), Contents::Read);
    }
    if let Some(step) = beside_held(facts, intent, held).or_else(|| leave(facts, intent, held, candidate)) {
        return step;
    }
    match (facts.object.removal, heir(facts)) {
        (Some(_), Some(heir)) | (None, Some(heir @ Heir::Asking(_))) => hand_over(facts, intent, held, heir),
        (Some(_), None) if let Some(step) = hold_back(facts, intent) => step,
        (Some(Removal::Destroy), None) => adjust(facts).unwrap_or_else(|| destroy(facts)),
        (Some(_), None) => orphan(facts, candidate),
        (None, _) if matches!(intent.phase, Phase::Replacing(_)) => replace(facts, intent, held),
        (None, _) => change_owner(facts, intent).unwrap_or_else(|| keep(facts, intent, held)),
    }
}

/// Only this object can account for a twin or a deposed resource, so it does that first.
fn hand_over(facts: &Facts, intent: &CreateIntent, held: &Held, heir: &Heir) -> Step {
    if intent.deposed.is_some() && matches!(intent.phase, Phase::Replacing(_)) {
        replace(facts, intent, held)
    } else if intent.deposed.is_some() {
        keep(facts, intent, held)
    } else if facts.owes_search(intent) {
        look_for_twins(facts, intent, held, || Step::wait(Wait::Outcome, facts.settings.window))
    } else {
        offer(facts, intent, held, heir)
    }
}

/// Keeps the resource in line with its spec, and the only one.
fn keep(facts: &Facts, intent: &CreateIntent, held: &Held) -> Step {
    match (&intent.deposed, converge(facts, intent, held)) {
        // If what refers to the old resource cannot move, the way back is to replace the new one.
        (Some(_), step) if needs_replacing(&step) && !facts.object.dependants.is_empty() => {
            step.requeue_within(facts.settings.window)
        }
        (Some(deposed), Step::End(_)) if matches!(intent.phase, Phase::Complete(..)) => {
            retire(facts, intent, held, deposed)
        }
        (None, step) if facts.owes_search(intent) => look_for_twins(facts, intent, held, || step),
        (_, step) => step,
    }
}

fn needs_replacing(step: &Step) -> bool {
    matches!(step, Step::End(end) if matches!(end.verdict, Verdict::Stalled(Stall::RequiresReplacement(_))))
}

/// Whether the resource is without our tag only because it has had no room for it.
fn lacks_room(intent: &CreateIntent, candidate: &Candidate) -> bool {
    candidate.tag.is_none() && (intent.untagged || candidate.at_tag_limit)
}

/// What the read says of the tag, or what to do if it says that the resource is not ours.
fn whose(
    facts: &Facts,
    intent: &CreateIntent,
    held: &Held,
    candidate: &Candidate,
) -> Result<TagStatus, Box<Step>> {
    let (id, kind) = (held.resource.id.clone(), facts.settings.kind);
    let step = match (&candidate.tag, &held.tag_status) {
        (_, TagStatus::Leaving) if is_destroying(facts, intent) && facts.is_trusted(intent) => {
            return Ok(TagStatus::Leaving);
        }
        (Some(tag), _) if tag.owner == facts.object.owner => return Ok(TagStatus::Shown),
        (Some(tag), TagStatus::TakenFrom(owner)) if tag.owner == *owner && facts.is_trusted(intent) => {
            return Ok(held.tag_status.clone());
        }
        (Some(tag), TagStatus::Awaited | TagStatus::TakenFrom(_))
            if intent.was_owned_by(tag) && facts.is_trusted(intent) =>
        {
            return Ok(TagStatus::TakenFrom(tag.owner.clone()));
        }
        // The read may be from before the tag was changed.
        (Some(tag), _) if intent.was_owned_by(tag) && is_early(facts) => {
            Step::wait(Wait::Effect, facts.pace(facts.memory.change_since))
        }
        // A late write of an earlier leader has put the old owner back. Anybody else's claim has a nonce of its own.
        (Some(tag), _)
            if intent.was_owned_by(tag) && tag.nonce == intent.tag.nonce && facts.is_trusted(intent) =>
        {
            return Ok(TagStatus::TakenFrom(tag.owner.clone()));
        }
        (Some(_), _) if facts.object.removal.is_some() => Step::Release(Release::Orphaned),
        (Some(other), _) => Step::stall(Stall::OwnedElsewhere { id, owner: other.owner.clone() }),
        (None, _) if facts.object.removal == Some(Removal::Orphan) => Step::Release(Release::Orphaned),
        (None, _) if !facts.is_trusted(intent) => Step::stall(Stall::AdoptionNotAllowed(id)),
        (None, _) if kind.tagging == Tagging::Never || lacks_room(intent, candidate) => {
            return Ok(TagStatus::Awaited);
        }
        // Whoever has a setting's parent has the setting, and its own delete may wipe the tag.
        (None, _) if kind.setting => return Ok(held.tag_status.clone()),
        // The ownership tag may have been wiped, or the resource deleted and another made under its name.
        (None, TagStatus::Shown | TagStatus::Leaving) if kind.reusable_id => Step::stall(Stall::TagLost(id)),
        (None, TagStatus::TakenFrom(_)) if kind.reusable_id && intent.former_owner.is_some() => {
            Step::stall(Stall::TagLost(id))
        }
        // An id that the provider made up before it called may name what was there already.
        (None, TagStatus::Awaited) if kind.reusable_id && facts.is_tagged_at_create(intent) && !held.seen => {
            Step::stall(Stall::TagLost(id))
        }
        (None, _) => return Ok(held.tag_status.clone()),
    };
    Err(Box::new(step))
}

/// Whether the read came within a window of the last update, or of this process's first sight of the resource.
fn is_early(facts: &Facts) -> bool {
    let since = facts.memory.change_since.max(facts.memory.held_since);
    facts.read_result.as_ref().is_some_and(|read| !facts.outlasted(since, read.at))
}

/// Some kinds cannot be read by their id alone, so without stored state a miss may only mean that. The search for
/// the tag gives the state back.
fn by_tag(facts: &Facts, intent: &CreateIntent, held: &Held) -> Option<Step> {
    if has_state(facts) || !matches!(facts.settings.kind.found_by, FoundBy::Tag { .. }) {
        return None;
    }
    let Some(search_result) = facts.search_result(&Lookup::Own) else {
        return Some(Step::Search(Lookup::Own));
    };
    let SearchResult::Found(found) = &search_result.answer else { return None };
    let is_there = found.iter().any(|candidate| candidate.resource == held.resource);
    is_there.then(|| Step::Save(intent.clone(), Contents::Found(held.resource.id.clone())))
}

fn has_state(facts: &Facts) -> bool {
    facts.stored().is_some_and(|stored| stored.intent.phase.held().is_some())
}

fn missing(facts: &Facts, intent: &CreateIntent, held: &Held, asked_at: Moment) -> Step {
    let kind = facts.settings.kind;
    let since = facts.memory.missing_since.unwrap_or(facts.now);
    // A provider may return an id for a create that failed. For a kind that is found by name, trying again is harmless.
    let unfinished = kind.found_by == FoundBy::Name && matches!(intent.phase, Phase::Partial(_));
    // The cloud's own word that the create failed does the same for any kind, unless it acknowledged an earlier one.
    let unconfirmed = facts.saved_create().filter(|_| !facts.is_acknowledged());
    let failed = intent.doubt != Doubt::Acknowledged && unconfirmed.is_some_and(|it| it.failed);
    let unacknowledged = failed || intent.doubt.is_none() && unconfirmed.is_some();
    let maybe_never_made = failed || unfinished && (unacknowledged || repeatable(facts, intent));
    if held.seen && facts.memory.removals.count > 0 {
        after_delete(facts, intent, asked_at)
    } else if !held.seen && !maybe_never_made {
        never_shown(facts)
    } else if !facts.outlasted(since, asked_at) || facts.memory.misses < MIN_MISSES {
        Step::wait(if held.seen { Wait::Reappearance } else { Wait::FirstSight }, facts.pace(since))
    } else if !held.seen && unacknowledged {
        close_attempt(facts, intent)
    } else if !held.seen {
        repeat_create(facts, intent, Doubt::Acknowledged)
    } else if !has_state(facts) && !facts.is_searchable() {
        // Without the state, "not found" may only mean that the provider cannot read this kind by its id.
        Step::stall(Stall::OutcomeUnknown(UnknownReason::StateLost))
    } else if is_data_loss(facts, intent) {
        Step::stall(Stall::ResourceLost(Some(held.resource.id.clone())))
    } else {
        repeated_drift(facts, MISSING, &[]).unwrap_or_else(|| note_gone(facts, intent))
    }
}

/// Whether creating the missing resource again would pass an empty one off as the one that was in use.
fn is_data_loss(facts: &Facts, intent: &CreateIntent) -> bool {
    matches!(intent.phase, Phase::Complete(..)) && facts.object.removal.is_none() && !facts.recreates()
}

/// If a create's outcome was unknown, searches by tag again one settle window later, to catch a late duplicate.
fn look_for_twins(
    facts: &Facts,
    intent: &CreateIntent,
    held: &Held,
    meanwhile: impl FnOnce() -> Step,
) -> Step {
    let quiet = facts.now.since(facts.memory.quiet_since);
    if let Some(left) = facts.settings.window.checked_sub(quiet).filter(|left| !left.is_zero()) {
        return meanwhile().requeue_within(left);
    }
    let Some(search_result) = facts.search_result(&Lookup::Own) else { return Step::Search(Lookup::Own) };
    if !facts.outlasted(facts.memory.quiet_since, search_result.at) {
        return meanwhile().requeue_within(facts.pace(facts.now));
    }
    let is_twin = |it: &&Candidate| {
        it.resource != held.resource
            && !(facts.is_former(it) && intent.replaced_for.is_some())
            && it.tag.as_ref().is_some_and(|it| it.owner == intent.tag.owner)
    };
    let twins: Vec<_> = match &search_result.answer {
        SearchResult::Found(found) => found.iter().filter(is_twin).map(|it| it.resource.id.clone()).collect(),
        SearchResult::Several => return Step::stall(Stall::Duplicate(Vec::new())),
        SearchResult::Impossible => Vec::new(),
    };
    if twins.is_empty() {
        Step::Save(CreateIntent { doubt: Doubt::None, ..intent.then(intent.phase.clone()) }, Contents::Same)
    } else {
        Step::stall(Stall::Duplicate([vec![held.resource.id.clone()], twins].concat()))
    }
}
