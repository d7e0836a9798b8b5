//! `holdfast migrate`: Upjet's manifests or live objects, as manifests that adopt the same resources.

mod convert;
mod families;
mod live;
mod metadata;
mod ownership;

use std::{
    collections::{HashMap, HashSet},
    error::Error,
    path::PathBuf,
    process::ExitCode,
};

use clap::Args;
use serde_json::Value as Json;

use self::{
    convert::{Conversion, Options},
    families::Families,
    metadata::{Identity, is_exported},
};
use super::{
    cluster::ClusterFlags,
    installation::Providers,
    manifests::{self, Manifest},
    report::{EXIT_CODES, ObjectReport, Report},
};

#[derive(Args)]
#[command(after_help = EXIT_CODES)]
pub struct Migrate {
    /// A manifest or an export, a folder of them, or - for standard input.
    #[arg(short, long = "filename", value_name = "FILE", num_args = 1.., required_unless_present = "live")]
    files: Vec<PathBuf>,
    /// Convert the cluster's Upjet objects. With --filename, take only their external names.
    #[arg(long)]
    live: bool,
    /// Print only the Providers that the converted objects need.
    #[arg(long)]
    providers_only: bool,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    cluster: ClusterFlags,
    #[command(flatten)]
    providers: Providers,
}

/// An object to convert, and where to say that it was.
struct Input {
    origin: String,
    object: Json,
    /// The same object as the cluster has it, if this is its manifest.
    export: Option<Json>,
}

impl Migrate {
    pub async fn run(self) -> Result<ExitCode, Box<dyn Error>> {
        let mut families = Families::new()?;
        let inputs = self.inputs(&families).await?;
        families.load(inputs.iter().map(|input| &input.object), &self.providers).await?;
        let (mut report, mut output, mut converted) = (Report::default(), Vec::new(), 0);
        if inputs.iter().any(|input| is_exported(&input.object)) {
            report.note(
                "exported objects",
                "their status and what the API server keeps about them are dropped",
            );
        }
        for Input { origin, object, export } in inputs {
            let place = format!("{origin}: {}", Identity::of(&object));
            let mut conversion =
                Conversion { options: self.options, report: ObjectReport { report: &mut report, place } };
            let is_upjets = families.of(&object).is_some();
            let object = conversion.convert(&mut families, object, export.as_ref());
            converted += usize::from(is_upjets && object.is_some());
            output.extend(object);
        }
        manifests::print(&if self.providers_only {
            families.providers(self.options.same_groups)
        } else {
            output
        })?;
        Ok(report.finish(converted)?)
    }

    async fn inputs(&self, families: &Families) -> Result<Vec<Input>, Box<dyn Error>> {
        let input = |origin: String, object| Input { origin, object, export: None };
        let written = manifests::read(&self.files)?.into_iter();
        let mut inputs: Vec<_> =
            written.map(|Manifest { origin, object }| input(origin.to_string(), object)).collect();
        if self.live {
            let mut objects = live::objects(&self.cluster.clone().into(), families).await?;
            if !self.files.is_empty() {
                let wanted: HashSet<_> = inputs.iter().map(|it| Identity::of(&it.object)).collect();
                objects.retain(|object| wanted.contains(&Identity::of(object)));
            }
            inputs.extend(objects.into_iter().map(|object| input("the cluster".into(), object)));
        }
        if !inputs.iter().any(|input| families.of(&input.object).is_some()) {
            let roots = families.roots().join(", ");
            return Err(format!("there is no object of Upjet's here; its API groups end in {roots}").into());
        }
        Ok(paired(inputs, families)?)
    }
}

/// Joins each manifest to the export of the same object: the one has what people meant, the other its external name.
fn paired(inputs: Vec<Input>, families: &Families) -> Result<Vec<Input>, String> {
    let (mut kept, mut places) = (Vec::<Input>::new(), HashMap::new());
    for mut input in inputs {
        let identity = Identity::of(&input.object);
        let at = if families.of(&input.object).is_some() {
            *places.entry(identity).or_insert(kept.len())
        } else {
            kept.len()
        };
        let Some(first) = kept.get_mut(at) else {
            kept.push(input);
            continue;
        };
        if first.export.is_some() || is_exported(&first.object) == is_exported(&input.object) {
            let identity = Identity::of(&input.object);
            return Err(format!(
                "{}: {identity} is also at {}; keep one of the two",
                input.origin, first.origin
            ));
        }
        if is_exported(&first.object) {
            std::mem::swap(first, &mut input);
        }
        first.export = Some(input.object);
    }
    Ok(kept)
}
