//! The solver's options for shortest solutions of a whole 3x3.

use super::{
    NO_LIMIT, SearchProgress, Solver,
    engine::{Answer, Engine},
    search::Listener,
};
use crate::{
    error::SolveError,
    moves::alg,
    three::{
        self, Prices, TwoPhase,
        optimal::{self, Optimal},
    },
};
use cube_core::{AlgBuf, Cube, Move};
use cube_search::{
    store::Access,
    watch::{NO_QUOTA, Watch},
};
use std::path::PathBuf;

/// From this length on, two phases first try for a shorter solution than the best so far. One of just
/// that length spares the search.
const LONG: usize = 17;

/// The nodes that they get for it at that length, and how many times more at each after.
const NODES_TO_IMPROVE: u64 = 400_000;
const MORE_NODES: u64 = 12;

/// The nodes that two phases get for a tidy cube: about the cost of the optimal search's first tables.
const NODES_WHEN_TIDY: u64 = 400_000;

/// The memory for the two phases' own tables, which has room for their second size.
const TWO_PHASE_MEMORY: usize = 6_000_000;

/// How far the search for a shortest solution came.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best {
    /// The shortest solution that was found.
    pub solution: AlgBuf,
    /// Its length, as [`Solver::length_of`] counts.
    pub length: usize,
    /// No solution is shorter than this.
    pub at_least: usize,
}

impl Best {
    /// Whether the solution is proved to be a shortest one.
    #[must_use]
    pub fn is_optimal(&self) -> bool {
        self.length <= self.at_least
    }

    fn replace(&mut self, solution: AlgBuf) {
        self.length = solution.len();
        self.solution = solution;
    }
}

impl Solver {
    /// Asks for a shortest solution. On a 3x3 that takes milliseconds up to about 14 moves, and 13 times
    /// as long for each move more; most random states need 18. There is no time limit unless one is
    /// set, and [`memory`](Solver::memory) bounds all that the process takes for it.
    ///
    /// The large tables are for a whole 3x3 in face turns. Another size, a goal, a set of moves, free
    /// turns or another metric gets the general search.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let t_perm = Pll::T.alg().case();
    /// assert_eq!(Solver::new().optimal().solve(&t_perm)?.len(), 11);
    /// # Ok::<(), SolveError>(())
    /// ```
    pub fn optimal(mut self) -> Solver {
        self.wish.is_optimal = true;
        self
    }

    /// Lets an optimal or a [quick](Solver::quick) search use this many threads, where the default is
    /// one for each core. An optimal solution does not depend on them, and a small memory limit allows
    /// it fewer: 10 in 32 MB.
    pub fn threads(mut self, count: usize) -> Solver {
        self.limits.threads = Some(count.max(1));
        self
    }

    /// Keeps the optimal solver's large tables in this folder, for later runs. Without one, no file is
    /// read or written. A file that is damaged, or cannot be written, costs only the time to build.
    pub fn tables(mut self, folder: impl Into<PathBuf>) -> Solver {
        self.limits.folder = Some(folder.into());
        self
    }

    /// [Prepares](Solver::prepare) this solver as an optimal one: builds or reads the largest table
    /// that [`best`](Solver::best) would use.
    ///
    /// # Errors
    /// As [`Solver::prepare`].
    pub fn prepare_optimal(&self) -> Result<(), SolveError> {
        self.clone().optimal().prepare()
    }

    pub(super) fn prepare_large_tables(
        &self,
        access: &Access,
        watch: &mut Watch,
    ) -> Result<(), SolveError> {
        watch.threads = self.optimal_threads(access);
        self.tell_of_tables(SearchProgress { length: 0, best: None, table: None }, watch);
        optimal::prepare(access, self.limits.folder.as_deref(), watch)
    }

    /// The shortest solution of a 3x3 that the limits allow, and how short any can be.
    /// Where an [optimal](Solver::optimal) `solve` runs out of time or nodes, this gives what it has by then.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*, std::time::Duration};
    /// let cube = Scrambler::from_seed(1).scramble::<3>().cube();
    /// let best = Solver::new().time_limit(Duration::from_millis(200)).best(&cube)?;
    /// assert!(best.at_least <= best.solution.len() && (cube * &best.solution).is_solved());
    /// # Ok::<(), SolveError>(())
    /// ```
    ///
    /// # Errors
    /// If it is cancelled, runs out of memory, or has no solution within [`max_len`](Solver::max_len).
    /// The general search has none before a shortest one, so there any limit is an error.
    pub fn best(&self, cube: &Cube) -> Result<Best, SolveError> {
        let solver = self.clone().optimal();
        if !matches!(solver.engine(cube.size(), Answer::Solution)?, Engine::Optimal) {
            let solution = solver.solve(cube)?;
            let length = self.length_of(&solution);
            return Ok(Best { solution, length, at_least: length });
        }
        match self.improve(cube)? {
            (best, Err(SolveError::TimedOut(_) | SolveError::OutOfNodes(_)))
                if self.allows(best.length) =>
            {
                Ok(best)
            }
            (best, outcome) => outcome.map(|()| best),
        }
    }

