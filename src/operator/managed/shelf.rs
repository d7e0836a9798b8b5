//! Keeps records in Secrets in the operator's namespace. docs/storage.md has the format.
//!
//! They have no owner reference, because foreground deletion would remove them before the cloud resource.
//!
//! A record too large for one Secret has its start in *parts*, which are written first and never change. The one
//! write to the record's own Secret, which lists them, is still the compare-and-swap.

use std::collections::BTreeMap;

use k8s_openapi::{ByteString, api::core::v1::Secret};
use kube::{
    Api, Client,
    api::{DeleteParams, ObjectMeta, Preconditions},
};

use super::record::{FrozenCreate, Record};
use crate::{
    api::{
        annotations::{PART_LABEL, RECORD_LABEL, RECORD_OF, RELEASED_LABEL},
        digest,
    },
    gate::Creating,
    lifecycle::{self, Claim},
    operator::{
        key::Key,
        registry::ManagedKind,
        writes::{has_code, post},
    },
};

/// Format 2 adds parts and salted journals. A record with neither is still written as format 1.
const FORMAT: u32 = 2;
const SECRET_TYPE: &str = "holdfast.dev/record";
/// A Secret holds 1 MiB.
const PART_SIZE: usize = 900 << 10;

/// What a record's Secret holds.
#[derive(Clone, Default)]
pub struct Stored {
    /// Absent when there is no Secret.
    pub version: Option<String>,
    /// Absent also when the Secret is damaged. It is then rebuilt from the cloud.
    pub record: Option<Record>,
    /// The format, if only a later release can read it.
    pub newer: Option<u32>,
    /// The names of its parts, in order.
    pub parts: Vec<String>,
}

impl Stored {
    /// `start` is the text of the parts.
    fn decode(secret: &Secret, start: &str) -> Self {
        let format = text(secret, "format").and_then(|format| format.parse().ok());
        let body = text(secret, "record").map(|end| [start, end].concat());
        let whole = body.filter(|body| {
            matches!(format, Some(1..=FORMAT)) && text(secret, "checksum") == Some(&checksum(body))
        });
        Self {
            version: secret.metadata.resource_version.clone(),
            record: whole.and_then(|body| serde_json::from_str(&body).ok()),
            newer: format.filter(|format| *format > FORMAT),
            parts: parts_of(secret).map(Into::into).collect(),
        }
    }

    pub fn is_damaged(&self) -> bool {
        self.version.is_some() && self.record.is_none()
    }

    /// The record, if it belongs to this attempt.
    pub fn of_attempt(&self, claim: &Claim) -> Option<&Record> {
        self.record.as_ref().filter(|record| record.claim.attempt == claim.attempt)
    }

    pub fn view(&self, kind: &ManagedKind, gated: bool) -> Option<lifecycle::Record> {
        let record = self.record.as_ref()?;
        let frozen =
            record.create.as_ref().map(|FrozenCreate { uid, planned, journal, .. }| lifecycle::Frozen {
                uid: uid.clone(),
                sent: matches!(journal.creating(), Creating::Unknown | Creating::Acknowledged),
                acknowledged: journal.creating() == Creating::Acknowledged && !journal.rolled_back(),
                replayable: journal.can_replay()
                    && kind.entry.notes.replay
                    && gated
                    && planned.is_current(kind),
            });
        Some(lifecycle::Record {
            version: self.version.clone()?,
            uid: record.uid.clone(),
            claim: record.claim.clone(),
            released: record.released,
            by_own_config: record.own_config,
            frozen,
        })
    }
}

fn text<'s>(secret: &'s Secret, key: &str) -> Option<&'s str> {
    str::from_utf8(&secret.data.as_ref()?.get(key)?.0).ok()
}

fn parts_of(secret: &Secret) -> impl Iterator<Item = &str> {
    text(secret, "parts").unwrap_or_default().lines()
}

fn checksum(body: &str) -> String {
    digest(32, &[body])
}

/// The parts, and the end that stays in the record's own Secret. The journal is there, so saving it rewrites little.
fn split(mut body: &str) -> (Vec<&str>, &str) {
    let mut parts = Vec::new();
    while body.len() > PART_SIZE {
        let (part, rest) = body.split_at(body.floor_char_boundary(PART_SIZE));
        parts.push(part);
        body = rest;
    }
    (parts, body)
}

/// Where one object's record is kept.
#[derive(Clone)]
pub struct Shelf {
    api: Api<Secret>,
    name: String,
    object: String,
}

impl Shelf {
    /// The name leaves out the UID, so that a restored object finds its restored record.
    pub fn new(client: &Client, namespace: &str, key: &Key) -> Self {
        let object = key.to_string();
        let name = format!("holdfast-record-{}", digest(24, &[&object]));
        Self { api: Api::namespaced(client.clone(), namespace), name, object }
    }

    pub async fn load(&self) -> kube::Result<Stored> {
        let mut incomplete = None;
        while let Some(secret) = self.api.get_opt(&self.name).await? {
            let mut start = String::new();
            for name in parts_of(&secret) {
                let part = self.api.get_opt(name).await?.unwrap_or_default();
                start += text(&part, "record").unwrap_or_default();
            }
            let stored = Stored::decode(&secret, &start);
            // A write in between takes the old parts away, which is no damage.
            if stored.record.is_some() || stored.parts.is_empty() || incomplete == stored.version {
                return Ok(stored);
            }
            incomplete = stored.version;
        }
        Ok(Stored::default())
    }

