//! Start-up, leader election and probes: the wiring of the controllers, and of `holdfast plan`.

mod balance;
mod controllers;
mod election;
mod error;
mod installation;
mod limits;
mod membership;
mod preview;
mod probes;
mod run;
mod sharding;

pub use installation::{DEFAULT_NAMESPACE, Installation};
pub use preview::Preview;
pub use run::{Options, run};
