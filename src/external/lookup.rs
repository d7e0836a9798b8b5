//! Reading a Lookup's data source.

use std::sync::Arc;

use super::{ProviderClient, cloud::Cloud, local_files::refuse_local_files, location::check_location};
use crate::{
    api::Mismatch,
    catalog::{is_privileged, mismatch_in},
    lifecycle::{LookupError, ReconcileError},
    plugin::Error,
    pool::Instances,
    resolve::Arguments,
    schema::Value,
};

impl ProviderClient {
    /// Connects to the account that a Lookup with these arguments reads, if it may.
    pub async fn locate_lookup(
        &mut self,
        instances: &Instances,
        arguments: &Arguments,
    ) -> Result<Cloud, ReconcileError> {
        let (config, kind) = (self.config.clone()?, Arc::clone(&self.object.kind));
        if !Arc::ptr_eq(&config.provider, &kind.provider) {
            return Err(ReconcileError::Stale);
        }
        if config.is_shared() && is_privileged(&kind.ty.name) {
            return Err(ReconcileError::Invalid(format!(
                "spec.providerConfigRef: {} would give this namespace the identity of {}; name a ProviderConfig of \
                 your own",
                kind.ty.name, config.key
            )));
        }
        self.redactor.merge(&arguments.redactor);
        let checked = kind.entry.layout.check_required(&arguments.enforced, "spec.forProvider");
        checked.map_err(|error| ReconcileError::Invalid(error.to_string()))?;
        check_location(&kind, &config, &arguments.enforced)?;
        let instance = match self.is_isolated() {
            true => instances.isolated(&config).await?,
            false => instances.shared(&config).await?,
        };
        self.redactor.merge(&instance.redactor);
        if self.object.key.namespace.is_some() {
            refuse_local_files(&instance.sandbox, &kind.entry.layout, arguments)?;
        }
        Ok(self.cloud.insert(Cloud::new(kind, config, instance, &arguments.enforced)).clone())
    }
}

impl Cloud {
    /// Reads the data source of a Lookup.
    pub async fn look_up(&self, arguments: &Value) -> Result<Value, LookupError> {
        let (ty, worker) = (&self.kind.ty, &self.instance.worker);
        let failed = |error: String| ReconcileError::Failed(format!("observe failed: {error}"));
        match worker.validate_data(&ty.name, arguments.clone()).await {
            Err(error @ (Error::Rejected(_) | Error::Encode(_))) => {
                return Err(ReconcileError::Invalid(format!("spec.forProvider: {error}")).into());
            }
            checked => checked.map_err(|error| failed(error.to_string()))?,
        }
        let read = Box::pin(worker.read_data(&ty.name, arguments.clone()));
        let has_id = !self.kind.entry.layout.compat.limits_unknown;
        match self.instance.unless_failing(&self.kind, read).await.map_err(failed)? {
            // The older SDK takes an empty id to mean that there is nothing.
            Ok(result) if result.is_null() || (has_id && result.get("id").is_empty()) => {
                Err(LookupError::Mismatch(Mismatch::None, format!("{} found nothing", ty.name)))
            }
            Ok(result) => Ok(result.without_unknowns()),
            Err(error) => Err(match mismatch_in(&error.to_string()) {
                Some(mismatch) if matches!(error, Error::Rejected(_)) => {
                    LookupError::Mismatch(mismatch, error.to_string())
                }
                _ => failed(error.to_string()).into(),
            }),
        }
    }
}
