//! What the step loop needs of whoever stores an object and its state.

use super::stored::{Loaded, StoredState};
use crate::{
    lifecycle::{CreateIntent, Object, ReconcileError, Release, Succession},
    resolve::Resolved,
};

/// One object and its state. Every write is a compare-and-swap, and fails as stale if it loses.
#[expect(async_fn_in_trait, reason = "each caller knows its implementation, and so whether it is Send")]
pub trait StateStore {
    /// The provider's state of a resource.
    type Resource: Clone;
    /// The provider's plan for a create.
    type Plan: Clone;

    /// The object, as it was read or last written.
    fn object(&self) -> Object;

    /// Its state, likewise.
    fn loaded(&self) -> &Loaded<Self::Resource, Self::Plan>;

    /// The other objects that lay claim to its resource.
    fn succession(&self) -> Succession;

    /// The state of the object that it was moved from, as it was read or last written.
    fn predecessor_state(&self) -> Option<&StoredState<Self::Resource, Self::Plan>>;

    /// Writes that state. Before one that is released, it takes that object's Secrets over.
    async fn write_predecessor_state(
        &mut self,
        state: StoredState<Self::Resource, Self::Plan>,
    ) -> Result<(), ReconcileError>;

    /// Writes the intent to the object, with the finalizer, the external name and Crossplane's annotations.
    async fn write_intent(
        &mut self,
        intent: &CreateIntent,
        resolved: Option<&Resolved>,
    ) -> Result<(), ReconcileError>;

    /// Fails as stale unless the object is still as it was read or last written.
    async fn check_unchanged(&mut self) -> Result<(), ReconcileError>;

    /// Writes the state.
    async fn write_state(
        &mut self,
        state: StoredState<Self::Resource, Self::Plan>,
    ) -> Result<(), ReconcileError>;

    /// Lets the object go, with whatever else it leaves or takes along.
    async fn remove_finalizer(&mut self, release: Release) -> Result<(), ReconcileError>;

    /// Deletes the state, unless somebody else has written it since.
    async fn delete_state(&mut self) -> Result<(), ReconcileError>;
}
