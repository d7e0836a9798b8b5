//! One scenario's share of a server: its request log and its faults.

use std::sync::Arc;

use anyhow::Result;
use jiff::Timestamp;
use parking_lot::Mutex;

use super::{Audit, Call, Fault, Reply, Rule};
use crate::wait::eventually;

/// The request log and the faults of one account, project or API server. Operations are named by
/// [patterns](Call::is).
#[derive(Clone)]
pub struct Tenant {
    name: Arc<str>,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    request_log: Vec<Call>,
    /// How many calls came before the request log's first.
    forgotten: usize,
    faults: Vec<Fault>,
    audit: Option<Arc<Audit>>,
    observers: Vec<Observer>,
}

type Observer = Box<dyn Fn(&Call) + Send + Sync>;

impl Tenant {
    pub(crate) fn new(name: &str) -> Self {
        Self { name: name.into(), state: Arc::default() }
    }

    /// The tenant's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Begins a fault on an operation.
    pub fn on(&self, operation: &str) -> Rule {
        let operation = operation.to_owned();
        Rule::new(self.clone()).when(move |call| call.is(&operation))
    }

    /// Begins a fault on every read.
    pub fn on_reads(&self) -> Rule {
        Rule::new(self.clone()).when(|call| !call.write)
    }

    /// Begins a fault on every write.
    pub fn on_writes(&self) -> Rule {
        Rule::new(self.clone()).when(|call| call.write)
    }

    /// Shows each call to `observer` before any fault meets it. The observer must not look at the request log.
    pub fn observe(&self, observer: impl Fn(&Call) + Send + Sync + 'static) {
        self.state.lock().observers.push(Box::new(observer));
    }

    /// Puts every write from now on under an audit.
    pub(crate) async fn submit_to(&self, audit: Arc<Audit>) -> Result<Arc<Audit>> {
        audit.take_stock().await?;
        Ok(Arc::clone(self.state.lock().audit.insert(audit)))
    }

    pub(super) fn auditor(&self) -> Option<Arc<Audit>> {
        self.state.lock().audit.clone()
    }

    /// Ends every fault, releasing what they hold.
    pub fn heal(&self) {
        self.state.lock().faults.drain(..).for_each(|fault| fault.release());
    }

    /// The calls that pass a test, oldest first.
    pub fn calls_where(&self, test: impl Fn(&Call) -> bool) -> Vec<Call> {
        self.state.lock().request_log.iter().filter(|call| test(call)).cloned().collect()
    }

    /// The calls of an operation, whether or not they reached the cloud.
    pub fn calls(&self, operation: &str) -> Vec<Call> {
        self.calls_where(|call| call.is(operation))
    }

    /// How many calls of an operation were sent, whether or not they reached the cloud.
    pub fn sent(&self, operation: &str) -> usize {
        self.state.lock().request_log.iter().filter(|call| call.is(operation)).count()
    }

    /// How many calls of an operation the cloud carried out.
    pub fn committed(&self, operation: &str) -> usize {
        self.state.lock().request_log.iter().filter(|call| call.is(operation) && call.committed()).count()
    }

    /// The operation of every write that was sent, oldest first.
    pub fn writes(&self) -> Vec<String> {
        self.calls_where(|call| call.write).into_iter().map(|call| call.operation).collect()
    }

    /// Waits until the cloud has carried out an operation.
    pub async fn has_committed(&self, operation: &str) -> Result<()> {
        let what = format!("the cloud carries out {operation}");
        eventually(&what, || async { Ok((self.committed(operation) > 0).then_some(())) }).await
    }

    /// Waits for `count` further calls of an operation. Letting a few polls go by is how a scenario shows
    /// that something does not happen.
    pub async fn sees_more(&self, operation: &str, count: usize) -> Result<()> {
        let wanted = self.sent(operation) + count;
        let what = format!("{count} more calls of {operation} are sent");
        eventually(&what, || async { Ok((self.sent(operation) >= wanted).then_some(())) }).await
    }

    /// The end of the request log, for a person. Calls that repeat the one before are left out.
    pub fn tail(&self, count: usize) -> String {
        let mut calls = self.calls("*");
        calls.dedup_by(|a, b| {
            !a.write && (&a.operation, a.status, a.fault) == (&b.operation, b.status, b.fault)
        });
        calls[calls.len().saturating_sub(count)..].iter().map(|call| format!("{call}\n")).collect()
    }

    /// Ends every fault, dropping what they hold, and empties the request log.
    pub(crate) fn reset(&self) {
        let mut state = self.state.lock();
        state.faults.drain(..).for_each(|fault| fault.discard());
        state.audit = None;
        state.forgotten += std::mem::take(&mut state.request_log).len();
    }

    /// Empties the request log, which a long run cannot keep whole.
    pub fn take_calls(&self) -> Vec<Call> {
        let mut state = self.state.lock();
        state.forgotten += state.request_log.len();
        std::mem::take(&mut state.request_log)
    }

    pub(super) fn add(&self, fault: Fault) {
        self.state.lock().faults.push(fault);
    }

    /// Enters a call in the request log. Returns its place there and the fault that it meets.
    pub(super) fn admit(&self, mut call: Call) -> (usize, Option<Fault>) {
        let State { request_log, forgotten, faults, observers, .. } = &mut *self.state.lock();
        observers.iter().for_each(|observer| observer(&call));
        faults.retain(|fault| !fault.has_ended());
        let fault = faults.iter().find(|fault| fault.takes(&call, request_log)).cloned();
        call.tenant = self.name.to_string();
        call.fault = fault.as_ref().map(Fault::name);
        request_log.push(call);
        (*forgotten + request_log.len() - 1, fault)
    }

    pub(super) fn entry<T>(&self, place: usize, access: impl FnOnce(&mut Call) -> T) -> Option<T> {
        let State { request_log, forgotten, .. } = &mut *self.state.lock();
        request_log.get_mut(place.checked_sub(*forgotten)?).map(access)
    }

    /// What the cloud last answered to the same request before a moment.
    pub(super) fn reply_before(&self, moment: Timestamp, call: &Call) -> Option<Reply> {
        let state = self.state.lock();
        let same = |old: &&Call| {
            (&old.operation, &old.query, &old.body) == (&call.operation, &call.query, &call.body)
        };
        state
            .request_log
            .iter()
            .rev()
            .filter(|old| old.at < moment)
            .filter(same)
            .find_map(|old| old.reply.clone())
    }
}
