//! The operator's way to the model API server, and its index of the other objects there.

use holdfast::lifecycle::{CreateIntent, Object, Operation, Phase, ReconcileError, Release, Succession};
use holdfast::reconcile::Admission;
use holdfast::resolve::Resolved;
use holdfast::state::StateStore;

use crate::actor::Actor;
use crate::client::ModelClient;
use crate::cloud::View;
use crate::cluster::{Manifest, Secret, Spec, Stored};
use crate::scenario::Millis;
use crate::world::{World, note};
use crate::{changes, checker, coverage, mishap};

pub struct ModelStore {
    pub actor: Actor,
    pub site: usize,
    /// When the reconcile began.
    pub began: Millis,
    pub version: usize,
    pub manifest: Manifest,
    pub secret: Secret,
    pub succession: Succession,
    /// The state of the object that it is moved from.
    pub inherited: Secret,
}

impl ModelStore {
    fn trace(&self, write: &str, intent: &CreateIntent) {
        self.actor.with(|world| {
            note!(
                world,
                "p{} site {}: {write} {}",
                self.actor.process(),
                self.site,
                coverage::describe(intent)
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

    fn succession(&self) -> Succession {
        changes::with_state(self.succession.clone(), &self.inherited)
    }

    fn predecessor_state(&self) -> Option<&Stored> {
        self.inherited.state.as_ref()
    }

    async fn write_predecessor_state(&mut self, state: Stored) -> Result<(), ReconcileError> {
        self.trace("saves for its predecessor", &state.intent);
        let version = self.inherited.version.clone();
        let write = move |world: &mut World| {
            (world.sites[0].secret.version == version).then(|| world.put_state(0, Some(state)))
        };
        self.inherited = self.actor.effect(write).await?.ok_or(ReconcileError::Stale)?;
        Ok(())
    }

    async fn write_intent(
        &mut self,
        intent: &CreateIntent,
        _: Option<&Resolved>,
    ) -> Result<(), ReconcileError> {
        self.trace("annotates", intent);
        let (site, version, began, mut manifest) =
            (self.site, self.version, self.began, self.manifest.clone());
        let is_stored = self
            .secret
            .state
            .as_ref()
            .is_some_and(|it| it.intent == *intent && it.uid == manifest.object.uid);
        let is_copy = self.secret.state.as_ref().is_some_and(|it| it.intent == *intent);
        let new = manifest.intent().is_none_or(|old| old.attempt != intent.attempt) && !is_stored;
        if new && self.actor.with(|world| taken(world, site, intent)) {
            return Err(ReconcileError::Taken("another object holds it".into()));
        }
        manifest.annotate(intent, self.actor.with(|world| world.scenario.kind.named));
        let (written, intent) = (manifest.clone(), intent.clone());
        let write = move |world: &mut World| {
            // The index reserves the resource, so another object cannot slip in while the intent is being written.
            let free = !(new && taken(world, site, &intent));
            let version = free.then(|| world.swap_object(site, version, written))??;
            if !(is_copy && intent.phase == Phase::Pending) {
                checker::intended(world, site, &intent, began);
            }
            Some(version)
        };
        (self.version, self.manifest) =
            (self.actor.effect(write).await?.ok_or(ReconcileError::Stale)?, manifest);
        Ok(())
    }

    async fn check_unchanged(&mut self) -> Result<(), ReconcileError> {
        let (site, version) = (self.site, self.version);
        let is_same = self.actor.effect(move |world| world.sites[site].versions.len() == version + 1).await?;
        is_same.then_some(()).ok_or(ReconcileError::Stale)
    }

    async fn write_state(&mut self, state: Stored) -> Result<(), ReconcileError> {
        self.trace("saves", &state.intent);
        let (site, version, object) = (self.site, self.secret.version.clone(), self.object());
        let write = move |world: &mut World| {
            (world.sites[site].secret.version == version).then(|| {
                changes::replacing(world, site, &object, &state.intent);
                checker::vacating(world, site, &state.intent);
                let secret = world.put_state(site, Some(state));
                mishap::pause_replication(world, site);
                secret
            })
        };
        self.secret = self.actor.effect(write).await?.ok_or(ReconcileError::Stale)?;
        Ok(())
    }

    async fn remove_finalizer(&mut self, _: Release) -> Result<(), ReconcileError> {
        let (site, version, mut manifest) = (self.site, self.version, self.manifest.clone());
        manifest.object.finalizer = false;
        self.actor
            .effect(move |world| world.swap_object(site, version, manifest))
            .await?
            .map(drop)
            .ok_or(ReconcileError::Stale)
    }

    async fn delete_state(&mut self) -> Result<(), ReconcileError> {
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
    fn check_leader(&self) -> Result<(), ReconcileError> {
        Ok(())
    }

    fn reserve(&mut self, intent: &CreateIntent) -> Result<(), ReconcileError> {
        let is_taken = self.actor.with(|world| taken(world, self.site, intent));
        if is_taken { Err(ReconcileError::Taken("another object holds it".into())) } else { Ok(()) }
    }

    fn unreserve(&mut self) {}

    async fn permit(&mut self, _: Operation, _: &ModelClient) -> Result<(), ReconcileError> {
        Ok(())
    }
}

/// The operator's index of what the cluster's other objects hold.
fn taken(world: &World, site: usize, intent: &CreateIntent) -> bool {
    let cluster = world.sites[site].cluster;
    let others = world.sites.iter().enumerate().filter(|(index, it)| *index != site && it.cluster == cluster);
    let same = |other: &CreateIntent| other.holds() == intent.holds() && other.location == intent.location;
    intent.holds().is_some() && others.filter_map(|(_, other)| other.intent()).any(same)
}
