//! The solver's options for a goal and a set of moves.

use super::{PATIENT, Solver};
use crate::{
    aim::{Budget, Request, Walk, free_faces, last_free_faces, on_colors},
    error::SolveError,
    moves::{moves_in, turns},
    watch::{NO_QUOTA, Watch},
};
use cube_core::{
    AlgBuf, AlgView, CubeView, DynCube, Face, FreeTurns, Goal, Layers, Metric, Move, MoveSet,
    Rotation, Size, Turn,
};
use std::{fmt, sync::Arc};

/// How far a search for a shortest solution has come.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchProgress {
    /// The length that it is trying. It has been through all that are shorter.
    pub length: usize,
    /// The optimal solver's best solution so far.
    pub best: Option<AlgBuf>,
    /// While the optimal solver builds a table, the percent that is done.
    pub table: Option<u8>,
}

/// Where a solution has left its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// The goal that is met, turned to its colours.
    pub goal: Goal,
    /// The colour that won, of those given to [`Solver::on`]. Without those it is D's.
    pub color: Face,
    /// The rotation that, after the solution, brings the goal to its usual place: a cross to the
    /// bottom, or a first block to the lower left.
    pub rotation: Rotation,
}

#[derive(Clone)]
pub(super) struct Listener(Arc<dyn Fn(&SearchProgress) + Send + Sync>);

impl fmt::Debug for Listener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Listener")
    }
}

