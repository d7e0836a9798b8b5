//! Changing a Provider's version, between two real AWS providers.

use std::os::unix::fs::symlink;

use holdfast_e2e::{
    host::{Run, Toolset},
    prelude::*,
};

scenarios![an_upgrade_carries_state_over_and_one_that_would_lose_a_field_is_refused];

const OLD: &str = "6.9.0";
const NEW: &str = Aws::PROVIDER.version;
/// Its state has schema version 0 in the old provider, and 1 in the new.
const LAUNCH_TEMPLATE: Kind = Kind::new("aws_launch_template", "ec2", "LaunchTemplate");

async fn an_upgrade_carries_state_over_and_one_that_would_lose_a_field_is_refused(s: Private) -> Result<()> {
    s.operator().flag("--provider-mirror", &both_versions().await?).restart().await?;
    let provider =
        s.serve_only::<Aws>(&[LAUNCH_TEMPLATE.terraform_type, aws::IAM_POLICY.terraform_type]).await?;
    assert_eq!(ask_for(&provider, OLD).await?.at("/status/version"), OLD);
    let aws = s.aws().await?;
    let template = aws.create(LAUNCH_TEMPLATE, "web", json!({"instanceType": "t3.micro"})).await?;
    let id = template.ready().await?.external_name().to_owned();
    assert_eq!(stored_versions(&s).await?, json!([OLD, 0]));
    let runs = |pid| std::fs::read_to_string(format!("/proc/{pid}/cmdline")).unwrap_or_default();
    assert!(s.operator().provider_pids()?.into_iter().any(|pid| runs(pid).contains(OLD)));

    assert!(ask_for(&provider, NEW).await?.is("Ready=True"));
    let upgraded = || async { Ok((stored_versions(&s).await? == json!([NEW, 1])).then_some(())) };
    eventually("the new provider has upgraded the state", upgraded).await?;
    aws.sees_more("DescribeLaunchTemplates", 2).await?;
    assert_eq!(
        (template.ready().await?.external_name(), aws.writes()),
        (&*id, vec!["CreateLaunchTemplate".into()])
    );

    // Only the new provider has this argument.
    let document = json!({"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "s3:*", "Resource": "*"}]});
    let arguments = json!({"policy": document.to_string(), "delayAfterPolicyCreationInMs": 1});
    let policy = aws.create(aws::IAM_POLICY, "read", arguments).await?;
    policy.ready().await?;
    let refused = ask_for(&provider, OLD).await?;
    assert!(refused.is("Ready=False/UpgradeRefused") && refused.at("/status/version") == NEW);
    assert!(refused.says(&format!("{}: spec.forProvider.delayAfterPolicyCreationInMs", policy.name())));
    assert!(refused.says("cannot read the state of aws_launch_template"));
    assert_eq!(policy.get().await?.at("/spec/forProvider/delayAfterPolicyCreationInMs"), 1);

    template.delete().await?;
    aws.deletes_clean(aws::IAM_POLICY, &policy).await?;
    provider
        .wait_until("nothing stands in the way", |it| it.is("Ready=True") && it.at("/status/version") == OLD)
        .await?;
    Ok(())
}

async fn ask_for(provider: &Object, version: &str) -> Result<Snapshot> {
    provider.patch(json!({"spec": {"version": version}})).await?;
    provider.wait_until("the version has been considered", Snapshot::is_current).await
}

/// The provider's and the schema's version in the cluster's one state.
async fn stored_versions(s: &Private) -> Result<Value> {
    let template = "go-template={{range .items}}{{.data.record | base64decode}}{{end}}";
    let stored = s
        .cluster()
        .kubectl(&["get", "secrets", "-n", NAMESPACE, "-l", "holdfast.dev/record", "-o", template])
        .await?;
    let state = serde_json::from_str::<Value>(&stored)?["state"].take();
    Ok(json!([state["providerVersion"], state["schemaVersion"]]))
}

async fn both_versions() -> Result<String> {
    let mirror = Run::current()?.folder("mirror")?;
    for (host, toolset) in [("new.test", Toolset::Providers), ("old.test", Toolset::OldProvider)] {
        symlink(toolset.prefix().await?.join("plugins/registry.terraform.io"), mirror.join(host))?;
    }
    Ok(mirror.to_string_lossy().into())
}
