//! From a manifest's JSON to a provider's value, and back.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::{
    Form, Layout, Link, ManifestError, Modernised, Path, Role, Segment, Slot, Type, Value, layout::dotted,
};
use crate::api::{Reference, SecretKey, SecretName, Selector};

/// A manifest's arguments, before its references and Secrets have been looked up.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// Only the fields that the manifest sets. Those in `needs` are unknown.
    pub value: Value,
    /// What is left to look up.
    pub needs: Vec<Need>,
}

/// A field whose value is elsewhere.
#[derive(Clone, Debug)]
pub struct Need {
    /// Where the value goes.
    pub path: Path,
    /// The field that asks for it, such as `spec.forProvider.vpcIdRef`.
    pub field: String,
    /// The type that the value must have.
    pub ty: Type,
    /// Where it is.
    pub source: Source,
    /// Whether the manifest asks for a random value if there is none.
    pub may_generate: bool,
}

/// Where a field's value is.
#[derive(Clone, Debug)]
pub enum Source {
    /// In these managed resources.
    References(Link, Vec<Reference>),
    /// In the managed resources that match.
    Selector(Link, Selector),
    /// In one key of a Secret.
    SecretKey(SecretKey),
    /// In one key for each item of the list.
    SecretKeys(Vec<SecretKey>),
    /// In a whole Secret, for a map.
    Secret(SecretName),
}

fn wrong(field: &str, problem: impl Into<String>) -> ManifestError {
    ManifestError { field: field.into(), problem: problem.into() }
}

impl Layout {
    /// Reads the arguments at `root`, such as `spec.forProvider`.
    ///
    /// The API server has checked most of this, but not below the depth at which a large CRD is cut off.
    pub fn read(&self, json: &Json, root: &str) -> Result<Draft, ManifestError> {
        if !self.compat.is_upjets() && self.compat.extras.is_empty() {
            return self.read_own(json, root);
        }
        let Modernised { mut arguments, left_out, .. } = self.modernise(json, root);
        left_out.into_iter().next().map_or(Ok(()), Err)?;
        let if_on = |(switch, target): (&str, &str)| {
            (arguments.as_object_mut()?.remove(switch)? == true).then(|| dotted(root, target))
        };
        let generated: Vec<_> = self.compat.generators().filter_map(if_on).collect();
        let mut draft = self.read_own(&arguments, root)?;
        draft.needs.iter_mut().for_each(|need| need.may_generate = generated.contains(&need.field));
        Ok(draft)
    }

    fn read_own(&self, json: &Json, root: &str) -> Result<Draft, ManifestError> {
        let mut needs = Vec::new();
        let value = self.read_object(json, &Path::default(), root, &mut needs)?;
        Ok(Draft { value, needs })
    }

    fn read_object(
        &self,
        json: &Json,
        path: &Path,
        at: &str,
        needs: &mut Vec<Need>,
    ) -> Result<Value, ManifestError> {
        let mut unread: BTreeSet<&str> = match json {
            Json::Null => BTreeSet::new(),
            Json::Object(entries) => entries.keys().map(String::as_str).collect(),
            _ => return Err(wrong(at, "must be an object")),
        };
        let mut value = Value::Map(Default::default());
        for slot in self.slots.iter().filter(|slot| slot.role.is_input()) {
            let path = path.join(Segment::Name(slot.name.clone()));
            let mut take = |name: &str| unread.remove(name).then(|| &json[name]).filter(|it| !it.is_null());
            let literal = if slot.secret { None } else { take(&slot.spelled) };
            let need = slot.source(at, take)?;
            // A value wins over a reference, as in Upjet, which writes one beside the other.
            if let Some(json) = literal {
                value.set(&slot.name, slot.form.read(json, &path, &dotted(at, &slot.spelled), needs)?);
            } else if let (Some((field, source)), Form::Plain(ty)) = (need, &slot.form) {
                value.set(&slot.name, Value::Unknown);
                needs.push(Need { path, field, ty: ty.clone(), source, may_generate: false });
            }
        }
        match unread.first() {
            Some(name) => Err(wrong(&dotted(at, name), "this kind has no such argument; remove it")),
            None => Ok(value),
        }
    }

