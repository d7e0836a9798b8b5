//! What is asked of a person, and what their answer does.

use std::{fmt, str::FromStr};

use super::{
    Claim, Contents, Diff, Doubt, Ending, Facts, Held, Location, Lookup, Phase, Release, Sighting, Step,
    Verdict, create, remove, tend,
};
use crate::api::digest;

/// Why an object needs a person. Every stall is looked at again on each pass, and clears when its cause does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stall {
    /// The external name that a person gave names nothing.
    NoSuchResource(String),
    /// The external name was edited while the object held a resource.
    ExternalNameChanged {
        /// The held resource's name.
        from: String,
        /// What the annotation says now.
        to: String,
    },
    /// The record of an earlier object of this name holds another resource than the external name says.
    LeftOver {
        /// The name of the record's resource.
        holds: String,
        /// What the annotation says.
        named: String,
    },
    /// The resource with this id is not known to be the tenant's own, and its config allows no adoption.
    AdoptionNotAllowed(String),
    /// A resource that may have held data was deleted outside Holdfast. This is its id, if that is known.
    ResourceLost(Option<String>),
    /// The claim was written by a later release.
    NewerFormat(u32),
    /// An unmarked resource with this id is in the way.
    AlreadyExists(String),
    /// The held resource has lost our marker, so it may not be the same one.
    MarkerLost(String),
    /// The resource with this id carries another object's marker.
    OwnedElsewhere(String),
    /// The object is a copy of one in this cluster.
    ForeignClaim {
        /// The cluster that made the claim.
        cluster: String,
    },
    /// The spec points at another place than the one where the resource was made.
    LocationChanged {
        /// Where it was made.
        from: Location,
        /// Where the spec points.
        to: Location,
    },
    /// There is no telling whether a resource exists.
    OutcomeUnknown(Mystery),
    /// Several resources carry our marker: these, where the provider names them.
    Duplicate(Vec<String>),
    /// The create is unfinished.
    PartialCreate {
        /// Whether that is by policy. Otherwise finishing it keeps failing.
        held: bool,
    },
    /// The spec cannot be reached in place.
    RequiresReplacement(Diff),
    /// Updates succeed and the diff stays.
    UpdateLoop(Diff),
    /// Deletes succeed and the resource stays.
    Undeletable,
}

/// Why there is no telling whether a resource exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mystery {
    /// The kind has no search that can show absence.
    Unsearchable,
    /// The cloud acknowledged it and has never shown it.
    NeverShown,
    /// The spec was edited, and the record with the arguments that were sent is lost.
    ArgumentsLost,
    /// The record is lost, and the resource cannot be read by its id.
    RecordLost,
    /// The claim is damaged or gone, and no record of the last attempt is there to restore it from.
    DamagedClaim,
    /// Crossplane's stamps tell of a create, and nothing says what it made.
    Inherited,
}

/// What a person may say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Take the resource with this id.
    Adopt(String),
    /// There is nothing in the cloud: create again.
    Create,
    /// Things are fine as they are.
    Accept,
    /// Destroy the resource and make it again.
    Replace,
}

/// The value of `holdfast.dev/resolve`: `TOKEN:adopt:ID`, `TOKEN:create`, `TOKEN:accept` or `TOKEN:replace`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Binds the answer to one object, one attempt and one question.
    pub token: String,
    /// What was said.
    pub choice: Choice,
}

impl FromStr for Answer {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (token, choice) = text.trim().split_once(':').ok_or(())?;
        let choice = match choice {
            "create" => Choice::Create,
            "accept" => Choice::Accept,
            "replace" => Choice::Replace,
            _ => Choice::Adopt(choice.strip_prefix("adopt:").filter(|id| !id.is_empty()).ok_or(())?.into()),
        };
        Ok(Self { token: token.into(), choice })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.choice {
            Choice::Adopt(id) => write!(f, "{}:adopt:{id}", self.token),
            Choice::Create => write!(f, "{}:create", self.token),
            Choice::Accept => write!(f, "{}:accept", self.token),
            Choice::Replace => write!(f, "{}:replace", self.token),
        }
    }
}

