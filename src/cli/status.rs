//! `holdfast status`.

use std::{collections::BTreeMap, error::Error, process::ExitCode};

use clap::Args;
use serde::Serialize;

use super::{
    cluster::{Cluster, ClusterFlags, Inventory, Leader, ListScope, Role, Unchecked},
    finding::{Finding, State},
    output::{Output, age, counted, labelled, table},
};
use crate::{operator::DEFAULT_NAMESPACE, state::left_over};

#[derive(Args)]
#[command(after_help = "Without -n or -A it covers cluster-scoped objects and the context's namespace.")]
pub struct Status {
    /// Cover only this namespace's managed resources.
    #[arg(short, long, conflicts_with = "all_namespaces")]
    namespace: Option<String>,
    /// Cover every namespace too.
    #[arg(short = 'A', long)]
    all_namespaces: bool,
    /// The most objects to show as text, or 0 for all.
    #[arg(long, value_name = "COUNT", default_value_t = 20)]
    limit: usize,
    /// Exit with 2 if anything is not Ready, and with 1 if a kind may not be listed.
    #[arg(long)]
    exit_code: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    cluster: ClusterFlags,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    leader: Option<Leader>,
    /// The one namespace that was covered, where others could have objects too.
    only_namespace: Option<String>,
    /// How many managed resources are in each state.
    counts: BTreeMap<State, usize>,
    /// Providers, then configs, then managed resources.
    not_ready: Vec<Finding>,
    unchecked: Vec<Unchecked>,
    /// How many objects have stored state and do not exist. It is absent for those who may not list that state.
    left_over_state: Option<usize>,
}

impl Status {
    pub async fn run(self) -> Result<ExitCode, Box<dyn Error>> {
        let cluster = Cluster::open(&self.cluster).await?;
        let namespace = self.namespace.as_deref().unwrap_or(cluster.client.default_namespace());
        let namespace = (!self.all_namespaces).then_some(namespace);
        let scope = ListScope { cluster_scoped: self.namespace.is_none(), namespace };
        let (mut inventory, leader) = tokio::join!(cluster.inventory(scope), cluster.leader());
        if !inventory.saw_something {
            let why = Unchecked::summary(&inventory.unchecked).unwrap_or_default();
            return Err(
                format!("{why}\nAsk for the view role, or give -n a namespace where you have it.").into()
            );
        }
        if self.namespace.is_some() {
            // A tenant may not read the Providers and shared configs, and did not ask for them.
            let is_shared =
                |name: &str| cluster.kinds.iter().any(|it| !it.namespaced && it.resource() == name);
            inventory.unchecked.retain(|it| !(it.forbidden && is_shared(&it.resource)));
        }
        let is_partial = self.namespace.is_some() || cluster.kinds.iter().any(|kind| kind.namespaced);
        let state = left_over(&cluster.client, operator_namespace(leader.as_ref())).await;
        let report = Report {
            left_over_state: state.ok().map(|state| state.len()),
            ..self.report(inventory, leader, namespace.filter(|_| is_partial))
        };
        self.output.print(&report, |report| self.text(report))?;
        Ok(self.exit_code(&report).into())
    }

    fn report(&self, inventory: Inventory, leader: Option<Leader>, namespace: Option<&str>) -> Report {
        let (mut counts, mut findings) = (BTreeMap::new(), Vec::new());
        for object in inventory.objects.values() {
            let finding = Finding::of(object, &self.cluster);
            if object.role == Role::Managed {
                *counts.entry(finding.state).or_default() += 1;
            }
            findings.extend((finding.state != State::Ready).then_some((object.role, finding)));
        }
        findings.sort_by_key(|(role, finding)| (*role, finding.state));
        Report {
            not_ready: findings.into_iter().map(|(_, finding)| finding).collect(),
            only_namespace: namespace.map(Into::into),
            unchecked: inventory.unchecked,
            left_over_state: None,
            leader,
            counts,
        }
    }

    fn exit_code(&self, report: &Report) -> u8 {
        let is_leaderless = report.leader.as_ref().is_some_and(|leader| !leader.live);
        if report.unchecked.iter().any(|it| self.exit_code || !it.forbidden) {
            1
        } else if self.exit_code && (is_leaderless || !report.not_ready.is_empty()) {
            2
        } else {
            0
        }
    }

    /// The summary comes last, where it stays on the screen.
    fn text(&self, report: &Report) -> String {
        let limit = if self.limit == 0 { usize::MAX } else { self.limit };
        let (shown, hidden) = report.not_ready.split_at(report.not_ready.len().min(limit));
        let mut text = findings(shown);
        if !hidden.is_empty() {
            text += &format!("... and {} more; --limit 0 shows all.\n\n", hidden.len());
        }
        let counts: Vec<_> = report.counts.iter().map(|(state, count)| format!("{count} {state}")).collect();
        text += &match report.counts.values().sum() {
            0 => "No managed resources.\n".into(),
            total => format!("{}: {}.\n", counted(total, "managed resource"), counts.join(", ")),
        };
        if let Some(namespace) = &report.only_namespace {
            text += &format!("Of the namespaces, only {namespace} was checked; -A checks all.\n");
        }
        if let Some(count) = report.left_over_state.filter(|count| *count > 0) {
            let list = self
                .cluster
                .holdfast(&format!("gc --namespace {}", operator_namespace(report.leader.as_ref())));
            text +=
                &format!("State is left over from {}. To see it: {list}\n", counted(count, "deleted object"));
        }
        text.extend(Unchecked::summary(&report.unchecked).map(|it| labelled("Warning: ", &it)));
        text.extend(report.leader.as_ref().map(|leader| self.leadership(leader)));
        text
    }

    fn leadership(&self, leader: &Leader) -> String {
        if let Some(identity) = leader.identity.as_ref().filter(|_| leader.live) {
            return format!("The operator is running: {identity} leads.\n");
        }
        let since = leader.renewed.map(|at| format!(" for {}", age(at))).unwrap_or_default();
        let look = self.cluster.kubectl(&format!("get pods -n {}", leader.namespace));
        labelled(
            "Warning: ",
            &format!("no operator has led{since}, so all of this may be stale. To see why:\n  {look}"),
        )
    }
}

fn operator_namespace(leader: Option<&Leader>) -> &str {
    leader.map_or(DEFAULT_NAMESPACE, |leader| &leader.namespace)
}

/// A table, with each row's advice under it.
fn findings(findings: &[Finding]) -> String {
    let header = ["OBJECT", "STATE", "REASON", "SINCE"].map(String::from);
    let row = |it: &Finding| {
        [it.object.clone(), it.state.to_string(), it.reason.clone(), it.since.map(age).unwrap_or_default()]
    };
    let lines = table([header].into_iter().chain(findings.iter().map(row)));
    let Some((header, rows)) = lines.split_first().filter(|_| !findings.is_empty()) else {
        return String::new();
    };
    let rows =
        rows.iter().zip(findings).map(|(row, it)| format!("{row}\n{}\n", it.advice("  Why:  ", "  Next: ")));
    format!("{header}\n{}", rows.collect::<String>())
}
