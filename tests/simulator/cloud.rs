//! The cloud: resources with their whole history, so that a read can be served from the past.

use holdfast::lifecycle::{FoundBy, OwnershipTag, Provisioning, Resource};

use crate::cluster::Spec;
use crate::scenario::{LAG, Millis, Quirk};
use crate::sdk::{Failure, Response};
use crate::world::{World, note};
use crate::{checker, shared};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub tag: Option<OwnershipTag>,
    /// Can be changed in place.
    pub size: u8,
    /// Cannot be.
    pub shape: u8,
    /// Whether the last step of the create was taken. An ordinary plan does not show it.
    pub finished: bool,
    /// How its last change went. No plan shows that.
    pub provisioning: Provisioning,
    /// Whether the cloud refuses to destroy it.
    pub protected: bool,
}

/// One incarnation of a resource. Its index in the cloud is its serial number, which is never reused.
#[derive(Debug)]
pub struct Thing {
    pub resource: Resource,
    pub name: u8,
    pub region: u8,
    /// The Apply that made it, unless a stranger did.
    pub maker: Option<usize>,
    pub history: Vec<(Millis, Option<State>)>,
    pub hidden_until: Millis,
    /// Whether any read has shown it.
    pub shown: bool,
    /// Whether its tag was wiped or the cloud lied about deleting it, after which it can be lost.
    pub forsaken: bool,
    /// The one that an update made it from.
    pub predecessor: Option<usize>,
}

impl Thing {
    pub fn born(&self) -> Millis {
        self.history[0].0
    }

    pub fn state(&self) -> Option<&State> {
        self.history.last()?.1.as_ref()
    }

    pub fn state_at(&self, time: Millis) -> Option<&State> {
        self.history.iter().rfind(|(since, _)| *since <= time)?.1.as_ref()
    }

    pub fn is(&self, region: u8, id: &str) -> bool {
        self.region == region && (self.resource.id == id || self.resource.name == id)
    }
}

/// What a read showed, which is also the provider's state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub resource: Resource,
    pub name: u8,
    pub state: State,
}

/// A write to a resource that exists.
#[derive(Clone, Debug)]
pub enum Change {
    Mark(Option<OwnershipTag>),
    Finish,
    Unprotect,
    Update { size: u8, tag: Option<OwnershipTag>, finish: bool },
    Delete,
}

#[derive(Default)]
pub struct Cloud {
    pub things: Vec<Thing>,
    /// Whether the next read of a held resource misses it for no reason.
    pub blink: bool,
    /// The attempts whose idempotency token stands for an operation that fails.
    pub doomed: Vec<String>,
}

impl Cloud {
    pub fn live(&self) -> impl Iterator<Item = (usize, &Thing)> {
        self.things.iter().enumerate().filter(|(_, thing)| thing.state().is_some())
    }

    pub fn find(&self, region: u8, id: &str) -> Option<usize> {
        self.live().find(|(_, thing)| thing.is(region, id)).map(|(serial, _)| serial)
    }
}

impl World {
    /// The id and external name that the next resource with this name would get.
    pub fn identify(&self, name: u8) -> Resource {
        let (kind, name) = (self.scenario.kind, format!("name-{name}"));
        let id = if kind.reusable_id { name.clone() } else { format!("id-{}", self.cloud.things.len()) };
        Resource { name: if kind.named { name } else { id.clone() }, id }
    }

    /// Makes a resource, unless its key is taken.
    pub fn make(&mut self, spec: Spec, tag: Option<OwnershipTag>, maker: Option<usize>) -> Option<Resource> {
        let kind = self.scenario.kind;
        let protected = self.scenario.has(Quirk::Protected) && self.scenario.allowed.update;
        let state = State {
            tag,
            size: spec.size,
            shape: spec.shape,
            finished: maker.is_none(),
            protected,
            ..State::default()
        };
        let same_key = |thing: &Thing| (thing.region, thing.name) == (spec.region, spec.name);
        let taken =
            self.cloud.live().find(|(_, it)| kind.found_by == FoundBy::Name && same_key(it)).map(|it| it.0);
        if let Some(serial) = taken {
            return kind.setting.then(|| {
                maker.into_iter().for_each(|apply| shared::taking_over(self, apply, serial));
                self.rewrite(serial, |old| old.map(|old| State { finished: old.finished, ..state }));
                self.cloud.things[serial].resource.clone()
            });
        }
        let (resource, serial) = (self.identify(spec.name), self.cloud.things.len());
        note!(self, "cloud: #{serial} {} is made in region {}: {state:?}", resource.id, spec.region);
        self.cloud.things.push(Thing {
            resource: resource.clone(),
            name: spec.name,
            region: spec.region,
            maker,
            history: vec![(self.now, Some(state))],
            hidden_until: 0,
            shown: false,
            forsaken: false,
            predecessor: None,
        });
        self.last_write = self.now;
        checker::made(self, serial);
        Some(resource)
    }

