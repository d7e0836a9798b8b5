//! The test environment does what scenarios rely on.

use holdfast_e2e::cluster::Cluster;
use holdfast_e2e::prelude::*;
use holdfast_e2e::proxy::Proxy;
use holdfast_e2e::tofu::Tofu;
use kube::Api;
use kube::api::{Patch, PatchParams};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

scenarios![
    each_fault_does_what_its_name_says,
    moto_refuses_a_wrong_signature_and_the_proxy_a_foreign_host,
    the_sdk_duplicates_a_vpc_whose_reply_is_lost,
    the_api_proxy_comes_between_a_client_and_the_api_server
];

async fn the_sdk_duplicates_a_vpc_whose_reply_is_lost(s: TestContext) -> Result<()> {
    let (aws, neighbour) = (s.tenant::<Aws>().await?, s.tenant::<Aws>().await?);
    aws.on("CreateVpc").once().refuse(aws::request_limit_exceeded());
    aws.on("CreateVpc").once().lose_reply(Loss::Reset);
    let late = aws.on("CreateVpc").once().land_late(Loss::GatewayTimeout);
    let absent = aws.on("DescribeVpcs").after("CreateVpc").once().answer_not_found();
    let tofu = Tofu::new(&aws, r#"resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }"#).await?;
    tofu.apply().await?;
    assert_eq!((aws.sent("CreateVpc"), aws.count(aws::VPC).await?, absent.hits()), (4, 2, 1));
    assert!(tofu.state().to_string().contains(aws.account_id()));

    late.release();
    eventually("the late create lands", || async { Ok((aws.count(aws::VPC).await? == 3).then_some(())) })
        .await?;
    assert_eq!(neighbour.inventory().await?, [""; 0]);
    Ok(())
}

async fn the_api_proxy_comes_between_a_client_and_the_api_server(_: TestContext) -> Result<()> {
    let cluster = Cluster::start().await?;
    let kubeconfig = kube::config::Kubeconfig::read_from(cluster.kubeconfig_through_proxy(None)?)?;
    let mut config = kube::Config::from_custom_kubeconfig(kubeconfig, &Default::default()).await?;
    config.proxy_url = None;
    let secrets: Api<k8s_openapi::api::core::v1::Secret> = Api::namespaced(config.try_into()?, NAMESPACE);
    let write = |value: &'static str| {
        let (secrets, patch) =
            (secrets.clone(), Patch::Merge(json!({"metadata": {"annotations": {"a": value}}})));
        tokio::spawn(async move { secrets.patch("one", &PatchParams::default(), &patch).await.is_ok() })
    };
    let secret = cluster.secret("one", json!({})).await?;

    secret.on_operator_writes().once().refuse(CloudError::conflict());
    assert!(!write("refused").await?);

    let held = secret.on_operator_writes().hold();
    let writing = write("held");
    held.hit().await?;
    assert_eq!(secret.get().await?.annotation("a"), None);
    held.release();
    secret.wait_until("is annotated", |seen| seen.annotation("a") == Some("held")).await?;
    assert!(writing.await?);

    cluster.api_proxy().take_away();
    assert!(!write("away").await?);
    cluster.api_proxy().bring_back();
    assert!(write("back").await?);
    assert_eq!(secret.operator_writes().iter().filter(|call| call.committed()).count(), 2);
    assert_eq!(cluster.kubectl(&["get", "secrets", "-n", NAMESPACE, "-o", "name"]).await?, "secret/one\n");
    secret.delete().await?;
    secret.gone().await
}

/// Sends one plain request through the proxy. Returns the whole reply, which is empty if it was cut off.
async fn through_proxy(line: String, headers: String, body: String) -> Result<String> {
    let mut stream = TcpStream::connect(Proxy::shared().await?.address()).await?;
    let head = format!("{line} HTTP/1.1\r\nconnection: close\r\n{headers}content-length: {}", body.len());
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).await?;
    let mut reply = String::new();
    stream.read_to_string(&mut reply).await?;
    Ok(reply)
}

async fn each_fault_does_what_its_name_says(s: TestContext) -> Result<()> {
    let gcp = s.tenant::<Gcp>().await?;
    gcp.enable(gcp::DNS_API).await?;
    let url = format!("http://dns.gcp.test/dns/v1/projects/{}/managedZones", gcp.project_id());
    let token =
        format!("authorization: Bearer {}\r\n", gcp.settings()["access_token"].as_str().unwrap_or_default());
    let send = |method, body| through_proxy(format!("{method} {url}"), token.clone(), body);
    let create = |name: &str| send("POST", json!({"name": name, "dnsName": "a.example."}).to_string());
    let read = || send("GET", String::new());

    assert!(create("first").await?.contains("200 OK") && read().await?.contains("first"));
    gcp.on_reads().once().answer_stale();
    gcp.on_writes().once().commit_then_fail(CloudError::new(400, "invalid", "so it says"));
    assert!(create("second").await?.contains("so it says"));
    assert!(!read().await?.contains("second"));
    gcp.on_reads().once().replace("second", "other");
    assert!(read().await?.contains("other") && read().await?.contains("second"));

    gcp.on_writes().mentioning("lost").lose_request(Loss::BadGateway);
    assert!(create("lost").await?.contains("502"));
    let held = gcp.on_writes().hold_reply();
    let creating = tokio::spawn(create("third"));
    assert!(held.hit().await?.committed() && !creating.is_finished());
    held.discard();
    assert_eq!(creating.await??, "");
    assert_eq!((gcp.sent("POST *"), gcp.committed("POST *"), gcp.count(gcp::MANAGED_ZONE).await?), (4, 3, 3));

    let some = gcp.on_reads().fraction(0.2, 7).refuse(gcp::access_not_configured());
    for _ in 0..100 {
        read().await?;
    }
    assert!((10..=30).contains(&some.hits()), "{} of 100", some.hits());
    gcp.heal();
    assert!(create("lost").await?.contains("200 OK"));
    Ok(())
}

async fn moto_refuses_a_wrong_signature_and_the_proxy_a_foreign_host(s: TestContext) -> Result<()> {
    let aws = s.tenant::<Aws>().await?;
    let scope = format!("Credential={}/20260101/us-east-1/sts/aws4_request", aws.access_key());
    let headers = format!(
        "host: aws.test\r\nauthorization: AWS4-HMAC-SHA256 {scope}, SignedHeaders=host, Signature=0\r\n"
    );
    let reply =
        through_proxy("GET http://aws.test/?Action=GetCallerIdentity".into(), headers, String::new()).await?;
    assert!(reply.contains("SignatureDoesNotMatch"), "{reply}");
    assert_eq!(aws.sent("GetCallerIdentity"), 1);

    let reply = through_proxy("GET http://not-aws.test/".into(), String::new(), String::new()).await?;
    assert!(reply.contains("403") && reply.contains("has no host"), "{reply}");
    Ok(())
}
