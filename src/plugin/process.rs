//! A provider's process, which never outlives its handle or the operator.

use std::{
    io,
    process::Stdio,
    sync::{Arc, LazyLock, mpsc},
    thread,
    time::Duration,
};

use rustix::process::{Signal, getpid, getppid, set_parent_process_death_signal};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, BufReader},
    process::{Child, ChildStdout, Command},
    runtime::Handle,
    sync::{Notify, oneshot, watch},
    time::timeout,
};

use super::{
    Binary, Launch, confine::confine, environment::environment, protocol::Handshake, scratch::Scratch, stderr,
};

/// How long the last of a dead provider's output may take. A child of its own can hold the pipe open for ever.
const OUTPUT_GRACE: Duration = Duration::from_millis(500);

const MAX_HANDSHAKE_BYTES: u64 = 1024;
const PROVIDER_NICENESS: i32 = 5;

/// Each process listens here until it has been reaped.
static KILL_ALL: LazyLock<watch::Sender<()>> = LazyLock::new(watch::Sender::default);

/// Kills every provider that this program has started, and gives them a moment to be gone.
pub async fn kill_all() {
    KILL_ALL.send_replace(());
    timeout(Duration::from_secs(1), KILL_ALL.closed()).await.ok();
}

/// A running provider. Dropping it kills and reaps the process.
#[derive(Debug)]
pub(super) struct Process {
    id: u32,
    kill: Arc<Notify>,
    exit: watch::Receiver<Option<Exit>>,
}

/// How a process ended.
#[derive(Clone, Debug)]
struct Exit {
    how: String,
    /// Whether this program killed it.
    expected: bool,
}

impl Process {
    /// Runs the binary and waits until it says where it listens.
    pub(super) async fn start(binary: &Binary, launch: &Launch) -> Result<(Self, Handshake), String> {
        let parent = std::env::temp_dir();
        let scratch = Scratch::create(&parent).map_err(|error| {
            format!("cannot make a folder in {}: {error}; set TMPDIR to a writable one", parent.display())
        })?;
        let mut command = Command::new(&binary.path);
        command.env_clear().envs(environment(std::env::vars_os(), &binary.name, launch, scratch.path()));
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
        // In a group of its own, a signal meant for the operator does not cut short an apply that it is waiting for.
        command.process_group(0);
        die_with_parent(&mut command);
        if let Some(mut sandbox) = launch.sandbox.clone() {
            sandbox.readable.extend(binary.files());
            sandbox.writable.push(scratch.path().into());
            confine(&mut command, &sandbox).map_err(|error| format!("cannot confine it: {error}"))?;
        }
        let mut child = spawn(command).await.map_err(|error| error.to_string())?;

        let stdout = child.stdout.take();
        let (report, exit) = watch::channel(None);
        let process = Self { id: child.id().unwrap_or_default(), kill: Arc::default(), exit };
        tokio::spawn(supervise(child, scratch, Arc::clone(&process.kill), report));
        match first_line(stdout).await {
            Some(line) => Ok((process, Handshake::parse(&line)?)),
            None => Err(format!("it ended before its handshake: {}", process.exit().await)),
        }
    }

    pub(super) fn id(&self) -> u32 {
        self.id
    }

    pub(super) fn is_alive(&self) -> bool {
        self.exit.borrow().is_none()
    }

    pub(super) fn has_crashed(&self) -> bool {
        self.exit.borrow().as_ref().is_some_and(|exit| !exit.expected)
    }

    /// Waits for the process to end, and says how it did.
    pub(super) async fn exit(&self) -> String {
        let mut exit = self.exit.clone();
        let exit = exit.wait_for(Option::is_some).await.ok().and_then(|exit| exit.clone());
        exit.map_or_else(|| "the operator is stopping".to_owned(), |exit| exit.how)
    }

    /// Kills the process and waits until it is gone.
    pub(super) async fn kill(&self) {
        self.kill.notify_one();
        self.exit().await;
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill.notify_one();
    }
}

#[expect(unsafe_code, reason = "only the child, between fork and exec, can ask for a parent-death signal")]
fn die_with_parent(command: &mut Command) {
    let parent = getpid();
    let request_signal = move || {
        set_parent_process_death_signal(Some(Signal::KILL))?;
        // No signal comes for a parent that died before the request.
        if getppid() == Some(parent) { Ok(()) } else { Err(io::ErrorKind::NotFound.into()) }
    };
    // SAFETY: the closure makes two system calls. It neither allocates nor takes a lock.
    unsafe { command.pre_exec(request_signal) };
}

/// Spawns from a thread that never ends, because the parent-death signal follows the spawning thread, not its process.
async fn spawn(mut command: Command) -> io::Result<Child> {
    type Job = Box<dyn FnOnce() + Send>;
    static SPAWNER: LazyLock<mpsc::Sender<Job>> = LazyLock::new(|| {
        let (sender, jobs) = mpsc::channel::<Job>();
        thread::spawn(move || {
            // Providers inherit it. Where CPU is short, the lease and the journals must not wait behind them.
            rustix::process::nice(PROVIDER_NICENESS).ok();
            jobs.into_iter().for_each(|job| job());
        });
        sender
    });

    let (runtime, (reply, spawned)) = (Handle::current(), oneshot::channel());
    let job = move || {
        let _context = runtime.enter();
        // If the caller has gone, dropping the child kills it.
        drop(reply.send(command.spawn()));
    };
    SPAWNER.send(Box::new(job)).map_err(|error| io::Error::other(error.to_string()))?;
    spawned.await.map_err(io::Error::other)?
}

/// Reads the handshake, and discards whatever follows it.
async fn first_line(stdout: Option<ChildStdout>) -> Option<String> {
    let (mut stdout, mut line) = (BufReader::new(stdout?), Vec::new());
    (&mut stdout).take(MAX_HANDSHAKE_BYTES).read_until(b'\n', &mut line).await.ok()?;
    tokio::spawn(async move { tokio::io::copy_buf(&mut stdout, &mut tokio::io::sink()).await });
    (!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned())
}

/// Owns the child until it is reaped.
async fn supervise(
    mut child: Child,
    scratch: Scratch,
    kill: Arc<Notify>,
    report: watch::Sender<Option<Exit>>,
) {
    let pid = child.id();
    let output = child.stderr.take().map(|pipe| tokio::spawn(stderr::drain(pipe)));
    let mut all = KILL_ALL.subscribe();
    let (status, expected) = tokio::select! {
        status = child.wait() => (status, false),
        () = kill.notified() => (child.kill().await.and(child.wait().await), true),
        _ = all.changed() => (child.kill().await.and(child.wait().await), true),
    };
    drop(scratch);
    let mut how = status.map_or_else(|error| error.to_string(), |status| status.to_string());
    if let Some(output) = output
        && let Ok(Ok(panic)) = timeout(OUTPUT_GRACE, output).await
        && !panic.is_empty()
    {
        how = format!("{how}; {panic}");
    }
    if !expected {
        tracing::warn!(pid, exit = how, "a provider died");
    }
    report.send_replace(Some(Exit { how, expected }));
}
