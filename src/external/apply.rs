//! Carrying out a plan. An Apply is never cancelled and has no deadline, since both lose the id.

use std::{convert::Infallible, sync::Arc, time::Duration};

use tokio::{
    sync::watch,
    time::{Instant, sleep},
};

use super::{client::ApplyOutput, cloud::Cloud};
use crate::{
    catalog::{Scope, fill},
    gate::{Attribution, Creating, GuardOptions, Journal, JournalStore, OnAccepted, Refusal, Report},
    lifecycle::{CreateIntent, Evidence, Kind, Operation, Wire},
    plugin::{Error, State},
    pool::Instances,
    queue::LockRequest,
    schema::Value,
    state::{ResourceState, Sender},
    telemetry::Redactor,
};

/// What a running operation has to tell.
#[derive(Clone, Default)]
pub struct Progress {
    /// The error that the cloud keeps giving it.
    pub retrying: Option<String>,
    /// The resource with the new secrets that the cloud has accepted so far, if there are any.
    pub accepted: Option<Value>,
}

/// An operation that is ready to run.
pub struct Apply {
    pub operation: Operation,
    pub intent: CreateIntent,
    pub kind: Kind,
    pub sender: Sender,
    pub cloud: Cloud,
    /// Absent for a create.
    pub prior: Option<State>,
    /// The configuration and the planned state. Absent for a destroy.
    pub plan: Option<(Value, State)>,
    /// Empty, unless this is a replay.
    pub journal: Journal,
    pub redactor: Redactor,
}

/// All that an Apply left behind.
pub struct Applied {
    pub evidence: Evidence,
    pub output: ApplyOutput<ResourceState>,
    /// Whether the provider's process crashed before it replied.
    pub crashed: bool,
}

/// What the provider returned, and what the gate saw.
struct Reply {
    state: Option<State>,
    error: Option<String>,
    wire: Wire,
    journal: Option<Journal>,
    crashed: bool,
}

/// What marks the requests of the create or replay that begins under this intent.
pub(super) fn create_token(intent: &CreateIntent) -> String {
    format!("holdfast-create/{}.{}.0", intent.attempt, intent.revision)
}

impl Apply {
    pub async fn run(
        self,
        instances: &Instances,
        locks: &LockRequest,
        store: Arc<dyn JournalStore>,
        progress: watch::Sender<Progress>,
    ) -> Applied {
        let Self { operation, intent, kind, sender, mut cloud, prior, plan, journal, mut redactor } = self;
        let token = match &sender {
            Sender::Create(intent) => create_token(intent),
            Sender::Change(id) => format!("holdfast-change/{id}.0.0"),
        };
        let mut attribution =
            locks.exclusive.clone().map_or(Attribution::Token(token.clone()), Attribution::Resource);
        let reads_use_gate = cloud.instance.listener.as_ref().is_some_and(|it| it.has_carried_requests());
        if locks.process.is_none() {
            // The shared process may have to stop before this one can start.
            drop(cloud.instance);
            (cloud.instance, attribution) = match instances.start(&cloud.config).await {
                Ok(instance) => (instance.into(), Attribution::WholeListener),
                Err(error) => return Applied::failed(sender, redactor.clean(&error), Wire::Refused),
            };
        }
        let (config, planned) =
            plan.as_ref().map_or((&Value::Null, None), |(config, planned)| (config, Some(planned)));
        let has_profile = cloud.kind.provider.catalog.wire().is_some();
        let guard = cloud.instance.listener.as_ref().map(|listener| {
            listener.guard(GuardOptions {
                is_create: prior.is_none(),
                may_defer_reply: operation == Operation::Create && kind.needs_no_reply(),
                takes_steps: kind.takes_steps(operation, &intent),
                has_profile,
                creating_write: cloud.kind.entry.notes.creating_write.clone(),
                owner: Some(intent.tag.owner),
                max_delay: cloud.config.spec.settle_window.0 / 4,
                on_accepted: prior
                    .as_ref()
                    .zip(planned)
                    .and_then(|(old, new)| cloud.follow_secrets(old, new, &progress)),
                attribution,
                token: cloud.kind.provider.profile.has_resource_ids().then(|| token.clone()),
                journal,
                store,
            })
        });
        let mut reply = cloud.apply(prior.as_ref(), planned, config, &token, &progress).await;
        if let Some(guard) = guard {
            // With no catalog, the provider's reads are the only sign that a silent delete had nothing to send.
            let is_deleted = planned.is_none() && reply.error.is_none();
            let uses_gate = has_profile || (is_deleted && reads_use_gate);
            reply.add_report(guard.finish().await, prior.is_none(), uses_gate);
        }
        let Reply { mut state, error, wire, journal, crashed } = reply;
        if let Some((prior, state)) = prior.as_ref().zip(state.as_mut()).filter(|_| error.is_some()) {
            cloud.take_back_arguments(prior, state);
        }
        redactor.merge(&cloud.instance.redactor);
        state.iter().for_each(|state| redactor.add_sensitive(&cloud.kind.entry.layout, &state.value));
        let resource = state.as_ref().map(|state| cloud.resource(state));
        let stored = resource
            .as_ref()
            .zip(state)
            .map(|(it, state)| (it.id.clone(), ResourceState::new(&cloud.kind, &state)));
        let output = ApplyOutput { resource: stored, failed: error.is_some(), sender, journal };
        Applied {
            evidence: Evidence { resource, error: error.map(|error| redactor.clean(&error)), wire },
            output,
            crashed,
        }
    }
}

