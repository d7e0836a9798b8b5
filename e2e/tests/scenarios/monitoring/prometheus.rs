//! A real Prometheus with the shipped rules.

use std::{fs, path::PathBuf};

use holdfast_e2e::{
    host::{Process, Run, Toolset, command, free_port, repository},
    prelude::*,
    wire,
};

pub const TARGET_LABELS: [&str; 6] = ["container", "endpoint", "job", "namespace", "pod", "service"];

pub fn shipped(file: &str) -> PathBuf {
    repository().join("charts/holdfast/files").join(file)
}

pub struct Prometheus {
    address: String,
    _process: Process,
}

impl Prometheus {
    pub async fn scraping(target: &str) -> Result<Self> {
        let (folder, address) =
            (Run::current()?.folder("prometheus")?, format!("127.0.0.1:{}", free_port()?));
        // Prometheus Operator gives every target these, and Prometheus renames a series' own labels of these names.
        let labels: Value = TARGET_LABELS.iter().map(|name| (*name, "holdfast")).collect();
        let config = json!({
            "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
            "rule_files": [shipped("alerts.yaml")],
            "scrape_configs": [{"job_name": "holdfast", "static_configs": [{"targets": [target], "labels": labels}]}],
        });
        fs::write(folder.join("prometheus.yml"), config.to_string())?;
        let mut run = command(Toolset::Prometheus.program("prometheus").await?)?;
        let process = Process::spawn(
            &format!("prometheus-{address}"),
            run.current_dir(folder).args(["--web.listen-address", &address]),
        )?;
        let ready = format!("http://{address}/-/ready");
        process.started(|| wire::get(&ready)).await?;
        Ok(Self { address, _process: process })
    }

    async fn get(&self, path: &str) -> Result<Value> {
        let url = format!("http://{}/api/v1/{path}", self.address);
        Ok(wire::json("GET", &url, &[], &Value::Null).await?["data"].take())
    }

    /// Waits until a query has a result.
    pub async fn finds(&self, query: &str) -> Result<()> {
        let path =
            format!("query?query={}", form_urlencoded::byte_serialize(query.as_bytes()).collect::<String>());
        let has_one = || async { Ok(self.get(&path).await?["result"].get(0).map(drop)) };
        eventually(&format!("{query} has a result"), has_one).await
    }

    /// Waits until just these alerts are in one of these states, and returns them by name.
    pub async fn alerts(&self, states: &[&str], names: &[&str]) -> Result<Vec<Value>> {
        let firing = || async {
            let mut alerts: Vec<Value> = serde_json::from_value(self.get("alerts").await?["alerts"].take())?;
            alerts.retain(|alert| states.iter().any(|state| alert["state"] == *state));
            alerts.sort_by_key(|alert| alert["labels"]["alertname"].to_string());
            Ok(Some(alerts).filter(|all| all.iter().map(|it| &it["labels"]["alertname"]).eq(names)))
        };
        eventually(&format!("the alerts that are {states:?} are {names:?}"), firing).await
    }
}
