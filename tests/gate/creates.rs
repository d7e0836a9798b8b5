//! Guarded creates, over HTTPS.

use std::{sync::Arc, time::Duration};

use base64::{Engine as _, engine::general_purpose::STANDARD};
use futures::future::join_all;
use holdfast::gate::{Attribution, Creating, GuardOptions, bypasses_gate};
use tokio::sync::Notify;

use crate::env::{Store, TestEnv, query};
use crate::wire::{Cloud, reply};

pub fn create(token: &str) -> String {
    query("ec2", token, "Action=CreateVpc&CidrBlock=10.0.0.0%2F16")
}

fn error(status: u16, code: &str) -> String {
    reply(status, &format!("<Response><Errors><Error><Code>{code}</Code></Error></Errors></Response>"))
}

/// Answers `reply-0`, `reply-1` and so on.
pub async fn counting(env: &TestEnv) -> Cloud {
    env.cloud(|_, earlier| async move { Some(reply(200, &format!("reply-{earlier}"))) }).await
}

#[tokio::test]
async fn a_create_whose_reply_is_lost_is_not_sent_again() {
    for fault in [None, Some(reply(502, "")), Some(reply(504, "")), Some(error(400, "InternalFailure"))] {
        let (env, store) = (TestEnv::new(), Store::new());
        let cloud = env.cloud(move |_, _| std::future::ready(fault.clone())).await;
        let guard = env.listener.guard(store.options("t1"));
        assert!(env.ask(&cloud, &create("t1")).await.status() >= 400);
        let again = env.ask(&cloud, &create("t1")).await;
        assert_eq!(again.status(), 400);
        assert!(again.text().starts_with("<Response><Errors><Error><Code>HoldfastGate</Code>"));
        assert_eq!(cloud.requests().len(), 1);
        let report = guard.finish().await;
        assert_eq!((report.journal.creating(), report.guarded), (Creating::Unknown, true));
        assert_eq!(store.journal(), report.journal);
    }
}

#[tokio::test]
async fn refused_creates_are_retried_and_the_last_failure_is_reported() {
    let (env, store) = (TestEnv::new(), Store::new());
    let replies = [error(503, "RequestLimitExceeded"), error(400, "InvalidParameterValue"), reply(200, "id")];
    let cloud = env.cloud(move |_, earlier| std::future::ready(replies.get(earlier).cloned())).await;
    let guard = env.listener.guard(store.options("t1"));
    assert_eq!(env.ask(&cloud, &create("t1")).await.status(), 503);
    assert_eq!(env.ask(&cloud, &create("t1")).await.status(), 400);
    let failure = guard.finish().await.last_failure.unwrap();
    assert_eq!(failure.to_string(), "CreateVpc got HTTP 400 InvalidParameterValue, request id req-1");
    assert_eq!(store.journal().creating(), Creating::Refused);

    let _guard = env.listener.guard(store.options("t1"));
    assert_eq!(env.ask(&cloud, &create("t1")).await.text(), "id");
    assert_eq!(env.calls(), ["ec2 CreateVpc throttled", "ec2 CreateVpc invalid", "ec2 CreateVpc success"]);
}

#[tokio::test]
async fn a_write_is_stored_before_it_is_sent_and_its_reply_before_it_is_delivered() {
    let (env, store) = (
        TestEnv::new(),
        Store::with(|_| async {
            tokio::time::sleep(Duration::from_millis(20)).await;
            Ok(())
        }),
    );
    let seen = store.clone();
    let cloud = env
        .cloud(move |_, _| std::future::ready(Some(reply(200, &format!("{:?}", seen.journal().creating())))))
        .await;
    let _guard = env.listener.guard(store.options("t1"));
    assert_eq!(env.ask(&cloud, &create("t1")).await.text(), "Unknown");
    assert_eq!(store.journal().creating(), Creating::Acknowledged);
}

#[tokio::test]
async fn another_operator_resumes_from_the_stored_journal() {
    let (first, store) = (TestEnv::new(), Store::new());
    let cloud = counting(&first).await;
    let look = |token| query("ec2", token, "Action=DescribeVpcs");
    let guard = first.listener.guard(store.options("t1"));
    first.ask(&cloud, &look("t1")).await;
    first.ask(&cloud, &create("t1")).await;
    drop(guard);

    let second = TestEnv::with(&[], |listener| listener.extra_roots = Some(first.ca.pem.clone()));
    let guard = second.listener.guard(store.options("t2"));
    assert_eq!(second.ask(&cloud, &look("t2")).await.text(), "reply-0");
    assert_eq!(second.ask(&cloud, &create("t2")).await.text(), "reply-1");
    assert_eq!(second.ask(&cloud, &look("t2")).await.text(), "reply-2");
    assert!(!guard.finish().await.diverged);

    let guard = second.listener.guard(store.options("t3"));
    assert_eq!(
        second.ask(&cloud, &query("ec2", "t3", "Action=CreateVpc&CidrBlock=other")).await.status(),
        400
    );
    assert!(guard.finish().await.diverged);
    assert_eq!(cloud.requests().len(), 3);
}

