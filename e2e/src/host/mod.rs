//! What the test environment takes from the machine: tools, folders, ports, processes and a private network.

mod namespace;
mod process;
mod run;
mod tools;
pub mod usage;

pub use namespace::isolate;
pub use process::{Process, command, free_port, output};
pub use run::{Run, cache_dir, repository};
pub use tools::Toolset;
