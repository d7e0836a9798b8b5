//! Only declared fields are enforced.
//!
//! Terraform resets whatever a configuration leaves out. Here a field that was never set keeps the value that
//! the cloud gives it, and only one that was applied and then removed is cleared.

use std::collections::BTreeSet;

use super::{Argument, Difference, Layout, Path, Role, Segment, Value, arguments::Within, pairing::Other};
use crate::api::digest;

/// The fields that a configuration sets: Terraform paths without positions or keys, like `rule.from_port`.
///
/// An entry that starts with `#` is a fingerprint: of a list item, of a field that this item sets, or of the value
/// that a removed field had. Every entry says that something was there, so two of these sets can be joined.
pub type Declared = BTreeSet<String>;

/// An argument that is not to keep its value: it was removed, or it is set to an empty one.
#[derive(Clone, Debug)]
pub struct Removed<'a> {
    /// The argument, beside the state.
    pub argument: Argument<'a>,
    /// False if it may have been only another item of its list that set it.
    pub is_certain: bool,
}

/// An argument that a plan changes though nobody asked for it.
#[derive(Clone, Debug)]
pub struct Unasked<'a> {
    /// The argument, beside the state.
    pub argument: Argument<'a>,
    /// Where it is in the plan.
    pub planned_at: Path,
    /// Whether its new value is known before the apply.
    pub is_known: bool,
}

impl Layout {
    /// The fields that a manifest's arguments set, by value or by reference.
    pub fn declared_by(&self, arguments: &serde_json::Value) -> Declared {
        self.fields_of(&self.read(&self.modernise(arguments, "").arguments, "").unwrap_or_default().value)
    }

    /// The fields that `config` sets, and which items of its lists set them.
    pub fn declared(&self, config: &Value) -> Declared {
        let mut declared = self.fields_of(config);
        let arguments = self.arguments_and_blocks(config, &Value::Null, Other::State);
        for argument in arguments.iter().filter(|it| !it.item.is_empty()) {
            declared.insert(argument.item_entry());
            if argument.slot.role != Role::Required && !argument.value.is_null() {
                declared.insert(argument.entry(&[]));
            }
        }
        declared
    }

    fn fields_of(&self, config: &Value) -> Declared {
        let mut declared = Declared::new();
        self.walk(config, &Path::default(), &mut |_, path, value| {
            if !value.is_null() {
                let names = path.0.iter().filter(|segment| matches!(segment, Segment::Name(_)));
                declared.insert(names.cloned().collect::<Path>().to_string());
            }
        });
        declared
    }

