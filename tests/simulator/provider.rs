//! A provider's Apply: a create of several steps with a waiter, or a single change.

use holdfast::external::{ApplyOutput, wire_of};
use holdfast::gate::rules::{Call, Effect, Rules};
use holdfast::gate::{Creating, Digest, Progress, Refusal};
use holdfast::lifecycle::{
    CreateIntent, Deletion, Evidence, Finished, Operation, Outcome, OwnershipTag, Provisioning, Resource,
    Tagging, Wire,
};
use holdfast::state::{SavedChange, SavedCreate, Sender};

use crate::actor::Actor;
use crate::cloud::{Change, State, View};
use crate::cluster::{Spec, region_of};
use crate::scenario::{LATE, POLL, Quirk, Scenario};
use crate::sdk::{Failure, Response, Sdk};
use crate::shared;
use crate::world::{World, note};

/// The reply to a create whose long-running operation will fail.
const DOOMED: &str = "doomed";

pub enum Job {
    Create(SavedCreate<Spec>),
    Change(SavedChange<View, Spec>),
}

/// The state and the error that an Apply returns. Either can be absent, and both.
type Returned = (Option<View>, Option<Failure>);

pub async fn apply(actor: Actor, apply: usize, intent: CreateIntent, job: Job) {
    let scenario = actor.with(|world| world.scenario.clone());
    let sender = match &job {
        Job::Create(_) => Sender::Create(intent.clone().into()),
        Job::Change(change) => Sender::Change(change.id.clone()),
    };
    let mut sdk = Sdk { actor: actor.clone(), apply, intent, sender, rules: None };
    actor.sleep(actor.with(|world| world.rng.u64(..300))).await;
    let (state, failure) = match job {
        Job::Create(SavedCreate { plan: spec, journal, .. }) => {
            let (operation, rules) =
                (actor.with(|world| world.applies[apply].operation), Rules::new(journal, None));
            let rules =
                if scenario.kind.takes_steps(operation, &sdk.intent) { rules } else { rules.without_steps() };
            sdk.rules = scenario.gate.then_some(rules);
            create(&mut sdk, &scenario, spec).await
        }
        Job::Change(SavedChange { planned, journal, .. }) => {
            sdk.rules = scenario.gate.then(|| Rules::for_change(journal));
            let (id, mut view) = planned.prior;
            let result = match (planned.plan, actor.with(|world| world.applies[apply].operation)) {
                (Some(_), _) if planned.declared.contains("protection") => {
                    write(&mut sdk, &id, "Unprotect", Change::Unprotect).await
                }
                (Some(spec), _) => {
                    update(&mut sdk, &scenario, &mut view, spec, !planned.declared.is_empty()).await
                }
                (None, Operation::Untag) => write(&mut sdk, &id, "Untag", Change::Mark(None)).await,
                (None, _) => destroy(&mut sdk, &scenario, &id).await,
            };
            (Some(view), result.err())
        }
    };
    actor.with(|world| {
        // The provider's process can die with the answer on its lips.
        let died = world.fault() && world.chance(30);
        let seen_by_gate = failure.filter(|_| sdk.rules.is_some());
        let (state, failure) = if died { (None, Some(Failure::NoReply)) } else { (state, failure) };
        let evidence = Evidence {
            resource: state.as_ref().map(|view| view.resource.clone()),
            error: failure.map(|failure| format!("{failure:?}")),
            wire: wire(sdk.rules.as_ref(), seen_by_gate.or(failure)),
        };
        note!(world, "p{} apply ends: {evidence:?}", actor.process());
        world.applies[apply].ended = true;
        let finished = Finished::new(world.applies[apply].operation, &sdk.intent, evidence);
        let left = ApplyOutput {
            resource: state.map(|view| (view.resource.id.clone(), view)),
            failed: failure.is_some(),
            sender: sdk.sender,
            journal: sdk.rules.map(|rules| rules.journal().clone()),
        };
        let process = &mut world.processes[actor.process()];
        let is_new =
            finished.operation() == Operation::Create && matches!(finished.outcome(), Outcome::Done(_));
        process.created = is_new.then_some(apply);
        process.finished.push((world.applies[apply].uid.clone(), finished, left));
        process.woken = true;
    });
}

fn wire(rules: Option<&Rules>, failure: Option<Failure>) -> Wire {
    let Some(rules) = rules else {
        return Wire::Unseen { sounds_refused: failure == Some(Failure::Refused) };
    };
    let refusal = match failure {
        Some(Failure::Rejected) => Some(Refusal::Invalid),
        Some(Failure::Blamed) => Some(Refusal::Client),
        _ => None,
    };
    wire_of(rules.journal(), rules.diverged(), refusal)
}

