//! A person who looks at the cloud as it really is, and answers Stalled objects truthfully.
//!
//! They use only the answers on offer, and leave old answers lying in place.

use holdfast::lifecycle::{Answer, Choice, MoveRefusal, Phase, Removal, Stall, Verdict, Wait};

use crate::actor::Actor;
use crate::cluster::{Manifest, region_of};
use crate::mishap::forbid_delete;
use crate::scenario::{LAG, Quirk, WINDOW};
use crate::world::{World, note};
use crate::{checker, shared};

pub async fn attend(actor: Actor, site: usize) {
    loop {
        let pause = actor.with(|world| if world.stormy() { world.rng.u64(..WINDOW) } else { 2 * WINDOW });
        actor.sleep(pause).await;
        actor.with(|world| {
            // Nobody can truthfully say what the cloud holds while a request is on its way.
            let clear = !world.in_flux() && world.cloud.live().all(|(_, it)| it.hidden_until <= world.now);
            let Some(manifest) = world.sites[site].manifest().filter(|_| clear).cloned() else { return };
            let replacing =
                manifest.intent().is_some_and(|intent| matches!(intent.phase, Phase::Replacing(_)));
            match world.sites[site].end.clone() {
                _ if replacing && world.stormy() && world.chance(30) => world.edit(site, forbid_delete),
                _ if is_kept_by_protection(world, &manifest, replacing) => {
                    world.edit(site, |it| it.spec.unprotected = true);
                }
                Some(Ok(Verdict::Waiting(Wait::Backoff))) => {
                    Person { world, site, manifest }.give_up_taken_name()
                }
                Some(Ok(Verdict::Stalled(stall))) => Person { world, site, manifest }.consider(&stall),
                _ => {}
            }
        });
    }
}

fn is_kept_by_protection(world: &World, manifest: &Manifest, replacing: bool) -> bool {
    let holds = manifest.intent().is_some_and(|intent| intent.phase.held().is_some());
    let destroying = replacing || manifest.object.removal == Some(Removal::Destroy);
    world.scenario.has(Quirk::Protected) && holds && destroying && !manifest.spec.unprotected
}

struct Person<'a> {
    world: &'a mut World,
    site: usize,
    manifest: Manifest,
}