#[tokio::test]
async fn a_reply_is_journalled_though_the_worker_and_its_listener_are_gone() {
    let (env, store) = (TestEnv::new(), Store::new());
    let signals = Arc::new((Notify::new(), Notify::new()));
    let theirs = signals.clone();
    let slow = move |_, _| {
        let signals = theirs.clone();
        async move {
            signals.0.notify_one();
            signals.1.notified().await;
            Some(reply(200, "id"))
        }
    };
    let cloud = env.cloud(slow).await;
    let guard = env.listener.guard(store.options("t1"));
    let mut peer = env.worker.https(cloud.port).await;
    peer.write(create("t1")).await;
    signals.0.notified().await;
    drop(env.listener);
    assert!(peer.message().await.is_none());
    let (report, ()) = tokio::join!(guard.finish(), async { signals.1.notify_one() });
    assert!(report.journal.can_replay() && store.journal().can_replay());
}

#[tokio::test]
async fn a_failure_to_connect_is_not_a_send() {
    let (env, store) = (TestEnv::new(), Store::new());
    // Bound, so that it stays ours, but not listening.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let guard = env.listener.guard(store.options("t1"));
    let mut peer = env.worker.https(socket.local_addr().unwrap().port()).await;
    for _ in 0..2 {
        assert_eq!(peer.ask(create("t1")).await.status(), 502);
    }
    let report = guard.finish().await;
    assert_eq!((report.journal.creating(), report.guarded), (Creating::NotSent, true));
}

#[tokio::test]
async fn a_store_that_is_away_withholds_writes_but_not_replies() {
    let table = [
        (0..9, 0, Creating::NotSent, Creating::NotSent),
        (0..1, 1, Creating::Acknowledged, Creating::Acknowledged),
        (1..9, 1, Creating::Acknowledged, Creating::Unknown),
    ];
    for (away, sent, reported, stored) in table {
        let store = Store::with(move |n| {
            std::future::ready(if away.contains(&n) { Err("away".into()) } else { Ok(()) })
        });
        let env = TestEnv::new();
        let cloud = counting(&env).await;
        let guard = env.listener.guard(store.options("t1"));
        assert_eq!(env.ask(&cloud, &create("t1")).await.status(), if sent == 1 { 200 } else { 400 });
        let report = guard.finish().await;
        assert_eq!((cloud.requests().len(), report.blocked), (sent, sent == 0));
        assert_eq!((report.journal.creating(), store.journal().creating()), (reported, stored));
    }
}

#[tokio::test]
async fn a_leader_that_froze_after_saving_must_save_again() {
    for deposed in [true, false] {
        let store = Store::with(move |earlier| async move {
            if earlier == 0 {
                tokio::time::pause();
                tokio::time::advance(Duration::from_secs(20)).await;
                tokio::time::resume();
            }
            if earlier > 0 && deposed { Err("the attempt is another leader's".into()) } else { Ok(()) }
        });
        let env = TestEnv::new();
        let cloud = counting(&env).await;
        let guard =
            env.listener.guard(GuardOptions { max_delay: Duration::from_secs(15), ..store.options("t1") });
        env.ask(&cloud, &create("t1")).await;
        assert_eq!((cloud.requests().is_empty(), guard.finish().await.blocked), (deposed, deposed));
    }
}

#[tokio::test]
async fn a_reply_too_big_to_keep_is_delivered_and_rules_out_replay() {
    let (env, store) = (TestEnv::new(), Store::new());
    let cloud = env.cloud(|_, _| async { Some(reply(200, &"x".repeat(2 << 20))) }).await;
    let _guard = env.listener.guard(store.options("t1"));
    assert_eq!(env.ask(&cloud, &create("t1")).await.body.len(), 2 << 20);
    assert_eq!((store.journal().creating(), store.journal().can_replay()), (Creating::Acknowledged, false));
    assert_eq!(env.ask(&cloud, &create("t1")).await.status(), 400);
}

