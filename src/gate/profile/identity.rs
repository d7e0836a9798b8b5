//! Tells when two requests are the same.

use http::request::Parts;
use serde::Deserialize;

use super::{
    document::{Node, header},
    pattern::Patterns,
};
use crate::api::GoDuration;
use crate::gate::journal::Digest;
use crate::gate::rules::{Call, Effect};

/// As much of a body as the gate holds in memory.
#[derive(Clone, Copy, Debug)]
pub enum Payload<'a> {
    /// All of it.
    Whole(&'a [u8]),
    /// A fixed number of bytes from its start.
    Start(&'a [u8]),
}

impl<'a> Payload<'a> {
    pub(in crate::gate) fn bytes(self) -> &'a [u8] {
        let (Self::Whole(bytes) | Self::Start(bytes)) = self;
        bytes
    }
}

/// Which parts of a request say what it asks for. Method, host, path, query and body always do.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct Identity {
    /// Idempotency tokens among the top-level fields of the query and the body.
    token_fields: Patterns,
    /// Idempotency tokens among the headers.
    token_headers: Patterns,
    /// For how long the cloud honours both a request's signature and its token. Without this, no request is kept.
    pub token_lifetime: Option<GoDuration>,
    /// Fields that change between sends and make no re-send safe: dates, signatures, credentials.
    volatile_fields: Patterns,
    /// Headers that are arguments.
    argument_headers: Patterns,
    /// Headers that stand in for a body too large to hold.
    checksum_headers: Patterns,
    /// The header that an SDK's retries of one call share.
    invocation_header: Option<String>,
}

impl Default for Identity {
    fn default() -> Self {
        Self {
            token_fields: Patterns::default(),
            token_headers: Patterns::default(),
            token_lifetime: None,
            volatile_fields: Patterns::default(),
            argument_headers: Patterns::default(),
            checksum_headers: Patterns::of(&[
                "content-length",
                "content-range",
                "content-md5",
                "content-digest",
            ]),
            invocation_header: None,
        }
    }
}

impl Identity {
    pub fn call(&self, effect: Effect, operation: &str, host: &str, request: &Parts, body: Payload) -> Call {
        let target = Digest::of([request.method.as_str(), host, request.uri.path(), operation]);
        let mut tokens = headers(request, &self.token_headers).take(|_| true);
        let mut normalise = |mut node: Node| {
            tokens.extend(node.take(|name| self.token_fields.matches(name)));
            node.take(|name| self.volatile_fields.matches(name));
            node.digest()
        };
        let query = normalise(Node::from_form(request.uri.query().unwrap_or_default().as_bytes()));
        let body = match body {
            Payload::Whole(body) => Node::parse(header(&request.headers, "content-type"), body)
                .map_or_else(|| Digest::of([body]), normalise),
            Payload::Start(start) => {
                Digest::of([start, headers(request, &self.checksum_headers).digest().as_ref()])
            }
        };
        let mut arguments = headers(request, &self.argument_headers);
        arguments.take(|name| self.token_headers.matches(name));
        let invocation = self.invocation_header.as_ref().and_then(|name| request.headers.get(name));
        tokens.sort_unstable();
        Call {
            effect,
            operation: operation.to_owned(),
            target,
            request: Digest::of([target, query, arguments.digest(), body]),
            token: (!tokens.is_empty()).then(|| Digest::of(tokens)),
            invocation: invocation.map(|id| Digest::of([id])),
        }
    }
}

fn headers(request: &Parts, wanted: &Patterns) -> Node {
    let headers = request.headers.iter().filter(|(name, _)| wanted.matches(name.as_str()));
    let text = |value: &http::HeaderValue| Node::Text(String::from_utf8_lossy(value.as_bytes()).into_owned());
    Node::Children(headers.map(|(name, value)| (name.to_string(), text(value))).collect())
}
