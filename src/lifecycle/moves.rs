//! Handing a resource to an object of another name, and giving it another owner in its tag.
//!
//! | Step | Who | Writes |
//! |---|---|---|
//! | Ask | The heir, once it has found no resource of its own | A vacant intent that `asks` |
//! | Offer | The old object, with nothing under way | Its state, which names the `heir`. It never calls the cloud again. |
//! | Take | The heir | A copy of that state as its own |
//! | Close | The heir | The old state, as vacant, so that nobody takes it twice |
//!
//! The old state outlives its object until it is closed, so at every moment some state has the resource.

use super::{
    Candidate, Completion, Contents, CreateIntent, Facts, Heir, Held, Location, Lookup, MoveRefusal,
    OwnershipTag, Phase, Predecessor, Release, SearchResult, Stall, StateSummary, Step, TagStatus, Wait,
};

/// What the object that a resource has left still does.
pub(super) fn after_offer(facts: &Facts) -> Option<Step> {
    let heir = facts.intent()?.heir.clone()?;
    Some(if facts.object.removal.is_some() {
        Step::Release(Release::Moved)
    } else {
        Step::stall(Stall::Moved(heir))
    })
}

/// Offers a resource that a read has just shown to be ours, and that nothing is in doubt about.
pub(super) fn offer(facts: &Facts, intent: &CreateIntent, held: &Held, heir: &Heir) -> Step {
    match heir {
        Heir::Expected(name) => Step::wait(Wait::Heir(name.clone()), facts.settings.window),
        Heir::Asking(_) if !is_quiet(facts) => {
            Step::wait(Wait::ChangeOutcome, facts.pace(facts.memory.change_since))
        }
        Heir::Asking(name) => Step::Save(offered(intent, held, name), Contents::Same),
    }
}

/// Whether no write of an earlier process can still land.
fn is_quiet(facts: &Facts) -> bool {
    facts.saved_change().is_none() || facts.outlasted(facts.memory.change_since, facts.read_at())
}

/// The approval of a replacement does not pass to the heir.
fn offered(intent: &CreateIntent, held: &Held, heir: &str) -> CreateIntent {
    let phase = match &intent.phase {
        Phase::Replacing(_) => Phase::Complete(held.clone(), Completion::RepairedUnverified),
        phase => phase.clone(),
    };
    CreateIntent { heir: Some(heir.into()), ..intent.then(phase) }
}

/// The predecessor's state, if it holds a resource that is offered to this object.
fn open_offer<'f>(facts: &Facts, from: &'f Predecessor) -> Option<(&'f CreateIntent, &'f Held)> {
    let intent = &from.stored.as_ref()?.intent;
    let is_ours =
        intent.heir.as_ref() == Some(&facts.succession.name) && intent.cluster == facts.settings.cluster;
    Some((intent, intent.phase.held().filter(|_| is_ours)?))
}

/// The step towards the predecessor's resource. There is none if this object is to find or make one of its own.
///
/// `judge` decides about what a search has found.
pub(super) fn inherit(
    facts: &Facts,
    location: &Location,
    judge: impl Fn(&[Candidate]) -> Step,
) -> Option<Step> {
    let object = &facts.object;
    let may_inherit = object.removal.is_none() && facts.intent().is_none_or(|intent| intent.asks);
    let from = facts.succession.predecessor.as_ref().filter(|_| may_inherit && object.allowed.writes())?;
    if let Some((intent, held)) = open_offer(facts, from) {
        return Some(take(facts, intent, held));
    }
    // The move may be long past, and the old name in use again.
    if facts.intent().is_none() && !(from.exists && from.owner == object.owner) {
        for lookup in [Lookup::Own, Lookup::Former] {
            let Some(found) = found(facts, &lookup) else { return Some(Step::Search(lookup)) };
            if found.iter().any(|candidate| facts.is_tagged(candidate)) {
                return Some(judge(found));
            }
        }
    }
    let left = from.stored.as_ref().filter(|stored| stored.is_open() && stored.intent.heir.is_none());
    if from.exists {
        Some(ask(facts, location, from))
    } else if let Some(left) = left {
        Some(claim(facts, from, left))
    } else {
        let is_given_away = from.stored.as_ref().is_some_and(StateSummary::is_open);
        found(facts, &Lookup::Former).filter(|found| !found.is_empty() && !is_given_away).map(judge)
    }
}

