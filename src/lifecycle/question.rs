//! Which answers a stall takes, and the token that binds an answer to it.

use super::{Answer, Choice, Facts, Location, Phase, Stall};
use crate::api::digest;

impl Stall {
    /// The answers that fit. Where an id is not known, the placeholder `ID` stands for it.
    pub fn answers(&self, facts: &Facts) -> Vec<Answer> {
        let token = self.token(facts);
        self.choices(facts).into_iter().map(|choice| Answer { token: token.clone(), choice }).collect()
    }

    /// The answer that the object has, if it is to this very question.
    pub(super) fn answered<'f>(&self, facts: &'f Facts) -> Option<&'f Choice> {
        if self.is_approved(facts) {
            return Some(&Choice::Replace);
        }
        let answer = facts.object.answer.as_ref().filter(|answer| answer.token == self.token(facts))?;
        let is_alike =
            |offered: &Choice| std::mem::discriminant(offered) == std::mem::discriminant(&answer.choice);
        self.choices(facts).iter().any(is_alike).then_some(&answer.choice)
    }

    /// Whether this asks for a replacement that has a standing approval. One that did not end the diff would not end
    /// it the next time either.
    fn is_approved(&self, facts: &Facts) -> bool {
        let (Self::RequiresReplacement(diff), Some(intent)) = (self, facts.intent()) else { return false };
        facts.object.replacement.approved.unwrap_or(facts.is_revision())
            && (matches!(intent.phase, Phase::Replacing(_))
                || intent.replaced_for.as_ref() != Some(&diff.digest))
            && intent.deposed.is_none()
            && self.choices(facts).contains(&Choice::Replace)
    }

    fn choices(&self, facts: &Facts) -> Vec<Choice> {
        let adopt = |id: Option<&String>| Choice::Adopt(id.map_or("ID", String::as_str).into());
        let (allowed, deleting) = (facts.object.allowed, facts.object.removal.is_some());
        let held = facts.intent().and_then(|intent| intent.phase.held()).map(|held| &held.resource.id);
        let listed = if let [only] = facts.candidates()[..] { Some(&only.resource.id) } else { None };
        let mut choices = match self {
            Self::NoSuchResource(_) | Self::NewerFormat(_) | Self::UpdateLoop(_) | Self::Undeletable => {
                vec![]
            }
            Self::LeftOver { .. } | Self::AdoptionNotAllowed(_) | Self::RepeatedDrift(_) => vec![],
            Self::InvalidAnnotation(_)
            | Self::SameIdentity(_)
            | Self::MoveRefused(..)
            | Self::CannotCreateFirst(_) => vec![],
            Self::Protected | Self::DeposedKept(_) => return vec![Choice::Accept],
            Self::Moved(_) if held.is_some() && facts.succession.heir.is_none() => vec![adopt(held)],
            Self::Moved(_) => vec![],
            Self::UpdateOutcomeUnknown(id) => return vec![adopt(id.as_ref()), Choice::Accept],
            Self::AlreadyExists(_)
            | Self::TagLost(_)
            | Self::OwnedElsewhere { .. }
            | Self::ForeignIntent { .. }
                if !facts.object.may_adopt =>
            {
                vec![]
            }
            Self::LocationChanged { from, to } if !may_relocate(facts, from, to) => return vec![],
            Self::AlreadyExists(id) | Self::TagLost(id) | Self::OwnedElsewhere { id, .. } => {
                vec![adopt(Some(id))]
            }
            Self::ExternalNameChanged { to, .. } => vec![adopt(Some(to))],
            Self::ForeignIntent { .. } => vec![adopt(held)],
            Self::OutcomeUnknown(_) if deleting => vec![adopt(listed)],
            Self::OutcomeUnknown(_) | Self::ResourceLost(_) | Self::CreateRejected(_) => {
                vec![adopt(listed), Choice::Create]
            }
            Self::Duplicate(_) if held.is_some() => vec![Choice::Accept],
            Self::Duplicate(_) => vec![adopt(None)],
            Self::LocationChanged { .. } | Self::PartialCreate { .. } => return vec![Choice::Accept],
            Self::RequiresReplacement(_) if allowed.create && allowed.delete && !facts.object.protected => {
                vec![Choice::Replace]
            }
            Self::RequiresReplacement(_) => vec![],
        };
        if deleting {
            choices.push(Choice::Accept);
        }
        choices
    }

    /// Every answer moves the object to a new attempt or past the question, so a token never comes up twice.
    fn token(&self, facts: &Facts) -> String {
        // An intent can be lost twice. The stamp tells that a create was made in between.
        let stamp = facts.object.pending_stamp.as_deref().unwrap_or_default();
        let attempt = facts.intent().map_or(stamp, |intent| &intent.attempt);
        let question = match self {
            Self::RequiresReplacement(diff) => diff.digest.clone(),
            Self::LocationChanged { to, .. } => to.to_string(),
            Self::DeposedKept(id) => id.clone(),
            // A replay may make the resource after a person has seen that there is none.
            Self::OutcomeUnknown(_) => facts
                .intent()
                .filter(|it| it.strikes > 0)
                .map(|it| it.strikes.to_string())
                .unwrap_or_default(),
            Self::UpdateOutcomeUnknown(_) => {
                facts.saved_change().map(|it| it.version.0.clone()).unwrap_or_default()
            }
            _ => String::new(),
        };
        let deleting = if facts.object.removal.is_some() { "deleting" } else { "" };
        // A resource that is restored under its old name turns the one question into the other, and the command
        // that was offered to adopt it must still work.
        let reason = match self {
            Self::ResourceLost(_) => Self::TagLost(String::new()).reason(),
            _ => self.reason(),
        };
        digest(10, &[&facts.object.uid, attempt, reason, &question, deleting])
    }
}

/// Pointing an intent at another account would adopt whatever has the same id there.
fn may_relocate(facts: &Facts, from: &Location, to: &Location) -> bool {
    let is_same_place =
        !from.account.is_empty() && (&from.account, &from.region) == (&to.account, &to.region);
    facts.object.may_adopt || (is_same_place && facts.intent().is_some_and(|intent| facts.is_trusted(intent)))
}
