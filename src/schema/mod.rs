//! Provider schemas and typed values, and how manifests and CRDs present them.

mod arguments;
mod block;
mod codec;
mod compat;
#[cfg(test)]
mod compat_tests;
mod crd;
mod declared;
#[cfg(test)]
mod declared_tests;
mod diff;
mod initial;
mod json;
mod layout;
mod lookup_crd;
mod manifest;
mod modernise;
mod msgpack;
mod number;
mod openapi;
mod pairing;
mod path;
mod propose;
mod remark;
mod roles;
#[cfg(test)]
mod round_trips;
#[cfg(test)]
mod tests;
mod ty;
mod value;

pub use arguments::Argument;
pub use block::{Block, Field, IdentityAttribute, IdentitySchema, Nested, Nesting, ResourceSchema, Shape};
pub use codec::CodecError;
pub use compat::{Extra, UpjetCompat};
pub use crd::{KindName, VERSION, config_crd, managed_crd};
pub use declared::{Declared, Removed, Unasked};
pub use diff::Difference;
pub use layout::{Form, Layout, Link, ManifestError, Overrides, Role, Slot, capitalised, lower_camel};
pub use lookup_crd::{cluster_auth_crd, lookup_crd};
pub use manifest::{Draft, Need, Source};
pub use modernise::Modernised;
pub use number::{Number, ParseNumberError};
pub use openapi::schema_of;
pub use path::{Path, Segment};
pub use remark::Remark;
pub use roles::{Grant, ServiceAccount, provider_roles};
pub use ty::{ParseTypeError, Type};
pub use value::Value;
