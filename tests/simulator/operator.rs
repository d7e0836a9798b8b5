//! The operator's part: gather facts, ask the real lifecycle, and carry out each step against the models.

use std::{collections::BTreeMap, time::Duration};

use holdfast::lifecycle::{
    Annotated, Candidate, Claim, Class, Contents, Diff, Event, Facts, Goal, Lookup, Marker, Marking, Memory,
    Moment, Operation, Phase, Plan, Reading, Release, Rest, Setting, Sighting, Step, Trouble, Verdict,
    decide, report,
};
use jiff::Timestamp;

use crate::actor::{Actor, Lost};
use crate::checker::{self, Promise};
use crate::cloud::{Change, View};
use crate::cluster::{FrozenPlan, Manifest, Secret, Spec, Stored};
use crate::provider::{self, Job, Left};
use crate::scenario::{Millis, POLL, Quirk, Sabotage, WINDOW};
use crate::world::{Apply, World, note};
use crate::{coverage, mishap};

const MAX_STEPS: usize = 40;

impl From<Lost> for Trouble {
    fn from(_: Lost) -> Self {
        Self::Failed("no reply".into())
    }
}

fn conflict() -> Trouble {
    Trouble::Failed("conflict".into())
}

/// What a process keeps about each object, by UID.
type Kept = BTreeMap<String, (Memory, Left)>;

/// One process's controller for one name.
pub async fn control(actor: Actor, site: usize) {
    let (mut kept, mut backoff, process) = (Kept::new(), 500, actor.process());
    loop {
        actor.with(|world| {
            for (uid, finished, state) in std::mem::take(&mut world.processes[process].finished) {
                let (memory, left) = kept.get_mut(&uid).unwrap();
                memory.finish(finished, world.clock(process));
                *left = state;
            }
        });
        let end = pass(&actor, site, &mut kept).await;
        backoff = if end.is_ok() { 500 } else { POLL.min(backoff * 2) };
        let pause =
            end.map_or(backoff, |wake| wake.map_or(POLL, |it| (it.as_millis() as Millis).clamp(50, POLL)));
        actor.doze(actor.with(|world| (pause * 100).div_ceil(world.processes[process].rate))).await;
    }
}

/// Returns when to look again.
async fn pass(actor: &Actor, site: usize, kept: &mut Kept) -> Result<Option<Duration>, Trouble> {
    let process = actor.process();
    let (began, (version, manifest)) = actor.with(|world| (world.now, world.cached(process)));
    let Some(mut manifest) = manifest else { return Ok(None) };
    let (memory, left) = kept.entry(manifest.object.uid.clone()).or_default();
    let mut secret = actor.effect(move |world| world.sites[site].secret.clone()).await?;
    let mut facts = actor.with(|world| {
        if world.sabotage == Some(Sabotage::Claim) && !memory.is_busy() {
            hide_pending(world, &mut manifest, &mut secret);
        }
        let window = if world.sabotage == Some(Sabotage::Window) { 0 } else { WINDOW };
        let setting = Setting {
            kind: world.scenario.kind,
            cluster: world.sites[site].cluster.into(),
            window: Duration::from_millis(window),
            entropy: world.rng.u64(..).to_string(),
        };
        let record = secret.record(&world.scenario);
        let stamp = secret.stored.as_ref().and_then(|stored| stored.stamp.clone());
        Facts::new(setting, manifest.object.clone(), record, memory, world.clock(process))
            .recorded_under(stamp)
    });
    let (found, read, change) = (Vec::new(), None, None);
    let mut pass = Pass { actor, site, began, version, manifest, secret, left, found, read, change };
    let end = pass.run(&mut facts).await;
    actor.with(|world| {
        publish(world, site, &pass.manifest.object.uid, &facts, end.as_ref().map(|rest| &rest.verdict))
    });
    end.map(|rest| rest.wake)
}

fn hide_pending(world: &World, manifest: &mut Manifest, secret: &mut Secret) {
    if manifest.claim().is_some_and(|claim| claim.phase == Phase::Pending) {
        let bare = Manifest::new(&world.scenario, String::new(), manifest.spec).object;
        (manifest.object.annotated, manifest.object.heritage) = (Annotated::Nothing, bare.heritage);
        secret.stored = None;
    }
}

