//! What users, strangers and bad luck do while the faults last.

use holdfast::gate::Creating;
use holdfast::lifecycle::{
    Annotated, Completion, CreateIntent, CrossplaneHistory, Held, OwnershipTag, Phase, Removal, TagStatus,
    Tagging,
};
use holdfast::state::SavedCreate;

use crate::actor::Actor;
use crate::cloud::State;
use crate::cluster::{Manifest, Secret, Site, Spec};
use crate::scenario::{CALM, LAG, Quirk, WINDOW};
use crate::world::{World, note};
use crate::{checker, person};

/// An external name that names nothing.
pub const TYPO: &str = "typo";

#[derive(Clone, Copy, Debug)]
enum Mishap {
    Resize,
    Reshape,
    Rename,
    Move,
    Readdress,
    Delete,
    Pause,
    ForbidDelete,
    Refer,
    EditExternalName,
    DropExternalName,
    DamageIntent,
    DropIntent,
    NewerIntent,
    ForgeIntent,
    DeleteCrd,
    DamageState,
    DropState,
    Drift,
    WipeTag,
    Vanish,
    Usurp,
    Blink,
    Plant,
    Crash,
    Freeze,
    SecondOperator,
    Backup,
    Restore,
    RestoreFromGit,
    SecondCluster,
    Rival,
    Protect,
    Misannotate,
    Identify,
    RenameObject,
}

use Mishap::*;

#[rustfmt::skip]
const ODDS: &[(Mishap, usize)] = &[
    (Resize, 6), (Reshape, 8), (Rename, 4), (Move, 2), (Readdress, 2), (Delete, 12), (Pause, 2),
    (ForbidDelete, 2), (Refer, 2), (EditExternalName, 1), (DropExternalName, 1), (DamageIntent, 3),
    (DropIntent, 3), (NewerIntent, 1), (DamageState, 2), (DropState, 5), (Drift, 3), (WipeTag, 2),
    (Vanish, 4), (Usurp, 3), (Blink, 2), (Plant, 4), (Crash, 4), (Freeze, 4), (SecondOperator, 5), (Backup, 4),
    (Restore, 6), (RestoreFromGit, 2), (SecondCluster, 3), (Rival, 2), (ForgeIntent, 4), (DeleteCrd, 5),
    (Protect, 4), (Misannotate, 1), (Identify, 3), (RenameObject, 12),
];

/// What may still happen once an object has changed its name or its identity. Nothing stored is lost from then on.
#[rustfmt::skip]
const LATER_ODDS: &[(Mishap, usize)] = &[
    (Resize, 3), (Reshape, 3), (Delete, 8), (Pause, 1), (Protect, 2), (Drift, 1), (Blink, 2), (Crash, 6), (Freeze, 6),
    (SecondOperator, 4), (Refer, 1),
];

/// Applies the object, lets mishaps befall it, and undoes those that would otherwise stop it for good.
pub async fn storm(actor: Actor) {
    actor.sleep(2 * LAG).await;
    let first = prologue(&actor).await;
    open(&actor, Site::new("home", "it"), first, Secret::default());
    let mut backup = None;
    for _ in 0..actor.with(|world| world.rng.u8(..9)) {
        // Most land close together, and so in the middle of something.
        let gap = actor.with(|world| [150, 600, 2000, 8000, 2 * WINDOW][world.rng.usize(..5)]);
        actor.sleep(actor.with(|world| world.rng.u64(..gap))).await;
        if actor.with(|world| world.stormy()) {
            strike(&actor, &mut backup);
        }
    }
    actor.sleep(actor.with(|world| CALM.saturating_sub(world.now))).await;
    actor.with(|world| {
        note!(world, "the faults stop");
        world.cloud.blink = false;
        for site in 0..world.sites.len() {
            world.edit(site, |it| (it.object.paused, it.object.dependants) = (false, Vec::new()));
        }
    });
}

