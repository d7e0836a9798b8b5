//! Writes `spec.outputs` to ConfigMaps and Secrets that several objects may share, and takes them away again.

use std::collections::BTreeMap;

use kube::{
    Api, Client, ResourceExt,
    api::{DeleteParams, DynamicObject, Preconditions},
};
use serde::Deserialize;

use super::output_record::Destination;
use crate::{
    api::{
        DOMAIN, Output, OutputKey,
        annotations::{MOVED_FROM, OWNER_OBJECT},
    },
    k8s::{Key, describe, has_code, is_name, post, request_failed, unless_gone},
    lifecycle::ReconcileError,
    resolve::{KubeResolver, ObjectReader, OutputValue, api_for, destination, output_values},
    resource::ManagedObject,
    schema::Value,
};

/// Objects that were applied together write at about the same time.
const TRIES: usize = 5;

/// Publishes the outputs of an object whose resource has this `state`. One that fails keeps its last value, and
/// does not hold up the others.
pub async fn publish_outputs(resolver: &KubeResolver, state: &Value) -> Result<(), ReconcileError> {
    let (objects, object) = (&resolver.objects, &resolver.object);
    let Some(arguments) = resolver.arguments.as_ref().filter(|_| !object.spec.outputs.is_empty()) else {
        return Ok(());
    };
    publish_values(objects, object, output_values(objects, object, &arguments.variables, state).await?).await
}

async fn publish_values(
    objects: &ObjectReader,
    object: &ManagedObject,
    values: Vec<OutputValue<'_>>,
) -> Result<(), ReconcileError> {
    let mut result = values.iter().try_for_each(|value| value.text.as_ref().map(drop).map_err(Clone::clone));
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    values.iter().for_each(|value| groups.entry(&value.destination).or_default().push(value));
    for (key, values) in groups {
        objects.follow(&object.key, key);
        // The sweep hears of the object even where the operator may not watch the destination.
        objects.follow(key, &object.key);
        let mut published = Err(ReconcileError::Stale);
        for _ in 0..TRIES {
            if published == Err(ReconcileError::Stale) {
                published = publish(&objects.client, object, key, &values).await;
            }
        }
        result = result.and(published);
    }
    result
}

async fn publish(
    client: &Client,
    object: &ManagedObject,
    key: &Key,
    values: &[&OutputValue<'_>],
) -> Result<(), ReconcileError> {
    let (api, writer) = (api_for(client, key), object.key.to_string());
    let at = values.first().map_or("spec.outputs", |value| &value.at);
    let failed = |error| match has_code(&error, 422) {
        true => ReconcileError::Invalid(format!("{at}: {}", describe(&error))),
        false => request_failed(&format!("write {at} to {key}"), &error),
    };
    let existing = api.get_opt(&key.name).await.map_err(failed)?;
    if existing.as_ref().is_some_and(|it| is_reserved(it, &writer)) {
        return Err(ReconcileError::Invalid(format!(
            "{at}: Holdfast keeps {key} for another purpose; pick another name"
        )));
    }
    let mut edited = Destination::new(key, existing.clone());
    if let Some(earlier) = object.moved(MOVED_FROM).filter(|it| it.namespace == object.key.namespace) {
        let earlier = earlier.to_string();
        values.iter().for_each(|value| edited.hand_over(&value.place.key, &earlier, &writer));
    }
    let kept: Vec<_> = values.iter().filter(|it| it.text != Ok(None)).map(|it| it.place).collect();
    edited.retain(&writer, &kept);
    let mut result = Ok(());
    for OutputValue { at, place, text, .. } in values {
        let Ok(Some(text)) = text else { continue };
        let written = edited.write(&writer, place, text);
        result = result.and(written.map_err(|why| ReconcileError::Invalid(format!("{at}: in {key}, {why}"))));
    }
    store(&api, existing, edited.finish()).await.map_err(failed)?;
    result
}

/// Whether it is the operator's own, or another object's connection Secret, which goes when that object does.
fn is_reserved(existing: &DynamicObject, writer: &str) -> bool {
    existing.labels().keys().any(|label| label.starts_with(&format!("{DOMAIN}/")))
        || existing.annotations().get(OWNER_OBJECT).is_some_and(|owner| owner != writer)
}

/// Removes from a ConfigMap or a Secret what its writers no longer ask for, and has it woken when they change.
pub async fn sweep_outputs(objects: &ObjectReader, key: &Key) -> kube::Result<()> {
    let api = api_for(&objects.client, key);
    let Some(existing) = api.get_opt(&key.name).await? else { return Ok(()) };
    let mut edited = Destination::new(key, Some(existing.clone()));
    let writers = edited.record.writers();
    for writer in &writers {
        match places_of(objects, writer, key).await {
            // Not being allowed to look does not show that it is gone.
            Err(error) if has_code(&error, 403) => {}
            places => edited.retain(writer, &places?.iter().collect::<Vec<_>>()),
        }
    }
    if writers.is_empty() { Ok(()) } else { store(&api, Some(existing), edited.finish()).await }
}

/// The places in `key` that a writer's outputs name. Whoever can edit the record can put any text there.
async fn places_of(objects: &ObjectReader, writer: &str, key: &Key) -> kube::Result<Vec<OutputKey>> {
    let is_possible = |it: &Key| {
        it.resource.contains('.')
            && is_name(&it.resource)
            && is_name(&it.name)
            && (it.namespace.is_none() || it.namespace == key.namespace)
    };
    let Some(writer) = Key::parse(writer).filter(is_possible) else { return Ok(Vec::new()) };
    objects.follow(key, &writer);
    let object = writer.api(&objects.client).get_opt(&writer.name).await?;
    let outputs = object.and_then(|it| Vec::<Output>::deserialize(&it.data["spec"]["outputs"]).ok());
    let mut places = Vec::new();
    for output in outputs.iter().flatten() {
        match destination(&writer, output, "") {
            Ok((it, place)) => places.extend((it == *key).then(|| place.clone())),
            // A slip in an edit is reported on the object, and takes nothing from the application meanwhile.
            Err(_) => places.extend(output.config_map.iter().chain(&output.secret).cloned()),
        }
    }
    Ok(places)
}

/// Each write is a compare-and-swap.
async fn store(
    api: &Api<DynamicObject>,
    old: Option<DynamicObject>,
    new: Option<DynamicObject>,
) -> kube::Result<()> {
    match (old, new) {
        (None, Some(new)) => api.create(&post(), &new).await.map(drop),
        (Some(old), Some(new)) if old != new => api.replace(&new.name_any(), &post(), &new).await.map(drop),
        (Some(old), None) => {
            let preconditions = Preconditions { resource_version: old.resource_version(), uid: old.uid() };
            unless_gone(
                api.delete(&old.name_any(), &DeleteParams::default().preconditions(preconditions)).await,
            )
        }
        _ => Ok(()),
    }
}
