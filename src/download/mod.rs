//! Where provider binaries come from: the filesystem mirror, an earlier download, a network mirror or a registry.
//!
//! Start at [`Installer`]. The protocols are OpenTofu's. Nothing that is downloaded can be found, and so run, before
//! all of it has been verified.

mod allowed;
mod archive;
mod checksum;
mod error;
mod http;
mod installer;
mod listing;
mod network_mirror;
mod prune;
mod registry;
mod signature;
mod store;
mod url;

pub use allowed::SourcePattern;
pub use checksum::Checksum;
pub use error::Error;
pub use installer::{Installer, Observer, Package, Requirement, Sources, Step};
pub use network_mirror::NetworkMirror;
pub use prune::Kept;
pub use store::{PackageMetadata, Provenance};
