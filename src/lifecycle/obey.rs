//! What a person's answer does.

use super::{
    Choice, Claim, Contents, Doubt, Ending, Facts, Held, Location, Lookup, Phase, Release, Sighting, Stall,
    Step,
    create::adopt,
    remove::{destroy, vacate},
};

pub(super) fn obey(facts: &Facts, stall: &Stall, choice: &Choice) -> Step {
    if let (Choice::Accept, Stall::LocationChanged { to, .. }, Some(claim)) = (choice, stall, facts.claim()) {
        return relocate(claim, to);
    }
    if *choice == Choice::Accept && facts.object.removal.is_some() {
        return Step::Release(Release::Orphaned);
    }
    let Some(location) = &facts.location else { return Step::Locate };
    let holding = facts.claim().and_then(|claim| Some((claim, claim.phase.held()?.clone())));
    let next = match (choice, holding) {
        (Choice::Adopt(id), _) => return adopt_by_id(facts, stall, location, id),
        (Choice::Create, Some((claim, _))) if matches!(stall, Stall::ResourceLost(_)) => {
            return vacate(facts, claim);
        }
        (Choice::Replace, Some((Claim { phase: Phase::Replacing(_), .. }, _))) => {
            return destroy(facts);
        }
        (Choice::Replace, Some((claim, held))) => claim.then(Phase::Replacing(held)),
        (Choice::Accept, Some((claim, _))) if matches!(stall, Stall::Duplicate(_)) => {
            Claim { doubt: Doubt::None, ..claim.then(claim.phase.clone()) }
        }
        (Choice::Accept, Some((claim, held))) => claim.then(Phase::Complete(held, Ending::Accepted)),
        _ => match facts.claim() {
            Some(claim) => claim.given_up(facts.setting.kind.class, claim.doubt.min(Doubt::Possible)),
            None => {
                return Step::Annotate(facts.new_attempt(Phase::Vacant, location, None));
            }
        },
    };
    Step::Save(next, Contents::Same)
}

/// The same place has a new address. Until a read there shows the resource, missing it proves nothing.
fn relocate(claim: &Claim, to: &Location) -> Step {
    let phase = match claim.phase.held() {
        Some(held) => claim.phase.holding(Held { seen: false, ..held.clone() }),
        None => claim.phase.clone(),
    };
    Step::Save(Claim { location: to.clone(), ..claim.then(phase) }, Contents::Same)
}

/// An id that names nothing, or nothing that the object may take, leaves the question open, so that it can be answered again.
fn adopt_by_id(facts: &Facts, stall: &Stall, location: &Location, id: &str) -> Step {
    let lookup = Lookup::Id(id.into());
    match facts.sighting(&lookup).map(|sighting| &sighting.answer) {
        None => Step::Search(lookup),
        Some(Sighting::Found(found))
            if found.first().is_some_and(|it| facts.object.may_adopt || facts.is_marked(it)) =>
        {
            adopt(facts, location, &found[0])
        }
        Some(_) => Step::stall(stall.clone()),
    }
}
