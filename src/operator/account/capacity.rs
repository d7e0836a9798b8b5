//! Shares `--max-workers` provider processes among any number of configs.
//!
//! Every process has a *seat*. One that only reads and plans gives its seat up when another is waiting. One that
//! runs an operation cannot, so an operation first needs a *pin*, and there are fewer pins than seats: however
//! slow the creates are, some seats keep turning over.

use std::{
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, timeout},
};

use super::limiter::{Limit, Limiter, Permit};
use crate::{
    operator::lock,
    plugin::{Pool, Pooled},
};

/// How long a busy process keeps its seat, or its pin, while others wait. Starting one costs up to a CPU second.
const TENURE: Duration = Duration::from_secs(5);
/// A process that has been idle for less is most likely between two passes of one object.
const REST: Duration = Duration::from_millis(250);
/// How long a process that was asked to leave has to finish its passes, before another is asked too.
const NOTICE: Duration = Duration::from_secs(1);
const GLANCE: Duration = Duration::from_millis(100);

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

pub struct Capacity {
    pub limits: WorkerLimits,
    seats: Arc<Semaphore>,
    /// Held by the first in line for a seat, who alone makes room.
    first: tokio::sync::Mutex<()>,
    pins: Arc<Limiter>,
    /// Has one clone for each wait for a pin.
    wanted: Arc<()>,
}

pub type Seat = OwnedSemaphorePermit;

/// Shared by the operations that run in one process.
pub struct Pin {
    _permit: Option<Permit>,
    since: Instant,
}

/// Where the operations of one process find their pin.
#[derive(Default)]
pub struct Pinboard {
    /// With one waiter for each process, a config with many operations cannot crowd out one with few.
    first: tokio::sync::Mutex<()>,
    pin: Mutex<Weak<Pin>>,
}

impl Pinboard {
    pub fn post(&self, pin: &Arc<Pin>) {
        *lock(&self.pin) = Arc::downgrade(pin);
    }

    pub fn pin(&self) -> Option<Arc<Pin>> {
        lock(&self.pin).upgrade()
    }
}

impl Capacity {
    pub fn new(limits: WorkerLimits) -> Self {
        Self {
            seats: Semaphore::new(limits.count).into(),
            pins: Limiter::new(Limit { permits: limits.count - limits.count.div_ceil(4), greed: Some(3) }),
            first: Default::default(),
            wanted: Arc::default(),
            limits,
        }
    }

    pub fn taken(&self) -> usize {
        self.limits.count - self.seats.available_permits()
    }

    pub fn has_room(&self) -> bool {
        self.seats.available_permits() > 0
    }

    /// Waits for a seat, in order of arrival.
    pub async fn seat(&self, pool: &Pool<impl Pooled>) -> Seat {
        let _first = self.first.lock().await;
        let mut asked: Option<Instant> = None;
        loop {
            if !self.has_room()
                && asked.is_none_or(|at| at.elapsed() > NOTICE)
                && pool.let_one_go(REST, TENURE)
            {
                asked = Some(Instant::now());
            }
            if let Ok(Ok(seat)) = timeout(GLANCE, Arc::clone(&self.seats).acquire_owned()).await {
                return seat;
            }
        }
    }

    /// Waits for a pin for an operation in the board's process. `group` names those that may fail together.
    pub async fn shared_pin(&self, board: &Pinboard, group: &str) -> Arc<Pin> {
        let _first = board.first.lock().await;
        let may_join = |pin: &Arc<Pin>| Arc::strong_count(&self.wanted) == 1 || pin.since.elapsed() < TENURE;
        if let Some(pin) = board.pin().filter(may_join) {
            return pin;
        }
        let pin = self.own_pin(group).await;
        board.post(&pin);
        pin
    }

    /// Waits for a pin for an operation that will have a process to itself.
    pub async fn own_pin(&self, group: &str) -> Arc<Pin> {
        let _wanted = Arc::clone(&self.wanted);
        Arc::new(Pin { _permit: self.pins.acquire(group).await, since: Instant::now() })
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
    async fn operations_in_one_process_share_a_pin_and_never_pin_every_seat() {
        let (capacity, [a, b]) = (capacity(2), <[Pinboard; 2]>::default());
        let first = capacity.shared_pin(&a, "a").await;
        assert!(Arc::ptr_eq(&first, &capacity.shared_pin(&a, "a").await));
        assert!(capacity.shared_pin(&b, "b").now_or_never().is_none());
        assert!(capacity.own_pin("a").now_or_never().is_none());
        drop(first);
        assert!(capacity.shared_pin(&b, "b").now_or_never().is_some());
    }

    #[tokio::test(start_paused = true)]
    async fn a_config_that_is_never_idle_lets_a_waiting_one_have_the_pin() {
        let (capacity, [busy, other]) = (capacity(2), <[Pinboard; 2]>::default());
        let running = capacity.shared_pin(&busy, "busy").await;
        let mut waiting = Box::pin(capacity.shared_pin(&other, "other"));
        assert!(poll!(&mut waiting).is_pending());
        tokio::time::advance(TENURE).await;
        let mut next = Box::pin(capacity.shared_pin(&busy, "busy"));
        assert!(poll!(&mut next).is_pending());
        drop(running);
        assert!(poll!(&mut waiting).is_ready());
    }
}