    /// Renames a resource, or makes a new revision beside it, and returns the new id.
    pub fn succeed(&mut self, apply: usize, id: &str, spec: Spec, revises: bool) -> Response {
        let old = self.cloud.find(spec.region, id).ok_or(Failure::NotFound)?;
        let resource = self.identify(spec.name);
        if self.cloud.find(spec.region, &resource.id).is_some() {
            return Err(Failure::Exists);
        }
        checker::succeeding(self, apply, old, &resource);
        let Thing { maker, forsaken, .. } = self.cloud.things[old];
        let state = self.cloud.things[old]
            .state()
            .cloned()
            .map(|it| if revises { State { size: spec.size, ..it } } else { it });
        note!(self, "cloud: #{} {} is made from #{old}", self.cloud.things.len(), resource.id);
        let (id, name, region, history) =
            (resource.id.clone(), spec.name, spec.region, vec![(self.now, state)]);
        let predecessor = Some(old);
        self.cloud.things.push(Thing {
            resource,
            name,
            region,
            maker,
            history,
            hidden_until: 0,
            shown: true,
            forsaken,
            predecessor,
        });
        self.rewrite(old, |state| state.filter(|_| revises));
        Ok(id)
    }

    /// Sets how the last change of a resource went.
    pub fn provision(&mut self, serial: usize, provisioning: Provisioning) {
        self.rewrite(serial, |it| it.map(|it| State { provisioning, ..it }));
    }

    /// Somebody else changes the size.
    pub fn undo(&mut self, region: u8, id: &str) {
        if let Some(serial) = self.cloud.find(region, id) {
            self.rewrite(serial, |it| it.map(|it| State { size: 9, ..it }));
        }
    }

    pub fn rewrite(&mut self, serial: usize, change: impl FnOnce(Option<State>) -> Option<State>) {
        let state = change(self.cloud.things[serial].state().cloned());
        note!(self, "cloud: #{serial} is now {state:?}");
        self.cloud.things[serial].history.push((self.now, state));
        self.last_write = self.now;
    }

    /// Carries out a write of an Apply. Returns whether the resource was there.
    pub fn change(&mut self, apply: usize, region: u8, id: &str, change: Change) -> bool {
        self.last_write = self.now;
        self.write_out_setting(region, id);
        let Some(serial) = self.cloud.find(region, id) else { return false };

        checker::changing(self, apply, serial, &change);
        let stuck = self.scenario.has(Quirk::IgnoresUpdates);
        if matches!(change, Change::Delete) && self.scenario.has(Quirk::IgnoresDeletes) {
            self.cloud.things[serial].forsaken = true;
            return true;
        }
        self.rewrite(serial, |state| {
            let state = state?;
            match change {
                Change::Mark(tag) => Some(State { tag, ..state }),
                Change::Finish => Some(State { finished: true, ..state }),
                Change::Unprotect => Some(State { protected: false, ..state }),
                Change::Update { size, tag, finish } => {
                    let size = if stuck { state.size } else { size };
                    let provisioning = Provisioning::Succeeded;
                    Some(State { size, tag, finished: state.finished || finish, provisioning, ..state })
                }
                Change::Delete => None,
            }
        });
        true
    }

    /// What one read, which may be stale, shows of the resources that are wanted.
    pub fn look(&mut self, wanted: impl Fn(&Thing, &State) -> bool) -> Vec<View> {
        let stale = self.fault() || (self.stormy() && self.scenario.has(Quirk::Laggy) && self.rng.bool());
        let (now, lag) = (self.now, if stale { self.rng.u64(..LAG) } else { 0 });
        let show = |thing: &mut Thing| {
            let state = thing.state_at(now.saturating_sub(lag)).filter(|state| wanted(thing, state))?.clone();
            thing.shown = true;
            Some(View { resource: thing.resource.clone(), name: thing.name, state })
        };
        self.cloud.things.iter_mut().filter(|thing| thing.hidden_until <= now).filter_map(show).collect()
    }

    pub fn get(&mut self, region: u8, id: &str) -> Option<View> {
        self.look(|thing, _| thing.is(region, id)).pop().or_else(|| self.default_setting(id))
    }

    /// Makes a setting that was only implied into a resource that can be changed.
    pub fn write_out_setting(&mut self, region: u8, id: &str) {
        if let (None, Some(View { name, .. })) = (self.cloud.find(region, id), self.default_setting(id)) {
            self.make(Spec { name, region, ..Spec::default() }, None, None);
        }
    }

    /// A setting that was never made reads as its default.
    fn default_setting(&self, id: &str) -> Option<View> {
        let name = id.strip_prefix("name-")?.parse().ok().filter(|_| self.scenario.kind.setting)?;
        let state = State { finished: true, ..State::default() };
        Some(View { resource: self.identify(name), name, state })
    }
}
