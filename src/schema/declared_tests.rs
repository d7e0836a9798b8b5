//! Which fields are kept, cleared and taken from `initProvider`.

use serde_json::{Value as Json, json};

use super::{
    tests::{block_of, field, nested, text, value},
    *,
};

fn layout() -> Layout {
    let index = block_of([("name", text("r")), ("key", text("o")), ("read", text("o")), ("arn", text("c"))]);
    let block = block_of([
        ("arn", text("c")),
        ("size", text("o")),
        ("policy", text("oc")),
        ("tags", field(Shape::Plain(Type::Map(Type::String.into())), "o")),
        ("zones", field(Shape::Plain(Type::Set(Type::String.into())), "oc")),
        ("log", nested(block_of([("level", text("o")), ("sink", text("o"))]), Nesting::List, 1)),
        ("index", nested(index, Nesting::Set, 0)),
        ("rule", nested(block_of([("port", text("o")), ("cidr", text("o"))]), Nesting::Set, 0)),
    ]);
    Layout::new(&block, &Overrides::default())
}

fn current(enforced: Json, initial: Json, state: Json) -> Json {
    layout().with_current(&value(enforced), &value(initial), &value(state)).to_manifest()
}

/// The arguments that are removed and those that are kept, when a plan is just the configuration.
fn sort(applied: &Declared, config: Json, state: Json) -> (Vec<String>, Vec<String>) {
    let (layout, config, state) = (layout(), value(config), value(state));
    let removed = layout.removed(&config, &state, &layout.declared(&config), applied);
    let kept = layout.unasked(&config, &state, &config, &removed);
    let certain = removed.iter().filter(|it| it.is_certain);
    (
        certain.map(|it| it.argument.path.to_string()).collect(),
        kept.iter().map(|it| it.argument.path.to_string()).collect(),
    )
}

fn applied(config: Json) -> Declared {
    layout().declared(&value(config))
}

#[test]
fn a_field_never_set_is_kept_and_one_that_was_removed_is_not() {
    let (removed, kept) = sort(
        &applied(json!({"tags": {}, "log": [{"level": "old"}]})),
        json!({"log": [{"level": "new"}]}),
        json!({"size": "9", "tags": {"a": "1"}, "log": [{"level": "old", "sink": "theirs"}]}),
    );
    assert_eq!(removed, ["tags"]);
    assert_eq!(kept, ["log.0.sink", "size"]);
}

#[test]
fn each_item_of_a_list_declares_its_own_fields() {
    let (removed, kept) = sort(
        &applied(json!({"index": [{"name": "a", "read": "1"}, {"name": "b"}, {"name": "c", "read": "1"}]})),
        json!({"index": [{"name": "c", "read": "1"}, {"name": "b", "key": "new"}, {"name": "a"}]}),
        json!({"index": [{"name": "a", "read": "1"}, {"name": "b", "read": "7"}, {"name": "c", "read": "1"}]}),
    );
    assert_eq!(removed, ["index.2.read"]);
    assert_eq!(kept, ["index.1.read"]);
}

#[test]
fn a_state_that_does_not_say_which_item_set_a_field_reports_no_removal() {
    let items = json!({"index": [{"name": "a", "read": "1"}, {"name": "b"}]});
    let state = json!({"index": [{"name": "a", "read": "1"}, {"name": "b", "read": "7"}]});
    let applied = ["index", "index.name", "index.read"].map(String::from).into();
    assert_eq!(sort(&applied, items, state), (vec![], vec![]));
}

#[test]
fn an_item_with_no_identity_is_enforced_whole() {
    let rule = json!({"rule": [{"port": "22"}]});
    let widened = json!({"rule": [{"port": "22", "cidr": "0.0.0.0/0"}]});
    assert_eq!(sort(&applied(rule.clone()), rule, widened), (vec![], vec![]));
}

#[test]
fn a_removed_field_is_remembered_while_any_of_its_value_is_left() {
    let (layout, state) = (layout(), value(json!({"zones": ["a", "b"]})));
    let (before, mut after) = (applied(json!({"zones": ["a", "b"]})), Declared::new());
    layout.removed(&Value::Null, &state, &Declared::new(), &before)[0].remember(&mut after);
    assert_eq!(sort(&after, json!({}), json!({"zones": ["b"]})).0, ["zones"]);
    assert_eq!(sort(&after, json!({}), json!({"zones": ["default"]})), (vec![], vec!["zones".into()]));
}

#[test]
fn an_undeclared_field_is_no_reason_to_update_and_does_not_go_along_with_one() {
    let (layout, config) = (layout(), value(json!({"size": "1"})));
    for (size, expected) in [("1", vec![]), ("2", vec!["arn", "size"])] {
        let prior = value(json!({"arn": "a", "size": size, "policy": "{ }"}));
        let mut planned = value(json!({"size": "1", "policy": "{}", "zones": ["default"]}));
        planned.set("arn", Value::Unknown);
        let unasked = layout.unasked(&config, &prior, &planned, &[]);
        let differences = layout.take_back(&unasked, &prior, &mut planned);
        assert_eq!(differences.iter().map(|it| it.path.to_string()).collect::<Vec<_>>(), expected);
        assert_eq!(planned.to_manifest(), json!({"size": "1", "policy": "{ }", "zones": ["default"]}));
    }
}

#[test]
fn initial_values_give_way_to_enforced_ones_and_later_to_the_clouds() {
    let initial = json!({"size": "1", "tags": {"a": "initial", "b": "initial"}});
    let state = json!({"size": "5", "tags": {"a": "cloud", "b": "cloud", "c": "cloud"}});
    assert_eq!(
        current(json!({"tags": {"b": "enforced"}}), initial.clone(), state.clone()),
        json!({"size": "5", "tags": {"a": "cloud", "b": "enforced"}})
    );
    assert_eq!(current(json!({}), initial, state.clone()), state);
}

#[test]
fn initial_items_join_enforced_ones_by_name_and_else_by_position() {
    let enforced = value(json!({"index": [{"name": "a"}, {"name": "b"}]}));
    for (initial, expected) in [
        (json!([{"read": "1"}]), json!([{"name": "a", "read": "1"}, {"name": "b"}])),
        (json!([{"name": "b", "read": "1"}]), json!([{"name": "a"}, {"name": "b", "read": "1"}])),
        (json!([{"name": "z", "read": "1"}]), json!([{"name": "a"}, {"name": "b"}])),
        (json!([{}, {"read": "2"}, {"read": "3"}]), json!([{"name": "a"}, {"name": "b", "read": "2"}])),
    ] {
        let config = layout().with_initial(&enforced, &value(json!({"index": initial})));
        assert_eq!(config.to_manifest(), json!({"index": expected}));
    }
}

#[test]
fn an_item_keeps_its_current_values_wherever_the_state_has_it_and_a_new_one_gets_the_initial_ones() {
    let config = current(
        json!({"index": [{"name": "a", "key": "changed"}, {"name": "b"}, {"name": "c"}]}),
        json!({"index": [{"read": "1"}, {"read": "2"}, {"read": "3"}]}),
        json!({"index": [{"name": "b", "read": "20", "arn": "x"}, {"name": "a", "key": "k", "read": "10"}]}),
    );
    let expected = json!([{"name": "a", "key": "changed", "read": "10"}, {"name": "b", "read": "20"}, {"name": "c", "read": "3"}]);
    assert_eq!(config, json!({"index": expected}));
}
