//! The create intent: what an object remembers about its create, in the `holdfast.dev/create` annotation.

use std::{fmt, ops::Not};

use serde::{Deserialize, Serialize};

use super::FoundBy;
use crate::api::digest;

const FORMAT: u32 = 1;

/// The history of one object's cloud resource.
///
/// A new attempt is written to the object first, by compare-and-swap: that is the right to call the cloud.
/// What comes of the attempt is written to the state first, beside the provider's state, and then copied
/// to the object.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CreateIntent {
    /// The same in all the intents of one object.
    pub series: String,
    /// Counts the attempts.
    pub round: u32,
    /// Counts the changes within this attempt.
    pub revision: u32,
    /// This attempt's random id.
    pub attempt: String,
    /// How far it got.
    pub phase: Phase,
    /// The cluster that made the attempt.
    pub cluster: String,
    /// What the resource is tagged with.
    #[serde(rename = "marker")]
    pub tag: OwnershipTag,
    /// Where the attempt was sent.
    pub location: Location,
    /// A fingerprint of the arguments that it was made from.
    pub spec: String,
    /// A digest of the resource's natural key, where it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// A digest of the arguments by which a list tells its resource. No two such attempts are pending at once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub likeness: Option<String>,
    /// The id of the last resource that was found to be gone. A stale read may still show it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub former: Option<String>,
    /// Whether the cloud may hold a resource of ours that is not recorded here.
    #[serde(default, skip_serializing_if = "Doubt::is_none")]
    pub doubt: Doubt,
    /// How many times finishing the create has failed.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub failures: u32,
    /// How many replays ended in a way that the journal may be to blame for.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub strikes: u32,
    /// How many attempts in a row with these arguments were rejected, with no search to check that they left nothing.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub rejections: u32,
    /// Whether the resource's own tags leave no room for the ownership tag.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub untagged: bool,
    /// Whether the object came with no history to a resource that may be its own, as after a rebuild of the cluster.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub readopted: bool,
    /// Whether the object has asked for the resource of the one that it was moved from.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub asks: bool,
    /// The object that the resource has been handed to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heir: Option<String>,
    /// The owner in the resource's tag before a move, or before a change of identity.
    #[serde(default, rename = "formerOwner", skip_serializing_if = "Option::is_none")]
    pub former_owner: Option<String>,
    /// A digest of the change that the last replacement was for. The same one again needs a person's approval.
    #[serde(default, rename = "replacedFor", skip_serializing_if = "Option::is_none")]
    pub replaced_for: Option<String>,
    /// The resource that is being replaced, while its successor is made first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deposed: Option<Box<Deposed>>,
}

/// A resource that is to be destroyed once its successor is in use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Deposed {
    /// Which one.
    pub held: Held,
    /// A digest of its natural key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// What it is tagged with.
    pub tag: OwnershipTag,
    /// The owner that its tag may still name, if it was deposed soon after a move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub former_owner: Option<String>,
    /// Where it is.
    pub location: Location,
    /// A fingerprint of the object when the replacement was approved.
    pub approved_for: String,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// How far a create got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The intent is saved. The cloud may or may not have been called.
    Pending,
    /// There is no resource: it was refused, proved absent, or is gone.
    Vacant,
    /// The resource exists, but its create did not finish.
    Partial(Held),
    /// The resource exists and is whole.
    Complete(Held, Completion),
    /// Its replacement has been approved.
    Replacing(Held),
}

/// How a resource came to be whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Completion {
    /// Its create succeeded.
    Created,
    /// It was there already.
    Adopted,
    /// A replay of the journal finished its create.
    Resumed,
    /// An update finished it, and the catalog says that is enough.
    Repaired,
    /// It matches the spec, but its create may have had steps that no plan shows.
    RepairedUnverified,
    /// A person said that it is fine.
    Accepted,
}

/// A resource that an object holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    /// Which one.
    #[serde(flatten)]
    pub resource: Resource,
    /// Whether a read of its own has ever shown it. Until one has, "not found" means nothing.
    pub seen: bool,
    /// What is known of its tag.
    #[serde(rename = "mark")]
    pub tag_status: TagStatus,
}

