//! The controller of a managed kind.
//!
//! `watch` turns changes into triggers, `schedule` says when an object is due, and `controller` gives it a
//! `drift_check` or a full `reconcile`. An `operation` that the reconcile prepares runs in the background. A
//! `lookup` shares the watch and the schedule, and has a reconcile of its own.

mod admission;
mod cached;
mod controller;
mod drift_check;
mod events;
mod labels;
mod lookup;
mod milestones;
mod operation;
mod reconcile;
mod schedule;
mod search_check;
mod status;
mod tracker;
mod watch;

pub use controller::ManagedController;
pub use reconcile::ManagedReconciler;
pub use schedule::Scheduler;
pub use tracker::Tracker;
pub use watch::Indexer;
