//! Solving, with the caller's limits.

mod engine;
mod optimal;
mod proof;
mod quick;
mod search;
mod solutions;

pub use optimal::Best;
pub use proof::Unproved;
pub use search::{Placement, SearchProgress};
pub use solutions::Solutions;

use crate::{
    aim::Walk,
    costs::Costs,
    error::SolveError,
    four,
    moves::{alg, moves_in},
    request::on_colors,
    three::{self, GODS_NUMBER, Prices, TwoPhase},
};
use cube_core::{
    AlgBuf, Cube, CubeView, DynAlg, Face, FreeTurns, Goal, Metric, Move, MoveSet, Rotation, Size,
};
use cube_search::{
    store::Store,
    watch::{Cancel, NO_QUOTA},
};
use engine::{Answer, Engine};
use std::{path::PathBuf, time::Duration};

/// Default time limits: where a solution may not exist, where one does but may be hard to find, and
/// where the caller is taken to wait.
const BRIEF: Duration = Duration::from_secs(10);
const PATIENT: Duration = Duration::from_secs(60);
const NO_LIMIT: Duration = Duration::MAX;

/// In place of a size that is known only at run time.
pub(crate) const ANY_SIZE: usize = 0;

/// Solves the 2x2, 3x3 and 4x4, for the cube as it is held.
///
/// | Cube | Solution |
/// |---|---|
/// | 2x2 | a shortest one, in U, R and F |
/// | 3x3 | at most 21 face turns, and a shortest one if 8 or fewer will do |
/// | 4x4 | about 45 turns of the faces, Uw, Rw and Fw, and a shortest one if 6 or fewer will do |
///
/// With a [`goal`](Solver::goal), a set of [`moves`](Solver::moves) or another metric, it searches
/// for a shortest solution instead, on a cube of any size, or with [`quick`](Solver::quick) for a good
/// one. An option that cannot apply is an error, which [`check`](Solver::check) finds beforehand.
///
/// A solver is only its options. Tables are made on first use and kept in a [`Store`]. The same cube
/// and limits give the same solution everywhere, unless time runs out first. There are two exceptions:
/// which shortest solution an [optimal](Solver::optimal) 3x3 gets may depend on the tables that are
/// there, and a quick solution depends on the time unless it is limited by nodes.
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
    wish: Wish,
    limits: Limits,
}

/// What is asked for.
#[derive(Clone, Debug)]
struct Wish {
    /// Any one will do. With none, the cube is to be solved.
    goals: Vec<Goal>,
    /// The colours that the goals may be on. With none, they are taken as they are.
    colors: Vec<Face>,
    moves: Option<MoveSet>,
    metric: Metric,
    costs: Costs,
    free: FreeTurns,
    max_len: Option<usize>,
    is_optimal: bool,
    is_quick: bool,
}

impl Wish {
    const USUAL: Wish = Wish {
        goals: Vec::new(),
        colors: Vec::new(),
        moves: None,
        metric: Metric::Htm,
        costs: Costs::new(),
        free: FreeTurns::None,
        max_len: None,
        is_optimal: false,
        is_quick: false,
    };
}

/// What the search may use. `None` leaves it to the engine.
#[derive(Clone, Debug)]
struct Limits {
    time: Option<Duration>,
    nodes: Option<u64>,
    cancel: Option<Cancel>,
    threads: Option<usize>,
    memory: Option<usize>,
    store: Option<Store>,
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
        let limits = Limits {
            time: None,
            nodes: None,
            cancel: None,
            threads: None,
            memory: None,
            store: None,
            folder: None,
            on_progress: None,
        };
        Solver { wish: Wish::USUAL, limits }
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
    pub fn max_len(mut self, moves: usize) -> Solver {
        self.wish.max_len = Some(moves);
        self
    }

    /// Counts the moves in this metric. In any but [`Metric::Htm`] the solution is a shortest one, which
    /// takes too long for most whole 3x3s: see [`quick`](Solver::quick). In [`Metric::Stm`] it may have
    /// slices.
    pub fn metric(mut self, metric: Metric) -> Solver {
        self.wish.metric = metric;
        self
    }

    /// Gives up on a cube after this long. The fixed tables of the 2x2, 3x3 and 4x4 are built whole
    /// all the same.
    pub fn time_limit(mut self, limit: Duration) -> Solver {
        self.limits.time = Some(limit);
        self
    }

