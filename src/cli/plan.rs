//! `holdfast plan`.

use std::{error::Error, fmt::Write as _, path::PathBuf, process::ExitCode};

use clap::Args;
use futures::{StreamExt, stream};

use super::{
    installation::Installation,
    manifests::{self, Manifest},
    output::Output,
    progress,
};
use crate::{
    operator::Preview,
    reconcile::{Action, Forecast},
};

/// Objects that are planned at once.
const CONCURRENCY: usize = 16;

#[derive(Args)]
#[command(after_help = "Exits with 0 if nothing would change, 2 if something would, and 1 on an error.")]
pub struct Plan {
    /// A manifest, a folder of them, or - for standard input.
    #[arg(short, long = "filename", value_name = "FILE", required = true, num_args = 1..)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    installation: Installation,
}

impl Plan {
    pub async fn run(self) -> Result<ExitCode, Box<dyn Error>> {
        let manifests = manifests::read(&self.files)?;
        let objects = manifests.iter().map(|manifest| manifest.object.clone()).collect::<Vec<_>>();
        let preview = {
            let _progress = progress::spinner("Loading providers");
            Preview::open(self.installation.into(), &objects).await?
        };
        let forecasts: Vec<_> = {
            let progress = progress::steps("Planning", objects.len());
            let forecasts = stream::iter(&objects).map(|it| preview.forecast(it)).buffered(CONCURRENCY);
            forecasts.inspect(|_| progress.inc(1)).collect().await
        };
        let forecasts: Vec<_> =
            manifests.iter().zip(forecasts).filter_map(|(manifest, it)| Some((manifest, it?))).collect();
        if forecasts.is_empty() {
            return Err(
                "these files hold no managed resource of any Provider, in them or in the cluster".into()
            );
        }
        let bare: Vec<_> = forecasts.iter().map(|(_, forecast)| forecast).collect();
        self.output.print(&bare, |_| text(&forecasts))?;
        let any = |test: fn(Action) -> bool| forecasts.iter().any(|(_, forecast)| test(forecast.action));
        Ok(ExitCode::from(match () {
            () if any(|action| action == Action::Error) => 1,
            () if any(|action| action != Action::None) => 2,
            () => 0,
        }))
    }
}

fn text(forecasts: &[(&Manifest, Forecast)]) -> String {
    let mut text = String::new();
    for (manifest, Forecast { object, action, changes, note }) in forecasts {
        let (sign, what) = match action {
            Action::None => continue,
            Action::Create => ("+", "will be created".into()),
            Action::Adopt => ("<", "will adopt an existing resource".into()),
            Action::Update => ("~", "will be updated in place".into()),
            Action::Replace => ("-/+", "needs replacing".into()),
            Action::Differ => ("~", "differs, but may not be updated".into()),
            Action::Wait => ("?", "cannot be planned yet".into()),
            Action::Error => ("!", format!("({}) will not work", manifest.origin)),
        };
        let _ = writeln!(text, "{sign} {object} {what}");
        for change in changes {
            let from = if *action == Action::Create { String::new() } else { format!("{} -> ", change.from) };
            let forces = if change.requires_replacement { "  # forces replacement" } else { "" };
            let _ = writeln!(text, "    {}: {from}{}{forces}", change.field, change.to);
        }
        note.iter().flat_map(|note| note.lines()).for_each(|line| text += &format!("    {line}\n"));
        text.push('\n');
    }
    let totals = [
        (Action::Create, "to create"),
        (Action::Adopt, "to adopt"),
        (Action::Update, "to update"),
        (Action::Replace, "to replace"),
        (Action::Differ, "left to differ"),
        (Action::Wait, "not known yet"),
        (Action::Error, "in error"),
        (Action::None, "unchanged"),
    ];
    let total =
        |(action, label)| match forecasts.iter().filter(|(_, forecast)| forecast.action == action).count() {
            0 => None,
            count => Some(format!("{count} {label}")),
        };
    text + &format!("Plan: {}.\n", totals.into_iter().filter_map(total).collect::<Vec<_>>().join(", "))
}
