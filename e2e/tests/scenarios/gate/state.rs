//! What the operator writes to its states, as the API server's request log has it.

use holdfast_e2e::prelude::*;
use k8s_openapi::api::core::v1::Secret;

/// The record in a request to the API server, or null.
pub fn written_by(call: &Call) -> Value {
    let secret = serde_json::from_slice::<Secret>(&call.body).ok();
    let state = secret.and_then(|secret| secret.data?.remove("record"));
    state.and_then(|state| serde_json::from_slice(&state.0).ok()).unwrap_or_default()
}

/// The entries of the journal that a request saves.
pub fn journal(call: &Call) -> Vec<Value> {
    written_by(call)["create"]["journal"]["entries"].as_array().cloned().unwrap_or_default()
}

/// Whether the request saves a journal that has the reply to the creating write.
pub fn saves_the_creating_reply(call: &Call) -> bool {
    journal(call).iter().any(|entry| entry["role"] == "creating" && entry["reply"].is_object())
}

/// The bodies of the replies in the journal that a request saves.
pub fn replies(call: &Call) -> Vec<String> {
    let text = |entry: &Value| {
        let body: k8s_openapi::ByteString = serde_json::from_value(entry["reply"]["body"].clone()).ok()?;
        Some(String::from_utf8_lossy(&body.0).into_owned())
    };
    journal(call).iter().filter_map(text).collect()
}
