//! What a `Provider` offers: its binary, its schemas, and the kinds that its spec selects.

use std::{collections::BTreeSet, path::Path, sync::Arc};

use kube::ResourceExt;
use serde_json::{Value as Json, json};
use wildmatch::WildMatch;

use crate::{
    api::{About, ConfigKind, DATA_PREFIX, Provider, ProviderSpec, Recovery, Scope, annotations, digest},
    catalog::{Catalog, ClusterAuth, ParseCatalogError},
    download::{self, Installer, Requirement, Sources},
    lifecycle::FoundBy,
    plugin::{self, Binary, FindError, Schemas},
    resource::{InstalledProvider, ManagedKind, ProviderConfigKind, Registry, Served},
    schema::{KindName, Layout, Overrides, cluster_auth_crd, config_crd, lookup_crd, managed_crd},
};

/// Why a provider cannot be served.
#[derive(Debug, thiserror::Error)]
pub enum LoadProviderError {
    /// Its binary is not in the mirror.
    #[error(transparent)]
    FindBinary(#[from] FindError),
    /// It is not allowed, could not be downloaded, or failed its checks.
    #[error(transparent)]
    Obtain(download::Error),
    /// Its binary did not give its schemas.
    #[error(transparent)]
    LoadSchemas(#[from] plugin::Error),
    /// Its catalog is broken.
    #[error(transparent)]
    ParseCatalog(#[from] ParseCatalogError),
    /// Its `wire.yaml` is broken.
    #[error("the provider's wire.yaml is not valid: {0}")]
    ParseApiProfile(String),
    /// Some entries of `spec.resources` or `spec.dataSources` select nothing.
    #[error("{0}; correct or remove it")]
    SelectTypes(String),
}

impl From<download::Error> for LoadProviderError {
    fn from(error: download::Error) -> Self {
        match error {
            download::Error::Find(error) => Self::FindBinary(error),
            error => Self::Obtain(error),
        }
    }
}

impl LoadProviderError {
    pub(super) fn reason(&self) -> &'static str {
        match self {
            Self::SelectTypes(_) | Self::Obtain(download::Error::ParseChecksum(_)) => "InvalidSpec",
            Self::Obtain(download::Error::Allow { .. }) => "SourceNotAllowed",
            Self::Obtain(download::Error::Verify(_)) => "VerificationFailed",
            Self::FindBinary(_) | Self::Obtain(_) => "BinaryNotFound",
            Self::LoadSchemas(_) | Self::ParseCatalog(_) | Self::ParseApiProfile(_) => "CannotLoadProvider",
        }
    }
}

/// A kind that is to be served.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wanted {
    /// A config for the managed kinds of this scope.
    Config(Scope, ConfigKind),
    /// A Terraform type.
    Managed(Scope, String),
    /// A data source.
    Lookup(Scope, String),
}

/// Loads a provider, unless `current` is that very one.
pub async fn load_provider(
    name: &str,
    spec: &ProviderSpec,
    binary: Binary,
    cache: &Path,
    current: Option<Arc<InstalledProvider>>,
) -> Result<Arc<InstalledProvider>, LoadProviderError> {
    let is_same = |it: &Arc<InstalledProvider>| {
        it.binary == binary && it.domain == spec.api_domain && it.tenant_endpoints == spec.tenant_endpoints
    };
    if let Some(current) = current.filter(is_same) {
        return Ok(current);
    }
    let schemas = Arc::new(Schemas::load(&binary, cache).await?);
    let catalog = Catalog::of(spec.provider_name())?.published_at(&spec.source, &binary.version);
    let profile = catalog.wire().map(serde_saphyr::from_str).transpose();
    let profile = profile.map_err(|error| LoadProviderError::ParseApiProfile(error.to_string()))?;
    Ok(Arc::new(InstalledProvider {
        name: name.into(),
        domain: spec.api_domain.clone(),
        settings: Layout::new(schemas.provider(), &Overrides::default()),
        profile: Arc::new(profile.unwrap_or_default()),
        tenant_endpoints: spec.tenant_endpoints.clone(),
        services: Default::default(),
        binary,
        schemas,
        catalog,
    }))
}

/// Loads a provider, and waits if it must be downloaded first.
async fn obtain(
    provider: &Provider,
    installer: &Installer,
) -> Result<Arc<InstalledProvider>, LoadProviderError> {
    let binary = installer.obtain(&Requirement::of(&provider.spec)?).await?.binary;
    load_provider(&provider.name_any(), &provider.spec, binary, &installer.cache, None).await
}

/// The kinds that the spec selects, and a complaint if some of its patterns select none.
pub fn select(
    provider: &InstalledProvider,
    spec: &ProviderSpec,
) -> (BTreeSet<Wanted>, Option<LoadProviderError>) {
    let mut wanted: BTreeSet<_> =
        spec.scopes.iter().map(|it| Wanted::Config(*it, ConfigKind::ProviderConfig)).collect();
    let mut add =
        |patterns: &[String], types: Vec<&str>, kind: fn(Scope, String) -> Wanted, complaint: &str| {
            let mut unmatched = Vec::new();
            for text in patterns {
                let pattern = WildMatch::new(text);
                let types: Vec<_> = types.iter().filter(|ty| pattern.matches(ty)).collect();
                unmatched.extend(types.is_empty().then_some(text.as_str()));
                for scope in &spec.scopes {
                    wanted.extend(types.iter().map(|ty| kind(*scope, ty.to_string())));
                }
            }
            (!unmatched.is_empty()).then(|| format!("{complaint} like {}", unmatched.join(", ")))
        };
    let (resources, data_sources) = (provider.schemas.resource_types(), provider.schemas.data_sources());
    let complaints = [
        add(
            &spec.resources,
            resources.collect(),
            Wanted::Managed,
            "spec.resources: the provider has no resource type",
        ),
        add(
            &spec.data_sources,
            data_sources.collect(),
            Wanted::Lookup,
            "spec.dataSources: the provider has no data source",
        ),
    ];
    let complaint = complaints.into_iter().flatten().reduce(|first, second| format!("{first}; {second}"));
    wanted.extend(wanted.iter().filter_map(Wanted::cluster_auth).collect::<Vec<_>>());
    (wanted, complaint.map(LoadProviderError::SelectTypes))
}

/// Adds the config kinds of every scope that is there. They sort first.
pub fn with_configs(mut wanted: BTreeSet<Wanted>) -> BTreeSet<Wanted> {
    let scope =
        |(Wanted::Config(scope, _) | Wanted::Managed(scope, _) | Wanted::Lookup(scope, _)): &Wanted| *scope;
    let scopes: BTreeSet<_> = wanted.iter().map(scope).collect();
    wanted.extend(scopes.iter().map(|scope| Wanted::Config(*scope, ConfigKind::ProviderConfig)));
    if scopes.contains(&Scope::Namespaced) {
        wanted.insert(Wanted::Config(Scope::Namespaced, ConfigKind::ClusterProviderConfig));
    }
    wanted
}

impl Wanted {
    /// The kind of this scope behind the Terraform type that a CRD names.
    pub fn of_type(scope: Scope, ty: &str) -> Self {
        ty.strip_prefix(DATA_PREFIX)
            .map_or_else(|| Self::Managed(scope, ty.into()), |it| Self::Lookup(scope, it.into()))
    }

