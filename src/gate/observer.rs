//! Reports each call to the cloud, for metrics.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use super::journal::Digest;
use super::profile::{Reading, Refusal};
use crate::sync::lock;

/// API profiles keep ids out of names. This bounds the series even if an API defeats them.
const MAX_NAMES: usize = 2000;

/// Hears of every call that a provider makes through the gate.
pub trait Observer: Send + Sync {
    /// One request has ended, or one tunnel has opened. This must not block.
    fn call(&self, provider: &str, service: &str, operation: &str, result: CallResult);
}

/// How a call ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallResult {
    /// The cloud accepted it.
    Success,
    /// The cloud gave a listed refusal.
    Refused(Refusal),
    /// The cloud gave some other error.
    Failed,
    /// It was sent, and no reply came.
    Lost,
    /// No trusted connection could be made.
    Unreachable,
    /// The gate answered from the journal.
    Replayed,
    /// The gate refused to send it.
    Withheld,
    /// The gate passed a connection through without understanding it.
    Tunnelled,
}

impl CallResult {
    /// The value for a metric's label.
    pub fn label(self) -> &'static str {
        match self {
            Self::Success => "success",
            Self::Refused(Refusal::Denied) => "denied",
            Self::Refused(Refusal::Quota) => "quota",
            Self::Refused(Refusal::Throttled) => "throttled",
            Self::Refused(Refusal::Invalid | Refusal::Client) => "invalid",
            Self::Refused(Refusal::Missing) => "missing",
            Self::Refused(Refusal::Moved) => "moved",
            Self::Refused(Refusal::Exists) => "exists",
            Self::Failed => "failed",
            Self::Lost => "lost",
            Self::Unreachable => "unreachable",
            Self::Replayed => "replayed",
            Self::Withheld => "withheld",
            Self::Tunnelled => "tunnelled",
        }
    }
}

impl From<&Reading> for CallResult {
    fn from(reading: &Reading) -> Self {
        if reading.success { Self::Success } else { reading.refusal.map_or(Self::Failed, Self::Refused) }
    }
}

/// An observer that is shown a bounded number of names.
pub(super) struct CallCounter {
    observer: Arc<dyn Observer>,
    names: Mutex<HashSet<Digest>>,
}

impl CallCounter {
    pub fn new(observer: Arc<dyn Observer>) -> Self {
        Self { observer, names: Mutex::default() }
    }

    pub fn count(&self, provider: &str, service: &str, operation: &str, result: CallResult) {
        let admitted = self.admit(Digest::of([provider, service, operation]));
        let (service, operation) = if admitted { (service, operation) } else { ("other", "other") };
        self.observer.call(provider, service, operation, result);
    }

    fn admit(&self, name: Digest) -> bool {
        let mut names = lock(&self.names);
        names.contains(&name) || (names.len() < MAX_NAMES && names.insert(name))
    }
}
