//! Shares `--max-workers` provider processes among any number of configs.
//!
//! Every process needs a permit. One that only reads and plans gives it up when another is waiting. One that runs an
//! operation cannot, so an operation first needs an apply permit, and there are fewer of those: however slow the
//! creates are, some processes keep turning over.

use std::{
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, timeout},
};

use crate::{
    plugin::{Pool, Pooled},
    queue::{Limit, Limiter, Permit},
    sync::lock,
};

/// How long a busy process keeps its permits while others wait. Starting one costs up to a CPU second.
const TIME_SLICE: Duration = Duration::from_secs(5);
/// A process that has been idle for less is most likely between two reconciles of one object.
const MIN_IDLE: Duration = Duration::from_millis(250);
/// How long a process that was asked to leave has to finish its reconciles, before another is asked too.
const GRACE: Duration = Duration::from_secs(1);
const RECHECK: Duration = Duration::from_millis(100);
/// The memory that is left for the operator itself, for providers' code, and for one that gives its schemas.
const RESERVE: u64 = 512 << 20;
/// The least that a provider process is given, even if the limit has no room for it.
const MIN_MEMORY: u64 = 128 << 20;

/// The limits on provider processes.
#[derive(Clone, Copy, Debug)]
pub struct WorkerLimits {
    /// How many may run at once. It is at least two.
    pub count: usize,
    /// The private memory, in bytes, past which one is replaced.
    pub memory: u64,
}

impl Default for WorkerLimits {
    fn default() -> Self {
        Self { count: 16, memory: 512 << 20 }
    }
}

impl WorkerLimits {
    /// As many as fit in a memory limit when each takes all that it may. The kernel would otherwise kill the whole
    /// container, with every create in it.
    pub fn within(self, limit: Option<u64>) -> Self {
        let Some(room) = limit.map(|it| it.saturating_sub(RESERVE)) else { return self };
        let count = self.count.min((room / self.memory).try_into().unwrap_or(usize::MAX)).max(2);
        let memory = self.memory.min((room / count as u64).max(MIN_MEMORY));
        if (count, memory) != (self.count, self.memory) {
            tracing::info!(
                count,
                mebibytes = memory >> 20,
                "the memory limit has room for only these provider processes"
            );
        }
        Self { count, memory }
    }
}

pub struct Capacity {
    pub limits: WorkerLimits,
    processes: Arc<Semaphore>,
    /// Held by the first in line for a permit, who alone makes room.
    first: tokio::sync::Mutex<()>,
    applies: Arc<Limiter>,
    /// Has one clone for each wait for an apply permit.
    wanted: Arc<()>,
}

pub type ProcessPermit = OwnedSemaphorePermit;

/// Shared by the operations that run in one process.
pub struct ApplyPermit {
    _permit: Option<Permit>,
    since: Instant,
}

/// Where the operations of one process find their apply permit.
#[derive(Default)]
pub struct SharedApplyPermit {
    /// With one waiter for each process, a config with many operations cannot crowd out one with few.
    first: tokio::sync::Mutex<()>,
    permit: Mutex<Weak<ApplyPermit>>,
}

impl SharedApplyPermit {
    pub fn set(&self, permit: &Arc<ApplyPermit>) {
        *lock(&self.permit) = Arc::downgrade(permit);
    }

    pub fn get(&self) -> Option<Arc<ApplyPermit>> {
        lock(&self.permit).upgrade()
    }
}

impl Capacity {
    pub fn new(limits: WorkerLimits) -> Self {
        Self {
            processes: Semaphore::new(limits.count).into(),
            applies: Limiter::new(Limit { permits: limits.count - limits.count.div_ceil(4), greed: Some(3) }),
            first: Default::default(),
            wanted: Arc::default(),
            limits,
        }
    }

    pub fn taken(&self) -> usize {
        self.limits.count - self.processes.available_permits()
    }

    pub fn has_room(&self) -> bool {
        self.processes.available_permits() > 0
    }

    /// Waits for a permit, in order of arrival.
    pub async fn process_permit(&self, pool: &Pool<impl Pooled>) -> ProcessPermit {
        let _first = self.first.lock().await;
        let mut asked: Option<Instant> = None;
        loop {
            if !self.has_room()
                && asked.is_none_or(|at| at.elapsed() > GRACE)
                && pool.evict_one(MIN_IDLE, TIME_SLICE)
            {
                asked = Some(Instant::now());
            }
            if let Ok(Ok(permit)) = timeout(RECHECK, Arc::clone(&self.processes).acquire_owned()).await {
                return permit;
            }
        }
    }

    /// Waits for an apply permit for an operation in the shared process. `group` names those that may fail together.
    pub async fn shared_apply_permit(&self, shared: &SharedApplyPermit, group: &str) -> Arc<ApplyPermit> {
        let _first = shared.first.lock().await;
        let may_join = |permit: &Arc<ApplyPermit>| {
            Arc::strong_count(&self.wanted) == 1 || permit.since.elapsed() < TIME_SLICE
        };
        if let Some(permit) = shared.get().filter(may_join) {
            return permit;
        }
        let permit = self.own_apply_permit(group).await;
        shared.set(&permit);
        permit
    }

    /// Waits for an apply permit for an operation that will have a process to itself.
    pub async fn own_apply_permit(&self, group: &str) -> Arc<ApplyPermit> {
        let _wanted = Arc::clone(&self.wanted);
        Arc::new(ApplyPermit { _permit: self.applies.acquire(group).await, since: Instant::now() })
    }
}

#[cfg(test)]
mod tests {
    use futures::{FutureExt, poll};

    use super::*;

    fn capacity(count: usize) -> Capacity {
        Capacity::new(WorkerLimits { count, ..WorkerLimits::default() })
    }

    #[tokio::test(start_paused = true)]
    async fn operations_in_one_process_share_a_permit_and_never_take_every_process() {
        let (capacity, [a, b]) = (capacity(2), <[SharedApplyPermit; 2]>::default());
        let first = capacity.shared_apply_permit(&a, "a").await;
        assert!(Arc::ptr_eq(&first, &capacity.shared_apply_permit(&a, "a").await));
        assert!(capacity.shared_apply_permit(&b, "b").now_or_never().is_none());
        assert!(capacity.own_apply_permit("a").now_or_never().is_none());
        drop(first);
        assert!(capacity.shared_apply_permit(&b, "b").now_or_never().is_some());
    }

    #[tokio::test(start_paused = true)]
    async fn a_config_that_is_never_idle_lets_a_waiting_one_have_the_permit() {
        let (capacity, [busy, other]) = (capacity(2), <[SharedApplyPermit; 2]>::default());
        let running = capacity.shared_apply_permit(&busy, "busy").await;
        let mut waiting = Box::pin(capacity.shared_apply_permit(&other, "other"));
        assert!(poll!(&mut waiting).is_pending());
        tokio::time::advance(TIME_SLICE).await;
        let mut next = Box::pin(capacity.shared_apply_permit(&busy, "busy"));
        assert!(poll!(&mut next).is_pending());
        drop(running);
        assert!(poll!(&mut waiting).is_ready());
    }

    #[test]
    fn workers_that_take_all_that_they_may_fit_in_the_memory_limit() {
        let within = |mebibytes: Option<u64>| {
            let WorkerLimits { count, memory } = WorkerLimits::default().within(mebibytes.map(|it| it << 20));
            (count, memory >> 20)
        };
        assert_eq!([None, Some(1 << 40), Some(8704)].map(within), [(16, 512); 3]);
        assert_eq!([Some(4096), Some(1024), Some(300)].map(within), [(7, 512), (2, 256), (2, 128)]);
    }
}
