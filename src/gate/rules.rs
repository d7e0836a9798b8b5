//! What to do with a request of an Apply, given its journal. No I/O, no clock, no async.
//!
//! Ask [`Rules::decide`] for each request, do as the [`Decision`] says, and hand every [`Ticket`] back to
//! [`Rules::settle`].

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use super::journal::{
    Creating, Digest, Entry, EntryStatus, Journal, LongRunning, MAX_REPLY, MAX_SIZE, Progress, Reply, Role,
    SentRequest,
};

/// Reads get only this much of the journal, so that they never crowd out the creating write's reply.
const MAX_READS_SIZE: usize = 128 * 1024;

/// A request, reduced to what the rules need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// What it does to the cloud.
    pub effect: Effect,
    /// The operation's name, such as `CreateVpc`.
    pub operation: String,
    /// Where it goes: method, host, path and operation.
    pub target: Digest,
    /// The whole request, without tokens, dates and signatures.
    pub request: Digest,
    /// Its idempotency token.
    pub token: Option<Digest>,
    /// What the SDK's retries of one call have in common.
    pub invocation: Option<Digest>,
}

impl Call {
    /// A made-up call with no token and no invocation id, for simulations.
    pub fn new(effect: Effect, operation: &str, content: &str) -> Self {
        let (target, request) = (Digest::of([operation]), Digest::of([operation, content]));
        Self { effect, operation: operation.to_owned(), target, request, token: None, invocation: None }
    }
}

/// What a request does to the cloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Nothing.
    Read,
    /// It makes or changes something.
    Write,
    /// It removes something.
    Delete,
}

/// What to do with a request.
#[derive(Debug, PartialEq, Eq)]
pub enum Decision {
    /// Send it, and keep nothing.
    Pass,
    /// Send this read and settle it. Its reply is saved with the next write.
    Record(Ticket),
    /// Save the journal, send this write, settle it, save again, and only then deliver the reply.
    /// If the first save fails, settle it as [`SendResult::NotSent`].
    Send(Ticket),
    /// The same, but send this earlier request in its place. They differ only in their idempotency tokens.
    Resend(Ticket, SentRequest),
    /// Send nothing, and give this reply.
    Answer(Reply),
    /// A write in flight decides this one. Ask again when that is settled.
    Wait,
    /// Send nothing, and give an error that the SDK does not retry.
    Refuse(RefuseReason),
}

/// Why a write is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefuseReason {
    /// This write, or the creating one, may have taken effect already.
    OutcomeUnknown,
    /// This write has succeeded before, and its reply was not kept.
    ReplyNotKept,
    /// A replay met a creating write that is not the journal's.
    Diverged,
    /// The journal has no room for another write.
    JournalFull,
    /// A replay may only find out how the creating write ended.
    Unread,
}

/// A request that is under way.
#[derive(Debug, PartialEq, Eq)]
#[must_use]
pub struct Ticket(Pending);

#[derive(Debug, PartialEq, Eq)]
enum Pending {
    Read(Call),
    Write { index: usize, before: EntryStatus, role: Role },
}

impl Ticket {
    /// Whether it is for the write that makes the resource.
    pub fn is_creating(&self) -> bool {
        matches!(self.0, Pending::Write { role: Role::Creating, .. })
    }
}

/// How a request ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SendResult {
    /// No byte of it left the gate.
    NotSent,
    /// It got a listed refusal.
    Refused,
    /// The cloud said "already exists".
    Conflict,
    /// No reply, or an error that is not listed.
    Unknown,
    /// It succeeded; for a read, "not found" is success too. `None` is a reply too big or cut short.
    Done(Option<Reply>),
}

/// The state of one Apply.
#[derive(Clone, Debug)]
pub struct Rules {
    journal: Journal,
    is_create: bool,
    creating_write: Option<String>,
    /// Whether an earlier Apply got as far as the creating write.
    replay: bool,
    /// The entries that this Apply has sent or been answered from, with the call that last did so.
    matched: BTreeMap<usize, Call>,
    in_flight: BTreeSet<usize>,
    diverged: bool,
    /// Whether the API profile tells reads from writes. With none, a write may be a read that is posted.
    knows_reads: bool,
    /// Whether a write other than the creating one may be sent.
    takes_steps: bool,
    /// The requests whose reply came after the provider had stopped waiting for it.
    undelivered: BTreeSet<Digest>,
}

