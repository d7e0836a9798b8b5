//! What old, large and long-lived states hold.

use holdfast_e2e::prelude::*;

use super::import;

scenarios![whatever_is_not_converted_is_named, references_are_made_only_where_they_are_certain];

const AWS: &str = r#"provider["registry.terraform.io/hashicorp/aws"]"#;

fn resource(address: &str, instances: Value) -> Value {
    let (ty, name) = address.split_once('.').unwrap_or_default();
    json!({"mode": "managed", "type": ty, "name": name, "provider": AWS, "instances": instances})
}

fn one(address: &str, attributes: Value) -> Value {
    resource(address, json!([{"attributes": attributes}]))
}

fn group(name: &str) -> Value {
    json!({"id": name, "name": name})
}

fn by(provider: &str, mut resource: Value) -> Value {
    resource["provider"] = json!(provider);
    resource
}

async fn whatever_is_not_converted_is_named(_: TestContext) -> Result<()> {
    let tag = json!([[{"type": "get_attr", "value": "tags"}, {"type": "index", "value": {"value": "pin", "type": "string"}}]]);
    let name = json!([[{"type": "get_attr", "value": "name"}]]);
    let template =
        json!({"id": "lt-1", "name": "old", "elastic_gpu_specifications": [{"type": "eg1.medium"}]});
    let resources = [
        resource(
            "aws_iam_group.replaced",
            json!([{"attributes": group("new")}, {"deposed": "0a", "attributes": group("old")}]),
        ),
        resource(
            "aws_iam_group.each",
            json!([{"index_key": "a_b", "attributes": group("1")}, {"index_key": "a.b", "attributes": group("2")}]),
        ),
        resource("aws_iam_group.later", json!([{"schema_version": 99, "attributes": group("later")}])),
        resource("aws_iam_group.flat", json!([{"attributes_flat": group("flat")}])),
        resource(
            "aws_iam_group.hidden",
            json!([{"attributes": group("s3cret"), "sensitive_attributes": name}]),
        ),
        resource(
            "aws_iam_user.tagged",
            json!([{"sensitive_attributes": tag, "attributes": {
                "id": "u", "name": "u", "tags": {"team": "a", "pin": "s3cret"}, "tags_all": {"team": "a", "pin": "s3cret"},
            }}]),
        ),
        one("aws_iam_group.misfit", json!({"id": "m", "name": ["s3cret"]})),
        one("aws_iam_role.partial", group("partial")),
        one("aws_launch_template.old", template),
        one("aws_opsworks_stack.gone", json!({"id": "1"})),
        by(&format!("{AWS}.west"), one("aws_iam_group.far", group("far"))),
        by(
            r#"provider["registry.opentofu.org/hashicorp/random"]"#,
            one("random_password.db", json!({"result": "s3cret"})),
        ),
        by(r#"provider["registry.opentofu.org/acme/other"]"#, one("other_thing.a", json!({"id": "1"}))),
    ];
    let state = json!({"version": 4, "resources": resources});
    let imported = import(&state, &["-n", "shop", "--orphan"]).await?;
    for parts in [
        ["left out: aws_iam_group.replaced (deposed 0a)", "replaced but not destroyed"],
        ["left out: aws_iam_group.later", "a later provider than hashicorp/aws"],
        ["left out: aws_iam_group.flat", "Terraform 0.11"],
        ["left out: aws_iam_group.hidden", "is sensitive"],
        ["left out: aws_iam_user.tagged", "tags: it holds something sensitive"],
        ["left out: aws_iam_group.misfit", "its name does not fit"],
        ["aws_iam_role.partial", "only observes, because it lacks spec.forProvider.assumeRolePolicy"],
        ["left out: aws_launch_template.old", "elastic_gpu_specifications"],
        ["left out: aws_opsworks_stack.gone", "has no resource type"],
        ["left out: random_password.db", "only in the state"],
        ["left out: other_thing.a", "give its Provider with -f"],
        ["default (for aws), west (for aws.west)", "ClusterProviderConfig"],
    ] {
        imported.reports(&parts)?;
    }
    assert_eq!((imported.code, imported.objects.len()), (2, 7), "{}", imported.report);
    assert!(!imported.yaml.contains("s3cret") && !imported.report.contains("s3cret"));
    assert_eq!(imported.arguments("aws_launch_template.old")["name"], "old");
    assert_ne!(imported.objects[1]["metadata"]["name"], imported.objects[2]["metadata"]["name"]);
    let far = imported.at("aws_iam_group.far");
    assert_eq!(
        (&far["apiVersion"], &far["metadata"]["namespace"]),
        (&json!("iam.aws.m.holdfast.dev/v1beta1"), &json!("shop"))
    );
    assert_eq!(far["spec"]["providerConfigRef"], json!({"kind": "ClusterProviderConfig", "name": "west"}));
    assert_eq!(far["spec"]["managementPolicies"], json!(["Observe", "Create", "Update"]));

    let mistyped = import(&state, &["--provider-config", "aws.east=prod"]).await?;
    assert_eq!((mistyped.code, &*mistyped.yaml), (1, ""));
    mistyped.reports(&["has no provider aws.east", "aws.west"])
}

async fn references_are_made_only_where_they_are_certain(_: TestContext) -> Result<()> {
    let west = format!("{AWS}.west");
    let member = |groups: &[&str]| json!({"id": "m", "user": "admin", "groups": groups});
    let replica = |id: &str, source: &str| json!({"id": id, "replicate_source_db": source, "identifier": id, "instance_class": "db.t3.micro"});
    let database = |name: &str, source: &str| {
        resource(
            &format!("aws_db_instance.{name}"),
            json!([{"schema_version": 2, "attributes": replica(name, source)}]),
        )
    };
    let resources = [
        one("aws_iam_user.here", group("admin")),
        by(&west, one("aws_iam_user.there", group("admin"))),
        by(&west, one("aws_iam_group.staff", group("staff"))),
        by(&west, one("aws_iam_user_group_membership.whole", member(&["staff"]))),
        by(&west, one("aws_iam_user_group_membership.part", member(&["staff", "unmanaged"]))),
        one("aws_iam_user_group_membership.elsewhere", member(&["staff"])),
        database("a", "b"),
        database("b", "a"),
        database("c", "c"),
    ];
    let imported = import(&json!({"version": 4, "resources": resources}), &[]).await?;
    for (name, expected) in [
        ("whole", json!({"userRef": {"name": "there"}, "groupRefs": [{"name": "staff"}]})),
        ("part", json!({"userRef": {"name": "there"}, "groups": ["staff", "unmanaged"]})),
        ("elsewhere", json!({"userRef": {"name": "here"}, "groups": ["staff"]})),
    ] {
        assert_eq!(
            *imported.arguments(&format!("aws_iam_user_group_membership.{name}")),
            expected,
            "{}",
            imported.report
        );
    }
    let refers =
        |name| imported.arguments(&format!("aws_db_instance.{name}"))["replicateSourceDbRef"].is_object();
    assert_eq!(["a", "b", "c"].map(refers), [true, false, false], "{}", imported.yaml);
    Ok(())
}
