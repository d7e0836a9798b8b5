//! Configs: their settings, their provider processes and their status.

mod capacity;
mod controller;
mod files;
mod limiter;
mod paths;
mod retained;
mod session;
mod settings;
mod trust;
mod turns;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures::TryFutureExt;
use kube::{ResourceExt, api::DynamicObject};
use serde::Deserialize;
use tokio::sync::Semaphore;
use wildmatch::WildMatch;

use self::{
    capacity::Capacity,
    limiter::{Limit, Limiter},
    settings::Settings,
    trust::Trust,
    turns::Turns,
};
pub use self::{
    capacity::{Pin, WorkerLimits},
    controller::control,
    limiter::Permit,
    retained::RetainedCredentials,
    session::Session,
    trust::Allowance,
};
use super::{
    context::Context,
    key::Key,
    lock,
    redact::Redactor,
    registry::{Installed, Served},
    secrets::{SecretReader, SecretValues},
    wakeups::{Topic, Urgency},
    writes::describe,
};
use crate::{
    api::{ConfigSpec, GateMode, GoDuration},
    catalog::StandIn,
    gate::RateLimit,
    lifecycle::Trouble,
    plugin::{Fingerprint, Pool},
    schema::Value,
};

/// Longer than the default poll, so that a worker in use is not started anew for each.
const IDLE_WORKER: Duration = Duration::from_secs(15 * 60);

/// At the default limit of 64, one service runs up to 56 operations.
const SERVICE_GREED: usize = 7;

/// How often a wait for a provider to start looks whether it is still wanted.
const GLANCE: Duration = Duration::from_secs(1);

/// A config, with its Secrets read.
pub struct Account {
    pub key: Key,
    pub provider: Arc<Installed>,
    pub spec: ConfigSpec,
    /// The provider's own settings.
    pub settings: Value,
    /// Set if the config leaves a setting to each resource.
    pub stand_in: Option<StandIn>,
    pub redactor: Redactor,
    /// One permit for each operation that may run.
    pub slots: Arc<Limiter>,
    /// Has one clone for each object that has ended a pass to wait for a slot.
    pub queued: Arc<()>,
    /// Everything that a provider process is started with.
    pub fingerprint: Fingerprint,
    /// The values of the Secrets that it reads.
    secrets: SecretValues,
    /// Set if a Secret is gone, and the operator's copy stands in for it. The account then serves only deletions.
    lost_secret: Option<Trouble>,
    rate: Option<Arc<RateLimit>>,
    trust: Trust,
}

/// How a config differs from what this process knew of it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum News {
    None,
    First,
    Changed,
}

/// Every config as its controller last resolved it, and the provider process of each.
pub struct Accounts {
    resolved: Mutex<HashMap<Key, Result<Arc<Account>, Trouble>>>,
    /// Kept for as long as the config exists, so that no edit or reload forgets the running operations.
    limiters: Mutex<HashMap<Key, Arc<Limiter>>>,
    pool: Pool<Session>,
    pub capacity: Arc<Capacity>,
    turns: Turns,
}

impl Accounts {
    pub fn new(limits: WorkerLimits) -> Self {
        Self {
            resolved: Mutex::default(),
            limiters: Mutex::default(),
            pool: Pool::new(IDLE_WORKER),
            capacity: Capacity::new(limits).into(),
            turns: Turns::default(),
        }
    }

    pub fn workers(&self) -> usize {
        self.capacity.taken()
    }

    /// The queue for passes of this urgency over a config's objects.
    pub fn turns(&self, config: &Key, service: &str, urgency: Urgency) -> Arc<Semaphore> {
        let account = self.cached(config).and_then(Result::ok);
        self.turns.queue(config, service, urgency, account.and_then(|account| account.spec.rate_limit))
    }

    /// The part of a poll period that one config's polls should fill. Where configs must share processes, each
    /// does its polls together, and so needs one start in a period rather than one for each poll.
    pub fn share_of_time(&self) -> f64 {
        let (configs, workers) = (lock(&self.resolved).len(), self.capacity.limits.count);
        if configs <= workers { 1.0 } else { workers as f64 / configs as f64 / 4.0 }
    }

    /// Whether the config can have a process without another's being stopped for it.
    fn has_room_for(&self, config: &Key) -> bool {
        self.capacity.has_room() || self.pool.has(&config.to_string())
    }

    pub fn cached(&self, config: &Key) -> Option<Result<Arc<Account>, Trouble>> {
        lock(&self.resolved).get(config).cloned()
    }

