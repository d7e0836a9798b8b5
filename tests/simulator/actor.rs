//! Tasks on virtual time, and the faults that can meet any effect of theirs.

use std::task::{Context, Poll, Waker};
use std::{cell::RefCell, future, pin::Pin, rc::Rc};

use crate::operator;
use crate::scenario::{CALM, LATE, Millis, SKEW, WINDOW};
use crate::world::{Process, World, note};

/// When a task wants to run again.
#[derive(Clone, Copy, Default)]
pub struct Alarm {
    at: Millis,
    /// Whether waking its process ends the wait early.
    light: bool,
}

pub struct Task {
    process: Option<usize>,
    alarm: Alarm,
    future: Pin<Box<dyn Future<Output = ()>>>,
}

impl Task {
    fn due(&self, world: &World) -> Millis {
        let Some(process) = self.process.map(|index| &world.processes[index]) else { return self.alarm.at };
        let at = if self.alarm.light && process.woken { world.now } else { self.alarm.at };
        at.max(process.frozen_until)
    }
}

/// Runs one task at a time, the one that is due first.
pub struct Executor {
    world: Rc<RefCell<World>>,
    tasks: Vec<Task>,
}

impl Executor {
    pub fn new(world: Rc<RefCell<World>>) -> Self {
        Self { world, tasks: Vec::new() }
    }

    pub fn run_until(&mut self, end: Millis) {
        while let Some(index) = self.next(end) {
            match self.tasks[index].future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(()) => drop(self.tasks.remove(index)),
                Poll::Pending => self.tasks[index].alarm = self.world.borrow().alarm,
            }
        }
    }

    fn next(&mut self, end: Millis) -> Option<usize> {
        let world = &mut *self.world.borrow_mut();
        self.tasks.append(&mut world.spawned);
        self.tasks.retain(|task| task.process.is_none_or(|process| world.processes[process].alive));
        let first = self.tasks.iter().enumerate().map(|(index, task)| (task.due(world), index)).min();
        let first = first.filter(|(due, _)| *due <= end && world.violation.is_none());
        world.now = first.map_or(end, |(due, _)| due.max(world.now));
        first.map(|(_, index)| index)
    }
}

/// The effect may or may not have happened.
#[derive(Debug)]
pub struct Lost;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    Drop,
    LoseReply,
    LandLate,
    CrashBefore,
    CrashAfter,
    CrashAndLandLate,
    FreezeAfter,
}

/// A task's hold on the world. One that belongs to a process freezes and dies with it.
#[derive(Clone)]
pub struct Actor {
    world: Rc<RefCell<World>>,
    process: Option<usize>,
}

impl Actor {
    pub fn outsider(world: Rc<RefCell<World>>) -> Self {
        Self { world, process: None }
    }

    pub fn with<T>(&self, act: impl FnOnce(&mut World) -> T) -> T {
        act(&mut self.world.borrow_mut())
    }

    pub fn process(&self) -> usize {
        self.process.unwrap()
    }

    pub fn spawn(&self, future: impl Future<Output = ()> + 'static) {
        let task = Task { process: self.process, alarm: Alarm::default(), future: Box::pin(future) };
        self.with(|world| world.spawned.push(task));
    }

    /// Does something after a delay, whatever becomes of this process.
    pub fn later(&self, delay: Millis, act: impl FnOnce(&Actor) + 'static) {
        let outsider = Self::outsider(self.world.clone());
        outsider.clone().spawn(async move {
            outsider.sleep(delay).await;
            act(&outsider);
        });
    }

    /// The same, for whoever has the world in hand.
    pub fn later_in(&self, world: &mut World, delay: Millis, act: impl FnOnce(&mut World) + 'static) {
        let outsider = Self::outsider(self.world.clone());
        let future = Box::pin(async move {
            outsider.sleep(delay).await;
            outsider.with(act);
        });
        world.spawned.push(Task { process: None, alarm: Alarm::default(), future });
    }

    pub async fn sleep(&self, span: Millis) {
        self.wait(span, false).await;
    }

    /// Sleeps until the time is up or the process is woken.
    pub async fn sleep_until_woken(&self, span: Millis) {
        self.wait(span, true).await;
    }

