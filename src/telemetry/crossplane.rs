//! Crossplane's timings, under its names and its label, so that dashboards made for it carry over.

use prometheus::HistogramVec;

use super::register::Register;
use crate::schema::{KindName, VERSION};

/// Those that Crossplane has for readiness and deletion. Its buckets for the other two end at ten seconds,
/// which is less than one poll.
const BUCKETS: &[f64] = &[1.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0];

pub struct Timings {
    pub first_reconcile: HistogramVec,
    pub first_readiness: HistogramVec,
    pub deletion: HistogramVec,
    pub drift: HistogramVec,
}

impl Timings {
    pub(super) fn new(add: &Register) -> prometheus::Result<Self> {
        let timing =
            |name, help| add.histograms(&format!("crossplane_managed_resource_{name}"), help, "gvk", BUCKETS);
        Ok(Self {
            first_reconcile: timing(
                "first_time_to_reconcile_seconds",
                "From an object's creation to its first status.",
            )?,
            first_readiness: timing(
                "first_time_to_readiness_seconds",
                "From an object's creation until it is first Ready.",
            )?,
            deletion: timing("deletion_seconds", "From the request to delete an object until it is gone.")?,
            drift: timing(
                "drift_seconds",
                "From the last reconcile that found no difference to one that does.",
            )?,
        })
    }
}

/// The label's value, as Go prints a GroupVersionKind.
pub fn gvk(name: &KindName) -> String {
    format!("{}/{VERSION}, Kind={}", name.group, name.kind)
}
