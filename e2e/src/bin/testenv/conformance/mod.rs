//! `make sweep`: every kind that has an example meets the same faults. docs/reference/evidence.md gives the method.

mod change_faults;
mod checks;
mod clouds;
mod create;
mod delete;
mod faults;
mod group;
mod owners;
mod plan;
mod rate;
mod run;
mod update;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use clap::Args;
use holdfast_e2e::prelude::*;
use holdfast_e2e::scenario::draw_types;

use self::plan::examples_of;
use self::rate::Trial;
use self::run::run_provider;

#[derive(Args)]
pub struct Options {
    /// Only create, restore and delete, with no fault, and record nothing. This is for trying a new example.
    #[arg(long)]
    quick: bool,
    /// Lose the creating request too, record nothing, and print how often objects recover alone. With no types named,
    /// this takes those that were drawn.
    #[arg(long, conflicts_with = "quick")]
    rate: bool,
    /// Test only the types whose names contain one of these. One that ends in a dot must end the name.
    only: Vec<String>,
}

impl Options {
    fn wants(&self, terraform_type: &str, drawn: &BTreeSet<String>) -> bool {
        let (name, is_drawn) = (format!("{terraform_type}."), drawn.contains(terraform_type));
        let is_named = self.only.iter().any(|text| name.contains(text));
        match (self.rate, self.only.is_empty()) {
            (true, true) => is_drawn,
            (true, false) => is_named,
            (false, is_all) => (is_all || is_named) && (self.quick || !is_drawn),
        }
    }
}

#[derive(Args)]
pub struct Draw {
    #[arg(value_parser = ["aws", "google"])]
    provider: String,
    seed: u64,
}

impl Draw {
    pub async fn run(&self) -> Result<()> {
        let provider = if self.provider == "aws" { Aws::PROVIDER } else { Gcp::PROVIDER };
        draw_types(&self.provider, &examples_of(provider).await?.1, self.seed)
    }
}

/// How many types were tested, and how many of those failed.
#[derive(Default)]
struct Tally {
    tested: usize,
    failed: usize,
    trials: Vec<Trial>,
}

impl Tally {
    fn add(&mut self, Tally { tested, failed, trials }: Tally) {
        (self.tested, self.failed) = (self.tested + tested, self.failed + failed);
        self.trials.extend(trials);
    }
}

pub async fn run(options: &Options) -> Result<()> {
    // AWS mostly waits for its provider's own pauses, which leaves time for the others.
    let others = async {
        [
            run_provider::<OpenStack>(options).await,
            run_provider::<Consul>(options).await,
            run_provider::<Gcp>(options).await,
            run_provider::<Azure>(options).await,
        ]
    };
    let (aws, others) = tokio::join!(run_provider::<Aws>(options), others);
    let mut all = Tally::default();
    for tally in others.into_iter().chain([aws]) {
        all.add(tally?);
    }
    if options.rate {
        println!("{}", rate::report(&all.trials));
    }
    ensure!(all.tested > 0, "no type that has an example in examples/kinds has such a name");
    ensure!(all.failed == 0, "{} of {} types failed", all.failed, all.tested);
    Ok(())
}
