//! Status conditions.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Longer messages are cut, since a provider's error can quote a whole policy document.
const MAX_MESSAGE: usize = 4096;

/// Whether a condition holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[expect(missing_docs, reason = "variant docs would turn the CRD's enum into a oneOf")]
pub enum ConditionStatus {
    True,
    False,
    Unknown,
}

/// One aspect of an object's state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Condition {
    /// The aspect.
    #[serde(rename = "type")]
    pub kind: String,
    /// Whether it holds.
    pub status: ConditionStatus,
    /// Why, in one word.
    pub reason: String,
    /// Why, for a person.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub message: String,
    /// When the status last changed.
    #[schemars(extend("format" = "date-time"))]
    pub last_transition_time: String,
    /// The generation that this was said of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub observed_generation: Option<i64>,
}

/// What a reconcile has to say about one condition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConditionUpdate {
    /// The condition's type, whether it holds, its reason and its message.
    Set(&'static str, bool, &'static str, String),
    /// The condition does not apply.
    Clear(&'static str),
}

/// An object's conditions, in the order in which they first appeared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("x-kubernetes-list-type" = "map", "x-kubernetes-list-map-keys" = ["type"]))]
pub struct Conditions(Vec<Condition>);

impl Conditions {
    /// The condition of this type.
    pub fn get(&self, kind: &str) -> Option<&Condition> {
        self.0.iter().find(|condition| condition.kind == kind)
    }

    /// Whether the condition of this type is `True`.
    pub fn holds(&self, kind: &str) -> bool {
        self.get(kind).is_some_and(|condition| condition.status == ConditionStatus::True)
    }

    /// All of them.
    pub fn iter(&self) -> impl Iterator<Item = &Condition> {
        self.0.iter()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Applies a statement. Saying the same thing again changes nothing, so it causes no write.
    pub fn apply(&mut self, statement: ConditionUpdate, generation: Option<i64>, now: Timestamp) {
        let (kind, holds, reason, mut message) = match statement {
            ConditionUpdate::Set(kind, holds, reason, message) => (kind, holds, reason, message),
            ConditionUpdate::Clear(kind) => return self.0.retain(|condition| condition.kind != kind),
        };
        message.truncate(message.floor_char_boundary(MAX_MESSAGE));
        let status = if holds { ConditionStatus::True } else { ConditionStatus::False };
        let since = self.get(kind).filter(|old| old.status == status).map(|old| &old.last_transition_time);
        let condition = Condition {
            kind: kind.into(),
            status,
            reason: reason.into(),
            message,
            last_transition_time: since.cloned().unwrap_or_else(|| format!("{now:.0}")),
            observed_generation: generation,
        };
        match self.0.iter_mut().find(|old| old.kind == kind) {
            Some(old) => *old = condition,
            None => self.0.push(condition),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_transition_time_moves_only_with_the_status() {
        let mut conditions = Conditions::default();
        let mut say = |holds, reason, second| {
            let now = Timestamp::from_second(second).unwrap();
            conditions.apply(ConditionUpdate::Set("Ready", holds, reason, String::new()), Some(1), now);
            conditions.get("Ready").unwrap().last_transition_time.clone()
        };
        assert_eq!(say(false, "Creating", 1), "1970-01-01T00:00:01Z");
        assert_eq!(say(false, "Unavailable", 2), "1970-01-01T00:00:01Z");
        assert_eq!(say(true, "Available", 3), "1970-01-01T00:00:03Z");
    }
}
