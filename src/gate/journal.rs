//! What one operation has sent and what came back. This is a stored format.

use std::fmt;

use base64::{Engine as _, engine::general_purpose::STANDARD};
use bytes::Bytes;
use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest as _, Sha256};

/// The largest reply body that is kept.
pub(super) const MAX_REPLY: usize = 256 * 1024;
/// The bound on the journal as JSON. A Secret holds 1 MiB, and the state needs the rest.
pub(super) const MAX_SIZE: usize = 512 * 1024;

/// The writes of one operation. A create also keeps the reads that came before them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal {
    format: Format,
    /// Goes into every hash, so that none can be looked up in a table or matched with another journal's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    salt: Option<Digest>,
    pub(super) entries: Vec<Entry>,
}

/// A journal of a later format fails to load, rather than being misread as "nothing was sent".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Format {
    #[default]
    #[serde(rename = "v1")]
    V1,
    /// Has a salt.
    #[serde(rename = "v2")]
    V2,
}

/// What is known of the creating write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Creating {
    /// It never left the gate.
    NotSent,
    /// Every send got a listed refusal.
    Refused,
    /// The cloud said "already exists", and no send has an unknown outcome: the resource is not ours.
    Conflict,
    /// The cloud accepted it, and then reported that carrying it out failed. That may have left something.
    Failed,
    /// It may have taken effect.
    Unknown,
    /// The cloud accepted it.
    Acknowledged,
}

impl Journal {
    /// An empty journal, whose hashes are salted with these random bytes.
    pub fn new(salt: [u8; 16]) -> Self {
        Self { format: Format::V2, salt: Some(Digest(salt)), entries: Vec::new() }
    }

    /// A request's hash as this journal keeps it.
    pub(super) fn salted(&self, digest: Digest) -> Digest {
        self.salt.map_or(digest, |salt| Digest::of([salt, digest]))
    }

    /// What is known of the creating write.
    pub fn creating(&self) -> Creating {
        let creating = self.entries.iter().filter(|entry| entry.role == Role::Creating);
        // Only the last one that may have taken effect counts: an earlier one failed, or was undone.
        let last = self.created().map(|index| &self.entries[index]);
        match last.map(|entry| entry.outcome).or_else(|| creating.map(|entry| entry.outcome).max()) {
            Some(EntryStatus::Done) if last.is_some_and(Entry::has_failed) => Creating::Failed,
            Some(EntryStatus::Done) => Creating::Acknowledged,
            Some(EntryStatus::Unknown) => Creating::Unknown,
            Some(EntryStatus::Conflict) => Creating::Conflict,
            Some(EntryStatus::Refused) => Creating::Refused,
            Some(EntryStatus::NotSent) => Creating::NotSent,
            // The catalog may name an operation that this version of the provider does not use.
            None if self.has_changed() => Creating::Unknown,
            None => Creating::NotSent,
        }
    }

    /// The place of the last creating write that has or may have taken effect.
    pub(super) fn created(&self) -> Option<usize> {
        self.entries
            .iter()
            .rposition(|entry| entry.role == Role::Creating && entry.outcome >= EntryStatus::Unknown)
    }

    /// Whether the creating write began a long-running operation that was not seen to end.
    pub fn is_running(&self) -> bool {
        self.created().is_some_and(|index| self.entries[index].progress() == Some(Progress::Running))
    }

    /// Whether a creating write has followed one that failed or was undone.
    pub fn has_created_again(&self) -> bool {
        self.entries.iter().filter(|entry| entry.role == Role::Creating).count() > 1
    }

    /// Whether the creating write got a 202, which promises an attempt and no resource.
    pub fn was_only_accepted(&self) -> bool {
        self.created().and_then(|index| self.entries[index].reply.as_ref()).is_some_and(|it| it.status == 202)
    }

    /// Whether the creating write carried the ownership tag, if the gate saw one and knew what to look for.
    pub fn carried_tag(&self) -> Option<bool> {
        self.entries.iter().rfind(|entry| entry.role == Role::Creating)?.tagged
    }

