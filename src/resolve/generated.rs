//! Passwords that a manifest asks to have made up, as with `autoGeneratePassword`.
//!
//! One is made only when a create is about to begin. Any earlier, a resource that turned out to exist would be
//! left beside a Secret that does not open it.

use k8s_openapi::{ByteString, api::core::v1::Secret};
use kube::{Api, Client};

use super::secrets::namespace_for;
use crate::{
    api::SecretKey,
    k8s::{post, request_failed},
    lifecycle::ReconcileError,
    random,
    resource::ManagedObject,
    telemetry::Events,
};

/// Within every engine's limits, and with no character that any of them forbids.
const LENGTH: usize = 27;

/// The Secret gets no owner: an orphaned database, or a snapshot, needs its password after the object has gone.
pub async fn generate(
    client: &Client,
    events: &Events,
    object: &ManagedObject,
    key: &SecretKey,
    field: &str,
) -> Result<(), ReconcileError> {
    let (namespace, name) = (namespace_for(&object.key, key.namespace.as_deref(), field)?, &key.name);
    let api = Api::<Secret>::namespaced(client.clone(), namespace);
    let failed = |error| request_failed(&format!("put a password in Secret {namespace}/{name}"), &error);
    let mut secret = api.get_opt(name).await.map_err(failed)?.unwrap_or_default();
    let ByteString(value) = secret.data.get_or_insert_default().entry(key.key.clone()).or_default();
    if !value.is_empty() {
        let problem = format!("{field}: Secret {namespace}/{name} must hold UTF-8 text under {}", key.key);
        return str::from_utf8(value).map(drop).map_err(|_| ReconcileError::Missing(problem));
    }
    *value = password().map_err(|error| ReconcileError::Failed(error.to_string()))?;
    let written = match secret.metadata.name.replace(name.clone()) {
        Some(_) => api.replace(name, &post(), &secret).await,
        None => api.create(&post(), &secret).await,
    };
    written.map_err(failed)?;
    let note = format!("put a random password under {} in Secret {namespace}/{name}", key.key);
    events.normal(&object.reference(), "GeneratedPassword", &note);
    Ok(())
}

fn password() -> std::io::Result<Vec<u8>> {
    let mut password = Vec::new();
    while password.len() < LENGTH {
        password.extend(random::bytes::<128>()?.into_iter().filter(u8::is_ascii_alphanumeric));
    }
    password.truncate(LENGTH);
    Ok(password)
}