    pub(super) fn solve_optimally(&self, cube: &Cube) -> Result<Vec<Move>, SolveError> {
        let (best, outcome) = self.improve(cube)?;
        outcome.map(|()| best.solution.moves().to_vec())
    }

    fn allows(&self, length: usize) -> bool {
        self.wish.max_len.is_none_or(|max_len| length <= max_len)
    }

    /// A solution within a low limit. Two phases meet most such limits at once, and the optimal search
    /// settles the rest.
    pub(super) fn solve_tidy(&self, cube: &Cube, max_len: usize) -> Result<Vec<Move>, SolveError> {
        let (watch, access) = (&mut self.watch(NO_LIMIT)?, &self.access());
        if let Some(solution) =
            own_two_phase(access).solve(cube, max_len, NODES_WHEN_TIDY, watch)?
        {
            return Ok(solution.moves().to_vec());
        }
        watch.threads = self.optimal_threads(access);
        let mut search = Optimal::new(cube, access, None).whole();
        for length in 0..=max_len {
            if let Some(moves) = search.search(length, watch)? {
                return Ok(moves);
            }
        }
        Err(SolveError::NoSolutionWithin(max_len))
    }

    fn optimal_threads(&self, access: &Access) -> usize {
        self.thread_count().min(optimal::most_threads(access.memory()))
    }

    /// Has the watch tell the listener of each table's percent, along with this progress.
    fn tell_of_tables(&self, progress: SearchProgress, watch: &mut Watch) {
        if let Some(Listener(listener)) = self.limits.on_progress.clone() {
            let tell = move |percent| {
                listener(&SearchProgress { table: Some(percent), ..progress.clone() })
            };
            watch.on_table = Some(Box::new(tell));
        }
    }

    /// What was found, and whether the search came to its end.
    fn improve(&self, cube: &Cube) -> Result<(Best, Result<(), SolveError>), SolveError> {
        let (watch, access) = (&mut self.watch(NO_LIMIT)?, &self.access());
        watch.threads = self.optimal_threads(access);
        let any =
            own_two_phase(access).solve(cube, three::MAX_LEN, NO_QUOTA, &mut Watch::unlimited())?;
        let solution = any.expect("every cube has a solution");
        let length = solution.len();
        let mut best = Best { solution, length, at_least: length.min(three::OPTIMAL_WITHIN + 1) };
        let outcome = self.deepen(cube, &mut best, access, watch);
        Ok((best, outcome))
    }

    fn deepen(
        &self,
        cube: &Cube,
        best: &mut Best,
        access: &Access,
        watch: &mut Watch,
    ) -> Result<(), SolveError> {
        let mut search = Optimal::new(cube, access, self.limits.folder.as_deref());
        while !best.is_optimal() && self.allows(best.at_least) {
            let length = best.at_least;
            if length >= LONG {
                let nodes = NODES_TO_IMPROVE * MORE_NODES.pow((length - LONG) as u32);
                shorten(&mut own_two_phase(access), cube, best, nodes, watch)?;
                if best.is_optimal() {
                    break;
                }
            }
            let progress =
                SearchProgress { length, best: Some(best.solution.clone()), table: None };
            if let Some(Listener(listener)) = &self.limits.on_progress {
                listener(&progress);
            }
            self.tell_of_tables(progress, watch);
            match search.search(length, watch)? {
                Some(moves) => best.replace(alg(moves)),
                None => best.at_least += 1,
            }
        }
        match self.wish.max_len {
            Some(max_len) if best.length > max_len => Err(SolveError::NoSolutionWithin(max_len)),
            _ => Ok(()),
        }
    }
}

/// Two phases whose count of nodes does not depend on the searches before.
fn own_two_phase(access: &Access) -> TwoPhase {
    TwoPhase::new(Prices::HTM, &Access::private(access.store().clone(), TWO_PHASE_MEMORY))
}

/// Looks for shorter solutions in two phases, with this many nodes for each.
fn shorten(
    two_phase: &mut TwoPhase,
    cube: &Cube,
    best: &mut Best,
    nodes: u64,
    watch: &mut Watch,
) -> Result<(), SolveError> {
    while !best.is_optimal()
        && let Some(shorter) = two_phase.solve(cube, best.length - 1, nodes, watch)?
    {
        best.replace(shorter);
    }
    Ok(())
}