    /// Checks that `value` has every required argument.
    pub fn check_required(&self, value: &Value, root: &str) -> Result<(), ManifestError> {
        let mut missing = None;
        self.walk(value, &Path::default(), &mut |slot, path, value| {
            if slot.role == Role::Required && value.is_null() && missing.is_none() {
                let suffix = if slot.secret { "SecretRef" } else { "" };
                let or =
                    slot.link.as_ref().map(|link| format!(", or {} or {}", link.reference, link.selector));
                let problem = format!("this argument is required; set it{}", or.unwrap_or_default());
                missing = Some(wrong(&(dotted(root, &self.spell(path)) + suffix), problem));
            }
        });
        missing.map_or(Ok(()), Err)
    }

    /// A state as `status.atProvider` shows it: without what is secret or not set.
    pub fn show(&self, value: &Value) -> Json {
        let shown = self.slots.iter().filter(|slot| !slot.secret).filter_map(|slot| {
            let json = slot.form.show(value.get(&slot.name));
            (!json.is_null()).then(|| (slot.spelled.clone(), json))
        });
        Json::Object(shown.collect())
    }

    /// As [`Layout::show`], and without what these `arguments` take from Secrets by choice.
    pub fn show_for(&self, value: &Value, arguments: [&Json; 2]) -> Json {
        if !self.has_secret_twin() {
            return self.show(value);
        }
        let mut shown = value.clone();
        for json in arguments {
            // Arguments that cannot be read may still name a Secret.
            let Ok(Draft { needs, .. }) = self.read(json, "") else { return Json::Null };
            for need in needs.iter().filter(|need| matches!(need.source, Source::SecretKey(_))) {
                shown.at_mut(&need.path).into_iter().for_each(|secret| *secret = Value::Null);
            }
        }
        self.show(&shown)
    }

    fn has_secret_twin(&self) -> bool {
        self.slots
            .iter()
            .any(|slot| slot.secret_twin || slot.form.layout().is_some_and(Self::has_secret_twin))
    }

    /// The secret parts of a value, with their paths.
    pub fn secrets<'a>(&'a self, value: &'a Value) -> Vec<(Path, &'a Value)> {
        let mut secrets = Vec::new();
        self.walk(value, &Path::default(), &mut |slot, path, value| {
            if slot.secret && !value.is_empty() {
                secrets.push((path.clone(), value));
            }
        });
        secrets
    }
}

impl Slot {
    /// The first of this field's twins that is set, and its name.
    fn source<'j>(
        &self,
        at: &str,
        mut take: impl FnMut(&str) -> Option<&'j Json>,
    ) -> Result<Option<(String, Source)>, ManifestError> {
        let mut twin = |name: &str| take(name).map(|json| (dotted(at, name), json));
        let linked = self.link.as_ref().map(|link| (link, twin(&link.reference), twin(&link.selector)));
        let (source, field) = match (twin(&self.secret_ref()), linked) {
            (Some((field, json)), _) => match self.form {
                Form::Plain(Type::Map(_)) => (Source::Secret(parse(json, &field)?), field),
                _ if self.is_list() => (Source::SecretKeys(parse(json, &field)?), field),
                _ => (Source::SecretKey(parse(json, &field)?), field),
            },
            (None, Some((link, Some((field, json)), selector)))
                if selector.is_none() || json.as_array().is_none_or(|it| !it.is_empty()) =>
            {
                let references =
                    if json.is_array() { parse(json, &field)? } else { vec![parse(json, &field)?] };
                (Source::References(link.clone(), references), field)
            }
            (None, Some((link, _, Some((field, json))))) => {
                (Source::Selector(link.clone(), parse(json, &field)?), field)
            }
            (None, _) => return Ok(None),
        };
        Ok(Some((field, source)))
    }
}

fn parse<T: DeserializeOwned>(json: &Json, field: &str) -> Result<T, ManifestError> {
    T::deserialize(json).map_err(|error| wrong(field, error.to_string()))
}

