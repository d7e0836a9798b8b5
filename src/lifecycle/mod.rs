//! Every decision about a managed resource, with no I/O and no clock.
//!
//! A reconcile of one object is a loop: [`decide()`] looks at the [`Facts`] and names one [`Step`]; the caller carries
//! it out and hands what came of it to [`Facts::learn`]; and so on until the step is a [`Rest`].
//!
//! The protocol reads in this order:
//!
//! | Module | Question |
//! |---|---|
//! | `given`, `kind`, `event`, `facts` | What does a reconcile know? |
//! | `claim` | What is stored about a create? |
//! | `decide` | Can the stored history be trusted, and which phase is it in? |
//! | `create` | Is something there already? If not, save the intent to create it. |
//! | `outcome`, `save_outcome` | What did an operation's result prove? |
//! | `recover` | What became of an attempt whose outcome is unknown? |
//! | `tend` | Is the resource still there, still ours, and the only one? |
//! | `converge` | How is a half-finished create finished, and drift undone? |
//! | `remove` | When is it safe to let the object go? |
//! | `stall`, `question`, `obey` | What is asked of a person, and what does their answer do? |

mod answer;
mod claim;
mod converge;
mod create;
mod decide;
mod error;
mod event;
mod facts;
mod given;
mod kind;
mod memory;
mod obey;
mod outcome;
mod plan;
mod question;
mod recover;
mod remove;
mod report;
mod save_outcome;
mod stall;
mod step;
mod tend;
mod words;

pub use answer::{Answer, Choice};
pub use claim::{Annotated, Claim, Doubt, Ending, Held, Location, Mark, Marker, Phase, Resource, Stamp};
pub use decide::decide;
pub use error::Trouble;
pub use event::{Candidate, Event, Reading, Sighting};
pub use facts::Facts;
pub use given::{Frozen, Heritage, Object, Record, Removal, Setting};
pub use kind::{Class, Kind, Marking};
pub use memory::{Memory, Moment};
pub use outcome::{Evidence, Finished, Outcome, Wire};
pub use plan::{Diff, Plan};
pub use report::report;
pub use stall::{Mystery, Stall};
pub use step::{Contents, Goal, Lookup, Operation, Release, Rest, Step, Verdict, Wait};
pub use words::Names;

#[cfg(test)]
mod tests;
