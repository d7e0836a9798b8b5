//! A kind that has no key and no search by tag, but can be listed. Its resource is the one that was not in the list
//! before the create, and has the arguments that were sent.

use super::{
    Candidate, CreateIntent, Facts, Listable, Listing, Location, Phase, Stall, Step, UnknownReason, Wait,
    create::adopt,
    recover::{close_attempt, is_acknowledged, take},
};
use crate::api::AdoptionPolicy;

/// Lists before each attempt, so that the saved plan can say what was there. There is no step if the create may go ahead.
pub(super) fn list_before_create(facts: &Facts, location: &Location) -> Option<Step> {
    facts.settings.kind.list?;
    let Some(listing) = &facts.listing else { return Some(Step::List) };
    let listing = listing.answer.as_ref()?;
    if let Some(own) = listing.all().find(|it| facts.is_tagged(it) && !facts.is_former(it)) {
        return Some(adopt(facts, location, own));
    }
    // Any later attempt follows one that has asked already.
    let alike: Vec<_> =
        unowned(&listing.alike).filter(|_| listing.by_name && facts.intent().is_none()).collect();
    match alike[..] {
        [] => None,
        [only] if facts.object.adoption == AdoptionPolicy::IfUnowned && facts.object.may_adopt => {
            Some(adopt(facts, location, only))
        }
        _ => Some(Step::stall(Stall::OutcomeUnknown(UnknownReason::Alike))),
    }
}

/// What the list says of a create with an unknown outcome. There is no step if it does not settle that.
pub(super) fn recover_by_list(facts: &Facts, intent: &CreateIntent) -> Option<Step> {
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

/// Whether a list has been made, and has nothing that could be this object's.
pub(super) fn lists_nothing(facts: &Facts) -> bool {
    facts.listing.as_ref().is_some_and(|it| it.answer.is_some()) && facts.candidates().is_empty()
}

impl Facts<'_> {
    /// The listed resources that could be this object's, the likeliest first.
    pub(super) fn candidates(&self) -> Vec<&Candidate> {
        let is_open = self.intent().is_none_or(|intent| intent.phase == Phase::Pending);
        let listing = self.listing.as_ref().and_then(|it| it.answer.as_ref()).filter(|_| is_open);
        listing.into_iter().flat_map(|it| unowned(&it.alike).chain(unowned(&it.unlike))).collect()
    }
}

impl Listing {
    fn all(&self) -> impl Iterator<Item = &Candidate> {
        self.alike.iter().chain(&self.unlike)
    }
}

fn unowned(candidates: &[Candidate]) -> impl Iterator<Item = &Candidate> {
    candidates.iter().filter(|it| it.tag.is_none())
}
