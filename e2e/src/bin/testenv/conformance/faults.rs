//! Each group's fault, set for one batch of creates.

use std::collections::BTreeMap;
use std::sync::Arc;

use holdfast_e2e::prelude::*;
use holdfast_e2e::proxy::{Fault, Tenant};
use parking_lot::Mutex;

use super::checks::{Baseline, invocation};
use super::owners::Owners;

/// What becomes of every create in a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disruption {
    /// Nothing.
    None,
    /// The operator is killed once it has journalled the creating write's reply, and before anything else is sent.
    KillAfterFirst,
    /// The operator is killed once the cloud has carried out the last write, whose reply never comes.
    KillAfterLast,
    /// The creating write's reply is lost.
    LostReply,
    /// The creating write never arrives, and nothing says so.
    LostRequest,
    /// The cloud carries out the creating write twice, and nobody is told. The count must notice.
    Doubled,
}

impl Disruption {
    /// What the names in its group start with.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::None => "base-",
            Self::KillAfterFirst => "first-",
            Self::KillAfterLast => "last-",
            Self::LostReply => "lost-",
            Self::LostRequest => "unsent-",
            Self::Doubled => "doubled-",
        }
    }

    pub fn step(self) -> &'static str {
        match self {
            Self::None | Self::Doubled => "create",
            Self::KillAfterFirst => "kill after the first write",
            Self::KillAfterLast => "kill after the last write",
            Self::LostReply => "lost reply",
            Self::LostRequest => "lost request",
        }
    }

    pub fn is_kill(self) -> bool {
        matches!(self, Self::KillAfterFirst | Self::KillAfterLast)
    }
}

/// One create, as far as it has come.
struct TrackedCreate {
    /// The place among its writes of the one that meets the fault.
    target: usize,
    writes: usize,
    /// The SDK's id for that write.
    invocation: Option<String>,
    caught: bool,
}

/// The faults that lie in wait for some creates.
#[derive(Clone)]
pub struct Injector {
    owners: Owners,
    tracked: Arc<Mutex<BTreeMap<usize, TrackedCreate>>>,
}

impl Injector {
    pub fn new(
        disruption: Disruption,
        owners: &Owners,
        baselines: impl Iterator<Item = (usize, Baseline)>,
    ) -> Self {
        let tracked = |(at, baseline): (usize, Baseline)| {
            let target =
                if disruption == Disruption::KillAfterLast { baseline.writes - 1 } else { baseline.creating };
            (at, TrackedCreate { target, writes: 0, invocation: None, caught: false })
        };
        Self { owners: owners.clone(), tracked: Arc::new(Mutex::new(baselines.map(tracked).collect())) }
    }

    pub fn set(&self, disruption: Disruption, cloud: &Tenant, api_server: &Tenant) -> Vec<Fault> {
        let at_target = || cloud.on_writes().when(self.test(TrackedCreate::catches));
        match disruption {
            Disruption::None => Vec::new(),
            Disruption::Doubled => vec![at_target().double()],
            Disruption::LostRequest => vec![at_target().lose_request(Loss::Reset)],
            Disruption::KillAfterLast => vec![at_target().hold_reply()],
            Disruption::LostReply => {
                // The SDK's re-send under an idempotency token would succeed, and leave the search untried.
                let resent = |tracked: &mut TrackedCreate, call: &Call| {
                    tracked.invocation.take_if(|it| invocation(call).as_ref() == Some(it)).is_some()
                };
                let error = CloudError::new(400, "ReplyLost", "The test environment lost this reply too.");
                vec![
                    cloud.on_writes().when(self.test(resent)).commit_then_fail(error),
                    at_target().lose_reply(Loss::Reset),
                ]
            }
            Disruption::KillAfterFirst => {
                let (injector, busy) = (
                    self.clone(),
                    CloudError::new(500, "InternalError", "the test environment is in the way"),
                );
                // Holding such a save would hold up the reconciles of other objects.
                let outcomes =
                    api_server.on_writes().when(move |call| injector.saves_outcome(call)).refuse(busy);
                vec![cloud.on("*").when(self.test(TrackedCreate::is_past)).hold(), outcomes]
            }
        }
    }

    /// Whether an example's create is one of those to catch, and has not been.
    pub fn awaits(&self, at: usize) -> bool {
        self.tracked.lock().get(&at).is_some_and(|tracked| !tracked.caught)
    }

    pub fn targets(&self, at: usize) -> bool {
        self.tracked.lock().contains_key(&at)
    }

    pub fn caught(&self) -> usize {
        self.tracked.lock().values().filter(|tracked| tracked.caught).count()
    }

    fn test(&self, test: fn(&mut TrackedCreate, &Call) -> bool) -> impl Fn(&Call) -> bool + use<> {
        let Self { owners, tracked } = self.clone();
        move |call| {
            owners.of(call).is_some_and(|at| tracked.lock().get_mut(&at).is_some_and(|it| test(it, call)))
        }
    }

    /// Whether the call saves how a create ended. One that saves the creating write's reply catches that create.
    fn saves_outcome(&self, call: &Call) -> bool {
        let Some((at, state)) = self.owners.of_state(call) else { return false };
        let mut all = self.tracked.lock();
        let Some(tracked) = all.get_mut(&at) else { return false };
        let mut journal = state["create"]["journal"]["entries"].as_array().into_iter().flatten();
        tracked.caught |= journal.any(|entry| entry["role"] == "creating" && entry["reply"].is_object());
        state["claim"]["phase"].is_object()
    }
}

impl TrackedCreate {
    /// Counts a write, and says whether it is the target.
    fn catches(&mut self, write: &Call) -> bool {
        let is_target = self.writes == self.target;
        self.writes += 1;
        if is_target {
            (self.invocation, self.caught) = (invocation(write), true);
        }
        is_target
    }

    /// Counts a call, and says whether it comes after the target.
    fn is_past(&mut self, call: &Call) -> bool {
        let is_past = self.writes > self.target;
        self.writes += usize::from(call.write);
        is_past
    }
}
