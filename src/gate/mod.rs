//! The proxy between providers and the cloud.
//!
//! A provider's SDK re-sends a create whose reply was lost, and a provider that is killed takes the new id
//! with it. Neither can be fixed from outside the call, so providers reach the cloud through a [`Gate`].
//! Each worker process has a [`Listener`], and each Apply has a [`Guard`], which keeps a [`Journal`].
//!
//! Every decision is in [`rules`], which has no I/O. What differs between clouds is data: an [`ApiProfile`].

mod active_applies;
mod apply;
mod authority;
mod body;
mod bypass;
mod client;
mod collection;
mod dispatch;
mod egress;
mod error;
mod exchange;
mod guard;
mod journal;
mod last_reads;
mod listener;
mod observer;
mod origin;
mod outage;
mod profile;
mod proxy;
mod rate;
mod resend;
pub mod rules;
mod shared;
mod trust;
mod tunnel;
mod unfinished;
mod upstream;
mod user_agent;
mod write;

pub use apply::{Attribution, Failure, GuardOptions, JournalStore, OnAccepted};
pub use bypass::bypasses_gate;
pub use collection::Collection;
pub use egress::Endpoints;
pub use error::Error;
pub use guard::{Guard, Report};
pub use journal::{Creating, Digest, Journal, LongRunning, Progress, Reply, SentRequest};
pub use last_reads::Rereading;
pub use listener::{Gate, Listener, ListenerOptions};
pub use observer::{CallResult, Observer};
pub use outage::Outage;
pub use profile::{ApiProfile, Item, Operation, Payload, Purpose, Reading, Refusal};
pub use rate::{Priority, RateLimit};
pub use shared::Fence;
pub use upstream::{Proxies, Upstream};
