//! Groups, kinds and fields: Upjet's where it has them, and otherwise by its default rule.

use std::collections::BTreeSet;

mod upjet;

use super::Catalog;
use crate::{
    api::{ConfigKind, Scope},
    schema::{KindName, Link, Overrides, Role, capitalised},
};

/// The words that kinds write in upper case.
const ACRONYMS: &[&str] = &[
    "acl", "ami", "api", "bgp", "ca", "db", "dhcp", "dkim", "dns", "dnssec", "ebs", "ec2", "eip", "elb",
    "gcp", "grpc", "hmac", "hsm", "http", "https", "iam", "id", "ip", "kms", "lb", "nat", "saml", "slo",
    "sms", "sql", "ssh", "ssl", "tcp", "tls", "ui", "url", "vpc", "vpn", "xss",
];

/// A row of `names.tsv`.
#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub group: String,
    pub kind: String,
    pub plural: String,
    pub naming_argument: &'static str,
    pub naming_prefix: &'static str,
    pub id_template: &'static str,
    pub status_only: &'static str,
}

/// The rows about one type, without that first column. Columns left off the end are empty.
pub(super) fn rows<const N: usize>(
    table: &'static str,
    terraform_type: &str,
) -> impl Iterator<Item = [&'static str; N]> {
    table.lines().filter_map(move |line| {
        let mut cells = line.strip_prefix(terraform_type)?.strip_prefix('\t')?.split('\t');
        Some(std::array::from_fn(|_| cells.next().unwrap_or_default()))
    })
}

impl Catalog {
    /// The kind that serves a resource type.
    pub fn kind_name(&self, terraform_type: &str, domain: &str, scope: Scope) -> KindName {
        let Row { group, kind, plural, .. } = self.row(terraform_type);
        KindName { group: self.api_group(&group, &self.root_group(domain, scope)), kind, plural, scope }
    }

    /// A service's API group. The kinds that are of no one service have the family's name for it, and its own group.
    pub fn api_group(&self, service: &str, root: &str) -> String {
        if service == self.family() && self.manual.family.is_some() {
            root.into()
        } else {
            format!("{service}.{root}")
        }
    }

    /// The API group of the configs, if `resource` is a kind of this provider as `PLURAL.GROUP`.
    pub fn root_of<'r>(&self, resource: &'r str) -> Option<&'r str> {
        let ends = resource.match_indices('.').take(2).map(|(at, _)| &resource[at + 1..]);
        ends.filter(|end| end.split('.').next() == Some(self.family())).last()
    }

    /// A config kind for the resources of one scope.
    pub fn config_name(&self, kind: ConfigKind, domain: &str, scope: Scope) -> KindName {
        let (group, name) = (self.root_group(domain, scope), format!("{kind:?}"));
        let scope = if kind == ConfigKind::ClusterProviderConfig { Scope::Cluster } else { scope };
        KindName { group, plural: plural_of(&name), kind: name, scope }
    }

    /// The resource type behind one of Upjet's kinds. `group` is the first part of its API group.
    pub fn type_of(&self, group: &str, kind: &str) -> Option<&'static str> {
        self.files.names.lines().find_map(|line| {
            let mut cells = line.split('\t');
            cells.next().filter(|_| cells.next() == Some(group) && cells.next() == Some(kind))
        })
    }

    /// The API group of the configs, in which those of the managed kinds end.
    pub fn root_group(&self, domain: &str, scope: Scope) -> String {
        format!("{}.{}{domain}", self.family(), if scope == Scope::Namespaced { "m." } else { "" })
    }

    /// The kinds that a `...Ref` or `...Selector` field of `resource` can name, each as `PLURAL.GROUP`. There are
    /// several where blocks of one kind give the same name to different references.
    pub fn targets(&self, resource: &str, field: &str) -> BTreeSet<String> {
        let Some(root) = self.root_of(resource) else { return BTreeSet::new() };
        let resource_of = |terraform_type: &str| {
            let Row { group, plural, .. } = self.row(terraform_type);
            format!("{plural}.{}", self.api_group(&group, root))
        };
        let rows = self.files.references.lines().filter(|line| line.contains(field));
        let mut types = rows.filter_map(|line| line.split('\t').next());
        let Some(own) = types.find(|ty| resource_of(ty) == resource) else { return BTreeSet::new() };
        let links = self.overrides(own, &self.row(own)).links.into_values();
        links
            .filter(|it| it.reference == field || it.selector == field)
            .map(|it| resource_of(&it.target))
            .collect()
    }

    pub(super) fn row(&self, terraform_type: &str) -> Row {
        match rows(self.files.names, terraform_type).next() {
            Some([group, kind, plural, naming_argument, naming_prefix, id_template, status_only]) => {
                let (group, kind, plural) = (group.into(), kind.into(), plural.into());
                Row { group, kind, plural, naming_argument, naming_prefix, id_template, status_only }
            }
            None => default_row(terraform_type),
        }
    }

    pub(super) fn overrides(&self, terraform_type: &str, row: &Row) -> Overrides {
        let link = |[path, reference, selector, target, value, change]: [&str; 6]| {
            let prefix = |verb| change.strip_prefix(verb).unwrap_or_default().to_owned();
            let link = Link {
                reference: reference.into(),
                selector: selector.into(),
                target: target.into(),
                attribute: (value != "external-name").then(|| value.into()),
                strip_prefix: prefix("strip-prefix:"),
                add_prefix: prefix("add-prefix:"),
            };
            (path.to_owned(), link)
        };
        let withheld = row.status_only.split(',').map(|name| (name.to_owned(), Role::Withheld));
        let outputs = self.manual.outputs.iter().map(|name| (name.clone(), Role::Output));
        Overrides {
            terraform_type: terraform_type.into(),
            spellings: rows(self.files.spellings, terraform_type)
                .map(|[path, name]| (path.into(), name.into()))
                .collect(),
            links: rows(self.files.references, terraform_type).map(link).collect(),
            roles: withheld.chain(outputs).chain([(row.naming_argument.into(), Role::Optional)]).collect(),
            secret_twins: self.upjet().secret_twins(terraform_type),
            compat: self.upjet().own_compat(terraform_type),
        }
    }
}

