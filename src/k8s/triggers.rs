//! Turns a watch into a controller's triggers.

use futures::{Stream, TryStreamExt, stream};
use kube::runtime::watcher::{self, Event};

/// The objects that were applied, each once the store has it.
///
/// A store shows a list only when all of it has come, and a controller drops a trigger for an object that is not in
/// its store. With `applied_objects`, what was made while the watch was down would never be reconciled.
pub fn once_stored<K>(
    reflected: impl Stream<Item = watcher::Result<Event<K>>>,
) -> impl Stream<Item = watcher::Result<K>> {
    let mut listed = Vec::new();
    let due = move |event| match event {
        Event::Apply(object) => vec![object],
        Event::Delete(_) => Vec::new(),
        Event::Init => {
            listed.clear();
            Vec::new()
        }
        Event::InitApply(object) => {
            listed.push(object);
            Vec::new()
        }
        Event::InitDone => std::mem::take(&mut listed),
    };
    reflected.map_ok(due).map_ok(|objects| stream::iter(objects.into_iter().map(Ok))).try_flatten()
}

#[cfg(test)]
mod tests {
    use futures::StreamExt;
    use k8s_openapi::api::core::v1::ConfigMap;
    use kube::{
        ResourceExt,
        api::ObjectMeta,
        runtime::{
            WatchStreamExt,
            reflector::{self, ObjectRef},
        },
    };

    use super::*;

    #[tokio::test]
    async fn an_object_that_a_second_list_brings_is_in_the_store_when_it_is_triggered() {
        let named = |name: &str| ConfigMap {
            metadata: ObjectMeta { name: Some(name.into()), ..ObjectMeta::default() },
            ..ConfigMap::default()
        };
        let events = [
            vec![Event::Init, Event::InitDone, Event::Apply(named("old"))],
            vec![Event::Init, Event::InitApply(named("of a list that broke off"))],
            vec![
                Event::Init,
                Event::InitApply(named("new")),
                Event::InitApply(named("old")),
                Event::InitDone,
            ],
        ];
        let (store, writer) = reflector::store();
        let triggers = once_stored(stream::iter(events.concat()).map(Ok).reflect(writer));
        let stored = |object: ConfigMap| store.get(&ObjectRef::from_obj(&object)).map(|it| it.name_any());
        let found: Vec<_> = triggers.map_ok(stored).try_collect().await.unwrap();
        assert_eq!(found, ["old", "new", "old"].map(|name| Some(name.to_owned())));
    }
}
