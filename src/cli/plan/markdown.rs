//! A plan as a comment on a pull request. All that a user or a cloud wrote is set as code, where it means nothing.

use super::{
    rows::Row,
    text::{details, one_line, outcome, subject, totals, warning},
};
use crate::cli::output::{counted, printable};

/// GitHub refuses a comment of over 65,536 characters.
const MAX_BYTES: usize = 60_000;

pub(super) fn render(rows: &[Row]) -> String {
    let mut page = format!("### {}\n", totals(rows));
    page.extend(warning(rows).map(|warning| format!("\n> **{warning}**\n")));
    let sections: Vec<_> = rows.iter().filter_map(section).collect();
    // To name every object matters more than the details of any.
    let named: usize = sections.iter().map(|(heading, _)| heading.len()).sum();
    let (mut room, mut shortened) = (MAX_BYTES.saturating_sub(page.len() + named), 0);
    for (heading, body) in sections {
        let (has_heading, has_body) = (page.len() + heading.len() <= MAX_BYTES, body.len() <= room);
        if has_heading {
            page += &heading;
        }
        if has_heading && has_body {
            room -= body.len();
            page += &body;
        } else {
            shortened += 1;
        }
    }
    if shortened > 0 {
        let objects = counted(shortened, "object");
        page += &format!("\nA comment has no room for all that changes in {objects}. `-o text` shows it.\n");
    }
    page
}

fn section(row: &Row) -> Option<(String, String)> {
    let (_, what) = outcome(&row.forecast)?;
    let (name, lines) = (printable(&one_line(&subject(row))), printable(&details(&row.forecast).join("\n")));
    let (tick, fence) = (backticks(&name, 1), backticks(&lines, 3));
    let stress = if row.forecast.loses_data { "**" } else { "" };
    let heading = format!("\n#### {tick} {name} {tick} {stress}{what}{stress}\n");
    Some((heading, if lines.is_empty() { lines } else { format!("\n{fence}text\n{lines}\n{fence}\n") }))
}

/// More backticks than the text has in a row, so that it cannot end its own quotation.
fn backticks(text: &str, least: usize) -> String {
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or_default();
    "`".repeat(least.max(longest + 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        api::Change,
        reconcile::{Action, Forecast},
    };

    fn update(object: &str, field: &str, to: &str) -> Row {
        let change =
            Change { field: field.into(), from: "1".into(), to: to.into(), requires_replacement: false };
        let forecast = Forecast { changes: vec![change], ..Forecast::new(&object, Action::Update, None) };
        Row { origin: String::new(), forecast }
    }

    #[test]
    fn a_users_text_cannot_leave_its_quotation() {
        let page = render(&[update("a`b\n# @all", "tags.x\n```\n<img>", "\"````\"")]);
        let lines = [
            "### Plan: 1 to update.",
            "#### `` a`b # @all `` will be updated in place",
            "`````text\ntags.x ``` <img>: 1 -> \"````\"\n`````\n",
        ];
        assert_eq!(page, lines.join("\n\n"));
    }

    #[test]
    fn a_long_plan_fits_a_comment_and_names_every_object() {
        let rows: Vec<_> = (0..20).map(|at| update(&format!("thing/{at}"), "f", &"x".repeat(5000))).collect();
        let page = render(&rows);
        assert!(page.len() < 65_536 && page.contains("thing/19"), "{}", page.len());
        assert!(page.ends_with("all that changes in 9 objects. `-o text` shows it.\n"), "{page}");
    }
}
