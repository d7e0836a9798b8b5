//! Which create, if any, a request on a listener belongs to.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use super::create::{ActiveCreate, Attribution};
use crate::sync::lock;

/// How many ended guards a listener remembers. A late request comes within seconds of its Apply.
const MAX_ENDED: usize = 1024;

/// The token for the User-Agent of updates and deletes. A write with no token at all might be any create's, so
/// it keeps every create that is under way from proving that it sent nothing.
pub const NOT_A_CREATE: &str = "holdfast-change/1.0.0";

/// The creates that are under way on one listener.
pub(super) struct ActiveCreates(Mutex<State>);

#[derive(Default)]
struct State {
    live: Vec<Arc<ActiveCreate>>,
    retired: VecDeque<Attribution>,
    open_tunnels: usize,
}

impl ActiveCreates {
    /// An endpoint that bypasses the gate counts as a tunnel that never closes.
    pub fn new(bypassed: bool) -> Self {
        Self(Mutex::new(State { open_tunnels: bypassed.into(), ..State::default() }))
    }

    /// Adds a guard. One that had the same attribution is ended, and its journal is no longer trusted.
    pub fn add(&self, create: Arc<ActiveCreate>) {
        let mut state = lock(&self.0);
        for displaced in state.live.extract_if(.., |other| other.attribution == create.attribution) {
            let mut observed = displaced.observed();
            (observed.ended, observed.seen) = (true, false);
        }
        state.retired.retain(|attribution| *attribution != create.attribution);
        create.observed().tunnelled = state.open_tunnels > 0;
        state.live.push(create);
    }

    pub fn retire(&self, create: &Arc<ActiveCreate>) {
        let mut state = lock(&self.0);
        if std::mem::replace(&mut create.observed().ended, true) {
            return;
        }
        state.live.retain(|other| !Arc::ptr_eq(other, create));
        state.retired.push_front(create.attribution.clone());
        state.retired.truncate(MAX_ENDED);
    }

    /// The guard that a request belongs to.
    pub fn owner(&self, user_agent: &str) -> Option<Arc<ActiveCreate>> {
        let state = lock(&self.0);
        let matches = state
            .live
            .iter()
            .filter_map(|create| Some((match_length(&create.attribution, user_agent)?, create)));
        matches.max_by_key(|(length, _)| *length).map(|(_, create)| create.clone())
    }

    /// Whether a write that has no guard may go. It may not if its guard has ended.
    pub fn admit_stray_write(&self, user_agent: &str) -> bool {
        let state = lock(&self.0);
        if state.retired.iter().any(|attribution| match_length(attribution, user_agent).is_some()) {
            return false;
        }
        if !user_agent.contains(NOT_A_CREATE) {
            state.live.iter().for_each(|create| create.observed().stray_write = true);
        }
        true
    }

    /// Anything may pass through a tunnel, so no journal is complete while one is open.
    pub fn open_tunnel(&self) -> OpenTunnel<'_> {
        let mut state = lock(&self.0);
        state.open_tunnels += 1;
        state.live.iter().for_each(|create| create.observed().tunnelled = true);
        OpenTunnel(self)
    }
}

pub(super) struct OpenTunnel<'a>(&'a ActiveCreates);

impl Drop for OpenTunnel<'_> {
    fn drop(&mut self) {
        lock(&self.0.0).open_tunnels -= 1;
    }
}

/// Whether an attribution matches a request, and with how long a token. One token may be the start of another.
fn match_length(attribution: &Attribution, user_agent: &str) -> Option<usize> {
    let Attribution::Token(token) = attribution else { return Some(0) };
    let stands_alone = |(at, _)| {
        !user_agent[..at].ends_with(char::is_alphanumeric)
            && !user_agent[at + token.len()..].starts_with(char::is_alphanumeric)
    };
    (!token.is_empty() && user_agent.match_indices(token.as_str()).any(stands_alone)).then_some(token.len())
}
