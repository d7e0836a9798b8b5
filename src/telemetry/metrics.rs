//! Prometheus metrics, which docs/guides/operate.md lists. No label holds an object's name or an error's text.

use std::{collections::HashSet, sync::Mutex};

use prometheus::{
    Histogram, HistogramOpts, HistogramVec, IntCounterVec, IntGauge, Registry, TextEncoder,
    exponential_buckets,
};

use super::{
    crossplane::Timings,
    gauges::{Gauges, KindCounts},
    register::Register,
};
use crate::{
    gate::{CallResult, Observer},
    sync::lock,
};

const LAG_BUCKETS: &[f64] = &[0.1, 0.5, 1.0, 5.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0];

pub struct Metrics {
    pub(super) registry: Registry,
    /// Locked while they are set and read, so that scrapes do not see each other's work.
    gauges: Mutex<Gauges>,
    unready_providers: Mutex<HashSet<String>>,
    pub crossplane: Timings,
    pub leader: IntGauge,
    pub shards: IntGauge,
    pub watch_events: IntCounterVec,
    pub reconciles: IntCounterVec,
    pub reconcile_seconds: HistogramVec,
    /// How long after it was due a reconcile began, in seconds.
    pub poll_lag: Histogram,
    pub operations: IntCounterVec,
    pub recoveries: IntCounterVec,
    pub unguarded: IntCounterVec,
    cloud_calls: IntCounterVec,
}

impl Metrics {
    pub fn new() -> prometheus::Result<Self> {
        let registry = Registry::new();
        let add = Register(&registry);
        let lag =
            HistogramOpts::new("holdfast_poll_lag_seconds", "How long after they were due polls begin.");
        let metrics = Self {
            gauges: Mutex::new(Gauges::new(&add)?),
            unready_providers: Mutex::default(),
            crossplane: Timings::new(&add)?,
            leader: add.gauge("holdfast_leader", "1 while this replica holds the lease.")?,
            shards: add.gauge("holdfast_shards", "How many shards this replica holds.")?,
            watch_events: add.counters(
                "holdfast_watch_events_total",
                "Objects that lists and watches have brought.",
                &["kind"],
            )?,
            reconciles: add.counters(
                "holdfast_passes_total",
                "Reconciles of managed resources.",
                &["kind", "result"],
            )?,
            reconcile_seconds: add.histograms(
                "holdfast_pass_seconds",
                "How long reconciles of managed resources take.",
                "kind",
                &exponential_buckets(0.005, 4.0, 8)?,
            )?,
            poll_lag: Histogram::with_opts(lag.buckets(LAG_BUCKETS.into()))?,
            operations: add.counters(
                "holdfast_operations_total",
                "Creates, replays, updates and deletes.",
                &["kind", "operation", "outcome"],
            )?,
            recoveries: add.counters(
                "holdfast_recoveries_total",
                "What came of creates that were interrupted.",
                &["kind", "result"],
            )?,
            unguarded: add.counters(
                "holdfast_unguarded_creates_total",
                "Creates whose traffic went round the gate.",
                &["kind"],
            )?,
            cloud_calls: add.counters(
                "holdfast_cloud_calls_total",
                "Requests through the gate.",
                &["provider", "cloud_service", "operation", "result"],
            )?,
            registry: registry.clone(),
        };
        add.metric(metrics.poll_lag.clone())?;
        let build = add.gauges("holdfast_build_info", "Always 1.", &["version"])?;
        build.with_label_values(&[env!("CARGO_PKG_VERSION")]).set(1);
        Ok(metrics)
    }

    /// Notes whether a Provider is failing. One that is gone is not.
    pub fn note_provider(&self, name: &str, unready: bool) {
        let mut providers = lock(&self.unready_providers);
        if unready {
            providers.insert(name.into());
        } else {
            providers.remove(name);
        }
    }

    pub fn render(&self, workers: usize, kinds: impl IntoIterator<Item = KindCounts>) -> String {
        let gauges = lock(&self.gauges);
        gauges.set(workers, lock(&self.unready_providers).len(), kinds);
        TextEncoder::new().encode_to_string(&self.registry.gather()).unwrap_or_default()
    }
}

impl Observer for Metrics {
    fn call(&self, provider: &str, service: &str, operation: &str, result: CallResult) {
        self.cloud_calls.with_label_values(&[provider, service, operation, result.label()]).inc();
    }
}
