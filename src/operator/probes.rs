//! `/metrics`, `/healthz` and `/readyz`.

use std::{
    net::SocketAddr,
    sync::{Arc, OnceLock},
};

use axum::{Router, extract::State, http::StatusCode, routing::get};
use tokio::net::TcpListener;

use super::{Error, context::Context, metrics::Metrics};

#[derive(Clone)]
pub struct Probes {
    metrics: Arc<Metrics>,
    context: Arc<OnceLock<Arc<Context>>>,
}

impl Probes {
    pub async fn serve(address: SocketAddr, metrics: Arc<Metrics>) -> Result<Self, Error> {
        let listener = TcpListener::bind(address).await.map_err(|error| Error::Listen(address, error))?;
        let probes = Self { metrics, context: Arc::default() };
        let routes = Router::new()
            .route("/healthz", get(liveness))
            .route("/readyz", get(readiness))
            .route("/metrics", get(scrape))
            .with_state(probes.clone());
        tokio::spawn(axum::serve(listener, routes).into_future());
        Ok(probes)
    }

    /// A replica is ready once it has reached the cluster, leader or not: a rolling update waits for that.
    pub fn ready(&self, context: &Arc<Context>) {
        self.context.get_or_init(|| Arc::clone(context));
    }
}

async fn liveness(State(probes): State<Probes>) -> (StatusCode, String) {
    match probes.context.get().and_then(|context| context.supervisor.failing()) {
        None => (StatusCode::OK, "ok\n".into()),
        Some(task) => {
            (StatusCode::INTERNAL_SERVER_ERROR, format!("the controller of {task} keeps stopping\n"))
        }
    }
}

async fn readiness(State(probes): State<Probes>) -> (StatusCode, &'static str) {
    match probes.context.get() {
        Some(_) => (StatusCode::OK, "ok\n"),
        None => (StatusCode::SERVICE_UNAVAILABLE, "connecting to the cluster\n"),
    }
}

async fn scrape(State(probes): State<Probes>) -> ([(&'static str, &'static str); 1], String) {
    (
        [("content-type", prometheus::TEXT_FORMAT)],
        probes.metrics.render(probes.context.get().map(Arc::as_ref)),
    )
}
