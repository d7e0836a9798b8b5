//! A replacement that creates first.
//!
//! The old resource is *deposed*, as Terraform says: the intent keeps it beside the next attempt. It is destroyed once
//! the new one is whole and the objects that refer to it have moved. If no new one comes, it is held again.

use super::{
    Candidate, Completion, Contents, CreateIntent, Deposed, Facts, FoundBy, Goal, Heir, Held, Lookup,
    Operation, OwnershipTag, Phase, Plan, Release, Removal, SearchResult, Stall, Step, TagStatus, Wait,
    memory::MIN_MISSES,
};
use crate::api::digest;

/// Failed destroys after which a person is told. The tries go on.
const FAILURES_BEFORE_STALLING: u32 = 6;

impl Facts<'_> {
    /// Whether the approved replacement makes the new resource first. A new revision does, if it can stand beside the old.
    pub(super) fn creates_first(&self, intent: &CreateIntent) -> bool {
        let (kind, is_revision) = (self.settings.kind, self.is_revision());
        let by_default = is_revision && kind.found_by != FoundBy::Name;
        intent.deposed.is_none()
            && !(is_revision && (kind.setting || self.keeps_id()))
            && self.object.replacement.create_first.unwrap_or(by_default)
    }

    /// Two resources with one id could not be told apart, as with the revisions of one family.
    fn keeps_id(&self) -> bool {
        matches!(self.planned(Goal::Converge), Some(Plan::Replace(diff) | Plan::Revise(diff)) if diff.keeps_id)
    }

    /// Stands for all that an approval was given for.
    fn approved_for(&self) -> String {
        let object = &self.object;
        let (replacement, allowed) = (object.replacement, object.allowed);
        let flags = [replacement.approved, replacement.create_first, Some(allowed.create && allowed.delete)];
        digest(12, &[&object.spec, &format!("{flags:?}")])
    }

    /// Whether a tenant's word for the deposed resource is backed by the state.
    fn is_deposed_trusted(&self, deposed: &Deposed) -> bool {
        let stored = self.stored.as_ref().filter(|stored| !stored.by_own_config);
        self.object.may_adopt || stored.is_some_and(|stored| stored.deposed.as_ref() == Some(deposed))
    }
}

/// Sets the held resource aside, for an attempt with another nonce and so with another generated name.
pub(super) fn depose(facts: &Facts, intent: &CreateIntent, held: &Held) -> Step {
    if facts.keeps_id() {
        return Step::stall(Stall::CannotCreateFirst(held.resource.id.clone()));
    }
    if facts.awaits_change() {
        return Step::wait(Wait::ChangeOutcome, facts.pace(facts.memory.change_since));
    }
    let deposed = Deposed {
        held: held.clone(),
        key: intent.key.clone(),
        tag: intent.tag.clone(),
        former_owner: intent.former_owner.clone(),
        location: intent.location.clone(),
        approved_for: facts.approved_for(),
    };
    let next =
        CreateIntent { tag: facts.fresh_tag(), deposed: Some(deposed.into()), ..intent.then(Phase::Vacant) };
    Step::Save(next, Contents::Deposed)
}

/// Gives the replacement up, if there is no new resource and the approval no longer fits.
pub(super) fn give_up(facts: &Facts, intent: &CreateIntent) -> Option<Step> {
    let deposed = intent.deposed.as_deref().filter(|_| intent.phase == Phase::Vacant)?;
    let stands = deposed.approved_for == facts.approved_for()
        && !facts.object.protected
        && facts.object.removal.is_none()
        && !matches!(facts.succession.heir, Some(Heir::Asking(_)))
        && facts.location.as_ref().is_none_or(|location| *location == deposed.location);
    (!stands).then(|| restore(facts, deposed))
}

/// An object that is done with its new resource has the deposed one still to destroy or orphan.
pub(super) fn before_release(facts: &Facts, release: Release) -> Option<Step> {
    let is_due = matches!(release, Release::Gone | Release::Orphaned)
        && matches!(facts.object.removal, Some(Removal::Destroy | Removal::Orphan));
    let intent = facts.intent().filter(|intent| is_due && intent.tag.owner == facts.object.owner)?;
    Some(restore(facts, intent.deposed.as_deref()?))
}

