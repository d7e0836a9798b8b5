//! What the step loop needs of whoever resolves an object's arguments.

use super::selectors::ResolvedSelectors;
use crate::{api::ResolvedReference, lifecycle::ReconcileError};

/// What an object's references came to.
#[derive(Clone, Default)]
pub struct Resolved {
    /// The value of each reference.
    pub references: Vec<ResolvedReference>,
    /// The objects that each selector chose.
    pub selectors: ResolvedSelectors,
    /// A target that was applied along with the object, and found its resource already there.
    pub readopted_parent: Option<String>,
}

/// Resolves one object's arguments, when its [`ExternalClient`](crate::external::ExternalClient) first asks for them.
#[expect(async_fn_in_trait, reason = "each caller knows its implementation, and so whether it is Send")]
pub trait Resolver {
    /// What was resolved, if anything was.
    fn resolved(&self) -> Option<&Resolved>;

    /// Forgets that, so that it is resolved again.
    fn reset(&mut self);

    /// Fills the Secrets that are to get a random value before a create. The plan was made without those, so
    /// this fails as stale if there were any.
    async fn generate_secrets(&self) -> Result<(), ReconcileError>;
}
