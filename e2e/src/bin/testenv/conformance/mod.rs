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
mod run;
mod update;

use anyhow::{Result, ensure};
use clap::Args;
use holdfast_e2e::prelude::*;

use self::run::run_provider;

#[derive(Args)]
pub struct Options {
    /// Only create, restore and delete, with no fault, and record nothing. This is for trying a new example.
    #[arg(long)]
    quick: bool,
    /// Test only the types whose names contain one of these. One that ends in a dot must end the name.
    only: Vec<String>,
}

impl Options {
    fn wants(&self, terraform_type: &str) -> bool {
        let name = format!("{terraform_type}.");
        self.only.is_empty() || self.only.iter().any(|text| name.contains(text))
    }
}

/// How many types were tested, and how many of those failed.
#[derive(Default)]
struct Tally {
    tested: usize,
    failed: usize,
}

pub async fn run(options: &Options) -> Result<()> {
    // AWS mostly waits for its provider's own pauses, which leaves time for the others.
    let others = async {
        [
            run_provider::<OpenStack>(options).await,
            run_provider::<Consul>(options).await,
            run_provider::<Gcp>(options).await,
        ]
    };
    let (aws, others) = tokio::join!(run_provider::<Aws>(options), others);
    let mut all = Tally::default();
    for tally in others.into_iter().chain([aws]) {
        let Tally { tested, failed } = tally?;
        all = Tally { tested: all.tested + tested, failed: all.failed + failed };
    }
    ensure!(all.tested > 0, "no type that has an example in examples/kinds has such a name");
    ensure!(all.failed == 0, "{} of {} types failed", all.failed, all.tested);
    Ok(())
}
