//! Black-box scenarios, one module a theme. docs/guides/testing.md tells how to write and run one.

mod api_enabling;
mod availability;
mod by_hand;
mod changes;
mod clouds;
mod confinement;
mod creates;
mod credentials;
mod day_two;
mod examples;
mod gate;
mod gateway_timeout;
mod gitops;
mod import;
mod install;
mod kinds;
mod later;
mod monitoring;
mod on_call;
mod ordinary;
mod plan;
mod registry;
mod regressions_aws;
mod replication_lag;
mod safety;
mod scale;
mod shared_resources;
mod tenants;
mod testenv;
mod tutorial;
mod upgrades;
mod upjet;
mod verdicts;

fn main() -> anyhow::Result<std::process::ExitCode> {
    holdfast_e2e::scenario::main([
        regressions_aws::cases(),
        upjet::cases(),
        availability::cases().into_iter().map(holdfast_e2e::scenario::Case::long).collect(),
        clouds::cases(),
        later::cases(),
        day_two::cases(),
        safety::cases(),
        changes::cases(),
        shared_resources::cases(),
        gateway_timeout::cases(),
        replication_lag::cases(),
        api_enabling::cases(),
        gate::cases(),
        creates::cases(),
        ordinary::cases(),
        upgrades::cases(),
        tenants::cases(),
        credentials::cases(),
        plan::cases(),
        confinement::cases(),
        gitops::cases(),
        import::cases(),
        install::cases(),
        kinds::cases(),
        monitoring::cases(),
        on_call::cases(),
        registry::cases(),
        scale::cases(),
        examples::cases(),
        tutorial::cases(),
        testenv::cases(),
    ])
}
