//! What one provider's conformance run is to try, and what it has learnt so far.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use holdfast::catalog::Catalog;
use holdfast::gate::ApiProfile;
use holdfast::plugin::{Mirror, Schemas};
use holdfast_e2e::cloud::Provider;
use holdfast_e2e::host::{Toolset, cache_dir};
use holdfast_e2e::prelude::*;
use holdfast_e2e::scenario::{CatalogEntry, Example, ExampleSet, Outcome, Row, Table, drawn_types};
use parking_lot::Mutex;

use super::checks::Baseline;
use super::faults::Disruption;
use super::rate::{FAULTS, Recovery, Trial};
use super::update::Update;
use super::{Options, Tally};

/// With more types at once, two cores starve the API servers, and the gate withholds what it cannot journal.
const MAX_BATCH: usize = 80;

/// What follows a create.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Update,
    Delete,
}

/// Examples are known by their places in the set.
pub struct Plan {
    /// The provider's folder in `catalog/`.
    pub provider: &'static str,
    pub example_set: ExampleSet,
    /// The examples to apply. Those that are not also `tested` are only what the others need.
    pub wanted: BTreeSet<usize>,
    pub tested: BTreeSet<usize>,
    entries: BTreeMap<String, CatalogEntry>,
    profile: ApiProfile,
    baselines: Mutex<BTreeMap<usize, Baseline>>,
    /// The first step at which each type failed.
    failures: Mutex<BTreeMap<String, &'static str>>,
    updates: Mutex<BTreeMap<usize, Update>>,
    /// How each example's update and delete ended, in each group that has tried them.
    changes: Mutex<Vec<(usize, Change, Outcome)>>,
    /// How each create that passed came through its group's fault.
    recoveries: Mutex<Vec<(usize, Disruption, Recovery)>>,
    started: Instant,
}

/// A provider's folder in `catalog/`, and its examples.
pub async fn examples_of(Provider { source, version, .. }: Provider) -> Result<(&'static str, ExampleSet)> {
    let provider = source.rsplit('/').next().unwrap_or(source);
    let binary = Mirror::new(&Toolset::provider_mirror().await?).find(source, version)?;
    let schemas = Schemas::load(&binary, &cache_dir()?.join("operator")).await?;
    Ok((provider, ExampleSet::load(&Catalog::of(provider)?, &schemas)?))
}

/// The types to test, in batches of about the same size. Neighbours stay together, since they need the same parents.
pub async fn batches(provider: Provider, options: &Options) -> Result<Vec<Vec<String>>> {
    let (provider, example_set) = examples_of(provider).await?;
    let (drawn, mut seen) = (drawn_types(provider)?, BTreeSet::new());
    let types = example_set.examples.into_iter().map(|it| it.terraform_type);
    let types: Vec<_> = types.filter(|ty| options.wants(ty, &drawn) && seen.insert(ty.clone())).collect();
    let size = types.len().div_ceil(types.len().div_ceil(MAX_BATCH).max(1));
    Ok(types.chunks(size.max(1)).map(<[_]>::to_vec).collect())
}

impl Plan {
    pub async fn new(provider: Provider, types: &[String]) -> Result<Self> {
        let (provider, example_set) = examples_of(provider).await?;
        let wanted = example_set.with_needs(|it| types.contains(&it.terraform_type));
        let is_tested = |at: &usize| types.contains(&example_set.examples[*at].terraform_type);
        let tested = wanted.iter().copied().filter(is_tested).collect();
        let (entries, started, (baselines, failures, updates, changes, recoveries)) =
            (CatalogEntry::of(provider)?, Instant::now(), Default::default());
        Ok(Self {
            provider,
            example_set,
            wanted,
            tested,
            entries,
            profile: serde_saphyr::from_str(Catalog::of(provider)?.wire().unwrap_or("{}"))?,
            baselines,
            failures,
            updates,
            changes,
            recoveries,
            started,
        })
    }

    pub fn example(&self, at: usize) -> &Example {
        &self.example_set.examples[at]
    }

    pub fn entry(&self, at: usize) -> CatalogEntry {
        self.entries.get(&self.example(at).terraform_type).cloned().unwrap_or_default()
    }

    pub fn levels(&self) -> usize {
        self.wanted.iter().map(|at| self.example(*at).level + 1).max().unwrap_or_default()
    }

    pub fn at_level(&self, level: usize) -> impl Iterator<Item = usize> {
        self.wanted.iter().copied().filter(move |at| self.example(*at).level == level)
    }

    /// A level's examples, in sets that can be under way together. Operations on one resource take turns, and one may
    /// be held until the kill.
    pub fn in_turns(&self, level: usize) -> Vec<Vec<usize>> {
        let (mut turns, mut taken) = (Vec::<Vec<usize>>::new(), Vec::new());
        for at in self.at_level(level) {
            let resource = self.baseline(at).and_then(|it| self.profile.resource_in(&it.id));
            let turn = taken.iter().filter(|it| Some(*it) == resource.as_ref()).count();
            taken.extend(resource);
            turns.resize_with(turns.len().max(turn + 1), Vec::new);
            turns[turn].push(at);
        }
        turns
    }

