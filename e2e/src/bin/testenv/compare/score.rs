//! What is counted, and the table of it.

use anyhow::Result;
use holdfast_e2e::prelude::*;
use holdfast_e2e::regressions::{Part, Stack};

/// What a tool has to show for one declared resource.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// It has no id for it.
    Unrecorded,
    /// It has an id, but the resource is tainted or not Ready.
    Unfinished,
    /// It has an id, and holds the resource to be as declared.
    Done,
}

/// The harm that is left at the end of a case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub leaked: usize,
    pub duplicated: usize,
    pub destroyed: usize,
    pub needs_a_person: usize,
}

impl Score {
    /// Holds the cloud's listings and request log against the stack. `standings` has one entry for each of its parts.
    pub async fn count<C: Cloud>(cloud: &C, stack: &Stack, standings: &[Standing]) -> Result<Self> {
        let destroyed = cloud.calls_where(|call| call.committed() && is_delete(call)).len();
        let mut score = Self { destroyed, ..Self::default() };
        for kind in C::PROVIDER.kinds {
            let parts: Vec<_> =
                stack.parts().iter().zip(standings).filter(|(part, _)| part.kind == *kind).collect();
            if !parts.is_empty() {
                score = score.plus(Self::of_kind(cloud.count(*kind).await?, &parts));
            }
        }
        Ok(score)
    }

    fn of_kind(listed: usize, parts: &[(&Part, &Standing)]) -> Self {
        let declared: usize = parts.iter().map(|(part, _)| part.listed_as()).sum();
        let recorded = parts.iter().filter(|(_, standing)| **standing != Standing::Unrecorded);
        let undone = parts.iter().filter(|(_, standing)| **standing != Standing::Done).count();
        Self {
            leaked: listed.saturating_sub(recorded.map(|(part, _)| part.listed_as()).sum()),
            duplicated: listed.saturating_sub(declared),
            destroyed: 0,
            // A tool's word that all is done counts for nothing if the cloud lists too few.
            needs_a_person: undone.max(declared.saturating_sub(listed)),
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            leaked: self.leaked + other.leaked,
            duplicated: self.duplicated + other.duplicated,
            destroyed: self.destroyed + other.destroyed,
            needs_a_person: self.needs_a_person + other.needs_a_person,
        }
    }

    fn columns(self) -> [usize; 4] {
        [self.leaked, self.duplicated, self.destroyed, self.needs_a_person]
    }
}

fn is_delete(call: &Call) -> bool {
    let deletes_records = call.is("POST */changes") && !call.json()["deletions"][0].is_null();
    call.is("DELETE *|POST *:disable") || deletes_records || aws::is_delete(call)
}

/// A Markdown table with a row for each case, given OpenTofu's score and Holdfast's.
pub fn table(rows: &[(&str, [Score; 2])]) -> String {
    let row = |name: &str, [tofu, holdfast]: [Score; 2]| {
        let cells = tofu.columns().into_iter().zip(holdfast.columns()).map(|(a, b)| format!("{a} / {b}"));
        format!("| {name} | {} |\n", cells.collect::<Vec<_>>().join(" | "))
    };
    let total =
        [0, 1].map(|tool| rows.iter().fold(Score::default(), |sum, (_, scores)| sum.plus(scores[tool])));
    let body: String = rows.iter().map(|(name, scores)| row(name, *scores)).collect();
    format!(
        "| Case (OpenTofu / Holdfast) | Leaked | Duplicated | Destroyed | Needs a person |\n|---|---|---|---|---|\n{body}{}",
        row("**Total**", total)
    )
}
