//! The API server: one object and its state, written by compare-and-swap.

use holdfast::api::Conditions;
use holdfast::lifecycle::{
    Annotated, Answer, CreateIntent, CrossplaneHistory, Location, Object, OwnershipTag, ReconcileError,
    Stamp, Verdict,
};
use holdfast::state::{Loaded, StoredState};

use crate::checker::{self, Consent};
use crate::cloud::View;
use crate::scenario::{Millis, Quirk, Scenario};
use crate::world::{World, note};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spec {
    pub name: u8,
    pub size: u8,
    pub shape: u8,
    pub region: u8,
    /// Whether the region is reached by a second address.
    pub alias: bool,
    /// Whether it lifts the protection against deletes.
    pub unprotected: bool,
}

impl Spec {
    pub fn location(self) -> Location {
        let endpoint = if self.alias { "alias".into() } else { String::new() };
        Location { account: String::new(), region: self.region.to_string(), endpoint }
    }

    pub fn fingerprint(self) -> String {
        format!("{}/{}/{}/{}", self.name, self.size, self.shape, u8::from(self.unprotected))
    }
}

pub fn region_of(intent: &CreateIntent) -> u8 {
    intent.location.region.parse().unwrap()
}

/// One version of the object.
#[derive(Clone)]
pub struct Manifest {
    pub spec: Spec,
    pub object: Object,
}

impl Manifest {
    /// The object as it is in Git.
    pub fn new(scenario: &Scenario, owner: String, spec: Spec) -> Self {
        let object = Object {
            uid: String::new(),
            owner,
            spec: spec.fingerprint(),
            annotated: Annotated::Nothing,
            external_name: None,
            crossplane_history: CrossplaneHistory::None,
            pending_stamp: None,
            failed_stamp: false,
            finalizer: false,
            paused: false,
            removal: None,
            answer: None,
            allowed: scenario.allowed,
            adoption: scenario.adoption,
            may_adopt: !scenario.restricted,
            recreate: scenario.recreate,
            partial: scenario.partial,
            dependants: Vec::new(),
            protected: false,
            pruned_first: scenario.has(Quirk::PrunedFirst),
            replacement: scenario.replacement,
            invalid: None,
        };
        Self { spec, object }
    }

    pub fn intent(&self) -> Option<&CreateIntent> {
        self.object.annotated.intent()
    }

    pub fn annotate(&mut self, intent: &CreateIntent, named: bool) {
        let old = self.intent().cloned();
        let name = |intent: &CreateIntent| intent.phase.held().map(|held| held.resource.name.clone());
        let (object, was) = (&mut self.object, old.as_ref().and_then(name));
        match name(intent) {
            Some(name) if was.as_ref() != Some(&name) || object.external_name.is_none() => {
                object.external_name = Some(name);
            }
            None if !named && was.is_some() && was == object.external_name => object.external_name = None,
            _ => {}
        }
        match intent.stamp(old.as_ref()) {
            Some(Stamp::Pending) => {
                (object.crossplane_history, object.pending_stamp) =
                    (CrossplaneHistory::Unfinished, Some(format!("the time of {}", intent.attempt)));
            }
            Some(Stamp::Succeeded) => object.crossplane_history = CrossplaneHistory::Created,
            Some(Stamp::Failed) => {
                (object.crossplane_history, object.failed_stamp) = (CrossplaneHistory::None, true)
            }
            None => {}
        }
        object.finalizer |= object.removal.is_none();
        object.annotated = Annotated::Intent(Box::new(intent.clone()));
    }
}

pub type Stored = StoredState<View, Spec>;
/// The state's Secret. It has no version when it is absent, and no contents when it is damaged.
pub type Secret = Loaded<View, Spec>;

/// One object's name in one cluster, and what the checker remembers of it.
#[derive(Default)]
pub struct Site {
    pub cluster: &'static str,
    pub owner: String,
    /// Its owners before each change of identity.
    pub former_owners: Vec<String>,
    /// Whether it is moved from the first site.
    pub is_heir: bool,
    pub has_namesake: bool,
    /// Every version that the object has had. The index is the resource version.
    pub versions: Vec<(Millis, Option<Manifest>)>,
    pub secret: Secret,
    pub secret_writes: u64,
    pub conditions: Conditions,
    /// How the last reconcile ended, and the answers that it offered.
    pub end: Option<Result<Verdict, ReconcileError>>,
    pub offered: Vec<Answer>,
    pub consent: Consent,
}

impl Site {
    pub fn new(cluster: &'static str, name: &str) -> Self {
        Self { cluster, owner: OwnershipTag::owner(cluster, "thing", "", name), ..Self::default() }
    }

    pub fn manifest(&self) -> Option<&Manifest> {
        self.versions.last()?.1.as_ref()
    }

    pub fn intent(&self) -> Option<&CreateIntent> {
        self.manifest()?.intent()
    }
}

impl World {
    pub fn consent(&self, site: usize) -> &Consent {
        &self.sites[self.lineage(site)].consent
    }

    pub fn consent_mut(&mut self, site: usize) -> &mut Consent {
        let site = self.lineage(site);
        &mut self.sites[site].consent
    }

    /// Stores a version of the object, which goes once it is being deleted and has no finalizer.
    pub fn put(&mut self, site: usize, mut manifest: Manifest) {
        manifest.object.spec = manifest.spec.fingerprint();
        let gone = manifest.object.removal.is_some() && !manifest.object.finalizer;
        checker::stored(self, site, &manifest);
        if gone {
            note!(self, "site {site}: the object is gone");
        }
        self.sites[site].versions.push((self.now, Some(manifest).filter(|_| !gone)));
        self.last_write = self.now;
        self.processes.iter_mut().filter(|it| it.site == site).for_each(|it| it.woken = true);
    }

    pub fn edit(&mut self, site: usize, edit: impl FnOnce(&mut Manifest)) {
        if let Some(mut manifest) = self.sites[site].manifest().cloned() {
            edit(&mut manifest);
            self.put(site, manifest);
        }
    }

    /// Returns the new resource version, unless `version` is out of date.
    pub fn swap_object(&mut self, site: usize, version: usize, manifest: Manifest) -> Option<usize> {
        (version + 1 == self.sites[site].versions.len()).then(|| {
            self.put(site, manifest);
            version + 1
        })
    }

    pub fn put_state(&mut self, site: usize, stored: Option<Stored>) -> Secret {
        self.last_write = self.now;
        let site = &mut self.sites[site];
        site.secret_writes += 1;
        site.secret =
            Secret { version: Some(site.secret_writes.to_string()), state: stored, ..Secret::default() };
        site.secret.clone()
    }

    /// The object as a process's cache has it: perhaps behind, but never going backwards.
    pub fn cached(&mut self, process: usize) -> (usize, Option<Manifest>) {
        let age = if self.fault() { self.rng.u64(..10_000) } else { 0 };
        let process = &mut self.processes[process];
        let versions = &self.sites[process.site].versions;
        let known = versions.iter().rposition(|(since, _)| since + age <= self.now).unwrap_or(0);
        process.cached = process.cached.max(known);
        process.woken = process.cached + 1 < versions.len();
        (process.cached, versions[process.cached].1.clone())
    }
}
