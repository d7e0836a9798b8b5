//! Gathers what the report will say. A remark that holds for a thousand resources is made once.

use std::collections::{BTreeMap, BTreeSet};

use crate::cli::report::Report;

/// How many of the resources that share a detail are named.
const NAMED: usize = 5;

/// How much a remark matters, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Severity {
    /// Something is not in the manifests that does not belong there.
    Detail,
    /// The manifests need something in the cluster.
    Need,
    /// A resource has a manifest, which a person should look at.
    Warning,
    /// A resource, or an argument that was set, has no place in the manifests.
    Loss,
}

/// The remarks on one resource. None may hold a secret.
#[derive(Default)]
pub(super) struct Remarks(pub BTreeSet<(Severity, String)>);

impl Remarks {
    /// For a field whose value the cloud keeps by itself.
    pub(super) fn left_out(&mut self, field: &str, reason: &str) {
        self.0.insert((Severity::Detail, format!("{field} is not in the manifest: {reason}")));
    }

    pub(super) fn lost(&mut self, field: &str, reason: &str) {
        self.0.insert((Severity::Loss, format!("{field}: {reason}")));
    }
}

/// Remarks, each with all that it is about.
#[derive(Default)]
pub(super) struct Findings(BTreeMap<(Severity, String), Vec<String>>);

impl Findings {
    pub(super) fn add(&mut self, severity: Severity, remark: impl Into<String>, subject: impl Into<String>) {
        self.0.entry((severity, remark.into())).or_default().push(subject.into());
    }

    /// The same, for a remark that several items of one resource may give rise to.
    pub(super) fn add_once(&mut self, severity: Severity, remark: String, subject: &str) {
        let subjects = self.0.entry((severity, remark)).or_default();
        if subjects.last().is_none_or(|last| last != subject) {
            subjects.push(subject.into());
        }
    }

    pub(super) fn report(&self) -> Report {
        let mut report = Report::default();
        for ((severity, remark), subjects) in &self.0 {
            match (severity, subjects.split_at_checked(NAMED)) {
                (Severity::Detail, Some((named, rest @ [_, ..]))) => {
                    report.note(format!("{} and {} more", named.join(", "), rest.len()), remark);
                }
                (Severity::Detail | Severity::Need, _) => report.note(subjects.join(", "), remark),
                (Severity::Warning, _) => subjects.iter().for_each(|subject| report.note(subject, remark)),
                (Severity::Loss, _) => subjects.iter().for_each(|subject| report.left_out(subject, remark)),
            }
        }
        report
    }
}
