//! `cluster-auth.yaml`: the kind ClusterAuth, which joins two data sources into a kubeconfig.
//!
//! It is served as a Lookup whose data source is ours, and has the name of the cluster's type and [`SUFFIX`].

use std::{collections::BTreeMap, sync::LazyLock, time::Duration};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;
use serde_json::json;

use super::{Facts, Scope, Template};
use crate::{
    api::GoDuration,
    schema::{Block, Field, Link, ResourceSchema, Shape, Type, Value},
};

const SUFFIX: &str = ".kubeconfig";

/// How to sign in to one type of cluster.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct ClusterAuth {
    /// The cluster's resource type, and its data source.
    #[serde(skip)]
    pub cluster: String,
    arguments: Vec<String>,
    endpoint: Template,
    certificate: Template,
    /// Where the token comes from.
    pub token: TokenSource,
    refresh_period: GoDuration,
}

/// An attribute of a data source, which gets those of the cluster's arguments that it takes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TokenSource {
    /// The data source.
    pub source: String,
    attribute: String,
}

/// Empty if the file is broken, which a test rules out.
static ALL: LazyLock<Vec<ClusterAuth>> = LazyLock::new(|| {
    let all: BTreeMap<String, ClusterAuth> =
        serde_saphyr::from_str(include_str!("../../catalog/cluster-auth.yaml")).unwrap_or_default();
    all.into_iter().map(|(cluster, auth)| ClusterAuth { cluster, ..auth }).collect()
});

impl ClusterAuth {
    /// The one for clusters of this resource type.
    pub fn of_cluster(terraform_type: &str) -> Option<&'static Self> {
        ALL.iter().find(|it| it.cluster == terraform_type)
    }

    /// The one that has this [`name`](Self::name).
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::of_cluster(name.strip_suffix(SUFFIX)?)
    }

    /// What stands for it among data sources.
    pub fn name(&self) -> String {
        format!("{}{SUFFIX}", self.cluster)
    }

    /// Its fields, given the schema of the cluster's data source.
    pub fn schema(&self, cluster: &Block) -> ResourceSchema {
        let text = |description: &str| Field {
            shape: Shape::Plain(Type::String),
            description: description.into(),
            required: false,
            optional: false,
            computed: true,
            sensitive: false,
            write_only: false,
            deprecated: false,
        };
        let period =
            format!("How often the token is renewed. The default is also the most, {}.", self.refresh_period);
        let own = [
            ("cluster_name", Field { required: true, computed: false, ..text("The name of the cluster.") }),
            ("refresh_period", Field { optional: true, computed: false, ..text(&period) }),
            ("id", text("The name of the cluster.")),
            ("endpoint", text("The address of the cluster's API server.")),
            ("cluster_ca", text("The certificate that it is checked against, as PEM.")),
            ("last_refresh_time", text("When the token was issued.")),
            ("kubeconfig", Field { sensitive: true, ..text("A kubeconfig with that token.") }),
        ];
        let shared = cluster.fields.iter().filter(|(name, _)| self.arguments.contains(name));
        let shared = shared.map(|(name, field)| (name.clone(), field.clone()));
        let fields = own.into_iter().map(|(name, field)| (name.into(), field)).chain(shared).collect();
        ResourceSchema { block: Block { fields, ..Block::default() }, ..ResourceSchema::default() }
    }

    pub(super) fn links(&self) -> BTreeMap<String, Link> {
        let link = Link {
            reference: "clusterNameRef".into(),
            selector: "clusterNameSelector".into(),
            target: self.cluster.clone(),
            attribute: None,
            strip_prefix: String::new(),
            add_prefix: String::new(),
        };
        [("cluster_name".into(), link)].into()
    }

    /// The keys of its connection Secret, which are Upjet's.
    pub(super) fn connection() -> BTreeMap<String, Template> {
        let keys =
            [("kubeconfig", "{kubeconfig}"), ("endpoint", "{endpoint}"), ("clusterCA", "{cluster_ca}")];
        keys.map(|(key, template)| (key.into(), Template(template.into()))).into()
    }

    /// How often an object with these arguments is read.
    pub fn period(&self, arguments: &Value) -> Result<Duration, String> {
        let Some(text) = arguments.get("refresh_period").as_str() else { return Ok(self.refresh_period.0) };
        match text.parse::<GoDuration>()? {
            period if period.0 <= self.refresh_period.0 => Ok(period.0),
            _ => Err(format!("the token could expire meanwhile; write at most {}", self.refresh_period)),
        }
    }

    /// What to ask a data source with this schema, for an object with these arguments.
    pub fn question(&self, source: &Block, arguments: &Value) -> Value {
        let shared = self.arguments.iter().map(|name| (name.as_str(), arguments.get(name)));
        let is_taken = |name: &str| source.fields.get(name).is_some_and(|it| it.required || it.optional);
        let all = shared.chain([("name", arguments.get("cluster_name"))]);
        all.filter(|(name, _)| is_taken(name)).map(|(name, value)| (name, value.clone())).collect()
    }

    /// Its result, from those of the two data sources. There is none while the cluster is being made.
    pub fn result(&self, arguments: &Value, cluster: &Value, token: &Value, now: &str) -> Option<Value> {
        let scope = Scope { value: cluster, facts: &Facts::new() };
        let (endpoint, certificate) = (self.endpoint.render(scope)?, self.certificate.render(scope)?);
        let (name, token) =
            (arguments.get("cluster_name").as_str()?, token.get(&self.token.attribute).as_str()?);
        let pem = String::from_utf8_lossy(&BASE64_STANDARD.decode(&certificate).ok()?).into_owned();
        let kubeconfig = json!({
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": name, "cluster": {"server": endpoint, "certificate-authority-data": certificate}}],
            "users": [{"name": name, "user": {"token": token}}],
            "contexts": [{"name": name, "context": {"cluster": name, "user": name}}],
            "current-context": name,
        });
        let mut result = arguments.clone();
        for (field, text) in [
            ("id", name),
            ("endpoint", &endpoint),
            ("cluster_ca", &pem),
            ("last_refresh_time", now),
            ("kubeconfig", &serde_saphyr::to_string(&kubeconfig).ok()?),
        ] {
            result.set(field, text.into());
        }
        Some(result)
    }
}

