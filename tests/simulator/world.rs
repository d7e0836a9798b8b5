//! Everything that exists in one run, and the run itself.

use std::{cell::RefCell, collections::BTreeSet, fmt::Write as _, rc::Rc, time::Duration};

use fastrand::Rng;
use holdfast::external::ApplyOutput;
use holdfast::lifecycle::{Finished, Moment, Operation};

use crate::actor::{Actor, Alarm, Executor, Task};
use crate::checker::{self, Promise, Violation};
use crate::scenario::{CALM, Millis, POLL, Sabotage, Scenario, WINDOW};
use crate::{
    cloud::{Cloud, View},
    cluster::{Secret, Site},
    mishap, shards,
};

/// From this seed on, the operators share the work.
pub const SHARDED: u64 = 1_000_000_000;
/// How long nothing may be written before an object counts as at rest.
const SILENCE: Millis = 3 * POLL;
/// When every object must have come to rest.
const DEADLINE: Millis = CALM + 150 * WINDOW;

/// Adds a line to the trace. The line is not even formatted unless the run is traced.
macro_rules! note {
    ($world:expr, $($line:tt)*) => {
        if $world.trace.is_some() {
            let line = format!($($line)*);
            $world.write_down(&line);
        }
    };
}
pub(crate) use note;

/// One operator process, with its providers.
pub struct Process {
    pub site: usize,
    pub alive: bool,
    /// Whether it takes the object for its own to work on.
    pub has_shard: bool,
    pub frozen_until: Millis,
    /// The speed of its clock, in percent.
    pub rate: u64,
    pub started: Millis,
    /// Whether something has happened that calls for a reconcile.
    pub woken: bool,
    /// The operations that have ended, each with the UID of its object.
    pub finished: Vec<(String, Finished, ApplyOutput<View>)>,
    /// The newest version of the object that its cache has served.
    pub cached: usize,
    /// The Apply that has just made a resource. The next reconcile begins with what that left.
    pub created: Option<usize>,
    /// The name that an "already exists" error has given it an id for.
    pub conflict: Option<u8>,
}

/// One call of a provider's Apply, as the checker sees it.
pub struct Apply {
    pub site: usize,
    pub process: usize,
    pub uid: String,
    pub attempt: String,
    pub operation: Operation,
    /// When the reconcile that started it began.
    pub decided: Millis,
    /// The version of the object that it began with, and the state as it last saved it.
    pub left: (usize, Secret),
    pub ended: bool,
    /// Whether, with no gate, the SDK sent the creating request again after an unknown outcome.
    pub resent: bool,
    /// Whether, with no gate, the creating request left later than a fence would have allowed.
    pub overdue: bool,
}

pub struct World {
    pub now: Millis,
    pub rng: Rng,
    pub scenario: Scenario,
    pub sabotage: Option<Sabotage>,
    pub cloud: Cloud,
    pub sites: Vec<Site>,
    pub processes: Vec<Process>,
    pub applies: Vec<Apply>,
    pub last_write: Millis,
    /// When the last write that is under way will have landed.
    pub last_landing: Millis,
    pub spawned: Vec<Task>,
    pub alarm: Alarm,
    pub reached: BTreeSet<&'static str>,
    pub violation: Option<Violation>,
    pub trace: Option<String>,
}

impl World {
    pub fn chance(&mut self, percent: u32) -> bool {
        self.rng.u32(..100) < percent
    }

    pub fn stormy(&self) -> bool {
        self.now < CALM
    }

    /// Whether the next thing that can go wrong does.
    pub fn fault(&mut self) -> bool {
        self.stormy() && self.chance(self.scenario.fault_rate)
    }

    pub fn clock(&self, process: usize) -> Moment {
        let Process { started, rate, .. } = self.processes[process];
        Moment(Duration::from_millis((self.now - started) * rate / 100))
    }

    /// Whether anything may yet be sent or land that has been decided already.
    pub fn in_flux(&self) -> bool {
        self.last_landing.max(self.last_write + 500) >= self.now
            || self.processes.iter().any(|it| it.alive && it.frozen_until + 1000 > self.now)
            || self.applies.iter().any(|it| !it.ended && self.processes[it.process].alive)
    }

    pub fn write_down(&mut self, line: &str) {
        if let Some(trace) = &mut self.trace {
            writeln!(trace, "{:>4}.{:03}  {line}", self.now / 1000, self.now % 1000).unwrap();
        }
    }

    pub fn violate(&mut self, promise: Promise, what: String) {
        note!(self, "BROKEN {promise:?}: {what}");
        self.violation.get_or_insert(Violation { promise, what });
    }
}

/// What came of one seed.
pub struct Run {
    pub violation: Option<Violation>,
    pub reached: BTreeSet<&'static str>,
    pub trace: String,
}

impl Run {
    pub fn of(seed: u64, sabotage: Option<Sabotage>, traced: bool) -> Self {
        let mut rng = Rng::with_seed(seed);
        let scenario = Scenario::draw(&mut rng);
        let world = Rc::new(RefCell::new(World {
            now: 0,
            rng,
            trace: traced.then(|| format!("SEED={seed} {scenario:?}\n")),
            scenario,
            sabotage,
            cloud: Cloud::default(),
            sites: Vec::new(),
            processes: Vec::new(),
            applies: Vec::new(),
            last_write: 0,
            last_landing: 0,
            spawned: Vec::new(),
            alarm: Alarm::default(),
            reached: BTreeSet::new(),
            violation: None,
        }));
        let mut executor = Executor::new(world.clone());
        let fate = Actor::outsider(world.clone());
        fate.spawn(mishap::storm(fate.clone()));
        if seed >= SHARDED {
            fate.spawn(shards::rebalance(fate.clone()));
        }
        executor.run_until(CALM + SILENCE);
        while fate.with(|it| it.violation.is_none() && it.now < DEADLINE && !at_rest(it)) {
            executor.run_until(fate.with(|it| it.now) + POLL);
        }
        let mut world = world.borrow_mut();
        if world.violation.is_none() {
            let silent = world.now - world.last_write >= SILENCE;
            checker::at_the_end(&mut world, silent);
        }
        world.spawned.clear();
        let reached = std::mem::take(&mut world.reached);
        Self { violation: world.violation.take(), reached, trace: world.trace.take().unwrap_or_default() }
    }
}

fn at_rest(world: &World) -> bool {
    world.now - world.last_write >= SILENCE
        && (0..world.sites.len()).all(|site| checker::wedged(world, site).is_none())
}
