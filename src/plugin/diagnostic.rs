//! The errors that a provider reports in its replies.

use std::{fmt, ops::Deref};

use super::wire::{self, attribute_path::step::Selector, diagnostic::Severity};
use crate::schema::{Path, Segment};

/// One error, in the provider's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// One line. Many providers put the cloud's whole message here.
    pub summary: String,
    /// More text, often empty.
    pub detail: String,
    /// The field at fault, if the provider names one.
    pub path: Option<Path>,
}

/// The errors of one reply; empty when all is well. It displays without paths, which users know by other names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnostics(pub Vec<Diagnostic>);

impl Diagnostics {
    /// Keeps the errors and logs the warnings.
    pub(super) fn from_wire(all: Vec<wire::Diagnostic>) -> Self {
        let (warnings, errors): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|d| d.severity() == Severity::Warning);
        for warning in warnings {
            tracing::debug!(summary = warning.summary, "the provider warns");
        }
        let convert = |error: wire::Diagnostic| Diagnostic {
            summary: error.summary,
            detail: error.detail,
            path: error.attribute.map(Path::from).filter(|path| !path.0.is_empty()),
        };
        Self(errors.into_iter().map(convert).collect())
    }
}

impl Deref for Diagnostics {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.summary.trim(), self.detail.trim()) {
            (text, "") | ("", text) => f.write_str(text),
            (summary, detail) => write!(f, "{summary}: {detail}"),
        }
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("; "))
    }
}

impl From<wire::AttributePath> for Path {
    /// A step that the protocol cannot express, such as into a set, ends the path.
    fn from(path: wire::AttributePath) -> Self {
        let segment = |step: wire::attribute_path::Step| match step.selector? {
            Selector::Name(name) => Some(Segment::Name(name)),
            Selector::Key(key) => Some(Segment::Key(key)),
            Selector::Index(index) => index.try_into().ok().map(Segment::Index),
        };
        path.steps.into_iter().map_while(segment).collect()
    }
}
