//! What a person's answer does.

use super::{
    Choice, Completion, Contents, CreateIntent, Doubt, Facts, Held, Location, Lookup, Phase, Release,
    SearchResult, Stall, Step,
    create::adopt,
    deposed::{depose, forget},
    remove::{destroy, note_gone},
};

pub(super) fn obey(facts: &Facts, stall: &Stall, choice: &Choice) -> Step {
    if let (Choice::Accept, Stall::LocationChanged { to, .. }, Some(intent)) = (choice, stall, facts.intent())
    {
        return relocate(intent, to);
    }
    match (stall, facts.intent()) {
        (Stall::Protected, _) => return Step::Release(Release::Retained),
        (Stall::DeposedKept(_), Some(intent)) => return forget(intent),
        _ => {}
    }
    if *choice == Choice::Accept && facts.object.removal.is_some() {
        return Step::Release(Release::Orphaned);
    }
    let Some(location) = &facts.location else { return Step::Locate };
    let holding = facts.intent().and_then(|intent| Some((intent, intent.phase.held()?.clone())));
    let next = match (choice, holding) {
        (Choice::Adopt(id), _) => return adopt_by_id(facts, stall, location, id),
        (Choice::Create, Some((intent, _))) if matches!(stall, Stall::ResourceLost(_)) => {
            return note_gone(facts, intent);
        }
        (Choice::Accept, Some((intent, _))) if matches!(stall, Stall::UpdateOutcomeUnknown(_)) => {
            return Step::Save(intent.clone(), Contents::ChangeSettled);
        }
        (Choice::Replace, Some((intent @ CreateIntent { phase: Phase::Replacing(_), .. }, held))) => {
            let creates_first = facts.creates_first(intent) && !facts.awaits_absence();
            return if creates_first { depose(facts, intent, &held) } else { destroy(facts) };
        }
        (Choice::Replace, Some((intent, held))) => {
            let replaced_for =
                if let Stall::RequiresReplacement(diff) = stall { Some(&diff.digest) } else { None };
            CreateIntent { replaced_for: replaced_for.cloned(), ..intent.then(Phase::Replacing(held)) }
        }
        (Choice::Accept, Some((intent, _))) if matches!(stall, Stall::Duplicate(_)) => {
            CreateIntent { doubt: Doubt::None, ..intent.then(intent.phase.clone()) }
        }
        (Choice::Accept, Some((intent, held))) => intent.then(Phase::Complete(held, Completion::Accepted)),
        _ => match facts.intent() {
            Some(intent) => CreateIntent {
                rejections: 0,
                ..intent.given_up(facts.settings.kind.found_by, intent.doubt.min(Doubt::Possible))
            },
            None => {
                return Step::Annotate(facts.new_attempt(Phase::Vacant, location, None));
            }
        },
    };
    Step::Save(next, Contents::Same)
}

/// The same place has a new address. Until a read there shows the resource, missing it proves nothing.
fn relocate(intent: &CreateIntent, to: &Location) -> Step {
    let phase = match intent.phase.held() {
        Some(held) => intent.phase.holding(Held { seen: false, ..held.clone() }),
        None => intent.phase.clone(),
    };
    Step::Save(CreateIntent { location: to.clone(), ..intent.then(phase) }, Contents::Same)
}

/// An id that names nothing, or nothing that the object may take, leaves the question open, so that it can be answered again.
fn adopt_by_id(facts: &Facts, stall: &Stall, location: &Location, id: &str) -> Step {
    let lookup = Lookup::Id(id.into());
    match facts.search_result(&lookup).map(|search_result| &search_result.answer) {
        None => Step::Search(lookup),
        Some(SearchResult::Found(found))
            if found.first().is_some_and(|it| facts.object.may_adopt || facts.is_tagged(it)) =>
        {
            adopt(facts, location, &found[0])
        }
        Some(_) => Step::stall(stall.clone()),
    }
}
