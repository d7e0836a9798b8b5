//! The configs that a Provider declares. They cannot be applied along with it, since their CRD comes from it.

use kube::{
    Api, Client, ResourceExt,
    api::{DeleteParams, DynamicObject, ListParams, Patch, PatchParams},
};
use serde_json::{Value as Json, json};

use super::progress::Progress;
use crate::{
    api::{Provider, Scope, annotations::PROVIDER_LABEL},
    k8s::{FIELD_MANAGER, api_of, describe, has_code},
    resource::{ProviderConfigKind, Served},
    schema::VERSION,
};

/// Makes the configs that bear the Provider's label be those that it declares.
pub async fn apply_declared_configs(
    client: &Client,
    provider: &Provider,
    kinds: &[Served],
    progress: &mut Progress,
) -> kube::Result<()> {
    for (scope, field, declared) in [
        (Scope::Cluster, "spec.providerConfigs", &provider.spec.provider_configs),
        (Scope::Namespaced, "spec.clusterProviderConfigs", &provider.spec.cluster_provider_configs),
    ] {
        if !declared.is_empty() && !provider.spec.scopes.contains(&scope) {
            progress
                .problems
                .push(("InvalidSpec", format!("{field}: add {scope:?} to spec.scopes, or remove these")));
        }
        let Some(kind) = administrators_config(kinds, scope) else { continue };
        let api = api_of(client, &kind.resource, None);
        for (name, spec) in declared {
            let refusal = apply(&api, kind, name, spec).await?;
            progress
                .problems
                .extend(refusal.map(|refusal| ("InvalidSpec", format!("{field}.{name}: {refusal}"))));
        }
        let ours = ListParams::default().labels(&format!("{PROVIDER_LABEL}={}", provider.name_any()));
        for dropped in api.list(&ours).await?.iter().filter(|it| !declared.contains_key(&it.name_any())) {
            // A deletion cannot be taken back, so it would be worse than waiting to be rid of the users.
            if dropped.data["status"]["users"].as_i64().is_some_and(|users| users > 0) {
                progress.in_use.push(format!("{}/{}", kind.resource, dropped.name_any()));
            } else {
                api.delete(&dropped.name_any(), &DeleteParams::default()).await?;
            }
        }
    }
    Ok(())
}

fn administrators_config(kinds: &[Served], serves: Scope) -> Option<&ProviderConfigKind> {
    kinds.iter().find_map(|kind| match kind {
        Served::Config(kind) if kind.serves == serves && kind.name.scope == Scope::Cluster => Some(&**kind),
        _ => None,
    })
}

/// Returns why the config cannot be had, if only an edit can help.
async fn apply(
    api: &Api<DynamicObject>,
    kind: &ProviderConfigKind,
    name: &str,
    spec: &Json,
) -> kube::Result<Option<String>> {
    let owner = &kind.provider.name;
    if !name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || ".-".contains(c))
        || !name.starts_with(char::is_alphanumeric)
    {
        return Ok(Some("a name has only lower-case letters, digits, dots and hyphens; rename it".into()));
    }
    if api.get_metadata_opt(name).await?.is_some_and(|it| it.labels().get(PROVIDER_LABEL) != Some(owner)) {
        let handover = format!("kubectl label --overwrite {}/{name} {PROVIDER_LABEL}={owner}", kind.resource);
        return Ok(Some(format!("somebody else made a config of this name. To take it over: {handover}")));
    }
    let manifest = json!({
        "apiVersion": format!("{}/{VERSION}", kind.name.group),
        "kind": kind.name.kind,
        "metadata": {"name": name, "labels": {PROVIDER_LABEL: owner}},
        "spec": spec,
    });
    match api.patch(name, &PatchParams::apply(FIELD_MANAGER).force(), &Patch::Apply(manifest)).await {
        Err(error) if is_invalid(&error) => Ok(Some(describe(&error))),
        applied => applied.map(|_| None),
    }
}

/// A server-side apply of an unknown field gets a 500.
fn is_invalid(error: &kube::Error) -> bool {
    has_code(error, 400) || has_code(error, 422) || describe(error).contains("typed patch object")
}