#[tokio::test]
async fn a_guard_that_has_ended_allows_reads_only() {
    for attribution in [Attribution::Token("t1".into()), Attribution::WholeListener] {
        let env = TestEnv::new();
        let cloud = counting(&env).await;
        let report =
            env.listener.guard(GuardOptions { attribution, ..Store::new().options("") }).finish().await;
        assert!(!report.guarded, "it saw nothing, so the traffic may have gone round the gate");
        assert_eq!(env.ask(&cloud, &create("t1")).await.status(), 400);
        assert_eq!(env.ask(&cloud, &query("ec2", "t1", "Action=DescribeVpcs")).await.text(), "reply-0");
    }
}

#[tokio::test]
async fn not_sent_is_not_vouched_for_if_a_write_had_no_owner() {
    let env = TestEnv::new();
    let cloud = counting(&env).await;
    for (sender, guarded) in [("t12", false), ("t2", true)] {
        let _other = env.listener.guard(Store::new().options("t2"));
        let guard = env.listener.guard(Store::new().options("t1"));
        env.ask(&cloud, &query("ec2", "t1", "Action=DescribeVpcs")).await;
        assert_eq!(env.ask(&cloud, &create(sender)).await.status(), 200);
        assert_eq!(guard.finish().await.guarded, guarded);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn forty_identical_creates_at_once_are_never_confused() {
    let env = TestEnv::new();
    let together = Arc::new(tokio::sync::Barrier::new(40));
    let echo = move |request: crate::wire::Message, _| {
        let together = together.clone();
        async move {
            together.wait().await;
            Some(reply(200, request.header("user-agent")?))
        }
    };
    let cloud = env.cloud(echo).await;
    let apply = async |n| {
        let (token, store) = (format!("t{n}"), Store::new());
        for _ in ["first", "replay"] {
            let guard = env.listener.guard(store.options(&token));
            assert_eq!(env.ask(&cloud, &create(&token)).await.text(), format!("sdk/1 holdfast/{token}"));
            assert!(guard.finish().await.guarded);
        }
    };
    join_all((0..40).map(&apply)).await;
    assert_eq!(cloud.requests().len(), 40);
}

#[tokio::test]
async fn credentials_reach_neither_the_journal_nor_the_log() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let log =
        tracing_subscriber::fmt().with_max_level(tracing::Level::TRACE).with_writer(file.reopen().unwrap());
    // A subscriber for one thread misses call sites that another test's thread reaches first.
    tracing::subscriber::set_global_default(log.finish()).unwrap();
    let (env, store) = (TestEnv::new(), Store::new());
    let cookie = "HTTP/1.1 200 OK\r\nSet-Cookie: COOKIE\r\nContent-Length: 0\r\n\r\n";
    let replies = [reply(200, "SESSION"), reply(200, "SESSION"), cookie.to_owned()];
    let cloud = env.cloud(move |_, earlier| std::future::ready(replies.get(earlier).cloned())).await;
    let _guard = env.listener.guard(store.options("t1"));
    for form in ["Action=GetSessionToken", "Action=AssumeRole"] {
        assert_eq!(env.ask(&cloud, &query("sts", "t1", form)).await.text(), "SESSION");
    }
    env.ask(&cloud, &query("iam", "t1", "Action=CreateLoginProfile&Password=PASSWORD")).await;

    for kept in [serde_json::to_string(&store.journal()).unwrap(), std::fs::read_to_string(&file).unwrap()] {
        assert!(kept.contains("CreateLoginProfile"));
        let session = STANDARD.encode("SESSION");
        for secret in ["SESSION", &session, "AssumeRole", "DUMMYKEY", "5ec2e7", "PASSWORD", "COOKIE"] {
            assert!(!kept.contains(secret), "{secret}");
        }
    }
}

#[tokio::test]
async fn a_listener_with_a_way_round_vouches_for_no_create() {
    for setting in ["http://127.0.0.9:4566/x", "https://LOCALHOST", "localhost:8500", "[::1]:80", "unix:///a"]
    {
        assert!(bypasses_gate(setting), "{setting}");
    }
    for setting in ["https://localhost.test", "http://10.0.0.1", "us-east-1", "/localhost", ""] {
        assert!(!bypasses_gate(setting), "{setting}");
    }
    let env = TestEnv::with(&[], |listener| listener.bypassed = true);
    let (cloud, guard) = (counting(&env).await, env.listener.guard(Store::new().options("t1")));
    env.ask(&cloud, &query("ec2", "t1", "Action=DescribeVpcs")).await;
    let report = guard.finish().await;
    assert_eq!((report.journal.creating(), report.guarded), (Creating::NotSent, false));
}
