//! An operation's place among those of its config, and among the provider processes.

use std::{sync::Arc, time::Duration};

use futures::FutureExt;
use tokio::{task::unconstrained, time::timeout};

use super::pass::{Halt, Pass};
use crate::{
    lifecycle::Trouble,
    operator::{
        account::{self, Pin},
        wakeups::Urgency,
    },
};

/// How long a pass waits for a slot before it ends and says so. It must then plan and look again, so a short wait
/// is cheaper.
const PATIENCE: Duration = Duration::from_secs(2);

/// The object's place in the queue for its config's `maxConcurrentOperations`.
#[derive(Default)]
pub enum Slot {
    #[default]
    None,
    Queued,
    Held(Permit),
}

/// The right to run one operation.
pub struct Permit {
    _slot: Option<account::Permit>,
    pub pin: Arc<Pin>,
}

impl Pass<'_> {
    /// Takes one of the config's slots, or joins the queue for one. Nothing is claimed or started without
    /// it, and neither a read-only account nor a process that is off duty has one to give.
    pub async fn take_slot(&mut self, creates: bool) -> Result<(), Halt> {
        let account = self.account.clone()?;
        if account.spec.observe_only {
            let message = format!("waiting until {} no longer sets spec.observeOnly", account.key);
            return Err(Trouble::NotYet(message).into());
        }
        if matches!(self.notes.slot, Slot::None) {
            self.notes.slot = self.ask_for_slot(creates).await?;
        }
        if !self.context.is_on_duty() {
            return Err(Halt::Overtaken);
        }
        if matches!(self.notes.slot, Slot::Held(_)) {
            return Ok(());
        }
        let limit = if account.slots.is_full_for(self.kind.service()) {
            format!("{} runs {} operations at once", account.key, account.spec.max_concurrent_operations)
        } else {
            "other operations fill the provider processes that --max-workers allows".into()
        };
        Err(Trouble::NotYet(format!("waiting its turn: {limit}")).into())
    }

    async fn ask_for_slot(&self, creates: bool) -> Result<Slot, Halt> {
        let (cloud, context) = (self.cloud()?, Arc::clone(self.context));
        let (slots, board) = (Arc::clone(&cloud.account.slots), Arc::clone(&cloud.session.board));
        let (capacity, alone) = (Arc::clone(&context.accounts.capacity), creates && cloud.creates_alone());
        let (config, service) = (cloud.account.key.to_string(), self.kind.service().to_owned());
        let mut permit = Box::pin(unconstrained(async move {
            let _slot = slots.acquire(&service).await;
            let pin = match alone {
                true => capacity.own_pin(&format!("{config} {service}")).await,
                false => capacity.shared_pin(&board, &config).await,
            };
            Permit { _slot, pin }
        }));
        // Where others have given up already, operations are slow, and waiting would only hold up more passes.
        let is_slow = Arc::strong_count(&cloud.account.queued) > 1;
        let prompt =
            if is_slow { (&mut permit).now_or_never() } else { timeout(PATIENCE, &mut permit).await.ok() };
        if let Some(permit) = prompt {
            return Ok(Slot::Held(permit));
        }
        let (key, tracked) = (self.object.key.clone(), Arc::downgrade(self.tracked));
        let queued = Arc::clone(&cloud.account.queued);
        tokio::spawn(async move {
            let permit = permit.await;
            drop(queued);
            if let Some(tracked) = tracked.upgrade() {
                tracked.lock().await.notes.slot = Slot::Held(permit);
                context.wakeups.wake_as(&key, Urgency::Underway);
            }
        });
        Ok(Slot::Queued)
    }
}
