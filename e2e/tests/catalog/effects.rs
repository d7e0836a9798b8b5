//! What `make effects` derived fits the providers.

use std::fs;

use holdfast::catalog::{CreateEffect, DeleteEffect};
use holdfast_e2e::host::repository;
use serde_json::json;

use crate::{
    audit::leaf,
    pinned::{PINNED, entry},
};

#[test]
fn every_type_has_a_row_that_fits_its_schema() {
    for provider in &*PINNED {
        let table =
            fs::read_to_string(repository().join("catalog").join(provider.name).join("effects.tsv")).unwrap();
        let types: Vec<_> = table.lines().filter_map(|row| row.split('\t').next()).collect();
        for (ty, entry) in &provider.entries {
            assert!(types.contains(&ty.as_str()), "{ty} has no row; run `make effects ONLY={ty}`");
            let block = provider.schemas.resource(ty).unwrap().block.ty();
            assert!(entry.effects.key.iter().all(|path| leaf(block.clone(), path).is_some()), "{ty}");
        }
    }
}

/// A search for our own tag would never show that another object has taken the resource.
#[test]
fn what_a_create_takes_over_can_be_found_before_it() {
    let entries = PINNED.iter().flat_map(|it| &it.entries);
    for (ty, entry) in entries.filter(|(_, it)| it.effects.create != CreateEffect::Makes) {
        assert!(entry.find.is_by_name() && entry.notes.setting, "{ty} needs a row in hints.tsv");
    }
}

#[test]
fn only_an_accepter_goes_without_a_tag_of_its_own() {
    for (ty, tagged) in [
        ("aws_vpc_peering_connection", true),
        ("aws_vpc_peering_connection_accepter", false),
        ("aws_ec2_transit_gateway_vpc_attachment_accepter", false),
        ("aws_default_network_acl", true),
    ] {
        assert_eq!(entry(ty).own_tag_field().is_some(), tagged, "{ty}");
    }
}

#[test]
fn a_delete_is_known_to_send_nothing_always_or_by_an_argument() {
    for (ty, arguments, effect) in [
        ("aws_acm_certificate_validation", json!({}), DeleteEffect::Nothing),
        ("aws_cloudwatch_log_group", json!({"skipDestroy": true}), DeleteEffect::Nothing),
        ("aws_cloudwatch_log_group", json!({"skipDestroy": false}), DeleteEffect::Removes),
        ("google_kms_key_ring", json!({}), DeleteEffect::Nothing),
        ("google_kms_crypto_key", json!({}), DeleteEffect::Edits),
        ("google_sql_database", json!({"deletionPolicy": "ABANDON"}), DeleteEffect::Nothing),
        ("google_sql_database", json!({}), DeleteEffect::Removes),
        ("openstack_blockstorage_quotaset_v3", json!({}), DeleteEffect::Nothing),
    ] {
        assert_eq!(entry(ty).effects.delete(&entry(ty).layout, &arguments), effect, "{ty} with {arguments}");
    }
}

#[test]
fn a_field_that_only_looks_like_tags_gets_no_ownership_tag() {
    for (ty, tagged) in [
        ("google_monitoring_notification_channel", false),
        ("aws_inspector_resource_group", false),
        ("google_storage_bucket", true),
    ] {
        assert_eq!(entry(ty).own_tag_field().is_some(), tagged, "{ty}");
    }
}

#[test]
fn each_tag_limit_is_that_of_a_type_with_tags() {
    for provider in &*PINNED {
        for (ty, limit) in &provider.catalog.manual.tag_limits {
            assert_eq!(entry(ty).own_tag_field().and_then(|field| field.limit), Some(*limit), "{ty}");
        }
    }
}
