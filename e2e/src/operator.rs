//! The `holdfast` binary, run as a pod would run it.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::sync::Arc;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use parking_lot::Mutex;
use rustix::process::Signal;
use serde_json::Value;
use tokio::process::Command;

use crate::cluster::{Cluster, NAMESPACE};
use crate::host::usage::{children, is_alive, resident};
use crate::host::{Process, Toolset, cache_dir, command, free_port};
use crate::proxy::Proxy;
use crate::wire;

/// The binary under test: `$HOLDFAST_BIN`, or the one that was built with the test environment.
pub fn binary() -> Result<PathBuf> {
    let built =
        || env::current_exe().ok()?.ancestors().map(|dir| dir.join("holdfast")).find(|it| it.is_file());
    let binary = env::var_os("HOLDFAST_BIN").map(PathBuf::from).or_else(built);
    binary.context("the holdfast binary is not built: run `make build`")
}

/// A command that runs it.
pub fn holdfast() -> Result<Command> {
    behind_proxy(binary()?)
}

/// Any command may ask a registry for a provider that it lacks.
fn behind_proxy(program: impl AsRef<OsStr>) -> Result<Command> {
    let mut command = command(program)?;
    command.envs(Proxy::current()?.environment()?);
    Ok(command)
}

/// One pod of the operator. It keeps its name, and so its claim on the lease, across restarts.
pub struct Operator {
    name: String,
    port: u16,
    flags: Mutex<BTreeMap<String, String>>,
    environment: Mutex<BTreeMap<String, String>>,
    launcher: Mutex<Vec<String>>,
    process: Mutex<Option<Arc<Process>>>,
}

impl Operator {
    /// An operator for a cluster, with the test environment's settings and the chart's role, not yet started.
    pub async fn new(cluster: &Cluster, name: &str) -> Result<Self> {
        let operator = Self::unconfigured(name)?;
        operator
            .flag("--provider-mirror", &Toolset::provider_mirror().await?.to_string_lossy())
            .flag("--cache-dir", &cache_dir()?.join("operator").to_string_lossy())
            .flag("--namespace", NAMESPACE)
            .flag("--poll", "5s")
            .flag("--lease-duration", "60s")
            .env("POD_NAME", name)
            .env("KUBECONFIG", &cluster.operator_kubeconfig().await?.to_string_lossy());
        for (key, value) in Proxy::shared().await?.environment()? {
            operator.env(key, &value);
        }
        // Memory is cheaper than CPU here. A release build measures, so it leaves providers the operator's default.
        if cfg!(debug_assertions) {
            operator.env("GOGC", "200");
        }
        if let Ok(filter) = env::var("RUST_LOG") {
            operator.env("RUST_LOG", &filter);
        }
        Ok(operator)
    }

    /// An operator with a port to listen on, and no other flag or variable.
    pub fn unconfigured(name: &str) -> Result<Self> {
        let (flags, environment, launcher, process) = Default::default();
        let operator =
            Self { name: name.to_owned(), port: free_port()?, flags, environment, launcher, process };
        operator.flag("--listen", &operator.address());
        Ok(operator)
    }

    /// Sets a flag of `holdfast run` from the next start on. An empty value gives the flag alone.
    pub fn flag(&self, flag: &str, value: &str) -> &Self {
        self.flags.lock().insert(flag.to_owned(), value.to_owned());
        self
    }

    /// Sets an environment variable from the next start on.
    pub fn env(&self, key: &str, value: &str) -> &Self {
        self.environment.lock().insert(key.to_owned(), value.to_owned());
        self
    }

    /// From the next start on, runs these words in place of the binary.
    pub fn launch_with(&self, words: impl Into<Vec<String>>) -> &Self {
        *self.launcher.lock() = words.into();
        self
    }

    /// Starts the operator and waits until `/readyz` answers.
    pub async fn start(&self) -> Result<()> {
        self.spawn()?;
        self.process()?.started(|| self.get("/readyz")).await.map(drop)
    }

