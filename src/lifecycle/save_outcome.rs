//! How the outcome of an operation is written down.

use super::{
    Completion, Contents, CreateIntent, Doubt, Facts, Finished, FoundBy, Held, Operation, Outcome, Phase,
    ReadResult, Resource, Step, TagStatus, Tagging, Wire, recover::MAX_STRIKES, rejected::count_rejection,
};

/// Writes a finished operation to the state, before anything else happens to the object.
pub(super) fn save_outcome(facts: &Facts, finished: &Finished) -> Step {
    let next =
        facts.intent().filter(|intent| intent.attempt == finished.attempt).and_then(|intent| match finished
            .operation
        {
            Operation::Create => after_create(facts, intent, finished),
            Operation::Replay => after_replay(intent, finished),
            _ => after_update(intent, finished),
        });
    next.map_or(Step::Discard, |next| read_first(facts, &next).unwrap_or(Step::Save(next, Contents::Outcome)))
}

/// Reads a new resource before its outcome is saved, so that one write holds both. That is tried once, and only
/// where a crash meanwhile would lose nothing.
fn read_first(facts: &Facts, next: &CreateIntent) -> Option<Step> {
    let (object, kind, saved) = (&facts.object, facts.settings.kind, facts.own_create()?);
    let Phase::Complete(held, Completion::Created) = &next.phase else { return None };
    let is_kept = saved.replayable || (saved.sent && kind.needs_no_reply());
    let may_read = object.allowed.observe && !object.paused && object.removal.is_none();
    if !(facts.follows_operation && is_kept && may_read && facts.stored()?.intent == *facts.intent()?) {
        return None;
    }
    let Some(location) = &facts.location else { return Some(Step::Locate) };
    let candidate = match facts.read_result.as_ref().map(|read| &read.answer) {
        None if *location == next.location => return Some(Step::Read),
        Some(ReadResult::Present { candidate, .. }) if candidate.resource == held.resource => candidate,
        _ => return None,
    };
    let tag_status = match &candidate.tag {
        Some(tag) if *tag == next.tag => TagStatus::Shown,
        None if kind.tagging == Tagging::Never => TagStatus::Awaited,
        _ => return None,
    };
    let phase = next.phase.holding(Held { seen: true, tag_status, ..held.clone() });
    Some(Step::Save(CreateIntent { phase, ..next.clone() }, Contents::OutcomeAsRead))
}

fn after_create(facts: &Facts, intent: &CreateIntent, finished: &Finished) -> Option<CreateIntent> {
    // Out of the gate's sight, the provider's SDK may have sent the request more than once.
    let unseen = if matches!(finished.wire, Wire::Unseen { .. }) { Doubt::Possible } else { Doubt::None };
    let (phase, doubt) = match (&intent.phase, &finished.outcome) {
        (Phase::Pending | Phase::Vacant | Phase::Partial(_), Outcome::Done(resource)) => {
            (Phase::Complete(hold(intent, resource)?, Completion::Created), unseen)
        }
        (Phase::Pending | Phase::Vacant, Outcome::Partial(resource)) => {
            (Phase::Partial(hold(intent, resource)?), unseen)
        }
        // Another process has replayed this attempt since, and may have sent what this one could not.
        (Phase::Pending, _) if intent.strikes > 0 => return None,
        // Where a search can check the cloud's word at no risk of a stall, it does.
        (Phase::Pending, Outcome::Refused)
            if finished.wire == (Wire::Rejected { listed: false }) && facts.is_searchable_at_once() =>
        {
            (Phase::Pending, Doubt::Possible)
        }
        (Phase::Pending, Outcome::Refused) if facts.settings.kind.found_by == FoundBy::Nothing => {
            (Phase::Vacant, Doubt::None)
        }
        // An earlier attempt with this key is still in doubt, so the question stays open.
        (Phase::Pending, Outcome::Refused) if reopens(facts, intent) => (Phase::Pending, Doubt::None),
        (Phase::Pending, Outcome::Refused) if facts.settings.kind.found_by == FoundBy::Name => {
            return Some(CreateIntent { doubt: Doubt::None, ..intent.then(Phase::Vacant) });
        }
        (Phase::Pending, Outcome::Refused) => (Phase::Vacant, unseen),
        (Phase::Pending, Outcome::Unknown) => (Phase::Pending, Doubt::Possible),
        _ => return None,
    };
    let rejections = if phase.held().is_some() { 0 } else { intent.rejections };
    let next = CreateIntent { doubt: intent.doubt.max(doubt), rejections, ..intent.then(phase) };
    Some(if matches!(finished.wire, Wire::Rejected { .. }) { count_rejection(facts, next) } else { next })
}

/// A resource with a key that no search has ruled out is never given up because a later try was refused.
fn reopens(facts: &Facts, intent: &CreateIntent) -> bool {
    facts.settings.kind.found_by == FoundBy::Name && intent.doubt > Doubt::Possible
}

/// A strike was taken before the replay began. It is given back when the cloud, not the journal, failed it.
fn after_replay(intent: &CreateIntent, finished: &Finished) -> Option<CreateIntent> {
    if !matches!(intent.phase, Phase::Pending | Phase::Partial(_)) {
        return None;
    }
    let (phase, blameless) = match &finished.outcome {
        Outcome::Done(resource) => {
            return Some(intent.then(Phase::Complete(hold(intent, resource)?, Completion::Resumed)));
        }
        Outcome::Partial(resource) => {
            (Phase::Partial(hold(intent, resource)?), finished.wire == Wire::Acknowledged { clean: true })
        }
        _ => (intent.phase.clone(), false),
    };
    let strikes = match finished.wire {
        Wire::Diverged => MAX_STRIKES,
        _ => intent.strikes.saturating_sub(blameless.into()),
    };
    Some(CreateIntent { strikes, failures: intent.failures + 1, ..intent.then(phase) })
}

fn after_update(intent: &CreateIntent, finished: &Finished) -> Option<CreateIntent> {
    let (held, Outcome::Changed(resource)) = (intent.phase.held()?, &finished.outcome) else { return None };
    if held.resource == *resource {
        return Some(intent.clone());
    }
    // A later update may have moved the resource on, while the process that ran this one was frozen.
    let is_current = finished.prior.as_ref().is_some_and(|prior| prior.id == held.resource.id);
    is_current
        .then(|| CreateIntent { key: None, ..intent.then(intent.phase.holding(held.moved_to(resource))) })
}

/// Holds `resource`, unless the intent already holds another.
fn hold(intent: &CreateIntent, resource: &Resource) -> Option<Held> {
    match intent.phase.held() {
        None => Some(Held { resource: resource.clone(), seen: false, tag_status: TagStatus::Awaited }),
        Some(held) if intent.key.is_some() || held.resource.id == resource.id => {
            Some(Held { resource: resource.clone(), ..held.clone() })
        }
        Some(_) => None,
    }
}
