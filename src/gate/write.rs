//! A write that belongs to an Apply: decide, connect, journal, send, journal, deliver.

use std::{io, sync::Arc};

use http::{Response, StatusCode};
use jiff::Timestamp;
use tokio::sync::oneshot;

use super::apply::{ActiveApply, ORPHAN_GRACE};
use super::exchange::{Answer, ENDED, Exchange, Received};
use super::rules::{Call, Decision, RefuseReason, SendResult, Ticket};
use super::{CallResult, Refusal, body::Relay, journal::MAX_REPLY, profile::canonical, resend};
use crate::sync::lock;

type Worker = oneshot::Sender<Response<Relay>>;

/// Runs the write in a task of its own, so that the worker hanging up cannot cancel it half-way.
pub(super) async fn guarded(exchange: Exchange, apply: Arc<ActiveApply>, call: Call, body: Relay) -> Answer {
    let (mut worker, reply) = oneshot::channel();
    tokio::spawn(async move {
        let reply = Write { exchange, apply: &apply }.run(&call, body, &mut worker).await;
        // The worker may be gone. The journal has what matters.
        let _ = worker.send(reply);
        apply.save_deferred().await;
    });
    reply.await.map_err(io::Error::other)
}

struct Write<'a> {
    exchange: Exchange,
    apply: &'a ActiveApply,
}

