//! Runs an operation in the background, and hands its outcome to the object's next reconcile.

use std::{sync::Arc, time::Instant};

use tokio::sync::watch;

use super::{
    admission::OperationPermit, cached::Cached, events::Recorder, search_check::NewResource, tracker::Tracked,
};
use crate::{
    catalog::Find,
    controllers::supervisor::catch_panic,
    external::{Applied, Apply, Progress},
    lifecycle::{CreateIntent, Finished, Moment, Operation, Outcome, Wire},
    pool::Instances,
    queue::Priority,
    resolve::ObjectReader,
    resource::ManagedObject,
    state::{JournalWriter, Sender, publish_connection},
};

pub struct BackgroundOperation {
    pub object: Arc<ManagedObject>,
    pub tracked: Tracked,
    pub instances: Arc<Instances>,
    pub objects: Arc<ObjectReader>,
    pub recorder: Recorder,
    /// Held until the operation has ended.
    pub permit: OperationPermit,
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
        let (sender, (progress, mut news)) = (apply.sender.clone(), watch::channel(Progress::default()));
        let journal = Arc::new(journal);
        let show_progress = async {
            while news.changed().await.is_ok() {
                let latest = news.borrow_and_update().clone();
                self.show(&intent, latest).await;
            }
        };
        let (applied, ()) = tokio::join!(
            catch_panic(apply.run(
                &self.instances,
                &self.permit.locks.request,
                Arc::clone(&journal) as _,
                progress
            )),
            show_progress
        );
        let Applied { evidence, output, crashed } =
            applied.unwrap_or_else(|panic| Applied::failed(sender, panic.to_string(), Wire::Unanswered));

        let conflict = evidence.error.as_deref().and_then(|error| {
            kind.entry.find.id_in(error).or_else(|| kind.provider.catalog.manual.id_in(error))
        });
        let unguarded = matches!(output.sender, Sender::Create(_))
            && output.journal.is_some()
            && matches!(evidence.wire, Wire::Unseen { .. });
        let finished = Finished::new(operation, &intent, evidence);
        self.recorder.operation(&finished, unguarded);
        let is_new = operation == Operation::Create && matches!(finished.outcome(), Outcome::Done(_));
        let state = journal.loaded.lock().await.clone();
        let mut local = self.tracked.lock().await;
        if Some(&local.uid) == self.recorder.object.uid.as_ref() {
            local.output = (*finished.outcome() != Outcome::Unchanged).then(|| output.into());
            local.conflict = conflict.map(|id| (id, intent.spec)).or(local.conflict.take());
            local.cached = is_new.then(|| Cached::new(&self.object.raw, Some(state))).flatten();
            let may_miss = matches!(kind.entry.find, Find::Tagged(_)) || kind.entry.list.is_some();
            let began = local.began.filter(|_| is_new && may_miss);
            local.new_resource = began.map(NewResource::since);
            (local.began, local.crashes) = (None, local.crashes.saturating_add(crashed.into()));
            local.memory.finish(finished, now());
        }
        self.objects.wakeups.wake_as(&self.object.key, Priority::Underway);
    }

    async fn show(&self, intent: &CreateIntent, Progress { retrying, accepted }: Progress) {
        // No reconcile may publish an older state meanwhile.
        let mut local = self.tracked.lock().await;
        local.memory.note_retrying(retrying);
        if let Some((state, held)) = accepted.zip(intent.phase.held())
            && let Err(error) =
                publish_connection(&self.objects, &self.object, true, &held.resource.id, &state).await
        {
            tracing::warn!("the new secret waits for the end of the update: {error}");
        }
        self.objects.wakeups.wake_as(&self.object.key, Priority::Underway);
    }
}
