//! A full reconcile of one object: the step loop, then its operation, its connection Secret and its status.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tracing::Instrument;

use super::{
    admission::{ClusterAdmission, PermitRequest},
    drift_check::LastObserved,
    events::Recorder,
    labels,
    operation::{BackgroundOperation, now},
    schedule::Scheduler,
    search_check::SearchChecks,
    status::{next_status, overrun, write_status},
    tracker::{Local, NextReconcile, Tracked},
};
use crate::{
    api::annotations::{POLL_INTERVAL, PROTECT},
    external::{ApplyOutput, ProviderClient},
    k8s::{Key, Leadership, request_failed},
    lifecycle::{Contents, CreateIntent, End, Facts, Operation, ReconcileError, Step, Verdict, Wait, report},
    queue::Priority,
    reconcile::{Connector, Reconciled, Reconciler},
    resolve::Resolver,
    resource::{ManagedKind, ManagedObject, ShardLabel},
    state::{
        KubeStore, LoadedState, ResourceState, StateStore, connection_notice, own_fields, publish_connection,
        publish_outputs,
    },
    telemetry::{Events, Metrics},
};

/// A create that ends within this gets no status and no event to say that it is running.
const BRIEF: Duration = Duration::from_secs(2);

type Parts = Reconciler<ProviderClient, KubeStore, ClusterAdmission>;

pub struct ManagedReconciler {
    pub connector: Connector,
    pub scheduler: Arc<Scheduler>,
    pub leadership: Arc<Leadership>,
    pub events: Events,
    pub metrics: Arc<Metrics>,
    pub search_checks: SearchChecks,
}

impl ManagedReconciler {
    /// Returns when the next reconcile is due. There is none for an object that is gone.
    pub async fn reconcile(
        &self,
        kind: &Arc<ManagedKind>,
        key: &Key,
        tracked: &Tracked,
        local: &mut Local,
    ) -> Option<Duration> {
        self.scheduler.wakeups.reset(key);
        local.last_observed = None;
        let request = local.permit.take();
        let (cached, state) = local.cached.take().and_then(|it| it.into_parts()).unzip();
        let api = key.api(&self.connector.objects.client);
        let read = match cached {
            Some(raw) => Ok(raw),
            None => api.get_opt(&key.name).await.transpose()?,
        };
        let object = match read {
            Ok(raw) => {
                own_fields(&api, raw).await.map_err(|error| request_failed("own its annotations", &error))
            }
            Err(error) => Err(request_failed("read the object", &error)),
        };
        let next = match object.and_then(|raw| ManagedObject::parse(kind, raw)) {
            Ok(object) => self.run_in_shard(object, state.flatten(), request, tracked, local).await,
            Err(error) => Err(error),
        };
        let result = match &next {
            Ok(NextReconcile { failed: false, .. }) => "ok",
            Ok(_) => "trouble",
            Err(ReconcileError::Stale) => "overtaken",
            Err(error) => {
                tracing::warn!("{error}");
                "trouble"
            }
        };
        self.metrics.reconciles.with_label_values(&[&*key.resource, result]).inc();
        Some(local.schedule(next.ok(), self.scheduler.poll))
    }

    /// An operation is seen through wherever it began. Anything else is done by the replica of the object's shard.
    async fn run_in_shard(
        &self,
        object: ManagedObject,
        state: Option<LoadedState>,
        request: PermitRequest,
        tracked: &Tracked,
        local: &mut Local,
    ) -> Result<NextReconcile, ReconcileError> {
        let (shards, key) = (self.connector.index.shards(), object.key.clone());
        // Its label may have changed since the watch last showed it.
        if !local.memory.is_busy() && !shards.owns(ShardLabel::of(&object.raw.metadata)) {
            return Err(ReconcileError::Stale);
        }
        if let Some(shard) = shards.destination(&object).filter(|_| !local.memory.is_busy()) {
            return Err(labels::move_to(&self.connector.objects.client, &object, shard).await);
        }
        let next = match object.kind.is_lookup {
            true => self.run_lookup(object, local).await?,
            false => self.run(object, state, request, tracked, local).await?,
        };
        if !labels::share(&self.connector, &key).await? {
            // No watch would announce the target, so the next poll must look for it.
            local.last_observed = None;
        }
        Ok(next)
    }

