//! Stores what is known of a resource: the create intent on its object, and the state in a Secret.

mod annotations;
mod connection;
mod dry_run;
mod field_ownership;
mod kubernetes;
mod left_over;
mod moved;
mod output_record;
mod outputs;
mod pinned;
mod resource;
mod searches;
mod secret;
mod store;
mod stored;

pub(crate) use annotations::Circumstances;
pub(crate) use connection::{connection_notice, publish_connection};
pub(crate) use dry_run::DryRunStore;
pub(crate) use field_ownership::{is_disowned, own_fields};
pub(crate) use kubernetes::KubeStore;
pub(crate) use left_over::{LeftOver, left_over, list_stored};
pub(crate) use moved::MovedFrom;
pub(crate) use output_record::OUTPUTS;
pub(crate) use outputs::{publish_outputs, sweep_outputs};
pub(crate) use pinned::{Pin, write_pin};
pub(crate) use resource::{LoadedState, ProviderState, ResourceState, SavedPlan};
pub(crate) use searches::{SearchHistory, Searches};
pub(crate) use secret::{JournalWriter, StateSecret};
pub use store::StateStore;
pub use stored::{Loaded, PlannedChange, SavedChange, SavedCreate, SavedDeposed, Sender, StoredState};
