//! The values that providers take and return.

use std::{collections::BTreeMap, fmt};

use super::{Number, Path, Segment, Type};

/// A configuration, a plan or a state, or any part of one. Its [`Type`] is kept apart, in the schema.
///
/// A value does not know whether it is sensitive, so `{:?}` hides every string and number and is safe in a log.
/// `{:#?}` shows them, as does any `Debug` in this crate's unit tests: never log that form.
///
/// `==` compares sets in order, because only the type tells a set from a list.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub enum Value {
    /// Not set.
    #[default]
    Null,
    /// Known only after the apply.
    Unknown,
    /// True or false.
    Bool(bool),
    /// An exact number.
    Number(Number),
    /// Text.
    String(String),
    /// A list, a set or a tuple.
    List(Vec<Value>),
    /// A map or an object.
    Map(BTreeMap<String, Value>),
}

static NULL: Value = Value::Null;

impl Value {
    /// The attribute or key of that name; null if there is none.
    pub fn get(&self, name: &str) -> &Self {
        match self {
            Self::Map(entries) => entries.get(name).unwrap_or(&NULL),
            _ => &NULL,
        }
    }

    /// Sets an attribute or key. Anything that is not a map becomes one.
    pub fn set(&mut self, name: &str, value: Self) {
        if let Self::Map(entries) = self {
            entries.insert(name.to_owned(), value);
        } else {
            *self = Self::from_iter([(name, value)]);
        }
    }

    /// The text, if this is a string.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }

    /// The items of a list, set or tuple; none for anything else.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// Every string in it, at any depth.
    pub fn strings(&self) -> Vec<&str> {
        match self {
            Self::String(text) => vec![text],
            Self::List(items) => items.iter().flat_map(Self::strings).collect(),
            Self::Map(entries) => entries.values().flat_map(Self::strings).collect(),
            _ => Vec::new(),
        }
    }

    /// Replaces every string in it, at any depth.
    pub fn map_strings(&mut self, change: &impl Fn(&str) -> String) {
        match self {
            Self::String(text) => *text = change(text),
            Self::List(items) => items.iter_mut().for_each(|item| item.map_strings(change)),
            Self::Map(entries) => entries.values_mut().for_each(|entry| entry.map_strings(change)),
            _ => {}
        }
    }

    /// Whether this is null.
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    /// Whether this is null, `""` or an empty collection, which many providers do not tell apart.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Null => true,
            Self::String(text) => text.is_empty(),
            Self::List(items) => items.is_empty(),
            Self::Map(entries) => entries.is_empty(),
            Self::Unknown | Self::Bool(_) | Self::Number(_) => false,
        }
    }

    /// Whether nothing in this value is unknown, at any depth.
    pub fn is_known(&self) -> bool {
        match self {
            Self::Unknown => false,
            Self::List(items) => items.iter().all(Self::is_known),
            Self::Map(entries) => entries.values().all(Self::is_known),
            _ => true,
        }
    }

    /// A copy with null in place of every unknown.
    pub fn without_unknowns(&self) -> Self {
        match self {
            Self::Unknown => Self::Null,
            Self::List(items) => Self::List(items.iter().map(Self::without_unknowns).collect()),
            Self::Map(entries) => {
                entries.iter().map(|(key, value)| (key, value.without_unknowns())).collect()
            }
            known => known.clone(),
        }
    }

    /// The value at `path`: null if there is none, unknown if the path leads into an unknown.
    pub fn at(&self, path: &Path) -> &Self {
        path.0.iter().fold(self, |value, segment| match (value, segment) {
            (Self::Unknown, _) => value,
            (_, Segment::Name(name) | Segment::Key(name)) => value.get(name),
            (_, Segment::Index(index)) => value.items().get(*index).unwrap_or(&NULL),
        })
    }

    /// The value at `path`, if there is one. Nothing is created on the way.
    pub fn at_mut(&mut self, path: &Path) -> Option<&mut Self> {
        path.0.iter().try_fold(self, |value, segment| match (value, segment) {
            (Self::Map(entries), Segment::Name(name) | Segment::Key(name)) => entries.get_mut(name),
            (Self::List(items), Segment::Index(index)) => items.get_mut(*index),
            _ => None,
        })
    }

    /// Replaces the value at `path`, if there is one.
    pub fn put(&mut self, path: &Path, value: Self) {
        if let Some(place) = self.at_mut(path) {
            *place = value;
        }
    }

    /// Sets the attribute at `path`, if there is an object for it to be in.
    pub fn set_at(&mut self, path: &Path, value: Self) {
        if let Some((Segment::Name(name), parent)) = path.0.split_last()
            && let Some(object) = self.at_mut(&Path(parent.into()))
        {
            object.set(name, value);
        }
    }

    /// Lays `top` over this value: what `top` sets wins, at every depth. Lists of as many objects merge by position.
    pub fn overlay(&mut self, top: Self) {
        let paired = |a: &[Self], b: &[Self]| {
            a.len() == b.len() && a.iter().chain(b).all(|it| matches!(it, Self::Map(_)))
        };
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

    /// The type that Terraform would give this value as a literal: sequences are tuples, and maps are objects.
    pub(super) fn infer_type(&self) -> Type {
        match self {
            Self::Null | Self::Unknown => Type::Dynamic,
            Self::Bool(_) => Type::Bool,
            Self::Number(_) => Type::Number,
            Self::String(_) => Type::String,
            Self::List(items) => Type::Tuple(items.iter().map(Self::infer_type).collect()),
            Self::Map(entries) => {
                Type::Object(entries.iter().map(|(key, value)| (key.clone(), value.infer_type())).collect())
            }
        }
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reveal = f.alternate() || cfg!(test);
        match self {
            Self::Null => f.write_str("null"),
            Self::Unknown => f.write_str("<unknown>"),
            Self::Bool(flag) => flag.fmt(f),
            Self::Number(number) if reveal => number.fmt(f),
            Self::Number(_) => f.write_str("<number>"),
            Self::String(text) if reveal => text.fmt(f),
            Self::String(_) => f.write_str("<string>"),
            Self::List(items) => items.fmt(f),
            Self::Map(entries) => entries.fmt(f),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::String(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::String(text)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<i64> for Value {
    fn from(integer: i64) -> Self {
        Self::Number(integer.into())
    }
}

impl<K: Into<String>> FromIterator<(K, Value)> for Value {
    fn from_iter<I: IntoIterator<Item = (K, Value)>>(entries: I) -> Self {
        Self::Map(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }
}
