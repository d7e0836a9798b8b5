//! What a registry or a network mirror says about one archive.

use super::{Checksum, Provenance, url::Url};

pub(super) struct Listing {
    pub url: Url,
    /// The archive must match one of these, if there are any.
    pub checksums: Vec<Checksum>,
    pub provenance: Provenance,
}
