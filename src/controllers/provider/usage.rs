//! What is left of a Provider's kinds in the cluster.

use kube::{
    Client, ResourceExt,
    api::{DeleteParams, ListParams},
};

use super::definitions::{Definition, terraform_type};
use crate::{
    api::annotations::{IN_USE_FINALIZER, PROVIDER_LABEL},
    k8s::{api_of, has_code, set_finalizer},
};

/// The managed kinds among `crds` that have objects.
pub async fn in_use<'a>(
    client: &Client,
    crds: &'a [Definition],
    among: impl Fn(&Definition) -> bool,
) -> kube::Result<Vec<&'a Definition>> {
    let mut used = Vec::new();
    for crd in crds.iter().filter(|crd| terraform_type(crd).is_some() && among(crd)) {
        let objects =
            api_of(client, &crd.name_any(), None).list_metadata(&ListParams::default().limit(1)).await;
        match objects {
            Ok(objects) if objects.items.is_empty() => {}
            Ok(_) => used.push(crd),
            Err(error) if is_out_of_reach(&error) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(used)
}

/// Configs outlive their Provider, and nobody would be left to take their finalizers off. Those that it declared go.
pub async fn release_configs(client: &Client, provider: &str, crds: &[Definition]) -> kube::Result<()> {
    for crd in crds.iter().filter(|crd| terraform_type(crd).is_none()) {
        let configs = match api_of(client, &crd.name_any(), None).list(&ListParams::default()).await {
            Err(error) if is_out_of_reach(&error) => continue,
            configs => configs?,
        };
        for config in configs {
            let namespace = config.metadata.namespace.as_deref();
            let api = api_of(client, &crd.name_any(), namespace);
            set_finalizer(&api, &config, IN_USE_FINALIZER, false).await?;
            let declared =
                namespace.is_none() && config.labels().get(PROVIDER_LABEL).is_some_and(|it| it == provider);
            if declared && config.metadata.deletion_timestamp.is_none() {
                api.delete(&config.name_any(), &DeleteParams::default()).await?;
            }
        }
    }
    Ok(())
}

/// Roles are narrowed and removed along with their Provider. A kind that they have lost cannot be served either way.
fn is_out_of_reach(error: &kube::Error) -> bool {
    has_code(error, 403) || has_code(error, 404)
}
