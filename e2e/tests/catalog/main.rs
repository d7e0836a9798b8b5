//! Holds `catalog/`, `crds/`, the chart and the docs to the schemas of the pinned providers. Needs no cluster.

#![expect(clippy::unwrap_used, reason = "clippy does not count a test's fixtures as test code")]

mod audit;
mod chart;
mod conformance;
mod defaults;
mod effects;
mod inline;
mod manual;
mod names;
mod pinned;
mod published;
mod upjet;
