//! Every provider config as it was last resolved.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use kube::{ResourceExt, api::DynamicObject};
use serde::Deserialize;

use super::{
    config::{ResolvedConfig, Trust},
    retained::RetainedCredentials,
    settings::{ProviderSettings, resolve_settings},
};
use crate::{
    api::{ConfigSpec, GateMode, GoDuration},
    gate::RateLimit,
    k8s::{Key, describe},
    lifecycle::ReconcileError,
    plugin::Fingerprint,
    queue::{Limit, Limiter},
    resolve::{ObjectReader, SecretReader},
    resource::{Registry, Served},
    sync::lock,
};

/// At the default limit of 64, one service runs up to 56 operations.
const SERVICE_GREED: usize = 7;

/// How a config differs from what this process knew of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ConfigChange {
    None,
    First,
    Changed,
}

pub struct Configs {
    objects: Arc<ObjectReader>,
    registry: Arc<Registry>,
    /// The operator's namespace.
    namespace: String,
    resolved: Mutex<HashMap<Key, Result<Arc<ResolvedConfig>, ReconcileError>>>,
    /// Kept for as long as the config exists, so that no edit or reload forgets the running operations.
    limiters: Mutex<HashMap<Key, Arc<Limiter>>>,
}

impl Configs {
    pub fn new(objects: Arc<ObjectReader>, registry: Arc<Registry>, namespace: String) -> Self {
        Self { objects, registry, namespace, resolved: Mutex::default(), limiters: Mutex::default() }
    }

    pub fn count(&self) -> usize {
        lock(&self.resolved).len()
    }

    /// The config, if it has been resolved and that worked.
    pub fn current(&self, config: &Key) -> Option<Arc<ResolvedConfig>> {
        self.cached(config)?.ok()
    }

    pub fn retained_credentials(&self, config: &Key) -> RetainedCredentials {
        RetainedCredentials::new(&self.objects.client, &self.namespace, config)
    }

    fn cached(&self, config: &Key) -> Option<Result<Arc<ResolvedConfig>, ReconcileError>> {
        lock(&self.resolved).get(config).cloned()
    }

    /// The config that `user` names. It is woken when that changes.
    pub async fn get(
        &self,
        config: &Key,
        user: &Key,
        deleting: bool,
    ) -> Result<Arc<ResolvedConfig>, ReconcileError> {
        self.objects.follow(user, config);
        let resolved = match self.cached(config) {
            Some(resolved) => resolved,
            None => self.fetch(config).await,
        }?;
        if let Some(namespace) = user.namespace.as_ref().filter(|namespace| !resolved.allows(namespace)) {
            return Err(ReconcileError::Invalid(format!(
                "spec.providerConfigRef: {config} does not list namespace {namespace} in spec.allowedNamespaces. \
                 Ask its administrator to add it."
            )));
        }
        resolved.lost_secret.clone().filter(|_| !deleting).map_or(Ok(resolved), Err)
    }

    /// Applies an edited `maxConcurrentOperations` at once, before the config's Secrets have been read again.
    pub fn set_limit(&self, key: &Key, object: &DynamicObject) {
        if let Ok(spec) = parse_spec(object) {
            self.limiter(key, &spec).set_limit(limit_of(&spec));
        }
    }

    fn limiter(&self, key: &Key, spec: &ConfigSpec) -> Arc<Limiter> {
        Arc::clone(lock(&self.limiters).entry(key.clone()).or_insert_with(|| Limiter::new(limit_of(spec))))
    }

    /// For a config that its controller has not come to yet.
    async fn fetch(&self, config: &Key) -> Result<Arc<ResolvedConfig>, ReconcileError> {
        let object = match self.objects.manifest(config) {
            Some(manifest) => Ok(Some(manifest.clone())),
            None => config.api(&self.objects.client).get_opt(&config.name).await,
        };
        let object = object
            .map_err(|error| ReconcileError::Failed(format!("cannot read {config}: {}", describe(&error))))?
            .ok_or_else(|| {
                ReconcileError::Missing(format!(
                    "spec.providerConfigRef: ProviderConfig {config} does not exist"
                ))
            })?;
        let resolved = self.resolve(config, &object).await?;
        lock(&self.resolved).entry(config.clone()).or_insert(Ok(resolved)).clone()
    }

