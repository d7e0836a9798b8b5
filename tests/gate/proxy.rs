//! The gate as a plain proxy.

use holdfast::gate::{Attribution, GuardOptions, ListenerOptions};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use crate::env::{Store, TestEnv, query};
use crate::wire::{Cloud, Peer, Worker, listen, reply, server_tls};

const ODD: &str = "PUT /b//a%2Fb/../%7e+c;d=e/./?z=1&a=%20&a&b=+ HTTP/1.1\r\nX-AMZ-Meta-z: 1\r\nHost: LocalHost\r\n\
    user-agent: t1\r\nX-Twice: b\r\nX-Twice: a  c\r\nX-Empty:\r\nContent-Length: 3\r\nAuthorization: x\r\n\r\n";

fn whole_listener() -> GuardOptions {
    GuardOptions { attribution: Attribution::WholeListener, ..Store::new().options("") }
}

async fn echo(mut peer: Peer) {
    while let Some(byte) = peer.bytes(1).await {
        peer.write(byte).await;
    }
}

#[tokio::test]
async fn no_byte_changes_either_way() {
    const REPLY: &str = "HTTP/1.1 200 Fine\r\nx-LOWER: 1\r\nContent-Length: 2\r\nETag: \"e\"\r\n\r\n";
    let env = TestEnv::new();
    let cloud = env.cloud(|_, _| async { Some(format!("{REPLY}ok")) }).await;
    for guard in [None, Some(whole_listener())] {
        let _guard = guard.map(|options| env.listener.guard(options));
        let got = env.ask(&cloud, &format!("{ODD}a\0c")).await;
        assert_eq!((got.head.as_str(), got.text().as_str()), (REPLY, "ok"));
        let sent = cloud.requests().pop().unwrap();
        assert_eq!((sent.head.as_str(), sent.text().as_str()), (ODD, "a\0c"));
    }
}

#[tokio::test]
async fn plain_http_loses_only_the_proxy_headers() {
    let (env, cloud) = (TestEnv::new(), Cloud::start(None, |_, _| async { Some(reply(200, "")) }).await);
    let request = ODD.replacen("PUT ", &format!("PUT http://localhost:{}", cloud.port), 1);
    let request = request.replacen("\r\n", &format!("\r\n{}", env.worker.authorization), 1);
    assert_eq!(env.worker.dial().await.ask(request + "abc").await.status(), 200);
    assert_eq!(cloud.requests()[0].head, ODD);
}

#[tokio::test]
async fn chunked_and_empty_bodies_keep_their_framing() {
    const CHUNKS: &str = "Transfer-Encoding: chunked\r\n\r\n2\r\nab\r\n1\r\nc\r\n0\r\n\r\n";
    let env = TestEnv::new();
    let cloud = env.cloud(|_, _| async { Some(format!("HTTP/1.1 200 OK\r\n{CHUNKS}")) }).await;
    for guard in [None, Some(whole_listener())] {
        let _guard = guard.map(|options| env.listener.guard(options));
        for (rest, body) in [(CHUNKS, "abc"), ("Content-Length: 0\r\n\r\n", ""), ("\r\n", "")] {
            let request = format!("POST /{} HTTP/1.1\r\nHost: h\r\n{rest}", rest.len());
            assert_eq!(env.ask(&cloud, &request).await.text(), "abc");
            let sent = cloud.requests().pop().unwrap();
            assert!(request.starts_with(&sent.head), "{sent:?}");
            assert_eq!(sent.text(), body);
        }
    }
}

#[tokio::test]
async fn expect_continue_is_the_clouds_to_answer() {
    let env = TestEnv::new();
    let port = listen(server_tls(env.ca.issue("localhost"), None), |mut peer| async move {
        let head = peer.head().await.unwrap();
        assert_eq!(head.header("expect"), Some("100-continue"));
        if head.head.contains("/denied") {
            return peer.write(reply(403, "no")).await;
        }
        peer.write("HTTP/1.1 100 Continue\r\n\r\n").await;
        let body = peer.body(head).await.unwrap().text();
        peer.write(reply(200, &body)).await;
    })
    .await;
    let head =
        |path| format!("PUT {path} HTTP/1.1\r\nHost: h\r\nExpect: 100-continue\r\nContent-Length: 3\r\n\r\n");
    let mut peer = env.worker.https(port).await;
    assert_eq!(peer.ask(head("/allowed")).await.status(), 100);
    assert_eq!(peer.ask("abc").await.text(), "abc");
    assert_eq!(env.worker.https(port).await.ask(head("/denied")).await.status(), 403);
}

