//! Which Apply, if any, a request on a listener belongs to.

use std::sync::{Arc, Mutex};
use std::{cell::LazyCell, collections::VecDeque};

use http::Uri;

use super::apply::{ActiveApply, Attribution};
use super::{profile::id_at, user_agent::has_token};
use crate::sync::lock;

/// How many ended guards a listener remembers. A late request comes within seconds of its Apply.
const MAX_ENDED: usize = 1024;

/// The Applies that are under way on one listener.
pub(super) struct ActiveApplies(Mutex<State>);

#[derive(Default)]
struct State {
    live: Vec<Arc<ActiveApply>>,
    retired: VecDeque<Attribution>,
    open_tunnels: usize,
    has_carried_requests: bool,
}

impl ActiveApplies {
    /// An endpoint that bypasses the gate counts as a tunnel that never closes.
    pub fn new(bypassed: bool) -> Self {
        Self(Mutex::new(State { open_tunnels: bypassed.into(), ..State::default() }))
    }

    /// Adds a guard. One that had the same attribution is ended, and its journal is no longer trusted.
    pub fn add(&self, apply: Arc<ActiveApply>) {
        let mut state = lock(&self.0);
        for displaced in state.live.extract_if(.., |other| other.attribution == apply.attribution) {
            let mut observed = displaced.observed();
            (observed.ended, observed.seen) = (true, false);
        }
        state.retired.retain(|attribution| *attribution != apply.attribution);
        apply.observed().tunnelled = state.open_tunnels > 0;
        state.live.push(apply);
    }

    pub fn retire(&self, apply: &Arc<ActiveApply>) {
        let mut state = lock(&self.0);
        if std::mem::replace(&mut apply.observed().ended, true) {
            return;
        }
        state.live.retain(|other| !Arc::ptr_eq(other, apply));
        // Another resource's operation may have cause to write to this one.
        if !matches!(apply.attribution, Attribution::Resource(_)) {
            state.retired.push_front(apply.attribution.clone());
        }
        state.retired.truncate(MAX_ENDED);
    }

    /// The guard that a request belongs to.
    pub fn owner(&self, user_agent: &str, uri: &Uri, resource: Option<&str>) -> Option<Arc<ActiveApply>> {
        let mut state = lock(&self.0);
        state.has_carried_requests = true;
        let poll = LazyCell::new(|| id_at(uri));
        let fit = |apply: &ActiveApply| match &apply.attribution {
            Attribution::Resource(_) if lock(&apply.rules).follows(*poll) => Some(1),
            Attribution::Resource(own) => (Some(own.as_str()) == resource).then_some(0),
            attribution => match_length(attribution, user_agent),
        };
        let matches = state.live.iter().filter_map(|apply| Some((fit(apply)?, apply)));
        matches.max_by_key(|(length, _)| *length).map(|(_, apply)| apply.clone())
    }

    pub fn has_carried_requests(&self) -> bool {
        lock(&self.0).has_carried_requests
    }

    /// Whether a write that has no guard may go. It may not if its guard has ended.
    pub fn admit_stray_write(&self, user_agent: &str) -> bool {
        let state = lock(&self.0);
        if state.retired.iter().any(|attribution| match_length(attribution, user_agent).is_some()) {
            return false;
        }
        // It might be any Apply's, so none of them can now prove that it sent nothing.
        state.live.iter().for_each(|apply| apply.observed().stray_write = true);
        true
    }

    /// Anything may pass through a tunnel, so no journal is complete while one is open.
    pub fn open_tunnel(&self) -> OpenTunnel<'_> {
        let mut state = lock(&self.0);
        state.open_tunnels += 1;
        state.live.iter().for_each(|apply| apply.observed().tunnelled = true);
        OpenTunnel(self)
    }
}

pub(super) struct OpenTunnel<'a>(&'a ActiveApplies);

impl Drop for OpenTunnel<'_> {
    fn drop(&mut self) {
        lock(&self.0.0).open_tunnels -= 1;
    }
}

/// Whether an attribution matches a request, and with how long a token.
fn match_length(attribution: &Attribution, user_agent: &str) -> Option<usize> {
    let Attribution::Token(token) = attribution else { return Some(0) };
    has_token(user_agent, token).then_some(token.len())
}