    /// Starts the operator without waiting for it.
    pub fn spawn(&self) -> Result<()> {
        ensure!(!self.is_running(), "the operator {} is running already", self.name);
        let launcher = self.launcher.lock().clone();
        let mut run = launcher.first().map_or_else(holdfast, behind_proxy)?;
        run.args(launcher.iter().skip(1)).arg("run").envs(&*self.environment.lock());
        run.args(
            self.flags.lock().iter().flat_map(|(flag, value)| [flag, value]).filter(|it| !it.is_empty()),
        );
        *self.process.lock() =
            Some(Arc::new(Process::spawn_urgent(&format!("operator-{}", self.name), &mut run)?));
        Ok(())
    }

    /// `kill -9`, if it is running.
    pub async fn kill(&self) -> Result<()> {
        if self.is_running() {
            self.process()?.signal(Signal::KILL)?;
            self.ended().await?;
        }
        Ok(())
    }

    /// `kill -9`, then start again.
    pub async fn restart(&self) -> Result<()> {
        self.kill().await?;
        self.start().await
    }

    /// Sends SIGTERM, without waiting.
    pub fn terminate(&self) -> Result<()> {
        self.process()?.signal(Signal::TERM)
    }

    /// Waits for the operator to end.
    pub async fn ended(&self) -> Result<ExitStatus> {
        self.process()?.ended().await
    }

    /// Sends SIGSTOP. Its providers run on.
    pub fn freeze(&self) -> Result<()> {
        self.process()?.signal(Signal::STOP)
    }

    /// Sends SIGCONT.
    pub fn thaw(&self) -> Result<()> {
        self.process()?.signal(Signal::CONT)
    }

    /// Whether it has been started and has not ended.
    pub fn is_running(&self) -> bool {
        self.process().is_ok_and(|process| process.exit_status().is_none())
    }

    /// The present or last process.
    pub fn process(&self) -> Result<Arc<Process>> {
        self.process.lock().clone().with_context(|| format!("the operator {} was never started", self.name))
    }

    /// All that it has printed, over all its starts.
    pub fn log_text(&self) -> Result<String> {
        Ok(fs::read_to_string(self.process()?.log())?)
    }

    /// The lines of its log that are JSON.
    pub fn logs(&self) -> Result<Vec<Value>> {
        Ok(self.log_text()?.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
    }

    /// Where it serves metrics and probes.
    pub fn address(&self) -> String {
        format!("127.0.0.1:{}", self.port)
    }

    /// The text at one of its paths, such as `/metrics`.
    pub async fn get(&self, path: &str) -> Result<String> {
        wire::get(&format!("http://{}{path}", self.address())).await
    }

    /// The sum of a metric's series that have all of these labels.
    pub async fn metric(&self, name: &str, labels: &[(&str, &str)]) -> Result<f64> {
        let is_wanted = |series: &str| {
            series.split('{').next() == Some(name)
                && labels.iter().all(|(label, value)| series.contains(&format!("{label}=\"{value}\"")))
        };
        let text = self.get("/metrics").await?;
        let samples =
            text.lines().filter_map(|line| line.rsplit_once(' ')).filter(|(series, _)| is_wanted(series));
        samples.map(|(_, value)| Ok(value.parse::<f64>()?)).sum()
    }

    /// Waits until these replicas hold all 32 shards, in even shares.
    pub async fn balanced(replicas: &[&Self]) -> Result<()> {
        let are_even = || async {
            let mut counts = Vec::new();
            for replica in replicas {
                counts.push(replica.metric("holdfast_shards", &[]).await? as usize);
            }
            Ok((counts.iter().sum::<usize>() == 32 && counts.iter().all(|it| *it >= 32 / counts.len()))
                .then_some(()))
        };
        crate::wait::eventually("the replicas have even shares", are_even).await
    }

    /// The resident memory of its own process, in bytes.
    pub fn rss(&self) -> Result<u64> {
        resident(self.process()?.pid()).context("the operator is not running")
    }

    /// The process ids of its providers.
    pub fn provider_pids(&self) -> Result<Vec<u32>> {
        Ok(children(self.process()?.pid()).into_iter().filter(|pid| is_alive(*pid)).collect())
    }

    /// `kill -9` for each of its providers.
    pub fn kill_providers(&self) -> Result<()> {
        for pid in self
            .provider_pids()?
            .into_iter()
            .filter_map(|pid| rustix::process::Pid::from_raw(pid.cast_signed()))
        {
            rustix::process::kill_process(pid, Signal::KILL)?;
        }
        Ok(())
    }
}
