//! The arguments in a resource's state.
//!
//! A state does not say what its configuration set. So whatever may be set is taken, less what would fight with
//! another object or show a secret.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::{findings::Remarks, state::Instance};
use crate::{
    catalog::Entry,
    schema::{Block, Field, Form, Layout, Nesting, Path, Role, Segment, Shape, Slot, Type, Value},
};

/// A shorter secret turns up in other fields by chance.
const MIN_SECRET: usize = 8;

/// Picks the arguments out of one state.
pub(super) struct Picker<'a> {
    /// Whether another resource refers to this one, and so may be what fills its lists.
    pub has_dependants: bool,
    pub remarks: &'a mut Remarks,
}

impl Picker<'_> {
    pub(super) fn arguments(&mut self, entry: &Entry, block: &Block, state: &Value) -> Value {
        let mut arguments = self.object(&entry.layout, Some(block), state, "");
        // The provider's default tags are in no argument, and enforcing the others alone would remove them.
        if let Some((field, all)) =
            entry.tag_field.as_ref().and_then(|it| Some((&it.field, it.shown_in.as_ref()?)))
            && block.fields.get(all).is_some_and(|it| it.optional)
            && !state.get(all).is_empty()
        {
            let mut merged = state.get(all).clone();
            merged.overlay(arguments.get(field).clone());
            arguments.set(field, merged);
        }
        arguments
    }

    fn object(&mut self, layout: &Layout, block: Option<&Block>, state: &Value, parent: &str) -> Value {
        let mut arguments = Value::Map(Default::default());
        for slot in layout.slots.iter().filter(|slot| slot.role != Role::Output) {
            let (value, field) = (state.get(&slot.name), block.and_then(|it| it.fields.get(&slot.name)));
            if value.is_null() || (value.is_empty() && slot.role != Role::Required) {
                continue;
            }
            let at = format!("{parent}{}", slot.name);
            match self.objection(slot, field, value, parent.is_empty()) {
                Some(reason) => self.remarks.left_out(&at, reason),
                None => arguments.set(&slot.name, self.value(slot, field, value, &format!("{at}."))),
            }
        }
        arguments
    }

    fn objection(
        &self,
        slot: &Slot,
        field: Option<&Field>,
        value: &Value,
        at_top: bool,
    ) -> Option<&'static str> {
        let computed = field.filter(|field| field.computed);
        if slot.role == Role::Withheld {
            Some("another kind manages this")
        } else if computed.is_some_and(|field| field.deprecated) {
            Some("it is deprecated, and the provider fills it in")
        } else if at_top && slot.role == Role::Optional && slot.form.layout().is_some() && is_all_off(value) {
            // The protocol does not say which blocks a provider fills in, and a cloud may never store such a one.
            Some("it holds nothing but false and 0, as a block does that the provider filled in")
        } else if computed.is_some()
            && self.has_dependants
            && matches!(slot.form, Form::List(_) | Form::Set(_))
        {
            Some(
                "resources that refer to this one may be what fills it, and enforcing it would undo their work",
            )
        } else {
            None
        }
    }

    fn value(&mut self, slot: &Slot, field: Option<&Field>, value: &Value, at: &str) -> Value {
        let Some(layout) = slot.form.layout() else { return value.clone() };
        let mut object = |value| self.object(layout, field.and_then(block_of), value, at);
        match (&slot.form, value) {
            (Form::Map(_), Value::Map(entries)) => {
                entries.iter().map(|(key, it)| (key, object(it))).collect()
            }
            (_, Value::List(items)) => Value::List(items.iter().map(object).collect()),
            _ => object(value),
        }
    }
}

/// Whether a block has settings, and each is false or 0. One with none at all speaks by being there.
pub(super) fn is_all_off(block: &Value) -> bool {
    fn leaves(value: &Value) -> Vec<&Value> {
        match value {
            Value::List(items) => items.iter().flat_map(leaves).collect(),
            Value::Map(entries) => entries.values().flat_map(leaves).collect(),
            _ => Some(value).filter(|it| !it.is_empty()).into_iter().collect(),
        }
    }
    let leaves = leaves(block);
    !leaves.is_empty() && leaves.into_iter().all(|leaf| *leaf == false.into() || *leaf == 0.into())
}

