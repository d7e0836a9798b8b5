//! Reading a Lookup's data source.

use std::sync::Arc;

use jiff::Timestamp;

use super::{
    ProviderClient, cloud::Cloud, local_files::refuse_local_files, location::check_location, provider::failed,
};
use crate::{
    api::Mismatch,
    catalog::{ClusterAuth, is_privileged, mismatch_in},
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
                "spec.providerConfigRef: a {} would give this namespace the identity of {}; name a ProviderConfig of \
                 your own",
                kind.name.kind, config.key
            )));
        }
        self.redactor.merge(&arguments.redactor);
        let checked = kind.entry.layout.check_required(&arguments.enforced, "spec.forProvider");
        checked.map_err(|error| ReconcileError::Invalid(error.to_string()))?;
        check_location(&kind, &config, &arguments.enforced)?;
        // A process that has run for a while may hold credentials that are about to expire.
        let instance = match self.is_isolated() || ClusterAuth::named(&kind.ty.name).is_some() {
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
    /// The result of a Lookup with these arguments.
    pub async fn look_up(&self, arguments: &Value) -> Result<Value, LookupError> {
        let name = &self.kind.ty.name;
        let Some(auth) = ClusterAuth::named(name) else {
            return self.read_source(name, arguments.clone()).await;
        };
        let read = async |source: &str| {
            let schema = self.kind.provider.schemas.data_source(source).map_err(failed)?;
            self.read_source(source, auth.question(&schema.block, arguments)).await
        };
        let (cluster, token) = (read(&auth.cluster).await?, read(&auth.token.source).await?);
        let result = auth.result(arguments, &cluster, &token, &format!("{:.0}", Timestamp::now()));
        Ok(result
            .ok_or(ReconcileError::NotYet("waiting for the cluster's endpoint and certificate".into()))?)
    }

    async fn read_source(&self, source: &str, arguments: Value) -> Result<Value, LookupError> {
        let worker = &self.instance.worker;
        match worker.validate_data(source, arguments.clone()).await {
            Err(error @ (Error::Rejected(_) | Error::Encode(_))) => {
                return Err(ReconcileError::Invalid(format!("spec.forProvider: {error}")).into());
            }
            checked => checked.map_err(failed)?,
        }
        let schema = self.kind.provider.schemas.data_source(source).map_err(failed)?;
        // The older SDK gives every type an optional id, and takes an empty one to mean that there is nothing.
        let has_id = schema.block.fields.get("id").is_some_and(|id| id.optional);
        let read = Box::pin(worker.read_data(source, arguments));
        match self.instance.unless_failing(&self.kind, read).await.map_err(failed)? {
            Ok(result) if result.is_null() || (has_id && result.get("id").is_empty()) => {
                Err(LookupError::Mismatch(Mismatch::None, format!("{source} found nothing")))
            }
            Ok(result) => Ok(result.without_unknowns()),
            Err(error) => Err(match mismatch_in(&error.to_string()) {
                Some(mismatch) if matches!(error, Error::Rejected(_)) => {
                    LookupError::Mismatch(mismatch, error.to_string())
                }
                _ => failed(error).into(),
            }),
        }
    }
}
