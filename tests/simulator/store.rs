//! The operator's way to the model API server, and its index of the other objects there.

use holdfast::lifecycle::{Claim, Object, Operation, Release, Trouble};
use holdfast::reconcile::Admission;
use holdfast::resolve::Resolved;
use holdfast::state::StateStore;

use crate::actor::Actor;
use crate::client::ModelClient;
use crate::cloud::View;
use crate::cluster::{Manifest, Secret, Spec, Stored};
use crate::scenario::Millis;
use crate::world::{World, note};
use crate::{checker, coverage, mishap};

pub struct ModelStore {
    pub actor: Actor,
    pub site: usize,
    /// When the reconcile began.
    pub began: Millis,
    pub version: usize,
    pub manifest: Manifest,
    pub secret: Secret,
}

impl ModelStore {
    fn trace(&self, write: &str, claim: &Claim) {
        self.actor.with(|world| {
            note!(
                world,
                "p{} site {}: {write} {}",
                self.actor.process(),
                self.site,
                coverage::describe(claim)
            )
        });
    }
}

impl StateStore for ModelStore {
    type Resource = View;
    type Plan = Spec;

    fn object(&self) -> Object {
        self.manifest.object.clone()
    }

    fn loaded(&self) -> &Secret {
        &self.secret
    }

    async fn write_intent(&mut self, claim: &Claim, _: Option<&Resolved>) -> Result<(), Trouble> {
        self.trace("annotates", claim);
        let (site, version, began, mut manifest) =
            (self.site, self.version, self.began, self.manifest.clone());
        let new = manifest.claim().is_none_or(|old| old.attempt != claim.attempt);
        manifest.annotate(claim, self.actor.with(|world| world.scenario.kind.named));
        let (written, claim) = (manifest.clone(), claim.clone());
        let write = move |world: &mut World| {
            // The index reserves the resource, so another object cannot slip in while the claim is being written.
            let free = !(new && taken(world, site, &claim));
            let version = free.then(|| world.swap_object(site, version, written))??;
            checker::claimed(world, site, &claim, began);
            Some(version)
        };
        (self.version, self.manifest) = (self.actor.effect(write).await?.ok_or(Trouble::Stale)?, manifest);
        Ok(())
    }

    async fn write_state(&mut self, state: Stored) -> Result<(), Trouble> {
        self.trace("saves", &state.claim);
        let (site, version) = (self.site, self.secret.version.clone());
        let write = move |world: &mut World| {
            (world.sites[site].secret.version == version).then(|| {
                checker::vacating(world, site, &state.claim);
                let secret = world.put_record(site, Some(state));
                mishap::pause_replication(world, site);
                secret
            })
        };
        self.secret = self.actor.effect(write).await?.ok_or(Trouble::Stale)?;
        Ok(())
    }

    async fn remove_finalizer(&mut self, _: Release) -> Result<(), Trouble> {
        let (site, version, mut manifest) = (self.site, self.version, self.manifest.clone());
        manifest.object.finalizer = false;
        self.actor
            .effect(move |world| world.swap_object(site, version, manifest))
            .await?
            .map(drop)
            .ok_or(Trouble::Stale)
    }

    async fn delete_state(&mut self) -> Result<(), Trouble> {
        let (site, version) = (self.site, self.secret.version.clone());
        let delete = move |world: &mut World| {
            if world.sites[site].secret.version == version {
                world.sites[site].secret = Secret::default();
            }
        };
        Ok(self.actor.effect(delete).await?)
    }
}

/// Has no limits, and does not know when it has been deposed.
pub struct ModelAdmission {
    pub actor: Actor,
    pub site: usize,
}

impl Admission<ModelClient> for ModelAdmission {
    fn check_leader(&self) -> Result<(), Trouble> {
        Ok(())
    }

    fn reserve(&mut self, claim: &Claim) -> Result<(), Trouble> {
        let is_taken = self.actor.with(|world| taken(world, self.site, claim));
        if is_taken { Err(Trouble::Taken("another object holds it".into())) } else { Ok(()) }
    }

    fn unreserve(&mut self) {}

    async fn permit(&mut self, _: Operation, _: &ModelClient) -> Result<(), Trouble> {
        Ok(())
    }
}

/// The operator's index of what the cluster's other objects hold.
fn taken(world: &World, site: usize, claim: &Claim) -> bool {
    let cluster = world.sites[site].cluster;
    let others = world.sites.iter().enumerate().filter(|(index, it)| *index != site && it.cluster == cluster);
    let same = |other: &Claim| other.holds() == claim.holds() && other.location == claim.location;
    claim.holds().is_some() && others.filter_map(|(_, other)| other.claim()).any(same)
}
