//! Leader election on a Lease, by compare-and-swap.
//!
//! The lease keeps replicas out of each other's way. It is not what keeps creates safe: the intent does that.

use std::time::Duration;

use jiff::Timestamp;
use k8s_openapi::{
    api::coordination::v1::{Lease, LeaseSpec},
    apimachinery::pkg::apis::meta::v1::MicroTime,
};
use kube::api::ObjectMeta;
use prometheus::IntGauge;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::{
    k8s::{Leadership, describe, post},
    plugin,
};

const NOBODY: &str = "nobody";
const RETRY: Duration = Duration::from_secs(1);
/// A request that hangs must leave time for another, on a new connection.
const PATIENCE: Duration = Duration::from_secs(10);
/// How often a replica that lacks a provider lets a free lease pass, so that one which has them all gets it first.
const DEFERRALS: u32 = 3;

pub struct Election<'a> {
    leadership: &'a Leadership,
    is_leader: Option<&'a IntGauge>,
    duration: Duration,
    /// The lease as last seen, and since when on our own clock. Another's timestamps are never trusted.
    seen: Option<(LeaseSpec, Instant)>,
}

/// When the lease may be taken.
#[derive(Clone, Copy, PartialEq)]
enum Take {
    /// It is only looked at, unless it is ours already or nobody has ever led.
    NotYet,
    IfFree,
    /// If nobody else has led since we did.
    IfOurs,
}

impl<'a> Election<'a> {
    pub fn new(leadership: &'a Leadership, duration: Duration, is_leader: Option<&'a IntGauge>) -> Self {
        Self { leadership, is_leader, duration, seen: None }
    }

    fn show(&self, value: i64) {
        self.is_leader.inspect(|it| it.set(value));
    }

    pub async fn acquire(&mut self, is_ready: impl Fn() -> bool) {
        let (mut last, mut deferrals) = (String::new(), 0);
        loop {
            let take = if is_ready() || deferrals >= DEFERRALS { Take::IfFree } else { Take::NotYet };
            let (began, result) = (Instant::now(), self.try_take(take).await);
            deferrals = if result == Ok(Some(NOBODY.into())) { deferrals + 1 } else { 0 };
            let news = match &result {
                Ok(None) => return self.show(1),
                Ok(Some(holder)) => format!("{holder} holds it"),
                Err(error) => error.clone(),
            };
            if news != last {
                tracing::info!("waiting for the lease: {news}");
            }
            last = news;
            sleep(RETRY).await;
            // While we cannot reach the API server the leader may not either, so that time does not count against it.
            if let (Err(_), Some((_, since))) = (result, &mut self.seen) {
                *since += began.elapsed();
            }
        }
    }

    /// Renews the lease, and returns only when another replica has taken it.
    ///
    /// Before one may, this stops all work in the cloud. It does not give up then: the API server may be away for
    /// everybody, and the ids that could not be saved meanwhile are only in our memory. `on_return` is called
    /// when the lease turns out to be still ours.
    pub async fn keep(&mut self, on_return: impl Fn()) -> String {
        loop {
            let deadline = self.leadership.valid_until();
            let renewal = async {
                sleep(self.duration / 4).await;
                self.renew(Take::IfFree).await
            };
            let rival = match timeout_at(deadline, renewal).await {
                Ok(rival) => rival,
                Err(_) => self.stand_down().await.or_else(|| {
                    on_return();
                    None
                }),
            };
            if let Some(rival) = rival {
                return format!("{rival} has taken it");
            }
        }
    }

    /// Does nothing in the cloud until the lease is ours again, or names the replica that has it.
    async fn stand_down(&mut self) -> Option<String> {
        self.show(0);
        tracing::warn!("the lease has run out; killing the providers, and waiting to see who has it");
        plugin::kill_all().await;
        let rival = self.renew(Take::IfOurs).await;
        if rival.is_none() {
            tracing::info!("leading again");
            self.show(1);
        }
        rival
    }