    pub fn of_kind(kind: &ManagedKind) -> Self {
        (if kind.is_lookup { Self::Lookup } else { Self::Managed })(kind.name.scope, kind.ty.name.clone())
    }

    /// The ClusterAuth that is served with a kind of Kubernetes cluster, or with its Lookup.
    fn cluster_auth(&self) -> Option<Self> {
        let (Self::Managed(scope, ty) | Self::Lookup(scope, ty)) = self else { return None };
        Some(Self::Lookup(*scope, ClusterAuth::of_cluster(ty)?.name()))
    }

    fn name(&self, provider: &InstalledProvider) -> KindName {
        match self {
            Self::Config(scope, kind) => provider.catalog.config_name(*kind, &provider.domain, *scope),
            Self::Managed(scope, ty) => provider.catalog.kind_name(ty, &provider.domain, *scope),
            Self::Lookup(scope, ty) => provider.catalog.lookup_name(ty, &provider.domain, *scope),
        }
    }

    pub fn resource(&self, provider: &InstalledProvider) -> String {
        self.name(provider).resource()
    }

    /// The kind, and its CRD.
    pub fn generate(&self, provider: &Arc<InstalledProvider>) -> Result<(Served, Json), plugin::Error> {
        let (name, family) = (self.name(provider), provider.catalog.family());
        let (resource, owner, provider) =
            (name.resource().into(), provider.name.clone(), Arc::clone(provider));
        let (served, mut crd) = match self {
            Self::Config(serves, kind) => {
                let crd = config_crd(
                    &name,
                    *kind,
                    family,
                    &provider.settings,
                    &provider.catalog.credential_fields(),
                );
                (Served::Config(ProviderConfigKind { serves: *serves, provider, name, resource }.into()), crd)
            }
            Self::Managed(_, ty) => {
                let ty = provider.schemas.resource_type(ty)?;
                let mut entry = provider.catalog.entry_in(&provider.domain, &ty.name, &ty.schema);
                provider.catalog.document(&mut entry);
                let mut crd = managed_crd(&name, &ty.name, family, &entry.layout);
                let kind = ManagedKind { provider, name, resource, ty, entry, is_lookup: false };
                about(&kind).write_into(&mut crd, |text| kind.entry.layout.with_docs(text));
                (Served::Managed(kind.into()), crd)
            }
            Self::Lookup(_, ty) => {
                let (ty, entry) = provider.lookup_type(ty)?;
                let define =
                    if ClusterAuth::named(&ty.name).is_some() { cluster_auth_crd } else { lookup_crd };
                let crd = define(&name, &ty.name, family, &entry.layout);
                let kind = ManagedKind { provider, name, resource, ty, entry, is_lookup: true };
                (Served::Managed(kind.into()), crd)
            }
        };
        crd["metadata"]["annotations"][annotations::DEFINITION] = digest(16, &[&crd.to_string()]).into();
        crd["metadata"]["labels"] = json!({annotations::PROVIDER_LABEL: owner});
        Ok((served, crd))
    }
}

/// What each of a Provider's API groups contains, such as `aws.`.
pub fn family(spec: &ProviderSpec) -> Option<String> {
    Some(format!("{}.", Catalog::of(spec.provider_name()).ok()?.family()))
}

/// Makes a Provider's kinds known, with no CRDs and no controllers. Returns its root API group.
pub async fn register(
    registry: &Registry,
    installer: &Installer,
    provider: &Provider,
) -> Result<String, LoadProviderError> {
    let installed = obtain(provider, installer).await?;
    for kind in with_configs(select(&installed, &provider.spec).0) {
        registry.serve(kind.generate(&installed)?.0, || tokio::spawn(async {}).abort_handle());
    }
    Ok(format!("{}.{}", installed.catalog.family(), installed.domain))
}

/// Like [`supplied_crds`], for a provider that is in the filesystem mirror.
pub async fn generated_crds(
    provider: &Provider,
    mirror: &Path,
    cache: &Path,
) -> Result<Vec<Json>, LoadProviderError> {
    let sources = Sources { no_downloads: true, ..Sources::default() };
    supplied_crds(provider, &Installer { mirror: mirror.into(), cache: cache.into(), sources }).await
}

/// The CRDs that the operator would install for a Provider.
pub async fn supplied_crds(
    provider: &Provider,
    installer: &Installer,
) -> Result<Vec<Json>, LoadProviderError> {
    let installed = obtain(provider, installer).await?;
    match select(&installed, &provider.spec) {
        (_, Some(unmatched)) => Err(unmatched),
        (wanted, None) => with_configs(wanted).iter().map(|kind| Ok(kind.generate(&installed)?.1)).collect(),
    }
}

/// What a kind's CRD says of it.
fn about(kind: &ManagedKind) -> About {
    let recovery = match kind.traits(&Json::Null).found_by {
        FoundBy::Name => Recovery::Keyed,
        FoundBy::Tag { tested: true } => Recovery::Marked,
        FoundBy::Tag { tested: false } => Recovery::MarkedUntested,
        FoundBy::Nothing if kind.entry.list.is_some() => Recovery::Listed,
        FoundBy::Nothing => Recovery::Blind,
    };
    About { terraform_type: kind.ty.name.clone(), recovery }
}
