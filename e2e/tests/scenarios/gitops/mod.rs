//! What Helm, Flux and Argo CD make of our objects, and what they do to them.

mod argocd;
mod flux;
mod folder;
mod health;
mod judges;
mod repository;

use holdfast_e2e::scenario::Case;

pub fn cases() -> Vec<Case> {
    [argocd::cases, flux::cases, folder::cases, health::cases].into_iter().flat_map(|cases| cases()).collect()
}
