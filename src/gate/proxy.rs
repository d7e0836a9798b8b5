//! The side of a listener that faces the worker: an HTTP proxy on loopback.

use std::{sync::Arc, time::Duration};

use futures::{FutureExt, future::BoxFuture};
use http::header::{CONNECTION, PROXY_AUTHENTICATE, PROXY_AUTHORIZATION};
use http::{HeaderValue, Method, Request, Response, StatusCode};
use hyper::{body::Incoming, server::conn::http1, service::service_fn, upgrade::OnUpgrade};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;

use super::exchange::{Answer, Kept};
use super::{Digest, body::Relay, dispatch::dispatch, shared::Shared, tunnel};
use super::{origin::Origin, upstream::Stream};

/// Longer than Go keeps an idle connection (90 s), so the worker never writes to one that is closing.
const IDLE_TIMEOUT: Duration = Duration::from_secs(300);

pub(super) async fn accept(listener: Arc<Shared>, socket: TcpListener) {
    loop {
        match socket.accept().await.and_then(|(stream, _)| stream.set_nodelay(true).map(|()| stream)) {
            Ok(stream) => listener.spawn(serve(listener.clone(), Box::new(stream), None)),
            Err(error) => {
                tracing::warn!(%error, "the gate cannot accept a connection");
                // Out of descriptors, as a rule; trying again at once would spin.
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// Serves one connection: to the proxy itself, or inside a CONNECT to `origin`.
fn serve(listener: Arc<Shared>, stream: Box<dyn Stream>, origin: Option<Origin>) -> BoxFuture<'static, ()> {
    let kept = Arc::new(Kept::default());
    let service = service_fn(move |request| route(listener.clone(), kept.clone(), origin.clone(), request));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(IDLE_TIMEOUT)
        .preserve_header_case(true)
        .auto_date_header(false)
        .serve_connection(TokioIo::new(stream), service);
    // A broken connection is the worker's to report.
    connection.with_upgrades().map(drop).boxed()
}

async fn route(
    listener: Arc<Shared>,
    kept: Arc<Kept>,
    origin: Option<Origin>,
    mut request: Request<Incoming>,
) -> Answer {
    if let Some(origin) = origin {
        return dispatch(listener, &kept, origin, request).await;
    }
    if request.headers().get(PROXY_AUTHORIZATION).map(|given| Digest::of([given]))
        != Some(listener.authorization)
    {
        let mut reply = bare(StatusCode::PROXY_AUTHENTICATION_REQUIRED);
        reply.headers_mut().insert(PROXY_AUTHENTICATE, HeaderValue::from_static("Basic"));
        reply.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
        return Ok(reply);
    }
    let Some(origin) = Origin::of(request.uri()) else { return Ok(bare(StatusCode::BAD_REQUEST)) };
    if request.method() == Method::CONNECT {
        listener.spawn(connect(listener.clone(), origin, hyper::upgrade::on(request)));
        return Ok(bare(StatusCode::OK));
    }
    // Removing a header in place would reorder the others.
    let onward = request
        .headers()
        .iter()
        .filter(|(name, _)| **name != PROXY_AUTHORIZATION && *name != "proxy-connection");
    *request.headers_mut() = onward.map(|(name, value)| (name.clone(), value.clone())).collect();
    dispatch(listener, &kept, origin, request).await
}

async fn connect(listener: Arc<Shared>, origin: Origin, upgrade: OnUpgrade) {
    match tunnel::open_or_pass(&listener, &origin, upgrade).await {
        Ok(Some(decrypted)) => serve(listener, decrypted, Some(origin)).await,
        Ok(None) => {}
        Err(error) => tracing::debug!(%error, %origin, "a connection through the gate broke"),
    }
}

fn bare(status: StatusCode) -> Response<Relay> {
    let mut reply = Response::default();
    *reply.status_mut() = status;
    reply
}
