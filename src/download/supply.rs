//! Takes a provider from the first place that has it, and checks it against the Provider's pinned checksums.

use std::{
    fmt::Debug,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Checksum, Error, NetworkMirror, Provenance, Receipt, SourcePattern, listing::Listing, registry,
    store::Staging,
};
use crate::{
    api::ProviderSpec,
    plugin::{Address, Binary, FindError, Mirror, platform},
};

/// What a Provider asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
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
    pub receipt: Option<Receipt>,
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
pub struct Supply {
    /// The filesystem mirror, which is searched first.
    pub mirror: PathBuf,
    /// Holds providers' schemas, and downloads under `providers/`.
    pub cache: PathBuf,
    /// What may be downloaded, and from where.
    pub sources: Sources,
}

impl Order {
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

impl Supply {
    /// The provider's binary in the filesystem mirror, if its source is allowed. Pins are not looked at.
    pub fn in_mirror(&self, order: &Order) -> Result<Binary, Error> {
        self.sources.check_allowed(&order.address)?;
        Ok(Mirror::new(&self.mirror).locate(&order.address)?)
    }

    /// The provider, downloaded if necessary.
    pub async fn obtain(&self, order: &Order) -> Result<Package, Error> {
        let missing = match self.in_mirror(order) {
            Ok(binary) => return check_pins(binary, order.clone()).await,
            Err(Error::Find(missing @ FindError::Missing { .. })) if !self.sources.no_downloads => missing,
            Err(error) => return Err(error),
        };
        let root = self.cache.join("providers");
        let receipt =
            self.sources.download(order, &platform(), &root).await.map_err(|error| match error {
                Error::Verify(_) => error,
                _ => Error::Download(missing, error.into()),
            })?;
        // In here a source with no host must not find another host's provider of the same name.
        let binary = Mirror::new(root).locate(&order.address.with_host())?;
        Ok(Package {
            binary,
            pin: order.check(&[&receipt.contents, &receipt.archive])?,
            receipt: Some(receipt),
        })
    }
}

async fn check_pins(binary: Binary, order: Order) -> Result<Package, Error> {
    if order.pins.is_empty() {
        return Ok(Package { binary, pin: None, receipt: None });
    }
    blocking(move || {
        let folder = binary.path.parent().unwrap_or(&binary.path);
        let contents = Checksum::of_folder(folder)
            .map_err(|error| Error::Verify(format!("cannot read {}: {error}", folder.display())))?;
        let receipt = Receipt::beside(folder, &contents);
        let checksums: Vec<_> = [&contents].into_iter().chain(receipt.iter().map(|it| &it.archive)).collect();
        let pin = order.check(&checksums)?;
        Ok(Package { binary, pin, receipt })
    })
    .await
}

impl Sources {
    /// Ensures that the filesystem mirror `root` has the provider for `platform`, verified.
    pub async fn download(&self, order: &Order, platform: &str, root: &Path) -> Result<Receipt, Error> {
        self.check_allowed(&order.address)?;
        let folder = order.address.folder(root, platform);
        let cached = blocking(move || Ok(Receipt::of_intact(&folder))).await?;
        if let Some(cached) =
            cached.filter(|it| it.matches_any(&order.pins) && self.check_signature(&it.provenance).is_ok())
        {
            return Ok(cached);
        }
        let receipt = self.fetch(order, platform, root).await;
        self.notify(order, Step::Ended);
        receipt
    }

    async fn fetch(&self, order: &Order, platform: &str, root: &Path) -> Result<Receipt, Error> {
        self.notify(order, Step::Asking);
        let (http, listing) = match &self.network_mirror {
            Some(mirror) => mirror.list(&order.address, platform).await?,
            None => registry::list(&order.address, platform).await?,
        };
        self.check_signature(&listing.provenance)?;
        let staging = Staging::begin(root)?;
        let progress = |done, total| self.notify(order, Step::Receiving(done, total));
        let archive = http.get(&listing.url).await?.save(&staging.archive(), progress).await?;
        self.notify(order, Step::Unpacking);
        let (order, folder) = (order.clone(), order.address.folder(root, platform));
        blocking(move || verify_and_store(staging, archive, listing, &order, &folder)).await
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

    fn notify(&self, order: &Order, step: Step) {
        self.observer.iter().for_each(|observer| observer.step(&order.address, step));
    }
}

/// Checks a downloaded archive against its listing and the pins, and only then moves it into place.
fn verify_and_store(
    staging: Staging,
    archive: Checksum,
    Listing { url, checksums, provenance }: Listing,
    order: &Order,
    folder: &Path,
) -> Result<Receipt, Error> {
    let tampered = || Error::Verify(format!("{url} does not have the checksum that was published for it"));
    // An archive that can be ruled out is not even opened.
    if !checksums.is_empty() && checksums.iter().all(|it| it.is_of_archive() && *it != archive) {
        return Err(tampered());
    }
    let receipt = Receipt { contents: staging.unpack(&order.address)?, archive, provenance };
    if !receipt.matches_any(&checksums) {
        return Err(tampered());
    }
    order.check(&[&receipt.contents, &receipt.archive])?;
    staging.commit(folder, &receipt).map_err(Error::store(folder))?;
    tracing::info!(provider = %order.address, checksum = %receipt.contents, "downloaded: {}", receipt.provenance);
    Ok(receipt)
}

/// Hashing and unpacking a gigabyte must not hold up a thread that runs controllers.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let interrupted = |error| Error::Verify(format!("checking it was cut short: {error}"));
    tokio::task::spawn_blocking(work).await.map_err(interrupted)?
}
