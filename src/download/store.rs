//! A folder of verified providers, laid out as a filesystem mirror.
//!
//! A package is put together in a hidden folder and enters by one rename, so a crash, a failed check or a second
//! process at the same work never leaves half of one. Its metadata lies beside it, as `OS_ARCH.json`.

use std::{
    fmt,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Checksum, Error, archive};
use crate::plugin::{Address, Scratch};

/// Who signed or served a package.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Provenance {
    /// Its publisher, with the key of this id.
    Signed(String),
    /// Its publisher, with a key that has since expired.
    SignedByExpiredKey(String),
    /// The default registry, which has no key of its publisher.
    Unsigned,
    /// A network mirror.
    NetworkMirror,
}

impl fmt::Display for Provenance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Signed(key) => write!(f, "signed by key {key}"),
            Self::SignedByExpiredKey(key) => write!(f, "signed by key {key}, which has expired"),
            Self::Unsigned => f.write_str("not signed, since the registry has no key for it"),
            Self::NetworkMirror => f.write_str("from a network mirror, which has no signatures"),
        }
    }
}

/// What was known of a package when it was downloaded. It ties the archive's checksum to the unpacked files.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PackageMetadata {
    /// The `zh:` checksum.
    pub archive: Checksum,
    /// The `h1:` checksum.
    pub contents: Checksum,
    /// Who signed or served it.
    pub provenance: Provenance,
}

impl PackageMetadata {
    /// The metadata beside `folder`, if it is of these very files.
    pub(super) fn beside(folder: &Path, contents: &Checksum) -> Option<Self> {
        let metadata: Self = serde_json::from_slice(&fs::read(folder.with_extension("json")).ok()?).ok()?;
        (metadata.contents == *contents).then_some(metadata)
    }

    /// The metadata of the package in `folder`, unless that is missing or has changed since.
    pub(super) fn of_intact(folder: &Path) -> Option<Self> {
        Self::beside(folder, &Checksum::of_folder(folder).ok()?)
    }

    /// Whether it is one of these. An empty list allows any package.
    pub(super) fn matches_any(&self, checksums: &[Checksum]) -> bool {
        checksums.is_empty() || checksums.contains(&self.archive) || checksums.contains(&self.contents)
    }
}

/// A package that is not verified yet. Dropping it removes all of it.
pub(super) struct Staging {
    scratch: Scratch,
}

impl Staging {
    pub(super) fn begin(root: &Path) -> Result<Self, Error> {
        let scratch = fs::create_dir_all(root).and_then(|()| Scratch::create(root));
        Ok(Self { scratch: scratch.map_err(Error::store(root))? })
    }

    pub(super) fn archive(&self) -> PathBuf {
        self.scratch.path().join("archive.zip")
    }

    /// No source has such a part, so no search of the mirror can end in here.
    fn files(&self) -> PathBuf {
        self.scratch.path().join(".files")
    }

    /// Unpacks the archive, and returns the checksum of its files.
    pub(super) fn unpack(&self, address: &Address) -> Result<Checksum, Error> {
        let unreadable = Error::store(self.scratch.path());
        archive::unpack(
            File::open(self.archive()).map_err(&unreadable)?,
            &self.files(),
            &address.file_prefix(),
        )?;
        Checksum::of_folder(&self.files()).map_err(unreadable)
    }

    /// Moves the files to `folder`. Files that are already there are replaced only if they differ.
    pub(super) fn commit(self, folder: &Path, metadata: &PackageMetadata) -> io::Result<()> {
        let (draft, discarded) =
            (self.scratch.path().join("metadata"), self.scratch.path().join(".discarded"));
        folder.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&draft, serde_json::to_vec_pretty(metadata)?)?;
        fs::rename(draft, folder.with_extension("json"))?;
        let is_there = || Checksum::of_folder(folder).is_ok_and(|it| it == metadata.contents);
        if fs::rename(self.files(), folder).is_ok() || is_there() {
            return Ok(());
        }
        fs::rename(folder, discarded)?;
        fs::rename(self.files(), folder)
    }
}
