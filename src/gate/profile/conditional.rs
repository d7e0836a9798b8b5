//! Creates that would overwrite what exists, and the API's own way to forbid that.
//!
//! Looking first is not enough: the read may lag, and another creator may come between it and the write.

use std::collections::BTreeMap;

use http::{HeaderMap, HeaderName, HeaderValue, Uri, request::Parts, uri::PathAndQuery};
use serde::Deserialize;

use super::pattern::Patterns;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(in crate::gate) struct Conditional {
    /// Patterns on `service:operation`.
    pub(super) operations: Patterns,
    /// The parameter that says "only if there is none".
    query: Option<String>,
    /// The headers that say so.
    headers: BTreeMap<String, String>,
    /// Whether it is only for a path at which the provider has just found nothing. Other creates edit what exists.
    pub after_miss: bool,
    /// The body of the reply that says there is one, if that reply is no error.
    exists: Option<String>,
}

impl Conditional {
    /// Adds the condition to a request.
    pub fn apply(&self, request: &mut Parts) {
        if let Some(uri) = self.query.as_ref().and_then(|query| with_parameter(&request.uri, query)) {
            request.uri = uri;
        }
        let parse = |(name, value)| HeaderName::try_from(name).ok().zip(HeaderValue::try_from(value).ok());
        request.headers.extend(self.headers.iter().filter_map(parse).collect::<HeaderMap>());
    }

    pub fn says_exists(&self, body: &[u8]) -> bool {
        self.exists.as_ref().is_some_and(|it| body.trim_ascii() == it.as_bytes())
    }
}

fn with_parameter(uri: &Uri, parameter: &str) -> Option<Uri> {
    let (mut parts, others) = (uri.clone().into_parts(), uri.query().map(|it| format!("{it}&")));
    let target = format!("{}?{}{parameter}", uri.path(), others.unwrap_or_default());
    parts.path_and_query = Some(PathAndQuery::try_from(target).ok()?);
    Uri::from_parts(parts).ok()
}