    /// Writes the record, if the Secret is still as in `old`, or still absent.
    pub async fn save(&self, record: Record, old: &Stored) -> kube::Result<Stored> {
        let body = serde_json::to_string(&record).map_err(kube::Error::SerdeError)?;
        let ((start, end), mut parts) = (split(&body), Vec::new());
        for part in start {
            parts.push(self.save_part(part, old).await?);
        }
        let format = if parts.is_empty() && record.create.is_none() { 1 } else { FORMAT };
        let mut data =
            vec![("format", format.to_string()), ("checksum", checksum(&body)), ("record", end.into())];
        data.extend((!parts.is_empty()).then(|| ("parts", parts.join("\n"))));
        let mut secret = self.secret(&self.name, record.released.then_some((RELEASED_LABEL, "true")), data);
        secret.metadata.resource_version.clone_from(&old.version);
        let saved = match old.version {
            Some(_) => self.api.replace(&self.name, &post(), &secret).await,
            None => self.api.create(&post(), &secret).await,
        };
        match &saved {
            Ok(_) => self.delete_parts(&old.parts, &parts).await,
            Err(error) if has_code(error, 409) => self.delete_parts(&parts, &old.parts).await,
            // The write may have landed.
            Err(_) => {}
        }
        Ok(Stored { version: saved?.metadata.resource_version, record: Some(record), newer: None, parts })
    }

    /// A name is never used twice, so deleting an old part cannot harm a later record.
    async fn save_part(&self, part: &str, old: &Stored) -> kube::Result<String> {
        let prefix = format!("{}-{}-", self.name, digest(16, &[part]));
        if let Some(name) = old.parts.iter().find(|name| name.starts_with(&prefix) && old.record.is_some()) {
            return Ok(name.clone());
        }
        let name = format!("{prefix}{:08x}", fastrand::u32(..));
        let secret = self.secret(&name, Some((PART_LABEL, &self.name)), vec![("record", part.into())]);
        self.api.create(&post(), &secret).await.map(|_| name)
    }

    fn secret(&self, name: &str, label: Option<(&str, &str)>, data: Vec<(&str, String)>) -> Secret {
        let labels = label.into_iter().chain([(RECORD_LABEL, "true")]);
        Secret {
            metadata: ObjectMeta {
                name: Some(name.into()),
                labels: Some(labels.map(|(key, value)| (key.into(), value.into())).collect()),
                annotations: Some(BTreeMap::from([(RECORD_OF.into(), self.object.clone())])),
                ..ObjectMeta::default()
            },
            data: Some(data.into_iter().map(|(key, text)| (key.into(), ByteString(text.into()))).collect()),
            type_: Some(SECRET_TYPE.into()),
            ..Secret::default()
        }
    }

    /// A part that stays behind does no harm, and `holdfast gc` finds it.
    async fn delete_parts(&self, parts: &[String], except: &[String]) {
        for name in parts.iter().filter(|name| !except.contains(name) && name.starts_with(&self.name)) {
            if let Err(error) = self.api.delete(name, &DeleteParams::default()).await {
                tracing::debug!(%error, name, "cannot delete a part of a record");
            }
        }
    }

    /// Deletes the record, unless it has been written since.
    pub async fn delete(&self, stored: &Stored) -> kube::Result<()> {
        let Some(version) = stored.version.clone() else { return Ok(()) };
        let params = DeleteParams::default()
            .preconditions(Preconditions { resource_version: Some(version), uid: None });
        match self.api.delete(&self.name, &params).await {
            Ok(_) => self.delete_parts(&stored.parts, &[]).await,
            Err(error) if has_code(&error, 404) || has_code(&error, 409) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Clusters hold records like this one. If a test here fails, add a format; do not edit the fixture.
    const FIXTURE: &str = include_str!("record-v1.json");
    const CHECKSUM: &str = "674ef1102af9ef43179c09c752f41805";

    fn decode(format: &str, start: &str, body: &str) -> Stored {
        let data = [("format", format), ("checksum", CHECKSUM), ("record", body)];
        Stored::decode(
            &Secret {
                metadata: ObjectMeta { resource_version: Some("7".into()), ..ObjectMeta::default() },
                data: Some(data.map(|(key, text)| (key.into(), ByteString(text.into()))).into()),
                ..Secret::default()
            },
            start,
        )
    }

    #[test]
    fn format_1_opens_whole() {
        let record = decode("1", "", FIXTURE).record.unwrap();
        assert_eq!(serde_json::json!(record), serde_json::from_str::<serde_json::Value>(FIXTURE).unwrap());
    }

    #[test]
    fn an_edited_record_is_damaged_and_a_later_format_is_told_apart() {
        let edited = decode("1", "", &FIXTURE.replace("vpc-1", "vpc-2"));
        assert!(edited.is_damaged() && edited.newer.is_none() && edited.version.is_some());
        assert_eq!(decode("3", "", FIXTURE).newer, Some(3));
    }

    #[test]
    fn a_record_in_parts_opens_only_with_all_of_them() {
        let (start, end) = FIXTURE.split_at(100);
        assert!(decode("2", start, end).record.is_some());
        assert!(decode("2", "", end).is_damaged());
    }

    #[test]
    fn a_large_record_is_split_between_characters() {
        let body = format!("a{}", "é".repeat(PART_SIZE));
        let (parts, end) = split(&body);
        assert!(parts.iter().chain([&end]).all(|part| part.len() <= PART_SIZE));
        assert_eq!((parts.len(), parts.concat() + end), (2, body.clone()));
    }
}
