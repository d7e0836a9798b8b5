//! `holdfast plan`.

use holdfast_e2e::{
    host::{Run, Toolset, cache_dir},
    operator::holdfast,
    prelude::*,
    proxy::Proxy,
};

scenarios![a_plan_shows_what_applying_would_do_and_writes_nothing];

/// The exit code, and all that was printed.
async fn plan(s: &Private, text: &str) -> Result<(i32, String)> {
    let file = Run::current()?.folder("plan")?.join("manifests.yaml");
    std::fs::write(&file, text)?;
    let mut command = holdfast()?;
    command.args(["plan", "-f"]).arg(file).envs(Proxy::shared().await?.environment()?);
    command.arg("--provider-mirror").arg(Toolset::provider_mirror().await?);
    command.arg("--cache-dir").arg(cache_dir()?.join("operator"));
    let output = command.env("KUBECONFIG", s.cluster().kubeconfig_through_proxy(None)?).output().await?;
    Ok((output.status.code().context("killed")?, String::from_utf8([output.stdout, output.stderr].concat())?))
}

async fn a_plan_shows_what_applying_would_do_and_writes_nothing(s: Private) -> Result<()> {
    const PARAMETER: Kind = Kind::new("aws_ssm_parameter", "ssm", "Parameter");
    let aws = s.aws().await?;
    aws.object(PARAMETER, "password").await?;
    let manifest =
        |kind, name, for_provider| aws.manifest(kind, name, json!({"spec": {"forProvider": for_provider}}));
    let vpc = |name, cidr: &str, team: &str| {
        manifest(aws::VPC, name, json!({"cidrBlock": cidr, "tags": {"team": team}}))
    };
    let applied = ["same", "edited", "moved"].map(|name| vpc(name, "10.0.0.0/16", "a"));
    for manifest in &applied {
        s.apply(manifest).await?.ready().await?;
    }
    aws.call("iam", "CreateGroup", json!({"GroupName": s.name("theirs")})).await?;
    s.operator().kill().await?;
    let writes = (aws.writes(), s.api_server().writes());
    let list = |items: &[Value]| json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string();

    assert_eq!(plan(&s, &list(&applied)).await?, (0, "Plan: 3 unchanged.\n".into()));

    let secret = json!({"namespace": NAMESPACE, "name": "new", "key": "k"});
    let mut adopter = manifest(aws::IAM_GROUP, "theirs", json!({}));
    adopter["spec"]["adoptionPolicy"] = json!("IfUnowned");
    let (code, text) = plan(&s, &list(&[
        applied[0].clone(),
        vpc("edited", "10.0.0.0/16", "b"),
        vpc("moved", "10.9.0.0/16", "a"),
        vpc("new", "10.1.0.0/16", "a"),
        manifest(aws::SUBNET, "new", json!({"cidrBlock": "10.1.1.0/24", "vpcIdRef": {"name": s.name("new")}})),
        json!({"apiVersion": "v1", "kind": "Secret", "metadata": secret, "stringData": {"k": "planted-secret"}}),
        manifest(PARAMETER, "password", json!({"type": "SecureString", "valueSecretRef": secret})),
        adopter,
    ]))
    .await?;
    for line in [
        "tags.team: \"a\" -> \"b\"\n",
        "cidrBlock: \"10.0.0.0/16\" -> \"10.9.0.0/16\"  # forces replacement\n",
        "To approve the replacement: kubectl annotate",
        "vpcId: (known after apply)\n",
        "value: (sensitive)\n",
        "Plan: 3 to create, 1 to adopt, 1 to update, 1 to replace, 1 unchanged.\n",
    ] {
        assert!(text.contains(line), "no {line:?} in:\n{text}");
    }
    assert!(code == 2 && !text.contains("planted-secret"), "{code}: {text}");

    let bad = [vpc("bad", "10.0.0.0/99", "a"), manifest(aws::IAM_GROUP, "theirs", json!({}))];
    let (code, text) = plan(&s, &format!("{}\n---\n{}\n", bad[0], bad[1])).await?;
    for part in [
        "manifests.yaml:1) will not work",
        "spec.forProvider.cidrBlock",
        "manifests.yaml:3)",
        "already exists",
    ] {
        assert!(code == 1 && text.contains(part), "no {part:?} in {code}:\n{text}");
    }
    assert_eq!((aws.writes(), s.api_server().writes()), writes);
    Ok(())
}
