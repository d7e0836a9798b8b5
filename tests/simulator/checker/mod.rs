//! The five promises, judged by what really happened and never by what the operator believes.

mod limits;

use std::fmt;

use holdfast::api::{AdoptionPolicy, RecreatePolicy};
use holdfast::lifecycle::{
    Annotated, Completion, CreateIntent, CrossplaneHistory, FoundBy, MoveRefusal, Object, Operation, Phase,
    Provisioning, ReconcileError, Removal, Resource, Stall, TagStatus, Tagging, Verdict, Wait,
};

use self::limits::{beyond_reach, changed_hands, is_taken_back, resent};
use crate::changes::HEIR;
use crate::cloud::{Change, State, Thing};
use crate::cluster::{Manifest, region_of};
use crate::scenario::{LAG, Millis, Quirk};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::enum_variant_names, reason = "these are the promises' names")]
pub enum Promise {
    NoLeak,
    NoDuplicate,
    NoWedge,
    NoSurpriseDestroy,
    NoTheft,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Violation {
    pub promise: Promise,
    pub what: String,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {}", self.promise, self.what)
    }
}

/// What an object's user has allowed, and what it can no longer be expected to know.
#[derive(Default)]
pub struct Consent {
    /// The ids that a person told it to take.
    pub granted: Vec<String>,
    /// Resources whose replacement a person approved.
    pub condemned: Vec<usize>,
    /// The names that its updates have asked for.
    pub renames: Vec<u8>,
    /// The UIDs that were deleted with leave to destroy.
    deleted: Vec<String>,
    /// Whether it asked for an untagged resource: by policy, by id, or by Crossplane's stamps.
    invited: bool,
    /// The ids in annotations that a tenant forged.
    forged: Vec<String>,
    /// When it looked before each attempt that followed no doubt.
    looks: Vec<Millis>,
    /// When all that was stored about its attempts was last lost.
    amnesia: Option<Millis>,
    /// Whether an intent or stored state was ever lost.
    state_lost: bool,
    /// When it was orphaned, or a person said to leave the cloud as it is.
    let_go: Option<Millis>,
    /// Whether a replacement has begun.
    pub has_replaced: bool,
    /// The look that the resource which it last began to replace was taken on.
    replaced_look: Option<Millis>,
}

impl Consent {
    pub fn begin_replacement(&mut self) {
        (self.has_replaced, self.replaced_look) = (true, self.looks.last().copied());
    }

    /// Whether all that was ever stored about the object is still there, and true.
    pub fn is_intact(&self) -> bool {
        !self.state_lost && self.amnesia.is_none() && self.forged.is_empty()
    }
}

fn maker(world: &World, thing: &Thing) -> Option<usize> {
    thing.maker.map(|apply| world.lineage(world.applies[apply].site))
}

fn owner(state: &State) -> Option<&str> {
    state.tag.as_ref().map(|tag| tag.owner.as_str())
}

fn holds(world: &World, site: usize, thing: &Thing) -> bool {
    let own = world.sites[site].intent().filter(|intent| world.owns(site, &intent.tag.owner));
    own.is_some_and(|it| {
        let mut held = it.phase.held().into_iter().chain(it.deposed.iter().map(|deposed| &deposed.held));
        held.any(|held| thing.is(region_of(it), &held.resource.id))
    })
}

/// Whether a live resource is this object's to answer for.
pub fn belongs(world: &World, thing: &Thing, site: usize) -> bool {
    match thing.state().and_then(owner) {
        Some(owner) => world.owns(site, owner),
        None => {
            let site = world.lineage(site);
            let taken = (0..world.sites.len())
                .any(|other| world.lineage(other) != site && holds(world, other, thing));
            maker(world, thing) == Some(site) && !taken
        }
    }
}

