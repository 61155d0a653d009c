//! What stops a search: the clock, the caller, or a quota of work.

use crate::error::SolveError;
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

/// A way to stop a [`Solver`](crate::Solver) from another thread. Clones share one switch.
///
/// ```
/// # use {cube_core::Cube, cubealg_solve::{Cancel, SolveError, Solver}};
/// let cancel = Cancel::new();
/// let solver = Solver::new().cancel_on(&cancel);
/// cancel.cancel();
/// assert_eq!(solver.solve(&Cube::<3>::SOLVED), Err(SolveError::Cancelled));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that has not been thrown.
    #[must_use]
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// Stops every search that has this switch, now and from now on.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    #[must_use]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Why a search returns before it has tried everything.
pub enum Stop {
    /// It has what it came for.
    Done,
    /// It has used its quota.
    Spent,
    Failed(SolveError),
}

pub type Flow = Result<(), Stop>;

/// Adds a result, and stops the search at `enough`.
pub fn collect<T>(all: &mut Vec<T>, one: T, enough: usize) -> Flow {
    all.push(one);
    if all.len() < enough { Ok(()) } else { Err(Stop::Done) }
}

/// Nodes between looks at the clock: some tens of microseconds.
const STRIDE: u64 = 2048;

/// What a node is taken to cost where there is no clock.
const NANOS_PER_NODE: u64 = 100;

/// More nodes than any search sees.
pub const NO_QUOTA: u64 = u64::MAX;

/// Counts a search's work, and tells it when to stop.
pub struct Watch<'a> {
    nodes: u64,
    next_look: u64,
    /// The count of nodes at which to stop. Unlike time, it is the same on every machine.
    quota: u64,
    /// The caller's limit on nodes. To pass it is a failure, whatever quota a phase has.
    max_nodes: u64,
    limit: Duration,
    /// The time that was taken before `start`.
    spent: Duration,
    /// Bare WebAssembly has no clock.
    start: Option<Instant>,
    cancel: Option<&'a Cancel>,
}

impl<'a> Watch<'a> {
    pub fn new(limit: Duration, cancel: Option<&'a Cancel>) -> Self {
        let has_clock = !cfg!(all(target_family = "wasm", target_os = "unknown"));
        let start = (has_clock && limit != Duration::MAX).then(Instant::now);
        Watch {
            nodes: 0,
            next_look: STRIDE,
            quota: NO_QUOTA,
            max_nodes: NO_QUOTA,
            limit,
            spent: Duration::ZERO,
            start,
            cancel,
        }
    }

    pub fn max_nodes(self, max_nodes: u64) -> Self {
        Watch { max_nodes, ..self }
    }

    /// The same watch, for the rest of a search that has `spent` some of its `limit`.
    pub fn resumed(self, limit: Duration, spent: Duration) -> Self {
        Watch { spent, max_nodes: self.max_nodes, ..Watch::new(limit, self.cancel) }
    }

    pub fn unlimited() -> Self {
        Watch::new(Duration::MAX, None)
    }

    /// Counts work done.
    #[inline]
    pub fn tick(&mut self, nodes: usize) -> Flow {
        self.nodes += nodes as u64;
        if self.nodes < self.next_look { Ok(()) } else { self.look() }
    }

    /// A watch with the same limits, for another thread.
    pub fn fork(&self) -> Self {
        Watch { nodes: 0, next_look: STRIDE, quota: NO_QUOTA, ..*self }
    }

    /// Counts the work of a fork.
    pub fn add(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// The nodes seen so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn elapsed(&self) -> Duration {
        let by_work = || Duration::from_nanos(self.nodes * NANOS_PER_NODE);
        self.spent + self.start.map_or_else(by_work, |start| start.elapsed())
    }

    /// Says whether to stop.
    #[cold]
    pub fn look(&mut self) -> Flow {
        self.next_look = self.nodes + STRIDE;
        if self.cancel.is_some_and(Cancel::is_cancelled) {
            Err(Stop::Failed(SolveError::Cancelled))
        } else if self.elapsed() > self.limit {
            Err(Stop::Failed(SolveError::TimedOut(self.limit)))
        } else if self.nodes > self.max_nodes {
            Err(Stop::Failed(SolveError::OutOfNodes(self.max_nodes)))
        } else if self.nodes > self.quota {
            Err(Stop::Spent)
        } else {
            Ok(())
        }
    }

    /// Runs `search` until it is done, has tried everything, or has seen about `nodes` nodes.
    pub fn run(
        &mut self,
        nodes: u64,
        search: impl FnOnce(&mut Self) -> Flow,
    ) -> Result<(), SolveError> {
        let outer = std::mem::replace(&mut self.quota, self.nodes.saturating_add(nodes));
        let flow = search(self);
        self.quota = outer;
        if let Err(Stop::Failed(error)) = flow { Err(error) } else { Ok(()) }
    }
}

impl From<SolveError> for Stop {
    fn from(error: SolveError) -> Stop {
        Stop::Failed(error)
    }
}
