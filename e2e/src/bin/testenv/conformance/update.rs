//! Finding an update that each example can take, and making it again under a fault.

use anyhow::bail;
use futures::future::join_all;
use holdfast::schema::{Form, Type};
use holdfast_e2e::prelude::*;
use holdfast_e2e::scenario::{Example, Outcome};
use k8s_openapi::ByteString;

use super::checks::{Evidence, has_word};
use super::clouds::TestedCloud;
use super::create::{is_ready, state};
use super::group::Group;
use super::plan::Change;

/// Arguments that take any value and that no example refers to, in the order in which they are tried.
const FREE_ARGUMENTS: [&str; 7] = ["tags", "labels", "meta", "subkeys", "description", "comment", "ttl"];

/// What an undisturbed update did, to which the same update is held under each fault.
#[derive(Clone)]
pub struct Update {
    /// The argument, as manifests spell it.
    pub field: String,
    ty: Type,
    /// How many things the cloud held for the object afterwards.
    things: usize,
}

impl<C: TestedCloud> Group<'_, C> {
    /// Tries each example's free arguments, until one changes in place. Whether an update works with no fault is
    /// for `make oracle` to judge, which can tell the emulator's gaps from ours.
    pub async fn find_updates(&self) {
        let find = async |(at, object): (usize, Object)| match self.find_update(at, &object).await {
            Ok(Some(update)) => self.plan.set_update(at, update),
            Ok(None) => self.plan.note(at, Change::Update, Outcome::None),
            Err(error) => self.fail_change(at, Change::Update, &error),
        };
        join_all(self.ready_to_test().into_iter().map(find)).await;
        self.plan.say("the updates have been tried without a fault");
    }

    async fn find_update(&self, at: usize, object: &Object) -> Result<Option<Update>> {
        let example = self.plan.example(at);
        for (field, ty) in free_arguments(example) {
            let before = object.get().await?.at("/spec/forProvider")[&field].clone();
            let seen = self.edit(at, object, &field, &ty).await?;
            match self.check_updated(at, &seen, &ty) {
                Ok(things) => return Ok(Some(Update { field, ty, things })),
                Err(_) if seen.is("Stalled=True/RequiresReplacement") => {}
                Err(error) => {
                    self.plan.say(&format!("{} cannot change {field}: {error:.200}", example.terraform_type))
                }
            }
            // A merge patch would leave the new key in a map.
            object.patch(json!({"spec": {"forProvider": {&field: null}}})).await?;
            object.patch(json!({"spec": {"forProvider": {&field: before}}})).await?;
            object.wait_until("is Ready again", |seen| seen.is_current() && is_ready(seen)).await?;
        }
        Ok(None)
    }

    /// Makes each update that was found, under this group's fault.
    pub async fn update_all(&self) {
        let update = async |(at, object): (usize, Object)| {
            let Some(update) = self.plan.update(at) else { return };
            match self.update(at, &object, &update).await {
                Ok(()) => self.plan.note(at, Change::Update, Outcome::Passed),
                Err(error) => self.fail_change(at, Change::Update, &error),
            }
        };
        join_all(self.ready_to_test().into_iter().map(update)).await;
    }

    async fn update(&self, at: usize, object: &Object, update: &Update) -> Result<()> {
        self.targets.add(at);
        let seen = self.edit(at, object, &update.field, &update.ty).await;
        let was_missed = self.targets.remove(at);
        let things = self.check_updated(at, &seen?, &update.ty)?;
        ensure!(!was_missed, "its update never met the fault");
        let (all, expected) = (self.evidence_with_updates(at).things, update.things);
        ensure!(things <= expected, "the cloud holds more than {expected} things: {all:?}");
        ensure!((things == 0) == (expected == 0), "the cloud holds nothing that it made");
        Ok(())
    }

    /// Gives an argument its new value, and waits until the object is Ready or shows that it will not be.
    async fn edit(&self, at: usize, object: &Object, field: &str, ty: &Type) -> Result<Snapshot> {
        let new = self.new_value(at, ty);
        let value = match ty {
            Type::Map(_) => json!({"revision": new}),
            Type::List(_) | Type::Set(_) => json!([new]),
            _ => new,
        };
        object.patch(json!({"spec": {"forProvider": {field: value}}})).await?;
        let may_fail = self.disruption.in_changes().is_some();
        let is_over = |seen: &Snapshot| {
            let has_failed = seen.is("Stalled") || (!may_fail && seen.is("Synced=False"));
            seen.is_current() && (is_ready(seen) || has_failed)
        };
        match object.wait_until("is at rest", is_over).await {
            Ok(seen) => Ok(seen),
            Err(_) => bail!("it did not come to rest: {}", state(&object.get().await?)),
        }
    }

    /// A value that no other object in the run has.
    fn new_value(&self, at: usize, ty: &Type) -> Value {
        match ty {
            Type::Number => json!(40_000 + 1000 * self.disruption as usize + at),
            _ => json!(format!("{}update-{at}", self.disruption.prefix())),
        }
    }

    /// The object must be Ready, and the cloud must have shown the new value in a read after the last write.
    /// Returns how many things the cloud holds for it.
    fn check_updated(&self, at: usize, seen: &Snapshot, ty: &Type) -> Result<usize> {
        ensure!(is_ready(seen), "{}", state(seen));
        let Evidence { writes, things } = self.evidence_with_updates(at);
        let value = self.new_value(at, ty).to_string().replace('"', "");
        // Consul shows the value of a key in Base64.
        let encoded = json!(ByteString(value.clone().into_bytes())).to_string();
        let last = writes.iter().rfind(|write| write.committed()).context("the cloud saw no write")?;
        let shows = |reply: &Reply| has_word(&reply.text(), &value) || reply.text().contains(&encoded);
        let is_proof =
            |call: &Call| !call.write && call.at > last.at && call.reply.as_ref().is_some_and(shows);
        let reads = self.cloud.calls_where(is_proof);
        ensure!(!reads.is_empty(), "the cloud has not shown {value} since {}", last.operation);
        Ok(things.len())
    }

    /// The objects that are Ready, other than those that are only there for others.
    fn ready_to_test(&self) -> Vec<(usize, Object)> {
        let is_wanted = |at: &usize| self.plan.tested.contains(at) && self.ready.lock().contains(at);
        self.objects().into_iter().filter(|(at, _)| is_wanted(at)).collect()
    }
}

/// The free arguments that an example's kind has, with their types.
fn free_arguments(example: &Example) -> Vec<(String, Type)> {
    let argument = |name: &&str| {
        let slot = example.layout.slots.iter().find(|slot| slot.name == *name)?;
        let Form::Plain(ty) = &slot.form else { return None };
        let is_free = match ty {
            Type::Map(item) | Type::List(item) | Type::Set(item) => **item == Type::String,
            _ => *ty == if *name == "ttl" { Type::Number } else { Type::String },
        };
        (is_free && slot.role.is_input() && !slot.secret).then(|| (slot.spelled.clone(), ty.clone()))
    };
    FREE_ARGUMENTS.iter().filter_map(argument).collect()
}