    /// Whether the creating write has an unknown outcome, and can be sent again with its idempotency token.
    pub fn can_resend(&self) -> bool {
        self.created().is_some_and(|index| self.entries[index].sent.is_some())
    }

    /// Whether the creating write was acknowledged or can be sent again, and every reply that a replay needs was kept.
    pub fn can_replay(&self) -> bool {
        (self.creating() == Creating::Acknowledged || self.can_resend())
            && self.entries.iter().all(|entry| entry.outcome != EntryStatus::Done || entry.reply.is_some())
    }

    /// Whether the reply to every read before the creating write was kept.
    pub fn has_every_read(&self) -> bool {
        self.entries.iter().all(|entry| entry.role != Role::Read || entry.reply.is_some())
    }

    /// Whether a write other than the creating one has an unknown outcome. A replay sends it again.
    pub fn has_unanswered(&self) -> bool {
        self.other_writes().any(|entry| entry.outcome == EntryStatus::Unknown)
    }

    /// Whether a write of an update or a destroy has or may have taken effect.
    pub fn has_changed(&self) -> bool {
        self.other_writes().any(|entry| entry.outcome >= EntryStatus::Unknown)
    }

    /// Whether an update has had writes accepted, and the reply to every write that may have been is here.
    pub fn can_replay_change(&self) -> bool {
        self.has_changed()
            && self.other_writes().all(|it| it.outcome < EntryStatus::Unknown || it.reply.is_some())
    }

    /// Puts a JSON reply in the place of this operation's, which was lost, once its effect has been seen.
    pub fn supply_reply(&mut self, operation: &str, json: &serde_json::Value) {
        let headers = vec![("content-type".into(), "application/json".into())];
        let is_lost =
            |entry: &&mut Entry| entry.operation == operation && entry.outcome == EntryStatus::Unknown;
        if let Some(entry) = self.entries.iter_mut().find(is_lost) {
            entry.outcome = EntryStatus::Done;
            entry.reply = Some(Reply { status: 200, headers, body: json.to_string().into() });
        }
    }

    /// Puts the creating write down as failed, as its resource has shown it to be. A replay then sends it again.
    pub fn note_failed(&mut self) {
        let Some(last) = self.created().map(|index| self.entries[index].clone()) else { return };
        self.entries.retain(|entry| entry.role != Role::Creating);
        let long_running = Some(LongRunning { id: last.request, progress: Progress::Failed });
        self.entries.push(Entry {
            outcome: EntryStatus::Done,
            reply: None,
            sent: None,
            long_running,
            ..last
        });
    }

    /// Whether a delete-like write succeeded after the creating one, so the resource may be gone again.
    pub fn rolled_back(&self) -> bool {
        self.undoing().next().is_some()
    }

    /// The places of those writes.
    pub(super) fn undoing(&self) -> impl Iterator<Item = usize> {
        let undoes = |entry: &Entry| entry.role == Role::Undoing && entry.has_succeeded();
        (self.created().unwrap_or_default()..self.entries.len())
            .filter(move |&index| undoes(&self.entries[index]))
    }

    /// An upper bound on the size as JSON.
    pub(super) fn size(&self) -> usize {
        80 + self.entries.iter().map(Entry::size).sum::<usize>()
    }

    fn other_writes(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !matches!(entry.role, Role::Read | Role::Creating))
    }
}

/// One request, however often it was sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    pub role: Role,
    pub operation: String,
    pub target: Digest,
    pub request: Digest,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<Digest>,
    pub outcome: EntryStatus,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reply: Option<Reply>,
    #[serde(default, rename = "longRunning", skip_serializing_if = "Option::is_none")]
    pub long_running: Option<LongRunning>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tagged: Option<bool>,
    /// A creating write with an idempotency token, for as long as its outcome is unknown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sent: Option<SentRequest>,
}

impl Entry {
    /// An upper bound on the JSON of an entry without its operation, request and reply.
    pub const OVERHEAD: usize = 296;

