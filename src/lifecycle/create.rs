//! Before a create: look first, adopt what is ours, and otherwise save the intent to create it.

use super::{
    Candidate, Completion, Contents, CreateIntent, CrossplaneHistory, Doubt, Facts, FoundBy, Goal, Held,
    Location, Lookup, Phase, Plan, Release, SearchResult, Stall, Step, TagStatus, Tagging, UnknownReason,
    Verdict, Wait,
    deposed::in_the_way,
    list::{lists_nothing, unowned},
    moves::inherit,
    rejected::{hold_back, rejections},
};
use crate::api::AdoptionPolicy;

/// The object holds no resource, and no attempt is open.
pub(super) fn look_before_create(facts: &Facts) -> Step {
    let object = &facts.object;
    let owed = facts.intent().filter(|intent| facts.owes_search(intent));
    if object.removal.is_some() && owed.is_none() && crossplane_history(facts) == CrossplaneHistory::None {
        return Step::Release(if facts.intent().is_some() { Release::Gone } else { Release::Orphaned });
    }
    let Some(location) = &facts.location else { return Step::Locate };
    if let Some(step) = inherit(facts, location, |found| judge(facts, location, found, &Lookup::Former)) {
        return step;
    }
    let given = object.external_name.clone().filter(|_| !facts.settings.kind.named && owed.is_none());
    if given.is_none() && object.removal.is_none() && object.allowed.create {
        // Planning comes before the search, so that a bad spec is reported whatever the cloud says.
        match facts.planned(Goal::Create) {
            None => return Step::Plan(Goal::Create),
            Some(Plan::Create(new)) if let Some(step) = in_the_way(facts, new.key.as_ref(), &[]) => {
                return step;
            }
            Some(_) if facts.settings.kind.setting && !is_claimed(facts) => {
                return take_over(facts, location);
            }
            Some(_) => {}
        }
    }
    let lookup = given.map_or(Lookup::Own, Lookup::Id);
    let Some(search_result) = facts.search_result(&lookup) else { return Step::Search(lookup) };
    let window_over = facts.outlasted(facts.memory.quiet_since, search_result.at);
    match (&search_result.answer, &lookup) {
        (SearchResult::Several, _) => Step::stall(Stall::Duplicate(Vec::new())),
        (SearchResult::Found(found), _) if !window_over && found.iter().any(|it| facts.is_former(it)) => {
            Step::wait(Wait::Effect, facts.pace(facts.memory.quiet_since))
        }
        (SearchResult::Found(found), _) if !found.is_empty() => judge(facts, location, found, &lookup),
        _ if !object.allowed.create && object.removal.is_none() => {
            Step::wait(Wait::Existence, facts.settings.window)
        }
        (_, Lookup::Id(id)) => Step::stall(Stall::NoSuchResource(id.clone())),
        (_, _) => match owed {
            Some(intent) if window_over => {
                Step::Save(CreateIntent { doubt: Doubt::None, ..intent.then(Phase::Vacant) }, Contents::Same)
            }
            Some(_) if object.removal.is_some() => {
                Step::wait(Wait::Outcome, facts.pace(facts.memory.quiet_since))
            }
            _ => nothing_there(facts, location),
        },
    }
}

/// Whether a search has shown some object's tag.
fn is_claimed(facts: &Facts) -> bool {
    match facts.search_result(&Lookup::Own).map(|search| &search.answer) {
        Some(SearchResult::Found(found)) => found.iter().any(|candidate| candidate.tag.is_some()),
        answer => answer == Some(&SearchResult::Several),
    }
}

/// A setting is there already, and its create overwrites it. If it can carry a tag, that must be looked for first.
fn take_over(facts: &Facts, location: &Location) -> Step {
    if facts.settings.kind.tagging != Tagging::Never && facts.search_result(&Lookup::Own).is_none() {
        return Step::Search(Lookup::Own);
    }
    intent_attempt(facts, location, facts.doubt())
}

/// Crossplane's stamps speak only for an object that has no intent of ours.
fn crossplane_history(facts: &Facts) -> CrossplaneHistory {
    if facts.intent().is_some() { CrossplaneHistory::None } else { facts.object.crossplane_history }
}

fn nothing_there(facts: &Facts, location: &Location) -> Step {
    if crossplane_history(facts) != CrossplaneHistory::None && facts.settings.kind.found_by != FoundBy::Name {
        // Whoever made that attempt left no tag for the search to find.
        return Step::stall(Stall::OutcomeUnknown(UnknownReason::Inherited));
    }
    if facts.object.removal.is_some() {
        Step::Release(Release::Gone)
    } else if crossplane_history(facts) == CrossplaneHistory::Created && !facts.recreates() {
        Step::stall(Stall::ResourceLost(facts.object.external_name.clone()))
    } else if let Some(step) = list_before_create(facts, location) {
        step
    } else if may_predate_object(facts) {
        Step::stall(Stall::OutcomeUnknown(UnknownReason::Rebuilt))
    } else {
        intent_attempt(facts, location, facts.doubt())
    }
}

/// After a rebuild of the cluster, a resource that no search can show is most likely still there, as its parent was.
fn may_predate_object(facts: &Facts) -> bool {
    let Some(Plan::Create(new)) = facts.planned(Goal::Create) else { return false };
    let would_show =
        facts.is_searchable() && (!new.untagged || facts.settings.kind.found_by == FoundBy::Name);
    facts.intent().is_none() && new.readopted_parent.is_some() && !would_show && !lists_nothing(facts)
}

