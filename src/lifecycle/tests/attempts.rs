//! One attempt must not pass for another. The simulator meets each of these about once in a million seeds.

use super::*;

/// The first step for an object whose intent is lost, and whose state was written under the stamp `then`.
fn restoring(annotated: Annotated, then: Option<&str>, now: Option<&str>) -> Step {
    let object = Object { annotated, pending_stamp: now.map(Into::into), ..object(complete()) };
    let stored = StateSummary {
        deposed: None,
        version: "1".into(),
        uid: "uid".into(),
        stamp: then.map(Into::into),
        saved_change: None,
        released: false,
        by_own_config: false,
        intent: intent(Phase::Pending),
        saved_create: None,
    };
    let mut memory = Memory::default();
    let facts = Facts::new(settings(), object, Some(stored), &mut memory, Moment::default());
    decide(&facts)
}

#[test]
fn a_lost_intent_is_restored_unless_the_stamps_show_the_state_to_be_of_an_earlier_attempt() {
    for lost in [Annotated::Nothing, Annotated::Damaged] {
        for (then, now) in [(Some("first"), Some("first")), (None, Some("first")), (Some("first"), None)] {
            assert_eq!(restoring(lost.clone(), then, now), Step::Annotate(intent(Phase::Pending)));
        }
        let asks = Verdict::Stalled(Stall::OutcomeUnknown(UnknownReason::DamagedIntent));
        assert_eq!(restoring(lost, Some("first"), Some("second")), Step::end(asks));
    }
}

/// An object with this intent, and the state of a create that was sent.
fn with_saved_create(intent: &CreateIntent, acknowledged: bool) -> (Object, StateSummary) {
    let object =
        Object { annotated: Annotated::Intent(Box::new(intent.clone())), ..object(intent.phase.clone()) };
    let saved_create = Some(CreateSummary {
        described: true,
        resent: false,
        unanswered_at: None,
        repeatable: false,
        tagged: None,
        uid: "uid".into(),
        sent: true,
        acknowledged,
        running: false,
        failed: false,
        replayable: false,
        listed: false,
    });
    let stored = StateSummary {
        deposed: None,
        version: "1".into(),
        uid: "uid".into(),
        stamp: None,
        saved_change: None,
        released: false,
        by_own_config: false,
        intent: intent.clone(),
        saved_create,
    };
    (object, stored)
}

/// The step after a search, made once the window is over, has shown these ownership tag to a pending attempt.
fn recovering(intent: CreateIntent, acknowledged: bool, found: &[OwnershipTag]) -> Step {
    let (object, stored) = with_saved_create(&intent, acknowledged);
    let (mut memory, later) = (Memory::default(), Moment(settings().window));
    let mut facts = Facts::new(settings(), object, Some(stored), &mut memory, Moment::default());
    let candidate = |tag: &OwnershipTag| Candidate {
        resource: resource(),
        tag: Some(tag.clone()),
        key: None,
        at_tag_limit: false,
        provisioning: Default::default(),
    };
    facts.learn(Event::Located(intent.location), later);
    facts.learn(
        Event::Searched(Lookup::Own, SearchResult::Found(found.iter().map(candidate).collect())),
        later,
    );
    decide(&facts)
}

#[test]
fn what_an_abandoned_attempt_made_does_not_end_the_search_for_what_the_next_one_made() {
    let first = intent(Phase::Pending);
    let Step::Save(closed, _) = recovering(first.clone(), false, &[]) else { panic!("it was not closed") };
    assert_eq!(closed.tag.incarnation(), first.tag.incarnation(), "generated names would change");

    let second = CreateIntent { round: 2, phase: Phase::Pending, ..closed };
    let step = recovering(second.clone(), true, &[first.tag]);
    assert!(matches!(step, Step::End(End { verdict: Verdict::Waiting(Wait::FirstSight), .. })), "{step:?}");
    let step = recovering(second.clone(), true, &[second.tag]);
    assert!(matches!(step, Step::Save(CreateIntent { phase: Phase::Partial(_), .. }, _)), "{step:?}");
}

#[test]
fn a_setting_whose_create_never_arrived_is_created_again_and_not_replaced() {
    let step = |acknowledged, now| {
        let intent = intent(Phase::Partial(Held { tag_status: TagStatus::Awaited, ..held() }));
        let ((object, stored), mut settings) = (with_saved_create(&intent, acknowledged), settings());
        settings.kind =
            Kind { setting: true, found_by: FoundBy::Name, tagging: Tagging::Never, ..settings.kind };
        let mut memory = Memory::default();
        let mut facts = Facts::new(settings, object, Some(stored), &mut memory, Moment::default());
        let candidate = Candidate {
            resource: resource(),
            tag: None,
            key: None,
            at_tag_limit: false,
            provisioning: Default::default(),
        };
        facts.learn(Event::Located(intent.location), now);
        facts.learn(Event::Read(ReadResult::Present { candidate, is_stored: true }), now);
        facts.learn(Event::Planned(Goal::Repair, Plan::Replace(diff())), now);
        decide(&facts)
    };
    let later = Moment(settings().window);
    assert!(matches!(step(false, Moment::default()), Step::End(End { verdict: Verdict::Waiting(_), .. })));
    assert!(matches!(step(false, later), Step::Save(CreateIntent { phase: Phase::Vacant, .. }, _)));
    assert_eq!(step(true, later), Step::stall(Stall::RequiresReplacement(diff())));
}
