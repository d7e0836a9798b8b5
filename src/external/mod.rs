//! Searches, reads, plans and applies through a provider. It decides nothing.

mod apply;
mod client;
mod cloud;
mod deletion;
mod find;
mod list;
mod local_files;
mod location;
mod locks;
mod lookup;
mod named;
mod plan;
mod provider;
mod query;
mod removed;
mod reread;
mod updated;

pub use apply::wire_of;
pub(crate) use apply::{Applied, Apply, Progress};
pub use client::{ApplyOutput, ExternalClient, StepInput};
pub(crate) use cloud::Cloud;
pub(crate) use provider::{Hints, ProviderClient};
