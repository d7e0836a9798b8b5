//! Why a provider is not available.

use std::{io, path::PathBuf};

use crate::plugin::FindError;

/// Why a provider is not available. Each message is complete, without a chain of sources.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// It is not in the filesystem mirror, and downloads are off; or its address is not one.
    #[error(transparent)]
    Find(#[from] FindError),
    /// An entry of `spec.checksums` is not a checksum.
    #[error("spec.checksums: {0:?} is not a checksum; copy a zh: or h1: line from a lock file")]
    ParseChecksum(String),
    /// `--allowed-sources` does not list it.
    #[error(
        "spec.source: {address} is not among the allowed sources ({allowed}); add it to --allowed-sources"
    )]
    Allow {
        /// The source, with its host.
        address: String,
        /// The patterns.
        allowed: String,
    },
    /// A server did not give what the protocol asks of it.
    #[error("cannot download {url}: {problem}")]
    Fetch {
        /// The address, without its query.
        url: String,
        /// What went wrong.
        problem: String,
    },
    /// The server has no such provider, version or platform.
    #[error("{0}; correct spec.source or spec.version")]
    NotFound(String),
    /// The package is not what it should be.
    #[error("the package was refused: {0}")]
    Verify(String),
    /// It could not be written to disk.
    #[error("cannot keep the provider in {}: {problem}; give it a writable folder with room", path.display())]
    Store {
        /// The folder.
        path: PathBuf,
        /// What went wrong.
        problem: String,
    },
    /// The filesystem mirror lacks it, and the download failed.
    #[error("{1}\n{0}")]
    Download(FindError, Box<Self>),
}

impl Error {
    pub(super) fn store(path: impl Into<PathBuf>) -> impl Fn(io::Error) -> Self {
        let path = path.into();
        move |error| Self::Store { path: path.clone(), problem: error.to_string() }
    }

    /// Whether a package was there, and was not accepted.
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Verify(_))
    }
}
