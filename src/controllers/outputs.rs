//! Takes an object's keys out of ConfigMaps and Secrets when the output or the object has gone.
//!
//! It starts from the ConfigMap or the Secret, so it needs no finalizer. That covers lookups, objects that only
//! observe, and objects that went while no operator ran.

use std::{sync::Arc, time::Duration};

use futures::{StreamExt, stream::select_all};
use k8s_openapi::api::core::v1::ConfigMap;
use kube::{Client, api::ApiResource};

use crate::{
    k8s::{Key, describe, has_code},
    queue::Wakeups,
    resolve::{CONFIG_MAPS, ObjectReader, SECRETS},
    state::sweep_outputs,
};

const RETRY: Duration = Duration::from_secs(10);

/// Sweeps each ConfigMap and Secret that is woken. They are heard from the call on, before the future is polled.
pub fn collect_outputs(client: Client, wakeups: Arc<Wakeups>) -> impl Future<Output = ()> {
    let mut woken = select_all([CONFIG_MAPS, SECRETS].map(|resource| {
        let queue = wakeups.queue(&resource.into(), ApiResource::erase::<ConfigMap>(&()));
        queue.map(move |it| Key::new(resource, it.namespace.as_deref(), &it.name)).boxed()
    }));
    let objects = ObjectReader { client, wakeups, unapplied: None };
    async move {
        while let Some(key) = woken.next().await {
            // One sweep answers all the calls that came before it.
            if objects.wakeups.woken(&key).is_none() {
                continue;
            }
            objects.wakeups.reset(&key);
            match sweep_outputs(&objects, &key).await {
                Ok(()) => {}
                Err(error) if has_code(&error, 409) => objects.wakeups.wake(&key),
                Err(error) => {
                    tracing::warn!("cannot remove old outputs from {key}: {}", describe(&error));
                    if !has_code(&error, 422) {
                        let wakeups = Arc::clone(&objects.wakeups);
                        tokio::spawn(async move {
                            tokio::time::sleep(RETRY).await;
                            wakeups.wake(&key);
                        });
                    }
                }
            }
        }
    }
}
