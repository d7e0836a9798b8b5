//! The steps that write to Kubernetes: annotate, save and release.

use jiff::Timestamp;
use serde_json::json;

use super::{
    object::{Managed, hold},
    pass::{Halt, Pass},
    picks::Picks,
    record::{FrozenCreate, Record, StoredState},
};
use crate::{
    api::annotations::{CREATE_PENDING, INHERITED, MANAGED_FINALIZER, PICKS},
    lifecycle::{Claim, Contents, Event, Facts, Phase, Release, Rest, Trouble, Verdict},
    operator::{
        random,
        wakeups::Topic,
        writes::{has_code, patch_metadata, set_finalizer},
    },
};

impl Pass<'_> {
    pub async fn annotate(&mut self, facts: &mut Facts<'_>, claim: &Claim) -> Result<Event, Halt> {
        let record = self.stored.record.as_ref().filter(|record| record.claim == *claim);
        if record.is_none_or(|record| record.uid != self.object.uid()) && facts.claim() != Some(claim) {
            let will_create = claim.phase == Phase::Pending && record.is_none();
            if will_create {
                self.generate_secrets().await?;
            }
            self.admit(claim, will_create).await?;
        }
        facts.announce(claim);
        let (key, before) = (self.object.key.clone(), facts.claim().cloned());
        let mut patch =
            self.object.claim_patch(claim, self.kind.entry.naming_argument.is_some(), Timestamp::now());
        if let Some(fields) = self.inheritance(claim) {
            patch["annotations"][INHERITED] = fields;
        }
        if let Some(arguments) = self.arguments.as_ref().filter(|_| claim.phase == Phase::Pending) {
            patch["annotations"][PICKS] = arguments.picks.to_annotation();
        }
        let raw = patch_metadata(&key.api(&self.context.client), &self.object.raw, patch).await;
        if raw.is_err() || claim.phase == Phase::Vacant {
            self.context.index.unreserve(&key);
        }
        let raw = raw.map_err(|error| Halt::api("write the claim", &error))?;
        self.object = Managed::parse(key, raw).map_err(|_| Halt::Overtaken)?;
        if claim.phase.held().is_none() && before.as_ref().is_some_and(|before| before.phase.held().is_some())
        {
            // What was learnt about the last resource says nothing of the next.
            (self.state, self.plan, self.arguments) = (None, None, None);
            self.found.clear();
        }
        self.announce_phase(before.as_ref(), claim);
        Ok(Event::Annotated(Box::new(self.view())))
    }

    /// A new attempt needs its resource to itself and, if it is to call the cloud, a free slot.
    async fn admit(&mut self, claim: &Claim, will_create: bool) -> Result<(), Halt> {
        // A type has a kind for each scope, and an object of either may hold the resource.
        if let Some(other) = self.context.unlisted(|other| other.ty.name == self.kind.ty.name) {
            return Err(Trouble::NotYet(format!("waiting for the list of {other}")).into());
        }
        if will_create {
            self.take_slot(true).await?;
        }
        let Some(hold) = hold(&self.kind, claim) else { return Ok(()) };
        self.context.index.reserve(&self.object.key, hold).map_err(|holder| {
            let message = format!(
                "{holder} already holds this resource. Delete one of the two objects, or make them differ."
            );
            self.context.wakeups.follow(&self.object.key, Topic::Object(holder));
            Trouble::Taken(message).into()
        })
    }

    pub async fn save(&mut self, claim: &Claim, contents: &Contents) -> Result<Event, Halt> {
        if *contents == Contents::Replay {
            self.take_slot(true).await?;
        }
        self.store(self.next_record(claim, contents)?).await?;
        self.count_recovery(claim, contents);
        if *contents == Contents::Outcome {
            self.notes.ended = None;
        }
        self.saved(contents.clone())
    }

    pub fn saved(&self, contents: Contents) -> Result<Event, Halt> {
        let view = self.stored.view(&self.kind, self.is_gated()).ok_or(Halt::Overtaken)?;
        Ok(Event::Saved(Box::new(view), contents))
    }

    pub fn next_record(&self, claim: &Claim, contents: &Contents) -> Result<Record, Halt> {
        let mut record = self.carried_over(claim);
        let stored = |state| StoredState::new(&self.kind, state);
        match contents {
            Contents::Same | Contents::Replay => {}
            Contents::Read => record.state = self.state.as_ref().map(stored),
            Contents::Found(id) => {
                let cloud = self.cloud()?;
                record.state = self.found.iter().find(|state| cloud.resource(state).id == *id).map(stored);
            }
            Contents::FrozenPlan => {
                let plan = self.plan.as_ref().ok_or(Halt::Overtaken)?;
                let frozen = FrozenCreate::new(&self.kind, self.object.uid(), plan, random::bytes()?);
                record.create =
                    Some(frozen.map_err(|error| Trouble::Failed(format!("cannot store the plan: {error}")))?);
                record.declared.clone_from(&plan.declared);
            }
            Contents::Outcome => self.notes.ended.iter().for_each(|ended| ended.write_into(&mut record)),
        }
        self.disown(&mut record.declared);
        record.state = record.state.filter(|_| claim.phase.held().is_some());
        record.create = record.create.filter(|_| matches!(claim.phase, Phase::Pending | Phase::Partial(_)));
        Ok(record)
    }

    /// The record for `claim`, with what the last one held if that was of the same attempt.
    fn carried_over(&self, claim: &Claim) -> Record {
        let old = self.stored.of_attempt(claim);
        let picks = self.arguments.as_ref().map(|it| &it.references).or(old.map(|old| &old.picks));
        Record {
            uid: self.object.uid().into(),
            claim: claim.clone(),
            stamp: self.object.annotation(CREATE_PENDING).map(Into::into),
            state: old.and_then(|old| old.state.clone()),
            declared: old.map(|old| old.declared.clone()).unwrap_or_default(),
            picks: picks.cloned().unwrap_or_default(),
            create: old.and_then(|old| old.create.clone()),
            connection_secrets: self.connection_secrets(),
            own_config: old.is_some_and(|old| old.own_config)
                || self.object.config(&self.kind).namespace.is_some(),
            released: false,
        }
    }

    async fn store(&mut self, record: Record) -> Result<(), Halt> {
        let saved = self.shelf.save(record, &self.stored).await;
        self.stored = saved.map_err(|error| Halt::api("write the record", &error))?;
        Ok(())
    }

    /// Once the cloud matches the spec, the fields that the spec sets are the ones to clear if they are removed.
    pub async fn note_enforced(&mut self, facts: &Facts<'_>) -> Result<(), Halt> {
        let (Some(old), Some(plan)) = (self.record(facts), &self.plan) else { return Ok(()) };
        let (declared, stamp) = (plan.declared.clone(), old.stamp.clone());
        let mut record = Record { declared, stamp, ..self.carried_over(&old.claim) };
        self.disown(&mut record.declared);
        if record == *old { Ok(()) } else { self.store(record).await }
    }

    /// A create stores its picks with its claim. Later ones are stored once the resource has them.
    pub async fn note_picks(&mut self, facts: &Facts<'_>) -> Result<(), Halt> {
        let picks = self.arguments.as_ref().map(|it| &it.picks).filter(|_| facts.claim().is_some());
        let Some(picks) = picks.filter(|picks| **picks != Picks::of(&self.object)) else { return Ok(()) };
        let (key, patch) = (self.object.key.clone(), json!({"annotations": {PICKS: picks.to_annotation()}}));
        let raw = patch_metadata(&key.api(&self.context.client), &self.object.raw, patch).await;
        let raw = raw.map_err(|error| Halt::api("write the selectors' picks", &error))?;
        self.object = Managed::parse(key, raw).map_err(|_| Halt::Overtaken)?;
        Ok(())
    }

    /// The record goes last: an object without one would have to find its resource again. It is marked first, so
    /// that after a crash it is not taken for one whose object may return.
    pub async fn release(&mut self, release: Release) -> Result<Rest, Halt> {
        self.release_connection(release).await?;
        let annotated = self.object.annotated();
        let is_anothers = |record: &Record| {
            record.uid != self.object.uid()
                && annotated.claim().is_none_or(|it| it.series != record.claim.series)
        };
        let keeps = release == Release::Retained || self.stored.record.as_ref().is_some_and(is_anothers);
        if let Some(record) = self.stored.record.clone().filter(|record| !keeps && !record.released) {
            self.store(Record { released: true, ..record }).await?;
        }
        let api = self.object.key.api(&self.context.client);
        match set_finalizer(&api, &self.object.raw, MANAGED_FINALIZER, false).await {
            Err(error) if !has_code(&error, 404) => return Err(Halt::api("remove the finalizer", &error)),
            _ => tracing::info!(?release, "released"),
        }
        if !keeps {
            self.shelf.delete(&self.stored).await.map_err(|error| Halt::api("delete the record", &error))?;
        }
        Ok(Rest { verdict: Verdict::Released, wake: None })
    }
}