async fn destroy(sdk: &mut Sdk, scenario: &Scenario, id: &str) -> Response {
    let (region, wanted) = (region_of(&sdk.intent), id.to_owned());
    if scenario.has(Quirk::KeepsOnDelete) {
        sdk.actor.with(|world| shared::keeping(world, region, id));
        return Ok(String::new());
    }
    // A provider that the catalog saw send nothing has not looked either.
    if scenario.has(Quirk::ChecksFirst) && scenario.kind.deletion != Deletion::Nothing {
        let count = move |world: &mut World| Ok(world.get(region, &wanted).iter().len().to_string());
        if sdk.call(Call::new(Effect::Read, "Count", id), count).await? == "0" {
            // Without the gate, this looks like any delete that worked.
            if !scenario.gate {
                sdk.actor.with(|world| shared::keeping(world, region, id));
            }
            return Ok(String::new());
        }
    }
    write(sdk, id, "Delete", Change::Delete).await
}

/// Keeps `view` at the id that the provider has come to know.
async fn update(sdk: &mut Sdk, scenario: &Scenario, view: &mut View, spec: Spec, finish: bool) -> Response {
    let (apply, region, old) = (sdk.apply, region_of(&sdk.intent), view.resource.id.clone());
    let revises = scenario.has(Quirk::Revisions) && spec.size != view.state.size;
    if revises || spec.name != view.name {
        let (call, from) =
            (Call::new(Effect::Write, if revises { "Register" } else { "Rename" }, &old), old.clone());
        let site = sdk.actor.with(|world| world.applies[apply].site);
        sdk.actor.with(|world| world.consent_mut(site).renames.push(spec.name));
        let id = sdk
            .call(call, move |world| world.succeed(apply, &from, Spec { region, ..spec }, revises))
            .await?;
        let id = id.trim_matches('"').to_owned();
        (view.resource, view.name) = (Resource { name: id.clone(), id }, spec.name);
    }
    if revises {
        let deregister = move |world: &mut World| {
            world.cloud.find(region, &old).into_iter().for_each(|serial| world.rewrite(serial, |_| None));
            Ok(String::new())
        };
        sdk.call(Call::new(Effect::Delete, "Deregister", ""), deregister).await?;
    }
    let tag = Some(sdk.intent.tag.clone()).filter(|_| scenario.kind.tagging != Tagging::Never);
    let reply =
        write(sdk, &view.resource.id, "Change", Change::Update { size: spec.size, tag, finish }).await?;
    if scenario.has(Quirk::Contested) {
        let id = view.resource.id.clone();
        sdk.actor.later(POLL / 2, move |other| other.with(|world| world.undo(region, &id)));
    }
    Ok(reply)
}

async fn create(sdk: &mut Sdk, scenario: &Scenario, spec: Spec) -> Returned {
    let view = |resource| Some(View { resource, name: spec.name, state: State::default() });
    let resource = match begin(sdk, scenario, spec).await {
        Ok(resource) => resource,
        Err(failure) => {
            let early = sdk.actor.with(|world| {
                if failure == Failure::Exists {
                    world.processes[sdk.actor.process()].conflict = Some(spec.name);
                }
                world.identify(spec.name)
            });
            return (view(early).filter(|_| scenario.has(Quirk::EarlyId)), Some(failure));
        }
    };
    match finish(sdk, scenario, &resource.id).await {
        Ok(_) => (view(resource), None),
        Err(Failure::NotFound) if scenario.has(Quirk::SilentWaiter) => (None, None),
        Err(failure) => {
            let undone = scenario.has(Quirk::RollsBack)
                && !scenario.has(Quirk::Denied)
                && write(sdk, &resource.id, "Delete", Change::Delete).await.is_ok();
            (view(resource).filter(|_| !undone), Some(failure))
        }
    }
}

