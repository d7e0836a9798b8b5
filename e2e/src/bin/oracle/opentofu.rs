//! OpenTofu's side.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use holdfast::schema::{Block, Nesting, Shape, Type, Value};
use holdfast_e2e::{tofu::Tofu, wait::eventually_within};
use rustix::process::Signal;
use serde_json::{Value as Json, json};

use crate::resource::{Resource, Resources, Target};

pub struct OpenTofu(pub Tofu);

impl OpenTofu {
    /// Applies every resource, and returns the error of each that failed, by its address. An emulator may never show
    /// what a provider waits for, so the apply is interrupted once nothing has finished for `patience`.
    pub async fn apply(&self, resources: &Resources, patience: Duration) -> Result<BTreeMap<String, String>> {
        self.declare(resources)?;
        let process = self.0.begin(&["apply", "-auto-approve", "-json", "-parallelism=200"]).await?;
        let log = || fs::read_to_string(process.log()).unwrap_or_default();
        let mut progress = (0, Instant::now());
        let status = eventually_within(patience * 20, "OpenTofu ends", || {
            let text = log();
            let finished = text.matches("_complete\"").count();
            let mut sent = Ok(());
            if finished != progress.0 || !text.contains("\"apply_start\"") {
                progress = (finished, Instant::now());
            } else if progress.1.elapsed() > patience {
                (progress.1, sent) = (Instant::now(), process.signal(Signal::INT));
            }
            std::future::ready(sent.map(|()| process.exit_status()))
        });
        let status = status.await?;
        let mut failures = BTreeMap::new();
        for line in messages(&log()) {
            let (started, problem) = (&line["hook"]["resource"]["addr"], &line["diagnostic"]);
            match (line["type"].as_str(), started.as_str(), problem["address"].as_str()) {
                (Some("apply_start"), Some(address), _) => {
                    failures.insert(address.into(), "it did not end".into())
                }
                (Some("apply_complete"), Some(address), _) => failures.remove(address),
                (_, _, Some(address)) if problem["severity"] == "error" => failures
                    .insert(address.to_owned(), format!("{} {}", problem["summary"], problem["detail"])),
                _ => None,
            };
        }
        ensure!(status.success() || !failures.is_empty(), "OpenTofu failed: {}", process.log_tail());
        Ok(failures)
    }

    /// Those of these addresses for which a plan still has a change.
    pub async fn unsettled(&self, addresses: &[String]) -> Result<BTreeSet<String>> {
        if addresses.is_empty() {
            return Ok(BTreeSet::new());
        }
        let targets: Vec<_> = addresses.iter().map(|address| format!("-target={address}")).collect();
        let arguments: Vec<_> =
            ["plan", "-json"].into_iter().chain(targets.iter().map(String::as_str)).collect();
        let changes =
            messages(&self.0.run(&arguments).await?).into_iter().filter(|it| it["type"] == "planned_change");
        Ok(changes.filter_map(|it| Some(it["change"]["resource"]["addr"].as_str()?.to_owned())).collect())
    }

    /// Drops resources from the state, and leaves them in the cloud.
    pub async fn forget(&self, resources: &[&Resource]) -> Result<()> {
        let state = self.0.state();
        let addresses: Vec<_> =
            resources.iter().filter(|it| !attributes(&state, it).is_null()).map(|it| it.address()).collect();
        if !addresses.is_empty() {
            let arguments = ["state", "rm"].into_iter().chain(addresses.iter().map(String::as_str));
            self.0.run(&arguments.collect::<Vec<_>>()).await?;
        }
        Ok(())
    }

    fn declare(&self, resources: &Resources) -> Result<()> {
        let quote = |text: &str| text.replace("${", "$${").replace("%{", "%%{");
        let refer = |target: Target| match resources.all.contains_key(&target.at) {
            true => {
                let Target { resource, attribute, strip, add, .. } = target;
                format!("{add}${{trimprefix({}.{attribute}, {strip:?})}}", resource.address())
            }
            false => quote(&target.value()),
        };
        let mut declared = json!({"resource": {}});
        for resource in resources.all.values() {
            let config = resources.config(resource, &resource.arguments, &quote, &refer)?;
            declared["resource"][&resource.ty.name][resource.label()] =
                body(&resource.ty.schema.block, &config);
        }
        self.0.declare(&declared)
    }
}

/// What a state file has for a resource.
pub fn attributes<'a>(state: &'a Json, resource: &Resource) -> &'a Json {
    let mut all = state["resources"].as_array().into_iter().flatten();
    let found = all.find(|it| it["type"] == resource.ty.name && it["name"] == resource.label());
    found.map_or(&Json::Null, |it| &it["instances"][0]["attributes"])
}

fn messages(output: &str) -> Vec<Json> {
    output.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

/// A block in Terraform's JSON syntax.
fn body(block: &Block, config: &Value) -> Json {
    let set = block.fields.iter().filter(|(name, _)| !config.get(name).is_null());
    let written = set.map(|(name, field)| {
        let json = match (&field.shape, config.get(name)) {
            (Shape::Plain(Type::Dynamic), value) => value.to_manifest(),
            (Shape::Plain(ty), value) => value.to_json(ty),
            (Shape::Nested(nested), Value::List(items)) => {
                items.iter().map(|it| body(&nested.block, it)).collect()
            }
            (Shape::Nested(nested), Value::Map(entries)) if nested.nesting == Nesting::Map => {
                entries.iter().map(|(key, it)| (key, body(&nested.block, it))).collect()
            }
            (Shape::Nested(nested), value) => body(&nested.block, value),
        };
        (name, json)
    });
    written.collect()
}
