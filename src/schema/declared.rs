//! Only declared fields are enforced.
//!
//! Terraform resets whatever a configuration leaves out. Here a field that was never set keeps the value that
//! the cloud gives it, and only one that was applied and then removed is cleared.

use std::collections::BTreeSet;

use super::{Block, Difference, Layout, Path, Role, Segment, Shape, Value};

/// The fields that a configuration sets: Terraform paths without positions or keys, like `rule.from_port`.
pub type Declared = BTreeSet<String>;

impl Layout {
    /// The fields that a manifest's arguments set, by value or by reference.
    pub fn declared_by(&self, arguments: &serde_json::Value) -> Declared {
        self.declared(&self.read(&self.modernise(arguments, "").arguments, "").unwrap_or_default().value)
    }

    /// The fields that `config` sets.
    pub fn declared(&self, config: &Value) -> Declared {
        let mut declared = Declared::new();
        self.walk(config, &Path::default(), &mut |_, path, value| {
            if !value.is_null() {
                let names = path.0.iter().filter(|segment| matches!(segment, Segment::Name(_)));
                declared.insert(names.cloned().collect::<Path>().to_string());
            }
        });
        declared
    }
}

impl Block {
    /// Sets in `config` the prior value of each field that a plan would change though nobody asked for it.
    /// Returns whether there was any, in which case the plan must be made again.
    pub fn keep_undeclared(
        &self,
        config: &mut Value,
        prior: &Value,
        changes: &[Difference],
        applied: &Declared,
    ) -> bool {
        let unasked =
            changes.iter().filter(|it| it.role != Role::Output && it.known && !applied.contains(&it.field));
        unasked.fold(false, |any, change| self.keep(config, prior, &change.path.0) | any)
    }

    /// Follows `path` as far as `config` sets it, and copies the first field that it does not.
    fn keep(&self, config: &mut Value, prior: &Value, path: &[Segment]) -> bool {
        let [Segment::Name(name), below @ ..] = path else { return false };
        let (Some(field), prior) = (self.fields.get(name), prior.get(name)) else { return false };
        if config.get(name).is_null() {
            config.set(name, field.shape.configuration_of(prior));
            return !prior.is_null();
        }
        let Shape::Nested(nested) = &field.shape else { return false };
        let (position, rest) = below.split_at(usize::from(matches!(below.first(), Some(Segment::Index(_)))));
        let prior = prior.at(&Path(position.to_vec()));
        let inner = config.at_mut(&Path([&path[..1], position].concat()));
        inner.is_some_and(|inner| nested.block.keep(inner, prior, rest))
    }
}

impl Value {
    /// Lays `top` over this value: what `top` sets wins, at every depth.
    pub fn overlay(&mut self, top: Self) {
        match (self, top) {
            (_, Self::Null) => {}
            (Self::Map(base), Self::Map(top)) => {
                top.into_iter().for_each(|(key, value)| base.entry(key).or_default().overlay(value));
            }
            (Self::List(base), Self::List(top)) if paired(base, &top) => {
                base.iter_mut().zip(top).for_each(|(base, top)| base.overlay(top));
            }
            (base, top) => *base = top,
        }
    }

    /// The fields that this value sets, with the values that they have in `state`.
    pub fn as_in(&self, state: &Self) -> Self {
        match (self, state) {
            (Self::Map(entries), _) => {
                let current = entries.iter().map(|(key, value)| (key, value.as_in(state.get(key))));
                current.filter(|(_, value)| !value.is_null()).collect()
            }
            (Self::List(items), Self::List(current)) if paired(items, current) => {
                Self::List(items.iter().zip(current).map(|(item, current)| item.as_in(current)).collect())
            }
            _ => state.clone(),
        }
    }
}

/// Whether two lists hold objects that can be matched by position.
fn paired(a: &[Value], b: &[Value]) -> bool {
    a.len() == b.len() && a.iter().chain(b).all(|item| matches!(item, Value::Map(_)))
}
