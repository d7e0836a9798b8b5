//! Replicas that come and go, and the object's shard as it moves among them.

use crate::actor::Actor;
use crate::scenario::{CALM, WINDOW};
use crate::world::{World, note};

/// Goes on for a while after the faults, since a deposed process may die that late.
pub async fn rebalance(actor: Actor) {
    while actor.with(|world| world.now < CALM + 5 * WINDOW) {
        let gap = actor.with(|world| [300, 2000, WINDOW][world.rng.usize(..3)]);
        actor.sleep(actor.with(|world| world.rng.u64(1..gap))).await;
        for site in 0..actor.with(|world| world.sites.len()) {
            if actor.with(|world| world.stormy()) {
                disturb(&actor, site);
            } else {
                actor.with(|world| settle(world, site));
            }
        }
    }
}

fn replicas(world: &World, site: usize) -> Vec<usize> {
    (0..world.processes.len())
        .filter(|it| world.processes[*it].alive && world.processes[*it].site == site)
        .collect()
}

fn disturb(actor: &Actor, site: usize) {
    let (replicas, luck) = actor.with(|world| (replicas(world, site), world.rng.u8(..10)));
    let any = replicas[actor.with(|world| world.rng.usize(..replicas.len()))];
    match luck {
        0 | 1 if replicas.len() < 3 => {
            actor.launch(site, 0);
            actor.with(|world| hand(world, world.processes.len() - 1, false));
        }
        2 => actor.crash(any),
        // Writing a label makes every version that has been read stale.
        3 => actor.with(|world| world.edit(site, |_| {})),
        4 | 5 => actor.with(|world| hand(world, any, false)),
        // The last holder may not have seen the new label yet, or may be frozen.
        6 => actor.with(|world| hand(world, any, true)),
        _ => actor.with(|world| settle(world, site)),
    }
}

/// Leaves the shard with one replica.
fn settle(world: &mut World, site: usize) {
    let replicas = replicas(world, site);
    let holder = replicas.iter().copied().rfind(|it| world.processes[*it].has_shard);
    let holder = holder.unwrap_or_else(|| replicas[world.rng.usize(..replicas.len())]);
    replicas.into_iter().for_each(|it| hand(world, it, it == holder));
}

fn hand(world: &mut World, process: usize, has_shard: bool) {
    if std::mem::replace(&mut world.processes[process].has_shard, has_shard) != has_shard {
        note!(world, "p{process} {} the shard", if has_shard { "takes" } else { "is without" });
        world.processes[process].woken = true;
    }
}
