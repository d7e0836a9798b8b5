//! The edits that a user might make to a manifest, derived from its kind's schema.

use holdfast::schema::{Form, Layout, Role, Slot, Type, Value};
use serde_json::{Value as Json, json};

use crate::resource::Resource;

/// Arguments that take any text, and those that take any keys or items. A schema does not say which they are.
const FREE_TEXT: [&str; 5] = ["description", "comment", "display_name", "alarm_description", "notes"];
const FREE_KEYS: [&str; 5] = ["tags", "labels", "meta", "metadata", "variables"];
/// Holdfast would take more for a fight, and pause its repairs.
const MAX_DRIFTS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verb {
    Set,
    Change,
    Empty,
    Remove,
    Reorder,
    /// Somebody changes the resource behind both tools' backs.
    Drift,
}

#[derive(Clone)]
pub struct Edit {
    pub verb: Verb,
    /// A JSON pointer into `forProvider`.
    pub field: String,
    /// Null removes the field.
    pub value: Json,
}

impl Edit {
    pub fn applied_to(&self, arguments: &Json) -> Json {
        let mut edited = arguments.clone();
        let (parent, key) = self.field.rsplit_once('/').unwrap_or_default();
        if let Some(Json::Object(fields)) = edited.pointer_mut(parent) {
            match &self.value {
                Json::Null => fields.remove(key),
                value => fields.insert(key.into(), value.clone()),
            };
        }
        edited
    }
}

/// Every edit that fits the resource, in the order in which to try them. Each verb is as likely as the others.
pub fn candidates(resource: &mut Resource) -> Vec<Edit> {
    let (layout, example) = (&resource.entry.layout, &resource.example.manifest["spec"]["forProvider"]);
    let held = layout.show(&resource.held[0]);
    let mut edits = Vec::new();
    Manifests { now: &resource.arguments, example, held: &held }.gather(layout, "", &mut edits);
    for slot in layout.slots.iter().filter(|slot| slot.role.is_input() && !slot.secret) {
        if resource.drifts < MAX_DRIFTS && drifted(slot, resource.held[0].get(&slot.name)).is_some() {
            edits.push(Edit { verb: Verb::Drift, field: slot.name.clone(), value: Json::Null });
        }
    }
    let mut verbs = [Verb::Set, Verb::Change, Verb::Empty, Verb::Remove, Verb::Reorder, Verb::Drift];
    resource.random.shuffle(&mut verbs);
    resource.random.shuffle(&mut edits);
    edits.sort_by_key(|edit| verbs.iter().position(|verb| *verb == edit.verb));
    edits
}

/// What somebody at the console turns a value into.
pub fn drifted(slot: &Slot, value: &Value) -> Option<Value> {
    let Form::Plain(ty) = &slot.form else { return None };
    let drifted = match (ty, value.to_manifest()) {
        (Type::Map(_), mut entries) if FREE_KEYS.contains(&&*slot.name) => {
            entries["outside"] = json!(format!("{}x", entries["outside"].as_str().unwrap_or_default()));
            entries
        }
        (_, Json::Null) => invented(slot, &Json::Null)?,
        (_, value) => changed(slot, &value).into_iter().next()?,
    };
    Value::from_manifest(&drifted, ty)
}

struct Manifests<'a> {
    now: &'a Json,
    example: &'a Json,
    held: &'a Json,
}

