//! The calls that a provider answers whether or not it has been configured.

use super::{
    Binary, Diagnostics, Error, Launch, ResourceType, Schemas,
    connection::Connection,
    protocol::Method,
    state::{Codec, decode, missing_value},
    wire,
};
use crate::schema::{Type, Value};

pub(super) const CAPABILITIES: Option<wire::ClientCapabilities> =
    Some(wire::ClientCapabilities { write_only_attributes_allowed: true });

impl Connection {
    /// Starts a process that is ready for calls. An older provider is not, until it has been asked for its schemas.
    pub(super) async fn ready(binary: &Binary, schemas: &Schemas, launch: &Launch) -> Result<Self, Error> {
        let connection = Self::open(binary, launch).await?;
        if !schemas.schema_call_optional() {
            connection.call::<wire::Empty>(Method::Schema, wire::Empty {}).await?;
        }
        Ok(connection)
    }

    pub(super) async fn validate(&self, ty: &ResourceType, config: &Value) -> Result<Diagnostics, Error> {
        let config = Some(Codec::new(ty).config(config)?);
        let request =
            wire::ValidateRequest { type_name: ty.name.clone(), config, capabilities: CAPABILITIES };
        let reply: wire::Verdict = self.call(Method::Validate, request).await?;
        Ok(Diagnostics::from_wire(reply.diagnostics))
    }

    pub(super) async fn upgrade(
        &self,
        ty: &ResourceType,
        version: i64,
        json: &serde_json::Value,
    ) -> Result<Value, Error> {
        let state = Some(wire::upgrade_request::RawState { json: json.to_string().into() });
        let request = wire::UpgradeRequest { type_name: ty.name.clone(), version, state };
        value_of(self.call(Method::Upgrade, request).await?, &ty.schema.block.ty())
    }
}

/// The value in a reply that must have one.
pub(super) fn value_of(reply: wire::StateResponse, ty: &Type) -> Result<Value, Error> {
    Error::check(reply.diagnostics)?;
    Some(decode(reply.state, ty)?).filter(|value| !value.is_null()).ok_or_else(missing_value)
}
