//! What a manifest names or gets wrong: the object says which, and clears by itself.

use holdfast_e2e::prelude::*;

use crate::by_hand::*;

scenarios![
    references_wait_for_their_targets_and_never_touch_the_spec,
    a_sensitive_input_comes_from_its_secret_and_shows_nowhere,
    a_missing_config_or_credential_says_which,
    bad_input_is_named_and_holds_up_no_other_object,
];

const PARAMETER: Kind = Kind::new("aws_ssm_parameter", "ssm", "Parameter");

async fn references_wait_for_their_targets_and_never_touch_the_spec(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let named = |name| json!({"name": s.name(name)});
    let arguments = json!({
        "region": "us-east-1", "type": "ingress", "protocol": "tcp", "fromPort": 443, "toPort": 443,
        "securityGroupIdRef": named("web"), "cidrBlocksRefs": [named("near"), named("far")],
    });
    let rule = aws.create(aws::SECURITY_GROUP_RULE, "https", arguments.clone()).await?;
    let group_arguments = json!({"region": "us-east-1", "vpcIdRef": named("near")});
    let group = aws.create(aws::SECURITY_GROUP, "web", group_arguments).await?;
    let waiting =
        group.says(&format!("spec.forProvider.vpcIdRef: VPC {} does not exist", s.name("near"))).await?;
    assert!(waiting.is("Synced=False"), "{waiting}");
    assert_eq!(aws.writes(), [""; 0]);

    let near = aws.create(aws::VPC, "near", network()).await?;
    let made = aws.holds_one(aws::SECURITY_GROUP, &group).await?;
    assert_eq!(made.document["VpcId"], near.get().await?.external_name());
    rule.says(&format!("VPC {} does not exist", s.name("far"))).await?;
    let far = aws.create(aws::VPC, "far", json!({"region": "us-east-1", "cidrBlock": "10.1.0.0/16"})).await?;

    let ready = rule.ready().await?;
    let rules = ["10.0.0.0/16", "10.1.0.0/16"].map(|cidr| format!("{} ingress tcp:443-443 {cidr}", made.id));
    assert_eq!(aws.ids(aws::SECURITY_GROUP_RULE).await?, rules);
    assert_eq!(*ready.at("/spec/forProvider"), arguments);
    assert!(ready.at("/status/references").to_string().contains(&made.id), "{ready}");
    for object in [rule, group, near, far] {
        assert_eq!(*object.ready().await?.at("/metadata/generation"), 1, "the spec of {object} was written");
    }
    Ok(())
}

async fn a_sensitive_input_comes_from_its_secret_and_shows_nowhere(s: Scenario) -> Result<()> {
    let (aws, name) = (s.aws().await?, s.name("password"));
    let source = json!({"namespace": NAMESPACE, "name": name, "key": "value"});
    let arguments = json!({"region": "us-east-1", "type": "SecureString", "valueSecretRef": source});
    let parameter = aws.create(PARAMETER, "password", arguments).await?;
    parameter
        .says(&format!("spec.forProvider.valueSecretRef: Secret {NAMESPACE}/{name} does not exist"))
        .await?;
    s.cluster().secret(&name, json!({"other": "x"})).await?;
    parameter.says("has no key value").await?;
    assert_eq!(aws.writes(), [""; 0]);

    for (version, value) in [(1, "swordfish-1"), (2, "swordfish-2")] {
        s.cluster().secret(&name, json!({"value": value})).await?;
        parameter.wait_until("has the value", |seen| *seen.at_provider("version") == version).await?;
        let stored = aws.call("ssm", "GetParameter", json!({"Name": name, "WithDecryption": true})).await?;
        assert_eq!(stored["Parameter"]["Value"], value);
    }
    parameter.ready().await?;
    let written = s.cluster().api_proxy().calls_where(|call| call.write && call.mentions("swordfish"));
    assert_eq!(written.iter().map(Call::to_string).collect::<Vec<_>>(), [""; 0]);
    assert!(!s.operator_log()?.contains("swordfish"));
    parameter.delete().await
}

async fn a_missing_config_or_credential_says_which(s: Scenario) -> Result<()> {
    let (aws, name) = (s.aws().await?, s.name("late"));
    let spec = json!({"providerConfigRef": {"name": name}, "forProvider": {}});
    let group = aws.create_with(aws::IAM_GROUP, "staff", json!({"spec": spec})).await?;
    let waiting = group.says(&format!("{name} does not exist")).await?;
    assert!(waiting.says("spec.providerConfigRef") && waiting.is("Synced=False"), "{waiting}");

    aws.config().ready().await?;
    let (mut config, credentials) = (aws.config().get().await?.backup(), aws.secret().get().await?.backup());
    aws.secret().delete().await?;
    config["metadata"] = json!({"name": name});
    let config = s.apply(&config).await?;
    let complaint = format!("Secret {NAMESPACE}/{} does not exist", aws.secret().name());
    assert!(config.says(&complaint).await?.is("Ready=False"));
    group.says(&complaint).await?;

    s.apply(&credentials).await?;
    config.ready().await?;
    aws.holds_one(aws::IAM_GROUP, &group).await.map(drop)
}

async fn bad_input_is_named_and_holds_up_no_other_object(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    for (field, value) in [("enableDnsHostnames", json!("yes")), ("tags", json!(["a"])), ("cidr", json!("x"))]
    {
        let refusal =
            aws.create(aws::VPC, "mistyped", json!({"region": "us-east-1", field: value})).await.err();
        let refusal = format!("{:#}", refusal.with_context(|| format!("a wrong {field} was accepted"))?);
        assert!(refusal.contains(&format!("spec.forProvider.{field}")), "{refusal}");
    }

    let bad = aws.create(aws::VPC, "bad", json!({"region": "us-east-1", "cidrBlock": "10.0.0.0/33"})).await?;
    let stalled = bad.stalled("InvalidSpec").await?;
    assert!(
        stalled.says("spec.forProvider.cidrBlock") && stalled.annotation(CREATE_INTENT).is_none(),
        "{stalled}"
    );
    assert_eq!(aws.writes(), [""; 0]);

    let stuck = aws.on("CreateVpc").once().hold();
    let slow = aws.create(aws::VPC, "slow", network()).await?;
    stuck.hit().await?;
    aws.holds_one(aws::VPC, &aws.create(aws::VPC, "good", network()).await?).await?;

    stuck.release();
    bad.edit(network()).await?;
    assert!(!bad.ready().await?.is("Stalled"));
    slow.ready().await.map(drop)
}
