//! What a cloud holds, and which write made each thing.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;
use futures::FutureExt;
use futures::future::BoxFuture;
use parking_lot::Mutex;
use serde::Deserialize;

use super::Call;

/// A count from the cloud's side. A *thing* is whatever its server stores: an object, a row, a field.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub enum Census {
    /// Every thing.
    Whole(BTreeSet<String>),
    /// What has changed since the last count.
    Changes {
        /// The things that are new.
        made: BTreeSet<String>,
        /// The things that are no more.
        gone: BTreeSet<String>,
    },
}

/// Lets one write at a time reach the cloud, and counts after each. Tenants that share a store share an audit.
pub struct Audit {
    count: Box<dyn Fn() -> BoxFuture<'static, Result<Census>> + Send + Sync>,
    turn: tokio::sync::Mutex<()>,
    /// Each thing, and its write unless it came past the proxy.
    things: Mutex<BTreeMap<String, Option<Arc<Call>>>>,
}

impl Audit {
    pub(crate) fn new<F>(count: impl Fn() -> F + Send + Sync + 'static) -> Arc<Self>
    where
        F: Future<Output = Result<Census>> + Send + 'static,
    {
        let (turn, things) = Default::default();
        Arc::new(Self { count: Box::new(move || count().boxed()), turn, things })
    }

    /// Takes note of what is there now, as made by no write.
    pub async fn take_stock(&self) -> Result<()> {
        self.around(None, async { Ok(()) }).await
    }

    /// The things that still exist, of those made by the writes that pass a test.
    pub fn made_by(&self, test: impl Fn(&Call) -> bool) -> Vec<String> {
        let things = self.things.lock();
        let made = things.iter().filter(|(_, write)| write.as_deref().is_some_and(&test));
        made.map(|(thing, _)| thing.clone()).collect()
    }

    /// Carries out a change, and puts whatever is new down to `write`.
    pub(crate) async fn around<T>(
        &self,
        write: Option<Call>,
        change: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let _permit = self.turn.lock().await;
        let outcome = change.await;
        let census = (self.count)().await?;
        let (mut things, write) = (self.things.lock(), write.map(Arc::new));
        let made = match census {
            Census::Whole(all) => {
                things.retain(|thing, _| all.contains(thing));
                all
            }
            Census::Changes { made, gone } => {
                gone.iter().for_each(|thing| drop(things.remove(thing)));
                made
            }
        };
        for thing in made {
            things.entry(thing).or_insert_with(|| write.clone());
        }
        outcome
    }
}
