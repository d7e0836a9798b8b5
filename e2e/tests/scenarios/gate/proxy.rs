//! The gate as a proxy between a real provider and a cloud that checks what it is sent.

use holdfast_e2e::pki::Authority;
use holdfast_e2e::prelude::*;
use holdfast_e2e::proxy::Proxy;
use hyper::{Request, Response, body::Incoming, service::service_fn};
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpStream};

use super::{CLOUD_CALLS, ends, patient};

scenarios![
    a_signed_upload_arrives_as_it_was_signed,
    a_configs_own_ca_bundle_is_used_upstream,
    a_loopback_endpoint_is_reported_and_proves_nothing,
    the_rate_limit_spaces_requests_out,
];

const S3_OBJECT: Kind = Kind::new("aws_s3_object", "s3", "Object");

/// botocore checks each signature in front of moto, so a changed byte would be a 403.
async fn a_signed_upload_arrives_as_it_was_signed(s: Private) -> Result<()> {
    // The SDK asks for `100 Continue` from 2 MiB on.
    const SIZE: usize = 3 << 20;
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, vec![b'x'; SIZE])?;
    s.operator().flag("--provider-readable", &file.path().to_string_lossy()).restart().await?;
    let aws = patient(&s).await?;
    let (bucket, key) = (s.name("store"), "a b/../c+d%2Fe/./ü=&?#~*.txt");
    aws.call("s3", "CreateBucket", json!({"Bucket": bucket})).await?;
    let spec = json!({"bucket": bucket, "key": key, "source": file.path(), "checksumAlgorithm": "CRC32"});
    let object = aws.create(S3_OBJECT, "upload", spec).await?;

    ends(&object, None).await?;
    let [upload] = &aws.calls("PUT /*.txt")[..] else { anyhow::bail!("{:?}", aws.writes()) };
    assert!(upload.path.ends_with("/a%20b/../c%2Bd%252Fe/./%C3%BC%3D%26%3F%23~%2A.txt"), "{}", upload.path);
    assert_eq!((upload.header("expect"), upload.header("content-encoding")), ("100-continue", "aws-chunked"));
    assert!(aws.calls_where(|call| call.status == Some(403)).is_empty());
    let stored = aws.call("s3", "ListObjectsV2", json!({"Bucket": bucket})).await?;
    assert_eq!((&stored["Contents"][0]["Key"], &stored["Contents"][0]["Size"]), (&json!(key), &json!(SIZE)));
    Ok(())
}

async fn a_configs_own_ca_bundle_is_used_upstream(s: Private) -> Result<()> {
    let no_roots = tempfile::NamedTempFile::new()?;
    s.operator().env("SSL_CERT_FILE", &no_roots.path().to_string_lossy()).restart().await?;
    let aws = patient(&s).await?;
    let group = aws.create(aws::IAM_GROUP, "team", json!({})).await?;
    group.says("check the endpoint and the CA bundle").await?;
    assert_eq!(aws.sent("*"), 0);

    aws.configure(json!({"config": {"customCaBundle": Authority::shared()?.file()}})).await?;
    aws.holds_one(aws::IAM_GROUP, &group).await?;
    let through_the_gate = [("cloud_service", "iam"), ("operation", "CreateGroup"), ("result", "success")];
    assert_eq!(s.metric(CLOUD_CALLS, &through_the_gate).await?, 1.0);
    Ok(())
}

/// The gate sees nothing of the access key's create. Of the bucket's it sees only reads, which go to S3 Control.
async fn a_loopback_endpoint_is_reported_and_proves_nothing(s: Scenario) -> Result<()> {
    let aws = patient(&s).await?;
    let mut endpoints = aws.settings()["endpoints"].take();
    let url = loopback_endpoint().await?;
    (endpoints[0]["iam"], endpoints[0]["s3"]) = (json!(url), json!(url));
    aws.configure(json!({"config": {"endpoints": endpoints}})).await?;
    aws.config().ready().await?;
    aws.call("iam", "CreateUser", json!({"UserName": "robot"})).await?;
    aws.on("CreateAccessKey").once().commit_then_fail(CloudError::new(400, "Unheard", "It went wrong."));
    let key = aws.create(aws::IAM_ACCESS_KEY, "robot", json!({"user": "robot"})).await?;
    let bucket = aws.create(aws::S3_BUCKET, "store", json!({})).await?;

    key.stalled("CreateOutcomeUnknown").await?;
    assert_eq!(aws.count(aws::IAM_ACCESS_KEY).await?, 1);
    aws.holds_one(aws::S3_BUCKET, &bucket).await?;
    assert!(aws.calls("GET /*/tags/*").iter().any(super::is_of_a_create));
    for (object, kind) in [(key, "accesskeys.iam.aws.holdfast.dev"), (bucket, "buckets.s3.aws.holdfast.dev")]
    {
        object.event("Unguarded").await?;
        assert!(s.metric("holdfast_unguarded_creates_total", &[("kind", kind)]).await? >= 1.0);
    }
    Ok(())
}

/// A URL on 127.0.0.1 that leads to the test environment's AWS, by way of its request log and faults.
async fn loopback_endpoint() -> Result<String> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("http://{}", listener.local_addr()?);
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let server = hyper::server::conn::http1::Builder::new();
            tokio::spawn(server.serve_connection(TokioIo::new(stream), service_fn(relay)));
        }
    });
    Ok(url)
}

async fn relay(mut request: Request<Incoming>) -> Result<Response<Incoming>> {
    *request.uri_mut() = format!("http://aws.test{}", request.uri()).parse()?;
    let stream = TcpStream::connect(Proxy::shared().await?.address()).await?;
    let (mut sender, connection) = hyper::client::conn::http1::handshake(TokioIo::new(stream)).await?;
    tokio::spawn(connection);
    Ok(sender.send_request(request).await?)
}

/// A slow machine can bunch requests up but never make one early, so each is timed from the start.
async fn the_rate_limit_spaces_requests_out(s: Scenario) -> Result<()> {
    const RATE: u32 = 2;
    let aws = patient(&s).await?;
    aws.configure(json!({"rateLimit": RATE})).await?;
    aws.config().ready().await?;
    aws.create(aws::IAM_GROUP, "warm-up", json!({})).await?.ready().await?;

    let start = jiff::Timestamp::now();
    let mut groups = Vec::new();
    for index in 0..5 {
        groups.push(aws.create(aws::IAM_GROUP, &format!("timed-{index}"), json!({})).await?);
    }
    all_ready(&groups).await?;
    let calls = aws.calls_where(|call| call.mentions("timed-"));
    assert!(calls.len() >= 3 * groups.len());
    for (earlier, call) in (0..).zip(&calls) {
        let due = start + Duration::from_secs(1) / RATE * earlier - Duration::from_millis(10);
        assert!(call.at >= due, "call {earlier} was due at {due}: {call}");
    }
    Ok(())
}
