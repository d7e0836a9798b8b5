//! The subcommands of the `holdfast` binary.

mod cluster;
mod completions;
mod crds;
mod downloads;
mod explain;
mod finding;
mod gc;
mod import;
mod installation;
mod invocation;
mod kinds;
mod manifests;
mod migrate;
mod mirror;
mod output;
mod plan;
mod progress;
mod question;
mod rbac;
mod report;
mod resolve;
mod resolve_all;
mod run;
mod status;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// Manages cloud resources from Kubernetes, and does not lose what it creates.
#[derive(Parser)]
#[command(name = "holdfast", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Show what is not Ready, why, and the next command.
    Status(status::Status),
    /// Show one object's state, the history of its create, and its dependencies.
    Explain(explain::Explain),
    /// Convert Upjet's manifests or live objects into manifests that adopt the same resources.
    Migrate(migrate::Migrate),
    /// Answer a Stalled object.
    Resolve(resolve::Resolve),
    /// List the objects that are Stalled for one reason, and give them all one answer.
    ResolveAll(resolve_all::ResolveAll),
    /// List or delete the stored state of objects that no longer exist.
    Gc(gc::Gc),
    /// List the kinds that are served, with each one's recovery class.
    Kinds(kinds::Kinds),
    /// Run the operator.
    Run(run::Run),
    /// Print Holdfast's own CRDs, or those that a Provider would install.
    Crds(crds::Crds),
    /// Print the roles that a Provider's kinds need.
    Rbac(rbac::Rbac),
    /// Download and verify providers into a folder, for a cluster that reaches no registry.
    Mirror(mirror::Mirror),
    /// Show what applying manifests would change in the cloud, and change nothing.
    Plan(plan::Plan),
    /// Convert a Terraform or OpenTofu state into manifests that adopt its resources.
    Import(import::Import),
    /// Print a shell's completion script.
    Completions(completions::Completions),
}

/// Runs the command line of this process.
pub async fn main() -> ExitCode {
    let command = || Cli::command().bin_name(invocation::program());
    if invocation::is_completing() {
        let words: Vec<_> = std::env::args_os().skip(1).map(|it| it.to_string_lossy().into_owned()).collect();
        return ExitCode::from(u8::from(
            output::print(&completions::for_kubectl(command(), &words)).is_err(),
        ));
    }
    let matches = command().try_get_matches_from(invocation::subcommand_first(std::env::args_os()));
    let cli = match matches.and_then(|it| Cli::from_arg_matches(&it)) {
        Ok(cli) => cli,
        // clap would exit with 2, which from `plan` means that there are changes.
        Err(error) => {
            return if error.print().is_err() || error.use_stderr() {
                ExitCode::FAILURE
            } else {
                ExitCode::SUCCESS
            };
        }
    };
    let result = match cli.command {
        Command::Run(command) => Ok(command.run().await),
        Command::Migrate(command) => command.run().await,
        Command::Import(command) => command.run().await,
        Command::Plan(command) => command.run().await,
        Command::Crds(command) => command.run().await.map(|()| ExitCode::SUCCESS),
        Command::Mirror(command) => command.run().await.map(|()| ExitCode::SUCCESS),
        Command::Rbac(command) => command.run().await.map(|()| ExitCode::SUCCESS),
        Command::Status(command) => command.run().await,
        Command::Explain(command) => command.run().await.map(|()| ExitCode::SUCCESS),
        Command::Gc(command) => command.run().await.map(|()| ExitCode::SUCCESS),
        Command::Kinds(command) => command.run().await.map(|()| ExitCode::SUCCESS),
        Command::Completions(command) => command.run(Cli::command()).map(|()| ExitCode::SUCCESS),
        Command::ResolveAll(command) => command.run().await.map(|()| ExitCode::SUCCESS),
        Command::Resolve(command) => command.run().await.map(|()| ExitCode::SUCCESS),
    };
    result.unwrap_or_else(|error| {
        eprintln!("holdfast: {}", output::printable(&error.to_string()));
        ExitCode::FAILURE
    })
}
