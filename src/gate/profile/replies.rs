//! Reads what the cloud answered.

use std::{borrow::Cow, io::Read};

use http::{HeaderMap, response::Parts};
use serde::Deserialize;

use super::{
    document::{Node, header},
    error_form::ERROR_CODE,
    pattern::Patterns,
};

/// How much of a body is searched for an error.
const MAX_ERROR: usize = 64 * 1024;

/// A reply which proves that its request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Refusal {
    /// Authentication or permission.
    Denied,
    /// A quota is used up.
    Quota,
    /// Too many requests.
    Throttled,
    /// The request, or the state of what it acts on, is not valid.
    Invalid,
    /// Any other error for which the cloud blames the caller. Only the gate can tell that it was the first reply.
    Client,
    /// What the request names does not exist, or is not visible yet.
    Missing,
    /// The request belongs at another address.
    Moved,
    /// What the request would make already exists.
    Exists,
}

/// What a reply says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// Whether the request succeeded.
    pub success: bool,
    /// Which listed refusal a failure is. Any other failure has an unknown outcome.
    pub refusal: Option<Refusal>,
    /// The error code of a failure.
    pub code: Option<String>,
    /// The cloud's id for a request that failed.
    pub request_id: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct Replies {
    error_code: Place,
    request_id: Place,
    /// The first rule that matches counts.
    refusals: Vec<Rule>,
    /// Bodies that mean failure although the status is 2xx.
    hidden_failures: Patterns,
    /// What stands before the HTTP status in the provider's error messages.
    status_in_message: Vec<String>,
    /// Messages that prove nothing, because some other request came before the one that they quote.
    inconclusive_messages: Patterns,
}

/// Where a value is: in the first of these headers, or else of these fields of the body.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Place {
    headers: Vec<String>,
    fields: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rule {
    kind: Refusal,
    status: Vec<u16>,
    #[serde(default)]
    code: Patterns,
    #[serde(default)]
    text: Patterns,
}

impl Default for Replies {
    fn default() -> Self {
        let rule = |kind, status: &[u16], text| Rule {
            kind,
            status: status.to_vec(),
            code: Patterns::default(),
            text: Patterns::of(text),
        };
        Self {
            error_code: Place::default(),
            request_id: Place { headers: vec!["x-request-id".to_owned()], fields: Vec::new() },
            refusals: vec![
                rule(Refusal::Exists, &[400, 409, 422], &["*already exist*"]),
                rule(Refusal::Denied, &[401, 403, 407], &[]),
                rule(Refusal::Throttled, &[429], &[]),
                rule(Refusal::Invalid, &[400, 405, 413, 415, 422], &[]),
                rule(Refusal::Missing, &[404], &[]),
                rule(Refusal::Moved, &[301, 307, 308], &[]),
            ],
            hidden_failures: Patterns::default(),
            status_in_message: Vec::new(),
            inconclusive_messages: Patterns::default(),
        }
    }
}

impl Replies {
    pub fn read(&self, reply: &Parts, body: &[u8]) -> Reading {
        let body = decompress(&reply.headers, body, MAX_ERROR);
        let text = String::from_utf8_lossy(&body);
        if reply.status.is_success() && !self.hidden_failures.matches(&text) {
            return Reading { success: true, ..Reading::default() };
        }
        let document = Node::parse(header(&reply.headers, "content-type"), &body);
        let code = self.error_code.find(&reply.headers, document.as_ref()).map(bare_code);
        Reading {
            success: false,
            refusal: self.refusal(reply.status.as_u16(), &[code.unwrap_or_default()], &text),
            code: code.map(printable),
            request_id: self.request_id.find(&reply.headers, document.as_ref()).map(printable),
        }
    }

    pub fn is_refusal_text(&self, message: &str) -> bool {
        if message.contains(ERROR_CODE) || self.inconclusive_messages.matches(message) {
            return false;
        }
        let quoted = self.status_in_message.iter().flat_map(|marker| message.split(marker.as_str()).skip(1));
        let mut refusals = quoted.map(|reply| self.quoted_refusal(reply)).peekable();
        refusals.peek().is_some()
            && refusals
                .all(|refusal| refusal.is_some_and(|kind| !matches!(kind, Refusal::Exists | Refusal::Client)))
    }

    /// `text` begins with a status. SDKs print the error code before a colon.
    fn quoted_refusal(&self, text: &str) -> Option<Refusal> {
        let codes: Vec<_> =
            text.split_whitespace().filter_map(|word| word.strip_suffix(':')).take(3).collect();
        self.refusal(text.get(..3)?.parse().ok()?, &codes, text)
    }

    fn refusal(&self, status: u16, codes: &[&str], text: &str) -> Option<Refusal> {
        let coded = |rule: &Rule| rule.code.allows("") || codes.iter().any(|code| rule.code.matches(code));
        let matches = |rule: &&Rule| rule.status.contains(&status) && coded(rule) && rule.text.allows(text);
        self.refusals.iter().find(matches).map(|rule| rule.kind)
    }
}

impl Place {
    fn find<'a>(&self, headers: &'a HeaderMap, body: Option<&'a Node>) -> Option<&'a str> {
        let in_header = self.headers.iter().find_map(|name| headers.get(name)?.to_str().ok());
        in_header.or_else(|| self.fields.iter().find_map(|name| body?.find(name)))
    }
}

/// Smithy allows `namespace#Code:uri`.
fn bare_code(code: &str) -> &str {
    code.split(':').next().and_then(|code| code.rsplit('#').next()).unwrap_or(code)
}

fn printable(text: &str) -> String {
    text.chars().filter(char::is_ascii_graphic).take(128).collect()
}

pub(super) fn decompress<'a>(headers: &HeaderMap, body: &'a [u8], limit: usize) -> Cow<'a, [u8]> {
    if !header(headers, "content-encoding").eq_ignore_ascii_case("gzip") {
        return Cow::Borrowed(&body[..body.len().min(limit)]);
    }
    let mut plain = Vec::new();
    // The body may be only the start of a stream; what could be decoded is still worth reading.
    let _ = flate2::read::GzDecoder::new(body).take(limit as u64).read_to_end(&mut plain);
    Cow::Owned(plain)
}
