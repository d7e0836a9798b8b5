//! Whose request is whose, among the many objects that share a tenant.
//!
//! Where each object has a ProviderConfig of its own, the host says. Otherwise the User-Agent does. It names a
//! create's attempt, or the id of an update or a delete, which the test environment saw on its way to the API server.

use std::collections::HashMap;
use std::sync::Arc;

use holdfast_e2e::prelude::*;
use holdfast_e2e::proxy::Tenant;
use k8s_openapi::api::core::v1::Secret;
use parking_lot::Mutex;

/// The examples of one group, by their objects' paths, their operations and their host labels.
#[derive(Clone, Default)]
pub struct Owners(Arc<Mutex<HashMap<String, usize>>>);

impl Owners {
    pub fn watching(api_server: &Tenant) -> Self {
        let owners = Self::default();
        let observer = owners.clone();
        api_server.observe(move |call| {
            observer.note_intent(call);
            observer.note_change(call);
        });
        owners
    }

    pub fn enrol(&self, path_or_label: String, at: usize) {
        self.0.lock().insert(path_or_label, at);
    }

    fn note_intent(&self, call: &Call) {
        let Some(at) = call.write.then(|| self.get(&call.path)).flatten() else { return };
        let intent = call.json()["metadata"]["annotations"]["holdfast.dev/create"].take();
        let intent: Value = intent.as_str().and_then(|it| serde_json::from_str(it).ok()).unwrap_or_default();
        intent["attempt"].as_str().into_iter().for_each(|attempt| self.enrol(attempt.into(), at));
    }

    fn note_change(&self, call: &Call) {
        let Some((at, state)) = self.of_state(call) else { return };
        let Some(id) = state["change"]["id"].as_str() else { return };
        let operation = if state["change"]["plan"].is_null() { "delete" } else { "update" };
        self.enrol(format!("{operation} {id}"), at);
    }

    /// Whose call it is, as [`Self::of`] says or as the id of an update does.
    pub fn of_create_or_update(&self, call: &Call) -> Option<usize> {
        self.of(call).or_else(|| self.of_change("update", call))
    }

    /// Whose call it is, whatever the operation.
    pub fn of_any(&self, call: &Call) -> Option<usize> {
        self.of_create_or_update(call).or_else(|| self.of_change("delete", call))
    }

    fn of_change(&self, operation: &str, call: &Call) -> Option<usize> {
        let id = call.header("user-agent").split_once("holdfast-change/")?.1.split('.').next()?;
        self.get(&format!("{operation} {id}"))
    }

    /// Whose call to the cloud it is, by its host or as a part of a create.
    pub fn of(&self, call: &Call) -> Option<usize> {
        self.get(attempt(call).or(call.host.split('.').nth(2))?)
    }

    /// Whose state a call to the API server saves, and that state.
    pub fn of_state(&self, call: &Call) -> Option<(usize, Value)> {
        let body = (call.write && call.path.contains("/secrets")).then_some(&call.body)?;
        let state = serde_json::from_slice::<Secret>(body).ok()?.data?.remove("record")?;
        let state: Value = serde_json::from_slice(&state.0).ok()?;
        Some((self.get(state["claim"]["attempt"].as_str()?)?, state))
    }

    fn get(&self, key: &str) -> Option<usize> {
        self.0.lock().get(key).copied()
    }
}

/// The attempt that a create's request names.
pub fn attempt(call: &Call) -> Option<&str> {
    call.header("user-agent").split_once("holdfast-create/")?.1.split('.').next()
}
