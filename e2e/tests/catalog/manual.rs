//! What was written by hand fits the providers.

use std::fs;

use holdfast::catalog::Catalog;
use holdfast_e2e::host::repository;

use crate::{
    audit::faults,
    pinned::{PINNED, entry, provider_of},
};

#[test]
fn every_entry_names_what_the_provider_has() {
    for provider in &*PINNED {
        let faults = faults(&provider.catalog.manual, &provider.schemas);
        assert!(faults.is_empty(), "catalog/{}/provider.yaml:\n{}", provider.name, faults.join("\n"));
    }
}

#[test]
fn a_typo_is_found_wherever_it_is() {
    for (provider, right, wrong, fault) in [
        ("aws", "  aws_vpc:", "  aws_vcp:", "aws_vcp: there is no such resource type"),
        ("aws", "source: aws_vpcs", "source: aws_vcps", "there is no data source aws_vcps"),
        ("aws", "ids: ids", "ids: idz", "there is no attribute idz"),
        ("aws", "{policy_arn}", "{policy}", "nothing fills {policy}"),
        ("aws", "{bucket}", "{bucket_domain_name}", "nothing fills {bucket_domain_name}"),
        ("aws", "{@account_id}", "{@account}", "nothing fills {@account}"),
        ("aws", "{egress: []}", "{egress: {}}", "egress takes"),
        ("aws", "[{key: holdfast", "[{name: holdfast", "there is no argument name"),
        ("aws", "user_agent:", "module_name:", "attribution: there is no argument module_name"),
        ("aws", "endpoints.GROUP", "endpoint.GROUP", "there is no setting endpoint.GROUP"),
        ("aws", "{reader_endpoint}", "{reader}", "nothing fills {reader}"),
        ("consul", "uuids: [accessor_id]", "uuids: [accessor]", "there is no argument accessor"),
        ("consul", "text: true", "text: false", "description is not"),
        ("consul", "insecure: insecure_https", "insecure: ca_file", "ca_file is not"),
        ("google", "enable_batching: false", "enable_batching: never", "enable_batching takes"),
        ("google", "account: project", "account: projects", "there is no fact projects"),
        ("google", "setting: true", "markedAtCreate: true", "it has no field for an ownership tag"),
        ("openstack", "arguments: {name: holdfast}, ", "", "requires name"),
        ("openstack", "[delete_default_rules]", "[delete_rules]", "there is no argument delete_rules"),
    ] {
        let text =
            fs::read_to_string(repository().join("catalog").join(provider).join("provider.yaml")).unwrap();
        let manual = serde_saphyr::from_str(&text.replace(right, wrong)).unwrap();
        let faults = faults(&manual, &provider_of(provider).schemas);
        assert!(
            faults.iter().any(|it| it.contains(fault)),
            "{wrong:?} in place of {right:?} gave {faults:?}"
        );
    }
}

#[test]
fn every_type_of_the_regression_cases_replays_or_says_why_not() {
    for ty in [
        "aws_appautoscaling_policy",
        "aws_appautoscaling_target",
        "aws_dynamodb_table",
        "aws_iam_role_policy_attachment",
        "aws_rds_cluster_activity_stream",
        "aws_rds_cluster_instance",
        "aws_rds_cluster_role_association",
        "aws_route53_hosted_zone_dnssec",
        "aws_security_group",
        "aws_security_group_rule",
        "consul_acl_policy",
        "consul_acl_role",
        "consul_acl_token",
        "consul_config_entry",
        "google_dns_managed_zone",
        "google_dns_record_set",
        "google_project_service",
        "openstack_compute_secgroup_v2",
        "openstack_networking_secgroup_rule_v2",
        "openstack_networking_secgroup_v2",
    ] {
        let notes = &entry(ty).notes;
        assert!(notes.find.is_some(), "{ty} has no tested way to be found");
        assert!(notes.replay || notes.no_replay.is_some(), "{ty} has neither replay nor noReplay");
    }
}

#[test]
fn the_worked_example_in_the_docs_is_a_sound_entry() {
    let page = fs::read_to_string(repository().join("docs/reference/catalog.md")).unwrap();
    let example = page.split_once("```yaml\n").unwrap().1.split_once("```").unwrap().0;
    let mut manual = Catalog::of("aws").unwrap().manual;
    manual.kinds = serde_saphyr::from_str(example).unwrap();
    assert_eq!(manual.kinds.len(), 1);
    assert_eq!(faults(&manual, &provider_of("aws").schemas), [""; 0]);
}
