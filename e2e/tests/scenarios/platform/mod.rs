//! What a whole platform needs: values that pass between objects, safe changes, and the commands around them.

mod changes;
mod chart;
mod cluster_auth;
mod inputs;
mod lookups;
mod other_clouds;
mod tools;

use holdfast_e2e::scenario::Case;

pub fn cases() -> Vec<Case> {
    [
        chart::cases,
        cluster_auth::cases,
        lookups::cases,
        other_clouds::cases,
        inputs::cases,
        changes::cases,
        tools::cases,
    ]
    .into_iter()
    .flat_map(|cases| cases())
    .collect()
}