    /// The account that `user` works in. It is woken when that changes.
    pub async fn get(
        &self,
        context: &Context,
        config: &Key,
        user: &Key,
        deleting: bool,
    ) -> Result<Arc<Account>, Trouble> {
        context.wakeups.follow(user, Topic::Object(config.clone()));
        let account = match self.cached(config) {
            Some(account) => account,
            None => self.fetch(context, config).await,
        }?;
        if let Some(namespace) = user.namespace.as_ref().filter(|namespace| !account.allows(namespace)) {
            return Err(Trouble::Invalid(format!(
                "spec.providerConfigRef: {config} does not list namespace {namespace} in spec.allowedNamespaces. \
                 Ask its administrator to add it."
            )));
        }
        account.lost_secret.clone().filter(|_| !deleting).map_or(Ok(account), Err)
    }

    /// Applies an edited `maxConcurrentOperations` at once, before the config's Secrets have been read again.
    fn set_limit(&self, key: &Key, object: &DynamicObject) {
        if let Ok(spec) = parse_spec(object) {
            self.limiter(key, &spec).set_limit(limit_of(&spec));
        }
    }

    fn limiter(&self, key: &Key, spec: &ConfigSpec) -> Arc<Limiter> {
        Arc::clone(lock(&self.limiters).entry(key.clone()).or_insert_with(|| Limiter::new(limit_of(spec))))
    }

    /// For a config that its controller has not come to yet.
    async fn fetch(&self, context: &Context, config: &Key) -> Result<Arc<Account>, Trouble> {
        let object = match context.unapplied.get(config) {
            Some(manifest) => Ok(Some(manifest.clone())),
            None => config.api(&context.client).get_opt(&config.name).await,
        };
        let object = object
            .map_err(|error| Trouble::Failed(format!("cannot read {config}: {}", describe(&error))))?
            .ok_or_else(|| {
                Trouble::Missing(format!("spec.providerConfigRef: ProviderConfig {config} does not exist"))
            })?;
        let account = self.resolve(context, config, &object).await?;
        lock(&self.resolved).entry(config.clone()).or_insert(Ok(account)).clone()
    }

    async fn resolve(
        &self,
        context: &Context,
        key: &Key,
        object: &DynamicObject,
    ) -> Result<Arc<Account>, Trouble> {
        let blame =
            |problem: &dyn std::fmt::Display| Trouble::Missing(format!("ProviderConfig {key}: {problem}"));
        let kind =
            context.registry.account(&key.resource).ok_or_else(|| blame(&"its Provider is not ready"))?;
        let spec = parse_spec(object).map_err(|error| blame(&error))?;
        let provider = Arc::clone(&kind.provider);
        let (trust, mut secrets) = (Trust::of(&kind), SecretReader::new(context, key));
        let json = &object.data["spec"];
        let (settings, lost_secret) = match settings::resolve(&provider, json, trust, &mut secrets).await {
            Ok(settings) => (settings, None),
            Err(problem) => {
                let retained =
                    RetainedCredentials::new(&context.client, &context.installation.namespace, key);
                let copies = retained.load(&object.uid().unwrap_or_default()).await.ok().flatten();
                secrets.copies = copies.ok_or_else(|| blame(&problem))?;
                let settings = settings::resolve(&provider, json, trust, &mut secrets).await;
                (settings.map_err(|_| blame(&problem))?, Some(blame(&problem)))
            }
        };
        let Settings { value: settings, stand_in } = settings;
        // The rate goes on counting across an edit that does not change it.
        let old = self.cached(key).and_then(Result::ok);
        let same_rate = old.as_ref().filter(|old| old.spec.rate_limit == spec.rate_limit);
        let new_rate = || spec.rate_limit.map(|rate| RateLimit::new(rate.into()).into());
        Ok(Arc::new(Account {
            slots: self.limiter(key, &spec),
            rate: same_rate.map_or_else(new_rate, |old| old.rate.clone()),
            queued: old.as_ref().map(|old| Arc::clone(&old.queued)).unwrap_or_default(),
            fingerprint: Fingerprint::of(&(
                &provider.binary,
                &settings,
                stand_in,
                spec.gate == GateMode::Enabled,
                spec.rate_limit,
                (trust == Trust::Tenant).then_some(&provider.tenant_endpoints),
            )),
            key: key.clone(),
            settings,
            stand_in,
            trust,
            redactor: secrets.redactor,
            secrets: secrets.read,
            lost_secret,
            provider,
            spec,
        }))
    }

