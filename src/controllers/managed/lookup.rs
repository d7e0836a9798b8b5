//! The reconcile of a Lookup: one read of its data source, with no finalizer, no intent and no state.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    reconcile::ManagedReconciler,
    status::{next_status, write_status},
    tracker::{LastResult, Local, NextReconcile},
};
use crate::{
    api::annotations::{PAUSED, PINNED},
    catalog::ClusterAuth,
    external::ProviderClient,
    lifecycle::{LookupError, ReconcileError, paused, report_lookup},
    plugin::State,
    resolve::{Arguments, KubeResolver, Resolver},
    resource::ManagedObject,
    schema::Value,
    state::{Pin, publish_connection, publish_outputs, write_pin},
};

impl ManagedReconciler {
    pub(super) async fn run_lookup(
        &self,
        object: ManagedObject,
        local: &mut Local,
    ) -> Result<NextReconcile, ReconcileError> {
        local.attend(object.uid());
        let (object, connector) = (Arc::new(object), &self.connector);
        let config = connector.configs.get(&object.config(), &object.key, false).await;
        let mut resolver = connector.resolver(&object, &config, Vec::new(), self.events.clone()).await;
        let instances = Arc::clone(&connector.instances);
        let mut client = ProviderClient::new(Arc::clone(&object), config, instances, local.hints());

        let is_paused = object.annotation(PAUSED) == Some("true");
        let error =
            if is_paused { None } else { self.look_up(&mut client, &mut resolver, local).await.err() };
        if error == Some(LookupError::Reconcile(ReconcileError::Stale)) {
            return Err(ReconcileError::Stale);
        }
        let has_crashed = client.cloud.as_ref().is_some_and(|cloud| cloud.instance.worker.has_crashed());
        local.crashes = if has_crashed { local.crashes.saturating_add(1) } else { 0 };

        let before = &object.status;
        let was_ready = before.conditions.holds("Ready")
            && Some(before.observed_generation) == object.raw.metadata.generation;
        let has_result =
            client.state.is_some() || (was_ready && error.as_ref().is_some_and(LookupError::keeps_result));
        let statements =
            if is_paused { paused(&before.conditions) } else { report_lookup(error.as_ref(), has_result) };
        let mut status = next_status(&object, statements, &client, resolver.resolved());
        if !has_result && !is_paused {
            status.at_provider = serde_json::Value::Null;
        }
        if status != *before {
            write_status(&connector.objects.client, &object, &status).await?;
        }
        let poll = self.scheduler.poll_of(&object);
        let left = local.last_result.as_ref().map(|it| it.until.saturating_duration_since(Instant::now()));
        let after = left.filter(|_| error.is_none() && !is_paused).unwrap_or(poll.after);
        Ok(NextReconcile { failed: error.is_some(), after, ..poll })
    }

    /// Leaves the result in the client's state, and publishes it.
    async fn look_up(
        &self,
        client: &mut ProviderClient,
        resolver: &mut KubeResolver,
        local: &mut Local,
    ) -> Result<(), LookupError> {
        let (object, arguments) =
            (Arc::clone(&client.object), resolver.arguments(false, &Value::Null).await?);
        let config = client.config.clone()?;
        let stands = |last: &LastResult| {
            (last.input_hash, &last.arguments) == (object.input_hash(), &arguments.enforced)
                && last.config.fingerprint == config.fingerprint
                && Instant::now() < last.until
        };
        let last = match local.last_result.take().filter(|last| stands(last)) {
            Some(last) => last,
            None => {
                let pause = self.time_to_next_read(&object, &arguments.enforced)?;
                let (input_hash, value) = (object.input_hash(), self.read(client, &arguments).await?);
                let (arguments, until) = (arguments.enforced.clone(), Instant::now() + pause);
                Box::new(LastResult { input_hash, config, arguments, value, until })
            }
        };
        let value = local.last_result.insert(last).value.clone();
        let state = client.state.insert(State { value, ..State::default() });
        publish_connection(&self.connector.objects, &object, false, "", &state.value).await?;
        Ok(publish_outputs(resolver, &state.value).await?)
    }

    fn time_to_next_read(
        &self,
        object: &ManagedObject,
        arguments: &Value,
    ) -> Result<Duration, ReconcileError> {
        match ClusterAuth::named(&object.kind.ty.name) {
            Some(auth) => auth.period(arguments).map_err(|problem| {
                ReconcileError::Invalid(format!("spec.forProvider.refreshPeriod: {problem}"))
            }),
            None => Ok(self.scheduler.poll_of(object).after),
        }
    }

    /// Reads the pin, or else the data source.
    async fn read(&self, client: &mut ProviderClient, arguments: &Arguments) -> Result<Value, LookupError> {
        let (object, kube) = (Arc::clone(&client.object), &self.connector.objects.client);
        let cloud = client.locate_lookup(&self.connector.instances, arguments).await?;
        match Pin::of(&object, &arguments.enforced)? {
            Some(pin) if let Some(result) = pin.result() => Ok(result),
            Some(pin) => {
                let text = pin.encode(cloud.look_up(&arguments.enforced).await?)?;
                Err(write_pin(kube, &object, Some(text)).await.into())
            }
            None if object.annotation(PINNED).is_some() => Err(write_pin(kube, &object, None).await.into()),
            None => cloud.look_up(&arguments.enforced).await,
        }
    }
}