impl Manifests<'_> {
    fn gather(&self, layout: &Layout, parent: &str, edits: &mut Vec<Edit>) {
        for slot in layout.slots.iter().filter(|slot| slot.role.is_input() && !slot.secret) {
            let reference = slot.link.as_ref().map(|link| format!("{parent}/{}", link.reference));
            let field = reference.filter(|it| self.example.pointer(it).is_some());
            let field = field.unwrap_or_else(|| format!("{parent}/{}", slot.spelled));
            let mut add = |verb, value| edits.push(Edit { verb, field: field.clone(), value });
            let now = self.now.pointer(&field).unwrap_or(&Json::Null);
            let empty = emptied(slot, now);
            if now.is_null() || empty.as_ref() == Some(now) {
                let held = self.held.pointer(&field).unwrap_or(&Json::Null);
                let value = self.example.pointer(&field).cloned().or_else(|| invented(slot, held));
                value.into_iter().for_each(|value| add(Verb::Set, value));
            } else {
                changed(slot, now).into_iter().for_each(|value| add(Verb::Change, value));
                empty.into_iter().for_each(|value| add(Verb::Empty, value));
            }
            if !now.is_null() && slot.role == Role::Optional && slot.name != "region" {
                add(Verb::Remove, Json::Null);
            }
            if let Some(items) = now.as_array().filter(|items| items.len() > 1) {
                add(Verb::Reorder, items.iter().rev().cloned().collect());
            }
            match (slot.form.layout(), now) {
                (Some(inner), Json::Array(items)) => {
                    (0..items.len()).for_each(|at| self.gather(inner, &format!("{field}/{at}"), edits));
                }
                (Some(inner), Json::Object(_)) if !matches!(slot.form, Form::Map(_)) => {
                    self.gather(inner, &field, edits);
                }
                _ => {}
            }
        }
    }
}

fn emptied(slot: &Slot, now: &Json) -> Option<Json> {
    match now {
        Json::Array(_) => Some(json!([])),
        Json::Object(_) if matches!(slot.form, Form::Plain(Type::Map(_))) => Some(json!({})),
        Json::String(_) if FREE_TEXT.contains(&&*slot.name) => Some(json!("")),
        _ => None,
    }
}

/// A value for an argument that is not set, and that has `held` in the cloud.
fn invented(slot: &Slot, held: &Json) -> Option<Json> {
    let (takes_keys, takes_text) = (FREE_KEYS.contains(&&*slot.name), FREE_TEXT.contains(&&*slot.name));
    match &slot.form {
        Form::Plain(Type::Bool) => Some(json!(held != true)),
        Form::Plain(Type::Number) if held != 0 => changed(slot, held).pop(),
        Form::Plain(Type::String) if takes_text => Some(json!("written")),
        Form::Plain(Type::Map(_)) if takes_keys => Some(json!({"one": "a", "two": "b"})),
        Form::Plain(Type::Set(item)) if takes_keys && **item == Type::String => Some(json!(["one", "two"])),
        Form::Wrapped(inner) if inner.slot("enabled").is_some() => {
            Some(json!({"enabled": held["enabled"] != true}))
        }
        _ => None,
    }
}

fn changed(slot: &Slot, now: &Json) -> Vec<Json> {
    match now {
        Json::Bool(flag) => vec![json!(!flag)],
        // A version must be one that exists.
        Json::Number(_) if slot.name.ends_with("version") => Vec::new(),
        Json::Number(number) => number.as_i64().map(|it| json!(it + 1)).into_iter().collect(),
        Json::String(text) if FREE_TEXT.contains(&&*slot.name) => vec![json!(format!("{text}x"))],
        Json::String(text) => with_new_statement_id(text).into_iter().collect(),
        Json::Array(items) if items.len() > 1 => vec![json!(items[1..])],
        Json::Object(entries) if matches!(slot.form, Form::Plain(Type::Map(_))) => {
            let rest = || entries.iter().skip(1).map(|(key, value)| (key.clone(), value.clone()));
            let with = |key: &String| rest().chain([(key.clone(), json!("changed"))]).collect();
            let is_free = FREE_KEYS.contains(&&*slot.name);
            entries
                .keys()
                .next()
                .filter(|_| is_free)
                .map(with)
                .into_iter()
                .chain([rest().collect()])
                .collect()
        }
        _ => Vec::new(),
    }
}

/// A policy document that differs, and is still valid.
fn with_new_statement_id(text: &str) -> Option<Json> {
    let mut document: Json = serde_json::from_str(text).ok()?;
    let statement = document.pointer_mut("/Statement/0")?;
    statement["Sid"] = json!(format!("{}X", statement["Sid"].as_str().unwrap_or_default()));
    Some(document.to_string().into())
}
