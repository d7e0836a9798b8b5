//! Puts the gate between a provider and its cloud.

use std::{path::Path, sync::Arc};

use super::config::{ResolvedConfig, Trust};
use crate::{
    catalog::{Facts, Scope, Transport, fill},
    gate::{Endpoints, Fence, Gate, Listener, ListenerOptions, Proxies, bypasses_gate},
    schema::Value,
};

/// Moves the provider's own TLS and proxy settings to the gate's far side. Left in place, they would make the
/// provider distrust the gate or go round it.
pub async fn open_listener(
    gate: &Gate,
    fence: Option<Arc<dyn Fence>>,
    config: &ResolvedConfig,
    settings: &mut Value,
) -> Result<Listener, String> {
    let manual = &config.provider.catalog.manual;
    let Transport { roots, certificate, key, insecure, http_proxy, https_proxy, no_proxy } =
        &manual.transport;
    let (roots, certificate, key) = (
        take_pem(settings, roots).await?,
        take_pem(settings, certificate).await?,
        take_pem(settings, key).await?,
    );
    let mut take = |name: &Option<String>| take_text(settings, name.as_ref()?);
    let options = ListenerOptions {
        provider: config.provider.binary.name.clone(),
        profile: Arc::clone(&config.provider.profile),
        extra_roots: roots,
        client_identity: certificate.zip(key),
        insecure: take(insecure).is_some_and(|flag| flag == "true"),
        proxies: Proxies { http: take(http_proxy), https: take(https_proxy), no_proxy: take(no_proxy) },
        bypassed: settings.strings().into_iter().any(bypasses_gate),
        rate_limit: config.rate.clone(),
        endpoints: (config.trust == Trust::Tenant).then(|| Endpoints::new(&config.provider.tenant_endpoints)),
        fence,
    };
    if let Some(defaults) = &manual.gate_settings {
        let given = std::mem::replace(settings, constant(defaults));
        settings.overlay(given);
    }
    gate.listener(options).map_err(|error| error.to_string())
}

fn take_text(settings: &mut Value, name: &str) -> Option<String> {
    let text = settings.get(name).to_text();
    (!text.is_empty()).then(|| settings.set(name, Value::Null)).map(|()| text)
}

/// The PEM that these settings hold or point at.
async fn take_pem(settings: &mut Value, names: &[String]) -> Result<Option<String>, String> {
    let mut parts = Vec::new();
    for (name, text) in names.iter().filter_map(|name| Some((name, take_text(settings, name)?))) {
        let pem = if text.contains("-----BEGIN") { Ok(text) } else { read_pem(Path::new(&text)).await };
        parts
            .push(pem.map_err(|error| format!("spec.config.{}: {error}", crate::schema::lower_camel(name)))?);
    }
    Ok((!parts.is_empty()).then(|| parts.join("\n")))
}

/// A file, or all the files of a folder.
async fn read_pem(path: &Path) -> std::io::Result<String> {
    let Ok(mut folder) = tokio::fs::read_dir(path).await else {
        return tokio::fs::read_to_string(path).await;
    };
    let mut pem = String::new();
    while let Some(file) = folder.next_entry().await? {
        pem += &(tokio::fs::read_to_string(file.path()).await.unwrap_or_default() + "\n");
    }
    Ok(pem)
}

/// A template of the catalog that has no placeholders.
pub fn constant(json: &serde_json::Value) -> Value {
    fill(json, Scope { value: &Value::Null, facts: &Facts::new() }).unwrap_or_default()
}
