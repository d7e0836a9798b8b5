//! What a message says: its headers, and one tree for form, JSON, XML and CBOR bodies.

use std::collections::BTreeMap;

use crate::gate::journal::Digest;

/// Deeper than any API nests, and shallow enough for the stack.
const MAX_DEPTH: usize = 100;

/// A parsed body. The items of a list are children with an empty name.
#[derive(Debug)]
pub(super) enum Node {
    Text(String),
    Children(Vec<(String, Node)>),
}

impl Node {
    /// Parses a body, if it is of a known kind. Clients label JSON and XML carelessly, so those are sniffed.
    pub fn parse(content_type: &str, body: &[u8]) -> Option<Self> {
        match body.trim_ascii_start().first()? {
            _ if content_type.contains("cbor") => ciborium::from_reader(body).ok().map(Self::from_cbor),
            b'{' | b'[' => serde_json::from_slice(body).ok().map(Self::from_cbor),
            b'<' => {
                let document = roxmltree::Document::parse(str::from_utf8(body).ok()?.trim_start()).ok()?;
                Self::from_xml(document.root_element(), 0)
            }
            _ if is_form(content_type) => Some(Self::from_form(body)),
            _ => None,
        }
    }

    /// Reads `Tag.1.Key=a&Tag.1.Value=b` as the nested lists that it stands for.
    pub fn from_form(form: &[u8]) -> Self {
        let pairs: Vec<_> = form_urlencoded::parse(form).collect();
        Self::nest(pairs.iter().map(|(key, value)| (&**key, &**value)).collect(), 0)
    }

    fn nest(pairs: Vec<(&str, &str)>, depth: usize) -> Self {
        let name = |key: &str| if key.parse::<u32>().is_ok() { String::new() } else { key.to_owned() };
        let mut children = Vec::new();
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (key, value) in pairs {
            match key.split_once('.').filter(|_| depth < MAX_DEPTH) {
                Some((head, rest)) => groups.entry(head).or_default().push((rest, value)),
                None => children.push((name(key), Self::Text(value.to_owned()))),
            }
        }
        children.extend(groups.into_iter().map(|(key, pairs)| (name(key), Self::nest(pairs, depth + 1))));
        Self::Children(children)
    }

    /// CBOR's data model includes JSON's.
    fn from_cbor(value: ciborium::Value) -> Self {
        use ciborium::Value;
        let text = |value| match value {
            Value::Text(text) => text,
            Value::Null => String::new(),
            other => serde_json::to_string(&other).unwrap_or_default(),
        };
        match value {
            Value::Array(items) => {
                Self::Children(items.into_iter().map(|item| (String::new(), Self::from_cbor(item))).collect())
            }
            Value::Map(fields) => Self::Children(
                fields.into_iter().map(|(key, value)| (text(key), Self::from_cbor(value))).collect(),
            ),
            scalar => Self::Text(text(scalar)),
        }
    }

    fn from_xml(element: roxmltree::Node, depth: usize) -> Option<Self> {
        if depth > MAX_DEPTH {
            return None;
        }
        let mut children: Vec<_> =
            element.attributes().map(|a| (a.name().to_owned(), Self::Text(a.value().to_owned()))).collect();
        for child in element.children().filter(roxmltree::Node::is_element) {
            children.push((child.tag_name().name().to_owned(), Self::from_xml(child, depth + 1)?));
        }
        let text = Self::Text(element.text().unwrap_or_default().to_owned());
        if children.is_empty() {
            return Some(text);
        }
        children.push((String::new(), text));
        Some(Self::Children(children))
    }

    /// The first text with this name, at any depth and in any case.
    pub fn find(&self, wanted: &str) -> Option<&str> {
        let Self::Children(children) = self else { return None };
        children.iter().find_map(|(name, child)| match child {
            Self::Text(text) => name.eq_ignore_ascii_case(wanted).then_some(text.as_str()),
            Self::Children(_) => child.find(wanted),
        })
    }

    /// The text at a dotted path, unless it is empty. A list stands for its first item.
    pub fn at(&self, path: &str) -> Option<&str> {
        match path.split('.').try_fold(self, Self::child)? {
            Self::Text(text) if !text.is_empty() => Some(text),
            _ => None,
        }
    }

    fn child(&self, wanted: &str) -> Option<&Self> {
        let Self::Children(children) = self else { return None };
        match children.first()? {
            (name, item) if name.is_empty() => item.child(wanted),
            _ => children.iter().find(|(name, _)| name == wanted).map(|(_, child)| child),
        }
    }

    /// Removes the top-level fields with a wanted name, and returns those that hold some text.
    pub fn take(&mut self, wanted: impl Fn(&str) -> bool) -> Vec<String> {
        let Self::Children(children) = self else { return Vec::new() };
        let taken = children.extract_if(.., |(name, _)| wanted(name));
        taken.filter_map(|(_, child)| child.into_text()).collect()
    }

    fn into_text(self) -> Option<String> {
        match self {
            Self::Text(text) if !text.is_empty() => Some(text),
            _ => None,
        }
    }

    /// A hash that ignores the order of fields and of lists: providers build lists, such as tags, by walking Go
    /// maps, whose order is random.
    pub fn digest(&self) -> Digest {
        match self {
            Self::Text(text) => Digest::of([text]),
            Self::Children(children) => {
                let field =
                    |(name, child): &(String, Self)| Digest::of([name.as_bytes(), child.digest().as_ref()]);
                let mut digests: Vec<_> = children.iter().map(field).collect();
                digests.sort_unstable();
                Digest::of(digests)
            }
        }
    }
}

pub(super) fn is_form(content_type: &str) -> bool {
    content_type.starts_with("application/x-www-form-urlencoded")
}

/// A header's value, or nothing.
pub fn header<'a>(headers: &'a http::HeaderMap, name: &str) -> &'a str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