    async fn run(
        &self,
        object: ManagedObject,
        state: Option<LoadedState>,
        request: PermitRequest,
        tracked: &Tracked,
        local: &mut Local,
    ) -> Result<NextReconcile, ReconcileError> {
        local.attend(object.uid());
        let (recorder, admission) = (self.recorder(&object), self.admission(&object, request));
        let (mut parts, settings) =
            self.connector.connect(object, state, local.hints(), self.events.clone(), admission).await?;
        let was_damaged = parts.store.loaded.is_damaged();
        let mut facts = parts.facts(settings, &mut local.memory, now());
        let Reconciled { result, steps, failed_step, apply } =
            parts.run(&mut facts, &mut local.output, now).await;

        recorder.steps(&parts.client.object, &steps);
        if let Some(shard) = parts.admission.destination {
            return Err(labels::move_to(&parts.store.client, &parts.store.object, shard).await);
        }
        match (apply, std::mem::take(&mut parts.admission.request)) {
            (Some(apply), PermitRequest::Granted(permit)) => {
                let operation = BackgroundOperation {
                    object: Arc::clone(&parts.store.object),
                    tracked: Arc::clone(tracked),
                    instances: Arc::clone(&self.connector.instances),
                    objects: Arc::clone(&self.connector.objects),
                    recorder: recorder.clone(),
                    permit,
                };
                let journal = parts.store.journal_writer(apply.sender.clone());
                tokio::spawn(operation.run(apply, journal).in_current_span());
                local.began = Some(Instant::now());
            }
            (Some(_), _) => unreachable!("no operation starts without its permit"),
            (None, queued @ PermitRequest::Queued(_)) => local.permit = queued,
            (None, _) => {}
        }
        if was_damaged && steps.iter().any(|step| matches!(step, Step::Save(_, Contents::Read))) {
            recorder.warning("RebuiltRecord", "the state was damaged, and is rebuilt from the cloud");
        }
        if let Some(output) = local.output.take_if(|_| steps.contains(&Step::Discard)) {
            report_discarded(&recorder, &facts, &output);
        }

        let result = self.follow_up(&mut parts, result, failed_step.as_ref()).await;
        let (Reconciler { client, store, resolver, .. }, end) =
            (&parts, result.as_ref().map(|end| &end.verdict));
        let object = &store.object;
        match end {
            Err(ReconcileError::Stale) => return Err(ReconcileError::Stale),
            Err(_) if client.cloud.as_ref().is_some_and(|cloud| cloud.instance.worker.has_crashed()) => {
                local.crashes = local.crashes.saturating_add(1);
            }
            Ok(Verdict::Settled | Verdict::Restricted(_)) => local.crashes = 0,
            _ => {}
        }
        if end != Ok(&Verdict::Released) {
            let mut statements =
                report(&facts, end, &object.status.conditions, &self.connector.names(object, end));
            statements.extend(overrun(local.began));
            statements.extend(connection_notice(
                object,
                client.state.as_ref().map(|it| &it.value),
                &self.events,
            ));
            let status = next_status(object, statements, client, resolver.resolved());
            let is_creating = end == Ok(&Verdict::Working(Operation::Create));
            // What an object refers to must show at once, since it keeps the targets from being deleted.
            let is_bare = object.status.conditions.is_empty() && status.references.is_empty();
            if let Some(left) =
                local.began.and_then(|it| BRIEF.checked_sub(it.elapsed())).filter(|_| is_creating && is_bare)
            {
                // It waits behind the other changes, so in a burst most creates have ended by then.
                return Ok(NextReconcile {
                    after: left,
                    priority: Priority::Change,
                    ..self.scheduler.poll_of(object)
                });
            }
            if status != object.status {
                write_status(&store.client, object, &status).await?;
                facts
                    .intent()
                    .filter(|_| is_creating)
                    .inspect(|intent| recorder.pending(&object.status, intent));
                recorder.status(&object.status, &status, end, failed_step.as_ref());
            }
            local.milestones.observe(&self.metrics.crossplane, object, &status, end == Ok(&Verdict::Settled));
        }

        if let Some(Err(problem)) = object.poll_interval() {
            recorder.warning("InvalidPollInterval", &format!("{POLL_INTERVAL} is ignored: {problem}"));
        }
        if object.is_protected() && object.annotation(PROTECT) != Some("true") {
            recorder.warning(
                "InvalidProtect",
                &format!("{PROTECT} is neither true nor false, and counts as true"),
            );
        }
        let result = self.check_search(result, client, facts.intent().cloned(), local).await;
        let period = self.scheduler.period(object);
        if let Ok(End { verdict: Verdict::Settled | Verdict::Restricted(_), requeue_after: None }) = &result {
            local.last_observed =
                resolver.arguments.as_ref().and_then(|it| LastObserved::new(client, store, it, period));
        }
        let poll = self.scheduler.next_poll(&object.config(), &object.key, period, object.input_hash());
        Ok(match &result {
            Ok(End { requeue_after: Some(after), .. }) => {
                NextReconcile { after: poll.after.min(*after), priority: Priority::Change, ..poll }
            }
            _ => NextReconcile { failed: result.is_err(), ..poll },
        })
    }

