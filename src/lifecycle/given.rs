//! What a pass begins with: the object and its record.

use std::time::Duration;

use super::{Annotated, Answer, Claim, Kind};
use crate::api::{AdoptionPolicy, Allowed, PartialCreatePolicy, RecreatePolicy};

/// The managed resource object, as far as the lifecycle cares.
#[derive(Clone, Debug)]
pub struct Object {
    /// Its UID, which a restore changes.
    pub uid: String,
    /// The owner part of its marker.
    pub owner: String,
    /// A fingerprint of its arguments.
    pub spec: String,
    /// Its `holdfast.dev/create` annotation.
    pub annotated: Annotated,
    /// Its `crossplane.io/external-name` annotation.
    pub external_name: Option<String>,
    /// What its Crossplane stamps say, which matters when it has no claim.
    pub heritage: Heritage,
    /// The time in its `-pending` stamp, for telling a person when to look.
    pub pending_stamp: Option<String>,
    /// Whether it carries the `-failed` stamp.
    pub failed_stamp: bool,
    /// Whether it carries our finalizer.
    pub finalizer: bool,
    /// Whether it is paused.
    pub paused: bool,
    /// Set once it is being deleted.
    pub removal: Option<Removal>,
    /// Its `holdfast.dev/resolve` annotation.
    pub answer: Option<Answer>,
    /// What may be done in the cloud.
    pub allowed: Allowed,
    /// Which existing resources it takes over.
    pub adoption: AdoptionPolicy,
    /// False for a tenant that may manage only what it created. Its annotations then prove nothing.
    pub may_adopt: bool,
    /// What it does about a resource that was deleted outside Holdfast, if not what its kind does.
    pub recreate: Option<RecreatePolicy>,
    /// What it does about a half-finished create.
    pub partial: PartialCreatePolicy,
    /// The objects that refer to it.
    pub dependants: Vec<String>,
}

/// What the `external-create-*` stamps say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heritage {
    /// No create was made, or the last one failed.
    None,
    /// A create succeeded.
    Created,
    /// A create was started and never heard of again.
    Unfinished,
}

/// What deleting the object means for the cloud resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    /// Destroy it.
    Destroy,
    /// Leave it, without our marker.
    Orphan,
    /// Leave it exactly as it is, since we may not write to it.
    Abandon,
    /// Leave it and its record for the object's return: only its CRD is going away.
    Retain,
}

/// What is fixed for the length of a pass.
#[derive(Clone, Debug)]
pub struct Setting {
    /// The object's kind.
    pub kind: Kind,
    /// This cluster's id.
    pub cluster: String,
    /// How long the cloud may take to show a write.
    pub window: Duration,
    /// Randomness that no other pass shares.
    pub entropy: String,
}

/// The object's record, as far as the lifecycle cares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Changes with every write.
    pub version: String,
    /// The UID of the object that it was last written for.
    pub uid: String,
    /// Its copy of the claim.
    pub claim: Claim,
    /// The object's `-pending` stamp when it was written, if it says.
    pub stamp: Option<String>,
    /// Whether its resource was destroyed or orphaned, so that no later object may take it up.
    pub released: bool,
    /// Whether it was written through a tenant's own config, where the tenant could adopt anything.
    pub by_own_config: bool,
    /// The frozen plan, while a create is unfinished.
    pub frozen: Option<Frozen>,
}

/// An unfinished create's frozen plan and journal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frozen {
    /// The UID of the object that froze it.
    pub uid: String,
    /// Whether the creating write was sent, and not refused.
    pub sent: bool,
    /// Whether the cloud acknowledged the creating write, and the provider did not roll it back.
    pub acknowledged: bool,
    /// Whether the journal is whole, the gate is on, and the kind is tested for replay.
    pub replayable: bool,
}
