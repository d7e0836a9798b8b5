//! What deleting an object would lead to. The object in the cluster decides that, whatever its manifest said.

use kube::ResourceExt;

use super::{Action, Forecast};
use crate::{
    api::annotations::{PAUSED, PROTECT},
    catalog::DeleteEffect,
    lifecycle::Phase,
    reconcile::Connector,
    resource::ManagedObject,
};

impl Forecast {
    /// What deleting this live object would lead to.
    pub async fn of_deletion(connector: &Connector, object: &ManagedObject) -> Self {
        let config = connector.configs.get(&object.config(), &object.key, false).await;
        let (action, note) = fate(object, config.is_ok_and(|it| it.spec.observe_only));
        let loses_data = action == Action::Destroy && object.kind.entry.stateful;
        Self { loses_data, ..Self::new(&object.key, action, note) }
    }
}

fn fate(object: &ManagedObject, is_read_only: bool) -> (Action, Option<String>) {
    if object.is_protected() {
        let advice = format!("to delete it, first remove its annotation {PROTECT}, in a change of its own");
        return (Action::Refuse, Some(advice));
    }
    let (entry, annotated, allowed) = (&object.kind.entry, object.annotated(), object.spec.allowed().ok());
    let id = annotated.intent().and_then(|intent| intent.phase.held()).map(|held| &held.resource.id);
    let is_vacant = annotated.intent().is_some_and(|intent| intent.phase == Phase::Vacant);
    let is_paused = object.annotation(PAUSED) == Some("true") || !allowed.is_some_and(|it| it.observe);
    let (action, why) = match allowed {
        Some(allowed) if !allowed.delete => (Action::Keep, Some("its policies do not allow a destroy")),
        // The operator adds its finalizer before it makes or takes anything.
        _ if is_vacant || object.raw.finalizers().is_empty() => return (Action::None, None),
        _ if entry.effects.delete(&entry.layout, &object.spec.for_provider) == DeleteEffect::Nothing => {
            (Action::Keep, Some("its provider's delete leaves the resource as it is"))
        }
        _ if is_paused => (Action::Destroy, Some("the destroy waits while the object is paused")),
        _ if is_read_only => (Action::Destroy, Some("the destroy waits while its config is observeOnly")),
        _ => (Action::Destroy, None),
    };
    let lines: Vec<_> =
        id.map(|id| format!("its id is {id}")).into_iter().chain(why.map(Into::into)).collect();
    (action, (!lines.is_empty()).then(|| lines.join("\n")))
}
