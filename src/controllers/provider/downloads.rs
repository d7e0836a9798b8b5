//! Downloads and checks providers in the background, so that a Provider's reconcile never waits long for a server.

use std::{collections::HashMap, sync::Mutex, time::Duration};

use backon::{BackoffBuilder, ExponentialBuilder};
use jiff::Timestamp;
use tokio::{
    sync::watch,
    task::AbortHandle,
    time::{Instant, timeout_at},
};

use crate::{
    download::{Error, Installer, Package, Requirement},
    plugin::Binary,
    sync::lock,
};

/// How long a reconcile waits for a new download, so that a quick one never shows in the status.
const PATIENCE: Duration = Duration::from_secs(2);
const FIRST_PAUSE: Duration = Duration::from_secs(10);
const LONGEST_PAUSE: Duration = Duration::from_secs(10 * 60);
/// A refused package was downloaded whole, and is unlikely to change.
const LONGEST_PAUSE_AFTER_REFUSAL: Duration = Duration::from_secs(6 * 3600);

/// Which of a Provider's two versions.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Which {
    /// The one in the spec.
    Wanted,
    /// The one that was running, which a new pod has to download again.
    Running,
}

/// Why a package is not there.
#[derive(Clone)]
pub enum Delay {
    /// The first attempt is under way.
    Underway,
    /// The last attempt failed, and the next is at this time, if there is one.
    Failed(Error, Option<Timestamp>),
}

/// The downloads that Providers are waiting for or have had.
#[derive(Default)]
pub struct Downloads(Mutex<HashMap<(String, Which), Download>>);

struct Download {
    requirement: Requirement,
    /// The filesystem mirror's binary when the download began. One that arrives or leaves begins another.
    in_mirror: Option<Binary>,
    state: watch::Receiver<Result<Package, Delay>>,
    task: AbortHandle,
    began: Instant,
}

impl Downloads {
    /// The package, if it is there. Otherwise its download goes on, until the Provider orders another.
    pub async fn get(
        &self,
        installer: &Installer,
        (provider, which): (&str, Which),
        requirement: Requirement,
    ) -> Result<Package, Delay> {
        let in_mirror = match installer.in_mirror(&requirement) {
            Ok(binary) => Some(binary),
            Err(Error::Find(_)) if !installer.sources.no_downloads => None,
            Err(error) => {
                self.cancel(provider, which);
                return Err(Delay::Failed(error, None));
            }
        };
        let (mut state, began) = {
            let (mut downloads, key) = (lock(&self.0), (provider.to_owned(), which));
            downloads.retain(|of, it| *of != key || it.serves(&requirement, in_mirror.as_ref()));
            let download = downloads
                .entry(key)
                .or_insert_with(|| Download::begin(installer.clone(), requirement, in_mirror));
            (download.state.clone(), download.began)
        };
        timeout_at(began + PATIENCE, state.wait_for(|it| !matches!(it, Err(Delay::Underway)))).await.ok();
        state.borrow().clone()
    }

    pub fn cancel(&self, provider: &str, which: Which) {
        lock(&self.0).remove(&(provider.to_owned(), which));
    }
}

impl Download {
    fn begin(installer: Installer, requirement: Requirement, in_mirror: Option<Binary>) -> Self {
        let (report, state) = watch::channel(Err(Delay::Underway));
        let task = tokio::spawn(obtain(installer, requirement.clone(), report)).abort_handle();
        Self { requirement, in_mirror, state, task, began: Instant::now() }
    }

    /// A cache may be emptied at any time.
    fn serves(&self, requirement: &Requirement, in_mirror: Option<&Binary>) -> bool {
        let is_lost = self.state.borrow().as_ref().is_ok_and(|package| !package.binary.path.is_file());
        self.requirement == *requirement && self.in_mirror.as_ref() == in_mirror && !is_lost
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn obtain(
    installer: Installer,
    requirement: Requirement,
    report: watch::Sender<Result<Package, Delay>>,
) {
    for failures in 0.. {
        let error = match installer.obtain(&requirement).await {
            Ok(package) => return drop(report.send_replace(Ok(package))),
            Err(error) => error,
        };
        let pause = pause(failures, error.is_refusal());
        tracing::warn!(provider = %requirement.address, retry_seconds = pause.as_secs(), "{error}");
        drop(report.send_replace(Err(Delay::Failed(error, Timestamp::now().checked_add(pause).ok()))));
        tokio::time::sleep(pause).await;
    }
}

fn pause(earlier_failures: usize, refused: bool) -> Duration {
    let longest = if refused { LONGEST_PAUSE_AFTER_REFUSAL } else { LONGEST_PAUSE };
    // Jitter adds up to as much again.
    let pauses = ExponentialBuilder::new().with_min_delay(FIRST_PAUSE).with_max_delay(longest / 2);
    pauses.without_max_times().with_jitter().build().nth(earlier_failures).unwrap_or(longest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_double_up_to_a_limit() {
        for (failures, refused, least) in
            [(0, false, 10), (1, false, 20), (99, false, 300), (99, true, 3 * 3600)]
        {
            assert!((least..=2 * least).contains(&pause(failures, refused).as_secs()));
        }
    }
}
