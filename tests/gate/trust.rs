//! Certificates and proxies on the upstream side.

use std::sync::{Arc, Mutex};

use holdfast::gate::{ListenerOptions, Proxies};
use tokio::net::TcpStream;

use crate::env::{TestEnv, query};
use crate::wire::{Ca, Cloud, Message, Peer, listen, reply, server_tls};

async fn cloud(identity: (String, String), clients: Option<&Ca>) -> Cloud {
    Cloud::start(server_tls(identity, clients), |_, _| async { Some(reply(200, "")) }).await
}

async fn reaches(env: &TestEnv, cloud: &Cloud) -> bool {
    let mut peer = env.worker.https(cloud.port).await;
    peer.write(query("ec2", "", "Action=DescribeVpcs")).await;
    peer.message().await.is_some_and(|reply| reply.status() == 200)
}

/// A proxy that joins every CONNECT to `port`, and answers plain requests itself.
async fn proxy(port: u16) -> (String, Arc<Mutex<Vec<Message>>>) {
    let heads = Arc::new(Mutex::new(Vec::new()));
    let kept = heads.clone();
    let serve = move |mut peer: Peer| {
        let heads = kept.clone();
        async move {
            let head = peer.head().await.unwrap();
            heads.lock().unwrap().push(head.clone());
            if !head.head.starts_with("CONNECT") {
                return peer.write(reply(200, "proxied")).await;
            }
            peer.write("HTTP/1.1 200 OK\r\n\r\n").await;
            let mut cloud = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
            let _ = tokio::io::copy_bidirectional(&mut peer.0, &mut cloud).await;
        }
    };
    (format!("http://u:p@127.0.0.1:{}", listen(None, serve).await), heads)
}

#[tokio::test]
async fn a_bad_upstream_certificate_stops_the_request_for_good() {
    let env = TestEnv::new();
    for identity in [Ca::new().issue("localhost"), Ca::new().own(), env.ca.issue("another.test")] {
        let cloud = cloud(identity, None).await;
        let reply = env.ask(&cloud, &query("ec2", "", "Action=DescribeVpcs")).await;
        assert_eq!(reply.status(), 400);
        assert!(reply.text().contains("invalid peer certificate"), "{}", reply.text());
        assert!(cloud.requests().is_empty());
    }
}

#[tokio::test]
async fn a_providers_own_trust_settings_apply_upstream() {
    let private = Ca::new();
    let (signed, self_signed) =
        (cloud(private.issue("localhost"), None).await, cloud(private.own(), None).await);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &private.pem).unwrap();
    for env in [
        TestEnv::with(&[], |listener| listener.extra_roots = Some(private.pem.clone())),
        TestEnv::with(&[("AWS_CA_BUNDLE", file.path().to_str().unwrap())], |_| {}),
        TestEnv::with(&[], |listener| listener.insecure = true),
    ] {
        assert!(reaches(&env, &signed).await && reaches(&env, &self_signed).await);
    }
}

#[tokio::test]
async fn a_client_certificate_is_carried_upstream() {
    let ca = Ca::new();
    let cloud = cloud(ca.issue("localhost"), Some(&ca)).await;
    for identity in [None, Some(ca.issue("client"))] {
        let env = TestEnv::with(&[], |listener| {
            (listener.extra_roots, listener.client_identity) = (Some(ca.pem.clone()), identity.clone())
        });
        assert_eq!(reaches(&env, &cloud).await, identity.is_some());
    }
}

#[tokio::test]
async fn the_operators_proxy_is_used_unless_a_setting_says_otherwise() {
    let ca = Ca::new();
    let cloud = cloud(ca.issue("localhost"), None).await;
    let (url, heads) = proxy(cloud.port).await;
    let with_port = format!("a.test, localhost:{}", cloud.port);
    let table = [
        ("", Proxies::default(), true),
        ("a.test,localhost:1", Proxies::default(), true),
        ("localhost", Proxies::default(), false),
        (&with_port, Proxies::default(), false),
        ("*", Proxies::default(), false),
        ("", Proxies { https: Some(String::new()), ..Proxies::default() }, false),
        ("localhost", Proxies { no_proxy: Some(String::new()), ..Proxies::default() }, true),
    ];
    for (no_proxy, proxies, proxied) in table {
        let variables = [("https_proxy", url.as_str()), ("NO_PROXY", no_proxy)];
        let env = TestEnv::with(&variables, |listener| {
            (listener.extra_roots, listener.proxies) = (Some(ca.pem.clone()), proxies)
        });
        assert!(reaches(&env, &cloud).await);
        let head = heads.lock().unwrap().pop();
        let expected = proxied.then_some("Basic dTpw");
        assert_eq!(head.as_ref().and_then(|head| head.header("proxy-authorization")), expected, "{no_proxy}");
    }
}

#[tokio::test]
async fn plain_http_goes_to_the_proxy_with_its_password_and_not_ours() {
    let cloud = Cloud::start(None, |_, _| async { None }).await;
    let (url, heads) = proxy(cloud.port).await;
    let env = TestEnv::with(&[("HTTP_PROXY", &url)], |_| {});
    let line = format!("GET http://localhost:{}/a?b HTTP/1.1\r\nHost: h\r\n", cloud.port);
    let reply = env.worker.dial().await.ask(format!("{line}{}\r\n", env.worker.authorization)).await;
    assert_eq!(reply.text(), "proxied");
    assert_eq!(heads.lock().unwrap()[0].head, format!("{line}Proxy-Authorization: Basic dTpw\r\n\r\n"));
}

#[tokio::test]
async fn unusable_settings_are_errors_that_quote_no_secret() {
    let proxies = Proxies { https: Some("ftp://u:hunter2@p.test".into()), ..Proxies::default() };
    for (options, expected) in [
        (ListenerOptions { extra_roots: Some("hunter2".into()), ..ListenerOptions::default() }, "CA bundle"),
        (
            ListenerOptions {
                client_identity: Some((Ca::new().pem, "hunter2".into())),
                ..ListenerOptions::default()
            },
            "key",
        ),
        (ListenerOptions { proxies, ..ListenerOptions::default() }, "HTTPS proxy"),
    ] {
        let message = TestEnv::new().gate.listener(options).err().unwrap().to_string();
        assert!(message.contains(expected) && !message.contains("hunter2"), "{message}");
    }
}
