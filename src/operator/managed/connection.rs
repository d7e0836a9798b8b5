//! `writeConnectionSecretToRef`.
//!
//! The Secret may hold the only copy of a key, so it lasts as long as the resource and not as long as the object. It
//! has no owner reference, and the operator deletes it after a confirmed destroy.

use std::collections::BTreeSet;

use k8s_openapi::{ByteString, api::core::v1::Secret, apimachinery::pkg::apis::meta::v1::OwnerReference};
use kube::{Api, Resource, ResourceExt, api::DeleteParams};

use super::pass::{Halt, Pass};
use crate::{
    api::{
        AdoptionPolicy,
        annotations::{EXTERNAL_NAME, INHERITED, ORPHANED, RECORD_OF},
    },
    lifecycle::{Release, Trouble},
    operator::{
        key::{Key, api_resource},
        secrets::namespace_for,
        wakeups::Topic,
        writes::{has_code, post},
    },
};

const FIELD: &str = "spec.writeConnectionSecretToRef";
const SECRET_TYPE: &str = "connection.crossplane.io/v1alpha1";

impl Pass<'_> {
    /// Keys are added and changed but never removed: a secret that only the create returned is not in a state
    /// that was rebuilt.
    pub async fn publish_connection(&self) -> Result<(), Halt> {
        let (Some(target), Some(state)) = (&self.object.spec.write_connection_secret_to_ref, &self.state)
        else {
            return Ok(());
        };
        let (key, name) = (&self.object.key, &target.name);
        let namespace = namespace_for(key, target.namespace.as_deref(), FIELD)?;
        self.context.wakeups.follow(key, Topic::Object(Key::secret(namespace, name)));
        let api = Api::<Secret>::namespaced(self.context.client.clone(), namespace);
        let failed = |error| Halt::api(&format!("publish Secret {namespace}/{name}"), &error);
        let existing = api.get_opt(name).await.map_err(failed)?;
        let is_handed_down = existing.as_ref().is_some_and(|secret| self.inherits(secret));
        if is_handed_down && (!self.allowed.writes() || self.around.observe_only) {
            // Upjet may still be keeping it up.
            return Ok(());
        }
        let orphaned = existing.as_ref().and_then(|secret| secret.annotations().get(ORPHANED));
        if let Some(id) =
            orphaned.filter(|id| self.cloud.as_ref().is_none_or(|it| it.resource(state).id != **id))
        {
            let problem = format!(
                "{FIELD}: Secret {namespace}/{name} has the details of {id}, which was orphaned; delete it, or pick another name"
            );
            return Err(Trouble::Invalid(problem).into());
        }
        if !is_handed_down && orphaned.is_none() && existing.as_ref().is_some_and(|secret| !self.owns(secret))
        {
            let problem = format!(
                "{FIELD}: Secret {namespace}/{name} exists and is not this object's; pick another name"
            );
            return Err(Trouble::Invalid(problem).into());
        }
        let mut secret =
            existing.clone().unwrap_or(Secret { type_: Some(SECRET_TYPE.into()), ..Secret::default() });
        secret.metadata.name = Some(name.clone());
        secret.annotations_mut().insert(RECORD_OF.into(), key.to_string());
        if self.held_id().is_some() {
            secret.annotations_mut().remove(ORPHANED);
            secret.metadata.owner_references = None;
        } else if existing.is_none() {
            // An object that only observes has no finalizer, and all that it publishes can be read again.
            let owner = self.object.raw.controller_owner_ref(&api_resource(&self.kind.name));
            secret.metadata.owner_references = Some(owner.into_iter().collect());
        }
        let upjets = self.kind.provider.catalog.upjet().connection_details(&self.kind.ty.name, &state.value);
        for (key, text) in upjets.into_iter().chain(self.kind.entry.connection_details(&state.value)) {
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

    /// The namespace and name of the Secret that the object asks for, and of those that it did before.
    pub fn connection_secrets(&self) -> BTreeSet<(String, String)> {
        let wanted = self.object.spec.write_connection_secret_to_ref.iter().filter_map(|target| {
            let namespace = namespace_for(&self.object.key, target.namespace.as_deref(), FIELD).ok()?;
            Some((namespace.to_owned(), target.name.clone()))
        });
        self.stored.record.iter().flat_map(|record| record.connection_secrets.clone()).chain(wanted).collect()
    }

    /// Deletes the object's Secrets if their resource is gone, and otherwise notes on them whose they are.
    pub async fn release_connection(&self, release: Release) -> Result<(), Halt> {
        for (namespace, name) in self.connection_secrets() {
            let api = Api::<Secret>::namespaced(self.context.client.clone(), &namespace);
            let failed = |error| Halt::api(&format!("release Secret {namespace}/{name}"), &error);
            let secret = match api.get_opt(&name).await {
                // Then it was never written either.
                Err(error) if has_code(&error, 403) => None,
                secret => secret.map_err(failed)?,
            };
            let is_live = |secret: &Secret| self.owns(secret) && !secret.annotations().contains_key(ORPHANED);
            let Some(mut secret) = secret.filter(is_live) else { continue };
            let result = if release == Release::Gone {
                api.delete(&name, &DeleteParams::default()).await.map(drop)
            } else {
                let id = self.held_id().or(self.object.annotation(EXTERNAL_NAME).map(Into::into));
                secret.annotations_mut().extend(id.map(|id| (ORPHANED.into(), id)));
                secret.metadata.owner_references = None;
                api.replace(&name, &post(), &secret).await.map(drop)
            };
            result.or_else(|error| if has_code(&error, 404) { Ok(()) } else { Err(failed(error)) })?;
        }
        Ok(())
    }

    fn held_id(&self) -> Option<String> {
        Some(self.object.annotated().claim()?.phase.held()?.resource.id.clone())
    }

    /// Whether Crossplane made the Secret for the object that this one takes the place of.
    fn inherits(&self, secret: &Secret) -> bool {
        let object = &self.object;
        let is_successor = object.raw.annotations().contains_key(INHERITED)
            || object.spec.adoption_policy == AdoptionPolicy::IfUnowned;
        let is_namesake =
            |owner: &OwnerReference| owner.kind == self.kind.name.kind && owner.name == object.key.name;
        is_successor
            && secret.type_.as_deref() == Some(SECRET_TYPE)
            && !secret.annotations().contains_key(RECORD_OF)
            && secret.owner_references().iter().all(is_namesake)
    }

    /// The annotation outlasts a restore, which changes the object's UID.
    fn owns(&self, secret: &Secret) -> bool {
        let named = secret.annotations().get(RECORD_OF) == Some(&self.object.key.to_string());
        let owned = secret.owner_references().iter().any(|owner| owner.uid == self.object.uid());
        (named || owned) && secret.type_.as_deref() == Some(SECRET_TYPE)
    }
}