    pub fn baseline(&self, at: usize) -> Option<Baseline> {
        self.baselines.lock().get(&at).cloned()
    }

    pub fn set_baseline(&self, at: usize, baseline: Baseline) {
        self.baselines.lock().insert(at, baseline);
    }

    pub fn update(&self, at: usize) -> Option<Update> {
        self.updates.lock().get(&at).cloned()
    }

    pub fn set_update(&self, at: usize, update: Update) {
        self.updates.lock().insert(at, update);
    }

    pub fn note(&self, at: usize, change: Change, outcome: Outcome) {
        self.changes.lock().push((at, change, outcome));
    }

    pub fn note_recovery(&self, at: usize, fault: Disruption, recovery: Recovery) {
        if recovery == Recovery::Helped {
            self.say(&format!("{} asked a person, at {}", self.example(at).terraform_type, fault.step()));
        }
        self.recoveries.lock().push((at, fault, recovery));
    }

    /// One trial for each tested type and fault. One that was never run has failed.
    fn trials(&self) -> Vec<Trial> {
        let recoveries = self.recoveries.lock();
        let trial = |ty: &String, fault| {
            let of = |at: &usize| recoveries.iter().find(|it| (it.0, it.1) == (*at, fault));
            let examples = self.tested.iter().filter(|at| self.example(**at).terraform_type == *ty);
            let worst = examples.map(|at| of(at).map_or(Recovery::Failed, |it| it.2)).max();
            Trial { terraform_type: ty.clone(), fault, recovery: worst.unwrap_or(Recovery::Failed) }
        };
        self.rows().keys().flat_map(|ty| FAULTS.map(|fault| trial(ty, fault))).collect()
    }

    /// A type passes if this example has come through both faults, and no example of the type has failed.
    fn outcome(&self, at: usize, change: Change) -> Outcome {
        let (changes, ty) = (self.changes.lock(), &self.example(at).terraform_type);
        let of_type =
            || changes.iter().filter(|it| it.1 == change && self.example(it.0).terraform_type == *ty);
        if let Some((.., failure)) = of_type().find(|it| it.2.is_failure()) {
            return failure.clone();
        }
        match of_type().filter(|it| it.0 == at).map(|it| &it.2).collect::<Vec<_>>()[..] {
            [Outcome::Passed, Outcome::Passed] => Outcome::Passed,
            [Outcome::None] | [Outcome::None, Outcome::None] => Outcome::None,
            _ => Outcome::NotRun,
        }
    }

    pub fn say(&self, text: &str) {
        eprintln!("{:4} s  {}: {text}", self.started.elapsed().as_secs(), self.provider);
    }

    pub fn fail(&self, at: usize, step: &'static str, why: &str) {
        let example = self.example(at);
        self.say(&format!("FAILED {} {} at {step}: {why}", example.terraform_type, example.name()));
        self.failures.lock().entry(example.terraform_type.clone()).or_insert(step);
    }

    pub fn has_failures(&self) -> bool {
        !self.failures.lock().is_empty() || self.changes.lock().iter().any(|it| it.2.is_failure())
    }

    /// A row for each type that was tested. Its first example speaks for it, but any can fail it.
    fn rows(&self) -> BTreeMap<String, Row> {
        let row = |&at: &usize| {
            let (ty, entry) = (self.example(at).terraform_type.clone(), self.entry(at));
            let (failed_at, baseline) =
                (self.failures.lock().get(&ty).copied(), self.baseline(at).unwrap_or_default());
            let row = Row {
                failed_at: failed_at.map(str::to_owned),
                search: failed_at.is_none() && entry.search(),
                replay: failed_at.is_none() && entry.has("replay"),
                creating_write: baseline.creating_write,
                writes: baseline.writes,
                entry: entry.digest(),
                update: self.outcome(at, Change::Update),
                updated_field: self.update(at).map(|it| it.field).unwrap_or_default(),
                delete: self.outcome(at, Change::Delete),
            };
            (ty, row)
        };
        self.tested.iter().rev().map(row).collect()
    }

    pub fn tally(&self) -> Tally {
        let rows = self.rows();
        let failed: Vec<_> = rows.iter().filter(|(_, row)| row.has_failed()).map(|(ty, _)| ty).collect();
        self.say(&format!("{} of {} types passed", rows.len() - failed.len(), rows.len()));
        if !failed.is_empty() {
            let only: Vec<_> = failed.iter().map(|ty| format!("{ty}.")).collect();
            self.say(&format!("to try the others again: make sweep ONLY='{}'", only.join(" ")));
        }
        Tally { tested: rows.len(), failed: failed.len(), trials: self.trials() }
    }

    /// Updates the rows of the types that were tested, and drops those of types that have no example.
    pub fn record(&self) -> Result<()> {
        let mut table = Table::of(self.provider)?;
        table.rows.retain(|ty, _| self.example_set.examples.iter().any(|it| it.terraform_type == *ty));
        table.rows.extend(self.rows());
        table.save()
    }
}
