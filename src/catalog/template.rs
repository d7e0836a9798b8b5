//! Texts with holes: `{argument}`, `{@fact}`, `{either|@or}`, `{optional?}` and `{/optional_with_its_slash?}`.
//! `{argument.4}` is one segment of a path, and ` || ` parts whole texts of which the first that can be filled counts.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value as Json;

use crate::schema::Value;

/// A text with holes.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Template(pub(super) String);

/// What is known of an account: the values of the manual's facts, by name.
pub type Facts = BTreeMap<String, String>;

/// What fills the holes.
#[derive(Clone, Copy, Debug)]
pub struct Scope<'a> {
    /// A resource's arguments or state.
    pub value: &'a Value,
    /// The facts about where it is.
    pub facts: &'a Facts,
}

impl Template {
    /// The names in its holes.
    pub fn holes(&self) -> impl Iterator<Item = &str> {
        let holes = self.0.split('{').skip(1).filter_map(|part| Some(part.split_once('}')?.0));
        holes.flat_map(|hole| names_in(hole).split('|'))
    }

    /// The text, unless a hole that is not optional has no value.
    pub fn render(&self, scope: Scope) -> Option<String> {
        self.0.split(" || ").find_map(|text| Self::render_one(text, scope))
    }

    fn render_one(text: &str, scope: Scope) -> Option<String> {
        let mut parts = text.split('{');
        let start = parts.next()?.to_owned();
        parts.try_fold(start, |text, part| {
            let (hole, after) = part.split_once('}')?;
            let names = names_in(hole);
            let filling = names.split('|').map(|name| scope.text(name)).find(|it| !it.is_empty());
            let filled = filling.map(|it| hole.trim_end_matches('?').replace(names, &it));
            Some(text + &filled.or_else(|| hole.ends_with('?').then(String::new))? + after)
        })
    }
}

/// A hole without the punctuation around its names.
fn names_in(hole: &str) -> &str {
    hole.trim_matches(|it: char| !it.is_ascii_alphanumeric() && it != '@' && it != '_')
}

impl Scope<'_> {
    fn text(&self, hole: &str) -> String {
        if let Some(fact) = hole.strip_prefix('@') {
            return self.facts.get(fact).cloned().unwrap_or_default();
        }
        let mut texts = gather(self.value, hole);
        texts.sort();
        texts.join(",")
    }
}

/// The texts at a dotted path, which passes through every item of the lists on its way.
pub fn gather(value: &Value, path: &str) -> Vec<String> {
    match (value, path.split_once('.').unwrap_or((path, ""))) {
        (Value::List(items), _) => items.iter().flat_map(|item| gather(item, path)).collect(),
        (_, ("", _)) => Some(value.to_text()).into_iter().filter(|text| !text.is_empty()).collect(),
        (Value::String(text), (at, "")) if let Ok(at) = at.parse() => {
            text.split('/').nth(at).map(Into::into).into_iter().collect()
        }
        (_, (name, rest)) => gather(value.get(name), rest),
    }
}

/// A value from JSON whose strings are templates. One that comes out empty is null.
pub fn fill(json: &Json, scope: Scope) -> Option<Value> {
    Some(match json {
        Json::String(text) => Some(Template(text.clone()).render(scope)?)
            .filter(|text| !text.is_empty())
            .map_or(Value::Null, Value::from),
        Json::Array(items) => Value::List(items.iter().map(|item| fill(item, scope)).collect::<Option<_>>()?),
        Json::Object(entries) => {
            entries.iter().map(|(key, it)| Some((key, fill(it, scope)?))).collect::<Option<_>>()?
        }
        Json::Null => Value::Null,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => Value::Number(number.into()),
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::schema::Type;

    fn render(template: &str) -> Option<String> {
        let json =
            json!({"name": "web", "port": 443, "cidrs": ["b", "a"], "oidc": [{"issuer": "me"}], "none": ""});
        let value = Value::from_manifest(&json, &Type::Dynamic).unwrap();
        let facts = [("region".to_owned(), "north".to_owned())].into();
        Template(template.into()).render(Scope { value: &value, facts: &facts })
    }

    #[test]
    fn holes_take_arguments_and_facts() {
        assert_eq!(
            render("x/{@region}/{name}:{port}/{cidrs}/{oidc.issuer}!").unwrap(),
            "x/north/web:443/a,b/me!"
        );
    }

    #[test]
    fn a_hole_takes_its_first_name_with_a_value_and_keeps_its_punctuation_only_then() {
        assert_eq!(render("{none|@region|name}{:none?}{:port?}-{name/?}x").unwrap(), "north:443-web/x");
        assert_eq!(render("{none|@account}"), None);
    }

    #[test]
    fn only_an_optional_hole_may_be_empty() {
        assert_eq!(render("{name}/{none?}/{@account?}").unwrap(), "web//");
        assert_eq!((render("{name}/{none}"), render("{@account}")), (None, None));
    }
}
