//! One run of the test environment: its folders, and the promise that no process outlives it.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, anyhow};

const KEEP_LOGS_FOR: Duration = Duration::from_secs(24 * 60 * 60);

/// The root of the checkout that the test environment was built from.
pub fn repository() -> &'static Path {
    let e2e = Path::new(env!("CARGO_MANIFEST_DIR"));
    e2e.parent().unwrap_or(e2e)
}

/// Where tools, logs and provider schemas are kept between runs.
pub fn cache_dir() -> Result<PathBuf> {
    let base = match env::var_os("XDG_CACHE_HOME").filter(|dir| !dir.is_empty()) {
        Some(dir) => PathBuf::from(dir),
        None => env::home_dir()
            .context("the test environment has no cache folder: set HOME or XDG_CACHE_HOME")?
            .join(".cache"),
    };
    Ok(base.join("holdfast"))
}

/// The folders and the process group of this run.
///
/// Every server joins one process group. A shell outside that group reads a pipe that only this process
/// holds; the pipe closes however this process ends, `kill -9` included, and the shell then kills the group
/// and removes the scratch folder.
pub struct Run {
    scratch: PathBuf,
    logs: PathBuf,
    leader: Child,
    _reaper: Child,
    serial: AtomicU32,
}

impl Run {
    /// The run of this process, begun on first use.
    pub fn current() -> Result<&'static Self> {
        static RUN: OnceLock<Result<Run>> = OnceLock::new();
        RUN.get_or_init(Self::begin)
            .as_ref()
            .map_err(|error| anyhow!("cannot start the test environment: {error:#}"))
    }

    fn begin() -> Result<Self> {
        let all_logs = cache_dir()?.join("logs");
        remove_old_logs(&all_logs);
        let now = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S");
        let logs = all_logs.join(format!("{now}-{}", std::process::id()));
        fs::create_dir_all(&logs).with_context(|| format!("creating {}", logs.display()))?;
        let scratch = tempfile::Builder::new().prefix("holdfast-").tempdir()?.keep();
        let leader = until_we_end("").spawn()?;
        let reaper = until_we_end(r#"kill -9 "-$0"; rm -rf "$1" || { sleep 1; rm -rf "$1"; }"#)
            .arg(leader.id().to_string())
            .arg(&scratch)
            .spawn()?;
        Ok(Self { scratch, logs, leader, _reaper: reaper, serial: AtomicU32::new(1) })
    }

    /// The process group that is killed when the run ends.
    pub fn group(&self) -> i32 {
        self.leader.id().cast_signed()
    }

    /// The folder that is removed when the run ends.
    pub fn scratch(&self) -> &Path {
        &self.scratch
    }

    /// A new, empty folder under [`Run::scratch`].
    pub fn folder(&self, purpose: &str) -> Result<PathBuf> {
        let folder = self.scratch.join(format!("{purpose}-{}", self.serial()));
        fs::create_dir(&folder)?;
        Ok(folder)
    }

    /// The folder of this run's logs, which stay for a day.
    pub fn logs(&self) -> &Path {
        &self.logs
    }

    /// A number that this run has not used yet.
    pub fn serial(&self) -> u32 {
        self.serial.fetch_add(1, Ordering::Relaxed)
    }
}

/// A shell in a process group of its own, beyond Ctrl-C, that runs `script` once this process has ended.
fn until_we_end(script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("trap '' HUP INT TERM; read -r _; {script}")).process_group(0);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    shell
}

fn remove_old_logs(all_logs: &Path) {
    for run in fs::read_dir(all_logs).into_iter().flatten().flatten() {
        let age = run.metadata().and_then(|meta| meta.modified()).ok().and_then(|at| at.elapsed().ok());
        if age.is_some_and(|age| age > KEEP_LOGS_FOR) {
            // Another run may be removing the same folder.
            let _ = fs::remove_dir_all(run.path());
        }
    }
}
