//! The listed limits of the promises: what the checker does not hold against the operator.

use holdfast::lifecycle::{FoundBy, Operation, Tagging};

use crate::cloud::{Change, Thing};
use crate::cluster::Manifest;
use crate::mishap::TYPO;
use crate::scenario::{LAG, LATE, Millis, Quirk};
use crate::world::World;

/// Whether an object that has no intent to go on would find the resource with its one look.
fn findable(world: &World, site: usize, thing: &Thing, at: Millis) -> bool {
    let tagged = thing.state_at(at.saturating_sub(LAG)).is_some_and(|state| state.tag.is_some());
    let searchable =
        world.scenario.kind.found_by != FoundBy::Nothing && !world.scenario.has(Quirk::NamedByConflict);
    let looks_there = |Manifest { spec, object }: &Manifest| {
        (spec.region, spec.name) == (thing.region, thing.name)
            && object.removal.is_none()
            && object.external_name.as_deref() != Some(TYPO)
    };
    tagged
        && searchable
        && world.sites[site].versions.iter().all(|(_, it)| it.as_ref().is_some_and(looks_there))
}

/// With no tag, a stale read of another resource that had the key a moment ago passes for this one.
fn mistaken(world: &World, thing: &Thing) -> bool {
    let (kind, recently) = (world.scenario.kind, thing.born().saturating_sub(LAG + LATE));
    let forerunner = |it: &Thing| {
        (it.region, it.name) == (thing.region, thing.name)
            && it.born() < thing.born()
            && it.history.last().is_some_and(|(died, _)| *died >= recently)
    };
    let untagged = kind.found_by == FoundBy::Name && kind.tagging != Tagging::AtCreate && !kind.reusable_id;
    untagged && world.cloud.things.iter().any(forerunner)
}

/// The limits of promises 1 and 2: the resources that nobody could be expected to find.
pub fn beyond_reach(world: &World, thing: &Thing) -> bool {
    let Some(apply) = thing.maker.map(|apply| &world.applies[apply]) else { return true };
    let consent = world.consent(apply.site);
    let since = |event: Option<Millis>| event.filter(|at| *at >= apply.decided);
    let forgotten = since(consent.amnesia).is_some_and(|at| !findable(world, apply.site, thing, at));
    let let_go = since(consent.let_go).is_some();
    // Only the acknowledgement tells of a resource that stays hidden beyond the window, and only until a read
    // shows something under its id.
    let has_namesake =
        world.cloud.things.iter().filter(|it| it.is(thing.region, &thing.resource.id)).count() > 1;
    let outlasts_window = thing.hidden_until > 0 && (consent.state_lost || apply.resent || has_namesake);
    // What an update may have done is known only from the state, and without the gate it may be done twice.
    let is_it = |serial: usize| std::ptr::eq(&world.cloud.things[serial], thing);
    let has_successor = world.cloud.things.iter().any(|it| it.predecessor.is_some_and(is_it));
    let untraced =
        (thing.predecessor.is_some() || has_successor) && (consent.state_lost || !world.scenario.gate);
    // A new revision is known by its arguments, so not once a stranger has changed them.
    let disguised =
        thing.predecessor.is_some() && thing.history.iter().flat_map(|it| &it.1).any(|it| it.size == 9);
    // Without the gate a frozen operator creates late, and either of the two resources may be the one that is kept.
    let has_overdue_twin = world.applies.iter().any(|it| it.overdue && it.uid == apply.uid)
        && world.cloud.live().any(|(_, it)| it.maker.is_some_and(|maker| world.applies[maker].overdue));
    // A backup from before a replacement holds the old resource, and while that exists nothing is looked for.
    let is_held_again = |at: Millis, old: &Thing| {
        let later = world.sites[apply.site].versions.iter().filter(|(since, _)| *since >= at);
        let mut held = later.filter_map(|(_, it)| it.as_ref()?.intent()?.phase.held());
        old.state_at(at).is_some() && held.next().is_some_and(|held| old.is(old.region, &held.resource.id))
    };
    let is_undone = since(consent.amnesia).is_some_and(|at| {
        consent.condemned.iter().any(|old| !is_it(*old) && is_held_again(at, &world.cloud.things[*old]))
    });
    thing.forsaken
        || has_overdue_twin
        || is_undone
        || untraced
        || disguised
        || apply.overdue
        || forgotten
        || let_go
        || outlasts_window
        || mistaken(world, thing)
        || world.scenario.kind.setting
}

pub fn resent(world: &World, thing: &Thing) -> bool {
    thing.maker.is_some_and(|apply| world.applies[apply].resent)
}

/// Clouds have no conditional writes: a name that changes hands between a read and the write that rests on it
/// defeats any client.
pub fn changed_hands(world: &World, apply: usize, serial: usize) -> bool {
    let (thing, since) = (&world.cloud.things[serial], world.applies[apply].decided.saturating_sub(LAG));
    let was_there = |it: &Thing| it.history.last().is_some_and(|(died, _)| *died >= since);
    let earlier = &world.cloud.things[..serial];
    let is_successor = earlier.iter().any(|it| it.is(thing.region, &thing.resource.id) && was_there(it));
    (is_successor && !world.scenario.kind.setting && thing.maker != Some(apply))
        || thing.predecessor.is_some_and(|renamed| changed_hands(world, apply, renamed))
}

/// A replay finishes what its own create made, though another object may have adopted that while it had no tag.
pub fn is_taken_back(world: &World, apply: usize, serial: usize, change: &Change) -> bool {
    let (apply, maker) = (&world.applies[apply], world.cloud.things[serial].maker);
    apply.operation == Operation::Replay
        && matches!(change, Change::Mark(_))
        && !world.scenario.tags_at_create()
        && maker.is_some_and(|maker| world.applies[maker].attempt == apply.attempt)
}
