//! Expressions, outputs, and references across namespaces.

use holdfast_e2e::scenario::Case;

pub fn cases() -> Vec<Case> {
    Vec::new()
}
