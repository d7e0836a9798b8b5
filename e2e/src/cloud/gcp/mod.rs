//! Google Cloud, played by the fake in `python/gcp/`, which follows Google's discovery documents.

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
use crate::proxy::{Audit, CloudError, Proxy, Tenant};
use crate::wire;

kinds! {
    PROJECT_SERVICE = "google_project_service", "cloudplatform", "ProjectService";
    MANAGED_ZONE = "google_dns_managed_zone", "dns", "ManagedZone";
    RECORD_SET = "google_dns_record_set", "dns", "RecordSet";
}

/// A kind whose create is an operation in Compute's style, and whose name is the client's choice.
pub const HEALTH_CHECK: Kind = Kind::new("google_compute_http_health_check", "compute", "HTTPHealthCheck");
/// A kind whose create is an operation by AIP-151, and whose id is the server's choice.
pub const INDEX_ENDPOINT: Kind = Kind::new("google_vertex_ai_index_endpoint", "vertex", "AiIndexEndpoint");
/// A kind whose create ends at once, whose id is the server's choice, and that has no labels.
pub const MONITORING_GROUP: Kind = Kind::new("google_monitoring_group", "monitoring", "Group");

/// The kinds that can be listed, with their services and their names within a project. `*` is one segment.
const NAMES: [(Kind, &str, &str); 6] = [
    (PROJECT_SERVICE, "serviceusage", "services/*"),
    (MANAGED_ZONE, "dns", "managedZones/*"),
    (RECORD_SET, "dns", "managedZones/*/rrsets/*/*"),
    (HEALTH_CHECK, "compute", "global/httpHealthChecks/*"),
    (INDEX_ENDPOINT, "aiplatform", "locations/*/indexEndpoints/*"),
    (MONITORING_GROUP, "monitoring", "groups/*"),
];

/// The service that must be enabled before a project can call Cloud DNS.
pub const DNS_API: &str = "dns.googleapis.com";

/// One project. It starts with no service enabled. Its listings use the provider's ids.
#[derive(Clone)]
pub struct Gcp {
    tenant: Tenant,
    fake: &'static str,
    number: u64,
}

impl Cloud for Gcp {
    const PROVIDER: Provider = Provider {
        name: "gcp",
        source: "hashicorp/google",
        version: "7.33.0",
        secrets: &["access_token"],
        kinds: KINDS,
    };

    async fn open(prefix: &str) -> Result<Self> {
        let number = 100_000_000_000 + u64::from(Run::current()?.serial());
        let tenant = Tenant::new(&format!("{prefix}gcp-{number}"));
        let gcp = Self { tenant, fake: fake().await?, number };
        gcp.control("open", json!({"id": gcp.project_id(), "number": number.to_string()})).await?;
        Proxy::shared().await?.enrol(&gcp.token(), &gcp.tenant);
        Ok(gcp)
    }

    fn settings(&self) -> Value {
        json!({
            "project": self.project_id(),
            "access_token": self.token(),
            // The provider puts this in place of googleapis.com, and no longer asks Google who it is.
            "universe_domain": "gcp.test",
            // Some kinds leave the location out of the host, and mend that only under googleapis.com.
            "dialogflow_cx_custom_endpoint": "https://dialogflow.gcp.test/v3/",
        })
    }

    async fn list(&self, kind: Kind) -> Result<Vec<Resource>> {
        let known = NAMES.iter().find(|(it, ..)| *it == kind);
        let (_, service, names) =
            known.with_context(|| format!("add {} to NAMES to list it", kind.terraform_type))?;
        let order = json!({"service": service, "names": format!("projects/*/{names}")});
        let mut resources: Vec<Resource> = serde_json::from_value(self.control("list", order).await?)?;
        for resource in resources.iter_mut().filter(|_| kind == PROJECT_SERVICE) {
            resource.id = resource.id.trim_start_matches("projects/").replace("/services/", "/");
        }
        Ok(resources)
    }
}

impl Gcp {
    /// The project's id.
    pub fn project_id(&self) -> &str {
        self.tenant.name()
    }

    /// A number for the project's organization, which no other project is in.
    pub fn organization(&self) -> String {
        (self.number + 500_000_000_000).to_string()
    }

    /// Enables a service at once, as someone at the console would.
    pub async fn enable(&self, service: &str) -> Result<()> {
        self.control("enable", json!({"service": service})).await.map(drop)
    }

    /// Calls a service past the faults and the request log: `call("GET", "dns", "dns/v1/projects/..", body)`.
    pub async fn call(&self, method: &str, service: &str, path: &str, body: Value) -> Result<Value> {
        self.send(method, &format!("{service}.gcp.test/{path}"), &body).await
    }

    /// Calls Cloud DNS in that way. `path` follows `projects/{project}/`.
    pub async fn dns(&self, method: &str, path: &str, body: Value) -> Result<Value> {
        self.call(method, "dns", &format!("dns/v1/projects/{}/{path}", self.project_id()), body).await
    }

    /// Keeps operations running, with no effect yet but that they hold the names of what they make.
    pub async fn stall_operations(&self) -> Result<()> {
        self.control("stall", json!({"on": true})).await.map(drop)
    }

    /// Lets the stalled operations end.
    pub async fn finish_operations(&self) -> Result<()> {
        self.control("stall", json!({"on": false})).await.map(drop)
    }

    /// Says whether the operations that end from now on fail, and leave nothing.
    pub async fn fail_operations(&self, on: bool) -> Result<()> {
        self.control("fail", json!({"on": on})).await.map(drop)
    }

    /// Hides each resource that is made from now on from reads and lists, for this long.
    pub async fn lag_reads(&self, by: Duration) -> Result<()> {
        self.control("lag", json!({"seconds": by.as_secs_f64()})).await.map(drop)
    }

    /// Counts all that the fake stores for this project after each write from now on.
    pub async fn audit(&self) -> Result<Arc<Audit>> {
        let count = async |gcp: Self| Ok(serde_json::from_value(gcp.control("census", json!({})).await?)?);
        let gcp = self.clone();
        self.submit_to(Audit::new(move || count(gcp.clone()))).await
    }

    async fn control(&self, verb: &str, order: Value) -> Result<Value> {
        self.send("POST", &format!("_testenv/{verb}"), &order).await
    }

    async fn send(&self, method: &str, target: &str, body: &Value) -> Result<Value> {
        let bearer = format!("Bearer {}", self.token());
        wire::json(method, &format!("{}/{target}", self.fake), &[("authorization", &bearer)], body).await
    }

    fn token(&self) -> String {
        format!("token-of-{}", self.tenant.name())
    }
}

impl Deref for Gcp {
    type Target = Tenant;

    fn deref(&self) -> &Tenant {
        &self.tenant
    }
}

/// What Cloud DNS answers until the enabling of its API has reached every one of Google's servers.
pub fn access_not_configured() -> CloudError {
    let message = "Cloud DNS API has not been used in this project before or it is disabled. If you enabled \
        this API recently, wait a few minutes for the action to propagate to our systems and retry.";
    CloudError::new(403, "accessNotConfigured", message)
}

async fn fake() -> Result<&'static str> {
    static FAKE: OnceCell<(Process, String)> = OnceCell::const_new();
    let start = || async {
        let (process, url) = start_fake("gcp", "/_testenv/health").await?;
        Proxy::shared().await?.route("gcp.test", Protocol { fake: url.clone() });
        anyhow::Ok((process, url))
    };
    Ok(&FAKE.get_or_try_init(start).await?.1)
}