impl Person<'_> {
    fn consider(&mut self, stall: &Stall) {
        note!(self.world, "site {}: a person looks at {stall:?}", self.site);
        shared::asked(self.world, stall);
        match stall {
            Stall::NoSuchResource(_) => {
                self.edit(|it| (it.object.external_name, it.object.answer) = (None, None));
            }
            Stall::ExternalNameChanged { from, .. } => {
                self.edit(|it| it.object.external_name = Some(from.clone()));
            }
            Stall::LeftOver { .. } => self.edit(|it| it.object.external_name = None),
            Stall::AlreadyExists(id)
            | Stall::TagLost(id)
            | Stall::OwnedElsewhere { id, .. }
            | Stall::AdoptionNotAllowed(id) => self.dispute(id),
            Stall::LocationChanged { from, to }
                if from.region == to.region && self.manifest.object.may_adopt && self.world.rng.bool() =>
            {
                self.answer(Choice::Accept);
            }
            Stall::LocationChanged { from, .. } => self.edit(|it| {
                (it.spec.region, it.spec.alias) = (from.region.parse().unwrap(), !from.endpoint.is_empty());
            }),
            Stall::OutcomeUnknown(_) | Stall::ResourceLost(_) => self.investigate(),
            Stall::UpdateOutcomeUnknown(_) if self.held().is_none() && !self.suspects().is_empty() => {
                self.investigate()
            }
            Stall::UpdateOutcomeUnknown(_) => {
                self.delete_spares();
                self.accept();
            }
            Stall::Duplicate(_) => self.delete_spares(),
            Stall::CreateRejected(_) => {
                self.world.scenario.quirks.retain(|quirk| *quirk != Quirk::Rejects);
                self.investigate();
            }
            Stall::PartialCreate { .. } if self.world.chance(30) => self.accept(),
            Stall::PartialCreate { .. } => {
                self.world.scenario.quirks.retain(|quirk| *quirk != Quirk::Denied);
                self.edit(|it| it.object.failed_stamp = false);
            }
            Stall::RequiresReplacement(_) => self.weigh_replacement(),
            Stall::Undeletable if self.manifest.object.removal.is_some() => self.accept(),
            Stall::Undeletable => {
                self.held().into_iter().for_each(|serial| self.world.rewrite(serial, |_| None))
            }
            Stall::InvalidAnnotation(_) => self.edit(|it| it.object.invalid = None),
            Stall::SameIdentity(_) => self.world.sites[self.site].has_namesake = false,
            Stall::Protected if self.world.rng.bool() => _ = self.answer(Choice::Accept),
            Stall::Protected => self.edit(|it| it.object.protected = false),
            Stall::MoveRefused(_, MoveRefusal::Protected) => self.edit(|it| it.object.protected = true),
            Stall::Moved(_) if self.world.chance(30) => {
                self.edit(|it| it.object.removal = Some(Removal::Destroy))
            }
            Stall::CannotCreateFirst(_) => self.edit(|it| it.object.replacement.create_first = Some(false)),
            Stall::DeposedKept(_) => {
                self.world
                    .deposed(self.site)
                    .into_iter()
                    .for_each(|serial| self.world.rewrite(serial, |_| None));
                self.answer(Choice::Accept);
            }
            Stall::Moved(_)
            | Stall::MoveRefused(..)
            | Stall::UpdateLoop(_)
            | Stall::RepeatedDrift(_)
            | Stall::NewerFormat(_)
            | Stall::ForeignIntent { .. } => {}
        }
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Manifest)) {
        self.world.edit(self.site, edit);
    }

    /// Returns whether such an answer was on offer.
    fn answer(&mut self, choice: Choice) -> bool {
        let fits = |offer: &&Answer| std::mem::discriminant(&offer.choice) == std::mem::discriminant(&choice);
        let Some(offer) = self.world.sites[self.site].offered.iter().find(fits) else { return false };
        let text = Answer { token: offer.token.clone(), choice }.to_string();
        note!(self.world, "site {}: the person answers {text}", self.site);
        self.edit(|it| it.object.answer = text.parse().ok());
        true
    }

    fn accept(&mut self) {
        if self.answer(Choice::Accept) && self.manifest.object.removal.is_some() {
            checker::let_go(self.world, self.site);
        }
    }

    fn adopt(&mut self, serial: usize) {
        let id = self.world.cloud.things[serial].resource.id.clone();
        if !self.manifest.object.may_adopt {
            note!(self.world, "site {}: an administrator allows adoption", self.site);
            return self.edit(|it| it.object.may_adopt = true);
        }
        if self.answer(Choice::Adopt(id.clone())) {
            self.world.consent_mut(self.site).granted.push(id);
        }
    }

    fn held(&self) -> Option<usize> {
        let intent = self.manifest.intent()?;
        self.world.cloud.find(region_of(intent), &intent.phase.held()?.resource.id)
    }

    /// What this object's creates have left in the cloud, with the one that it holds first.
    fn ours(&self) -> Vec<usize> {
        let made = self.world.cloud.live().filter(|(_, it)| checker::belongs(self.world, it, self.site));
        let mut ours: Vec<_> = made.map(|(serial, _)| serial).collect();
        ours.retain(|serial| Some(*serial) != self.world.deposed(self.site) || Some(*serial) == self.held());
        ours.sort_by_key(|serial| Some(*serial) != self.held());
        ours
    }

    /// Takes what is ours and, now and then, a stranger's resource on purpose.
    fn dispute(&mut self, id: &str) {
        let Some(serial) = self.world.cloud.find(self.manifest.spec.region, id) else { return };
        let wanted = self.world.cloud.things[serial].maker.is_none() && self.world.stormy();
        if self.ours().contains(&serial) || (wanted && self.world.chance(30)) {
            self.adopt(serial);
        } else {
            self.accept();
        }
    }

    /// Those of ours that are where the object says to look.
    fn suspects(&self) -> Vec<usize> {
        let there = |region| self.manifest.intent().is_none_or(|intent| region_of(intent) == region);
        self.ours().into_iter().filter(|serial| there(self.world.cloud.things[*serial].region)).collect()
    }

    /// Deletes all but one of them.
    fn delete_spares(&mut self) {
        let holds_anothers = self.held().is_some_and(|held| !self.ours().contains(&held));
        for spare in self.suspects().into_iter().skip(usize::from(!holds_anothers)) {
            self.world.rewrite(spare, |_| None);
        }
    }

    fn investigate(&mut self) {
        self.delete_spares();
        match self.suspects().first().map(|serial| (*serial, &self.world.cloud.things[*serial])) {
            Some((_, thing)) if thing.region != self.manifest.spec.region => {
                self.edit(|it| it.spec.region ^= 1);
            }
            Some((_, thing)) if thing.born() + LAG > self.world.now => {}
            Some((serial, _)) => self.adopt(serial),
            None if self.manifest.object.removal.is_some() => _ = self.answer(Choice::Accept),
            None => _ = self.answer(Choice::Create),
        }
    }

    /// The cloud's error says that another resource has the name.
    fn give_up_taken_name(&mut self) {
        let Some(held) = self.held().filter(|_| self.world.scenario.has(Quirk::Renames)) else { return };
        let (name, spec) = (self.world.cloud.things[held].name, self.manifest.spec);
        if name != spec.name
            && self.world.cloud.find(spec.region, &self.world.identify(spec.name).id).is_some()
        {
            self.edit(|it| it.spec.name = name);
        }
    }

    fn weigh_replacement(&mut self) {
        let Some(held) = self.manifest.intent().and_then(|intent| intent.phase.held()) else { return };
        let region = self.manifest.spec.region;
        self.world.write_out_setting(region, &held.resource.id);
        let Some(serial) = self.held() else { return };
        let tries = self.world.consent(self.site).condemned.iter().filter(|it| **it == serial).count();
        if self.world.chance(80) && tries < 5 && self.answer(Choice::Replace) {
            self.world.consent_mut(self.site).condemned.push(serial);
        } else {
            let thing = &self.world.cloud.things[serial];
            let (name, shape) = (thing.name, thing.state().unwrap().shape);
            self.edit(|it| (it.spec.name, it.spec.shape) = (name, shape));
        }
    }
}
