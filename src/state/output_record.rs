//! Which object wrote which keys and labels of a ConfigMap or a Secret. It is kept there, in an annotation, so that
//! one write changes both.

use std::collections::{BTreeMap, BTreeSet};

use base64::{Engine, prelude::BASE64_STANDARD};
use kube::{
    ResourceExt,
    api::{DynamicObject, ObjectMeta},
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{api::OutputKey, k8s::Key, resolve::SECRETS};

/// The annotation.
pub const OUTPUTS: &str = "holdfast.dev/outputs";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OutputRecord {
    /// The namespace and name that this describes. A copy under another name is somebody else's.
    of: String,
    /// Whether it was created for outputs, and so goes with the last of them.
    created: bool,
    objects: BTreeMap<String, Share>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Share {
    keys: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    labels: BTreeSet<String>,
}

impl OutputRecord {
    pub fn of(metadata: &ObjectMeta) -> Self {
        let of = [&metadata.namespace, &metadata.name].map(|it| it.as_deref().unwrap_or_default()).join("/");
        let text = metadata.annotations.as_ref().and_then(|all| all.get(OUTPUTS));
        let record = text.and_then(|text| serde_json::from_str::<Self>(text).ok());
        record.filter(|record| record.of == of).unwrap_or(Self { of, ..Self::default() })
    }

    /// The object that wrote a key.
    pub fn writer_of(&self, key: &str) -> Option<&str> {
        self.objects.iter().find(|(_, share)| share.keys.contains(key)).map(|(writer, _)| writer.as_str())
    }

    pub fn writers(&self) -> Vec<String> {
        self.objects.keys().cloned().collect()
    }

    fn labellers(&self, label: &str) -> impl Iterator<Item = &String> {
        self.objects.iter().filter(move |(_, share)| share.labels.contains(label)).map(|(writer, _)| writer)
    }
}

/// A ConfigMap or a Secret that is being edited.
pub struct Destination {
    object: DynamicObject,
    pub record: OutputRecord,
    is_secret: bool,
}

impl Destination {
    pub fn new(key: &Key, existing: Option<DynamicObject>) -> Self {
        let (is_secret, is_new) = (*key.resource == *SECRETS, existing.is_none());
        let object = existing.unwrap_or_else(|| DynamicObject {
            types: None,
            metadata: ObjectMeta {
                name: Some(key.name.clone()),
                namespace: key.namespace.clone(),
                ..Default::default()
            },
            data: json!({"apiVersion": "v1", "kind": if is_secret { "Secret" } else { "ConfigMap" }}),
        });
        let mut record = OutputRecord::of(&object.metadata);
        record.created |= is_new;
        Self { object, record, is_secret }
    }

    /// Writes one key with its labels, or nothing and says what is in the way.
    pub fn write(&mut self, writer: &str, place: &OutputKey, text: &str) -> Result<(), String> {
        let key = &place.key;
        let is_there = ["data", "binaryData"].iter().any(|it| self.object.data[it].get(key).is_some());
        match self.record.writer_of(key) {
            Some(other) if other != writer => {
                return Err(format!("{other} writes key {key}; pick another key"));
            }
            None if is_there => {
                return Err(format!("key {key} is somebody else's; remove it, or pick another"));
            }
            _ => {}
        }
        for (label, value) in &place.labels {
            let differs = self.object.labels().get(label).is_some_and(|it| it != value);
            match self.record.labellers(label).find(|it| *it != writer) {
                Some(other) if differs => return Err(format!("{other} gives label {label} another value")),
                None if differs && self.record.labellers(label).next().is_none() => {
                    return Err(format!("label {label} is somebody else's, and has another value"));
                }
                _ => {}
            }
        }
        for (label, value) in &place.labels {
            let was_there = self.object.labels_mut().insert(label.clone(), value.clone()).is_some();
            if !was_there || self.record.labellers(label).next().is_some() {
                self.record.objects.entry(writer.into()).or_default().labels.insert(label.clone());
            }
        }
        self.record.objects.entry(writer.into()).or_default().keys.insert(key.clone());
        self.object.data["data"][key] =
            if self.is_secret { BASE64_STANDARD.encode(text) } else { text.into() }.into();
        Ok(())
    }

    /// Removes what `writer` wrote, but for these places.
    pub fn retain(&mut self, writer: &str, places: &[&OutputKey]) {
        let Some(Share { keys, labels }) = self.record.objects.remove(writer) else { return };
        let (keys, old_keys): (BTreeSet<_>, _) =
            keys.into_iter().partition(|key| places.iter().any(|it| it.key == *key));
        let (labels, old_labels): (BTreeSet<_>, _) =
            labels.into_iter().partition(|label| places.iter().any(|it| it.labels.contains_key(label)));
        if let Some(data) = self.object.data.get_mut("data").and_then(|it| it.as_object_mut()) {
            data.retain(|key, _| !old_keys.contains(key));
        }
        for label in old_labels.iter().filter(|label| self.record.labellers(label).next().is_none()) {
            self.object.labels_mut().remove(label);
        }
        if !keys.is_empty() || !labels.is_empty() {
            self.record.objects.insert(writer.into(), Share { keys, labels });
        }
    }

    /// Gives a key to the object that has taken its writer's place.
    pub fn hand_over(&mut self, key: &str, from: &str, to: &str) {
        if self.record.objects.get_mut(from).is_some_and(|share| share.keys.remove(key)) {
            self.record.objects.entry(to.into()).or_default().keys.insert(key.into());
        }
    }

    /// The object to store. There is none if it was made for outputs, and nobody has anything in it.
    pub fn finish(mut self) -> Option<DynamicObject> {
        if !self.record.objects.is_empty() {
            self.object.annotations_mut().insert(OUTPUTS.into(), json!(self.record).to_string());
            return Some(self.object);
        }
        let is_empty = |it: &&str| self.object.data[it].as_object().is_none_or(|it| it.is_empty());
        if self.record.created && ["data", "binaryData"].iter().all(is_empty) {
            return None;
        }
        self.object.metadata.annotations.iter_mut().for_each(|all| drop(all.remove(OUTPUTS)));
        Some(self.object)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value as Json;

    use super::*;

    fn open(existing: Option<DynamicObject>) -> Destination {
        Destination::new(&Key::new("configmaps", Some("shop"), "app"), existing)
    }

    fn place(key: &str, labels: Json) -> OutputKey {
        serde_json::from_value(json!({"name": "app", "key": key, "labels": labels})).unwrap()
    }

    #[test]
    fn what_others_wrote_is_neither_overwritten_nor_removed() {
        let metadata =
            json!({"name": "app", "namespace": "shop", "labels": {"team": "red"}, "annotations": {}});
        let theirs = json!({"metadata": metadata, "data": {"A": "1"}, "binaryData": {"B": "AA=="}});
        let mut edited = open(serde_json::from_value(theirs.clone()).ok());
        for place in [place("A", json!({})), place("B", json!({})), place("C", json!({"team": "blue"}))] {
            assert!(edited.write("q", &place, "x").unwrap_err().contains("somebody else's"));
        }
        edited.write("q", &place("C", json!({"team": "red", "app": "shop"})), "x").unwrap();
        let mut edited = open(edited.finish());
        edited.retain("q", &[]);
        assert_eq!(json!(edited.finish()), theirs);
    }

    #[test]
    fn a_label_and_a_created_object_go_with_their_last_writer() {
        let mut edited = open(None);
        edited.write("a", &place("A", json!({"app": "shop"})), "1").unwrap();
        edited.write("b", &place("B", json!({"app": "shop"})), "2").unwrap();
        assert_eq!(
            edited.write("b", &place("A", json!({})), "2").unwrap_err(),
            "a writes key A; pick another key"
        );
        assert!(edited.write("b", &place("B", json!({"app": "other"})), "2").is_err());
        edited.retain("a", &[]);
        edited.hand_over("B", "b", "c");
        let stored = edited.finish().unwrap();
        assert_eq!((&stored.data["data"], &*stored.labels()["app"]), (&json!({"B": "2"}), "shop"));
        let mut edited = open(Some(stored));
        edited.retain("b", &[]);
        edited.retain("c", &[]);
        assert!(edited.finish().is_none());
    }

    #[test]
    fn a_copy_under_another_name_has_no_writers() {
        let mut edited = open(None);
        edited.write("a", &place("A", json!({})), "1").unwrap();
        let mut copy = edited.finish().unwrap().metadata;
        copy.namespace = Some("other".into());
        assert!(OutputRecord::of(&copy).writers().is_empty());
    }
}
