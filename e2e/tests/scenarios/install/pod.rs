//! What a container allows and lacks.

use holdfast_e2e::operator::binary;
use holdfast_e2e::prelude::*;

use super::{Bare, container::image, in_testenv, provider_spec};

scenarios![any_user_can_run_a_credential_process_and_workers_fit_the_memory_limit];

/// OpenShift picks a user that the image has never heard of.
async fn any_user_can_run_a_credential_process_and_workers_fit_the_memory_limit(s: Bare) -> Result<()> {
    let aws = s.context.tenant::<Aws>().await?;
    let keys = json!({"Version": 1, "AccessKeyId": aws.access_key(), "SecretAccessKey": aws::SECRET_KEY});
    let metadata = json!({"namespace": NAMESPACE, "name": "aws"});
    let data = json!({"config": format!("[default]\ncredential_process = echo '{keys}'\n")});
    s.cluster
        .apply(&json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data}))
        .await?;

    let mut provider = provider_spec(&aws, &["aws_iam_group"]);
    let config =
        provider["providerConfigs"]["default"]["config"].as_object_mut().context("there is no config")?;
    config.retain(|name, _| !name.ends_with("SecretRef"));
    let mut values = in_testenv(json!({
        "replicas": 1, "providers": {"aws": provider},
        "podSecurityContext": {"runAsUser": 1_000_680_000, "runAsGroup": 0},
        "extraVolumes": [{"name": "aws", "configMap": {"name": "aws", "items": [{"key": "config", "path": "config"}]}}],
        "extraVolumeMounts": [{"name": "aws", "mountPath": "/etc/aws"}],
    })).await?;
    let variables = values["extraEnv"].as_array_mut().context("there are no variables")?;
    variables.push(json!({"name": "AWS_CONFIG_FILE", "value": "/etc/aws/config"}));
    s.node.helm(&["install", "--wait"], &values).await?;

    let group = json!({
        "apiVersion": "iam.aws.holdfast.dev/v1beta1", "kind": "Group",
        "metadata": {"name": "staff"}, "spec": {"forProvider": {"path": "/"}},
    });
    s.cluster.apply(&group).await?.ready().await?;
    assert_eq!(aws.count(aws::IAM_GROUP).await?, 1);
    // Only a real container has a limit.
    assert!(image().is_none() || s.node.logs().await?.contains(r#""count":7,"mebibytes":512"#));
    Ok(())
}

/// Restarts the operator under a soft limit on open files, and serves more kinds than that.
pub async fn serves_more_kinds_than_open_files(s: &Private, limit: u32, types: &[&str]) -> Result<()> {
    let lower = format!(r#"ulimit -Sn {limit} && exec "$0" "$@""#);
    s.operator()
        .launch_with(["sh".into(), "-c".into(), lower, binary()?.display().to_string()])
        .restart()
        .await?;
    let aws = s.aws().await?;
    let provider = s.serve_only::<Aws>(&[types, &["aws_iam_group"]].concat()).await?;
    let served = provider.within(Duration::from_secs(800)).ready().await?;
    assert!(served.at("/status/kinds").as_u64() > Some(limit.into()), "{served}");

    let group = json!({"spec": {"forProvider": {}}});
    let group = s.apply(&aws.manifest(aws::IAM_GROUP, "staff", group)).await?;
    aws.holds_one(aws::IAM_GROUP, &group).await?;
    // A delete waits until every kind has been listed.
    aws.deletes_clean(aws::IAM_GROUP, &group).await?;
    assert!(!s.operator_log()?.contains("Too many open files"));
    Ok(())
}