#[tokio::test]
async fn a_large_guarded_upload_arrives_before_it_has_all_been_sent() {
    const HALF: usize = 2 << 20;
    let env = TestEnv::new();
    let (arrived, mut has_arrived) = tokio::sync::mpsc::channel(1);
    let serve = move |mut peer: Peer| {
        let arrived = arrived.clone();
        async move {
            peer.head().await.unwrap();
            assert!(peer.bytes(HALF).await.unwrap() == vec![1; HALF]);
            arrived.send(()).await.unwrap();
            assert!(peer.bytes(HALF).await.unwrap() == vec![2; HALF]);
            peer.write(reply(200, "stored")).await;
        }
    };
    let port = listen(server_tls(env.ca.issue("localhost"), None), serve).await;
    let guard = env.listener.guard(whole_listener());
    let head = format!("PUT /b/k HTTP/1.1\r\nHost: h\r\nContent-Length: {}\r\n\r\n", 2 * HALF);
    let mut peer = env.worker.https(port).await;
    peer.write([head.as_bytes(), &vec![1; HALF]].concat()).await;
    has_arrived.recv().await.unwrap();
    assert_eq!(peer.ask(vec![2; HALF]).await.text(), "stored");

    assert_eq!(peer.ask([head.as_bytes(), &vec![1; HALF], &vec![2; HALF]].concat()).await.text(), "stored");
    assert_eq!(env.calls(), ["other PUT success", "other PUT replayed"]);
    assert!(guard.finish().await.journal.can_replay());
}

#[tokio::test]
async fn a_kept_connection_that_dies_causes_no_resend() {
    let env = TestEnv::new();
    let cloud = env.cloud(|_, earlier| async move { (earlier != 1).then(|| reply(200, "")) }).await;
    let mut peer = env.worker.https(cloud.port).await;
    peer.ask(query("ec2", "", "Action=DescribeVpcs")).await;
    peer.write(query("ec2", "", "Action=ModifyVpcAttribute")).await;
    assert!(peer.message().await.is_none());
    assert_eq!(cloud.requests().len(), 2);
    assert_eq!(env.calls(), ["ec2 DescribeVpcs success", "ec2 ModifyVpcAttribute lost"]);
}

#[tokio::test]
async fn what_is_not_http_is_tunnelled_and_voids_the_guard() {
    let env = TestEnv::new();
    let cloud = env.cloud(|_, _| async { Some(reply(200, "")) }).await;
    let (tls, plain) =
        (listen(server_tls(env.ca.issue("localhost"), None), echo).await, listen(None, echo).await);
    for h2 in [true, false] {
        let during = env.listener.guard(Store::new().options("during"));
        let mut peer = if h2 { env.worker.tls(tls, &["h2"]).await } else { env.worker.connect(plain).await };
        peer.write("ping").await;
        assert_eq!(peer.bytes(4).await.unwrap(), b"ping");
        let later = env.listener.guard(Store::new().options("later"));
        for (token, guard) in [("during", during), ("later", later)] {
            env.ask(&cloud, &query("ec2", token, "Action=CreateVpc")).await;
            assert!(!guard.finish().await.guarded);
        }
        peer.0.shutdown().await.unwrap();
        assert!(peer.bytes(1).await.is_none());
    }
    assert_eq!(env.calls().iter().filter(|call| *call == "other CONNECT tunnelled").count(), 2);
}

#[tokio::test]
async fn a_switch_of_protocols_is_tunnelled() {
    const UPGRADE: &str = "Connection: Upgrade\r\nUpgrade: websocket\r\n\r\n";
    let env = TestEnv::new();
    let port = listen(server_tls(env.ca.issue("localhost"), None), |mut peer| async move {
        peer.head().await.unwrap();
        peer.write(format!("HTTP/1.1 101 Switching Protocols\r\n{UPGRADE}")).await;
        echo(peer).await;
    })
    .await;
    let mut peer = env.worker.https(port).await;
    assert_eq!(peer.ask(format!("GET / HTTP/1.1\r\nHost: h\r\n{UPGRADE}")).await.status(), 101);
    peer.write("ping").await;
    assert_eq!(peer.bytes(4).await.unwrap(), b"ping");
    assert_eq!(env.calls()[1], "other CONNECT tunnelled");
}

#[tokio::test]
async fn only_the_listeners_own_worker_is_served() {
    let (env, cloud) = (TestEnv::new(), Cloud::start(None, |_, _| async { Some(reply(200, "")) }).await);
    assert!(env.worker.address.starts_with("127.0.0.1:"));
    let other = Worker::of(&env.gate.listener(ListenerOptions::default()).unwrap());
    for authorization in ["", &other.authorization] {
        for target in
            [format!("CONNECT localhost:{}", cloud.port), format!("GET http://localhost:{}/", cloud.port)]
        {
            let request = format!("{target} HTTP/1.1\r\n{authorization}\r\n");
            assert_eq!(env.worker.dial().await.ask(request).await.status(), 407);
        }
    }
    assert!(cloud.requests().is_empty());
}

#[tokio::test]
async fn a_listener_sets_the_workers_environment_and_closes_when_dropped() {
    let env = TestEnv::new();
    let (variables, bundle) = (env.listener.env(), env.listener.ca_file().to_owned());
    assert!(variables.contains(&("AWS_CA_BUNDLE".into(), bundle.display().to_string())));
    assert!(variables.contains(&("NO_PROXY".into(), String::new())));
    assert!(!env.worker.roots.contains("PRIVATE KEY"));

    let cloud = env.cloud(|_, _| async { Some(reply(200, "")) }).await;
    let mut peer = env.worker.https(cloud.port).await;
    drop(env.listener);
    assert!(peer.message().await.is_none());
    assert!(TcpStream::connect(&env.worker.address).await.is_err());
    assert!(!bundle.exists());
}
