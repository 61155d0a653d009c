//! What a search may spend, and what stops it: the clock, the caller, or a quota of work.

use std::{
    fmt,
    num::NonZero,
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

/// A way to stop a solver from another thread. Clones share one switch.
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

/// A limit that a search has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// This much time has passed.
    Time(Duration),
    /// It has seen this many nodes.
    Nodes(u64),
    /// The system refused a table of this many bytes.
    Memory(usize),
    /// The caller has cancelled.
    Cancelled,
}

/// Why a search returns before it has tried everything.
#[derive(Debug, PartialEq, Eq)]
pub enum Stop {
    /// It has what it came for, or has used the quota of [`Watch::run`].
    Done,
    /// It has reached one of its caller's limits.
    Failed(Limit),
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Stop {
        Stop::Failed(limit)
    }
}

/// Whether a search goes on.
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

/// How many threads the machine runs at once. WebAssembly has one.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Counts a search's work, and tells it when to stop.
pub struct Watch {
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
    cancel: Option<Cancel>,
    /// The most threads that work may be shared among.
    pub threads: usize,
    /// Is told each percent of a large table that is made.
    pub on_table: Option<Box<dyn Fn(u8) + Send>>,
}

impl Watch {
    /// A watch for one thread, with no limit on nodes. Its clock starts now.
    pub fn new(limit: Duration, cancel: Option<Cancel>) -> Watch {
        let has_clock = !cfg!(all(target_family = "wasm", target_os = "unknown"));
        Watch {
            nodes: 0,
            next_look: STRIDE,
            quota: NO_QUOTA,
            max_nodes: NO_QUOTA,
            limit,
            spent: Duration::ZERO,
            start: (has_clock && limit != Duration::MAX).then(Instant::now),
            cancel,
            threads: 1,
            on_table: None,
        }
    }

    /// A watch that never stops its search.
    pub fn unlimited() -> Watch {
        Watch::new(Duration::MAX, None)
    }

    /// The same watch, with a limit on nodes.
    pub fn max_nodes(self, max_nodes: u64) -> Watch {
        Watch { max_nodes, ..self }
    }

    /// The same watch, for the rest of a search that has `spent` some of its `limit`.
    pub fn resumed(self, limit: Duration, spent: Duration) -> Watch {
        Watch { spent, max_nodes: self.max_nodes, ..Watch::new(limit, self.cancel) }
    }

    /// Counts work done.
    #[inline]
    pub fn tick(&mut self, nodes: usize) -> Flow {
        self.nodes += nodes as u64;
        if self.nodes < self.next_look { Ok(()) } else { self.look() }
    }

    /// The nodes seen so far.
    #[inline]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time taken so far.
    pub fn elapsed(&self) -> Duration {
        let by_work = || Duration::from_nanos(self.nodes * NANOS_PER_NODE);
        self.spent + self.start.map_or_else(by_work, |start| start.elapsed())
    }

    /// Says whether to stop.
    #[cold]
    pub fn look(&mut self) -> Flow {
        self.next_look = self.nodes + STRIDE;
        if self.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            Err(Limit::Cancelled.into())
        } else if self.elapsed() > self.limit {
            Err(Limit::Time(self.limit).into())
        } else if self.nodes > self.max_nodes {
            Err(Limit::Nodes(self.max_nodes).into())
        } else if self.nodes > self.quota {
            Err(Stop::Done)
        } else {
            Ok(())
        }
    }

    /// Runs `search` for about `nodes` nodes at most. `None` if it stops before it has its result.
    pub fn run<T>(
        &mut self,
        nodes: u64,
        search: impl FnOnce(&mut Watch) -> Result<T, Stop>,
    ) -> Result<Option<T>, Limit> {
        let outer = std::mem::replace(&mut self.quota, self.nodes.saturating_add(nodes));
        let outcome = search(self);
        self.quota = outer;
        match outcome {
            Ok(result) => Ok(Some(result)),
            Err(Stop::Done) => Ok(None),
            Err(Stop::Failed(limit)) => Err(limit),
        }
    }

    /// Runs `search` with only half of the time and the nodes that are left.
    pub fn with_half<T>(&mut self, search: impl FnOnce(&mut Watch) -> T) -> T {
        let limit = self.limit - self.limit.saturating_sub(self.elapsed()) / 2;
        let max_nodes = self.max_nodes - self.max_nodes.saturating_sub(self.nodes) / 2;
        self.within(limit, max_nodes, search)
    }

    /// Runs `search` with no limit on time or nodes, though what it spends counts afterwards.
    pub fn exempt<T>(&mut self, search: impl FnOnce(&mut Watch) -> T) -> T {
        self.within(Duration::MAX, NO_QUOTA, search)
    }

    fn within<T>(
        &mut self,
        limit: Duration,
        max_nodes: u64,
        search: impl FnOnce(&mut Watch) -> T,
    ) -> T {
        let outer = (self.limit, self.max_nodes);
        (self.limit, self.max_nodes) = (limit, max_nodes);
        let result = search(self);
        (self.limit, self.max_nodes) = outer;
        result
    }

    /// Runs `work` on `count` threads, this one among them, each with a watch of its own. All their
    /// nodes are added to this watch.
    pub fn share(&mut self, count: usize, work: impl Fn(&mut Watch) -> Flow + Sync) -> Flow {
        thread::scope(|scope| {
            let work = &work;
            let spawn = |_| {
                let mut watch = Watch {
                    nodes: 0,
                    next_look: STRIDE,
                    quota: NO_QUOTA,
                    cancel: self.cancel.clone(),
                    on_table: None,
                    ..*self
                };
                // A thread that the system refuses leaves more for the others.
                let thread = thread::Builder::new();
                thread.spawn_scoped(scope, move || (work(&mut watch), watch.nodes)).ok()
            };
            let others: Vec<_> = (1..count).map_while(spawn).collect();
            let mut flow = work(self);
            for other in others {
                let (its_flow, nodes) =
                    other.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
                flow = flow.and(its_flow);
                self.nodes += nodes;
            }
            flow
        })
    }
}

impl fmt::Debug for Watch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Watch").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
