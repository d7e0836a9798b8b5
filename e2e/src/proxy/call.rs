//! What the request log records of a request, and the replies that a fault can put in the cloud's mouth.

use std::borrow::Cow;
use std::fmt;

use bytes::Bytes;
use http::{HeaderMap, Response};
use jiff::Timestamp;
use serde_json::Value;

use crate::wire::{self, Body};

/// One request, as the request log holds it.
#[derive(Clone, Debug, Default)]
pub struct Call {
    /// When it arrived.
    pub at: Timestamp,
    /// Whose it is.
    pub tenant: String,
    /// The cloud's service, such as `ec2` or `neutron`.
    pub service: String,
    /// The action's name where the protocol has one (`CreateVpc`), otherwise `METHOD /path`.
    pub operation: String,
    /// The region or datacenter, if the request names one.
    pub region: String,
    /// What identified the tenant: an access key, a token or a project id.
    pub credential: String,
    /// Whether it asks for a change.
    pub write: bool,
    /// The host that it was sent to.
    pub host: String,
    /// Its method.
    pub method: String,
    /// Its path.
    pub path: String,
    /// Its query, without the `?`.
    pub query: String,
    /// Its headers.
    pub headers: HeaderMap,
    /// Its body, or the first megabyte of a larger one.
    pub body: Bytes,
    /// The fault that was applied to it.
    pub fault: Option<&'static str>,
    /// What the cloud answered, if the request reached it.
    pub reply: Option<Reply>,
    /// The status that the sender got. `None` while it waits, and if its connection was cut.
    pub status: Option<u16>,
}

impl Call {
    /// Whether the request reached the cloud.
    pub fn reached(&self) -> bool {
        self.reply.is_some()
    }

    /// Whether the cloud carried the request out, whatever the sender was told.
    pub fn committed(&self) -> bool {
        self.reply.as_ref().is_some_and(|reply| reply.status < 300)
    }

    /// Whether the operation fits a pattern, in which `*` is any text and `|` parts alternatives.
    pub fn is(&self, pattern: &str) -> bool {
        pattern.split('|').any(|alternative| fits(alternative, &self.operation))
    }

    /// Whether `text` occurs in the path, the query or the body.
    pub fn mentions(&self, text: &str) -> bool {
        self.path.contains(text) || self.query.contains(text) || self.text().contains(text)
    }

    /// The body as text.
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.body)
    }

    /// The body as JSON, or null.
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }

    /// A parameter of the query or of a form body.
    pub fn parameter(&self, name: &str) -> Option<String> {
        let form = if self.header("content-type").contains("urlencoded") { &self.body[..] } else { &[] };
        let mut pairs = form_urlencoded::parse(self.query.as_bytes()).chain(form_urlencoded::parse(form));
        pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    }

    /// A header's value, or the empty string.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }
}

fn fits(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    text.strip_prefix(start)
        .is_some_and(|text| (0..=text.len()).filter_map(|skip| text.get(skip..)).any(|tail| fits(rest, tail)))
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let show = |status: Option<u16>| status.map_or("---".to_owned(), |status| status.to_string());
        let (cloud, sender) = (show(self.reply.as_ref().map(|reply| reply.status)), show(self.status));
        let (at, mark) = (self.at.strftime("%H:%M:%S%.3f"), if self.write { 'W' } else { 'r' });
        write!(f, "{at} {mark} cloud {cloud} sender {sender} {} {}", self.service, self.operation)?;
        self.fault.map_or(Ok(()), |fault| write!(f, " [{fault}]"))
    }
}

/// A reply that is wholly in memory.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// Its status.
    pub status: u16,
    /// Its headers.
    pub headers: HeaderMap,
    /// Its body.
    pub body: Bytes,
}

impl Reply {
    /// A reply with a content type and no other header.
    pub fn new(status: u16, content_type: &'static str, body: impl Into<Bytes>) -> Self {
        let headers = HeaderMap::from_iter([(
            http::header::CONTENT_TYPE,
            http::HeaderValue::from_static(content_type),
        )]);
        Self { status, headers, body: body.into() }
    }

    /// A JSON reply.
    pub fn json(status: u16, body: &Value) -> Self {
        Self::new(status, "application/json", body.to_string())
    }

    /// The body as text.
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.body)
    }

    pub(crate) fn into_response(mut self) -> Response<Body> {
        // These describe a body that a fault may have changed.
        for header in ["content-length", "transfer-encoding", "x-amz-crc32"] {
            self.headers.remove(header);
        }
        let mut response = Response::new(wire::full(self.body));
        *response.status_mut() = self.status.try_into().unwrap_or(http::StatusCode::INTERNAL_SERVER_ERROR);
        *response.headers_mut() = self.headers;
        response
    }
}

/// An error for a fault to answer with. The proxy words it in the protocol of the request that it meets.
#[derive(Clone, Debug)]
pub struct CloudError {
    /// The HTTP status.
    pub status: u16,
    /// The cloud's name for the error, such as `UnauthorizedOperation`.
    pub code: String,
    /// The text for people.
    pub message: String,
}

impl CloudError {
    /// An error with this status, code and message.
    pub fn new(status: u16, code: &str, message: &str) -> Self {
        Self { status, code: code.to_owned(), message: message.to_owned() }
    }

    /// What the Kubernetes API server answers to a write that is based on an old version.
    pub fn conflict() -> Self {
        Self::new(
            409,
            "Conflict",
            "the object has been modified; please apply your changes to the latest version",
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_have_wildcards_and_alternatives() {
        let call = Call { operation: "POST /v2.0/security-groups".into(), ..Call::default() };
        assert!(call.is("*") && call.is("POST */security-groups") && call.is("GET *|POST *"));
        assert!(!call.is("POST") && !call.is("POST */security") && !call.is("GET *"));
    }
}
