//! Field paths such as `rule[0].cidr`, as `spec.fieldsFrom` has them.

use serde_json::Value as Json;

use crate::schema::{Form, Layout, Path, Segment, Type};

const MAX_STEPS: usize = 32;

/// The steps of a field path such as `rule[0].cidr` or `tags[example.com/team]`.
pub fn steps(path: &str) -> Vec<&str> {
    let parts = path.split(['[', ']']).enumerate();
    let steps = parts.flat_map(|(at, part)| if at % 2 == 1 { vec![part] } else { part.split('.').collect() });
    steps.filter(|step| !step.is_empty()).collect()
}

/// A field path as a JSON pointer.
pub fn pointer(path: &str) -> String {
    steps(path).iter().map(|step| format!("/{}", step.replace('~', "~0").replace('/', "~1"))).collect()
}

/// Sets the value at a field path, and makes the way there. A list grows by one item at most. The path may go on
/// into text that holds a JSON document.
pub fn put(json: &mut Json, path: &str, value: Json) -> Option<()> {
    put_at(json, Some(steps(path)).filter(|it| (1..=MAX_STEPS).contains(&it.len()))?.as_slice(), value)
}

fn put_at(json: &mut Json, steps: &[&str], value: Json) -> Option<()> {
    let Some((step, rest)) = steps.split_first() else {
        *json = value;
        return Some(());
    };
    let index = step.parse::<usize>().ok();
    if json.is_null() {
        *json = if index == Some(0) { Json::Array(Vec::new()) } else { Json::Object(Default::default()) };
    }
    match json {
        Json::Object(entries) => put_at(entries.entry(*step).or_insert(Json::Null), rest, value),
        Json::Array(items) => {
            items.extend((index? == items.len()).then_some(Json::Null));
            put_at(items.get_mut(index?)?, rest, value)
        }
        Json::String(text) => {
            let mut document =
                serde_json::from_str(text).ok().filter(|it: &Json| it.is_object() || it.is_array())?;
            put_at(&mut document, steps, value)?;
            *text = document.to_string();
            Some(())
        }
        _ => None,
    }
}

/// The provider's path to the argument, or the item of one, that a field path leads to or into. A block has none.
pub fn argument_path(layout: &Layout, path: &str) -> Option<Path> {
    let (mut steps, mut layout, mut path) = (steps(path).into_iter().peekable(), layout, Vec::new());
    loop {
        let step = steps.next()?;
        let slot = layout.slots.iter().find(|slot| slot.spelled == step)?;
        path.push(Segment::Name(slot.name.clone()));
        path.extend(match &slot.form {
            Form::Wrapped(_) => {
                steps.next_if_eq(&"0");
                Some(Segment::Index(0))
            }
            Form::List(_) | Form::Set(_) | Form::Plain(Type::List(_) | Type::Set(_)) => {
                steps.next().and_then(|step| step.parse().ok()).map(Segment::Index)
            }
            Form::Map(_) | Form::Plain(Type::Map(_)) => steps.next().map(|step| Segment::Key(step.into())),
            Form::Object(_) | Form::Plain(_) => None,
        });
        match slot.form.layout() {
            Some(inner) => layout = inner,
            None => return Some(Path(path)),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_field_path_makes_its_way_through_objects_lists_and_odd_keys() {
        let mut json = json!({"name": "x", "rule": [{}]});
        for path in ["tags[example.com/team]", "rule[0].cidr", "cidrs[0]", "cidrs[1]"] {
            put(&mut json, path, json!(1)).unwrap();
            assert_eq!(json.pointer(&pointer(path)), Some(&json!(1)));
        }
        assert_eq!(
            json,
            json!({"name": "x", "rule": [{"cidr": 1}], "tags": {"example.com/team": 1}, "cidrs": [1, 1]})
        );
        for path in ["cidrs[5]", "name.first", "", &"a.".repeat(100_000)] {
            assert_eq!(put(&mut json, path, json!(1)), None);
        }
    }

    #[test]
    fn a_field_path_goes_on_into_a_json_document() {
        let mut json = json!({"policy": r#"{"Statement": [{"Effect": "Allow"}]}"#, "count": "5"});
        put(&mut json, "policy.Statement[0].Resource", json!("a\"b")).unwrap();
        assert_eq!(json["policy"], r#"{"Statement":[{"Effect":"Allow","Resource":"a\"b"}]}"#);
        assert_eq!(put(&mut json, "count.x", json!(1)), None);
    }
}
