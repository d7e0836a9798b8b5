//! Every decision about a managed resource, with no I/O and no clock.
//!
//! A *pass* over one object is a loop: [`decide`] looks at the [`Facts`] and names one [`Step`]; the caller
//! carries it out and hands what came of it to [`Facts::learn`]; and so on until the step is a [`Rest`].
//! The operator runs that loop against Kubernetes and a provider, and the simulator runs it against models.
//!
//! The protocol reads in this order:
//!
//! | Module | Question |
//! |---|---|
//! | `given`, `event`, `facts` | What does a pass know? |
//! | `claim` | What is stored about a create? |
//! | `decide` | Can the stored history be trusted, and which phase is it in? |
//! | `create` | Is something there already? If not, claim an attempt. |
//! | `outcome` | What did an operation's result prove? |
//! | `recover` | What became of an attempt whose outcome is unknown? |
//! | `tend` | Is the resource still there, still ours, and the only one? |
//! | `converge` | How is a half-finished create finished, and drift undone? |
//! | `remove` | When is it safe to let the object go? |
//! | `stall` | What is asked of a person, and what does their answer do? |

mod claim;
mod converge;
mod create;
mod decide;
mod event;
mod facts;
mod given;
mod memory;
mod outcome;
mod recover;
mod remove;
mod report;
mod stall;
mod step;
mod tend;
mod words;

pub use claim::{Annotated, Claim, Doubt, Ending, Held, Location, Mark, Marker, Phase, Resource, Stamp};
pub use decide::decide;
pub use event::{Candidate, Diff, Event, Plan, Reading, Sighting};
pub use facts::Facts;
pub use given::{Class, Frozen, Heritage, Kind, Marking, Object, Record, Removal, Setting};
pub use memory::{Memory, Moment};
pub use outcome::{Evidence, Finished, Outcome, Wire};
pub use report::{Trouble, report};
pub use stall::{Answer, Choice, Mystery, Stall};
pub use step::{Contents, Goal, Lookup, Operation, Release, Rest, Step, Verdict, Wait};

#[cfg(test)]
mod tests;
