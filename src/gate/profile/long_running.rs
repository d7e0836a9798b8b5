//! Writes that the cloud accepts first and carries out later, and the replies that tell how they end.

use std::collections::BTreeMap;

use http::{StatusCode, Uri, request, response};
use serde::Deserialize;

use super::{
    document::{Node, header},
    pattern::Patterns,
};
use crate::gate::journal::{Digest, LongRunning, Progress};

/// Paths in a body, each with the values that it must have.
type Fields = BTreeMap<String, Patterns>;

/// How to know the replies that describe one sort of long-running operation.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct Shape {
    /// Patterns on `service:operation`: the calls that get such replies.
    pub operations: Patterns,
    /// The path of what the write's reply and the later reads have in common.
    id: String,
    /// Or the headers in which the write's reply gives an address to poll. The first that it has counts.
    polled_at: Vec<String>,
    when: Fields,
    /// Each list has alternatives.
    done: Vec<Fields>,
    failed: Vec<Fields>,
}

impl Shape {
    pub fn read(
        &self,
        request: &request::Parts,
        reply: &response::Parts,
        body: Option<&Node>,
    ) -> Option<LongRunning> {
        if !self.polled_at.is_empty() {
            return if request.method.is_safe() {
                self.polled(&request.uri, reply, body)
            } else {
                self.begun(reply)
            };
        }
        let body = body.filter(|_| reply.status.is_success())?;
        // Some APIs give the name in full in one reply, and only its end in another.
        let id = Digest::of(body.at(&self.id)?.rsplit('/').next());
        Some(LongRunning { id, progress: self.progress(body)? })
    }

    /// Only in a 202 does `Location` name an operation, and not the resource.
    fn begun(&self, reply: &response::Parts) -> Option<LongRunning> {
        let names =
            self.polled_at.iter().filter(|it| *it != "location" || reply.status == StatusCode::ACCEPTED);
        let address = names.map(|name| header(&reply.headers, name)).find(|it| !it.is_empty());
        let id = id_at(&address.filter(|_| reply.status.is_success())?.parse().ok()?);
        Some(LongRunning { id, progress: Progress::Running })
    }

    /// A reply that describes no operation answers as the write itself would have.
    fn polled(&self, address: &Uri, reply: &response::Parts, body: Option<&Node>) -> Option<LongRunning> {
        let progress = match reply.status {
            StatusCode::ACCEPTED => Progress::Running,
            StatusCode::BAD_REQUEST | StatusCode::CONFLICT => Progress::Failed,
            status if status.is_success() => {
                body.and_then(|it| self.progress(it)).unwrap_or(Progress::Succeeded)
            }
            _ => return None,
        };
        Some(LongRunning { id: id_at(address), progress })
    }

    fn progress(&self, body: &Node) -> Option<Progress> {
        let holds = |fields: &Fields| {
            fields.iter().all(|(path, values)| body.at(path).is_some_and(|text| values.matches(text)))
        };
        holds(&self.when).then(|| match (self.done.iter().any(holds), self.failed.iter().any(holds)) {
            (false, _) => Progress::Running,
            (true, false) => Progress::Succeeded,
            (true, true) => Progress::Failed,
        })
    }
}

/// What stands for the operation that is polled at this address.
pub fn id_at(address: &Uri) -> Digest {
    Digest::of([address.path()])
}
