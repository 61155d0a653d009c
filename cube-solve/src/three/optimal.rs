//! Shortest solutions of any 3x3, in face turns: each length in turn, pruned by large tables.
//!
//! The search is split by its first moves. Those that had the most work at one length are the likeliest
//! to lead to a solution, and go first at the next. The solution given is that of the first in this
//! order, so it does not depend on the threads.

mod axes;
mod file;
mod fill;
mod shelf;
mod stage;
mod table;
#[cfg(test)]
mod tests;

use super::{MOVES, views::upright};
use crate::{
    bits::contains,
    bits::sort_by_number,
    error::SolveError,
    search::{Root, Search, Stage},
    tables::Perimeter,
    threads::on_threads,
    watch::{Stop, Watch},
};
use axes::Axes;
use cube_core::{Cube, Move};
pub use shelf::most_threads;
use stage::{Node, Pruned};
use std::{
    path::Path,
    sync::{
        LazyLock, Mutex,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

/// Each length has this many times the nodes of the one before.
const BRANCHING: u64 = 13;

/// A search that expects fewer nodes is over before threads would have started.
const LEAST_NODES_TO_SHARE: u64 = 10_000;

/// Threads share out the 3,240 sequences of this many first moves.
const SHARED_MOVES: usize = 3;

/// Nodes between looks at whether another thread has found an earlier solution.
const STINT: u64 = 4096;

/// What a search may use.
pub struct Setup<'a> {
    pub memory: usize,
    pub threads: usize,
    pub time_limit: Option<Duration>,
    pub folder: Option<&'a Path>,
    /// Is told each percent of a table that is made.
    pub on_table: &'a (dyn Fn(u8) + Sync),
}

struct Fixed {
    axes: Axes,
    near: Perimeter,
}

static FIXED: LazyLock<Fixed> = LazyLock::new(|| {
    let axes = Axes::new();
    Fixed { near: axes.perimeter(), axes }
});

fn failure(stop: Stop) -> SolveError {
    match stop {
        Stop::Failed(error) => error,
        Stop::Done | Stop::Spent => {
            unreachable!("the search sets no quota that it does not handle")
        }
    }
}

/// Makes or reads the largest table that the limit allows.
pub fn prepare(setup: &Setup, watch: &mut Watch) -> Result<(), SolveError> {
    shelf::tables_for(&FIXED.axes, u64::MAX, setup, watch).map(drop).map_err(failure)
}

/// The search for one cube's shortest solution.
pub struct Optimal {
    /// With its centres at home.
    cube: Cube,
    /// The nodes that the next length is expected to take.
    expected: u64,
    /// Once the search is long enough to be split, its parts, in the order to take them.
    tasks: Vec<Task>,
    /// Whether to search in one piece, on one thread.
    is_whole: bool,
}

impl Optimal {
    pub fn new(cube: &Cube) -> Optimal {
        Optimal {
            cube: upright(cube).cube().expect("a solvable cube"),
            expected: 0,
            tasks: Vec::new(),
            is_whole: false,
        }
    }

    /// A search that is never split, so that the tables make no difference to its solution.
    pub fn whole(cube: &Cube) -> Optimal {
        Optimal { is_whole: true, ..Optimal::new(cube) }
    }

    /// The first solution of exactly `len` moves. There must be no shorter one.
    pub fn search(
        &mut self,
        len: usize,
        setup: &Setup,
        watch: &mut Watch,
    ) -> Result<Option<Vec<Move>>, SolveError> {
        let Fixed { axes, near } = &*FIXED;
        let tables = shelf::tables_for(axes, self.expected, setup, watch).map_err(failure)?;
        let stage =
            Pruned { axes, near, tables: tables.iter().map(|table| table.lookup()).collect() };
        let threads = if self.expected < LEAST_NODES_TO_SHARE { 1 } else { setup.threads };
        // A task must have a move to go before the tables prune.
        let is_split = !self.is_whole && len >= SHARED_MOVES + stage.reach() + 2;
        let shared = if is_split { SHARED_MOVES } else { 0 };
        if self.tasks.first().is_none_or(|task| task.moves.len() != shared) {
            self.tasks = tasks(&stage, &self.cube, shared);
        }

        let before = watch.nodes();
        let solution =
            first_solution(&stage, &self.tasks, len - shared, threads, watch).map_err(failure)?;
        if solution.is_none() {
            let nodes = watch.nodes() - before;
            shelf::spend(nodes);
            self.expected = nodes * BRANCHING;
            sort_by_number(&mut self.tasks, |task| u64::MAX - task.promise());
        }
        Ok(solution)
    }
}

/// Some first moves, and the search that follows them.
struct Task {
    moves: Vec<Move>,
    root: Root<Node>,
    /// What it took at the last length.
    nodes: AtomicU64,
}

impl Task {
    /// Its nodes for each move that it may go on with.
    fn promise(&self) -> u64 {
        self.nodes.load(Relaxed) * 60 / u64::from(self.root.first_moves.count_ones())
    }
}

fn tasks(stage: &Pruned, cube: &Cube, moves: usize) -> Vec<Task> {
    let order = stage.order();
    let mut tasks =
        vec![Task { moves: Vec::new(), root: order.root(stage.root(cube)), nodes: 0.into() }];
    let after = order.moves.map(|m| order.after(Some(m)));
    for _ in 0..moves {
        let mut longer = Vec::new();
        for Task { moves, root, .. } in &tasks {
            longer.extend((0..MOVES).filter(|&m| contains(root.first_moves, m)).map(|m| Task {
                moves: [&moves[..], &[order.moves[m]]].concat(),
                root: Root { node: stage.turn(&root.node, m), first_moves: after[m] },
                nodes: 0.into(),
            }));
        }
        tasks = longer;
    }
    tasks
}

fn first_solution(
    stage: &Pruned,
    tasks: &[Task],
    to_go: usize,
    threads: usize,
    watch: &mut Watch,
) -> Result<Option<Vec<Move>>, Stop> {
    let next = AtomicUsize::new(0);
    let first_solved = AtomicUsize::new(tasks.len());
    let solutions = Mutex::new(Vec::new());
    on_threads(threads.min(tasks.len()), watch, |_, watch| {
        let mut search = Search::default();
        loop {
            let number = next.fetch_add(1, Relaxed);
            let Some(task) = tasks.get(number) else { return Ok(()) };
            let before = watch.nodes();
            search.start(stage, task.root, to_go);
            let mut outcome = None;
            while outcome.is_none() && number < first_solved.load(Relaxed) {
                watch.run(STINT, |watch| {
                    outcome =
                        Some(search.next(stage, watch)?.map(|rest| [&task.moves, rest].concat()));
                    Ok(())
                })?;
            }
            task.nodes.store(watch.nodes() - before, Relaxed);
            if let Some(Some(solution)) = outcome {
                first_solved.fetch_min(number, Relaxed);
                solutions.lock().expect("no thread fails with the lock").push((number, solution));
            }
        }
    })?;
    let solutions = solutions.into_inner().expect("no thread fails with the lock");
    Ok(solutions.into_iter().min_by_key(|&(number, _)| number).map(|(_, solution)| solution))
}