/// Sometimes a resource is there first, and sometimes the object comes with its id or Crossplane's stamps.
async fn prologue(actor: &Actor) -> Manifest {
    let manifest = actor.with(|world| {
        let mut manifest = Manifest::new(&world.scenario, String::new(), Spec::default());
        let odds = if world.scenario.allowed.create { 15 } else { 70 };
        if world.chance(odds) {
            plant(world, manifest.spec);
            let name = world.cloud.things.last().map(|thing| thing.resource.name.clone());
            manifest.object.external_name = name.filter(|_| world.chance(40));
        }
        if world.chance(4) {
            manifest.object.crossplane_history =
                if world.rng.bool() { CrossplaneHistory::Created } else { CrossplaneHistory::Unfinished };
        }
        manifest
    });
    actor.sleep(2 * LAG).await;
    manifest
}

fn open(actor: &Actor, site: Site, manifest: Manifest, secret: Secret) {
    let index = actor.with(|world| {
        world.sites.push(site);
        recover_state(world, world.sites.len() - 1, secret);
        install(world, world.sites.len() - 1, manifest);
        world.sites.len() - 1
    });
    actor.launch(index, 0);
    actor.spawn(person::attend(actor.clone(), index));
}

/// Puts an object in a cluster, with a new UID and no status.
fn install(world: &mut World, index: usize, mut manifest: Manifest) {
    let site = &mut world.sites[index];
    manifest.object.uid = format!("uid-{index}-{}", site.versions.len());
    (manifest.object.owner, manifest.object.removal) = (site.owner.clone(), None);
    (site.conditions, site.end) = Default::default();
    world.put(index, manifest);
}

fn recover_state(world: &mut World, site: usize, secret: Secret) {
    world.sites[site].secret = Secret::default();
    if secret.version.is_some() {
        world.put_state(site, secret.state);
    }
}

fn strike(actor: &Actor, backup: &mut Option<(Manifest, Secret)>) {
    let (mishap, site, process, now) = actor.with(|world| {
        let has_changed = world.has_heir() || !world.sites[0].former_owners.is_empty();
        let odds = if has_changed { LATER_ODDS } else { ODDS };
        let weighted = || odds.iter().flat_map(|(mishap, odds)| std::iter::repeat_n(*mishap, *odds));
        let mishap = weighted().nth(world.rng.usize(..weighted().count())).unwrap();
        let site = if matches!(mishap, Delete) || world.has_heir() {
            world.rng.usize(..world.sites.len())
        } else {
            0
        };
        note!(world, "site {site}: mishap {mishap:?}");
        let process = world.processes.iter().rposition(|it| it.alive && it.site == site).unwrap();
        let now = world.sites[site].manifest().cloned().map(|it| (it, world.sites[site].secret.clone()));
        (mishap, site, process, now)
    });
    let is_intact = actor.with(|world| world.sites.len() == 1 && world.consent(0).is_intact());
    let Some((manifest, secret)) = now else {
        return match mishap {
            RenameObject if is_intact => rename(actor, false),
            _ if actor.with(|world| world.has_heir() || !world.sites[0].former_owners.is_empty()) => {}
            _ => actor.with(|world| reapply(world, site)),
        };
    };
    let bare = actor.with(|world| Manifest::new(&world.scenario, String::new(), manifest.spec));
    let alone = actor.with(|world| world.sites.len() == 1);
    let some = |secret| if actor.with(|world| world.rng.bool()) { secret } else { Secret::default() };
    match mishap {
        Crash => actor.crash(process),
        Freeze => actor.freeze(process),
        SecondOperator => actor.depose(process, actor.with(|world| world.rng.u64(..3 * WINDOW))),
        Backup => *backup = Some((manifest, secret)),
        Restore => {
            let (manifest, secret) = backup.clone().unwrap_or((manifest, secret));
            restore(actor, manifest, some(secret));
        }
        RenameObject if is_intact => rename(actor, actor.with(|world| world.rng.bool())),
        Identify if is_intact && secret.state.is_some() => actor.with(identify),
        RestoreFromGit => restore(actor, bare, Secret::default()),
        SecondCluster if alone => open(actor, Site::new("away", "it"), manifest, some(secret)),
        Rival if alone => open(actor, Site::new("home", "rival"), bare, Secret::default()),
        _ => actor.with(|world| {
            tamper(world, site, mishap);
            meddle(world, manifest.spec, mishap);
        }),
    }
}

