//! Stores the create intent in the object's annotations, and the state in a Secret.

use std::{collections::BTreeSet, sync::Arc};

use kube::{Api, Client};
use serde_json::{Value as Json, json};

use super::{
    annotations::{Circumstances, inherited_fields, intent_patch, summarise},
    connection::{release_secret, wanted_secret},
    moved::MovedFrom,
    resource::{LoadedState, ProviderState, ResourceState, SavedPlan},
    secret::{JournalWriter, StateSecret},
    store::StateStore,
    stored::{Sender, StoredState},
};
use crate::{
    api::annotations::{INHERITED, MANAGED_FINALIZER, RESOLVED_SELECTORS},
    k8s::{patch_metadata, request_failed, set_finalizer, unless_gone},
    lifecycle::{CreateIntent, Object, Phase, ReconcileError, Release, Succession},
    resolve::{Resolved, ResolvedSelectors},
    resource::ManagedObject,
    schema::Declared,
};

pub struct KubeStore {
    pub client: Client,
    pub object: Arc<ManagedObject>,
    pub circumstances: Circumstances,
    pub secret: StateSecret,
    pub loaded: LoadedState,
    pub succession: Succession,
    pub moved_from: Option<MovedFrom>,
}

impl KubeStore {
    /// Where the operation that is about to start saves its journal.
    pub fn journal_writer(&self, sender: Sender) -> JournalWriter {
        JournalWriter { secret: self.secret.clone(), sender, loaded: self.loaded.clone().into() }
    }

    /// Call this once the cloud matches the spec. The fields that the spec sets are then the ones to clear if they are
    /// removed, and its references are the ones in use.
    pub async fn note_applied(
        &mut self,
        declared: Option<&Declared>,
        resolved: &Resolved,
    ) -> Result<(), ReconcileError> {
        let annotated = self.object.annotated();
        let Some(intent) = annotated.intent() else { return Ok(()) };
        if let Some((old, declared)) = self.loaded.of_attempt(Some(intent)).zip(declared) {
            let (uid, declared, references) =
                (self.object.uid().into(), declared.clone(), resolved.references.clone());
            let state =
                self.completed(StoredState { uid, declared, references, released: false, ..old.clone() });
            if state != *old {
                self.write_state(state).await?;
            }
        }
        if resolved.selectors != ResolvedSelectors::of(&self.object) {
            let patch = json!({"annotations": {RESOLVED_SELECTORS: resolved.selectors.to_annotation()}});
            self.patch(patch, "write what the selectors chose").await?;
        }
        Ok(())
    }

    /// Adds what only the whole object shows.
    fn completed(&self, mut state: ProviderState) -> ProviderState {
        for field in self.object.annotation(INHERITED).unwrap_or_default().split(',') {
            state.declared.remove(field.trim());
        }
        state.connection_secrets.extend(wanted_secret(&self.object));
        state.own_config |= self.object.config().namespace.is_some();
        state
    }

    async fn patch(&mut self, metadata: Json, doing: &str) -> Result<(), ReconcileError> {
        let raw = patch_metadata(&self.object.key.api(&self.client), &self.object.raw, metadata).await;
        let raw = raw.map_err(|error| request_failed(doing, &error))?;
        self.object = ManagedObject::parse(&self.object.kind, raw)?.into();
        Ok(())
    }
}

impl StateStore for KubeStore {
    type Resource = ResourceState;
    type Plan = SavedPlan;

    fn object(&self) -> Object {
        summarise(&self.object, &self.circumstances)
    }

    fn loaded(&self) -> &LoadedState {
        &self.loaded
    }

    fn succession(&self) -> Succession {
        let mut succession = self.succession.clone();
        if let Some((predecessor, from)) = succession.predecessor.as_mut().zip(self.moved_from.as_ref()) {
            predecessor.stored = from.loaded.summary(|_, _| false);
        }
        succession
    }

    fn predecessor_state(&self) -> Option<&ProviderState> {
        self.moved_from.as_ref()?.loaded.state.as_ref()
    }

    async fn write_predecessor_state(&mut self, state: ProviderState) -> Result<(), ReconcileError> {
        let (from, is_released) = (self.moved_from.as_mut().ok_or(ReconcileError::Stale)?, state.released);
        if is_released {
            from.pass_secrets(&self.client, &self.object).await?;
        }
        let doing = format!("write the state of {}", from.key);
        let failed = |error| request_failed(&doing, &error);
        from.loaded = from.secret.save(state, &from.loaded).await.map_err(failed)?;
        if is_released && self.succession.predecessor.as_ref().is_some_and(|it| !it.exists) {
            from.secret.delete(&from.loaded).await.map_err(failed)?;
        }
        Ok(())
    }

    async fn write_intent(
        &mut self,
        intent: &CreateIntent,
        resolved: Option<&Resolved>,
    ) -> Result<(), ReconcileError> {
        let mut patch = intent_patch(&self.object, intent);
        if let Some(fields) = inherited_fields(&self.object, intent, self.loaded.state.is_some()) {
            patch["annotations"][INHERITED] = fields;
        }
        if let Some(resolved) = resolved.filter(|_| intent.phase == Phase::Pending) {
            patch["annotations"][RESOLVED_SELECTORS] = resolved.selectors.to_annotation();
        }
        self.patch(patch, "write the create intent").await
    }

    async fn check_unchanged(&mut self) -> Result<(), ReconcileError> {
        let now = self.object.key.api(&self.client).get_metadata_opt(&self.object.key.name).await;
        let now = now.map_err(|error| request_failed("read the object", &error))?;
        let is_same =
            now.is_some_and(|it| it.metadata.resource_version == self.object.raw.metadata.resource_version);
        is_same.then_some(()).ok_or(ReconcileError::Stale)
    }

    async fn write_state(&mut self, state: ProviderState) -> Result<(), ReconcileError> {
        let saved = self.secret.save(self.completed(state), &self.loaded).await;
        self.loaded = saved.map_err(|error| request_failed("write the state", &error))?;
        Ok(())
    }

    async fn remove_finalizer(&mut self, release: Release) -> Result<(), ReconcileError> {
        let earlier = self.loaded.state.iter().flat_map(|state| state.connection_secrets.clone());
        let own = earlier.chain(wanted_secret(&self.object)).filter(|_| release != Release::Moved);
        for (namespace, name) in own.collect::<BTreeSet<_>>() {
            release_secret(&Api::namespaced(self.client.clone(), &namespace), &name, &self.object, release)
                .await
                .map_err(|error| request_failed(&format!("release Secret {namespace}/{name}"), &error))?;
        }
        let api = self.object.key.api(&self.client);
        unless_gone(set_finalizer(&api, &self.object.raw, MANAGED_FINALIZER, false).await)
            .map_err(|error| request_failed("remove the finalizer", &error))?;
        tracing::info!(?release, "released");
        Ok(())
    }

    async fn delete_state(&mut self) -> Result<(), ReconcileError> {
        self.secret.delete(&self.loaded).await.map_err(|error| request_failed("delete the state", &error))
    }
}
