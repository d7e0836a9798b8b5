//! What a plan changes.

use std::collections::BTreeSet;

use super::{Form, Layout, Path, Role, Segment, Slot, Type, Value};
use crate::api::Change;

/// Whether two values mean the same. Sets have no order, and providers do not tell null from empty.
pub(super) fn same(ty: &Type, a: &Value, b: &Value) -> bool {
    match (ty, a, b) {
        (_, Value::Unknown, _) | (_, _, Value::Unknown) => false,
        _ if a.is_empty() && b.is_empty() => true,
        (Type::Set(element), Value::List(a), Value::List(b)) => {
            let within = |a: &[Value], b: &[Value]| a.iter().all(|a| b.iter().any(|b| same(element, a, b)));
            a == b && a.iter().all(Value::is_known) || within(a, b) && within(b, a)
        }
        (Type::List(element), Value::List(a), Value::List(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(element, a, b))
        }
        (Type::Map(element), Value::Map(a), Value::Map(b)) => {
            a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| same(element, a, b))
        }
        (Type::Object(members), Value::Map(_), Value::Map(_)) => {
            members.iter().all(|(name, ty)| same(ty, a.get(name), b.get(name)))
        }
        _ => a == b,
    }
}

/// One place where a planned state differs from the prior one.
#[derive(Clone, Debug)]
pub struct Difference {
    /// Where.
    pub path: Path,
    /// Who sets that field.
    pub role: Role,
    /// Whether the new value is known before the apply.
    pub known: bool,
    from: String,
    to: String,
}

impl Layout {
    /// Where `planned` differs from `prior`, as deep as the two have the same shape. Secrets are masked.
    pub fn differences(&self, prior: &Value, planned: &Value) -> Vec<Difference> {
        let mut found = Vec::new();
        self.compare(prior, planned, &Path::default(), &mut found);
        found
    }

    fn compare(&self, prior: &Value, planned: &Value, path: &Path, found: &mut Vec<Difference>) {
        for slot in &self.slots {
            let (from, to) = (prior.get(&slot.name), planned.get(&slot.name));
            if from != to && !same(&slot.form.ty(), from, to) {
                let path = path.join(Segment::Name(slot.name.clone()));
                slot.compare(from, to, &path, found);
            }
        }
    }

    /// Takes out of a plan each policy that the cloud has only spelled another way. Some providers would send it for
    /// ever. Any other text that happens to be JSON, such as a file's content, counts byte by byte.
    pub fn keep_equal_policies(&self, prior: &Value, planned: &mut Value) {
        let document = |value: &Value| serde_json::from_str::<serde_json::Map<_, _>>(value.as_str()?).ok();
        for Slot { name, .. } in self.slots.iter().filter(|slot| slot.name.ends_with("policy")) {
            let (from, to) = (prior.get(name), planned.get(name));
            if from != to && document(from).is_some_and(|from| Some(from) == document(to)) {
                planned.set(name, from.clone());
            }
        }
    }

    /// The differences that are worth showing, and which of them force a replacement.
    pub fn changes(&self, differences: &[Difference], requires_replace: &[Path]) -> Vec<Change> {
        let forces = |it: &Difference| requires_replace.iter().any(|path| overlap(path, &it.path));
        let is_cause = |it: &&Difference| it.role != Role::Output && it.known;
        // Outputs, and whatever is known only afterwards, merely follow from the arguments that change.
        let any_cause = differences.iter().any(|it| is_cause(&it));
        let explained = differences.iter().filter(is_cause).any(forces);
        let shown = differences.iter().filter(|it| is_cause(it) || !any_cause || (forces(it) && !explained));
        let change = |it: &Difference| Change {
            field: self.spell(&it.path),
            from: it.from.clone(),
            to: it.to.clone(),
            requires_replacement: forces(it),
        };
        shown.map(change).collect()
    }
}

