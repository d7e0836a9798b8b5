//! What the conformance run needs of each cloud.

use std::sync::Arc;

use holdfast_e2e::prelude::*;
use holdfast_e2e::proxy::Audit;

pub trait TestedCloud: Cloud {
    /// A type of which the cloud makes a second if it gets the same request twice.
    const CONTROL: Option<&str> = None;
    /// Whether tenants share one space of names, so that each group needs its own.
    const SHARES_NAMES: bool = false;

    /// Readies a new tenant for the examples, and begins to count what it holds.
    async fn begin(&self) -> Result<Arc<Audit>>;

    /// An example's manifest, with this tenant's own ids in place of placeholders that no two tenants may share.
    fn localise(&self, manifest: &Value) -> Result<Value> {
        Ok(manifest.clone())
    }

    /// The tenant under hosts of one object's own, for a provider whose requests do not say whose they are.
    fn for_owner(&self, _owner: &str) -> Option<Self> {
        None
    }
}

impl TestedCloud for Aws {
    const CONTROL: Option<&str> = Some("aws_vpc");

    async fn begin(&self) -> Result<Arc<Audit>> {
        self.audit().await
    }
}

impl TestedCloud for Azure {
    async fn begin(&self) -> Result<Arc<Audit>> {
        self.audit().await
    }

    fn localise(&self, manifest: &Value) -> Result<Value> {
        let text =
            manifest.to_string().replace("00000000-0000-0000-0000-000000000000", &self.subscription_id());
        Ok(serde_json::from_str(&text)?)
    }
}

impl TestedCloud for Gcp {
    async fn begin(&self) -> Result<Arc<Audit>> {
        self.enable(gcp::DNS_API).await?;
        self.audit().await
    }

    fn localise(&self, manifest: &Value) -> Result<Value> {
        Ok(serde_json::from_str(&manifest.to_string().replace("123456789012", &self.organization()))?)
    }
}

impl TestedCloud for OpenStack {
    const CONTROL: Option<&str> = Some("openstack_networking_network_v2");
    const SHARES_NAMES: bool = true;

    async fn begin(&self) -> Result<Arc<Audit>> {
        self.promote().await?;
        self.audit().await
    }

    fn for_owner(&self, owner: &str) -> Option<Self> {
        Some(self.labelled(owner))
    }
}

impl TestedCloud for Consul {
    async fn begin(&self) -> Result<Arc<Audit>> {
        // Consul answers 404 for an empty list of keys.
        self.call("PUT", "kv/testenv-probe", json!(true)).await?;
        self.audit().await
    }

    fn for_owner(&self, owner: &str) -> Option<Self> {
        Some(self.through_primary().labelled(owner))
    }
}
