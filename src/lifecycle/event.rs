//! What a pass can learn from its steps.

use super::{Contents, Goal, Location, Lookup, Marker, Object, Operation, Plan, Record, Resource};

/// A resource that a search or a read showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// Which one.
    pub resource: Resource,
    /// The marker that it carries.
    pub marker: Option<Marker>,
    /// A digest of its natural key, where it has one.
    pub key: Option<String>,
}

/// The result of a search that did not fail. A failed search is never absence: it ends the pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sighting {
    /// These resources, each confirmed by a read.
    Found(Vec<Candidate>),
    /// More than one has our marker, and the provider will not say which.
    Several,
    /// There is no way to look.
    Impossible,
}

/// The result of reading the held resource.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    /// The cloud showed it.
    Present {
        /// What it showed.
        candidate: Candidate,
        /// Whether the record already holds this very state.
        recorded: bool,
    },
    /// The cloud did not show it.
    Missing,
}

/// What came of a step.
#[derive(Clone, Debug)]
pub enum Event {
    /// The spec points here.
    Located(Location),
    /// A search ended.
    Searched(Lookup, Sighting),
    /// A read ended.
    Read(Reading),
    /// A plan was made.
    Planned(Goal, Plan),
    /// The object was written, and is now this.
    Annotated(Box<Object>),
    /// The record was written with these contents, and is now this.
    Saved(Box<Record>, Contents),
    /// The operation is running.
    Started(Operation),
    /// The finished operation was dropped.
    Discarded,
    /// The object was let go.
    Released,
}
