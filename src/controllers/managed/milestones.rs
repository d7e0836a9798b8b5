//! Times an object's way to Ready and its drift.

use std::time::Instant;

use jiff::Timestamp;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;

use crate::{
    api::ManagedStatus,
    resource::ManagedObject,
    telemetry::{Timings, gvk},
};

/// What the timings need to remember. As in Crossplane, one that spans a restart is not taken.
#[derive(Default)]
pub struct Milestones {
    /// This process wrote the object's first status, and it has not been Ready since.
    is_new: bool,
    /// When the cloud was last seen to match the spec.
    matched: Option<Instant>,
}

impl Milestones {
    /// A poll found the cloud as the last reconcile did.
    pub fn still_matches(&mut self) {
        self.matched = self.matched.map(|_| Instant::now());
    }

    /// Call this with the status that a reconcile leaves. `settled` says that it found nothing to change.
    pub fn observe(
        &mut self,
        timings: &Timings,
        object: &ManagedObject,
        status: &ManagedStatus,
        settled: bool,
    ) {
        let label = || [gvk(&object.kind.name)];
        let age = object.raw.metadata.creation_timestamp.as_ref().map_or(0.0, seconds_since);
        if object.status.conditions.is_empty() && !status.conditions.is_empty() {
            timings.first_reconcile.with_label_values(&label()).observe(age);
            self.is_new = true;
        }
        if status.conditions.holds("Ready") && std::mem::take(&mut self.is_new) {
            timings.first_readiness.with_label_values(&label()).observe(age);
        }
        if settled {
            self.matched = Some(Instant::now());
        } else if let Some(matched) = self.matched.take_if(|_| !status.plan.is_empty()) {
            timings.drift.with_label_values(&label()).observe(matched.elapsed().as_secs_f64());
        }
    }
}

/// The API server's clock may be ahead of ours.
pub fn seconds_since(time: &Time) -> f64 {
    Timestamp::now().duration_since(time.0).as_secs_f64().max(0.0)
}
