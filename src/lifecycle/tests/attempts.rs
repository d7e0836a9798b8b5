//! One attempt must not pass for another. The simulator meets each of these about once in a million seeds.

use super::*;

/// The first step for an object whose claim is lost, and whose record was written under the stamp `then`.
fn restoring(annotated: Annotated, then: Option<&str>, now: Option<&str>) -> Step {
    let object = Object { annotated, pending_stamp: now.map(Into::into), ..object(complete()) };
    let record = Record {
        version: "1".into(),
        uid: "uid".into(),
        stamp: then.map(Into::into),
        released: false,
        by_own_config: false,
        claim: claim(Phase::Pending),
        frozen: None,
    };
    let mut memory = Memory::default();
    let facts = Facts::new(setting(), object, Some(record), &mut memory, Moment::default());
    decide(&facts)
}

#[test]
fn a_lost_claim_is_restored_unless_the_stamps_show_the_record_to_be_of_an_earlier_attempt() {
    for lost in [Annotated::Nothing, Annotated::Damaged] {
        for (then, now) in [(Some("first"), Some("first")), (None, Some("first")), (Some("first"), None)] {
            assert_eq!(restoring(lost.clone(), then, now), Step::Annotate(claim(Phase::Pending)));
        }
        let asks = Verdict::Stalled(Stall::OutcomeUnknown(Mystery::DamagedClaim));
        assert_eq!(restoring(lost, Some("first"), Some("second")), Step::rest(asks));
    }
}

/// The step after a search, made once the window is over, has shown these markers to a pending attempt.
fn recovering(claim: Claim, acknowledged: bool, found: &[Marker]) -> Step {
    let object = Object { annotated: Annotated::Claim(Box::new(claim.clone())), ..object(Phase::Pending) };
    let frozen = Some(Frozen { uid: "uid".into(), sent: true, acknowledged, replayable: false });
    let record = Record {
        version: "1".into(),
        uid: "uid".into(),
        stamp: None,
        released: false,
        by_own_config: false,
        claim: claim.clone(),
        frozen,
    };
    let (mut memory, later) = (Memory::default(), Moment(setting().window));
    let mut facts = Facts::new(setting(), object, Some(record), &mut memory, Moment::default());
    let candidate =
        |marker: &Marker| Candidate { resource: resource(), marker: Some(marker.clone()), key: None };
    facts.learn(Event::Located(claim.location), later);
    facts.learn(Event::Searched(Lookup::Own, Sighting::Found(found.iter().map(candidate).collect())), later);
    decide(&facts)
}

#[test]
fn what_an_abandoned_attempt_made_does_not_end_the_search_for_what_the_next_one_made() {
    let first = claim(Phase::Pending);
    let Step::Save(closed, _) = recovering(first.clone(), false, &[]) else { panic!("it was not closed") };
    assert_eq!(closed.marker.incarnation(), first.marker.incarnation(), "generated names would change");

    let second = Claim { round: 2, phase: Phase::Pending, ..closed };
    let step = recovering(second.clone(), true, &[first.marker]);
    assert!(matches!(step, Step::Rest(Rest { verdict: Verdict::Waiting(Wait::FirstSight), .. })), "{step:?}");
    let step = recovering(second.clone(), true, &[second.marker]);
    assert!(matches!(step, Step::Save(Claim { phase: Phase::Partial(_), .. }, _)), "{step:?}");
}