impl Held {
    /// The same resource under another id, where no read has shown its tag yet.
    pub(super) fn moved_to(&self, resource: &Resource) -> Self {
        let tag_status =
            if self.tag_status == TagStatus::Shown { TagStatus::Awaited } else { self.tag_status.clone() };
        Self { resource: resource.clone(), seen: self.seen, tag_status }
    }
}

/// Identifies a cloud resource.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resource {
    /// The provider's id for it.
    pub id: String,
    /// Its external name: the naming argument where the kind has one, otherwise the id.
    pub name: String,
}

/// What is known of a held resource's ownership tag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TagStatus {
    /// No read has shown ours yet.
    Awaited,
    /// It was handed over by this owner, or a person approved taking it.
    TakenFrom(String),
    /// A read has shown ours.
    Shown,
    /// The delete has left the resource in place, and only our tag is still to come off.
    Leaving,
}

/// Whether the cloud may hold an unrecorded resource of ours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Doubt {
    /// Every creating request is accounted for.
    #[default]
    None,
    /// A creating request may have been carried out.
    Possible,
    /// The same, and there was no way to look for what it made.
    Unchecked,
    /// The cloud said that it carried one out.
    Acknowledged,
}

impl Doubt {
    /// Whether every creating request is accounted for.
    pub fn is_none(&self) -> bool {
        *self == Self::None
    }
}

/// What a resource carries in the cloud to show whose it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnershipTag {
    /// A hash of cluster id, Terraform type, namespace and name.
    pub owner: String,
    /// Tells one incarnation from the next. After an attempt that stays in doubt, a suffix tells attempts apart too.
    pub nonce: String,
}

impl OwnershipTag {
    /// The owner part, for an object.
    pub fn owner(cluster: &str, terraform_type: &str, namespace: &str, name: &str) -> String {
        digest(20, &[cluster, terraform_type, namespace, name])
    }

    /// The part of the nonce that all attempts at one resource share. Generated names are made from it.
    pub fn incarnation(&self) -> &str {
        self.nonce.split_once('-').map_or(&self.nonce, |(shared, _)| shared)
    }
}

/// Where in the cloud a resource lives. A part that does not apply is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Location {
    /// The account or project.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub account: String,
    /// The region or datacenter.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub region: String,
    /// The API's address, when it is not the default.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub endpoint: String,
}

impl Location {
    /// Begins what stands for an account whose id cannot be known. The config's name follows.
    pub const OF_CONFIG: &str = "of ProviderConfig ";

    /// The cloud's own id of the account.
    pub fn known_account(&self) -> Option<&str> {
        Some(&*self.account).filter(|it| !it.is_empty() && !it.starts_with(Self::OF_CONFIG))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [("account", &self.account), ("region", &self.region), ("endpoint", &self.endpoint)];
        let known = parts.iter().filter(|(_, value)| !value.is_empty());
        let parts: Vec<_> = known.map(|(name, value)| format!("{name} {value}")).collect();
        if parts.is_empty() { f.write_str("the default location") } else { f.write_str(&parts.join(", ")) }
    }
}

/// One of the three `crossplane.io/external-create-*` annotations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stamp {
    /// `-pending`.
    Pending,
    /// `-succeeded`.
    Succeeded,
    /// `-failed`.
    Failed,
}

impl Phase {
    /// The resource, in the phases that have one.
    pub fn held(&self) -> Option<&Held> {
        match self {
            Self::Pending | Self::Vacant => None,
            Self::Partial(held) | Self::Complete(held, _) | Self::Replacing(held) => Some(held),
        }
    }

    /// The same phase, with what is now known of its resource.
    pub(super) fn holding(&self, held: Held) -> Self {
        match self {
            Self::Pending | Self::Vacant | Self::Partial(_) => Self::Partial(held),
            Self::Complete(_, completion) => Self::Complete(held, *completion),
            Self::Replacing(_) => Self::Replacing(held),
        }
    }
}

impl CreateIntent {
    /// The next revision, in this phase.
    pub(super) fn then(&self, phase: Phase) -> Self {
        Self { revision: self.revision + 1, phase, ..self.clone() }
    }

