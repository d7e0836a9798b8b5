//! Updates and deletes keep the promises that creates do.

mod drift;
mod interrupted;
mod locks;

use holdfast_e2e::scenario::Case;

pub fn cases() -> Vec<Case> {
    [interrupted::cases(), drift::cases(), locks::cases()].into_iter().flatten().collect()
}