impl Cloud {
    /// Reports each new secret once a request that carries it has been accepted. The provider may wait for minutes
    /// after that, while the old one no longer works.
    fn follow_secrets(
        &self,
        prior: &State,
        planned: &State,
        progress: &watch::Sender<Progress>,
    ) -> Option<OnAccepted> {
        let changed = self.kind.entry.layout.secrets(&planned.value).into_iter();
        let changed = changed.filter(|(path, new)| new.is_known() && prior.value.at(path) != *new);
        let changed: Vec<_> = changed.map(|(path, new)| (path, new.clone(), Redactor::of(new))).collect();
        let (prior, progress) = (prior.value.clone(), progress.clone());
        (!changed.is_empty()).then(|| -> OnAccepted {
            Arc::new(move |body| {
                for (path, new, _) in
                    changed.iter().filter(|(.., secret)| secret.is_in(&String::from_utf8_lossy(body)))
                {
                    progress.send_modify(|it| {
                        it.accepted.get_or_insert_with(|| prior.clone()).put(path, new.clone())
                    });
                }
            })
        })
    }

    /// Most providers return the planned arguments even from an update that failed. One that no read shows, such as a
    /// password, would then count as applied. The next read brings back those that did take effect.
    fn take_back_arguments(&self, prior: &State, returned: &mut State) {
        if self.resource(returned).id == self.resource(prior).id {
            for slot in self.kind.entry.layout.slots.iter().filter(|slot| slot.role.is_input()) {
                returned.value.set(&slot.name, prior.value.get(&slot.name).clone());
            }
        }
    }

    /// The `provider_meta` that puts `token` into each request, if this version of the provider has such a thing.
    pub(super) fn meta(&self, token: &str) -> Option<Value> {
        let facts = [("token".to_owned(), token.to_owned())].into();
        let template = self.kind.provider.catalog.manual.attribution.as_ref()?;
        let fields = &self.kind.provider.schemas.provider_meta()?.fields;
        let known = template.as_object()?.keys().all(|name| fields.contains_key(name));
        fill(template, Scope { value: &Value::Null, facts: &facts }).filter(|_| known)
    }