impl Rules {
    /// Begins an Apply. `creating_write` names the creating operation; by default it is the first write.
    pub fn new(mut journal: Journal, creating_write: Option<String>) -> Self {
        let replay = journal.created().is_some();
        if !replay {
            journal.entries.retain(|entry| entry.role != Role::Read);
        }
        let (matched, in_flight, undelivered) = Default::default();
        Self {
            journal,
            is_create: true,
            creating_write,
            replay,
            matched,
            in_flight,
            diverged: false,
            knows_reads: true,
            takes_steps: true,
            undelivered,
        }
    }

    /// For a provider with no API profile. A request that it repeats after it has had the reply is sent again.
    pub fn without_profile(self) -> Self {
        Self { knows_reads: false, ..self }
    }

    /// For a replay that may send no write but the creating one.
    pub fn without_steps(self) -> Self {
        Self { takes_steps: false, ..self }
    }

    /// Begins an update or a destroy. Any of its writes may make something, so none is sent again while its outcome
    /// is unknown, unless an idempotency token makes that safe.
    pub fn for_change(journal: Journal) -> Self {
        Self { is_create: false, ..Self::new(journal, None) }
    }

    /// Whether the Apply is a create.
    pub fn is_create(&self) -> bool {
        self.is_create
    }

    /// The journal as it must be saved now. A write in flight shows as unknown.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Whether this is a replay, and it refused a creating write.
    pub fn diverged(&self) -> bool {
        self.diverged
    }

    /// Decides what to do with a request.
    pub fn decide(&mut self, call: &Call) -> Decision {
        let salted = |digest| self.journal.salted(digest);
        let (target, request, token) = (salted(call.target), salted(call.request), call.token.map(salted));
        let call = &Call { target, request, token, ..call.clone() };
        let decision = match call.effect {
            Effect::Read => self.decide_read(call),
            Effect::Write | Effect::Delete => self.decide_write(call),
        };
        self.diverged |= self.replay
            && matches!(decision, Decision::Refuse(RefuseReason::Diverged | RefuseReason::OutcomeUnknown));
        decision
    }

    /// Notes how a request ended.
    pub fn settle(&mut self, ticket: Ticket, result: SendResult) {
        let (outcome, reply) = match result {
            SendResult::NotSent => (EntryStatus::NotSent, None),
            SendResult::Refused => (EntryStatus::Refused, None),
            SendResult::Conflict => (EntryStatus::Conflict, None),
            SendResult::Unknown => (EntryStatus::Unknown, None),
            SendResult::Done(reply) => {
                (EntryStatus::Done, reply.filter(|reply| reply.body.len() <= MAX_REPLY))
            }
        };
        match ticket.0 {
            Pending::Read(call) if outcome == EntryStatus::Done => self.keep_read(&call, reply),
            Pending::Read(_) => {}
            Pending::Write { index, before, .. } => {
                self.in_flight.remove(&index);
                self.journal.entries[index].sent.take_if(|_| before.max(outcome) != EntryStatus::Unknown);
                let reply = reply.filter(|reply| self.make_room(reply.size()));
                let entry = &mut self.journal.entries[index];
                (entry.outcome, entry.reply) = (before.max(outcome), reply);
            }
        }
    }

    /// Notes whether a creating write carries the ownership tag, and the request if it can be sent again.
    pub fn note_creating(&mut self, ticket: &Ticket, tagged: Option<bool>, sent: Option<SentRequest>) {
        if let Pending::Write { index, role: Role::Creating, .. } = ticket.0 {
            let sent = sent.filter(|sent| self.journal.size() + sent.size() <= MAX_SIZE / 2);
            let entry = &mut self.journal.entries[index];
            (entry.tagged, entry.sent) = (tagged, sent);
        }
    }

    /// Forgets the requests that it is too late to send again.
    pub fn expire(&mut self, now: Timestamp) {
        for entry in &mut self.journal.entries {
            entry.sent.take_if(|sent| sent.expires <= now);
        }
    }

    /// Notes that the provider did not get the reply to this write, so that it may ask for it again.
    pub fn note_undelivered(&mut self, call: &Call) {
        self.undelivered.insert(self.journal.salted(call.request));
    }

    /// Notes the long-running operation that a write has begun, before the write is settled.
    pub fn note_begun(&mut self, ticket: &Ticket, operation: LongRunning) {
        if let Pending::Write { index, .. } = ticket.0 {
            self.journal.entries[index].long_running = Some(operation);
        }
    }

    /// Whether some write's long-running operation has not been seen to end.
    pub fn is_following(&self) -> bool {
        self.journal.entries.iter().any(|entry| entry.progress() == Some(Progress::Running))
    }

