//! Fields that are computed from other objects.

use holdfast_e2e::{
    host::{Run, Toolset, cache_dir},
    operator::holdfast,
    prelude::*,
    proxy::Proxy,
};

use super::{QUEUE, has, input, unpolled};

scenarios![fields_follow_their_inputs_and_mistakes_are_named];

const REDRIVE: &str =
    r#"toJson({"deadLetterTargetArn": inputs.dlq.status.atProvider.arn, "maxReceiveCount": 5})"#;

async fn fields_follow_their_inputs_and_mistakes_are_named(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    aws.object(QUEUE, "dlq").await?;
    let settings =
        json!({"apiVersion": "v1", "kind": "ConfigMap", "namespace": NAMESPACE, "name": s.name("settings")});
    let config_map = |team: &str| {
        let metadata = json!({"namespace": NAMESPACE, "name": s.name("settings")});
        json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": {"team": team}})
    };
    let dlq = aws.manifest(QUEUE, "dlq", unpolled(json!({"forProvider": {}})));
    let jobs = unpolled(json!({
        "forProvider": {"tags": {"plain": "${inputs.dlq}"}},
        "inputs": {"dlq": input(QUEUE, &s.name("dlq")), "settings": settings},
        "fieldsFrom": [
            {"field": "redrivePolicy", "expression": REDRIVE},
            {"field": "tags.team", "expression": "inputs.settings.data.team.upperAscii()"},
            {"field": "tags.place", "expression": "[partition, region, account].join(':')"},
            {"field": "tags.unset", "expression": "inputs.settings.data.?absent"},
            {"field": "delaySeconds", "expression": "inputs.dlq.status.atProvider.delaySeconds + 7"},
        ],
    }));
    let jobs = aws.manifest(QUEUE, "jobs", jobs);
    let place = format!("aws:us-east-1:{}", aws.account_id());

    let planned = plan(&s, &[&dlq, &jobs, &config_map("red")]).await?;
    for line in ["redrivePolicy: (known after apply)", "\"RED\"", &place, "2 to create"] {
        assert!(planned.contains(line), "no {line} in {planned}");
    }

    let queue = s.apply(&jobs).await?;
    queue.says("spec.inputs.dlq: Queue").await?;
    let dead = s.apply(&dlq).await?;
    queue.says("spec.inputs.settings: ConfigMap").await?;
    assert_eq!(aws.committed("CreateQueue"), 1);
    s.apply(&config_map("red")).await?;
    let (seen, arn) = (queue.ready().await?, dead.ready().await?.at_provider("arn").clone());
    let redrive = json!({"deadLetterTargetArn": arn, "maxReceiveCount": 5});
    assert_eq!(redrive_in_cloud(&aws, &seen).await?, redrive);
    assert_eq!(*seen.at_provider("delaySeconds"), 7);
    let tags = seen.at_provider("tags");
    assert_eq!(
        json!([tags["plain"], tags["team"], tags["place"], tags["unset"]]),
        json!(["${inputs.dlq}", "RED", place, null])
    );

    let planned = plan(&s, &[&jobs, &config_map("green")]).await?;
    assert!(planned.contains(r#"tags.team: "RED" -> "GREEN""#), "{planned}");
    s.apply(&config_map("blue")).await?;
    has(&queue, "/status/atProvider/tags/team", "BLUE").await?;

    let mut source = input(QUEUE, dead.name());
    (source["field"], source["fieldPath"]) =
        (json!("redrivePolicy.deadLetterTargetArn"), json!("status.atProvider.arn"));
    let spec = json!({"forProvider": {"redrivePolicy": r#"{"maxReceiveCount": 5}"#}, "fieldsFrom": [source]});
    let in_document = aws.create_with(QUEUE, "json-field", unpolled(spec)).await?;
    mistakes_are_named(&aws, &dead).await?;
    assert_eq!(redrive_in_cloud(&aws, &in_document.ready().await?).await?, redrive);
    in_document.erase().await?;

    dead.begin_delete().await?;
    dead.says(queue.name()).await?;
    s.apply(&config_map("pink")).await?;
    has(&queue, "/status/atProvider/tags/team", "PINK").await?;
    assert_eq!(aws.sent("DeleteQueue"), 0);
    queue.begin_delete().await?;
    eventually("both are deleted", async || Ok((aws.committed("DeleteQueue") == 2).then_some(()))).await
}

async fn mistakes_are_named(aws: &Account<Aws>, dead: &Object) -> Result<()> {
    let inputs = json!({
        "dlq": input(QUEUE, dead.name()),
        "keys": {"apiVersion": "v1", "kind": "Secret", "namespace": NAMESPACE, "name": aws.secret().name()},
    });
    let doubling = format!("['ab']{}[0]", ".map(s, s + s)".repeat(40));
    for (expression, complaint) in [
        (
            "inputs.dlq.status.atProvider.arnn",
            "`, inputs.dlq.status.atProvider.arnn does not exist; did you mean arn?",
        ),
        ("inputs.keys.data.secret_key", "inputs.keys is secret, and can go only to a Secret"),
        ("{'a': 1}", "spec.forProvider.path: must be a string; toJson()"),
        ("1 +", "spec.fieldsFrom[0].expression: in `1 +`, it does not parse"),
        (&doubling, "it costs more than the limit"),
    ] {
        let spec = json!({"forProvider": {}, "inputs": inputs, "fieldsFrom": [{"field": "path", "expression": expression}]});
        let group = aws.create_with(aws::IAM_GROUP, "wrong", json!({"spec": spec})).await?;
        assert!(group.says(complaint).await?.is("Stalled=True/InvalidSpec"));
    }
    assert_eq!(aws.sent("CreateGroup"), 0);
    Ok(())
}

async fn redrive_in_cloud(aws: &Aws, queue: &Snapshot) -> Result<Value> {
    let asked = json!({"QueueUrl": queue.at_provider("url"), "AttributeNames": ["RedrivePolicy"]});
    let found = aws.call("sqs", "GetQueueAttributes", asked).await?;
    Ok(serde_json::from_str(found["Attributes"]["RedrivePolicy"].as_str().context("no redrive policy")?)?)
}

async fn plan(s: &Scenario, manifests: &[&Value]) -> Result<String> {
    let file = Run::current()?.folder("plan")?.join("expressions.yaml");
    std::fs::write(&file, json!({"apiVersion": "v1", "kind": "List", "items": manifests}).to_string())?;
    let mut command = holdfast()?;
    command.args(["plan", "-f"]).arg(file).envs(Proxy::shared().await?.environment()?);
    command.arg("--provider-mirror").arg(Toolset::provider_mirror().await?);
    command.arg("--cache-dir").arg(cache_dir()?.join("operator"));
    let output = command.env("KUBECONFIG", s.cluster().kubeconfig()).output().await?;
    Ok(String::from_utf8([output.stdout, output.stderr].concat())?)
}
