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
mod shards;
mod shared;
mod store;
mod world;

use std::{collections::BTreeSet, env, ops::Range, thread};

use checker::Promise;
use fastrand::Rng;
use scenario::{Sabotage, Scenario};
use world::{Run, SHARDED};

const DEFAULT_SEEDS: u64 = 10_000;

fn number(variable: &str) -> Option<u64> {
    env::var(variable).ok().map(|text| text.parse().unwrap_or_else(|_| panic!("{variable} is not a number")))
}

/// Returns what the seeds reached, and a line for each that failed.
fn run_each(seeds: impl Iterator<Item = u64>) -> (BTreeSet<&'static str>, Vec<(u64, String)>) {
    let (mut reached, mut failures) = (BTreeSet::new(), Vec::new());
    for seed in seeds {
        let run = Run::of(seed, None, false);
        reached.extend(run.reached);
        failures.extend(run.violation.map(|violation| (seed, format!("SEED={seed} {violation}"))));
    }
    (reached, failures)
}

/// Fails with the trace of the first seed that breaks a promise. Otherwise it returns what the seeds reached.
fn sweep(seeds: Range<u64>) -> BTreeSet<&'static str> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let shares = (0..threads).map(|first| seeds.clone().skip(first).step_by(threads));
    let running: Vec<_> = shares.map(|share| thread::spawn(|| run_each(share))).collect();
    let (reached, failures): (Vec<_>, Vec<_>) = running.into_iter().map(|it| it.join().unwrap()).unzip();
    let mut failures = failures.concat();
    failures.sort();
    if let Some((seed, _)) = failures.first() {
        let lines: Vec<_> = failures.iter().take(100).map(|(_, line)| line.as_str()).collect();
        let trace = Run::of(*seed, None, true).trace;
        panic!("{trace}\n{} of {} seeds failed:\n{}", failures.len(), seeds.count(), lines.join("\n"));
    }
    reached.into_iter().flatten().collect()
}

fn seeds() -> u64 {
    number("SEEDS").unwrap_or(DEFAULT_SEEDS)
}

#[test]
fn the_promises_hold() {
    if let Some(seed) = number("SEED") {
        let run = Run::of(seed, None, true);
        println!("{}", run.trace);
        return assert_eq!(run.violation, None);
    }
    let reached = sweep(0..seeds());
    let missed: Vec<_> = coverage::all().filter(|it| !reached.contains(it)).collect();
    assert!(missed.is_empty() || seeds() < DEFAULT_SEEDS, "no seed reached {missed:?}");
}

/// A listed resource has the object's tag while another object holds it; an old revision never got the tag.
#[test]
fn the_promises_hold_in_rare_cases() {
    for seed in [282_098, 608_103] {
        assert_eq!(Run::of(seed, None, false).violation, None, "seed {seed}");
    }
}

#[test]
fn replicas_that_come_and_go_break_no_promise() {
    assert!(sweep(SHARDED..SHARDED + seeds() / 10).contains("Step::Start(Operation::Replay)"));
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
