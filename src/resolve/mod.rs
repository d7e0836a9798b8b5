//! Looks up what an object's arguments refer to: other objects, selectors, Secrets and expressions.

mod arguments;
mod expression;
mod field_path;
mod fields;
mod generated;
mod inputs;
mod kubernetes;
mod outputs;
mod reader;
mod references;
mod resolver;
mod secrets;
mod selectors;
mod targets;

pub(crate) use arguments::Arguments;
pub(crate) use kubernetes::KubeResolver;
pub(crate) use outputs::{OutputValue, connection_details, destination, output_values};
pub(crate) use reader::ObjectReader;
pub use resolver::{Resolved, Resolver};
pub(crate) use secrets::{SecretReader, SecretValues, namespace_for};
pub use selectors::ResolvedSelectors;
pub(crate) use targets::{CONFIG_MAPS, SECRETS, api_for};
