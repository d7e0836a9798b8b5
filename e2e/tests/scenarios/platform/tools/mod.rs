//! Plans, imports, and what kubectl shows.

mod inline;
mod kubectl;
mod names;
mod review;

use holdfast_e2e::scenario::Case;

pub fn cases() -> Vec<Case> {
    [inline::cases, kubectl::cases, names::cases, review::cases]
        .into_iter()
        .flat_map(|cases| cases())
        .collect()
}
