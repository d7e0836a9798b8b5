//! The rules for updates and destroys.

use holdfast::gate::rules::{Call, Decision, Effect, RefuseReason, Rules, SendResult};
use holdfast::gate::{Digest, Journal, Reply};
use serde_json::json;

fn send(rules: &mut Rules, call: &Call, result: SendResult) {
    let Decision::Send(ticket) = rules.decide(call) else { panic!("{call:?} was not sent") };
    rules.settle(ticket, result);
}

fn write(operation: &str) -> Call {
    Call::new(Effect::Write, operation, "")
}

#[test]
fn no_write_with_an_unknown_outcome_is_sent_again() {
    let mut rules = Rules::for_change(Journal::new([1; 16]));
    send(&mut rules, &write("Tag"), SendResult::Done(Some(Reply::default())));
    for call in [write("Register"), Call::new(Effect::Delete, "Deregister", "")] {
        send(&mut rules, &call, SendResult::Refused);
        send(&mut rules, &call, SendResult::Unknown);
        assert_eq!(rules.decide(&call), Decision::Refuse(RefuseReason::OutcomeUnknown));
    }
    assert_eq!(rules.decide(&Call::new(Effect::Read, "Describe", "")), Decision::Pass);
}

#[test]
fn only_the_same_idempotency_token_makes_a_resend_safe() {
    let with = |token: &str| Call { token: Some(Digest::of([token])), ..write("Register") };
    let mut rules = Rules::for_change(Journal::default());
    send(&mut rules, &with("a"), SendResult::Unknown);
    assert_eq!(rules.decide(&with("b")), Decision::Refuse(RefuseReason::OutcomeUnknown));
    send(&mut rules, &with("a"), SendResult::Done(None));
}

#[test]
fn a_replay_is_given_the_supplied_reply_and_goes_on_from_there() {
    let mut first = Rules::for_change(Journal::new([1; 16]));
    send(&mut first, &write("Register"), SendResult::Unknown);
    let mut journal = first.journal().clone();
    assert!(!journal.can_replay_change());
    journal.supply_reply("Register", &json!({"arn": "job:2"}));
    assert!(journal.can_replay_change());

    let mut replay = Rules::for_change(journal);
    assert!(
        matches!(replay.decide(&write("Register")), Decision::Answer(reply) if reply.body == r#"{"arn":"job:2"}"#)
    );
    send(&mut replay, &write("Deregister"), SendResult::Done(None));
}
