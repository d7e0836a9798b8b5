//! One configured provider process, and the calls that it takes.

use std::sync::Arc;

use super::{
    Applied, Binary, Diagnostics, Error, ImportBy, Launch, Planned, Pooled, ResourceType, Schemas, State,
    connection::Connection,
    protocol::Method,
    state::{Codec, decode, encode_config, encode_meta, missing_value},
    unconfigured::{CAPABILITIES, value_of},
    wire,
};
use crate::schema::{Path, Value};

/// The Terraform release that has every feature we use. Providers put it in their User-Agent.
const TERRAFORM_VERSION: &str = "1.14.0";

/// The protocol has no way to ask for all results.
const LIST_LIMIT: usize = 100_000;

/// A provider process, configured once and for all. Calls may run at the same time; dropping it kills the process.
///
/// Every configuration passed to it may leave out what is not set.
#[derive(Debug)]
pub struct Worker {
    connection: Connection,
    schemas: Arc<Schemas>,
}

impl Worker {
    /// Starts a process and configures it.
    ///
    /// The settings are not validated first: that costs a large provider seconds of CPU, and Configure applies
    /// the defaults by itself.
    pub async fn start(binary: &Binary, schemas: Arc<Schemas>, launch: Launch) -> Result<Self, Error> {
        let request = wire::ConfigureRequest {
            terraform_version: TERRAFORM_VERSION.to_owned(),
            config: Some(encode_config(launch.config.clone(), schemas.provider())?),
            capabilities: CAPABILITIES,
        };
        let connection = Connection::ready(binary, &schemas, &launch).await?;
        let reply: wire::Verdict = connection.call(Method::Configure, request).await?;
        Error::check(reply.diagnostics)?;
        tracing::debug!(provider = binary.name, pid = connection.process.id(), "started a worker");
        Ok(Self { connection, schemas })
    }

    /// The provider's schemas.
    pub fn schemas(&self) -> &Arc<Schemas> {
        &self.schemas
    }

    /// The id of the process.
    pub fn pid(&self) -> u32 {
        self.connection.process.id()
    }

    /// Whether the process still runs.
    pub fn is_alive(&self) -> bool {
        self.connection.process.is_alive()
    }

    /// Whether the process has ended, and this program did not kill it.
    pub fn has_crashed(&self) -> bool {
        self.connection.process.has_crashed()
    }

