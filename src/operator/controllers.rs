//! Puts the controllers together, and starts each under the supervisor.

use std::sync::Arc;

use kube::Client;

use crate::{
    controllers::{
        ConfigController, Indexer, KindControllers, KindServer, ManagedController, ManagedReconciler,
        ProviderController, Supervisor, Versions, collect_garbage, watch_secrets,
    },
    reconcile::Connector,
};

pub fn start_controllers(
    reconciler: ManagedReconciler,
    watcher: Client,
    versions: Arc<Versions>,
    supervisor: &Arc<Supervisor>,
) {
    let Connector { objects, registry, index, configs, instances, namespace, .. } =
        reconciler.connector.clone();
    let (client, wakeups) = (objects.client.clone(), Arc::clone(&objects.wakeups));
    let (scheduler, metrics) = (Arc::clone(&reconciler.scheduler), Arc::clone(&reconciler.metrics));
    let indexer = Arc::new(Indexer {
        registry: Arc::clone(&registry),
        index: Arc::clone(&index),
        scheduler: Arc::clone(&scheduler),
        metrics: Arc::clone(&metrics),
    });
    let configs = Arc::new(ConfigController {
        client: client.clone(),
        watcher: watcher.clone(),
        registry: Arc::clone(&registry),
        wakeups: Arc::clone(&wakeups),
        poll: scheduler.poll,
        index,
        configs,
        instances,
    });
    let managed = Arc::new(ManagedController { watcher: watcher.clone(), indexer, reconciler });
    let kinds = KindControllers { registry, supervisor: Arc::clone(supervisor), managed, configs };
    let server = KindServer::new(client.clone(), namespace.clone(), versions, kinds);
    let providers =
        Arc::new(ProviderController { client: client.clone(), watcher: watcher.clone(), server, metrics });

    tokio::spawn(supervisor.supervise("providers", move || Arc::clone(&providers).run()));
    tokio::spawn(
        supervisor.supervise("secrets", move || watch_secrets(watcher.clone(), Arc::clone(&wakeups))),
    );
    tokio::spawn(supervisor.supervise("stored state", move || {
        collect_garbage(client.clone(), namespace.clone(), Arc::clone(&scheduler))
    }));
}
