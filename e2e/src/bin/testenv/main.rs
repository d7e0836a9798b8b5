//! The test environment by hand: `make demo`, `make dev` and `make compare`.

mod bench;
mod check_crds;
mod check_wire;
mod compare;
mod conformance;
mod demo;
mod dev;
mod fleet;
mod footprint;
mod soak;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(about = "Runs Holdfast against a real API server, real providers and local clouds")]
enum Command {
    /// Measure OpenTofu and Holdfast on the same work, and Holdfast with 10,000 objects.
    Bench(bench::Bench),
    /// Keep 1,000 objects changing under faults and kills, then compare the cloud with the cluster.
    Soak(soak::Soak),
    /// Apply the examples, lose a reply, kill the operator in mid-create, and clean up.
    Demo,
    /// Leave a cluster, the operator and the examples running until Ctrl-C.
    Dev,
    /// Measure the operator's memory and writes while the examples are Ready.
    Footprint,
    /// Put OpenTofu and Holdfast through the same faults, and print what each leaves behind.
    Compare {
        /// Run only the cases whose names contain one of these.
        only: Vec<String>,
    },
    /// Take each kind in examples/kinds through a create, an update and a delete under faults, and record the result.
    Conformance(conformance::Options),
    /// Pick the types that `make rate` runs, among those that have an example and have met no fault.
    Draw(conformance::Draw),
    /// Offer the CRD of every resource type to a real API server.
    CheckCrds,
    /// Check how the gate reads a folder of recorded requests and replies.
    CheckWire(check_wire::CheckWire),
}

fn main() -> Result<()> {
    let command = Command::parse();
    if !matches!(command, Command::Dev) {
        holdfast_e2e::host::isolate()?;
    }
    tokio::runtime::Runtime::new()?.block_on(async {
        let context = holdfast_e2e::scenario::TestContext::with_prefix("");
        let outcome = match command {
            Command::Demo => demo::run(context.clone()).await,
            Command::Footprint => footprint::run(context.clone()).await,
            Command::Dev => dev::run(context.clone()).await,
            Command::Bench(bench) => return bench.run().await,
            Command::CheckCrds => return check_crds::run().await,
            Command::CheckWire(check) => return check.run(),
            Command::Draw(draw) => return draw.run().await,
            Command::Soak(soak) => return soak.run().await,
            Command::Compare { only } => return compare::run(&only).await,
            Command::Conformance(options) => return conformance::run(&options).await,
        };
        if outcome.is_err() {
            eprintln!("{}", context.report().await?);
        }
        outcome
    })
}
