//! The fault proxy: the only way from a provider to a cloud. It keeps a request log and injects faults.

mod audit;
mod call;
mod exchange;
mod rule;
mod server;
mod tenant;

pub use audit::{Audit, Census};
pub use call::{Call, CloudError, Reply};
pub(crate) use exchange::{Backend, exchange};
pub use rule::{Fault, Loss, Rule};
pub use server::Proxy;
pub use tenant::Tenant;
