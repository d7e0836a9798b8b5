//! The format of `provider.yaml`. docs/reference/catalog.md is its guide.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value as Json;

use super::{Find, Query, TagField, Template};
use crate::api::GoDuration;

/// What was written by hand about a provider.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Manual {
    /// The provider's part of its API groups, where that is not its name.
    pub family: Option<String>,
    /// Attributes that the provider computes from others, though its schema lets a user set them.
    pub outputs: Vec<String>,
    /// What to find out about an account, once for each worker. Templates say `{@name}`.
    pub facts: BTreeMap<String, Fact>,
    /// What makes up a resource's location.
    pub location: LocationRule,
    /// What to add to an import id when the resource is in another region than the provider.
    pub import_suffix: Option<Template>,
    /// Where the ownership tag goes, for every kind that has this field.
    #[serde(rename = "marker")]
    pub tag_field: Option<TagField>,
    /// The types that may have fewer tags than the provider's `marker` says.
    pub tag_limits: BTreeMap<String, usize>,
    /// How to search for the ownership tag of a kind that has no better way.
    pub search: Option<Query>,
    /// How to list a kind that can be found in no other way.
    pub list: Option<Query>,
    /// Texts by which a provider's error says that the resource is not there.
    pub absent: Vec<String>,
    /// Texts by which a delete's error says the same, for the kinds whose read never does.
    pub already_deleted: Vec<String>,
    /// A data source that fails whenever a read could miss a resource only because the credentials are refused.
    pub confirm_absence: Option<String>,
    /// The `provider_meta` that puts `{@token}` into User-Agent. Without it, each create gets its own process.
    pub attribution: Option<Json>,
    /// The text before the id, in the error of a create that finds its resource there already. A quote ends the id.
    pub exists: Option<String>,
    /// Settings that differ from the provider's defaults, unless the user sets them.
    pub settings: Option<Json>,
    /// How long a provider process is used, if it cannot renew its credentials.
    pub max_age: Option<GoDuration>,
    /// Settings that the gate needs, unless the user sets them.
    pub gate_settings: Option<Json>,
    /// The settings that say how to reach the cloud, which the gate takes over.
    pub transport: Transport,
    /// The types whose update makes a new revision with an id of its own.
    pub revisions: BTreeMap<String, Revisions>,
    /// For each type that takes a lock inside the provider, the attributes that name it. If this is absent, any two
    /// operations may share one.
    pub locks: Option<BTreeMap<String, Vec<String>>>,
    /// What is known about single resource types.
    pub kinds: BTreeMap<String, KindNotes>,
}

impl Manual {
    /// The id of the resource that was in a create's way, if its error names one.
    pub fn id_in(&self, error: &str) -> Option<String> {
        Some(error.split_once(self.exists.as_ref()?)?.1.split_once('"')?.0.into())
    }
}

/// How to finish an update whose reply, with the id of the new revision, was lost.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Revisions {
    /// How to find the latest revision.
    pub latest: Query,
    /// The cloud's operation that makes one.
    pub operation: String,
    /// As much of that operation's JSON reply as the provider reads. Its strings are templates.
    pub reply: Json,
}

/// Where one fact about an account comes from.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Fact {
    /// The data source to read. Without one, `attribute` is a provider setting.
    pub source: Option<String>,
    /// The data source's arguments.
    pub arguments: Json,
    /// The attribute that holds the fact.
    pub attribute: String,
    /// A setting by which the user forbids asking.
    pub unless: Option<String>,
    /// A setting that makes asking harmless all the same.
    pub despite: Option<String>,
}

/// What makes up a resource's location.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct LocationRule {
    /// The fact that is the account.
    pub account: Option<String>,
    /// The fact that is the region.
    pub region: Option<String>,
    /// Those of the two that a resource gives in an argument of the same name. They do not apply to a kind
    /// that has no such argument.
    pub arguments: Vec<String>,
    /// The settings that may hold the endpoint, of which the first that is set counts. `GROUP` stands for the
    /// kind's group.
    pub endpoint: Vec<String>,
}

/// The provider's settings for TLS and proxies. Each of the first three may hold PEM or a file's path.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Transport {
    /// Certificates to trust.
    pub roots: Vec<String>,
    /// The client's certificate.
    pub certificate: Vec<String>,
    /// The client's key.
    pub key: Vec<String>,
    /// Turns verification off.
    pub insecure: Option<String>,
    /// The proxy for HTTP.
    pub http_proxy: Option<String>,
    /// The proxy for HTTPS.
    pub https_proxy: Option<String>,
    /// The hosts to reach directly.
    pub no_proxy: Option<String>,
}

/// What is known about one resource type.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct KindNotes {
    /// How to find a lost one. Giving it here says that it has been tested.
    pub find: Option<Find>,
    /// Where the ownership tag goes, if not where the provider's other kinds have it.
    #[serde(rename = "marker")]
    pub tag_field: Option<TagField>,
    /// Whether the creating request itself carries the ownership tag.
    #[serde(rename = "markedAtCreate")]
    pub tagged_at_create: bool,
    /// Whether it is only a setting on its parent.
    pub setting: bool,
    /// Arguments that get a UUID of ours when they are not set, so that the id is known before the create.
    pub uuids: Vec<String>,
    /// The operation that creates it, if that is not its first write.
    pub creating_write: Option<String>,
    /// Whether replaying its journal has been tested.
    pub replay: bool,
    /// Why it needs no replay.
    pub no_replay: Option<String>,
    /// Present if a plan shows all that its create does, once these arguments are added.
    pub repair: Option<Json>,
    /// Arguments that make the create do something that no plan shows.
    pub unrepairable: Vec<String>,
    /// Further keys for the connection Secret.
    pub connection: BTreeMap<String, Template>,
}
