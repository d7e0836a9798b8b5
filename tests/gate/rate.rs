//! The rate limit.

use std::sync::{Arc, Mutex};

use futures::future::join_all;
use holdfast::gate::{Priority, RateLimit};
use tokio::time::{Duration, Instant, sleep};

use crate::env::{TestEnv, query};
use crate::wire::reply;

#[tokio::test(start_paused = true)]
async fn turns_are_evenly_spaced_and_idle_time_is_not_saved_up() {
    let limit = RateLimit::new(10.0);
    sleep(Duration::from_secs(60)).await;
    let start = Instant::now();
    let turn = |_| async {
        limit.acquire(Priority::Ordinary).await;
        start.elapsed().as_millis()
    };
    assert_eq!(join_all((0..4).map(turn)).await, [0, 100, 200, 300]);
}

#[tokio::test(start_paused = true)]
async fn a_create_goes_before_the_queue() {
    let (limit, order) = (RateLimit::new(1.0), Mutex::new(Vec::new()));
    let turn = async |priority| {
        limit.acquire(priority).await;
        order.lock().unwrap().push(priority);
    };
    join_all([Priority::Ordinary; 10].into_iter().chain([Priority::Create]).map(&turn)).await;
    assert_eq!(order.lock().unwrap()[2], Priority::Create);
}

#[tokio::test]
async fn listeners_share_a_limit_that_spares_credentials() {
    let limit = Arc::new(RateLimit::new(0.001));
    let env = TestEnv::with(&[], |listener| listener.rate_limit = Some(limit.clone()));
    let cloud = env.cloud(|_, _| async { Some(reply(200, "")) }).await;
    env.ask(&cloud, &query("ec2", "", "Action=DescribeVpcs")).await;
    assert_eq!(env.ask(&cloud, &query("sts", "", "Action=AssumeRole")).await.status(), 200);

    tokio::time::pause();
    let start = Instant::now();
    limit.acquire(Priority::Ordinary).await;
    assert!((500..=1000).contains(&start.elapsed().as_secs()), "one turn was taken");
}
