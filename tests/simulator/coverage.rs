//! Names for everything that the lifecycle can ask for. The matches are exhaustive, so a new variant must be
//! listed here, and then some seed must reach it.

use std::collections::BTreeSet;

use holdfast::lifecycle::{
    Completion, Contents, CreateIntent, Goal, Lookup, Operation, Phase, Release, Stall, Step, UnknownReason,
    Verdict, Wait,
};

macro_rules! names {
    ($($function:ident($type:ty) [$($pattern:pat),+])+) => {
        $(fn $function(value: &$type) -> &'static str {
            match value { $($pattern => stringify!($pattern)),+ }
        })+

        pub fn all() -> impl Iterator<Item = &'static str> {
            [$($(stringify!($pattern)),+),+].into_iter()
        }
    };
}

names! {
    step_name(Step) [Step::Locate, Step::Search(Lookup::Own), Step::Search(Lookup::Id(_)), Step::Read, Step::List,
        Step::Search(Lookup::Updated), Step::Save(_, Contents::Change(_)), Step::Save(_, Contents::ChangeSettled),
        Step::Save(_, Contents::ReplayUpdate(None)), Step::Save(_, Contents::ReplayUpdate(Some(_))),
        Step::Plan(Goal::Create), Step::Plan(Goal::Converge), Step::Plan(Goal::Repair), Step::Plan(Goal::Untag),
        Step::Plan(Goal::BeforeDelete), Step::Search(Lookup::Former), Step::Search(Lookup::Deposed),
        Step::Save(_, Contents::Inherited), Step::Save(_, Contents::Deposed), Step::Save(_, Contents::Restored),
        Step::SavePredecessor(_), Step::Start(Operation::DestroyDeposed), Step::Release(Release::Moved),
        Step::Annotate(_), Step::Save(_, Contents::Same), Step::Save(_, Contents::CreatePlan),
        Step::Save(_, Contents::Replay), Step::Save(_, Contents::CreateAgain), Step::Save(_, Contents::Outcome),
        Step::Save(_, Contents::OutcomeAsRead), Step::Save(_, Contents::Read),
        Step::Save(_, Contents::Found(_)), Step::Start(Operation::Create), Step::Start(Operation::Replay),
        Step::Start(Operation::Update), Step::Start(Operation::Untag), Step::Start(Operation::Destroy),
        Step::Discard, Step::Release(Release::Gone), Step::Release(Release::Orphaned),
        Step::Release(Release::Retained), Step::End(_)]
    stall_name(Stall) [Stall::NoSuchResource(_), Stall::ExternalNameChanged { .. }, Stall::NewerFormat(_),
        Stall::AlreadyExists(_), Stall::TagLost(_), Stall::OwnedElsewhere { .. }, Stall::ForeignIntent { .. },
        Stall::LocationChanged { .. }, Stall::OutcomeUnknown(UnknownReason::Unsearchable),
        Stall::OutcomeUnknown(UnknownReason::NeverShown), Stall::OutcomeUnknown(UnknownReason::ArgumentsLost),
        Stall::OutcomeUnknown(UnknownReason::StateLost), Stall::OutcomeUnknown(UnknownReason::DamagedIntent),
        Stall::OutcomeUnknown(UnknownReason::Inherited), Stall::OutcomeUnknown(UnknownReason::Rebuilt),
        Stall::OutcomeUnknown(UnknownReason::Alike), Stall::Duplicate(_), Stall::PartialCreate { held: true },
        Stall::PartialCreate { held: false }, Stall::RequiresReplacement(_), Stall::UpdateLoop(_),
        Stall::Undeletable, Stall::CreateRejected(_),
        Stall::LeftOver { .. }, Stall::AdoptionNotAllowed(_), Stall::ResourceLost(_),
        Stall::UpdateOutcomeUnknown(None), Stall::UpdateOutcomeUnknown(Some(_)), Stall::RepeatedDrift(_),
        Stall::InvalidAnnotation(_), Stall::SameIdentity(_), Stall::Protected, Stall::Moved(_), Stall::MoveRefused(..),
        Stall::CannotCreateFirst(_), Stall::DeposedKept(_)]
    wait_name(Wait) [Wait::Backoff, Wait::Outcome, Wait::FirstSight, Wait::Reappearance, Wait::Effect,
        Wait::Existence, Wait::ChangeOutcome, Wait::Dependants(_), Wait::Grace, Wait::Provisioning, Wait::Heir(_), Wait::Predecessor(_),
        Wait::Deposed(..)]
    phase_name(Phase) [Phase::Pending, Phase::Vacant, Phase::Partial(_), Phase::Replacing(_),
        Phase::Complete(_, Completion::Created), Phase::Complete(_, Completion::Adopted),
        Phase::Complete(_, Completion::Resumed), Phase::Complete(_, Completion::Repaired),
        Phase::Complete(_, Completion::RepairedUnverified), Phase::Complete(_, Completion::Accepted)]
}

pub fn reach(reached: &mut BTreeSet<&'static str>, step: &Step) {
    reached.insert(step_name(step));
    reached.extend(match step {
        Step::Annotate(intent) => Some(phase_name(&intent.phase)),
        Step::End(end) => match &end.verdict {
            Verdict::Stalled(stall) => Some(stall_name(stall)),
            Verdict::Waiting(wait) => Some(wait_name(wait)),
            _ => None,
        },
        _ => None,
    });
}

/// An intent, in one line of the trace.
pub fn describe(
    CreateIntent { round, revision, phase, doubt, tag, heir, deposed, .. }: &CreateIntent,
) -> String {
    let deposed = deposed.as_ref().map(|it| format!(", deposed {}", it.held.resource.id)).unwrap_or_default();
    let heir = if heir.is_some() { ", offered" } else { "" };
    format!("{round}.{revision} {phase:?}, doubt {doubt:?}, nonce {}{deposed}{heir}", tag.nonce)
}
