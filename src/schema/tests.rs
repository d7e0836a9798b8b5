//! Manifests, proposals, diffs and CRDs, on one block that has every shape.

use serde_json::{Value as Json, json};

use super::*;
use crate::api::Scope;

pub(super) fn field(shape: Shape, flags: &str) -> Field {
    let [required, optional, computed, sensitive] = ['r', 'o', 'c', 's'].map(|flag| flags.contains(flag));
    Field { required, optional, computed, sensitive, ..Field::new(shape) }
}

pub(super) fn text(flags: &str) -> Field {
    field(Shape::Plain(Type::String), flags)
}

pub(super) fn block_of<const N: usize>(fields: [(&str, Field); N]) -> Block {
    Block {
        fields: fields.into_iter().map(|(name, field)| (name.into(), field)).collect(),
        ..Block::default()
    }
}

pub(super) fn nested(block: Block, nesting: Nesting, max_items: u64) -> Field {
    field(Shape::Nested(Nested { block, nesting, max_items, is_block: true }), "o")
}

fn block() -> Block {
    block_of([
        ("arn", text("c")),
        ("vpc_id", text("r")),
        ("size", field(Shape::Plain(Type::Number), "o")),
        ("password", text("os")),
        ("tags", field(Shape::Plain(Type::Map(Type::String.into())), "o")),
        (
            "log_config",
            nested(
                block_of([("log_level", text("o")), ("token", text("os")), ("sink", text("o"))]),
                Nesting::List,
                1,
            ),
        ),
        ("rule", nested(block_of([("from_port", text("r")), ("rule_id", text("c"))]), Nesting::Set, 0)),
    ])
}

fn layout() -> Layout {
    let (reference, selector, target) = ("vpcIdRef".into(), "vpcIdSelector".into(), "net".into());
    let link = Link {
        reference,
        selector,
        target,
        attribute: None,
        strip_prefix: String::new(),
        add_prefix: String::new(),
    };
    Layout::new(&block(), &Overrides { links: [("vpc_id".into(), link)].into(), ..Overrides::default() })
}

pub(super) fn value(json: Json) -> Value {
    Value::from_manifest(&json, &Type::Dynamic).unwrap()
}

#[test]
fn a_manifest_is_read_into_terraforms_names_and_shapes() {
    let secret = json!({"name": "s", "key": "k"});
    let manifest = json!({"vpcIdRef": {"name": "v"}, "tags": {"my_key": "x"}, "logConfig": {"logLevel": "a", "tokenSecretRef": secret}});
    let draft = layout().read(&manifest, "spec").unwrap();
    assert_eq!(
        draft.value.to_manifest(),
        json!({"tags": {"my_key": "x"}, "log_config": [{"log_level": "a"}]})
    );
    let needs: Vec<_> = draft.needs.iter().map(|need| (need.path.to_string(), need.field.as_str())).collect();
    assert_eq!(
        needs,
        [("log_config.0.token".into(), "spec.logConfig.tokenSecretRef"), ("vpc_id".into(), "spec.vpcIdRef")]
    );
    assert!(
        layout().read(&json!({"vpcId": "v", "vpcIdRef": {"name": "v"}}), "spec").unwrap().needs.is_empty()
    );
}

#[test]
fn a_mistake_is_named_as_the_manifest_spells_it() {
    let error = |manifest| {
        let checked =
            layout().read(&manifest, "spec").and_then(|draft| layout().check_required(&draft.value, "spec"));
        checked.unwrap_err().to_string()
    };
    assert_eq!(error(json!({"size": "big"})), "spec.size: must be a number");
    assert_eq!(error(json!({"logConfig": [{}]})), "spec.logConfig: must be an object");
    assert_eq!(
        error(json!({"password": "inline"})),
        "spec.password: this kind has no such argument; remove it"
    );
    assert_eq!(
        error(json!({"vpcId": "v", "rule": [{}]})),
        "spec.rule[0].fromPort: this argument is required; set it"
    );
    assert_eq!(
        error(json!({})),
        "spec.vpcId: this argument is required; set it, or vpcIdRef or vpcIdSelector"
    );
}

#[test]
fn status_shows_no_secret_at_any_depth() {
    let state = value(
        json!({"arn": "a", "password": "p", "rule": [], "log_config": [{"log_level": "l", "token": "t"}]}),
    );
    assert_eq!(layout().show(&state), json!({"arn": "a", "logConfig": {"logLevel": "l"}}));
    let paths: Vec<_> = layout().secrets(&state).iter().map(|(path, _)| path.to_string()).collect();
    assert_eq!(paths, ["log_config.0.token", "password"]);
}

#[test]
fn a_proposal_keeps_computed_values_even_in_a_reordered_set() {
    let prior = value(
        json!({"arn": "a", "size": 1, "rule": [{"from_port": "1", "rule_id": "x"}, {"from_port": "2", "rule_id": "y"}]}),
    );
    let proposed = block().propose(&prior, &value(json!({"rule": [{"from_port": "2"}, {"from_port": "3"}]})));
    let rules = json!([{"from_port": "2", "rule_id": "y"}, {"from_port": "3"}]);
    assert_eq!(proposed.to_manifest(), json!({"arn": "a", "log_config": [], "rule": rules}));
}

#[test]
fn order_in_a_set_and_null_for_empty_are_no_difference() {
    let prior = value(json!({"tags": {}, "vpc_id": "", "rule": [{"from_port": "1"}, {"from_port": "2"}]}));
    assert!(
        layout()
            .differences(&prior, &value(json!({"rule": [{"from_port": "2"}, {"from_port": "1"}]})))
            .is_empty()
    );
}

#[test]
fn changes_mask_secrets_and_count_a_replacement_only_where_the_value_changed() {
    let prior =
        value(json!({"arn": "a", "vpc_id": "v", "size": 1, "password": "old", "tags": {"a": "1", "b": "2"}}));
    let mut planned = value(json!({"vpc_id": "v", "size": 2, "password": "new", "tags": {"a": "1"}}));
    planned.set("arn", Value::Unknown);
    let changes = layout()
        .changes(&layout().differences(&prior, &planned), &["vpc_id", "size", "arn"].map(Path::attribute));
    assert_eq!(
        json!(changes),
        json!([
            {"field": "password", "from": "(sensitive)", "to": "(sensitive)"},
            {"field": "size", "from": "1", "to": "2", "requiresReplacement": true},
            {"field": "tags.b", "from": "\"2\"", "to": "(not set)"},
        ])
    );
}

#[test]
fn a_crd_too_large_for_etcd_is_cut_off_at_a_depth() {
    let branch = |block: Block| {
        block_of(["a", "b", "c", "d"].map(|name| (name, nested(block.clone(), Nesting::List, 0))))
    };
    let deep = (0..6).fold(block_of([("leaf", text("o"))]), |block, _| branch(block));
    let name =
        KindName { group: "g.example".into(), kind: "K".into(), plural: "ks".into(), scope: Scope::Cluster };
    let crd = managed_crd(&name, "x_k", "x", &Layout::new(&deep, &Overrides::default())).to_string();
    assert!(
        crd.len() < 256 * 1024
            && crd.contains("x-kubernetes-preserve-unknown-fields")
            && !crd.contains("leaf")
    );
}
