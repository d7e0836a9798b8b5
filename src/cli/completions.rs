//! `holdfast completions`, and the answers that kubectl wants from `kubectl_complete-holdfast`.

use clap::{Arg, Args, Command};
use clap_complete::Shell;

use super::output::{CommandResult, print};

/// Cobra's directives, one of which ends an answer.
const OFFER_FILES: &str = ":0";
const OFFER_NO_FILES: &str = ":4";

#[derive(Args)]
#[command(after_help = "For example, put this in ~/.bashrc:  source <(holdfast completions bash)")]
pub struct Completions {
    /// The shell to print a script for.
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut cli: Command) -> CommandResult {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut cli, "holdfast", &mut script);
        Ok(print(&String::from_utf8_lossy(&script))?)
    }
}

/// What could stand in place of the last of `words`, one a line.
pub fn for_kubectl(mut cli: Command, words: &[String]) -> String {
    cli.build();
    let (last, before) = words.split_last().map_or(("", words), |(last, before)| (last, before));
    let command = before.iter().find_map(|word| cli.find_subcommand(word)).unwrap_or(&cli);
    let names = |flag: &Arg| {
        [flag.get_long().map(|it| format!("--{it}")), flag.get_short().map(|it| format!("-{it}"))]
    };
    let values =
        |of: &Arg| of.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect::<Vec<_>>();
    let open =
        command.get_opts().find(|flag| names(flag).iter().flatten().any(|it| Some(it) == before.last()));
    let candidates = match open {
        Some(flag) => values(flag),
        None if last.starts_with('-') => command.get_arguments().flat_map(names).flatten().collect(),
        None if command.has_subcommands() => {
            command.get_subcommands().map(|it| it.get_name().into()).collect()
        }
        None if command.get_positionals().count() > 1 && !before.iter().any(|it| it.contains('/')) => {
            Vec::new()
        }
        None => command.get_positionals().flat_map(values).collect(),
    };
    let directive = if open.is_some() && candidates.is_empty() { OFFER_FILES } else { OFFER_NO_FILES };
    let fitting = candidates.iter().map(String::as_str).filter(|it| it.starts_with(last));
    fitting.chain([directive]).map(|line| format!("{line}\n")).collect()
}
