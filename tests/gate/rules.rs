//! The table of the rules.

use holdfast::gate::rules::{Call, Decision, Effect, RefuseReason, Rules, SendResult, Ticket};
use holdfast::gate::{Creating, Digest, Journal, Reply};

pub fn write(operation: &str, content: &str) -> Call {
    Call::new(Effect::Write, operation, content)
}

pub fn read(content: &str) -> Call {
    Call::new(Effect::Read, "Describe", content)
}

pub fn create() -> Call {
    write("Create", "a")
}

fn with_token(call: Call, token: &str) -> Call {
    Call { token: Some(Digest::of([token])), ..call }
}

pub fn invoked(call: Call, id: &str) -> Call {
    Call { invocation: Some(Digest::of([id])), ..call }
}

fn reply(body: &str) -> Reply {
    Reply { status: 200, headers: Vec::new(), body: body.to_owned().into() }
}

pub fn done(body: &str) -> SendResult {
    SendResult::Done(Some(reply(body)))
}

pub fn answer(body: &str) -> Decision {
    Decision::Answer(reply(body))
}

#[track_caller]
pub fn begin(rules: &mut Rules, call: &Call) -> Ticket {
    match rules.decide(call) {
        Decision::Send(ticket) if call.effect != Effect::Read => ticket,
        Decision::Record(ticket) if call.effect == Effect::Read => ticket,
        other => panic!("{} was not sent: {other:?}", call.operation),
    }
}

#[track_caller]
pub fn send(rules: &mut Rules, call: &Call, ending: SendResult) {
    let ticket = begin(rules, call);
    rules.settle(ticket, ending);
}

/// A first Apply in which all of these were sent.
#[track_caller]
pub fn after(steps: impl IntoIterator<Item = (Call, SendResult)>) -> Rules {
    let mut rules = Rules::new(Journal::default(), None);
    for (call, ending) in steps {
        send(&mut rules, &call, ending);
    }
    rules
}

pub fn replay(first: &Rules) -> Rules {
    Rules::new(first.journal().clone(), None)
}

#[test]
fn the_sends_of_the_creating_write_add_up() {
    use SendResult::{Conflict, NotSent, Refused, Unknown};
    let table = [
        (vec![], Creating::NotSent),
        (vec![NotSent], Creating::NotSent),
        (vec![Refused, Refused], Creating::Refused),
        (vec![Refused, NotSent], Creating::Refused),
        (vec![Refused, Conflict], Creating::Conflict),
        (vec![Refused, Unknown], Creating::Unknown),
        (vec![Unknown, Refused], Creating::Unknown),
        (vec![Unknown, NotSent], Creating::Unknown),
        (vec![Unknown, Conflict], Creating::Unknown),
        (vec![Unknown, done("id")], Creating::Acknowledged),
        (vec![Refused, done("id")], Creating::Acknowledged),
    ];
    for (endings, expected) in table {
        let rules = after(endings.iter().map(|ending| (with_token(create(), "t"), ending.clone())));
        assert_eq!(rules.journal().creating(), expected, "{endings:?}");
        assert_eq!(rules.journal().can_replay(), expected == Creating::Acknowledged);
    }
}

#[test]
fn after_an_unknown_outcome_only_reads_and_the_same_token_pass() {
    let refused = Decision::Refuse(RefuseReason::OutcomeUnknown);
    assert_eq!(after([(create(), SendResult::Unknown)]).decide(&create()), refused);

    let mut rules = after([(with_token(create(), "t"), SendResult::Unknown)]);
    for call in
        [create(), with_token(create(), "u"), with_token(write("Create", "b"), "t"), write("Make", "a")]
    {
        assert_eq!(rules.decide(&call), refused, "{call:?}");
    }
    assert_eq!(rules.decide(&read("x")), Decision::Pass);
    assert!(!rules.diverged());
    assert_eq!(replay(&rules).decide(&with_token(create(), "new")), refused);
    send(&mut rules, &with_token(create(), "t"), done("id"));
}

#[test]
fn a_token_counts_only_if_the_unknown_send_carried_it() {
    let mut rules = after([
        (with_token(create(), "t"), SendResult::Refused),
        (with_token(create(), "u"), SendResult::Unknown),
    ]);
    assert_eq!(rules.decide(&with_token(create(), "t")), Decision::Refuse(RefuseReason::OutcomeUnknown));
}

#[test]
fn after_a_refusal_another_request_may_create() {
    let mut rules =
        after([(create(), SendResult::Refused), (write("Create", "no tags"), SendResult::Unknown)]);
    assert_eq!(rules.decide(&create()), Decision::Refuse(RefuseReason::OutcomeUnknown));
}

#[test]
fn changing_what_already_existed_is_not_creating_it() {
    let rules = after([(create(), SendResult::Conflict), (write("Tag", "a"), done(""))]);
    assert_eq!(rules.journal().creating(), Creating::Conflict);
}

#[test]
fn a_resend_waits_for_the_write_in_flight() {
    let mut rules = after([]);
    let ticket = begin(&mut rules, &create());
    assert_eq!(rules.journal().creating(), Creating::Unknown);
    assert_eq!(rules.decide(&create()), Decision::Wait);
    assert_eq!(rules.decide(&write("Tag", "a")), Decision::Wait);
    rules.settle(ticket, done("id"));
    assert_eq!(rules.decide(&create()), answer("id"));
}

#[test]
fn a_later_write_may_repeat_but_a_resend_is_answered() {
    let step = |id| invoked(write("Step", "s"), id);
    let mut rules = after([(create(), done("id")), (step("1"), done("first")), (step("2"), done("second"))]);
    assert_eq!(rules.decide(&step("2")), answer("second"));

    let mut rules = replay(&rules);
    assert_eq!(rules.decide(&create()), answer("id"));
    assert_eq!(rules.decide(&step("3")), answer("first"));
    assert_eq!(rules.decide(&step("3")), answer("first"));
    assert_eq!(rules.decide(&step("4")), answer("second"));
    send(&mut rules, &step("5"), done("third"));
}

