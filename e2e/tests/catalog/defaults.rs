//! What is derived for the types that nobody wrote an entry for.

use holdfast::{
    catalog::{Derived, Find},
    schema::Role,
};

use crate::{
    audit::faults_of,
    pinned::{PINNED, entry, provider_of},
};

fn derived(terraform_type: &str) -> &'static Derived {
    entry(terraform_type).derived.as_ref().unwrap()
}

#[test]
fn every_type_of_the_large_clouds_has_a_row_that_fits_its_schema() {
    let mut faults = Vec::new();
    for provider in ["aws", "azurerm", "google"].map(provider_of) {
        for (ty, entry) in &provider.entries {
            match &entry.derived {
                Some(it) => faults.extend(faults_of(ty, it, &provider.catalog.manual, &provider.schemas)),
                None => faults.push(format!("{ty}: it has no row")),
            }
        }
    }
    assert!(faults.is_empty(), "mend hints.tsv and run `make lookups`:\n{}", faults.join("\n"));
}

/// A key that always reads as present would stall every create as `AlreadyExists`, and no delete would end.
#[test]
fn a_derived_key_can_show_absence_or_is_a_setting() {
    for (ty, entry) in PINNED.iter().flat_map(|it| &it.entries).filter(|(_, it)| !it.is_search_tested()) {
        if matches!(entry.find, Find::Import(_) | Find::Identity(_) | Find::Read(_)) {
            assert!(entry.notes.setting || derived(ty).checks.contains(&"absent"), "{ty}");
        }
    }
}

#[test]
fn only_what_is_there_before_its_create_is_a_setting() {
    for (ty, setting) in [
        ("aws_s3_bucket_versioning", true),
        ("aws_s3_bucket_policy", false),
        ("aws_ebs_encryption_by_default", true),
        ("google_pubsub_topic_iam_policy", true),
        ("google_pubsub_topic_iam_member", false),
        ("google_pubsub_topic", false),
        ("google_storage_bucket", false),
    ] {
        assert_eq!(derived(ty).setting, setting, "{ty}");
    }
}

#[test]
fn a_key_has_every_argument_that_tells_two_resources_apart() {
    for (ty, arguments) in [
        ("aws_apigatewayv2_stage", "api_id name"),
        ("aws_glue_catalog_table", "catalog_id database_name name"),
        ("aws_lambda_function_url", "function_name qualifier"),
        ("google_storage_bucket", "name"),
        (
            "google_project_iam_member",
            "project role member condition.title condition.description condition.expression",
        ),
    ] {
        let find = &derived(ty).find;
        assert!(find.is_by_name() && find.arguments().join(" ") == arguments, "{ty}: {find:?}");
    }
}

#[test]
fn a_type_of_which_each_create_makes_another_is_not_keyed() {
    for ty in [
        "aws_api_gateway_deployment",
        "aws_batch_job_definition",
        "aws_chime_voice_connector",
        "aws_customer_gateway",
        "aws_ecs_task_definition",
        "aws_kms_grant",
        "aws_lambda_layer_version",
        "google_kms_crypto_key_version",
        "google_monitoring_alert_policy",
        "google_secret_manager_secret_version",
        "google_service_account_key",
    ] {
        assert!(!derived(ty).find.is_by_name(), "{ty}: {:?}", derived(ty).find);
    }
}

#[test]
fn only_a_map_of_tags_or_labels_carries_the_ownership_tag() {
    for (ty, field) in [
        ("aws_dx_lag", Some("tags")),
        ("google_pubsub_topic", Some("labels")),
        ("aws_s3_bucket_policy", None),
        // Its tags are a set of strings.
        ("openstack_images_image_v2", None),
    ] {
        assert_eq!(entry(ty).tag_field.as_ref().map(|it| it.field.as_str()), field, "{ty}");
        assert!(!entry(ty).notes.tagged_at_create);
    }
}

#[test]
fn nineteen_in_twenty_types_of_azure_are_found_by_name() {
    let entries = &provider_of("azurerm").entries;
    let named = entries.values().filter(|it| it.find.is_by_name()).count();
    assert!(entries.len() == 1132 && named * 100 >= entries.len() * 95, "{named} of {}", entries.len());
}

/// A create that is repeated with a part that the provider makes up would make a second resource.
#[test]
fn no_part_of_an_azure_id_is_left_to_the_provider() {
    for (ty, entry) in &provider_of("azurerm").entries {
        let is_fixed = |name: &str| {
            entry.naming_argument.as_deref() == Some(name) || entry.notes.uuids.iter().any(|it| it == name)
        };
        let is_open = |name: &String| {
            entry.layout.slot(name).is_some_and(|it| it.role != Role::Required) && !is_fixed(name)
        };
        let open: Vec<_> = entry.find.arguments().into_iter().filter(is_open).collect();
        let has_default = ["datadog_monitor", "alert_rule_fusion"].iter().any(|it| ty.contains(it));
        assert!(has_default || !open.iter().any(|it| it == "name"), "{ty} needs `uuids`");
    }
}
