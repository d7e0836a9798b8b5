//! Carrying out a plan. An Apply is never cancelled and has no deadline, since both lose the id.

use std::{convert::Infallible, sync::Arc, time::Duration};

use tokio::{
    sync::watch,
    time::{Instant, sleep},
};

use super::{client::ApplyOutput, cloud::Cloud, plan::Prepared};
use crate::{
    catalog::{Scope, fill},
    gate::{Attribution, Creating, GuardOptions, Journal, JournalStore, NOT_A_CREATE, Report},
    lifecycle::{CreateIntent, Evidence, Operation, Wire},
    plugin::{Error, State},
    pool::Instances,
    schema::Value,
    state::ResourceState,
    telemetry::Redactor,
};

/// Takes the error that the cloud keeps giving a running operation.
pub type Retrying = watch::Sender<Option<String>>;

/// An operation that is ready to run.
pub struct Apply {
    pub operation: Operation,
    pub intent: CreateIntent,
    pub cloud: Cloud,
    pub job: Job,
    pub redactor: Redactor,
}

pub enum Job {
    /// The journal is empty, unless this is a replay.
    Create {
        config: Value,
        planned: State,
        journal: Journal,
    },
    Update {
        prior: State,
        plan: Prepared,
    },
    Destroy {
        prior: State,
    },
}

/// All that an Apply left behind.
pub struct Applied {
    pub evidence: Evidence,
    pub output: ApplyOutput<ResourceState>,
    /// Whether the provider's process ended before it replied.
    pub died: bool,
}

/// What the provider returned, and what the gate saw.
struct Reply {
    state: Option<State>,
    error: Option<String>,
    wire: Wire,
    journal: Option<Journal>,
    died: bool,
}

impl Apply {
    pub async fn run(
        self,
        instances: &Instances,
        store: Arc<dyn JournalStore>,
        retrying: Retrying,
    ) -> Applied {
        let Self { operation, intent, mut cloud, job, mut redactor } = self;
        let change = format!("{NOT_A_CREATE}-{}", fastrand::u64(..));
        let (reply, declared) = match job {
            Job::Create { config, planned, journal } => {
                let token = format!("holdfast-create/{}.{}.0", intent.attempt, intent.revision);
                let mut attribution = Attribution::Token(token.clone());
                if cloud.creates_alone() {
                    // The shared process may have to stop before this one can start.
                    drop(cloud.instance);
                    (cloud.instance, attribution) = match instances.start(&cloud.config).await {
                        Ok(instance) => (instance.into(), Attribution::WholeListener),
                        Err(error) => return Applied::failed(redactor.clean(&error), Wire::Refused),
                    };
                }
                let guard = cloud.instance.listener.as_ref().map(|listener| {
                    let creating_write = cloud.kind.entry.notes.creating_write.clone();
                    let max_delay = cloud.config.spec.settle_window.0 / 4;
                    listener.guard(GuardOptions { attribution, creating_write, journal, store, max_delay })
                });
                let mut reply = cloud.apply(None, Some(&planned), &config, &token, &retrying).await;
                if let Some(guard) = guard {
                    reply.add_report(guard.finish().await);
                }
                (reply, None)
            }
            Job::Update { prior, plan } => {
                let mut reply =
                    cloud.apply(Some(&prior), Some(&plan.planned), &plan.config, &change, &retrying).await;
                if let Some(state) = reply.state.as_mut().filter(|_| reply.error.is_some()) {
                    cloud.take_back_arguments(&prior, state);
                }
                (reply, (operation == Operation::Update).then_some(plan.declared))
            }
            Job::Destroy { prior } => {
                (cloud.apply(Some(&prior), None, &Value::Null, &change, &retrying).await, None)
            }
        };
        let Reply { state, error, wire, journal, died } = reply;
        redactor.merge(&cloud.instance.redactor);
        state.iter().for_each(|state| redactor.add_sensitive(&cloud.kind.entry.layout, &state.value));
        let resource = state.as_ref().map(|state| cloud.resource(state));
        let output = ApplyOutput {
            resource: resource
                .as_ref()
                .zip(state)
                .map(|(it, state)| (it.id.clone(), ResourceState::new(&cloud.kind, &state))),
            declared: declared.map(|declared| (declared, error.is_none())),
            journal,
        };
        Applied {
            evidence: Evidence { resource, error: error.map(|error| redactor.clean(&error)), wire },
            output,
            died,
        }
    }
}

