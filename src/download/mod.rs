//! Where provider binaries come from: the filesystem mirror, an earlier download, a network mirror or a registry.
//!
//! Start at [`Supply`]. The protocols are OpenTofu's. Nothing that is downloaded can be found, and so run, before
//! all of it has been verified.

mod allowed;
mod archive;
mod checksum;
mod error;
mod http;
mod listing;
mod network_mirror;
mod registry;
mod signature;
mod store;
mod supply;
mod url;

pub use allowed::SourcePattern;
pub use checksum::Checksum;
pub use error::Error;
pub use network_mirror::NetworkMirror;
pub use store::{Provenance, Receipt};
pub use supply::{Observer, Order, Package, Sources, Step, Supply};
