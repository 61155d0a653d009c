//! Why there is no solution.

use cube_core::{Metric, Move, MoveSet, Size, Sticker};
use cube_search::watch::Limit;
use std::{fmt, time::Duration};

/// Why a [`Solver`](crate::Solver) gave no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// There is no solution within this many moves. That is proved, except by the 4x4's own solver
    /// for more than six moves, where it means that none was found.
    NoSolutionWithin(usize),
    /// The time limit passed first.
    TimedOut(Duration),
    /// The caller cancelled.
    Cancelled,
    /// There is no solver for this size.
    Size(Size),
    /// There is no solver for this metric on this size.
    Metric(Metric, Size),
    /// No sequence of the moves allowed reaches the goal.
    Unreachable(Unreachable),
    /// The set of moves has this one, which is a rotation or is not a move of the cube.
    Move(Move),
    /// The limit on nodes was reached first.
    OutOfNodes(u64),
    /// A search with a goal or a set of moves cannot aim for a pattern on a cube of this size.
    Target(Size),
    /// The system refused a table of this many bytes. Set a lower memory limit.
    OutOfMemory(usize),
    /// An option is set that the search for this request cannot honour.
    Unusable(Unusable),
    /// This move has a cost, but is not among those that the solver may make.
    StrayCost(Move),
    /// This move costs more than two other turns of its layers that do the same.
    DearCost(Move),
    /// The best that a [quick](crate::Solver::quick) search found within its limits has this length,
    /// which is more than `max_len`. There may be a shorter solution.
    TooLong(usize),
}

/// An option that cannot apply. It displays the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unusable {
    /// The name of the solver's method that set it.
    pub option: &'static str,
    reason: &'static str,
}

impl SolveError {
    pub(crate) fn unusable(option: &'static str, reason: &'static str) -> SolveError {
        SolveError::Unusable(Unusable { option, reason })
    }
}

impl From<Limit> for SolveError {
    fn from(limit: Limit) -> SolveError {
        match limit {
            Limit::Time(limit) => SolveError::TimedOut(limit),
            Limit::Nodes(nodes) => SolveError::OutOfNodes(nodes),
            Limit::Memory(bytes) => SolveError::OutOfMemory(bytes),
            Limit::Cancelled => SolveError::Cancelled,
        }
    }
}

impl fmt::Display for Unusable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` cannot apply: {}", self.option, self.reason)
    }
}

/// A goal that some moves cannot reach. It displays the reason: "R and U cannot flip edges".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unreachable {
    /// The moves.
    pub moves: MoveSet,
    /// What they cannot do.
    pub obstacle: Obstacle,
}

/// What a goal needs that some moves cannot do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// Bring the right piece to this place.
    Place(Sticker),
    /// Flip edges.
    Flip,
    /// Twist corners.
    Twist,
    /// Arrange the corners, though each alone could be solved.
    Corners,
    /// Arrange the edges, though each alone could be solved.
    Edges,
    /// Arrange the pieces together, as when that takes a swap of two.
    Arrangement,
}

impl fmt::Display for Unreachable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let generators = self.moves.generators();
        for (i, m) in generators.iter().enumerate() {
            let separator = match i {
                0 => "",
                _ if i + 1 == generators.len() => " and ",
                _ => ", ",
            };
            write!(f, "{separator}{m}")?;
        }
        match self.obstacle {
            Obstacle::Place(place) => write!(f, " cannot bring the right piece to {place}"),
            Obstacle::Flip => f.write_str(" cannot flip edges"),
            Obstacle::Twist => f.write_str(" cannot twist corners"),
            Obstacle::Corners => f.write_str(" cannot arrange the corners as the goal needs"),
            Obstacle::Edges => f.write_str(" cannot arrange the edges as the goal needs"),
            Obstacle::Arrangement => {
                f.write_str(" cannot arrange all the pieces at once as the goal needs")
            }
        }
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSolutionWithin(len) => {
                write!(f, "no solution of length {len} or less was found")
            }
            Self::TimedOut(limit) => {
                write!(f, "the search reached its time limit of {limit:?}; ")?;
                f.write_str("allow more time, or use `quick` for a good solution that need not be the shortest")
            }
            Self::Unusable(unusable) => unusable.fmt(f),
            Self::StrayCost(m) => {
                write!(f, "`{m}` has a cost, but is not among the moves to solve in")
            }
            Self::DearCost(m) => write!(
                f,
                "`{m}` costs more than two other turns of its layers that do the same; \
                 give it their sum at most"
            ),
            Self::TooLong(len) => write!(
                f,
                "the best solution that was found has length {len}; allow that many, or a longer search"
            ),
            Self::OutOfMemory(bytes) => {
                write!(f, "the system refused a table of {bytes} bytes; set a lower memory limit")
            }
            Self::Cancelled => f.write_str("the search was cancelled"),
            Self::Size(size) => {
                write!(f, "there is no solver for the {size}, only for the 2x2, 3x3 and 4x4, ")?;
                f.write_str("but for a short search with a goal or a set of moves")
            }
            Self::Metric(metric, size) => {
                write!(f, "there is no {metric} solver for the {size}: use HTM, QTM, STM or axial")
            }
            Self::Unreachable(reason) => write!(f, "the goal cannot be reached: {reason}"),
            Self::Move(m) => write!(f, "`{m}` is not a turn that a search of this cube can make"),
            Self::Target(size) => write!(
                f,
                "a search can aim for a pattern on the 2x2 and the 3x3, but not on the {size}"
            ),
            Self::OutOfNodes(nodes) => {
                write!(f, "no solution was found within the limit of {nodes} nodes")
            }
        }
    }
}

impl std::error::Error for SolveError {}
