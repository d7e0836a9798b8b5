//! Creates of kinds that nobody tuned for, on a cloud that is less kind than the emulator.

mod lists;
mod operations;
mod rebuilds;
mod replies;
mod searches;
mod tags;

use holdfast_e2e::scenario::Case;

pub fn cases() -> Vec<Case> {
    [replies::cases, operations::cases, searches::cases, lists::cases, tags::cases, rebuilds::cases]
        .into_iter()
        .flat_map(|cases| cases())
        .collect()
}
