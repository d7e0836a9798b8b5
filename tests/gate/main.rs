//! The gate, against servers in this process on loopback.

#![allow(
    clippy::unwrap_used,
    clippy::panic,
    reason = "clippy exempts test functions, but not what they call"
)]

mod azure;
mod changes;
mod creates;
mod env;
mod journal;
mod long_running;
mod profiles;
mod proxy;
mod rate;
mod rejections;
mod resend;
mod rules;
mod savings;
mod trust;
mod wire;
