//! A create that the cloud rejects. Some services act first, so one that no search can check is not sent for ever.

use super::{CreateIntent, Facts, Stall, Step, Wait};

/// The pause after each rejection, in settle windows. They leave time for what the create depends on to become usable.
const PAUSES: [f64; 3] = [0.25, 1.0, 4.0];

/// The rejections that count against the object's present arguments.
pub(super) fn rejections(facts: &Facts) -> u32 {
    facts.intent().filter(|intent| intent.spec == facts.object.spec).map_or(0, |intent| intent.rejections)
}

/// The same intent after a rejection, which counts only where what it left would go unnoticed.
pub(super) fn count_rejection(facts: &Facts, intent: CreateIntent) -> CreateIntent {
    CreateIntent { rejections: intent.rejections + u32::from(!facts.is_searchable_at_once()), ..intent }
}

/// What holds the next attempt back.
pub(super) fn hold_back(facts: &Facts) -> Option<Step> {
    let count = rejections(facts);
    let Some(windows) = PAUSES.get(count.checked_sub(1)? as usize) else {
        return Some(Step::stall(Stall::CreateRejected(count)));
    };
    let left =
        facts.settings.window.mul_f64(*windows).saturating_sub(facts.now.since(facts.memory.quiet_since));
    (!left.is_zero()).then(|| Step::wait(Wait::Backoff, left))
}