fn publish(world: &mut World, site: usize, uid: &str, facts: &Facts, end: Result<&Verdict, &Trouble>) {
    if world.sites[site].manifest().is_none_or(|it| it.object.uid != uid) {
        return;
    }
    let status = &mut world.sites[site];
    let before = status.conditions.clone();
    for statement in report(facts, end, &before, "thing/it") {
        status.conditions.apply(statement, None, Timestamp::UNIX_EPOCH);
    }
    status.offered = if let Ok(Verdict::Stalled(stall)) = end { stall.answers(facts) } else { Vec::new() };
    status.end = Some(end.cloned().map_err(Trouble::clone));
    if status.conditions != before {
        world.last_write = world.now;
        checker::published(world, site);
    }
}

struct Pass<'a> {
    actor: &'a Actor,
    site: usize,
    began: Millis,
    version: usize,
    manifest: Manifest,
    secret: Secret,
    left: &'a Left,
    found: Vec<View>,
    read: Option<View>,
    /// The write that the last plan calls for.
    change: Option<Change>,
}

impl Pass<'_> {
    async fn run(&mut self, facts: &mut Facts<'_>) -> Result<Rest, Trouble> {
        let process = self.actor.process();
        for _ in 0..MAX_STEPS {
            let step = decide(facts);
            self.actor.with(|world| {
                coverage::reach(&mut world.reached, &step);
                note!(world, "p{process} site {}: {}", self.site, coverage::describe(&step));
            });
            let event = match step {
                Step::Rest(rest) => return Ok(rest),
                Step::Release(release) => return self.release(release).await,
                Step::Locate => Event::Located(self.manifest.spec.location()),
                Step::Search(lookup) => self.search(lookup, facts.marker()).await?,
                Step::Read => self.read(facts.marker()).await?,
                Step::Plan(goal) => Event::Planned(goal, self.plan(goal, facts.marker())),
                Step::Annotate(claim) => self.annotate(facts, claim).await?,
                Step::Save(claim, contents) => self.save(claim, contents).await?,
                Step::Start(operation) => self.start(operation),
                Step::Discard => Event::Discarded,
            };
            facts.learn(event, self.now());
        }
        self.actor.with(|world| world.violate(Promise::NoWedge, "a pass does not end".into()));
        Err(conflict())
    }

    fn now(&self) -> Moment {
        self.actor.with(|world| world.clock(self.actor.process()))
    }

    /// The record, if it belongs to `claim`'s attempt.
    fn stored(&self, claim: Option<&Claim>) -> Option<&Stored> {
        self.secret.stored.as_ref().filter(|it| claim.is_some_and(|claim| claim.attempt == it.claim.attempt))
    }

    fn key(&self, name: u8) -> Option<String> {
        self.actor.with(|world| world.scenario.kind.class == Class::Keyed).then(|| name.to_string())
    }

    fn candidate(&self, view: &View, ours: &Marker) -> Candidate {
        let unchecked = self.actor.with(|world| world.sabotage == Some(Sabotage::MarkerCheck));
        let marker = if unchecked { Some(ours.clone()) } else { view.state.marker.clone() };
        self.actor.with(|world| note!(world, "p{}   sees {view:?}", self.actor.process()));
        Candidate { resource: view.resource.clone(), marker, key: self.key(view.name) }
    }

    async fn search(&mut self, lookup: Lookup, ours: Marker) -> Result<Event, Trouble> {
        let pending = self.manifest.claim().filter(|claim| claim.phase == Phase::Pending);
        let frozen = self.stored(pending).and_then(|stored| stored.frozen.as_ref());
        let spec = Spec { name: frozen.map_or(self.manifest.spec, |it| it.spec).name, ..self.manifest.spec };
        let (process, asked, owner) = (self.actor.process(), lookup.clone(), ours.owner.clone());
        let found = self.actor.effect(move |world| find(world, process, &asked, spec, &owner)).await?;
        let singular = self.actor.with(|world| world.scenario.has(Quirk::SingularSearch));
        let sighting = match found {
            None => Sighting::Impossible,
            Some(found) if found.len() > 1 && singular => Sighting::Several,
            Some(found) => {
                self.found.extend(found.iter().cloned());
                Sighting::Found(found.iter().map(|view| self.candidate(view, &ours)).collect())
            }
        };
        Ok(Event::Searched(lookup, sighting))
    }

    async fn read(&mut self, ours: Marker) -> Result<Event, Trouble> {
        let id = self.manifest.claim().unwrap().phase.held().unwrap().resource.id.clone();
        let region = self.manifest.spec.region;
        let read = move |world: &mut World| {
            if std::mem::take(&mut world.cloud.blink) { None } else { world.get(region, &id) }
        };
        self.read = self.actor.effect(read).await?;
        let recorded = self.stored(self.manifest.claim()).is_some_and(|stored| stored.state == self.read);
        let present = |view| Reading::Present { candidate: self.candidate(view, &ours), recorded };
        Ok(Event::Read(self.read.as_ref().map_or(Reading::Missing, present)))
    }

    fn plan(&mut self, goal: Goal, ours: Marker) -> Plan {
        let (spec, kind) = (self.manifest.spec, self.actor.with(|world| world.scenario.kind));
        if goal == Goal::Create {
            return Plan::Create(self.key(spec.name));
        }
        let View { name, state, .. } = self.read.as_ref().or(self.found.last()).unwrap();
        let diff = |field: &str| Diff { fields: vec![field.into()], digest: spec.fingerprint() + field };
        let marker = Some(ours).filter(|_| kind.marking != Marking::Never);
        let finish = goal == Goal::Repair && kind.repairable && !state.finished;
        self.change = Some(match goal {
            Goal::Unmark => Change::Mark(None),
            _ => Change::Update { size: spec.size, marker: marker.clone(), finish },
        });
        match goal {
            Goal::Unmark => Plan::Update(diff("marker")),
            _ if *name != spec.name => Plan::Replace(diff("name")),
            _ if state.shape != spec.shape && !kind.setting => Plan::Replace(diff("shape")),
            _ if state.size != spec.size => Plan::Update(diff("size")),
            _ if state.marker != marker => Plan::Update(diff("marker")),
            _ if finish => Plan::Update(diff("repair")),
            _ => Plan::NoChange,
        }
    }

    async fn annotate(&mut self, facts: &mut Facts<'_>, claim: Claim) -> Result<Event, Trouble> {
        let (site, version, mut manifest) = (self.site, self.version, self.manifest.clone());
        let new = manifest.claim().is_none_or(|old| old.attempt != claim.attempt);
        if new && self.actor.with(|world| taken(world, site, &claim)) {
            return Err(Trouble::Taken("another object holds it".into()));
        }
        facts.announce(&claim);
        manifest.annotate(&claim, self.actor.with(|world| world.scenario.kind.named));
        let (written, began) = (manifest.clone(), self.began);
        let write = move |world: &mut World| {
            // The index reserves the claim, so another object cannot slip in while it is being written.
            let free = !(new && taken(world, site, &claim));
            let version = free.then(|| world.swap_object(site, version, written))??;
            checker::claimed(world, site, &claim, began);
            Some(version)
        };
        self.version = self.actor.effect(write).await?.ok_or_else(conflict)?;
        self.manifest = manifest;
        Ok(Event::Annotated(Box::new(self.manifest.object.clone())))
    }

    async fn save(&mut self, claim: Claim, contents: Contents) -> Result<Event, Trouble> {
        let (old, uid) = (self.stored(Some(&claim)), self.manifest.object.uid.clone());
        let (mut state, mut frozen) = old.map_or((None, None), |old| (old.state.clone(), old.frozen.clone()));
        match &contents {
            Contents::Same | Contents::Replay => {}
            Contents::FrozenPlan => {
                frozen =
                    Some(FrozenPlan { uid: uid.clone(), spec: self.manifest.spec, journal: <_>::default() });
            }
            Contents::Outcome => {
                state = self.left.state.clone().or(state);
                frozen
                    .iter_mut()
                    .zip(&self.left.journal)
                    .for_each(|(plan, left)| plan.journal = left.clone());
            }
            Contents::Read => state = self.read.clone(),
            Contents::Found(id) => state = self.found.iter().find(|view| view.resource.id == *id).cloned(),
        }
        let state = state.filter(|_| claim.phase.held().is_some());
        let frozen = frozen.filter(|_| matches!(claim.phase, Phase::Pending | Phase::Partial(_)));
        let stored = Stored {
            uid,
            claim,
            stamp: self.manifest.object.pending_stamp.clone(),
            state,
            frozen,
            released: false,
        };
        let (site, version) = (self.site, self.secret.version);
        let write = move |world: &mut World| {
            if world.sites[site].secret.version == version {
                checker::vacating(world, site, &stored.claim);
            }
            world.swap_record(site, version, stored).inspect(|_| mishap::pause_replication(world, site))
        };
        self.secret = self.actor.effect(write).await?.ok_or_else(conflict)?;
        let record = self.actor.with(|world| self.secret.record(&world.scenario)).unwrap();
        Ok(Event::Saved(Box::new(record), contents))
    }

    fn start(&mut self, operation: Operation) -> Event {
        let (claim, object) = (self.manifest.claim().unwrap().clone(), &self.manifest.object);
        let apply = self.actor.with(|world| {
            checker::starting(world, operation, object);
            world.applies.push(Apply {
                site: self.site,
                process: self.actor.process(),
                uid: object.uid.clone(),
                operation,
                decided: self.began,
                ended: false,
                resent: false,
                overdue: false,
            });
            world.applies.len() - 1
        });
        let job = match operation {
            Operation::Create | Operation::Replay => {
                Job::Create(self.stored(Some(&claim)).and_then(|stored| stored.frozen.clone()).unwrap())
            }
            Operation::Update | Operation::Unmark => {
                Job::Change(self.read.clone().unwrap(), self.change.take().unwrap())
            }
            Operation::Destroy => Job::Change(self.read.clone().unwrap(), Change::Delete),
        };
        self.actor.spawn(provider::apply(self.actor.clone(), apply, claim, job));
        Event::Started(operation)
    }

    async fn release(&mut self, release: Release) -> Result<Rest, Trouble> {
        let (site, version, mut manifest) = (self.site, self.version, self.manifest.clone());
        let is_anothers = |it: &Stored| {
            it.uid != manifest.object.uid
                && manifest.claim().is_none_or(|claim| claim.series != it.claim.series)
        };
        let keeps = release == Release::Retained || self.secret.stored.as_ref().is_some_and(is_anothers);
        if let Some(stored) = self.secret.stored.clone().filter(|it| !keeps && !it.released) {
            let (version, stored) = (self.secret.version, Stored { released: true, ..stored });
            self.secret = self
                .actor
                .effect(move |world| world.swap_record(site, version, stored))
                .await?
                .ok_or_else(conflict)?;
        }
        manifest.object.finalizer = false;
        self.actor
            .effect(move |world| world.swap_object(site, version, manifest))
            .await?
            .ok_or_else(conflict)?;
        let version = self.secret.version;
        let delete = move |world: &mut World| {
            if !keeps && world.sites[site].secret.version == version {
                world.sites[site].secret = Secret::default();
            }
        };
        self.actor.effect(delete).await?;
        Ok(Rest { verdict: Verdict::Released, wake: None })
    }
}

