//! The step loop: ask [`lifecycle`](crate::lifecycle) for a step, carry it out, and repeat.
//!
//! The operator, `holdfast plan` and the simulator all run [`Reconciler`], each with its own implementations of
//! [`ExternalClient`](crate::external::ExternalClient), [`StateStore`](crate::state::StateStore),
//! [`Resolver`](crate::resolve::Resolver) and [`Admission`].

mod admission;
mod connector;
mod contents;
mod dry_run;
mod reconciler;
mod relatives;

pub use admission::Admission;
pub(crate) use connector::Connector;
pub(crate) use dry_run::{Action, Forecast, forecast};
pub use reconciler::{Reconciled, Reconciler};
