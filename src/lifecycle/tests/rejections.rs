//! How often a create is sent to a cloud that rejects it, and may have acted first.

use super::*;

const UNCHECKED: FoundBy = FoundBy::Tag { tested: false };
const REJECTED: Wire = Wire::Rejected { listed: true };

fn settings_of(found_by: FoundBy) -> Settings {
    Settings { kind: Kind { found_by, ..settings().kind }, ..settings() }
}

fn with(intent: &CreateIntent) -> Object {
    Object { annotated: Annotated::Intent(Box::new(intent.clone())), ..object(Phase::Vacant) }
}

/// The count after one more attempt has ended in this way.
fn counted(found_by: FoundBy, wire: Wire) -> u32 {
    let intent = CreateIntent { rejections: 1, ..intent(Phase::Pending) };
    let evidence = Evidence { resource: None, error: Some("no".into()), wire };
    let mut memory = Memory::default();
    memory.finish(Finished::new(Operation::Create, &intent, evidence), Moment::default());
    match decide(&Facts::new(settings_of(found_by), with(&intent), None, &mut memory, Moment::default())) {
        Step::Save(CreateIntent { phase: Phase::Vacant, rejections, .. }, _) => rejections,
        other => panic!("the attempt is not closed: {other:?}"),
    }
}

/// The step for an object with this spec, `seconds` after its last rejection.
fn next(rejections: u32, spec: &str, seconds: u64) -> Step {
    let intent = CreateIntent { rejections, ..intent(Phase::Vacant) };
    let (object, now) = (Object { spec: spec.into(), ..with(&intent) }, Moment(Duration::from_secs(seconds)));
    let mut memory = Memory::default();
    let mut facts = Facts::new(settings_of(UNCHECKED), object, None, &mut memory, Moment::default());
    facts.learn(Event::Located(intent.location), now);
    facts.learn(Event::Planned(Goal::Create, Plan::Create(Creation::default())), now);
    facts.learn(Event::Searched(Lookup::Own, SearchResult::Found(Vec::new())), now);
    decide(&facts)
}

#[test]
fn only_a_rejection_that_no_search_can_check_is_counted() {
    assert_eq!(counted(UNCHECKED, REJECTED), 2);
    assert_eq!(counted(FoundBy::Nothing, REJECTED), 2);
    assert_eq!(counted(FoundBy::Nothing, Wire::Refused), 1);
    assert_eq!(counted(FoundBy::Name, REJECTED), 1);
    assert_eq!(counted(FoundBy::Tag { tested: true }, REJECTED), 1);
}

#[test]
fn four_attempts_are_spread_over_ten_minutes_and_an_edit_starts_again() {
    for (count, pause) in [(1, 30), (2, 120), (3, 480)] {
        assert_eq!(next(count, "spec", pause - 1), Step::wait(Wait::Backoff, Duration::from_secs(1)));
        assert!(matches!(next(count, "spec", pause), Step::Annotate(it) if it.rejections == count));
    }
    assert_eq!(next(4, "spec", 86_400), Step::stall(Stall::CreateRejected(4)));
    assert!(matches!(next(4, "edited", 0), Step::Annotate(it) if it.rejections == 0));
}
