//! Life after the create: policies, changes, references, Secrets, configs and removal.

mod changes;
mod configs;
mod policies;
mod references;
mod removal;
mod secrets;

use std::sync::atomic::{AtomicU32, Ordering};

use holdfast_e2e::{prelude::*, scenario::Case};

const EXTERNAL_NAME: &str = "crossplane.io/external-name";
const POLL_INTERVAL: &str = "crossplane.io/poll-interval";
const TRUST: &str = r#"{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}"#;

pub fn cases() -> Vec<Case> {
    let modules =
        [secrets::cases, changes::cases, references::cases, removal::cases, policies::cases, configs::cases];
    modules.into_iter().flat_map(|cases| cases()).collect()
}

/// Asks for a reconcile, and returns the object as that reconcile left it.
async fn reconciled(object: &Object) -> Result<Snapshot> {
    static REQUESTS: AtomicU32 = AtomicU32::new(0);
    let token = REQUESTS.fetch_add(1, Ordering::Relaxed).to_string();
    object.annotate("crossplane.io/reconcile-requested-at", &token).await?;
    object.wait_until("is reconciled again", |seen| *seen.at("/status/lastHandledReconcileAt") == token).await
}

/// Waits until the object is Ready and shows this value, so that an update to it has finished.
async fn shows(object: &Object, pointer: &str, value: Value) -> Result<Snapshot> {
    let pointer = format!("/status/atProvider/{pointer}");
    object.wait_until(&format!("shows {value} at {pointer}"), |seen| *seen.at(&pointer) == value).await?;
    object.ready().await
}

/// A manifest that is never polled, so that only a watch can bring it a reconcile.
fn unpolled(spec: Value) -> Value {
    json!({"metadata": {"annotations": {POLL_INTERVAL: "1h"}}, "spec": spec})
}

/// A manifest that only observes the resource with this external name.
fn observing(name: &str) -> Value {
    let spec = json!({"managementPolicies": ["Observe"], "forProvider": {}});
    json!({"metadata": {"annotations": {EXTERNAL_NAME: name}}, "spec": spec})
}

/// Makes a VPC behind the operator's back, and returns its id.
async fn console_vpc(aws: &Aws, cidr: &str) -> Result<String> {
    let made = aws.call("ec2", "CreateVpc", json!({"CidrBlock": cidr})).await?;
    Ok(made["Vpc"]["VpcId"].as_str().context("the VPC has no id")?.to_owned())
}

/// A role as the cloud describes it.
async fn role_in_cloud(aws: &Aws, role: &Object) -> Result<Value> {
    Ok(aws.call("iam", "GetRole", json!({"RoleName": role.name()})).await?["Role"].take())
}