impl Write<'_> {
    async fn run(mut self, call: &Call, body: Relay, worker: &mut Worker) -> Response<Relay> {
        let Some(_writing) = self.apply.begin_write() else {
            return self.exchange.withhold(body, ENDED).await;
        };
        self.apply.observed().last_reads.forget();
        lock(&self.apply.rules).expire(Timestamp::now());
        let (ticket, body) = match self.apply.decide_when_unblocked(call).await {
            Decision::Send(ticket) => {
                self.note_creating(call, &ticket, &body);
                (ticket, body)
            }
            Decision::Resend(ticket, original) => match resend::restore(&mut self.exchange.head, original) {
                Ok(original) => {
                    body.drain().await;
                    (ticket, original.into())
                }
                Err(_) => {
                    self.apply.settle_write(ticket, SendResult::NotSent).await;
                    return self.refuse(RefuseReason::OutcomeUnknown, body).await;
                }
            },
            Decision::Answer(reply) => return self.exchange.replay(body, reply).await,
            Decision::Refuse(reason) => return self.refuse(reason, body).await,
            Decision::Pass | Decision::Record(_) | Decision::Wait => {
                unreachable!("not a decision on a write")
            }
        };
        let reply = self.send(call, ticket, body, worker).await;
        // It may have hung up while the reply was being saved.
        self.note_delivery(call, worker);
        reply
    }

    fn note_creating(&self, call: &Call, ticket: &Ticket, body: &Relay) {
        if !ticket.is_creating() {
            return;
        }
        let (head, payload) = (&self.exchange.head, body.payload(usize::MAX));
        let uri = head.uri.to_string();
        let mut parts = head.headers.values().map(AsRef::as_ref).chain([uri.as_bytes(), payload.bytes()]);
        let tagged = self
            .apply
            .owner
            .as_ref()
            .map(|owner| parts.any(|it| String::from_utf8_lossy(it).contains(owner)));
        let lifetime = self.exchange.listener.profile.token_lifetime().filter(|_| call.token.is_some());
        let sent = lifetime.and_then(|lifetime| resend::keep(head, payload, lifetime));
        lock(&self.apply.rules).note_creating(ticket, tagged, sent);
    }

    async fn send(
        &mut self,
        call: &Call,
        ticket: Ticket,
        body: Relay,
        worker: &mut Worker,
    ) -> Response<Relay> {
        let profile = Arc::clone(&self.exchange.listener.profile);
        let has_missed = || self.apply.observed().missed.contains(&canonical(self.exchange.head.uri.path()));
        let conditional = profile.conditional(&self.exchange.operation);
        let conditional = conditional.filter(|it| ticket.is_creating() && (!it.after_miss || has_missed()));
        conditional.inspect(|it| it.apply(&mut self.exchange.head));
        let Self { exchange, apply } = &*self;
        // A kept connection may have died unnoticed, which would turn "not sent" into "unknown".
        let mut connection = match exchange.listener.dialer.connect(&exchange.origin).await {
            Ok(connection) => connection,
            Err(error) => {
                apply.settle_write(ticket, SendResult::NotSent).await;
                return exchange.unreachable(body, &error).await;
            }
        };
        let is_create = lock(&apply.rules).is_create();
        // Nothing changes the state of an update or a destroy when another leader takes over, so the lease is asked.
        if let Some(lease) = exchange.listener.fence.as_ref().filter(|_| !is_create)
            && let Err(reason) = lease.check().await
        {
            apply.settle_write(ticket, SendResult::NotSent).await;
            return exchange.withhold(body, &format!("this write was not sent, because {reason}")).await;
        }
        if let Err(error) = apply.fence().await {
            apply.withhold(ticket);
            let message = format!("this write was not sent, because it could not be journalled: {error}");
            return exchange.withhold(body, &message).await;
        }
        if apply.observed().ended {
            apply.settle_write(ticket, SendResult::NotSent).await;
            return exchange.withhold(body, ENDED).await;
        }
        if connection.sender.is_closed() {
            apply.settle_write(ticket, SendResult::NotSent).await;
            return exchange.unreachable(body, &io::ErrorKind::ConnectionAborted.into()).await;
        }
        let accepted =
            apply.on_accepted.as_ref().map(|call| (call, body.payload(usize::MAX).bytes().to_vec()));
        let sent = tokio::select! {
            sent = exchange.send(&mut connection, body, true) => sent,
            () = abandoned(worker) => {
                exchange.count(CallResult::Lost);
                Err(io::ErrorKind::TimedOut.into())
            }
        };
        if let Some((conditional, received)) = conditional.zip(sent.as_ref().ok())
            && conditional.says_exists(received.body.payload(MAX_REPLY).bytes())
        {
            apply.settle_write(ticket, SendResult::Conflict).await;
            return exchange.error(StatusCode::CONFLICT, "it already exists, and was left as it is");
        }
        let result = sent.as_ref().map_or(SendResult::Unknown, |received| send_result(received, is_create));
        if let (SendResult::Done(_), Some((call, body))) = (&result, accepted) {
            call(&body);
        }
        if let Some(operation) = sent.as_ref().ok().and_then(|received| exchange.long_running(received)) {
            lock(&apply.rules).note_begun(&ticket, operation);
        }
        self.note_delivery(call, worker);
        apply.settle_write(ticket, result).await;
        sent.map(Response::from).unwrap_or_else(|error| {
            exchange
                .error(StatusCode::BAD_GATEWAY, &format!("no reply came from {}: {error}", exchange.origin))
        })
    }

    fn note_delivery(&self, call: &Call, worker: &Worker) {
        if worker.is_closed() {
            lock(&self.apply.rules).note_undelivered(call);
        }
    }

    async fn refuse(&self, reason: RefuseReason, body: Relay) -> Response<Relay> {
        let why = match reason {
            RefuseReason::OutcomeUnknown => "an earlier write of this operation may have taken effect",
            RefuseReason::ReplyNotKept => "it has succeeded before, and its reply could not be kept",
            RefuseReason::Diverged => {
                "the resource was created before, by a request that differs from this one"
            }
            RefuseReason::Unread => "no read has shown yet whose resource has this id",
            RefuseReason::JournalFull => "the journal of this operation is full",
        };
        self.apply.observed().blocked |= reason == RefuseReason::JournalFull;
        let earlier = self.apply.observed().last_failure.as_ref().map(|failure| format!(" ({failure})"));
        let operation = &self.exchange.operation.name;
        let message = format!("{operation} was not sent, because {why}{}", earlier.unwrap_or_default());
        self.exchange.withhold(body, &message).await
    }
}

async fn abandoned(worker: &mut Worker) {
    worker.closed().await;
    tokio::time::sleep(ORPHAN_GRACE).await;
}

/// A provider that repeats a write of an update after a 4xx has had its answer, and is waiting for something.
fn send_result(received: &Received, is_create: bool) -> SendResult {
    match received.reading.refusal {
        Some(Refusal::Exists) => SendResult::Conflict,
        Some(_) => SendResult::Refused,
        None if received.reading.success => SendResult::Done(received.to_keep()),
        None if !is_create && received.head.status.is_client_error() => SendResult::Refused,
        None => SendResult::Unknown,
    }
}
