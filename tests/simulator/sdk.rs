//! The way from a provider to the cloud: its SDK's retries, and the gate's real rules in between.

use holdfast::gate::rules::{Call, Decision, Effect, Rules, SendResult};
use holdfast::gate::{Digest, LongRunning, Progress, Reply, SentRequest};
use holdfast::lifecycle::{CreateIntent, Operation};
use holdfast::state::Sender;

use crate::actor::Actor;
use crate::mishap;
use crate::scenario::{FENCE, Quirk, Sabotage};
use crate::world::{World, note};

const TRIES: usize = 3;

/// Why a call failed, as the provider sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// A listed refusal.
    Refused,
    /// The cloud found fault with the request.
    Rejected,
    /// The same, in words that no list has.
    Blamed,
    /// A long-running operation ended in an error.
    Failed,
    Exists,
    NotFound,
    NoReply,
    /// The gate did not send it.
    Withheld,
}

/// The body of a successful reply, or the cloud's error.
pub type Response = Result<String, Failure>;

/// One Apply's client.
pub struct Sdk {
    pub actor: Actor,
    pub apply: usize,
    pub intent: CreateIntent,
    pub sender: Sender,
    /// Present when the gate guards this Apply.
    pub rules: Option<Rules>,
}

impl Sdk {
    /// Makes a call, and sends it again after anything that looks transient.
    pub async fn call<F>(&mut self, mut call: Call, serve: F) -> Response
    where
        F: Fn(&mut World) -> Response + Clone + 'static,
    {
        let invocation = self.actor.with(|world| world.rng.u64(..));
        call.invocation = self.rules.as_ref().map(|_| Digest::of([invocation.to_be_bytes()]));
        let mut response = self.through_gate(&call, serve.clone()).await;
        for _ in 1..TRIES {
            if !matches!(response, Err(Failure::NoReply | Failure::Refused)) {
                break;
            }
            self.actor.sleep(self.actor.with(|world| world.rng.u64(100..800))).await;
            if self.rules.is_none() && call.operation == "Create" && response == Err(Failure::NoReply) {
                self.actor.with(|world| world.applies[self.apply].resent = true);
            }
            response = self.through_gate(&call, serve.clone()).await;
        }
        response
    }

    /// Polls the long-running operation that a create was answered with, which ends in this way.
    pub async fn await_operation(&mut self, reply: &str, progress: Progress) -> Result<(), Failure> {
        self.actor.sleep(self.actor.with(|world| world.rng.u64(..3000))).await;
        // A provider says that it was waiting, so this never sounds like a refusal of the create.
        let polled = self.call(Call::new(Effect::Read, "GetOperation", reply), |_| Ok(String::new())).await;
        polled.map_err(|_| Failure::NoReply)?;
        self.rules
            .iter_mut()
            .for_each(|rules| rules.note_progress(LongRunning { id: Digest::of([reply]), progress }));
        if progress == Progress::Failed { Err(Failure::Failed) } else { Ok(()) }
    }

    async fn through_gate(
        &mut self,
        call: &Call,
        serve: impl Fn(&mut World) -> Response + 'static,
    ) -> Response {
        let decision = self.rules.as_mut().map_or(Decision::Pass, |rules| rules.decide(call));
        if let (Decision::Send(ticket), Some(rules)) = (&decision, &mut self.rules) {
            let tagged = self.actor.with(|world| world.scenario.tags_at_create());
            rules.note_creating(ticket, Some(tagged), call.token.map(|_| SentRequest::default()));
        }
        let response = match decision {
            Decision::Pass => self.send(call, serve).await,
            Decision::Answer(reply) => Ok(String::from_utf8(reply.body.into()).unwrap()),
            Decision::Refuse(_) => Err(Failure::Withheld),
            Decision::Wait => unreachable!("the model provider makes one call at a time"),
            Decision::Record(ticket) | Decision::Send(ticket) | Decision::Resend(ticket, _) => {
                let write = call.effect != Effect::Read;
                let allowed = !write || self.fence().await;
                let response = if allowed { self.send(call, serve).await } else { Err(Failure::Withheld) };
                let ending = self.ending(&response);
                let has_created = ticket.is_creating() && matches!(ending, SendResult::Done(_));
                let news = write
                    && allowed
                    && ending != SendResult::Unknown
                    && !(has_created && self.defers_reply());
                let rules = self.rules.as_mut().unwrap();
                if let Ok(body) = &response
                    && call.operation == "Create"
                    && self.actor.with(|world| world.scenario.has(Quirk::FailsLater))
                {
                    rules.note_begun(
                        &ticket,
                        LongRunning { id: Digest::of([body]), progress: Progress::Running },
                    );
                }
                rules.settle(ticket, ending);
                if news {
                    self.journal().await;
                }
                response
            }
        };
        self.actor.with(|it| note!(it, "p{}   {} -> {response:?}", self.actor.process(), call.operation));
        response
    }

