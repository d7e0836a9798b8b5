//! When this process may begin work in the cloud. What is already known may be saved at any time.

use std::{sync::atomic::Ordering, time::Duration};

use super::{context::Context, managed, wakeups::Urgency};

/// How often a process that is stopping tries again to save an outcome.
const INSIST: Duration = Duration::from_millis(500);

impl Context {
    /// False after SIGTERM, and for as long as the lease has run out.
    pub fn is_on_duty(&self) -> bool {
        !self.draining.load(Ordering::Relaxed) && self.fence.as_ref().is_some_and(|fence| fence.is_open())
    }

    /// Cuts short the backoff of each object whose operation has ended and is not saved yet.
    pub fn hurry_unsaved(&self) {
        let mut keys = Vec::new();
        self.index.for_each(|key, _| keys.push(key.clone()));
        for key in keys {
            let tracked = self.tracker.get(&key);
            if tracked.try_lock().is_ok_and(|it| it.memory.is_busy() && it.memory.running().is_none()) {
                self.wakeups.wake_as(&key, Urgency::Underway);
            }
        }
    }

    /// Drains. A backoff of up to a minute could otherwise outlast the grace, with an id still unsaved.
    pub async fn go_off_duty(&self, grace: Duration) {
        let insist = async {
            loop {
                tokio::time::sleep(INSIST).await;
                self.hurry_unsaved();
            }
        };
        tokio::select! {
            () = managed::drain(self, grace) => {}
            () = insist => {}
        }
    }
}
