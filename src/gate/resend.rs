//! Keeping a request so that it can be sent again, byte for byte.

use std::time::Duration;

use bytes::Bytes;
use http::{HeaderName, HeaderValue, request::Parts};
use jiff::Timestamp;

use super::{journal::SentRequest, profile::Payload};

/// Nothing, if a part of the request could not be kept as it is.
pub(super) fn keep(head: &Parts, body: Payload, lifetime: Duration) -> Option<SentRequest> {
    let Payload::Whole(body) = body else { return None };
    let text =
        |(name, value): (&HeaderName, &HeaderValue)| Some((name.to_string(), value.to_str().ok()?.into()));
    Some(SentRequest {
        expires: Timestamp::now().checked_add(lifetime).ok()?,
        uri: head.uri.to_string(),
        headers: head.headers.iter().map(text).collect::<Option<_>>()?,
        body: Bytes::copy_from_slice(body),
    })
}

/// Makes `head` that of the kept request, and returns its body.
pub(super) fn restore(head: &mut Parts, sent: SentRequest) -> Result<Bytes, http::Error> {
    head.uri = sent.uri.parse()?;
    head.headers.clear();
    for (name, value) in sent.headers {
        head.headers.append(HeaderName::try_from(name)?, HeaderValue::try_from(value)?);
    }
    Ok(sent.body)
}
