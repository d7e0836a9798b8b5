//! The cheap poll: one read of the cloud, compared with the last. It asks nothing of the API server, plans nothing,
//! writes nothing and decides nothing. Any difference, error or news leads to a whole pass.

use std::time::{Duration, Instant};

use super::{
    pass::Pass,
    schedule::{next_poll, period},
    tracker::{Ending, Local},
};
use crate::{
    operator::{context::Context, key::Key, registry::ManagedKind, wakeups::Urgency},
    plugin::{Fingerprint, State},
    schema::Value,
};

/// A few plans depend on the clock too, as when a certificate is due for renewal.
const LIFETIME: Duration = Duration::from_secs(3600);
/// A larger state is not kept in memory, and its polls are whole passes.
const MAX_BYTES: usize = 16 << 10;

/// What a pass saw when it found nothing to do.
pub struct Calm {
    /// The versions of the object and of its record. A pass that wrote its status is out of date at once.
    object: Option<String>,
    pub record: Option<String>,
    account: Fingerprint,
    /// As msgpack, which is a tenth of the size of its values.
    value: Box<[u8]>,
    private: Box<[u8]>,
    identity: Option<Value>,
    period: Duration,
    since: Instant,
}

impl Pass<'_> {
    pub fn calm(&self) -> Option<Box<Calm>> {
        // The operator may be allowed to read Secrets but not to watch them.
        let reads_secrets = !self.arguments.as_ref()?.secret_versions.is_empty();
        if reads_secrets || self.object.spec.write_connection_secret_to_ref.is_some() {
            return None;
        }
        let State { value, private, identity } = self.state.as_ref()?;
        let value =
            value.to_msgpack(&self.kind.ty.schema.block.ty()).ok().filter(|it| it.len() <= MAX_BYTES)?;
        Some(Box::new(Calm {
            object: self.object.raw.metadata.resource_version.clone(),
            record: self.stored.version.clone(),
            account: self.account.as_ref().ok()?.fingerprint,
            value: value.into(),
            private: private.as_slice().into(),
            identity: identity.clone(),
            period: period(self.context, &self.object),
            since: Instant::now(),
        }))
    }
}

/// Polls an object that is at `version` by its watch, and returns when the next poll is due if all is as it was.
pub async fn glance(
    context: &Context,
    kind: &ManagedKind,
    key: &Key,
    (version, wish): (Option<String>, u64),
    local: &mut Local,
) -> Option<Duration> {
    let calm = local.notes.calm.take().filter(|it| it.object == version && it.since.elapsed() < LIFETIME)?;
    let config = context.index.config_of(key)?;
    let account = context.accounts.cached(&config)?.ok().filter(|it| it.fingerprint == calm.account)?;
    if context.wakeups.woken(key).is_some() || !context.is_on_duty() {
        return None;
    }
    let value = Value::from_msgpack(&calm.value, &kind.ty.schema.block.ty()).ok()?;
    let before = State { value, private: calm.private.to_vec(), identity: calm.identity.clone() };
    let session = context.accounts.session(context, &account).await.ok()?;
    let now = session.unless_failing(kind, session.worker.read(&kind.ty, &before)).await.ok()?.ok()??;
    // A provider may return a set in any order.
    if now != before && !kind.entry.layout.differences(&before.value, &now.value).is_empty() {
        return None;
    }
    let pause = next_poll(context, &config, key, calm.period);
    local.notes.calm = Some(calm);
    local.notes.milestones.still_matches();
    context.metrics.passes.with_label_values(&[&*key.resource, "ok"]).inc();
    Some(local.rest(Some(Ending { wish, troubled: false, pause, urgency: Urgency::Poll }), context.poll))
}
