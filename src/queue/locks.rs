//! Named locks that the operations of one provider process may share, and those of two may not.
//!
//! They are given in order of arrival. A process that is never idle would otherwise keep one for ever.

use std::{
    collections::{BTreeSet, HashMap, VecDeque},
    sync::{Arc, Mutex},
};

use tokio::sync::Notify;

use crate::sync::lock;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LockRequest {
    pub names: BTreeSet<String>,
    /// A lock that not even the operations of one process share.
    pub exclusive: Option<String>,
    /// Absent for an operation that will have a process of its own.
    pub process: Option<u32>,
}

impl LockRequest {
    /// Each lock, and the process whose other operations may have it too.
    fn locks(&self) -> impl Iterator<Item = (String, Option<u32>)> {
        let exclusive = self.exclusive.iter().map(|name| (format!("only {name}"), None));
        self.names.iter().map(|name| (name.clone(), self.process)).chain(exclusive)
    }
}

#[derive(Default)]
pub struct Locks {
    /// Those who have each lock, and then those who wait for it.
    queues: Mutex<HashMap<String, VecDeque<Turn>>>,
    released: Notify,
}

/// Requests of one process that came one after another.
struct Turn {
    process: Option<u32>,
    /// Has one clone for each request.
    members: Arc<()>,
}

impl Turn {
    fn is_shared_with(&self, process: Option<u32>) -> bool {
        process.is_some() && self.process == process
    }
}

/// Dropping it releases the locks.
pub struct LockGuard {
    locks: Arc<Locks>,
    /// Its turn at each of the request's locks.
    turns: Vec<Arc<()>>,
    pub request: LockRequest,
}

impl Locks {
    /// Joins the queues of all the locks at once, so that no two requests can wait for each other.
    pub async fn acquire(self: Arc<Self>, request: LockRequest) -> LockGuard {
        let guard = LockGuard { turns: self.join(&request), locks: Arc::clone(&self), request };
        loop {
            let released = self.released.notified();
            if guard.is_granted() {
                return guard;
            }
            released.await;
        }
    }

    pub fn is_free_for(&self, request: &LockRequest) -> bool {
        let queues = lock(&self.queues);
        request
            .locks()
            .all(|(name, own)| queues.get(&name).into_iter().flatten().all(|it| it.is_shared_with(own)))
    }

    fn join(&self, request: &LockRequest) -> Vec<Arc<()>> {
        let mut queues = lock(&self.queues);
        let join = |(name, process)| {
            let queue = queues.entry(name).or_default();
            if let Some(last) = queue.back().filter(|last| last.is_shared_with(process)) {
                return Arc::clone(&last.members);
            }
            let members = Arc::default();
            queue.push_back(Turn { process, members: Arc::clone(&members) });
            members
        };
        request.locks().map(join).collect()
    }
}

impl LockGuard {
    fn is_granted(&self) -> bool {
        let queues = lock(&self.locks.queues);
        self.request.locks().zip(&self.turns).all(|((name, own), turn)| {
            let queue = queues.get(&name).into_iter().flatten();
            queue.take_while(|it| !Arc::ptr_eq(&it.members, turn)).all(|it| it.is_shared_with(own))
        })
    }
}

impl Drop for LockGuard {
    fn drop(&mut self) {
        let mut queues = lock(&self.locks.queues);
        self.turns.clear();
        for (name, _) in self.request.locks() {
            let Some(queue) = queues.get_mut(&name) else { continue };
            let turns = queue.len();
            queue.retain(|turn| Arc::strong_count(&turn.members) > 1);
            if queue.len() < turns {
                self.locks.released.notify_waiters();
            }
            if queue.is_empty() {
                queues.remove(&name);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::{FutureExt, future::BoxFuture};

    use super::*;

    fn ask(locks: &Arc<Locks>, names: &[&str], process: Option<u32>) -> BoxFuture<'static, LockGuard> {
        let names = names.iter().map(|it| it.to_string()).collect();
        Arc::clone(locks).acquire(LockRequest { names, exclusive: None, process }).boxed()
    }

    #[test]
    fn a_lock_is_shared_only_within_one_process() {
        let locks = Arc::default();
        let take = |names: &[&str], process| ask(&locks, names, process).now_or_never();
        let (first, second) = (take(&["ec2"], Some(1)), take(&["ec2"], Some(1)));
        assert!(second.is_some() && take(&["iam"], Some(2)).is_some());
        drop(first);
        assert!(take(&["iam", "ec2"], Some(2)).is_none() && take(&["ec2"], None).is_none());
        drop(second);
        let alone = take(&["iam", "ec2"], None);
        assert!(alone.is_some() && take(&["iam"], None).is_none());
        drop(alone);
        assert!(lock(&locks.queues).is_empty());
    }

    #[test]
    fn a_process_that_has_a_lock_does_not_go_before_one_that_waits_for_it() {
        let locks = Arc::default();
        let running = ask(&locks, &["ec2"], Some(1)).now_or_never();
        let [mut other, mut later] = [None, Some(1)].map(|process| ask(&locks, &["ec2"], process));
        assert!((&mut other).now_or_never().is_none() && (&mut later).now_or_never().is_none());
        drop(running);
        let other = other.now_or_never();
        assert!(other.is_some() && (&mut later).now_or_never().is_none());
        drop(other);
        assert!(later.now_or_never().is_some());
    }

    #[test]
    fn one_that_stops_waiting_holds_nobody_up() {
        let locks = Arc::default();
        let _running = ask(&locks, &["ec2"], Some(1)).now_or_never();
        let [mut other, mut later] = [Some(2), Some(1)].map(|process| ask(&locks, &["ec2"], process));
        assert!((&mut other).now_or_never().is_none() && (&mut later).now_or_never().is_none());
        drop(other);
        assert!(later.now_or_never().is_some());
    }
}
