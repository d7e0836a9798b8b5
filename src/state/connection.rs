//! `writeConnectionSecretToRef`.
//!
//! The Secret may hold the only copy of a key, so it lasts as long as the resource and not as long as the object. It
//! has no owner reference, and the operator deletes it after a confirmed destroy.

use k8s_openapi::{ByteString, api::core::v1::Secret, apimachinery::pkg::apis::meta::v1::OwnerReference};
use kube::{Api, Resource, ResourceExt, api::DeleteParams};

use super::output_record::OutputRecord;
use crate::{
    api::{
        AdoptionPolicy, ConditionUpdate,
        annotations::{EXTERNAL_NAME, INHERITED, ORPHANED, OWNER_OBJECT},
    },
    k8s::{Key, api_resource, has_code, post, request_failed, unless_gone},
    lifecycle::{ReconcileError, Release},
    resolve::{ObjectReader, connection_details, destination, namespace_for},
    resource::ManagedObject,
    schema::Value,
    telemetry::Events,
};

const FIELD: &str = "spec.writeConnectionSecretToRef";
const CONDITION: &str = "ConnectionDetails";
const SECRET_TYPE: &str = "connection.crossplane.io/v1alpha1";

/// The namespace and name of the Secret that the object asks for.
pub fn wanted_secret(object: &ManagedObject) -> Option<(String, String)> {
    let target = object.spec.write_connection_secret_to_ref.as_ref()?;
    Some((namespace_for(&object.key, target.namespace.as_deref(), FIELD).ok()?.into(), target.name.clone()))
}

/// Publishes the details of the resource with this `id` and `state`. `writes` says whether the object manages it.
///
/// Keys are added and changed but never removed: a secret that only the create returned is not in a state that was
/// rebuilt.
pub async fn publish_connection(
    objects: &ObjectReader,
    object: &ManagedObject,
    writes: bool,
    id: &str,
    state: &Value,
) -> Result<(), ReconcileError> {
    let Some(target) = &object.spec.write_connection_secret_to_ref else { return Ok(()) };
    let (kind, name) = (&object.kind, &target.name);
    let namespace = namespace_for(&object.key, target.namespace.as_deref(), FIELD)?;
    objects.follow(&object.key, &Key::secret(namespace, name));
    let api = Api::<Secret>::namespaced(objects.client.clone(), namespace);
    let failed = |error| request_failed(&format!("publish Secret {namespace}/{name}"), &error);
    let refuse =
        |why: &str| Err(ReconcileError::Invalid(format!("{FIELD}: Secret {namespace}/{name} {why}")));
    let existing = api.get_opt(name).await.map_err(failed)?;
    match existing.as_ref().map(|secret| (secret, secret.annotations().get(ORPHANED))) {
        Some((_, Some(other))) if other != id => {
            return refuse(&format!(
                "has the details of {other}, which was orphaned; delete it, or pick another name"
            ));
        }
        // Upjet may still be keeping it up.
        Some((secret, None)) if inherits(object, secret) && !writes => return Ok(()),
        Some((secret, None)) if !inherits(object, secret) && !owns(object, secret) => {
            return refuse("exists and is not this object's; pick another name");
        }
        _ => {}
    }
    let mut secret =
        existing.clone().unwrap_or(Secret { type_: Some(SECRET_TYPE.into()), ..Secret::default() });
    secret.metadata.name = Some(name.clone());
    secret.annotations_mut().insert(OWNER_OBJECT.into(), object.key.to_string());
    if held_id(object).is_some() {
        secret.annotations_mut().remove(ORPHANED);
        secret.metadata.owner_references = None;
    } else if existing.is_none() {
        // An object that only observes has no finalizer, and all that it publishes can be read again.
        secret.owner_references_mut().extend(object.raw.controller_owner_ref(&api_resource(&kind.name)));
    }
    let outputs = OutputRecord::of(&secret.metadata);
    for (key, text) in
        connection_details(kind, state).into_iter().filter(|(key, _)| outputs.writer_of(key).is_none())
    {
        secret.data.get_or_insert_default().insert(key, ByteString(text.into()));
    }
    match existing {
        None => api.create(&post(), &secret).await.map(drop).map_err(failed),
        Some(existing) if existing != secret => {
            api.replace(name, &post(), &secret).await.map(drop).map_err(failed)
        }
        Some(_) => Ok(()),
    }
}

