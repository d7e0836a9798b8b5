//! What a reconcile can learn from its steps.

use super::{
    Contents, Goal, Location, Lookup, Object, Operation, OwnershipTag, Plan, Resource, StateSummary,
    Succession,
};

/// A resource that a search or a read showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// Which one.
    pub resource: Resource,
    /// The ownership tag that it carries.
    pub tag: Option<OwnershipTag>,
    /// Whether it has as many tags as the cloud allows.
    pub at_tag_limit: bool,
    /// A digest of its natural key, where it has one.
    pub key: Option<String>,
    /// How its last change went.
    pub provisioning: Provisioning,
}

/// What the cloud says of a resource's last change. A provider reads and plans a failed resource like any other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Provisioning {
    /// It ended well, or the cloud does not say.
    #[default]
    Succeeded,
    /// It has not ended.
    Running,
    /// It ended in an error.
    Failed,
}

/// The result of a search that did not fail. A failed search is never absence: it ends the reconcile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchResult {
    /// These resources, each confirmed by a read.
    Found(Vec<Candidate>),
    /// More than one has our tag, and the provider will not say which.
    Several,
    /// There is no way to look.
    Impossible,
}

/// The listed resources that no object holds, that were not there before the attempt, and that have no other name
/// than the object's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// Those that have every argument that the object declares.
    pub alike: Vec<Candidate>,
    /// The others.
    pub unlike: Vec<Candidate>,
    /// Whether a name is among those arguments.
    pub by_name: bool,
}

/// The result of reading the held resource.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadResult {
    /// The cloud showed it.
    Present {
        /// What it showed.
        candidate: Candidate,
        /// Whether the state already holds this very state.
        is_stored: bool,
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
    Searched(Lookup, SearchResult),
    /// A list was made, or could not be.
    Listed(Option<Listing>),
    /// A read ended.
    Read(ReadResult),
    /// A plan was made.
    Planned(Goal, Plan),
    /// The object was written, and is now this.
    Annotated(Box<Object>),
    /// The state was written with these contents, and is now this.
    Saved(Box<StateSummary>, Contents),
    /// The predecessor's state was written, and this is now known of it.
    SavedPredecessor(Box<Succession>),
    /// The operation is running.
    Started(Operation),
    /// The finished operation was dropped.
    Discarded,
    /// The object was let go.
    Released,
}
