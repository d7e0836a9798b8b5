//! How many reconciles run at once for one service of one config, so that a service that hangs holds up only itself.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use tokio::sync::Semaphore;

use super::wakeups::Priority;
use crate::{k8s::Key, sync::lock};

/// As many connections as the AWS SDK keeps open to one host. Each further one costs a handshake every time.
const AT_ONCE: u32 = 10;

/// Each priority has a queue of its own, so that no backlog of polls stands before a person's change.
#[derive(PartialEq, Eq, Hash)]
pub struct QueueKey {
    pub config: Key,
    pub service: String,
    pub priority: Priority,
    /// The config's limit on requests in a second.
    pub rate_limit: Option<u32>,
}

#[derive(Default)]
pub struct ReconcileQueues(Mutex<HashMap<QueueKey, Arc<Semaphore>>>);

impl ReconcileQueues {
    pub fn get(&self, key: QueueKey) -> Arc<Semaphore> {
        // Further polls would only stand in line at the gate, before the reads that a change needs.
        let width = match key.rate_limit {
            Some(rate) if key.priority == Priority::Poll => rate.div_ceil(2).clamp(1, AT_ONCE),
            _ => AT_ONCE,
        };
        let mut queues = lock(&self.0);
        queues.retain(|_, queue| Arc::strong_count(queue) > 1);
        Arc::clone(queues.entry(key).or_insert_with(|| Semaphore::new(width as usize).into()))
    }
}
