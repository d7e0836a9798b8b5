//! After an edit, the cloud holds what the user wrote.

mod fields;
mod tags;

use holdfast_e2e::scenario::Case;

pub fn cases() -> Vec<Case> {
    [tags::cases, fields::cases].into_iter().flat_map(|cases| cases()).collect()
}