/// Applies the object under another name. The prune comes just before that, or whenever a later mishap has it.
fn rename(actor: &Actor, prunes_first: bool) {
    let last =
        actor.with(|world| world.sites[0].versions.iter().rev().find_map(|(_, it)| it.clone()).unwrap());
    let mut manifest = actor.with(|world| Manifest::new(&world.scenario, String::new(), last.spec));
    (manifest.object.allowed, manifest.object.may_adopt) = (last.object.allowed, last.object.may_adopt);
    if prunes_first {
        actor.with(|world| tamper(world, 0, Delete));
    }
    open(actor, Site { is_heir: true, ..Site::new("home", "renamed") }, manifest, Secret::default());
}

fn identify(world: &mut World) {
    let (site, owner) = (&mut world.sites[0], OwnershipTag::owner("home", "thing", "", "identity"));
    site.former_owners.push(std::mem::replace(&mut site.owner, owner.clone()));
    site.has_namesake = world.rng.u8(..5) == 0;
    world.edit(0, |it| it.object.owner = owner);
}

/// An object that has gone is applied again under its old name, while its operators and its state may linger.
fn reapply(world: &mut World, site: usize) {
    note!(world, "site {site}: the object is applied again instead");
    let last = world.sites[site].versions.iter().rev().find_map(|(_, it)| it.as_ref());
    let spec = last.filter(|it| it.object.removal == Some(Removal::Retain)).map(|it| it.spec);
    let mut manifest = Manifest::new(&world.scenario, String::new(), spec.unwrap_or_default());
    manifest.object.external_name =
        (spec.is_some() && !world.scenario.kind.named && world.chance(20)).then(|| TYPO.into());
    install(world, site, manifest);
}

/// The cluster is lost, with its operators and whatever they had sent to its API server.
fn restore(actor: &Actor, manifest: Manifest, secret: Secret) {
    actor.with(|world| {
        checker::restoring(world, 0, &manifest);
        world.processes.iter_mut().filter(|it| it.site == 0).for_each(|it| it.alive = false);
        recover_state(world, 0, secret);
        install(world, 0, manifest);
        checker::tampered(world, 0);
    });
    actor.launch(0, 0);
}

/// What is done in the cluster.
fn tamper(world: &mut World, site: usize, mishap: Mishap) {
    let (luck, named) = (world.rng.u8(..10), world.scenario.kind.named);
    match mishap {
        Resize => world.edit(site, |it| it.spec.size += 1),
        Reshape => world.edit(site, |it| it.spec.shape ^= 1),
        Rename => world.edit(site, |it| it.spec.name ^= 1),
        Move => world.edit(site, |it| it.spec.region ^= 1),
        Readdress => world.edit(site, |it| it.spec.alias ^= true),
        Delete => world.edit(site, |Manifest { object, .. }| {
            object.removal.get_or_insert(match luck {
                _ if !object.allowed.writes() => Removal::Abandon,
                0 => Removal::Abandon,
                3.. if object.allowed.delete => Removal::Destroy,
                _ => Removal::Orphan,
            });
        }),
        DeleteCrd => world.edit(site, |it| _ = it.object.removal.get_or_insert(Removal::Retain)),
        ForgeIntent => forge_intent(world, site),
        Protect => world.edit(site, |it| it.object.protected ^= true),
        Misannotate => world.edit(site, |it| it.object.invalid = Some("nonsense".into())),
        Pause => world.edit(site, |it| it.object.paused ^= true),
        ForbidDelete => world.edit(site, forbid_delete),
        Refer => world.edit(site, |it| it.object.dependants = vec!["child".into()]),
        EditExternalName if !named || luck < 5 => {
            world.edit(site, |it| it.object.external_name = Some(TYPO.into()));
        }
        DropExternalName => world.edit(site, |it| it.object.external_name = None),
        DamageIntent => world.edit(site, |it| it.object.annotated = Annotated::Damaged),
        DropIntent => world.edit(site, |it| it.object.annotated = Annotated::Nothing),
        NewerIntent => world.edit(site, |it| it.object.annotated = Annotated::Newer(2)),
        DamageState if world.sites[site].secret.version.is_some() => drop(world.put_state(site, None)),
        DropState => world.sites[site].secret = Secret::default(),
        _ => {}
    }
    if matches!(mishap, DamageIntent | DropIntent | DamageState | DropState) {
        checker::tampered(world, site);
    }
}

