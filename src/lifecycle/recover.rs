//! A pending intent: carry it out if it is this reconcile's own, and otherwise find out what became of it.

use super::{
    Candidate, Contents, CreateIntent, Doubt, Facts, FoundBy, Held, Kind, Listable, Lookup, Operation, Phase,
    SearchResult, Stall, Step, TagStatus, UnknownReason, Wait, create::intent_attempt,
    rejected::count_rejection,
};

/// Replays that may end badly before the journal is given up in favour of lookup and repair.
pub(super) const MAX_STRIKES: u32 = 4;

impl Kind {
    /// Whether an operation may write to the resource after the creating write. A replay that no read has come before
    /// only learns how the create ended, since its id may be somebody else's by now.
    pub fn takes_steps(self, operation: Operation, intent: &CreateIntent) -> bool {
        operation != Operation::Replay || intent.phase != Phase::Pending || !self.reusable_id
    }
}

pub(super) fn recover(facts: &Facts, intent: &CreateIntent) -> Step {
    if facts.just_made(intent) {
        return Step::Save(intent.clone(), Contents::CreatePlan);
    }
    if facts.memory.unsent.as_ref() == Some(&intent.attempt) && intent.doubt.is_none() {
        return Step::Save(intent.then(Phase::Vacant), Contents::Same);
    }
    let kind = facts.settings.kind;
    let edited = intent.spec != facts.object.spec;
    if edited && facts.saved_create().is_none() {
        // The arguments that were sent are lost. A search with today's could find somebody else's resource.
        return by_tag_alone(facts, intent);
    }
    let Some(search_result) = facts.search_result(&Lookup::Own) else { return Step::Search(Lookup::Own) };
    let window_over = facts.outlasted(facts.memory.quiet_since, search_result.at);
    let keep_looking = || Step::wait(Wait::Outcome, facts.pace(facts.memory.quiet_since));
    match &search_result.answer {
        SearchResult::Found(found) => {
            match found.iter().find(|candidate| is_ours(facts, intent, candidate)) {
                Some(candidate) => take(intent, candidate),
                None if !window_over => keep_looking(),
                // It may be this attempt's, so giving the attempt up could leak it.
                None if let Some(candidate) =
                    found.iter().find(|it| !kind.setting && may_be_ours(facts, intent, it)) =>
                {
                    Step::stall(Stall::AdoptionNotAllowed(candidate.resource.id.clone()))
                }
                // Another resource has the key, so this attempt's cannot.
                None if !found.is_empty() && kind.found_by == FoundBy::Name => close_attempt(facts, intent),
                None => not_found(facts, intent),
            }
        }
        SearchResult::Several => Step::stall(Stall::Duplicate(Vec::new())),
        // Repeating it cannot duplicate, and the cloud's complaint may name what is there.
        SearchResult::Impossible if repeatable(facts, intent) && !window_over => keep_looking(),
        SearchResult::Impossible if repeatable(facts, intent) => {
            let doubt = if is_acknowledged(facts, intent) { Doubt::Acknowledged } else { Doubt::Unchecked };
            replay_unread(facts, intent).unwrap_or_else(|| repeat_create(facts, intent, doubt))
        }
        SearchResult::Impossible => unknowable(facts, intent),
    }
}

/// Only our own tag can settle it, and finding none proves nothing.
fn by_tag_alone(facts: &Facts, intent: &CreateIntent) -> Step {
    let Some(search_result) = facts.search_result(&Lookup::Own) else { return Step::Search(Lookup::Own) };
    let found = if let SearchResult::Found(found) = &search_result.answer { found.as_slice() } else { &[] };
    match found.iter().find(|it| it.tag.is_some() && is_ours(facts, intent, it)) {
        Some(candidate) => take(intent, candidate),
        None => Step::stall(Stall::OutcomeUnknown(UnknownReason::ArgumentsLost)),
    }
}

/// Whether this attempt made it. For an object that may not adopt, that takes our tag or the journal's word.
fn is_ours(facts: &Facts, intent: &CreateIntent, candidate: &Candidate) -> bool {
    let was_sent = facts.is_trusted(intent) && facts.saved_create().is_some_and(|it| it.sent);
    may_be_ours(facts, intent, candidate) && (candidate.tag.is_some() || facts.object.may_adopt || was_sent)
}

/// An untagged resource with our key is ours only because we looked first, and only if ours could be untagged.
fn may_be_ours(facts: &Facts, intent: &CreateIntent, candidate: &Candidate) -> bool {
    match &candidate.tag {
        _ if facts.is_former(candidate) && !facts.settings.kind.reusable_id => false,
        Some(tag) => *tag == intent.tag,
        None => !facts.is_tagged_at_create(intent),
    }
}

/// Saves the id first. Whatever else the create had to do is in doubt, so the resource is tainted.
fn take(intent: &CreateIntent, candidate: &Candidate) -> Step {
    let tag_status = if candidate.tag.is_some() { TagStatus::Shown } else { TagStatus::Awaited };
    let held = Held { resource: candidate.resource.clone(), seen: true, tag_status };
    let next = CreateIntent { doubt: Doubt::Possible, ..intent.then(Phase::Partial(held)) };
    Step::Save(next, Contents::Found(candidate.resource.id.clone()))
}

