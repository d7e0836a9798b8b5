//! How one provider's cloud speaks HTTP: the contents of a `wire.yaml`. No I/O.

mod collections;
mod conditional;
mod document;
mod error_form;
mod identity;
mod ids;
mod long_running;
mod naming;
mod pattern;
mod provisioning;
mod replies;
mod resource_ids;
mod route;

use std::{net::IpAddr, time::Duration};

use http::{StatusCode, request, response};
use serde::Deserialize;

pub use self::collections::Item;
pub use self::identity::Payload;
pub use self::replies::{Reading, Refusal};
pub(super) use self::{
    conditional::Conditional, document::header, long_running::id_at, pattern::Patterns,
    resource_ids::canonical,
};
use self::{
    document::Node,
    error_form::ErrorForm,
    identity::Identity,
    naming::{OperationNaming, ServiceNaming},
    replies::Replies,
};
use super::journal::{LongRunning, MAX_REPLY, Progress, Reply};
use super::rules::{Call, Effect};

/// How one provider's cloud speaks HTTP. The default goes by method and status alone.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ApiProfile {
    /// Variables that name a CA file for this provider, besides `SSL_CERT_FILE`.
    pub(super) ca_variables: Vec<String>,
    /// Patterns on the hosts of the cloud's own API.
    pub(super) hosts: Patterns,
    service: ServiceNaming,
    operation: OperationNaming,
    /// Patterns on `service:operation`: reads, besides REST requests with a safe method.
    reads: Patterns,
    /// Patterns on `service:operation`: writes that may undo a create.
    deletes: Patterns,
    /// Patterns on `service:operation`: exchanges of credentials.
    credentials: Patterns,
    /// Patterns on `host/path`: exchanges of credentials.
    credential_addresses: Patterns,
    resource_ids: resource_ids::ResourceIds,
    conditional_creates: Vec<Conditional>,
    provisioning: Option<provisioning::Provisioning>,
    pub(super) collections: Option<collections::Collections>,
    identity: Identity,
    replies: Replies,
    /// The first shape that suits a reply counts.
    long_running: Vec<long_running::Shape>,
    /// The first form that suits a request counts.
    errors: Vec<ErrorForm>,
}

impl Default for ApiProfile {
    fn default() -> Self {
        Self {
            ca_variables: Vec::new(),
            hosts: Patterns::default(),
            service: ServiceNaming::default(),
            operation: OperationNaming::default(),
            reads: Patterns::default(),
            deletes: Patterns::of(&["*:DELETE*"]),
            credentials: Patterns::default(),
            credential_addresses: Patterns::of(&["*/token", "*/access_token", "*/auth/tokens", "*/login"]),
            resource_ids: Default::default(),
            conditional_creates: Vec::new(),
            provisioning: None,
            collections: None,
            identity: Identity::default(),
            replies: Replies::default(),
            long_running: Vec::new(),
            errors: Vec::new(),
        }
    }
}

/// What a request is, in words fit for a metric's labels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operation {
    /// Such as `ec2`.
    pub service: String,
    /// Such as `CreateVpc` or `POST security-groups`.
    pub name: String,
    /// What it is for.
    pub purpose: Purpose,
}

/// What a request is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It fetches credentials, and is never journalled or logged.
    Credentials,
    /// It acts on resources.
    Resources(Effect),
}

impl ApiProfile {
    /// Names a request to `host`. Only a posted form's body is looked at.
    pub fn operation(&self, host: &str, request: &request::Parts, body: &[u8]) -> Operation {
        let service = self.service.name(host, request);
        let stated = self.operation.stated(request, body);
        let safe = stated.is_none() && request.method.is_safe();
        let name = stated.unwrap_or_else(|| self.operation.derived(&service, host, request));
        let qualified = format!("{service}:{name}");
        let purpose = if self.credentials.matches(&qualified) || self.is_credential_address(host, request) {
            Purpose::Credentials
        } else if safe || self.reads.matches(&qualified) {
            Purpose::Resources(Effect::Read)
        } else if self.deletes.matches(&qualified) {
            Purpose::Resources(Effect::Delete)
        } else {
            Purpose::Resources(Effect::Write)
        };
        Operation { service, name, purpose }
    }

