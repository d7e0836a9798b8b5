//! Which create, if any, a request on a lane belongs to.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use super::lock;
use super::watch::{Attribution, Watch};

/// How many ended guards a lane remembers. A straggler trails its Apply by seconds, not by a thousand creates.
const MAX_RETIRED: usize = 1024;

/// The token for the User-Agent of updates and deletes. A write with no token at all might be any create's, so
/// it keeps every create that is under way from proving that it sent nothing.
pub const NOT_A_CREATE: &str = "holdfast-change/1.0.0";

/// The guards of one lane.
pub(super) struct Roster(Mutex<State>);

#[derive(Default)]
struct State {
    live: Vec<Arc<Watch>>,
    retired: VecDeque<Attribution>,
    open_tunnels: usize,
}

impl Roster {
    /// A way round the gate is as a tunnel that never closes.
    pub fn new(bypassed: bool) -> Self {
        Self(Mutex::new(State { open_tunnels: bypassed.into(), ..State::default() }))
    }

    /// Adds a guard. One that had the same attribution is ended, and no longer vouches for its journal.
    pub fn enrol(&self, watch: Arc<Watch>) {
        let mut state = lock(&self.0);
        for displaced in state.live.extract_if(.., |other| other.attribution == watch.attribution) {
            let mut notes = displaced.notes();
            (notes.ended, notes.seen) = (true, false);
        }
        state.retired.retain(|attribution| *attribution != watch.attribution);
        watch.notes().tunnelled = state.open_tunnels > 0;
        state.live.push(watch);
    }

    pub fn retire(&self, watch: &Arc<Watch>) {
        let mut state = lock(&self.0);
        if std::mem::replace(&mut watch.notes().ended, true) {
            return;
        }
        state.live.retain(|other| !Arc::ptr_eq(other, watch));
        state.retired.push_front(watch.attribution.clone());
        state.retired.truncate(MAX_RETIRED);
    }

    /// The guard that a request belongs to.
    pub fn owner(&self, user_agent: &str) -> Option<Arc<Watch>> {
        let state = lock(&self.0);
        let claims =
            state.live.iter().filter_map(|watch| Some((claim(&watch.attribution, user_agent)?, watch)));
        claims.max_by_key(|(strength, _)| *strength).map(|(_, watch)| watch.clone())
    }

    /// Whether a write that has no guard may go. It may not if its guard has ended.
    pub fn admit_stray_write(&self, user_agent: &str) -> bool {
        let state = lock(&self.0);
        if state.retired.iter().any(|attribution| claim(attribution, user_agent).is_some()) {
            return false;
        }
        if !user_agent.contains(NOT_A_CREATE) {
            state.live.iter().for_each(|watch| watch.notes().stray_write = true);
        }
        true
    }

    /// Anything may pass through a tunnel, so no guard is whole while one is open.
    pub fn open_tunnel(&self) -> OpenTunnel<'_> {
        let mut state = lock(&self.0);
        state.open_tunnels += 1;
        state.live.iter().for_each(|watch| watch.notes().tunnelled = true);
        OpenTunnel(self)
    }
}

pub(super) struct OpenTunnel<'a>(&'a Roster);

impl Drop for OpenTunnel<'_> {
    fn drop(&mut self) {
        lock(&self.0.0).open_tunnels -= 1;
    }
}

/// How strongly an attribution claims a request, if at all. One token may be the start of another.
fn claim(attribution: &Attribution, user_agent: &str) -> Option<usize> {
    let Attribution::Token(token) = attribution else { return Some(0) };
    let stands_alone = |(at, _)| {
        !user_agent[..at].ends_with(char::is_alphanumeric)
            && !user_agent[at + token.len()..].starts_with(char::is_alphanumeric)
    };
    (!token.is_empty() && user_agent.match_indices(token.as_str()).any(stands_alone)).then_some(token.len())
}
