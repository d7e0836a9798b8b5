//! What a confined process can reach. A script stands in for a provider that has been told to try.

use std::{
    env, fs,
    os::unix::{fs::PermissionsExt, net::UnixStream},
    path::{Path, PathBuf},
    sync::Arc,
};

use holdfast::plugin::{Binary, Error, Launch, Sandbox, Schemas, Worker};
use tempfile::TempDir;

use crate::fixture::{Sample, sample_binary};

const SOCKET: &str = "HOLDFAST_TEST_SOCKET";

/// A "provider" that runs a shell command, and exits with 7 if that worked and with 3 if not.
fn script(folder: &Path, command: &str) -> Binary {
    let path = folder.join(format!("probe{}", fastrand::u64(..)));
    // Written by a child, since a file that this process had open for writing may still be open in a fork of it.
    let text = format!("#!/bin/sh\nif ({command}) >/dev/null 2>&1; then exit 7; else exit 3; fi\n");
    let write =
        std::process::Command::new("sh").args(["-c", r#"printf %s "$0" >"$1""#, &text]).arg(&path).status();
    assert!(write.unwrap().success());
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    Binary { path, ..sample_binary() }
}

fn worked(error: &Error) -> bool {
    let error = error.to_string();
    assert!(error.contains("exit status: 7") || error.contains("exit status: 3"), "{error}");
    error.contains("exit status: 7")
}

#[expect(unsafe_code, reason = "the standard library cannot ask for Landlock's version")]
fn landlock_version() -> i64 {
    // SAFETY: with this flag, the call reads no memory.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, 1u32) }
}

fn scratch_of(worker: &Worker) -> PathBuf {
    let variables = fs::read_to_string(format!("/proc/{}/environ", worker.pid())).unwrap();
    variables.split('\0').find_map(|it| it.strip_prefix("TMPDIR=")).unwrap().into()
}

#[tokio::test]
async fn a_confined_process_reaches_nothing_of_the_operators_or_of_another_workers() {
    if let Some(socket) = env::var_os(SOCKET) {
        return drop(UnixStream::connect(socket).unwrap());
    }
    let (sample, folder, given) = (Sample::new().await, TempDir::new().unwrap(), TempDir::new().unwrap());
    let other = sample.start().await.unwrap();
    let (scratch, this_test) = (scratch_of(&other), env::current_exe().unwrap());
    let socket = fs::read_dir(&scratch).unwrap().next().unwrap().unwrap().path();
    for planted in [folder.path(), given.path(), &scratch] {
        fs::write(planted.join("planted"), "planted").unwrap();
    }
    let (ours, given, theirs) = (folder.path().display(), given.path(), scratch.display());
    let connect = format!("{SOCKET}={} {} a_confined_process", socket.display(), this_test.display());
    for (command, is_allowed) in [
        (format!("cat {}/planted", given.display()), true),
        ("echo >$TMPDIR/own && cat $TMPDIR/own".into(), true),
        (format!("echo >{}/planted", given.display()), false),
        (format!("cat {ours}/planted"), false),
        (format!("ln -s {ours}/planted $TMPDIR/link && cat $TMPDIR/link"), false),
        (format!("cat /proc/{}/environ", std::process::id()), false),
        (format!("cat /proc/{}/root/{ours}/planted", std::process::id()), false),
        (format!("cat /proc/{}/environ", other.pid()), false),
        (format!("cat {theirs}/planted"), false),
        ("ls $TMPDIR/..".into(), false),
        ("cat /proc/net/unix".into(), false),
        (format!("kill -0 {}", other.pid()), landlock_version() < 6),
        (connect, landlock_version() < 9),
    ] {
        let binary = script(folder.path(), &command);
        let works = async |sandbox| {
            let launch = Launch { sandbox, ..Launch::default() };
            worked(&Worker::start(&binary, Arc::clone(&sample.schemas), launch).await.unwrap_err())
        };
        let mut sandbox = Sandbox::system();
        sandbox.readable.extend([given.into(), this_test.clone()]);
        let confined = works(Some(sandbox)).await;
        assert_eq!((confined, works(None).await), (is_allowed, true), "{command}");
    }
}

#[tokio::test]
async fn the_process_that_gives_the_schemas_is_confined_too() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("planted"), "planted").unwrap();
    let planted = format!("cat {}/planted", folder.path().display());
    assert!(env::var_os("CARGO_MANIFEST_DIR").is_some());
    for (command, is_allowed) in
        [("cat /etc/hosts", true), (&planted, false), ("printenv CARGO_MANIFEST_DIR", false)]
    {
        let error = Schemas::load(&script(folder.path(), command), folder.path()).await.unwrap_err();
        assert_eq!(worked(&error), is_allowed, "{command}");
    }
}
