//! A provider process that is never configured, and so has no account and calls no cloud.

use super::{Binary, Diagnostics, Error, Launch, ResourceType, Schemas, connection::Connection};
use crate::schema::Value;

/// Answers what a provider knows by itself. Dropping it kills the process.
#[derive(Debug)]
pub struct Inspector(Connection);

impl Inspector {
    /// Starts a process that gets nothing of its parent's.
    pub async fn start(binary: &Binary, schemas: &Schemas) -> Result<Self, Error> {
        Connection::ready(binary, schemas, &Launch::bare()).await.map(Self)
    }

    /// Whether the process still runs.
    pub fn is_alive(&self) -> bool {
        self.0.process.is_alive()
    }

    /// What is wrong with a configuration.
    pub async fn validate(&self, ty: &ResourceType, config: &Value) -> Result<Diagnostics, Error> {
        self.0.validate(ty, config).await
    }

    /// Brings state that was stored under the schema `version` up to the present one.
    pub async fn upgrade(
        &self,
        ty: &ResourceType,
        version: i64,
        json: &serde_json::Value,
    ) -> Result<Value, Error> {
        self.0.upgrade(ty, version, json).await
    }
}
