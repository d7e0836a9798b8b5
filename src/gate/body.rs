//! Bodies that stream through, with a look at their start.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::{Bytes, BytesMut};
use futures::future::BoxFuture;
use http::HeaderMap;
use http_body_util::BodyExt;
use hyper::body::{Body, Frame, Incoming, SizeHint};

use super::profile::Payload;

/// A body on its way through: what was read ahead, then the rest as it arrives.
#[derive(Default)]
pub(super) struct Relay {
    ahead: Bytes,
    trailers: Option<HeaderMap>,
    /// The failure that ended reading ahead. It is passed on in its place.
    failure: Option<hyper::Error>,
    rest: Option<Incoming>,
    hold: Option<BoxFuture<'static, ()>>,
}

impl Relay {
    /// Reads ahead to the end, or until more than `limit` bytes are held.
    pub async fn read_ahead(&mut self, limit: usize) {
        let mut ahead = BytesMut::from(std::mem::take(&mut self.ahead));
        while let Some(rest) = self.rest.as_mut().filter(|_| ahead.len() <= limit) {
            match rest.frame().await.map(|frame| frame.map(Frame::into_data)) {
                Some(Ok(Ok(data))) => ahead.extend_from_slice(&data),
                Some(Ok(Err(frame))) => self.trailers = frame.into_trailers().ok(),
                Some(Err(failure)) => (self.failure, self.rest) = (Some(failure), None),
                None => self.rest = None,
            }
        }
        self.ahead = ahead.freeze();
    }

    /// What was read ahead, cut at `limit` so that it does not depend on how the bytes arrived.
    pub fn payload(&self, limit: usize) -> Payload<'_> {
        if self.rest.is_none() && self.failure.is_none() && self.ahead.len() <= limit {
            Payload::Whole(&self.ahead)
        } else {
            Payload::Start(&self.ahead[..self.ahead.len().min(limit)])
        }
    }

    /// Whether the sender broke off while the gate read ahead.
    pub fn is_broken(&self) -> bool {
        self.failure.is_some()
    }

    /// Gives nothing until `release` is ready.
    pub fn hold_until(&mut self, release: BoxFuture<'static, ()>) {
        self.hold = Some(release);
    }

    /// Discards the body. A client that is cut off while it writes reports that, and not the reply.
    pub async fn drain(mut self) {
        while let Some(Ok(_)) = self.frame().await {}
    }
}

impl From<Incoming> for Relay {
    fn from(body: Incoming) -> Self {
        Self { rest: Some(body).filter(|body| !body.is_end_stream()), ..Self::default() }
    }
}

impl From<Bytes> for Relay {
    fn from(ahead: Bytes) -> Self {
        Self { ahead, ..Self::default() }
    }
}

impl Body for Relay {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        if let Some(hold) = &mut self.hold {
            ready!(hold.as_mut().poll(cx));
            self.hold = None;
        }
        if !self.ahead.is_empty() {
            return Poll::Ready(Some(Ok(Frame::data(std::mem::take(&mut self.ahead)))));
        }
        if let Some(trailers) = self.trailers.take() {
            return Poll::Ready(Some(Ok(Frame::trailers(trailers))));
        }
        match &mut self.rest {
            Some(rest) => Pin::new(rest).poll_frame(cx),
            None => Poll::Ready(self.failure.take().map(Err)),
        }
    }

    fn is_end_stream(&self) -> bool {
        self.ahead.is_empty()
            && self.trailers.is_none()
            && self.failure.is_none()
            && self.rest.as_ref().is_none_or(Incoming::is_end_stream)
    }

    fn size_hint(&self) -> SizeHint {
        let known = self.rest.is_none() && self.trailers.is_none() && self.failure.is_none();
        if known { SizeHint::with_exact(self.ahead.len() as u64) } else { SizeHint::default() }
    }
}
