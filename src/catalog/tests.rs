//! Names and derived defaults, on made-up schemas under real types' names.

use serde_json::{Value as Json, json};

use super::*;
use crate::schema::{Block, Field, ResourceSchema, Shape, Type, Value};

/// Each argument is written with `!` if it is required, `~` if it is computed when unset, and `$` if it is secret.
fn entry(terraform_type: &str, arguments: &[&str]) -> Entry {
    let field = |spec: &&str| {
        let name = spec.trim_end_matches(['!', '~', '$']);
        let ty = if name.ends_with('s') { Type::Map(Type::String.into()) } else { Type::String };
        let [required, computed, sensitive] = ['!', '~', '$'].map(|flag| spec.contains(flag));
        (
            name.to_owned(),
            Field { required, optional: !required, computed, sensitive, ..Field::new(Shape::Plain(ty)) },
        )
    };
    let block = Block { fields: arguments.iter().map(field).collect(), ..Block::default() };
    let mut catalog = Catalog::of("aws").unwrap();
    // Those rows were derived from the real schemas.
    catalog.files.lookups = "";
    catalog.entry(terraform_type, &ResourceSchema { block, ..ResourceSchema::default() })
}

fn value(json: Json) -> Value {
    Value::from_manifest(&json, &Type::Dynamic).unwrap()
}

fn names(external: Option<&str>) -> Names<'_> {
    Names { external, object: "object", owner: "owner", nonce: "abc" }
}

#[test]
fn a_name_is_the_argument_then_the_external_name_then_the_objects() {
    let role = entry("aws_iam_role", &["name~", "name_prefix~"]);
    for (given, external, name) in [
        (json!({"name": "given"}), Some("external"), "given"),
        (json!({}), Some("external"), "external"),
        (json!({}), None, "object"),
        (json!({"name_prefix": "web-"}), None, "web-abc"),
        (json!({"name_prefix": "web-"}), Some("web-old"), "web-old"),
    ] {
        let mut config = value(given);
        role.name_new(&mut config, names(external));
        assert_eq!(config.to_manifest(), json!({"name": name}));
    }
}

#[test]
fn a_name_that_the_provider_would_make_up_is_the_objects() {
    let (queue, group, database, version) = (
        entry("aws_sqs_queue", &["name~", "name_prefix~", "fifo_queue"]),
        entry("aws_security_group", &["name~", "name_prefix~"]),
        entry("other_db_instance", &["identifier~", "identifier_prefix~"]),
        entry("other_ml_model", &["name!", "version_name~", "version_name_prefix~"]),
    );
    let fifo = json!({"fifo_queue": true});
    for (kind, object, given, argument, name) in [
        (&queue, "jobs", json!({}), "name", "jobs"),
        (&queue, "jobs", json!({"name": "given"}), "name", "given"),
        (&queue, "jobs", json!({"name_prefix": "web-"}), "name", "web-abc"),
        (&queue, "jobs", fifo.clone(), "name", "jobs.fifo"),
        (&queue, "jobs.fifo", fifo, "name", "jobs.fifo"),
        (&queue, "jobs", json!({"fifo_queue": true, "name_prefix": "web-"}), "name", "web-abc.fifo"),
        (&group, "default", json!({}), "name", "holdfast-abc"),
        (&database, "shop", json!({}), "identifier", "shop"),
        (&version, "shop", json!({"name": "given"}), "version_name", "holdfast-abc"),
    ] {
        let mut config = value(given);
        // The external name of such a kind is an id.
        kind.name_new(&mut config, Names { object, ..names(Some("id-1")) });
        assert_eq!(config.get(argument).to_text(), name);
    }
}

#[test]
fn a_generated_name_is_fixed_for_the_create_and_left_alone_until_its_prefix_changes() {
    let group = entry("aws_security_group", &["name~", "name_prefix~"]);
    let mut state = Value::Null;
    group.name_generated(&mut state, names(None));
    assert_eq!(state.to_manifest(), json!({"name": "holdfast-abc"}));
    for (prefix, asked) in [("hold", json!({})), ("other-", json!({"name_prefix": "other-"}))] {
        let mut config = value(json!({"name_prefix": prefix}));
        group.name_existing(&mut config, names(Some("sg-1")), &state);
        assert_eq!(config.to_manifest(), asked);
    }
}

#[test]
fn a_naming_prefix_is_not_part_of_the_external_name() {
    let (alias, mut config) = (entry("aws_kms_alias", &["name~"]), Value::Null);
    alias.name_new(&mut config, names(None));
    assert_eq!(
        (config.get("name").to_text(), alias.name_of(&config)),
        ("alias/object".into(), Some("object".into()))
    );
}

#[test]
fn a_kind_is_found_by_name_only_if_its_whole_id_is_known_before_the_create() {
    let ty = "aws_accessanalyzer_archive_rule";
    assert!(matches!(entry(ty, &["analyzer_name!", "rule_name!"]).find, Find::Import(_)));
    assert!(matches!(entry(ty, &["analyzer_name~", "rule_name!", "tags", "tags_all"]).find, Find::Tagged(_)));
    assert!(matches!(entry(ty, &["analyzer_name~", "rule_name!"]).find, Find::Never));
}

#[test]
fn connection_details_have_upjets_keys() {
    let key = entry("aws_iam_access_key", &["id~", "secret$", "tokens$", "user!"]);
    let details =
        key.connection_details(&value(json!({"id": "i", "secret": "s", "tokens": {"a": "t"}, "user": "u"})));
    assert_eq!(
        json!(details),
        json!({"attribute.secret": "s", "attribute.token.a": "t", "username": "i", "password": "s"})
    );
}
