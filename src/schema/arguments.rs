//! A configuration's arguments one by one, each beside its value in a state, a plan or `initProvider`.

use super::{Form, Layout, Path, Role, Segment, Slot, Value, diff::same, layout::dotted, pairing::Other};
use crate::api::digest;

/// An argument with nothing configured below it: a plain one, or a block that is absent or empty.
#[derive(Clone, Debug)]
pub struct Argument<'a> {
    /// Its field.
    pub slot: &'a Slot,
    /// Where it is in the configuration.
    pub path: Path,
    /// What the configuration gives it.
    pub value: &'a Value,
    /// Where it is in the other value, unless that lacks its block.
    pub other_path: Option<Path>,
    /// What it is there.
    pub other: &'a Value,
    /// Its path without positions or keys.
    pub(super) field: String,
    /// A fingerprint of the list items that it is in, which outlasts reordering. Empty outside lists.
    pub(super) item: String,
    pub(super) within: Within,
}

/// Whether an argument is in an item of a set, and of what sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Within {
    /// It is in no set, or in an item that changes.
    Other,
    /// The other value has this item, with all that the configuration sets in it.
    UnchangedItem,
    /// The item has no identity but its values, as a firewall rule has not.
    AnonymousItem,
}

/// An object of the configuration, and the same object in the other value.
#[derive(Clone)]
struct Place<'a> {
    path: Path,
    value: &'a Value,
    other: Option<(Path, &'a Value)>,
    field: String,
    item: String,
    within: Within,
}

impl<'a> Place<'a> {
    fn below(&self, step: Segment, other_step: Option<Segment>) -> Self {
        let down = |value: &'a Value, step: &Segment| value.at(&Path(vec![step.clone()]));
        let other = self.other.as_ref().zip(other_step);
        Self {
            value: down(self.value, &step),
            path: self.path.join(step),
            other: other.map(|((path, other), step)| (path.join(step.clone()), down(other, &step))),
            field: self.field.clone(),
            item: self.item.clone(),
            within: self.within,
        }
    }

    /// An object that the other value does not have is new, and has nothing to be compared with.
    fn or_new(self) -> Self {
        Self { other: self.other.filter(|(_, other)| !other.is_null()), ..self }
    }
}

