//! The URLs that a download may use.

use std::{fmt, ops::Deref};

/// An `http` or `https` URL with no login. It displays without its query, which may hold a signature.
#[derive(Clone, Debug)]
pub(super) struct Url(url::Url);

impl Url {
    pub(super) fn parse(text: &str) -> Option<Self> {
        Self::new(text.parse().ok()?)
    }

    fn new(mut url: url::Url) -> Option<Self> {
        url.set_fragment(None);
        (matches!(url.scheme(), "http" | "https") && !url.authority().contains('@')).then_some(Self(url))
    }

    pub(super) fn is_https(&self) -> bool {
        self.scheme() == "https"
    }

    /// Resolves an absolute or relative reference.
    pub(super) fn join(&self, reference: &str) -> Option<Self> {
        Self::new(self.0.join(reference).ok()?)
    }

    /// The same URL as a folder, so that what is joined to it goes below it.
    pub(super) fn folder(&self) -> Option<Self> {
        self.join(&format!("{}/", self.path().trim_end_matches('/')))
    }
}

impl Deref for Url {
    type Target = url::Url;

    fn deref(&self) -> &url::Url {
        &self.0
    }
}

impl fmt::Display for Url {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0[..url::Position::AfterPath])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_lead_where_a_browser_would_go() {
        let base = Url::parse("https://a.test:8/b/c/d.json?q").unwrap();
        for (reference, expected) in [
            ("e.zip", Some("https://a.test:8/b/c/e.zip")),
            ("./e.zip?at=http://x/../y", Some("https://a.test:8/b/c/e.zip?at=http://x/../y")),
            ("../../../e/", Some("https://a.test:8/e/")),
            ("/v1/providers/", Some("https://a.test:8/v1/providers/")),
            ("//f.test/g", Some("https://f.test/g")),
            ("http://f.test/g#h", Some("http://f.test/g")),
            ("file:///etc/hosts", None),
            ("https://user:password@f.test/", None),
        ] {
            assert_eq!(base.join(reference).map(|it| it.0.to_string()).as_deref(), expected, "{reference}");
        }
        assert_eq!(base.to_string(), "https://a.test:8/b/c/d.json");
    }
}
