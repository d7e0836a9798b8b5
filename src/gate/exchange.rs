//! One request and its reply.

use std::sync::{Arc, Mutex};
use std::{io, time::Duration};

use bytes::Bytes;
use futures::FutureExt;
use http::{HeaderName, HeaderValue, Method, Request, Response, StatusCode, request, response};
use tokio::sync::Notify;

use super::apply::{ActiveApply, Failure};
use super::journal::{LongRunning, MAX_REPLY, Reply};
use super::last_reads::Asked;
use super::profile::{Operation, Payload, Purpose, Reading, Refusal, canonical, header};
use super::rules::{Effect, SendResult, Ticket};
use super::upstream::{Connection, LookupError};
use super::{CallResult, Priority, body::Relay, shared::Shared, tunnel};
use super::{egress::NotListed, origin::Origin};
use crate::sync::lock;

/// As long as Go waits for `100 Continue` before it sends the body anyway.
const CONTINUE_TIMEOUT: Duration = Duration::from_secs(1);
/// Headers that hold a session, or describe one connection or moment. SDKs set their clocks by `Date`.
const UNKEPT_HEADERS: [&str; 6] =
    ["set-cookie", "date", "connection", "keep-alive", "transfer-encoding", "trailer"];
pub(super) const ENDED: &str = "this write was not sent, because the operation that it belongs to has ended";

/// A reply for the worker. An error closes its connection instead.
pub(super) type Answer = io::Result<Response<Relay>>;

/// The upstream connection that is kept for one connection from the worker, whose client does the pooling.
pub(super) type Kept = Mutex<Option<Connection>>;

/// A request that has been named, without its body.
pub(super) struct Exchange {
    pub listener: Arc<Shared>,
    pub origin: Origin,
    pub head: request::Parts,
    pub user_agent: String,
    pub operation: Operation,
    pub apply: Option<Arc<ActiveApply>>,
}

/// Where the reply to a read goes, besides to the worker.
pub(super) enum Keep {
    InJournal(Ticket),
    AsLastRead(Asked),
}

/// A reply from the cloud, and what it says.
pub(super) struct Received {
    pub head: response::Parts,
    pub body: Relay,
    pub reading: Reading,
}

impl Exchange {
    pub fn writes(&self) -> bool {
        matches!(self.operation.purpose, Purpose::Resources(Effect::Write | Effect::Delete))
    }

    pub async fn wait_for_rate_limit(&self) {
        if let Some(limit) =
            self.listener.rate_limit.as_ref().filter(|_| self.operation.purpose != Purpose::Credentials)
        {
            limit.acquire(if self.apply.is_some() { Priority::Create } else { Priority::Ordinary }).await;
        }
    }

    /// Forwards a request that needs no saving, and keeps its reply if asked to.
    pub async fn forward(&self, kept: &Kept, body: Relay, keep: Option<Keep>) -> Answer {
        let mut connection = match self.reuse_or_connect(kept).await {
            Ok(connection) => connection,
            Err(error) => return Ok(self.unreachable(body, &error).await),
        };
        if let Some(fence) = self.listener.fence.as_ref().filter(|_| self.writes())
            && let Err(reason) = fence.check().await
        {
            return Ok(self.withhold(body, &format!("this write was not sent, because {reason}")).await);
        }
        let following = self.apply.as_ref().filter(|apply| {
            lock(&apply.rules).is_following() && self.listener.profile.may_be_long_running(&self.operation)
        });
        // If the reply is lost, the worker sees its connection close, as it would without the gate.
        let describes = self.head.method == Method::GET && self.listener.profile.tells_provisioning();
        let received =
            self.send(&mut connection, body, keep.is_some() || following.is_some() || describes).await?;
        if describes {
            self.note_description(&received);
        }
        *lock(kept) = Some(connection);
        if let Some(apply) = following
            && let Some(operation) = self.long_running(&received)
        {
            lock(&apply.rules).note_progress(operation);
        }
        match self.apply.as_ref().zip(keep) {
            Some((apply, Keep::InJournal(ticket))) => apply.settle_read(ticket, received.as_read()),
            Some((apply, Keep::AsLastRead(asked))) => {
                apply
                    .observed()
                    .last_reads
                    .note(&asked, received.to_keep().filter(|_| received.reading.success));
            }
            None => {}
        }
        Ok(received.into())
    }

