//! Looks up what an object's arguments refer to: other objects, selectors and Secrets.

mod arguments;
mod field_path;
mod generated;
mod kubernetes;
mod reader;
mod references;
mod resolver;
mod secrets;
mod selectors;

pub(crate) use arguments::Arguments;
pub(crate) use kubernetes::KubeResolver;
pub(crate) use reader::ObjectReader;
pub use resolver::{Resolved, Resolver};
pub(crate) use secrets::{SecretReader, SecretValues, namespace_for};
pub use selectors::ResolvedSelectors;
