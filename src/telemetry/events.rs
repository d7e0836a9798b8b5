//! Kubernetes events.

use std::sync::Arc;

use k8s_openapi::api::core::v1::ObjectReference;
use kube::{
    Client,
    runtime::events::{Event, EventType, Recorder, Reporter},
};

/// The API server refuses a longer note.
const MAX_NOTE: usize = 1024;

/// The default publishes nothing.
#[derive(Clone, Default)]
pub struct Events(Option<Arc<(Client, Reporter, Recorder)>>);

impl Events {
    pub fn new(client: Client, identity: &str) -> Self {
        let reporter = Reporter { controller: "holdfast".into(), instance: Some(identity.into()) };
        Self(Some(Arc::new((client.clone(), reporter.clone(), Recorder::new(client, reporter)))))
    }

    pub fn normal(&self, object: &ObjectReference, reason: &str, note: &str) {
        tracing::info!(reason, "{note}");
        self.publish(EventType::Normal, object, reason, note);
    }

    pub fn warning(&self, object: &ObjectReference, reason: &str, note: &str) {
        tracing::warn!(reason, "{note}");
        self.publish(EventType::Warning, object, reason, note);
    }

    /// Nothing waits for an event, and nothing depends on its arrival.
    fn publish(&self, type_: EventType, object: &ObjectReference, reason: &str, note: &str) {
        let note = Some(note[..note.floor_char_boundary(MAX_NOTE)].to_owned());
        let event = Event { type_, reason: reason.into(), note, action: "Reconcile".into(), secondary: None };
        let (Some((client, reporter, shared)), object) = (self.0.as_deref().cloned(), object.clone()) else {
            return;
        };
        // A recorder folds repeats by keeping each event for minutes, and scans them all for every new one. Only
        // warnings repeat.
        let recorder = if type_ == EventType::Warning { shared } else { Recorder::new(client, reporter) };
        tokio::spawn(async move {
            if let Err(error) = recorder.publish(&event, &object).await {
                tracing::debug!(%error, "cannot publish an event");
            }
        });
    }
}