    /// Whether the create has made its resource, and no write of it is still under way.
    pub fn is_at_rest(&self) -> bool {
        self.is_create && self.reached_creating() && self.in_flight.is_empty() && !self.is_following()
    }

    /// Whether some write began the long-running operation with this id.
    pub fn follows(&self, id: Digest) -> bool {
        self.journal.entries.iter().any(|entry| entry.long_running.is_some_and(|it| it.id == id))
    }

    /// Notes what a read has shown of a long-running operation. Its end is final.
    pub fn note_progress(&mut self, shown: LongRunning) {
        let running = LongRunning { progress: Progress::Running, ..shown };
        let entries = self.journal.entries.iter_mut().filter(|entry| entry.long_running == Some(running));
        entries.for_each(|entry| entry.long_running = Some(shown));
    }

    /// A provider that checks for existence first must see the world as it was before the create.
    fn decide_read(&self, call: &Call) -> Decision {
        if !self.is_create {
            return Decision::Pass;
        }
        if self.created().is_none() {
            return Decision::Record(Ticket(Pending::Read(call.clone())));
        }
        if self.reached_creating() {
            return Decision::Pass;
        }
        let kept = self.find(|_, entry| entry.role == Role::Read && entry.request == call.request);
        kept.and_then(|index| self.journal.entries[index].reply.clone())
            .map_or(Decision::Pass, Decision::Answer)
    }

    fn decide_write(&mut self, call: &Call) -> Decision {
        if self.in_flight.iter().any(|&index| depends_on(call, &self.journal.entries[index])) {
            return Decision::Wait;
        }
        if let Some(index) = self.answered(call) {
            self.matched.insert(index, call.clone());
            self.undelivered.remove(&call.request);
            let reply = self.journal.entries[index].reply.clone();
            return reply.map_or(Decision::Refuse(RefuseReason::ReplyNotKept), Decision::Answer);
        }
        let earlier = self.find(|_, entry| same_write(entry, call) && entry.outcome != EntryStatus::Done);
        let doubted =
            earlier.map(|index| &self.journal.entries[index]).filter(|e| e.outcome == EntryStatus::Unknown);
        let safe_resend = doubted.is_some_and(|entry| entry.token.is_some() && entry.token == call.token);
        let original = doubted.and_then(|entry| entry.sent.clone()).filter(|_| !safe_resend);
        match self.reason_to_refuse(call, doubted.is_some()) {
            Some(reason) if !safe_resend && original.is_none() => Decision::Refuse(reason),
            _ if !self.takes_steps
                && earlier.map_or(self.role(call), |it| self.journal.entries[it].role) != Role::Creating =>
            {
                Decision::Refuse(RefuseReason::Unread)
            }
            _ => match (self.send(call, earlier), original) {
                (Decision::Send(ticket), Some(original)) => Decision::Resend(ticket, original),
                (decision, _) => decision,
            },
        }
    }

    /// The accepted write that this call repeats. Writes come in random order, so position says nothing.
    fn answered(&self, call: &Call) -> Option<usize> {
        let accepted = |entry: &Entry| same_write(entry, call) && entry.outcome == EntryStatus::Done;
        let resent = |index| {
            let earlier = self.matched.get(&index);
            earlier
                .is_some_and(|earlier| is_resend(earlier, call) || self.undelivered.contains(&call.request))
        };
        let created = self.journal.created().filter(|_| !self.may_create_again());
        let is_creating = |index| created == Some(index) && self.knows_reads;
        let is_ahead = |index, entry: &Entry| {
            entry.has_succeeded()
                && !self.matched.contains_key(&index)
                && (entry.role != Role::Creating || created == Some(index))
        };
        // Any other identical write is a step that the provider means to take twice.
        self.find(|index, entry| accepted(entry) && (is_creating(index) || resent(index)))
            .or_else(|| self.find(|index, entry| accepted(entry) && is_ahead(index, entry)))
    }

    /// Whether the provider has seen its create fail, or has undone it. Another one is then no mistake.
    fn may_create_again(&self) -> bool {
        self.created().is_some_and(Entry::has_failed)
            || self.journal.undoing().any(|index| self.matched.contains_key(&index))
    }

