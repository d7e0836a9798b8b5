//! Faults: which calls they meet, how often, and what they do.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::sync::watch;

use super::{Call, CloudError, Reply, Tenant};
use crate::wait::PATIENCE;

/// How a sender learns that no reply is coming.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The connection is cut.
    Reset,
    /// A load balancer answers 502.
    BadGateway,
    /// A load balancer answers 504.
    GatewayTimeout,
}

type Filter = Box<dyn Fn(&Call) -> bool + Send + Sync>;
type Edit = Box<dyn Fn(&Call, &mut Reply) + Send + Sync>;

pub(super) enum Effect {
    Refuse(CloudError),
    LoseRequest(Loss),
    LoseReply(Loss),
    CommitThenFail(CloudError),
    Answer(Reply),
    Empty,
    NotFound,
    Stale(Timestamp),
    Rewrite(Edit),
    Delay(Duration),
    Double,
    Hold,
    HoldReply,
    LandLate(Loss),
}

/// A fault in the making: narrow it, then end with what it does. It meets every matching call unless it is
/// given a count or a fraction. Where several faults match a call, the one that was added first applies.
#[must_use = "a rule does nothing until it is given an effect"]
pub struct Rule {
    tenant: Tenant,
    filters: Vec<Filter>,
    after: Option<String>,
    skip: usize,
    limit: usize,
    chance: Option<(f64, fastrand::Rng)>,
}

impl Rule {
    pub(super) fn new(tenant: Tenant) -> Self {
        Self { tenant, filters: Vec::new(), after: None, skip: 0, limit: usize::MAX, chance: None }
    }

    /// Only calls that pass this test too. The test must not look at the request log.
    pub fn when(mut self, test: impl Fn(&Call) -> bool + Send + Sync + 'static) -> Self {
        self.filters.push(Box::new(test));
        self
    }

    /// Only calls that [mention](Call::mentions) this text.
    pub fn mentioning(self, text: &str) -> Self {
        let text = text.to_owned();
        self.when(move |call| call.mentions(&text))
    }

    /// Only once the cloud has carried out an operation that fits this pattern.
    pub fn after(self, operation: &str) -> Self {
        Self { after: Some(operation.to_owned()), ..self }
    }

    /// Lets the first `count` matching calls pass.
    pub fn skip(self, count: usize) -> Self {
        Self { skip: count, ..self }
    }

    /// At most `count` calls.
    pub fn times(self, count: usize) -> Self {
        Self { limit: count, ..self }
    }

    /// One call.
    pub fn once(self) -> Self {
        self.times(1)
    }

    /// This share of the matching calls, drawn from `seed`.
    pub fn fraction(self, share: f64, seed: u64) -> Self {
        Self { chance: Some((share, fastrand::Rng::with_seed(seed))), ..self }
    }

    /// Answers with an error. The cloud never sees the call.
    pub fn refuse(self, error: CloudError) -> Fault {
        self.arm("refused", Effect::Refuse(error))
    }

    /// Loses the request on its way to the cloud.
    pub fn lose_request(self, loss: Loss) -> Fault {
        self.arm("request lost", Effect::LoseRequest(loss))
    }

    /// Lets the cloud act, then loses its reply.
    pub fn lose_reply(self, loss: Loss) -> Fault {
        self.arm("reply lost", Effect::LoseReply(loss))
    }

    /// Lets the cloud act, then answers with an error.
    pub fn commit_then_fail(self, error: CloudError) -> Fault {
        self.arm("failed after commit", Effect::CommitThenFail(error))
    }

    /// Answers with this reply. The cloud never sees the call.
    pub fn answer(self, reply: Reply) -> Fault {
        self.arm("answered", Effect::Answer(reply))
    }

    /// Answers a read with a 200 that lists nothing.
    pub fn answer_empty(self) -> Fault {
        self.arm("empty", Effect::Empty)
    }

    /// Answers a read as the cloud does when the resource does not exist.
    pub fn answer_not_found(self) -> Fault {
        self.arm("not found", Effect::NotFound)
    }

    /// Answers a read as the cloud last answered the same read before now, or else as not found.
    pub fn answer_stale(self) -> Fault {
        self.arm("stale", Effect::Stale(Timestamp::now()))
    }

    /// Edits the cloud's reply.
    pub fn rewrite(self, edit: impl Fn(&Call, &mut Reply) + Send + Sync + 'static) -> Fault {
        self.arm("rewritten", Effect::Rewrite(Box::new(edit)))
    }

    /// Replaces text in the cloud's reply.
    pub fn replace(self, from: &str, to: &str) -> Fault {
        let (from, to) = (from.to_owned(), to.to_owned());
        self.rewrite(move |_, reply| reply.body = reply.text().replace(&from, &to).into())
    }

