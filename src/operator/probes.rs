//! `/metrics`, `/healthz` and `/readyz`.

use std::{
    collections::HashMap,
    net::SocketAddr,
    sync::{Arc, OnceLock},
};

use axum::{Router, extract::State, http::StatusCode, routing::get};
use tokio::{net::TcpListener, sync::watch};

use super::error::Error;
use crate::{
    controllers::Supervisor,
    reconcile::Connector,
    telemetry::{KindCounts, Metrics},
};

#[derive(Clone)]
pub struct Probes {
    metrics: Arc<Metrics>,
    supervisor: Arc<Supervisor>,
    connector: Arc<OnceLock<Connector>>,
    readiness: watch::Receiver<Result<(), String>>,
}

impl Probes {
    pub async fn serve(
        address: SocketAddr,
        metrics: Arc<Metrics>,
        supervisor: Arc<Supervisor>,
        ready: watch::Receiver<Result<(), String>>,
    ) -> Result<Self, Error> {
        let listener = TcpListener::bind(address).await.map_err(|error| Error::Listen(address, error))?;
        let probes = Self { metrics, supervisor, connector: Arc::default(), readiness: ready };
        let routes = Router::new()
            .route("/healthz", get(liveness))
            .route("/readyz", get(readiness))
            .route("/metrics", get(scrape))
            .with_state(probes.clone());
        tokio::spawn(axum::serve(listener, routes).into_future());
        Ok(probes)
    }

    pub fn report_on(&self, connector: Connector) {
        self.connector.get_or_init(|| connector);
    }
}

async fn liveness(State(probes): State<Probes>) -> (StatusCode, String) {
    match probes.supervisor.failing() {
        None => (StatusCode::OK, "ok\n".into()),
        Some(task) => {
            (StatusCode::INTERNAL_SERVER_ERROR, format!("the controller of {task} keeps stopping\n"))
        }
    }
}

/// A replica is ready once it could take over, leader or not: a rolling update waits for that.
async fn readiness(State(probes): State<Probes>) -> (StatusCode, String) {
    match &*probes.readiness.borrow() {
        Ok(()) => (StatusCode::OK, "ok\n".into()),
        Err(problem) => (StatusCode::SERVICE_UNAVAILABLE, format!("{problem}\n")),
    }
}

async fn scrape(State(probes): State<Probes>) -> ([(&'static str, &'static str); 1], String) {
    let (mut kinds, mut workers) = (HashMap::new(), 0);
    if let Some(Connector { index, registry, instances, .. }) = probes.connector.get() {
        workers = instances.capacity.taken();
        index.for_each(|key, row| {
            if !index.shards().owns(row.shard) {
                return;
            }
            let new = || registry.managed(&key.resource).map(|kind| KindCounts::new(kind.name.clone()));
            kinds
                .entry(Arc::clone(&key.resource))
                .or_insert_with(new)
                .iter_mut()
                .for_each(|it| it.count(&row.health));
        });
    }
    (
        [("content-type", prometheus::TEXT_FORMAT)],
        probes.metrics.render(workers, kinds.into_values().flatten()),
    )
}
