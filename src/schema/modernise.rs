//! From arguments as any of Upjet's versions writes them to the one form that our own groups take.

use serde_json::{Map, Value as Json};

use super::{Extra, Form, Layout, ManifestError, Slot, Type, Value, compat::retired, layout::dotted};

/// Arguments in our own form, and an account of all that did not come through as it was.
#[derive(Debug, Default)]
pub struct Modernised {
    /// The arguments.
    pub arguments: Json,
    /// The fields that have no counterpart.
    pub left_out: Vec<ManifestError>,
    /// The fields that were renamed, converted, or dropped for having no effect.
    pub notes: Vec<ManifestError>,
}

impl Layout {
    /// Rewrites the arguments at `root`, such as `spec.forProvider`.
    pub fn modernise(&self, arguments: &Json, root: &str) -> Modernised {
        let (mut result, mut arguments) = (Modernised::default(), arguments.clone());
        for (path, extra) in &self.compat.extras {
            result.translate(&mut arguments, path, extra, root);
        }
        let take = |(name, _): (&str, _)| arguments.as_object_mut()?.remove_entry(name);
        let switches: Vec<_> = self.compat.generators().filter_map(take).collect();
        result.arguments = result.object(self, arguments, root).unwrap_or_else(|| Map::new().into());
        for (name, switch) in switches {
            if let Some(switch) = result.plain(&Type::Bool, switch, &dotted(root, &name)) {
                result.arguments[name] = switch;
            }
        }
        result
    }
}

impl Modernised {
    fn leave_out(&mut self, field: &str, problem: impl Into<String>) -> Option<Json> {
        self.left_out.push(ManifestError { field: field.into(), problem: problem.into() });
        None
    }

    fn note(&mut self, field: &str, problem: String) {
        self.notes.push(ManifestError { field: field.into(), problem });
    }

    /// Carries out `extra` wherever `path` leads.
    fn translate(&mut self, json: &mut Json, path: &str, extra: &Extra, at: &str) {
        match (json, path.split_once('.')) {
            (Json::Array(items), _) => {
                for (index, item) in items.iter_mut().enumerate() {
                    self.translate(item, path, extra, &format!("{at}[{index}]"));
                }
            }
            (Json::Object(block), Some((name, rest))) => {
                if let Some(inner) = block.get_mut(name) {
                    self.translate(inner, rest, extra, &dotted(at, name));
                }
            }
            (Json::Object(block), None) => {
                if let Some(value) = block.remove(path).filter(|value| !value.is_null()) {
                    self.replace(block, (path, value), extra, &dotted(at, path));
                }
            }
            _ => {}
        }
    }

    fn replace(
        &mut self,
        block: &mut Map<String, Json>,
        (name, value): (&str, Json),
        extra: &Extra,
        at: &str,
    ) {
        match (extra, value) {
            (Extra::Inert(reason), _) => self.note(at, format!("dropped, since it has no effect: {reason}")),
            (Extra::Retired(advice), _) => drop(self.leave_out(at, retired(advice))),
            (Extra::Renamed(path), value) => self.relocate(block, path, value, at),
            (Extra::Unpacked, Json::Array(items)) if items.iter().all(Json::is_object) => {
                for (name, value) in items.iter().filter_map(Json::as_object).flatten() {
                    self.relocate(block, name, value.clone(), &dotted(at, name));
                }
            }
            (_, value) => drop(block.insert(name.into(), value)),
        }
    }

    /// Upjet often keeps a value under both its old and its new name, so only a disagreement is a fault.
    fn relocate(&mut self, block: &mut Map<String, Json>, path: &str, value: Json, at: &str) {
        match place(block, path) {
            Some(place) if place.is_null() || *place == value => {
                *place = value;
                self.note(at, format!("is now {path}"));
            }
            _ => {
                drop(self.leave_out(at, format!("this is now {path}, which says otherwise; keep only that")))
            }
        }
    }

    fn object(&mut self, layout: &Layout, json: Json, at: &str) -> Option<Json> {
        let entries = match json {
            Json::Null => Map::new(),
            Json::Object(entries) => entries,
            _ => return self.leave_out(at, "must be an object"),
        };
        let inputs = || layout.slots.iter().filter(|slot| slot.role.is_input());
        let entry = |(name, value): (String, Json)| {
            let at = dotted(at, &name);
            let value = match inputs().find(|slot| slot.spelled == name) {
                _ if value.is_null() => None,
                Some(slot) if slot.secret => self.leave_out(
                    &at,
                    format!("this is sensitive; put it in a Secret, and set {name}SecretRef"),
                ),
                Some(slot) => self.form(&slot.form, value, &at),
                None if inputs().any(|slot| slot.has_twin(&name)) => self.twin(value, &at),
                None => self.leave_out(&at, "this kind has no such argument; remove it"),
            };
            Some((name, value?))
        };
        Some(Json::Object(entries.into_iter().filter_map(entry).collect()))
    }