    /// Makes the call slow.
    pub fn delay(self, by: Duration) -> Fault {
        self.arm("delayed", Effect::Delay(by))
    }

    /// Has the cloud carry the request out twice. The request log and the sender know only of the second time.
    pub fn double(self) -> Fault {
        self.arm("doubled", Effect::Double)
    }

    /// Holds the request before the cloud sees it. Once released it lands, even if its sender has died.
    pub fn hold(self) -> Fault {
        self.arm("held", Effect::Hold)
    }

    /// Lets the cloud act, then holds its reply.
    pub fn hold_reply(self) -> Fault {
        self.arm("reply held", Effect::HoldReply)
    }

    /// Fails the sender at once, and lets the request land when the fault is released.
    pub fn land_late(self, loss: Loss) -> Fault {
        self.arm("landed late", Effect::LandLate(loss))
    }

    fn arm(self, name: &'static str, effect: Effect) -> Fault {
        let Self { tenant, filters, after, skip, limit, chance } = self;
        let budget = Mutex::new(Budget { skip, limit, chance });
        let (hits, verdict) = (watch::Sender::default(), watch::Sender::default());
        let fault = Fault(Arc::new(Armed { name, effect, filters, after, budget, hits, verdict }));
        tenant.add(fault.clone());
        fault
    }
}

struct Budget {
    skip: usize,
    limit: usize,
    chance: Option<(f64, fastrand::Rng)>,
}

impl Budget {
    fn spend(&mut self) -> bool {
        if self.skip > 0 {
            self.skip -= 1;
            return false;
        }
        let hit = self.limit > 0 && self.chance.as_mut().is_none_or(|(share, rng)| rng.f64() < *share);
        self.limit -= usize::from(hit);
        hit
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Release,
    Discard,
}

struct Armed {
    name: &'static str,
    effect: Effect,
    filters: Vec<Filter>,
    after: Option<String>,
    budget: Mutex<Budget>,
    hits: watch::Sender<Vec<Call>>,
    verdict: watch::Sender<Option<Verdict>>,
}

/// A fault in force. It lasts until it is ended or its scenario is over; dropping the handle changes nothing.
#[derive(Clone)]
pub struct Fault(Arc<Armed>);

impl Fault {
    /// Waits until the fault has met a call, and returns it. A held reply counts once the cloud has acted.
    pub async fn hit(&self) -> Result<Call> {
        self.hit_times(1).await
    }

    /// Waits until the fault has met `count` calls, and returns the last of those.
    pub async fn hit_times(&self, count: usize) -> Result<Call> {
        let mut hits = self.0.hits.subscribe();
        let enough = tokio::time::timeout(PATIENCE, hits.wait_for(|hits| hits.len() >= count)).await.ok();
        let call = enough.and_then(|hits| hits.ok()?.get(count.saturating_sub(1)).cloned());
        call.with_context(|| {
            format!("the fault `{}` met {} calls of {count} in {PATIENCE:?}", self.0.name, self.hits())
        })
    }

    /// How many calls the fault has met.
    pub fn hits(&self) -> usize {
        self.0.hits.borrow().len()
    }

    /// Ends the fault. Whatever it holds goes on its way.
    pub fn release(&self) {
        self.end(Verdict::Release);
    }

    /// Ends the fault. Whatever it holds is lost, and the sender's connection is cut.
    pub fn discard(&self) {
        self.end(Verdict::Discard);
    }

    fn end(&self, verdict: Verdict) {
        self.0.verdict.send_modify(|current| *current = current.or(Some(verdict)));
    }

    pub(super) fn has_ended(&self) -> bool {
        self.0.verdict.borrow().is_some()
    }

    pub(super) fn name(&self) -> &'static str {
        self.0.name
    }

    pub(super) fn effect(&self) -> &Effect {
        &self.0.effect
    }

    /// Whether the fault applies to `call`, which uses up one of its turns.
    pub(super) fn takes(&self, call: &Call, earlier: &[Call]) -> bool {
        let has_happened =
            |operation: &String| earlier.iter().any(|call| call.committed() && call.is(operation));
        self.0.filters.iter().all(|test| test(call))
            && self.0.after.as_ref().is_none_or(has_happened)
            && self.0.budget.lock().spend()
    }

    pub(super) fn record_hit(&self, call: Call) {
        self.0.hits.send_modify(|hits| hits.push(call));
    }

    /// Waits for the fault to end, and tells whether what it holds may go on.
    pub(super) async fn released(&self) -> bool {
        let mut verdict = self.0.verdict.subscribe();
        verdict.wait_for(Option::is_some).await.is_ok_and(|verdict| *verdict == Some(Verdict::Release))
    }
}