/// Promise 2. Without the gate, an SDK's duplicate is not prevented.
pub fn made(world: &mut World, serial: usize) {
    let new = &world.cloud.things[serial];
    let covered = |thing: &Thing| !beyond_reach(world, thing) && !resent(world, thing);
    let Some(site) = maker(world, new).filter(|_| covered(new)) else { return };
    let is_deposed = |other| {
        world.kin(site).any(|it| world.last_deposed(it) == Some(other))
            && world.consent(site).condemned.contains(&other)
    };
    let twin = |(other, it): &(usize, &Thing)| {
        *other != serial && belongs(world, it, site) && covered(it) && !is_deposed(*other)
    };
    let twin = world.cloud.live().find(twin).map(|(other, _)| other);
    if let Some(other) = twin {
        world.violate(Promise::NoDuplicate, format!("#{serial} was made while #{other} exists"));
    }
}

/// Promises 2 and 5, for an update that gives a resource another id.
pub fn succeeding(world: &mut World, apply: usize, old: usize, new: &Resource) {
    changing(world, apply, old, &Change::Finish);
    let (site, id) = (world.applies[apply].site, world.cloud.things[old].resource.id.clone());
    let consent = world.consent_mut(site);
    if consent.granted.contains(&id) {
        consent.granted.push(new.id.clone());
    }
    let twin = world
        .cloud
        .live()
        .find(|(_, it)| it.predecessor == Some(old) && !beyond_reach(world, it))
        .map(|it| it.0);
    if let Some(twin) = twin {
        world.violate(Promise::NoDuplicate, format!("#{old} is updated again while #{twin} exists"));
    }
}

/// Promise 5. Where a create carries no tag, it rests on having looked first.
fn entitled(world: &World, site: usize, serial: usize, since: Millis) -> bool {
    let (thing, kind, site) = (&world.cloud.things[serial], world.scenario.kind, world.lineage(site));
    let (consent, since) = (world.consent(site), since.saturating_sub(LAG));
    let later = thing.history.iter().filter(|(at, _)| *at > since).filter_map(|(_, state)| state.as_ref());
    let owners: Vec<_> = thing.state_at(since).into_iter().chain(later).map(owner).collect();
    let unseen = |looked| {
        thing.hidden_until.max(thing.born() + LAG) >= looked || world.scenario.has(Quirk::NamedByConflict)
    };
    let is_deposed = world.kin(site).any(|it| world.last_deposed(it) == Some(serial));
    let look = if is_deposed { consent.replaced_look } else { consent.looks.last().copied() };
    let mistakable = kind.tagging != Tagging::AtCreate && look.is_some_and(unseen);
    let once_ours =
        thing.history.iter().flat_map(|it| &it.1).any(|it| owner(it).is_some_and(|it| world.owns(site, it)));
    // A cloud may drop tags in a rename. So if ours vanishes during one, whatever has the new name passes for it.
    let is_renaming = world.scenario.has(Quirk::Renames) && consent.renames.contains(&thing.name);
    let has_vanished = |it: &Thing| maker(world, it) == Some(site) && it.state().is_none();
    let follows_rename = is_renaming && world.cloud.things.iter().any(has_vanished);
    let unowned = owners.contains(&None)
        && (consent.invited
            || mistakable
            || once_ours
            || follows_rename
            || maker(world, thing) == Some(site));
    kind.setting
        || unowned
        || consent.granted.contains(&thing.resource.id)
        || owners.iter().flatten().any(|owner| world.owns(site, owner))
}

/// Promises 4 and 5.
pub fn changing(world: &mut World, apply: usize, serial: usize, change: &Change) {
    if changed_hands(world, apply, serial) || is_taken_back(world, apply, serial, change) {
        world.cloud.things[serial].forsaken |= matches!(change, Change::Mark(_)) && !world.scenario.gate;
        return;
    }
    let apply = &world.applies[apply];
    let consent = world.consent(apply.site);
    let rollback = matches!(apply.operation, Operation::Create | Operation::Replay)
        && world.cloud.things[serial].maker.is_some_and(|maker| world.applies[maker].uid == apply.uid);
    // A resource that was taken for ours, within the limit of promise 5, is rolled back as ours would be.
    let rollback = rollback
        || (apply.operation == Operation::Replay
            && world.scenario.kind.tagging != Tagging::AtCreate
            && world.cloud.things[serial].maker.is_none()
            && holds(world, apply.site, &world.cloud.things[serial]));
    // With no tag of ours, nothing tells a resource from its successor under the same id.
    let things = &world.cloud.things;
    let is_taken = consent.granted.contains(&things[serial].resource.id);
    let untagged = world.scenario.kind.tagging != Tagging::AtCreate || is_taken;
    let namesake = |it: &usize| {
        things[*it].resource.id == things[serial].resource.id
            && maker(world, &things[serial]) != Some(world.lineage(apply.site))
    };
    let wanted = consent.deleted.contains(&apply.uid)
        || consent.condemned.iter().any(|it| *it == serial || (untagged && namesake(it)))
        || (world.scenario.kind.setting && world.cloud.things[serial].born() == world.now);
    if !entitled(world, apply.site, serial, apply.decided) {
        world
            .violate(Promise::NoTheft, format!("{change:?} was sent to #{serial}, which is somebody else's"));
    } else if matches!(change, Change::Delete) && !wanted && !rollback {
        world
            .violate(Promise::NoSurpriseDestroy, format!("#{serial} was deleted, and nobody asked for that"));
    }
}

