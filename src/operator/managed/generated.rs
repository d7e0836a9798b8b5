//! Passwords that a manifest asks to have made up, as with `autoGeneratePassword`.
//!
//! One is made only when a create is about to be claimed. Any earlier, a resource that turned out to exist would be
//! left beside a Secret that does not open it.

use k8s_openapi::{ByteString, api::core::v1::Secret};
use kube::Api;

use super::pass::{Halt, Pass};
use crate::{
    api::SecretKey,
    lifecycle::Trouble,
    operator::{random, secrets::namespace_for, writes::post},
    schema::{Need, Source},
};

/// Within every engine's limits, and with no character that any of them forbids.
const LENGTH: usize = 27;

impl Pass<'_> {
    /// Fills the Secrets that the create is waiting for. Its plan was made without them, so the pass starts again.
    pub async fn generate_secrets(&self) -> Result<(), Halt> {
        let wanted = self.arguments.as_ref().map(|it| it.to_generate.as_slice()).unwrap_or_default();
        for Need { source, field, .. } in wanted {
            if let Source::SecretKey(key) = source {
                self.generate(key, field).await?;
            }
        }
        if wanted.is_empty() { Ok(()) } else { Err(Halt::Overtaken) }
    }

    /// The Secret gets no owner: an orphaned database, or a snapshot, needs its password after the object has gone.
    async fn generate(&self, key: &SecretKey, field: &str) -> Result<(), Halt> {
        let (namespace, name) =
            (namespace_for(&self.object.key, key.namespace.as_deref(), field)?, &key.name);
        let api = Api::<Secret>::namespaced(self.context.client.clone(), namespace);
        let failed = |error| Halt::api(&format!("put a password in Secret {namespace}/{name}"), &error);
        let mut secret = api.get_opt(name).await.map_err(failed)?.unwrap_or_default();
        let ByteString(value) = secret.data.get_or_insert_default().entry(key.key.clone()).or_default();
        if !value.is_empty() {
            let problem =
                format!("{field}: Secret {namespace}/{name} must hold UTF-8 text under {}", key.key);
            return str::from_utf8(value).map(drop).map_err(|_| Trouble::Missing(problem).into());
        }
        *value = password()?;
        let written = match secret.metadata.name.replace(name.clone()) {
            Some(_) => api.replace(name, &post(), &secret).await,
            None => api.create(&post(), &secret).await,
        };
        written.map_err(failed)?;
        let note = format!("put a random password under {} in Secret {namespace}/{name}", key.key);
        self.context.events.normal(&self.object.reference(&self.kind), "GeneratedPassword", &note);
        Ok(())
    }
}

fn password() -> Result<Vec<u8>, Trouble> {
    let mut password = Vec::new();
    while password.len() < LENGTH {
        password.extend(random::bytes::<128>()?.into_iter().filter(u8::is_ascii_alphanumeric));
    }
    password.truncate(LENGTH);
    Ok(password)
}
