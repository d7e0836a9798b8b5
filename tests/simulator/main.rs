//! Runs the real lifecycle and the gate's real rules against a model world, on virtual time.
//!
//! `SEEDS=n` sets how many seeds run, and `SEED=n` prints the trace of one. See docs/reference/evidence.md.
#![cfg(test)]

mod actor;
mod changes;
mod checker;
mod client;
mod cloud;
mod cluster;
mod coverage;
mod mishap;
mod operator;
mod person;
mod provider;
mod scenario;
mod sdk;
mod shared;
mod store;
mod world;

use std::{collections::BTreeSet, env, thread};

use checker::Promise;
use fastrand::Rng;
use scenario::{Sabotage, Scenario};
use world::Run;

const DEFAULT_SEEDS: u64 = 10_000;

fn number(variable: &str) -> Option<u64> {
    env::var(variable).ok().map(|text| text.parse().unwrap_or_else(|_| panic!("{variable} is not a number")))
}

/// Runs every `stride`th seed. Returns what they reached, and a line for each that failed.
fn sweep(first: u64, stride: usize, seeds: u64) -> (BTreeSet<&'static str>, Vec<(u64, String)>) {
    let (mut reached, mut failures) = (BTreeSet::new(), Vec::new());
    for seed in (first..seeds).step_by(stride) {
        let run = Run::of(seed, None, false);
        reached.extend(run.reached);
        failures.extend(run.violation.map(|violation| (seed, format!("SEED={seed} {violation}"))));
    }
    (reached, failures)
}

#[test]
fn the_promises_hold() {
    if let Some(seed) = number("SEED") {
        let run = Run::of(seed, None, true);
        println!("{}", run.trace);
        return assert_eq!(run.violation, None);
    }
    let seeds = number("SEEDS").unwrap_or(DEFAULT_SEEDS);
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let sweeps = (0..threads as u64).map(|first| thread::spawn(move || sweep(first, threads, seeds)));
    let (reached, failures): (Vec<_>, Vec<_>) =
        sweeps.collect::<Vec<_>>().into_iter().map(|sweep| sweep.join().unwrap()).unzip();
    let mut failures = failures.concat();
    failures.sort();
    if let Some((seed, _)) = failures.first() {
        let lines: Vec<_> = failures.iter().take(100).map(|(_, line)| line.as_str()).collect();
        let trace = Run::of(*seed, None, true).trace;
        panic!("{trace}\n{} of {seeds} seeds failed:\n{}", failures.len(), lines.join("\n"));
    }
    let missed: Vec<_> = coverage::all().filter(|it| !reached.iter().any(|set| set.contains(it))).collect();
    assert!(missed.is_empty() || seeds < DEFAULT_SEEDS, "no seed reached {missed:?}");
}

#[test]
fn a_seed_always_tells_the_same_story() {
    for seed in 0..20 {
        assert_eq!(Run::of(seed, None, true).trace, Run::of(seed, None, true).trace);
    }
}

/// Some seed must break `promise` under the sabotage, and keep every promise without it.
fn assert_caught(sabotage: Sabotage, promise: Promise) {
    let broken = |seed, sabotage| Run::of(seed, sabotage, false).violation.map(|violation| violation.promise);
    let caught = |seed: &u64| broken(*seed, Some(sabotage)) == Some(promise) && broken(*seed, None).is_none();
    let mut seeds = (0..10 * DEFAULT_SEEDS)
        .filter(|seed| sabotage.matters_in(&Scenario::draw(&mut Rng::with_seed(*seed))));
    assert!(seeds.any(|seed| caught(&seed)), "{sabotage:?} never broke {promise:?}");
}

#[test]
fn without_the_intent_a_create_is_duplicated() {
    assert_caught(Sabotage::Intent, Promise::NoDuplicate);
}

#[test]
fn without_the_window_a_create_is_duplicated() {
    assert_caught(Sabotage::Window, Promise::NoDuplicate);
}

#[test]
fn without_the_tag_check_a_resource_is_stolen() {
    assert_caught(Sabotage::TagCheck, Promise::NoTheft);
}

#[test]
fn without_the_fence_a_deposed_leader_duplicates() {
    assert_caught(Sabotage::Fence, Promise::NoDuplicate);
}
