//! The subcommands of the `holdfast` binary.

mod allowance;
mod cluster;
mod completions;
mod crds;
mod downloads;
mod explain;
mod finding;
mod gc;
mod import;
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
mod run;
mod status;

use std::{error::Error, path::PathBuf, process::ExitCode};

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::{
    download::{Sources, Supply},
    operator,
};

type Outcome = Result<(), Box<dyn Error>>;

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

/// Where providers and their schemas are.
#[derive(Args)]
struct Providers {
    /// A folder of providers, laid out as HOST/NAMESPACE/NAME/VERSION/OS_ARCH/terraform-provider-NAME.
    #[arg(long, value_name = "DIR", env = "HOLDFAST_PROVIDER_MIRROR", default_value = "/providers")]
    provider_mirror: PathBuf,
    /// Where to keep provider schemas and downloads [default: the user's cache folder].
    #[arg(long, value_name = "DIR", env = "HOLDFAST_CACHE_DIR")]
    cache_dir: Option<PathBuf>,
    /// Use only the providers in --provider-mirror.
    #[arg(long, env = "HOLDFAST_NO_DOWNLOADS")]
    no_downloads: bool,
    #[command(flatten)]
    downloads: downloads::Downloads,
}

impl Providers {
    fn supply(&self) -> Supply {
        let sources = Sources { no_downloads: self.no_downloads, ..self.downloads.sources() };
        Supply { mirror: self.provider_mirror.clone(), cache: self.cache_dir(), sources }
    }

    fn cache_dir(&self) -> PathBuf {
        let user = std::env::var_os("XDG_CACHE_HOME")
            .map(PathBuf::from)
            .or(std::env::home_dir().map(|it| it.join(".cache")));
        self.cache_dir
            .clone()
            .unwrap_or_else(|| user.unwrap_or_else(std::env::temp_dir).join("holdfast/schemas"))
    }
}

/// Which Holdfast this is.
#[derive(Args)]
struct Installation {
    #[command(flatten)]
    cluster: cluster::ClusterFlags,
    #[command(flatten)]
    providers: Providers,
    /// The operator's namespace, for records and the lease.
    #[arg(long, default_value = operator::DEFAULT_NAMESPACE)]
    namespace: String,
    /// This cluster's part of every marker. Give a restored cluster the old one [default: the UID of kube-system].
    #[arg(long, value_name = "ID", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    cluster_id: Option<String>,
    #[command(flatten)]
    allowance: allowance::Allowance,
}

impl From<Installation> for operator::Installation {
    fn from(Installation { cluster, providers, namespace, cluster_id, allowance }: Installation) -> Self {
        let Supply { mirror: provider_mirror, cache: cache_dir, sources } = providers.supply();
        Self {
            provider_mirror,
            cache_dir,
            sources,
            namespace,
            cluster_id,
            cluster: cluster.into(),
            allowance: allowance.into(),
        }
    }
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
    let outcome = match cli.command {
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
        Command::Resolve(command) => command.run().await.map(|()| ExitCode::SUCCESS),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("holdfast: {}", output::printable(&error.to_string()));
        ExitCode::FAILURE
    })
}