    /// Stores what the controller resolved, and says what that means to its users.
    fn publish(&self, key: &Key, account: Result<Arc<Account>, Trouble>) -> News {
        let old = lock(&self.resolved).insert(key.clone(), account.clone());
        match (old, account) {
            (None, _) => News::First,
            (Some(Ok(old)), Ok(new))
                if old.spec != new.spec
                    || old.lost_secret != new.lost_secret
                    || !Arc::ptr_eq(&old.provider, &new.provider)
                    || old.fingerprint != new.fingerprint =>
            {
                News::Changed
            }
            (Some(Ok(_)), Ok(_)) => News::None,
            (Some(Err(old)), Err(new)) if old == new => News::None,
            _ => News::Changed,
        }
    }

    /// The account's shared provider process, started if need be.
    pub async fn session(&self, context: &Context, account: &Account) -> Result<Arc<Session>, Trouble> {
        let (name, start) = (account.key.to_string(), || Session::start_located(context, account));
        self.started(account, self.pool.get(&name, account.fingerprint, start)).await
    }

    /// A provider process that nobody else uses, and that ends when it is dropped.
    pub async fn own_session(&self, context: &Context, account: &Account) -> Result<Arc<Session>, Trouble> {
        self.started(account, Session::start_located(context, account).map_ok(Arc::new)).await
    }

    async fn started(
        &self,
        account: &Account,
        start: impl Future<Output = Result<Arc<Session>, String>>,
    ) -> Result<Arc<Session>, Trouble> {
        let session = tokio::select! {
            session = start => session,
            () = self.superseded(account) => return Err(Trouble::NotYet(format!("{} has changed", account.key))),
        };
        session.map_err(|error| {
            Trouble::Failed(format!(
                "connect failed: ProviderConfig {}: {}",
                account.key,
                account.redactor.clean(&error)
            ))
        })
    }

    /// Returns once the config has other settings. A provider that is given a wrong address retries for minutes,
    /// and the edit that mends it must not wait for that.
    async fn superseded(&self, account: &Account) {
        let is_other = |now: Arc<Account>| now.fingerprint != account.fingerprint;
        loop {
            tokio::time::sleep(GLANCE).await;
            if self.cached(&account.key).and_then(Result::ok).is_some_and(is_other) {
                return;
            }
        }
    }

    /// The configs of this kind that were resolved for another version of the provider.
    pub fn outdated(&self, kind: &Served) -> Vec<Key> {
        let stale = |account: &Arc<Account>| !Arc::ptr_eq(&account.provider, kind.provider());
        let resolved = lock(&self.resolved);
        let ours = resolved.iter().filter(|(key, _)| key.resource == *kind.resource());
        ours.filter(|(_, account)| account.as_ref().is_ok_and(stale)).map(|(key, _)| key.clone()).collect()
    }

    fn forget(&self, config: &Key) {
        lock(&self.resolved).remove(config);
        lock(&self.limiters).remove(config);
        self.pool.remove(&config.to_string());
    }

    /// Leaves the processes running: their fingerprints will show whether they still fit.
    fn forget_resolved(&self, resource: &str) {
        lock(&self.resolved).retain(|key, _| *key.resource != *resource);
    }

    pub fn forget_all(&self, resource: &str) {
        let configs: Vec<_> =
            lock(&self.resolved).keys().filter(|key| *key.resource == *resource).cloned().collect();
        configs.iter().for_each(|config| self.forget(config));
    }
}

impl Account {
    pub fn is_gated(&self) -> bool {
        self.spec.gate == GateMode::Enabled
    }

    /// Whether its users may take over resources that they did not create.
    pub fn allows_adoption(&self) -> bool {
        self.trust != Trust::Shared || self.spec.allow_adoption
    }

    fn allows(&self, namespace: &str) -> bool {
        let listed = || self.spec.allowed_namespaces.iter().any(|it| WildMatch::new(it).matches(namespace));
        self.trust != Trust::Shared || listed()
    }
}

fn parse_spec(object: &DynamicObject) -> Result<ConfigSpec, String> {
    let spec = &object.data["spec"];
    let window = spec["settleWindow"].as_str().map(str::parse::<GoDuration>).transpose();
    window.map_err(|error| format!("spec.settleWindow: {error}"))?;
    ConfigSpec::deserialize(spec).map_err(|error| format!("spec: {error}"))
}

/// A limit that somebody chose is exact, and any one service may use all of it.
fn limit_of(spec: &ConfigSpec) -> Limit {
    let greed = spec.has_default_concurrency().then_some(SERVICE_GREED);
    Limit { permits: spec.max_concurrent_operations as usize, greed }
}