    /// Keeps tables in this store and within its budget, and not in the shared one.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let store = Store::new(64 << 20);
    /// Solver::new().store(&store).solve(&"R U F".parse::<AlgBuf>()?.cube())?;
    /// assert!(store.fixed_bytes() > 0);
    /// drop(store); // This frees the tables.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn store(mut self, store: &Store) -> Solver {
        self.limits.store = Some(store.clone());
        self
    }

    /// Gives up when `cancel` is thrown.
    ///
    /// ```
    /// # use {cube_core::Cube, cubealg_solve::{Cancel, SolveError, Solver}};
    /// let cancel = Cancel::new();
    /// let solver = Solver::new().cancel_on(&cancel);
    /// cancel.cancel();
    /// assert_eq!(solver.solve(&Cube::<3>::SOLVED), Err(SolveError::Cancelled));
    /// ```
    pub fn cancel_on(mut self, cancel: &Cancel) -> Solver {
        self.limits.cancel = Some(cancel.clone());
        self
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
    /// If none is found within the limits, or the options do not pass [`Solver::check`].
    pub fn solve<const N: usize>(&self, cube: &Cube<N>) -> Result<AlgBuf<N>, SolveError> {
        self.run::<N>(cube.view()).map(alg)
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
        let moves = self.run::<ANY_SIZE>(cube);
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
        if N > 3
            && (!self.wish.goals.is_empty() || self.wish.moves.is_some() || self.wish.is_optimal)
        {
            return Err(SolveError::Target(cube.size()));
        } else if !self.wish.goals.is_empty() {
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
        let goals = on_colors(&self.wish.goals, &self.wish.colors);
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
        let shortest = self.solutions(cube).shortest().collect::<Result<Vec<_>, _>>()?;
        match self.wish.max_len {
            Some(max_len) if shortest.is_empty() => Err(SolveError::NoSolutionWithin(max_len)),
            _ => Ok(shortest),
        }
    }

    /// Whether there is a solver for this size that can honour all the options.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let error = Solver::new().goal(Goal::CROSS).threads(4).check(Size::of::<3>()).unwrap_err();
    /// assert!(error.to_string().starts_with("`threads` cannot apply"));
    /// ```
    ///
    /// # Errors
    /// If there is none.
    pub fn check(&self, size: Size) -> Result<(), SolveError> {
        self.engine(size, Answer::Solution).map(drop)
    }

    /// Makes the largest tables for a whole 3x3 now, rather than when searches have paid for them. A
    /// robot calls this while it starts up.
    ///
    /// The tables of a goal, or of a shortest search in some moves, grow only with its work. For such
    /// a solver this does nothing.
    ///
    /// # Errors
    /// If the options do not pass [`Solver::check`], or it is cancelled or runs out of memory. The time
    /// limit holds only for an optimal solver.
    pub fn prepare(&self) -> Result<(), SolveError> {
        let (watch, access) = (&mut self.watch(NO_LIMIT)?, &self.access());
        match self.engine(Size::of::<3>(), Answer::Solution)? {
            Engine::Optimal => self.prepare_large_tables(access, watch),
            Engine::TwoPhase => {
                watch.exempt(|watch| TwoPhase::new(Prices::HTM, access).prepare(watch))
            }
            Engine::Quick(request) => {
                watch.exempt(|watch| crate::quick::prepare(&request, access, watch))
            }
            _ => Ok(()),
        }
    }

    /// `N` is the cube's size, or [`ANY_SIZE`]. Knowing it leaves the other sizes' solvers out of the
    /// program.
    fn run<const N: usize>(&self, cube: CubeView) -> Result<Vec<Move>, SolveError> {
        let may_be = |size| N == size || N == ANY_SIZE;
        match self.engine(cube.size(), Answer::Solution)? {
            Engine::Pocket if may_be(2) => self.solve_2x2(&sized(cube)),
            Engine::TwoPhase if may_be(3) => self.solve_3x3(&sized(cube)),
            Engine::Optimal if may_be(3) => self.solve_optimally(&sized(cube)),
            Engine::Reduction if may_be(4) => self.solve_4x4(&sized(cube)),
            Engine::Search(request) => {
                let watch = &mut self.watch(PATIENT)?;
                let walk = Walk::new(&request, cube, self.wish.max_len, self.access());
                walk.first(watch, &|length| self.tell_length(length))
            }
            Engine::Quick(request) => {
                Ok(self.solve_quickly::<N>(&request, cube, 1)?.swap_remove(0))
            }
            _ => unreachable!("an engine is chosen for its own size"),
        }
    }

    fn solve_2x2(&self, cube: &Cube<2>) -> Result<Vec<Move>, SolveError> {
        self.watch(NO_LIMIT)?;
        let moves = cube.solve().moves().to_vec();
        match self.wish.max_len {
            Some(max_len) if moves.len() > max_len => Err(SolveError::NoSolutionWithin(max_len)),
            _ => Ok(moves),
        }
    }

    fn solve_3x3(&self, cube: &Cube) -> Result<Vec<Move>, SolveError> {
        let max_len = self.wish.max_len.unwrap_or(usize::MAX).min(three::MAX_LEN);
        let time = match max_len {
            three::MAX_LEN => NO_LIMIT,
            GODS_NUMBER => PATIENT,
            _ => BRIEF,
        };
        let watch = &mut self.watch(time)?;
        let mut two_phase = TwoPhase::new(Prices::HTM, &self.access());
        // A search that is limited by nodes would make the optimal search's tables anew for each cube.
        if self.limits.nodes.is_none() && two_phase.is_too_tidy(cube, max_len) {
            return self.solve_tidy(cube, max_len);
        }
        let solution = two_phase.solve(cube, max_len, NO_QUOTA, watch)?;
        solution.map(|alg| alg.moves().to_vec()).ok_or(SolveError::NoSolutionWithin(max_len))
    }

    fn solve_4x4(&self, cube: &Cube<4>) -> Result<Vec<Move>, SolveError> {
        let time = if self.wish.max_len.is_some() { BRIEF } else { NO_LIMIT };
        let max_len = self.wish.max_len.unwrap_or(usize::MAX);
        let solution = four::solve(cube, max_len, &self.access(), &mut self.watch(time)?)?;
        solution.ok_or(SolveError::NoSolutionWithin(max_len))
    }
}

fn sized<const N: usize>(cube: CubeView) -> Cube<N> {
    Cube::try_from(cube).expect("an engine is chosen for its own size")
}
