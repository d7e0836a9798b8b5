//! Names for everything that the lifecycle can ask for. The matches are exhaustive, so a new variant must be
//! listed here, and then some seed must reach it.

use std::collections::BTreeSet;

use holdfast::lifecycle::{
    Claim, Contents, Ending, Goal, Lookup, Mystery, Operation, Phase, Release, Stall, Step, Verdict, Wait,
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
    step_name(Step) [Step::Locate, Step::Search(Lookup::Own), Step::Search(Lookup::Id(_)), Step::Read,
        Step::Plan(Goal::Create), Step::Plan(Goal::Converge), Step::Plan(Goal::Repair), Step::Plan(Goal::Unmark),
        Step::Annotate(_), Step::Save(_, Contents::Same), Step::Save(_, Contents::FrozenPlan),
        Step::Save(_, Contents::Replay), Step::Save(_, Contents::Outcome), Step::Save(_, Contents::Read),
        Step::Save(_, Contents::Found(_)), Step::Start(Operation::Create), Step::Start(Operation::Replay),
        Step::Start(Operation::Update), Step::Start(Operation::Unmark), Step::Start(Operation::Destroy),
        Step::Discard, Step::Release(Release::Gone), Step::Release(Release::Orphaned),
        Step::Release(Release::Retained), Step::Rest(_)]
    stall_name(Stall) [Stall::NoSuchResource(_), Stall::ExternalNameChanged { .. }, Stall::NewerFormat(_),
        Stall::AlreadyExists(_), Stall::MarkerLost(_), Stall::OwnedElsewhere { .. }, Stall::ForeignClaim { .. },
        Stall::LocationChanged { .. }, Stall::OutcomeUnknown(Mystery::Unsearchable),
        Stall::OutcomeUnknown(Mystery::NeverShown), Stall::OutcomeUnknown(Mystery::ArgumentsLost),
        Stall::OutcomeUnknown(Mystery::RecordLost), Stall::OutcomeUnknown(Mystery::DamagedClaim),
        Stall::OutcomeUnknown(Mystery::Inherited), Stall::Duplicate(_), Stall::PartialCreate { held: true },
        Stall::PartialCreate { held: false }, Stall::RequiresReplacement(_), Stall::UpdateLoop(_),
        Stall::Undeletable, Stall::LeftOver { .. }, Stall::AdoptionNotAllowed(_), Stall::ResourceLost(_)]
    wait_name(Wait) [Wait::Backoff, Wait::Outcome, Wait::FirstSight, Wait::Reappearance, Wait::Effect,
        Wait::Existence,  Wait::Dependants(_)]
    phase_name(Phase) [Phase::Pending, Phase::Vacant, Phase::Partial(_), Phase::Replacing(_),
        Phase::Complete(_, Ending::Created), Phase::Complete(_, Ending::Adopted),
        Phase::Complete(_, Ending::Resumed), Phase::Complete(_, Ending::Repaired),
        Phase::Complete(_, Ending::RepairedUnverified), Phase::Complete(_, Ending::Accepted)]
}

pub fn reach(reached: &mut BTreeSet<&'static str>, step: &Step) {
    reached.insert(step_name(step));
    reached.extend(match step {
        Step::Annotate(claim) => Some(phase_name(&claim.phase)),
        Step::Rest(rest) => match &rest.verdict {
            Verdict::Stalled(stall) => Some(stall_name(stall)),
            Verdict::Waiting(wait) => Some(wait_name(wait)),
            _ => None,
        },
        _ => None,
    });
}

/// A claim, in one line of the trace.
pub fn describe(Claim { round, revision, phase, doubt, marker, .. }: &Claim) -> String {
    format!("{round}.{revision} {phase:?}, doubt {doubt:?}, nonce {}", marker.nonce)
}
