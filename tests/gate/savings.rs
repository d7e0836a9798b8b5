//! The writes and the calls that a create does without.

use std::{sync::Arc, time::Duration};

use holdfast::gate::{Creating, Guard, GuardOptions};
use tokio::sync::Notify;

use crate::creates::{counting, create};
use crate::env::{Store, TestEnv, query};
use crate::wire::reply;

fn describe(token: &str, id: &str) -> String {
    query("ec2", token, &format!("Action=DescribeVpcs&VpcId.1={id}"))
}

fn deferring(env: &TestEnv, store: &Arc<Store>) -> Guard {
    env.listener.guard(GuardOptions { may_defer_reply: true, ..store.options("t1") })
}

#[tokio::test]
async fn a_deferred_reply_is_delivered_first_and_saved_if_the_create_goes_on() {
    let (env, saving) = (TestEnv::new(), Arc::new(Notify::new()));
    let allowed = saving.clone();
    let store = Store::with(move |earlier| {
        let allowed = allowed.clone();
        async move {
            if earlier > 0 {
                allowed.notified().await;
            }
            Ok(())
        }
    });
    let (cloud, _guard) = (counting(&env).await, deferring(&env, &store));
    assert_eq!(env.ask(&cloud, &create("t1")).await.text(), "reply-0");
    assert_eq!(store.journal().creating(), Creating::Unknown);
    saving.notify_one();
    while store.journal().creating() != Creating::Acknowledged {
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

#[tokio::test]
async fn a_deferred_reply_is_saved_before_the_next_write_leaves() {
    let (env, store) = (TestEnv::new(), Store::new());
    let seen = store.clone();
    let cloud = env
        .cloud(move |_, _| std::future::ready(Some(reply(200, &format!("{:?}", seen.journal().creating())))))
        .await;
    let _guard = deferring(&env, &store);
    env.ask(&cloud, &create("t1")).await;
    let next = query("ec2", "t1", "Action=ModifyVpcAttribute&VpcId=a");
    assert_eq!(env.ask(&cloud, &next).await.text(), "Acknowledged");
}

#[tokio::test]
async fn the_first_read_gets_only_what_its_own_create_read_after_its_last_write() {
    let env = TestEnv::new();
    let (cloud, guard) = (counting(&env).await, env.listener.guard(Store::new().options("t1")));
    let modify = query("ec2", "t1", "Action=ModifyVpcAttribute&VpcId=a");
    for request in [create("t1"), describe("t1", "early"), modify, describe("t1", "a"), describe("t1", "a")] {
        env.ask(&cloud, &request).await;
    }
    drop(guard.finish().await);
    assert!(env.listener.reread("t2").is_none());

    let rereading = env.listener.reread("t1");
    let mut replies = Vec::new();
    for (token, id) in [("t2", "a"), ("t1", "early"), ("t1", "a"), ("t1", "a"), ("t1", "a")] {
        replies.push(env.ask(&cloud, &describe(token, id)).await.text());
    }
    assert_eq!(replies, ["reply-5", "reply-6", "reply-4", "reply-4", "reply-7"]);
    drop(rereading);
    assert!(env.listener.reread("t1").is_none());
}

#[tokio::test]
async fn an_error_is_never_given_again_and_takes_the_reply_before_it_away() {
    let env = TestEnv::new();
    let cloud =
        env.cloud(|_, earlier| async move { Some(reply(if earlier == 2 { 404 } else { 200 }, "")) }).await;
    let guard = env.listener.guard(Store::new().options("t1"));
    for request in [create("t1"), describe("t1", "a"), describe("t1", "a")] {
        env.ask(&cloud, &request).await;
    }
    drop(guard.finish().await);
    assert!(env.listener.reread("t1").is_none());
}
