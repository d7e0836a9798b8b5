//! Where one object stands, why, and what to run next.

use std::fmt;

use jiff::Timestamp;
use serde::Serialize;

use super::{
    cluster::{ClusterFlags, Object},
    invocation::quoted,
    output::labelled,
    question::Question,
};
use crate::{
    api::{
        Condition, ConditionStatus,
        annotations::{CREATE_FAILED, PAUSED},
    },
    lifecycle::Choice,
};

/// The most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum State {
    /// It needs a person.
    Stalled,
    /// It has an error that is being retried.
    Failing,
    /// No operator has acted on its latest version.
    Pending,
    Deleting,
    Progressing,
    Paused,
    Ready,
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[derive(Serialize)]
pub struct Finding {
    /// As kubectl takes it.
    pub object: String,
    pub resource: String,
    pub namespace: Option<String>,
    pub name: String,
    pub state: State,
    pub reason: String,
    pub message: String,
    pub since: Option<Timestamp>,
    /// Alternatives, not a sequence.
    pub next: Vec<Suggestion>,
}

#[derive(Serialize)]
pub struct Suggestion {
    pub command: String,
    pub purpose: String,
}

impl Suggestion {
    pub fn new(command: String, purpose: &str) -> Self {
        Self { command, purpose: purpose.into() }
    }
}

impl Finding {
    pub fn of(object: &Object, flags: &ClusterFlags) -> Self {
        let (state, condition) = judge(object);
        let question = Question::parse(condition.map_or("", |it| &it.message));
        let reason = match (state, object.status.conditions.get("Ready")) {
            (State::Pending, _) => "NotObserved",
            (State::Deleting, _) => "Deleting",
            (State::Progressing, Some(ready)) if ready.status != ConditionStatus::True => &ready.reason,
            _ => condition.map_or("", |it| &it.reason),
        };
        Self {
            object: object.key.to_string(),
            resource: object.key.resource.to_string(),
            namespace: object.key.namespace.clone(),
            name: object.key.name.clone(),
            reason: reason.into(),
            since: since(object, state, condition),
            next: suggestions(object, state, &question, flags),
            message: if question.cause.is_empty() { unsaid(object, state) } else { question.cause },
            state,
        }
    }

    /// The lines that say why and what next. Each command has a line to itself, so that it can be copied whole.
    pub fn advice(&self, why: &str, next: &str) -> String {
        let steps = self.next.iter().map(|it| format!("To {}:\n  {}\n", it.purpose, it.command));
        labelled(why, &self.message) + &labelled(next, &steps.collect::<String>())
    }
}

/// The state, and the condition that tells of it.
fn judge(object: &Object) -> (State, Option<&Condition>) {
    let (status, generation) = (&object.status, object.metadata.generation);
    let when = |kind, holds| status.conditions.get(kind).filter(|_| status.conditions.holds(kind) == holds);
    let (working, unready, unsynced) =
        (when("Reconciling", true), when("Ready", false), when("Synced", false));
    // Providers and configs have no Synced condition.
    let is_on_course =
        object.role.has_terraform_type() || working.is_some_and(|it| it.reason == "Progressing");
    let error = unsynced.or(unready.filter(|_| !is_on_course));
    if status.observed_generation.is_some_and(|observed| Some(observed) != generation) {
        (State::Pending, None)
    } else if unsynced.is_some_and(|it| it.reason == "ReconcilePaused") {
        (State::Paused, unsynced)
    } else if let Some(stalled) = when("Stalled", true) {
        (State::Stalled, Some(stalled))
    } else if error.is_some() {
        (State::Failing, error)
    } else if object.metadata.deletion_timestamp.is_some() {
        (State::Deleting, when("Terminating", true).or(working))
    } else if let Some(work) = working.or(unready) {
        (State::Progressing, Some(work))
    } else {
        (State::Ready, when("Ready", true))
    }
}

fn since(object: &Object, state: State, condition: Option<&Condition>) -> Option<Timestamp> {
    let metadata = &object.metadata;
    match state {
        State::Pending if object.status.conditions.is_empty() => {
            Some(metadata.creation_timestamp.as_ref()?.0)
        }
        State::Pending | State::Deleting => Some(metadata.deletion_timestamp.as_ref()?.0),
        _ => condition?.last_transition_time.parse().ok(),
    }
}

