//! Objects that take over another's resource, by `moved-from`.

use std::collections::{HashMap, HashSet};

use kube::{Client, ResourceExt, api::DynamicObject};

use crate::{
    api::annotations::{CREATE_INTENT, MOVED_FROM, MOVED_TO, PROTECT},
    k8s::{Key, describe},
    lifecycle::Annotated,
    operator::error::Error,
    reconcile::{Action, Connector, Forecast, forecast},
    resource::{ManagedObject, Registry, is_protected},
};

/// The live objects that manifests name as their predecessors, by the manifests' keys.
pub(super) type Moves = HashMap<Key, ManagedObject>;

/// The annotation does nothing once the new object has a resource, or if the old one does not exist.
pub(super) async fn find(
    client: &Client,
    registry: &Registry,
    manifests: &HashMap<Key, DynamicObject>,
) -> Result<Moves, Error> {
    let live = async |key: &Key| {
        let found = key.api(client).get_opt(&key.name).await;
        found.map_err(|error| Error::ReadObject(key.to_string(), describe(&error)))
    };
    let has_resource = |object: DynamicObject| {
        let annotated = Annotated::decode(object.annotations().get(CREATE_INTENT).map(String::as_str));
        annotated.intent().is_some_and(|intent| intent.phase.held().is_some())
    };
    let mut moves = Moves::new();
    for (key, manifest) in manifests {
        if let Some(kind) = registry.managed(&key.resource)
            && let Some(old) = named_by(key, manifest, MOVED_FROM).filter(|old| old != key)
            && !live(key).await?.is_some_and(has_resource)
            && let Some(old) = live(&old).await?
        {
            moves.extend(ManagedObject::parse(&kind, old).ok().map(|old| (key.clone(), old)));
        }
    }
    Ok(moves)
}

/// The object of the same kind that an annotation names, as `NAME` or `NAMESPACE/NAME`.
fn named_by(key: &Key, object: &DynamicObject, annotation: &str) -> Option<Key> {
    key.beside(object.annotations().get(annotation)?).ok()
}

/// Whether the old object lets this one have its resource.
pub(super) fn consents(old: &ManagedObject, new: &Key) -> bool {
    old.key.namespace == new.namespace || named_by(&old.key, &old.raw, MOVED_TO).as_ref() == Some(new)
}

/// What a move is judged against.
pub(super) struct Mover<'a> {
    pub connector: &'a Connector,
    pub moves: &'a Moves,
    /// The objects in the manifests.
    pub wanted: &'a HashSet<Key>,
}

impl Mover<'_> {
    /// What applying `manifest` as `key` would lead to, given that it takes over from `old`.
    pub(super) async fn forecast(&self, key: &Key, manifest: DynamicObject, old: &ManagedObject) -> Forecast {
        let blocked = |action, note: String| Forecast::new(key, action, Some(note));
        let forecast = if !consents(old, key) {
            let consent =
                format!("{MOVED_TO}: {}/{}", key.namespace.as_deref().unwrap_or_default(), key.name);
            blocked(Action::Error, format!("first give the old object the annotation {consent}"))
        } else if self.moves.values().filter(|it| it.key == old.key).count() > 1 {
            blocked(Action::Error, format!("several objects have this {MOVED_FROM}; leave it on one"))
        } else if self.wanted.contains(&old.key) {
            blocked(
                Action::Error,
                "the old object is still in these files, and would stall; remove it".into(),
            )
        } else if old.is_protected() && !is_protected(&manifest) {
            blocked(Action::Error, format!("the old object is protected; give this one {PROTECT} too"))
        } else if old.key.namespace != key.namespace {
            // Its references and Secrets are those of the new namespace, and its state is in the old one's name.
            blocked(Action::Move, "plan again after the move, to compare its arguments".into())
        } else if old.is_deleting() {
            blocked(Action::Move, "the old object is already being deleted".into())
        } else {
            self.as_successor(manifest, old).await
        };
        Forecast { object: key.to_string(), moved_from: Some(old.key.to_string()), ..forecast }
    }

    /// The resource will be compared with the new manifest just as if the old object had been edited.
    async fn as_successor(&self, mut manifest: DynamicObject, old: &ManagedObject) -> Forecast {
        manifest.annotations_mut().remove(MOVED_FROM);
        let mut forecast = forecast(self.connector, &old.kind, &old.key, manifest).await;
        if matches!(forecast.action, Action::None | Action::Update | Action::Differ) {
            forecast.action = Action::Move;
        }
        forecast
    }
}
