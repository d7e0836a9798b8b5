//! Two Consul datacenters of one server each, with ACL and config-entry replication between them.

use std::fs;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::host::{Process, Run, Toolset, command, free_port};
use crate::wait::{eventually, eventually_within};
use crate::wire;

/// Every federation's management token, which also replicates.
pub(super) const TOKEN: &str = "00000000-0000-4000-8000-000000000001";
const UNKNOWN_TOKEN: &str = "00000000-0000-4000-8000-00000000dead";
/// The name of what the test environment itself writes, which listings leave out.
pub(super) const PROBE: &str = "testenv-probe";
const REPLICATED: [&str; 4] = ["acl/policies", "acl/roles", "acl/tokens", "config/service-defaults"];

pub(super) struct Datacenter {
    pub origin: String,
    wan_port: u16,
    process: Process,
}

impl Datacenter {
    async fn start(federation: &str, name: &str, tokens: Value, join: &[String]) -> Result<Self> {
        let folder = Run::current()?.folder("consul")?;
        let (http, wan_port) = (free_port()?, free_port()?);
        let config = json!({
            "datacenter": name, "primary_datacenter": "dc1", "node_name": name, "server": true, "bootstrap": true,
            "data_dir": folder.join("data"), "bind_addr": "127.0.0.1", "client_addr": "127.0.0.1",
            "ports": {"http": http, "serf_wan": wan_port, "serf_lan": free_port()?, "server": free_port()?, "dns": -1},
            "connect": {"enabled": name == "dc1"},
            "disable_update_check": true, "performance": {"raft_multiplier": 1},
            "retry_join_wan": join, "retry_interval_wan": "200ms",
            "acl": {"enabled": true, "default_policy": "deny", "enable_token_replication": true, "tokens": tokens},
        });
        fs::write(folder.join("agent.json"), config.to_string())?;
        let mut consul = command(Toolset::Consul.program("consul").await?)?;
        consul.current_dir(folder).args(["agent", "-config-file=agent.json"]).env("CHECKPOINT_DISABLE", "1");
        let process = Process::spawn(&format!("{federation}-{name}"), &mut consul)?;
        Ok(Self { origin: format!("http://127.0.0.1:{http}"), wan_port, process })
    }

    pub async fn call(&self, method: &str, path: &str, body: &Value) -> Result<Value> {
        wire::json(method, &format!("{}/v1/{path}", self.origin), &[("x-consul-token", TOKEN)], body).await
    }

    pub async fn get(&self, path: &str) -> Result<Value> {
        self.call("GET", path, &Value::Null).await
    }

    /// What identifies the present version of everything that is replicated.
    async fn contents(&self) -> Result<Vec<String>> {
        let mut all = Vec::new();
        for path in REPLICATED {
            let items = self.get(path).await?;
            let identify =
                |item: &Value| format!("{path} {} {} {}", item["Name"], item["AccessorID"], item["Hash"]);
            all.extend(items.as_array().into_iter().flatten().map(identify));
        }
        all.sort();
        Ok(all)
    }
}

pub(super) struct Federation {
    pub primary: Datacenter,
    pub secondary: Datacenter,
}

impl Federation {
    pub async fn start(name: &str) -> Result<Self> {
        let primary = Datacenter::start(name, "dc1", json!({"master": TOKEN, "agent": TOKEN}), &[]).await?;
        let entry = json!({"Kind": "service-defaults", "Name": PROBE});
        primary.process.started(|| primary.call("PUT", "config", &entry)).await?;
        let join = [format!("127.0.0.1:{}", primary.wan_port)];
        let secondary =
            Datacenter::start(name, "dc2", json!({"replication": TOKEN, "agent": TOKEN}), &join).await?;
        let federation = Self { primary, secondary };
        // Config entries start to replicate later than ACLs, hence the entry above.
        federation.secondary.process.started(|| federation.check_replicated()).await?;
        Ok(federation)
    }

    async fn check_replicated(&self) -> Result<()> {
        let status = self.secondary.get("acl/replication").await?;
        ensure!(status["ReplicatedTokenIndex"].as_u64() > Some(0), "tokens do not replicate yet: {status}");
        let (primary, secondary) = (self.primary.contents().await?, self.secondary.contents().await?);
        ensure!(primary == secondary, "dc1 has {primary:?} and dc2 has {secondary:?}");
        Ok(())
    }

    pub async fn pause(&self) -> Result<()> {
        let last_error =
            || async { anyhow::Ok(self.secondary.get("acl/replication").await?["LastError"].take()) };
        let before = last_error().await?;
        // The token must not exist: with a real one that may read nothing, dc2 would delete all that it has.
        self.replicate_with(UNKNOWN_TOKEN).await?;
        // Each replicator has a blocking query open under the old token. One write of its kind uses that up.
        let name = format!("{PROBE}-{}", Run::current()?.serial());
        let named = json!({"Name": name});
        let entry = json!({"Kind": "service-defaults", "Name": name});
        for (path, body) in [("acl/role", &named), ("acl/policy", &named), ("config", &entry)] {
            self.primary.call("PUT", path, body).await?;
        }
        self.primary.call("PUT", "acl/token", &json!({"Description": name})).await?;
        eventually("replication fails", || async { Ok((last_error().await? != before).then_some(())) })
            .await?;
        // The config-entry replicator has no status. If it had a query open, this entry is its last delivery;
        // if it had none, the entry never comes, and it is paused all the same.
        let path = format!("config/service-defaults/{name}");
        let delivered = || async { Ok(self.secondary.get(&path).await.ok()) };
        let _ = eventually_within(Duration::from_secs(2), "the last entry is delivered", delivered).await;
        Ok(())
    }

    pub async fn resume(&self) -> Result<()> {
        self.replicate_with(TOKEN).await?;
        self.secondary.process.started(|| self.check_replicated()).await
    }

    async fn replicate_with(&self, token: &str) -> Result<()> {
        self.secondary.call("PUT", "agent/token/replication", &json!({"Token": token})).await.map(drop)
    }
}
