//! What the gate costs: CPU for each request, and memory while a large upload passes. Linux only.
//!
//! The gate has a runtime to itself, so the CPU of the client and the server is not counted.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

#[allow(dead_code)]
#[path = "../tests/gate/env.rs"]
mod env;
#[allow(dead_code)]
#[path = "../tests/gate/wire.rs"]
mod wire;

use std::{sync::Arc, time::Duration};

use rustls::crypto::SupportedKxGroup;
use rustls::crypto::ring::kx_group::{SECP384R1, X25519};
use rustls::server::NoServerSessionStorage;
use tokio::io::{AsyncReadExt, copy, repeat, sink};
use tokio::runtime::Builder;

use crate::env::{Store, TestEnv, query};
use crate::wire::{Ca, listen, reply, server_tls_with};

const REQUESTS: u32 = 1000;
const ROUNDS: usize = 5;
const UPLOAD: u64 = 200_000_000;
const GATE_THREADS: &str = "measured";

#[derive(Clone, Copy, PartialEq)]
enum Case {
    KeptRead,
    NewRead,
    Write,
}

fn main() {
    let runtime = |name: &str| {
        let mut builder = Builder::new_multi_thread();
        // A thread that ended would take its CPU time with it.
        builder.worker_threads(1).thread_name(name).thread_keep_alive(Duration::from_secs(3600));
        builder.enable_all().build().unwrap()
    };
    let (gate, others) = (runtime(GATE_THREADS), runtime("others"));
    let p384 = Ca::signing_with(&rcgen::PKCS_ECDSA_P384_SHA384);
    let env =
        gate.block_on(async { TestEnv::with(&[], |listener| listener.extra_roots = Some(p384.pem.clone())) });
    others.block_on(async {
        let (resuming, forgetful) = (cloud(&env.ca, X25519, true).await, cloud(&env.ca, X25519, false).await);
        upload(&env, resuming).await;
        for (name, case, port) in [
            ("read, kept connection", Case::KeptRead, resuming),
            ("journalled write, session resumed", Case::Write, resuming),
            ("journalled write, full handshake", Case::Write, forgetful),
            ("read, full handshake on each side", Case::NewRead, forgetful),
            ("journalled write, P-384, session resumed", Case::Write, cloud(&env.ca, SECP384R1, true).await),
            ("journalled write, P-384, full handshake", Case::Write, cloud(&env.ca, SECP384R1, false).await),
            ("the same, with P-384 certificates", Case::Write, cloud(&p384, SECP384R1, false).await),
        ] {
            let mut rounds = [0.0; ROUNDS];
            for round in &mut rounds {
                *round = milliseconds_each(&env, case, port).await;
            }
            rounds.sort_by(f64::total_cmp);
            let (least, median, most) = (rounds[0], rounds[ROUNDS / 2], rounds[ROUNDS - 1]);
            println!("{name}: {median:.3} ms of CPU a request ({least:.3} to {most:.3})");
        }
    });
}

/// Discards each request's body, and answers with 2 KB.
async fn cloud(ca: &Ca, group: &'static dyn SupportedKxGroup, resumes: bool) -> u16 {
    let mut tls = server_tls_with(group, ca.issue("localhost"), None);
    if !resumes {
        tls.session_storage = Arc::new(NoServerSessionStorage {});
    }
    listen(Some(tls.into()), |mut peer| async move {
        while let Some(head) = peer.head().await {
            let length = head.header("content-length").unwrap().parse().unwrap();
            copy(&mut (&mut peer.0).take(length), &mut sink()).await.unwrap();
            peer.write(reply(200, &"x".repeat(2000))).await;
        }
    })
    .await
}

async fn milliseconds_each(env: &TestEnv, case: Case, port: u16) -> f64 {
    let action = if case == Case::Write { "CreateVpc" } else { "DescribeVpcs" };
    let request = query("ec2", "t", &format!("Action={action}&Tag.1.Key=a&Tag.1.Value={}", "x".repeat(400)));
    let mut peer = env.worker.https(port).await;
    let before = cpu_nanoseconds();
    for _ in 0..REQUESTS {
        let _guard = (case == Case::Write).then(|| env.listener.guard(Store::new().options("t")));
        if case == Case::NewRead {
            peer = env.worker.https(port).await;
        }
        assert_eq!(peer.ask(&request).await.status(), 200);
    }
    (cpu_nanoseconds() - before) / f64::from(REQUESTS) / 1e6
}

async fn upload(env: &TestEnv, port: u16) {
    let _guard = env.listener.guard(Store::new().options("upload"));
    let mut peer = env.worker.https(port).await;
    // This resets the peak, which loading the API profile has raised.
    std::fs::write("/proc/self/clear_refs", "5").unwrap();
    let before = peak_megabytes();
    peer.write(format!("PUT /b/k HTTP/1.1\r\nUser-Agent: upload\r\nContent-Length: {UPLOAD}\r\n\r\n")).await;
    copy(&mut repeat(7).take(UPLOAD), &mut peer.0).await.unwrap();
    assert_eq!(peer.ask("").await.status(), 200);
    println!("200 MB journalled upload: peak RSS from {before:.1} MB to {:.1} MB", peak_megabytes());
}

/// User and kernel time of the gate's worker, and of the threads on which it resolves names.
fn cpu_nanoseconds() -> f64 {
    let threads = std::fs::read_dir("/proc/self/task").unwrap().map(|thread| thread.unwrap().path());
    let time = |thread: std::path::PathBuf| {
        let read = |file| std::fs::read_to_string(thread.join(file)).ok();
        read("comm").filter(|name| name.trim() == GATE_THREADS)?;
        read("schedstat")?.split(' ').next()?.parse::<f64>().ok()
    };
    threads.filter_map(time).sum()
}

fn peak_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    peak.parse::<f64>().unwrap() * 1024.0 / 1e6
}