    /// Why sending this write could make a second resource.
    fn reason_to_refuse(&self, call: &Call, doubted: bool) -> Option<RefuseReason> {
        if !self.is_create {
            return doubted.then_some(RefuseReason::OutcomeUnknown);
        }
        let created = self.created()?;
        let named = self.creating_write.as_ref().map(|name| *name == call.operation);
        let twin = named == Some(true) || call.target == created.target;
        if created.outcome == EntryStatus::Unknown {
            // With no name from the catalog, any write might be the provider's other way to create.
            (named != Some(false)).then_some(RefuseReason::OutcomeUnknown)
        } else if self.replay
            && !self.may_create_again()
            && (twin || (named.is_none() && !self.reached_creating()))
        {
            Some(RefuseReason::Diverged)
        } else {
            (twin && doubted).then_some(RefuseReason::OutcomeUnknown)
        }
    }

    fn send(&mut self, call: &Call, earlier: Option<usize>) -> Decision {
        let role = self.role(call);
        let index = match earlier {
            Some(index) => index,
            None if self.make_room(Entry::OVERHEAD + call.operation.len()) => {
                self.journal.entries.push(entry(call, role, EntryStatus::NotSent));
                self.journal.entries.len() - 1
            }
            None => return Decision::Refuse(RefuseReason::JournalFull),
        };
        let entry = &mut self.journal.entries[index];
        let before = std::mem::replace(&mut entry.outcome, EntryStatus::Unknown);
        if before != EntryStatus::Unknown {
            (entry.role, entry.token) = (role, call.token);
        }
        self.matched.insert(index, call.clone());
        self.in_flight.insert(index);
        Decision::Send(Ticket(Pending::Write { index, before, role: entry.role }))
    }

    fn role(&self, call: &Call) -> Role {
        if !self.is_create {
            return Role::Step;
        }
        if let Some(created) = self.created() {
            return match call.effect {
                Effect::Delete => Role::Undoing,
                _ if call.target == created.target && self.may_create_again() => Role::Creating,
                _ => Role::Step,
            };
        }
        let creating = match &self.creating_write {
            Some(name) => *name == call.operation,
            // A provider that carries on after "already exists" is changing what was there.
            None if self.journal.creating() == Creating::Conflict => self
                .find(|_, entry| entry.role == Role::Creating && entry.operation == call.operation)
                .is_some(),
            None => true,
        };
        if creating { Role::Creating } else { Role::Step }
    }

    /// Keeps the last reply to each read: that is the one on which the provider went ahead.
    fn keep_read(&mut self, call: &Call, reply: Option<Reply>) {
        if self.created().is_some() {
            return;
        }
        let earlier = self.find(|_, entry| entry.role == Role::Read && entry.request == call.request);
        let index = match earlier {
            Some(index) => index,
            None if self.journal.size() < MAX_SIZE / 2 => {
                self.journal.entries.push(entry(call, Role::Read, EntryStatus::Done));
                self.journal.entries.len() - 1
            }
            None => return,
        };
        self.journal.entries[index].reply = None;
        let room = MAX_READS_SIZE.saturating_sub(self.journal.size());
        self.journal.entries[index].reply = reply.filter(|reply| reply.size() <= room);
    }

    /// Gives up replay, by dropping replies, before it gives up journalling. The creating write's reply stays.
    fn make_room(&mut self, size: usize) -> bool {
        if self.journal.size() + size > MAX_SIZE {
            let others = self.journal.entries.iter_mut().filter(|entry| entry.role != Role::Creating);
            others.for_each(|entry| entry.reply = None);
        }
        self.journal.size() + size <= MAX_SIZE
    }

    /// The creating write, once it has or may have taken effect.
    fn created(&self) -> Option<&Entry> {
        self.journal.created().map(|index| &self.journal.entries[index])
    }

    fn reached_creating(&self) -> bool {
        self.journal.created().is_some_and(|index| self.matched.contains_key(&index))
    }

    fn find(&self, wanted: impl Fn(usize, &Entry) -> bool) -> Option<usize> {
        self.journal.entries.iter().enumerate().position(|(index, entry)| wanted(index, entry))
    }
}

fn depends_on(call: &Call, in_flight: &Entry) -> bool {
    in_flight.request == call.request || in_flight.role == Role::Creating
}

fn same_write(entry: &Entry, call: &Call) -> bool {
    entry.role != Role::Read && entry.request == call.request
}

fn is_resend(earlier: &Call, call: &Call) -> bool {
    (call.invocation.is_some() && call.invocation == earlier.invocation)
        || (call.token.is_some() && call.token == earlier.token)
}

fn entry(call: &Call, role: Role, outcome: EntryStatus) -> Entry {
    let Call { target, request, token, .. } = *call;
    Entry {
        role,
        operation: call.operation.clone(),
        target,
        request,
        token,
        outcome,
        reply: None,
        long_running: None,
        tagged: None,
        sent: None,
    }
}
