//! Names a request's service and operation, in words that never hold an id.

use std::collections::{BTreeMap, BTreeSet};

use http::{Method, request::Parts};
use serde::Deserialize;

use super::{
    document::{header, is_form},
    pattern::Patterns,
    route::Route,
};

/// The service of a request that the API profile cannot place.
const OTHER: &str = "other";

/// How to find the service. The first source that gives a name counts, in the order of the fields.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct ServiceNaming {
    /// From the credential scope of a SigV4 signature.
    signature_scope: bool,
    /// A segment of the path. After its last occurrence comes a name such as `Vendor.Service`.
    after_segment: Option<String>,
    /// Patterns on `host/path`, by service.
    addresses: BTreeMap<String, Patterns>,
    /// Hosts whose first label is the service.
    first_label_of: Patterns,
}

impl ServiceNaming {
    pub fn name(&self, host: &str, request: &Parts) -> String {
        let signed = || {
            let scope = header(&request.headers, "authorization").split_once("/aws4_request")?.0;
            scope.rsplit('/').next().filter(|_| self.signature_scope)
        };
        let addressed = || {
            let address = format!("{host}{}", request.uri.path());
            self.addresses
                .iter()
                .find(|(_, patterns)| patterns.matches(&address))
                .map(|(name, _)| name.as_str())
        };
        let labelled = || host.split('.').next().filter(|_| self.first_label_of.matches(host));
        let in_path = || {
            let rest = request.uri.path().rsplit_once(&format!("/{}/", self.after_segment.as_ref()?))?.1;
            rest.split('/').next()?.rsplit('.').next()
        };
        let name = signed().or_else(in_path).or_else(addressed).or_else(labelled);
        name.filter(|name| is_word(name)).unwrap_or(OTHER).to_ascii_lowercase()
    }
}

/// How to find the operation. The first source that gives a name counts, in the order of the fields.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct OperationNaming {
    /// A header whose value ends in the name, after a dot.
    header: Option<String>,
    /// A header whose presence means that the last segment of the path is the name.
    last_segment_with_header: Option<String>,
    /// A field of a posted form, or of the query of the root path.
    form_field: Option<String>,
    /// Templates, by service.
    routes: BTreeMap<String, Vec<Route>>,
    /// Hosts that carry the first segment of those templates.
    virtual_hosts: Patterns,
    /// After its version, a path alternates between collections and ids, apart from `words`.
    alternating: bool,
    /// Or it does so from the last occurrence of the first of these segments that it has.
    alternating_from: Vec<String>,
    /// Segments that are not ids. Failing all else, the name is the method and these.
    words: BTreeSet<String>,
}

impl OperationNaming {
    /// Whether the name may be in the body.
    pub fn needs_body(&self, request: &Parts) -> bool {
        self.form_field.is_some()
            && request.method == Method::POST
            && is_form(header(&request.headers, "content-type"))
    }

    /// The name that an RPC protocol states. The method of such a request means nothing.
    pub fn stated(&self, request: &Parts, body: &[u8]) -> Option<String> {
        let present = |name: &Option<String>| request.headers.get(name.as_ref()?)?.to_str().ok();
        let in_header = present(&self.header).and_then(|value| value.rsplit('.').next());
        let in_path =
            present(&self.last_segment_with_header).and_then(|_| request.uri.path().rsplit('/').next());
        let in_form = || {
            let query = request.uri.query().filter(|_| request.uri.path() == "/").unwrap_or_default();
            let form = if self.needs_body(request) { body } else { query.as_bytes() };
            let field = self.form_field.as_ref()?;
            form_urlencoded::parse(form).find(|(key, _)| key == field).map(|(_, name)| name.into_owned())
        };
        in_header.or(in_path).map(str::to_owned).or_else(in_form).filter(|name| is_word(name))
    }

    /// The name of a REST request.
    pub fn derived(&self, service: &str, host: &str, request: &Parts) -> String {
        let hosted = self.virtual_hosts.matches(host).then_some(host);
        let path = request.uri.path().split('/').filter(|segment| !segment.is_empty());
        let segments: Vec<_> = hosted.into_iter().chain(path).collect();
        let (method, query) = (request.method.as_str(), request.uri.query().unwrap_or_default());
        let routes = self.routes.get(service).into_iter().flatten();
        let route =
            routes.filter(|route| route.matches(method, &segments, query)).max_by_key(|r| r.specificity());
        match route {
            Some(route) => route.name.clone(),
            None => format!("{method} {}", self.outline(&segments)).trim_end().to_owned(),
        }
    }

    fn outline(&self, segments: &[&str]) -> String {
        let version = segments.iter().position(|segment| is_version(segment)).filter(|_| self.alternating);
        let from = |word: &String| segments.iter().rposition(|it| it.eq_ignore_ascii_case(word));
        let Some(start) = version.map(|at| at + 1).or_else(|| self.alternating_from.iter().find_map(from))
        else {
            return segments
                .iter()
                .copied()
                .filter(|s| self.words.contains(*s))
                .collect::<Vec<_>>()
                .join("/");
        };
        let mut kept = Vec::new();
        let mut id_is_next = false;
        for segment in &segments[start..] {
            let segment = segment.split(':').next().unwrap_or_default();
            if !id_is_next && is_word(segment) {
                kept.push(segment);
            }
            id_is_next = !(id_is_next || (self.alternating && self.words.contains(segment)));
        }
        // A custom method follows a colon. So does part of some ids, but those are not letters alone.
        let verb = segments.last().and_then(|last| last.rsplit_once(':')).map(|(_, verb)| verb);
        match verb.filter(|verb| is_word(verb) && verb.bytes().all(|byte| byte.is_ascii_alphabetic())) {
            Some(verb) => format!("{}:{verb}", kept.join("/")),
            None => kept.join("/"),
        }
    }
}

fn is_version(segment: &str) -> bool {
    matches!(segment.as_bytes(), [b'v', b'0'..=b'9', ..] | b"alpha" | b"beta")
}

fn is_word(text: &str) -> bool {
    (1..=80).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
}
