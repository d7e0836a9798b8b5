//! The gate, as seen from outside the operator. Every provider keeps its default retry settings.

mod journal;
mod kinds;
mod proxy;
mod replay;
mod resend;
mod state;

use holdfast_e2e::prelude::*;
use holdfast_e2e::{proxy::Fault, scenario::Case, wait::eventually_within};

const CLOUD_CALLS: &str = "holdfast_cloud_calls_total";
/// Some scenarios run dozens of creates at once, and wait first for whichever ends last.
const BUSY: Duration = Duration::from_secs(420);

pub fn cases() -> Vec<Case> {
    let modules = [resend::cases(), kinds::cases(), replay::cases(), journal::cases(), proxy::cases()];
    modules.into_iter().flatten().collect()
}

/// An account with the default settle window. The gate withholds a write whose journal takes a quarter of the
/// window to save, and a busy machine can take that long with the test environment's.
async fn patient(s: &Scenario) -> Result<Account<Aws>> {
    let aws = s.aws().await?;
    aws.configure(json!({"settleWindow": "2m"})).await?;
    Ok(aws)
}

/// Deletes objects of a [`patient`] account whose replies were lost. Each first looks for twins for a whole window.
async fn delete_found(aws: &Account<Aws>, objects: &[Object]) -> Result<()> {
    aws.configure(json!({"settleWindow": "5s"})).await?;
    delete_all(&objects.iter().map(|object| object.within(BUSY)).collect::<Vec<_>>()).await?;
    aws.configure(json!({"settleWindow": "2m"})).await
}

/// Whether the provider made the call for a create or its replay, rather than for a lookup, read or update.
fn is_of_a_create(call: &Call) -> bool {
    call.header("user-agent").contains("holdfast-create/")
}

/// Waits until the object is Ready, and checks how its taint ended. `None` is an object that never had one.
async fn ends(object: &Object, reason: Option<&str>) -> Result<Snapshot> {
    let seen = object.within(BUSY).ready().await?;
    let taint = seen.condition("Tainted").map(|taint| taint.to_string());
    let wanted = reason.map(|reason| format!("Tainted=False/{reason}"));
    ensure!(taint == wanted, "{object} ended as {taint:?}, and should have as {wanted:?}");
    Ok(seen)
}

/// Waits until a fault holds a call of each of so many creates.
async fn holds(fault: &Fault, creates: usize) -> Result<()> {
    let probe = || async { Ok((fault.hits() >= creates).then_some(())) };
    eventually_within(BUSY, &format!("{creates} creates are held"), probe).await
}

/// Makes a VPC at the console, and returns its id.
async fn network(aws: &Aws) -> Result<Value> {
    Ok(aws.call("ec2", "CreateVpc", json!({"CidrBlock": "10.9.0.0/16"})).await?["Vpc"]["VpcId"].take())
}