/// A resource that held data is not replaced by an empty one unless a person said so.
pub fn vacating(world: &mut World, site: usize, next: &CreateIntent) {
    let Some(Manifest { object, .. }) = world.sites[site].manifest() else { return };
    let is_stored = world.sites[site].secret.state.as_ref().map(|stored| &stored.intent.phase);
    let was_whole = matches!(is_stored, Some(Phase::Complete(held, _)) if held.seen);
    let keeps_data = object.recreate.map_or(world.scenario.kind.stateful, |it| it == RecreatePolicy::Never);
    let unasked = object.answer.is_none() && object.removal.is_none() && !world.consent(site).state_lost;
    if was_whole
        && next.phase == Phase::Vacant
        && keeps_data
        && unasked
        && world.sites[site].versions.iter().all(|it| it.1.is_some())
    {
        world.violate(Promise::NoSurpriseDestroy, "a lost resource with data is made again unasked".into());
    }
}

/// No operation starts that the object's policies forbid.
pub fn starting(world: &mut World, operation: Operation, object: &Object) {
    let unfinished =
        object.annotated.intent().is_some_and(|intent| matches!(intent.phase, Phase::Partial(_)));
    let allowed = match operation {
        Operation::Create | Operation::Replay => object.allowed.create,
        Operation::Update => object.allowed.update || (unfinished && object.allowed.create),
        Operation::Untag => {
            let held = object.annotated.intent().and_then(|intent| intent.phase.held());
            let is_leaving = held.is_some_and(|held| held.tag_status == TagStatus::Leaving);
            object.removal == Some(Removal::Orphan) || (is_leaving && object.allowed.update)
        }
        Operation::Destroy | Operation::DestroyDeposed => object.allowed.delete,
    };
    if !allowed || object.paused {
        world.violate(Promise::NoSurpriseDestroy, format!("{operation:?} began against the policies"));
    }
}

pub fn published(world: &mut World, site: usize) {
    let conditions = &world.sites[site].conditions;
    if conditions.holds("Reconciling") && conditions.holds("Stalled") {
        world.violate(Promise::NoWedge, "Reconciling and Stalled are both true".into());
    }
}

/// Notes what a version of the object asks for.
pub fn stored(world: &mut World, site: usize, manifest: &Manifest) {
    let (object, named) = (&manifest.object, world.scenario.kind.named);
    let is_stored = world.sites[site].secret.state.as_ref().map(|stored| &stored.intent);
    let is_recorded = is_stored.is_some() && is_stored == manifest.intent();
    let consent = world.consent_mut(site);
    let by_id = !named
        && object.external_name.is_some()
        && manifest.intent().is_none_or(|it| it.phase.held().is_none());
    let by_stamps =
        object.crossplane_history != CrossplaneHistory::None && object.annotated == Annotated::Nothing;
    if object.may_adopt {
        consent.invited |= object.adoption == AdoptionPolicy::IfUnowned || by_id || by_stamps;
        consent.granted.extend_from_slice(&consent.forged);
    }
    match object.removal {
        Some(Removal::Destroy) => consent.deleted.push(object.uid.clone()),
        Some(Removal::Retain) if is_recorded => {}
        Some(_) if !object.finalizer => let_go(world, site),
        _ => {}
    }
}

