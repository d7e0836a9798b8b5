//! What a person does at a terminal or in the cloud's console.

use holdfast_e2e::host::{Run, Toolset, command, output};
use holdfast_e2e::operator::holdfast;
use holdfast_e2e::prelude::*;

pub const CREATE_INTENT: &str = "holdfast.dev/create";
pub const EXTERNAL_NAME: &str = "crossplane.io/external-name";
pub const PAUSED: &str = "crossplane.io/paused";
pub const PENDING: &str = "crossplane.io/external-create-pending";
pub const SUCCEEDED: &str = "crossplane.io/external-create-succeeded";
pub const FAILED: &str = "crossplane.io/external-create-failed";
pub const RESOLVE: &str = "holdfast.dev/resolve";

pub const TRUST_POLICY: &str = r#"{"Version":"2012-10-17","Statement":[
    {"Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"},"Action":"sts:AssumeRole"}]}"#;

/// The arguments of a VPC.
pub fn network() -> Value {
    json!({"region": "us-east-1", "cidrBlock": "10.0.0.0/16"})
}

/// The manifest of a VPC that has these annotations.
pub fn annotated_network(annotations: Value) -> Value {
    json!({"metadata": {"annotations": annotations}, "spec": {"forProvider": network()}})
}

/// Makes a VPC in the console, and returns its id.
pub async fn make_vpc(aws: &Aws) -> Result<String> {
    let made = aws.call("ec2", "CreateVpc", json!({"CidrBlock": "10.0.0.0/16"})).await?;
    Ok(made["Vpc"]["VpcId"].as_str().context("CreateVpc gave no id")?.to_owned())
}

/// Tags an EC2 resource in the console.
pub async fn set_tag(aws: &Aws, id: &str, key: &str, value: &str) -> Result<()> {
    let tags = json!({"Resources": [id], "Tags": [{"Key": key, "Value": value}]});
    aws.call("ec2", "CreateTags", tags).await.map(drop)
}

/// A tag in the cloud's description of a resource.
pub fn tag<'a>(document: &'a Value, key: &str) -> Option<&'a str> {
    document["Tags"].as_array()?.iter().find(|tag| tag["Key"] == key)?["Value"].as_str()
}

/// Makes a user in the console, and applies an access key for it. No search can find an access key.
pub async fn access_key(aws: &Account<Aws>) -> Result<Object> {
    aws.call("iam", "CreateUser", json!({"UserName": "robot"})).await?;
    aws.create(aws::IAM_ACCESS_KEY, "key", json!({"user": "robot"})).await
}

/// Asks for a reconcile of the object, and returns the object as that reconcile left it.
pub async fn reconcile_now(object: &Object) -> Result<Snapshot> {
    let token = Run::current()?.serial().to_string();
    object.annotate("crossplane.io/reconcile-requested-at", &token).await?;
    object.wait_until("is reconciled again", |seen| *seen.at("/status/lastHandledReconcileAt") == token).await
}

/// The Secret with the object's state.
pub async fn state_secret_of(s: &Scenario, object: &Object) -> Result<Object> {
    let suffix = format!("/{}", object.name());
    let is_its = |it: &&Snapshot| {
        it.at("/metadata/labels/holdfast.dev~1record").is_string()
            && it.annotation("holdfast.dev/object").is_some_and(|of| of.ends_with(&suffix))
    };
    let secrets = s.cluster().list("v1", "Secret", Some(NAMESPACE)).await?;
    let state = secrets.iter().find(is_its).with_context(|| format!("{object} has no state"))?;
    s.cluster().object("v1", "Secret", Some(NAMESPACE), state.name()).await
}

/// Erases the object and its state, as the loss of the cluster would.
pub async fn lose(s: &Scenario, object: &Object) -> Result<()> {
    let state = state_secret_of(s, object).await?;
    object.erase().await?;
    state.erase().await
}

/// The command line that a Stalled message offers for this answer.
pub fn offer(stalled: &Snapshot, answer: &str) -> Result<String> {
    let message = stalled.message("Stalled");
    let mut lines = message.lines().filter_map(|line| Some(&line[line.find("kubectl annotate")?..]));
    let line = lines.find(|line| line.contains(&format!(":{answer}")));
    Ok(line.with_context(|| format!("no `{answer}` is offered in: {message}"))?.to_owned())
}

/// The command line that adopts `id`, where the message leaves the id to be put in.
pub fn offer_to_adopt(stalled: &Snapshot, id: &str) -> Result<String> {
    Ok(offer(stalled, "adopt:ID")?.replace("adopt:ID", &format!("adopt:{id}")))
}

/// Pastes a kubectl line into a shell.
pub async fn paste(s: &Scenario, line: &str) -> Result<()> {
    let mut shell = command("/bin/sh")?;
    shell.env("PATH", Toolset::Kubernetes.prefix().await?.join("bin"));
    shell.env("KUBECONFIG", s.cluster().kubeconfig()).env("KUBECACHEDIR", Run::current()?.folder("kubectl")?);
    output(shell.args(["-c", line])).await.map(drop)
}

/// Runs `holdfast resolve` on the object.
pub async fn resolve(s: &Scenario, object: &Object, answer: &[&str]) -> Result<String> {
    run_holdfast(s, &[&["resolve", &object.to_string()], answer].concat()).await
}

/// Runs a `holdfast` command as the cluster's administrator.
pub async fn run_holdfast(s: &Scenario, arguments: &[&str]) -> Result<String> {
    output(holdfast()?.env("KUBECONFIG", s.cluster().kubeconfig()).args(arguments)).await
}
