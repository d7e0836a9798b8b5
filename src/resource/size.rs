//! Keeps objects and their state within what Kubernetes can store.

use kube::api::DynamicObject;
use serde::Serialize;

use crate::{
    api::ManagedStatus,
    lifecycle::ReconcileError,
    schema::{Layout, Value},
};

/// etcd's default limit on a request.
const MAX_OBJECT: usize = 1536 << 10;
/// What the annotations and conditions that the operator must write may take.
const HEADROOM: usize = 64 << 10;
/// The most that the observed values take, so that they do not keep the spec from growing.
const MAX_OBSERVED: usize = 256 << 10;
/// The state of a create holds the arguments several times over.
const MAX_ARGUMENTS: usize = 4 << 20;

fn json_size(value: &impl Serialize) -> usize {
    serde_json::to_vec(value).map_or(0, |json| json.len())
}

/// The object without its status.
fn own_size(object: &DynamicObject) -> usize {
    json_size(&object.metadata) + json_size(&object.data["spec"])
}

/// Refuses arguments whose result could not be saved. `referenced` is the size of `status.references`.
pub fn check_size(
    object: &DynamicObject,
    layout: &Layout,
    arguments: [&Value; 2],
    referenced: usize,
) -> Result<(), ReconcileError> {
    let sizes = || {
        let fields = ["spec.forProvider", "spec.initProvider"].into_iter().zip(arguments);
        fields.flat_map(|(root, value)| {
            let size = move |name| value.get(name).strings().iter().map(|text| text.len()).sum::<usize>();
            layout.slots.iter().map(move |slot| (size(&slot.name), root, &slot.spelled))
        })
    };
    let (what, size, limit) = match (sizes().map(|(size, ..)| size).sum(), own_size(object) + referenced) {
        (size, _) if size > MAX_ARGUMENTS => ("the arguments take", size, MAX_ARGUMENTS),
        (_, size) if size > MAX_OBJECT - HEADROOM => ("the object takes", size, MAX_OBJECT - HEADROOM),
        _ => return Ok(()),
    };
    let field = sizes().max().map_or("spec".into(), |(_, root, name)| format!("{root}.{name}"));
    Err(ReconcileError::Invalid(format!(
        "{field}: {what} {} KiB, and the limit is {} KiB; make this field smaller",
        size.div_ceil(1024),
        limit >> 10
    )))
}

/// Leaves the largest observed values, and the end of a long plan, out of a status that would be too large.
pub fn trim_status(status: &mut ManagedStatus, object: &DynamicObject) {
    let taken = own_size(object) + json_size(&status.references) + HEADROOM / 2;
    let room = MAX_OBJECT.saturating_sub(taken).min(MAX_OBSERVED);
    while json_size(&status.plan) > room / 4 && !status.plan.is_empty() {
        status.plan.truncate(status.plan.len() / 2);
    }
    let Some(fields) = status.at_provider.as_object_mut() else { return };
    while json_size(fields) + json_size(&status.plan) > room {
        let largest = fields.iter().max_by_key(|(_, value)| json_size(value)).map(|(name, _)| name.clone());
        let Some(name) = largest else { return };
        fields.remove(&name);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_values_that_do_not_fit_are_left_out_of_the_status() {
        let observed = |spec_size: usize, value_size: usize| {
            let object = json!({"metadata": {}, "spec": {"forProvider": {"body": "x".repeat(spec_size)}}});
            let at_provider = json!({"arn": "a", "body": "x".repeat(value_size)});
            let mut status = ManagedStatus { at_provider, ..ManagedStatus::default() };
            trim_status(&mut status, &serde_json::from_value(object).unwrap());
            status.at_provider.as_object().unwrap().len()
        };
        assert_eq!(
            [observed(200_000, 200_000), observed(0, 300_000), observed(1_450_000, 200_000)],
            [2, 1, 1]
        );
    }
}
