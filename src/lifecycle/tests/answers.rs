//! `holdfast.dev/resolve`.

use super::*;

/// The next step for `object` when `plan` needs a replacement.
fn next(object: Object, plan: Diff) -> Step {
    let mut memory = Memory::default();
    let mut facts = facts(object, &mut memory);
    facts.learn(Event::Planned(Goal::Converge, Plan::Replace(plan)), Moment::default());
    decide(&facts)
}

fn approved(phase: Phase) -> Object {
    let offered =
        Stall::RequiresReplacement(diff()).answers(&facts(object(complete()), &mut Memory::default()));
    Object { answer: offered.into_iter().next(), ..object(phase) }
}

fn asks(step: &Step) -> bool {
    matches!(step, Step::End(End { verdict: Verdict::Stalled(Stall::RequiresReplacement(_)), .. }))
}

#[test]
fn answers_read_as_they_are_written() {
    let arn = Choice::Adopt("arn:aws:iam::123:role/a".into());
    for (text, choice) in [
        ("t:create", Choice::Create),
        ("t:accept", Choice::Accept),
        ("t:replace", Choice::Replace),
        ("t:adopt:arn:aws:iam::123:role/a", arn),
    ] {
        let answer = Answer { token: "t".into(), choice };
        assert_eq!(answer.to_string(), text);
        assert_eq!(format!(" {text}\n").parse(), Ok(answer));
    }
}

#[test]
fn anything_else_is_no_answer() {
    for text in ["", "replace", "t:", "t:adopt", "t:adopt:", "t:Replace", "t:create:now"] {
        assert_eq!(text.parse::<Answer>(), Err(()), "{text}");
    }
}

#[test]
fn an_approval_is_written_down_before_it_is_carried_out() {
    let replacing = Phase::Replacing(held());
    let saved = Step::Save(
        CreateIntent { replaced_for: Some(diff().digest), ..intent(complete()).then(replacing.clone()) },
        Contents::Same,
    );
    assert_eq!(next(approved(complete()), diff()), saved);
    let destroy = Step::Save(intent(replacing.clone()), Contents::Change(Operation::Destroy));
    assert_eq!(next(approved(replacing), diff()), destroy);
}

#[test]
fn an_approval_fits_one_object_one_attempt_and_one_plan() {
    for phase in [complete(), Phase::Replacing(held())] {
        let restored = Object { uid: "another".into(), ..approved(phase.clone()) };
        assert!(asks(&next(restored, diff())));

        let later = CreateIntent { attempt: "another".into(), ..intent(phase.clone()) };
        let later = Object { annotated: Annotated::Intent(Box::new(later)), ..approved(phase.clone()) };
        assert!(asks(&next(later, diff())));

        assert!(asks(&next(approved(phase), Diff { digest: "another".into(), ..diff() })));
    }
}

#[test]
fn a_choice_that_was_not_offered_does_nothing() {
    let mut object = approved(complete());
    object.answer.as_mut().unwrap().choice = Choice::Create;
    assert!(asks(&next(object, diff())));
}

#[test]
fn a_replacement_that_would_get_the_same_id_does_not_create_first() {
    let mut object = approved(Phase::Replacing(held()));
    object.replacement.create_first = Some(true);
    assert!(matches!(next(object.clone(), diff()), Step::Save(_, Contents::Deposed)));
    let refusal = Step::stall(Stall::CannotCreateFirst(held().resource.id));
    assert_eq!(next(object, Diff { keeps_id: true, ..diff() }), refusal);
}
