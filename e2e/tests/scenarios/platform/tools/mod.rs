//! Plans, imports, and what kubectl shows.

use holdfast_e2e::scenario::Case;

pub fn cases() -> Vec<Case> {
    Vec::new()
}
