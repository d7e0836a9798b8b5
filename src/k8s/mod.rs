//! What every part needs of the Kubernetes API: clients, object keys, compare-and-swap writes and the lease.

mod client;
mod error;
mod key;
mod kubeconfig;
mod leadership;
mod triggers;
mod writes;

pub use client::Clients;
pub use error::{ConnectError, describe, has_code, request_failed, unless_gone};
pub use key::{Key, api_of, api_resource, is_name, list_metadata};
pub use kubeconfig::Cluster;
pub use leadership::{LEASE, Leadership};
pub use triggers::once_stored;
pub use writes::{
    FIELD_MANAGER, finalizers, has_finalizer, patch_metadata, post, replace_status, set_finalizer,
};