impl Form {
    fn read(
        &self,
        json: &Json,
        path: &Path,
        at: &str,
        needs: &mut Vec<Need>,
    ) -> Result<Value, ManifestError> {
        match (self, json) {
            (Self::Plain(ty), _) => {
                Value::from_manifest(json, ty).ok_or_else(|| wrong(at, format!("must be {}", ty.noun())))
            }
            (Self::Object(layout), _) => layout.read_object(json, path, at, needs),
            (Self::Wrapped(layout), Json::Object(_)) => {
                Ok(Value::List(vec![layout.read_object(json, &path.join(Segment::Index(0)), at, needs)?]))
            }
            (Self::List(layout) | Self::Set(layout), Json::Array(items)) => {
                let item = |(index, item)| {
                    layout.read_object(
                        item,
                        &path.join(Segment::Index(index)),
                        &format!("{at}[{index}]"),
                        needs,
                    )
                };
                Ok(Value::List(items.iter().enumerate().map(item).collect::<Result<_, _>>()?))
            }
            (Self::Map(layout), Json::Object(entries)) => {
                let entry = |(key, entry): (&String, _)| {
                    let path = path.join(Segment::Key(key.clone()));
                    Ok((key.clone(), layout.read_object(entry, &path, &dotted(at, key), needs)?))
                };
                entries.iter().map(entry).collect()
            }
            (Self::List(_) | Self::Set(_), _) => Err(wrong(at, "must be a list")),
            (Self::Wrapped(_) | Self::Map(_), _) => Err(wrong(at, "must be an object")),
        }
    }

    pub(super) fn show(&self, value: &Value) -> Json {
        match (self, value) {
            (_, Value::Null | Value::Unknown) => Json::Null,
            (Self::Plain(_), _) => value.to_manifest(),
            (Self::Object(layout), _) => layout.show(value),
            (_, _) if value.is_empty() => Json::Null,
            (Self::Wrapped(layout), _) => {
                value.items().first().map(|item| layout.show(item)).unwrap_or_default()
            }
            (Self::Map(layout), Value::Map(entries)) => {
                entries.iter().map(|(key, entry)| (key, layout.show(entry))).collect()
            }
            (Self::List(layout) | Self::Set(layout) | Self::Map(layout), _) => {
                value.items().iter().map(|item| layout.show(item)).collect()
            }
        }
    }
}

impl Value {
    /// Reads plain JSON as a `ty`. Strings, numbers and booleans convert to each other, as in Terraform.
    pub fn from_manifest(json: &Json, ty: &Type) -> Option<Self> {
        let inner = match ty {
            Type::Dynamic => ty,
            Type::List(element) | Type::Set(element) if json.is_array() => element,
            Type::Map(element) if json.is_object() => element,
            _ => return Self::from_json(json, ty).ok(),
        };
        match json {
            Json::Null => Some(Self::Null),
            Json::Bool(flag) => Some((*flag).into()),
            Json::Number(number) => Some(Self::Number(number.into())),
            Json::String(text) => Some(text.as_str().into()),
            Json::Array(items) => items
                .iter()
                .map(|item| Self::from_manifest(item, inner))
                .collect::<Option<_>>()
                .map(Self::List),
            Json::Object(entries) => {
                entries.iter().map(|(key, entry)| Some((key, Self::from_manifest(entry, inner)?))).collect()
            }
        }
    }

    /// Plain JSON. Nulls inside collections are left out, since the API server would not store them.
    pub fn to_manifest(&self) -> Json {
        match self {
            Self::Null | Self::Unknown => Json::Null,
            Self::Bool(flag) => (*flag).into(),
            Self::Number(number) => number.to_json_lossy().map(Json::Number).unwrap_or_default(),
            Self::String(text) => text.as_str().into(),
            Self::List(items) => items.iter().map(Self::to_manifest).filter(|it| !it.is_null()).collect(),
            Self::Map(entries) => {
                let entries = entries.iter().map(|(key, entry)| (key, entry.to_manifest()));
                entries.filter(|(_, entry)| !entry.is_null()).collect()
            }
        }
    }

    /// A string as it is, a number in full, nothing for null, and anything else as JSON.
    pub fn to_text(&self) -> String {
        match self {
            Self::Null | Self::Unknown => String::new(),
            Self::String(text) => text.clone(),
            Self::Number(number) => number.to_string(),
            other => other.to_manifest().to_string(),
        }
    }
}
