//! Under default settings nothing leaks, nothing is lost, and one fault does not stop the rest.

mod absence;
mod access;
mod endpoints;
mod files;
mod leadership;
mod limits;
pub mod namespace;
mod outages;
mod retention;
mod sizes;
mod upgrade;

use holdfast_e2e::{prelude::*, scenario::Case};

const S3_OBJECT: Kind = Kind::new("aws_s3_object", "s3", "Object");
const POLL_INTERVAL: &str = "crossplane.io/poll-interval";

pub fn cases() -> Vec<Case> {
    let modules = [
        outages::cases,
        retention::cases,
        absence::cases,
        access::cases,
        endpoints::cases,
        files::cases,
        leadership::cases,
        limits::cases,
        sizes::cases,
        upgrade::cases,
    ];
    modules.into_iter().flat_map(|cases| cases()).collect()
}

/// Waits until the object's status is about its present spec.
async fn observed(object: &Object) -> Result<Snapshot> {
    let is_observed =
        |seen: &Snapshot| seen.at("/status/observedGeneration") == seen.at("/metadata/generation");
    object.wait_until("has been observed", is_observed).await
}

/// Waits until the object is Ready or Stalled, and checks that it is Stalled for this reason.
async fn refused(object: &Object, reason: &str) -> Result<Snapshot> {
    let is_decided = |seen: &Snapshot| seen.is_current() && (seen.is("Ready") || seen.is("Stalled"));
    let seen = object.wait_until("is Ready or Stalled", is_decided).await?;
    ensure!(seen.is(&format!("Stalled=True/{reason}")), "{object} is not {reason}: {:?}", seen.conditions());
    Ok(seen)
}

/// Waits until the object says `text`, or until `harm` has been done, which the caller goes on to rule out.
async fn says_unless(object: &Object, text: &str, harm: impl Fn() -> bool) -> Result<()> {
    let probe = || async { Ok((harm() || object.get().await?.says(text)).then_some(())) };
    eventually(&format!("{object} says {text:?}"), probe).await
}

/// The names of the Secrets in the operator's namespace that match a label selector.
async fn secrets_labelled(s: &Scenario, selector: &str) -> Result<Vec<String>> {
    let names =
        s.cluster().kubectl(&["get", "secrets", "-n", NAMESPACE, "-l", selector, "-o", "name"]).await?;
    Ok(names.lines().map(String::from).collect())
}
