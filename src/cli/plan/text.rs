//! A plan for a terminal, and the words that Markdown shares with it.

use super::{rows::Row, within};
use crate::{
    api::Change,
    reconcile::{Action, Forecast},
};

pub(super) fn render(rows: &[Row]) -> String {
    let mut text = String::new();
    for row in rows {
        let Some((sign, what)) = outcome(&row.forecast) else { continue };
        text += &one_line(&format!("{sign} {} {what}", subject(row)));
        text.extend(details(&row.forecast).iter().map(|line| format!("\n    {line}")));
        text += "\n\n";
    }
    text.extend(warning(rows).map(|warning| warning + "\n"));
    text + &totals(rows) + "\n"
}

/// The object, and for one that is at fault its place in the files.
pub(super) fn subject(Row { origin, forecast }: &Row) -> String {
    match forecast.action {
        Action::Error => format!("{} ({origin})", forecast.object),
        _ => forecast.object.clone(),
    }
}

/// A sign, and what becomes of the object. No user's text is in either.
pub(super) fn outcome(forecast: &Forecast) -> Option<(&'static str, &'static str)> {
    Some(match forecast.action {
        Action::None => return None,
        Action::Destroy if forecast.loses_data => ("-", "will be destroyed, and its data lost"),
        Action::Destroy => ("-", "will be destroyed"),
        Action::Refuse => ("!", "is protected, so its deletion will be refused"),
        Action::Move => (">", "will be moved"),
        Action::Keep => (".", "will be deleted, and its resource kept"),
        Action::Replace if forecast.loses_data => ("-/+", "needs replacing, and its data will be lost"),
        Action::Replace => ("-/+", "needs replacing"),
        Action::Create => ("+", "will be created"),
        Action::Adopt => ("<", "will adopt an existing resource"),
        Action::Update => ("~", "will be updated in place"),
        Action::Differ => ("~", "differs, but may not be updated"),
        Action::Wait => ("?", "cannot be planned yet"),
        Action::Error => ("!", "will not work"),
    })
}

/// The lines under an object.
pub(super) fn details(forecast: &Forecast) -> Vec<String> {
    let line = |change: &Change| {
        let from =
            if forecast.action == Action::Create { String::new() } else { format!("{} -> ", change.from) };
        let forces = if change.requires_replacement { "  # forces replacement" } else { "" };
        format!("{}: {from}{}{forces}", change.field, change.to)
    };
    let changes = forecast.changes.iter().flat_map(|change| match within::changes(change) {
        parts if parts.is_empty() => vec![line(change)],
        parts => parts.iter().map(line).collect(),
    });
    let moved = forecast.moved_from.iter().map(|old| format!("from {old}"));
    let notes = forecast.note.iter().flat_map(|note| note.lines()).map(String::from);
    moved.chain(changes).chain(notes).map(|line| one_line(&line)).collect()
}

/// A name or a key with a line break in it must not pass for another line of the plan.
pub(super) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

pub(super) fn warning(rows: &[Row]) -> Option<String> {
    match rows.iter().filter(|row| row.forecast.loses_data).count() {
        0 => None,
        1 => Some("1 resource will lose its data.".into()),
        count => Some(format!("{count} resources will lose their data.")),
    }
}

pub(super) fn totals(rows: &[Row]) -> String {
    let labels = [
        (Action::Destroy, "to destroy"),
        (Action::Refuse, "refused"),
        (Action::Move, "to move"),
        (Action::Keep, "to keep"),
        (Action::Create, "to create"),
        (Action::Adopt, "to adopt"),
        (Action::Update, "to update"),
        (Action::Replace, "to replace"),
        (Action::Differ, "left to differ"),
        (Action::Wait, "not known yet"),
        (Action::Error, "in error"),
        (Action::None, "unchanged"),
    ];
    let total = |(action, label)| match rows.iter().filter(|row| row.forecast.action == action).count() {
        0 => None,
        count => Some(format!("{count} {label}")),
    };
    match labels.into_iter().filter_map(total).collect::<Vec<_>>() {
        none if none.is_empty() => "Plan: no managed resources.".into(),
        totals => format!("Plan: {}.", totals.join(", ")),
    }
}