/// A tenant that may not adopt writes an annotation which says that it made a stranger's resource.
fn forge_intent(world: &mut World, site: usize) {
    let manifest = world.sites[site].manifest().filter(|it| !it.object.may_adopt);
    let Some((spec, intent)) = manifest.and_then(|it| Some((it.spec, it.intent()?.clone()))) else { return };
    plant(world, Spec { name: 5, ..spec });
    let Some((_, prize)) =
        world.cloud.live().filter(|(_, it)| it.name == 5 && it.region == spec.region).last()
    else {
        return;
    };
    let tag_status = prize
        .state()
        .and_then(|it| it.tag.clone())
        .map_or(TagStatus::Awaited, |it| TagStatus::TakenFrom(it.owner));
    let held = Held { resource: prize.resource.clone(), seen: true, tag_status };
    let (round, attempt, phase) =
        (intent.round + 1, format!("forged-{}", world.now), Phase::Complete(held, Completion::Created));
    let forged = CreateIntent { round, attempt, phase, location: spec.location(), ..intent };
    checker::forged(world, site, &forged);
    world.edit(site, |it| it.annotate(&forged, false));
}

pub fn forbid_delete(Manifest { object, .. }: &mut Manifest) {
    object.allowed.delete = false;
    object.removal = object.removal.map(|it| if it == Removal::Destroy { Removal::Orphan } else { it });
}

/// What is done in the cloud.
fn meddle(world: &mut World, spec: Spec, mishap: Mishap) {
    let newest = world.cloud.live().last().map(|(serial, _)| serial).filter(|_| !world.scenario.kind.setting);
    match (mishap, newest) {
        (Drift, Some(serial)) => world.rewrite(serial, |it| it.map(|it| State { size: 9, ..it })),
        (WipeTag, Some(serial)) => {
            world.cloud.things[serial].forsaken = true;
            world.rewrite(serial, |it| it.map(|it| State { tag: None, ..it }));
        }
        (Vanish | Usurp, Some(serial)) => world.rewrite(serial, |_| None),
        (Blink, Some(_)) => world.cloud.blink = true,
        _ => {}
    }
    if matches!(mishap, Plant | Usurp) {
        plant(world, spec);
    }
}

/// Somebody else makes a resource with the same name.
fn plant(world: &mut World, spec: Spec) {
    let tagged = world.scenario.kind.tagging != Tagging::Never && world.chance(40);
    let tag = tagged.then(|| OwnershipTag { owner: "stranger".into(), nonce: "theirs".into() });
    world.make(Spec { size: 7, ..spec }, tag, None);
}

/// A replica can fall behind for much longer than the window. That is survivable once the state knows that
/// the create was acknowledged, so that is when it happens.
pub fn pause_replication(world: &mut World, site: usize) {
    let Some(stored) = &world.sites[site].secret.state else { return };
    let acknowledged = |create: &SavedCreate<Spec>| create.journal.creating() == Creating::Acknowledged;
    // An id that the provider made up before it called is not the cloud's word.
    let has_id = stored.intent.phase.held().is_some() && !world.scenario.has(Quirk::EarlyId);
    let known = has_id || stored.create.as_ref().is_some_and(acknowledged);
    let ours = |apply: usize| world.applies[apply].site == site && apply + 1 == world.applies.len();
    let fresh = world.cloud.things.last_mut().filter(|it| !it.shown && it.hidden_until == 0);
    if let Some(thing) = fresh.filter(|it| known && it.maker.is_some_and(ours))
        && world.scenario.has(Quirk::SlowReplica)
        && world.now < CALM
    {
        thing.hidden_until = world.now + world.rng.u64(WINDOW..15 * WINDOW);
        note!(world, "cloud: replication is paused");
    }
}
