//! Real Keystone, Neutron and Nova. A tenant is a project.

mod servers;

use std::ops::Deref;
use std::sync::Arc;

use anyhow::{Result, bail};
use serde_json::{Value, json};

use self::servers::{PASSWORD, REGION, Servers, log_in};
use super::{Cloud, Kind, Provider, Resource, kinds};
use crate::host::Run;
use crate::proxy::{Audit, Proxy, Tenant};
use crate::wire;

kinds! {
    COMPUTE_SECGROUP = "openstack_compute_secgroup_v2", "compute", "SecgroupV2";
    SECGROUP = "openstack_networking_secgroup_v2", "networking", "SecgroupV2";
    SECGROUP_RULE = "openstack_networking_secgroup_rule_v2", "networking", "SecgroupRuleV2";
}

/// One project. Nova keeps its groups in Neutron, so both kinds of group list the same resources, and
/// [`SECGROUP_RULE`] lists inline rules too, but not the two egress rules that every group starts with.
#[derive(Clone)]
pub struct OpenStack {
    tenant: Tenant,
    servers: &'static Servers,
    project: String,
    token: String,
    label: Option<String>,
}

impl Cloud for OpenStack {
    const PROVIDER: Provider = Provider {
        name: "openstack",
        source: "hashicorp/openstack",
        version: "1.31.0",
        secrets: &["password"],
        kinds: KINDS,
    };

    async fn open(prefix: &str) -> Result<Self> {
        let servers = Servers::shared().await?;
        let tenant = Tenant::new(&format!("{prefix}openstack-{}", Run::current()?.serial()));
        let project = servers.create_project(tenant.name()).await?;
        Proxy::shared().await?.enrol(&project, &tenant);
        let token = log_in(&servers.origins, tenant.name()).await?;
        Ok(Self { tenant, servers, project, token, label: None })
    }

    fn settings(&self) -> Value {
        let mut settings = json!({
            "auth_url": format!("https://keystone.{}.openstack.test/v3", self.project),
            "region": REGION,
            "tenant_id": self.project,
            "user_name": self.tenant.name(),
            "user_domain_id": "default",
            "password": PASSWORD,
        });
        if let Some(label) = &self.label {
            let url = |service, version| {
                format!("https://{service}.{}.{label}.openstack.test/{version}/", self.project)
            };
            settings["endpoint_overrides"] = json!({
                "compute": url("nova", "v2.1"), "identity": url("keystone", "v3"), "network": url("neutron", "v2.0"),
            });
        }
        settings
    }

    async fn list(&self, kind: Kind) -> Result<Vec<Resource>> {
        let listing = self.neutron("GET", "security-groups", Value::Null).await?;
        let mut groups = Resource::all(&listing["security_groups"], "id");
        groups.retain(|group| group.document["name"] != "default");
        let rules =
            groups.iter().flat_map(|group| Resource::all(&group.document["security_group_rules"], "id"));
        let is_given = |rule: &Value| rule["direction"] == "egress" && rule["protocol"].is_null();
        match kind {
            COMPUTE_SECGROUP | SECGROUP => Ok(groups),
            SECGROUP_RULE => Ok(rules.filter(|rule| !is_given(&rule.document)).collect()),
            _ => {
                bail!("the test environment cannot list {}: ask Neutron with `neutron`", kind.terraform_type)
            }
        }
    }

    async fn inventory(&self) -> Result<Vec<String>> {
        super::inventory_of(self, &[SECGROUP, SECGROUP_RULE]).await
    }
}

impl OpenStack {
    /// The same project and request log, under hosts whose third label tells these calls from others.
    pub fn labelled(&self, label: &str) -> Self {
        Self { label: Some(label.to_owned()), ..self.clone() }
    }

    /// Makes the project's member an administrator of the whole cloud.
    pub async fn promote(&self) -> Result<()> {
        self.servers.grant(&self.project, self.tenant.name(), "admin").await
    }

    /// Lists the rows of the servers' databases after each write from now on. All projects share those, so make
    /// every one before the first write.
    pub async fn audit(&self) -> Result<Arc<Audit>> {
        // Listing makes the default group, which the first write would otherwise seem to have made.
        self.list(SECGROUP).await?;
        self.submit_to(Arc::clone(&self.servers.audit)).await
    }

    /// Calls Neutron as the project's member, past the faults and the request log. `path` follows `/v2.0/`.
    pub async fn neutron(&self, method: &str, path: &str, body: Value) -> Result<Value> {
        let url = format!("{}/v2.0/{path}", self.servers.origins.neutron);
        wire::json(method, &url, &[("x-auth-token", &self.token)], &body).await
    }

    /// Sets the project's real quota of security groups, besides its default group. Over it, Nova answers
    /// 403 and Neutron 409.
    pub async fn limit_security_groups(&self, limit: Option<u32>) -> Result<()> {
        // Listing makes the default group, which counts against the quota.
        self.list(SECGROUP).await?;
        let url = format!("{}/v2.0/quotas/{}", self.servers.origins.neutron, self.project);
        let quota = json!({"security_group": limit.map_or(-1, |limit| i64::from(limit) + 1), "force": true});
        self.servers.as_admin("PUT", &url, &json!({"quota": quota})).await.map(drop)
    }
}

impl Deref for OpenStack {
    type Target = Tenant;

    fn deref(&self) -> &Tenant {
        &self.tenant
    }
}