    fn note_description(&self, Received { head, body, .. }: &Received) {
        let path = self.head.uri.path();
        if let Some(progress) = self.listener.profile.provisioning(head, body.payload(MAX_REPLY).bytes()) {
            self.listener.unfinished.note(path, progress);
        }
    }

    async fn reuse_or_connect(&self, kept: &Kept) -> io::Result<Connection> {
        let idle = lock(kept).take().filter(|idle| idle.origin == self.origin && idle.sender.is_ready());
        match idle {
            Some(connection) => Ok(connection),
            None => self.listener.dialer.connect(&self.origin).await,
        }
    }

    /// Sends the request once. The start of the reply is read ahead if it is an error or is to be kept.
    pub async fn send(&self, connection: &mut Connection, body: Relay, keep: bool) -> io::Result<Received> {
        let mut request = Request::from_parts(self.head.clone(), body);
        connection.address(&mut request);
        await_continue(&mut request);
        let upgrade = hyper::upgrade::on(&mut request);
        let sent = connection.sender.send_request(request).await;
        let mut reply = sent.map_err(io::Error::other).inspect_err(|_| {
            self.count(CallResult::Lost);
            self.note_outage(Some("got no reply".into()));
        })?;
        if reply.status() == StatusCode::SWITCHING_PROTOCOLS {
            self.listener.spawn(tunnel::switch(
                self.listener.clone(),
                upgrade,
                hyper::upgrade::on(&mut reply),
            ));
        }
        let (head, mut body) = reply.map(Relay::from).into_parts();
        if keep || !head.status.is_success() {
            body.read_ahead(MAX_REPLY).await;
        }
        let reading = self.listener.profile.read(&head, body.payload(MAX_REPLY).bytes());
        self.count((&reading).into());
        self.note_reply(head.status, &reading);
        let is_retried = head.status.is_server_error() || reading.refusal == Some(Refusal::Throttled);
        let error =
            || format!("got HTTP {} {}", head.status.as_u16(), reading.code.as_deref().unwrap_or_default());
        self.note_outage(is_retried.then(|| error().trim_end().into()));
        Ok(Received { head, body, reading })
    }

    pub fn long_running(&self, Received { head, body, reading }: &Received) -> Option<LongRunning> {
        let is_hidden_failure = head.status.is_success() && !reading.success;
        let body = (!is_hidden_failure).then(|| body.payload(MAX_REPLY))?;
        self.listener.profile.long_running(&self.operation, &self.head, head, body.bytes())
    }

    fn note_outage(&self, error: Option<String>) {
        self.listener.outages.note(&self.operation, &self.user_agent, error);
    }

    fn note_reply(&self, status: StatusCode, reading: &Reading) {
        let Some(apply) = &self.apply else { return };
        let operation = self.operation.name.clone();
        let is_read = self.operation.purpose == Purpose::Resources(Effect::Read);
        match (is_read, reading.success) {
            (true, false) if status == StatusCode::NOT_FOUND => {
                _ = apply.observed().missed.insert(canonical(self.head.uri.path()))
            }
            (true, true) => _ = apply.observed().missed.remove(&canonical(self.head.uri.path())),
            (false, true) => apply.observed().missed.clear(),
            _ => {}
        }
        if reading.success {
            apply.observed().last_failure.take_if(|failure| failure.operation == operation);
        } else if !(is_read && reading.refusal == Some(Refusal::Missing)) {
            let Reading { refusal, code, request_id, .. } = reading.clone();
            apply.observed().last_failure =
                Some(Failure { operation, status: status.as_u16(), refusal, code, request_id });
        }
    }

    pub async fn replay(&self, body: Relay, reply: Reply) -> Response<Relay> {
        self.count(CallResult::Replayed);
        body.drain().await;
        reply.into()
    }

