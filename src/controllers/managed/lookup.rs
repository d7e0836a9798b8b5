//! The reconcile of a Lookup: one read of its data source, with no finalizer, no intent and no state.

use std::sync::Arc;

use super::{
    reconcile::ManagedReconciler,
    status::{next_status, write_status},
    tracker::{Local, NextReconcile},
};
use crate::{
    api::annotations::{PAUSED, PINNED},
    external::ProviderClient,
    lifecycle::{LookupError, ReconcileError, paused, report_lookup},
    plugin::State,
    resolve::{KubeResolver, Resolver},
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
        let error = if is_paused { None } else { self.look_up(&mut client, &mut resolver).await.err() };
        if error == Some(LookupError::Reconcile(ReconcileError::Stale)) {
            return Err(ReconcileError::Stale);
        }
        let has_crashed = client.cloud.as_ref().is_some_and(|cloud| !cloud.instance.worker.is_alive());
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
        let period = self.scheduler.period(&object);
        let poll = self.scheduler.next_poll(&object.config(), &object.key, period, object.input_hash());
        Ok(NextReconcile { failed: error.is_some(), ..poll })
    }

    /// Leaves the result in the client's state, and publishes it.
    async fn look_up(
        &self,
        client: &mut ProviderClient,
        resolver: &mut KubeResolver,
    ) -> Result<(), LookupError> {
        let (object, objects) = (Arc::clone(&client.object), &self.connector.objects);
        let arguments = resolver.arguments(false, &Value::Null).await?;
        let cloud = client.locate_lookup(&self.connector.instances, &arguments).await?;
        let value = match Pin::of(&object, &arguments.resolved)? {
            Some(pin) if let Some(result) = pin.result() => result,
            Some(pin) => {
                let text = pin.encode(cloud.look_up(&arguments.enforced).await?)?;
                return Err(write_pin(&objects.client, &object, Some(text)).await.into());
            }
            None if object.annotation(PINNED).is_some() => {
                return Err(write_pin(&objects.client, &object, None).await.into());
            }
            None => cloud.look_up(&arguments.enforced).await?,
        };
        let state = client.state.insert(State { value, ..State::default() });
        publish_connection(objects, &object, false, "", &state.value).await?;
        Ok(publish_outputs(resolver, &state.value).await?)
    }
}