impl Solver {
    /// Aims for a goal and not the whole cube, by a shortest way.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let cube = "R U F' L2 D B' R2 U' F L D2 B".parse::<AlgBuf>()?.cube();
    /// let cross = Solver::new().goal(Goal::CROSS).solve(&cube)?;
    /// assert!(cross.len() <= 8 && (cube * &cross).meets(Goal::CROSS));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn goal(self, goal: Goal) -> Solver {
        self.goals([goal])
    }

    /// Aims for whichever of several goals is nearest.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let cube = "F R U".parse::<AlgBuf>()?.cube();
    /// assert_eq!(Solver::new().goals([Goal::CROSS, Goal::EO]).solve(&cube)?.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn goals(self, goals: impl IntoIterator<Item = Goal>) -> Solver {
        Solver { goals: goals.into_iter().collect(), ..self }
    }

    /// Puts the goal's D side on the best of these colours, with any colour in front.
    /// [`placement`](Solver::placement) tells which won.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let solver = Solver::new().goal(Goal::CROSS).on(Face::ALL);
    /// let cube = "R U D' F".parse::<AlgBuf>()?.cube();
    /// let cross = solver.solve(&cube)?;
    /// let placed = solver.placement(&cube, &cross).unwrap();
    /// assert_eq!((cross.len(), placed.color), (2, Face::U));
    /// assert_eq!(placed.rotation.face(Face::U), Face::D);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn on(self, colors: impl IntoIterator<Item = Face>) -> Solver {
        Solver { colors: colors.into_iter().collect(), ..self }
    }

    /// Which goal a solution of `cube` meets, on which colour, and how to hold the cube for it. Of
    /// several it takes the one with the simplest rotation. `None` if the alg meets no goal.
    pub fn placement<'a>(
        &self,
        cube: impl Into<CubeView<'a>>,
        solution: impl Into<AlgView<'a>>,
    ) -> Option<Placement> {
        let reached = DynCube::from(cube.into()).apply(solution.into().perm()).ok()?;
        let placements = on_colors(self.aims(), &self.colors).flat_map(|(goal, onto)| {
            reached.holds_meeting(goal).map(move |hold| Placement {
                goal,
                color: onto.face(Face::D),
                rotation: onto.then(hold).inverse(),
            })
        });
        placements.min_by_key(|placed| moves_in(placed.rotation))
    }

    /// Finds a shortest solution in these moves. They are made as the cube is held.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let two_gen = Solver::new().moves("R U".parse()?);
    /// assert_eq!(two_gen.solve(&Pll::Ua.alg().case())?.len(), 11);
    ///
    /// let flipped = "F R U R' U' F'".parse::<AlgBuf>()?.cube();
    /// let error = two_gen.goal(Goal::EO).solve(&flipped).unwrap_err();
    /// assert_eq!(error.to_string(), "the goal cannot be reached: R and U cannot flip edges");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(self, moves: MoveSet) -> Solver {
        Solver { moves: Some(moves), ..self }
    }

    /// Allows turns of U, or of U and D, before and after a shortest solution. They are part of the
    /// alg that is given, but do not count towards its length.
    pub fn free_turns(self, free: FreeTurns) -> Solver {
        Solver { free, ..self }
    }

    /// Lets the tables that grow with a search's work take this many bytes, where the default is
    /// 256 MiB. They are shared by all solvers, and the solution does not depend on them.
    ///
    /// For an [optimal](Solver::optimal) 3x3 the limit also covers the fixed tables and a small
    /// program, and may decide which of several shortest solutions comes.
    pub fn memory(self, bytes: usize) -> Solver {
        Solver { memory: bytes, ..self }
    }

    /// Gives up after about this many nodes, tables included, and never by the clock. Unlike a time
    /// limit that ends the same way on every machine. Such a search shares no growing table.
    pub fn max_nodes(self, nodes: u64) -> Solver {
        Solver { max_nodes: Some(nodes), ..self }
    }

    /// Calls `listener` whenever a search for a shortest solution goes on to the next length.
    pub fn on_progress(self, listener: impl Fn(&SearchProgress) + Send + Sync + 'static) -> Solver {
        Solver { on_progress: Some(Listener(Arc::new(listener))), ..self }
    }

    /// The length of one of this solver's solutions: in its metric, and without the free turns.
    #[must_use]
    pub fn length_of<'a>(&self, solution: impl Into<AlgView<'a>>) -> usize {
        let solution = solution.into();
        let turns_of =
            |faces: &[Face], m: &Move| faces.iter().any(|&f| *m == Move::new(f, m.turn()));
        // A solution for a pattern may end in a rotation, which costs nothing.
        let mut moves = solution.moves();
        while let [rest @ .., last] = moves
            && last.layers() == Layers::All
        {
            moves = rest;
        }
        let before = moves.iter().take_while(|m| turns_of(free_faces(self.free), m)).count();
        let last_faces = last_free_faces(solution.size(), self.aims(), self.free, moves);
        let after = moves[before..].iter().rev().take_while(|m| turns_of(&last_faces, m)).count();
        self.metric.count(&moves[before..moves.len() - after])
    }

    /// The goals, of which any one will do.
    fn aims(&self) -> &[Goal] {
        if self.goals.is_empty() { &[Goal::SOLVED] } else { &self.goals }
    }

    /// Whether the options call for a search, and not for the solver of this size.
    pub(super) fn searches(&self) -> bool {
        !self.goals.is_empty()
            || self.moves.is_some()
            || self.metric != Metric::Htm
            || self.free != FreeTurns::None
    }

    pub(super) fn request(&self, size: Size) -> Result<Request, SolveError> {
        if self.metric == Metric::Etm {
            return Err(SolveError::Metric(self.metric, size));
        }
        let moves =
            self.moves.or_else(|| usual_moves(size, self.metric)).ok_or(SolveError::Size(size))?;
        if let Some(&m) =
            moves.generators().iter().find(|m| !m.fits(size) || m.layers() == Layers::All)
        {
            return Err(SolveError::Move(m));
        }
        let (goals, colors) = (self.aims().to_vec(), self.colors.clone());
        Ok(Request { size, goals, colors, moves, metric: self.metric, free: self.free })
    }

    pub(super) fn walk(&self, cube: CubeView, max_len: Option<usize>) -> Result<Walk, SolveError> {
        let max_len = max_len.unwrap_or(usize::MAX);
        let budget = Budget { max_len, memory: self.memory, is_private: self.max_nodes.is_some() };
        Ok(Walk::new(self.request(cube.size())?, cube, budget))
    }

    pub(super) fn tell(&self, progress: SearchProgress) {
        if let Some(Listener(listener)) = &self.on_progress {
            listener(&progress);
        }
    }

    pub(super) fn advance(
        &self,
        walk: &mut Walk,
        watch: &mut Watch,
    ) -> Result<Option<Vec<Move>>, SolveError> {
        self.check_cancelled()?;
        let deeper = |length| self.tell(SearchProgress { length, best: None, table: None });
        let mut next = None;
        watch.run(NO_QUOTA, |watch| {
            next = walk.next(watch, &deeper)?;
            Ok(())
        })?;
        Ok(next)
    }

    /// A shortest solution, if one has at most `max_len` moves.
    pub(super) fn first_within(
        &self,
        max_len: usize,
        cube: CubeView,
        watch: &mut Watch,
    ) -> Result<Option<Vec<Move>>, SolveError> {
        self.advance(&mut self.walk(cube, Some(max_len))?, watch)
    }

    pub(super) fn shortest(&self, cube: CubeView) -> Result<Vec<Move>, SolveError> {
        let mut walk = self.walk(cube, self.max_len)?;
        match self.advance(&mut walk, &mut self.watch(Some(PATIENT)))? {
            Some(moves) => Ok(moves),
            None => {
                walk.check_reachable()?;
                Err(SolveError::NoSolutionWithin(walk.length() - 1))
            }
        }
    }
}

/// The moves of a search that is given none: a scramble's, and in STM each inner layer too. `None`
/// if the cube has too many.
fn usual_moves(size: Size, metric: Metric) -> Option<MoveSet> {
    let n = size.get();
    // Half of an even cube is turned from U, R or F only.
    let faces = |depth| &Face::ALL[..if 2 * depth == n { 3 } else { 6 }];
    let is_clockwise = |m: Move| m.turn() == Turn::Clockwise;
    let mut moves: Vec<_> =
        (1..=n / 2).flat_map(|depth| turns(size, faces(depth), depth, is_clockwise)).collect();
    if metric == Metric::Stm {
        let slices = |layer| {
            Face::ALL[..3]
                .iter()
                .filter_map(move |&face| Move::block(size, face, layer, layer, Turn::Clockwise))
        };
        moves.extend((2..n).flat_map(slices));
    }
    MoveSet::new(&moves)
}
