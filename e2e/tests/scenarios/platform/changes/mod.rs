//! Protecting, moving and replacing resources.

mod moves;
mod namespaces;
mod protection;
mod replacements;
mod words;

use holdfast_e2e::scenario::Case;

pub fn cases() -> Vec<Case> {
    [protection::cases(), moves::cases(), namespaces::cases(), replacements::cases()]
        .into_iter()
        .flatten()
        .collect()
}
