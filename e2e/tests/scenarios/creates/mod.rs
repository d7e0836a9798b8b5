//! A create is never lost or repeated, and takes nothing that is somebody else's.

mod damage;
mod interrupted;
mod location;
mod ownership;
mod unknown;

use holdfast_e2e::scenario::Case;
use jiff::SignedDuration;

/// The settle window of the test environment's ProviderConfigs.
const WINDOW: SignedDuration = SignedDuration::from_secs(10);

pub fn cases() -> Vec<Case> {
    let modules = [interrupted::cases, unknown::cases, damage::cases, ownership::cases, location::cases];
    modules.into_iter().flat_map(|cases| cases()).collect()
}
