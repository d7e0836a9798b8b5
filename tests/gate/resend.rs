//! What the journal keeps of a creating write: whether it has the ownership tag, and its bytes if it has a token.

use holdfast::gate::{Creating, GuardOptions, Journal};
use serde_json::json;

use crate::env::{Store, TestEnv, query};
use crate::wire::{Cloud, reply};

fn create(apply: &str, token: &str) -> String {
    query("ec2", apply, &format!("Action=CreateNatGateway&SubnetId=a&ClientToken={token}"))
}

/// A cloud that has lost its reply to one create, and the journal that this left.
async fn lost_reply(env: &TestEnv) -> (Cloud, Journal) {
    let cloud = env.cloud(|_, earlier| async move { (earlier > 0).then(|| reply(200, "nat-1")) }).await;
    let guard = env.listener.guard(Store::new().options("t1"));
    assert_eq!(env.ask(&cloud, &create("t1", "first")).await.status(), 502);
    (cloud, guard.finish().await.journal)
}

#[tokio::test]
async fn a_replay_with_a_new_token_sends_the_first_request_in_its_place() {
    let env = TestEnv::new();
    let (cloud, journal) = lost_reply(&env).await;
    assert!(journal.can_replay());

    let guard = env.listener.guard(GuardOptions { journal, ..Store::new().options("t2") });
    assert_eq!(env.ask(&cloud, &create("t2", "second")).await.text(), "nat-1");
    let sent: Vec<_> =
        cloud.requests().iter().map(|it| (it.text(), it.header("user-agent").map(String::from))).collect();
    assert!(sent.len() == 2 && sent[0] == sent[1] && sent[0].0.ends_with("=first"), "{sent:?}");
    let journal = guard.finish().await.journal;
    assert_eq!(journal.creating(), Creating::Acknowledged);
    assert!(!json!(journal).to_string().contains("Signature"), "the signed request is still kept");
}

#[tokio::test]
async fn a_request_whose_token_may_be_forgotten_is_not_sent_again() {
    let env = TestEnv::new();
    let (cloud, journal) = lost_reply(&env).await;
    let mut journal = json!(journal);
    journal["entries"][0]["sent"]["expires"] = json!("2020-01-01T00:00:00Z");

    let journal = serde_json::from_value(journal).unwrap();
    let guard = env.listener.guard(GuardOptions { journal, ..Store::new().options("t2") });
    assert_eq!(env.ask(&cloud, &create("t2", "second")).await.status(), 400);
    assert_eq!((cloud.requests().len(), guard.finish().await.journal.can_replay()), (1, false));
}

#[tokio::test]
async fn the_journal_says_whether_the_creating_write_has_the_tag() {
    for (form, tagged) in [("Action=CreateVpc&Tag.1.Value=0wner", true), ("Action=CreateVpc", false)] {
        let (env, store) = (TestEnv::new(), Store::new());
        let cloud = env.cloud(|_, _| async { None }).await;
        let _guard = env.listener.guard(GuardOptions { owner: Some("0wner".into()), ..store.options("t1") });
        env.ask(&cloud, &query("ec2", "t1", form)).await;
        assert_eq!((store.journal().carried_tag(), store.journal().can_resend()), (Some(tagged), false));
    }
}
