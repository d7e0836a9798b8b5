//! The one place where a managed resource's status is made and written.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use kube::Client;
use serde_json::json;

use crate::{
    api::{ConditionUpdate, GoDuration, ManagedStatus, annotations::RECONCILE_REQUESTED},
    external::ProviderClient,
    k8s::{replace_status, request_failed, unless_gone},
    lifecycle::ReconcileError,
    resolve::Resolved,
    resource::{ManagedObject, trim_status},
};

/// An operation is never cancelled, but after this long the object says that it is slow.
const OVERRUN: Duration = Duration::from_secs(3600);

/// The status after a reconcile that ended with these statements.
pub fn next_status(
    object: &ManagedObject,
    statements: Vec<ConditionUpdate>,
    client: &ProviderClient,
    resolved: Option<&Resolved>,
) -> ManagedStatus {
    let (generation, now) = (object.raw.metadata.generation, Timestamp::now());
    let mut status = object.status.clone();
    status.observed_generation = generation.unwrap_or_default();
    status.last_handled_reconcile_at =
        object.annotation(RECONCILE_REQUESTED).map(Into::into).or(status.last_handled_reconcile_at);
    for statement in statements {
        let statement = match statement {
            ConditionUpdate::Set(kind, holds, reason, message) => {
                ConditionUpdate::Set(kind, holds, reason, client.redactor.clean_long(&message))
            }
            clear => clear,
        };
        status.conditions.apply(statement, generation, now);
    }
    if status.conditions.get("UpToDate").is_some_and(|it| it.observed_generation != generation) {
        // It was said of an earlier spec, and this one could not be planned.
        status.conditions.apply(ConditionUpdate::Clear("UpToDate"), generation, now);
    }
    // What a read showed is this object's business only if the resource turned out to be its own.
    let foreign = status
        .conditions
        .get("Stalled")
        .is_some_and(|it| ["OwnedElsewhere", "AlreadyExists"].contains(&&*it.reason));
    if let Some(state) = client.state.as_ref().filter(|_| !foreign) {
        let spec = &object.spec;
        status.at_provider =
            object.kind.entry.layout.show_for(&state.value, [&spec.for_provider, &spec.init_provider]);
    }
    if let Some(resolved) = resolved {
        status.references.clone_from(&resolved.references);
    }
    if let Some(plan) = &client.plan {
        status.plan = plan.changes.iter().map(|change| client.redactor.clean_change(change)).collect();
    }
    trim_status(&mut status, &object.raw);
    status
}

/// What to say of an operation that began at this time, if it has run for too long.
pub fn overrun(began: Option<Instant>) -> Option<ConditionUpdate> {
    let message = format!("it has run for more than {}, and is left to finish", GoDuration(OVERRUN));
    (began?.elapsed() > OVERRUN).then_some(ConditionUpdate::Set("AsyncOperation", false, "Ongoing", message))
}

pub async fn write_status(
    client: &Client,
    object: &ManagedObject,
    status: &ManagedStatus,
) -> Result<(), ReconcileError> {
    let mut raw = object.raw.clone();
    raw.data["status"] = json!(status);
    raw.metadata.managed_fields = None;
    unless_gone(replace_status(&object.key.api(client), &raw).await)
        .map_err(|error| request_failed("write the status", &error))
}
