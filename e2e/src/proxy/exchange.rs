//! The journey of one request: into the request log, past its fault, to the server and back.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use bytes::Bytes;
use http::{HeaderMap, Request, Response};
use http_body_util::BodyExt;
use hyper::body::Incoming;

use super::rule::Effect;
use super::{Call, CloudError, Fault, Loss, Reply, Tenant};
use crate::wire::{self, Body};

/// A server behind the proxy, and the protocol that it speaks.
pub(crate) trait Backend: Send + Sync + 'static {
    /// Fills in what only the protocol tells: service, region and credential. The operation arrives as
    /// `METHOD /path` and `write` as the method suggests.
    fn describe(&self, call: &mut Call);

    /// The scheme, address and port of the server that takes this call.
    fn origin(&self, call: &Call) -> String;

    /// An error, worded as this server would.
    fn error(&self, call: &Call, error: &CloudError) -> Reply;

    /// A successful read that lists nothing.
    fn empty(&self, _call: &Call) -> Reply {
        Reply::json(200, &serde_json::json!({}))
    }

    /// The answer to a read of something that does not exist. `None` leaves it to the server, which is
    /// sent the header `x-testenv-absent`.
    fn not_found(&self, call: &Call) -> Option<Reply> {
        Some(self.error(call, &CloudError::new(404, "NotFound", "The resource could not be found.")))
    }

    /// Whether replies may be endless, so that the request log must not wait for their bodies.
    fn streams(&self) -> bool {
        false
    }
}

/// Serves one request. An error means that the sender's connection is to be cut.
pub(crate) async fn exchange(
    backend: Arc<dyn Backend>,
    tenant_of: impl FnOnce(&Call) -> Tenant,
    host: &str,
    request: Request<Incoming>,
) -> Result<Response<Body>> {
    let (head, body) = request.into_parts();
    let (start, body) = wire::peek(body).await?;
    let mut call = Call {
        at: jiff::Timestamp::now(),
        operation: format!("{} {}", head.method, head.uri.path()),
        write: !head.method.is_safe(),
        host: host.to_owned(),
        method: head.method.to_string(),
        path: head.uri.path().to_owned(),
        query: head.uri.query().unwrap_or_default().to_owned(),
        // Copied, or the request log would pin the connection's whole read buffer.
        headers: detached(&head.headers),
        body: start,
        ..Call::default()
    };
    backend.describe(&mut call);
    let target = head.uri.path_and_query().map_or("/", |target| target.as_str());
    let uri = format!("{}{target}", backend.origin(&call)).parse()?;
    let mut request = Request::from_parts(head, body);
    *request.uri_mut() = uri;
    let tenant = tenant_of(&call);
    let (place, fault) = tenant.admit(call);
    // In a task of its own: a request that was sent goes on even if its sender dies.
    tokio::spawn(Exchange { backend, tenant, place }.run(request, fault)).await?
}

#[derive(Clone)]
struct Exchange {
    backend: Arc<dyn Backend>,
    tenant: Tenant,
    place: usize,
}

impl Exchange {
    async fn run(self, request: Request<Body>, fault: Option<Fault>) -> Result<Response<Body>> {
        let response = match fault {
            Some(fault) => self.disturb(request, fault).await?,
            None => self.forward(request).await?,
        };
        self.tenant.entry(self.place, |call| call.status = Some(response.status().as_u16()));
        Ok(response)
    }

    async fn disturb(&self, request: Request<Body>, fault: Fault) -> Result<Response<Body>> {
        use Effect::{CommitThenFail, HoldReply, LoseReply, Rewrite};
        if matches!(fault.effect(), LoseReply(_) | CommitThenFail(_) | Rewrite(_) | HoldReply) {
            let response = self.forward(request).await?;
            fault.record_hit(self.call());
            self.disturb_reply(response, &fault).await
        } else {
            fault.record_hit(self.call());
            self.disturb_request(request, fault).await
        }
    }

