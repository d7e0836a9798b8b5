//! Everything that a decision may rest on, and how it grows during a pass.

use std::time::Duration;

use super::{
    Candidate, Claim, Class, Contents, Doubt, Event, Frozen, Goal, Location, Lookup, Marker, Memory, Moment,
    Object, Operation, Phase, Plan, Reading, Record, Setting, Sighting,
};
use crate::api::{RecreatePolicy, digest};

/// An observation, and when it was asked for. Only one asked for after the window can show absence.
#[derive(Clone, Debug)]
pub(super) struct Asked<T> {
    pub at: Moment,
    pub answer: T,
}

/// Everything known about one object during one pass.
#[derive(Debug)]
pub struct Facts<'m> {
    pub(super) setting: Setting,
    pub(super) object: Object,
    pub(super) record: Option<Record>,
    pub(super) memory: &'m mut Memory,
    pub(super) now: Moment,
    pub(super) location: Option<Location>,
    pub(super) searches: Vec<(Lookup, Asked<Sighting>)>,
    pub(super) reading: Option<Asked<Reading>>,
    pub(super) plan: Option<(Goal, Plan)>,
    /// The operation that this pass has won the right to start.
    pub(super) licence: Option<Operation>,
}

impl<'m> Facts<'m> {
    /// Begins a pass. `now` is taken after the object and the record were fetched.
    pub fn new(
        setting: Setting,
        object: Object,
        record: Option<Record>,
        memory: &'m mut Memory,
        now: Moment,
    ) -> Self {
        memory.begin(&object);
        memory.follow(object.annotated.claim(), record.as_ref(), now);
        Self {
            setting,
            object,
            record,
            memory,
            now,
            location: None,
            searches: Vec::new(),
            reading: None,
            plan: None,
            licence: None,
        }
    }

    /// Takes in what came of a step, which ended at `now`.
    pub fn learn(&mut self, event: Event, now: Moment) {
        let at = std::mem::replace(&mut self.now, now);
        match event {
            Event::Located(location) => self.location = Some(location),
            Event::Searched(lookup, answer) => self.searches.push((lookup, Asked { at, answer })),
            Event::Read(answer) => {
                self.memory.read(&answer, now);
                self.reading = Some(Asked { at, answer });
            }
            Event::Planned(goal, plan) => {
                self.memory.planned(&plan);
                self.plan = Some((goal, plan));
            }
            Event::Annotated(object) => self.annotated(*object),
            Event::Saved(record, contents) => self.saved(*record, &contents),
            Event::Started(operation) => {
                self.licence = None;
                self.memory.started(operation, self.plan.as_ref().map(|(_, plan)| plan));
            }
            Event::Discarded => self.memory.filed(),
            Event::Released => self.object.finalizer = false,
        }
        self.memory.follow(self.object.annotated.claim(), self.record.as_ref(), now);
    }

    /// Call this before sending a [`Step::Annotate`](super::Step::Annotate). If the write lands but its reply
    /// is lost, the next pass then knows that the claim is its own and that the cloud was not called.
    pub fn announce(&mut self, claim: &Claim) {
        if self.just_made(claim) && claim.revision == 0 {
            self.memory.unsent = Some(claim.attempt.clone());
        }
    }

    fn annotated(&mut self, object: Object) {
        let held = |object: &Object| Some(object.annotated.claim()?.phase.held()?.resource.id.clone());
        if held(&self.object).is_some() && held(&self.object) != held(&object) {
            // What was seen of one resource says nothing of the next.
            (self.reading, self.plan) = (None, None);
            self.searches.clear();
        }
        let pending = |object: &Object| object.annotated.claim().is_some_and(|it| it.phase == Phase::Pending);
        if pending(&self.object) && !pending(&object) {
            // That search used the frozen arguments, so it is no first look for the next attempt.
            self.searches.clear();
        }
        self.object = object;
    }

    fn saved(&mut self, record: Record, contents: &Contents) {
        self.record = Some(record);
        match contents {
            Contents::FrozenPlan => self.licence = Some(Operation::Create),
            Contents::Replay => self.licence = Some(Operation::Replay),
            Contents::Outcome => self.memory.filed(),
            Contents::Read => {
                if let Some(Asked { answer: Reading::Present { recorded, .. }, .. }) = &mut self.reading {
                    *recorded = true;
                }
            }
            // A read that had no state to go by says nothing now.
            Contents::Found(_) => self.reading = None,
            Contents::Same => {}
        }
    }

    /// The object, as it was read or last written.
    pub fn object(&self) -> &Object {
        &self.object
    }

    /// The object's claim, if it has a whole one.
    pub fn claim(&self) -> Option<&Claim> {
        self.object.annotated.claim()
    }

    /// Whether the provider has reported the held resource removed, and only a read's word is still wanted.
    pub fn awaits_absence(&self) -> bool {
        self.memory.removals.count > 0
    }

    /// The marker that the resource has or would get. Plans and searches use it.
    pub fn marker(&self) -> Marker {
        let claimed = self.claim().map(|claim| &claim.marker).filter(|ours| ours.owner == self.object.owner);
        claimed.cloned().unwrap_or_else(|| self.fresh_marker())
    }

    pub(super) fn fresh_marker(&self) -> Marker {
        Marker { owner: self.object.owner.clone(), nonce: digest(12, &[&self.setting.entropy, "nonce"]) }
    }