impl Stall {
    /// The reason in the `Stalled` condition.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::NoSuchResource(_)
            | Self::ExternalNameChanged { .. }
            | Self::LeftOver { .. }
            | Self::NewerFormat(_) => "InvalidSpec",
            Self::AdoptionNotAllowed(_) => "AdoptionNotAllowed",
            Self::ResourceLost(_) => "ResourceLost",
            Self::AlreadyExists(_) | Self::MarkerLost(_) => "AlreadyExists",
            Self::OwnedElsewhere(_) | Self::ForeignClaim { .. } => "OwnedElsewhere",
            Self::LocationChanged { .. } => "LocationChanged",
            Self::OutcomeUnknown(_) => "CreateOutcomeUnknown",
            Self::Duplicate(_) => "Duplicate",
            Self::PartialCreate { .. } => "PartialCreate",
            Self::RequiresReplacement(_) => "RequiresReplacement",
            Self::UpdateLoop(_) | Self::Undeletable => "UpdateLoop",
        }
    }

    /// The answers that fit. Where an id is not known, the placeholder `ID` stands for it.
    pub fn answers(&self, facts: &Facts) -> Vec<Answer> {
        let token = self.token(facts);
        self.choices(facts).into_iter().map(|choice| Answer { token: token.clone(), choice }).collect()
    }

    fn choices(&self, facts: &Facts) -> Vec<Choice> {
        let adopt = |id: Option<&String>| Choice::Adopt(id.map_or("ID", String::as_str).into());
        let (allowed, deleting) = (facts.object.allowed, facts.object.removal.is_some());
        let held = facts.claim().and_then(|claim| claim.phase.held()).map(|held| &held.resource.id);
        let mut choices = match self {
            Self::NoSuchResource(_) | Self::NewerFormat(_) | Self::UpdateLoop(_) | Self::Undeletable => {
                vec![]
            }
            Self::LeftOver { .. } | Self::AdoptionNotAllowed(_) => vec![],
            Self::AlreadyExists(_)
            | Self::MarkerLost(_)
            | Self::OwnedElsewhere(_)
            | Self::ForeignClaim { .. }
                if !facts.object.may_adopt =>
            {
                vec![]
            }
            Self::LocationChanged { from, to } if !may_relocate(facts, from, to) => return vec![],
            Self::AlreadyExists(id) | Self::MarkerLost(id) | Self::OwnedElsewhere(id) => {
                vec![adopt(Some(id))]
            }
            Self::ExternalNameChanged { to, .. } => vec![adopt(Some(to))],
            Self::ForeignClaim { .. } => vec![adopt(held)],
            Self::OutcomeUnknown(_) if deleting => vec![adopt(None)],
            Self::OutcomeUnknown(_) | Self::ResourceLost(_) => vec![adopt(None), Choice::Create],
            Self::Duplicate(_) if held.is_some() => vec![Choice::Accept],
            Self::Duplicate(_) => vec![adopt(None)],
            Self::LocationChanged { .. } | Self::PartialCreate { .. } => return vec![Choice::Accept],
            Self::RequiresReplacement(_) if allowed.create && allowed.delete => vec![Choice::Replace],
            Self::RequiresReplacement(_) => vec![],
        };
        if deleting {
            choices.push(Choice::Accept);
        }
        choices
    }

    /// Every answer moves the object to a new attempt or past the question, so a token never comes up twice.
    fn token(&self, facts: &Facts) -> String {
        // A claim can be lost twice. The stamp tells that a create was made in between.
        let stamp = facts.object.pending_stamp.as_deref().unwrap_or_default();
        let attempt = facts.claim().map_or(stamp, |claim| &claim.attempt);
        let question = match self {
            Self::RequiresReplacement(diff) => diff.digest.clone(),
            Self::LocationChanged { to, .. } => to.to_string(),
            _ => String::new(),
        };
        let deleting = if facts.object.removal.is_some() { "deleting" } else { "" };
        digest(10, &[&facts.object.uid, attempt, self.reason(), &question, deleting])
    }
}