    async fn disturb_request(&self, request: Request<Body>, fault: Fault) -> Result<Response<Body>> {
        let call = self.call();
        match fault.effect() {
            Effect::Refuse(error) => Ok(self.backend.error(&call, error).into_response()),
            Effect::LoseRequest(loss) => lose(*loss),
            Effect::Answer(reply) => Ok(reply.clone().into_response()),
            Effect::Empty => Ok(self.backend.empty(&call).into_response()),
            Effect::NotFound => self.not_found(request).await,
            Effect::Stale(moment) => match self.tenant.reply_before(*moment, &call) {
                Some(reply) => Ok(reply.into_response()),
                None => self.not_found(request).await,
            },
            Effect::Delay(by) => {
                tokio::time::sleep(*by).await;
                self.forward(request).await
            }
            Effect::Double => {
                let mut copy = Request::new(wire::full(call.body));
                (*copy.method_mut(), *copy.uri_mut()) = (request.method().clone(), request.uri().clone());
                *copy.headers_mut() = call.headers;
                self.forward(copy).await?;
                self.forward(request).await
            }
            Effect::LandLate(loss) => {
                tokio::spawn(self.clone().forward_once_released(request, fault.clone()));
                lose(*loss)
            }
            _ => self.clone().forward_once_released(request, fault).await,
        }
    }

    async fn disturb_reply(&self, response: Response<Body>, fault: &Fault) -> Result<Response<Body>> {
        match fault.effect() {
            Effect::LoseReply(loss) => lose(*loss),
            Effect::CommitThenFail(error) => Ok(self.backend.error(&self.call(), error).into_response()),
            Effect::Rewrite(edit) => {
                let (head, body) = response.into_parts();
                let body = body.collect().await?.to_bytes();
                let mut reply = Reply { status: head.status.as_u16(), headers: head.headers, body };
                edit(&self.call(), &mut reply);
                Ok(reply.into_response())
            }
            _ => fault.released().await.then_some(response).context("the held reply was discarded"),
        }
    }

    async fn forward_once_released(self, request: Request<Body>, fault: Fault) -> Result<Response<Body>> {
        ensure!(fault.released().await, "the held request was discarded");
        self.forward(request).await
    }

    async fn not_found(&self, mut request: Request<Body>) -> Result<Response<Body>> {
        if let Some(reply) = self.backend.not_found(&self.call()) {
            return Ok(reply.into_response());
        }
        request.headers_mut().insert("x-testenv-absent", http::HeaderValue::from_static("1"));
        Ok(send(request).await?.map(BodyExt::boxed_unsync))
    }

    async fn forward(&self, mut request: Request<Body>) -> Result<Response<Body>> {
        let audited = self.tenant.auditor().map(|audit| (audit, self.call())).filter(|(_, call)| call.write);
        let Some((audit, write)) = audited else { return self.deliver(request).await };
        request.headers_mut().insert("x-testenv-audited", http::HeaderValue::from_static("1"));
        audit.around(Some(write), self.deliver(request)).await
    }

    async fn deliver(&self, request: Request<Body>) -> Result<Response<Body>> {
        let (head, body) = send(request).await?.into_parts();
        let (start, body) = if self.backend.streams() {
            (Bytes::new(), body.boxed_unsync())
        } else {
            wire::peek(body).await?
        };
        let reply = Reply { status: head.status.as_u16(), headers: detached(&head.headers), body: start };
        self.tenant.entry(self.place, |call| call.reply = Some(reply));
        Ok(Response::from_parts(head, body))
    }

    fn call(&self) -> Call {
        self.tenant.entry(self.place, |call| call.clone()).unwrap_or_default()
    }
}

async fn send(mut request: Request<Body>) -> Result<Response<Incoming>> {
    let headers = request.headers_mut();
    remove_hop_headers(headers);
    // Go adds this after signing. Without it the request log and the faults see plain text.
    if headers.get("accept-encoding").is_some_and(|encoding| encoding == "gzip") {
        headers.remove("accept-encoding");
    }
    let mut response = wire::send(request).await?;
    remove_hop_headers(response.headers_mut());
    Ok(response)
}

fn remove_hop_headers(headers: &mut HeaderMap) {
    for name in ["connection", "keep-alive", "proxy-authorization", "proxy-connection"] {
        headers.remove(name);
    }
}

fn detached(headers: &HeaderMap) -> HeaderMap {
    let copy = |value: &http::HeaderValue| http::HeaderValue::from_bytes(value.as_bytes()).ok();
    headers.iter().filter_map(|(name, value)| Some((name.clone(), copy(value)?))).collect()
}

fn lose(loss: Loss) -> Result<Response<Body>> {
    let (status, title) = match loss {
        Loss::Reset => bail!("the connection is cut by a fault"),
        Loss::BadGateway => (502, "Bad Gateway"),
        Loss::GatewayTimeout => (504, "Gateway Time-out"),
    };
    Ok(Reply::new(status, "text/html", format!("<html><body><h1>{status} {title}</h1></body></html>"))
        .into_response())
}