/// Notes an intent that a reconcile, which began at `began`, has written.
pub fn intended(world: &mut World, site: usize, intent: &CreateIntent, began: Millis) {
    let consent = world.consent_mut(site);
    let afresh = intent.round > 1 && intent.phase == Phase::Pending && intent.doubt.is_none();
    if intent.revision == 0 && (consent.looks.is_empty() || afresh) {
        consent.looks.push(began);
    }
}

/// The object's user has let go of whatever it made, or is still making.
pub fn let_go(world: &mut World, site: usize) {
    world.consent_mut(site).let_go = Some(world.now);
}

/// Whoever overwrites the annotation gives up what it held.
pub fn forged(world: &mut World, site: usize, intent: &CreateIntent) {
    world.sites[site].consent.forged.extend(intent.phase.held().map(|held| held.resource.id.clone()));
    let_go(world, site);
}

/// A backup knows nothing of later attempts, or of what its user had begun to orphan.
pub fn restoring(world: &mut World, site: usize, backup: &Manifest) {
    let is_orphaned =
        world.sites[site].manifest().is_some_and(|it| it.object.removal == Some(Removal::Orphan));
    if is_orphaned || world.applies.iter().any(|it| it.site == site && it.operation == Operation::Untag) {
        let_go(world, site);
    }
    let attempt = |intent: &CreateIntent| intent.attempt.clone();
    let site = &mut world.sites[site];
    site.consent.looks.truncate(1);
    if backup.intent().is_none() || backup.intent().map(attempt) != site.intent().map(attempt) {
        site.consent.amnesia = Some(world.now);
    }
}

pub fn tampered(world: &mut World, site: usize) {
    let site = &mut world.sites[site];
    let Some(Manifest { object, .. }) = site.manifest() else { return };
    let is_stored = site.secret.state.as_ref().is_some_and(|stored| stored.uid == object.uid);
    let is_bare =
        object.annotated == Annotated::Nothing || (object.annotated.intent().is_none() && !object.finalizer);
    if is_bare && !is_stored {
        site.consent.amnesia = Some(world.now);
    }
    site.consent.state_lost = true;
}

/// Promise 3: what is wrong with where an object has come to rest, given a person who answers what they can.
pub fn wedged(world: &World, site: usize) -> Option<String> {
    let status = &world.sites[site];
    let Manifest { object, spec } = status.manifest()?;
    let foreign = |id: &str| {
        let thing = world.cloud.find(spec.region, id).map(|serial| &world.cloud.things[serial]);
        thing.map_or(world.scenario.kind.setting, |thing| !belongs(world, thing, site))
    };
    let fine = match &status.end {
        Some(Ok(Verdict::Stalled(stall))) => match stall {
            Stall::AlreadyExists(id)
            | Stall::OwnedElsewhere { id, .. }
            | Stall::TagLost(id)
            | Stall::AdoptionNotAllowed(id) => foreign(id),
            Stall::ForeignIntent { .. } => site > 0,
            Stall::NewerFormat(_) | Stall::Moved(_) | Stall::MoveRefused(_, MoveRefusal::Unfinished) => true,
            Stall::RepeatedDrift(_) => {
                world.scenario.has(Quirk::Contested)
                    || (world.scenario.kind.tagging == Tagging::Never && world.sites.len() > 1)
            }
            Stall::UpdateLoop(_) => world.scenario.has(Quirk::IgnoresUpdates),

            _ => false,
        },
        Some(Err(ReconcileError::Taken(_))) => true,
        // An heir that only observes takes nothing, and the message says so.
        Some(Ok(Verdict::Waiting(Wait::Heir(_)))) => !world.sites[HEIR].manifest()?.object.allowed.writes(),
        _ if object.removal.is_some() => false,
        Some(Ok(Verdict::Waiting(Wait::Predecessor(_)))) => {
            world.sites[0].manifest().is_some()
                && !matches!(world.sites[0].end, Some(Ok(Verdict::Settled | Verdict::Restricted(_))))
        }
        Some(Ok(Verdict::Settled)) => status.conditions.holds("Ready"),
        Some(Ok(Verdict::Restricted(_))) => !object.allowed.update,
        Some(Ok(Verdict::Waiting(Wait::Existence))) => !object.allowed.create,
        _ => false,
    };
    (!fine).then(|| format!("site {site} is left at {:?}", status.end))
}

