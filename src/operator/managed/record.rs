//! The record: one Secret for each object, in the operator's namespace. docs/storage.md has the format.
//!
//! It has no owner reference, because foreground deletion would remove it before the cloud resource.

use base64::{Engine, prelude::BASE64_STANDARD};
use k8s_openapi::{ByteString, api::core::v1::Secret};
use kube::{
    Api,
    api::{DeleteParams, ObjectMeta, Preconditions},
};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::{
    api::{ResolvedReference, annotations, digest},
    gate::{Creating, Journal},
    lifecycle::{self, Claim},
    operator::{
        cloud::Prepared,
        context::Context,
        key::Key,
        registry::ManagedKind,
        writes::{has_code, post},
    },
    plugin::State,
    schema::{CodecError, Declared, Value},
};

const FORMAT: u32 = 1;
const SECRET_TYPE: &str = "holdfast.dev/record";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    /// The object that it was last written for.
    pub uid: String,
    pub claim: Claim,
    /// The object's `-pending` stamp at the time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stamp: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<StoredState>,
    /// The fields that have been enforced.
    #[serde(default)]
    pub declared: Declared,
    #[serde(default)]
    pub picks: Vec<ResolvedReference>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub create: Option<FrozenCreate>,
}

/// A provider's state, in the form that a later version of the provider can upgrade.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredState {
    pub provider_version: String,
    pub schema_version: i64,
    pub value: Json,
    private: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    identity: Option<(i64, Json)>,
}

/// What an unfinished create needs in order to be looked for and replayed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FrozenCreate {
    /// The object that froze it.
    pub uid: String,
    /// The plan with its unknowns as null, which any version of the provider can search by.
    planned: StoredState,
    /// The configuration and the plan as the protocol has them, which only that version can apply.
    wire: (String, String),
    pub journal: Journal,
    /// Makes every save of the journal a change, which is how another replica sees that a sender is alive.
    pub saves: u64,
}

impl StoredState {
    pub fn new(kind: &ManagedKind, state: &State) -> Self {
        let schema = &kind.ty.schema;
        let identity = schema.identity.as_ref().zip(state.identity.as_ref());
        Self {
            provider_version: kind.provider.binary.version.clone(),
            schema_version: schema.version,
            value: state.value.to_json(&schema.block.ty()),
            private: BASE64_STANDARD.encode(&state.private),
            identity: identity.map(|(schema, identity)| (schema.version, identity.to_json(&schema.ty()))),
        }
    }

    pub fn is_current(&self, kind: &ManagedKind) -> bool {
        self.provider_version == kind.provider.binary.version
    }

    /// Whether storing `state` would change nothing that matters. A provider may return a set in any order.
    pub fn is_like(&self, kind: &ManagedKind, state: &State) -> bool {
        let same = |old: State| {
            old.identity == state.identity
                && kind.entry.layout.differences(&old.value, &state.value).is_empty()
        };
        self.is_current(kind)
            && self.decode(kind).is_some_and(|old| old.private == state.private && same(old))
    }

    /// The state with this value. An identity of another version is left out: the next read gives it again.
    pub fn with(&self, kind: &ManagedKind, value: Value) -> State {
        let identity = kind.ty.schema.identity.as_ref().zip(self.identity.as_ref());
        let identity = identity.filter(|(schema, (version, _))| schema.version == *version);
        State {
            value,
            private: BASE64_STANDARD.decode(&self.private).unwrap_or_default(),
            identity: identity.and_then(|(schema, (_, json))| Value::from_json(json, &schema.ty()).ok()),
        }
    }

    /// The state as it stands, without the provider's upgrade.
    pub fn decode(&self, kind: &ManagedKind) -> Option<State> {
        Some(self.with(kind, Value::from_json(&self.value, &kind.ty.schema.block.ty()).ok()?))
    }
}

impl FrozenCreate {
    pub fn new(kind: &ManagedKind, uid: &str, plan: &Prepared) -> Result<Self, CodecError> {
        let block = &kind.ty.schema.block;
        let pack =
            |value: &Value| Ok(BASE64_STANDARD.encode(block.conform(value.clone()).to_msgpack(&block.ty())?));
        Ok(Self {
            uid: uid.into(),
            planned: StoredState::new(kind, &plan.planned),
            wire: (pack(&plan.config)?, pack(&plan.planned.value)?),
            journal: Journal::default(),
            saves: 0,
        })
    }

    /// The arguments that were sent, for a search.
    pub fn basis(&self, kind: &ManagedKind) -> Option<State> {
        self.planned.decode(kind)
    }

