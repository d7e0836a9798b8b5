//! Why an object needs a person.

use super::{Diff, Location, MoveRefusal};

/// Why an object needs a person. Every stall is looked at again on each reconcile, and clears when its cause does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stall {
    /// The external name that a person gave names nothing.
    NoSuchResource(String),
    /// The external name was edited while the object held a resource.
    ExternalNameChanged {
        /// The held resource's name.
        from: String,
        /// What the annotation says now.
        to: String,
    },
    /// The state of an earlier object of this name holds another resource than the external name says.
    LeftOver {
        /// The name of the state's resource.
        holds: String,
        /// What the annotation says.
        named: String,
    },
    /// The resource with this id is not known to be the tenant's own, and its config allows no adoption.
    AdoptionNotAllowed(String),
    /// A resource that may have held data was deleted outside Holdfast. This is its id, if that is known.
    ResourceLost(Option<String>),
    /// The intent was written by a later release.
    NewerFormat(u32),
    /// An untagged resource with this id is in the way.
    AlreadyExists(String),
    /// The held resource has lost our tag, so it may not be the same one.
    TagLost(String),
    /// The resource carries another object's ownership tag.
    OwnedElsewhere {
        /// Its id.
        id: String,
        /// The owner part of that tag.
        owner: String,
    },
    /// The object is a copy of one in this cluster.
    ForeignIntent {
        /// The cluster that made the intent.
        cluster: String,
    },
    /// The spec points at another place than the one where the resource was made.
    LocationChanged {
        /// Where it was made.
        from: Location,
        /// Where the spec points.
        to: Location,
    },
    /// There is no telling whether a resource exists.
    OutcomeUnknown(UnknownReason),
    /// The cloud rejected this many creates with the same arguments, and no search can check that they left nothing.
    CreateRejected(u32),
    /// Several resources carry our tag: these, where the provider names them.
    Duplicate(Vec<String>),
    /// The create is unfinished.
    PartialCreate {
        /// Whether that is by policy. Otherwise finishing it keeps failing.
        held: bool,
    },
    /// The spec cannot be reached in place.
    RequiresReplacement(Diff),
    /// Updates succeed and the diff stays.
    UpdateLoop(Diff),
    /// An update was interrupted, and may have made a resource that is not the held one: this one, if it was found.
    UpdateOutcomeUnknown(Option<String>),
    /// Something keeps undoing the repair of these fields, or keeps deleting the resource if there are none.
    RepeatedDrift(Vec<String>),
    /// Deletes succeed and the resource stays.
    Undeletable,
    /// An annotation has a value that means nothing.
    InvalidAnnotation(String),
    /// This object has the same identity.
    SameIdentity(String),
    /// The object is being deleted, and its resource is protected.
    Protected,
    /// The resource has been handed to this object.
    Moved(String),
    /// This object does not hand its resource over.
    MoveRefused(String, MoveRefusal),
    /// The new resource cannot exist beside the one with this id.
    CannotCreateFirst(String),
    /// The resource with this id has been replaced, and may not or cannot be destroyed.
    DeposedKept(String),
}

/// Why there is no telling whether a resource exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnknownReason {
    /// The kind has no search that can show absence.
    Unsearchable,
    /// The cloud acknowledged it and has never shown it.
    NeverShown,
    /// The spec was edited, and the state with the arguments that were sent is lost.
    ArgumentsLost,
    /// The state is lost, and the resource cannot be read by its id.
    StateLost,
    /// The intent is damaged or gone, and no state of the last attempt is there to restore it from.
    DamagedIntent,
    /// Crossplane's stamps tell of a create, and nothing says what it made.
    Inherited,
    /// The object is new, but an object that it refers to found its resource from an earlier cluster.
    Rebuilt,
    /// The object is new, but a resource that no object holds has its name and all its arguments.
    Alike,
}

impl Stall {
    /// The reason in the `Stalled` condition.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::NoSuchResource(_)
            | Self::ExternalNameChanged { .. }
            | Self::LeftOver { .. }
            | Self::InvalidAnnotation(_)
            | Self::NewerFormat(_) => "InvalidSpec",
            Self::AdoptionNotAllowed(_) => "AdoptionNotAllowed",
            Self::ResourceLost(_) => "ResourceLost",
            Self::AlreadyExists(_) | Self::TagLost(_) => "AlreadyExists",
            Self::OwnedElsewhere { .. } | Self::ForeignIntent { .. } | Self::SameIdentity(_) => {
                "OwnedElsewhere"
            }
            Self::Protected => "Protected",
            Self::Moved(_) => "Moved",
            Self::MoveRefused(..) => "MoveRefused",
            Self::CannotCreateFirst(_) | Self::DeposedKept(_) => "ReplacementUnfinished",
            Self::LocationChanged { .. } => "LocationChanged",
            Self::OutcomeUnknown(_) => "CreateOutcomeUnknown",
            Self::UpdateOutcomeUnknown(_) => "UpdateOutcomeUnknown",
            Self::CreateRejected(_) => "CreateRejected",
            Self::RepeatedDrift(_) => "RepeatedDrift",
            Self::Duplicate(_) => "Duplicate",
            Self::PartialCreate { .. } => "PartialCreate",
            Self::RequiresReplacement(_) => "RequiresReplacement",
            Self::UpdateLoop(_) | Self::Undeletable => "UpdateLoop",
        }
    }
}