/// `aws_rds_cluster_instance` is `rds` `ClusterInstance`; with only two words, the first is the group.
fn default_row(terraform_type: &str) -> Row {
    let words: Vec<_> = terraform_type.split('_').collect();
    let (group, rest) = match words.as_slice() {
        [_, group, rest @ ..] if !rest.is_empty() => (*group, rest),
        [group, rest @ ..] if !rest.is_empty() => (*group, rest),
        _ => (terraform_type, words.as_slice()),
    };
    let word = |word: &&str| if ACRONYMS.contains(word) { word.to_uppercase() } else { capitalised(word) };
    let kind: String = rest.iter().map(word).collect();
    Row { group: group.into(), plural: plural_of(&kind), kind, ..Row::default() }
}

fn plural_of(kind: &str) -> String {
    let kind = kind.to_lowercase();
    let ends = |endings: &[&str]| endings.iter().any(|ending| kind.ends_with(ending));
    match kind.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if ends(&["ss", "us", "as", "x", "ch", "sh"]) => kind + "es",
        _ if ends(&["s"]) => kind,
        _ => kind + "s",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kinds_have_upjets_names_or_follow_its_rule() {
        for (provider, ty, kind, resource) in [
            ("aws", "aws_security_group", "SecurityGroup", "securitygroups.ec2.aws.holdfast.dev"),
            ("aws", "aws_vpc", "VPC", "vpcs.ec2.aws.holdfast.dev"),
            (
                "aws",
                "aws_route53_key_signing_key",
                "KeySigningKey",
                "keysigningkeys.route53.aws.holdfast.dev",
            ),
            (
                "google",
                "google_project_service",
                "ProjectService",
                "projectservices.cloudplatform.gcp.holdfast.dev",
            ),
            ("consul", "consul_acl_policy", "Policy", "policies.acl.consul.holdfast.dev"),
            ("consul", "consul_keys", "Keys", "keys.consul.consul.holdfast.dev"),
            ("other", "other_net_ip_address", "IPAddress", "ipaddresses.net.other.holdfast.dev"),
        ] {
            let name = Catalog::of(provider).unwrap().kind_name(ty, "holdfast.dev", Scope::Cluster);
            assert_eq!((name.kind.as_str(), name.resource().as_str()), (kind, resource));
        }
    }

    #[test]
    fn a_reference_names_a_kind_of_the_same_scope_and_domain() {
        let targets = |resource, field| Vec::from_iter(Catalog::of("aws").unwrap().targets(resource, field));
        assert_eq!(targets("subnets.ec2.aws.holdfast.dev", "vpcIdRef"), ["vpcs.ec2.aws.holdfast.dev"]);
        assert_eq!(targets("subnets.ec2.aws.m.upbound.io", "vpcIdSelector"), ["vpcs.ec2.aws.m.upbound.io"]);
        assert_eq!(targets("subnets.ec2.aws.holdfast.dev", "roleRef"), [""; 0]);
    }

    #[test]
    fn namespaced_kinds_have_a_group_and_two_configs_of_their_own() {
        let catalog = Catalog::of("aws").unwrap();
        assert_eq!(
            catalog.kind_name("aws_vpc", "upbound.io", Scope::Namespaced).group,
            "ec2.aws.m.upbound.io"
        );
        let configs = [ConfigKind::ProviderConfig, ConfigKind::ClusterProviderConfig]
            .map(|kind| catalog.config_name(kind, "holdfast.dev", Scope::Namespaced));
        assert_eq!(
            configs.map(|name| (name.resource(), name.scope)),
            [
                ("providerconfigs.aws.m.holdfast.dev".into(), Scope::Namespaced),
                ("clusterproviderconfigs.aws.m.holdfast.dev".into(), Scope::Cluster)
            ]
        );
    }
}
