//! Keeps state in Secrets in the operator's namespace. docs/reference/api.md has the format.
//!
//! They have no owner reference, because foreground deletion would remove them before the cloud resource.
//!
//! Stored state too large for one Secret has its start in *parts*, which are written first and never change. The one
//! write to the state's own Secret, which lists them, is still the compare-and-swap.

use std::collections::BTreeMap;

use futures::future::BoxFuture;
use k8s_openapi::{ByteString, api::core::v1::Secret};
use kube::{
    Api, Client,
    api::{DeleteParams, ObjectMeta, Preconditions},
};

use super::{
    resource::{LoadedState, ProviderState},
    stored::{Loaded, Sender},
};
use crate::{
    api::{
        annotations::{OWNER_OBJECT, PART_LABEL, RELEASED_LABEL, STATE_LABEL},
        digest,
    },
    gate::{Journal, JournalStore},
    k8s::{Key, describe, has_code, post},
};

/// Format 2 adds parts, salted journals and saved changes. State with none of these is still written as format 1.
const FORMAT: u32 = 2;
const SECRET_TYPE: &str = "holdfast.dev/record";
/// A Secret holds 1 MiB.
const PART_SIZE: usize = 900 << 10;

/// `start` is the text of the parts.
fn decode(secret: &Secret, start: &str) -> LoadedState {
    let format = text(secret, "format").and_then(|format| format.parse().ok());
    let body = text(secret, "record").map(|end| [start, end].concat());
    let whole = body.filter(|body| {
        matches!(format, Some(1..=FORMAT)) && text(secret, "checksum") == Some(&checksum(body))
    });
    Loaded {
        version: secret.metadata.resource_version.clone(),
        state: whole.and_then(|body| serde_json::from_str(&body).ok()),
        newer: format.filter(|format| *format > FORMAT),
        parts: parts_of(secret).map(Into::into).collect(),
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

/// The parts, and the end that stays in the state's own Secret. The journal is there, so saving it rewrites little.
fn split(mut body: &str) -> (Vec<&str>, &str) {
    let mut parts = Vec::new();
    while body.len() > PART_SIZE {
        let (part, rest) = body.split_at(body.floor_char_boundary(PART_SIZE));
        parts.push(part);
        body = rest;
    }
    (parts, body)
}

/// Where one object's state is kept.
#[derive(Clone)]
pub struct StateSecret {
    api: Api<Secret>,
    name: String,
    object: String,
}

impl StateSecret {
    /// The name leaves out the UID, so that a restored object finds its restored state.
    pub fn new(client: &Client, namespace: &str, key: &Key) -> Self {
        let object = key.to_string();
        let name = format!("holdfast-record-{}", digest(24, &[&object]));
        Self { api: Api::namespaced(client.clone(), namespace), name, object }
    }

    pub async fn load(&self) -> kube::Result<LoadedState> {
        let mut incomplete = None;
        while let Some(secret) = self.api.get_opt(&self.name).await? {
            let mut start = String::new();
            for name in parts_of(&secret) {
                let part = self.api.get_opt(name).await?.unwrap_or_default();
                start += text(&part, "record").unwrap_or_default();
            }
            let stored = decode(&secret, &start);
            // A write in between takes the old parts away, which is no damage.
            if stored.state.is_some() || stored.parts.is_empty() || incomplete == stored.version {
                return Ok(stored);
            }
            incomplete = stored.version;
        }
        Ok(LoadedState::default())
    }

    /// Writes the state, if the Secret is still as in `old`, or still absent.
    pub async fn save(&self, state: ProviderState, old: &LoadedState) -> kube::Result<LoadedState> {
        let body = serde_json::to_string(&state).map_err(kube::Error::SerdeError)?;
        let ((start, end), mut parts) = (split(&body), Vec::new());
        for part in start {
            parts.push(self.save_part(part, old).await?);
        }
        let format =
            if parts.is_empty() && state.create.is_none() && state.change.is_none() { 1 } else { FORMAT };
        let mut data =
            vec![("format", format.to_string()), ("checksum", checksum(&body)), ("record", end.into())];
        data.extend((!parts.is_empty()).then(|| ("parts", parts.join("\n"))));
        let mut secret = self.secret(&self.name, state.released.then_some((RELEASED_LABEL, "true")), data);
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
        Ok(Loaded { version: saved?.metadata.resource_version, state: Some(state), newer: None, parts })
    }

    /// A name is never used twice, so deleting an old part cannot harm a later state.
    async fn save_part(&self, part: &str, old: &LoadedState) -> kube::Result<String> {
        let prefix = format!("{}-{}-", self.name, digest(16, &[part]));
        if let Some(name) = old.parts.iter().find(|name| name.starts_with(&prefix) && old.state.is_some()) {
            return Ok(name.clone());
        }
        let name = format!("{prefix}{:08x}", fastrand::u32(..));
        let secret = self.secret(&name, Some((PART_LABEL, &self.name)), vec![("record", part.into())]);
        self.api.create(&post(), &secret).await.map(|_| name)
    }

    fn secret(&self, name: &str, label: Option<(&str, &str)>, data: Vec<(&str, String)>) -> Secret {
        let labels = label.into_iter().chain([(STATE_LABEL, "true")]);
        Secret {
            metadata: ObjectMeta {
                name: Some(name.into()),
                labels: Some(labels.map(|(key, value)| (key.into(), value.into())).collect()),
                annotations: Some(BTreeMap::from([(OWNER_OBJECT.into(), self.object.clone())])),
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
                tracing::debug!(%error, name, "cannot delete a part of a state Secret");
            }
        }
    }

    /// Deletes the state, unless it has been written since.
    pub async fn delete(&self, stored: &LoadedState) -> kube::Result<()> {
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

/// Saves a running operation's journal, for as long as the state is still that operation's.
pub struct JournalWriter {
    pub secret: StateSecret,
    pub sender: Sender,
    pub loaded: tokio::sync::Mutex<LoadedState>,
}

impl JournalStore for JournalWriter {
    fn save<'a>(&'a self, journal: &'a Journal) -> BoxFuture<'a, Result<(), String>> {
        Box::pin(async move {
            let (mut loaded, mut is_reloaded) = (self.loaded.lock().await, false);
            loop {
                let state =
                    loaded.with_journal(&self.sender, journal).ok_or("the attempt has been taken over")?;
                match self.secret.save(state, &loaded).await {
                    // A conflict may be an earlier write of ours whose reply was lost. The intent tells.
                    Err(error) if has_code(&error, 409) && !std::mem::replace(&mut is_reloaded, true) => {
                        *loaded = self.secret.load().await.map_err(|error| describe(&error))?;
                    }
                    saved => return saved.map(|saved| *loaded = saved).map_err(|error| describe(&error)),
                }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Clusters hold state like this one. If a test here fails, add a format; do not edit the fixture.
    const FIXTURE: &str = include_str!("format-1.json");
    const CHECKSUM: &str = "674ef1102af9ef43179c09c752f41805";

    fn decode(format: &str, start: &str, body: &str) -> LoadedState {
        let data = [("format", format), ("checksum", CHECKSUM), ("record", body)];
        super::decode(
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
        let state = decode("1", "", FIXTURE).state.unwrap();
        assert_eq!(serde_json::json!(state), serde_json::from_str::<serde_json::Value>(FIXTURE).unwrap());
    }

    #[test]
    fn an_edited_state_is_damaged_and_a_later_format_is_told_apart() {
        let edited = decode("1", "", &FIXTURE.replace("vpc-1", "vpc-2"));
        assert!(edited.is_damaged() && edited.newer.is_none() && edited.version.is_some());
        assert_eq!(decode("3", "", FIXTURE).newer, Some(3));
    }

    #[test]
    fn a_state_in_parts_opens_only_with_all_of_them() {
        let (start, end) = FIXTURE.split_at(100);
        assert!(decode("2", start, end).state.is_some());
        assert!(decode("2", "", end).is_damaged());
    }

    #[test]
    fn a_large_state_is_split_between_characters() {
        let body = format!("a{}", "é".repeat(PART_SIZE));
        let (parts, end) = split(&body);
        assert!(parts.iter().chain([&end]).all(|part| part.len() <= PART_SIZE));
        assert_eq!((parts.len(), parts.concat() + end), (2, body.clone()));
    }
}