    /// Reduces a request to what the rules need. An exchange of credentials is none of their business.
    pub fn call(
        &self,
        operation: &Operation,
        host: &str,
        request: &request::Parts,
        body: Payload,
    ) -> Option<Call> {
        let Purpose::Resources(effect) = operation.purpose else { return None };
        Some(self.identity.call(effect, &operation.name, host, request, body))
    }

    pub(super) fn token_lifetime(&self) -> Option<Duration> {
        self.identity.token_lifetime.map(|it| it.0)
    }

    /// Reads a reply from its head and the start of its body.
    pub fn read(&self, reply: &response::Parts, body: &[u8]) -> Reading {
        self.replies.read(reply, body)
    }

    /// Whether the replies to this call may describe a long-running operation.
    pub(super) fn may_be_long_running(&self, operation: &Operation) -> bool {
        self.shapes(operation).next().is_some()
    }

    /// The long-running operation that a reply describes, if it does.
    pub fn long_running(
        &self,
        operation: &Operation,
        request: &request::Parts,
        reply: &response::Parts,
        body: &[u8],
    ) -> Option<LongRunning> {
        let mut shapes = self.shapes(operation).peekable();
        shapes.peek()?;
        let document = document_of(reply, body);
        shapes.find_map(|shape| shape.read(request, reply, document.as_ref()))
    }

    /// Whether a resource's description tells how its last change went. A create that failed then leaves the resource,
    /// and sending that create again finishes it.
    pub fn tells_provisioning(&self) -> bool {
        self.provisioning.is_some()
    }

    /// What the reply to a read tells of that. It tells nothing if it is an error other than "not found".
    pub fn provisioning(&self, reply: &response::Parts, body: &[u8]) -> Option<Progress> {
        match (self.provisioning.as_ref()?, reply.status) {
            (rule, status) if status.is_success() => Some(rule.read(&document_of(reply, body)?)),
            (_, status) => (status == StatusCode::NOT_FOUND).then_some(Progress::Succeeded),
        }
    }

    /// Whether a request's path says which resource it is about.
    pub fn has_resource_ids(&self) -> bool {
        !self.resource_ids.is_empty()
    }

    /// The resource that a path or an id is about. For most children that is their parent.
    pub fn resource_in(&self, path: &str) -> Option<String> {
        self.resource_ids.find(path)
    }

    fn shapes(
        &self,
        Operation { service, name, .. }: &Operation,
    ) -> impl Iterator<Item = &long_running::Shape> {
        let qualified = format!("{service}:{name}");
        self.long_running.iter().filter(move |shape| shape.operations.matches(&qualified))
    }

    /// Whether a provider's error message quotes listed refusals and nothing else. "Already exists" is not one:
    /// without the gate, it may be the answer to a re-send.
    pub fn is_refusal_text(&self, message: &str) -> bool {
        self.replies.is_refusal_text(message)
    }

    /// How to keep this operation from overwriting what exists, where it would.
    pub(super) fn conditional(&self, Operation { service, name, .. }: &Operation) -> Option<&Conditional> {
        self.conditional_creates.iter().find(|it| it.operations.matches(&format!("{service}:{name}")))
    }

    pub(super) fn needs_body(&self, request: &request::Parts) -> bool {
        self.operation.needs_body(request)
    }

    pub(super) fn error(&self, service: &str, request: &request::Parts, status: u16, message: &str) -> Reply {
        let form = self.errors.iter().find(|form| form.suits(service, request));
        form.unwrap_or(&ErrorForm::default()).fill(status, message)
    }

    /// Every cloud keeps its metadata service on a link-local address.
    fn is_credential_address(&self, host: &str, request: &request::Parts) -> bool {
        match host.trim_matches(['[', ']']).parse() {
            Ok(IpAddr::V4(address)) if address.is_link_local() => true,
            Ok(IpAddr::V6(address)) if address.is_unicast_link_local() => true,
            _ => self.credential_addresses.matches(&format!("{host}{}", request.uri.path())),
        }
    }
}

fn document_of(reply: &response::Parts, body: &[u8]) -> Option<Node> {
    Node::parse(header(&reply.headers, "content-type"), &replies::decompress(&reply.headers, body, MAX_REPLY))
}