    /// Gives up on this attempt's resource, which may yet turn up.
    ///
    /// A search for the tag would then find it. The next attempt must not take it for its own and stop looking
    /// for what it made itself, so it gets another nonce. A key names one resource, whichever attempt made it.
    pub(super) fn given_up(&self, found_by: FoundBy, doubt: Doubt) -> Self {
        let mut next = Self { doubt, ..self.then(Phase::Vacant) };
        if matches!(found_by, FoundBy::Tag { .. }) {
            next.tag.nonce = format!("{}-{}", self.tag.incarnation(), self.round + 1);
        }
        next
    }

    /// Whether the tag names the owner that the resource had before a move.
    pub(super) fn was_owned_by(&self, tag: &OwnershipTag) -> bool {
        self.former_owner.as_ref() == Some(&tag.owner)
    }

    /// Whether this is later in the same history than `other`.
    pub fn follows(&self, other: &Self) -> bool {
        self.series == other.series && (self.round, self.revision) > (other.round, other.revision)
    }

    /// What no other object of this kind and location may hold at the same time.
    pub fn holds(&self) -> Option<&str> {
        let id = self.phase.held().map(|held| held.resource.id.as_str());
        match &self.deposed {
            _ if self.heir.is_some() => None,
            Some(old) if self.phase == Phase::Vacant => old.key.as_deref().or(Some(&old.held.resource.id)),
            _ if self.phase == Phase::Vacant => None,
            _ => self.key.as_deref().or(id).or(self.likeness.as_deref()),
        }
    }

    /// The stamp that goes on the object when this intent takes the place of `old`.
    pub fn stamp(&self, old: Option<&Self>) -> Option<Stamp> {
        let old = old.filter(|old| old.attempt == self.attempt);
        match (old.map(|old| &old.phase), &self.phase) {
            (None, Phase::Pending) => Some(Stamp::Pending),
            (Some(Phase::Pending), Phase::Vacant) => Some(Stamp::Failed),
            (Some(Phase::Partial(_)), Phase::Partial(_)) => {
                old.is_some_and(|old| old.failures < self.failures).then_some(Stamp::Failed)
            }
            (_, Phase::Partial(_)) => Some(Stamp::Failed),
            (Some(Phase::Complete(..)), _) | (_, Phase::Complete(_, Completion::Adopted)) => None,
            (_, Phase::Complete(..)) => Some(Stamp::Succeeded),
            _ => None,
        }
    }

    /// The annotation's text.
    pub fn encode(&self) -> String {
        let sealed = Sealed { format: FORMAT, intent: self.clone(), sum: self.checksum() };
        serde_json::to_string(&sealed).unwrap_or_default()
    }

    /// Notices accidents and edits by hand. It is no defence against someone who may write the object.
    fn checksum(&self) -> String {
        digest(8, &[&serde_json::to_string(self).unwrap_or_default()])
    }
}

#[derive(Serialize, Deserialize)]
struct Sealed {
    format: u32,
    #[serde(flatten)]
    intent: CreateIntent,
    sum: String,
}

/// What an object's `holdfast.dev/create` annotation turned out to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Annotated {
    /// There is none.
    Nothing,
    /// An intent.
    Intent(Box<CreateIntent>),
    /// Something that does not parse, or does not match its checksum.
    Damaged,
    /// A format that only a later release can read.
    Newer(u32),
}

impl Annotated {
    /// Reads the annotation.
    pub fn decode(text: Option<&str>) -> Self {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let Some(text) = text else { return Self::Nothing };
        match (serde_json::from_str(text), serde_json::from_str::<Sealed>(text)) {
            (Ok(Header { format }), _) if format > FORMAT => Self::Newer(format),
            (_, Ok(Sealed { format: FORMAT, intent, sum })) if sum == intent.checksum() => {
                Self::Intent(Box::new(intent))
            }
            _ => Self::Damaged,
        }
    }

    /// The intent, if it is whole.
    pub fn intent(&self) -> Option<&CreateIntent> {
        match self {
            Self::Intent(intent) => Some(intent),
            _ => None,
        }
    }
}
