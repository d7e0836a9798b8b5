//! Takes a provider from the first place that has it, and checks it against the Provider's pinned checksums.

use std::{
    fmt::Debug,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Checksum, Error, NetworkMirror, PackageMetadata, Provenance, SourcePattern, listing::Listing, registry,
    store::Staging,
};
use crate::{
    api::ProviderSpec,
    plugin::{Address, Binary, FindError, Mirror, platform},
};

/// What a Provider asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Requirement {
    /// The provider and its version.
    pub address: Address,
    /// The package must match one of these, if there are any.
    pub pins: Vec<Checksum>,
}

/// A provider that may be run.
#[derive(Clone, Debug)]
pub struct Package {
    /// Its executable.
    pub binary: Binary,
    /// The pin that it matched.
    pub pin: Option<Checksum>,
    /// Absent for one that was taken from the filesystem mirror as it is.
    pub metadata: Option<PackageMetadata>,
}

/// How far a download has come.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// The registry or the network mirror is being asked.
    Asking,
    /// This many bytes have come, of that many.
    Receiving(u64, Option<u64>),
    /// The archive is being unpacked and checked.
    Unpacking,
    /// It has succeeded or failed.
    Ended,
}

/// Receives the progress of downloads.
pub trait Observer: Debug + Send + Sync {
    /// The download of `address` has come this far.
    fn step(&self, address: &Address, step: Step);
}

/// Which providers may run, and where they are downloaded from.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// Only these sources may run. With none, any may.
    pub allowed: Vec<SourcePattern>,
    /// Asked in place of every registry.
    pub network_mirror: Option<NetworkMirror>,
    /// Whether to use the filesystem mirror alone.
    pub no_downloads: bool,
    /// Whether to refuse what a registry serves unsigned, or signed by a key that has expired.
    pub strict_signatures: bool,
    /// Receives progress.
    pub observer: Option<Arc<dyn Observer>>,
}

/// Every place that a provider may come from.
#[derive(Clone, Debug)]
pub struct Installer {
    /// The filesystem mirror, which is searched first.
    pub mirror: PathBuf,
    /// Holds providers' schemas, and downloads under `providers/`.
    pub cache: PathBuf,
    /// What may be downloaded, and from where.
    pub sources: Sources,
}

impl Requirement {
    /// What a spec asks for.
    pub fn of(spec: &ProviderSpec) -> Result<Self, Error> {
        let pins = spec.checksums.iter().map(|pin| pin.parse()).collect::<Result<_, _>>()?;
        Ok(Self { address: Address::parse(&spec.source, &spec.version)?, pins })
    }

    /// The first pin among a package's checksums.
    fn check(&self, checksums: &[&Checksum]) -> Result<Option<Checksum>, Error> {
        let pin = self.pins.iter().find(|pin| checksums.contains(pin));
        if pin.is_some() || self.pins.is_empty() {
            return Ok(pin.cloned());
        }
        let checksums: Vec<_> = checksums.iter().map(ToString::to_string).collect();
        Err(Error::Verify(format!(
            "{} is {}, which spec.checksums does not list; if you trust it, add that",
            self.address,
            checksums.join(" and ")
        )))
    }
}

impl Installer {
    pub(super) fn downloads(&self) -> PathBuf {
        self.cache.join("providers")
    }

    /// The provider's binary in the filesystem mirror, if its source is allowed. Pins are not looked at.
    pub fn in_mirror(&self, requirement: &Requirement) -> Result<Binary, Error> {
        self.sources.check_allowed(&requirement.address)?;
        Ok(Mirror::new(&self.mirror).locate(&requirement.address)?)
    }

    /// The provider, downloaded if necessary.
    pub async fn obtain(&self, requirement: &Requirement) -> Result<Package, Error> {
        let missing = match self.in_mirror(requirement) {
            Ok(binary) => return check_pins(binary, requirement.clone()).await,
            Err(Error::Find(missing @ FindError::Missing { .. })) if !self.sources.no_downloads => missing,
            Err(error) => return Err(error),
        };
        let root = self.downloads();
        let metadata =
            self.sources.download(requirement, &platform(), &root).await.map_err(|error| match error {
                Error::Verify(_) => error,
                _ => Error::Download(missing, error.into()),
            })?;
        // In here a source with no host must not find another host's provider of the same name.
        let binary = Mirror::new(root).locate(&requirement.address.with_host())?;
        Ok(Package {
            binary,
            pin: requirement.check(&[&metadata.contents, &metadata.archive])?,
            metadata: Some(metadata),
        })
    }
}

