//! Holdfast on a day when nothing goes wrong but people's input.

mod input;
mod life;
mod process;
pub mod providers;

use holdfast_e2e::scenario::Case;

pub fn cases() -> Vec<Case> {
    [providers::cases, process::cases, life::cases, input::cases]
        .into_iter()
        .flat_map(|cases| cases())
        .collect()
}