/// Asks a person, or acts on the answer if this very question has one.
pub(super) fn stall(facts: &Facts, stall: Stall) -> Step {
    let fits = |given: &&Answer| {
        let same_kind =
            |offered: &Choice| std::mem::discriminant(offered) == std::mem::discriminant(&given.choice);
        given.token == stall.token(facts) && stall.choices(facts).iter().any(same_kind)
    };
    match facts.object.answer.as_ref().filter(fits) {
        Some(answer) => obey(facts, &stall, &answer.choice),
        None => Step::rest(Verdict::Stalled(stall)),
    }
}

fn obey(facts: &Facts, stall: &Stall, choice: &Choice) -> Step {
    if let (Choice::Accept, Stall::LocationChanged { to, .. }, Some(claim)) = (choice, stall, facts.claim()) {
        return relocate(claim, to);
    }
    if *choice == Choice::Accept && facts.object.removal.is_some() {
        return Step::Release(Release::Orphaned);
    }
    let Some(location) = &facts.location else { return Step::Locate };
    let holding = facts.claim().and_then(|claim| Some((claim, claim.phase.held()?.clone())));
    let next = match (choice, holding) {
        (Choice::Adopt(id), _) => return adopt(facts, stall, location, id),
        (Choice::Create, Some((claim, _))) if matches!(stall, Stall::ResourceLost(_)) => {
            return tend::vacate(facts, claim);
        }
        (Choice::Replace, Some((Claim { phase: Phase::Replacing(_), .. }, _))) => {
            return remove::destroy(facts);
        }
        (Choice::Replace, Some((claim, held))) => claim.then(Phase::Replacing(held)),
        (Choice::Accept, Some((claim, _))) if matches!(stall, Stall::Duplicate(_)) => {
            Claim { doubt: Doubt::None, ..claim.then(claim.phase.clone()) }
        }
        (Choice::Accept, Some((claim, held))) => claim.then(Phase::Complete(held, Ending::Accepted)),
        _ => match facts.claim() {
            Some(claim) => claim.given_up(facts.setting.kind.class, claim.doubt.min(Doubt::Possible)),
            None => {
                return Step::Annotate(facts.new_attempt(Phase::Vacant, location, None));
            }
        },
    };
    Step::Save(next, Contents::Same)
}

/// Pointing a claim at another account would adopt whatever has the same id there.
fn may_relocate(facts: &Facts, from: &Location, to: &Location) -> bool {
    let is_same_place =
        !from.account.is_empty() && (&from.account, &from.region) == (&to.account, &to.region);
    facts.object.may_adopt || (is_same_place && facts.claim().is_some_and(|claim| facts.is_trusted(claim)))
}

/// The same place has a new address. Until a read there shows the resource, missing it proves nothing.
fn relocate(claim: &Claim, to: &Location) -> Step {
    let phase = match claim.phase.held() {
        Some(held) => claim.phase.holding(Held { seen: false, ..held.clone() }),
        None => claim.phase.clone(),
    };
    Step::Save(Claim { location: to.clone(), ..claim.then(phase) }, Contents::Same)
}

/// An id that names nothing, or nothing that the object may take, leaves the question open, so that it can be answered again.
fn adopt(facts: &Facts, stall: &Stall, location: &Location, id: &str) -> Step {
    let lookup = Lookup::Id(id.into());
    match facts.sighting(&lookup).map(|sighting| &sighting.answer) {
        None => Step::Search(lookup),
        Some(Sighting::Found(found))
            if found.first().is_some_and(|it| facts.object.may_adopt || facts.is_marked(it)) =>
        {
            create::adopt(facts, location, &found[0])
        }
        Some(_) => Step::rest(Verdict::Stalled(stall.clone())),
    }
}
