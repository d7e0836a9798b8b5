//! A concurrency limit that can be changed while permits are out, and that one group cannot exhaust.
//!
//! An operation against a failing service holds its permit for as long as the SDK retries. So a group may take a
//! permit only while it holds less than a multiple of what is free: Choudhury and Hahne's dynamic threshold for shared
//! buffers. One group alone gets most of the permits, and the next still finds some.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex},
};

use tokio::sync::oneshot;

use crate::sync::lock;

#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub permits: usize,
    /// How many times the free permits one group may hold. Without it, one group may hold all.
    pub greed: Option<usize>,
}

pub struct Limiter(Mutex<State>);

struct State {
    limit: Limit,
    groups: HashMap<String, Group>,
    arrivals: u64,
}

#[derive(Default)]
struct Group {
    held: usize,
    waiting: VecDeque<(u64, oneshot::Sender<Permit>)>,
}

/// Dropping it lets the next one in.
pub struct Permit {
    limiter: Arc<Limiter>,
    group: String,
}

impl Limiter {
    pub fn new(limit: Limit) -> Arc<Self> {
        Arc::new(Self(Mutex::new(State { limit, groups: HashMap::new(), arrivals: 0 })))
    }

    /// The permits that are out count against the new limit.
    pub fn set_limit(self: &Arc<Self>, limit: Limit) {
        lock(&self.0).limit = limit;
        self.admit();
    }

    /// Whether `group` would have to wait.
    pub fn is_full_for(&self, group: &str) -> bool {
        let state = lock(&self.0);
        !state.has_room_beside(state.groups.get(group).map_or(0, |group| group.held))
    }

    /// The group that holds the fewest goes first, and within a group the first to ask.
    pub async fn acquire(self: &Arc<Self>, group: &str) -> Option<Permit> {
        let (sender, permit) = oneshot::channel();
        {
            let state = &mut *lock(&self.0);
            state.arrivals += 1;
            state.groups.entry(group.into()).or_default().waiting.push_back((state.arrivals, sender));
        }
        self.admit();
        permit.await.ok()
    }

    fn admit(self: &Arc<Self>) {
        loop {
            let Some((group, sender)) = lock(&self.0).next() else { return };
            // A waiter that has just left drops the permit, which needs the lock.
            drop(sender.send(Permit { limiter: Arc::clone(self), group }));
        }
    }
}

impl State {
    fn has_room_beside(&self, held: usize) -> bool {
        let free = self.limit.permits.saturating_sub(self.groups.values().map(|group| group.held).sum());
        free > 0 && self.limit.greed.is_none_or(|greed| held < greed * free)
    }

    /// Counts a permit to the next waiter, if there is room for it.
    fn next(&mut self) -> Option<(String, oneshot::Sender<Permit>)> {
        self.groups.retain(|_, group| {
            while group.waiting.pop_front_if(|(_, sender)| sender.is_closed()).is_some() {}
            group.held > 0 || !group.waiting.is_empty()
        });
        let waiting =
            self.groups.iter().filter_map(|(name, it)| Some((it.held, it.waiting.front()?.0, name)));
        let name = waiting.min().filter(|(held, ..)| self.has_room_beside(*held))?.2.clone();
        let group = self.groups.get_mut(&name)?;
        group.held += 1;
        Some((name, group.waiting.pop_front()?.1))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        if let Some(group) = lock(&self.limiter.0).groups.get_mut(&self.group) {
            group.held -= 1;
        }
        self.limiter.admit();
    }
}

#[cfg(test)]
mod tests {
    use futures::{FutureExt, poll};

    use super::*;

    fn take_all(limiter: &Arc<Limiter>, group: &str) -> Vec<Permit> {
        std::iter::from_fn(|| limiter.acquire(group).now_or_never().flatten()).collect()
    }

    #[test]
    fn permits_that_are_out_count_against_a_new_limit() {
        let limiter = Limiter::new(Limit { permits: 3, greed: None });
        let mut running = take_all(&limiter, "ec2");
        limiter.set_limit(Limit { permits: 2, greed: None });
        running.pop();
        assert!(take_all(&limiter, "ec2").is_empty());
        limiter.set_limit(Limit { permits: 5, greed: None });
        assert_eq!(take_all(&limiter, "ec2").len(), 3);
    }

    #[test]
    fn one_group_leaves_room_for_the_next() {
        let limiter = Limiter::new(Limit { permits: 64, greed: Some(7) });
        let held = ["sqs", "ec2", "iam"].map(|group| take_all(&limiter, group));
        assert_eq!(held.each_ref().map(Vec::len), [56, 7, 1]);
    }

    #[tokio::test]
    async fn a_freed_permit_goes_to_the_group_that_holds_the_fewest() {
        let limiter = Limiter::new(Limit { permits: 2, greed: None });
        let mut running = take_all(&limiter, "sqs");
        let (mut earlier, mut later) = (Box::pin(limiter.acquire("sqs")), Box::pin(limiter.acquire("ec2")));
        assert!(poll!(&mut earlier).is_pending() && poll!(&mut later).is_pending());
        running.pop();
        assert!(poll!(&mut earlier).is_pending());
        assert!(poll!(&mut later).is_ready());
    }
}
