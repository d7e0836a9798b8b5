//! `holdfast explain`.

mod create;
mod edges;
mod history;
mod tree;

use clap::Args;
use serde::Serialize;

use self::{create::Create, history::History, tree::Node};
use super::{
    cluster::{Cluster, ClusterFlags, Inventory, Kind, ListScope, Object, Unchecked},
    finding::Finding,
    output::{CommandResult, Output, age, labelled, table},
};
use crate::api::{About, Change, Condition, annotations::EXTERNAL_NAME};

#[derive(Args)]
pub struct Explain {
    /// A managed resource, a config or a Provider. Add the start of the kind's group where two kinds share a name.
    #[arg(value_name = "KIND/NAME")]
    object: String,
    /// For those who type KIND NAME, as kubectl lets them.
    #[arg(hide = true)]
    name: Option<String>,
    /// The namespace of a namespaced object [default: the context's].
    #[arg(short, long)]
    namespace: Option<String>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    cluster: ClusterFlags,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Explanation {
    #[serde(flatten)]
    finding: Finding,
    #[serde(flatten)]
    about: Option<About>,
    external_name: Option<String>,
    create: Option<Create>,
    plan: Vec<Change>,
    conditions: Vec<Condition>,
    #[serde(flatten)]
    history: History,
    needs: Vec<Node>,
    needed_by: Vec<Node>,
    unchecked: Vec<Unchecked>,
}

impl Explain {
    pub async fn run(self) -> CommandResult {
        let cluster = Cluster::open(&self.cluster).await?;
        let typed = self.name.map_or(self.object.clone(), |name| format!("{}/{name}", self.object));
        let (kind, object) = cluster.object_named(&typed, self.namespace.as_deref()).await?;
        Ok(self.output.print(&Explanation::gather(&cluster, kind, &object).await, Explanation::text)?)
    }
}

impl Explanation {
    async fn gather(cluster: &Cluster, kind: &Kind, object: &Object) -> Self {
        let (inventory, history, about) = tokio::join!(
            surroundings(cluster, object),
            History::of(cluster, object),
            cluster.about(&kind.api.api_version)
        );
        let mut finding = Finding::of(object, &cluster.flags);
        finding.next.retain(|it| it.command != cluster.flags.holdfast(&format!("explain {}", object.key)));
        let [needs, needed_by] = tree::both_ways(cluster, &inventory, object);
        Self {
            about: about.ok().and_then(|mut group| group.remove(&kind.api.kind)),
            external_name: object.annotation(EXTERNAL_NAME).map(Into::into),
            create: Create::of(object),
            plan: object.status.plan.clone(),
            conditions: object.status.conditions.iter().cloned().collect(),
            unchecked: inventory.unchecked,
            finding,
            history,
            needs,
            needed_by,
        }
    }

    fn text(&self) -> String {
        let sections = [
            ("Create", self.create.as_ref().map(Create::lines).unwrap_or_default()),
            ("Differs from the cloud", self.plan.iter().map(change).collect()),
            ("Conditions", table(self.conditions.iter().map(|it| self.condition(it)))),
            ("History", self.history.lines()),
            ("Needs", tree::lines(&self.needs)),
            ("Needed by", tree::lines(&self.needed_by)),
        ];
        let mut text = self.heading();
        for (title, lines) in sections.into_iter().filter(|(_, lines)| !lines.is_empty()) {
            text += &format!("\n{title}:\n{}", labelled("  ", &lines.join("\n")));
        }
        text.extend(
            Unchecked::summary(&self.unchecked).map(|it| format!("\nThe trees may lack objects. {it}\n")),
        );
        text
    }

    fn heading(&self) -> String {
        let Finding { object, state, reason, since, .. } = &self.finding;
        let since = since.map(|at| format!(", for {}", age(at))).unwrap_or_default();
        let mut text = format!("Object:    {object}\n");
        text.extend(self.external_name.as_ref().map(|name| format!("In cloud:  {name}\n")));
        if let Some(About { terraform_type, recovery }) = &self.about {
            text +=
                &format!("Type:      {terraform_type}\nRecovery:  {recovery}: {}\n", recovery.consequence());
        }
        text + &format!("State:     {state} ({reason}){since}\n")
            + &self.finding.advice("Why:       ", "Next:      ")
    }

    /// Several conditions repeat the message that the heading has.
    fn condition(&self, condition: &Condition) -> [String; 4] {
        let message = condition.message.lines().next().filter(|line| !self.finding.message.contains(line));
        [
            format!("{}={:?}", condition.kind, condition.status),
            condition.reason.clone(),
            condition.last_transition_time.parse().map(age).unwrap_or_default(),
            message.unwrap_or_default().into(),
        ]
    }
}

/// References cross namespaces and scopes, but a tenant may list only its own namespace.
async fn surroundings(cluster: &Cluster, object: &Object) -> Inventory {
    let all = cluster.inventory(ListScope { cluster_scoped: true, namespace: None }).await;
    match object.key.namespace.as_deref() {
        namespace @ Some(_) if !all.covers(&object.key) => {
            cluster.inventory(ListScope { cluster_scoped: true, namespace }).await
        }
        _ => all,
    }
}

fn change(Change { field, from, to, requires_replacement }: &Change) -> String {
    format!("{field}: {from} -> {to}{}", if *requires_replacement { "  # forces replacement" } else { "" })
}
