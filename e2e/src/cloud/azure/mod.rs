//! Azure, played by the fake of Resource Manager in `python/arm/`.

mod protocol;

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tokio::sync::OnceCell;

use self::protocol::Protocol;
use super::{Cloud, Kind, Provider, Resource, kinds, start_fake};
use crate::host::{Process, Run};
use crate::proxy::{Audit, Proxy, Tenant};
use crate::wire;

kinds! {
    PUBLIC_IP = "azurerm_public_ip", "network", "PublicIP";
    VIRTUAL_NETWORK = "azurerm_virtual_network", "network", "VirtualNetwork";
    SUBNET = "azurerm_subnet", "network", "Subnet";
    DNS_ZONE = "azurerm_dns_zone", "network", "DNSZone";
    ROLE_ASSIGNMENT = "azurerm_role_assignment", "authorization", "RoleAssignment";
    DISK = "azurerm_managed_disk", "compute", "ManagedDisk";
}

/// Azure's names for those kinds, in the same order.
const TYPES: [&str; 6] = [
    "Microsoft.Network/publicIPAddresses",
    "Microsoft.Network/virtualNetworks",
    "Microsoft.Network/virtualNetworks/subnets",
    "Microsoft.Network/dnsZones",
    "Microsoft.Authorization/roleAssignments",
    "Microsoft.Compute/disks",
];

/// A part of every key that the fake hands out.
pub const KEY: &str = "c2VjcmV0LW9mLXRoZS1mYWtl";
/// The directory that every subscription is in.
pub const TENANT_ID: &str = "22222222-0000-4000-8000-000000000000";
/// The resource group that every subscription starts with.
pub const GROUP: &str = "existing";

/// One subscription.
#[derive(Clone)]
pub struct Azure {
    tenant: Tenant,
    fake: &'static str,
    number: u32,
}

impl Cloud for Azure {
    const PROVIDER: Provider = Provider {
        name: "azure",
        source: "hashicorp/azurerm",
        version: "4.74.0",
        secrets: &["client_secret"],
        kinds: KINDS,
    };

    async fn open(prefix: &str) -> Result<Self> {
        let number = Run::current()?.serial();
        let azure =
            Self { tenant: Tenant::new(&format!("{prefix}azure-{number}")), fake: fake().await?, number };
        azure.control("open", json!({"id": azure.subscription_id(), "tenant": TENANT_ID})).await?;
        azure.call("PUT", "", json!({"location": "westeurope"})).await?;
        Proxy::shared().await?.enrol(&azure.label(), &azure.tenant);
        Ok(azure)
    }

    fn settings(&self) -> Value {
        json!({
            "subscription_id": self.subscription_id(),
            "tenant_id": TENANT_ID,
            "client_id": "33333333-0000-4000-8000-000000000000",
            "client_secret": format!("secret-of-{}", self.label()),
            "metadata_host": self.host("arm"),
        })
    }

    fn tofu_settings(&self) -> Value {
        let mut settings = self.settings();
        (settings["features"], settings["resource_provider_registrations"]) = (json!({}), json!("none"));
        settings
    }

    async fn list(&self, kind: Kind) -> Result<Vec<Resource>> {
        let known = KINDS.iter().zip(TYPES).find(|(it, _)| **it == kind);
        let (_, ty) = known.with_context(|| format!("add {} to TYPES to list it", kind.terraform_type))?;
        Ok(serde_json::from_value(self.control("list", json!({"type": ty})).await?)?)
    }
}

impl Azure {
    /// The subscription's id.
    pub fn subscription_id(&self) -> String {
        format!("11111111-0000-4000-8000-{:012}", self.number)
    }

    /// The id of [`GROUP`].
    pub fn group_id(&self) -> String {
        format!("/subscriptions/{}/resourceGroups/{GROUP}", self.subscription_id())
    }

    /// The host of a service, such as `arm` or `login`.
    pub fn host(&self, service: &str) -> String {
        format!("{service}.{}.azure.test", self.label())
    }

    /// Calls Resource Manager past the faults and the request log. `path` follows the id of [`GROUP`].
    pub async fn call(&self, method: &str, path: &str, body: Value) -> Result<Value> {
        self.send(method, &format!("{}{path}", self.group_id()), &body).await
    }

    /// Says whether operations are kept running.
    pub async fn stall_operations(&self, on: bool) -> Result<()> {
        self.control("stall", json!({"on": on})).await.map(drop)
    }

    /// Fails the next `count` creates and updates to end. Each leaves its resource as failed, or else removes it.
    pub async fn fail_operations(&self, count: u32, leave: bool) -> Result<()> {
        self.control("fail", json!({"count": count, "leave": leave})).await.map(drop)
    }

    /// Leaves a resource in `provisioningState: Failed`, as somebody else's change might.
    pub async fn break_resource(&self, id: &str) -> Result<()> {
        self.control("break", json!({"id": id})).await.map(drop)
    }

    /// Hides each resource that is made from now on from reads and lists, for this long.
    pub async fn lag_reads(&self, by: Duration) -> Result<()> {
        self.control("lag", json!({"seconds": by.as_secs_f64()})).await.map(drop)
    }

    /// Counts all that the fake stores for this subscription after each write from now on.
    pub async fn audit(&self) -> Result<Arc<Audit>> {
        let count =
            async |azure: Self| Ok(serde_json::from_value(azure.control("census", json!({})).await?)?);
        let azure = self.clone();
        self.submit_to(Audit::new(move || count(azure.clone()))).await
    }

    async fn control(&self, verb: &str, order: Value) -> Result<Value> {
        self.send("POST", &format!("/_testenv/{verb}"), &order).await
    }

    async fn send(&self, method: &str, path: &str, body: &Value) -> Result<Value> {
        let url = format!("{}/{}{path}", self.fake, self.host("arm"));
        wire::json(method, &url, &[("authorization", "Bearer testenv")], body).await
    }

    fn label(&self) -> String {
        format!("subscription{}", self.number)
    }
}

impl Deref for Azure {
    type Target = Tenant;

    fn deref(&self) -> &Tenant {
        &self.tenant
    }
}

async fn fake() -> Result<&'static str> {
    static FAKE: OnceCell<(Process, String)> = OnceCell::const_new();
    let start = || async {
        let (process, url) = start_fake("arm", "/any/_testenv/health").await?;
        Proxy::shared().await?.route("azure.test", Protocol { fake: url.clone() });
        anyhow::Ok((process, url))
    };
    Ok(&FAKE.get_or_try_init(start).await?.1)
}
