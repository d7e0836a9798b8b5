//! Writes that fail after they were accepted, and creates that a provider means to send twice.

use holdfast::gate::rules::{Call, Decision, Effect, Rules, SendResult};
use holdfast::gate::{
    ApiProfile, Creating, Digest, Journal, LongRunning, Operation, Progress, Progress::*, Purpose,
};
use http::Response;

use crate::env::{AWS, profile};
use crate::rules::{after, answer, begin, create, done, invoked, replay, send, write};

fn shown(profile: &ApiProfile, operation: &str, body: &str) -> Option<LongRunning> {
    let (service, name) = operation.split_once(':').unwrap();
    let operation =
        Operation { service: service.into(), name: name.into(), purpose: Purpose::Resources(Effect::Read) };
    profile.long_running(
        &operation,
        &http::Request::new(()).into_parts().0,
        &Response::new(()).into_parts().0,
        body.as_bytes(),
    )
}

fn operation(id: &str, progress: Progress) -> LongRunning {
    LongRunning { id: Digest::of([id]), progress }
}

/// Sends a write, which the cloud accepts with an operation of this id.
fn accept(rules: &mut Rules, call: &Call, id: &str) {
    let ticket = begin(rules, call);
    rules.note_begun(&ticket, operation(id, Running));
    rules.settle(ticket, done(id));
}

fn failed_create() -> Rules {
    let mut rules = after([]);
    accept(&mut rules, &invoked(create(), "1"), "first");
    rules.note_progress(operation("first", Failed));
    rules
}

#[test]
fn googles_operations_are_read_in_each_of_their_shapes() {
    let table = [
        (r#"{"kind":"compute#operation","name":"a","status":"RUNNING"}"#, Some(Running)),
        (
            r#"{"kind":"compute#operation","name":"a","status":"DONE","warnings":[{"code":"X"}]}"#,
            Some(Succeeded),
        ),
        (
            r#"{"kind":"sql#operation","name":"a","status":"DONE","error":{"errors":[{"code":"X"}]}}"#,
            Some(Failed),
        ),
        (
            r#"{"name":"a","selfLink":"https://h.test/zones/z/operations/a","status":"RUNNING"}"#,
            Some(Running),
        ),
        (r#"{"name":"a","operationType":"CREATE_CLUSTER","status":"DONE","error":{"code":8}}"#, Some(Failed)),
        (r#"{"metadata":{"name":"x"},"name":"projects/p/locations/l/operations/a"}"#, Some(Running)),
        (
            r#"{"name":"operations/a","done":true,"error":null,"response":{"error":{"code":1}}}"#,
            Some(Succeeded),
        ),
        (r#"{"name":"operations/a","done":true,"error":{"code":9,"message":"no"}}"#, Some(Failed)),
        (r#"{"kind":"compute#network","name":"a"}"#, None),
        (r#"{"operations":[{"name":"operations/a","done":true}]}"#, None),
    ];
    let google = profile("google");
    for (body, expected) in table {
        assert_eq!(shown(&google, "any:GET", body), expected.map(|it| operation("a", it)), "{body}");
    }
}

#[test]
fn an_instance_is_followed_from_its_launch() {
    let instance = |state| {
        format!(
            "<instancesSet><item><instanceId>i-1</instanceId><instanceState><name>{state}</name></instanceState></item></instancesSet>"
        )
    };
    let launched = shown(&AWS, "ec2:RunInstances", &format!("<R>{}</R>", instance("pending")));
    assert_eq!(launched, Some(operation("i-1", Running)));
    for (state, progress) in [("pending", Running), ("running", Succeeded), ("terminated", Failed)] {
        let body = format!("<R><reservationSet><item>{}</item></reservationSet></R>", instance(state));
        assert_eq!(shown(&AWS, "ec2:DescribeInstances", &body), Some(operation("i-1", progress)));
    }
}

#[test]
fn a_create_is_followed_to_its_end_across_a_restart() {
    let mut first = after([]);
    accept(&mut first, &create(), "ours");
    first.note_progress(operation("another", Failed));
    let saved: Journal = serde_json::from_str(&serde_json::to_string(first.journal()).unwrap()).unwrap();
    assert!(saved.is_running() && saved.can_replay());

    for (end, expected) in [(Failed, Creating::Failed), (Succeeded, Creating::Acknowledged)] {
        let mut second = Rules::new(saved.clone(), None);
        assert_eq!(second.decide(&create()), answer("ours"));
        second.note_progress(operation("ours", end));
        second.note_progress(operation("ours", Failed));
        assert_eq!((second.journal().creating(), second.journal().is_running()), (expected, false));
    }
}

#[test]
fn a_second_create_after_a_failed_one_is_sent_and_is_the_one_that_counts() {
    let mut rules = failed_create();
    assert_eq!(rules.decide(&invoked(create(), "1")), answer("first"), "the SDK's own retry");
    accept(&mut rules, &invoked(create(), "2"), "second");
    assert_eq!(rules.journal().creating(), Creating::Acknowledged);
    assert_eq!(rules.decide(&invoked(create(), "3")), answer("second"));
    assert_eq!(replay(&rules).decide(&create()), answer("second"));

    for (result, expected) in
        [(SendResult::Conflict, Creating::Failed), (SendResult::Unknown, Creating::Unknown)]
    {
        let mut rules = failed_create();
        send(&mut rules, &create(), result);
        assert_eq!(rules.journal().creating(), expected);
    }
    let mut rules = failed_create();
    send(&mut rules, &write("CleanUp", "a"), done(""));
    assert_eq!(rules.journal().creating(), Creating::Failed);
}

#[test]
fn a_second_create_after_an_undo_is_sent() {
    let mut rules =
        after([(create(), done("first")), (Call::new(Effect::Delete, "Delete", "first"), done(""))]);
    assert!(rules.journal().rolled_back());
    send(&mut rules, &create(), done("second"));
    assert!(!rules.journal().rolled_back());
    assert_eq!(rules.decide(&create()), answer("second"));
    assert_eq!(replay(&rules).decide(&create()), answer("second"));
}

#[test]
fn a_replay_sends_a_later_step_again_if_its_operation_failed() {
    let mut first = after([(create(), done("id"))]);
    accept(&mut first, &write("Attach", "a"), "step");
    first.note_progress(operation("step", Failed));
    let mut second = replay(&first);
    assert_eq!(second.decide(&create()), answer("id"));
    assert!(matches!(second.decide(&write("Attach", "a")), Decision::Send(_)));
}

#[test]
fn with_no_profile_a_posted_read_is_sent_each_time_unless_its_reply_never_arrived() {
    let (mut rules, get) = (after([]).without_profile(), write("POST", "getIamPolicy"));
    send(&mut rules, &get, done("before"));
    send(&mut rules, &write("POST", "setIamPolicy"), done(""));
    send(&mut rules, &get, done("after"));

    let mut rules = after([]).without_profile();
    send(&mut rules, &create(), done("id"));
    rules.note_undelivered(&create());
    assert_eq!(rules.decide(&create()), answer("id"));
    assert_eq!(replay(&rules).without_profile().decide(&create()), answer("id"));
}

#[test]
fn a_beta_provider_has_the_profile_of_its_cloud() {
    let wire = |provider| holdfast::catalog::Catalog::of(provider).unwrap().wire();
    assert!(wire("google-beta").is_some() && wire("google-beta") == wire("google"));
    assert_eq!(wire("other-beta"), None);
}
