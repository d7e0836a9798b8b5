//! Faults in updates and deletes. Each meets the first write of the operation.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::Arc;

use holdfast_e2e::prelude::*;
use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use super::clouds::TestedCloud;
use super::faults::Disruption;
use super::group::Group;

/// A kill waits this long for more replies to hold, so that one restart serves many objects.
const GATHERING: Duration = Duration::from_secs(6);

/// The examples whose next write is to meet the fault.
#[derive(Clone, Default)]
pub struct Targets(Arc<Mutex<BTreeSet<usize>>>);

impl Targets {
    pub fn add(&self, at: usize) {
        self.0.lock().insert(at);
    }

    /// Takes an example out, and says whether it had yet to meet the fault.
    pub fn remove(&self, at: usize) -> bool {
        self.0.lock().remove(&at)
    }
}

impl Disruption {
    /// What its group does to updates and deletes, if anything.
    pub fn in_changes(self) -> Option<&'static str> {
        match self {
            Self::LostReply => Some("lost reply"),
            Self::KillAfterLast => Some("kill"),
            Self::None | Self::KillAfterFirst | Self::LostRequest | Self::Doubled => None,
        }
    }
}

impl<C: TestedCloud> Group<'_, C> {
    /// Does some work, during which the reply to each target's next write is lost.
    pub async fn losing_replies(&self, work: impl Future<Output = ()>) {
        let fault = self.cloud.on_writes().when(self.takes_target()).lose_reply(Loss::Reset);
        work.await;
        fault.release();
    }

    /// Does some work, during which the operator is killed after the cloud has carried out each target's next write,
    /// and before the reply to it.
    pub async fn killing(&self, work: impl Future<Output = ()>) -> Result<()> {
        let (operator, is_done) = (self.scenario.operator(), Cell::new(false));
        let hold = || self.cloud.on_writes().when(self.takes_target()).hold_reply();
        let mut fault = hold();
        let kills = async {
            let (mut held, mut since) = (0, Instant::now());
            while !is_done.get() {
                sleep(Duration::from_millis(200)).await;
                if fault.hits() != held {
                    (held, since) = (fault.hits(), Instant::now());
                } else if held > 0 && since.elapsed() >= GATHERING {
                    operator.kill().await?;
                    std::mem::replace(&mut fault, hold()).discard();
                    operator.start().await?;
                    self.plan.say(&format!("the operator was killed while {held} replies were held"));
                    held = 0;
                }
            }
            fault.release();
            anyhow::Ok(())
        };
        let work = async {
            work.await;
            is_done.set(true);
            Ok(())
        };
        tokio::try_join!(kills, work).map(drop)
    }

    fn takes_target(&self) -> impl Fn(&Call) -> bool + use<C> {
        let (owners, targets) = (self.owners.clone(), self.targets.clone());
        move |call| owners.of_any(call).is_some_and(|at| targets.remove(at))
    }
}