/// A settled object's resource is there, is its own, matches the spec, and is as whole as the object says.
fn check_settled(world: &World, site: usize) -> Option<(Promise, String)> {
    let Manifest { spec, .. } = world.sites[site].manifest()?;
    let intent =
        world.sites[site].intent().filter(|_| world.sites[site].end == Some(Ok(Verdict::Settled)))?;
    let Phase::Complete(held, completion) = &intent.phase else { return None };
    let Some(serial) = world.cloud.find(spec.region, &held.resource.id) else {
        return (!world.scenario.kind.setting).then(|| (Promise::NoWedge, "Ready with no resource".into()));
    };
    let (thing, state) = (&world.cloud.things[serial], world.cloud.things[serial].state()?);
    let vouched = matches!(completion, Completion::Created | Completion::Resumed | Completion::Repaired);
    let only_one = world.cloud.things.len() == 1;
    if !entitled(world, site, serial, world.now) {
        Some((Promise::NoTheft, format!("site {site} is Ready on #{serial}, which is somebody else's")))
    } else if state.size != spec.size
        || state.provisioning != Provisioning::Succeeded
        || (vouched && only_one && !world.scenario.kind.setting && thing.maker.is_some() && !state.finished)
    {
        Some((
            Promise::NoWedge,
            format!("site {site} is {completion:?} and settled, but #{serial} is {state:?}"),
        ))
    } else {
        None
    }
}

/// Promise 1. Without the gate, an SDK's duplicate is found afterwards only where there is a search.
fn leaked(world: &World, thing: &Thing) -> bool {
    let Some(site) = maker(world, thing).filter(|site| belongs(world, thing, *site)) else { return false };
    let searchable =
        world.scenario.kind.found_by == FoundBy::Tag { tested: true } && world.scenario.tags_at_create();
    let says_so = |site: usize| {
        matches!(
            (&world.sites[site].end, world.sites[site].manifest()),
            (Some(Ok(Verdict::Stalled(Stall::NewerFormat(_))) | Err(ReconcileError::Taken(_))), Some(_))
        )
    };
    let is_left_over = |site: usize| {
        world.sites[site].manifest().is_none()
            && world.sites[site].secret.state.as_ref().is_some_and(|it| !it.released)
    };
    !(world.kin(site).any(|site| holds(world, site, thing) || is_left_over(site) || says_so(site))
        || beyond_reach(world, thing)
        || (resent(world, thing) && !searchable))
}

/// Whether two objects hold one resource that has no tag to keep them apart. Within a cluster the
/// operator's index does that, unless an intent was lost or the two reach the place by different addresses.
fn contested(world: &World) -> bool {
    let [first, second] = &world.sites[..] else { return false };

    let aliased = first.versions.iter().flat_map(|it| &it.1).any(|it| it.spec.alias);
    let unindexed = first.cluster != second.cluster || aliased || first.consent.state_lost;
    let shared = |(_, it): (usize, &Thing)| holds(world, 0, it) && holds(world, 1, it);
    world.scenario.kind.tagging == Tagging::Never && unindexed && world.cloud.live().any(shared)
}

pub fn at_the_end(world: &mut World, silent: bool) {
    if contested(world) {
        return;
    }
    if !silent {
        world.violate(Promise::NoWedge, "the writes never stop".into());
    }
    for site in 0..world.sites.len() {
        let wedge = wedged(world, site).map(|what| (Promise::NoWedge, what));
        if let Some((promise, what)) = wedge.or_else(|| check_settled(world, site)) {
            world.violate(promise, what);
        }
    }
    let leak = world.cloud.live().find(|(_, thing)| leaked(world, thing)).map(|(serial, _)| serial);
    if let Some(serial) = leak {
        world.violate(Promise::NoLeak, format!("#{serial} is recorded nowhere"));
    }
}
