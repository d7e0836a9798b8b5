//! When work may run: wake-ups, priorities and concurrency limits.

mod limiter;
mod locks;
mod reconciles;
mod ticket;
mod wakeups;

pub use limiter::{Limit, Limiter, Permit};
pub use locks::{LockGuard, LockRequest, Locks};
pub use reconciles::{QueueKey, ReconcileQueues};
pub use ticket::Ticket;
pub use wakeups::{Priority, Topic, Wakeups};
