//! The errors that a provider's SDK is retrying. It may do so for many minutes before it reports one.

use std::{collections::HashMap, sync::Mutex, time::Duration};

use tokio::time::Instant;

use super::profile::Operation;
use super::user_agent::any_token;
use crate::sync::lock;

/// Longer than any SDK waits between two tries.
const FORGOTTEN: Duration = Duration::from_secs(600);

/// A request that has failed each time since it last succeeded, in a way that SDKs retry.
#[derive(Clone, Debug)]
pub struct Outage {
    /// The service that it goes to.
    pub service: String,
    /// The token in its User-Agent, which says whose it is.
    pub token: Option<String>,
    /// What happened, without the cloud's free text, which may be about another object.
    pub error: String,
    /// When it first failed.
    pub since: Instant,
    /// When it last did.
    pub last: Instant,
}

/// The service, the operation and the token.
type Key = (String, String, Option<String>);

#[derive(Default)]
pub(super) struct Outages(Mutex<HashMap<Key, Outage>>);

impl Outages {
    /// Notes how a request ended. `error` is absent unless an SDK would retry it.
    pub fn note(&self, operation: &Operation, user_agent: &str, error: Option<String>) {
        let (mut outages, now) = (lock(&self.0), Instant::now());
        if error.is_none() && outages.is_empty() {
            return;
        }
        let Operation { service, name, .. } = operation;
        let token = any_token(user_agent).map(String::from);
        let key = (service.clone(), name.clone(), token.clone());
        outages.retain(|_, outage| now - outage.last < FORGOTTEN);
        let since = outages.remove(&key).map_or(now, |outage| outage.since);
        if let Some(error) = error {
            let error = format!("{service} {name} {error}");
            outages.insert(key, Outage { service: service.clone(), token, error, since, last: now });
        }
    }

    /// Those that have failed since `start`, in a fixed order.
    pub fn since(&self, start: Instant) -> Vec<Outage> {
        let mut outages: Vec<_> = lock(&self.0).values().filter(|it| it.last >= start).cloned().collect();
        outages.sort_by(|a, b| a.error.cmp(&b.error));
        outages
    }
}