    pub async fn resolve(
        &self,
        key: &Key,
        object: &DynamicObject,
    ) -> Result<Arc<ResolvedConfig>, ReconcileError> {
        let blame = |problem: &dyn std::fmt::Display| {
            ReconcileError::Missing(format!("ProviderConfig {key}: {problem}"))
        };
        let kind = self.registry.config(&key.resource).ok_or_else(|| blame(&"its Provider is not ready"))?;
        let spec = parse_spec(object).map_err(|error| blame(&error))?;
        let provider = Arc::clone(&kind.provider);
        let (trust, mut secrets) = (Trust::of(&kind), SecretReader::new(&self.objects, key));
        let json = &object.data["spec"];
        let (settings, lost_secret) = match resolve_settings(&provider, json, trust, &mut secrets).await {
            Ok(settings) => (settings, None),
            Err(problem) => {
                let retained = self.retained_credentials(key);
                let copies = retained.load(&object.uid().unwrap_or_default()).await.ok().flatten();
                secrets.copies = copies.ok_or_else(|| blame(&problem))?;
                let settings = resolve_settings(&provider, json, trust, &mut secrets).await;
                (settings.map_err(|_| blame(&problem))?, Some(blame(&problem)))
            }
        };
        let ProviderSettings { value: settings, placeholder } = settings;
        // The rate goes on counting across an edit that does not change it.
        let old = self.current(key);
        let same_rate = old.as_ref().filter(|old| old.spec.rate_limit == spec.rate_limit);
        let new_rate = || spec.rate_limit.map(|rate| RateLimit::new(rate.into()).into());
        Ok(Arc::new(ResolvedConfig {
            limiter: self.limiter(key, &spec),
            rate: same_rate.map_or_else(new_rate, |old| old.rate.clone()),
            queued: old.as_ref().map(|old| Arc::clone(&old.queued)).unwrap_or_default(),
            fingerprint: Fingerprint::of(&(
                &provider.binary,
                &settings,
                placeholder,
                spec.gate == GateMode::Enabled,
                spec.rate_limit,
                (trust == Trust::Tenant).then_some(&provider.tenant_endpoints),
            )),
            key: key.clone(),
            settings,
            placeholder,
            trust,
            redactor: secrets.redactor,
            secrets: secrets.read,
            lost_secret,
            provider,
            spec,
        }))
    }

    /// Stores what the controller resolved, and says what that means to its users.
    pub fn publish(&self, key: &Key, resolved: Result<Arc<ResolvedConfig>, ReconcileError>) -> ConfigChange {
        let old = lock(&self.resolved).insert(key.clone(), resolved.clone());
        match (old, resolved) {
            (None, _) => ConfigChange::First,
            (Some(Ok(old)), Ok(new))
                if old.spec != new.spec
                    || old.lost_secret != new.lost_secret
                    || !Arc::ptr_eq(&old.provider, &new.provider)
                    || old.fingerprint != new.fingerprint =>
            {
                ConfigChange::Changed
            }
            (Some(Ok(_)), Ok(_)) => ConfigChange::None,
            (Some(Err(old)), Err(new)) if old == new => ConfigChange::None,
            _ => ConfigChange::Changed,
        }
    }

    /// The configs of this kind that were resolved for another version of the provider.
    pub fn outdated(&self, kind: &Served) -> Vec<Key> {
        let stale = |resolved: &Arc<ResolvedConfig>| !Arc::ptr_eq(&resolved.provider, kind.provider());
        let resolved = lock(&self.resolved);
        let ours = resolved.iter().filter(|(key, _)| key.resource == *kind.resource());
        ours.filter(|(_, resolved)| resolved.as_ref().is_ok_and(stale)).map(|(key, _)| key.clone()).collect()
    }

    pub fn forget(&self, config: &Key) {
        lock(&self.resolved).remove(config);
        lock(&self.limiters).remove(config);
    }

    /// Has the configs of a kind resolved again, and returns them.
    pub fn invalidate(&self, resource: &str) -> Vec<Key> {
        lock(&self.resolved).extract_if(|key, _| *key.resource == *resource).map(|(key, _)| key).collect()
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
