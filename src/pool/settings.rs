//! A provider's settings, from a config's `spec.config` and `spec.credentials`.

use serde_json::Value as Json;

use super::{config::Trust, transport::constant};
use crate::{
    catalog::{Catalog, CredentialsLocation, Placeholder, StoredCredentials},
    gate::{Endpoints, bypasses_gate},
    plugin::{can_confine, can_confine_ports},
    resolve::SecretReader,
    resource::InstalledProvider,
    schema::{Value, lower_camel},
};

pub struct ProviderSettings {
    pub value: Value,
    /// Set if the config leaves this setting to each resource.
    pub placeholder: Option<Placeholder>,
}

/// Where the two forms overlap, `spec.config` wins.
pub async fn resolve_settings(
    provider: &InstalledProvider,
    spec: &Json,
    trust: Trust,
    secrets: &mut SecretReader<'_>,
) -> Result<ProviderSettings, String> {
    let credentials = provider.catalog.credentials(spec)?;
    if trust != Trust::Administrator && !can_confine() {
        return Err(
            "namespaced kinds need a kernel with Landlock, so that they cannot read the operator's files; \
                    run the operator on Linux 5.13 or later"
                .into(),
        );
    }
    if let Some(field) = credentials.ambient.filter(|_| trust == Trust::Tenant) {
        return Err(format!(
            "{field}: a namespaced config may not use the operator's files or identity; use a Secret"
        ));
    }
    let text = match &credentials.stored {
        Some(stored) => fetch(stored, secrets).await?,
        None => String::new(),
    };
    let mut value = credentials.settings(&text, &provider.schemas.provider().ty())?;
    secrets.redactor.add(&credentials.secrets(&text));

    let mut draft =
        provider.settings.read(&spec["config"], "spec.config").map_err(|error| error.to_string())?;
    for need in &draft.needs {
        let secret = secrets.fill(need).await.map_err(|error| error.to_string())?;
        draft.value.put(&need.path, secret.unwrap_or_default());
    }
    value.overlay(draft.value);

    for (setting, variable) in &credentials.variables {
        if let Some(text) = std::env::var(variable).ok().filter(|_| value.get(setting).is_empty()) {
            value.set(setting, text.into());
        }
    }
    let placeholder = credentials.placeholder.filter(|it| value.get(it.setting).is_empty());
    if let Some(Placeholder { setting, variable, value: fallback }) = placeholder {
        let ambient = std::env::var(variable).ok().filter(|it| trust != Trust::Tenant && !it.is_empty());
        value.set(setting, ambient.as_deref().unwrap_or(fallback).into());
    }
    if trust == Trust::Tenant {
        provider.catalog.check_tenant(&value)?;
        check_endpoints(provider, spec, &value)?;
    }
    let mut defaults = provider.catalog.manual.settings.as_ref().map(constant).unwrap_or_default();
    defaults.overlay(value);
    Ok(ProviderSettings { value: defaults, placeholder })
}

/// The gate keeps a tenant to the hosts that it may reach. This closes the ways round the gate.
fn check_endpoints(provider: &InstalledProvider, spec: &Json, settings: &Value) -> Result<(), String> {
    if spec["gate"] == "Disabled" {
        return Err("spec.gate: a namespaced config may not turn the gate off; remove this".into());
    }
    if !can_confine_ports() && !Catalog::providers().any(|name| name == provider.binary.name) {
        return Err(
            "this provider may ignore the gate, and only Linux 6.7 or later can prevent that; use a \
                    ClusterProviderConfig"
                .into(),
        );
    }
    let listed = Endpoints::new(&provider.tenant_endpoints);
    let is_unlisted = |address: &&str| bypasses_gate(address) && !listed.lists(address);
    let mut names = provider.schemas.provider().fields.keys();
    match names.find(|name| settings.get(name).strings().iter().any(is_unlisted)) {
        Some(name) => Err(format!(
            "spec.config.{}: this address is on the operator's own host; an administrator can add it to \
             spec.tenantEndpoints of the Provider",
            lower_camel(name)
        )),
        None => Ok(()),
    }
}

async fn fetch(
    StoredCredentials { field, location, .. }: &StoredCredentials,
    secrets: &mut SecretReader<'_>,
) -> Result<String, String> {
    match location {
        CredentialsLocation::Secret(key) => secrets.text(key, field).await.map_err(|error| error.to_string()),
        CredentialsLocation::Environment(name) => {
            std::env::var(name).map_err(|_| format!("{field}: the operator has no variable {name}"))
        }
        CredentialsLocation::File(path) => tokio::fs::read_to_string(path)
            .await
            .map_err(|error| format!("{field}: cannot read {path}: {error}")),
    }
}
