//! The solver's options for robots.

use super::{
    ANY_SIZE, Solver,
    engine::{Answer, Engine},
};
use crate::{
    costs::{Costs, ONE},
    error::SolveError,
    moves::alg,
    quick::{self, Wanted},
    request::{Request, counted},
};
use cube_core::{AlgBuf, AlgView, Cube, CubeView, DynAlg, Move};
use std::time::Duration;

/// The time for a cube, unless a limit is set.
pub(super) const QUICK: Duration = Duration::from_millis(200);

impl Solver {
    /// Asks for a good solution at once, which is improved until the [time limit](Solver::time_limit)
    /// or [`max_nodes`](Solver::max_nodes). With neither it takes 200 ms.
    ///
    /// It works in any metric, [costs](Solver::costs) and [moves](Solver::moves), on one
    /// [thread](Solver::threads) for each core. There is always a solution if the moves can reach the
    /// goal, however low the limit. The search ends early when it has nothing better to try.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*, std::time::Duration};
    /// let cube = Scrambler::from_seed(1).scramble::<3>().cube();
    /// let robot = Solver::new().quick().moves("U R F D L".parse()?).metric(Metric::Axial);
    /// let solution = robot.time_limit(Duration::from_millis(20)).solve(&cube)?;
    /// assert!((cube * &solution).is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn quick(mut self) -> Solver {
        self.wish.is_quick = true;
        self
    }

    /// Looks for the cheapest solution by these costs, and not for the shortest.
    pub fn costs(mut self, costs: Costs) -> Solver {
        self.wish.costs = costs;
        self
    }

    /// What one of this solver's solutions costs, without its free turns. With no
    /// [costs](Solver::costs) that is its [length](Solver::length_of).
    #[must_use]
    pub fn cost_of<'a>(&self, solution: impl Into<AlgView<'a>>) -> f64 {
        let (solution, wish) = (solution.into(), &self.wish);
        let moves = counted(solution.size(), self.aims(), wish.free, solution.moves());
        wish.costs.of(wish.metric, moves) as f64 / f64::from(ONE)
    }

    /// Up to `count` different solutions, cheapest first: the best that a [quick](Solver::quick) search
    /// finds, or else the first of all [solutions](Solver::solutions).
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let cube = Scrambler::from_seed(1).scramble::<3>().cube();
    /// let solutions = Solver::new().quick().max_nodes(100_000).several(&cube, 5)?;
    /// let best = solutions.iter().min_by_key(|solution| solution.count(Metric::Qtm)).unwrap();
    /// assert!(solutions.len() == 5 && (cube * best).is_solved());
    /// # Ok::<(), SolveError>(())
    /// ```
    ///
    /// # Errors
    /// As [`Solver::solve`].
    pub fn several<const N: usize>(
        &self,
        cube: &Cube<N>,
        count: usize,
    ) -> Result<Vec<AlgBuf<N>>, SolveError> {
        Ok(self.several_moves::<N>(cube.view(), count)?.into_iter().map(alg).collect())
    }

    /// As [`Solver::several`], for a cube whose size is chosen at run time.
    ///
    /// # Errors
    /// As [`Solver::solve`].
    pub fn several_dyn<'a>(
        &self,
        cube: impl Into<CubeView<'a>>,
        count: usize,
    ) -> Result<Vec<DynAlg>, SolveError> {
        let cube = cube.into();
        let alg = |moves| DynAlg::from_moves(cube.size(), moves).expect("the moves fit");
        Ok(self.several_moves::<ANY_SIZE>(cube, count)?.into_iter().map(alg).collect())
    }

    fn several_moves<const N: usize>(
        &self,
        cube: CubeView,
        count: usize,
    ) -> Result<Vec<Vec<Move>>, SolveError> {
        match self.engine(cube.size(), Answer::Solution)? {
            _ if count == 0 => Ok(Vec::new()),
            Engine::Quick(request) => self.solve_quickly::<N>(&request, cube, count),
            _ => self.list(cube, |_, moves| moves).take(count).collect(),
        }
    }

    /// There is at least one solution.
    pub(super) fn solve_quickly<const N: usize>(
        &self,
        request: &Request,
        cube: CubeView,
        count: usize,
    ) -> Result<Vec<Vec<Move>>, SolveError> {
        let (watch, access) = (&mut self.watch(QUICK)?, &self.access());
        watch.threads = self.thread_count();
        let wanted = Wanted { count, max_len: self.wish.max_len };
        match Cube::try_from(cube) {
            Ok(cube) if N == 4 || N == ANY_SIZE => {
                quick::solve_4x4(request, &cube, wanted, access, watch)
            }
            _ => quick::solve(request, cube, wanted, access, watch),
        }
    }
}
