//! What the step loop needs of whoever reaches the cloud.

use std::collections::BTreeSet;

use crate::{
    gate::Journal,
    lifecycle::{
        Facts, Goal, Listing, Location, Lookup, Operation, Plan, ReadResult, ReconcileError, SearchResult,
    },
    resolve::Resolver,
    schema::Declared,
    state::{Loaded, PlannedChange, Sender, StoredState},
};

/// What a step has to go by.
pub struct StepInput<'a, 'm, C: ExternalClient> {
    /// What the reconcile knows so far.
    pub facts: &'a Facts<'m>,
    /// The object's state.
    pub loaded: &'a Loaded<C::Resource, C::Plan>,
    /// The resource that a create has returned, until that is saved.
    pub unsaved: Option<&'a C::Resource>,
    /// Gives the object's arguments, which not every step needs.
    pub resolver: &'a mut C::Resolver,
}

impl<'a, C: ExternalClient> StepInput<'a, '_, C> {
    /// The state, if it belongs to the object's present attempt.
    pub fn stored(&self) -> Option<&'a StoredState<C::Resource, C::Plan>> {
        self.loaded.of_attempt(self.facts.intent())
    }
}

/// What an operation left for the state.
pub struct ApplyOutput<R> {
    /// The resource that the provider returned, and its id.
    pub resource: Option<(String, R)>,
    /// Which operation it was.
    pub sender: Sender,
    /// Its journal. That of an update or a destroy is absent unless the gate saw all of its traffic.
    pub journal: Option<Journal>,
    /// Whether it ended in an error.
    pub failed: bool,
}

/// Reaches one object's resource during one reconcile, and remembers what it has seen and planned.
#[expect(async_fn_in_trait, reason = "each caller knows its implementation, and so whether it is Send")]
pub trait ExternalClient: Sized {
    /// What it takes the object's arguments from.
    type Resolver: Resolver;
    /// The stored form of a resource.
    type Resource: Clone;
    /// The stored form of a create's plan.
    type Plan: Clone;
    /// An operation that is ready to run.
    type Apply;

    /// Connects, and says where the spec points. Every other step comes after this one.
    async fn locate(&mut self, input: StepInput<'_, '_, Self>) -> Result<Location, ReconcileError>;

    /// Looks for a resource that the object does not hold.
    async fn search(
        &mut self,
        lookup: &Lookup,
        input: StepInput<'_, '_, Self>,
    ) -> Result<SearchResult, ReconcileError>;

    /// Lists the kind. A list that cannot be made is no error, since a create needs none.
    async fn list(&mut self, input: StepInput<'_, '_, Self>) -> Result<Option<Listing>, ReconcileError>;

    /// Reads the resource that it holds.
    async fn read(&mut self, input: StepInput<'_, '_, Self>) -> Result<ReadResult, ReconcileError>;

    /// Plans a change.
    async fn plan(&mut self, goal: Goal, input: StepInput<'_, '_, Self>) -> Result<Plan, ReconcileError>;

    /// Gathers what an operation needs, and sends nothing.
    async fn prepare(
        &mut self,
        operation: Operation,
        input: StepInput<'_, '_, Self>,
    ) -> Result<Self::Apply, ReconcileError>;

    /// The resource as the last read showed it.
    fn last_read(&self) -> Option<Self::Resource>;

    /// The resource with this id, as a search showed it.
    fn found(&self, id: &str) -> Option<Self::Resource>;

    /// A digest of each id in the last list.
    fn listed(&self) -> Option<BTreeSet<String>>;

    /// The last plan of a create, and the fields that it sets.
    fn create_plan(&self) -> Result<(Self::Plan, Declared), ReconcileError>;

    /// The last plan of an update, or for a destroy only the resource.
    fn change_plan(
        &self,
        operation: Operation,
    ) -> Result<PlannedChange<Self::Resource, Self::Plan>, ReconcileError>;

    /// The cloud's operation that makes a revision, and its reply if it had made the one with this id.
    fn reply_naming(&self, id: &str) -> Option<(String, serde_json::Value)>;

    /// Whether this plan could be applied again, with the gate answering from its journal. `is_only_write` says
    /// that the journal has no write besides the creating one.
    fn can_replay(&self, plan: &Self::Plan, is_only_write: bool) -> bool;

    /// Forgets what it has seen and planned.
    fn reset(&mut self);
}
