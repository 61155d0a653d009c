//! The solver's options for shortest solutions of a whole 3x3.

use super::{SearchProgress, Solver};
use crate::{
    error::SolveError,
    moves::alg,
    threads,
    three::{
        self, TwoPhase,
        optimal::{self, Optimal, Setup},
    },
    watch::{NO_QUOTA, Watch},
};
use cube_core::{AlgBuf, Cube, Move};
use std::path::PathBuf;

/// From this length on, two phases first try for a shorter solution than the best so far. One of just
/// that length spares the search.
const LONG: usize = 17;

/// The nodes that they get for it at that length, and how many times more at each after.
const NODES_TO_IMPROVE: u64 = 400_000;
const MORE_NODES: u64 = 12;

/// The nodes that two phases get for a tidy cube: about the cost of the optimal search's first tables.
const NODES_WHEN_TIDY: u64 = 400_000;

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
    /// turns, another metric or [`max_nodes`](Solver::max_nodes) gets the general search.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let t_perm = Pll::T.alg().case();
    /// assert_eq!(Solver::new().optimal().solve(&t_perm)?.len(), 11);
    /// # Ok::<(), SolveError>(())
    /// ```
    pub fn optimal(self) -> Solver {
        Solver { is_optimal: true, ..self }
    }

    /// Lets the optimal solver use this many threads, where the default is one for each core. The
    /// solution does not depend on them. A small memory limit allows fewer: 10 in 32 MB.
    pub fn threads(self, count: usize) -> Solver {
        Solver { threads: Some(count.max(1)), ..self }
    }

    /// Keeps the optimal solver's large tables in this folder, for later runs. Without one, no file is
    /// read or written. A file that is damaged, or cannot be written, costs only the time to build.
    pub fn tables(self, folder: impl Into<PathBuf>) -> Solver {
        Solver { folder: Some(folder.into()), ..self }
    }

    /// Builds or reads the optimal solver's largest table now, rather than when a search calls for it.
    /// It does nothing if the options call for the general search, which would not use the table.
    ///
    /// # Errors
    /// If it is cancelled, or runs out of time or memory.
    pub fn prepare_optimal(&self) -> Result<(), SolveError> {
        self.check_cancelled()?;
        if !self.uses_large_tables() {
            return Ok(());
        }
        let on_table =
            |percent| self.tell(SearchProgress { length: 0, best: None, table: Some(percent) });
        optimal::prepare(&self.setup(&on_table), &mut self.watch(None))
    }

    /// The shortest solution of a 3x3 that the limits allow, and how short any can be.
    /// Where an [optimal](Solver::optimal) `solve` runs out of time, this gives what it has by then.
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
        if !self.uses_large_tables() {
            let solution = alg(self.shortest(cube.view())?);
            let length = self.length_of(&solution);
            return Ok(Best { solution, length, at_least: length });
        }
        match self.improve(cube)? {
            (best, Err(SolveError::TimedOut(_))) if self.allows(best.length) => Ok(best),
            (best, outcome) => outcome.map(|()| best),
        }
    }

    pub(super) fn solve_optimally(&self, cube: &Cube) -> Result<Vec<Move>, SolveError> {
        let (best, outcome) = self.improve(cube)?;
        outcome.map(|()| best.solution.moves().to_vec())
    }

    /// They are shared, so a count of nodes with them would not be reproducible.
    pub(super) fn uses_large_tables(&self) -> bool {
        !self.searches() && self.max_nodes.is_none()
    }

    fn allows(&self, length: usize) -> bool {
        self.max_len.is_none_or(|max_len| length <= max_len)
    }

    /// A solution within a low limit. Two phases meet most such limits at once, and the optimal search
    /// settles the rest.
    pub(super) fn solve_tidy(
        &self,
        cube: &Cube,
        max_len: usize,
        watch: &mut Watch,
    ) -> Result<Vec<Move>, SolveError> {
        if let Some(solution) = TwoPhase::private().solve(cube, max_len, NODES_WHEN_TIDY, watch)? {
            return Ok(solution.moves().to_vec());
        }
        let setup = self.setup(&|_| ());
        let mut search = Optimal::whole(cube);
        for length in 0..=max_len {
            if let Some(moves) = search.search(length, &setup, watch)? {
                return Ok(moves);
            }
        }
        Err(SolveError::NoSolutionWithin(max_len))
    }

    fn setup<'a>(&'a self, on_table: &'a (dyn Fn(u8) + Sync)) -> Setup<'a> {
        let threads = self.threads.unwrap_or_else(threads::cores);
        let threads = threads.min(optimal::most_threads(self.memory));
        Setup {
            memory: self.memory,
            threads,
            time_limit: self.time_limit,
            folder: self.folder.as_deref(),
            on_table,
        }
    }

    /// What was found, and whether the search came to its end.
    fn improve(&self, cube: &Cube) -> Result<(Best, Result<(), SolveError>), SolveError> {
        self.check_cancelled()?;
        let watch = &mut self.watch(None);
        let any =
            TwoPhase::private().solve(cube, three::MAX_LEN, NO_QUOTA, &mut Watch::unlimited())?;
        let solution = any.expect("every cube has a solution");
        let length = solution.len();
        let mut best = Best { solution, length, at_least: length.min(three::OPTIMAL_WITHIN + 1) };
        let outcome = self.deepen(cube, &mut best, watch);
        Ok((best, outcome))
    }

    fn deepen(&self, cube: &Cube, best: &mut Best, watch: &mut Watch) -> Result<(), SolveError> {
        let mut search = Optimal::new(cube);
        let setup = self.setup(&|_| ());
        while !best.is_optimal() && self.allows(best.at_least) {
            let length = best.at_least;
            if length >= LONG {
                shorten(
                    cube,
                    best,
                    NODES_TO_IMPROVE * MORE_NODES.pow((length - LONG) as u32),
                    watch,
                )?;
                if best.is_optimal() {
                    break;
                }
            }
            let tell = |table| {
                self.tell(SearchProgress { length, best: Some(best.solution.clone()), table })
            };
            tell(None);
            let on_table = &|percent| tell(Some(percent));
            match search.search(length, &Setup { on_table, ..setup }, watch)? {
                Some(moves) => best.replace(alg(moves)),
                None => best.at_least += 1,
            }
        }
        match self.max_len {
            Some(max_len) if best.length > max_len => Err(SolveError::NoSolutionWithin(max_len)),
            _ => Ok(()),
        }
    }
}

/// Looks for shorter solutions in two phases, with this many nodes for each.
fn shorten(cube: &Cube, best: &mut Best, nodes: u64, watch: &mut Watch) -> Result<(), SolveError> {
    while !best.is_optimal()
        && let Some(shorter) = TwoPhase::private().solve(cube, best.length - 1, nodes, watch)?
    {
        best.replace(shorter);
    }
    Ok(())
}
