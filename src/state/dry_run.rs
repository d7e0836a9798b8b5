//! A store that starts from what the cluster has, and keeps its writes in memory.

use kube::ResourceExt;

use super::{
    annotations::intent_patch,
    kubernetes::KubeStore,
    resource::{LoadedState, ProviderState, ResourceState, SavedPlan},
    store::StateStore,
};
use crate::{
    api::annotations::MANAGED_FINALIZER,
    lifecycle::{CreateIntent, Object, ReconcileError, Release, Succession},
    resolve::Resolved,
    resource::ManagedObject,
};

pub struct DryRunStore(pub KubeStore);

impl StateStore for DryRunStore {
    type Resource = ResourceState;
    type Plan = SavedPlan;

    fn object(&self) -> Object {
        self.0.object()
    }

    fn loaded(&self) -> &LoadedState {
        &self.0.loaded
    }

    fn succession(&self) -> Succession {
        self.0.succession()
    }

    fn predecessor_state(&self) -> Option<&ProviderState> {
        self.0.predecessor_state()
    }

    async fn write_predecessor_state(&mut self, state: ProviderState) -> Result<(), ReconcileError> {
        self.0.moved_from.as_mut().ok_or(ReconcileError::Stale)?.loaded.state = Some(state);
        Ok(())
    }

    async fn write_intent(
        &mut self,
        intent: &CreateIntent,
        _: Option<&Resolved>,
    ) -> Result<(), ReconcileError> {
        let patch = intent_patch(&self.0.object, intent);
        let mut raw = self.0.object.raw.clone();
        for (name, value) in patch["annotations"].as_object().into_iter().flatten() {
            raw.annotations_mut().insert(name.clone(), value.as_str().unwrap_or_default().into());
        }
        raw.finalizers_mut().push(MANAGED_FINALIZER.into());
        self.0.object = ManagedObject::parse(&self.0.object.kind, raw)?.into();
        Ok(())
    }

    async fn check_unchanged(&mut self) -> Result<(), ReconcileError> {
        Ok(())
    }

    async fn write_state(&mut self, state: ProviderState) -> Result<(), ReconcileError> {
        self.0.loaded.version.get_or_insert_default();
        self.0.loaded.state = Some(state);
        Ok(())
    }

    async fn remove_finalizer(&mut self, _: Release) -> Result<(), ReconcileError> {
        Ok(())
    }

    async fn delete_state(&mut self) -> Result<(), ReconcileError> {
        Ok(())
    }
}