impl Cloud {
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
    fn meta(&self, token: &str) -> Option<Value> {
        let facts = [("token".to_owned(), token.to_owned())].into();
        let template = self.kind.provider.catalog.manual.attribution.as_ref()?;
        let fields = &self.kind.provider.schemas.provider_meta()?.fields;
        let known = template.as_object()?.keys().all(|name| fields.contains_key(name));
        fill(template, Scope { value: &Value::Null, facts: &facts }).filter(|_| known)
    }

    /// Where nothing in a provider's requests says whose they are, each create gets a process to itself.
    pub fn creates_alone(&self) -> bool {
        self.instance.listener.is_some() && self.meta(NOT_A_CREATE).is_none()
    }

    async fn apply(
        &self,
        prior: Option<&State>,
        planned: Option<&State>,
        config: &Value,
        token: &str,
        retrying: &Retrying,
    ) -> Reply {
        let meta = self.instance.listener.as_ref().and_then(|_| self.meta(token));
        let reply = tokio::select! {
            reply = self.instance.worker.apply(&self.kind.ty, prior, planned, config, meta.as_ref()) => reply,
            never = self.report_retries(meta.as_ref().map(|_| token), retrying) => match never {},
        };
        let (died, not_sent) =
            (matches!(reply, Err(Error::Died { .. })), matches!(reply, Err(Error::Encode(_))));
        let (state, error) = match reply {
            Ok(applied) => (applied.state, (!applied.errors.is_empty()).then(|| applied.errors.to_string())),
            Err(error) => (None, Some(error.to_string())),
        };
        // A failed create may return its arguments with no id, which says nothing of what exists.
        let has_id =
            |state: &State| self.kind.entry.layout.slot("id").is_none() || !state.value.get("id").is_empty();
        let state = state.filter(|state| error.is_none() || has_id(state));
        let sounds_refused = error.as_ref().is_some_and(|it| self.kind.provider.profile.is_refusal_text(it));
        let wire = if not_sent { Wire::Refused } else { Wire::Unseen { sounds_refused } };
        Reply { state, error, wire, journal: None, died }
    }

    /// Without a token, any request to the kind's service may be this operation's.
    async fn report_retries(&self, token: Option<&str>, retrying: &Retrying) -> Infallible {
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
            retrying.send_if_modified(|shown| std::mem::replace(shown, error.clone()) != error);
        }
    }
}

impl Applied {
    /// For an operation that the provider gave no answer to.
    pub fn failed(error: String, wire: Wire) -> Self {
        let output = ApplyOutput { resource: None, journal: None, declared: None };
        Self { evidence: Evidence { resource: None, error: Some(error), wire }, output, died: false }
    }
}

impl Reply {
    fn add_report(&mut self, Report { journal, guarded, diverged, last_failure, .. }: Report) {
        if diverged || guarded {
            self.wire = wire_of(&journal, diverged);
        }
        if let (Some(error), Some(id)) =
            (&mut self.error, last_failure.and_then(|failure| failure.request_id))
            && !error.contains(&id)
        {
            *error += &format!(" (request id {id})");
        }
        self.journal = Some(journal);
    }
}

/// What a create's journal shows of its creating request.
pub fn wire_of(journal: &Journal, diverged: bool) -> Wire {
    match journal.creating() {
        _ if diverged => Wire::Diverged,
        Creating::NotSent | Creating::Refused => Wire::Refused,
        Creating::Conflict => Wire::Conflict,
        Creating::Unknown => Wire::Unanswered,
        Creating::Acknowledged => {
            Wire::Acknowledged { clean: !journal.has_unanswered() && !journal.rolled_back() }
        }
    }
}