/// Writing the intent is what grants the right to call the cloud.
pub(super) fn intent_attempt(facts: &Facts, location: &Location, doubt: Doubt) -> Step {
    let Some(Plan::Create(new)) = facts.planned(Goal::Create) else { return Step::Plan(Goal::Create) };
    if let Some(step) = hold_back(facts) {
        return step;
    }
    match facts.memory.failures.pause(facts.now) {
        Some(pause) => Step::wait(Wait::Backoff, pause),
        None => Step::Annotate(CreateIntent {
            doubt,
            rejections: rejections(facts),
            untagged: new.untagged,
            likeness: new
                .likeness
                .clone()
                .filter(|_| facts.settings.kind.list.is_some_and(|it| it.identifies)),
            ..facts.new_attempt(Phase::Pending, location, new.key.clone())
        }),
    }
}

/// Something is there already. Whose is it?
fn judge(facts: &Facts, location: &Location, found: &[Candidate], lookup: &Lookup) -> Step {
    let object = &facts.object;
    let [candidate, others @ ..] = found else { return nothing_there(facts, location) };
    if let Some(step) = in_the_way(facts, None, found) {
        return step;
    }
    if !others.is_empty() && object.removal.is_none() {
        return Step::stall(Stall::Duplicate(found.iter().map(|it| it.resource.id.clone()).collect()));
    }
    if !object.allowed.writes() {
        return observe(facts);
    }
    let invited = matches!(lookup, Lookup::Id(_))
        || object.adoption == AdoptionPolicy::IfUnowned
        || crossplane_history(facts) != CrossplaneHistory::None
        || facts.settings.kind.setting;
    let id = candidate.resource.id.clone();
    match &candidate.tag {
        Some(tag) if tag.owner == object.owner => adopt(facts, location, candidate),
        Some(tag) if *lookup == Lookup::Former && tag.owner == facts.former_tag().owner => {
            inherit_by_tag(facts, location, candidate)
        }
        None if invited && object.may_adopt => adopt(facts, location, candidate),
        _ if object.removal.is_some() => Step::Release(Release::Orphaned),
        None if !object.may_adopt => Step::stall(Stall::AdoptionNotAllowed(id)),
        Some(other) => Step::stall(Stall::OwnedElsewhere { id, owner: other.owner.clone() }),
        None => Step::stall(Stall::AlreadyExists(id)),
    }
}

/// The predecessor is gone with its state, as after a rebuild of the cluster, and its resource is not.
fn inherit_by_tag(facts: &Facts, location: &Location, candidate: &Candidate) -> Step {
    match adopt(facts, location, candidate) {
        // A tenant's claim counts only once the state has it.
        Step::Annotate(intent) if !facts.object.may_adopt => {
            Step::Save(intent, Contents::Found(candidate.resource.id.clone()))
        }
        step => step,
    }
}

/// Lists before each attempt, so that the saved plan can say what was there. There is no step if the create may go ahead.
fn list_before_create(facts: &Facts, location: &Location) -> Option<Step> {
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

/// Takes an existing resource, under a new attempt.
pub(super) fn adopt(facts: &Facts, location: &Location, candidate: &Candidate) -> Step {
    let (ours, theirs) = match candidate.tag.clone() {
        Some(tag) if tag.owner == facts.object.owner => (Some(tag), None),
        other => (None, other),
    };
    let unfinished =
        facts.intent().map_or(facts.object.crossplane_history == CrossplaneHistory::Unfinished, |intent| {
            intent.phase == Phase::Pending
                || (intent.phase == Phase::Vacant && !intent.doubt.is_none() && ours.is_some())
        });
    let own_status = if ours.is_some() { TagStatus::Shown } else { TagStatus::Awaited };
    let tag_status = theirs.map_or(own_status, |theirs| TagStatus::TakenFrom(theirs.owner));
    let held = Held { resource: candidate.resource.clone(), seen: true, tag_status };
    let phase = if unfinished { Phase::Partial(held) } else { Phase::Complete(held, Completion::Adopted) };
    let intent = facts.new_attempt(phase, location, candidate.key.clone());
    // An object that has lost its intent has lost its doubts with it, and a lookup by id shows no twins.
    let forgot = facts.intent().is_none() && facts.object.external_name.is_some() && ours.is_some();
    let doubt = if forgot { Doubt::Possible } else { intent.doubt };
    let readopted =
        facts.intent().is_none() && (ours.is_some() || facts.settings.kind.tagging == Tagging::Never);
    Step::Annotate(CreateIntent { tag: ours.unwrap_or_else(|| facts.tag()), doubt, readopted, ..intent })
}

/// An observe-only object shows what it found, and stores and writes nothing.
fn observe(facts: &Facts) -> Step {
    match facts.planned(Goal::Converge) {
        None => Step::Plan(Goal::Converge),
        Some(Plan::Update(diff) | Plan::Replace(diff) | Plan::Revise(diff)) => {
            Step::end(Verdict::Restricted(diff.clone()))
        }
        Some(Plan::NoChange | Plan::NotCleared(_) | Plan::Create(_)) => Step::end(Verdict::Settled),
    }
}