    /// Comes after the status is written, so that it delays nobody who waits for the resource.
    async fn check_search(
        &self,
        mut result: Result<End, ReconcileError>,
        client: &ProviderClient,
        intent: Option<CreateIntent>,
        local: &mut Local,
    ) -> Result<End, ReconcileError> {
        if let Ok(End { verdict: Verdict::Settled, requeue_after }) = &mut result
            && let Some((intent, mut new)) = intent.zip(local.new_resource.take())
            && let Some(pause) =
                self.search_checks.run(&mut new, &self.connector.searches, client, &intent).await
        {
            *requeue_after = Some(requeue_after.map_or(pause, |it| it.min(pause)));
            local.new_resource = Some(new);
        }
        result
    }

    fn recorder(&self, object: &ManagedObject) -> Recorder {
        let (events, metrics) = (self.events.clone(), Arc::clone(&self.metrics));
        Recorder { events, metrics, object: object.reference(), resource: Arc::clone(&object.kind.resource) }
    }

    fn admission(&self, object: &ManagedObject, request: PermitRequest) -> ClusterAdmission {
        let index = Arc::clone(&self.connector.index);
        let may_destroy =
            object.is_deleting() || object.annotated().intent().is_some_and(|it| it.deposed.is_some());
        ClusterAdmission {
            leadership: Arc::clone(&self.leadership),
            wakeups: Arc::clone(&self.scheduler.wakeups),
            instances: Arc::clone(&self.connector.instances),
            kind: Arc::clone(&object.kind),
            key: object.key.clone(),
            unlisted: index.unlisted(|_| may_destroy),
            index,
            request,
            shard: ShardLabel::of(&object.raw.metadata).map(|it| it.shard),
            destination: None,
        }
    }

    /// Does what needs no decision, and masks the secrets in an error.
    async fn follow_up(
        &self,
        parts: &mut Parts,
        result: Result<End, ReconcileError>,
        failed_step: Option<&Step>,
    ) -> Result<End, ReconcileError> {
        if matches!(failed_step, Some(Step::Search(_) | Step::Read)) {
            parts.client.redactor.merge(&parts.resolver.all_secrets().await);
        }
        let end = result.map_err(|error| error.map_foreign_text(|text| parts.client.redactor.clean(text)))?;
        let Reconciler { client, store, resolver, .. } = parts;
        store.object.spec.allowed().map_err(|error| ReconcileError::Invalid(error.to_string()))?;
        if let Some(resolved) = resolver.resolved().filter(|_| end.verdict == Verdict::Settled) {
            store.note_applied(client.plan.as_ref().map(|plan| &plan.declared), resolved).await?;
        }
        // A plan is made only for a resource that has been found to be the object's own.
        let is_own = match end.verdict {
            Verdict::Settled | Verdict::Restricted(_) => true,
            Verdict::Working(_) | Verdict::Stalled(_) | Verdict::Waiting(Wait::Deposed(..)) => {
                client.plan.is_some()
            }
            Verdict::Waiting(_) | Verdict::Paused | Verdict::Released => false,
        };
        if let Some((cloud, state)) =
            client.cloud.as_ref().zip(client.state.as_ref()).filter(|_| is_own && !store.object.is_deleting())
        {
            let (writes, id) = (store.object().allowed.writes(), cloud.resource(state).id);
            publish_connection(&self.connector.objects, &store.object, writes, &id, &state.value).await?;
            let published = publish_outputs(resolver, &state.value).await;
            if matches!(end.verdict, Verdict::Settled | Verdict::Restricted(_)) {
                published?;
            }
        }
        Ok(end)
    }
}

/// If a dropped outcome names a resource that the object does not hold, this event is its only trace.
fn report_discarded(recorder: &Recorder, facts: &Facts, output: &ApplyOutput<ResourceState>) {
    let held = facts.intent().and_then(|intent| intent.phase.held()).map(|held| &held.resource.id);
    if let Some((id, _)) = output.resource.as_ref().filter(|(id, _)| Some(id) != held) {
        recorder.warning(
            "LateCreate",
            &format!("an attempt that had been given up made {id}, which this object does not hold"),
        );
    }
}
