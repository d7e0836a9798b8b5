//! `holdfast run`.

use std::{net::SocketAddr, process::ExitCode};

use clap::{Args, ValueEnum, value_parser};
use tracing_subscriber::EnvFilter;

use super::installation::Installation;
use crate::{api::GoDuration, operator, operator::Options, pool::WorkerLimits};

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    installation: Installation,
    /// How often to check a settled resource for drift.
    #[arg(long, value_name = "DURATION", default_value = "10m")]
    poll: GoDuration,
    /// Where to serve /metrics, /healthz and /readyz.
    #[arg(long, value_name = "ADDR", default_value = "0.0.0.0:8080")]
    listen: SocketAddr,
    /// This replica's name in the lease. A restart under the same name leads again at once [default: the host's
    /// name and the --listen port].
    #[arg(long, value_name = "NAME", env = "POD_NAME")]
    identity: Option<String>,
    /// How long a leader may go without renewing its lease.
    #[arg(long, value_name = "DURATION", default_value = "30s")]
    lease_duration: GoDuration,
    /// Divide the cloud accounts among all replicas, in place of one leader that does all the work.
    #[arg(long)]
    sharding: bool,
    /// How long running operations get to finish after SIGTERM.
    #[arg(long, value_name = "DURATION", default_value = "25s")]
    shutdown_grace: GoDuration,
    /// How many provider processes may run at once. With more configs than that, some wait.
    #[arg(long, value_name = "N", default_value_t = WorkerLimits::default().count as u16, value_parser = value_parser!(u16).range(2..))]
    max_workers: u16,
    /// The private memory, in MiB, past which a provider process is replaced. Its running operations finish first.
    #[arg(long, value_name = "MIB", default_value_t = (WorkerLimits::default().memory >> 20) as u32, value_parser = value_parser!(u32).range(1..))]
    max_worker_memory: u32,
    /// How to write logs. RUST_LOG sets their level.
    #[arg(long, value_enum, default_value_t = LogFormat::Json)]
    log_format: LogFormat,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Json,
    Text,
}

impl Run {
    pub async fn run(self) -> ExitCode {
        let filter =
            EnvFilter::try_from_default_env().unwrap_or_else(|_| "warn,holdfast=info,kube=error".into());
        let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
        match self.log_format {
            LogFormat::Json => logs.json().flatten_event(true).with_span_list(false).init(),
            LogFormat::Text => logs.init(),
        }
        let options = self.options();
        let mut installation = operator::Installation::from(self.installation);
        // The operator's standard error is its log.
        installation.installer.sources.observer = None;
        match operator::run(installation, options).await {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => {
                tracing::error!("{error}");
                ExitCode::FAILURE
            }
        }
    }

    fn options(&self) -> Options {
        // No two live processes on one host can listen on the same port, unless the system picks it.
        let port =
            Some(u32::from(self.listen.port())).filter(|port| *port != 0).unwrap_or_else(std::process::id);
        let host = || format!("{}:{port}", rustix::system::uname().nodename().to_string_lossy());
        Options {
            poll: self.poll.0,
            listen: self.listen,
            identity: self.identity.clone().unwrap_or_else(host),
            lease_duration: self.lease_duration.0,
            shutdown_grace: self.shutdown_grace.0,
            sharding: self.sharding,
            workers: WorkerLimits {
                count: self.max_workers.into(),
                memory: u64::from(self.max_worker_memory) << 20,
            },
        }
    }
}
