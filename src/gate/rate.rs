//! Spaces requests out in time.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

/// Timers fire up to this late. Forgiving it keeps a high rate from falling short.
const TIMER_SLACK: Duration = Duration::from_millis(2);
const LONGEST_INTERVAL: Duration = Duration::from_secs(3600);

/// A limit on requests a second, which listeners may share. Requests are spaced evenly, with no burst.
#[derive(Debug)]
pub struct RateLimit {
    interval: Duration,
    /// Ordinary requests queue here first, so at most one of them is ever ahead of a create's.
    ordinary: Mutex<()>,
    next: Mutex<Instant>,
}

/// Whose turn comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// A request of a create.
    Create,
    /// Any other.
    Ordinary,
}

impl RateLimit {
    /// A rate that is not positive counts as one request an hour.
    pub fn new(per_second: f64) -> Self {
        let interval = Duration::try_from_secs_f64(per_second.recip()).unwrap_or(LONGEST_INTERVAL);
        Self {
            interval: interval.min(LONGEST_INTERVAL),
            ordinary: Mutex::new(()),
            next: Mutex::new(Instant::now()),
        }
    }

    /// Waits for a turn. A wait that is cancelled uses none.
    pub async fn acquire(&self, priority: Priority) {
        let _queued = match priority {
            Priority::Create => None,
            Priority::Ordinary => Some(self.ordinary.lock().await),
        };
        let mut next = self.next.lock().await;
        if *next > Instant::now() {
            sleep_until(*next).await;
        }
        let now = Instant::now();
        let taken = if now > *next + TIMER_SLACK { now } else { *next };
        *next = taken + self.interval;
    }
}
