//! The annotations, as users write them.

use holdfast_e2e::prelude::*;

pub const PROTECT: &str = "holdfast.dev/protect";
pub const MOVED_FROM: &str = "holdfast.dev/moved-from";
pub const MOVED_TO: &str = "holdfast.dev/moved-to";
pub const IDENTITY: &str = "holdfast.dev/identity";
pub const ALLOW_REPLACEMENT: &str = "holdfast.dev/allow-replacement";
pub const CREATE_BEFORE_DESTROY: &str = "holdfast.dev/create-before-destroy";

pub fn annotated(annotations: Value, spec: Value) -> Value {
    json!({"metadata": {"annotations": annotations}, "spec": spec})
}

/// Runs the `kubectl annotate` that follows `purpose` in one of the object's messages.
pub async fn follow_advice(s: &Scenario, object: &Object, purpose: &str) -> Result<()> {
    let conditions = object.says(purpose).await?.conditions();
    let advice = conditions.iter().find_map(|it| it.message.split_once(purpose)?.1.split_once("kubectl "));
    let command = advice.and_then(|(_, rest)| rest.lines().next()).context("no command is offered")?;
    let words: Vec<_> = command.split(' ').map(|word| word.trim_matches('\'')).collect();
    s.cluster().kubectl(&words).await.map(drop)
}
