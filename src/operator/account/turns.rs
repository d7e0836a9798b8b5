//! How many passes run at once for one service of one config, so that a service that hangs holds up only itself.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use tokio::sync::Semaphore;

use crate::operator::{key::Key, lock, wakeups::Urgency};

/// As many connections as the AWS SDK keeps open to one host. Each further one costs a handshake every time.
const AT_ONCE: u32 = 10;

/// One queue for each config, service and urgency, so that no backlog of polls stands before a person's change.
#[derive(Default)]
pub struct Turns(Mutex<HashMap<(Key, String, Urgency, u32), Arc<Semaphore>>>);

impl Turns {
    pub fn queue(
        &self,
        config: &Key,
        service: &str,
        urgency: Urgency,
        rate_limit: Option<u32>,
    ) -> Arc<Semaphore> {
        // Further polls would only stand in line at the gate, before the reads that a change needs.
        let width = match rate_limit {
            Some(rate) if urgency == Urgency::Poll => rate.div_ceil(2).clamp(1, AT_ONCE),
            _ => AT_ONCE,
        };
        let mut queues = lock(&self.0);
        queues.retain(|_, queue| Arc::strong_count(queue) > 1);
        let queue = queues.entry((config.clone(), service.into(), urgency, width));
        Arc::clone(queue.or_insert_with(|| Semaphore::new(width as usize).into()))
    }
}