fn found<'f>(facts: &'f Facts, lookup: &Lookup) -> Option<&'f [Candidate]> {
    Some(match &facts.search_result(lookup)?.answer {
        SearchResult::Found(found) => found,
        SearchResult::Several | SearchResult::Impossible => &[],
    })
}

fn ask(facts: &Facts, location: &Location, from: &Predecessor) -> Step {
    let is_given_away = from.stored.as_ref().is_some_and(|stored| stored.intent.heir.is_some());
    match from.refusal.or(is_given_away.then_some(MoveRefusal::GivenAway)) {
        _ if facts.intent().is_none() => {
            Step::Annotate(CreateIntent { asks: true, ..facts.new_attempt(Phase::Vacant, location, None) })
        }
        Some(refusal) => refused(facts, from, refusal),
        None => Step::wait(Wait::Predecessor(from.name.clone()), facts.pace(facts.memory.quiet_since)),
    }
}

/// Makes the offer for an object that has gone and left its state. Its return would be a write to the same state.
fn claim(facts: &Facts, from: &Predecessor, left: &StateSummary) -> Step {
    let intent = &left.intent;
    let is_at_rest = intent.doubt.is_none()
        && intent.deposed.is_none()
        && intent.cluster == facts.settings.cluster
        && left.saved_change.as_ref().is_none_or(|change| !change.may_change_id);
    match intent.phase.held().filter(|_| is_at_rest) {
        _ if !from.is_local => refused(facts, from, MoveRefusal::NoConsent),
        Some(held) => Step::SavePredecessor(offered(intent, held, &facts.succession.name)),
        None => refused(facts, from, MoveRefusal::Unfinished),
    }
}

fn refused(facts: &Facts, from: &Predecessor, refusal: MoveRefusal) -> Step {
    Step::stall(Stall::MoveRefused(from.name.clone(), refusal)).requeue_within(facts.settings.window)
}

fn take(facts: &Facts, offer: &CreateIntent, held: &Held) -> Step {
    let phase = offer.phase.holding(from_owner(held, &offer.tag.owner));
    let intent = CreateIntent {
        tag: OwnershipTag { owner: facts.object.owner.clone(), nonce: offer.tag.nonce.clone() },
        former_owner: Some(offer.tag.owner.clone()),
        spec: offer.spec.clone(),
        untagged: offer.untagged,
        ..facts.new_attempt(phase, &offer.location, offer.key.clone())
    };
    Step::Save(intent, Contents::Inherited)
}

/// Closes the offer that this object has taken. Nothing is done with the resource before that.
pub(super) fn close_offer(facts: &Facts, intent: &CreateIntent) -> Option<Step> {
    let (offer, held) = open_offer(facts, facts.succession.predecessor.as_ref()?)?;
    let is_taken = intent.phase.held().is_some_and(|it| it.resource.id == held.resource.id);
    is_taken.then(|| Step::SavePredecessor(offer.then(Phase::Vacant)))
}

/// Goes over to the owner that the object's identity now calls for. The next plan puts that in the tag.
pub(super) fn change_owner(facts: &Facts, intent: &CreateIntent) -> Option<Step> {
    let owner = facts.next_owner.clone().filter(|_| facts.object.removal.is_none())?;
    if facts.owes_search(intent) || intent.deposed.is_some() || !is_quiet(facts) {
        return None;
    }
    let phase = match intent.phase.held() {
        Some(held) => intent.phase.holding(from_owner(held, &intent.tag.owner)),
        None => intent.phase.clone(),
    };
    let (tag, former_owner) = (OwnershipTag { owner, ..intent.tag.clone() }, Some(intent.tag.owner.clone()));
    Some(Step::Save(CreateIntent { tag, former_owner, ..intent.then(phase) }, Contents::Same))
}

fn from_owner(held: &Held, owner: &str) -> Held {
    match held.tag_status {
        TagStatus::Shown | TagStatus::Leaving => {
            Held { tag_status: TagStatus::TakenFrom(owner.into()), ..held.clone() }
        }
        TagStatus::Awaited | TagStatus::TakenFrom(_) => held.clone(),
    }
}
