//! What the evidence of a create proves.

use super::*;

const UNSEEN: Wire = Wire::Unseen { sounds_refused: false };
const SOUNDS_REFUSED: Wire = Wire::Unseen { sounds_refused: true };
const ACKNOWLEDGED: Wire = Wire::Acknowledged { clean: true };

fn finished(state: bool, error: bool, wire: Wire, doubt: Doubt) -> Finished {
    let evidence = Evidence { resource: state.then(resource), error: error.then(|| "failed".into()), wire };
    Finished::new(Operation::Create, &CreateIntent { doubt, ..intent(Phase::Pending) }, evidence)
}

#[test]
fn evidence_is_sorted() {
    for (state, error, wire, outcome) in [
        (true, false, ACKNOWLEDGED, Outcome::Done(resource())),
        (true, false, UNSEEN, Outcome::Done(resource())),
        (true, true, ACKNOWLEDGED, Outcome::Partial(resource())),
        (true, true, SOUNDS_REFUSED, Outcome::Partial(resource())),
        (true, true, Wire::Refused, Outcome::Refused),
        (true, true, Wire::Conflict, Outcome::Refused),
        (false, true, Wire::Refused, Outcome::Refused),
        (false, true, Wire::Conflict, Outcome::Refused),
        (false, true, SOUNDS_REFUSED, Outcome::Refused),
        (false, true, UNSEEN, Outcome::Unknown),
        (false, true, Wire::Unanswered, Outcome::Unknown),
        (false, true, ACKNOWLEDGED, Outcome::Unknown),
        (false, true, Wire::Diverged, Outcome::Unknown),
    ] {
        let sorted = finished(state, error, wire, Doubt::None);
        assert_eq!(*sorted.outcome(), outcome, "state {state}, error {error}, {wire:?}");
    }
}

#[test]
fn a_conflict_after_a_doubt_may_be_with_our_own_resource() {
    assert_eq!(*finished(false, true, Wire::Conflict, Doubt::Possible).outcome(), Outcome::Unknown);
}

#[test]
fn neither_state_nor_error_is_an_unknown_outcome_with_an_error_of_its_own() {
    for wire in [ACKNOWLEDGED, UNSEEN, Wire::Refused] {
        let silent = finished(false, false, wire, Doubt::None);
        assert_eq!(*silent.outcome(), Outcome::Unknown);
        assert!(silent.error().is_some());
    }
}
