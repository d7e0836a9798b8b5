//! `make oracle`: the same edits go through OpenTofu and Holdfast, and the two accounts must end up alike.
//! docs/reference/evidence.md gives the method.

mod clouds;
mod console;
mod edits;
mod opentofu;
mod operator;
mod resource;
mod rounds;
mod tally;
mod verdict;

use clap::Parser;
use holdfast_e2e::prelude::*;

use self::{rounds::compare, tally::Tally};

#[derive(Parser)]
#[command(about = "Applies seeded edits through OpenTofu and Holdfast, and compares what the cloud holds")]
struct Options {
    /// It fixes every edit.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many edits each resource gets.
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// Edit only the types whose names contain one of these. One that ends in a dot must end the name.
    only: Vec<String>,
}

impl Options {
    fn wants(&self, terraform_type: &str) -> bool {
        let name = format!("{terraform_type}.");
        self.only.is_empty() || self.only.iter().any(|text| name.contains(text))
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    holdfast_e2e::host::isolate()?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let mut tally = Tally::new();
        compare::<Gcp>(&options, &mut tally).await?;
        compare::<Consul>(&options, &mut tally).await?;
        compare::<Aws>(&options, &mut tally).await?;
        compare::<OpenStack>(&options, &mut tally).await?;
        tally.conclude(options.seed)
    })
}
