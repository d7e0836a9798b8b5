//! Whether the two accounts hold the same resource, and if not, which documented rule says why.

use std::collections::BTreeSet;

use anyhow::Result;
use holdfast::schema::{Argument, Path, Role, Value};

use crate::resource::{PREFIX, Resource, Resources};

/// The differences that docs/guides/resources.md allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// OpenTofu reset a field that is not declared, and Holdfast left it alone.
    UndeclaredIsLeftAlone,
    /// OpenTofu kept a removed field, and Holdfast cleared it.
    RemovedIsCleared,
    /// Both kept a removed field, and Holdfast says so.
    NotClearedIsReported,
    /// OpenTofu would update for ever, and Holdfast stopped.
    EndlessUpdateIsStopped,
}

#[derive(Default)]
pub struct Verdict {
    pub rules: Vec<(Rule, String)>,
    pub faults: Vec<String>,
    /// The undeclared arguments that have differed from the start.
    pub chosen: BTreeSet<Path>,
}

/// The ids and generated names in OpenTofu's account, each with its counterpart in Holdfast's.
pub struct Ids(Vec<(String, String)>);

impl Ids {
    pub fn new(resources: &Resources, accounts: &[String; 2]) -> Self {
        let mut pairs = Vec::new();
        for resource in resources.all.values().chain(resources.dropped.values()) {
            let is_given = |name: &String| resource.chosen.contains(&Path::attribute(name));
            let slots =
                resource.layout().slots.iter().filter(|it| it.role == Role::Output || is_given(&it.name));
            let values = slots.map(|slot| resource.held.each_ref().map(|held| held.get(&slot.name).as_str()));
            for (theirs, ours) in values.filter_map(|[theirs, ours]| theirs.zip(ours)) {
                pairs.extend(
                    (theirs.len() > 7 && theirs != ours).then(|| (theirs.to_owned(), ours.to_owned())),
                );
            }
        }
        pairs.sort_by_key(|(theirs, _)| std::cmp::Reverse(theirs.len()));
        pairs.push(accounts.clone().into());
        pairs.push((PREFIX.into(), String::new()));
        Self(pairs)
    }

    /// Each part of the text is replaced once at most, since both accounts may use the same address.
    fn translate(&self, mut text: &str) -> String {
        let mut translated = String::new();
        while let Some(first) = text.get(..text.ceil_char_boundary(1)).filter(|it| !it.is_empty()) {
            let pair = self.0.iter().find(|(theirs, _)| text.starts_with(theirs));
            let (theirs, ours) = pair.map_or((first, first), |(theirs, ours)| (theirs, ours));
            translated += ours;
            text = &text[theirs.len()..];
        }
        translated
    }
}

/// A resource's arguments without secrets and the ownership tag, and with every tag that the cloud shows.
fn comparable(resource: &Resource, held: &Value) -> Value {
    let (layout, mut held) = (resource.layout(), held.clone());
    if let Some(tag) = &resource.entry.tag_field {
        if let Some(shown) = tag.shown_in.as_ref().map(|name| held.get(name).clone()) {
            held.set(&tag.field, shown);
        }
        tag.write(&mut held, None);
    }
    let secrets: Vec<_> = layout.secrets(&held).into_iter().map(|(path, _)| path).collect();
    secrets.iter().for_each(|path| held.put(path, Value::Null));
    held.map_strings(&|text| match serde_json::from_str(text) {
        Ok(document @ serde_json::Value::Object(_)) => document.to_string(),
        _ => text.into(),
    });
    let inputs = layout.slots.iter().filter(|slot| slot.role != Role::Output);
    inputs.map(|slot| (&slot.name, slot.form.configuration_of(held.get(&slot.name)))).collect()
}

/// One resource after a round.
pub struct Comparison<'a> {
    pub resource: &'a Resource,
    pub ids: &'a Ids,
    /// What Holdfast's account held before Holdfast acted. Null after the create.
    pub before: &'a Value,
    /// Every key that the config's default tags have had.
    pub default_keys: &'a BTreeSet<String>,
}

