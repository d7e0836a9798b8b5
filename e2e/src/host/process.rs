//! Starting, signalling and watching the test environment's child processes.

use std::ffi::OsStr;
use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use parking_lot::Mutex;
use rustix::process::{Pid, Signal, getpriority_process, kill_process, setpriority_process};
use tokio::process::{Child, Command};

use super::{Run, usage};
use crate::wait::{eventually, eventually_within};

/// Generous, since several servers may be starting at once on few cores.
const STARTUP: Duration = Duration::from_secs(300);

/// A command that ends with the run and inherits none of the user's credentials or settings.
pub fn command(program: impl AsRef<OsStr>) -> Result<Command> {
    let run = Run::current()?;
    let mut command = Command::new(program);
    command.env_clear().env("PATH", "/usr/bin:/bin").env("HOME", run.scratch()).env("TMPDIR", run.scratch());
    command.stdin(Stdio::null()).process_group(run.group()).kill_on_drop(true);
    Ok(command)
}

/// Runs a command to its end and returns what it printed. A failure carries its standard error.
pub async fn output(command: &mut Command) -> Result<String> {
    let words = std::iter::once(command.as_std().get_program()).chain(command.as_std().get_args());
    let line = words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ");
    let done = command.output().await.with_context(|| format!("starting {line}"))?;
    let [stdout, stderr] = [&done.stdout, &done.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let complaint = if stderr.is_empty() { &stdout } else { &stderr };
    ensure!(done.status.success(), "{line}: {}\n{complaint}", done.status);
    Ok(stdout.into_owned())
}

/// A loopback port that is free now and that this run never hands out again.
pub fn free_port() -> Result<u16> {
    // Below the ephemeral range, so that no outgoing connection takes the port before its server binds it.
    const FIRST: u32 = 10_000;
    const COUNT: u32 = 20_000;
    static NEXT: LazyLock<AtomicU32> = LazyLock::new(|| AtomicU32::new(fastrand::u32(..COUNT)));
    (0..COUNT)
        .filter_map(|_| u16::try_from(FIRST + NEXT.fetch_add(1, Ordering::Relaxed) % COUNT).ok())
        .find(|port| TcpListener::bind((Ipv4Addr::LOCALHOST, *port)).is_ok())
        .context("no loopback port is free")
}

/// A long-running child whose output goes to a log file. Dropping it kills it.
pub struct Process {
    name: String,
    pid: u32,
    log: PathBuf,
    child: Mutex<Child>,
}

impl Process {
    /// Starts `command`, appending its output to the run's log `name`.
    pub fn spawn(name: &str, command: &mut Command) -> Result<Self> {
        let process = Self::spawn_urgent(name, command)?;
        // It may have ended already.
        setpriority_process(Pid::from_raw(process.pid.cast_signed()), getpriority_process(None)? + 5).ok();
        Ok(process)
    }

    /// The same, for one that gets the CPU before those: a journal must be saved in time however busy the machine is.
    pub fn spawn_urgent(name: &str, command: &mut Command) -> Result<Self> {
        let log = Run::current()?.logs().join(format!("{name}.log"));
        let file = fs::File::options().create(true).append(true).open(&log)?;
        let child = command.stdout(file.try_clone()?).stderr(file).spawn();
        let child = child.with_context(|| format!("starting {name}"))?;
        let pid = child.id().with_context(|| format!("{name} has no process id"))?;
        Ok(Self { name: name.to_owned(), pid, log, child: Mutex::new(child) })
    }

    /// The process id.
    pub fn pid(&self) -> u32 {
        self.pid
    }

    /// The file that holds the process's output.
    pub fn log(&self) -> &Path {
        &self.log
    }

    /// How the process ended, if it has.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        self.child.lock().try_wait().ok().flatten()
    }

    /// Sends a signal, unless the process has ended and its id may be someone else's.
    pub fn signal(&self, signal: Signal) -> Result<()> {
        let mut child = self.child.lock();
        if let (None, Some(pid)) = (child.try_wait()?, Pid::from_raw(self.pid.cast_signed())) {
            kill_process(pid, signal)?;
        }
        Ok(())
    }

    /// `kill -9` for the process and its children, as when their machine is lost.
    pub async fn kill_with_children(&self) -> Result<()> {
        // While it is stopped it reaps no child, so their ids cannot pass to other processes.
        self.signal(Signal::STOP)?;
        for child in usage::children(self.pid).into_iter().filter_map(|pid| Pid::from_raw(pid.cast_signed()))
        {
            kill_process(child, Signal::KILL)?;
        }
        self.signal(Signal::KILL)?;
        self.ended().await.map(drop)
    }

    /// Waits for the process to end.
    pub async fn ended(&self) -> Result<ExitStatus> {
        eventually(&format!("{} ends", self.name), || async { Ok(self.exit_status()) }).await
    }

    /// Waits until `probe` succeeds. Fails at once, with the end of the log, if the process ends first.
    pub async fn started<T, F: Future<Output = Result<T>>>(&self, probe: impl Fn() -> F) -> Result<T> {
        let what = format!("{} is up", self.name);
        let last_error = Mutex::new(String::new());
        let outcome = eventually_within(STARTUP, &what, || async {
            if let Some(status) = self.exit_status() {
                bail!("{} ended as it started: {status}", self.name);
            }
            Ok(probe().await.inspect_err(|error| *last_error.lock() = format!("{error:#}")).ok())
        });
        let outcome = outcome.await;
        outcome.with_context(|| format!("last probe: {}\n{}", last_error.lock(), self.log_tail()))
    }

    /// The log's path and last lines.
    pub fn log_tail(&self) -> String {
        let log = fs::read_to_string(&self.log).unwrap_or_default();
        let lines: Vec<_> = log.lines().collect();
        format!("{} ends with:\n{}", self.log.display(), lines[lines.len().saturating_sub(15)..].join("\n"))
    }
}
