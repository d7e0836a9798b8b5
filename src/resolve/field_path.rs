//! Field paths such as `rule[0].cidr`, as `spec.fieldsFrom` has them.

use serde_json::Value as Json;

/// The steps of a field path such as `rule[0].cidr` or `tags[example.com/team]`.
fn steps(path: &str) -> Vec<&str> {
    let parts = path.split(['[', ']']).enumerate();
    let steps = parts.flat_map(|(at, part)| if at % 2 == 1 { vec![part] } else { part.split('.').collect() });
    steps.filter(|step| !step.is_empty()).collect()
}

/// A field path as a JSON pointer.
pub fn pointer(path: &str) -> String {
    steps(path).iter().map(|step| format!("/{}", step.replace('~', "~0").replace('/', "~1"))).collect()
}

/// The place at a field path, made if need be. A list grows by one item at most.
pub fn place<'a>(json: &'a mut Json, path: &str) -> Option<&'a mut Json> {
    steps(path).into_iter().try_fold(json, |json, step| {
        let index = step.parse::<usize>().ok();
        if json.is_null() {
            *json = if index == Some(0) { Json::Array(Vec::new()) } else { Json::Object(Default::default()) };
        }
        match json {
            Json::Object(entries) => Some(entries.entry(step).or_insert(Json::Null)),
            Json::Array(items) => {
                items.extend((index? == items.len()).then_some(Json::Null));
                items.get_mut(index?)
            }
            _ => None,
        }
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_field_path_makes_its_way_through_objects_lists_and_odd_keys() {
        let mut json = json!({"name": "x", "rule": [{}]});
        for path in ["tags[example.com/team]", "rule[0].cidr", "cidrs[0]", "cidrs[1]"] {
            *place(&mut json, path).unwrap() = json!(1);
            assert_eq!(json.pointer(&pointer(path)), Some(&json!(1)));
        }
        assert_eq!(
            json,
            json!({"name": "x", "rule": [{"cidr": 1}], "tags": {"example.com/team": 1}, "cidrs": [1, 1]})
        );
        assert!(place(&mut json, "cidrs[5]").is_none() && place(&mut json, "name.first").is_none());
    }
}
