//! Google Cloud DNS and Service Usage. Google has no emulator for them, so this is a stateful fake whose
//! paths and documents follow Google's discovery documents.

mod dns;
mod server;
mod services;

use std::ops::Deref;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use parking_lot::Mutex;
use serde_json::{Value, json};

use self::server::{Project, Request};
use super::{Cloud, Kind, Provider, Resource, kinds};
use crate::host::Run;
use crate::proxy::{Audit, Census, CloudError, Proxy, Tenant};

kinds! {
    PROJECT_SERVICE = "google_project_service", "cloudplatform", "ProjectService";
    MANAGED_ZONE = "google_dns_managed_zone", "dns", "ManagedZone";
    RECORD_SET = "google_dns_record_set", "dns", "RecordSet";
}

/// The service that must be enabled before a project can call Cloud DNS.
pub const DNS_API: &str = "dns.googleapis.com";

/// One project. It starts with no service enabled. Its listings use the provider's ids.
#[derive(Clone)]
pub struct Gcp {
    tenant: Tenant,
    project: Arc<Mutex<Project>>,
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
        let project = Project { id: tenant.name().to_owned(), number, ..Project::default() };
        let gcp = Self { tenant, project: Arc::new(Mutex::new(project)) };
        server::serve(&gcp.token(), &gcp.project).await?;
        Proxy::shared().await?.enrol(&gcp.token(), &gcp.tenant);
        Ok(gcp)
    }

    fn settings(&self) -> Value {
        json!({
            "project": self.project_id(),
            "access_token": self.token(),
            // Without this the provider asks one of Google's own hosts who it is.
            "universe_domain": "gcp.test",
            "dns_custom_endpoint": "https://dns.gcp.test/dns/v1/",
            "service_usage_custom_endpoint": "https://serviceusage.gcp.test/v1/",
            "resource_manager_custom_endpoint": "https://cloudresourcemanager.gcp.test/v1/",
        })
    }

    async fn list(&self, kind: Kind) -> Result<Vec<Resource>> {
        let project = self.project.lock();
        let resource = |id: String, document: &Value| Resource { id, document: document.clone() };
        let zones = project
            .dns
            .0
            .iter()
            .map(|(name, zone)| (format!("projects/{}/managedZones/{name}", project.id), zone));
        let records_of = |(id, zone): (String, &dns::Zone)| -> Vec<_> {
            let id = |set: &Value| format!("{id}/rrsets/{}/{}", set["name"], set["type"]).replace('"', "");
            zone.added_records().map(|set| resource(id(set), set)).collect()
        };
        let service = |name: &String| resource(format!("{}/{name}", project.id), &json!({"name": name}));
        Ok(match kind {
            PROJECT_SERVICE => project.services.enabled.iter().map(service).collect(),
            MANAGED_ZONE => zones.map(|(id, zone)| resource(id, &zone.document)).collect(),
            RECORD_SET => zones.flat_map(records_of).collect(),
            _ => bail!("the fake of Google Cloud has no {}", kind.terraform_type),
        })
    }
}

impl Gcp {
    /// The project's id.
    pub fn project_id(&self) -> &str {
        self.tenant.name()
    }

    /// Enables a service at once, as someone at the console would.
    pub fn enable(&self, service: &str) {
        self.project.lock().services.enabled.insert(service.to_owned());
    }

    /// Calls Cloud DNS past the faults and the request log. `path` follows `projects/{project}/`.
    pub fn dns(&self, method: &str, path: &str, body: Value) -> Result<Value> {
        let target = format!("/dns/v1/projects/{}/{path}", self.project_id());
        let (path, query) = target.split_once('?').unwrap_or((&target, ""));
        let answer = self.project.lock().answer(&Request { method, path, query, body });
        answer
            .map_err(|error| anyhow!("{method} {target}: {} {}: {}", error.status, error.code, error.message))
    }

    /// Keeps Service Usage's operations running, with no effect yet.
    pub fn stall_operations(&self) {
        self.project.lock().services.set_stalled(true);
    }

    /// Lets the stalled operations take effect.
    pub fn finish_operations(&self) {
        self.project.lock().services.set_stalled(false);
    }

    /// Lists the project after each write from now on.
    pub async fn audit(&self) -> Result<Arc<Audit>> {
        let count = async |gcp: Self| Ok(Census::Whole(gcp.inventory().await?.into_iter().collect()));
        let gcp = self.clone();
        self.submit_to(Audit::new(move || count(gcp.clone()))).await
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
