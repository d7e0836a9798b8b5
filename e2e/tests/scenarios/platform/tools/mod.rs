//! Plans, imports, and what kubectl shows.

mod names;

use holdfast_e2e::scenario::Case;

pub fn cases() -> Vec<Case> {
    [names::cases].into_iter().flat_map(|cases| cases()).collect()
}
