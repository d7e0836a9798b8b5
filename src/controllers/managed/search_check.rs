//! Searching now and then for a resource that was just created, to learn whether the search works in its account.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
    time::{Duration, Instant},
};

use crate::{
    external::ProviderClient,
    lifecycle::{CreateIntent, Location, TagStatus},
    state::Searches,
    sync::lock,
};

/// A create that has succeeded, and whose resource has not been searched for to the end.
pub struct NewResource {
    began: Instant,
    ended: Instant,
    /// Keeps other objects of its type and location from doing the same meanwhile.
    turn: Option<Arc<()>>,
}

impl NewResource {
    pub fn since(began: Instant) -> Self {
        Self { began, ended: Instant::now(), turn: None }
    }
}

#[derive(Default)]
pub struct SearchChecks(Mutex<HashMap<(String, String), Weak<()>>>);

impl SearchChecks {
    /// Searches, if that is due. Returns when to search again, unless there is nothing more to learn. A search that
    /// fails teaches nothing, and is no fault of the object's.
    pub async fn run(
        &self,
        new: &mut NewResource,
        searches: &Searches,
        client: &ProviderClient,
        intent: &CreateIntent,
    ) -> Option<Duration> {
        let (cloud, state) = client.cloud.as_ref().zip(client.state.as_ref())?;
        let is_listed = cloud.kind.entry.list.is_some();
        let held = intent.phase.held().filter(|held| is_listed || held.tag_status == TagStatus::Shown)?;
        let (ty, window) = (&cloud.kind.ty.name, cloud.config.spec.settle_window.0);
        if new.turn.is_none() {
            let history = searches.get(&intent.location, ty).await.ok()?;
            let is_due = history.is_due(window, cloud.kind.entry.is_search_trusted());
            new.turn = Some(is_due.then(|| self.take_turn(&intent.location, ty))??);
        }
        let (delay, waited) = (new.began.elapsed(), new.ended.elapsed());
        let is_found = cloud.search_shows(&held.resource.id, state, &intent.tag.owner).await?;
        if !is_found && waited < window {
            return Some((waited / 2).max(Duration::from_secs(1)).min(window - waited));
        }
        searches.add(&intent.location, ty, is_found.then_some(delay)).await;
        None
    }

    fn take_turn(&self, location: &Location, terraform_type: &str) -> Option<Arc<()>> {
        let (mut turns, key) = (lock(&self.0), (location.to_string(), terraform_type.to_owned()));
        turns.retain(|_, turn| turn.strong_count() > 0);
        let turn = (!turns.contains_key(&key)).then(Arc::default)?;
        turns.insert(key, Arc::downgrade(&turn));
        Some(turn)
    }
}
