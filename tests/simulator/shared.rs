//! The promises, for kinds that do not make one resource which their delete removes.

use holdfast::lifecycle::{Deletion, Stall};

use crate::checker::Promise;
use crate::scenario::{LAG, Quirk, WINDOW};
use crate::world::World;

/// Promise 5: a create does not overwrite a setting that has long carried another's tag.
pub fn taking_over(world: &mut World, apply: usize, serial: usize) {
    let (apply, thing) = (&world.applies[apply], &world.cloud.things[serial]);
    let is_anothers = |at| {
        let tag = thing.state_at(at).and_then(|state| state.tag.as_ref());
        tag.is_some_and(|tag| !world.owns(apply.site, &tag.owner))
    };
    // With no faults, nothing comes between the look and the create.
    let since = apply.decided.saturating_sub(LAG + WINDOW);
    let later = thing.history.iter().map(|(at, _)| *at).filter(|at| *at > since);
    if world.scenario.fault_rate == 0 && later.chain([since]).all(is_anothers) {
        world.violate(Promise::NoTheft, format!("#{serial} was taken over, and is somebody else's"));
    }
}

/// What the provider's delete leaves is no leak.
pub fn keeping(world: &mut World, region: u8, id: &str) {
    if let Some(serial) = world.cloud.find(region, id) {
        world.cloud.things[serial].forsaken = true;
    }
}

/// Promise 3: nobody is asked about a delete that is known to leave its resource.
pub fn asked(world: &mut World, stall: &Stall) {
    let (scenario, deletion) = (&world.scenario, world.scenario.kind.deletion);
    let is_silent = scenario.has(Quirk::KeepsOnDelete) && (scenario.gate || deletion == Deletion::Nothing);
    if *stall == Stall::Undeletable && scenario.allowed.update && (is_silent || deletion == Deletion::Edits) {
        world.violate(Promise::NoWedge, "a delete that leaves its resource is stalled".into());
    }
}
