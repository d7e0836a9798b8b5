//! A tenant in which every example is applied once, and meets one kind of fault.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs::File;
use std::io::Write as _;
use std::sync::Arc;

use holdfast_e2e::host::Run;
use holdfast_e2e::prelude::*;
use holdfast_e2e::proxy::Audit;
use holdfast_e2e::scenario::{Outcome, rename_targets};
use parking_lot::Mutex;

use super::change_faults::Targets;
use super::checks::Evidence;
use super::clouds::TestedCloud;
use super::faults::Disruption;
use super::owners::{Owners, attempt};
use super::plan::{Change, Plan};

/// It only bounds a failure. Some providers pause for two minutes by themselves.
pub const TIMEOUT: Duration = Duration::from_secs(300);
/// Long enough that a hundred creates at once can each save their journal within a quarter of it.
const SETTLE_WINDOW: &str = "40s";

pub struct Group<'a, C> {
    pub disruption: Disruption,
    pub plan: &'a Plan,
    pub scenario: &'a Private,
    pub cloud: C,
    pub owners: Owners,
    pub targets: Targets,
    audit: Arc<Audit>,
    /// The objects that have been applied.
    objects: Mutex<BTreeMap<usize, Object>>,
    /// Those of them that became Ready.
    pub ready: Mutex<BTreeSet<usize>>,
}

impl<'a, C: TestedCloud> Group<'a, C> {
    pub async fn open(disruption: Disruption, plan: &'a Plan, scenario: &'a Private) -> Result<Self> {
        let cloud = scenario.tenant::<C>().await?;
        let (audit, owners) = (cloud.begin().await?, Owners::watching(scenario.api_server()));
        let (targets, objects, ready) = Default::default();
        let group = Self { disruption, plan, scenario, cloud, owners, targets, audit, objects, ready };
        for mut secret in plan.example_set.secrets.iter().cloned() {
            group.rename(&mut secret["metadata"]["name"]);
            scenario.cluster().apply(&secret).await?;
        }
        if group.cloud.for_owner("").is_none() {
            group.connect(&group.cloud, &group.config()).await?;
        }
        Ok(group)
    }

    fn config(&self) -> String {
        format!("{}config", self.disruption.prefix())
    }

    async fn connect(&self, cloud: &C, name: &str) -> Result<()> {
        let spec = json!({"settleWindow": SETTLE_WINDOW, "maxConcurrentOperations": 1000});
        let account = self.scenario.connect(cloud, name).await?;
        account.configure(spec).await?;
        // Until the operator has taken that in, a create would run under the test environment's short window.
        account.config().within(TIMEOUT).ready().await.map(drop)
    }

    fn rename(&self, name: &mut Value) {
        *name = json!(format!("{}{}", self.disruption.prefix(), name.as_str().unwrap_or_default()));
    }

    /// Applies an example under this group's names and ProviderConfig.
    pub async fn apply(&self, at: usize) -> Result<Object> {
        let (example, mut config) = (self.plan.example(at), self.config());
        if let Some(own) = self.cloud.for_owner(&format!("{config}{at}")) {
            config += &at.to_string();
            self.owners.enrol(config.clone(), at);
            self.connect(&own, &config).await?;
        }
        let mut manifest = self.cloud.localise(&example.manifest)?;
        self.rename(&mut manifest["metadata"]["name"]);
        // An edit that makes a new revision is a create, and not the update that the run looks for.
        manifest["metadata"]["annotations"]["holdfast.dev/allow-replacement"] = json!("false");
        let spec = &mut manifest["spec"];
        rename_targets(spec, &|name| self.rename(name));
        spec["providerConfigRef"] = json!({"name": config});
        let sources = spec.get_mut("fieldsFrom").and_then(Value::as_array_mut).into_iter().flatten();
        sources.for_each(|source| self.rename(&mut source["name"]));
        if let Some(name) = spec.pointer_mut("/forProvider/name").filter(|_| C::SHARES_NAMES) {
            self.rename(name);
        }
        // Creates that a list could not tell apart take turns, and one may be held until the kill.
        for field in ["displayName", "shortName"] {
            spec["forProvider"].get_mut(field).into_iter().for_each(|name| self.rename(name));
        }
        let (version, plural) = (manifest["apiVersion"].as_str().unwrap_or_default(), &example.kind.plural);
        self.owners
            .enrol(format!("/apis/{version}/{plural}/{}{}", self.disruption.prefix(), example.name()), at);
        let object = self.scenario.cluster().apply(&manifest).await?.within(TIMEOUT);
        self.objects.lock().insert(at, object.clone());
        Ok(object)
    }

    pub fn objects(&self) -> BTreeMap<usize, Object> {
        self.objects.lock().clone()
    }

    pub fn evidence(&self, at: usize) -> Evidence {
        self.evidence_of(|call| self.owners.of(call) == Some(at))
    }

    pub fn evidence_with_updates(&self, at: usize) -> Evidence {
        self.evidence_of(|call| self.owners.of_create_or_update(call) == Some(at))
    }

    fn evidence_of(&self, test: impl Fn(&Call) -> bool) -> Evidence {
        let is_its = |call: &Call| call.write && test(call);
        Evidence { writes: self.cloud.calls_where(is_its), things: self.audit.made_by(is_its) }
    }

    /// Fails an example, and shows the end of its calls.
    pub fn fail(&self, at: usize, step: &'static str, error: &anyhow::Error) {
        self.plan.fail(at, step, &self.with_calls(at, error));
    }

    /// Fails an example's update or delete. That leaves the result of its creates as it is.
    pub fn fail_change(&self, at: usize, change: Change, error: &anyhow::Error) {
        let (example, step) = (self.plan.example(at), self.disruption.in_changes().unwrap_or("no fault"));
        let (ty, name, why) = (&example.terraform_type, example.name(), self.with_calls(at, error));
        self.plan.say(&format!("FAILED {ty} {name} at {change:?}, with {step}: {why}"));
        self.plan.note(at, change, Outcome::Failed(step.into()));
    }

    fn with_calls(&self, at: usize, error: &anyhow::Error) -> String {
        let calls = self.cloud.calls_where(|call| call.write && self.owners.of_any(call) == Some(at));
        let calls: String =
            calls.iter().rev().take(6).rev().map(|call| format!("\n        {call}")).collect();
        format!("({}) {error:#}{calls}", self.cloud.name())
    }

    /// What no object answers for: creates that none claimed, and what updates and deletes left behind.
    pub fn strays(&self) -> Vec<String> {
        let is_nobodys = |call: &Call| call.tenant == self.cloud.name() && self.owners.of(call).is_none();
        let creates =
            self.cloud.calls_where(|call| call.write && attempt(call).is_some() && is_nobodys(call));
        creates.iter().map(ToString::to_string).chain(self.audit.made_by(is_nobodys)).collect()
    }

    /// Adds to the request log beside the run's other logs.
    pub fn save_request_log(&self) -> Result<()> {
        let mut text = String::new();
        for call in self.cloud.calls("*") {
            let owner = self.owners.of_any(&call).map_or("-", |at| &self.plan.example(at).terraform_type);
            let reply = call.reply.as_ref().map(Reply::text).unwrap_or_default();
            writeln!(
                text,
                "{call} {owner} {:.600} => {:.1500}",
                call.text().replace('\n', " "),
                reply.replace('\n', " ")
            )?;
        }
        let name = format!("requests-{}{}.log", self.disruption.prefix(), self.plan.provider);
        let mut file = File::options().append(true).create(true).open(Run::current()?.logs().join(name))?;
        Ok(file.write_all(text.as_bytes())?)
    }
}
