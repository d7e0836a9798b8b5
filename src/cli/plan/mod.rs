//! `holdfast plan`.

mod markdown;
mod rows;
mod text;
mod within;

use std::{
    error::Error,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Args, ValueEnum};
use futures::{StreamExt, stream};
use serde_json::{Value as Json, json};

use self::rows::{Row, advise, rank};
use super::{
    cluster::{Cluster, ClusterFlags, ListScope, Role, Unchecked},
    installation::Installation,
    manifests::{self, Manifest},
    output::{CommandResult, print, printable},
    progress,
};
use crate::{operator::Preview, reconcile::Action};

/// Objects that are planned at once.
const CONCURRENCY: usize = 16;

#[derive(Args)]
#[command(after_help = "Exits with 0 if nothing would change, 2 if something would, and 1 on an error.")]
pub struct Plan {
    /// A manifest, a folder of them, or - for standard input.
    #[arg(short, long = "filename", value_name = "FILE", required = true, num_args = 1..)]
    files: Vec<PathBuf>,
    /// The manifests as they were, such as the base branch's. What is only in these is planned as deleted.
    #[arg(long, value_name = "FILE", num_args = 1..)]
    base: Vec<PathBuf>,
    /// Read the folders inside folders too.
    #[arg(short = 'R', long)]
    recursive: bool,
    /// How to print the result.
    #[arg(short, long, value_enum, value_name = "FORMAT", default_value_t = Format::Text)]
    output: Format,
    #[command(flatten)]
    installation: Installation,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    #[value(alias = "table", alias = "wide")]
    Text,
    Json,
    #[value(alias = "md")]
    Markdown,
}

impl Plan {
    pub async fn run(self) -> Result<ExitCode, Box<dyn Error>> {
        let is_piped = |paths: &[PathBuf]| paths.iter().any(|path| path == Path::new("-"));
        if is_piped(&self.files) && is_piped(&self.base) {
            return Err("only one of -f and --base can be -; write the other to a file".into());
        }
        let read = if self.recursive { manifests::read_recursively } else { manifests::read };
        let (wanted, mut base) = (read(&self.files)?, read(&self.base)?);
        base.extend(in_deleted_namespaces(self.installation.cluster(), &wanted, &base).await?);
        let preview = {
            let _progress = progress::spinner("Loading providers");
            let objects = |all: &[Manifest]| all.iter().map(|it| it.object.clone()).collect::<Vec<_>>();
            Preview::open(self.installation.into(), &objects(&wanted), &objects(&base)).await?
        };
        let mut rows = forecast_all(&preview, &wanted, &base).await;
        // A change that touches no managed resource has an empty plan, which is no mistake.
        if rows.is_empty() && base.is_empty() {
            return Err(
                "these files hold no managed resource of any Provider, in them or in the cluster".into()
            );
        }
        advise(&mut rows);
        rows.sort_by_key(|row| rank(&row.forecast));
        print(&match self.output {
            Format::Text => printable(&text::render(&rows)),
            Format::Json => printable(&format!("{:#}\n", rows.iter().map(to_json).collect::<Json>())),
            Format::Markdown => markdown::render(&rows),
        })?;
        let any = |test: fn(Action) -> bool| rows.iter().any(|row| test(row.forecast.action));
        Ok(ExitCode::from(match () {
            () if any(|action| matches!(action, Action::Error | Action::Refuse)) => 1,
            () if any(|action| action != Action::None) => 2,
            () => 0,
        }))
    }
}

async fn forecast_all(preview: &Preview, wanted: &[Manifest], base: &[Manifest]) -> Vec<Row> {
    let deleted = preview.only_in_base(base, |manifest| &manifest.object);
    let progress = progress::steps("Planning", wanted.len() + deleted.len());
    let all = wanted.iter().map(|it| (it, false)).chain(deleted.into_iter().map(|it| (it, true)));
    let rows = stream::iter(all).map(async |(Manifest { origin, object }, is_deleted)| {
        let forecast =
            if is_deleted { preview.forecast_deletion(object).await } else { preview.forecast(object).await };
        progress.inc(1);
        Some(Row { origin: origin.to_string(), forecast: forecast? })
    });
    rows.buffered(CONCURRENCY).filter_map(std::future::ready).collect().await
}

/// A namespace takes all of its objects with it, whichever files they came from.
async fn in_deleted_namespaces(
    flags: &ClusterFlags,
    wanted: &[Manifest],
    base: &[Manifest],
) -> CommandResult<Vec<Manifest>> {
    fn namespace(Manifest { object, .. }: &Manifest) -> Option<&str> {
        let is_namespace = object["apiVersion"] == "v1" && object["kind"] == "Namespace";
        object["metadata"]["name"].as_str().filter(|_| is_namespace)
    }
    let (kept, mut found) = (wanted.iter().filter_map(namespace).collect::<Vec<_>>(), Vec::new());
    for manifest in base {
        let Some(name) = namespace(manifest).filter(|name| !kept.contains(name)) else { continue };
        let cluster = Cluster::open(flags).await?;
        let scope = ListScope { cluster_scoped: false, namespace: Some(name) };
        let inventory = cluster.inventory(scope).await;
        if let Some(why) = Unchecked::summary(&inventory.unchecked) {
            return Err(format!("cannot tell what would go with the namespace {name}: {why}").into());
        }
        for kind in cluster.kinds.iter().filter(|kind| kind.role == Role::Managed) {
            let resource = kind.resource();
            found.extend(inventory.objects.keys().filter(|key| *key.resource == resource).map(|key| {
                let metadata = json!({"name": key.name, "namespace": name});
                let object =
                    json!({"apiVersion": kind.api.api_version, "kind": kind.api.kind, "metadata": metadata});
                Manifest { origin: manifest.origin.clone(), object }
            }));
        }
    }
    Ok(found)
}

fn to_json(Row { forecast, .. }: &Row) -> Json {
    let mut json = json!(forecast);
    for (at, change) in forecast.changes.iter().enumerate() {
        let parts = within::changes(change);
        if !parts.is_empty() {
            json["changes"][at]["within"] = json!(parts);
        }
    }
    json
}
