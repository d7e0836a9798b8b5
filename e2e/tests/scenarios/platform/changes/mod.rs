//! Protecting, moving and replacing resources.

use holdfast_e2e::scenario::Case;

pub fn cases() -> Vec<Case> {
    Vec::new()
}
