//! The clouds. Each server starts when a scenario first asks for it, and gives each scenario a tenant of its own.

pub mod aws;
pub mod azure;
pub mod consul;
pub mod gcp;
pub mod openstack;

use std::ops::Deref;

use anyhow::{Result, anyhow};
use serde::Deserialize;
use serde_json::Value;

use crate::host::{Process, Toolset, command, free_port, repository};
use crate::proxy::Tenant;
use crate::wire;

/// A Terraform provider, as the test environment pins it.
#[derive(Clone, Copy, Debug)]
pub struct Provider {
    /// The name of its Provider object and of its folder in `examples/`, and the last part of its API groups.
    pub name: &'static str,
    /// Its address in a registry.
    pub source: &'static str,
    /// Its version.
    pub version: &'static str,
    /// The settings that a ProviderConfig takes from a Secret.
    pub secrets: &'static [&'static str],
    /// The kinds that a cluster serves from the start. Any other is added when a scenario first uses it.
    pub kinds: &'static [Kind],
}

/// A Terraform resource type and the kind that serves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// Such as `aws_vpc`.
    pub terraform_type: &'static str,
    /// The first part of its API group, such as `ec2`.
    pub group: &'static str,
    /// Such as `VPC`.
    pub kind: &'static str,
}

impl Kind {
    /// A kind, for a scenario that needs one which the test environment does not name.
    pub const fn new(terraform_type: &'static str, group: &'static str, kind: &'static str) -> Self {
        Self { terraform_type, group, kind }
    }
}

/// Declares a constant for each kind, and `KINDS` for all of them.
macro_rules! kinds {
    ($($constant:ident = $terraform_type:literal, $group:literal, $kind:literal;)*) => {
        $(
            #[doc = concat!("`", $terraform_type, "`.")]
            pub const $constant: Kind = Kind::new($terraform_type, $group, $kind);
        )*
        pub(super) const KINDS: &[Kind] = &[$($constant),*];
    };
}
use kinds;

/// A resource as the cloud lists it.
#[derive(Clone, Debug, Deserialize)]
pub struct Resource {
    /// The cloud's id for it, or else its name.
    pub id: String,
    /// The cloud's own description.
    pub document: Value,
}

impl Resource {
    /// The documents of a JSON list, each with its id in the field `id`.
    fn all(documents: &Value, id: &str) -> Vec<Self> {
        let resource = |document: &Value| Self {
            id: document[id].as_str().unwrap_or_default().to_owned(),
            document: document.clone(),
        };
        documents.as_array().into_iter().flatten().map(resource).collect()
    }
}

/// One tenant of a cloud. It derefs to its request log and faults; its listings go round both.
pub trait Cloud: Clone + Deref<Target = Tenant> + Send + Sync + 'static {
    /// The provider that manages this cloud.
    const PROVIDER: Provider;

    /// Makes an empty tenant, whose name starts with `prefix`.
    fn open(prefix: &str) -> impl Future<Output = Result<Self>> + Send;

    /// The provider's settings for this tenant, as Terraform spells them.
    fn settings(&self) -> Value;

    /// The same, with what only OpenTofu must be told.
    fn tofu_settings(&self) -> Value {
        self.settings()
    }

    /// The tenant's resources of one kind, but for those that every tenant starts with.
    fn list(&self, kind: Kind) -> impl Future<Output = Result<Vec<Resource>>> + Send;

    /// The ids of the tenant's resources of one kind, sorted.
    fn ids(&self, kind: Kind) -> impl Future<Output = Result<Vec<String>>> + Send {
        async move {
            let mut ids: Vec<_> = self.list(kind).await?.into_iter().map(|resource| resource.id).collect();
            ids.sort();
            Ok(ids)
        }
    }

    /// How many resources of one kind the tenant has.
    fn count(&self, kind: Kind) -> impl Future<Output = Result<usize>> + Send {
        async move { Ok(self.list(kind).await?.len()) }
    }

    /// The tenant's one resource of a kind. None, or several, is an error.
    fn only(&self, kind: Kind) -> impl Future<Output = Result<Resource>> + Send {
        async move {
            let [only] = self.list(kind).await?.try_into().map_err(|all: Vec<Resource>| {
                let ids: Vec<_> = all.iter().map(|resource| &resource.id).collect();
                anyhow!("the cloud should hold one {}, and holds {ids:?}", kind.terraform_type)
            })?;
            Ok(only)
        }
    }

    /// Every resource of the tenant among the provider's [kinds](Provider::kinds), as `type id`.
    fn inventory(&self) -> impl Future<Output = Result<Vec<String>>> + Send {
        inventory_of(self, Self::PROVIDER.kinds)
    }
}

async fn inventory_of(cloud: &impl Cloud, kinds: &[Kind]) -> Result<Vec<String>> {
    let mut all = Vec::new();
    for kind in kinds {
        all.extend(cloud.ids(*kind).await?.iter().map(|id| format!("{} {id}", kind.terraform_type)));
    }
    Ok(all)
}

/// Starts the server of one of our own packages in `python/`, and returns it with its address.
async fn start_fake(package: &str, health_path: &str) -> Result<(Process, String)> {
    let port = free_port()?;
    let mut python = command(Toolset::Discovery.program("python").await?)?;
    python.current_dir(repository().join("e2e/python")).args([
        "-m",
        &format!("{package}.server"),
        &port.to_string(),
    ]);
    let (process, url) = (Process::spawn(package, &mut python)?, format!("http://127.0.0.1:{port}"));
    let health = format!("{url}{health_path}");
    process.started(|| wire::get(&health)).await?;
    Ok((process, url))
}
