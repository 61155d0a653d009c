//! The solver's options for a goal and a set of moves.

use super::Solver;
use crate::{
    moves::moves_in,
    request::{counted, on_colors},
};
use cube_core::{AlgBuf, AlgView, CubeView, DynCube, Face, FreeTurns, Goal, MoveSet, Rotation};
use std::{fmt, sync::Arc};

/// How far a search for a shortest solution has come.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchProgress {
    /// The length that it is trying, or with costs the whole part of the cost. It has been through all that are shorter.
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
pub(super) struct Listener(pub Arc<dyn Fn(&SearchProgress) + Send + Sync>);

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
    pub fn goals(mut self, goals: impl IntoIterator<Item = Goal>) -> Solver {
        self.wish.goals = goals.into_iter().collect();
        self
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
    pub fn on(mut self, colors: impl IntoIterator<Item = Face>) -> Solver {
        self.wish.colors = colors.into_iter().collect();
        self
    }

    /// Which goal a solution of `cube` meets, on which colour, and how to hold the cube for it. Of
    /// several it takes the one with the simplest rotation. `None` if the alg meets no goal.
    pub fn placement<'a>(
        &self,
        cube: impl Into<CubeView<'a>>,
        solution: impl Into<AlgView<'a>>,
    ) -> Option<Placement> {
        let reached = DynCube::from(cube.into()).apply(solution.into().perm()).ok()?;
        let placements = on_colors(self.aims(), &self.wish.colors).flat_map(|(goal, onto)| {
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
    pub fn moves(mut self, moves: MoveSet) -> Solver {
        self.wish.moves = Some(moves);
        self
    }

    /// Allows turns of U, or of U and D, before and after a shortest solution. They are part of the
    /// alg that is given, but do not count towards its length.
    pub fn free_turns(mut self, free: FreeTurns) -> Solver {
        self.wish.free = free;
        self
    }

    /// Lets the store's growing tables take this many bytes, in place of its budget. The solution does
    /// not depend on them.
    ///
    /// For an [optimal](Solver::optimal) 3x3 the limit also covers the fixed tables and a small
    /// program, and may decide which of several shortest solutions comes.
    pub fn memory(mut self, bytes: usize) -> Solver {
        self.limits.memory = Some(bytes);
        self
    }

    /// Gives up after about this many nodes, tables included, and never by the clock. Unlike a time
    /// limit that ends the same way on every machine. Such a search has one thread, and grows tables of
    /// its own.
    pub fn max_nodes(mut self, nodes: u64) -> Solver {
        self.limits.nodes = Some(nodes);
        self
    }

    /// Calls `listener` whenever a search for a shortest solution goes on to the next length.
    pub fn on_progress(
        mut self,
        listener: impl Fn(&SearchProgress) + Send + Sync + 'static,
    ) -> Solver {
        self.limits.on_progress = Some(Listener(Arc::new(listener)));
        self
    }

    /// The length of one of this solver's solutions: in its metric, and without the free turns.
    #[must_use]
    pub fn length_of<'a>(&self, solution: impl Into<AlgView<'a>>) -> usize {
        let solution = solution.into();
        let moves = counted(solution.size(), self.aims(), self.wish.free, solution.moves());
        self.wish.metric.count(moves)
    }

    /// The goals, of which any one will do.
    pub(super) fn aims(&self) -> &[Goal] {
        if self.wish.goals.is_empty() { &[Goal::SOLVED] } else { &self.wish.goals }
    }

    pub(super) fn tell_length(&self, length: usize) {
        if let Some(Listener(listener)) = &self.limits.on_progress {
            listener(&SearchProgress { length, best: None, table: None });
        }
    }
}
