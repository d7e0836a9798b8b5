//! A provider config, with its Secrets read.

use std::sync::Arc;

use wildmatch::WildMatch;

use crate::{
    api::{ConfigSpec, GateMode, Scope},
    catalog::Placeholder,
    gate::RateLimit,
    k8s::Key,
    lifecycle::ReconcileError,
    plugin::Fingerprint,
    queue::Limiter,
    resolve::SecretValues,
    resource::{InstalledProvider, ProviderConfigKind},
    schema::Value,
    telemetry::Redactor,
};

/// Who wrote a config, and who may use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trust {
    /// An administrator, for administrators. Its provider has the operator's cloud identity, wherever that is kept.
    Administrator,
    /// An administrator, for tenants. Its provider has that identity where variables lead to it.
    Shared,
    /// A tenant. Its provider has nothing of the operator's.
    Tenant,
}

impl Trust {
    pub fn of(kind: &ProviderConfigKind) -> Self {
        match (kind.serves, kind.name.scope) {
            (Scope::Cluster, _) => Self::Administrator,
            (Scope::Namespaced, Scope::Cluster) => Self::Shared,
            (Scope::Namespaced, Scope::Namespaced) => Self::Tenant,
        }
    }
}

/// A config, with its Secrets read.
pub struct ResolvedConfig {
    pub key: Key,
    pub provider: Arc<InstalledProvider>,
    pub spec: ConfigSpec,
    /// The provider's own settings.
    pub settings: Value,
    /// Set if the config leaves a setting to each resource.
    pub placeholder: Option<Placeholder>,
    pub redactor: Redactor,
    /// One permit for each operation that may run.
    pub limiter: Arc<Limiter>,
    /// Has one weak reference for each object that waits for a permit between reconciles. The strong ones are the
    /// versions of this config.
    pub queued: Arc<()>,
    /// Everything that a provider process is started with.
    pub fingerprint: Fingerprint,
    /// The values of the Secrets that it reads.
    pub secrets: SecretValues,
    /// Set if a Secret is gone, and the operator's copy stands in for it. The config then serves only deletions.
    pub lost_secret: Option<ReconcileError>,
    pub(super) rate: Option<Arc<RateLimit>>,
    pub(super) trust: Trust,
}

impl ResolvedConfig {
    pub fn is_gated(&self) -> bool {
        self.spec.gate == GateMode::Enabled
    }

    /// Whether an administrator lends it to tenants.
    pub fn is_shared(&self) -> bool {
        self.trust == Trust::Shared
    }

    /// Whether its users may take over resources that they did not create.
    pub fn allows_adoption(&self) -> bool {
        self.trust != Trust::Shared || self.spec.allow_adoption
    }

    pub(super) fn allows(&self, namespace: &str) -> bool {
        let listed = || self.spec.allowed_namespaces.iter().any(|it| WildMatch::new(it).matches(namespace));
        self.trust != Trust::Shared || listed()
    }
}
