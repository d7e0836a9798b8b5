//! The kinds that are served, their objects, and an index of what those hold and refer to.

mod annotated;
mod claims;
mod index;
mod kind;
mod object;
mod registry;
mod shard;
mod share;
mod size;

pub use annotated::is_protected;
pub use index::{Index, Row};
pub use kind::{InstalledProvider, ManagedKind, ProviderConfigKind, Served};
pub use object::{ManagedObject, hash, input_hash};
pub use registry::Registry;
pub use shard::{SHARDS, Shard, ShardLabel};
pub use share::Share;
pub use size::{check_size, trim_status};
