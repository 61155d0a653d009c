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

pub use shelf::most_threads;

use super::views::upright;
use crate::error::SolveError;
use cube_core::{Cube, Move};
use cube_search::{
    bits::{members, sort_by_number},
    search::{Root, Search, Stage},
    store::{Access, Ladder},
    watch::{NO_QUOTA, Stop, Watch},
};
use shelf::Shelf;
use stage::{Node, Pruned};
use std::{
    path::Path,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
};

/// Each length has this many times the nodes of the one before.
const BRANCHING: u64 = 13;

/// A search that expects fewer nodes is over before threads would have started.
const LEAST_NODES_TO_SHARE: u64 = 10_000;

/// Threads share out the 3,240 sequences of this many first moves.
const SHARED_MOVES: usize = 3;

/// Nodes between looks at whether another thread has found an earlier solution.
const STINT: u64 = 4096;

/// Makes or reads the largest table that the limit allows.
pub fn prepare(
    access: &Access,
    folder: Option<&Path>,
    watch: &mut Watch,
) -> Result<(), SolveError> {
    let ladder = &Shelf::ladder(access, folder);
    watch.run(NO_QUOTA, |watch| access.grow(ladder, watch, |shelf| shelf.offer(u64::MAX)))?;
    Ok(())
}

/// The search for one cube's shortest solution.
pub struct Optimal {
    access: Access,
    ladder: Arc<Ladder<Shelf>>,
    /// With its centres at home.
    cube: Cube,
    /// The nodes that the next length is expected to take, with so many tables.
    expected: u64,
    tables: usize,
    /// Once the search is long enough to be split, its parts, in the order to take them.
    tasks: Vec<Task>,
    /// Whether to search in one piece, on one thread.
    is_whole: bool,
}

impl Optimal {
    pub fn new(cube: &Cube, access: &Access, folder: Option<&Path>) -> Optimal {
        Optimal {
            access: access.clone(),
            ladder: Shelf::ladder(access, folder),
            tables: 0,
            cube: upright(cube).cube().expect("a solvable cube"),
            expected: 0,
            tasks: Vec::new(),
            is_whole: false,
        }
    }

    /// A search that is never split, so that the tables make no difference to its solution.
    pub fn whole(self) -> Optimal {
        Optimal { is_whole: true, ..self }
    }

    /// The first solution of exactly `len` moves. There must be no shorter one.
    pub fn search(
        &mut self,
        len: usize,
        watch: &mut Watch,
    ) -> Result<Option<Vec<Move>>, SolveError> {
        Ok(watch.run(NO_QUOTA, |watch| self.search_length(len, watch))?.flatten())
    }

    fn search_length(&mut self, len: usize, watch: &mut Watch) -> Result<Option<Vec<Move>>, Stop> {
        // Each further table takes as much off the work as a move less would.
        let saves =
            |shelf: &Shelf| self.expected / BRANCHING.pow((shelf.len() - self.tables) as u32);
        let shelf = self.access.grow(&self.ladder, watch, |shelf| shelf.offer(saves(shelf)))?;
        let stage = shelf.stage();
        let threads = if self.expected < LEAST_NODES_TO_SHARE { 1 } else { watch.threads };
        // A task must have a move to go before the tables prune.
        let is_split = !self.is_whole && len >= SHARED_MOVES + stage.reach() + 2;
        let shared = if is_split { SHARED_MOVES } else { 0 };
        if self.tasks.first().is_none_or(|task| task.moves.len() != shared) {
            self.tasks = tasks(&stage, &self.cube, shared);
        }

        let before = watch.nodes();
        let solution = first_solution(&stage, &self.tasks, len - shared, threads, watch)?;
        if solution.is_none() {
            let nodes = watch.nodes() - before;
            self.ladder.record(nodes);
            self.tables = shelf.len();
            self.expected = nodes * BRANCHING;
            sort_by_number(&mut self.tasks, |task| u64::MAX - task.promise());
        }
        Ok(solution.map(|path| stage.axes.list.spell(&path).collect()))
    }
}

/// Some first moves, and the search that follows them.
struct Task {
    moves: Vec<u8>,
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
    let order = stage.moves();
    let root = Root { node: stage.root(cube), first_moves: order.any() };
    let mut tasks = vec![Task { moves: Vec::new(), root, nodes: 0.into() }];
    for _ in 0..moves {
        let mut longer = Vec::new();
        for Task { moves, root, .. } in &tasks {
            longer.extend(members(root.first_moves).map(|m| Task {
                moves: [&moves[..], &[m as u8]].concat(),
                root: Root { node: stage.turn(&root.node, m), first_moves: order.after(m) },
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
) -> Result<Option<Vec<u8>>, Stop> {
    let next = AtomicUsize::new(0);
    let first_solved = AtomicUsize::new(tasks.len());
    let solutions = Mutex::new(Vec::new());
    watch.share(threads.min(tasks.len()), |watch| {
        let mut search = Search::default();
        loop {
            let number = next.fetch_add(1, Relaxed);
            let Some(task) = tasks.get(number) else { return Ok(()) };
            let before = watch.nodes();
            search.start(stage, &[task.root], to_go);
            let mut outcome = None;
            while outcome.is_none() && number < first_solved.load(Relaxed) {
                outcome = watch.run(STINT, |watch| {
                    Ok(search.next(stage, watch)?.map(|rest| [&task.moves, rest.moves].concat()))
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
