//! Upjet's ways of writing a kind, on one block that has them all.

use serde_json::{Value as Json, json};

use super::{
    tests::{block_of, field, nested, text},
    *,
};
use crate::api::Scope;

fn layout(id: &str) -> Layout {
    let disk = nested(block_of([("size", field(Shape::Plain(Type::Number), "o"))]), Nesting::List, 1);
    let block = block_of([
        ("id", text(id)),
        ("db_name", text("o")),
        ("mode", text("o")),
        ("password", text("os")),
        ("code", text("o")),
        ("node", nested(block_of([("disk", disk.clone())]), Nesting::List, 1)),
        ("rule", nested(block_of([("port", text("o")), ("disk", disk)]), Nesting::Set, 0)),
    ]);
    let extras = json!({
        "autoGenerate": {"generates": "passwordSecretRef"},
        "name": {"renamed": "dbName"},
        "node.diskSize": {"renamed": "disk.size"},
        "mode": "unpacked",
        "rule.index": {"inert": "a key"},
        "gpu": {"retired": "remove it"},
        "code": {"retired": "but this version has it"},
    });
    let versions = [
        (Scope::Cluster, vec!["v1beta1".into(), "v1beta2".into()]),
        (Scope::Namespaced, vec!["v1beta1".into()]),
    ];
    let compat = UpjetCompat {
        versions: versions.into(),
        extras: serde_json::from_value(extras).unwrap(),
        ..UpjetCompat::default()
    };
    Layout::new(&block, &Overrides { compat, secret_twins: ["code".into()].into(), ..Overrides::default() })
}

fn fields(faults: &[ManifestError]) -> Vec<&str> {
    faults.iter().map(|fault| fault.field.as_str()).collect()
}

#[test]
fn every_older_form_means_the_same_as_ours() {
    let ours = json!({"dbName": "a", "node": {"disk": {"size": 5}}, "rule": [{"port": "80"}], "code": "c"});
    for (field, older, notes) in [
        ("node", json!([{"disk": [{"size": 5}]}]), vec![]),
        ("node", json!([{"diskSize": 5}]), vec!["node[0].diskSize"]),
        ("node", json!([{"diskSize": 5, "disk": [{"size": 5}]}]), vec!["node[0].diskSize"]),
        ("rule", json!({"port": "80", "disk": []}), vec![]),
        ("rule", json!([{"port": 80, "index": "0"}]), vec!["rule[0].index", "rule[0].port"]),
        ("name", json!("a"), vec!["name"]),
        ("mode", json!([{"dbName": "a"}]), vec!["mode.dbName"]),
    ] {
        let mut written = ours.clone();
        written[field] = older;
        let result = layout("oc").modernise(&written, "");
        assert_eq!((&result.arguments, fields(&result.notes)), (&ours, notes), "{written}");
        assert_eq!(
            layout("oc").read(&written, "").unwrap().value,
            layout("oc").read(&ours, "").unwrap().value
        );
    }
}

#[test]
fn what_has_no_counterpart_is_listed_and_stops_the_operator() {
    for (written, field) in [
        (json!({"gpu": [{}]}), "gpu"),
        (json!({"name": "a", "dbName": "b"}), "name"),
        (json!({"node": [{}, {}]}), "node"),
        (json!({"node": [{"disk": [{"sise": 1}]}]}), "node[0].disk[0].sise"),
        (json!({"node": {"disk": {"size": "big"}}}), "node.disk.size"),
        (json!({"password": "inline"}), "password"),
        (json!({"dbNameSecretRef": {}}), "dbNameSecretRef"),
        (json!({"passwordSecretRef": {"name": "s", "key": "k", "namspace": "n"}}), "passwordSecretRef"),
        (json!({"autoGenerate": "perhaps"}), "autoGenerate"),
    ] {
        assert_eq!(fields(&layout("oc").modernise(&written, "").left_out), [field]);
        assert_eq!(layout("oc").read(&written, "").unwrap_err().field, field);
    }
}

#[test]
fn only_the_secret_that_a_switch_is_about_may_be_generated() {
    let key = json!({"name": "s", "key": "k"});
    for (on, expected) in [(true, [false, true]), (false, [false, false])] {
        let written = json!({"autoGenerate": on, "codeSecretRef": key, "passwordSecretRef": key});
        let needs = layout("oc").read(&written, "spec.forProvider").unwrap().needs;
        assert_eq!(needs.iter().map(|need| need.may_generate).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn what_came_from_a_secret_is_not_shown() {
    let state = Value::from_manifest(&json!({"code": "c", "mode": "m"}), &Type::Dynamic).unwrap();
    let shown = |arguments: Json| layout("oc").show_for(&state, [&Json::Null, &arguments]);
    assert_eq!(shown(json!({"code": "c"})), json!({"code": "c", "mode": "m"}));
    assert_eq!(shown(json!({"codeSecretRef": {"name": "s", "key": "k"}})), json!({"mode": "m"}));
}

#[test]
fn a_block_loses_its_one_type_only_where_upjet_has_two() {
    for (id, scope, types) in [
        ("oc", Scope::Namespaced, [json!("object"), json!("array")]),
        ("oc", Scope::Cluster, [Json::Null, json!("array")]),
        ("c", Scope::Namespaced, [Json::Null, Json::Null]),
    ] {
        let name = KindName { group: "g.example".into(), kind: "K".into(), plural: "ks".into(), scope };
        let crd = managed_crd(&name, "x_k", "x", &layout(id));
        let versions = crd["spec"]["versions"].as_array().unwrap();
        assert!(versions.iter().all(|version| version["schema"] == versions[0]["schema"]));
        let spec = &versions[0]["schema"]["openAPIV3Schema"]["properties"]["spec"];
        let arguments = &spec["properties"]["forProvider"]["properties"];
        assert_eq!(["node", "rule"].map(|block| arguments[block]["type"].clone()), types);
        assert!(arguments["node"].to_string().contains("diskSize") && arguments["code"]["type"] == "string");
    }
}
