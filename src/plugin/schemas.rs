//! Everything that a provider says about itself, fetched once and decoded on demand.

use std::{
    collections::BTreeMap,
    fmt::Display,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, Weak},
};

use bytes::Bytes;
use tonic::Code;

use super::{
    Binary, Error, Launch, ResourceType,
    cache::{Cache, Header, Section, Sections, Stamp},
    connection::Connection,
    decode,
    protocol::Method,
    wire,
};
use crate::{
    schema::{Block, ResourceSchema},
    sync::lock,
};

/// The name of the only schema in the sections that have one.
const SOLE: &str = "its settings";

/// A provider's schemas. Only those that someone holds are in memory; the rest stay on disk.
#[derive(Debug)]
pub struct Schemas {
    cache: Cache,
    provider: Block,
    provider_meta: Option<Block>,
    decoded: Mutex<Sections<Weak<ResourceSchema>>>,
}

impl Schemas {
    /// Reads the schemas from `cache_dir`, or else asks a process of the binary, which then exits.
    pub async fn load(binary: &Binary, cache_dir: &Path) -> Result<Self, Error> {
        // A process that gives its schemas takes far more memory than a worker, so they run one at a time.
        static ONE_AT_A_TIME: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
        let path = Self::cache_file(cache_dir, &binary.namespace, &binary.name, &binary.version);
        let stamp = Stamp::of(&binary.path)
            .map_err(|error| Error::Start { binary: binary.path.clone(), reason: error.to_string() })?;
        let cache = match Cache::open(&path, stamp) {
            Ok(cache) => cache,
            Err(_) => {
                let _turn = ONE_AT_A_TIME.lock().await;
                open_or_create(binary, path, stamp).await?
            }
        };
        let provider = read(&cache, Section::Provider, SOLE)?.unwrap_or_default().block;
        let provider_meta = read(&cache, Section::ProviderMeta, SOLE)?.map(|schema| schema.block);
        Ok(Self { cache, provider, provider_meta, decoded: Mutex::default() })
    }

    /// Where the schemas of one version of a provider are cached.
    pub fn cache_file(cache_dir: &Path, namespace: &str, name: &str, version: &str) -> PathBuf {
        cache_dir.join(format!("{namespace}_{name}_{version}.schemas"))
    }

    /// The provider's own settings.
    pub fn provider(&self) -> &Block {
        &self.provider
    }

    /// The settings that the provider takes with each call, if it has any.
    pub fn provider_meta(&self) -> Option<&Block> {
        self.provider_meta.as_ref()
    }

    /// Whether a process of this provider works without first being asked for its schemas.
    pub fn schema_call_optional(&self) -> bool {
        self.cache.header.schema_call_optional
    }

    /// The names of the resource types, sorted.
    pub fn resource_types(&self) -> impl Iterator<Item = &str> {
        self.cache.names(Section::Resource)
    }

    /// The names of the data sources, sorted.
    pub fn data_sources(&self) -> impl Iterator<Item = &str> {
        self.cache.names(Section::DataSource)
    }

    /// The names of the resource types that can be listed, sorted.
    pub fn list_resources(&self) -> impl Iterator<Item = &str> {
        self.cache.names(Section::ListResource)
    }

    /// The schema of a resource type, with its identity.
    pub fn resource(&self, name: &str) -> Result<Arc<ResourceSchema>, Error> {
        self.get(Section::Resource, "resource type", name)
    }

    /// A resource type, as a [`Worker`](super::Worker) takes it.
    pub fn resource_type(&self, name: &str) -> Result<ResourceType, Error> {
        Ok(ResourceType { name: name.to_owned(), schema: self.resource(name)? })
    }

    /// The schema of a data source.
    pub fn data_source(&self, name: &str) -> Result<Arc<ResourceSchema>, Error> {
        self.get(Section::DataSource, "data source", name)
    }

    /// The schema of the filter for listing a resource type.
    pub fn list_resource(&self, name: &str) -> Result<Arc<ResourceSchema>, Error> {
        self.get(Section::ListResource, "way to list", name)
    }

    fn get(&self, section: Section, what: &'static str, name: &str) -> Result<Arc<ResourceSchema>, Error> {
        let mut decoded = lock(&self.decoded);
        let decoded = decoded.entry(section).or_default();
        if let Some(schema) = decoded.get(name).and_then(Weak::upgrade) {
            return Ok(schema);
        }
        let schema = read(&self.cache, section, name)?;
        let schema = Arc::new(schema.ok_or_else(|| Error::Unsupported { what, name: name.to_owned() })?);
        decoded.insert(name.to_owned(), Arc::downgrade(&schema));
        Ok(schema)
    }
}

fn read(cache: &Cache, section: Section, name: &str) -> Result<Option<ResourceSchema>, Error> {
    let failed =
        |reason: &dyn Display| Error::ReadSchema { name: name.to_owned(), reason: reason.to_string() };
    let bytes = |section| cache.read(section, name).map_err(|error| failed(&error));
    let Some(encoded) = bytes(section)? else { return Ok(None) };
    let mut schema = decode::schema(encoded, cache.header.protocol).map_err(|error| failed(&error))?;
    if section == Section::Resource {
        let identity = bytes(Section::Identity)?.map(decode::identity);
        schema.identity = identity.transpose().map_err(|error| failed(&error))?;
    }
    Ok(Some(schema))
}

async fn open_or_create(binary: &Binary, path: PathBuf, stamp: Stamp) -> Result<Cache, Error> {
    let reason = match Cache::open(&path, stamp) {
        Ok(cache) => return Ok(cache),
        Err(reason) => reason,
    };
    tracing::info!(cache = %path.display(), %reason, "no usable cache; asking the provider for its schemas");
    let (header, schemas) = fetch(binary, stamp).await?;
    Cache::create(&path, header, &schemas)
        .map_err(|error| Error::WriteCache { path, reason: error.to_string() })
}

/// Asks a process of its own, because a provider never gives back the memory that answering takes.
async fn fetch(binary: &Binary, stamp: Stamp) -> Result<(Header, Sections<Bytes>), Error> {
    let connection = Connection::open(binary, &Launch::bare()).await?;
    let reply: wire::SchemaResponse = connection.call(Method::Schema, wire::Empty {}).await?;
    Error::check(reply.diagnostics)?;
    let identities = fetch_identities(&connection).await?;
    connection.process.kill().await;

    let sole = |bytes: Bytes| BTreeMap::from_iter((!bytes.is_empty()).then(|| (SOLE.to_owned(), bytes)));
    let schemas = Sections::from([
        (Section::Provider, sole(reply.provider)),
        (Section::ProviderMeta, sole(reply.provider_meta)),
        (Section::Resource, reply.resources),
        (Section::Identity, identities),
        (Section::DataSource, reply.data_sources),
        (Section::ListResource, reply.list_resources),
    ]);
    let schema_call_optional = reply.capabilities.is_some_and(|can| can.get_provider_schema_optional);
    Ok((Header { stamp, protocol: connection.protocol, schema_call_optional }, schemas))
}

async fn fetch_identities(connection: &Connection) -> Result<BTreeMap<String, Bytes>, Error> {
    match connection.call(Method::IdentitySchemas, wire::Empty {}).await {
        Ok(wire::IdentitySchemasResponse { identities, diagnostics }) => {
            Error::check(diagnostics).map(|()| identities)
        }
        // The provider is older than identities.
        Err(Error::Call { code: Code::Unimplemented, .. }) => Ok(BTreeMap::new()),
        Err(error) => Err(error),
    }
}
