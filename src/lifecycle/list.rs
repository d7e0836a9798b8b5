//! A kind that has no key and no search by tag, but can be listed. Its resource is the one that was not in the list
//! before the create, and has the arguments that were sent.

use super::{Candidate, Facts, Listing, Phase};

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
    pub(super) fn all(&self) -> impl Iterator<Item = &Candidate> {
        self.alike.iter().chain(&self.unlike)
    }
}

pub(super) fn unowned(candidates: &[Candidate]) -> impl Iterator<Item = &Candidate> {
    candidates.iter().filter(|it| it.tag.is_none())
}
