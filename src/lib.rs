//! A Kubernetes operator for cloud resources that does not lose what it creates.
//!
//! The modules below are in layers, and each imports only from those after it. Start reading at [`lifecycle`], which
//! holds every decision, and then [`reconcile`], which carries them out.

pub mod cli;

pub mod operator;

pub mod controllers;

pub mod reconcile;

pub mod external;

pub mod state;

mod pool;

pub mod resolve;

mod resource;

mod queue;

mod k8s;
mod telemetry;

pub mod catalog;
pub mod download;
pub mod gate;
pub mod lifecycle;
pub mod plugin;

pub mod api;
pub mod schema;

mod random;
mod sync;
