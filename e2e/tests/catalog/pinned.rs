//! The pinned providers, each loaded once.

use std::{collections::BTreeMap, path::PathBuf, sync::LazyLock};

use holdfast::{
    catalog::{Catalog, Entry},
    plugin::{Mirror, Schemas},
};
use holdfast_e2e::{
    cloud::Provider,
    host::{Toolset, cache_dir},
    prelude::{Aws, Azure, Cloud, Consul, Gcp, OpenStack},
};

/// A provider's schemas, and what the catalog makes of them.
pub struct Pinned {
    /// Its folder in `catalog/`.
    pub name: &'static str,
    pub version: &'static str,
    pub schemas: Schemas,
    pub catalog: Catalog,
    pub entries: BTreeMap<String, Entry>,
}

pub static PINNED: LazyLock<[Pinned; 5]> = LazyLock::new(|| {
    [Aws::PROVIDER, Azure::PROVIDER, Consul::PROVIDER, Gcp::PROVIDER, OpenStack::PROVIDER].map(load)
});

pub static MIRROR: LazyLock<PathBuf> = LazyLock::new(|| block_on(Toolset::provider_mirror()).unwrap());

/// Where the test environment's operators keep schemas, so that each is fetched once.
pub fn schema_cache() -> PathBuf {
    cache_dir().unwrap().join("operator")
}

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    tokio::runtime::Runtime::new().unwrap().block_on(future)
}

/// The provider that has this resource type.
pub fn provider_of(terraform_type: &str) -> &'static Pinned {
    PINNED.iter().find(|it| terraform_type.starts_with(it.name)).unwrap()
}

pub fn entry(terraform_type: &str) -> &'static Entry {
    &provider_of(terraform_type).entries[terraform_type]
}

fn load(provider: Provider) -> Pinned {
    let name = provider.source.rsplit('/').next().unwrap();
    let binary = Mirror::new(&*MIRROR).find(provider.source, provider.version).unwrap();
    let schemas = block_on(Schemas::load(&binary, &schema_cache())).unwrap();
    let catalog = Catalog::of(name).unwrap();
    let entry = |ty: &str| (ty.to_owned(), catalog.entry(ty, &schemas.resource(ty).unwrap()));
    let entries = schemas.resource_types().map(entry).collect();
    Pinned { name, version: provider.version, schemas, catalog, entries }
}

#[test]
fn every_folder_of_the_catalog_has_a_pinned_provider() {
    assert!(Catalog::providers().eq(PINNED.iter().map(|it| it.name)));
}
