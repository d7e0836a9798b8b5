//! Protection, moves, identities and replacements: what the operator is told of them, and what it must keep to.

use holdfast::lifecycle::{
    CreateIntent, Heir, MoveRefusal, Object, Operation, Phase, Predecessor, Removal, Succession,
};

use crate::checker::Promise;
use crate::cluster::{Manifest, Secret, region_of};
use crate::scenario::{Quirk, SKEW, WINDOW};
use crate::world::World;

/// The site of the object that is moved from the first.
pub const HEIR: usize = 1;

impl World {
    pub fn has_heir(&self) -> bool {
        self.sites.get(HEIR).is_some_and(|site| site.is_heir)
    }

    /// An object and its heir answer for the same resources.
    pub fn lineage(&self, site: usize) -> usize {
        if self.sites[site].is_heir { 0 } else { site }
    }

    pub fn kin(&self, site: usize) -> impl Iterator<Item = usize> {
        (0..self.sites.len()).filter(move |other| self.lineage(*other) == self.lineage(site))
    }

    /// Whether this owner in a tag is, or was, that of the object or its kin.
    pub fn owns(&self, site: usize, owner: &str) -> bool {
        self.kin(site)
            .map(|it| &self.sites[it])
            .any(|it| it.owner == owner || it.former_owners.iter().any(|it| it == owner))
    }

    /// The resource that the object's annotation shows as deposed, which is all that a person can know.
    pub fn deposed(&self, site: usize) -> Option<usize> {
        self.deposed_by(self.sites[site].intent()?)
    }

    /// The resource that the object has deposed, which damage to its annotation does not change.
    pub fn last_deposed(&self, site: usize) -> Option<usize> {
        let versions = self.sites[site].versions.iter().rev().map(|(_, it)| it.as_ref());
        self.deposed_by(versions.skip_while(Option::is_none).map_while(|it| it).find_map(Manifest::intent)?)
    }

    fn deposed_by(&self, intent: &CreateIntent) -> Option<usize> {
        let deposed = intent.deposed.as_ref()?;
        self.cloud.find(deposed.location.region.parse().unwrap(), &deposed.held.resource.id)
    }
}

/// What the API server shows of the other object, without its state.
pub fn succession(world: &World, site: usize) -> Succession {
    let mut succession = Succession { name: site.to_string(), ..Succession::default() };
    if world.sites[site].has_namesake {
        succession.namesake = Some("namesake".into());
    }
    if !world.has_heir() {
        return succession;
    }
    let (old, new) = (world.sites[0].manifest(), world.sites[HEIR].manifest());
    let is_unfit = old.zip(new).is_some_and(|(old, new)| old.object.protected && !new.object.protected);
    if site == HEIR {
        succession.predecessor = Some(Predecessor {
            name: 0.to_string(),
            owner: world.sites[0].owner.clone(),
            is_local: true,
            exists: old.is_some(),
            refusal: is_unfit.then_some(MoveRefusal::Protected),
            stored: None,
        });
    } else if let Some(new) = new.filter(|it| it.object.removal.is_none()) {
        succession.heir = match new.intent() {
            Some(intent) if !intent.asks => None,
            Some(_) if !is_unfit => Some(Heir::Asking(HEIR.to_string())),
            _ => Some(Heir::Expected(HEIR.to_string())),
        };
    }
    succession
}

pub fn with_state(mut succession: Succession, secret: &Secret) -> Succession {
    succession.predecessor.iter_mut().for_each(|it| it.stored = secret.summary(|_, _| false));
    succession
}

/// A standing approval condemns the resource that a replacement is begun for.
pub fn replacing(world: &mut World, site: usize, object: &Object, intent: &CreateIntent) {
    let Phase::Replacing(held) = &intent.phase else { return };
    let is_approved = object.replacement.approved.unwrap_or(world.scenario.has(Quirk::ReplacesAsRevision));
    world.consent_mut(site).begin_replacement();
    world.write_out_setting(region_of(intent), &held.resource.id);
    let serial = world.cloud.find(region_of(intent), &held.resource.id);
    world.consent_mut(site).condemned.extend(serial.filter(|_| is_approved));
}

/// Promise 4: what is protected, in use, wanted by an heir, or deleted only a moment ago, is not destroyed.
pub fn destroying(world: &mut World, site: usize, operation: Operation, object: &Object, began: u64) {
    if !matches!(operation, Operation::Destroy | Operation::DestroyDeposed) {
        return;
    }
    let versions = |site: usize| world.sites[site].versions.iter();
    let is_deleted =
        |it: &Manifest| it.object.uid == object.uid && it.object.removal == Some(Removal::Destroy);
    let deleted = versions(site).find(|(_, it)| it.as_ref().is_some_and(is_deleted)).map(|(at, _)| *at);
    let deleted = deleted.filter(|_| operation == Operation::Destroy && object.removal.is_some());
    let is_partial = |it: &Manifest| it.intent().is_some_and(|it| matches!(it.phase, Phase::Partial(_)));
    // The delete of a resource that is not whole begins at once, and a create that ends later does not call it off.
    let is_whole = object.annotated.intent().is_some_and(|it| matches!(it.phase, Phase::Complete(..)))
        && !versions(site).flat_map(|(_, it)| it).any(|it| is_deleted(it) && is_partial(it));
    let is_replacing = object.annotated.intent().is_some_and(|it| matches!(it.phase, Phase::Replacing(_)));
    let is_first =
        !world.applies.iter().any(|it| matches!(it.operation, Operation::Destroy | Operation::Untag));
    let is_wanted = |at| {
        let is_waiting = |it: &Manifest| it.object.removal.is_none() && it.intent().is_none_or(|it| it.asks);
        site == 0
            && world.has_heir()
            && world.sites[HEIR].versions[0].0 < at
            && versions(HEIR).all(|(_, it)| it.as_ref().is_some_and(is_waiting))
    };
    let problem = match deleted {
        _ if object.protected => "is protected",
        _ if operation == Operation::DestroyDeposed && !object.dependants.is_empty() => "is still in use",
        Some(at) if is_first && is_wanted(at.min(began)) && !is_replacing => "is wanted by an heir",
        Some(at)
            if is_first
                && is_whole
                && (world.scenario.kind.stateful || object.pruned_first)
                && !world.consent(site).has_replaced
                && world.now < at + WINDOW * 100 / (100 + SKEW) - 1 =>
        {
            "may be wanted again, and was deleted within the window"
        }
        _ => return,
    };
    world.violate(Promise::NoSurpriseDestroy, format!("a destroy began, though the resource {problem}"));
}
