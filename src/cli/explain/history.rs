//! What has happened to an object, from its events and, since those expire, from its annotations.

use jiff::Timestamp;
use k8s_openapi::api::core::v1::Event;
use kube::{Api, api::ListParams};
use serde::Serialize;

use crate::{
    api::annotations::{CREATE_FAILED, CREATE_PENDING, CREATE_SUCCEEDED},
    cli::{
        cluster::{Cluster, Object},
        output::table,
        question::Question,
    },
    k8s::describe,
};

/// Each annotation, the event that tells the same in more detail, and what to say without that.
const STAMPS: [(&str, &str, &str); 3] = [
    (CREATE_PENDING, "PendingExternalResource", "the latest create was started"),
    (CREATE_FAILED, "CannotCreateExternalResource", "a create was refused or left unfinished"),
    (CREATE_SUCCEEDED, "CreatedExternalResource", "the create finished"),
];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct History {
    /// Oldest first.
    history: Vec<Entry>,
    /// Why the events could not be read.
    events_error: Option<String>,
}

#[derive(Serialize)]
struct Entry {
    time: Timestamp,
    reason: String,
    message: String,
    count: i32,
}

impl Entry {
    fn once(time: Timestamp, reason: &str, message: &str) -> Self {
        Self { time, reason: reason.into(), message: message.into(), count: 1 }
    }

    fn of(event: Event) -> Option<Self> {
        let time = event.event_time.map(|it| it.0).or(event.first_timestamp.map(|it| it.0))?;
        let count = event.series.and_then(|it| it.count).or(event.count).unwrap_or(1);
        Some(Self { time, reason: event.reason?, message: event.message.unwrap_or_default(), count })
    }
}

impl History {
    pub async fn of(cluster: &Cluster, object: &Object) -> Self {
        // The events of a cluster-scoped object are kept in the default namespace.
        let api =
            Api::namespaced(cluster.client.clone(), object.key.namespace.as_deref().unwrap_or("default"));
        let about = format!("involvedObject.uid={}", object.metadata.uid.as_deref().unwrap_or_default());
        let (events, events_error) = match api.list(&ListParams::default().fields(&about)).await {
            Ok(events) => (events.into_iter().filter_map(Entry::of).collect(), None),
            Err(error) => (Vec::new(), Some(describe(&error))),
        };
        Self { history: merge(object, events), events_error }
    }

    pub fn lines(&self) -> Vec<String> {
        let row = |Entry { time, reason, message, count }: &Entry| {
            let again = if *count > 1 { format!(" ({count} times)") } else { String::new() };
            [format!("{time:.0}"), reason.clone(), format!("{}{again}", Question::parse(message).cause)]
        };
        let mut lines = table(self.history.iter().map(row));
        lines
            .extend(self.events_error.as_ref().map(|error| format!("Its events could not be read: {error}")));
        lines
    }
}

fn merge(object: &Object, events: Vec<Entry>) -> Vec<Entry> {
    let metadata = &object.metadata;
    let untold = STAMPS.into_iter().filter(|(_, reason, _)| events.iter().all(|it| it.reason != *reason));
    let stamp =
        |(name, reason, message)| Some(Entry::once(object.annotation(name)?.parse().ok()?, reason, message));
    let made =
        metadata.creation_timestamp.iter().map(|at| Entry::once(at.0, "Applied", "the object was made"));
    let deleted = metadata
        .deletion_timestamp
        .iter()
        .map(|at| Entry::once(at.0, "Deleted", "its deletion was asked for"));
    // Stamps have whole seconds, so one that is close to an event cannot be put in order with it. A brief create
    // has no event for its start, and that comes before whatever else it did.
    let is_apart = |stamp: &Entry| {
        stamp.reason == STAMPS[0].1
            || events.iter().all(|it| it.time.duration_since(stamp.time).abs().as_secs() > 1)
    };
    let mut entries: Vec<_> = made.chain(untold.filter_map(stamp).filter(is_apart)).chain(deleted).collect();
    entries.extend(events);
    entries.sort_by_key(|entry| entry.time);
    entries
}
