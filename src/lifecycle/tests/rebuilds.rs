//! A held resource whose state is lost, and which the provider cannot read by its id alone.

use super::*;

/// The step after a read has missed the resource, and the search for its tag has found these.
fn after_finding(facts: &mut Facts, ids: &[&str]) -> Step {
    facts.learn(Event::Read(ReadResult::Missing), Moment::default());
    assert_eq!(decide(facts), Step::Search(Lookup::Own));
    let candidate = |id: &&str| Candidate {
        resource: Resource { id: (*id).into(), name: (*id).into() },
        tag: Some(facts.tag()),
        key: None,
        at_tag_limit: false,
        provisioning: Default::default(),
    };
    let found = SearchResult::Found(ids.iter().map(candidate).collect());
    facts.learn(Event::Searched(Lookup::Own, found), Moment::default());
    decide(facts)
}

#[test]
fn it_gets_its_state_back_from_the_search_for_its_tag_and_is_read_again() {
    for removal in [None, Some(Removal::Destroy)] {
        let mut memory = Memory::default();
        let mut facts = facts(Object { removal, ..object(complete()) }, &mut memory);
        let (intent, contents) = (intent(complete()), Contents::Found("vpc-1".into()));
        assert_eq!(
            after_finding(&mut facts, &["vpc-2", "vpc-1"]),
            Step::Save(intent.clone(), contents.clone())
        );

        let stored = StateSummary {
            deposed: None,
            version: "1".into(),
            uid: "uid".into(),
            stamp: None,
            saved_change: None,
            released: false,
            by_own_config: false,
            intent,
            saved_create: None,
        };
        facts.learn(Event::Saved(Box::new(stored), contents), Moment::default());
        assert_eq!(decide(&facts), Step::Read);
    }
}

#[test]
fn another_resource_with_its_tag_does_not_stand_in_for_it() {
    let mut memory = Memory::default();
    let step = after_finding(&mut facts(object(complete()), &mut memory), &["vpc-2"]);
    assert!(matches!(step, Step::End(End { verdict: Verdict::Waiting(Wait::Reappearance), .. })), "{step:?}");
}
