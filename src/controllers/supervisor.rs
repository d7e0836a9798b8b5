//! Keeps a panic from spreading, and the operator's long-running tasks alive.

use std::{
    collections::HashMap,
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures::FutureExt;
use tokio::time::{Instant, sleep};

use crate::sync::lock;

const RESTART_DELAY: Duration = Duration::from_secs(1);
/// A task that has run for this long has recovered.
const RECOVERY: Duration = Duration::from_secs(60);
/// After this many deaths in a row, only a new process may help.
const MAX_DEATHS: u32 = 5;

/// Some work panicked. The panic hook has written the details to standard error.
#[derive(Debug, thiserror::Error)]
#[error("Holdfast panicked, which is a bug; please report it with the operator's log")]
pub struct Panicked;

/// Runs `work`, so that a panic ends nothing else.
pub async fn catch_panic<T>(work: impl Future<Output = T>) -> Result<T, Panicked> {
    AssertUnwindSafe(work).catch_unwind().await.map_err(|_| Panicked)
}

/// Restarts tasks, and remembers how often in a row each has died, and when it last did.
#[derive(Default)]
pub struct Supervisor(Mutex<HashMap<String, (u32, Instant)>>);

impl Supervisor {
    /// Runs a task that should never end, again and again. The first is made before this returns.
    pub fn supervise<F, T>(self: &Arc<Self>, name: &str, make: F) -> impl Future<Output = ()> + use<F, T>
    where
        F: Fn() -> T,
        T: Future<Output = ()>,
    {
        let (supervisor, name, mut first) = (Arc::clone(self), name.to_owned(), Some(make()));
        async move {
            loop {
                let (make, first) = (&make, first.take());
                let panicked = catch_panic(async move { first.unwrap_or_else(make).await }).await.is_err();
                tracing::error!(task = name, panicked, "a task has stopped; starting it again");
                supervisor.note_death(&name);
                sleep(RESTART_DELAY).await;
            }
        }
    }

    fn note_death(&self, name: &str) {
        let mut deaths = lock(&self.0);
        let recent = deaths.get(name).filter(|(_, last)| last.elapsed() < RECOVERY);
        let count = recent.map_or(0, |(count, _)| *count) + 1;
        deaths.insert(name.into(), (count, Instant::now()));
    }

    /// A task that restarting does not help.
    pub fn failing(&self) -> Option<String> {
        let is_failing = |(count, last): &(u32, Instant)| *count >= MAX_DEATHS && last.elapsed() < RECOVERY;
        lock(&self.0).iter().find(|(_, deaths)| is_failing(deaths)).map(|(name, _)| name.clone())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_task_is_restarted_and_counts_as_failing_only_while_it_keeps_dying() {
        let (supervisor, starts) = (Arc::new(Supervisor::default()), Arc::new(AtomicU32::new(0)));
        let counter = Arc::clone(&starts);
        tokio::spawn(supervisor.supervise("queues", move || {
            let start = counter.fetch_add(1, Relaxed);
            async move {
                match start {
                    0 => {}
                    1..MAX_DEATHS => panic!("a bug"),
                    _ => std::future::pending().await,
                }
            }
        }));
        sleep(RESTART_DELAY * 3 / 2).await;
        assert_eq!((starts.load(Relaxed), supervisor.failing()), (2, None));
        sleep(RESTART_DELAY * MAX_DEATHS).await;
        assert_eq!(supervisor.failing().as_deref(), Some("queues"));
        sleep(RECOVERY).await;
        assert_eq!((starts.load(Relaxed), supervisor.failing()), (MAX_DEATHS + 1, None));
    }
}
