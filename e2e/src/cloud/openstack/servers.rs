//! Keystone, Neutron and Nova, and the administrator's way into them.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tokio::sync::OnceCell;

use crate::host::{Process, Run, Toolset, command, free_port, repository};
use crate::proxy::{Audit, Backend, Call, Census, CloudError, Proxy, Reply};
use crate::wire;

/// Everyone's password. `python/stack/server.py` gives the administrator the same.
pub(super) const PASSWORD: &str = "testenv-password";
pub(super) const REGION: &str = "RegionOne";

/// Where the services listen.
#[derive(Clone)]
pub(super) struct Origins {
    pub keystone: String,
    pub neutron: String,
    pub nova: String,
}

pub(super) struct Servers {
    pub origins: Origins,
    pub audit: Arc<Audit>,
    admin_token: String,
    _processes: [Process; 3],
}

impl Servers {
    pub async fn shared() -> Result<&'static Self> {
        static SHARED: OnceCell<Servers> = OnceCell::const_new();
        SHARED.get_or_try_init(Self::start).await
    }

    async fn start() -> Result<Self> {
        let ports = [free_port()?, free_port()?, free_port()?, free_port()?];
        let [keystone, neutron, nova, _] = ports.map(|port| format!("http://127.0.0.1:{port}"));
        let origins = Origins { keystone, neutron, nova };
        let processes =
            [spawn("keystone", ports).await?, spawn("neutron", ports).await?, spawn("nova", ports).await?];
        let admin_token = processes[0].started(|| log_in(&origins, "admin")).await?;
        processes[1].started(|| wire::get(&origins.neutron)).await?;
        processes[2].started(|| wire::get(&origins.nova)).await?;
        let counted = origins.clone();
        let audit = Audit::new(move || rows(counted.clone()));
        let servers = Self { origins, audit, admin_token, _processes: processes };
        servers.publish("identity", &format!("{}/v3", servers.origins.keystone)).await?;
        // Keystone fills in the project, which is how the proxy knows whose a call is.
        servers.publish("network", "https://neutron.$(project_id)s.openstack.test").await?;
        servers.publish("compute", "https://nova.$(project_id)s.openstack.test/v2.1").await?;
        Proxy::shared().await?.route("openstack.test", servers.origins.clone());
        Ok(servers)
    }

    async fn publish(&self, kind: &str, url: &str) -> Result<()> {
        let service = self.create("service", json!({"type": kind, "name": kind})).await?;
        let endpoint = json!({"service_id": service, "interface": "public", "region_id": REGION, "url": url});
        self.create("endpoint", endpoint).await.map(drop)
    }

    /// Makes a project and its one member, both called `name`. Returns the project's id.
    pub async fn create_project(&self, name: &str) -> Result<String> {
        let project = self.create("project", json!({"name": name, "domain_id": "default"})).await?;
        self.create("user", json!({"name": name, "domain_id": "default", "password": PASSWORD})).await?;
        self.grant(&project, name, "member").await?;
        Ok(project)
    }

    /// Gives the user of this name the role of this name in a project.
    pub async fn grant(&self, project: &str, user: &str, role: &str) -> Result<()> {
        let (user, role) = (self.id_of("users", user).await?, self.id_of("roles", role).await?);
        let url = format!("{}/v3/projects/{project}/users/{user}/roles/{role}", self.origins.keystone);
        self.as_admin("PUT", &url, &Value::Null).await.map(drop)
    }

    async fn id_of(&self, nouns: &str, name: &str) -> Result<String> {
        let url = format!("{}/v3/{nouns}?name={name}", self.origins.keystone);
        let found = self.as_admin("GET", &url, &Value::Null).await?;
        Ok(found[nouns][0]["id"]
            .as_str()
            .with_context(|| format!("Keystone's {nouns} lack {name}"))?
            .to_owned())
    }

    async fn create(&self, noun: &str, fields: Value) -> Result<String> {
        let url = format!("{}/v3/{noun}s", self.origins.keystone);
        let made = self.as_admin("POST", &url, &json!({noun: fields})).await?;
        Ok(made[noun]["id"].as_str().with_context(|| format!("Keystone's new {noun} has no id"))?.to_owned())
    }

    pub async fn as_admin(&self, method: &str, url: &str, body: &Value) -> Result<Value> {
        wire::json(method, url, &[("x-auth-token", &self.admin_token)], body).await
    }
}

async fn rows(Origins { keystone, neutron, nova }: Origins) -> Result<Census> {
    let mut all = BTreeSet::new();
    for origin in [keystone, neutron, nova] {
        all.extend(serde_json::from_str::<Vec<String>>(
            &wire::get(&format!("{origin}/_testenv/rows")).await?,
        )?);
    }
    Ok(Census::Whole(all))
}

async fn spawn(service: &str, ports: [u16; 4]) -> Result<Process> {
    let mut python = command(Toolset::OpenStack.program("python").await?)?;
    python.current_dir(repository().join("e2e/python")).args(["-m", "stack.server", service]);
    python.arg(Run::current()?.folder(service)?).args(ports.map(|port| port.to_string()));
    Process::spawn(service, &mut python)
}

/// A token for the user `name` in the project of the same name.
pub(super) async fn log_in(origins: &Origins, name: &str) -> Result<String> {
    let domain = json!({"id": "default"});
    let user = json!({"name": name, "domain": domain, "password": PASSWORD});
    let identity = json!({"methods": ["password"], "password": {"user": user}});
    let auth =
        json!({"auth": {"identity": identity, "scope": {"project": {"name": name, "domain": domain}}}});
    let (headers, _) =
        wire::fetch("POST", &format!("{}/v3/auth/tokens", origins.keystone), &[], &auth).await?;
    Ok(headers.get("x-subject-token").context("Keystone sent no token")?.to_str()?.to_owned())
}

impl Backend for Origins {
    /// Hosts are `SERVICE.PROJECT.openstack.test`.
    fn describe(&self, call: &mut Call) {
        let mut labels = call.host.split('.').map(str::to_owned);
        (call.service, call.credential) =
            (labels.next().unwrap_or_default(), labels.next().unwrap_or_default());
        call.region = REGION.into();
        // Logging in is a POST that changes no resource.
        call.write &= !call.path.ends_with("/auth/tokens");
    }

    fn origin(&self, call: &Call) -> String {
        match call.service.as_str() {
            "neutron" => self.neutron.clone(),
            "nova" => self.nova.clone(),
            _ => self.keystone.clone(),
        }
    }

    fn error(&self, call: &Call, CloudError { status, code, message }: &CloudError) -> Reply {
        let body = match call.service.as_str() {
            "neutron" => json!({"NeutronError": {"type": code, "message": message, "detail": ""}}),
            "nova" => json!({code: {"code": status, "message": message}}),
            _ => json!({"error": {"code": status, "title": code, "message": message}}),
        };
        Reply::json(*status, &body)
    }

    fn empty(&self, call: &Call) -> Reply {
        let collection = call.path.rsplit('/').next().unwrap_or_default().trim_start_matches("os-");
        Reply::json(200, &json!({collection.replace('-', "_"): []}))
    }
}