/// Says why the Secret has no keys, if it has none. `state` is the resource, if this reconcile has read it.
pub fn connection_notice(
    object: &ManagedObject,
    state: Option<&Value>,
    events: &Events,
) -> Option<ConditionUpdate> {
    let Some((namespace, name)) = wanted_secret(object) else {
        return Some(ConditionUpdate::Clear(CONDITION));
    };
    let mut destinations = object.spec.outputs.iter().filter_map(|it| destination(&object.key, it, "").ok());
    if !connection_details(&object.kind, state?).is_empty()
        || destinations.any(|(key, _)| key == Key::secret(&namespace, &name))
    {
        return Some(ConditionUpdate::Clear(CONDITION));
    }
    let message = format!(
        "Secret {namespace}/{name} is empty, because this {} has no sensitive attribute with a value; to publish \
         any other, such as self.status.atProvider.id, list it in spec.outputs",
        object.kind.name.kind
    );
    if object.status.conditions.get(CONDITION).is_none() {
        events.warning(&object.reference(), "EmptyConnectionSecret", &message);
    }
    Some(ConditionUpdate::Set(CONDITION, false, "Empty", message))
}

/// Deletes one of the object's Secrets if its resource is gone, and otherwise notes on it whose details it has.
pub async fn release_secret(
    api: &Api<Secret>,
    name: &str,
    object: &ManagedObject,
    release: Release,
) -> kube::Result<()> {
    let secret = match api.get_opt(name).await {
        // Then it was never written either.
        Err(error) if has_code(&error, 403) => None,
        secret => secret?,
    };
    let is_live = |secret: &Secret| owns(object, secret) && !secret.annotations().contains_key(ORPHANED);
    let Some(mut secret) = secret.filter(is_live) else { return Ok(()) };
    if release == Release::Gone {
        return unless_gone(api.delete(name, &DeleteParams::default()).await);
    }
    let id = held_id(object).or(object.annotation(EXTERNAL_NAME).map(Into::into));
    secret.annotations_mut().extend(id.map(|id| (ORPHANED.into(), id)));
    secret.metadata.owner_references = None;
    unless_gone(api.replace(name, &post(), &secret).await)
}

fn held_id(object: &ManagedObject) -> Option<String> {
    Some(object.annotated().intent()?.phase.held()?.resource.id.clone())
}

/// Whether Crossplane made the Secret for the object that this one takes the place of.
fn inherits(object: &ManagedObject, secret: &Secret) -> bool {
    let is_successor = object.raw.annotations().contains_key(INHERITED)
        || object.spec.adoption_policy == AdoptionPolicy::IfUnowned;
    let is_namesake =
        |owner: &OwnerReference| owner.kind == object.kind.name.kind && owner.name == object.key.name;
    is_successor
        && secret.type_.as_deref() == Some(SECRET_TYPE)
        && !secret.annotations().contains_key(OWNER_OBJECT)
        && secret.owner_references().iter().all(is_namesake)
}

/// The annotation outlasts a restore, which changes the object's UID.
fn owns(object: &ManagedObject, secret: &Secret) -> bool {
    let named = secret.annotations().get(OWNER_OBJECT) == Some(&object.key.to_string());
    let owned = secret.owner_references().iter().any(|owner| owner.uid == object.uid());
    (named || owned) && secret.type_.as_deref() == Some(SECRET_TYPE)
}
