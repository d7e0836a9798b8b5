//! `make compare`: OpenTofu and Holdfast meet the same faults. docs/reference/evidence.md gives the method.

mod cases;
mod score;
mod trial;

use std::time::Instant;

use anyhow::{Result, ensure};
use futures::future::join_all;
use holdfast_e2e::scenario::TestContext;

use self::cases::{CASES, Case};
use self::score::Score;
use self::trial::{Entrant, Tool};

/// Runs the cases whose names contain one of `only`, or all of them, and prints the table.
pub async fn run(only: &[String]) -> Result<()> {
    let is_wanted = |case: &&Case| only.is_empty() || only.iter().any(|text| case.name.contains(text));
    let cases: Vec<_> = CASES.iter().filter(is_wanted).collect();
    let names: Vec<_> = CASES.iter().map(|case| case.name).collect();
    ensure!(!cases.is_empty(), "no case has such a name. They are: {}", names.join("; "));

    let both = async |case: &&Case| {
        let (tofu, holdfast) = tokio::join!(measure(case, Tool::OpenTofu), measure(case, Tool::Holdfast));
        Some((case.name, [tofu?, holdfast?]))
    };
    let rows: Vec<_> = join_all(cases.iter().map(both)).await.into_iter().flatten().collect();
    println!("\n{}", score::table(&rows));
    ensure!(
        rows.len() == cases.len(),
        "the table lacks the cases that could not be run, whose errors are above"
    );
    Ok(())
}

/// One tool's score, or nothing if the test environment could not put it through the case.
async fn measure(case: &Case, tool: Tool) -> Option<Score> {
    let started = Instant::now();
    let outcome = attempt(case, tool).await;
    let heading = format!("{}, {tool:?} ({} s)", case.name, started.elapsed().as_secs());
    match &outcome {
        Ok(score) => eprintln!("{heading}: {score:?}"),
        Err(error) => eprintln!("{heading} could not be run: {error:#}"),
    }
    outcome.ok()
}

async fn attempt(case: &Case, tool: Tool) -> Result<Score> {
    let context = TestContext::new()?;
    let outcome = (case.run)(Entrant::new(tool, context.clone())).await;
    if outcome.as_ref().map_or(true, |score| tool == Tool::Holdfast && *score != Score::default()) {
        eprintln!("{}", context.report().await?);
    }
    context.finish(outcome.is_ok()).await?;
    outcome
}