    /// What `enforced` empties, and what it no longer sets. It `declared` these fields, after `applied`.
    pub fn removed<'a>(
        &'a self,
        enforced: &'a Value,
        state: &'a Value,
        declared: &Declared,
        applied: &Declared,
    ) -> Vec<Removed<'a>> {
        let certainty = |it: &Argument| match it.value {
            Value::Null if !applied.contains(&it.field) || it.has_changed_since_removal(applied) => None,
            Value::Null if it.item.is_empty() => Some(true),
            Value::Null if applied.contains(&it.entry(&[])) => Some(!declared.contains(&it.entry(&[]))),
            Value::Null if applied.contains(&it.item_entry()) => None,
            Value::Null => Some(!declared.contains(&it.field)),
            value => value.is_empty().then_some(true),
        };
        let removed = |argument| Some(Removed { is_certain: certainty(&argument)?, argument });
        self.arguments(enforced, state).into_iter().filter_map(removed).collect()
    }

    /// What `planned` changes in `prior` that `config` neither sets nor has `removed`.
    pub fn unasked<'a>(
        &'a self,
        config: &'a Value,
        prior: &'a Value,
        planned: &Value,
        removed: &[Removed],
    ) -> Vec<Unasked<'a>> {
        if prior == planned {
            return Vec::new();
        }
        let is_undeclared = |it: &Argument| {
            it.value.is_null()
                && it.other_path.is_some()
                && it.within != Within::AnonymousItem
                && removed.iter().all(|removed| removed.argument.path != it.path)
        };
        let pairs = self.arguments(config, prior).into_iter().zip(self.arguments(config, planned));
        let changed =
            pairs.filter(|(it, planned)| is_undeclared(it) && !it.slot.is_same(it.other, planned.other));
        let unasked = |(argument, planned): (_, Argument)| {
            Some(Unasked {
                argument,
                is_known: *planned.other != Value::Unknown,
                planned_at: planned.other_path?,
            })
        };
        changed.filter_map(unasked).collect()
    }

    /// The differences of a plan that still changes `unasked` arguments when it is given their present values, as
    /// when the provider lays a document out anew. None of those is a reason to update.
    pub fn take_back(&self, unasked: &[Unasked], prior: &Value, planned: &mut Value) -> Vec<Difference> {
        if unasked.is_empty() {
            return self.differences(prior, planned);
        }
        let undo = |plan: &mut Value, test: &dyn Fn(&Unasked) -> bool| {
            for it in unasked.iter().filter(|it| test(it)) {
                plan.put(&it.planned_at, it.argument.other.clone());
            }
        };
        // A default for what has no value yet goes along with the next update.
        undo(planned, &|it| it.is_known && it.has_value());
        let mut rest = planned.clone();
        undo(&mut rest, &|it| it.is_known);
        let differences = self.differences(prior, &rest);
        undo(&mut rest, &|_| true);
        let is_asked_for =
            self.differences(prior, &rest).iter().any(|it| it.known || it.role != Role::Output);
        if is_asked_for { differences } else { Vec::new() }
    }
}

impl Unasked<'_> {
    /// Whether the configuration must give its present value. What becomes unknown merely follows from another
    /// change. But the older SDK forgets the computed fields of every item of a set when one item changes.
    pub fn needs_keeping(&self) -> bool {
        self.has_value() && (self.is_known || self.argument.within == Within::UnchangedItem)
    }

    /// A cloud may show a block that was never set as one with nothing in it, which it would not take back.
    fn has_value(&self) -> bool {
        let Argument { slot, other, .. } = &self.argument;
        let mut required =
            slot.form.layout().into_iter().flat_map(|it| &it.slots).filter(|it| it.role == Role::Required);
        let is_hollow = slot.form.is_blank(other)
            && required.any(|field| other.items().iter().any(|item| item.get(&field.name).is_empty()));
        !other.is_null() && !is_hollow
    }
}

impl Removed<'_> {
    /// Notes that it is still to be cleared, for as long as any of its present value is left.
    pub fn remember(&self, declared: &mut Declared) {
        let argument = &self.argument;
        if argument.value.is_null() {
            declared.extend([argument.field.clone(), argument.entry(&[]), argument.entry(&["removed"])]);
            declared.extend(argument.value_entries());
        }
    }
}

impl Argument<'_> {
    fn entry(&self, parts: &[&str]) -> String {
        entry(&self.item, &self.field, parts)
    }

    fn item_entry(&self) -> String {
        entry(&self.item, "", &[])
    }

    /// One entry for each item of the value in the state.
    fn value_entries(&self) -> Vec<String> {
        let parts: Vec<_> = match self.slot.form.configuration_of(self.other) {
            Value::List(items) if !items.is_empty() => items,
            Value::Map(entries) if !entries.is_empty() && self.slot.form.layout().is_none() => {
                entries.into_iter().map(|entry| Value::from_iter([entry])).collect()
            }
            whole => vec![whole],
        };
        parts.iter().map(|part| self.entry(&["was", &part.to_text()])).collect()
    }

    /// A cloud may put a default of its own in the place of a value that was cleared.
    fn has_changed_since_removal(&self, applied: &Declared) -> bool {
        applied.contains(&self.entry(&["removed"]))
            && !self.value_entries().iter().any(|it| applied.contains(it))
    }
}

fn entry(item: &str, field: &str, parts: &[&str]) -> String {
    format!("#{}", digest(12, &[&[item, field], parts].concat()))
}
