//! `holdfast kinds`.

use std::collections::{BTreeMap, BTreeSet};

use clap::Args;
use futures::{StreamExt, TryStreamExt, stream};
use serde::Serialize;

use super::{
    cluster::{CONCURRENCY, Cluster, ClusterFlags, Kind, Role},
    output::{CommandResult, Output, table},
    progress,
};
use crate::{
    api::{About, Recovery},
    k8s::describe,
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
        about
            .map(|it| (version, it))
            .map_err(|it| format!("cannot read the schemas of {version}: {}", describe(&it)))
    };
    let mut about: BTreeMap<_, _> =
        stream::iter(versions).map(read).buffered(CONCURRENCY).try_collect().await?;
    let row = |kind: &Kind| {
        let about = about.get_mut(&kind.api.api_version).and_then(|group| group.remove(&kind.api.kind));
        let (terraform_type, recovery) = about.map(|it: About| (it.terraform_type, it.recovery)).unzip();
        Row {
            kind: kind.api.kind.clone(),
            api_version: kind.api.api_version.clone(),
            resource: kind.resource(),
            namespaced: kind.namespaced,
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
    format!(
        "{}\n\n{}\n",
        table([header].into_iter().chain(rows.iter().map(cells))).join("\n"),
        legend.join("\n")
    )
}
