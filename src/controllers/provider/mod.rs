//! The `Provider` controller: installs a provider's CRDs and starts their controllers.

mod configs;
mod controller;
mod definitions;
mod downloads;
mod kinds;
mod own_crd;
mod permissions;
mod prefetch;
mod progress;
mod selection;
mod serving;
mod upgrade;
mod usage;

pub use controller::ProviderController;
pub use kinds::KindControllers;
pub use own_crd::{own_crds, prepare_cluster};
pub use prefetch::Prefetcher;
pub use selection::{LoadProviderError, family, generated_crds, register, supplied_crds};
pub use serving::KindServer;
pub use upgrade::Versions;