    async fn send(&self, call: &Call, serve: impl Fn(&mut World) -> Response + 'static) -> Response {
        let refused = self.actor.with(|world| {
            let apply = &mut world.applies[self.apply];
            apply.overdue |=
                self.rules.is_none() && call.operation == "Create" && world.now > apply.decided + FENCE;
            world.fault()
        });
        let serve = move |world: &mut World| if refused { Err(Failure::Refused) } else { serve(world) };
        self.actor.send(serve).await.unwrap_or(Err(Failure::NoReply))
    }

    /// Whether the reply to the creating write waits for the next save. Half the time, the gate's timer comes first.
    fn defers_reply(&self) -> bool {
        self.actor.with(|world| {
            let is_create = world.applies[self.apply].operation == Operation::Create;
            is_create
                && world.scenario.kind.needs_no_reply()
                && !world.scenario.has(Quirk::FailsLater)
                && world.rng.bool()
        })
    }

    fn ending(&self, response: &Response) -> SendResult {
        match response {
            Ok(_) if self.actor.with(|world| world.fault() && world.chance(20)) => SendResult::Done(None),
            Ok(body) => {
                SendResult::Done(Some(Reply { status: 200, headers: vec![], body: body.clone().into() }))
            }
            Err(Failure::Refused | Failure::Rejected | Failure::Blamed) => SendResult::Refused,
            Err(Failure::NotFound) if matches!(self.sender, Sender::Change(_)) => SendResult::Refused,
            Err(Failure::Exists) => SendResult::Conflict,
            Err(Failure::NotFound | Failure::NoReply | Failure::Failed) => SendResult::Unknown,
            Err(Failure::Withheld) => SendResult::NotSent,
        }
    }

    /// Whether the journal was saved so recently that the write may be sent.
    async fn fence(&self) -> bool {
        let now = || self.actor.with(|world| world.clock(self.actor.process()));
        let unfenced = self.actor.with(|world| world.sabotage == Some(Sabotage::Fence));
        for _ in 0..TRIES {
            let began = now();
            let saved = self.journal().await;
            if !saved || now().since(began).as_millis() <= FENCE.into() {
                return saved || unfenced;
            }
        }
        unfenced
    }

    /// Saves the journal, if the state's claim is still the one that this Apply began under.
    async fn journal(&self) -> bool {
        for _ in 0..TRIES {
            let (apply, sender) = (self.apply, self.sender.clone());
            let journal = self.rules.as_ref().unwrap().journal().clone();
            let save = move |world: &mut World| {
                let site = world.applies[apply].site;
                let stored = world.sites[site].secret.with_journal(&sender, &journal)?;
                let secret = world.put_state(site, Some(stored));
                mishap::pause_replication(world, site);
                Some(secret)
            };
            // A save that is given up on is a compare-and-swap too, so it cannot land after a later one.
            let version =
                self.actor.with(|world| world.sites[world.applies[apply].site].secret.version.clone());
            let swap = move |world: &mut World| {
                (world.sites[world.applies[apply].site].secret.version == version).then(|| save(world))?
            };
            if let Ok(Some(secret)) = self.actor.effect(swap).await {
                self.actor.with(|world| world.applies[apply].left.1 = secret);
                return true;
            }
        }
        false
    }
}
