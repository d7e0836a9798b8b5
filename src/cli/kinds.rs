//! `holdfast kinds`.

use std::collections::{BTreeMap, BTreeSet};

use clap::Args;
use futures::{StreamExt, TryStreamExt, stream};
use serde::Serialize;

use super::{
    cluster::{CONCURRENCY, Cluster, ClusterFlags, Kind, Role},
    output::{CommandResult, Output, age, printable, table},
    progress,
};
use crate::{
    api::{About, Recovery},
    k8s::{describe, has_code},
    operator::DEFAULT_NAMESPACE,
    state::{SearchHistory, Searches},
};

#[derive(Args)]
pub struct Kinds {
    /// Show only the kinds whose name, group or Terraform type contains this.
    #[arg(value_name = "TEXT")]
    filter: Option<String>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    cluster: ClusterFlags,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    kind: String,
    api_version: String,
    resource: String,
    namespaced: bool,
    /// Both are absent for a kind that another controller, or an earlier release, installed.
    terraform_type: Option<String>,
    recovery: Option<Recovery>,
    /// What the search for new resources has shown in each location, for those who may read that.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    searches: BTreeMap<String, SearchHistory>,
}

impl Kinds {
    pub async fn run(self) -> CommandResult {
        let mut rows = rows(&Cluster::open(&self.cluster).await?).await?;
        let (served, wanted) = (rows.len(), self.filter.unwrap_or_default().to_lowercase());
        rows.retain(|row| {
            let names = [&row.kind, &row.resource].into_iter().chain(&row.terraform_type);
            names.map(|name| name.to_lowercase()).any(|name| name.contains(&wanted))
        });
        Ok(self.output.print(&rows, |rows| match served {
            0 => "No managed kinds are served. A Provider's spec.resources selects them.\n".into(),
            _ if rows.is_empty() => format!("No kind that is served has {wanted:?} in its names.\n"),
            _ => text(rows),
        })?)
    }
}

async fn rows(cluster: &Cluster) -> Result<Vec<Row>, String> {
    let managed = || cluster.kinds.iter().filter(|kind| kind.role == Role::Managed);
    let versions: BTreeSet<_> = managed().map(|kind| &kind.api.api_version).collect();
    let progress = progress::steps("Reading API groups", versions.len());
    let read = async |version| {
        let about = cluster.about(String::as_str(version)).await;
        progress.inc(1);
        // The API server publishes the schemas of a new group a moment after the group.
        about
            .or_else(|error| if has_code(&error, 404) { Ok(BTreeMap::new()) } else { Err(error) })
            .map(|it| (version, it))
            .map_err(|it| format!("cannot read the schemas of {version}: {}", describe(&it)))
    };
    let mut about: BTreeMap<_, _> =
        stream::iter(versions).map(read).buffered(CONCURRENCY).try_collect().await?;
    let namespace = cluster.leader().await.map_or(DEFAULT_NAMESPACE.into(), |leader| leader.namespace);
    let searches = Searches::new(&cluster.client, &namespace).list().await.unwrap_or_default();
    let row = |kind: &Kind| {
        let about = about.get_mut(&kind.api.api_version).and_then(|group| group.remove(&kind.api.kind));
        let (terraform_type, recovery) = about.map(|it: About| (it.terraform_type, it.recovery)).unzip();
        Row {
            kind: kind.api.kind.clone(),
            api_version: kind.api.api_version.clone(),
            resource: kind.resource(),
            namespaced: kind.namespaced,
            searches: terraform_type.as_ref().and_then(|ty| searches.get(ty)).cloned().unwrap_or_default(),
            terraform_type,
            recovery,
        }
    };
    Ok(managed().map(row).collect())
}

fn text(rows: &[Row]) -> String {
    let header = ["KIND", "APIVERSION", "NAMESPACED", "TERRAFORM-TYPE", "RECOVERY"].map(String::from);
    let cells = |row: &Row| {
        let [ty, class] = [row.terraform_type.clone(), row.recovery.map(|it| it.to_string())]
            .map(|it| it.unwrap_or_else(|| "<unknown>".into()));
        [row.kind.clone(), row.api_version.clone(), row.namespaced.to_string(), ty, class]
    };
    let present =
        Recovery::ALL.into_iter().filter(|class| rows.iter().any(|row| row.recovery == Some(*class)));
    let legend = table(present.map(|class| [format!("{class}:"), class.consequence().into()]));
    let kinds = table([header].into_iter().chain(rows.iter().map(cells)));
    let parts = [kinds, legend, searches(rows)].map(|lines| lines.join("\n"));
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
}

/// A table of what searches have shown, if any have. A type's two scopes share their rows.
fn searches(rows: &[Row]) -> Vec<String> {
    let header = ["SEARCHED-FOR", "FOUND", "MISSED", "DELAY", "CHECKED", "LOCATION"].map(String::from);
    let mut lines = BTreeSet::new();
    for Row { terraform_type, searches, .. } in rows {
        lines.extend(searches.iter().map(|(location, it)| {
            let delay = if it.found > 0 { format!("{}s", it.delay_seconds) } else { String::new() };
            let ty = terraform_type.clone().unwrap_or_default();
            [ty, it.found.to_string(), it.missed.to_string(), delay, age(it.checked), printable(location)]
        }));
    }
    if lines.is_empty() { Vec::new() } else { table([header].into_iter().chain(lines)) }
}
