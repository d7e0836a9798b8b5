//! What changes inside one value: a JSON document, a list, or a text of several lines.

use std::collections::BTreeSet;

use serde_json::Value as Json;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::api::Change;

const NOT_SET: &str = "(not set)";

/// The parts of a value that change. There are none if it is best shown whole.
pub(super) fn changes(change: &Change) -> Vec<Change> {
    let mut walk = Walk { whole: change, found: Vec::new() };
    if let (Ok(from), Ok(to)) = (serde_json::from_str(&change.from), serde_json::from_str(&change.to)) {
        walk.compare(&change.field, Some(&from), Some(&to));
    }
    walk.found.retain(|part| part.field != change.field);
    walk.found
}

struct Walk<'a> {
    whole: &'a Change,
    found: Vec<Change>,
}

impl Walk<'_> {
    fn compare(&mut self, path: &str, from: Option<&Json>, to: Option<&Json>) {
        match (from, to) {
            _ if from == to => {}
            (Some(Json::Object(from)), Some(Json::Object(to))) => {
                for key in from.keys().chain(to.keys()).collect::<BTreeSet<_>>() {
                    self.compare(&format!("{path}.{key}"), from.get(key), to.get(key));
                }
            }
            (Some(Json::Array(from)), Some(Json::Array(to))) => {
                self.compare_items(from, to, &|at| format!("{path}[{at}]"));
            }
            (Some(Json::String(old)), Some(Json::String(new))) => match (document(old), document(new)) {
                (Some(old), Some(new)) => self.compare(path, Some(&old), Some(&new)),
                _ if old.trim().contains('\n') && new.trim().contains('\n') => {
                    let lines = |text: &str| text.split('\n').map(Json::from).collect::<Vec<_>>();
                    self.compare_items(&lines(old), &lines(new), &|at| format!("{path}, line {}", at + 1));
                }
                _ => self.note(path, from, to),
            },
            _ => self.note(path, from, to),
        }
    }

    /// An item that is put in does not change those after it.
    fn compare_items(&mut self, from: &[Json], to: &[Json], path: &dyn Fn(usize) -> String) {
        let texts = |items: &[Json]| items.iter().map(Json::to_string).collect::<Vec<_>>();
        for operation in capture_diff_slices(Algorithm::Myers, &texts(from), &texts(to)) {
            let (tag, old, new) = operation.as_tag_tuple();
            for step in (0..old.len().max(new.len())).filter(|_| tag != DiffTag::Equal) {
                let (old, new) = (old.clone().nth(step), new.clone().nth(step));
                let path = path(new.or(old).unwrap_or_default());
                self.compare(&path, old.map(|at| &from[at]), new.map(|at| &to[at]));
            }
        }
    }

    fn note(&mut self, path: &str, from: Option<&Json>, to: Option<&Json>) {
        let [from, to] = [from, to].map(|it| it.map_or_else(|| NOT_SET.into(), Json::to_string));
        let requires_replacement = self.whole.requires_replacement;
        self.found.push(Change { field: path.into(), from, to, requires_replacement });
    }
}

fn document(text: &str) -> Option<Json> {
    serde_json::from_str(text).ok().filter(|it: &Json| it.is_object() || it.is_array())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn within(from: Json, to: Json) -> Vec<String> {
        let whole = Change {
            field: "f".into(),
            from: from.to_string(),
            to: to.to_string(),
            requires_replacement: false,
        };
        changes(&whole).iter().map(|it| format!("{}: {} -> {}", it.field, it.from, it.to)).collect()
    }

    #[test]
    fn a_document_shows_only_what_differs_however_it_is_laid_out() {
        let from = json!({"Statement": [{"Sid": "a"}, {"Sid": "b", "Action": ["get"]}], "Id": 1});
        let to = json!({"Statement": [{"Sid": "new"}, {"Sid": "a"}, {"Sid": "b", "Action": ["get", "put"]}]});
        assert_eq!(
            within(from.to_string().into(), format!("{to:#}").into()),
            [
                "f.Id: 1 -> (not set)",
                r#"f.Statement[0]: (not set) -> {"Sid":"new"}"#,
                r#"f.Statement[2].Action[1]: (not set) -> "put""#
            ]
        );
    }

    #[test]
    fn a_document_inside_a_block_and_a_line_of_a_script_are_found() {
        let block = |effect: &str| json!([{"name": "n", "policy": json!({"Effect": effect}).to_string()}]);
        assert_eq!(within(block("Deny"), block("Allow")), [r#"f[0].policy.Effect: "Deny" -> "Allow""#]);
        assert_eq!(within(json!("a\nb\nc"), json!("a\nx\nc")), [r#"f, line 2: "b" -> "x""#]);
    }

    #[test]
    fn other_values_are_shown_whole() {
        for (from, to) in [("a", "b"), ("{}", "{ }"), ("{}", "[]"), ("{}", "(sensitive)"), ("1", "2")] {
            assert_eq!(within(from.into(), to.into()), [""; 0], "{from} {to}");
        }
    }
}
