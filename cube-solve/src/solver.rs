//! Solving, with the caller's limits.

mod optimal;
mod proof;
mod search;
mod solutions;

pub use optimal::Best;
pub use proof::Unproved;
pub use search::{Placement, SearchProgress};
pub use solutions::Solutions;

use crate::{
    aim::on_colors,
    error::SolveError,
    four,
    moves::{alg, moves_in},
    three::{self, GODS_NUMBER, TwoPhase},
    watch::{Cancel, NO_QUOTA, Watch},
};
use cube_core::{
    AlgBuf, Cube, CubeView, DynAlg, Face, FreeTurns, Goal, Metric, Move, MoveSet, Rotation, Size,
};
use std::{path::PathBuf, time::Duration};

/// Default time limits: where a solution may not exist, and where one does but may be hard to find.
const BRIEF: Duration = Duration::from_secs(10);
const PATIENT: Duration = Duration::from_secs(60);

/// A 4x4 this near to solved gets a shortest solution.
const SHORTEST_4X4: usize = 6;

pub(crate) const DEFAULT_MEMORY: usize = 256 << 20;

/// Solves the 2x2, 3x3 and 4x4, for the cube as it is held.
///
/// | Cube | Solution |
/// |---|---|
/// | 2x2 | a shortest one, in U, R and F |
/// | 3x3 | at most 21 face turns, and a shortest one if 8 or fewer will do |
/// | 4x4 | about 45 turns of the faces, Uw, Rw and Fw, and a shortest one if 6 or fewer will do |
///
/// With a [`goal`](Solver::goal), a set of [`moves`](Solver::moves) or another metric, it searches
/// for a shortest solution instead, on a cube of any size.
///
/// A solver is only its options. The tables are built on first use and shared by all threads, and
/// the same cube and limits give the same solution everywhere, unless time runs out first. Only an
/// [optimal](Solver::optimal) 3x3 differs: which of several shortest solutions comes may depend on the
/// tables that are there, though never on the threads.
///
/// ```
/// # use {cube_core::AlgBuf, cubealg_solve::Solver};
/// let cube = "R U F' L2 D B' R2 U' F L D2 B".parse::<AlgBuf>()?.cube();
/// let solution = Solver::new().max_len(20).solve(&cube)?;
/// assert!(solution.len() <= 20 && cube.apply(solution.perm()).is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver {
    max_len: Option<usize>,
    metric: Metric,
    time_limit: Option<Duration>,
    cancel: Option<Cancel>,
    /// Any one will do. With none, the cube is to be solved.
    goals: Vec<Goal>,
    /// The colours that the goals may be on. With none, they are taken as they are.
    colors: Vec<Face>,
    moves: Option<MoveSet>,
    free: FreeTurns,
    memory: usize,
    max_nodes: Option<u64>,
    is_optimal: bool,
    threads: Option<usize>,
    /// Where large tables are kept.
    folder: Option<PathBuf>,
    on_progress: Option<search::Listener>,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl Solver {
    /// A solver with the default limits.
    pub const fn new() -> Solver {
        Solver {
            max_len: None,
            metric: Metric::Htm,
            time_limit: None,
            cancel: None,
            goals: Vec::new(),
            colors: Vec::new(),
            moves: None,
            free: FreeTurns::None,
            memory: DEFAULT_MEMORY,
            max_nodes: None,
            is_optimal: false,
            threads: None,
            folder: None,
            on_progress: None,
        }
    }

    /// Asks for at most this many moves.
    ///
    /// Every 3x3 has a solution of 20, which mostly takes under a millisecond to find. Each move
    /// less takes far longer, if there is a solution at all. So unless a time limit is set, a search
    /// for 20 gets a minute, and one for fewer, or on the 4x4, gets 10 seconds. On a tidy cube such as
    /// a PLL, a limit of 11 to 13 is always proved or met.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let cube = "R U F".parse::<AlgBuf>()?.cube();
    /// assert_eq!(Solver::new().max_len(2).solve(&cube), Err(SolveError::NoSolutionWithin(2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn max_len(self, moves: usize) -> Solver {
        Solver { max_len: Some(moves), ..self }
    }

    /// Counts the moves in this metric. In any but [`Metric::Htm`] the solution is a shortest one, which
    /// takes too long for most whole 3x3s. In [`Metric::Stm`] it may have slices.
    pub fn metric(self, metric: Metric) -> Solver {
        Solver { metric, ..self }
    }

    /// Gives up on a cube after this long. The fixed tables of the 2x2, 3x3 and 4x4 are built whole
    /// all the same.
    pub fn time_limit(self, limit: Duration) -> Solver {
        Solver { time_limit: Some(limit), ..self }
    }

    /// Gives up when `cancel` is thrown.
    pub fn cancel_on(self, cancel: &Cancel) -> Solver {
        Solver { cancel: Some(cancel.clone()), ..self }
    }

    /// An alg that solves `cube`.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let cube = "R U".parse::<AlgBuf>()?.cube();
    /// assert_eq!(Solver::new().solve(&cube)?.to_string(), "U' R'");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If none is found within the limits, or there is no solver for the size or the metric.
    pub fn solve<const N: usize>(&self, cube: &Cube<N>) -> Result<AlgBuf<N>, SolveError> {
        // Matching on `N` leaves the other sizes' solvers out of the program.
        let moves = match N {
            _ if self.searches() => self.shortest(cube.view()),
            2 => self.solve_2x2(cube.view()),
            _ if self.is_optimal => self.solve_shortest(cube.view()),
            3 => self.solve_3x3(cube.view()),
            4 => self.solve_4x4(cube.view()),
            _ => Err(SolveError::Size(cube.size())),
        };
        moves.map(alg)
    }

    /// As [`Solver::solve`], for a cube whose size is chosen at run time.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let cube = DynCube::from("R2".parse::<AlgBuf<2>>()?.cube());
    /// assert_eq!(Solver::new().solve_dyn(&cube)?.to_string(), "R2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Solver::solve`].
    pub fn solve_dyn<'a>(&self, cube: impl Into<CubeView<'a>>) -> Result<DynAlg, SolveError> {
        let cube = cube.into();
        let moves = match cube.size().get() {
            _ if self.searches() => self.shortest(cube),
            2 => self.solve_2x2(cube),
            _ if self.is_optimal => self.solve_shortest(cube),
            3 => self.solve_3x3(cube),
            4 => self.solve_4x4(cube),
            _ => Err(SolveError::Size(cube.size())),
        };
        moves.map(|moves| DynAlg::from_moves(cube.size(), moves).expect("the moves fit"))
    }

    /// An alg that turns `cube` into `target`. It has a rotation if the two are held differently.
    ///
    /// With a goal, only the places that the goal looks at must match. The 4x4 goes by way of the
    /// solved cube, with the limits holding for each half, and so takes no goal or set of moves, and
    /// cannot be optimal.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let cube = "R U".parse::<AlgBuf>()?.cube();
    /// let target = "R U F".parse::<AlgBuf>()?.cube();
    /// assert_eq!(Solver::new().solve_to(&cube, &target)?.to_string(), "F");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Solver::solve`].
    pub fn solve_to<const N: usize>(
        &self,
        cube: &Cube<N>,
        target: &Cube<N>,
    ) -> Result<AlgBuf<N>, SolveError> {
        self.check(cube.size())?;
        // The cube with each sticker in the colour of the face where the target has it.
        let relative = || target.inverse() * cube.perm();
        if N > 3 && (!self.goals.is_empty() || self.moves.is_some() || self.is_optimal) {
            return Err(SolveError::Target(cube.size()));
        } else if !self.goals.is_empty() {
            return self.solve_in_place(&relative());
        }
        let (there, back) = match N {
            4.. => (self.solve(cube)?, self.solve(target)?),
            _ => (self.solve(&relative())?, AlgBuf::new()),
        };
        let reached = *cube * there.perm();
        let wanted = *target * back.perm();
        let held = Rotation::ALL
            .into_iter()
            .find(|&rotation| reached * rotation == wanted)
            .expect("the two differ only in how they are held");
        let rotation = held.moves().into_iter().flatten();
        Ok(there * alg::<N>(rotation.collect()) * back.inverse())
    }

    /// A solution, and then the rotation that brings the goal's pieces to their own places.
    fn solve_in_place<const N: usize>(&self, cube: &Cube<N>) -> Result<AlgBuf<N>, SolveError> {
        let solution = self.solve(cube)?;
        let reached = *cube * solution.perm();
        let goals = on_colors(&self.goals, &self.colors);
        let holds = goals.flat_map(|(goal, _)| reached.holds_meeting(goal));
        let hold = holds.min_by_key(|&hold| moves_in(hold)).expect("a solution meets a goal");
        Ok(solution * alg::<N>(hold.inverse().moves().into_iter().flatten().collect()))
    }

    /// Every shortest solution of a 2x2. [`Solver::solutions`] has longer ones too, on any cube.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let cube = "R2 F2 R2".parse::<AlgBuf<2>>()?.cube();
    /// assert_eq!(Solver::new().all_optimal(&cube)?.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Solver::solve`].
    pub fn all_optimal(&self, cube: &Cube<2>) -> Result<Vec<AlgBuf<2>>, SolveError> {
        let shortest = self.length_of(&self.solve(cube)?);
        self.clone().max_len(shortest).solutions(cube).collect()
    }

    /// Whether there is a solver for this size, in the metric that is set.
    ///
    /// # Errors
    /// If there is none.
    pub fn check(&self, size: Size) -> Result<(), SolveError> {
        match size.get() {
            _ if self.searches() || self.is_optimal => self.request(size).map(drop),
            5.. => Err(SolveError::Size(size)),
            _ => Ok(()),
        }
    }

    /// The cube in its own type, if it may be solved at all.
    fn admit<const N: usize>(&self, cube: CubeView) -> Result<Cube<N>, SolveError> {
        self.check(cube.size())?;
        self.check_cancelled()?;
        Cube::try_from(cube).map_err(|_| SolveError::Size(cube.size()))
    }

    fn check_cancelled(&self) -> Result<(), SolveError> {
        let is_cancelled = self.cancel.as_ref().is_some_and(Cancel::is_cancelled);
        if is_cancelled { Err(SolveError::Cancelled) } else { Ok(()) }
    }

    fn watch(&self, default_limit: Option<Duration>) -> Watch<'_> {
        let default_limit = default_limit.filter(|_| self.max_nodes.is_none());
        Watch::new(self.time_limit.or(default_limit).unwrap_or(Duration::MAX), self.cancel.as_ref())
            .max_nodes(self.max_nodes.unwrap_or(NO_QUOTA))
    }

    /// The large tables are for the 3x3 alone.
    fn solve_shortest(&self, cube: CubeView) -> Result<Vec<Move>, SolveError> {
        match Cube::try_from(cube) {
            Ok(cube) if self.uses_large_tables() => self.solve_optimally(&cube),
            _ => self.shortest(cube),
        }
    }

    fn solve_2x2(&self, cube: CubeView) -> Result<Vec<Move>, SolveError> {
        let cube = self.admit(cube)?;
        let moves = cube.solve().moves().to_vec();
        match self.max_len {
            Some(max_len) if self.metric.count(&moves) > max_len => {
                Err(SolveError::NoSolutionWithin(max_len))
            }
            _ => Ok(moves),
        }
    }

    fn solve_3x3(&self, cube: CubeView) -> Result<Vec<Move>, SolveError> {
        let cube = self.admit(cube)?;
        let max_len = self.max_len.unwrap_or(usize::MAX).min(three::MAX_LEN);
        let patience = match max_len {
            three::MAX_LEN => None,
            GODS_NUMBER => Some(PATIENT),
            _ => Some(BRIEF),
        };
        // The optimal search has shared tables, so its count of nodes would not be reproducible.
        if self.max_nodes.is_none() && three::is_too_tidy(&cube, max_len) {
            return self.solve_tidy(&cube, max_len, &mut self.watch(None));
        }
        let mut watch = self.watch(patience);
        let mut two_phase = match (self.max_nodes, self.time_limit) {
            (Some(_), _) => TwoPhase::private(),
            // Building a larger table could use up a short limit, so it is left to other searches.
            (None, Some(limit)) if limit < BRIEF => TwoPhase::growing(0),
            (None, _) => TwoPhase::growing(self.memory),
        };
        let solution = two_phase.solve(&cube, max_len, NO_QUOTA, &mut watch)?;
        solution.map(|alg| alg.moves().to_vec()).ok_or(SolveError::NoSolutionWithin(max_len))
    }

    fn solve_4x4(&self, cube: CubeView) -> Result<Vec<Move>, SolveError> {
        let cube = self.admit(cube)?;
        let max_len = self.max_len.unwrap_or(usize::MAX);
        let mut watch = self.watch(self.max_len.is_some().then_some(BRIEF));
        let mut solution = self.first_within(max_len.min(SHORTEST_4X4), cube.view(), &mut watch)?;
        if solution.is_none() && max_len > SHORTEST_4X4 {
            solution = four::solve(&cube, max_len, &mut watch)?;
        }
        solution.ok_or(SolveError::NoSolutionWithin(max_len))
    }
}