#[test]
fn a_replay_matches_writes_in_any_order_and_sends_the_rest() {
    let first = after([
        (create(), done("id")),
        (write("Set", "x"), done("x")),
        (write("Set", "denied"), SendResult::Refused),
        (write("Set", "lost"), SendResult::Unknown),
    ]);
    assert!(first.journal().has_unanswered());
    let mut rules = replay(&first);
    assert_eq!(rules.decide(&with_token(create(), "new")), answer("id"));
    for content in ["new", "lost", "denied"] {
        send(&mut rules, &write("Set", content), done(content));
    }
    assert_eq!(rules.decide(&write("Set", "x")), answer("x"));
    assert!(!rules.diverged() && !rules.journal().has_unanswered());
}

#[test]
fn a_replay_answers_the_reads_before_the_create_and_no_others() {
    let first = after([(read("x"), done("stale")), (read("x"), done("absent")), (create(), done("id"))]);
    let mut rules = replay(&first);
    assert_eq!(rules.decide(&read("x")), answer("absent"));
    assert_eq!(rules.decide(&read("y")), Decision::Pass);
    assert_eq!(rules.decide(&create()), answer("id"));
    assert_eq!(rules.decide(&read("x")), Decision::Pass);
}

#[test]
fn a_replay_never_sends_a_second_creating_write() {
    let first = after([(create(), done("id"))]);
    let renamed = Call { target: Digest::of(["/another-name"]), ..write("Create", "b") };
    for (matched_first, call) in [(false, renamed), (false, write("Make", "a")), (true, write("Create", "b"))]
    {
        let mut rules = replay(&first);
        if matched_first {
            assert_eq!(rules.decide(&create()), answer("id"));
        }
        assert_eq!(rules.decide(&call), Decision::Refuse(RefuseReason::Diverged));
        assert!(rules.diverged());
        assert_eq!(rules.journal(), first.journal());
    }
}

#[test]
fn a_second_write_of_the_creating_kind_is_not_resent_blindly() {
    let mut rules = after([(create(), done("id")), (write("Create", "b"), SendResult::Unknown)]);
    assert_eq!(rules.decide(&write("Create", "b")), Decision::Refuse(RefuseReason::OutcomeUnknown));
}

#[test]
fn the_catalog_may_name_the_creating_write() {
    let named = |journal: &Journal| Rules::new(journal.clone(), Some("Create".into()));
    let mut first = named(&Journal::default());
    send(&mut first, &write("Prepare", "p"), SendResult::Unknown);
    send(&mut first, &write("Prepare", "p"), done("p"));
    assert_eq!(first.journal().creating(), Creating::Unknown, "the name may be wrong");
    send(&mut first, &create(), SendResult::Refused);
    assert_eq!(first.journal().creating(), Creating::Refused);
    send(&mut first, &create(), done("id"));

    let mut rules = named(first.journal());
    assert_eq!(rules.decide(&write("Prepare", "p")), answer("p"));
    send(&mut rules, &write("Prepare", "q"), done("q"));
    assert_eq!(rules.decide(&write("Create", "b")), Decision::Refuse(RefuseReason::Diverged));
}

#[test]
fn a_rollback_is_a_delete_that_succeeded_after_the_create() {
    let delete = || Call::new(Effect::Delete, "Delete", "a");
    assert!(after([(create(), done("id")), (delete(), done(""))]).journal().rolled_back());
    assert!(!after([(create(), done("id")), (delete(), SendResult::Refused)]).journal().rolled_back());
    assert!(!after([(delete(), done(""))]).journal().rolled_back());
}

#[test]
fn a_reply_that_is_not_kept_rules_out_replay() {
    let huge = "x".repeat(300_000);
    let mut rules = after([(create(), done(&huge))]);
    assert_eq!(rules.journal().creating(), Creating::Acknowledged);
    assert!(!rules.journal().can_replay());
    assert_eq!(rules.decide(&create()), Decision::Refuse(RefuseReason::ReplyNotKept));
    assert!(!after([(read("x"), done(&huge)), (create(), done("id"))]).journal().can_replay());
}

#[test]
fn the_journal_stays_within_its_bound() {
    let big = "x".repeat(200_000);
    let mut rules = after([(create(), done(&big)), (write("Set", "big"), done(&big))]);
    let refusal =
        (0..5000).find_map(|n| match rules.decide(&with_token(write("Set", &n.to_string()), "t")) {
            Decision::Send(ticket) => {
                rules.settle(ticket, done("ok"));
                None
            }
            other => Some(other),
        });
    assert_eq!(refusal, Some(Decision::Refuse(RefuseReason::JournalFull)));
    assert!(serde_json::to_vec(rules.journal()).unwrap().len() <= 512 * 1024);
    assert_eq!(rules.decide(&create()), answer(&big));
}

#[test]
fn a_replay_without_steps_gets_its_answers_and_sends_nothing_new() {
    let first = after([(create(), done("id")), (write("Tag", "a"), done("tagged"))]);
    let mut rules = Rules::new(first.journal().clone(), None).without_steps();
    assert_eq!(rules.decide(&create()), answer("id"));
    assert_eq!(rules.decide(&write("Tag", "a")), answer("tagged"));
    for call in [write("Finish", "a"), Call::new(Effect::Delete, "Delete", "a")] {
        assert_eq!(rules.decide(&call), Decision::Refuse(RefuseReason::Unread));
    }
    assert!(!rules.diverged() && rules.journal() == first.journal());
}