/// What a search finds, if there is a way to look.
fn find(world: &mut World, process: usize, lookup: &Lookup, spec: Spec, owner: &str) -> Option<Vec<View>> {
    let unnamed =
        world.scenario.has(Quirk::NamedByConflict) && world.processes[process].conflict != Some(spec.name);
    match (lookup, world.scenario.kind.class) {
        (Lookup::Id(id), _) => Some(world.get(spec.region, id).into_iter().collect()),
        (_, Class::Blind) => None,
        (_, Class::Keyed) if unnamed => None,
        (_, Class::Keyed) if world.scenario.kind.setting => {
            Some(world.get(spec.region, &world.identify(spec.name).id).into_iter().collect())
        }
        (_, Class::Keyed) => Some(world.look(|it, _| (it.region, it.name) == (spec.region, spec.name))),
        (_, Class::Marked { .. }) => Some(world.look(|it, state| {
            it.region == spec.region && state.marker.as_ref().is_some_and(|marker| marker.owner == owner)
        })),
    }
}

/// The operator's index of what the cluster's other objects hold.
fn taken(world: &World, site: usize, claim: &Claim) -> bool {
    let cluster = world.sites[site].cluster;
    let others = world.sites.iter().enumerate().filter(|(index, it)| *index != site && it.cluster == cluster);
    let same = |other: &Claim| other.holds() == claim.holds() && other.location == claim.location;
    claim.holds().is_some() && others.filter_map(|(_, other)| other.claim()).any(same)
}
