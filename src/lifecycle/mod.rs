//! Every decision about a managed resource, with no I/O and no clock.
//!
//! A reconcile of one object is a loop: [`decide()`] looks at the [`Facts`] and names one [`Step`]; the caller carries
//! it out and hands what came of it to [`Facts::learn`]; and so on until the step is an [`End`].
//!
//! The protocol reads in this order:
//!
//! | Module | Question |
//! |---|---|
//! | `input`, `kind`, `event`, `facts`, `learn` | What does a reconcile know? |
//! | `intent` | What is stored about a create? |
//! | `decide` | Can the stored history be trusted, and which phase is it in? |
//! | `create` | Is something there already? If not, save the intent to create it. |
//! | `outcome`, `save_outcome` | What did an operation's result prove? |
//! | `recover` | What became of an attempt whose outcome is unknown? |
//! | `list` | Which of the listed resources could be its own? |
//! | `observe` | Is the resource still there, still ours, and the only one? |
//! | `interrupted` | Did an update that was cut short leave it under another id? |
//! | `converge` | How is a half-finished create finished, and drift undone? |
//! | `remove` | When is it safe to let the object go? |
//! | `deposed` | How is a resource replaced by creating first? |
//! | `succession`, `moves` | How does it pass to an object of another name? |
//! | `stall`, `question`, `obey` | What is asked of a person, and what does their answer do? |

mod answer;
mod converge;
mod create;
mod decide;
mod deposed;
mod error;
mod event;
mod facts;
mod input;
mod intent;
mod interrupted;
mod kind;
mod learn;
mod list;
mod lookup;
mod memory;
mod messages;
mod moves;
mod obey;
mod observe;
mod outcome;
mod plan;
mod question;
mod recover;
mod rejected;
mod remove;
mod report;
mod save_outcome;
mod stall;
mod step;
mod succession;

pub use answer::{Answer, Choice};
pub use decide::decide;
pub use error::ReconcileError;
pub use event::{Candidate, Event, Listing, Provisioning, ReadResult, SearchResult};
pub use facts::Facts;
pub use input::{
    ChangeSummary, CreateSummary, CrossplaneHistory, Object, Removal, Replacement, Settings, StateSummary,
};
pub use intent::{
    Annotated, Completion, CreateIntent, Deposed, Doubt, Held, Location, OwnershipTag, Phase, Resource,
    Stamp, TagStatus,
};
pub use kind::{Deletion, FoundBy, Kind, Listable, Tagging};
pub use lookup::{LookupError, report_lookup};
pub use memory::{Memory, Moment};
pub use messages::Names;
pub use outcome::{Evidence, Finished, Outcome, Wire};
pub use plan::{Creation, Diff, Plan};
pub use report::{paused, report};
pub use stall::{Stall, UnknownReason};
pub use step::{Contents, End, Goal, Lookup, Operation, Release, Step, Verdict, Wait};
pub use succession::{Heir, MoveRefusal, Predecessor, Succession};

#[cfg(test)]
mod tests;