    /// The configuration and the plan, exactly as they were frozen.
    pub fn thaw(&self, kind: &ManagedKind) -> Option<(Value, State)> {
        let ty = kind.ty.schema.block.ty();
        let unpack = |text| Value::from_msgpack(&BASE64_STANDARD.decode(text).ok()?, &ty).ok();
        let (config, planned) = self.planned.is_current(kind).then_some(&self.wire)?;
        Some((unpack(config)?, self.planned.with(kind, unpack(planned)?)))
    }
}

/// What a record's Secret holds.
#[derive(Clone, Default)]
pub struct Stored {
    /// Absent when there is no Secret.
    pub version: Option<String>,
    /// Absent also when the Secret is damaged. It is then rebuilt from the cloud.
    pub record: Option<Record>,
    /// The format, if only a later release can read it.
    pub newer: Option<u32>,
}

impl Stored {
    fn decode(secret: &Secret) -> Self {
        let text = |key: &str| std::str::from_utf8(&secret.data.as_ref()?.get(key)?.0).ok();
        let format = text("format").and_then(|format| format.parse().ok());
        let whole =
            text("record").filter(|body| format == Some(FORMAT) && text("checksum") == Some(&checksum(body)));
        Self {
            version: secret.metadata.resource_version.clone(),
            record: whole.and_then(|body| serde_json::from_str(body).ok()),
            newer: format.filter(|format| *format > FORMAT),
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
            frozen,
        })
    }
}

fn checksum(body: &str) -> String {
    digest(32, &[body])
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
    pub fn new(context: &Context, key: &Key) -> Self {
        let object = key.to_string();
        let api = Api::namespaced(context.client.clone(), &context.installation.namespace);
        Self { api, name: format!("holdfast-record-{}", digest(24, &[&object])), object }
    }

    pub async fn load(&self) -> kube::Result<Stored> {
        Ok(self.api.get_opt(&self.name).await?.as_ref().map(Stored::decode).unwrap_or_default())
    }

    /// Writes the record, if the Secret is still at `version`, or still absent.
    pub async fn save(&self, record: Record, version: Option<String>) -> kube::Result<Stored> {
        let body = serde_json::to_string(&record).map_err(kube::Error::SerdeError)?;
        let data = [("format", FORMAT.to_string()), ("checksum", checksum(&body)), ("record", body)];
        let secret = Secret {
            metadata: ObjectMeta {
                name: Some(self.name.clone()),
                labels: Some([(annotations::RECORD_LABEL.into(), "true".into())].into()),
                annotations: Some([(annotations::RECORD_OF.into(), self.object.clone())].into()),
                resource_version: version.clone(),
                ..ObjectMeta::default()
            },
            data: Some(data.into_iter().map(|(key, text)| (key.into(), ByteString(text.into()))).collect()),
            type_: Some(SECRET_TYPE.into()),
            ..Secret::default()
        };
        let saved = match version {
            Some(_) => self.api.replace(&self.name, &post(), &secret).await?,
            None => self.api.create(&post(), &secret).await?,
        };
        Ok(Stored { version: saved.metadata.resource_version, record: Some(record), newer: None })
    }

    /// Deletes the record, unless it has been written since `version`.
    pub async fn delete(&self, version: String) -> kube::Result<()> {
        let params = DeleteParams::default()
            .preconditions(Preconditions { resource_version: Some(version), uid: None });
        match self.api.delete(&self.name, &params).await {
            Err(error) if !has_code(&error, 404) && !has_code(&error, 409) => Err(error),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Clusters hold records like this one. If a test here fails, add a format; do not edit the fixture.
    const FIXTURE: &str = include_str!("record-v1.json");
    const CHECKSUM: &str = "674ef1102af9ef43179c09c752f41805";

    fn decode(format: &str, body: &str) -> Stored {
        let data = [("format", format), ("checksum", CHECKSUM), ("record", body)];
        Stored::decode(&Secret {
            metadata: ObjectMeta { resource_version: Some("7".into()), ..ObjectMeta::default() },
            data: Some(data.map(|(key, text)| (key.into(), ByteString(text.into()))).into()),
            ..Secret::default()
        })
    }

    #[test]
    fn format_1_opens_whole() {
        let record = decode("1", FIXTURE).record.unwrap();
        assert_eq!(serde_json::json!(record), serde_json::from_str::<Json>(FIXTURE).unwrap());
    }

    #[test]
    fn an_edited_record_is_damaged_and_a_later_format_is_told_apart() {
        let edited = decode("1", &FIXTURE.replace("vpc-1", "vpc-2"));
        assert!(edited.is_damaged() && edited.newer.is_none() && edited.version.is_some());
        assert_eq!(decode("2", FIXTURE).newer, Some(2));
    }
}
