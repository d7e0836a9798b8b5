//! Why an object needs a person.

use super::{Diff, Location};

/// Why an object needs a person. Every stall is looked at again on each pass, and clears when its cause does.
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
    /// The record of an earlier object of this name holds another resource than the external name says.
    LeftOver {
        /// The name of the record's resource.
        holds: String,
        /// What the annotation says.
        named: String,
    },
    /// The resource with this id is not known to be the tenant's own, and its config allows no adoption.
    AdoptionNotAllowed(String),
    /// A resource that may have held data was deleted outside Holdfast. This is its id, if that is known.
    ResourceLost(Option<String>),
    /// The claim was written by a later release.
    NewerFormat(u32),
    /// An unmarked resource with this id is in the way.
    AlreadyExists(String),
    /// The held resource has lost our marker, so it may not be the same one.
    MarkerLost(String),
    /// The resource carries another object's marker.
    OwnedElsewhere {
        /// Its id.
        id: String,
        /// The owner part of that marker.
        owner: String,
    },
    /// The object is a copy of one in this cluster.
    ForeignClaim {
        /// The cluster that made the claim.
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
    OutcomeUnknown(Mystery),
    /// Several resources carry our marker: these, where the provider names them.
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
    /// Deletes succeed and the resource stays.
    Undeletable,
}

/// Why there is no telling whether a resource exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mystery {
    /// The kind has no search that can show absence.
    Unsearchable,
    /// The cloud acknowledged it and has never shown it.
    NeverShown,
    /// The spec was edited, and the record with the arguments that were sent is lost.
    ArgumentsLost,
    /// The record is lost, and the resource cannot be read by its id.
    RecordLost,
    /// The claim is damaged or gone, and no record of the last attempt is there to restore it from.
    DamagedClaim,
    /// Crossplane's stamps tell of a create, and nothing says what it made.
    Inherited,
}

impl Stall {
    /// The reason in the `Stalled` condition.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::NoSuchResource(_)
            | Self::ExternalNameChanged { .. }
            | Self::LeftOver { .. }
            | Self::NewerFormat(_) => "InvalidSpec",
            Self::AdoptionNotAllowed(_) => "AdoptionNotAllowed",
            Self::ResourceLost(_) => "ResourceLost",
            Self::AlreadyExists(_) | Self::MarkerLost(_) => "AlreadyExists",
            Self::OwnedElsewhere { .. } | Self::ForeignClaim { .. } => "OwnedElsewhere",
            Self::LocationChanged { .. } => "LocationChanged",
            Self::OutcomeUnknown(_) => "CreateOutcomeUnknown",
            Self::Duplicate(_) => "Duplicate",
            Self::PartialCreate { .. } => "PartialCreate",
            Self::RequiresReplacement(_) => "RequiresReplacement",
            Self::UpdateLoop(_) | Self::Undeletable => "UpdateLoop",
        }
    }
}