/// A search made after the window has found nothing.
fn not_found(facts: &Facts, intent: &CreateIntent) -> Step {
    if facts.saved_create().is_some_and(|saved_create| saved_create.running)
        && let Some(step) = replay(facts, intent)
    {
        return step;
    }
    if !facts.is_searchable_at_once() {
        unknowable(facts, intent)
    } else if !is_acknowledged(facts, intent) {
        close_attempt(facts, intent)
    } else if repeatable(facts, intent) {
        repeat_create(facts, intent, Doubt::Acknowledged)
    } else {
        never_shown(facts)
    }
}

/// Whether the cloud has said that it carried out a creating write, in this attempt or an earlier one.
fn is_acknowledged(facts: &Facts, intent: &CreateIntent) -> bool {
    intent.doubt == Doubt::Acknowledged || facts.is_acknowledged()
}

/// Ends an attempt that made nothing. Doing so in the state first fences a sender that may still be alive.
pub(super) fn close_attempt(facts: &Facts, intent: &CreateIntent) -> Step {
    match facts.memory.failures.pause(facts.now) {
        Some(pause) => Step::wait(Wait::Outcome, pause),
        None => Step::Save(intent.given_up(facts.settings.kind.found_by, Doubt::Possible), Contents::Same),
    }
}

/// Whether the very same create can be sent again, which for a kind that is found by name cannot make a second resource.
pub(super) fn repeatable(facts: &Facts, intent: &CreateIntent) -> bool {
    let object = &facts.object;
    facts.settings.kind.found_by == FoundBy::Name
        && intent.spec == object.spec
        && object.removal.is_none()
        && object.allowed.create
        && facts.is_trusted(intent)
}

/// Goes straight to the next attempt. The intent is never vacant in between, since a deletion or an edit would
/// then take it that there is nothing to find.
pub(super) fn repeat_create(facts: &Facts, intent: &CreateIntent, doubt: Doubt) -> Step {
    intent_attempt(facts, &intent.location, intent.doubt.max(doubt))
}

/// What the cloud acknowledged is not gone just because it has not been shown.
pub(super) fn never_shown(facts: &Facts) -> Step {
    let pace = facts.pace(facts.memory.quiet_since);
    if facts.out_of_patience() {
        Step::stall(Stall::OutcomeUnknown(UnknownReason::NeverShown)).requeue_within(pace)
    } else {
        Step::wait(Wait::FirstSight, pace)
    }
}

/// No search can settle it. But the journal may hold the reply that names the resource or reports its failure, or a
/// request whose idempotency token makes the cloud name it again. Failing that, a list may show it.
fn unknowable(facts: &Facts, intent: &CreateIntent) -> Step {
    // A cloud whose create overwrites keeps the resource of one that failed.
    let made_nothing = facts.saved_create().is_some_and(|it| it.failed) && !facts.settings.kind.overwrites;
    if made_nothing && intent.doubt <= Doubt::Possible {
        return close_attempt(facts, &count_rejection(facts, intent.clone()));
    }
    replay_unread(facts, intent)
        .or_else(|| recover_by_list(facts, intent))
        .unwrap_or_else(|| Step::stall(Stall::OutcomeUnknown(UnknownReason::Unsearchable)))
}

/// Nothing has been read, so an id that can be reused may by now be somebody else's.
fn replay_unread(facts: &Facts, intent: &CreateIntent) -> Option<Step> {
    replay(facts, intent).filter(|_| !facts.settings.kind.reusable_id)
}

/// The next step of a replay, if the journal allows one.
pub(super) fn replay(facts: &Facts, intent: &CreateIntent) -> Option<Step> {
    let possible = facts.own_create()?.replayable
        && intent.strikes < MAX_STRIKES
        && facts.object.allowed.create
        && facts.is_trusted(intent);
    possible.then(|| match facts.memory.failures.pause(facts.now) {
        Some(pause) => Step::wait(Wait::Backoff, pause),
        None => {
            let next = CreateIntent { strikes: intent.strikes + 1, ..intent.then(intent.phase.clone()) };
            Step::Save(next, Contents::Replay)
        }
    })
}

/// What the list says of a create with an unknown outcome. There is no step if it does not settle that.
fn recover_by_list(facts: &Facts, intent: &CreateIntent) -> Option<Step> {
    let Listable { identifies, shows_absence } = facts.settings.kind.list?;
    let Some(asked) = &facts.listing else { return Some(Step::List) };
    let listing = asked.answer.as_ref()?;
    if let Some(own) = listing.all().find(|it| it.tag.as_ref() == Some(&intent.tag) && !facts.is_former(it)) {
        return Some(take(intent, own));
    }
    let saved = facts.own_create().filter(|it| it.listed && facts.is_trusted(intent))?;
    if !identifies && (!shows_absence || !facts.candidates().is_empty()) {
        return None;
    }
    if !facts.outlasted(facts.memory.quiet_since, asked.at) {
        // Until ours has had the time to show, somebody else's could pass for the only new one.
        return Some(Step::wait(Wait::Outcome, facts.pace(facts.memory.quiet_since)));
    }
    match facts.candidates()[..] {
        [] if shows_absence && !is_acknowledged(facts, intent) => Some(close_attempt(facts, intent)),
        [only] if identifies && saved.sent && saved.tagged != Some(true) && listing.alike.contains(only) => {
            Some(take(intent, only))
        }
        _ => None,
    }
}
