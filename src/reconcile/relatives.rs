//! Finds out about the other objects that bear on a move or a replacement.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use crate::{
    api::annotations::{IDENTITY, MOVED_FROM, MOVED_TO},
    k8s::{Key, request_failed},
    lifecycle::{Heir, MoveRefusal, Phase, Predecessor, ReconcileError, Succession},
    resolve::ObjectReader,
    resource::{Index, ManagedObject, Registry},
    state::{MovedFrom, ProviderState, StateSecret},
};

pub struct Relatives<'a> {
    pub objects: &'a ObjectReader,
    pub registry: &'a Registry,
    pub index: &'a Index,
    /// The operator's namespace.
    pub namespace: &'a str,
    pub cluster: &'a str,
    pub object: &'a ManagedObject,
}

impl Relatives<'_> {
    /// The objects that lay claim to this one's resource, and the state of the one that it was moved from.
    pub async fn succession(&self) -> Result<(Succession, Option<MovedFrom>), ReconcileError> {
        let (predecessor, moved_from) = self.predecessor().await?.unzip();
        let name = self.object.key.to_string();
        Ok((Succession { name, predecessor, heir: self.heir(), namesake: self.namesake() }, moved_from))
    }

    async fn predecessor(&self) -> Result<Option<(Predecessor, MovedFrom)>, ReconcileError> {
        let (object, annotated) = (self.object, self.object.annotated());
        let is_concerned = annotated.intent().is_none_or(|it| it.asks || it.former_owner.is_some());
        let Some(key) = object.moved(MOVED_FROM).filter(|_| is_concerned) else { return Ok(None) };
        // An object that is gone can no longer change its state, so this comes first.
        let old = self.get(&key).await?;
        let secret = StateSecret::new(&self.objects.client, self.namespace, &key);
        let loaded = secret
            .load()
            .await
            .map_err(|error| request_failed(&format!("read the state of {key}"), &error))?;
        let predecessor = Predecessor {
            name: key.to_string(),
            owner: old
                .as_ref()
                .map_or_else(|| object.kind.owner(self.cluster, &key), |it| it.owner(self.cluster)),
            is_local: key.namespace == object.key.namespace,
            exists: old.is_some(),
            refusal: old.and_then(|old| refusal(&old, &object.key, object.is_protected())),
            stored: loaded.summary(|_, _| false),
        };
        Ok(Some((predecessor, MovedFrom { key, secret, loaded })))
    }

    /// One that only lacks the protection is still expected, so that a slip does not cost the resource.
    fn heir(&self) -> Option<Heir> {
        let (object, claimants) = (self.object, self.index.claims().claimants(&self.object.key));
        let heirs = claimants.iter().filter_map(|(key, it)| match refusal(object, key, it.protected) {
            None if it.asks => Some(Heir::Asking(key.to_string())),
            Some(MoveRefusal::NoConsent) => None,
            _ => Some(Heir::Expected(key.to_string())),
        });
        heirs.min_by_key(|heir| matches!(heir, Heir::Expected(_))).or_else(|| {
            let named = object.annotation(MOVED_TO).filter(|_| !is_self(object))?;
            Some(Heir::Expected(object.moved(MOVED_TO).map_or(named.into(), |key| key.to_string())))
        })
    }

    /// The object that used the identity first keeps it. If none has yet, none may.
    fn namesake(&self) -> Option<String> {
        let object = self.object;
        object.annotation(IDENTITY)?;
        let (owner, from) = (object.owner(self.cluster), object.moved(MOVED_FROM));
        if object.annotated().intent().is_some_and(|intent| intent.tag.owner == owner) {
            return None;
        }
        let mut others = self.index.claims().with_owner(&owner).into_iter();
        let other = others.find(|key| *key != object.key && Some(key) != from.as_ref())?;
        self.objects.follow(&object.key, &other);
        Some(other.to_string())
    }

    /// The objects that refer to this one, and may still use its deposed resource.
    pub async fn users_of_deposed(
        &self,
        state: Option<&ProviderState>,
    ) -> Result<Vec<String>, ReconcileError> {
        let (mut users, outdated) = (Vec::new(), state.and_then(outdated_values));
        for key in self.index.dependants(&self.object.key) {
            let Some(other) = self.get(&key).await? else { continue };
            if outdated.as_ref().is_none_or(|outdated| !self.has_moved(&other, outdated)) {
                users.push(key.to_string());
            }
        }
        Ok(users)
    }

    /// A status shows new values as soon as they are resolved, so the object must also be at rest.
    fn has_moved(&self, other: &ManagedObject, outdated: &BTreeSet<String>) -> bool {
        let (own, conditions) = (&self.object.key, &other.status.conditions);
        let mut taken =
            other.status.references.iter().filter(|it| *it.resource == *own.resource && it.name == own.name);
        let is_outdated = |value: &String| {
            let parsed = serde_json::from_str(value).map(|json| texts(&json)).unwrap_or_default();
            outdated.contains(value) || !outdated.is_disjoint(&parsed)
        };
        !taken.any(|it| is_outdated(&it.value))
            && conditions.holds("Synced")
            && !conditions.holds("Reconciling")
            && conditions.get("UpToDate").is_none_or(|it| it.reason != "UpdateRestricted")
    }

    async fn get(&self, key: &Key) -> Result<Option<ManagedObject>, ReconcileError> {
        self.objects.follow(&self.object.key, key);
        let raw = key.api(&self.objects.client).get_opt(&key.name).await;
        let raw = raw.map_err(|error| request_failed(&format!("read {key}"), &error))?;
        let kind = self.registry.managed(&key.resource);
        let parsed = raw.zip(kind).map(|(raw, kind)| ManagedObject::parse(&kind, raw)).transpose();
        parsed.map_err(|_| ReconcileError::NotYet(format!("waiting until the spec of {key} is valid")))
    }
}

fn is_self(object: &ManagedObject) -> bool {
    object.moved(MOVED_TO).is_none() && object.invalid_annotation().is_none()
}

/// Why `old` does not hand its resource to `heir`.
fn refusal(old: &ManagedObject, heir: &Key, is_protected: bool) -> Option<MoveRefusal> {
    let agrees = old.moved(MOVED_TO).map_or(old.key.namespace == heir.namespace, |named| named == *heir);
    match agrees {
        false => Some(MoveRefusal::NoConsent),
        true => (old.is_protected() && !is_protected).then_some(MoveRefusal::Protected),
    }
}

/// What the deposed resource has and the new one has not, once that is whole.
fn outdated_values(state: &ProviderState) -> Option<BTreeSet<String>> {
    let (Phase::Complete(held, _), old) = (&state.intent.phase, state.deposed.as_ref()?) else { return None };
    let (mut before, mut now) =
        (texts(&old.resource.as_ref()?.value), texts(&state.resource.as_ref()?.value));
    before.insert(old.deposed.held.resource.name.clone());
    now.insert(held.resource.name.clone());
    Some(&before - &now)
}

fn texts(json: &Json) -> BTreeSet<String> {
    match json {
        Json::Array(items) => items.iter().flat_map(texts).collect(),
        Json::Object(fields) => fields.values().flat_map(texts).collect(),
        Json::String(text) => [text.clone()].into(),
        Json::Number(number) => [number.to_string()].into(),
        Json::Null | Json::Bool(_) => BTreeSet::new(),
    }
}
