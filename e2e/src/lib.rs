//! The test environment: real servers, real providers and a fault proxy, all on loopback.

pub mod cloud;
pub mod cluster;
pub mod host;
pub mod operator;
pub mod pki;
pub mod proxy;
pub mod registry;
pub mod regressions;
pub mod scenario;
pub mod tofu;
pub mod wait;
pub mod wire;

/// All that a module of scenarios usually needs.
pub mod prelude {
    pub use std::time::Duration;

    pub use anyhow::{Context, Result, ensure};
    pub use serde_json::{Value, json};

    pub use crate::cloud::aws::{self, Aws, Transition};
    pub use crate::cloud::azure::{self, Azure};
    pub use crate::cloud::consul::{self, Consul};
    pub use crate::cloud::gcp::{self, Gcp};
    pub use crate::cloud::openstack::{self, OpenStack};
    pub use crate::cloud::{Cloud, Kind};
    pub use crate::cluster::{NAMESPACE, Object, Snapshot};
    pub use crate::proxy::{Call, CloudError, Loss, Reply};
    pub use crate::scenario::{Account, Private, Scenario, TestContext, all_ready, delete_all};
    pub use crate::scenarios;
    pub use crate::wait::eventually;
}