    pub fn size(&self) -> usize {
        let kept =
            self.reply.as_ref().map_or(0, Reply::size) + self.sent.as_ref().map_or(0, SentRequest::size);
        Self::OVERHEAD + self.operation.len() + kept
    }

    pub fn progress(&self) -> Option<Progress> {
        self.long_running.map(|operation| operation.progress)
    }

    pub fn has_failed(&self) -> bool {
        self.progress() == Some(Progress::Failed)
    }

    pub fn has_succeeded(&self) -> bool {
        self.outcome == EntryStatus::Done && !self.has_failed()
    }
}

/// The work that the cloud goes on with after it has accepted a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LongRunning {
    /// A hash of the cloud's name for it.
    pub id: Digest,
    /// What the cloud last said of it.
    pub progress: Progress,
}

/// How far a long-running operation is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Progress {
    /// It has not ended.
    Running,
    /// It ended well.
    Succeeded,
    /// It ended in an error.
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Role {
    /// A read before the creating write.
    Read,
    Creating,
    /// Any other write.
    Step,
    /// A delete-like write after the creating one.
    Undoing,
}

/// Ordered so that the outcome of several sends is the greatest of theirs: a refusal does not cancel an unknown outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum EntryStatus {
    NotSent,
    Refused,
    Conflict,
    Unknown,
    Done,
}

/// The first 128 bits of a SHA-256 hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Digest(#[serde(serialize_with = "encode", deserialize_with = "decode")] [u8; 16]);

impl Digest {
    /// Hashes a sequence. Where one part ends and the next begins counts.
    pub fn of<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> Self {
        let mut hash = Sha256::new();
        for part in parts {
            hash.update((part.as_ref().len() as u64).to_be_bytes());
            hash.update(part);
        }
        let hash = hash.finalize();
        Self(std::array::from_fn(|index| hash[index]))
    }
}

impl AsRef<[u8]> for Digest {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// A reply as the cloud sent it. It may hold a secret, so `Debug` shows only its status and size.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    /// The HTTP status.
    pub status: u16,
    /// The headers that are worth giving again.
    pub headers: Vec<(String, String)>,
    /// The body, still in its content encoding.
    #[serde(serialize_with = "encode", deserialize_with = "decode")]
    pub body: Bytes,
}

impl Reply {
    pub(super) fn size(&self) -> usize {
        size_of_message(&self.headers, &self.body)
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Reply({}, {} bytes)", self.status, self.body.len())
    }
}

/// A signed request as it was sent. A provider makes up a new token each time, and the gate cannot sign, so only
/// these very bytes get the first resource back.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SentRequest {
    /// When the cloud may have forgotten its token.
    pub expires: Timestamp,
    /// Its path and query.
    pub uri: String,
    /// All of its headers.
    pub headers: Vec<(String, String)>,
    /// Its body.
    #[serde(serialize_with = "encode", deserialize_with = "decode")]
    pub body: Bytes,
}

impl SentRequest {
    pub(super) fn size(&self) -> usize {
        64 + 2 * self.uri.len() + size_of_message(&self.headers, &self.body)
    }
}

impl fmt::Debug for SentRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SentRequest({} bytes)", self.body.len())
    }
}

/// Escaping at most doubles a header.
fn size_of_message(headers: &[(String, String)], body: &[u8]) -> usize {
    let headers: usize = headers.iter().map(|(name, value)| name.len() + 2 * value.len() + 8).sum();
    64 + headers + body.len().div_ceil(3) * 4
}

fn encode<S: Serializer>(bytes: &impl AsRef<[u8]>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&STANDARD.encode(bytes))
}

fn decode<'de, D: Deserializer<'de>, T: TryFrom<Vec<u8>>>(deserializer: D) -> Result<T, D::Error> {
    let bytes = STANDARD.decode(String::deserialize(deserializer)?).map_err(serde::de::Error::custom)?;
    T::try_from(bytes).map_err(|_| serde::de::Error::custom("a hash has the wrong length"))
}
