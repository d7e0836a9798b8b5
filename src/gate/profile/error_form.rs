//! The gate's own error replies, in a form that the provider's SDK can read.

use std::collections::BTreeMap;

use http::request::Parts;
use serde::Deserialize;

use super::{document::header, pattern::Patterns};
use crate::gate::journal::Reply;

/// No SDK knows this code, so none retries it or takes it for "not found".
pub(super) const ERROR_CODE: &str = "HoldfastGate";

/// The form of an error, for the requests that match `services` and `requestTypes`.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct ErrorForm {
    services: Patterns,
    request_types: Patterns,
    headers: BTreeMap<String, String>,
    /// `$status`, `$code` and `$message` are filled in. JSON is sent as CBOR if the content type says so.
    body: String,
}

impl Default for ErrorForm {
    fn default() -> Self {
        Self {
            services: Patterns::default(),
            request_types: Patterns::default(),
            headers: [("content-type".to_owned(), "text/plain".to_owned())].into(),
            body: "$code: $message".to_owned(),
        }
    }
}

impl ErrorForm {
    pub fn suits(&self, service: &str, request: &Parts) -> bool {
        self.services.allows(service) && self.request_types.allows(header(&request.headers, "content-type"))
    }

    pub fn fill(&self, status: u16, message: &str) -> Reply {
        // What remains needs no escaping in XML or JSON.
        let message = message.replace(|c: char| c.is_control() || "\"\\<>&".contains(c), "'");
        let body = self.body.replace("$status", &status.to_string()).replace("$code", ERROR_CODE);
        let body = body.replace("$message", &message);
        let cbor = self.headers.get("content-type").is_some_and(|kind| kind.contains("cbor"));
        let body = cbor.then(|| to_cbor(&body)).flatten().unwrap_or_else(|| body.into_bytes());
        Reply { status, headers: self.headers.clone().into_iter().collect(), body: body.into() }
    }
}

fn to_cbor(json: &str) -> Option<Vec<u8>> {
    let mut cbor = Vec::new();
    ciborium::into_writer(&serde_json::from_str::<ciborium::Value>(json).ok()?, &mut cbor).ok()?;
    Some(cbor)
}