#[cfg(test)]
mod tests {
    use kube::config::Kubeconfig;

    use super::*;

    fn value(json: serde_json::Value) -> Value {
        Value::from_manifest(&json, &Type::Dynamic).unwrap()
    }

    #[test]
    fn a_kubeconfig_has_the_clusters_endpoint_and_certificate_and_the_token() {
        let auth = ClusterAuth::named("google_container_cluster.kubeconfig").unwrap();
        let (arguments, token) =
            (value(json!({"cluster_name": "no"})), value(json!({"access_token": "t: #1"})));
        let cluster =
            value(json!({"endpoint": "10.0.0.1", "master_auth": [{"cluster_ca_certificate": "UEVN"}]}));
        let result = auth.result(&arguments, &cluster, &token, "").unwrap();
        let config = json!(Kubeconfig::from_yaml(result.get("kubeconfig").as_str().unwrap()).unwrap());
        let server = json!({"server": "https://10.0.0.1", "certificate-authority-data": "UEVN"});
        assert_eq!(config["clusters"], json!([{"name": "no", "cluster": server}]));
        assert_eq!(config["users"], json!([{"name": "no", "user": {"token": "t: #1"}}]));
        assert_eq!(result.get("cluster_ca").as_str(), Some("PEM"));
        assert_eq!(auth.result(&arguments, &value(json!({"endpoint": ""})), &token, ""), None);
    }

    #[test]
    fn a_token_is_renewed_before_it_can_expire() {
        let auth = ClusterAuth::of_cluster("aws_eks_cluster").unwrap();
        let period = |text: Option<&str>| auth.period(&value(json!({"refresh_period": text})));
        assert_eq!([None, Some("10m0s"), Some("1m")].map(|it| period(it).unwrap().as_secs()), [600, 600, 60]);
        assert!(period(Some("11m")).unwrap_err().contains("at most 10m"));
        assert!(period(Some("soon")).is_err());
    }
}