fn block_of(field: &Field) -> Option<&Block> {
    if let Shape::Nested(nested) = &field.shape { Some(&nested.block) } else { None }
}

/// Notes the attributes that have a value, and that this version of the provider does not know.
pub(super) fn note_unknown(block: &Block, attributes: &Json, parent: &str, remarks: &mut Remarks) {
    for (name, json) in attributes.as_object().into_iter().flatten() {
        match block.fields.get(name).map(|field| (block_of(field), json)) {
            None if Value::from_manifest(json, &Type::Dynamic).is_some_and(|it| it.is_empty()) => {}
            None => remarks.lost(&format!("{parent}{name}"), "this version of the provider does not have it"),
            Some((Some(inner), _)) => {
                let is_map =
                    matches!(&block.fields[name].shape, Shape::Nested(it) if it.nesting == Nesting::Map);
                let objects: Vec<_> = match json {
                    Json::Array(items) => items.iter().collect(),
                    Json::Object(entries) if is_map => entries.values().collect(),
                    _ => vec![json],
                };
                objects
                    .into_iter()
                    .for_each(|it| note_unknown(inner, it, &format!("{parent}{name}."), remarks));
            }
            Some((None, _)) => {}
        }
    }
}

/// What a resource's manifest may not show: what its provider or its configuration calls sensitive.
pub(super) struct Sensitive<'a> {
    marked: &'a [Path],
    texts: Vec<&'a str>,
}

impl<'a> Sensitive<'a> {
    pub(super) fn of(instance: &'a Instance, layout: &'a Layout, state: &'a Value) -> Self {
        let by_provider = layout.secrets(state).into_iter().map(|(_, value)| value);
        let values = by_provider.chain(instance.sensitive.iter().map(|path| state.at(path)));
        let texts = values.filter_map(Value::as_str).filter(|text| text.len() >= MIN_SECRET);
        Self { marked: &instance.sensitive, texts: texts.collect() }
    }

    /// Whether the configuration marked this top-level field, or a part of it.
    pub(super) fn covers(&self, field: &str) -> bool {
        self.marked.iter().any(|marked| overlap(marked, &Path::attribute(field)))
    }

    pub(super) fn shows_in(&self, value: &Value) -> bool {
        match value {
            Value::String(text) => self.texts.iter().any(|secret| text.contains(secret)),
            Value::List(items) => items.iter().any(|item| self.shows_in(item)),
            Value::Map(entries) => entries.values().any(|entry| self.shows_in(entry)),
            _ => false,
        }
    }

    /// The top-level arguments that would show something sensitive. Each must go whole: a map or a list that
    /// lacked only that part would be enforced, and the part removed from the cloud.
    pub(super) fn exposed(&self, layout: &Layout, arguments: &Value) -> BTreeSet<String> {
        let mut exposed = BTreeSet::new();
        layout.walk(arguments, &Path::default(), &mut |slot, path, value| {
            let is_inline = !slot.secret && matches!(slot.form, Form::Plain(_)) && !value.is_null();
            if is_inline && (self.shows_in(value) || self.marked.iter().any(|marked| overlap(marked, path))) {
                exposed.extend(path.0.first().map(Segment::to_string));
            }
        });
        exposed
    }
}

/// A set's members have no lasting order, and Terraform writes a step into a map as either a name or a key.
fn overlap(a: &Path, b: &Path) -> bool {
    let names = |path: &Path| {
        let named = path.0.iter().filter(|it| !matches!(it, Segment::Index(_)));
        named.map(Segment::to_string).collect::<Vec<_>>()
    };
    names(a).iter().zip(names(b)).all(|(a, b)| *a == b)
}
