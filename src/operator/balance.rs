//! Which shards a replica takes and gives up, from one list of the Leases. There is no I/O here.
//!
//! Every replica works this out for itself. Two that see different lists may go for one shard, and the
//! compare-and-swap on its Lease settles that.

use std::collections::{BTreeMap, BTreeSet};

use crate::resource::{SHARDS, Shard};

/// The Leases, as one replica sees them.
#[derive(Clone, Debug, Default)]
pub struct Leases {
    pub leader: Option<String>,
    /// The replicas that have a Lease of their own.
    pub replicas: BTreeSet<String>,
    /// The shards that have a Lease, and who it names. That counts only while the replica has its own.
    pub shards: BTreeMap<Shard, Option<String>>,
}

impl Leases {
    pub fn held_by(&self, replica: &str) -> BTreeSet<Shard> {
        let held = self.shards.iter().filter(|(_, holder)| holder.as_deref() == Some(replica));
        held.map(|(shard, _)| *shard).collect()
    }

    /// The shards that have never had a Lease. They go to the leader, which has worked on their objects so far.
    pub fn new_for(&self, replica: &str) -> Vec<Shard> {
        let leads = self.leader.as_deref() == Some(replica);
        Shard::all().filter(|it| leads && !self.shards.contains_key(it)).collect()
    }

    pub fn to_take(&self, replica: &str) -> Vec<Shard> {
        let free =
            self.shards.iter().filter(|(_, it)| it.as_ref().is_none_or(|it| !self.replicas.contains(it)));
        let room = self.quota(replica).saturating_sub(self.held_by(replica).len());
        free.map(|(shard, _)| *shard).take(room).collect()
    }

    /// A surplus shard waits until nothing is under way in it. Another in its place would most often be one with no
    /// objects, and this replica would keep all the work.
    pub fn to_give_up(&self, replica: &str, busy: &BTreeSet<Shard>) -> Vec<Shard> {
        let held = self.held_by(replica);
        held.into_iter().skip(self.quota(replica)).filter(|it| !busy.contains(it)).collect()
    }

    /// A leader that has no Lease of its own runs without sharding, and works on every object.
    fn quota(&self, replica: &str) -> usize {
        let is_sharded = self.leader.as_ref().is_none_or(|it| self.replicas.contains(it));
        let rank = self.replicas.iter().position(|it| it == replica).filter(|_| is_sharded);
        rank.map_or(0, |rank| (rank..SHARDS.into()).step_by(self.replicas.len()).count())
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// One replica acts on a list that may be old. A write fails if the Lease has changed since.
    fn act(now: &mut Leases, seen: &Leases, replica: &str, busy: &BTreeSet<Shard>) {
        let taken = [seen.new_for(replica), seen.to_take(replica)].concat();
        let taken = taken.into_iter().map(|it| (it, Some(replica.to_owned())));
        for (shard, holder) in taken.chain(seen.to_give_up(replica, busy).into_iter().map(|it| (it, None))) {
            if now.shards.get(&shard) == seen.shards.get(&shard) {
                let loser = now.shards.insert(shard, holder.clone()).flatten();
                match holder {
                    Some(_) => {
                        assert!(loser.is_none_or(|it| !now.replicas.contains(&it)), "{shard} was stolen")
                    }
                    None => assert!(loser.as_deref() == Some(replica) && !busy.contains(&shard)),
                }
            }
        }
    }

    #[test]
    fn replicas_come_and_go_and_end_with_even_shares_of_every_shard() {
        for seed in 0..300 {
            let (mut random, mut lists) = (Rng::with_seed(seed), Vec::new());
            let mut now = Leases { replicas: ["first".into()].into(), ..Leases::default() };
            for step in 0..60 {
                let replica = random.choice(&now.replicas).unwrap().clone();
                match random.u8(..8) {
                    0 => drop(now.replicas.insert(format!("{}-{step}", random.alphabetic()))),
                    1 if now.replicas.len() > 1 => drop(now.replicas.remove(&replica)),
                    _ => {
                        lists.push(now.clone());
                        let seen = random.choice(lists.iter().rev().take(3)).unwrap();
                        act(&mut now, seen, &replica, &Shard::all().filter(|_| random.bool()).collect());
                    }
                }
                now.leader = now.replicas.first().cloned();
            }
            for replica in Vec::from_iter(now.replicas.clone()).iter().cycle().take(3 * now.replicas.len()) {
                let seen = now.clone();
                act(&mut now, &seen, replica, &BTreeSet::new());
            }
            let counts: Vec<_> = now.replicas.iter().map(|it| now.held_by(it).len()).collect();
            assert_eq!(counts.iter().sum::<usize>(), usize::from(SHARDS), "seed {seed}");
            assert!(
                counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1,
                "seed {seed}: {counts:?}"
            );
        }
    }

    #[test]
    fn a_busy_replica_does_not_give_up_only_its_empty_shards() {
        let (replicas, shards) =
            (["a", "b"].map(String::from).into(), Shard::all().map(|it| (it, Some("a".into()))));
        let leases = Leases { leader: Some("a".into()), replicas, shards: shards.collect() };
        let surplus = leases.to_give_up("a", &BTreeSet::new());
        assert_eq!(leases.to_give_up("a", &[surplus[0]].into()), surplus[1..]);
    }

    #[test]
    fn nobody_takes_a_shard_beside_a_leader_that_does_not_shard() {
        let (replicas, shards) = (["new".to_owned()].into(), Shard::all().map(|it| (it, None)).collect());
        let leases = Leases { leader: Some("old".into()), replicas, shards };
        assert_eq!(leases.to_take("new"), []);
        assert_eq!(Leases { leader: Some("new".into()), ..leases }.to_take("new").len(), usize::from(SHARDS));
    }
}