    async fn wait(&self, span: Millis, light: bool) {
        self.with(|world| world.alarm = Alarm { at: world.now + span, light });
        let mut rung = false;
        future::poll_fn(|_| if std::mem::replace(&mut rung, true) { Poll::Ready(()) } else { Poll::Pending })
            .await;
    }

    /// A call to the API server or the cloud, made after a moment in which the process may freeze.
    pub async fn effect<T>(&self, act: impl FnOnce(&mut World) -> T + 'static) -> Result<T, Lost> {
        self.sleep(self.with(|world| world.rng.u64(1..40))).await;
        self.send(act).await
    }

    /// A call that leaves at once.
    pub async fn send<T>(&self, act: impl FnOnce(&mut World) -> T + 'static) -> Result<T, Lost> {
        let fault = self.draw_fault();
        let result = match fault {
            None | Some(Fault::FreezeAfter) => Ok(self.with(act)),
            Some(Fault::Drop | Fault::CrashBefore) => Err(Lost),
            Some(Fault::LoseReply | Fault::CrashAfter) => {
                self.with(act);
                Err(Lost)
            }
            Some(Fault::LandLate | Fault::CrashAndLandLate) => {
                let delay = self.with(|world| world.rng.u64(..LATE));
                self.with(|world| world.last_landing = world.last_landing.max(world.now + delay));
                self.later(delay, |outsider| drop(outsider.with(act)));
                Err(Lost)
            }
        };
        match fault {
            Some(Fault::CrashBefore | Fault::CrashAfter | Fault::CrashAndLandLate) => {
                self.crash(self.process());
            }
            Some(Fault::FreezeAfter) => self.freeze(self.process()),
            _ => {}
        }
        self.sleep(self.with(|world| world.rng.u64(1..40))).await;
        result
    }

    fn draw_fault(&self) -> Option<Fault> {
        use Fault::*;
        const FAULTS: [Fault; 9] = [
            Drop,
            LoseReply,
            LoseReply,
            LandLate,
            LandLate,
            CrashBefore,
            CrashAfter,
            CrashAndLandLate,
            FreezeAfter,
        ];
        self.with(|world| {
            let fault = world.fault().then(|| FAULTS[world.rng.usize(..FAULTS.len())])?;
            note!(world, "p{}   fault: {fault:?}", self.process());
            Some(fault)
        })
    }

    /// Starts an operator process, after a delay.
    pub fn launch(&self, site: usize, delay: Millis) {
        let process = self.with(|world| {
            world.processes.push(Process {
                site,
                alive: true,
                has_shard: true,
                frozen_until: world.now + delay,
                rate: world.rng.u64(100 - SKEW..=100 + SKEW),
                started: world.now,
                woken: false,
                finished: Vec::new(),
                created: None,
                cached: world.sites[site].versions.len() - 1,
                conflict: None,
            });
            world.processes.len() - 1
        });
        let actor = Self { world: self.world.clone(), process: Some(process) };
        actor.spawn(operator::control(actor.clone(), site));
    }

    /// Kills a process. Another starts unless one is left.
    pub fn crash(&self, process: usize) {
        let (site, alone, delay) = self.with(|world| {
            note!(world, "p{process} dies");
            world.processes[process].alive = false;
            let site = world.processes[process].site;
            (site, !world.processes.iter().any(|it| it.alive && it.site == site), world.rng.u64(..3000))
        });
        if alone {
            self.launch(site, delay);
        }
    }

    /// Stops a process while another takes over. Once thawed, it runs on for a while as if it still led.
    pub fn freeze(&self, process: usize) {
        let span = self.with(|world| {
            let span = world.rng.u64(..3 * WINDOW).min(CALM.saturating_sub(world.now));
            note!(world, "p{process} freezes for {span} ms");
            world.processes[process].frozen_until = world.now + span;
            span
        });
        self.depose(process, span + self.with(|world| world.rng.u64(..WINDOW / 2)));
    }

    /// Starts a second operator, and lets this one run beside it for `overlap`.
    pub fn depose(&self, process: usize, overlap: Millis) {
        let site = self.with(|world| world.processes[process].site);
        if self.with(|world| world.processes.iter().filter(|it| it.alive && it.site == site).count()) < 3 {
            self.launch(site, self.with(|world| world.rng.u64(..3000)));
        }
        self.later(overlap, move |outsider| outsider.crash(process));
    }
}
