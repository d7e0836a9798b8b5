//! A client for Terraform's provider plugin protocol, versions 5 and 6. It knows nothing of Kubernetes.
//!
//! A [`Mirror`] finds a provider's [`Binary`], [`Schemas`] says what it offers, a [`Worker`] is one configured
//! process of it, and a [`Pool`] keeps workers running for as long as they are needed.

mod address;
mod cache;
mod confine;
mod connection;
mod decode;
mod diagnostic;
mod environment;
mod error;
mod inspector;
mod launch;
mod mirror;
mod pool;
mod process;
mod protocol;
mod schemas;
mod scratch;
mod state;
mod stderr;
mod unconfigured;
#[doc(hidden)]
pub mod wire;
mod worker;

pub use address::{Address, DEFAULT_HOST, platform};
pub use confine::{Sandbox, can_confine, can_confine_ports};
pub use diagnostic::{Diagnostic, Diagnostics};
pub use environment::variables_like;
pub use error::{Error, FindError};
pub use inspector::Inspector;
pub use launch::Launch;
pub use mirror::{Binary, Mirror};
pub use pool::{Fingerprint, Pool, Pooled};
pub use process::kill_all;
pub use schemas::Schemas;
pub(crate) use scratch::Scratch;
pub use state::{Applied, ImportBy, Planned, ResourceType, State};
pub use worker::Worker;