    /// Tries until the API server answers.
    async fn renew(&mut self, take: Take) -> Option<String> {
        let mut last = String::new();
        loop {
            match self.try_take(take).await {
                Ok(rival) => return rival,
                Err(error) if error == last => {}
                Err(error) => {
                    tracing::warn!("cannot renew the lease: {error}");
                    last = error;
                }
            }
            sleep(RETRY).await;
        }
    }

    /// Lets the next replica start at once, when no provider of ours can be in its way.
    pub async fn release(self) {
        plugin::kill_all().await;
        let release = async {
            let mut lease = self.leadership.api.get(&self.leadership.lease).await?;
            if lease.spec.get_or_insert_default().holder_identity.take().as_ref()
                == Some(&self.leadership.identity)
            {
                self.leadership.api.replace(&self.leadership.lease, &post(), &lease).await?;
            }
            Ok(())
        };
        if let Err(error) = in_time(release).await {
            tracing::warn!("cannot release the lease, so it must run out: {error}");
        }
    }

    async fn try_take(&mut self, take: Take) -> Result<Option<String>, String> {
        in_time(self.take(take)).await
    }

    /// Takes or renews the lease, or names its holder.
    async fn take(&mut self, take: Take) -> kube::Result<Option<String>> {
        let began = Instant::now();
        let existing = self.leadership.api.get_opt(&self.leadership.lease).await?;
        let spec = existing.as_ref().and_then(|lease| lease.spec.clone()).unwrap_or_default();
        if take == Take::IfOurs && spec.holder_identity.as_ref() != Some(&self.leadership.identity) {
            return Ok(Some(spec.holder_identity.unwrap_or_else(|| "another replica".into())));
        }
        if let Some(holder) = self.live_rival(&spec) {
            return Ok(Some(holder));
        }
        let is_anothers =
            existing.is_some() && spec.holder_identity.as_ref() != Some(&self.leadership.identity);
        if take == Take::NotYet && is_anothers {
            return Ok(Some(NOBODY.into()));
        }
        let spec = Some(self.intended(spec));
        match existing {
            Some(lease) => {
                self.leadership.api.replace(&self.leadership.lease, &post(), &Lease { spec, ..lease }).await?
            }
            None => {
                let metadata =
                    ObjectMeta { name: Some(self.leadership.lease.clone()), ..ObjectMeta::default() };
                self.leadership.api.create(&post(), &Lease { metadata, spec }).await?
            }
        };
        self.leadership.extend(began + self.duration * 9 / 10);
        Ok(None)
    }

    fn live_rival(&mut self, spec: &LeaseSpec) -> Option<String> {
        let holder =
            spec.holder_identity.clone().filter(|it| !it.is_empty() && *it != self.leadership.identity)?;
        let since = self.seen.take().filter(|(seen, _)| seen == spec).map_or_else(Instant::now, |(_, at)| at);
        self.seen = Some((spec.clone(), since));
        let lasts =
            Duration::from_secs(spec.lease_duration_seconds.unwrap_or_default().unsigned_abs().into());
        (since.elapsed() < lasts).then_some(holder)
    }

    fn intended(&self, old: LeaseSpec) -> LeaseSpec {
        let now = Some(MicroTime(Timestamp::now()));
        let ours = old.holder_identity.as_ref() == Some(&self.leadership.identity);
        LeaseSpec {
            holder_identity: Some(self.leadership.identity.clone()),
            lease_duration_seconds: Some(self.duration.as_secs_f64().ceil() as i32),
            lease_transitions: Some(old.lease_transitions.map_or(0, |count| count + i32::from(!ours))),
            acquire_time: if ours { old.acquire_time.clone() } else { now.clone() },
            renew_time: now,
            ..old
        }
    }
}

async fn in_time<T>(requests: impl Future<Output = kube::Result<T>>) -> Result<T, String> {
    let answer = timeout(PATIENCE, requests).await.map_err(|_| "the API server did not answer in time")?;
    answer.map_err(|error| describe(&error))
}
