//! Expressions, outputs, and references across namespaces.

mod expressions;
mod grants;
mod outputs;

use holdfast_e2e::{prelude::*, scenario::Case};

const QUEUE: Kind = Kind::new("aws_sqs_queue", "sqs", "Queue");

pub fn cases() -> Vec<Case> {
    [expressions::cases, outputs::cases, grants::cases].into_iter().flat_map(|cases| cases()).collect()
}

/// A manifest that is never polled, so that only a watch can bring it a reconcile.
fn unpolled(spec: Value) -> Value {
    json!({"metadata": {"annotations": {"crossplane.io/poll-interval": "1h"}}, "spec": spec})
}

/// An entry of `spec.inputs` for a cluster-scoped AWS object.
fn input(kind: Kind, name: &str) -> Value {
    json!({"apiVersion": format!("{}.aws.holdfast.dev/v1beta1", kind.group), "kind": kind.kind, "name": name})
}

/// Waits until an object has this value at a JSON pointer.
async fn has(object: &Object, pointer: &str, value: impl Into<Value>) -> Result<Snapshot> {
    let value = value.into();
    object.wait_until(&format!("has {value} at {pointer}"), |seen| *seen.at(pointer) == value).await
}
