//! HTTP between the test environment and its own servers.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use bytes::{Bytes, BytesMut};
use futures::{StreamExt, stream};
use http::{HeaderMap, Request, Response};
use http_body_util::combinators::UnsyncBoxBody;
use http_body_util::{BodyExt, BodyStream, Full, StreamBody};
use hyper::body::{Frame, Incoming};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use serde_json::Value;

use crate::pki::Authority;

/// A body that is either in memory or still arriving.
pub type Body = UnsyncBoxBody<Bytes, hyper::Error>;

/// Bodies over this size stream through, and only their start is seen.
const BUFFER: usize = 1 << 20;

/// A body that is in memory.
pub fn full(bytes: impl Into<Bytes>) -> Body {
    Full::new(bytes.into()).map_err(|never| match never {}).boxed_unsync()
}

/// Reads a body, or the start of a large one. Returns what was read, and the whole body to pass on.
pub async fn peek(mut body: Incoming) -> Result<(Bytes, Body)> {
    let mut start = BytesMut::new();
    while start.len() <= BUFFER {
        let Some(frame) = body.frame().await else {
            let all = start.freeze();
            return Ok((all.clone(), full(all)));
        };
        start.extend_from_slice(&frame?.into_data().unwrap_or_default());
    }
    let start = start.freeze();
    let whole = stream::iter([Ok(Frame::data(start.clone()))]).chain(BodyStream::new(body));
    Ok((start, StreamBody::new(whole).boxed_unsync()))
}

/// Sends a request straight to the server in its URI.
pub async fn send(request: Request<Body>) -> Result<Response<Incoming>> {
    static CLIENT: OnceLock<Result<Client<HttpsConnector<HttpConnector>, Body>>> = OnceLock::new();
    let client = CLIENT.get_or_init(|| {
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_nodelay(true);
        let tls = HttpsConnectorBuilder::new().with_tls_config(Authority::shared()?.client_config()?);
        let connector = tls.https_or_http().enable_http1().wrap_connector(tcp);
        // Shorter than any server's idle timeout, so that no request meets a closing connection.
        Ok(Client::builder(TokioExecutor::new()).pool_idle_timeout(Duration::from_secs(5)).build(connector))
    });
    Ok(client.as_ref().map_err(|error| anyhow!("{error:#}"))?.request(request).await?)
}

/// Makes one call and returns the reply's headers and text. Any status but 2xx is an error.
pub async fn fetch(
    method: &str,
    url: &str,
    headers: &[(&str, &str)],
    body: &Value,
) -> Result<(HeaderMap, String)> {
    let request = Request::builder().method(method).uri(url).header("content-type", "application/json");
    let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
    let body = if body.is_null() { String::new() } else { body.to_string() };
    let reply = send(request.body(full(body))?).await.with_context(|| format!("{method} {url}"))?;
    let (head, body) = reply.into_parts();
    let text = String::from_utf8_lossy(&body.collect().await?.to_bytes()).into_owned();
    ensure!(head.status.is_success(), "{method} {url}: {} {text}", head.status);
    Ok((head.headers, text))
}

/// Like [`fetch`], for a reply that is JSON or empty.
pub async fn json(method: &str, url: &str, headers: &[(&str, &str)], body: &Value) -> Result<Value> {
    let (_, text) = fetch(method, url, headers, body).await?;
    if text.is_empty() {
        return Ok(Value::Null);
    }
    serde_json::from_str(&text).with_context(|| format!("{method} {url} answered {text}"))
}

/// The text at a URL.
pub async fn get(url: &str) -> Result<String> {
    Ok(fetch("GET", url, &[], &Value::Null).await?.1)
}
