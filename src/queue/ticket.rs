//! An object's place in a queue of reconciles.
//!
//! A controller polls every reconcile that is running whenever one of them wakes, so thousands that waited inside it
//! would cost the square of their number. One that must wait returns instead, and its turn triggers it again.

use std::{
    sync::Arc,
    task::{Context, Poll, Waker},
};

use futures::{FutureExt, future::BoxFuture};
use tokio::sync::{AcquireError, OwnedSemaphorePermit, Semaphore};

/// Dropping it leaves the queue, and hands on a turn that had come.
pub struct Ticket {
    queue: Arc<Semaphore>,
    turn: BoxFuture<'static, Result<OwnedSemaphorePermit, AcquireError>>,
}

impl Ticket {
    /// The turn, if it has come. Otherwise the ticket to ask with again, once `waker` has been woken.
    ///
    /// A ticket in another queue is given up: the object has a new config, or a more urgent reason for its reconcile.
    pub fn ask(
        held: Option<Self>,
        queue: Arc<Semaphore>,
        waker: &Waker,
    ) -> Result<OwnedSemaphorePermit, Self> {
        let held = held.filter(|held| Arc::ptr_eq(&held.queue, &queue));
        let mut ticket =
            held.unwrap_or_else(|| Self { turn: Arc::clone(&queue).acquire_owned().boxed(), queue });
        match ticket.turn.poll_unpin(&mut Context::from_waker(waker)) {
            Poll::Ready(Ok(turn)) => Ok(turn),
            // No queue is ever closed.
            Poll::Ready(Err(_)) | Poll::Pending => Err(ticket),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{
        sync::atomic::{AtomicBool, Ordering::Relaxed},
        task::Wake,
    };

    use super::*;

    #[derive(Default)]
    struct Trigger(AtomicBool);

    impl Wake for Trigger {
        fn wake(self: Arc<Self>) {
            self.0.store(true, Relaxed);
        }
    }

    #[test]
    fn turns_come_in_order_and_one_that_is_not_used_is_handed_on() {
        let (queue, other) = (Arc::new(Semaphore::new(1)), Arc::new(Semaphore::new(1)));
        let triggers = <[Arc<Trigger>; 4]>::default();
        let ask = |who: usize, held, queue: &Arc<_>| {
            Ticket::ask(held, Arc::clone(queue), &Arc::clone(&triggers[who]).into())
        };
        let triggered = || triggers.each_ref().map(|it| it.0.swap(false, Relaxed));
        let running = ask(0, None, &queue).ok().unwrap();
        let [deleted, edited, patient] = [1, 2, 3].map(|who| ask(who, None, &queue).err());

        drop(running);
        assert_eq!(triggered(), [false, true, false, false]);
        let patient = ask(3, patient, &queue).err();
        drop(deleted);
        assert_eq!(triggered(), [false, false, true, false]);
        assert!(ask(2, edited, &other).is_ok());
        assert_eq!(triggered(), [false, false, false, true]);
        assert!(ask(3, patient, &queue).is_ok());
    }
}
