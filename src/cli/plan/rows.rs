//! The rows of a plan, and their order.

use crate::{
    api::annotations::MOVED_FROM,
    k8s::Key,
    reconcile::{Action, Forecast},
};

/// One object's part of the plan.
pub struct Row {
    /// Where its manifest is.
    pub origin: String,
    pub forecast: Forecast,
}

/// Adds to each destroy what only the other rows show.
pub fn advise(rows: &mut [Row]) {
    for at in 0..rows.len() {
        let destroyed = Some(&rows[at].forecast).filter(|it| it.action == Action::Destroy);
        let Some(key) = destroyed.and_then(|it| Key::parse(&it.object)) else { continue };
        let others = || rows.iter().map(|row| &row.forecast);
        let is_sibling = |it: Key| it.resource == key.resource && it.namespace == key.namespace;
        let may_be_renamed =
            others().any(|it| it.action == Action::Create && Key::parse(&it.object).is_some_and(is_sibling));
        let users: Vec<_> = others().filter(|it| it.targets.contains(&key)).map(|it| &*it.object).collect();
        let advice = [
            may_be_renamed.then(|| {
                format!("If it was renamed, give the new object the annotation {MOVED_FROM}: {}", key.name)
            }),
            (!users.is_empty())
                .then(|| format!("The destroy waits for these, which use it: {}", users.join(", "))),
        ];
        advice.into_iter().flatten().for_each(|line| rows[at].forecast.add_note(&line));
    }
}

/// What cannot be undone comes first. The rest keeps the order of the files.
pub fn rank(forecast: &Forecast) -> u8 {
    match forecast.action {
        _ if forecast.loses_data => 0,
        Action::Destroy => 1,
        Action::Refuse => 2,
        Action::Move => 3,
        Action::Keep => 4,
        Action::Replace => 5,
        _ => 6,
    }
}