impl Comparison<'_> {
    pub fn verdict(&self) -> Result<Verdict> {
        let (resource, layout, declared) = (self.resource, self.resource.layout(), self.resource.declared()?);
        let [mut theirs, ours] = resource.held.each_ref().map(|held| comparable(resource, held));
        theirs.map_strings(&|text| self.ids.translate(text));
        let before = comparable(resource, self.before);
        let (mut verdict, mut excused) = (Verdict::default(), theirs.clone());
        let [theirs, ours_each, before] =
            [&theirs, &ours, &before].map(|held| layout.arguments(&declared, held));
        for ((theirs, ours), before) in theirs.iter().zip(&ours_each).zip(&before) {
            let (slot, path) = (ours.slot, &ours.path);
            let Some(place) = theirs.other_path.as_ref().filter(|_| ours.other_path.is_some()) else {
                continue;
            };
            if slot.is_same(theirs.other, ours.other) {
                continue;
            }
            if ours.value.is_null() && (self.before.is_null() || resource.chosen.contains(path)) {
                verdict.chosen.insert(path.clone());
            } else if let Some(rule) = self.rule(theirs, ours, before) {
                verdict.rules.push((rule, layout.spell(path)));
            } else if !(slot.form.is_blank(theirs.other) && slot.form.is_blank(ours.other)) {
                continue;
            }
            excused.put(place, ours.other.clone());
        }
        for change in layout.changes(&layout.differences(&excused, &ours), &[]) {
            verdict
                .faults
                .push(format!("{}: OpenTofu has {}, and Holdfast {}", change.field, change.from, change.to));
        }
        Ok(verdict)
    }

    fn rule(&self, theirs: &Argument, ours: &Argument, before: &Argument) -> Option<Rule> {
        let slot = ours.slot;
        let was_removed = ours.value.is_empty() && self.resource.removed.contains(&ours.path);
        if was_removed && slot.form.is_blank(ours.other) && !slot.form.is_blank(theirs.other) {
            return Some(Rule::RemovedIsCleared);
        }
        let is_left_alone = match &self.resource.entry.tag_field {
            // The config's default tags are declared, whatever the object says.
            Some(tag) if !tag.text && Path::attribute(&tag.field) == ours.path => {
                let is_default =
                    |key: &String| self.default_keys.contains(key) || tag.also_tracked.contains(key);
                let mut keys = [theirs, ours, before].into_iter().flat_map(|it| keys(it.other));
                keys.all(|key| {
                    ours.other.get(key) == if is_default(key) { theirs } else { before }.other.get(key)
                })
            }
            _ => slot.is_same(before.other, ours.other),
        };
        let is_undeclared = ours.value.is_null() && !was_removed;
        (is_undeclared && is_left_alone).then_some(Rule::UndeclaredIsLeftAlone)
    }

    /// The removed arguments that still have the value that they had, which a new resource would not get.
    pub fn in_force(&self, defaults: &Value) -> Result<Vec<String>> {
        let (resource, layout, declared) = (self.resource, self.resource.layout(), self.resource.declared()?);
        let held = [&resource.held[1], self.before, defaults].map(|held| comparable(resource, held));
        let [ours, before, defaults] = held.each_ref().map(|held| layout.arguments(&declared, held));
        let is_tags =
            |path: &Path| resource.entry.tag_field.iter().any(|it| Path::attribute(&it.field) == *path);
        let is_in_force = |((ours, before), default): &((&Argument, &Argument), &Argument)| {
            resource.removed.contains(&ours.path)
                && !is_tags(&ours.path)
                && !ours.slot.form.is_blank(ours.other)
                && ours.slot.is_same(ours.other, before.other)
                && !ours.slot.is_same(ours.other, default.other)
        };
        let in_force = ours.iter().zip(&before).zip(&defaults).filter(is_in_force);
        Ok(in_force.map(|((ours, _), _)| layout.spell(&ours.path)).collect())
    }
}

fn keys(value: &Value) -> Vec<&String> {
    if let Value::Map(entries) = value { entries.keys().collect() } else { Vec::new() }
}
