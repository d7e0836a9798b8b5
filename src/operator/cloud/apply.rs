//! Carrying out a plan. An Apply is never cancelled and has no deadline, since both lose the id.

use std::{convert::Infallible, sync::Arc, time::Duration};

use tokio::{
    sync::watch,
    time::{Instant, sleep},
};

use super::Cloud;
use crate::{
    catalog::{Scope, fill},
    gate::{Attribution, Creating, GuardOptions, Journal, JournalStore, NOT_A_CREATE, Report},
    lifecycle::{Evidence, Wire},
    operator::{account::Session, context::Context},
    plugin::{Error, State},
    schema::Value,
};

/// Takes the error that the cloud keeps giving a running operation.
pub type Retrying = watch::Sender<Option<String>>;

/// How the gate is to watch a create.
pub struct Guarding {
    /// Unique to this Apply.
    pub token: String,
    /// Empty, unless this is a replay.
    pub journal: Journal,
    pub store: Arc<dyn JournalStore>,
}

/// All that an Apply left behind.
pub struct Applied {
    pub evidence: Evidence,
    pub state: Option<State>,
    pub journal: Option<Journal>,
    /// Whether the provider's process ended before it replied.
    pub died: bool,
}

impl Cloud {
    /// Updates `prior` to `planned`, or without a plan destroys it.
    pub async fn change(
        &self,
        prior: &State,
        planned: Option<&State>,
        config: &Value,
        retrying: &Retrying,
    ) -> Applied {
        let token = format!("{NOT_A_CREATE}-{}", fastrand::u64(..));
        self.apply(Some(prior), planned, config, &token, retrying).await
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
        self.session.lane.is_some() && self.meta(NOT_A_CREATE).is_none()
    }

    pub async fn create(
        mut self,
        context: &Context,
        planned: &State,
        config: &Value,
        guarding: Guarding,
        retrying: &Retrying,
    ) -> Applied {
        let mut attribution = Attribution::Token(guarding.token.clone());
        if self.creates_alone() {
            // The shared process may have to give up its seat before this one gets one.
            drop(self.session);
            (self.session, attribution) = match Session::start(context, &self.account).await {
                Ok(session) => (Arc::new(session), Attribution::WholeLane),
                Err(error) => return not_sent(error),
            };
        }
        let guard = self.session.lane.as_ref().map(|lane| {
            lane.guard(GuardOptions {
                attribution,
                creating_write: self.kind.entry.notes.creating_write.clone(),
                journal: guarding.journal,
                store: guarding.store,
                max_delay: self.account.spec.settle_window.0 / 4,
            })
        });
        let applied = self.apply(None, Some(planned), config, &guarding.token, retrying).await;
        match guard {
            Some(guard) => witnessed(applied, guard.finish().await),
            None => applied,
        }
    }

    async fn apply(
        &self,
        prior: Option<&State>,
        planned: Option<&State>,
        config: &Value,
        token: &str,
        retrying: &Retrying,
    ) -> Applied {
        let meta = self.session.lane.as_ref().and_then(|_| self.meta(token));
        let reply = tokio::select! {
            reply = self.session.worker.apply(&self.kind.ty, prior, planned, config, meta.as_ref()) => reply,
            never = self.report_retries(meta.as_ref().map(|_| token), retrying) => match never {},
        };
        let died = matches!(reply, Err(Error::Died { .. }));
        let (state, error) = match reply {
            Ok(applied) => (applied.state, (!applied.errors.is_empty()).then(|| applied.errors.to_string())),
            Err(error @ Error::Encode(_)) => return not_sent(error.to_string()),
            Err(error) => (None, Some(error.to_string())),
        };
        let error = error.map(|error| self.session.redactor.clean(&error));
        // A failed create may return its arguments with no id, which says nothing of what exists.
        let has_id =
            |state: &State| self.kind.entry.layout.slot("id").is_none() || !state.value.get("id").is_empty();
        let state = state.filter(|state| error.is_none() || has_id(state));
        let sounds_refused = error.as_ref().is_some_and(|it| self.kind.provider.dialect.is_refusal_text(it));
        let resource = state.as_ref().map(|state| self.resource(state));
        Applied {
            evidence: Evidence { resource, error, wire: Wire::Unseen { sounds_refused } },
            state,
            journal: None,
            died,
        }
    }

    /// Without a token, any request to the kind's service may be this operation's.
    async fn report_retries(&self, token: Option<&str>, retrying: &Retrying) -> Infallible {
        let start = Instant::now();
        loop {
            sleep(Duration::from_secs(1)).await;
            let mut outages = self.session.lane.iter().flat_map(|lane| lane.outages(start));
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
    /// For an operation that ended without a word on what it did.
    pub fn unknown(error: String) -> Self {
        let evidence = Evidence { resource: None, error: Some(error), wire: Wire::Unanswered };
        Self { evidence, state: None, journal: None, died: false }
    }
}

fn not_sent(error: String) -> Applied {
    Applied {
        evidence: Evidence { resource: None, error: Some(error), wire: Wire::Refused },
        state: None,
        journal: None,
        died: false,
    }
}

/// Adds what the gate saw.
fn witnessed(mut applied: Applied, report: Report) -> Applied {
    let Report { journal, guarded, diverged, last_failure, .. } = report;
    let evidence = &mut applied.evidence;
    evidence.wire = match journal.creating() {
        _ if diverged => Wire::Diverged,
        _ if !guarded => evidence.wire,
        Creating::NotSent | Creating::Refused => Wire::Refused,
        Creating::Conflict => Wire::Conflict,
        Creating::Unknown => Wire::Unanswered,
        Creating::Acknowledged => {
            Wire::Acknowledged { clean: !journal.has_unanswered() && !journal.rolled_back() }
        }
    };
    if let (Some(error), Some(id)) =
        (&mut evidence.error, last_failure.and_then(|failure| failure.request_id))
        && !error.contains(&id)
    {
        *error += &format!(" (request id {id})");
    }
    Applied { journal: Some(journal), ..applied }
}
