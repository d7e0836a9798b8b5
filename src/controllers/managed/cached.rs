//! What a reconcile may begin with, in place of reading it from the API server.
//!
//! Only the two reconciles of a create have it: the first gets the object from the watch, and the one that saves the
//! outcome gets the object and the state as the operation left them. The first write of each is a compare-and-swap.

use kube::api::DynamicObject;

use crate::state::LoadedState;

/// Thousands of new objects may be waiting, so a larger one is read again.
const MAX_BYTES: usize = 16 << 10;

pub struct Cached {
    version: String,
    /// As JSON, which takes a fraction of the memory.
    object: Box<[u8]>,
    state: Option<LoadedState>,
}

impl Cached {
    pub fn new(object: &DynamicObject, state: Option<LoadedState>) -> Option<Box<Self>> {
        let json = serde_json::to_vec(object).ok().filter(|json| json.len() <= MAX_BYTES)?;
        Some(Self { version: object.metadata.resource_version.clone()?, object: json.into(), state }.into())
    }

    /// Whether the watch shows this very version of the object.
    pub fn is_current(&self, stub: &DynamicObject) -> bool {
        stub.metadata.resource_version.as_ref() == Some(&self.version)
    }

    pub fn into_parts(self) -> Option<(DynamicObject, Option<LoadedState>)> {
        Some((serde_json::from_slice(&self.object).ok()?, self.state))
    }
}
