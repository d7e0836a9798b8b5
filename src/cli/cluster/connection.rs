//! The connection to a cluster, and which of its kinds a person means.

use std::{collections::BTreeMap, path::PathBuf};

use clap::Args;
use kube::Client;
use serde::Deserialize;

use super::kinds::{self, Kind};
use crate::{
    api::{About, ProviderSpec},
    cli::invocation::{program, quoted},
    k8s,
};

#[derive(Args, Clone)]
pub struct ClusterFlags {
    /// The kubeconfig file to use [default: $KUBECONFIG, or ~/.kube/config].
    #[arg(long, value_name = "FILE")]
    kubeconfig: Option<PathBuf>,
    /// The kubeconfig's context to use [default: its current one].
    #[arg(long, value_name = "NAME")]
    context: Option<String>,
}

impl From<ClusterFlags> for k8s::Cluster {
    fn from(ClusterFlags { kubeconfig, context }: ClusterFlags) -> Self {
        Self { kubeconfig, context }
    }
}

impl ClusterFlags {
    /// A line that runs one of our commands on the same cluster.
    pub fn holdfast(&self, arguments: &str) -> String {
        self.line(program(), arguments)
    }

    /// A line that runs kubectl on the same cluster.
    pub fn kubectl(&self, arguments: &str) -> String {
        self.line("kubectl", arguments)
    }

    fn line(&self, program: &str, arguments: &str) -> String {
        let file =
            self.kubeconfig.as_ref().map(|it| format!(" --kubeconfig {}", quoted(&it.to_string_lossy())));
        let context = self.context.as_ref().map(|it| format!(" --context {}", quoted(it)));
        format!("{program} {arguments}{}{}", file.unwrap_or_default(), context.unwrap_or_default())
    }
}

/// A cluster that has answered, and has Holdfast's kinds.
pub struct Cluster {
    pub client: Client,
    pub flags: ClusterFlags,
    pub kinds: Vec<Kind>,
    /// Each Provider's name and spec, if they may be read.
    pub providers: Vec<(String, ProviderSpec)>,
}

impl Cluster {
    pub async fn open(flags: &ClusterFlags) -> Result<Self, Box<dyn std::error::Error>> {
        let client = k8s::Cluster::from(flags.clone()).client().await?;
        let (kinds, providers) = kinds::discover(&client).await?;
        Ok(Self { client, flags: flags.clone(), kinds, providers })
    }

    /// The one kind that `typed` can mean: a name or a plural, perhaps with the start of its group.
    pub fn kind_named(&self, typed: &str, in_namespace: bool) -> Result<&Kind, String> {
        let lower = typed.to_lowercase();
        let (name, group) = lower.split_once('.').unwrap_or((&lower, ""));
        let is_named = |kind: &&Kind| kind.api.kind.eq_ignore_ascii_case(name) || kind.api.plural == name;
        let named: Vec<_> = self.kinds.iter().filter(is_named).collect();
        let mut fitting: Vec<_> =
            named.iter().copied().filter(|it| it.api.group.starts_with(group)).collect();
        if fitting.iter().any(|kind| kind.namespaced == in_namespace) {
            fitting.retain(|kind| kind.namespaced == in_namespace);
        }
        let either = |kinds: &[&Kind]| kinds.iter().map(|it| it.resource()).collect::<Vec<_>>().join(" or ");
        match fitting[..] {
            [kind] if in_namespace && !kind.namespaced => {
                Err(format!("{} is not namespaced; leave out --namespace", kind.resource()))
            }
            [kind] => Ok(kind),
            [] if named.is_empty() => {
                let hint = did_you_mean(name, self.kinds.iter().map(|kind| kind.api.kind.as_str()));
                let list = || format!("`{}` lists those that are", self.flags.holdfast("kinds"));
                Err(format!("no kind named {typed} is served; {}", hint.unwrap_or_else(list)))
            }
            [] => Err(format!("no kind named {typed} is served; did you mean {}?", either(&named))),
            _ => Err(format!("{typed} could be {}; name one", either(&fitting))),
        }
    }

    /// What the kinds of one API version, such as `ec2.aws.holdfast.dev/v1beta1`, say of themselves.
    pub async fn about(&self, api_version: &str) -> kube::Result<BTreeMap<String, About>> {
        let request = http::Request::get(format!("/openapi/v3/apis/{api_version}")).body(Vec::new());
        let document: OpenApi = self.client.request(request.map_err(kube::Error::HttpError)?).await?;
        let about = |(name, schema): (String, Schema)| {
            Some((name.rsplit('.').next()?.to_owned(), schema.description.parse().ok()?))
        };
        Ok(document.components.schemas.into_iter().filter_map(about).collect())
    }
}

#[derive(Deserialize)]
struct OpenApi {
    components: Components,
}

#[derive(Deserialize)]
struct Components {
    /// By the reversed group, the version and the kind, all joined by dots.
    schemas: BTreeMap<String, Schema>,
}

#[derive(Deserialize)]
struct Schema {
    #[serde(default)]
    description: String,
}

/// The end of an error's message that names the candidate which `typed` is probably a slip for.
pub(super) fn did_you_mean<'a>(typed: &str, candidates: impl Iterator<Item = &'a str>) -> Option<String> {
    let distances =
        candidates.map(|it| (strsim::osa_distance(&typed.to_lowercase(), &it.to_lowercase()), it));
    let (_, nearest) = distances.filter(|(distance, _)| *distance <= typed.len().div_ceil(3)).min()?;
    Some(format!("did you mean {nearest}?"))
}
