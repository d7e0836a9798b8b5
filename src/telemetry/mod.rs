//! Events and metrics, and the masking of secrets in what is reported.

mod crossplane;
mod events;
mod gauges;
mod metrics;
mod redact;
mod register;
#[cfg(test)]
mod tests;

pub use crossplane::{Timings, gvk};
pub use events::Events;
pub use gauges::{Health, KindCounts};
pub use metrics::Metrics;
pub use redact::Redactor;
