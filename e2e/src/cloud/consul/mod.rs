//! Real Consul. Replication is paused for a whole datacenter, so each tenant is a federation of its own.

mod census;
mod federation;

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::{Arc, Once};

use anyhow::{Result, bail};
use parking_lot::Mutex;
use serde_json::{Value, json};

use self::federation::{Federation, PROBE, TOKEN};
use super::{Cloud, Kind, Provider, Resource, kinds};
use crate::host::Run;
use crate::proxy::{Audit, Backend, Call, CloudError, Proxy, Reply, Tenant};

kinds! {
    ACL_POLICY = "consul_acl_policy", "acl", "Policy";
    ACL_ROLE = "consul_acl_role", "acl", "Role";
    ACL_TOKEN = "consul_acl_token", "acl", "Token";
    CONFIG_ENTRY = "consul_config_entry", "config", "Entry";
}

const ENTRY_KINDS: [&str; 5] =
    ["service-defaults", "service-resolver", "service-splitter", "service-router", "proxy-defaults"];

/// The agent of each tenant and datacenter.
static ORIGINS: Mutex<BTreeMap<(String, String), String>> = Mutex::new(BTreeMap::new());

/// A primary datacenter, `dc1`, and a secondary, `dc2`. The provider talks to the secondary, which forwards
/// writes and answers reads from its replica. Listings come from the primary.
#[derive(Clone)]
pub struct Consul {
    tenant: Tenant,
    federation: Arc<Federation>,
    datacenter: &'static str,
    label: String,
}

impl Cloud for Consul {
    const PROVIDER: Provider = Provider {
        name: "consul",
        source: "hashicorp/consul",
        version: "2.23.0",
        secrets: &["token"],
        kinds: KINDS,
    };

    async fn open(prefix: &str) -> Result<Self> {
        static ROUTE: Once = Once::new();
        let proxy = Proxy::shared().await?;
        ROUTE.call_once(|| proxy.route("consul.test", Protocol));
        let tenant = Tenant::new(&format!("{prefix}consul-{}", Run::current()?.serial()));
        proxy.enrol(tenant.name(), &tenant);
        let federation = Arc::new(Federation::start(tenant.name()).await?);
        for (name, datacenter) in [("dc1", &federation.primary), ("dc2", &federation.secondary)] {
            ORIGINS.lock().insert((tenant.name().into(), name.into()), datacenter.origin.clone());
        }
        Ok(Self { tenant, federation, datacenter: "dc2", label: String::new() })
    }

    fn settings(&self) -> Value {
        json!({"address": self.host(), "scheme": "https", "datacenter": self.datacenter, "token": TOKEN})
    }

    async fn list(&self, kind: Kind) -> Result<Vec<Resource>> {
        let primary = &self.federation.primary;
        let mut all = match kind {
            ACL_POLICY => Resource::all(&primary.get("acl/policies").await?, "ID"),
            ACL_ROLE => Resource::all(&primary.get("acl/roles").await?, "ID"),
            ACL_TOKEN => Resource::all(&primary.get("acl/tokens").await?, "AccessorID"),
            CONFIG_ENTRY => self.config_entries().await?,
            _ => bail!("the test environment cannot list {}: ask Consul with `call`", kind.terraform_type),
        };
        let is_given = |name: &str| {
            name.starts_with(PROBE)
                || ["global-management", "Master Token", "Anonymous Token"].contains(&name)
        };
        all.retain(|it| {
            !it.document["Name"].as_str().or(it.document["Description"].as_str()).is_some_and(is_given)
        });
        Ok(all)
    }
}

impl Consul {
    /// The same federation and request log, with the provider talking to the primary, where nothing lags.
    pub fn through_primary(&self) -> Self {
        Self { datacenter: "dc1", ..self.clone() }
    }

    /// The same federation and request log, under a host whose third label tells these calls from others.
    pub fn labelled(&self, label: &str) -> Self {
        Self { label: format!("{label}."), ..self.clone() }
    }

    /// Lists all that the primary holds after each write from now on.
    pub async fn audit(&self) -> Result<Arc<Audit>> {
        let federation = Arc::clone(&self.federation);
        self.submit_to(Audit::new(move || census::take(Arc::clone(&federation)))).await
    }

    /// Calls the primary, past the faults and the request log. `path` follows `/v1/`.
    pub async fn call(&self, method: &str, path: &str, body: Value) -> Result<Value> {
        self.federation.primary.call(method, path, &body).await
    }

    /// Stops the secondary from learning of any write from now on.
    pub async fn pause_replication(&self) -> Result<()> {
        self.federation.pause().await
    }

    /// Waits until the secondary has caught up. Its backoff doubles, so that can take as long as the pause.
    pub async fn resume_replication(&self) -> Result<()> {
        self.federation.resume().await
    }

    fn host(&self) -> String {
        format!("{}.{}.{}consul.test", self.datacenter, self.tenant.name(), self.label)
    }

    /// Their ids are `kind-name`, as the provider's are.
    async fn config_entries(&self) -> Result<Vec<Resource>> {
        let mut all = Vec::new();
        for kind in ENTRY_KINDS {
            let entries =
                Resource::all(&self.federation.primary.get(&format!("config/{kind}")).await?, "Name");
            all.extend(
                entries.into_iter().map(|entry| Resource { id: format!("{kind}-{}", entry.id), ..entry }),
            );
        }
        Ok(all)
    }
}

impl Deref for Consul {
    type Target = Tenant;

    fn deref(&self) -> &Tenant {
        &self.tenant
    }
}

struct Protocol;

impl Backend for Protocol {
    /// Hosts are `DATACENTER.TENANT.consul.test`.
    fn describe(&self, call: &mut Call) {
        let mut labels = call.host.split('.').map(str::to_owned);
        (call.region, call.credential) =
            (labels.next().unwrap_or_default(), labels.next().unwrap_or_default());
        call.service = "consul".into();
    }

    fn origin(&self, call: &Call) -> String {
        ORIGINS.lock().get(&(call.credential.clone(), call.region.clone())).cloned().unwrap_or_default()
    }

    fn error(&self, _: &Call, error: &CloudError) -> Reply {
        Reply::new(error.status, "text/plain", error.message.clone())
    }

    fn empty(&self, _: &Call) -> Reply {
        Reply::json(200, &json!([]))
    }

    fn not_found(&self, call: &Call) -> Option<Reply> {
        let is_acl = call.is("GET /v1/acl/policy/*|GET /v1/acl/token/*");
        let (status, message) = if is_acl { (403, "ACL not found") } else { (404, "Not found") };
        Some(Reply::new(status, "text/plain", message))
    }
}