fn overlap(a: &Path, b: &Path) -> bool {
    a.0.iter().zip(&b.0).all(|(a, b)| a.to_string() == b.to_string())
}

impl Slot {
    /// Whether it, or a part of it, may come from a Secret. Nothing shows whether its earlier value did.
    fn may_be_secret(&self) -> bool {
        self.secret_twin
            || self.form.layout().is_some_and(|layout| layout.slots.iter().any(Self::may_be_secret))
    }

    fn compare(&self, from: &Value, to: &Value, path: &Path, found: &mut Vec<Difference>) {
        let difference =
            |path, from, to: String, known| Difference { path, role: self.role, known, from, to };
        match (&self.form, from, to) {
            (Form::Object(layout), Value::Map(_), Value::Map(_)) => layout.compare(from, to, path, found),
            (Form::Wrapped(layout) | Form::List(layout), Value::List(from), Value::List(to))
                if from.len() == to.len() =>
            {
                for (index, (from, to)) in from.iter().zip(to).enumerate() {
                    layout.compare(from, to, &path.join(Segment::Index(index)), found);
                }
            }
            (Form::Plain(Type::Map(_)), _, Value::Map(_) | Value::Null) if !self.secret => {
                let keys: BTreeSet<_> = [from, to].into_iter().flat_map(keys).collect();
                for key in keys.into_iter().filter(|key| from.get(key) != to.get(key)) {
                    let shown = |map: &Value| shown(map.get(key), map.get(key).to_manifest());
                    found.push(difference(
                        path.join(Segment::Key(key.clone())),
                        shown(from),
                        shown(to),
                        true,
                    ));
                }
            }
            _ => {
                let shown = |value: &Value| {
                    if (self.secret || self.may_be_secret()) && !value.is_empty() {
                        "(sensitive)".into()
                    } else {
                        shown(value, self.form.show(value))
                    }
                };
                found.push(difference(path.clone(), shown(from), shown(to), *to != Value::Unknown));
            }
        }
    }
}

fn keys(value: &Value) -> Vec<&String> {
    if let Value::Map(entries) = value { entries.keys().collect() } else { Vec::new() }
}

fn shown(value: &Value, json: serde_json::Value) -> String {
    match value {
        Value::Unknown => "(known after apply)".into(),
        _ if json.is_null() => "(not set)".into(),
        _ => json.to_string(),
    }
}

impl Form {
    pub(super) fn ty(&self) -> Type {
        let object = |layout: &Layout| {
            Type::Object(layout.slots.iter().map(|slot| (slot.name.clone(), slot.form.ty())).collect())
        };
        match self {
            Self::Plain(ty) => ty.clone(),
            Self::Object(layout) => object(layout),
            Self::Wrapped(layout) | Self::List(layout) => Type::List(object(layout).into()),
            Self::Set(layout) => Type::Set(object(layout).into()),
            Self::Map(layout) => Type::Map(object(layout).into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::schema::{Block, Overrides};

    #[test]
    fn only_a_policy_is_compared_as_a_document() {
        let text = json!({"shape": {"Plain": Type::String}, "optional": true});
        let fields = json!({"content": text, "policy": text, "redrive_policy": text});
        let block: Block = serde_json::from_value(json!({"fields": fields})).unwrap();
        let value = |json| Value::from_manifest(&json, &block.ty()).unwrap();
        let (spaced, compact) = (r#"{"b": 1, "a": 2}"#, r#"{"a":2,"b":1}"#);
        let prior = value(json!({"content": spaced, "policy": spaced, "redrive_policy": spaced}));
        let mut planned =
            value(json!({"content": compact, "policy": r#"{"a":2}"#, "redrive_policy": compact}));
        let layout = Layout::new(&block, &Overrides::default());
        layout.keep_equal_policies(&prior, &mut planned);
        let changes = layout.changes(&layout.differences(&prior, &planned), &[]);
        assert_eq!(Vec::from_iter(changes.iter().map(|it| &*it.field)), ["content", "policy"]);
    }
}