    /// Refuses with a 400, which SDKs do not retry.
    pub async fn withhold(&self, body: Relay, message: &str) -> Response<Relay> {
        self.count(CallResult::Withheld);
        self.apply.iter().for_each(|apply| apply.observed().withheld = Some(message.into()));
        body.drain().await;
        self.error(StatusCode::BAD_REQUEST, message)
    }

    /// An SDK retries a 502, so what it would not retry on a connection of its own gets a 400.
    pub async fn unreachable(&self, body: Relay, error: &io::Error) -> Response<Relay> {
        self.count(CallResult::Unreachable);
        body.drain().await;
        let cause = error.get_ref();
        let in_operation = self.apply.is_some();
        let (is_retried, advice) = if let Some(lookup) = cause.and_then(|it| it.downcast_ref::<LookupError>())
        {
            (lookup.is_temporary && in_operation, "check the endpoint and the region")
        } else if cause.is_some_and(|it| it.is::<NotListed>()) {
            (false, "an administrator can add it to spec.tenantEndpoints of the Provider")
        } else if matches!(cause.and_then(|it| it.downcast_ref()), Some(rustls::Error::InvalidCertificate(_)))
        {
            (false, "check the endpoint and the CA bundle in the ProviderConfig")
        } else {
            (true, "check the endpoint, the network and any proxy")
        };
        let message = format!("cannot connect to {}: {error}; {advice}", self.origin);
        self.note_outage(is_retried.then(|| message.clone()));
        self.error(if is_retried { StatusCode::BAD_GATEWAY } else { StatusCode::BAD_REQUEST }, &message)
    }

    pub fn error(&self, status: StatusCode, message: &str) -> Response<Relay> {
        self.listener.profile.error(&self.operation.service, &self.head, status.as_u16(), message).into()
    }

    pub fn count(&self, result: CallResult) {
        let Operation { service, name, purpose } = &self.operation;
        self.listener.counter.count(&self.listener.provider, service, name, result);
        if *purpose != Purpose::Credentials {
            tracing::trace!(
                provider = self.listener.provider,
                service,
                operation = name,
                result = result.label(),
                "call"
            );
        }
    }
}

/// Holds the body back until the cloud asks for it, so that an early refusal is read and not lost in a reset.
fn await_continue(request: &mut Request<Relay>) {
    if !header(request.headers(), "expect").eq_ignore_ascii_case("100-continue") {
        return;
    }
    let asked = Arc::new(Notify::new());
    let ask = asked.clone();
    hyper::ext::on_informational(request, move |_| ask.notify_one());
    request
        .body_mut()
        .hold_until(tokio::time::timeout(CONTINUE_TIMEOUT, asked.notified_owned()).map(drop).boxed());
}

impl Received {
    /// How a read ended. An error that may pass is no answer.
    fn as_read(&self) -> SendResult {
        let is_passing = self.head.status.is_server_error()
            || self.body.is_broken()
            || self.reading.refusal == Some(Refusal::Throttled);
        if is_passing { SendResult::Unknown } else { SendResult::Done(self.to_keep()) }
    }

    /// The reply for the journal, if all of it is here.
    pub fn to_keep(&self) -> Option<Reply> {
        let Payload::Whole(body) = self.body.payload(MAX_REPLY) else { return None };
        let headers = self.head.headers.iter().filter(|(name, _)| !UNKEPT_HEADERS.contains(&name.as_str()));
        let headers =
            headers.filter_map(|(name, value)| Some((name.to_string(), value.to_str().ok()?.to_owned())));
        Some(Reply {
            status: self.head.status.as_u16(),
            headers: headers.collect(),
            body: Bytes::copy_from_slice(body),
        })
    }
}

impl From<Received> for Response<Relay> {
    fn from(received: Received) -> Self {
        Self::from_parts(received.head, received.body)
    }
}

impl From<Reply> for Response<Relay> {
    fn from(reply: Reply) -> Self {
        let mut response = Self::new(reply.body.into());
        *response.status_mut() = StatusCode::from_u16(reply.status).unwrap_or(StatusCode::BAD_GATEWAY);
        let parse = |(name, value)| HeaderName::try_from(name).ok().zip(HeaderValue::try_from(value).ok());
        response.headers_mut().extend(reply.headers.into_iter().filter_map(parse));
        response
    }
}
