//! `holdfast plan` on a pull request.

use holdfast_e2e::{
    host::{Run, Toolset, cache_dir},
    operator::holdfast,
    prelude::*,
    proxy::Proxy,
};

scenarios![a_plan_against_the_base_shows_lost_data_deletions_and_moves_first];

const KEY: Kind = Kind::new("aws_kms_key", "kms", "Key");
const QUEUE: Kind = Kind::new("aws_sqs_queue", "sqs", "Queue");

/// The exit code, and what was printed.
async fn plan(s: &Scenario, base: &[Value], wanted: &[Value], format: &str) -> Result<(i32, String)> {
    let (folder, mut command) = (Run::current()?.folder("review")?, holdfast()?);
    command.args(["plan", "-R", "-o", format]).envs(Proxy::shared().await?.environment()?);
    for (flag, name, objects) in [("--base", "base", base), ("-f", "wanted", wanted)] {
        std::fs::create_dir_all(folder.join(name).join("inner"))?;
        std::fs::write(folder.join(name).join("inner/all.json"), json!(objects).to_string())?;
        command.arg(flag).arg(folder.join(name));
    }
    command.arg("--provider-mirror").arg(Toolset::provider_mirror().await?);
    command.arg("--cache-dir").arg(cache_dir()?.join("operator"));
    let output = command.env("KUBECONFIG", s.cluster().kubeconfig()).output().await?;
    Ok((output.status.code().context("killed")?, String::from_utf8([output.stdout, output.stderr].concat())?))
}

/// A trust policy whose last service lies far past the 200th character.
fn trust(last: &str) -> String {
    let statement = |service: &str| {
        let principal = json!({"Service": format!("{service}.amazonaws.com")});
        json!({"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": principal})
    };
    json!({"Version": "2012-10-17", "Statement": (["eks", "ecs-tasks", last].map(statement))}).to_string()
}

async fn a_plan_against_the_base_shows_lost_data_deletions_and_moves_first(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let manifest = |kind, name, annotations, for_provider| {
        let rest = json!({"metadata": {"annotations": annotations}, "spec": {"forProvider": for_provider}});
        aws.manifest(kind, name, rest)
    };
    let role = |last| manifest(aws::IAM_ROLE, "app", json!({}), json!({"assumeRolePolicy": trust(last)}));
    let network = |name, annotations| {
        let subnet = json!({"cidrBlock": "10.0.1.0/24", "vpcIdRef": {"name": s.name(name)}});
        let vpc = manifest(aws::VPC, name, annotations, json!({"cidrBlock": "10.0.0.0/16"}));
        [vpc, manifest(aws::SUBNET, "web", json!({}), subnet)]
    };
    let mut orphan = manifest(QUEUE, "orphan", json!({}), json!({}));
    orphan["spec"]["deletionPolicy"] = json!("Orphan");
    let protected = manifest(QUEUE, "protected", json!({"holdfast.dev/protect": "true"}), json!({}));
    let group = manifest(aws::IAM_GROUP, "gone", json!({}), json!({}));
    let key = |name| manifest(KEY, name, json!({}), json!({"description": "data"}));
    let mut base = vec![role("ec2"), orphan, group, protected.clone(), key("old-key")];
    base.extend(network("old-net", json!({})));
    for kind in [aws::IAM_ROLE, aws::IAM_GROUP, aws::VPC, aws::SUBNET, QUEUE, KEY] {
        aws.object(kind, "served").await?;
    }
    let mut applied = Vec::new();
    for manifest in &base {
        applied.push(s.apply(manifest).await?);
    }
    for object in &applied {
        object.ready().await?;
    }
    let writes = aws.writes();

    let mut wanted = vec![role("lambda"), key("new-key")];
    wanted.extend(network("new-net", json!({"holdfast.dev/moved-from": s.name("old-net")})));
    let (code, text) = plan(&s, &base, &wanted, "text").await?;
    let mut rest = text.as_str();
    for part in [
        "old-key will be destroyed, and its data lost\n",
        &format!("holdfast.dev/moved-from: {}\n", s.name("old-key")),
        "gone will be destroyed\n",
        "protected is protected, so its deletion will be refused\n",
        &format!("new-net will be moved\n    from vpcs.ec2.aws.holdfast.dev/{}\n\n", s.name("old-net")),
        "orphan will be deleted, and its resource kept\n",
        "assumeRolePolicy.Statement[2].Principal.Service: \"ec2.amazonaws.com\" -> \"lambda.amazonaws.com\"\n",
        // The subnet that follows the renamed network is the one that is unchanged.
        "Plan: 2 to destroy, 1 refused, 1 to move, 1 to keep, 1 to create, 1 to update, 1 unchanged.\n",
    ] {
        rest = rest.split_once(part).with_context(|| format!("no {part:?} at its place in:\n{text}"))?.1;
    }
    assert_eq!(code, 1, "{text}");

    wanted.push(protected);
    let (code, text) = plan(&s, &base, &wanted, "json").await?;
    let rows: Vec<Value> = serde_json::from_str(&text)?;
    assert_eq!((code, &rows[0]["action"], &rows[0]["losesData"]), (2, &json!("Destroy"), &json!(true)));
    let change = &rows.iter().find(|row| row["action"] == "Update").context("no update")?["changes"][0];
    assert_eq!(change["within"][0]["to"], "\"lambda.amazonaws.com\"");
    assert!(change["to"].as_str().is_some_and(|whole| whole.contains("lambda") && whole.contains("eks")));

    let (code, text) = plan(&s, &base[4..5], &[], "markdown").await?;
    assert!(code == 2 && text.starts_with("### Plan: 1 to destroy.\n\n> **1 resource will lose"), "{text}");
    assert_eq!(aws.writes(), writes);
    applied[3].remove_annotation("holdfast.dev/protect").await
}
