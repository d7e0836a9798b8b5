//! The gauges that are counted afresh for each scrape.

use std::collections::HashMap;

use jiff::Timestamp;
use prometheus::{IntGauge, IntGaugeVec};

use super::{crossplane::gvk, register::Register};
use crate::{api::Conditions, schema::KindName};

pub struct Gauges {
    workers: IntGauge,
    unready_providers: IntGauge,
    /// How many objects exist, are Ready and are Synced, by `kind`.
    ours: [IntGaugeVec; 3],
    /// The same, by `gvk`.
    crossplanes: [IntGaugeVec; 3],
    failing: IntGaugeVec,
    stalled: IntGaugeVec,
    oldest_create: IntGaugeVec,
}

impl Gauges {
    pub fn new(add: &Register) -> prometheus::Result<Self> {
        let trio = |[exists, ready, synced]: [&str; 3], prefix, label| {
            let gauge = |name, help| add.gauges(&format!("{prefix}{name}"), help, &[label]);
            prometheus::Result::Ok([
                gauge(exists, "Managed resources.")?,
                gauge(ready, "Managed resources that are Ready.")?,
                gauge(synced, "Managed resources that are Synced.")?,
            ])
        };
        Ok(Self {
            workers: add.gauge("holdfast_workers", "Provider processes that serve a config.")?,
            unready_providers: add.gauge("holdfast_providers_unready", "Providers that are not Ready.")?,
            ours: trio(["", "_ready", "_synced"], "holdfast_resources", "kind")?,
            crossplanes: trio(["exists", "ready", "synced"], "crossplane_managed_resource_", "gvk")?,
            failing: add.gauges(
                "holdfast_resources_failing",
                "Managed resources with an error that is being retried.",
                &["kind"],
            )?,
            stalled: add.gauges(
                "holdfast_resources_stalled",
                "Managed resources that need a person.",
                &["kind", "reason"],
            )?,
            oldest_create: add.gauges(
                "holdfast_oldest_create_seconds",
                "The age of the oldest create that is not finished, Stalled or paused.",
                &["kind"],
            )?,
        })
    }

    pub fn set(&self, workers: usize, unready_providers: usize, kinds: impl IntoIterator<Item = KindCounts>) {
        self.workers.set(workers as i64);
        self.unready_providers.set(unready_providers as i64);
        let others = [&self.failing, &self.stalled, &self.oldest_create];
        self.ours.iter().chain(&self.crossplanes).chain(others).for_each(IntGaugeVec::reset);
        for kind in kinds {
            let resource = kind.name.resource();
            for (gauges, label) in [(&self.ours, &resource), (&self.crossplanes, &gvk(&kind.name))] {
                for (gauge, count) in gauges.iter().zip([kind.exist, kind.ready, kind.synced]) {
                    gauge.with_label_values(&[label]).set(count);
                }
            }
            for (reason, count) in &kind.stalled {
                self.stalled.with_label_values(&[&resource, reason]).set(*count);
            }
            self.failing.with_label_values(&[&resource]).set(kind.failing);
            self.oldest_create.with_label_values(&[&resource]).set(kind.oldest_create);
        }
    }
}

/// What the gauges need to know of one object.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Health {
    ready: bool,
    synced: bool,
    stalled: Option<String>,
    /// It has an error that is being retried.
    failing: bool,
    /// When the create that is still being worked on began.
    creating_since: Option<Timestamp>,
}

impl Health {
    pub fn of(conditions: &Conditions) -> Self {
        let (synced, working) = (conditions.holds("Synced"), conditions.get("Reconciling").is_some());
        let creating = conditions.get("Ready").filter(|it| it.reason == "Creating" && working);
        Self {
            ready: conditions.holds("Ready"),
            stalled: conditions.get("Stalled").map(|condition| condition.reason.clone()),
            failing: working && !synced,
            creating_since: creating.and_then(|it| it.last_transition_time.parse().ok()),
            synced,
        }
    }
}

/// The objects of one kind.
pub struct KindCounts {
    name: KindName,
    exist: i64,
    ready: i64,
    synced: i64,
    failing: i64,
    stalled: HashMap<String, i64>,
    oldest_create: i64,
}

impl KindCounts {
    pub fn new(name: KindName) -> Self {
        Self { name, exist: 0, ready: 0, synced: 0, failing: 0, stalled: HashMap::new(), oldest_create: 0 }
    }

    pub fn count(&mut self, object: &Health) {
        self.exist += 1;
        self.ready += i64::from(object.ready);
        self.synced += i64::from(object.synced);
        self.failing += i64::from(object.failing);
        if let Some(reason) = &object.stalled {
            *self.stalled.entry(reason.clone()).or_default() += 1;
        }
        let age = object.creating_since.map_or(0, |since| Timestamp::now().duration_since(since).as_secs());
        self.oldest_create = self.oldest_create.max(age);
    }
}
