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

pub use capacity::{Capacity, Pin, WorkerLimits};
pub use config::Account;
pub use configs::{Accounts, News};
pub use instance::{Launcher, Session};
pub use instances::Instances;
pub use sandbox::Allowance;
