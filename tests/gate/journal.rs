//! The stored format. A journal outlives the operator that wrote it, so neither its layout nor its hashes may change.

use holdfast::gate::rules::{Call, Decision, Effect, Rules, SendResult};
use holdfast::gate::{Creating, Journal};

use crate::profiles::aws_call;
use crate::rules::{after, done, read, write};

const FIXTURE: &str = include_str!("journal-v1.json");

fn sample() -> Journal {
    let real = |kind, body: &str| aws_call(kind, body.as_bytes());
    let steps = [
        (read("name"), done("absent")),
        (
            real("application/x-www-form-urlencoded", "Action=CreateVpc&Tag.1.Key=a&ClientToken=t"),
            done("vpc-1"),
        ),
        (real("application/json", r#"{"a":[1,1.5,true,null,"b"]}"#), SendResult::Refused),
        (real("text/xml", r#"<A b="c"><D>e</D></A>"#), SendResult::Conflict),
        (write("Set", "lost"), SendResult::Unknown),
        (write("Set", "held"), SendResult::NotSent),
        (Call::new(Effect::Delete, "Delete", "vpc-1"), done("")),
    ];
    after(steps).journal().clone()
}

#[test]
fn the_format_is_pinned() {
    assert_eq!(serde_json::to_string_pretty(&sample()).unwrap(), FIXTURE.trim_end());
    let journal: Journal = serde_json::from_str(FIXTURE).unwrap();
    assert_eq!(journal, sample());
    assert_eq!(journal.creating(), Creating::Acknowledged);
    assert!(journal.can_replay() && journal.has_unanswered() && journal.rolled_back());
}

#[test]
fn a_later_format_is_not_taken_for_an_empty_journal() {
    assert!(serde_json::from_str::<Journal>(&FIXTURE.replace("\"v1\"", "\"v3\"")).is_err());
    assert!(serde_json::from_str::<Journal>("{}").is_err());
}

#[test]
fn debug_output_holds_no_reply() {
    assert!(!format!("{:?}", sample()).contains("vpc-1"));
}

#[test]
fn a_salt_changes_every_hash_and_a_replay_still_finds_its_request() {
    let call = write("Create", "password=1234");
    let stored = |salt| {
        let mut rules = Rules::new(Journal::new([salt; 16]), None);
        let Decision::Send(ticket) = rules.decide(&call) else { panic!("it was not sent") };
        rules.settle(ticket, done("made"));
        serde_json::to_value(rules.journal()).unwrap()
    };
    let [one, other] = [1, 2].map(stored);
    for hash in ["/entries/0/request", "/entries/0/target"] {
        assert_ne!(one.pointer(hash).unwrap(), other.pointer(hash).unwrap());
    }
    let mut replay = Rules::new(serde_json::from_value(one).unwrap(), None);
    assert!(matches!(replay.decide(&call), Decision::Answer(reply) if reply.body == "made"));
}
