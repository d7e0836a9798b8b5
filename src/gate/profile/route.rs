//! Templates of REST requests.

use serde::Deserialize;

/// `METHOD /path?key&key=value Name`. In the path, `*` is one segment and `**` is one or more.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Route {
    method: String,
    segments: Vec<String>,
    query: Vec<String>,
    pub name: String,
}

impl TryFrom<String> for Route {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let [method, target, name] = text.split(' ').collect::<Vec<_>>()[..] else {
            return Err(format!("the route `{text}` is not of the form `METHOD /path Name`"));
        };
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let parts =
            |text: &str, by| text.split(by).filter(|part| !part.is_empty()).map(str::to_owned).collect();
        let (method, name) = (method.to_owned(), name.to_owned());
        Ok(Self { method, segments: parts(path, '/'), query: parts(query, '&'), name })
    }
}

impl Route {
    pub fn matches(&self, method: &str, segments: &[&str], query: &str) -> bool {
        let given = |wanted: &String| {
            query.split('&').any(|pair| pair == wanted || pair.split('=').next() == Some(wanted))
        };
        self.method == method && path_matches(&self.segments, segments) && self.query.iter().all(given)
    }

    /// Of several routes that match, the greatest is meant.
    pub fn specificity(&self) -> (usize, usize) {
        (self.segments.iter().filter(|segment| !segment.starts_with('*')).count(), self.query.len())
    }
}

fn path_matches(template: &[String], segments: &[&str]) -> bool {
    match (template, segments) {
        ([], []) => true,
        ([first, rest @ ..], [_, ..]) if first == "**" => {
            (1..=segments.len()).any(|taken| path_matches(rest, &segments[taken..]))
        }
        ([first, rest @ ..], [segment, tail @ ..]) => {
            (first == "*" || first == segment) && path_matches(rest, tail)
        }
        _ => false,
    }
}
