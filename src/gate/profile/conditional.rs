//! Creates that would overwrite what exists, and the API's own way to forbid that.
//!
//! Looking first is not enough where reads come from a replica that may lag.

use http::{Uri, uri::PathAndQuery};
use serde::Deserialize;

use super::pattern::Patterns;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(in crate::gate) struct Conditional {
    /// Patterns on `service:operation`.
    pub(super) operations: Patterns,
    /// The parameter that says "only if there is none".
    query: String,
    /// The body of the reply that says there is one.
    exists: String,
}

impl Conditional {
    /// `uri`, with the condition added.
    pub fn apply(&self, uri: &Uri) -> Option<Uri> {
        let (mut parts, others) = (uri.clone().into_parts(), uri.query().map(|it| format!("{it}&")));
        let target = format!("{}?{}{}", uri.path(), others.unwrap_or_default(), self.query);
        parts.path_and_query = Some(PathAndQuery::try_from(target).ok()?);
        Uri::from_parts(parts).ok()
    }

    pub fn says_exists(&self, body: &[u8]) -> bool {
        body.trim_ascii() == self.exists.as_bytes()
    }
}
