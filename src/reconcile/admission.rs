//! What the step loop needs of whoever shares the cloud out among objects.

use crate::lifecycle::{CreateIntent, Operation, ReconcileError};

/// Says whether one object may go ahead. `C` is its client.
#[expect(async_fn_in_trait, reason = "each caller knows its implementation, and so whether it is Send")]
pub trait Admission<C> {
    /// Fails if this process may not call the cloud.
    fn check_leader(&self) -> Result<(), ReconcileError>;

    /// Reserves the resource that a new intent holds, unless another object holds it.
    fn reserve(&mut self, intent: &CreateIntent) -> Result<(), ReconcileError>;

    /// Gives up a reservation whose intent was not written, or holds nothing.
    fn unreserve(&mut self);

    /// Takes the right to run one operation, or fails and has the object woken when there is room.
    async fn permit(&mut self, operation: Operation, client: &C) -> Result<(), ReconcileError>;
}
