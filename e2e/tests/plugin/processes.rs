//! How provider processes start and end.

use std::{
    env, fs,
    io::{BufRead, BufReader, Read},
    path::Path,
    process::{Command, Stdio},
    sync::Arc,
    time::Duration,
};

use holdfast::{
    plugin::{Binary, Error, Fingerprint, Pool, Schemas},
    schema::Value,
};
use holdfast_e2e::wait::eventually_within;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::fixture::{Sample, config, create, sample_binary, try_create};

async fn until(what: &str, condition: impl Fn() -> bool) {
    eventually_within(Duration::from_secs(30), what, || async { Ok(condition().then_some(())) })
        .await
        .unwrap();
}

fn is_reaped(pid: u32) -> bool {
    !Path::new(&format!("/proc/{pid}")).exists()
}

/// An orphan stays a zombie where process 1 does not reap.
fn is_dead(pid: u32) -> bool {
    fs::read_to_string(format!("/proc/{pid}/status")).map_or(true, |status| status.contains("State:\tZ"))
}

#[tokio::test]
async fn a_killed_worker_is_restarted() {
    let (sample, pool) = (Sample::new().await, Pool::new(Duration::from_secs(600)));
    let get = || pool.get("default", Fingerprint::of(&()), || sample.start());
    let first = get().await.unwrap();
    let state = create(&first, &sample.widget, json!({"name": "a"})).await;
    assert!(Arc::ptr_eq(&first, &get().await.unwrap()));

    kill_process(Pid::from_raw(first.pid().try_into().unwrap()).unwrap(), Signal::KILL).unwrap();
    assert!(matches!(first.read(&sample.widget, &state).await, Err(Error::Died { .. })));
    assert_eq!(get().await.unwrap().read(&sample.widget, &state).await.unwrap(), Some(state));
}

#[tokio::test]
async fn an_idle_worker_is_stopped_and_reaped() {
    let (sample, pool) = (Sample::new().await, Pool::new(Duration::from_millis(50)));
    let pid = pool.get("default", Fingerprint::of(&()), || sample.start()).await.unwrap().pid();
    until("the worker is reaped", || is_reaped(pid)).await;
    assert_eq!(pool.count(), 0);
}

#[tokio::test]
async fn a_crash_in_mid_create_is_a_death_that_quotes_the_panic() {
    let sample = Sample::new().await;
    let (worker, ty) = (sample.start().await.unwrap(), &sample.widget);
    let error =
        try_create(&worker, ty, &config(ty, json!({"name": "a", "fault": "crash"}))).await.unwrap_err();
    assert!(
        matches!(&error, Error::Died { exit, .. } if exit.contains("panic: the widget asked")),
        "{error}"
    );
    assert_eq!((worker.is_alive(), worker.has_crashed(), sample.stored().len()), (false, true, 1));
}

/// Else a long outage of the API server would give every waiting object a process of its own.
#[tokio::test]
async fn a_worker_that_we_kill_has_not_crashed() {
    let worker = Sample::new().await.start().await.unwrap();
    worker.kill().await;
    assert_eq!((worker.is_alive(), worker.has_crashed()), (false, false));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_worker_outlives_the_thread_that_started_it() {
    let (sample, runtime) = (Sample::new().await, tokio::runtime::Handle::current());
    let start =
        || (runtime.block_on(sample.start()).unwrap(), fs::canonicalize("/proc/thread-self").unwrap());
    let (worker, thread) = std::thread::scope(|scope| scope.spawn(start).join().unwrap());
    until("the thread is gone", || !thread.exists()).await;
    assert_eq!(worker.list(&sample.widget, Value::Null).await.unwrap(), []);
}

#[tokio::test]
async fn a_worker_dies_with_a_killed_parent() {
    const AS_PARENT: &str = "HOLDFAST_TEST_AS_PARENT";
    if env::var_os(AS_PARENT).is_some() {
        let worker = Sample::new().await.start().await.unwrap();
        eprintln!("{}", worker.pid());
        std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args(["a_worker_dies_with_a_killed_parent", "--nocapture"])
        .env(AS_PARENT, "1")
        .env("TMPDIR", folder.path());
    let mut parent =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let pid =
        BufReader::new(parent.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap().parse().unwrap();
    assert!(!is_dead(pid));

    parent.kill().unwrap();
    parent.wait().unwrap();
    until("the worker is dead", || is_dead(pid)).await;
}

#[tokio::test]
async fn what_is_not_a_provider_says_why() {
    let cache = tempfile::tempdir().unwrap();
    for (path, reason) in [
        ("/bin/false", "ended before its handshake: exit status: 1"),
        ("/bin/pwd", "does not speak plugin protocol 5 or 6"),
        (concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"), "Permission denied"),
    ] {
        let error =
            Schemas::load(&Binary { path: path.into(), ..sample_binary() }, cache.path()).await.unwrap_err();
        assert!(error.to_string().contains(path) && error.to_string().contains(reason), "{error}");
    }
}
