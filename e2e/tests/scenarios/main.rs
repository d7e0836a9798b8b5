//! Black-box scenarios, one module a theme. docs/guides/testing.md tells how to write and run one.

mod api_enabling;
mod availability;
mod azure;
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
mod platform;
mod recovery;
mod registry;
mod regressions_aws;
mod replication_lag;
mod safety;
mod scale;
mod sharding;
mod shared_resources;
mod tenants;
mod testenv;
mod tutorial;
mod upgrades;
mod upjet;
mod verdicts;

use holdfast_e2e::scenario::Case;

fn main() -> anyhow::Result<std::process::ExitCode> {
    // These need many clusters, OpenStack, OpenTofu or a provider's own long pauses. The longest begin first.
    let slow = [
        gitops::cases(),
        platform::cases(),
        regressions_aws::cases(),
        upjet::cases(),
        azure::cases(),
        sharding::cases(),
        availability::cases(),
        availability::load::cases(),
        clouds::cases(),
        gateway_timeout::cases(),
        later::cases(),
        safety::cases(),
        changes::cases(),
        replication_lag::cases(),
        api_enabling::cases(),
        upgrades::cases(),
        import::cases(),
        install::cases(),
        monitoring::cases(),
        registry::cases(),
        scale::cases(),
        tutorial::cases(),
        testenv::cases(),
    ];
    let fast = [
        shared_resources::cases(),
        day_two::cases(),
        recovery::cases(),
        gate::cases(),
        creates::cases(),
        ordinary::cases(),
        tenants::cases(),
        credentials::cases(),
        plan::cases(),
        confinement::cases(),
        kinds::cases(),
        on_call::cases(),
        examples::cases(),
    ];
    let slow = slow.map(|cases| cases.into_iter().map(Case::long).collect());
    holdfast_e2e::scenario::main(fast.into_iter().chain(slow))
}
