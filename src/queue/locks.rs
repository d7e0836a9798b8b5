//! Named locks that the operations of one provider process may share, and those of two may not.

use std::{
    collections::{BTreeSet, HashMap},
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
    /// The process that has each lock, and how many of its operations do.
    held: Mutex<HashMap<String, (Option<u32>, usize)>>,
    released: Notify,
}

/// Dropping it releases the locks.
pub struct LockGuard {
    locks: Arc<Locks>,
    pub request: LockRequest,
}

impl Locks {
    /// Takes all of the locks at once, so that no two requests can wait for each other.
    pub async fn acquire(self: Arc<Self>, request: LockRequest) -> LockGuard {
        loop {
            let released = self.released.notified();
            if self.try_take(&request) {
                break;
            }
            released.await;
        }
        LockGuard { locks: self, request }
    }

    pub fn is_free_for(&self, request: &LockRequest) -> bool {
        is_free(&lock(&self.held), request)
    }

    fn try_take(&self, request: &LockRequest) -> bool {
        let mut held = lock(&self.held);
        let free = is_free(&held, request);
        for (name, process) in request.locks().filter(|_| free) {
            held.entry(name).or_insert((process, 0)).1 += 1;
        }
        free
    }
}

fn is_free(held: &HashMap<String, (Option<u32>, usize)>, request: &LockRequest) -> bool {
    request
        .locks()
        .all(|(name, own)| held.get(&name).is_none_or(|(process, _)| own.is_some() && *process == own))
}

impl Drop for LockGuard {
    fn drop(&mut self) {
        let mut held = lock(&self.locks.held);
        for (name, _) in self.request.locks() {
            if let Some((process, count)) = held.remove(&name).filter(|(_, count)| *count > 1) {
                held.insert(name, (process, count - 1));
            }
        }
        self.locks.released.notify_waiters();
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[test]
    fn a_lock_is_shared_only_within_one_process() {
        let locks = Arc::new(Locks::default());
        let take = |names: &[&str], process| {
            let request = LockRequest {
                names: names.iter().map(|it| it.to_string()).collect(),
                exclusive: None,
                process,
            };
            Arc::clone(&locks).acquire(request).now_or_never()
        };
        let (first, second) = (take(&["ec2"], Some(1)), take(&["ec2"], Some(1)));
        assert!(second.is_some() && take(&["iam"], Some(2)).is_some());
        drop(first);
        assert!(take(&["iam", "ec2"], Some(2)).is_none() && take(&["ec2"], None).is_none());
        drop(second);
        let alone = take(&["iam", "ec2"], None);
        assert!(alone.is_some() && take(&["iam"], None).is_none());
    }
}