    /// The memory that the process shares with no file, in bytes.
    pub fn private_memory(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid())).ok()?;
        let kilobytes =
            status.lines().find_map(|line| line.strip_prefix("RssAnon:")?.split_whitespace().next());
        Some(kilobytes?.parse::<u64>().ok()? << 10)
    }

    /// Kills the process, whoever else holds it, and waits until it is gone. Calls in flight end in [`Error::Died`].
    pub async fn kill(&self) {
        self.connection.process.kill().await;
    }

    /// What is wrong with a configuration. A plan alone accepts much that this refuses.
    pub async fn validate(&self, ty: &ResourceType, config: &Value) -> Result<Diagnostics, Error> {
        self.connection.validate(ty, config).await
    }

    /// Plans a create, or an update of `prior`. `proposed` is the configuration with prior computed values merged in.
    pub async fn plan(
        &self,
        ty: &ResourceType,
        prior: Option<&State>,
        proposed: &Value,
        config: &Value,
    ) -> Result<Planned, Error> {
        let codec = Codec::new(ty);
        let request = wire::PlanRequest {
            type_name: ty.name.clone(),
            prior: Some(codec.value(prior)?),
            proposed: Some(codec.config(proposed)?),
            config: Some(codec.config(config)?),
            private: codec.private(prior),
            provider_meta: self.meta(None)?,
            capabilities: CAPABILITIES,
            identity: codec.identity(prior)?,
        };
        let reply: wire::PlanResponse = self.connection.call(Method::Plan, request).await?;
        Error::check(reply.diagnostics)?;
        Ok(Planned {
            state: codec.state(reply.state, reply.private, reply.identity)?.ok_or_else(missing_value)?,
            requires_replace: reply.requires_replace.into_iter().map(Path::from).collect(),
        })
    }

    /// Carries out a plan, or with none destroys `prior`. What the provider refuses is in [`Applied::errors`].
    ///
    /// After any `Err` but [`Error::Encode`], the outcome is unknown. There is no deadline, and the future must
    /// not be dropped: that cancels the call, and loses the id of what it created.
    pub async fn apply(
        &self,
        ty: &ResourceType,
        prior: Option<&State>,
        planned: Option<&State>,
        config: &Value,
        provider_meta: Option<&Value>,
    ) -> Result<Applied, Error> {
        let codec = Codec::new(ty);
        let request = wire::ApplyRequest {
            type_name: ty.name.clone(),
            prior: Some(codec.value(prior)?),
            planned: Some(codec.value(planned)?),
            config: Some(if planned.is_some() { codec.config(config)? } else { codec.value(None)? }),
            // A destroy finds its timeout in the prior state's bytes.
            private: codec.private(planned.or(prior)),
            provider_meta: self.meta(provider_meta)?,
            identity: codec.identity(planned.or(prior))?,
        };
        let reply: wire::ApplyResponse = self.connection.call(Method::Apply, request).await?;
        // A failed apply may leave unknowns, which no later call accepts in a state.
        let state = codec.state(reply.state, reply.private, reply.identity)?.map(|state| State {
            value: state.value.without_unknowns(),
            identity: state.identity.as_ref().map(Value::without_unknowns),
            private: state.private,
        });
        Ok(Applied { state, errors: Diagnostics::from_wire(reply.diagnostics) })
    }

    /// The resource as the cloud shows it now; `None` if it does not, which may be only lag.
    pub async fn read(&self, ty: &ResourceType, state: &State) -> Result<Option<State>, Error> {
        self.read_with(ty, state, None).await
    }

    /// The same, with this `provider_meta`.
    pub async fn read_with(
        &self,
        ty: &ResourceType,
        state: &State,
        meta: Option<&Value>,
    ) -> Result<Option<State>, Error> {
        let codec = Codec::new(ty);
        let request = wire::ReadRequest {
            type_name: ty.name.clone(),
            state: Some(codec.value(Some(state))?),
            private: codec.private(Some(state)),
            provider_meta: self.meta(meta)?,
            capabilities: CAPABILITIES,
            identity: codec.identity(Some(state))?,
        };
        let reply: wire::ReadResponse = self.connection.call(Method::Read, request).await?;
        Error::check(reply.diagnostics)?;
        codec.state(reply.state, reply.private, reply.identity)
    }

    /// A first state to [`read`](Self::read) from. Only that read tells whether the resource exists.
    pub async fn import(&self, ty: &ResourceType, by: ImportBy) -> Result<Option<State>, Error> {
        let codec = Codec::new(ty);
        let (id, identity) = match by {
            ImportBy::Id(id) => (id, None),
            ImportBy::Identity(identity) => (String::new(), Some(codec.encode_identity(&identity)?)),
        };
        let request =
            wire::ImportRequest { type_name: ty.name.clone(), id, capabilities: CAPABILITIES, identity };
        let reply: wire::ImportResponse = self.connection.call(Method::Import, request).await?;
        Error::check(reply.diagnostics)?;
        // Some importers add the resource's children, which are of other types.
        let imported = reply.resources.into_iter().find(|resource| resource.type_name == ty.name);
        imported.map_or(Ok(None), |resource| codec.state(resource.state, resource.private, resource.identity))
    }

    /// Fails if the provider refuses these arguments of a data source.
    pub async fn validate_data(&self, name: &str, config: Value) -> Result<(), Error> {
        let config = Some(encode_config(config, &self.schemas.data_source(name)?.block)?);
        let request = wire::ValidateRequest { type_name: name.to_owned(), config, capabilities: None };
        let reply: wire::Verdict = self.connection.call(Method::ValidateData, request).await?;
        Error::check(reply.diagnostics).map(drop)
    }

    /// Validates and reads a data source.
    pub async fn read_data(&self, name: &str, config: Value) -> Result<Value, Error> {
        self.validate_data(name, config.clone()).await?;
        let schema = self.schemas.data_source(name)?;
        let (type_name, config) = (name.to_owned(), Some(encode_config(config, &schema.block)?));
        let request = wire::ReadDataRequest {
            type_name,
            config,
            provider_meta: self.meta(None)?,
            capabilities: CAPABILITIES,
        };
        value_of(self.connection.call(Method::ReadData, request).await?, &schema.block.ty())
    }

    /// The identities of all resources that match `config`. A list that fails part way is an error, never a shorter list.
    pub async fn list(&self, ty: &ResourceType, config: Value) -> Result<Vec<Value>, Error> {
        self.list_where(ty, config, |_| true).await
    }

    /// As [`list`](Self::list), but only those whose attributes pass `test`.
    pub async fn list_where(
        &self,
        ty: &ResourceType,
        config: Value,
        test: impl Fn(&Value) -> bool,
    ) -> Result<Vec<Value>, Error> {
        let config = Some(encode_config(config, &self.schemas.list_resource(&ty.name)?.block)?);
        let (type_name, limit) = (ty.name.clone(), LIST_LIMIT as i64);
        let request = wire::ListRequest { type_name, config, include_resource: true, limit };
        let events: Vec<wire::ListEvent> = self.connection.collect(Method::List, request).await?;
        if events.len() >= LIST_LIMIT {
            return Err(Error::ListTooLong(ty.name.clone()));
        }
        let (codec, attributes, mut identities) = (Codec::new(ty), ty.schema.block.ty(), Vec::new());
        for event in events {
            Error::check(event.diagnostics)?;
            if test(&decode(event.resource, &attributes)?) {
                identities.extend(event.identity.map(|it| codec.decode_identity(it)).transpose()?);
            }
        }
        Ok(identities)
    }

    /// Brings state that was stored under the schema `version` up to the present one.
    pub async fn upgrade(
        &self,
        ty: &ResourceType,
        version: i64,
        json: &serde_json::Value,
    ) -> Result<Value, Error> {
        self.connection.upgrade(ty, version, json).await
    }

    fn meta(&self, meta: Option<&Value>) -> Result<Option<wire::DynamicValue>, Error> {
        encode_meta(meta, self.schemas.provider_meta())
    }
}

impl Pooled for Worker {
    type Error = Error;

    fn is_alive(&self) -> bool {
        self.is_alive()
    }
}
