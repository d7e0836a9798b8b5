//! Provider configs with their Secrets read, and the provider processes that run for them.

mod capacity;
mod config;
mod configs;
mod hidden_files;
mod instance;
mod instances;
mod paths;
mod retained;
mod sandbox;
mod settings;
mod transport;

pub use capacity::{ApplyPermit, WorkerLimits};
pub use config::ResolvedConfig;
pub use configs::{ConfigChange, Configs};
pub use instance::{Instance, Launcher};
pub use instances::Instances;
pub use sandbox::SandboxGrants;