impl Layout {
    /// The arguments of `config`, beside a state or a plan. Their order depends on `config` alone.
    pub fn arguments<'a>(&'a self, config: &'a Value, state: &'a Value) -> Vec<Argument<'a>> {
        self.arguments_beside(config, state, Other::State)
    }

    /// What the argument at `path` of `config` is in `state`.
    pub fn argument_in<'a>(&'a self, config: &'a Value, path: &Path, state: &'a Value) -> &'a Value {
        let argument = self.arguments(config, state).into_iter().find(|it| it.path == *path);
        argument.map_or(&Value::Null, |it| it.other)
    }

    pub(super) fn arguments_beside<'a>(
        &'a self,
        config: &'a Value,
        other: &'a Value,
        kind: Other,
    ) -> Vec<Argument<'a>> {
        let mut arguments = self.arguments_and_blocks(config, other, kind);
        arguments.retain(|it| match (&it.slot.form, it.value) {
            (Form::Object(_), Value::Map(_)) => false,
            (form, value) => form.layout().is_none() || value.is_empty() || *value == Value::Unknown,
        });
        arguments
    }

    /// The arguments, and the blocks that they are in.
    pub(super) fn arguments_and_blocks<'a>(
        &'a self,
        config: &'a Value,
        other: &'a Value,
        kind: Other,
    ) -> Vec<Argument<'a>> {
        let (path, field, item) = Default::default();
        let other = Some((Path::default(), other));
        let mut found = Vec::new();
        self.gather(
            &Place { path, value: config, other, field, item, within: Within::Other },
            kind,
            &mut found,
        );
        found
    }

    fn gather<'a>(&'a self, object: &Place<'a>, kind: Other, found: &mut Vec<Argument<'a>>) {
        for slot in self.slots.iter().filter(|slot| slot.role != Role::Output) {
            let name = Segment::Name(slot.name.clone());
            let place =
                Place { field: dotted(&object.field, &slot.name), ..object.below(name.clone(), Some(name)) };
            match (&slot.form, slot.form.layout(), place.value) {
                (Form::Object(layout), _, Value::Map(_)) => {
                    layout.gather(&place.clone().or_new(), kind, found)
                }
                (_, Some(layout), Value::Map(entries)) => {
                    for key in entries.keys() {
                        let (step, item) =
                            (Segment::Key(key.clone()), digest(12, &[&place.item, &place.field, key]));
                        layout.gather(
                            &Place { item, ..place.below(step.clone(), Some(step)).or_new() },
                            kind,
                            found,
                        );
                    }
                }
                (form, Some(layout), Value::List(_)) => layout.gather_items(form, &place, kind, found),
                _ => {}
            }
            let Place { path, value, other, field, item, within } = place;
            let (other_path, other) = other.map_or((None, &Value::Null), |(at, it)| (Some(at), it));
            found.push(Argument { slot, path, value, other_path, other, field, item, within });
        }
    }

    fn gather_items<'a>(&'a self, form: &Form, list: &Place<'a>, kind: Other, found: &mut Vec<Argument<'a>>) {
        let others = list.other.as_ref().map_or(&[][..], |(_, other)| other.items());
        for (at, pair) in self.pair(form, list.value.items(), others, kind).into_iter().enumerate() {
            let mut place = list.below(Segment::Index(at), pair.map(Segment::Index));
            if !matches!(form, Form::Wrapped(_)) {
                let mut identity: Vec<_> = self.identity(place.value).collect();
                if matches!(form, Form::Set(_)) && place.within != Within::AnonymousItem {
                    place.within = match &place.other {
                        _ if identity.is_empty() => Within::AnonymousItem,
                        Some((_, other)) if self.holds(place.value, other) => Within::UnchangedItem,
                        _ => Within::Other,
                    };
                }
                if identity.is_empty() {
                    identity = self.plain().collect();
                }
                let values: Vec<_> =
                    identity.iter().map(|slot| place.value.get(&slot.name).to_text()).collect();
                place.item = digest(12, &[&list.item, &list.field, &values.join("\0")]);
            }
            self.gather(&place, kind, found);
        }
    }
}

impl Slot {
    /// Whether two values of this field mean the same.
    pub fn is_same(&self, a: &Value, b: &Value) -> bool {
        (a == b && a.is_known()) || same(&self.form.ty(), a, b)
    }
}

impl Form {
    /// Whether a value is what the older SDK stores for nothing: empty, zero, false, or blocks of such values.
    pub fn is_blank(&self, value: &Value) -> bool {
        let Some(layout) = self.layout() else {
            return value.is_empty() || *value == false.into() || *value == 0.into();
        };
        let is_blank = |object: &Value| {
            let mut inputs = layout.slots.iter().filter(|slot| slot.role != Role::Output);
            inputs.all(|slot| slot.form.is_blank(object.get(&slot.name)))
        };
        match (self, value) {
            (_, Value::Unknown) => false,
            (Self::Object(_), Value::Map(_)) => is_blank(value),
            (_, Value::Map(entries)) => entries.is_empty(),
            _ => value.items().iter().all(is_blank),
        }
    }

    /// The configuration that a state could have come from.
    pub fn configuration_of(&self, state: &Value) -> Value {
        let Some(layout) = self.layout() else { return state.clone() };
        let object = |state: &Value| -> Value {
            let inputs = layout.slots.iter().filter(|slot| slot.role != Role::Output);
            inputs.map(|slot| (&slot.name, slot.form.configuration_of(state.get(&slot.name)))).collect()
        };
        match (self, state) {
            (Self::Object(_), Value::Map(_)) => object(state),
            (_, Value::Map(entries)) => entries.iter().map(|(key, it)| (key, object(it))).collect(),
            (_, Value::List(items)) => Value::List(items.iter().map(object).collect()),
            _ => state.clone(),
        }
    }
}