/// Why, for the states whose conditions have no message.
fn unsaid(object: &Object, state: State) -> String {
    let is_deleting = object.metadata.deletion_timestamp.is_some();
    match state {
        State::Pending => {
            "the operator has not acted on this version yet; if that lasts, see that it is running".into()
        }
        State::Paused if is_deleting => "nothing is done while it is paused, so its deletion waits".into(),
        State::Paused => "nothing is done while it is paused".into(),
        State::Deleting => {
            format!(
                "held by these finalizers: {}",
                object.metadata.finalizers.clone().unwrap_or_default().join(", ")
            )
        }
        _ => String::new(),
    }
}

fn suggestions(object: &Object, state: State, question: &Question, flags: &ClusterFlags) -> Vec<Suggestion> {
    let key = &object.key;
    let remove = |annotation| flags.kubectl(&format!("annotate {key} {annotation}-"));
    let edit = |purpose| Suggestion::new(flags.kubectl(&format!("edit {key}")), purpose);
    let mut next = Vec::new();
    if question.is_held {
        next.push(Suggestion::new(remove(CREATE_FAILED), "finish it"));
    }
    for (purpose, answer) in &question.offers {
        let (words, warning) = match &answer.choice {
            Choice::Adopt(id) => (format!("adopt {}", quoted(id)), ""),
            Choice::Create => ("create".into(), ""),
            Choice::Accept => ("accept".into(), ""),
            Choice::Replace => ("replace".into(), ", which DESTROYS the resource and its data"),
        };
        next.push(Suggestion::new(
            flags.holdfast(&format!("resolve {key} {words}")),
            &format!("{purpose}{warning}"),
        ));
    }
    next.extend(match state {
        State::Stalled if next.is_empty() => Some(edit("correct it, unless it comes from Git")),
        State::Stalled | State::Ready => None,
        State::Paused if object.annotation(PAUSED) == Some("true") => {
            Some(Suggestion::new(remove(PAUSED), "resume"))
        }
        State::Paused => Some(edit("resume, by filling in spec.managementPolicies")),
        _ => Some(Suggestion::new(
            flags.holdfast(&format!("explain {key}")),
            "see its history and dependencies",
        )),
    });
    next
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;
    use crate::{cli::cluster::Role, k8s::Key};

    /// An object of generation 2, with conditions written `Type=Status/Reason`.
    fn object(role: Role, observed: i64, deleting: bool, conditions: &[&str]) -> Object {
        let condition = |text: &&str| {
            let parts: Vec<_> = text.split(['=', '/']).collect();
            json!({"type": parts[0], "status": parts[1], "reason": parts[2], "lastTransitionTime": ""})
        };
        let conditions: Vec<_> = conditions.iter().map(condition).collect();
        let metadata =
            json!({"generation": 2, "deletionTimestamp": deleting.then_some("2026-01-01T00:00:00Z")});
        Object {
            key: Key::new("things.example", None, "a"),
            metadata: from_value(metadata).unwrap(),
            spec: json!({}),
            status: from_value(json!({"observedGeneration": observed, "conditions": conditions})).unwrap(),
            role,
        }
    }

    #[test]
    fn only_an_object_with_nothing_outstanding_is_ready() {
        use State::*;

        use Role::*;
        let (ready, synced) = ("Ready=True/Available", "Synced=True/ReconcileSuccess");
        let (error, working) = ("Synced=False/ReconcileError", "Reconciling=True/Progressing");
        for (role, observed, deleting, conditions, state) in [
            (Managed, 2, false, &[ready, synced][..], Ready),
            (Managed, -1, false, &[], Pending),
            (Managed, 1, false, &[ready, synced], Pending),
            (Managed, 2, false, &[ready, synced, working], Progressing),
            (Managed, 2, false, &["Ready=False/Creating", synced, working], Progressing),
            (Managed, 2, false, &[ready, error], Failing),
            (Managed, 2, false, &[ready, error, "Stalled=True/RequiresReplacement"], Stalled),
            (Managed, 2, true, &[ready, "Synced=False/ReconcilePaused"], Paused),
            (Managed, 2, true, &["Ready=False/Deleting", synced, working], Deleting),
            (Managed, 2, true, &["Ready=False/Deleting", error], Failing),
            (Config, 2, false, &["Ready=False/CannotConnect"], Failing),
            (Config, 2, true, &[ready, "Terminating=True/InUse"], Deleting),
            (Provider, 2, false, &["Ready=False/Downloading", working], Progressing),
        ] {
            assert_eq!(judge(&object(role, observed, deleting, conditions)).0, state, "{conditions:?}");
        }
    }
}