    async fn apply(
        &self,
        prior: Option<&State>,
        planned: Option<&State>,
        config: &Value,
        token: &str,
        progress: &watch::Sender<Progress>,
    ) -> Reply {
        let meta = self.instance.listener.as_ref().and_then(|_| self.meta(token));
        let is_marked = meta.is_some() || self.kind.provider.profile.has_resource_ids();
        let reply = tokio::select! {
            reply = self.instance.worker.apply(&self.kind.ty, prior, planned, config, meta.as_ref()) => reply,
            never = self.report_retries(is_marked.then_some(token), progress) => match never {},
        };
        let crashed = matches!(reply, Err(Error::Died { .. })) && self.instance.worker.has_crashed();
        let not_sent = matches!(reply, Err(Error::Encode(_)));
        let (state, error) = match reply {
            Ok(applied) => (applied.state, (!applied.errors.is_empty()).then(|| applied.errors.to_string())),
            Err(error) => (None, Some(error.to_string())),
        };
        let already_deleted = &self.kind.provider.catalog.manual.already_deleted;
        let error =
            error.filter(|it| planned.is_some() || !already_deleted.iter().any(|text| it.contains(text)));
        // A failed create may return its arguments with no id, which says nothing of what exists.
        let has_id =
            |state: &State| self.kind.entry.layout.slot("id").is_none() || !state.value.get("id").is_empty();
        let state = state.filter(|state| error.is_none() || has_id(state));
        let sounds_refused = error.as_ref().is_some_and(|it| self.kind.provider.profile.is_refusal_text(it));
        let wire = if not_sent { Wire::Refused } else { Wire::Unseen { sounds_refused } };
        Reply { state, error, wire, journal: None, crashed }
    }

    /// Without a token, any request to the kind's service may be this operation's.
    async fn report_retries(&self, token: Option<&str>, progress: &watch::Sender<Progress>) -> Infallible {
        let start = Instant::now();
        loop {
            sleep(Duration::from_secs(1)).await;
            let mut outages = self.instance.listener.iter().flat_map(|listener| listener.outages(start));
            let own = outages.find(|it| {
                it.last > it.since
                    && it.token.as_deref() == token
                    && (token.is_some() || self.kind.may_call(&it.service))
            });
            let error = own.map(|outage| format!("{}; the provider is retrying", outage.error));
            progress.send_if_modified(|shown| std::mem::replace(&mut shown.retrying, error.clone()) != error);
        }
    }
}

impl Applied {
    /// For an operation that the provider gave no answer to.
    pub fn failed(sender: Sender, error: String, wire: Wire) -> Self {
        let output = ApplyOutput { resource: None, journal: None, failed: true, sender };
        Self { evidence: Evidence { resource: None, error: Some(error), wire }, output, crashed: false }
    }
}

impl Reply {
    /// `uses_gate` says that the provider is known to reach its cloud in no other way.
    fn add_report(&mut self, report: Report, is_create: bool, uses_gate: bool) {
        let Report { journal, guarded, silent, diverged, last_failure, withheld, .. } = report;
        let is_whole = diverged || guarded || (silent && uses_gate && !is_create);
        if is_whole {
            let refusal = last_failure.as_ref().and_then(|failure| failure.refusal);
            self.wire = wire_of(&journal, diverged, refusal);
        }
        if let (Some(error), Some(id)) =
            (&mut self.error, last_failure.and_then(|failure| failure.request_id))
            && !error.contains(&id)
        {
            *error += &format!(" (request id {id})");
        }
        // Some SDKs drop the body of an error.
        if let (Some(error), Some(why)) = (&mut self.error, withheld)
            && !error.contains(&why)
        {
            *error += &format!(": {why}");
        }
        self.journal = (is_create || is_whole).then_some(journal);
    }
}

/// What a journal shows of the creating request, or of any write of an update or a destroy.
pub fn wire_of(journal: &Journal, diverged: bool, last: Option<Refusal>) -> Wire {
    match journal.creating() {
        _ if diverged => Wire::Diverged,
        Creating::Refused if matches!(last, Some(Refusal::Invalid | Refusal::Client)) => {
            Wire::Rejected { listed: last == Some(Refusal::Invalid) }
        }
        Creating::NotSent | Creating::Refused => Wire::Refused,
        Creating::Conflict => Wire::Conflict,
        Creating::Failed => Wire::Failed,
        Creating::Unknown => Wire::Unanswered,
        Creating::Acknowledged => {
            Wire::Acknowledged { clean: !journal.has_unanswered() && !journal.rolled_back() }
        }
    }
}