/// Everything up to the reply to the creating write.
async fn begin(sdk: &mut Sdk, scenario: &Scenario, spec: Spec) -> Result<Resource, Failure> {
    if scenario.has(Quirk::ChecksFirst) {
        let count = move |world: &mut World| {
            Ok(world.look(|it, _| (it.region, it.name) == (spec.region, spec.name)).len().to_string())
        };
        if sdk.call(Call::new(Effect::Read, "Count", ""), count).await? != "0" {
            return Err(Failure::Exists);
        }
    }
    let (apply, token) = (sdk.apply, scenario.has(Quirk::Token));
    let is_replay = sdk.actor.with(|world| world.applies[apply].operation == Operation::Replay);
    let salt = if scenario.has(Quirk::Unrepeatable) { apply } else { 0 };
    let mut call = Call::new(Effect::Write, "Create", &format!("{} {salt}", spec.fingerprint()));
    call.token = token.then(|| Digest::of([apply.to_be_bytes()]));
    let tag = Some(sdk.intent.tag.clone()).filter(|_| scenario.tags_at_create());
    // The gate forbids a create to overwrite, unless it has answered the look for it from the journal.
    let may_overwrite =
        sdk.rules.as_ref().is_some_and(|it| it.journal().creating() == Creating::Failed && is_replay);
    let actor = sdk.actor.clone();
    let serve = move |world: &mut World| {
        if world.scenario.kind.overwrites && world.scenario.gate && !world.scenario.has(Quirk::Rejects) {
            return put(world, &actor, apply, spec, tag.clone(), may_overwrite);
        }
        if world.scenario.has(Quirk::Rejects) && world.scenario.gate {
            return Err(Failure::Rejected);
        }
        let is_same = |maker: usize| world.applies[maker].attempt == world.applies[apply].attempt;
        let is_first = !world.cloud.things.iter().any(|thing| thing.maker.is_some_and(is_same));
        let attempt = world.applies[apply].attempt.clone();
        if token && world.cloud.doomed.contains(&attempt) {
            return Ok(DOOMED.into());
        }
        if world.scenario.has(Quirk::FailsLater)
            && world.scenario.gate
            && is_first
            && world.stormy()
            && world.chance(40)
        {
            world.cloud.doomed.push(attempt);
            return Ok(DOOMED.into());
        }
        // The gate lets no second token through within one attempt.
        let has_token = |maker: usize| token && world.applies[maker].attempt == world.applies[apply].attempt;
        let earlier = world.cloud.things.iter().find(|thing| thing.maker.is_some_and(has_token));
        let earlier = earlier.map(|thing| thing.resource.clone());
        let made = earlier.or_else(|| world.make(spec, tag.clone(), Some(apply))).ok_or(Failure::Exists)?;
        if world.scenario.has(Quirk::ActsAndBlames) && world.stormy() && world.chance(40) {
            return Err(Failure::Blamed);
        }
        Ok(format!("{} {}", made.id, made.name))
    };
    let reply = sdk.call(call, serve).await?;
    if scenario.has(Quirk::FailsLater) {
        sdk.await_operation(
            &reply,
            if reply.starts_with(DOOMED) { Progress::Failed } else { Progress::Succeeded },
        )
        .await?;
    }
    let (id, name) = reply.split_once(' ').unwrap();
    Ok(Resource { id: id.into(), name: name.into() })
}

/// A create that overwrites. One that fails leaves its resource, which shows as running for a while.
fn put(
    world: &mut World,
    actor: &Actor,
    apply: usize,
    spec: Spec,
    tag: Option<OwnershipTag>,
    may_overwrite: bool,
) -> Response {
    let resource = world.identify(spec.name);
    if world.cloud.find(spec.region, &resource.id).is_some() && may_overwrite {
        world.change(
            apply,
            spec.region,
            &resource.id,
            Change::Update { size: spec.size, tag, finish: false },
        );
    } else {
        world.make(spec, tag, Some(apply)).ok_or(Failure::Exists)?;
    }
    if !(world.stormy() && world.chance(50)) {
        return Ok(format!("{} {}", resource.id, resource.name));
    }
    let serial = world.cloud.find(spec.region, &resource.id).unwrap();
    world.provision(serial, Provisioning::Running);
    let fail = move |world: &mut World| {
        if world.cloud.things[serial].state().is_some_and(|it| it.provisioning == Provisioning::Running) {
            world.provision(serial, Provisioning::Failed);
        }
    };
    let delay = world.rng.u64(..LATE);
    actor.later_in(world, delay, fail);
    Ok(format!("{DOOMED} {apply}"))
}

/// Waits for the resource to show, and takes the later steps.
async fn finish(sdk: &mut Sdk, scenario: &Scenario, id: &str) -> Response {
    let (region, wanted) = (region_of(&sdk.intent), id.to_owned());
    let describe =
        move |world: &mut World| world.get(region, &wanted).map(|_| String::new()).ok_or(Failure::NotFound);
    for tries_left in (0..3).rev() {
        let slow = sdk.actor.with(|world| if world.stormy() && world.chance(10) { 30_000 } else { 1500 });
        sdk.actor.sleep(sdk.actor.with(|world| world.rng.u64(..slow))).await;
        match sdk.call(Call::new(Effect::Read, "Describe", id), describe.clone()).await {
            Err(Failure::NotFound) if tries_left > 0 => {}
            Err(failure) => return Err(failure),
            Ok(_) => break,
        }
    }
    if scenario.kind.tagging == Tagging::Later {
        write(sdk, id, "Tag", Change::Mark(Some(sdk.intent.tag.clone()))).await?;
    }
    write(sdk, id, "Finish", Change::Finish).await
}

async fn write(sdk: &mut Sdk, id: &str, operation: &str, change: Change) -> Response {
    let deleting = matches!(change, Change::Delete);
    let call = Call::new(if deleting { Effect::Delete } else { Effect::Write }, operation, id);
    let (apply, region, id) = (sdk.apply, region_of(&sdk.intent), id.to_owned());
    let finishing = matches!(change, Change::Finish | Change::Update { finish: true, .. });
    let serve = move |world: &mut World| {
        let held = world.cloud.find(region, &id).and_then(|serial| world.cloud.things[serial].state());
        let is_protected =
            matches!(world.applies[apply].operation, Operation::Destroy | Operation::DestroyDeposed)
                && held.is_some_and(|it| it.protected);
        if is_protected || (finishing && world.scenario.has(Quirk::Denied)) {
            return Err(Failure::Refused);
        }
        let found = world.change(apply, region, &id, change.clone());
        if found || deleting { Ok(String::new()) } else { Err(Failure::NotFound) }
    };
    sdk.call(call, serve).await
}
