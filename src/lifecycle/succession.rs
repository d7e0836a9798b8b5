//! What an object knows of the others that lay claim to its resource.

use super::StateSummary;

/// The objects that a resource may pass between.
#[derive(Clone, Debug, Default)]
pub struct Succession {
    /// This object, as the others name it.
    pub name: String,
    /// The object that this one says it was moved from.
    pub predecessor: Option<Predecessor>,
    /// The object that may take this one's resource.
    pub heir: Option<Heir>,
    /// Another object that has this one's identity.
    pub namesake: Option<String>,
}

/// The object that another was moved from.
#[derive(Clone, Debug)]
pub struct Predecessor {
    /// How it is named.
    pub name: String,
    /// The owner part of its tag.
    pub owner: String,
    /// Whether it is in the same namespace.
    pub is_local: bool,
    /// Whether it exists, which is asked before its state is read.
    pub exists: bool,
    /// Why it will not hand its resource over.
    pub refusal: Option<MoveRefusal>,
    /// Its state.
    pub stored: Option<StateSummary>,
}

/// Why an object keeps its resource from one that asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveRefusal {
    /// It is in another namespace, or names another heir, and has not agreed.
    NoConsent,
    /// It is protected, and the one that asks is not.
    Protected,
    /// It has handed the resource to a third object.
    GivenAway,
    /// It is gone, and left a state that only it can go on from.
    Unfinished,
}

/// The object that may take a resource over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heir {
    /// It has not asked yet, and may not even exist. The resource is kept for it.
    Expected(String),
    /// It has found no resource of its own, and asks for this one.
    Asking(String),
}
