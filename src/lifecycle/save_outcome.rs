//! How the outcome of an operation is written down.

use super::{
    Claim, Class, Contents, Doubt, Ending, Facts, Finished, Held, Mark, Operation, Outcome, Phase, Resource,
    Step, Wire, recover::MAX_STRIKES,
};

/// Writes a finished operation to the record, before anything else happens to the object.
pub(super) fn save_outcome(facts: &Facts, finished: &Finished) -> Step {
    let next =
        facts.claim().filter(|claim| claim.attempt == finished.attempt).and_then(|claim| {
            match finished.operation {
                Operation::Create => after_create(facts, claim, finished),
                Operation::Replay => after_replay(claim, finished),
                _ => after_update(claim, &finished.outcome),
            }
        });
    next.map_or(Step::Discard, |claim| Step::Save(claim, Contents::Outcome))
}

fn after_create(facts: &Facts, claim: &Claim, finished: &Finished) -> Option<Claim> {
    // Out of the gate's sight, the provider's SDK may have sent the request more than once.
    let unseen = if matches!(finished.wire, Wire::Unseen { .. }) { Doubt::Possible } else { Doubt::None };
    let (phase, doubt) = match (&claim.phase, &finished.outcome) {
        (Phase::Pending | Phase::Vacant | Phase::Partial(_), Outcome::Done(resource)) => {
            (Phase::Complete(hold(claim, resource)?, Ending::Created), unseen)
        }
        (Phase::Pending | Phase::Vacant, Outcome::Partial(resource)) => {
            (Phase::Partial(hold(claim, resource)?), unseen)
        }
        (Phase::Pending, Outcome::Refused) if facts.setting.kind.class == Class::Blind => {
            (Phase::Vacant, Doubt::None)
        }
        // An earlier attempt with this key is still in doubt, so the question stays open.
        (Phase::Pending, Outcome::Refused) if reopens(facts, claim) => (Phase::Pending, Doubt::None),
        (Phase::Pending, Outcome::Refused) if facts.setting.kind.class == Class::Keyed => {
            return Some(Claim { doubt: Doubt::None, ..claim.then(Phase::Vacant) });
        }
        (Phase::Pending, Outcome::Refused) => (Phase::Vacant, unseen),
        (Phase::Pending, Outcome::Unknown) => (Phase::Pending, Doubt::Possible),
        _ => return None,
    };
    Some(Claim { doubt: claim.doubt.max(doubt), ..claim.then(phase) })
}

/// A keyed resource that no search has ruled out is never given up because a later try was refused.
fn reopens(facts: &Facts, claim: &Claim) -> bool {
    facts.setting.kind.class == Class::Keyed && claim.doubt > Doubt::Possible
}

/// A strike was taken before the replay began. It is given back when the cloud, not the journal, failed it.
fn after_replay(claim: &Claim, finished: &Finished) -> Option<Claim> {
    if !matches!(claim.phase, Phase::Pending | Phase::Partial(_)) {
        return None;
    }
    let (phase, blameless) = match &finished.outcome {
        Outcome::Done(resource) => {
            return Some(claim.then(Phase::Complete(hold(claim, resource)?, Ending::Resumed)));
        }
        Outcome::Partial(resource) => {
            (Phase::Partial(hold(claim, resource)?), finished.wire == Wire::Acknowledged { clean: true })
        }
        _ => (claim.phase.clone(), false),
    };
    let strikes = match finished.wire {
        Wire::Diverged => MAX_STRIKES,
        _ => claim.strikes.saturating_sub(blameless.into()),
    };
    Some(Claim { strikes, failures: claim.failures + 1, ..claim.then(phase) })
}

fn after_update(claim: &Claim, outcome: &Outcome) -> Option<Claim> {
    let (held, Outcome::Changed(resource)) = (claim.phase.held()?, outcome) else { return None };
    if held.resource == *resource {
        return Some(claim.clone());
    }
    Some(claim.then(claim.phase.holding(Held { resource: resource.clone(), ..held.clone() })))
}

/// Holds `resource`, unless the claim already holds another.
fn hold(claim: &Claim, resource: &Resource) -> Option<Held> {
    match claim.phase.held() {
        None => Some(Held { resource: resource.clone(), seen: false, mark: Mark::Awaited }),
        Some(held) if claim.key.is_some() || held.resource.id == resource.id => {
            Some(Held { resource: resource.clone(), ..held.clone() })
        }
        Some(_) => None,
    }
}
