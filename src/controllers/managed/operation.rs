//! Runs an operation in the background, and hands its outcome to the object's next reconcile.

use std::{sync::Arc, time::Instant};

use tokio::sync::watch;

use super::{admission::PermitRequest, events::Recorder, tracker::Tracked};
use crate::{
    controllers::supervisor::catch_panic,
    external::{Applied, Apply},
    k8s::Key,
    lifecycle::{Finished, Moment, Outcome, Wire},
    pool::Instances,
    queue::{Priority, Wakeups},
    state::JournalWriter,
};

pub struct BackgroundOperation {
    pub key: Key,
    pub tracked: Tracked,
    pub instances: Arc<Instances>,
    pub wakeups: Arc<Wakeups>,
    pub recorder: Recorder,
    /// Held until the operation has ended.
    pub _permit: PermitRequest,
}

/// This process's monotonic clock.
pub fn now() -> Moment {
    static STARTED: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);
    Moment(STARTED.elapsed())
}

impl BackgroundOperation {
    pub async fn run(self, apply: Apply, journal: JournalWriter) {
        let (operation, intent, kind) =
            (apply.operation, apply.intent.clone(), Arc::clone(&apply.cloud.kind));
        tracing::info!(?operation, attempt = intent.attempt, "starting");
        let (retrying, mut retries) = watch::channel(None);
        let show_retries = async {
            while retries.changed().await.is_ok() {
                let error = retries.borrow_and_update().clone();
                self.tracked.lock().await.memory.note_retrying(error);
                self.wakeups.wake_as(&self.key, Priority::Underway);
            }
        };
        let (applied, ()) =
            tokio::join!(catch_panic(apply.run(&self.instances, Arc::new(journal), retrying)), show_retries);
        let Applied { evidence, output, died } =
            applied.unwrap_or_else(|panic| Applied::failed(panic.to_string(), Wire::Unanswered));

        let conflict = evidence.error.as_deref().and_then(|error| kind.entry.find.id_in(error));
        let unguarded = output.journal.is_some() && matches!(evidence.wire, Wire::Unseen { .. });
        let finished = Finished::new(operation, &intent, evidence);
        self.recorder.operation(&finished, unguarded);
        let mut local = self.tracked.lock().await;
        if Some(&local.uid) == self.recorder.object.uid.as_ref() {
            local.output = (*finished.outcome() != Outcome::Unchanged).then(|| output.into());
            local.conflict = conflict.map(|id| (id, intent.spec)).or(local.conflict.take());
            (local.began, local.crashes) = (None, local.crashes.saturating_add(died.into()));
            local.memory.finish(finished, now());
        }
        self.wakeups.wake_as(&self.key, Priority::Underway);
    }
}