fn restore(facts: &Facts, deposed: &Deposed) -> Step {
    let phase = Phase::Complete(deposed.held.clone(), Completion::Adopted);
    let attempt = facts.new_attempt(phase, &deposed.location, deposed.key.clone());
    let (tag, former_owner) = (deposed.tag.clone(), deposed.former_owner.clone());
    let intent = CreateIntent { tag, former_owner, deposed: None, replaced_for: None, ..attempt };
    // To save a tenant's word would be to vouch for it.
    if facts.stored.as_ref().is_some_and(|stored| stored.deposed.as_ref() == Some(deposed)) {
        Step::Save(intent, Contents::Restored)
    } else {
        Step::Annotate(CreateIntent {
            tag: OwnershipTag { owner: facts.object.owner.clone(), ..intent.tag },
            ..intent
        })
    }
}

/// Stalls a create that would only reach the deposed resource again.
pub(super) fn in_the_way(facts: &Facts, key: Option<&String>, found: &[Candidate]) -> Option<Step> {
    let deposed = facts.intent()?.deposed.as_ref()?;
    let id = &deposed.held.resource.id;
    let is_same = facts.settings.kind.setting
        || (key.is_some() && key == deposed.key.as_ref())
        || found.iter().any(|candidate| candidate.resource.id == *id);
    is_same.then(|| Step::stall(Stall::CannotCreateFirst(id.clone())))
}

/// The next step in destroying the deposed resource, now that the new one is whole.
pub(super) fn retire(facts: &Facts, intent: &CreateIntent, held: &Held, deposed: &Deposed) -> Step {
    let (object, memory, id) = (&facts.object, &facts.memory, &deposed.held.resource.id);
    // Some creates return the resource that has the name already.
    if *id == held.resource.id || memory.deposed.is_destroyed {
        return forget(intent);
    }
    if object.protected || !object.allowed.delete || !facts.is_deposed_trusted(deposed) {
        return Step::stall(Stall::DeposedKept(id.clone()));
    }
    let wait = |pause| Step::wait(Wait::Deposed(id.clone(), object.dependants.clone()), pause);
    if !object.dependants.is_empty() || !facts.outlasted(memory.held_since, facts.now) {
        return wait(facts.pace(memory.held_since));
    }
    if let Some(pause) = memory.deposed.failures.pause(facts.now) {
        return match memory.deposed.failures.count {
            ..FAILURES_BEFORE_STALLING => wait(pause),
            _ => Step::stall(Stall::DeposedKept(id.clone())).requeue_within(pause),
        };
    }
    let Some(search) = facts.search_result(&Lookup::Deposed) else { return Step::Search(Lookup::Deposed) };
    let found = if let SearchResult::Found(found) = &search.answer { found.first() } else { None };
    match found {
        Some(candidate) if !is_deposed(facts, deposed, candidate) => forget(intent),
        Some(_) if facts.awaits_change() => wait(facts.pace(memory.change_since)),
        Some(_) => Step::Save(intent.clone(), Contents::Change(Operation::DestroyDeposed)),
        None => {
            let since = memory.deposed.missing_since.unwrap_or(facts.now);
            let is_gone = memory.deposed.misses >= MIN_MISSES && facts.outlasted(since, search.at);
            if is_gone { forget(intent) } else { wait(facts.pace(since)) }
        }
    }
}

/// Whether what has the deposed resource's id is still that resource.
fn is_deposed(facts: &Facts, deposed: &Deposed, candidate: &Candidate) -> bool {
    match (&candidate.tag, &deposed.held.tag_status) {
        (Some(tag), TagStatus::TakenFrom(owner)) if tag.owner == *owner => true,
        (Some(tag), _) if deposed.former_owner.as_ref() == Some(&tag.owner) => tag.nonce == deposed.tag.nonce,
        (Some(_), _) => facts.is_tagged(candidate),
        (None, TagStatus::Awaited) => true,
        (None, _) => !facts.settings.kind.reusable_id,
    }
}

/// Drops the deposed resource from the intent. A stale read may still show it.
pub(super) fn forget(intent: &CreateIntent) -> Step {
    let former = intent.deposed.as_ref().map(|deposed| deposed.held.resource.id.clone());
    Step::Save(CreateIntent { deposed: None, former, ..intent.then(intent.phase.clone()) }, Contents::Same)
}