async fn check_pins(binary: Binary, requirement: Requirement) -> Result<Package, Error> {
    if requirement.pins.is_empty() {
        return Ok(Package { binary, pin: None, metadata: None });
    }
    blocking(move || {
        let folder = binary.path.parent().unwrap_or(&binary.path);
        let contents = Checksum::of_folder(folder)
            .map_err(|error| Error::Verify(format!("cannot read {}: {error}", folder.display())))?;
        let metadata = PackageMetadata::beside(folder, &contents);
        let checksums: Vec<_> =
            [&contents].into_iter().chain(metadata.iter().map(|it| &it.archive)).collect();
        let pin = requirement.check(&checksums)?;
        Ok(Package { binary, pin, metadata })
    })
    .await
}

impl Sources {
    /// Ensures that the filesystem mirror `root` has the provider for `platform`, verified.
    pub async fn download(
        &self,
        requirement: &Requirement,
        platform: &str,
        root: &Path,
    ) -> Result<PackageMetadata, Error> {
        self.check_allowed(&requirement.address)?;
        let folder = requirement.address.folder(root, platform);
        let cached = blocking(move || Ok(PackageMetadata::of_intact(&folder))).await?;
        if let Some(cached) = cached
            .filter(|it| it.matches_any(&requirement.pins) && self.check_signature(&it.provenance).is_ok())
        {
            return Ok(cached);
        }
        let metadata = self.fetch(requirement, platform, root).await;
        self.notify(requirement, Step::Ended);
        metadata
    }

    async fn fetch(
        &self,
        requirement: &Requirement,
        platform: &str,
        root: &Path,
    ) -> Result<PackageMetadata, Error> {
        self.notify(requirement, Step::Asking);
        let (http, listing) = match &self.network_mirror {
            Some(mirror) => mirror.list(&requirement.address, platform).await?,
            None => registry::list(&requirement.address, platform).await?,
        };
        self.check_signature(&listing.provenance)?;
        let staging = Staging::begin(root)?;
        let progress = |done, total| self.notify(requirement, Step::Receiving(done, total));
        let archive = http.get(&listing.url).await?.save(&staging.archive(), progress).await?;
        self.notify(requirement, Step::Unpacking);
        let (requirement, folder) = (requirement.clone(), requirement.address.folder(root, platform));
        blocking(move || verify_and_store(staging, archive, listing, &requirement, &folder)).await
    }

    fn check_allowed(&self, address: &Address) -> Result<(), Error> {
        if self.allowed.is_empty() || self.allowed.iter().any(|pattern| pattern.matches(address)) {
            return Ok(());
        }
        let allowed: Vec<_> = self.allowed.iter().map(ToString::to_string).collect();
        Err(Error::Allow { address: address.source(), allowed: allowed.join(", ") })
    }

    fn check_signature(&self, provenance: &Provenance) -> Result<(), Error> {
        match provenance {
            Provenance::Unsigned | Provenance::SignedByExpiredKey(_) if self.strict_signatures => {
                Err(Error::Verify(format!("it is {provenance}, and --strict-signatures is set")))
            }
            _ => Ok(()),
        }
    }

    fn notify(&self, requirement: &Requirement, step: Step) {
        self.observer.iter().for_each(|observer| observer.step(&requirement.address, step));
    }
}

/// Checks a downloaded archive against its listing and the pins, and only then moves it into place.
fn verify_and_store(
    staging: Staging,
    archive: Checksum,
    Listing { url, checksums, provenance }: Listing,
    requirement: &Requirement,
    folder: &Path,
) -> Result<PackageMetadata, Error> {
    let tampered = || Error::Verify(format!("{url} does not have the checksum that was published for it"));
    // An archive that can be ruled out is not even opened.
    if !checksums.is_empty() && checksums.iter().all(|it| it.is_of_archive() && *it != archive) {
        return Err(tampered());
    }
    let metadata = PackageMetadata { contents: staging.unpack(&requirement.address)?, archive, provenance };
    if !metadata.matches_any(&checksums) {
        return Err(tampered());
    }
    requirement.check(&[&metadata.contents, &metadata.archive])?;
    staging.commit(folder, &metadata).map_err(Error::store(folder))?;
    tracing::info!(provider = %requirement.address, checksum = %metadata.contents, "downloaded: {}", metadata.provenance);
    Ok(metadata)
}

/// Hashing and unpacking a gigabyte must not hold up a thread that runs controllers.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let interrupted = |error| Error::Verify(format!("checking it was cut short: {error}"));
    tokio::task::spawn_blocking(work).await.map_err(interrupted)?
}
