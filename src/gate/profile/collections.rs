//! One page of a REST collection.

use serde::Deserialize;
use serde_json::{Map, Value as Json};

/// How a cloud lists the resources of a collection.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Collections {
    /// The fields that may hold an item's id. The first that it has counts.
    ids: Vec<String>,
    /// The query parameter that asks for the next page.
    page_parameter: String,
    /// The field with that parameter's value. Without one, it is the last item's id.
    next_page: Option<String>,
    /// Fields that say that some items are left out.
    #[serde(default)]
    incomplete: Vec<String>,
}

/// A listed resource.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// The cloud's id or long name for it.
    pub id: String,
    /// The texts at its top level, which hold any name that it has.
    pub texts: Vec<String>,
}

pub struct Page {
    pub items: Vec<Item>,
    /// The query parameter for the next page, unless this is known to be the last.
    pub next: Option<(String, String)>,
}

impl Collections {
    /// There is no page if anything may be missing from it.
    pub(in crate::gate) fn read(&self, body: &[u8]) -> Option<Page> {
        let fields: Map<String, Json> = serde_json::from_slice(body).ok()?;
        let is_set =
            |name: &String| fields.get(name).is_some_and(|it| *it != false && *it != Json::Array(vec![]));
        if self.incomplete.iter().any(is_set) {
            return None;
        }
        let lists =
            fields.iter().filter(|(name, _)| !name.ends_with("_links")).filter_map(|it| it.1.as_array());
        let items: Vec<_> = lists.flatten().map(|item| self.item(item)).collect::<Option<_>>()?;
        let next = match &self.next_page {
            Some(field) => fields.get(field).and_then(Json::as_str).filter(|it| !it.is_empty()),
            None => items.last().map(|item| item.id.as_str()),
        };
        Some(Page { next: next.map(|it| (self.page_parameter.clone(), it.into())), items })
    }

    fn item(&self, item: &Json) -> Option<Item> {
        let id = self.ids.iter().find_map(|field| item[field].as_str())?;
        let texts = item.as_object()?.values().filter_map(Json::as_str).map(Into::into).collect();
        Some(Item { id: id.into(), texts })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(format: &str, body: &str) -> Option<(Vec<String>, Option<String>)> {
        let page = serde_saphyr::from_str::<Collections>(format).unwrap().read(body.as_bytes())?;
        Some((page.items.into_iter().map(|it| it.id).collect(), page.next.map(|it| it.1)))
    }

    #[test]
    fn a_page_names_the_next_by_a_token_or_by_its_last_item() {
        let by_token = "{ids: [name, id], pageParameter: pageToken, nextPage: next}";
        assert_eq!(read(by_token, r#"{"next": "t"}"#), Some((vec![], Some("t".into()))));
        assert_eq!(
            read(by_token, r#"{"things": [{"id": "a"}], "next": ""}"#),
            Some((vec!["a".into()], None))
        );
        let (by_id, body) =
            ("{ids: [id], pageParameter: marker}", r#"{"a": [{"id": "x"}], "a_links": [{}]}"#);
        assert_eq!(read(by_id, body), Some((vec!["x".into()], Some("x".into()))));
    }

    #[test]
    fn a_page_that_may_lack_an_item_is_not_read() {
        let format = "{ids: [name], pageParameter: p, incomplete: [unreachable]}";
        assert!(read(format, r#"{"unreachable": []}"#).is_some());
        for body in [r#"{"unreachable": ["north"]}"#, r#"{"things": [{"key": "a"}]}"#, "[]", "<html>"] {
            assert_eq!(read(format, body), None, "{body}");
        }
    }
}