    /// A misspelt `matchLabels` would select everything.
    fn twin(&mut self, json: Json, at: &str) -> Option<Json> {
        match stray_key(&json) {
            Some(key) => self.leave_out(at, format!("it has no field {key}; correct or remove that")),
            None => Some(json),
        }
    }

    fn form(&mut self, form: &Form, json: Json, at: &str) -> Option<Json> {
        match (form, json) {
            (Form::Plain(ty), json) => self.plain(ty, json, at),
            (Form::Object(layout) | Form::Wrapped(layout), Json::Array(mut items)) => match items.len() {
                0 | 1 => self.object(layout, items.pop()?, &format!("{at}[0]")),
                _ => self.leave_out(at, "takes one block, not several"),
            },
            (Form::Object(layout) | Form::Wrapped(layout), json) => self.object(layout, json, at),
            (Form::List(layout) | Form::Set(layout), Json::Array(items)) => {
                let item = |(index, item)| self.object(layout, item, &format!("{at}[{index}]"));
                Some(items.into_iter().enumerate().filter_map(item).collect())
            }
            (Form::List(layout) | Form::Set(layout), json) => {
                Some(vec![self.object(layout, json, at)?].into())
            }
            (Form::Map(layout), Json::Object(entries)) => {
                let entry = |(key, entry): (String, _)| {
                    self.object(layout, entry, &dotted(at, &key)).map(|it| (key, it))
                };
                Some(entries.into_iter().filter_map(entry).collect())
            }
            (Form::Map(_), _) => self.leave_out(at, "must be an object"),
        }
    }

    fn plain(&mut self, ty: &Type, json: Json, at: &str) -> Option<Json> {
        if fits(&json, ty) {
            return Some(json);
        }
        let Some(value) = Value::from_manifest(&json, ty) else {
            return self.leave_out(at, format!("must be {}", ty.noun()));
        };
        self.note(at, format!("must be {}, and is now {}", ty.noun(), value.to_manifest()));
        Some(value.to_manifest())
    }
}

/// The place at a dotted path, made if need be. It passes through blocks of either shape.
fn place<'a>(block: &'a mut Map<String, Json>, path: &str) -> Option<&'a mut Json> {
    let Some((name, rest)) = path.split_once('.') else {
        return Some(block.entry(path).or_insert(Json::Null));
    };
    let inner = match block.entry(name).or_insert_with(|| Map::new().into()) {
        Json::Array(items) => items.first_mut()?,
        inner => inner,
    };
    place(inner.as_object_mut()?, rest)
}

/// A key that no reference, selector or Secret reference has.
fn stray_key(json: &Json) -> Option<&str> {
    match json {
        Json::Array(items) => items.iter().find_map(stray_key),
        Json::Object(entries) => entries.iter().find_map(|(key, value)| match key.as_str() {
            "name" | "namespace" | "key" | "matchLabels" | "matchControllerRef" | "resolve"
            | "resolution" => None,
            "policy" => stray_key(value),
            stray => Some(stray),
        }),
        _ => None,
    }
}

/// Whether the API server would take `json` as a `ty`.
fn fits(json: &Json, ty: &Type) -> bool {
    match (json, ty) {
        (Json::Array(items), Type::List(ty) | Type::Set(ty)) => items.iter().all(|item| fits(item, ty)),
        (Json::Object(entries), Type::Map(ty)) => entries.values().all(|it| it.is_null() || fits(it, ty)),
        (Json::String(_), Type::String) | (Json::Number(_), Type::Number) | (Json::Bool(_), Type::Bool) => {
            true
        }
        (_, ty) => matches!(ty, Type::Dynamic | Type::Object(_) | Type::Tuple(_)),
    }
}

impl Slot {
    fn has_twin(&self, name: &str) -> bool {
        self.link.as_ref().is_some_and(|link| name == link.reference || name == link.selector)
            || ((self.secret || self.secret_twin) && name == self.secret_ref())
    }
}
