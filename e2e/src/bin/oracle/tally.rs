//! What was tried and what was found.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::edits::Verb;
use crate::resource::Resource;
use crate::verdict::Rule;

pub struct Tally {
    started: Instant,
    pub comparisons: usize,
    pub compared_types: BTreeSet<String>,
    pub edited_types: BTreeSet<String>,
    pub edits: BTreeMap<Verb, usize>,
    pub config_changes: usize,
    /// Edits that failed in OpenTofu's account, and were taken back.
    pub refused: usize,
    /// Resources that OpenTofu could not apply.
    pub dropped: usize,
    rules: BTreeMap<Rule, BTreeSet<String>>,
    faults: BTreeSet<String>,
}

impl Tally {
    pub fn new() -> Self {
        let (compared_types, edited_types, edits, rules, faults) = Default::default();
        let (comparisons, config_changes, refused, dropped) = Default::default();
        let started = Instant::now();
        Self {
            started,
            comparisons,
            compared_types,
            edited_types,
            edits,
            config_changes,
            refused,
            dropped,
            rules,
            faults,
        }
    }

    pub fn say(&self, text: &str) {
        eprintln!("{:4} s  {text}", self.started.elapsed().as_secs());
    }

    /// A difference is counted once, however many rounds it lasts.
    pub fn rule(&mut self, resource: &Resource, rule: Rule, field: &str) {
        let place = format!("{} {field}", resource.address());
        if self.rules.entry(rule).or_default().insert(place.clone()) {
            self.say(&format!("  {rule:?}: {place}"));
        }
    }

    pub fn fault(&mut self, resource: &Resource, fault: &str) {
        let fault = format!("{} {fault}", resource.address());
        if self.faults.insert(fault.clone()) {
            self.say(&format!("  DIFFERS: {fault}"));
        }
    }

    pub fn summary(&self) -> String {
        let rules: BTreeMap<_, _> = self.rules.iter().map(|(rule, places)| (rule, places.len())).collect();
        format!(
            "{} types compared {} times; {} edits to {} types {:?}; {} config changes; OpenTofu failed on {} more edits \
             and {} resources; rules {rules:?}; {} other differences",
            self.compared_types.len(),
            self.comparisons,
            self.edits.values().sum::<usize>(),
            self.edited_types.len(),
            self.edits,
            self.config_changes,
            self.refused,
            self.dropped,
            self.faults.len(),
        )
    }

    pub fn conclude(&self, seed: u64) -> Result<()> {
        println!("seed {seed}: {}", self.summary());
        ensure!(
            self.comparisons > 0,
            "nothing was compared; ONLY must name a type that has an example in examples/kinds"
        );
        let faults: Vec<_> = self.faults.iter().map(String::as_str).collect();
        ensure!(faults.is_empty(), "no rule explains these:\n{}", faults.join("\n"));
        Ok(())
    }
}
