//! A provider's state and plan, in the form that is stored.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::stored::{Loaded, StoredState};
use crate::{
    plugin::State,
    resource::ManagedKind,
    schema::{CodecError, Value},
};

/// The state of an object whose resource a provider manages.
pub type ProviderState = StoredState<ResourceState, SavedPlan>;
/// The same, as it was read.
pub type LoadedState = Loaded<ResourceState, SavedPlan>;

/// A provider's state, in the form that a later version of the provider can upgrade.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ResourceState {
    pub provider_version: String,
    pub schema_version: i64,
    pub value: Json,
    private: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    identity: Option<(i64, Json)>,
}

/// The plan of a create.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedPlan {
    /// The plan with its unknowns as null, which any version of the provider can search by.
    pub planned: ResourceState,
    /// The configuration and the plan as the protocol has them, which only that version can apply.
    wire: (String, String),
}

impl ResourceState {
    pub fn new(kind: &ManagedKind, state: &State) -> Self {
        let schema = &kind.ty.schema;
        let identity = schema.identity.as_ref().zip(state.identity.as_ref());
        Self {
            provider_version: kind.provider.binary.version.clone(),
            schema_version: schema.version,
            value: state.value.to_json(&schema.block.ty()),
            private: BASE64_STANDARD.encode(&state.private),
            identity: identity.map(|(schema, identity)| (schema.version, identity.to_json(&schema.ty()))),
        }
    }

    pub fn is_current(&self, kind: &ManagedKind) -> bool {
        self.provider_version == kind.provider.binary.version
    }

    /// Whether storing `state` would change nothing that matters. A provider may return a set in any order.
    pub fn is_like(&self, kind: &ManagedKind, state: &State) -> bool {
        let same = |old: State| {
            old.identity == state.identity
                && kind.entry.layout.differences(&old.value, &state.value).is_empty()
        };
        self.is_current(kind)
            && self.decode(kind).is_some_and(|old| old.private == state.private && same(old))
    }

    /// The state with this value. An identity of another version is left out: the next read gives it again.
    pub fn with(&self, kind: &ManagedKind, value: Value) -> State {
        let identity = kind.ty.schema.identity.as_ref().zip(self.identity.as_ref());
        let identity = identity.filter(|(schema, (version, _))| schema.version == *version);
        State {
            value,
            private: BASE64_STANDARD.decode(&self.private).unwrap_or_default(),
            identity: identity.and_then(|(schema, (_, json))| Value::from_json(json, &schema.ty()).ok()),
        }
    }

    /// The state as it stands, without the provider's upgrade.
    pub fn decode(&self, kind: &ManagedKind) -> Option<State> {
        Some(self.with(kind, Value::from_json(&self.value, &kind.ty.schema.block.ty()).ok()?))
    }
}

impl SavedPlan {
    pub fn new(kind: &ManagedKind, config: &Value, planned: &State) -> Result<Self, CodecError> {
        let block = &kind.ty.schema.block;
        let pack =
            |value: &Value| Ok(BASE64_STANDARD.encode(block.conform(value.clone()).to_msgpack(&block.ty())?));
        Ok(Self { planned: ResourceState::new(kind, planned), wire: (pack(config)?, pack(&planned.value)?) })
    }

    /// The arguments that were sent, for a search.
    pub fn basis(&self, kind: &ManagedKind) -> Option<State> {
        self.planned.decode(kind)
    }

    /// The configuration and the plan, exactly as they were saved.
    pub fn unpack(&self, kind: &ManagedKind) -> Option<(Value, State)> {
        let ty = kind.ty.schema.block.ty();
        let unpack = |text| Value::from_msgpack(&BASE64_STANDARD.decode(text).ok()?, &ty).ok();
        let (config, planned) = self.planned.is_current(kind).then_some(&self.wire)?;
        Some((unpack(config)?, self.planned.with(kind, unpack(planned)?)))
    }
}
