//! What can go wrong between finding a provider and reading its reply.

use std::{collections::BTreeSet, path::PathBuf, time::Duration};

use super::{Diagnostics, wire};
use crate::schema::CodecError;

/// A failed operation on a provider. Each message is complete, without a chain of sources.
///
/// Only [`Error::Rejected`] is the provider's own answer. After [`Error::Died`], [`Error::Call`],
/// [`Error::Timeout`] and [`Error::Decode`], it may have done all, some or none of what it was asked.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The provider understood the request and said no.
    #[error("{0}")]
    Rejected(Diagnostics),
    /// The binary could not be run, or did not behave like a provider.
    #[error("cannot start the provider {}: {reason}", binary.display())]
    Start {
        /// The file that was run.
        binary: PathBuf,
        /// What went wrong.
        reason: String,
    },
    /// The process ended before it replied. Its panic is left out, since another object's call may have caused it.
    #[error("the provider died during {method} ({}); the operator's log has the cause", exit.split(';').next().unwrap_or_default())]
    Died {
        /// The protocol's name for the call.
        method: &'static str,
        /// The exit status, and the start of the Go panic if there was one.
        exit: String,
    },
    /// gRPC failed while the process lived on.
    #[error("the provider's {method} failed: {message} ({code:?})")]
    Call {
        /// The protocol's name for the call.
        method: &'static str,
        /// gRPC's status code.
        code: tonic::Code,
        /// gRPC's message.
        message: String,
    },
    /// The provider took too long, and the call was cancelled. An apply never is.
    #[error("the provider did not answer {method} in {} s; check that it can reach the cloud", after.as_secs())]
    Timeout {
        /// The protocol's name for the call.
        method: &'static str,
        /// How long it was given.
        after: Duration,
    },
    /// A value does not fit the schema. Nothing was sent.
    #[error("cannot send the value to the provider: {0}")]
    Encode(CodecError),
    /// The provider's reply does not fit its own schema.
    #[error("cannot read the provider's reply: {0}")]
    Decode(CodecError),
    /// The provider has no schema of that name. Nothing was sent.
    #[error("the provider has no {what} {name}")]
    Unsupported {
        /// What was looked for, such as "data source".
        what: &'static str,
        /// Its Terraform name.
        name: String,
    },
    /// One of the provider's schemas cannot be read.
    #[error("cannot read the provider's schema of {name}: {reason}")]
    ReadSchema {
        /// Its Terraform name.
        name: String,
        /// What went wrong.
        reason: String,
    },
    /// The schemas could not be stored.
    #[error("cannot write the schema cache {}: {reason}; give --cache-dir a writable folder", path.display())]
    WriteCache {
        /// The cache file.
        path: PathBuf,
        /// What went wrong.
        reason: String,
    },
    /// A list reached the most results that we ask for, so it may be incomplete.
    #[error("the provider lists too many resources of type {0} to search them all")]
    ListTooLong(String),
}

impl Error {
    /// Fails if a reply has any error.
    pub(super) fn check(all: Vec<wire::Diagnostic>) -> Result<(), Self> {
        let errors = Diagnostics::from_wire(all);
        if errors.is_empty() { Ok(()) } else { Err(Self::Rejected(errors)) }
    }
}

/// Why a provider was not found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FindError {
    /// The source is not an address.
    #[error(
        "{0:?} is not a provider source; write NAMESPACE/NAME or HOST/NAMESPACE/NAME, such as hashicorp/aws"
    )]
    InvalidSource(String),
    /// The version is not an exact one.
    #[error("{0:?} is not a provider version; write an exact one, such as 6.46.0")]
    InvalidVersion(String),
    /// The mirror lacks that provider or that version.
    #[error("provider {wanted} is not in the mirror, which has {}; put it at {}", describe(available), expected.display())]
    Missing {
        /// The source and version that were asked for.
        wanted: String,
        /// Where its binary would be.
        expected: PathBuf,
        /// The versions that the mirror has for this platform.
        available: BTreeSet<String>,
    },
}

fn describe(versions: &BTreeSet<String>) -> String {
    match versions.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        [] => "no version of it".to_owned(),
        versions => format!("only {}", versions.join(", ")),
    }
}
