//! A cluster as somebody with view rights sees it: discovery, published schemas, objects and events. Nothing here
//! reads a Secret or a CRD, or runs a provider.

mod connection;
mod inventory;
mod kinds;
mod leader;
mod object;

pub use self::{
    connection::{Cluster, ClusterFlags},
    inventory::{CONCURRENCY, Inventory, ListScope, Unchecked, list_all},
    kinds::{Kind, Role},
    leader::Leader,
    object::Object,
};