    fn attempt_id(&self, round: u32) -> String {
        digest(12, &[&self.setting.entropy, &round.to_string()])
    }

    /// Whether this very pass made the claim up.
    pub(super) fn just_made(&self, claim: &Claim) -> bool {
        claim.attempt == self.attempt_id(claim.round)
    }

    /// A claim for a new attempt at `location`.
    pub(super) fn new_attempt(&self, phase: Phase, location: &Location, key: Option<String>) -> Claim {
        let old = self.claim();
        let round = old.map_or(1, |old| old.round + 1);
        Claim {
            series: old.map_or_else(|| digest(8, &[&self.setting.entropy]), |old| old.series.clone()),
            round,
            revision: 0,
            attempt: self.attempt_id(round),
            phase,
            cluster: self.setting.cluster.clone(),
            marker: self.marker(),
            location: location.clone(),
            spec: self.object.spec.clone(),
            key,
            former: old.and_then(|old| old.former.clone()),
            doubt: self.doubt(),
            failures: 0,
            strikes: 0,
        }
    }

    /// Whether this has the id of the resource that was last found to be gone.
    pub(super) fn is_former(&self, candidate: &Candidate) -> bool {
        self.claim().is_some_and(|claim| claim.former.as_ref() == Some(&candidate.resource.id))
    }

    /// Whether a resource of ours may yet turn up beside, or instead of, the one in the claim.
    pub(super) fn owes_search(&self, claim: &Claim) -> bool {
        !claim.doubt.is_none() && matches!(self.setting.kind.class, Class::Marked { .. })
    }

    /// What earlier attempts have left unaccounted for.
    pub(super) fn doubt(&self) -> Doubt {
        self.claim().map(|claim| claim.doubt).unwrap_or_default()
    }

    /// The record, which counts only if it belongs to the object's attempt.
    pub(super) fn record(&self) -> Option<&Record> {
        let attempt = &self.claim()?.attempt;
        self.record.as_ref().filter(|record| &record.claim.attempt == attempt)
    }

    /// The record, of any attempt, if it was written for this very object.
    pub(super) fn own_record(&self) -> Option<&Record> {
        self.record.as_ref().filter(|record| record.uid == self.object.uid)
    }

    /// The record of an earlier object of this name, if it may still have a resource and this one may manage that.
    pub(super) fn left_over(&self) -> Option<&Record> {
        let is_open = |Record { claim, released, .. }: &Record| {
            !released && (claim.phase != Phase::Vacant || !claim.doubt.is_none())
        };
        let is_heir = self.object.allowed.writes() && self.object.removal.is_none();
        self.record.as_ref().filter(|record| record.uid != self.object.uid && is_open(record) && is_heir)
    }

    /// Whether the claim can be believed. A tenant can write any annotation, but no record.
    pub(super) fn is_trusted(&self, claim: &Claim) -> bool {
        let id = |claim: &Claim| claim.phase.held().map(|held| held.resource.id.clone());
        let agrees = |record: &Record| {
            !record.by_own_config && record.claim.location == claim.location && id(&record.claim) == id(claim)
        };
        self.object.may_adopt || self.record().is_some_and(agrees)
    }

    /// Whether the resource carries this object's marker.
    pub(super) fn is_marked(&self, candidate: &Candidate) -> bool {
        candidate.marker.as_ref().is_some_and(|marker| marker.owner == self.object.owner)
    }

    /// Whether a resource that was deleted outside Holdfast may be created again without asking.
    pub(super) fn recreates(&self) -> bool {
        self.object.recreate.map_or(!self.setting.kind.stateful, |policy| policy == RecreatePolicy::Always)
    }

    pub(super) fn frozen(&self) -> Option<&Frozen> {
        self.record()?.frozen.as_ref()
    }

    /// The frozen plan, if this very object made it. After a restore the resource may have been in use for
    /// months, so nothing may be replayed on it or removed from it.
    pub(super) fn own_frozen(&self) -> Option<&Frozen> {
        self.frozen().filter(|frozen| frozen.uid == self.object.uid)
    }

    pub(super) fn sighting(&self, lookup: &Lookup) -> Option<&Asked<Sighting>> {
        self.searches.iter().find(|(asked, _)| asked == lookup).map(|(_, sighting)| sighting)
    }

    pub(super) fn planned(&self, goal: Goal) -> Option<&Plan> {
        self.plan.as_ref().filter(|(planned, _)| *planned == goal).map(|(_, plan)| plan)
    }

    /// Whether a whole window lies between `since` and `at`.
    pub(super) fn outlasted(&self, since: Moment, at: Moment) -> bool {
        at.since(since) >= self.setting.window
    }

    /// How long to wait between looks, while waiting out a window that began at `since`.
    pub(super) fn pace(&self, since: Moment) -> Duration {
        let waited = self.now.since(since);
        let pace = (waited / 2).clamp(Duration::from_secs(1), Duration::from_secs(30));
        self.setting.window.checked_sub(waited).map_or(pace, |left| pace.min(left))
    }

    /// Whether a resource that should appear has had long enough for a person to be told.
    pub(super) fn out_of_patience(&self) -> bool {
        self.now.since(self.memory.quiet_since) >= self.setting.window * 10
    }
}
