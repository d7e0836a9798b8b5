//! What a whole platform needs: values that pass between objects, safe changes, and the commands around them.

mod changes;
mod inputs;
mod lookups;
mod tools;

use holdfast_e2e::scenario::Case;

pub fn cases() -> Vec<Case> {
    [lookups::cases, inputs::cases, changes::cases, tools::cases]
        .into_iter()
        .flat_map(|cases| cases())
        .collect()
}
