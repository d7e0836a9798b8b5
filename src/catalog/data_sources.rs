//! Data sources, which are served as Lookups: their names, their layouts, and `data-sources.yaml`.

use std::sync::LazyLock;

use serde::Deserialize;
use wildmatch::WildMatch;

use super::{Catalog, ClusterAuth, Entry, Find, KindNotes};
use crate::{
    api::{Mismatch, Scope},
    schema::{KindName, Layout, Overrides, ResourceSchema},
};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    several: Vec<String>,
    none: Vec<String>,
    privileged: Vec<String>,
}

/// Empty if the file is broken, which a test rules out.
static RULES: LazyLock<Rules> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../catalog/data-sources.yaml")).unwrap_or_default()
});

impl Catalog {
    /// The kind that serves a data source: that of a resource type of its name, and `Lookup`.
    pub fn lookup_name(&self, data_source: &str, domain: &str, scope: Scope) -> KindName {
        let (ty, ending) =
            ClusterAuth::named(data_source).map_or((data_source, "Lookup"), |it| (&it.cluster, "Auth"));
        let KindName { group, kind, .. } = self.kind_name(ty, domain, scope);
        let kind = kind + ending;
        KindName { group, plural: format!("{}s", kind.to_lowercase()), kind, scope }
    }

    /// A data source has the spellings and references of the resource type of its name, and nothing else of it.
    pub fn lookup_entry(&self, data_source: &str, schema: &ResourceSchema) -> Entry {
        let auth = ClusterAuth::named(data_source);
        let row = self.row(auth.map_or(data_source, |it| &it.cluster));
        let Overrides { spellings, links, .. } = self.overrides(data_source, &row);
        let links = auth.map_or(links, ClusterAuth::links);
        let connection = auth.map(|_| ClusterAuth::connection()).unwrap_or_default();
        Entry {
            layout: Layout::new(&schema.block, &Overrides { spellings, links, ..Overrides::default() }),
            group: row.group,
            naming_argument: None,
            find: Find::Never,
            list: None,
            derived: None,
            effects: Default::default(),
            tag_field: None,
            stateful: false,
            notes: KindNotes { connection, ..KindNotes::default() },
            revision_of: None,
            is_tagged: false,
            naming_prefix: String::new(),
            generated: Vec::new(),
        }
    }
}

/// Whether a data source gives its reader the identity of its config, or acts under it.
pub fn is_privileged(data_source: &str) -> bool {
    ClusterAuth::named(data_source).is_some()
        || RULES.privileged.iter().any(|it| WildMatch::new(it).matches(data_source))
}

/// What a data source's error says of the number of matches, if it is about that.
pub fn mismatch_in(error: &str) -> Option<Mismatch> {
    let error = error.to_lowercase();
    let says = |texts: &[String]| texts.iter().any(|it| error.contains(it));
    says(&RULES.several).then_some(Mismatch::Several).or(says(&RULES.none).then_some(Mismatch::None))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lookup_is_named_after_the_resource() {
        for (ty, kind, resource) in [
            ("aws_vpc", "VPCLookup", "vpclookups.ec2.aws.holdfast.dev"),
            ("aws_iam_policy", "PolicyLookup", "policylookups.iam.aws.holdfast.dev"),
            ("aws_caller_identity", "IdentityLookup", "identitylookups.caller.aws.holdfast.dev"),
        ] {
            let name = Catalog::of("aws").unwrap().lookup_name(ty, "holdfast.dev", Scope::Cluster);
            assert_eq!((name.kind.as_str(), name.resource().as_str()), (kind, resource));
        }
    }

    #[test]
    fn an_error_says_none_several_or_neither() {
        for (error, mismatch) in [
            ("no matching EC2 VPC found", Some(Mismatch::None)),
            ("Your query returned no results. Please change your search criteria", Some(Mismatch::None)),
            ("multiple EC2 VPCs matched; use additional constraints", Some(Mismatch::Several)),
            ("Your query returned more than one result.", Some(Mismatch::Several)),
            ("api error UnauthorizedOperation: You are not authorized", None),
            ("dial tcp: lookup ec2.test: no such host", None),
        ] {
            assert_eq!(mismatch_in(error), mismatch, "{error}");
        }
    }

    #[test]
    fn a_data_source_that_gives_out_the_configs_identity_is_privileged() {
        let privileged = ["google_client_config", "aws_eks_cluster_auth", "aws_ecr_authorization_token"];
        assert!(privileged.into_iter().all(is_privileged));
        assert!(!["aws_vpc", "aws_caller_identity", "aws_ssm_parameter"].into_iter().any(is_privileged));
    }
}
